//! YAML text to a tree of [`Node`]s, within the limits on depth and size.

use std::collections::HashMap;
use std::sync::Arc;

use serde_saphyr::granit_parser::{ErrorKind, Event, Marker, Parser, ScalarStyle, ScanError};

use super::{Node, Value};
use crate::base::limits::{YAML_DEPTH, YAML_NODES};
use crate::base::{Place, Problem, Result, Source, thousands};

/// `None` for a file with nothing but comments.
pub fn parse(source: &Arc<Source>) -> Result<Option<Node>> {
    parse_text(source, 0, false)
}

/// For a file whose values are all printed.
pub fn parse_prose(source: &Arc<Source>) -> Result<Option<Node>> {
    parse_text(source, 0, true)
}

/// Parses the text from byte `start` of its first line on.
pub fn parse_from(source: &Arc<Source>, start: usize) -> Result<Option<Node>> {
    parse_text(source, start, true)
}

fn parse_text(source: &Arc<Source>, start: usize, is_prose: bool) -> Result<Option<Node>> {
    let indent = source.text[..start].chars().count();
    let place = |mark: &Marker| source.at(mark.line(), mark.col() + 1 + if mark.line() == 1 { indent } else { 0 });
    // Text pasted from a web page is indented with non-breaking spaces.
    let text = source.text[start..].replace(['\u{a0}', '\u{202f}'], " ");
    // And it may still have the fence round it.
    let text = if text.starts_with("```") { text.replace("```", "###") } else { text };
    let mut tree = Tree::default();
    for event in Parser::new_from_str(&text) {
        let (event, span) = event.map_err(|error| syntax_problem(&error, &place(error.marker())))?;
        let place = place(&span.start);
        match event {
            Event::Scalar { value, style, anchor_id, .. } => {
                let value = if matches!(style, ScalarStyle::Plain { .. }) {
                    let after = span.end.byte_offset().and_then(|end| text.get(end..)).unwrap_or_default();
                    if !span.is_empty() && is_cut_short(after) && (is_prose || tree.awaits_prose()) {
                        return Err(cut_short(&place));
                    }
                    plain(&value, span.is_empty())
                } else {
                    Value::Text(value.into())
                };
                tree.count(1, &place)?;
                tree.add(Node { value, place }, anchor_id, Bulk { nodes: 1, depth: 0 })?;
            }
            Event::SequenceStart { anchor_id, .. } => tree.open(place, anchor_id, false)?,
            Event::MappingStart { anchor_id, .. } => tree.open(place, anchor_id, true)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => tree.close()?,
            Event::Alias { anchor_id, .. } => tree.repeat(anchor_id, &place)?,
            _ => {}
        }
    }
    Ok(tree.root)
}

/// Whether the comment that follows a value reads as the rest of it: `#2`, `# 2`, `#IV` or `#2 of 3`.
fn is_cut_short(after: &str) -> bool {
    let Some(comment) = after.trim_start_matches([' ', '\t']).strip_prefix('#') else { return false };
    let comment = comment.lines().next().unwrap_or_default().trim_end();
    let is_numeral = |text: &str| !text.is_empty() && text.chars().all(|c| c.is_ascii_digit() || "IVX".contains(c));
    let is_close = after.starts_with(" #");
    let is_tag = comment.len() <= 3 && comment.starts_with(char::is_uppercase) && !comment.contains(char::is_lowercase);
    is_numeral(comment)
        || is_close && (is_tag || is_numeral(comment.trim_start()) || comment.starts_with(|c: char| c.is_ascii_digit()))
}

fn cut_short(place: &Place) -> Problem {
    place
        .problem("a # starts a comment, so the rest of this text would be lost")
        .hint("put the whole text in quotes, like \"Orc #2\"; if a comment is meant, put the text before it in quotes")
}

