//! One job's part of the text, to read and to change.

use crate::base::{Result, fold};
use crate::project::parse_text;
use crate::settings::edit::{self, Step};
use crate::settings::{Description, Node, Value};

#[derive(Clone, Debug, PartialEq)]
enum Leg {
    /// With the other names that it may have been typed by.
    Key(String, &'static [&'static str]),
    Index(usize),
}

/// The way from a job to one of its values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct YamlPath(Vec<Leg>);

impl YamlPath {
    pub fn of(key: &Description) -> Self {
        Self::default().to(key)
    }

    pub fn to(&self, key: &Description) -> Self {
        self.then(Leg::Key(key.name.to_owned(), key.aliases))
    }

    /// To a key of the user's choosing, such as a square.
    pub fn key(&self, typed: &str) -> Self {
        self.then(Leg::Key(typed.to_owned(), &[]))
    }

    pub fn at(&self, index: usize) -> Self {
        self.then(Leg::Index(index))
    }

    fn then(&self, leg: Leg) -> Self {
        Self([&self.0[..], &[leg]].concat())
    }

    pub fn parent(&self) -> Self {
        Self(self.0[..self.0.len() - 1].to_vec())
    }

    /// Whether it starts with the other.
    pub fn is_under(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    pub fn is_in(&self, key: &Description) -> bool {
        self.0.iter().any(|leg| matches!(leg, Leg::Key(name, _) if key.answers_to(name)))
    }

    /// Unless it ends at an item of a list.
    pub fn last_key(&self) -> Option<&str> {
        if let Some(Leg::Key(name, _)) = self.0.last() { Some(name) } else { None }
    }
}

#[derive(Clone)]
pub struct Script {
    pub text: String,
    job: usize,
    root: Option<Node>,
}

fn entry<'a>(map: &'a Node, name: &str, aliases: &[&str]) -> Option<&'a (Node, Node)> {
    let names = Vec::from_iter([name].iter().chain(aliases).map(|name| fold(name)));
    map.entries().ok()?.iter().find(|(key, _)| key.text().is_ok_and(|typed| names.contains(&fold(typed))))
}

pub fn field<'a>(map: &'a Node, key: &Description) -> Option<&'a Node> {
    entry(map, key.name, key.aliases).map(|(_, value)| value)
}

pub fn is_map(node: &Node) -> bool {
    matches!(node.value, Value::Map(_))
}

pub fn in_brackets(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(", "))
}

impl Script {
    pub fn new(text: &str, job: usize) -> Self {
        Self { text: text.to_owned(), job, root: parse_text(text).ok() }
    }

    pub fn root(&self) -> Option<&Node> {
        self.root.as_ref()
    }

    /// From the top of the text, with each key as it was typed, and the value at the end if there is one.
    fn follow(&self, path: &YamlPath) -> (Vec<Step>, Option<&Node>) {
        let jobs = self.root().and_then(|root| entry(root, "jobs", &[])).map(|(_, jobs)| jobs);
        let job = jobs.is_some_and(|jobs| !is_map(jobs)).then_some(Leg::Index(self.job));
        let (mut steps, mut node) = (vec![Step::key("jobs")], jobs);
        for leg in job.iter().chain(&path.0) {
            match leg {
                Leg::Key(name, aliases) => {
                    let found = node.and_then(|map| entry(map, name, aliases));
                    steps.push(Step::key(found.and_then(|(key, _)| key.text().ok()).unwrap_or(name)));
                    node = found.map(|(_, value)| value);
                }
                Leg::Index(index) => {
                    steps.push(Step::Index(*index));
                    node = node.and_then(|list| list.items().get(*index));
                }
            }
        }
        (steps, node)
    }

    pub fn get(&self, path: &YamlPath) -> Option<Node> {
        self.follow(path).1.filter(|node| !matches!(node.value, Value::Blank | Value::Null)).cloned()
    }

