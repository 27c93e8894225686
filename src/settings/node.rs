//! One value of a settings file or table, as typed, and the ways to read it.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::base::{Colour, Named, Place, Problem, Result, fold, inches, parse_length, parse_number, quoted, thousands};

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub place: Place,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// Nothing was typed.
    Blank,
    /// `null` or `~` was typed.
    Null,
    Text(Arc<str>),
    List(Arc<[Node]>),
    Map(Arc<[(Node, Node)]>),
}

impl Node {
    pub fn from_text(text: &str, place: Place) -> Self {
        Self { value: Value::Text(text.into()), place }
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        self.place.problem(message)
    }

    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text) => Ok(text),
            Value::Blank | Value::Null => Err(self.missing()),
            Value::List(_) | Value::Map(_) => Err(self
                .problem("one value belongs here, not a list or a set of keys")
                .hint("text that holds a colon or brackets goes in quotes")),
        }
    }

    pub(super) fn missing(&self) -> Problem {
        let hint = if self.place.line_text().contains('#') {
            "a # starts a comment, so a colour goes in quotes: \"#2e8b3d\""
        } else {
            "give a value after the colon, or remove the line"
        };
        self.problem("a value is missing here").hint(hint)
    }

    /// Whether it is this word, in any letter case: for keys that take a word or something else.
    pub fn is(&self, word: &str) -> bool {
        matches!(&self.value, Value::Text(text) if fold(text) == word)
    }

    /// Reads its text with a parser that knows no places.
    pub fn parse<T>(&self, parser: impl FnOnce(&str) -> Result<T>) -> Result<T> {
        parser(self.text()?).map_err(|problem| problem.at(&self.place))
    }

    pub fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T>
    where
        T: TryFrom<i64> + PartialOrd + ToString + Copy,
    {
        let typed = self.text()?;
        let allowed = format!("use a whole number from {} to {}", thousands(*range.start()), thousands(*range.end()));
        // To a German, 1.000 is a thousand.
        let has_thousands = typed.rsplit_once(['.', ',']).is_some_and(|(_, after)| after.len() == 3);
        let number = parse_number(typed).ok().filter(|number| number.fract() == 0.0 && !has_thousands);
        let Some(number) = number else {
            let plainly = if has_thousands { ", with no comma or point" } else { "" };
            return Err(self.problem(format!("{} is not a whole number", quoted(typed))).hint(allowed + plainly));
        };
        let within = T::try_from(number as i64).ok().filter(|number| range.contains(number));
        within.ok_or_else(|| self.out_of_range(typed).hint(allowed))
    }

    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let number = self.parse(parse_number)?;
        if range.contains(&number) {
            return Ok(number);
        }
        Err(self.out_of_range(self.text()?).hint(format!("use a number from {} to {}", range.start(), range.end())))
    }

    /// In points.
    pub fn length(&self, range: RangeInclusive<f64>) -> Result<f64> {
        let length = self.parse(parse_length)?;
        // A limit that was typed in other units must not miss by a rounding.
        if (range.start() - 1e-6..=range.end() + 1e-6).contains(&length) {
            return Ok(length);
        }
        let allowed = format!("use a length from {} to {}", inches(*range.start()), inches(*range.end()));
        Err(self.out_of_range(self.text()?).hint(allowed))
    }

    fn out_of_range(&self, typed: &str) -> Problem {
        self.problem(format!("{} is out of range", quoted(typed)))
    }

    pub fn flag(&self) -> Result<bool> {
        match fold(self.text()?).as_str() {
            "true" | "yes" | "y" | "on" | "1" | "wahr" | "vrai" => Ok(true),
            "false" | "no" | "n" | "off" | "0" | "falsch" | "faux" => Ok(false),
            _ => {
                Err(self.problem(format!("{} is not a yes or a no", quoted(self.text()?))).hint("write true or false"))
            }
        }
    }

    /// `what` is the noun for the error: "unknown terrain `forrest`".
    pub fn named<T: Named>(&self, what: &str) -> Result<T> {
        self.parse(|typed| T::from_name(typed).ok_or_else(|| Problem::unknown(what, typed, T::NAMES.iter().copied())))
    }

    pub fn colour(&self) -> Result<Colour> {
        let typed = self.text()?;
        let plain: String = typed.split_whitespace().collect();
        let colour = Colour::parse(&plain).or_else(|| Colour::parse(&format!("#{plain}")).filter(|_| plain.len() == 6));
        colour.filter(|colour| colour.alpha == 255).ok_or_else(|| {
            let problem = self.problem(format!("{} is not a solid colour", quoted(typed)));
            problem.hint("use a name such as blue or tan, or a code in quotes: \"#2e8b3d\"")
        })
    }

    /// A lone value counts as a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// Its keys and values in the order typed. No key comes twice in the same spelling.
    pub fn entries(&self) -> Result<&[(Self, Self)]> {
        match &self.value {
            Value::Map(entries) => Ok(entries),
            Value::Blank | Value::Null => Err(self.missing()),
            _ => Err(self
                .problem("keys and values belong here")
                .hint("write `key: value`, with a space after the colon")),
        }
    }

    /// The entries of a map whose keys are read by `key`. Two spellings of one key are an error.
    pub fn entries_by<K: Ord + Clone>(&self, key: impl Fn(&Self) -> Result<K>) -> Result<Vec<(K, &Self)>> {
        let mut seen = std::collections::BTreeMap::new();
        let mut found = Vec::new();
        for (name, value) in self.entries()? {
            let key = key(name)?;
            if let Some(first) = seen.insert(key.clone(), name) {
                return Err(name.repeats(first));
            }
            found.push((key, value));
        }
        Ok(found)
    }

    pub fn repeats(&self, first: &Self) -> Problem {
        let message = format!("{} is given twice", quoted(self.text().unwrap_or_default()));
        self.problem(message).hint(format!("it is also on line {}; keep one of them", first.place.line()))
    }
}
