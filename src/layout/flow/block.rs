//! What a document is made of. Blocks know nothing of paper, so the same ones become pages or Markdown.

use super::Prose;
use crate::base::geometry::Size;
use crate::scene::{Align, Scene};

#[derive(Clone, Debug)]
pub enum Block {
    /// Opens a page, across all its columns. The heading's aside is set beneath it, as a subtitle.
    Title(Heading),
    /// With a rule beneath it.
    Heading(Heading),
    /// The number of a gamebook's entry. A page's running head gives its first and last.
    Entry(Heading),
    Subheading(Heading),
    Paragraph(Prose),
    /// A short entry of a key: its label and its heading open its one paragraph.
    RunIn(Heading, Prose),
    /// A paragraph that hangs from a bullet or a number.
    Item(String, Prose),
    Table(Table),
    /// One line of a record sheet: labels, each with a rule to write on and its share of the width.
    Blanks(Vec<(String, f64)>),
    /// A picture whose top left is the origin, centred in the column and reduced if it is larger. Markdown omits it.
    Picture(Scene, Size),
    /// The same at the left of some blocks, which stay in one column with it. Markdown has the blocks alone.
    Illustrated(Scene, Size, Vec<Block>),
    Card(Box<Card>),
    /// A framed picture as wide as the column. So that columns end level it may be as low as the given height; the
    /// taller it is, the closer its view.
    View(Scene, Size, f64),
    /// A [`Self::Picture`] that shows only if it ends a column with room to spare, and is reduced to fit that room.
    Tailpiece(Scene, Size),
    /// Lines to write on under this heading, to the foot of the page if that leaves enough. Markdown omits it.
    Jottings(Heading),
    /// Blocks that stay in one column, unless they are taller than any.
    Together(Vec<Block>),
    /// Sets what follows in this many columns, below what came before. Without it, or with 0, the number
    /// suits the page's width.
    Columns(usize),
    NewPage,
    /// A light line across the column, which stays with what follows. Markdown omits it.
    Rule,
}

impl Block {
    pub fn paragraph(prose: impl Into<Prose>) -> Self {
        Self::Paragraph(prose.into())
    }

    pub fn bullet(prose: impl Into<Prose>) -> Self {
        Self::Item("•".into(), prose.into())
    }

    /// Whether its pages have running heads.
    pub(super) fn has_guide_words(&self) -> bool {
        match self {
            Self::Entry(_) | Self::RunIn(..) => true,
            Self::Subheading(heading) => !heading.label.is_empty(),
            Self::Together(blocks) => blocks.iter().any(Self::has_guide_words),
            _ => false,
        }
    }

    pub fn blanks(fields: &[(&str, f64)]) -> Self {
        Self::Blanks(fields.iter().map(|&(label, share)| (label.into(), share)).collect())
    }
}

/// A frame round a large picture, a name with a badge, some blocks and a strip of labelled figures.
#[derive(Clone, Debug)]
pub struct Card {
    pub picture: Scene,
    pub size: Size,
    pub name: Heading,
    /// A word and a number.
    pub badge: [String; 2],
    pub blocks: Vec<Block>,
    pub figures: Vec<(String, String)>,
    /// All that it says, for Markdown, and for a column that cannot hold it.
    pub text: Vec<Block>,
}

#[derive(Clone, Debug, Default)]
pub struct Heading {
    pub text: String,
    /// Quieter words at the far end of its line.
    pub aside: String,
    /// One word by which it is looked up, such as a hex. It stands before the text, and in the running head.
    pub label: String,
    /// The name that links call it by.
    pub anchor: Option<String>,
    /// Whether the PDF's outline lists it.
    pub bookmark: bool,
    /// Whether it is the title on a cover, which is set as large as its line allows.
    pub is_grand: bool,
}

impl Heading {
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn aside(self, aside: impl Into<String>) -> Self {
        Self { aside: aside.into(), ..self }
    }

    pub fn labelled(self, label: impl Into<String>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn anchor(self, name: impl Into<String>) -> Self {
        Self { anchor: Some(name.into()), ..self }
    }

    /// An anchor that the PDF's outline lists too.
    pub fn bookmark(self, name: impl Into<String>) -> Self {
        Self { bookmark: true, ..self.anchor(name) }
    }
}

/// It fills the width of its column, and repeats its header after every break. If no column has a heading, there is
/// no header.
#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    /// A short row is empty to its right.
    pub rows: Vec<Vec<Prose>>,
    pub spacing: Spacing,
    /// Empty rows follow the others, to the foot of the page.
    pub fills_page: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spacing {
    Compact,
    Usual,
    Writing,
}

impl Table {
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        let columns = columns.into_iter().collect();
        Self { columns, rows: Vec::new(), spacing: Spacing::Usual, fills_page: false }
    }

    pub fn row<Cell: Into<Prose>>(&mut self, cells: impl IntoIterator<Item = Cell>) {
        self.rows.push(cells.into_iter().map(Into::into).collect());
    }

    /// A record sheet: ruled both ways, with rows tall enough to write in, and this many empty ones at the end.
    pub fn with_blank_rows(mut self, count: usize) -> Self {
        self.rows.resize(self.rows.len() + count, Vec::new());
        Self { spacing: Spacing::Writing, ..self }
    }

    /// Close rows with a rule after every fifth, for long runs of figures.
    pub fn compact(self) -> Self {
        Self { spacing: Spacing::Compact, ..self }
    }
}

/// As wide as its widest cell. Where the table would be too wide, the widest columns wrap.
#[derive(Clone, Debug)]
pub struct Column {
    pub heading: String,
    pub align: Align,
    /// Its share of the width that is left over. If no column has a share, all have the same.
    pub share: f64,
}

impl Column {
    pub fn left(heading: impl Into<String>) -> Self {
        Self { heading: heading.into(), align: Align::Left, share: 0.0 }
    }

    pub fn centre(heading: impl Into<String>) -> Self {
        Self { align: Align::Centre, ..Self::left(heading) }
    }

    pub fn right(heading: impl Into<String>) -> Self {
        Self { align: Align::Right, ..Self::left(heading) }
    }

    pub fn share(self, share: f64) -> Self {
        Self { share, ..self }
    }
}
