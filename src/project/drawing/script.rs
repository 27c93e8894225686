//! One job's part of the text, to read and to change.

use crate::base::{Result, fold};
use crate::project::parse_text;
use crate::settings::edit::{self, Step};
use crate::settings::{Node, Value};

/// The way from a job to one of its values.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spot(pub Vec<Step>);

impl Spot {
    pub fn of(key: &str) -> Self {
        Self::default().key(key)
    }

    pub fn key(&self, name: &str) -> Self {
        Self([&self.0[..], &[Step::key(name)]].concat())
    }

    pub fn at(&self, index: usize) -> Self {
        Self([&self.0[..], &[Step::Index(index)]].concat())
    }

    pub fn parent(&self) -> Self {
        Self(self.0[..self.0.len() - 1].to_vec())
    }
}

#[derive(Clone)]
pub struct Script {
    pub text: String,
    job: usize,
    root: Option<Node>,
}

pub fn field<'a>(node: &'a Node, name: &str) -> Option<&'a Node> {
    let name = fold(name);
    node.entries().ok()?.iter().find(|(key, _)| key.is(&name)).map(|(_, value)| value)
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

    fn path(&self, spot: &Spot) -> Vec<Step> {
        let is_listed = self.root().and_then(|root| field(root, "jobs")).is_some_and(|jobs| !is_map(jobs));
        let job = [Step::key("jobs")].into_iter().chain(is_listed.then_some(Step::Index(self.job)));
        job.chain(spot.0.iter().cloned()).collect()
    }

    pub fn get(&self, spot: &Spot) -> Option<Node> {
        let found = self.path(spot).iter().try_fold(self.root()?, |node, step| match step {
            Step::Key(name) => field(node, name),
            Step::Index(index) => node.items().get(*index),
        });
        found.filter(|node| !matches!(node.value, Value::Blank | Value::Null)).cloned()
    }

    /// The key of a map by whichever of its names was typed, or else by the first.
    pub fn spelt(&self, map: &Spot, names: &[&str]) -> Spot {
        names
            .iter()
            .map(|name| map.key(name))
            .find(|spot| self.get(spot).is_some())
            .unwrap_or_else(|| map.key(names[0]))
    }

    /// A lone value is a list of one, and is its own place.
    pub fn items(&self, list: &Spot) -> Vec<(Spot, Node)> {
        match self.get(list) {
            Some(Node { value: Value::List(items), .. }) => {
                items.iter().enumerate().map(|(index, item)| (list.at(index), item.clone())).collect()
            }
            lone => Vec::from_iter(lone.map(|node| (list.clone(), node))),
        }
    }

    /// Each with its key as typed.
    pub fn entries(&self, map: &Spot) -> Vec<(String, Node)> {
        let node = self.get(map);
        let entries = node.iter().flat_map(|node| node.entries().unwrap_or_default());
        entries.map(|(key, value)| (key.text().unwrap_or_default().to_owned(), value.clone())).collect()
    }

    pub fn set(&mut self, spot: &Spot, yaml: &str) -> Result<()> {
        *self = Self::new(&edit::set(&self.text, &self.path(spot), yaml)?, self.job);
        Ok(())
    }

    pub fn remove(&mut self, spot: &Spot) -> Result<()> {
        *self = Self::new(&edit::remove(&self.text, &self.path(spot))?, self.job);
        Ok(())
    }

    /// Takes out a list or map that holds nothing.
    pub fn prune(&mut self, spot: &Spot) -> Result<()> {
        let is_empty = |node: Node| node.items().is_empty() || node.entries().is_ok_and(<[_]>::is_empty);
        if self.get(spot).is_some_and(is_empty) { self.remove(spot) } else { Ok(()) }
    }

    /// Adds an item to a list, on a line of its own unless the list is in brackets. Returns its place.
    pub fn push(&mut self, list: &Spot, yaml: &str) -> Result<Spot> {
        let count = self.items(list).len();
        if count == 0 {
            self.set(list, &format!("- {yaml}"))?
        } else {
            self.set(&list.at(count), yaml)?
        }
        Ok(list.at(count))
    }

    /// The same for short items, whose list starts out in brackets.
    pub fn push_in_line(&mut self, list: &Spot, yaml: &str) -> Result<()> {
        match self.items(list).len() {
            0 => self.set(list, &format!("[{yaml}]")),
            count => self.set(&list.at(count), yaml),
        }
    }

    /// Makes the items that `is_ours` be `wanted`. Those that already are stay where they stand.
    pub fn replace_items(&mut self, list: &Spot, is_ours: impl Fn(&Node) -> bool, wanted: &[String]) -> Result<()> {
        let old = Vec::from_iter(self.items(list).into_iter().map(|(_, node)| node));
        for new in wanted.iter().filter(|new| !old.iter().any(|node| node.is(&fold(new)))) {
            self.push_in_line(list, &edit::quoted(new))?;
        }
        let is_gone = |node: &Node| is_ours(node) && !wanted.iter().any(|new| node.is(&fold(new)));
        (0..old.len()).rev().filter(|&index| is_gone(&old[index])).try_for_each(|index| self.remove(&list.at(index)))
    }

    /// The outermost value that starts at a line and column, or whose key does.
    pub fn find(&self, line: usize, column: usize) -> Option<Spot> {
        let is_there = |node: &Node| (node.place.line(), node.place.column()) == (line, column);
        let mut open = std::collections::VecDeque::from([(Spot::default(), self.get(&Spot::default())?)]);
        while let Some((spot, node)) = open.pop_front() {
            // A list or map without brackets starts where its first item does.
            let inner: Vec<(Spot, bool, Node)> = match &node.value {
                Value::List(items) => {
                    (0..).zip(&**items).map(|(at, it)| (spot.at(at), is_there(it), it.clone())).collect()
                }
                Value::Map(entries) => {
                    let entry = |(key, value): &(Node, Node)| {
                        let is_hit = is_there(key) || (value.text().is_ok() && is_there(value));
                        (spot.key(key.text().unwrap_or_default()), is_hit, value.clone())
                    };
                    entries.iter().map(entry).collect()
                }
                _ => Vec::new(),
            };
            for (spot, is_hit, node) in inner {
                if is_hit {
                    return Some(spot);
                }
                open.push_back((spot, node));
            }
        }
        None
    }
}