    /// A lone value is a list of one, and is its own place.
    pub fn items(&self, list: &YamlPath) -> Vec<(YamlPath, Node)> {
        match self.get(list) {
            Some(Node { value: Value::List(items), .. }) => {
                items.iter().enumerate().map(|(index, item)| (list.at(index), item.clone())).collect()
            }
            lone => Vec::from_iter(lone.map(|node| (list.clone(), node))),
        }
    }

    /// Each with its key as typed.
    pub fn entries(&self, map: &YamlPath) -> Vec<(String, Node)> {
        let node = self.get(map);
        let entries = node.iter().flat_map(|node| node.entries().unwrap_or_default());
        entries.map(|(key, value)| (key.text().unwrap_or_default().to_owned(), value.clone())).collect()
    }

    pub fn set(&mut self, path: &YamlPath, yaml: &str) -> Result<()> {
        *self = Self::new(&edit::set(&self.text, &self.follow(path).0, yaml)?, self.job);
        Ok(())
    }

    pub fn remove(&mut self, path: &YamlPath) -> Result<()> {
        *self = Self::new(&edit::remove(&self.text, &self.follow(path).0)?, self.job);
        Ok(())
    }

    /// Takes out a list or map that holds nothing.
    pub fn prune(&mut self, path: &YamlPath) -> Result<()> {
        let is_empty = |node: Node| node.items().is_empty() || node.entries().is_ok_and(<[_]>::is_empty);
        if self.get(path).is_some_and(is_empty) { self.remove(path) } else { Ok(()) }
    }

    /// Adds an item to a list, on a line of its own unless the list is in brackets. Returns its place.
    pub fn push(&mut self, list: &YamlPath, yaml: &str) -> Result<YamlPath> {
        let count = self.items(list).len();
        if count == 0 {
            self.set(list, &format!("- {yaml}"))?
        } else {
            self.set(&list.at(count), yaml)?
        }
        Ok(list.at(count))
    }

    /// The same for short items, whose list starts out in brackets.
    pub fn push_in_line(&mut self, list: &YamlPath, yaml: &str) -> Result<()> {
        match self.items(list).len() {
            0 => self.set(list, &format!("[{yaml}]")),
            count => self.set(&list.at(count), yaml),
        }
    }

    /// Makes the items that `is_ours` be `wanted`. Those that already are stay where they stand.
    pub fn replace_items(&mut self, list: &YamlPath, is_ours: impl Fn(&Node) -> bool, wanted: &[String]) -> Result<()> {
        let old = Vec::from_iter(self.items(list).into_iter().map(|(_, node)| node));
        for new in wanted.iter().filter(|new| !old.iter().any(|node| node.is(&fold(new)))) {
            self.push_in_line(list, &edit::quoted(new))?;
        }
        let is_gone = |node: &Node| is_ours(node) && !wanted.iter().any(|new| node.is(&fold(new)));
        (0..old.len()).rev().filter(|&index| is_gone(&old[index])).try_for_each(|index| self.remove(&list.at(index)))
    }

    /// The outermost value that starts at a line and column, or whose key does.
    pub fn find(&self, line: usize, column: usize) -> Option<YamlPath> {
        let is_there = |node: &Node| (node.place.line(), node.place.column()) == (line, column);
        let mut open = std::collections::VecDeque::from([(YamlPath::default(), self.get(&YamlPath::default())?)]);
        while let Some((path, node)) = open.pop_front() {
            // A list or map without brackets starts where its first item does.
            let inner: Vec<(YamlPath, bool, Node)> = match &node.value {
                Value::List(items) => {
                    (0..).zip(&**items).map(|(at, it)| (path.at(at), is_there(it), it.clone())).collect()
                }
                Value::Map(entries) => {
                    let entry = |(key, value): &(Node, Node)| {
                        let is_hit = is_there(key) || (value.text().is_ok() && is_there(value));
                        (path.key(key.text().unwrap_or_default()), is_hit, value.clone())
                    };
                    entries.iter().map(entry).collect()
                }
                _ => Vec::new(),
            };
            for (path, is_hit, node) in inner {
                if is_hit {
                    return Some(path);
                }
                open.push_back((path, node));
            }
        }
        None
    }
}
