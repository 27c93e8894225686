//! The words of one entry in a table, with what its {braces} and [square|brackets] stand for.

use crate::base::{Problem, Result, quoted};

/// Brackets inside more brackets than this are only words.
const DEEPEST_CHOICE: usize = 4;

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
    /// `[red|pale {colour}|]`
    Choice(Vec<Vec<PhrasePart>>),
    /// `[=mill|forge]`: all of these in one entry go the same way.
    Tied(Vec<Vec<PhrasePart>>),
    /// `{a}`: "a" or "an", as the next word wants.
    Article,
    /// `{=metal}`: what that table gave last.
    Again(String),
    /// `{@foe}`
    Fact(String),
    /// `{@foe is|are}`
    Agreeing(String, String, String),
    /// `{?wet}` and `{!wet}`: no words, but they fit only where that fact is given, or is not.
    Condition(String, bool),
}

impl PhrasePart {
    /// The name of the fact that it depends on.
    pub fn fact(&self) -> Option<&str> {
        match self {
            Self::Fact(name) | Self::Agreeing(name, ..) | Self::Condition(name, _) => Some(name),
            _ => None,
        }
    }
}

/// These parts, and all that are inside their choices.
pub fn every_part(parts: &[PhrasePart]) -> impl Iterator<Item = &PhrasePart> {
    let mut left: Vec<&PhrasePart> = parts.iter().rev().collect();
    std::iter::from_fn(move || {
        let part = left.pop()?;
        if let PhrasePart::Choice(choices) | PhrasePart::Tied(choices) = part {
            left.extend(choices.iter().flatten().rev());
        }
        Some(part)
    })
}

/// With each choice's brackets and bars as plain words.
pub fn without_choices(parts: Vec<PhrasePart>) -> Vec<PhrasePart> {
    let words = |text: &str| vec![PhrasePart::Words(text.to_owned())];
    let plain = |part| {
        let (opening, choices) = match part {
            PhrasePart::Choice(choices) => ("[", choices),
            PhrasePart::Tied(choices) => ("[=", choices),
            other => return vec![other],
        };
        let inside = Vec::from_iter(choices.into_iter().map(without_choices)).join(&words("|")[..]);
        [words(opening), inside, words("]")].concat()
    };
    parts.into_iter().flat_map(plain).collect()
}

pub fn parse(text: &str) -> Result<Vec<PhrasePart>> {
    parse_within(text, 0).ok_or_else(|| {
        Problem::new(format!("a brace has no partner in {}", quoted(text)))
            .hint("braces go round the name of a table, as in {finds}; use round brackets for anything else")
    })
}

fn parse_within(text: &str, depth: usize) -> Option<Vec<PhrasePart>> {
    let (mut parts, mut words, mut rest) = (Vec::new(), String::new(), text);
    while let Some(at) = rest.find(['{', '}', '[']) {
        words.push_str(&rest[..at]);
        let (mark, inside) = rest[at..].split_at(1);
        let part;
        (part, rest) = match mark {
            "{" => inside.split_once('}').filter(|pair| !pair.0.contains('{')).map(|pair| (braced(pair.0), pair.1))?,
            "}" => return None,
            _ => {
                let tied = inside.strip_prefix('=');
                let Some((choices, after)) = split_choices(tied.unwrap_or(inside)).filter(|_| depth < DEEPEST_CHOICE)
                else {
                    words.push('[');
                    rest = inside;
                    continue;
                };
                let choices = choices.into_iter().map(|choice| parse_within(choice, depth + 1));
                let choices = choices.collect::<Option<_>>()?;
                (if tied.is_some() { PhrasePart::Tied(choices) } else { PhrasePart::Choice(choices) }, after)
            }
        };
        parts.extend((!words.is_empty()).then(|| PhrasePart::Words(std::mem::take(&mut words))));
        parts.push(part);
    }
    words.push_str(rest);
    parts.extend((!words.is_empty()).then_some(PhrasePart::Words(words)));
    Some(parts)
}

/// What lies between the bars up to the closing bracket, and what follows it. `None` without both.
fn split_choices(text: &str) -> Option<(Vec<&str>, &str)> {
    let (mut choices, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.bytes().enumerate() {
        match letter {
            b'|' | b']' if depth == 0 => {
                choices.push(&text[start..at]);
                start = at + 1;
                if letter == b']' {
                    return (choices.len() > 1).then(|| (choices, &text[start..]));
                }
            }
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth -= 1,
            _ => {}
        }
    }
    None
}

fn braced(inside: &str) -> PhrasePart {
    if let Some((one, more)) = inside.split_once('|') {
        return match one.strip_prefix('@').and_then(|named| named.split_once(' ')) {
            Some((fact, one)) => PhrasePart::Agreeing(fact.to_owned(), one.to_owned(), more.to_owned()),
            None => PhrasePart::OneOrMore(one.to_owned(), more.to_owned()),
        };
    }
    match (inside.trim(), inside.trim().split_at_checked(1)) {
        ("n", _) => PhrasePart::Number,
        ("it", _) => PhrasePart::Subject,
        ("a", _) => PhrasePart::Article,
        (_, Some(("@", name))) => PhrasePart::Fact(name.to_owned()),
        (_, Some(("=", name))) => PhrasePart::Again(name.to_owned()),
        (_, Some((sign @ ("?" | "!"), name))) => PhrasePart::Condition(name.to_owned(), sign == "?"),
        (name, _) => PhrasePart::Table(name.to_owned()),
    }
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

    #[test]
    fn brackets_hold_choices_only_if_they_have_a_bar() {
        let words = |text: &str| PhrasePart::Words(text.into());
        let inner = PhrasePart::Choice(vec![vec![words("c")], vec![]]);
        let agreeing = PhrasePart::Agreeing("foe".into(), "is".into(), "are".into());
        let outer = PhrasePart::Choice(vec![vec![agreeing], vec![words("b"), inner]]);
        assert_eq!(parse("a [{@foe is|are}|b[c|]]").unwrap(), [words("a "), outer]);
        assert_eq!(without_choices(parse("[a|b]").unwrap()), ["[", "a", "|", "b", "]"].map(words));
        assert_eq!(parse("[=a|b]").unwrap(), [PhrasePart::Tied(vec![vec![words("a")], vec![words("b")]])]);
        assert_eq!(without_choices(parse("[=a|b]").unwrap()), ["[=", "a", "|", "b", "]"].map(words));
        assert_eq!(parse("see [1] or [a|b").unwrap(), [words("see [1] or [a|b")]);
    }
}
