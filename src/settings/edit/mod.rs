//! Changes one value in the settings' text, and keeps its comments, order and spacing.
//!
//! ```
//! use hexpress::edit::{self, Step};
//!
//! let text = "jobs:\n  - kind: tiles\n    count: 12  # two to a page\n";
//! let path = [Step::key("jobs"), Step::Index(0), Step::key("count")];
//! assert_eq!(edit::set(text, &path, "8")?, "jobs:\n  - kind: tiles\n    count: 8   # two to a page\n");
//! assert_eq!(edit::remove(text, &path)?, "jobs:\n  - kind: tiles\n");
//! # Ok::<(), hexpress::Problem>(())
//! ```

mod spans;
#[cfg(test)]
mod tests;

use std::ops::Range;

use self::spans::{Span, Spanned, after_colon, dash_before, line_end, line_start};
use super::{Node, Value, yaml};
use crate::base::{Problem, Result, Source, fold};

/// One step of the way from the top of the settings to a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step {
    /// A key, in any letter case.
    Key(String),
    /// An item of a list, from 0. A lone value counts as a list of one.
    Index(usize),
}

impl Step {
    /// A [`Step::Key`].
    pub fn key(name: &str) -> Self {
        Self::Key(name.to_owned())
    }
}

/// Sets the value at `path` to `value`, which is YAML. Keys that are missing on the way are added, and an index just
/// past a list's end adds an item. A value of several lines keeps them, unless it goes between brackets.
pub fn set(text: &str, path: &[Step], value: &str) -> Result<String> {
    change(text, path, Some(value.trim_end()))
}

/// Takes out the value at `path`, with its key and the comment on its line. If there is none, nothing changes.
pub fn remove(text: &str, path: &[Step]) -> Result<String> {
    change(text, path, None)
}

/// Any text as one YAML value, in quotes if it needs them.
pub fn quoted(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphanumeric)
        && text.chars().all(|letter| letter.is_alphanumeric() || " -_./'’()".contains(letter))
        && !text.ends_with(' ')
        && text != "null";
    if is_plain { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}

fn change(text: &str, path: &[Step], value: Option<&str>) -> Result<String> {
    let (mark, plain) = text.strip_prefix('\u{feff}').map_or(("", text), |rest| ("\u{feff}", rest));
    let mut plain = plain.replace("\r\n", "\n");
    let root = tree(&plain)?;
    let edits = match (spans::parse(&plain), root, value) {
        (Some(span), Some(node), _) => Editor { text: &plain, value }.descend(&span, &node, None, path)?,
        (.., Some(value)) => {
            let start = if plain.is_empty() || plain.ends_with('\n') { "" } else { "\n" };
            vec![(plain.len()..plain.len(), format!("{start}{}\n", in_block(path, value)))]
        }
        _ => Vec::new(),
    };
    edits.into_iter().rev().for_each(|(range, new)| plain.replace_range(range, &new));
    tree(&plain)?;
    Ok(format!("{mark}{}", if text.contains("\r\n") { plain.replace('\n', "\r\n") } else { plain }))
}

fn tree(text: &str) -> Result<Option<Node>> {
    yaml::parse(&Source::new("settings", text))
}

/// Replacements, in the order of the text.
type Edits = Vec<(Range<usize>, String)>;

struct Editor<'a> {
    text: &'a str,
    /// `None` removes.
    value: Option<&'a str>,
}

/// Where a value stands in its parent.
#[derive(Clone, Copy)]
struct Seat<'a> {
    key: Option<&'a Span>,
    is_in_flow: bool,
}

