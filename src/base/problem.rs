//! Errors and warnings: what is wrong, where, and what would work.

use std::fmt;
use std::sync::Arc;

use super::nearest;

pub type Result<T, E = Problem> = std::result::Result<T, E>;

/// A file as the user named it, with its text.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    /// Lines end in `\n` alone.
    pub text: String,
    /// Its columns are cells, not characters.
    pub is_table: bool,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into(), is_table: false })
    }

    /// Both count from 1.
    pub fn at(self: &Arc<Self>, line: usize, column: usize) -> Place {
        Place { source: self.clone(), line: line as u32, column: column as u32 }
    }
}

#[derive(Clone)]
pub struct Place {
    source: Arc<Source>,
    line: u32,
    column: u32,
}

impl Place {
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(message).at(self)
    }

    pub fn line(&self) -> usize {
        self.line as usize
    }

    pub fn column(&self) -> usize {
        self.column as usize
    }

    pub fn line_text(&self) -> &str {
        self.source.text.lines().nth(self.line().saturating_sub(1)).unwrap_or_default()
    }

    pub fn in_column(&self, column: usize) -> Self {
        self.source.at(self.line(), column)
    }

    pub fn next_line(&self) -> Self {
        self.source.at(self.line() + 1, 1)
    }

    /// Shows the line, or as much of a long one as lies round the place, and points at it.
    fn show(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        const REACH: usize = 60;
        let before = if self.source.is_table { 0 } else { (self.column as usize).saturating_sub(1) };
        let skipped = before.saturating_sub(REACH);
        let visible = |c: char| if c == '\t' { '→' } else { printable(c) };
        let shown: String = self.line_text().chars().skip(skipped).take(2 * REACH).map(visible).collect();
        if shown.trim().is_empty() {
            return Ok(());
        }
        write!(out, "\n{:>6} | {}", self.line, shown.trim_end())?;
        if self.source.is_table { Ok(()) } else { write!(out, "\n       | {:>1$}", "^", before - skipped + 1) }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}:{}:{}", self.source.name, self.line, self.column)?;
        if self.source.is_table { write!(out, " (row {}, column {})", self.line, self.column) } else { Ok(()) }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Something wrong with the settings, a file that they name, or the output folder.
///
/// It displays as the command line shows it: the message, the file and line, and a way out.
#[derive(Clone, Debug)]
pub struct Problem {
    message: String,
    hint: Option<String>,
    place: Option<Place>,
    is_warning: bool,
}

impl Problem {
    /// The message starts in lower case and has no full stop.
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, place: None, is_warning: false }
    }

    /// "unknown key `cuont`; did you mean `count`?", or else a list of what is known.
    pub(crate) fn unknown<'a>(what: &str, typed: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let message = format!("unknown {what} {}", quoted(typed));
        match nearest(typed, known.iter().copied()) {
            Some(name) => Self::new(format!("{message}; did you mean `{name}`?")),
            None if known.is_empty() || known.len() > 60 => Self::new(message),
            None => Self::new(message).hint(format!("use one of: {}", known.join(", "))),
        }
    }

    /// The way out, as an instruction.
    pub(crate) fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Keeps a place that is already known, which is the more exact one.
    pub(crate) fn at(self, place: &Place) -> Self {
        Self { place: self.place.or_else(|| Some(place.clone())), ..self }
    }

    pub(crate) fn warning(self) -> Self {
        Self { is_warning: true, ..self }
    }

    /// A warning does not stop a build.
    pub fn is_warning(&self) -> bool {
        self.is_warning
    }

    /// Its file, line and column, which count from 1. The text that a project was compiled from is `settings`.
    pub fn position(&self) -> Option<(&str, u32, u32)> {
        self.place.as_ref().map(|place| (place.source.name.as_str(), place.line, place.column))
    }

    /// What is wrong. It starts in lower case, and has names in backticks.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// What to do about it.
    pub fn way_out(&self) -> Option<&str> {
        self.hint.as_deref()
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}: {}", if self.is_warning { "warning" } else { "error" }, self.message)?;
        if let Some(place) = &self.place {
            write!(out, "\n  --> {place}")?;
            place.show(out)?;
        }
        self.hint.as_ref().map_or(Ok(()), |hint| write!(out, "\n  help: {hint}"))
    }
}

impl std::error::Error for Problem {}

/// What the user typed, in backticks, cut short and safe to show on a terminal.
pub fn quoted(typed: &str) -> String {
    const LONGEST: usize = 60;
    let shown: String = typed.chars().take(LONGEST).map(printable).collect();
    format!("`{shown}{}`", if typed.chars().nth(LONGEST).is_some() { "…" } else { "" })
}

fn printable(character: char) -> char {
    if character.is_control() { ' ' } else { character }
}

/// `1,234,567`.
pub fn thousands(number: impl ToString) -> String {
    let digits = number.to_string();
    let (sign, digits) = digits.split_at(usize::from(digits.starts_with('-')));
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    format!("{sign}{}", groups.join(","))
}

/// `1 page`, `6 pages`: for nouns that take a plain `s`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_shows_its_line_and_points_at_its_place() {
        let place = Source::new("a.yaml", "jobs:\n  cuont: 3\n").at(2, 3);
        assert_eq!(
            Problem::unknown("key", "cuont", ["count"]).at(&place).hint("mend it").to_string(),
            "error: unknown key `cuont`; did you mean `count`?\n  --> a.yaml:2:3\n     2 |   cuont: 3\n       |   ^\n  \
             help: mend it"
        );
    }

    #[test]
    fn numbers_are_grouped_and_nouns_agree() {
        assert_eq!(
            [thousands(-1000), counted(1, "page"), counted(250_000, "cell")],
            ["-1,000", "1 page", "250,000 cells"]
        );
    }
}
