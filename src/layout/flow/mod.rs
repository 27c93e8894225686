//! Flowing text: keys, long tables and booklets.
//!
//! A kind describes its document as [`Block`]s. [`Flow`] sets them on pages or in a box, and [`markdown`] writes the
//! same blocks as text.

mod block;
mod book;
mod card;
mod columns;
mod lines;
mod plain;
mod prose;
mod strips;
mod table;
#[cfg(test)]
mod tests;

pub use self::block::{Block, Card, Column, Heading, Table};
pub use self::book::Section;
use self::columns::Columns;
pub use self::columns::SetText;
use self::lines::Breaker;
pub use self::plain::{csv, markdown};
pub use self::prose::Prose;
use self::strips::Setter;
use super::{Frame, Page};
use crate::base::geometry::{INCH, Insets, Point, Rect, Size};
use crate::scene::{Align, Theme, Type};

/// The widest column of prose, in ems: about 75 letters.
const MEASURE: f64 = 36.0;
/// The narrowest: about 45. One column that is a little too wide reads better than two of less.
const LEAST_MEASURE: f64 = 21.0;
/// Between columns, in ems.
const GUTTER: f64 = 2.0;
/// The room that a running head takes above the text, in ems.
const HEAD_ROOM: f64 = 2.0;
/// The least room, in ems, for a heading across the page and the start of its columns.
const HEADED_ROOM: f64 = 18.0;

pub struct Flow<'a> {
    setter: Setter<'a>,
}

impl<'a> Flow<'a> {
    pub fn new(theme: &'a Theme) -> Self {
        Self { setter: Setter { breaker: Breaker::new(&theme.fonts), theme, size: 9.5 } }
    }

    /// With body text of this many points. Tables are a little smaller, but never under 6.
    pub fn sized(mut self, size: f64) -> Self {
        self.setter.size = size;
        self
    }

    /// The part of a page that text takes.
    pub fn area(&self, frame: Frame) -> Rect {
        let margin = (0.07 * frame.size.min_side()).min(0.6 * INCH);
        // The footer stands well above the foot of the page, so the head gives some room back.
        let wanted = frame.size.to_rect() - Insets { y0: 0.8 * margin, ..Insets::uniform(margin) };
        let narrowed = Rect { y1: wanted.y1.min(frame.area.y1 - margin / 6.0), ..wanted.intersect(frame.area) };
        if narrowed.area() < frame.area.area() / 2.0 { frame.area } else { narrowed }
    }

    fn gutter(&self) -> f64 {
        self.setter.size * GUTTER
    }

    /// The most columns across `width` in which no cell of the table wraps; at least one.
    pub fn columns_for(&self, table: &Table, width: f64) -> usize {
        let gutter = self.gutter();
        (((width + gutter) / (table::natural_width(&self.setter, table) + gutter)) as usize).max(1)
    }

    /// As many pages as the blocks need.
    pub fn pages(&self, blocks: &[Block], frame: Frame) -> Vec<Page> {
        let mut area = self.area(frame);
        if blocks.iter().any(Block::has_guide_words) {
            area.y0 = area.y0.max(frame.area.y0 + HEAD_ROOM * self.setter.size);
        }
        let page = |mut text: SetText| {
            if let Some([first, last]) = text.guide_words {
                let words = if first == last { first } else { format!("{first}–{last}") };
                let head = self.setter.breaker.shape(&words, Type::new(1.1 * self.setter.size).bold());
                let at = Point::new(area.x1, area.y0 - HEAD_ROOM * self.setter.size / 2.0);
                text.scene.text(head, at, Align::Right, self.setter.theme.accent());
            }
            Page { scene: text.scene, anchors: text.anchors, ..Page::new(frame) }
        };
        self.set(blocks, area).into_iter().map(page).collect()
    }

    /// Sets a few blocks in a box on another's page, from its top. `None` if they do not fit.
    pub fn in_box(&self, blocks: &[Block], area: Rect) -> Option<SetText> {
        let [text] = self.set(blocks, area).try_into().ok()?;
        Some(text).filter(|text| text.bottom <= area.y1 + 1e-6)
    }

    fn set(&self, blocks: &[Block], area: Rect) -> Vec<SetText> {
        let gutter = self.gutter();
        let room_for = |measure: f64| (area.width() + gutter) / (measure * self.setter.size + gutter);
        let usual = (room_for(MEASURE).ceil().min(room_for(LEAST_MEASURE)) as usize).max(1);
        let (mut count, mut pages) = (usual, vec![SetText::default()]);
        let stands_alone = |block: &Block| matches!(block, Block::Title(_) | Block::Columns(_) | Block::NewPage);
        let mut rest = blocks;
        for run in blocks.chunk_by(|above, below| !stands_alone(above) && !stands_alone(below)) {
            rest = &rest[run.len()..];
            let columns = match run {
                [Block::Columns(wanted)] => {
                    count = if *wanted == 0 { usual } else { *wanted };
                    continue;
                }
                [Block::Title(_) | Block::NewPage] => {
                    if pages.last().is_some_and(|page| page.bottom > 0.0) {
                        pages.push(SetText::default());
                    }
                    Columns { area, count: 1, gutter }
                }
                [Block::Heading(_)] => {
                    // What it heads is set apart from it, in columns, and must not be left to the next page.
                    let picture = if let [_, Block::Picture(_, size), ..] = rest { size.height } else { 0.0 };
                    if pages.last().is_some_and(|page| page.bottom + HEADED_ROOM * self.setter.size + picture > area.y1)
                    {
                        pages.push(SetText::default());
                    }
                    Columns { area, count, gutter }
                }
                _ => Columns { area, count, gutter },
            };
            let mut strips = self.setter.strips(run, Size::new(columns.width(), area.height()));
            columns.pour(&mut strips, 1.2 * self.setter.size, &mut pages);
        }
        pages
    }
}
