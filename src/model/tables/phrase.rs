//! The words of one entry in a table, with what its {braces} stand for.

use crate::base::{Problem, Result, quoted};

#[derive(Clone, Debug, PartialEq)]
pub enum PhrasePart {
    Words(String),
    /// `{finds}`
    Table(String),
    /// `{n}`
    Number,
    /// `{statue|statues}`
    OneOrMore(String, String),
    /// `{it}`
    Subject,
}

pub fn parse(text: &str) -> Result<Vec<PhrasePart>> {
    let unpaired = || {
        Problem::new(format!("a brace has no partner in {}", quoted(text)))
            .hint("braces go round the name of a table, as in {finds}; use round brackets for anything else")
    };
    let (mut parts, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let (words, braced) = rest.split_at(rest.find(['{', '}']).unwrap_or(rest.len()));
        parts.extend((!words.is_empty()).then(|| PhrasePart::Words(words.to_owned())));
        if braced.is_empty() {
            break;
        }
        let pair = braced.strip_prefix('{').and_then(|opened| opened.split_once('}'));
        let (inside, after) = pair.filter(|(inside, _)| !inside.contains('{')).ok_or_else(unpaired)?;
        parts.push(match (inside.trim(), inside.split_once('|')) {
            (_, Some((one, more))) => PhrasePart::OneOrMore(one.to_owned(), more.to_owned()),
            ("n", _) => PhrasePart::Number,
            ("it", _) => PhrasePart::Subject,
            (name, _) => PhrasePart::Table(name.to_owned()),
        });
        rest = after;
    }
    Ok(parts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_are_read_and_must_pair() {
        let expected = [
            PhrasePart::Number,
            PhrasePart::Words(" rat".into()),
            PhrasePart::OneOrMore("".into(), "s".into()),
            PhrasePart::Table("x y".into()),
        ];
        assert_eq!(parse("{n} rat{|s}{ x y }").unwrap(), expected);
        assert!(["a {b", "a} b", "{a {b}}"].iter().all(|text| parse(text).is_err()));
    }
}
