//! Words with their emphasis and links, before they are broken into lines.

use crate::scene::Typeface;

/// Holds the room for a page number.
pub const PAGE_ROOM: &str = "000";

/// The text of a paragraph or a cell: `Prose::new().bold("Ferry. ").plain(fare)`. Any string converts to plain prose.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub face: Typeface,
    /// The name of the anchor that it leads to.
    pub link: Option<String>,
    /// The anchor whose page takes the place of the [`PAGE_ROOM`] that ends it.
    pub page_of: Option<String>,
}

impl Prose {
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads `**bold**` and `*italic*`. It is for our own sentences: users' text goes through [`Self::plain`].
    pub fn marked(text: &str) -> Self {
        let mut prose = Self::new();
        for (index, stretch) in text.split("**").enumerate() {
            if index % 2 == 1 {
                prose = prose.bold(stretch);
                continue;
            }
            for (index, part) in stretch.split('*').enumerate() {
                prose = if index % 2 == 1 { prose.italic(part) } else { prose.plain(part) };
            }
        }
        prose
    }

    pub fn plain(self, text: impl Into<String>) -> Self {
        self.with(Span { text: text.into(), face: Typeface::Regular, link: None, page_of: None })
    }

    pub fn bold(self, text: impl Into<String>) -> Self {
        self.with(Span { text: text.into(), face: Typeface::Bold, link: None, page_of: None })
    }

    pub fn italic(self, text: impl Into<String>) -> Self {
        self.with(Span { text: text.into(), face: Typeface::Italic, link: None, page_of: None })
    }

    /// Words that lead to a heading's anchor. They are kept on one line.
    pub fn link(self, text: impl Into<String>, anchor: impl Into<String>) -> Self {
        self.with(Span { text: text.into(), face: Typeface::Bold, link: Some(anchor.into()), page_of: None })
    }

    /// The number of the anchor's page in a book, after some words. Markdown has neither.
    pub fn page_of(self, words: &str, anchor: impl Into<String>) -> Self {
        let (text, page_of) = (format!("{words}{PAGE_ROOM}"), Some(anchor.into()));
        self.with(Span { text, face: Typeface::Regular, link: None, page_of })
    }

    pub fn without_pages(&self) -> Self {
        self.spans.iter().filter(|span| span.page_of.is_none()).cloned().fold(Self::new(), Self::with)
    }

    pub fn then(self, more: Self) -> Self {
        more.spans.into_iter().fold(self, Self::with)
    }

    /// The words alone.
    pub fn text(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    fn with(mut self, span: Span) -> Self {
        match self.spans.last_mut() {
            _ if span.text.is_empty() => {}
            Some(last) if last.page_of.is_some() || span.page_of.is_some() => self.spans.push(span),
            Some(last) if (last.face, &last.link) == (span.face, &span.link) => last.text += &span.text,
            _ => self.spans.push(span),
        }
        self
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        Self::new().plain(text)
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self::new().plain(text)
    }
}
