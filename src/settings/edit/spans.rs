//! Where in a text each value of its YAML stands.

use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Marker, Parser, ScalarStyle};

pub struct Span {
    /// In bytes.
    pub range: Range<usize>,
    pub content: Spanned,
}

pub enum Spanned {
    Scalar(String),
    Alias,
    /// A map has a key and a value in turn.
    Collection {
        is_map: bool,
        is_flow: bool,
        children: Vec<Span>,
    },
}

/// Of a text that is known to parse. `None` if it holds nothing.
pub fn parse(text: &str) -> Option<Span> {
    // The parser sees what it does when the settings are read, and counts in characters, which this keeps.
    let spaced = text.replace(['\u{a0}', '\u{202f}'], " ");
    let spaced = if spaced.starts_with("```") { spaced.replace("```", "###") } else { spaced };
    let offsets: Vec<usize> = text.char_indices().map(|(offset, _)| offset).chain([text.len()]).collect();
    let offset = |mark: &Marker| offsets[mark.index().min(offsets.len() - 1)];
    let (mut open, mut root) = (Vec::<Span>::new(), None);
    for (event, span) in Parser::new_from_str(&spaced).map_while(Result::ok) {
        let (start, end) = (offset(&span.start), offset(&span.end));
        let done = match event {
            Event::Scalar { value, style, .. } => {
                let end = match style {
                    ScalarStyle::SingleQuoted { .. } | ScalarStyle::DoubleQuoted { .. } => after_quotes(text, start),
                    _ => start + text[start..end].trim_end().len(),
                };
                // A text of several lines starts at its sign.
                let is_block = matches!(style, ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. });
                let start = text[..start].rfind(['|', '>']).filter(|_| is_block).unwrap_or(start);
                let is_blank = matches!(style, ScalarStyle::Plain { .. }) && (span.is_empty() || value.is_empty());
                let range = if is_blank { after_blank(text, open.last(), start) } else { start..end };
                Span { range, content: Spanned::Scalar(value.into()) }
            }
            Event::Alias { .. } => Span { range: start..end, content: Spanned::Alias },
            Event::SequenceStart { .. } | Event::MappingStart { .. } => {
                let is_map = matches!(event, Event::MappingStart { .. });
                let is_flow = text[start..].starts_with(if is_map { '{' } else { '[' });
                open.push(Span {
                    range: start..start,
                    content: Spanned::Collection { is_map, is_flow, children: Vec::new() },
                });
                continue;
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                let mut span = open.pop()?;
                match &span.content {
                    Spanned::Collection { is_flow: true, .. } => span.range.end = start + 1,
                    Spanned::Collection { is_map, children, .. } => {
                        let first = children.first()?.range.start;
                        span.range = if *is_map { first } else { dash_before(text, first) }..children.last()?.range.end;
                    }
                    _ => {}
                }
                span
            }
            _ => continue,
        };
        match open.last_mut() {
            Some(Span { content: Spanned::Collection { children, .. }, .. }) => children.push(done),
            _ => root = root.or(Some(done).filter(|span| !span.range.is_empty())),
        }
    }
    root
}

fn after_quotes(text: &str, start: usize) -> usize {
    let (bytes, mut at) = (text.as_bytes(), start + 1);
    while at < bytes.len() {
        match (bytes[start], bytes[at], bytes.get(at + 1)) {
            (b'"', b'\\', _) | (b'\'', b'\'', Some(b'\'')) => at += 2,
            (quote, byte, _) if quote == byte => return at + 1,
            _ => at += 1,
        }
    }
    bytes.len()
}

/// A value that was not typed stands just after its key's colon.
fn after_blank(text: &str, parent: Option<&Span>, start: usize) -> Range<usize> {
    let at = match parent.map(|parent| &parent.content) {
        Some(Spanned::Collection { is_map: true, children, .. }) if children.len() % 2 == 1 => {
            after_colon(text, &children[children.len() - 1])
        }
        _ => start,
    };
    at..at
}

pub fn after_colon(text: &str, key: &Span) -> usize {
    let rest = text[key.range.end..].trim_start_matches(' ');
    if rest.starts_with(':') { text.len() - rest.len() + 1 } else { key.range.end }
}

pub fn line_start(text: &str, at: usize) -> usize {
    text[..at].rfind('\n').map_or(0, |before| before + 1)
}

/// Before its line break.
pub fn line_end(text: &str, at: usize) -> usize {
    text[at..].find('\n').map_or(text.len(), |length| at + length)
}

/// The dash that starts a list's item, which may stand some lines above it.
pub fn dash_before(text: &str, item: usize) -> usize {
    let mut end = item;
    loop {
        let start = line_start(text, end);
        let code = text[start..end].split('#').next().unwrap_or_default();
        match code.rfind("- ").or(code.trim_end().strip_suffix('-').map(str::len)) {
            Some(dash) => return start + dash,
            None if start == 0 => return item,
            None => end = start - 1,
        }
    }
}