fn plain(text: &str, is_empty: bool) -> Value {
    // A word processor curls the quotes that were meant for YAML.
    let pairs = [('“', '”'), ('‘', '’'), ('„', '“'), ('”', '”')];
    let inner = |&(open, close): &(char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inner| !inner.contains([open, close]))
    };
    match text {
        _ if is_empty || text.is_empty() => Value::Blank,
        "~" | "null" => Value::Null,
        _ => Value::Text(pairs.iter().find_map(inner).unwrap_or(text).into()),
    }
}

/// How much a node would hold with its aliases written out.
#[derive(Clone, Copy)]
struct Bulk {
    nodes: usize,
    depth: usize,
}

struct Open {
    place: Place,
    anchor: usize,
    is_map: bool,
    children: Vec<Node>,
    bulk: Bulk,
}

#[derive(Default)]
struct Tree {
    open: Vec<Open>,
    anchors: HashMap<usize, (Node, Bulk)>,
    nodes: usize,
    root: Option<Node>,
}

impl Tree {
    /// Whether the next value is text that will be printed.
    fn awaits_prose(&self) -> bool {
        let is_under = |open: &Open, keys: &[&str]| {
            let key = open.children.last().filter(|_| open.is_map && open.children.len() % 2 == 1);
            key.is_some_and(|key| keys.iter().any(|name| key.is(name)))
        };
        self.open.last().is_some_and(|open| is_under(open, &["label", "name", "title", "stats"]))
            || self.open.iter().rev().skip(1).take(3).any(|open| is_under(open, &["tables"]))
    }

    fn open(&mut self, place: Place, anchor: usize, is_map: bool) -> Result<()> {
        if self.open.len() >= YAML_DEPTH {
            return Err(too_deep(&place));
        }
        self.count(1, &place)?;
        self.open.push(Open { place, anchor, is_map, children: Vec::new(), bulk: Bulk { nodes: 1, depth: 1 } });
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let Some(Open { place, anchor, is_map, children, bulk }) = self.open.pop() else { return Ok(()) };
        let value = if is_map { Value::Map(pairs(children)?.into()) } else { Value::List(children.into()) };
        self.add(Node { value, place }, anchor, bulk)
    }

    /// An alias shares its anchor's nodes, so even a refused file takes little memory.
    fn repeat(&mut self, anchor: usize, place: &Place) -> Result<()> {
        let Some((node, bulk)) = self.anchors.get(&anchor).cloned() else {
            return Err(place.problem("this alias stands inside what it repeats").hint("write the value out"));
        };
        if self.open.len() + bulk.depth > YAML_DEPTH {
            return Err(too_deep(place));
        }
        self.count(bulk.nodes, place)?;
        self.add(node, 0, bulk)
    }

    fn count(&mut self, nodes: usize, place: &Place) -> Result<()> {
        self.nodes += nodes;
        if self.nodes <= YAML_NODES {
            return Ok(());
        }
        let message =
            format!("this file holds more than {} values, counting what aliases repeat", thousands(YAML_NODES));
        Err(place.problem(message).hint("split it into several files"))
    }

    fn add(&mut self, node: Node, anchor: usize, bulk: Bulk) -> Result<()> {
        if anchor != 0 {
            self.anchors.insert(anchor, (node.clone(), bulk));
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.bulk =
                    Bulk { nodes: parent.bulk.nodes + bulk.nodes, depth: parent.bulk.depth.max(bulk.depth + 1) };
                parent.children.push(node);
            }
            None if matches!(node.value, Value::Blank | Value::Null) => {}
            None if self.root.is_some() => {
                return Err(node.problem("a second document starts here").hint("remove the `---` above this line"));
            }
            None => self.root = Some(node),
        }
        Ok(())
    }
}

fn pairs(children: Vec<Node>) -> Result<Vec<(Node, Node)>> {
    let mut entries: Vec<(Node, Node)> = Vec::with_capacity(children.len() / 2);
    let mut seen = HashMap::new();
    let mut children = children.into_iter();
    while let (Some(key), Some(mut value)) = (children.next(), children.next()) {
        if let Value::Text(name) = &key.value
            && let Some(first) = seen.insert(name.clone(), entries.len())
        {
            return Err(key.repeats(&entries[first].0));
        }
        if matches!(value.value, Value::Blank) {
            value.place = key.place.clone();
        }
        entries.push((key, value));
    }
    Ok(entries)
}

