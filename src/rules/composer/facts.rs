//! What is known when a sentence is composed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Person;
use crate::base::english::{article, spelled};

/// The words for each `{@name}`. An entry that names a fact which is not here is passed over.
#[derive(Clone, Debug)]
pub struct Facts {
    pub(super) number: u32,
    pub(super) subject: String,
    /// Each with whether it is plural.
    named: BTreeMap<String, (String, bool)>,
    /// What holds where these say nothing.
    background: Option<Arc<Facts>>,
}

impl Default for Facts {
    fn default() -> Self {
        Self { number: 1, subject: String::new(), named: BTreeMap::new(), background: None }
    }
}

impl Facts {
    pub fn new() -> Self {
        Self::default()
    }

    /// For `{n}` and `{one|more}`.
    pub fn number(self, number: u32) -> Self {
        Self { number, ..self }
    }

    /// For `{it}`.
    pub fn subject(self, subject: &str) -> Self {
        Self { subject: subject.to_owned(), ..self }
    }

    pub fn with(self, name: &str, words: impl ToString) -> Self {
        self.with_noun(name, words, false)
    }

    /// For `{@name is|are}` too.
    pub fn with_noun(mut self, name: &str, words: impl ToString, is_plural: bool) -> Self {
        self.named.insert(name.to_owned(), (words.to_string(), is_plural));
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.named.remove(name);
        self
    }

    /// For `{?name}` and `{!name}`.
    pub fn flag(self, name: &str, is_so: bool) -> Self {
        if is_so { self.with(name, "") } else { self }
    }

    /// `{@name}` is the whole name. After a dot come `first`, `he`, `him` and `his`.
    pub fn person(self, name: &str, person: &Person) -> Self {
        let [he, him, his] = if person.is_female { ["she", "her", "her"] } else { ["he", "him", "his"] };
        let first = person.name.split(' ').next().unwrap_or_default();
        self.with(name, &person.name).with_parts(name, [("first", first), ("he", he), ("him", him), ("his", his)])
    }

    /// `{@name}` is "nine goblins" or "an ogre", and `{@name is|are}` agrees with it. After a dot come `the` ("the
    /// goblins"), `one`, `many`, `they`, `them` and `their`, and the conditions `lone` and `several`.
    pub fn creatures(self, name: &str, count: u32, one: &str, many: &str) -> Self {
        let (amount, noun, state, [they, them, their]) = match count {
            1 => (article(one).to_owned(), one, "lone", ["it", "it", "its"]),
            _ => (spelled(count), many, "several", ["they", "them", "their"]),
        };
        let the = format!("the {noun}");
        let parts = [("the", &*the), ("one", one), ("many", many), ("they", they), ("them", them), ("their", their)];
        self.with_noun(name, format!("{amount} {noun}"), count != 1)
            .with_parts(name, parts)
            .with_parts(name, [(state, "")])
    }

    /// One creature that talks is not "it".
    pub fn gendered(self, name: &str, is_female: bool) -> Self {
        let [they, them, their] = if is_female { ["she", "her", "her"] } else { ["he", "him", "his"] };
        self.with_parts(name, [("they", they), ("them", them), ("their", their)])
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.find(name).map(|(words, _)| words.as_str())
    }

    /// For many facts that many entries share, which would be slow to copy.
    pub fn over(self, background: &Arc<Self>) -> Self {
        Self { background: Some(background.clone()), ..self }
    }

    pub(super) fn is_plural(&self, name: &str) -> bool {
        self.find(name).is_some_and(|(_, is_plural)| *is_plural)
    }

    fn find(&self, name: &str) -> Option<&(String, bool)> {
        self.named.get(name).or_else(|| self.background.as_ref()?.find(name))
    }

    fn with_parts<const N: usize>(self, name: &str, parts: [(&str, &str); N]) -> Self {
        parts.into_iter().fold(self, |facts, (part, words)| facts.with(&format!("{name}.{part}"), words))
    }
}
