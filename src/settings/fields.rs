//! A set of keys and values, checked against the keys that are known there.

use std::cell::Cell;

use xxhash_rust::xxh3::Xxh3Default;

use super::{Description, Key, Node, Reader, Value};
use crate::base::{Place, Problem, Result};

/// Every getter notes its own problems and returns `None`, so a reader can carry on with the default.
#[derive(Clone)]
pub struct Fields<'r> {
    pub reader: &'r Reader,
    place: Place,
    known: Vec<&'static Description>,
    entries: Vec<Entry>,
    /// For each of `known`, what its reader has made of it, whether or not it was given.
    uses: Vec<Cell<Use>>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Use {
    Unasked,
    Asked,
    Refused,
}

#[derive(Clone)]
struct Entry {
    key: &'static Description,
    name: Node,
    value: Node,
    is_read: Cell<bool>,
    is_inherited: bool,
}

impl<'r> Fields<'r> {
    /// Reports unknown, repeated and empty keys.
    pub fn new(reader: &'r Reader, node: &Node, keys: &[&'static [Description]]) -> Self {
        let known: Vec<_> = keys.iter().copied().flatten().collect();
        let uses = vec![Cell::new(Use::Unasked); known.len()];
        let mut fields = Self { reader, place: node.place.clone(), known, entries: Vec::new(), uses };
        for (name, value) in reader.accept(node.entries()).unwrap_or_default() {
            reader.accept(fields.add(name, value));
        }
        fields.entries.retain(|entry| !matches!(entry.value.value, Value::Null));
        fields
    }

    fn add(&mut self, name: &Node, value: &Node) -> Result<()> {
        let typed = name.text()?;
        let Some(&key) = self.known.iter().find(|key| key.answers_to(typed)) else {
            let problem = Problem::unknown("key", typed, self.known.iter().map(|key| key.name)).at(&name.place);
            return Err(if typed.contains(':') { problem.hint("put a space after the colon") } else { problem });
        };
        if let Some(first) = self.entry(key.name) {
            return Err(name.repeats(&first.name));
        }
        if matches!(value.value, Value::Blank) {
            return Err(value.missing());
        }
        self.entries.push(Entry {
            key,
            name: name.clone(),
            value: value.clone(),
            is_read: Cell::new(false),
            is_inherited: false,
        });
        Ok(())
    }

    fn entry(&self, key: &str) -> Option<&Entry> {
        debug_assert!(self.known.iter().any(|known| known.name == key), "`{key}` is not declared");
        self.entries.iter().find(|entry| entry.key.name == key)
    }

    fn note(&self, key: &str, made: Use) {
        let found = self.known.iter().zip(&self.uses).filter(|(known, _)| known.name == key);
        found.for_each(|(_, usage)| usage.set(usage.get().max(made)));
    }

    pub fn uses(&self) -> impl Iterator<Item = (&'static str, Use)> {
        self.known.iter().zip(&self.uses).map(|(key, usage)| (key.name, usage.get()))
    }

    /// Each key that was given, with its name as typed, its value, and whether that stands here.
    pub fn typed(&self) -> impl Iterator<Item = (&'static Description, &Node, &Node, bool)> {
        self.entries.iter().map(|entry| (entry.key, &entry.name, &entry.value, !entry.is_inherited))
    }

    /// Does not count as reading it.
    pub fn has(&self, key: &str) -> bool {
        self.entry(key).is_some()
    }

    pub fn node(&self, key: &Description) -> Option<&Node> {
        self.note(key.name, Use::Asked);
        let entry = self.entry(key.name)?;
        entry.is_read.set(true);
        Some(&entry.value)
    }

    /// What the user gave.
    pub fn get<T>(&self, key: &Key<T>) -> Option<T> {
        self.read(key, |node| key.read(node))
    }

    /// What the user gave, or else the default.
    pub fn value<T>(&self, key: &Key<T>) -> T {
        self.get(key).unwrap_or_else(|| key.usual())
    }

    /// For a value that cannot be read by itself.
    pub fn read<'f, T>(&'f self, key: &Description, read: impl FnOnce(&'f Node) -> Result<T>) -> Option<T> {
        let node = self.node(key)?;
        self.reader.accept(read(node).map_err(|problem| problem.at(&node.place)))
    }

    /// The items of a list that could be read. Each that could not is reported.
    pub fn each<'f, T>(&'f self, key: &Description, mut read: impl FnMut(&'f Node) -> Result<T>) -> Option<Vec<T>> {
        let items = self.node(key)?.items().iter();
        Some(
            items
                .filter_map(|item| self.reader.accept(read(item).map_err(|problem| problem.at(&item.place))))
                .collect(),
        )
    }

    /// Where the key's value stands, or else where these fields start.
    pub fn place(&self, key: &str) -> &Place {
        self.entry(key).map_or(&self.place, |entry| &entry.value.place)
    }

    pub fn start(&self) -> &Place {
        &self.place
    }

    /// Reports a problem with a key, or with its absence.
    pub fn report(&self, key: &str, problem: Problem) {
        self.reader.report(problem.at(self.place(key)));
    }

    /// Reports any of these keys that was given. `when` ends the sentence: "on a square tile".
    pub fn refuse(&self, keys: &[&str], when: &str) {
        keys.iter().for_each(|key| self.note(key, Use::Refused));
        for entry in keys.iter().filter_map(|key| self.entry(key)) {
            entry.is_read.set(true);
            let problem = entry.name.problem(format!("`{}` has no effect {when}", entry.key.name));
            self.reader.report(problem.hint("remove it"));
        }
    }

    /// Reports the keys that nothing read, so that no setting is accepted and ignored.
    pub fn refuse_unread(&self) {
        let unread: Vec<_> =
            self.entries.iter().filter(|entry| !entry.is_read.get()).map(|entry| entry.key.name).collect();
        self.refuse(&unread, "with these other settings");
    }

    pub fn given(&self) -> impl Iterator<Item = (&'static Description, &Place)> {
        self.entries.iter().map(|entry| (entry.key, &entry.value.place))
    }

    /// The keys that stand here, and were not taken over from other fields.
    pub fn own(&self) -> impl Iterator<Item = &'static str> {
        self.entries.iter().filter(|entry| !entry.is_inherited).map(|entry| entry.key.name)
    }

    /// Adds the keys and values as typed, without their places.
    pub fn digest(&self, digest: &mut Xxh3Default, leave_out: &[&str]) {
        fn add(node: &Node, digest: &mut Xxh3Default) {
            match &node.value {
                Value::Blank | Value::Null => {}
                Value::Text(text) => digest.update(text.as_bytes()),
                Value::List(items) => items.iter().for_each(|item| add(item, digest)),
                Value::Map(entries) => {
                    digest.update(b"{");
                    entries.iter().flat_map(|(key, value)| [key, value]).for_each(|part| add(part, digest))
                }
            }
            digest.update(b"\0");
        }
        for entry in self.entries.iter().filter(|entry| !leave_out.contains(&entry.key.name)) {
            add(&entry.name, digest);
            add(&entry.value, digest);
        }
    }

    /// Takes over the keys of `other` that are wanted and not given here.
    pub fn inherit(&mut self, other: &Self, wanted: impl Fn(&Description) -> bool) {
        for entry in other.entries.iter().filter(|entry| wanted(entry.key)) {
            if !self.has(entry.key.name) {
                self.entries.push(Entry { is_read: Cell::new(true), is_inherited: true, ..entry.clone() });
            }
        }
    }
}