impl Editor<'_> {
    fn descend(&self, span: &Span, node: &Node, seat: Option<Seat>, path: &[Step]) -> Result<Edits> {
        let Some((step, rest)) = path.split_first() else { return self.replace(span, seat, self.value.unwrap_or("")) };
        let wants_map = matches!(step, Step::Key(_));
        let is_bare_pair = |is_flow: bool| seat.is_some_and(|seat| seat.is_in_flow) && !is_flow;
        let (is_flow, children) = match &span.content {
            Spanned::Collection { is_map, is_flow, children } if *is_map == wants_map && !is_bare_pair(*is_flow) => {
                (*is_flow, children)
            }
            // A lone map becomes the first item of a list, with its comments.
            Spanned::Collection { is_map: true, is_flow: false, .. }
                if *step == Step::Index(1) && !is_bare_pair(false) =>
            {
                let (start, end) = (span.range.start, line_end(self.text, span.range.end));
                let list = |value| {
                    let second = indented(&format!("\n{}", in_block(path, value)), self.column(start));
                    (start..end, format!("- {}{second}", indented(&self.text[start..end], 2)))
                };
                return Ok(Vec::from_iter(self.value.map(list)));
            }
            _ => return self.reshape(span, node, seat, path),
        };
        let entries: Vec<&[Span]> = children.chunks(1 + usize::from(wants_map)).collect();
        let found = match step {
            Step::Index(index) => Some(*index).filter(|&index| index < entries.len()),
            Step::Key(name) => entries
                .iter()
                .position(|entry| matches!(&entry[0].content, Spanned::Scalar(key) if fold(key) == fold(name))),
        };
        let Some(index) = found else {
            return self
                .value
                .map_or(Ok(Vec::new()), |value| self.add(span, &entries, is_flow, seat.is_none(), path, value));
        };
        if rest.is_empty() && self.value.is_none() {
            return match entries.len() {
                1 => self.replace(span, seat, if wants_map { "{}" } else { "[]" }),
                _ if is_flow => Ok(self.remove_in_flow(&entries, index)),
                _ => Ok(self.remove_in_block(&entries, index)),
            };
        }
        let inner = if wants_map { &node.entries()?[index].1 } else { &node.items()[index] };
        let seat = Seat { key: wants_map.then(|| &entries[index][0]), is_in_flow: is_flow };
        self.descend(&entries[index][usize::from(wants_map)], inner, Some(seat), rest)
    }

    /// For a value that is not yet the list or map that the path goes into, or is only an alias of one.
    fn reshape(&self, span: &Span, node: &Node, seat: Option<Seat>, path: &[Step]) -> Result<Edits> {
        let written = match (&path[0], &node.value) {
            (Step::Key(_), Value::Map(_)) | (Step::Index(_), Value::List(_)) => in_flow(node),
            (Step::Index(_), Value::Text(_) | Value::Map(_)) => format!("[{}]", in_flow(node)),
            _ if self.value.is_none() => return Ok(Vec::new()),
            (Step::Key(_), _) => "{}".to_owned(),
            (Step::Index(_), _) => "[]".to_owned(),
        };
        let changed = change(&written, path, self.value)?;
        if changed == written { Ok(Vec::new()) } else { self.replace(span, seat, &changed) }
    }

    fn replace(&self, span: &Span, seat: Option<Seat>, value: &str) -> Result<Edits> {
        let (text, Range { start, end }) = (self.text, span.range.clone());
        let value = &if seat.is_some_and(|seat| seat.is_in_flow) { on_one_line(value)? } else { value.to_owned() };
        let Some(key) = seat.and_then(|seat| seat.key) else {
            return Ok(vec![self.keeping_comment(start..end, indented(value, self.column(start)))]);
        };
        let colon = after_colon(text, key);
        let new = format!(
            "{}{}",
            if colon == key.range.end { ":" } else { "" },
            after_key(value, self.column(key.range.start))
        );
        Ok(match line_end(text, colon) {
            // The comment on the key's line stays, and the old value's lines go.
            key_end if key_end < start => vec![(colon..colon, new), (key_end..line_end(text, end), String::new())],
            _ if start < end && !value.contains('\n') && !is_block(value) => {
                vec![self.keeping_comment(start..end, value.clone())]
            }
            _ => vec![(colon..end, new)],
        })
    }

    /// A comment that is lined up with others stays in its column, if it can.
    fn keeping_comment(&self, old: Range<usize>, new: String) -> (Range<usize>, String) {
        let after = &self.text[old.end..line_end(self.text, old.end)];
        let gap = after.len() - after.trim_start_matches(' ').len();
        if gap < 2 || !after[gap..].starts_with('#') || new.contains('\n') || self.text[old.clone()].contains('\n') {
            return (old, new);
        }
        let width = self.text[old.clone()].chars().count() + gap - 2;
        (old.start..old.end + gap, format!("{new:width$}  "))
    }

    fn add(
        &self,
        span: &Span,
        entries: &[&[Span]],
        is_flow: bool,
        is_top: bool,
        path: &[Step],
        value: &str,
    ) -> Result<Edits> {
        if matches!(path[0], Step::Index(index) if index > entries.len()) {
            return Err(Problem::new("this list is too short to have that item").hint("add the items before it first"));
        }
        let end_of = |entry: &&[Span]| entry[entry.len() - 1].range.end;
        if is_flow {
            let whole = on_one_line(&in_block(path, value))?;
            let (at, comma) = entries.last().map_or((span.range.start + 1, ""), |last| (end_of(last), ", "));
            return Ok(vec![(at..at, format!("{comma}{}", &whole[1..whole.len() - 1]))]);
        }
        let column = self.column(span.range.start);
        let new = format!("{:column$}{}", "", indented(&in_block(path, value), column));
        // At the top, a key belongs with the other short ones, above the jobs.
        let is_short = |entry: &&&[Span]| !self.text[entry[0].range.start..end_of(entry)].contains('\n');
        let after =
            if is_top && !new.contains('\n') { entries.iter().take_while(is_short).last() } else { entries.last() };
        let at = after.map_or(line_start(self.text, span.range.start), |entry| line_end(self.text, end_of(entry)));
        Ok(vec![(at..at, if after.is_some() { format!("\n{new}") } else { format!("{new}\n") })])
    }

    fn remove_in_flow(&self, entries: &[&[Span]], index: usize) -> Edits {
        let ends = |entry: &[Span]| entry[0].range.start..entry[entry.len() - 1].range.end;
        let own = ends(entries[index]);
        let whole = match entries.get(index + 1) {
            Some(next) => own.start..ends(next).start,
            None => ends(entries[index - 1]).end..own.end,
        };
        if !self.text[whole.start..own.start].contains('#') && !self.text[own.end..whole.end].contains('#') {
            return vec![(whole, String::new())];
        }
        // A comma before a bracket does no harm, and the comments round it stay.
        let after = self.text[own.end..].trim_start_matches(' ').strip_prefix(',');
        vec![(own.start..after.map_or(own.end, |after| self.text.len() - after.len()), String::new())]
    }

    fn remove_in_block(&self, entries: &[&[Span]], index: usize) -> Edits {
        let text = self.text;
        let start_of = |entry: &[Span]| {
            if entry.len() == 1 { dash_before(text, entry[0].range.start) } else { entry[0].range.start }
        };
        let (start, last) = (start_of(entries[index]), &entries[index][entries[index].len() - 1]);
        let mut edits =
            vec![(line_start(text, start)..text.len().min(line_end(text, last.range.end) + 1), String::new())];
        // The dash of the item that it opens passes to the next line.
        let lead = &text[line_start(text, start)..start];
        if let Some(next) = entries.get(index + 1).filter(|_| !lead.trim().is_empty()).map(|next| start_of(next)) {
            edits.push((line_start(text, next)..next, lead.to_owned()));
        }
        edits
    }

    fn column(&self, at: usize) -> usize {
        self.text[line_start(self.text, at)..at].chars().count()
    }
}