fn too_deep(place: &Place) -> Problem {
    place.problem(format!("lists and keys are nested more than {YAML_DEPTH} deep")).hint("look for a bracket left open")
}

fn syntax_problem(error: &ScanError, place: &Place) -> Problem {
    let has_tab = |place: &Place| place.line_text().trim_start_matches(' ').starts_with('\t');
    // A value may run on to the next line, so a tab there is blamed on the value.
    let place = &Some(place.next_line()).filter(|next| has_tab(next) && !has_tab(place)).unwrap_or(place.clone());
    let line = place.line_text();
    let (message, hint) = match error.kind() {
        ErrorKind::RecursionLimitExceeded => return too_deep(place),
        _ if has_tab(place) => ("this line is indented with a tab", "indent with spaces: two for each level"),
        ErrorKind::UnclosedFlowCollection { .. }
            if line.find(" #").is_some_and(|at| is_cut_short(&line[at..]) && line[at..].contains(['}', ']'])) =>
        {
            return cut_short(place);
        }
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            ("a quote is opened and never closed", "add the closing quote")
        }
        ErrorKind::UnclosedFlowCollection { .. }
        | ErrorKind::MismatchedFlowCollectionEnd { .. }
        | ErrorKind::UnexpectedEofFlowSequence
        | ErrorKind::UnexpectedEofFlowMapping => {
            ("a bracket is opened and never closed", "close each [ with ] and each { with }")
        }
        _ if line.contains('\\') && line.contains('"') => {
            ("a backslash has a special meaning inside double quotes", "write a path with / or in 'single quotes'")
        }
        _ => (
            "this line does not fit with those above it",
            "line up keys that belong together, put a space after each colon and dash, and put text that holds a colon \
             in quotes",
        ),
    };
    place.problem(message).hint(hint)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Option<Node>> {
        parse(&Source::new("a.yaml", text))
    }

    #[test]
    fn text_stays_as_typed() {
        let list = read("[007, No, 1e3, 'null', “Salt & Ash”,\u{a0}x]").unwrap().unwrap();
        let texts: Vec<_> = list.items().iter().map(|item| item.text().unwrap()).collect();
        assert_eq!(texts, ["007", "No", "1e3", "null", "Salt & Ash", "x"]);
    }

    #[test]
    fn the_fence_round_pasted_settings_is_passed_over() {
        assert_eq!(read("```yaml\nseed: 7\n```\n").unwrap().unwrap().entries().unwrap()[0].1.place.line(), 2);
    }

    #[test]
    fn an_alias_repeats_its_anchor() {
        let root = read("a: &mine [1, 2]\nb: *mine").unwrap().unwrap();
        assert_eq!(root.entries().unwrap()[1].1.items().len(), 2);
    }

    #[test]
    fn broken_yaml_is_explained() {
        let bomb: String = (1..9).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
        for (text, message) in [
            ("jobs:\n\t- kind: tiles", "this line is indented with a tab"),
            ("jobs:\n  - kind: tiles\n\tsize: 2.5in", "this line is indented with a tab"),
            ("title: \"The Marches\nseed: 1", "a quote is opened and never closed"),
            ("edges: [plains, river", "a bracket is opened and never closed"),
            ("font: \"C:\\Users\\a.ttf\"", "a backslash has a special meaning inside double quotes"),
            ("a: 1\n  b: 2", "this line does not fit with those above it"),
            ("a: 1\na: 2", "`a` is given twice"),
            ("a: 1\n---\nb: 2", "a second document starts here"),
            ("a: &a [*a]", "this alias stands inside what it repeats"),
            (&"[".repeat(1000), "lists and keys are nested more than 64 deep"),
            (&format!("a0: &a0 x\n{bomb}"), "this file holds more than 1,000,000 values, counting what aliases repeat"),
        ] {
            assert_eq!(read(text).unwrap_err().message(), message, "{text}");
        }
    }
}
