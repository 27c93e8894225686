//! OpenDocument workbooks, whose cells keep the text that they show.

use std::collections::HashSet;

use super::package::{Package, Tag, XmlEvent};
use super::sheet::{Budget, Held, RawSheet, Shown};
use crate::base::Result;

pub const CONTENT: &str = "content.xml";
/// These have text or tables that are in no cell.
const PASSED_OVER: &[&str] =
    &["annotation", "frame", "custom-shape", "rect", "ellipse", "line", "g", "shapes", "dde-links", "tracked-changes"];

pub fn read(package: &mut Package, budget: &mut Budget) -> Result<Vec<RawSheet>> {
    let (mut sheets, mut style, mut hiding_styles) = (Vec::new(), String::new(), HashSet::new());
    let mut open: Option<OpenSheet> = None;
    package.walk(CONTENT, PASSED_OVER, |step| {
        match step {
            XmlEvent::Open("style", tag) => style = tag.get("name").unwrap_or_default().into(),
            XmlEvent::Open("table-properties", tag) if tag.is("display", &["false"]) => {
                hiding_styles.insert(std::mem::take(&mut style));
            }
            XmlEvent::Open("table", tag) => {
                let is_hidden = tag.get("style-name").is_some_and(|style| hiding_styles.contains(&*style));
                let sheet = RawSheet { name: tag.get("name").unwrap_or_default().into(), ..RawSheet::default() };
                open = (!is_hidden).then(|| OpenSheet { sheet, row: 1, column: 1, ..OpenSheet::default() });
            }
            XmlEvent::Close("table") => {
                sheets.extend(open.take().map(|open| open.sheet).filter(|sheet| !sheet.cells.is_empty()));
            }
            step => return open.as_mut().map_or(Ok(()), |open| open.visit(step, budget)),
        }
        Ok(())
    })?;
    Ok(sheets)
}

#[derive(Default)]
struct OpenSheet {
    sheet: RawSheet,
    row: usize,
    column: usize,
    /// How many times the open row comes.
    rows: usize,
    is_row_hidden: bool,
    cell: Option<OpenCell>,
}

fn times(tag: &Tag, name: &str) -> usize {
    tag.number(name).unwrap_or(1).max(1)
}

impl OpenSheet {
    fn visit(&mut self, step: XmlEvent, budget: &mut Budget) -> Result<()> {
        match step {
            XmlEvent::Open("table-row", tag) => {
                (self.column, self.rows) = (1, times(&tag, "number-rows-repeated"));
                self.is_row_hidden = tag.is("visibility", &["collapse", "filter"]);
            }
            XmlEvent::Close("table-row") => {
                if self.is_row_hidden && self.sheet.cells.last().is_some_and(|cell| cell.0.0 >= self.row) {
                    self.sheet.hidden_rows.extend(self.row..self.row + self.rows);
                }
                self.row += std::mem::take(&mut self.rows);
            }
            XmlEvent::Open("covered-table-cell", tag) => self.column += times(&tag, "number-columns-repeated"),
            XmlEvent::Open("table-cell", tag) => self.cell = Some(OpenCell::new(&tag)),
            XmlEvent::Close("table-cell") => {
                let Some(cell) = self.cell.take() else { return Ok(()) };
                let (first, shown) = ((self.row, self.column), cell.shown());
                self.sheet.fill(first, (self.rows, cell.columns), &shown, budget)?;
                if cell.span != (1, 1) && !shown.text.is_empty() {
                    let merge = |row| ((row, first.1), (row + cell.span.0 - 1, first.1 + cell.span.1 - 1));
                    self.sheet.merges.extend((self.row..self.row + self.rows).map(merge));
                }
                self.column += cell.columns;
            }
            step => self.cell.iter_mut().for_each(|cell| cell.visit(&step)),
        }
        Ok(())
    }
}

struct OpenCell {
    columns: usize,
    span: (usize, usize),
    held: Held,
    /// For a cell that a program other than a spreadsheet wrote without its text.
    bare: String,
    text: Option<String>,
    is_in_paragraph: bool,
}

impl OpenCell {
    fn new(tag: &Tag) -> Self {
        let bare = [
            ("value", None),
            ("boolean-value", None),
            ("date-value", Some(Held::Date)),
            ("time-value", Some(Held::Date)),
            ("string-value", Some(Held::Text)),
            ("formula", Some(Held::Formula)),
        ];
        let found = bare.into_iter().find_map(|(name, held)| Some((tag.get(name)?, held)));
        let (bare, held) = found.unwrap_or(("".into(), Some(Held::Text)));
        let number = || Held::Number(bare.parse().unwrap_or(f64::from(bare == "true")));
        Self {
            columns: times(tag, "number-columns-repeated"),
            span: (times(tag, "number-rows-spanned"), times(tag, "number-columns-spanned")),
            held: held.unwrap_or_else(number),
            bare: bare.into(),
            text: None,
            is_in_paragraph: false,
        }
    }

    fn visit(&mut self, step: &XmlEvent) {
        const MOST_SPACES: usize = 20;
        let more = match step {
            XmlEvent::Open("p" | "h", _) => {
                self.is_in_paragraph = true;
                if self.text.is_some() { "\n" } else { "" }
            }
            XmlEvent::Close("p" | "h") => return self.is_in_paragraph = false,
            _ if !self.is_in_paragraph => return,
            XmlEvent::Open("s", tag) => &" ".repeat(times(tag, "c").min(MOST_SPACES)),
            XmlEvent::Open("tab", _) => " ",
            XmlEvent::Open("line-break", _) => "\n",
            XmlEvent::Text(text) => text,
            _ => return,
        };
        self.text.get_or_insert_default().push_str(more);
    }

    fn shown(&self) -> Shown {
        let text = self.text.as_ref().unwrap_or(&self.bare);
        match self.held {
            Held::Number(number) => Shown::number(text, number),
            Held::Formula if self.text.is_some() => Shown::new(text, Held::Text),
            held => Shown::new(text, held),
        }
    }
}