fn indented(value: &str, column: usize) -> String {
    value.replace('\n', &format!("\n{:column$}", ""))
}

/// Whether it is a list or map without brackets, which cannot follow a key on its line.
fn is_block(value: &str) -> bool {
    matches!(spans::parse(value), Some(Span { content: Spanned::Collection { is_flow: false, .. }, .. }))
}

/// For a key in this column.
fn after_key(value: &str, column: usize) -> String {
    indented(&format!("{}{value}", if is_block(value) { '\n' } else { ' ' }), column + 2)
}

/// A new entry that holds `value` at the end of `path`.
fn in_block(path: &[Step], value: &str) -> String {
    path.iter().rev().fold(value.to_owned(), |inner, step| match step {
        Step::Key(name) => format!("{}:{}", quoted(name), after_key(&inner, 0)),
        Step::Index(_) => format!("- {}", indented(&inner, 2)),
    })
}

/// As it can stand between brackets.
fn on_one_line(value: &str) -> Result<String> {
    let is_bracketed = value.starts_with(['[', '{']) && !value.contains(['\n', '#']);
    Ok(tree(value)?.filter(|_| !is_bracketed).map_or_else(|| value.to_owned(), |node| in_flow(&node)))
}

pub(crate) fn in_flow(node: &Node) -> String {
    match &node.value {
        Value::Blank | Value::Null => "null".to_owned(),
        Value::Text(text) => quoted(text),
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(in_flow)).join(", ")),
        Value::Map(entries) => {
            let entry = |(key, value): &(Node, Node)| format!("{}: {}", in_flow(key), in_flow(value));
            format!("{{{}}}", Vec::from_iter(entries.iter().map(entry)).join(", "))
        }
    }
}
