//! Each key's type, range, default and words, written once. Reading, the schema and the reference all come from it.

use std::ops::{Deref, RangeInclusive};

use super::{Node, yaml};
use crate::base::{Named, Result, Source, fold};

/// Declares keys, whose doc comments are their words for the manual and for editors, and perhaps the list of them. A
/// name alone adds to the list a key that is declared elsewhere.
macro_rules! keys {
    (@key $vis:vis $name:ident) => {};
    (@key $(#[doc = $words:literal])+ $vis:vis $name:ident: $value:ty = $key:expr) => {
        $vis const $name: $crate::settings::Key<$value> = $key.with_words(concat!($($words),+).trim_ascii_start());
    };
    ($list_vis:vis const $list:ident: $($(#[doc = $words:literal])* $vis:vis $name:ident $(: $value:ty = $key:expr)?;)+) => {
        $list_vis const $list: &[$crate::settings::Description] = &[$($name.description),+];
        $($crate::settings::keys!(@key $(#[doc = $words])* $vis $name $(: $value = $key)?);)+
    };
    ($($(#[doc = $words:literal])+ $vis:vis $name:ident: $value:ty = $key:expr;)+) => {
        $($crate::settings::keys!(@key $(#[doc = $words])+ $vis $name: $value = $key);)+
    };
}
pub(crate) use keys;

/// A key whose value is a `T`.
pub struct Key<T> {
    pub description: Description,
    read: fn(&Node, &Description) -> Result<T>,
}

/// A key without its type.
#[derive(Clone, Copy, Debug)]
pub struct Description {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// What a form calls it, where its name would not do.
    pub label: Option<&'static str>,
    pub form: Form,
    pub usual: Usual,
    /// A sentence or two. Names go in backticks.
    pub words: &'static str,
    /// It changes how a job is printed and not its content, so a `same_as` job may set it.
    pub is_print_only: bool,
    /// It suits one roll of a map and no other, as do the keys that the studio's brushes write.
    pub is_drawn: bool,
    /// What an error calls a value: "unknown kind of rock".
    noun: &'static str,
}

/// What holds if a key is not given.
#[derive(Clone, Copy, Debug)]
pub enum Usual {
    Nothing,
    /// As the user would type it.
    Value(&'static str),
    /// It depends on other keys, as these words say.
    Rule(&'static str),
}

/// What a value looks like. Numbers have their least and greatest, and lengths are in points.
#[derive(Clone, Copy, Debug)]
pub enum Form {
    Text,
    Colour,
    /// The path of one of the user's files.
    File,
    Whole(i64, i64),
    Number(f64, f64),
    Flag,
    Length(f64, f64),
    Names(&'static [&'static str]),
    List(&'static Form),
    /// Keys of the user's choosing.
    Map(&'static Form),
    /// A colour for any of these names.
    Colours(&'static [&'static [&'static str]]),
    Record(&'static [Description]),
    Either(&'static [Form]),
}

impl<T> Key<T> {
    /// For a value that has a reader of its own.
    pub const fn new(name: &'static str, form: Form, read: fn(&Node, &Description) -> Result<T>) -> Self {
        let usual = Usual::Nothing;
        Self {
            description: Description {
                name,
                label: None,
                aliases: &[],
                form,
                usual,
                words: "",
                is_print_only: false,
                is_drawn: false,
                noun: name,
            },
            read,
        }
    }

    pub const fn usually(mut self, typed: &'static str) -> Self {
        self.description.usual = Usual::Value(typed);
        self
    }

    pub const fn by_rule(mut self, words: &'static str) -> Self {
        self.description.usual = Usual::Rule(words);
        self
    }

    pub const fn or(mut self, aliases: &'static [&'static str]) -> Self {
        self.description.aliases = aliases;
        self
    }

    pub const fn called(mut self, noun: &'static str) -> Self {
        self.description.noun = noun;
        self
    }

    pub const fn labelled(mut self, label: &'static str) -> Self {
        self.description.label = Some(label);
        self
    }

    pub const fn print_only(mut self) -> Self {
        self.description.is_print_only = true;
        self
    }

    pub const fn drawn(mut self) -> Self {
        self.description.is_drawn = true;
        self
    }

    pub const fn with_words(mut self, words: &'static str) -> Self {
        self.description.words = words;
        self
    }

    pub fn read(&self, node: &Node) -> Result<T> {
        (self.read)(node, &self.description)
    }

    /// The default, of a key that has a [`Usual::Value`].
    pub fn usual(&self) -> T {
        self.usual_node().and_then(|node| self.read(&node).ok()).expect("a default is a value of its key")
    }
}

impl<T: TryFrom<i64>> Key<T> {
    pub const fn whole(name: &'static str, range: RangeInclusive<usize>) -> Self {
        Self::signed(name, *range.start() as i64..=*range.end() as i64)
    }

    pub const fn signed(name: &'static str, range: RangeInclusive<i64>) -> Self {
        Self::new(name, Form::Whole(*range.start(), *range.end()), |node, key| key.form.whole(node))
    }
}

impl<T: Named> Key<T> {
    pub const fn named(name: &'static str) -> Self {
        Self::new(name, Form::Names(T::NAMES), |node, key| node.named(key.noun))
    }
}

impl Key<f64> {
    pub const fn number(name: &'static str, range: RangeInclusive<f64>) -> Self {
        Self::new(name, Form::Number(*range.start(), *range.end()), |node, key| key.form.number(node))
    }

    pub const fn length(name: &'static str, range: RangeInclusive<f64>) -> Self {
        Self::new(name, Form::Length(*range.start(), *range.end()), |node, key| key.form.number(node))
    }
}

impl Key<Option<f64>> {
    /// A length, or `fit` for none.
    pub const fn length_or_fit(name: &'static str, forms: &'static [Form; 2]) -> Self {
        Self::new(name, Form::Either(forms), |node, key| (!node.is("fit")).then(|| key.form.number(node)).transpose())
    }
}

impl Key<bool> {
    pub const fn flag(name: &'static str) -> Self {
        Self::new(name, Form::Flag, |node, _| node.flag())
    }
}

impl Key<Node> {
    /// For a value that only other keys, the fonts or a file can make sense of. See [`super::Fields::read`].
    pub const fn raw(name: &'static str, form: Form) -> Self {
        Self::new(name, form, |node, _| Ok(node.clone()))
    }
}

impl<T> Deref for Key<T> {
    type Target = Description;

    fn deref(&self) -> &Description {
        &self.description
    }
}

impl Description {
    pub fn answers_to(&self, typed: &str) -> bool {
        let typed = fold(typed);
        std::iter::once(&self.name).chain(self.aliases).any(|name| fold(name) == typed)
    }

    pub fn usual_node(&self) -> Option<Node> {
        let Usual::Value(typed) = self.usual else { return None };
        let source = Source::new("defaults", typed);
        if typed.starts_with('[') { yaml::parse(&source).ok()? } else { Some(Node::from_text(typed, source.at(1, 1))) }
    }
}

impl Form {
    /// The first plain number that it allows, alone or in a list or map.
    fn numeric(&self) -> Option<Self> {
        match self {
            Self::Whole(..) | Self::Number(..) | Self::Length(..) => Some(*self),
            Self::List(inner) | Self::Map(inner) => inner.numeric(),
            Self::Either(forms) => forms.iter().find_map(Self::numeric),
            _ => None,
        }
    }

    /// Reads a whole number within this form's range.
    pub fn whole<T: TryFrom<i64>>(&self, node: &Node) -> Result<T> {
        let Some(Self::Whole(least, most)) = self.numeric() else { unreachable!("{self:?} has no whole number") };
        Ok(T::try_from(node.whole(least..=most)?).ok().expect("a key's type holds its range"))
    }

    /// Reads a number or a length within this form's range.
    pub fn number(&self, node: &Node) -> Result<f64> {
        match self.numeric() {
            Some(Self::Number(least, most)) => node.number(least..=most),
            Some(Self::Length(least, most)) => node.length(least..=most),
            _ => unreachable!("{self:?} has no number"),
        }
    }
}
