//! Finds each counter's place: those of one cell in a block, and large ones in a band of rows after it.

use super::diagram::{Diagram, SplitFigure};
use super::{Imposition, Packed, Packing, guides};
use crate::base::Sort;
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::geometry::{Point, Rect, Size, Vec2};
use crate::layout::print::Print;
use crate::model::counter::{CounterShape, Section};

/// Circles cannot share a cut, so they keep this far apart.
const BETWEEN_CIRCLES: f64 = 2.5;
const SLACK: f64 = 1e-6;

/// A piece, and the corner of its box.
pub type Spot = (usize, Point);

#[derive(Default)]
pub struct PackedPage {
    pub block: Vec<Spot>,
    pub band: Vec<Spot>,
    pub diagram: Option<Diagram>,
}

#[derive(Default)]
struct Row<'a> {
    /// Each with its distance from the row's start.
    items: Vec<(Packed<'a>, f64)>,
    size: Size,
}

pub struct Packer<'a> {
    area: Rect,
    imposition: &'a Imposition,
    print: &'a Print,
    /// Round a large counter.
    clearance: f64,
}

impl<'a> Packer<'a> {
    pub fn new(area: Rect, imposition: &'a Imposition, print: &'a Print) -> Self {
        Self { area, imposition, print, clearance: guides::room_round_large(imposition, print) }
    }

    /// `None` if a counter is too large.
    pub fn pack(&self, items: &[Packed]) -> Option<Vec<PackedPage>> {
        let (small, large): (Vec<Packed>, Vec<Packed>) = items.iter().partition(|item| !item.is_large);
        let (mut sheets, mut top) = (Vec::new(), self.area.y1);
        if let Some(first) = small.first() {
            let slots = Some(self.slots(first.cut.size)).filter(|slots| !slots.is_empty())?;
            for items in small.chunks(slots.len()) {
                let block = items.iter().zip(&slots).map(|(item, &slot)| (item.piece, slot)).collect();
                sheets.push(PackedPage { block, ..PackedPage::default() });
                let lowest = slots[..items.len()].iter().map(|slot| slot.y).fold(0.0, f64::max);
                let edge = guides::room_round_block(self.imposition, self.print);
                top = lowest + first.cut.size.height + self.print.bleed + edge;
            }
        }
        self.add_band(&mut sheets, top + 3.0, &large)?;
        Some(sheets)
    }

    /// The places in a full block, in reading order.
    fn slots(&self, size: Size) -> Vec<Point> {
        let Imposition { shape, packing, .. } = *self.imposition;
        // Neighbours' bleeds overlap a little, so that no line of paper shows between them.
        let overlap = self.print.bleed.min(0.5);
        let bled = self.imposition.size + 2.0 * self.print.bleed - overlap;
        let cell = Size::new(if shape == CounterShape::Hex { bled / COLUMN_STEP } else { bled }, bled);
        let apart = if shape == CounterShape::Round { bled.max(self.imposition.size + BETWEEN_CIRCLES) } else { bled };
        // The steps along a row and down to the next, and whether every other row starts half a step in.
        let (step, is_staggered) = match (shape, packing) {
            (CounterShape::Hex, Packing::Straight) => (cell.to_vec2(), true),
            (CounterShape::Hex, Packing::Tight) => (Vec2::new(2.0 * COLUMN_STEP, 0.5) * bled, true),
            (CounterShape::Round, Packing::Tight) => (Vec2::new(1.0, COLUMN_STEP) * apart, true),
            (CounterShape::Square | CounterShape::Round | CounterShape::Standee, _) => (Vec2::new(apart, apart), false),
        };
        let edge = guides::room_round_block(self.imposition, self.print);
        let spare = self.area.size() - cell - Size::new(1.0, 1.0) * (2.0 * edge + overlap / COLUMN_STEP);
        let steps = |from: f64, step: f64, to: f64| {
            (0..).map(move |n| from + step * f64::from(n)).take_while(move |&at| at <= to + SLACK)
        };
        let row = |(y, index): (f64, u32)| {
            let start = if is_staggered && index % 2 == 1 { step.x / 2.0 } else { 0.0 };
            steps(start, step.x, spare.width).map(move |x| Point::new(x, y))
        };
        let mut slots: Vec<Point> = steps(0.0, step.y, spare.height).zip(0..).flat_map(row).collect();
        if (shape, packing) == (CounterShape::Hex, Packing::Tight) {
            // A honeycomb's rows zigzag.
            slots.order_by_key(|slot| [slot.y / bled + 0.25, slot.x].map(|along| along as u32));
        }
        let width = slots.iter().map(|slot| slot.x).fold(0.0, f64::max);
        let first =
            Vec2::new(self.area.center().x - (width + size.width) / 2.0, self.area.y0 + edge + self.print.bleed);
        slots.into_iter().map(|slot| slot + first).collect()
    }

    /// Carries on from `top` of the last sheet.
    fn add_band(&self, sheets: &mut Vec<PackedPage>, mut top: f64, large: &[Packed]) -> Option<()> {
        let area = self.area;
        let mut split = SplitFigure::first_among(large);
        for row in self.rows(large)? {
            let has_body =
                row.items.iter().any(|(item, _)| item.joint.is_some_and(|joint| joint.section == Section::Body));
            let below = |top: f64| {
                let room = Rect { y0: top + row.size.height, ..area };
                split.filter(|_| has_body).and_then(|split| Diagram::new(split, self.imposition.size, room))
            };
            // The diagram stays with its figure, if any page has room for both.
            if top + row.size.height > area.y1 + SLACK || (below(top).is_none() && below(area.y0).is_some()) {
                sheets.push(PackedPage::default());
                top = area.y0;
            }
            let (sheet, diagram) = (sheets.last_mut()?, below(top));
            let start = Point::new(area.center().x - row.size.width / 2.0 + self.clearance, top + self.clearance);
            sheet.band.extend(row.items.iter().map(|(item, x)| (item.piece, start + (*x, 0.0))));
            top += row.size.height;
            if let Some(diagram) = diagram {
                (top, split) = (diagram.area.y1 + self.clearance, None);
                sheet.diagram = Some(diagram);
            }
        }
        Some(())
    }

    fn rows<'i>(&self, large: &[Packed<'i>]) -> Option<Vec<Row<'i>>> {
        let mut rows: Vec<Row> = Vec::new();
        for &item in large {
            let size = item.cut.size + Size::new(2.0 * self.clearance, 2.0 * self.clearance);
            if size.width > self.area.width() || size.height > self.area.height() {
                return None;
            }
            let after = |row: &Row| {
                let nearest = row.items.iter().rev().take(3);
                nearest.map(|(before, x)| x + self.least_step(before, &item)).fold(0.0, f64::max)
            };
            let x = rows.last().map(after).filter(|x| x + size.width <= self.area.width());
            if x.is_none() {
                rows.push(Row::default());
            }
            let (row, x) = (rows.last_mut()?, x.unwrap_or(0.0));
            row.items.push((item, x));
            row.size = Size::new(row.size.width.max(x + size.width), row.size.height.max(size.height));
        }
        Some(rows)
    }

    /// From one box to the next. Clumps of hexes slide into each other's notches.
    fn least_step(&self, before: &Packed, after: &Packed) -> f64 {
        let gap = 2.0 * self.clearance;
        let apart = self.imposition.size + gap;
        let ways = before.centres.iter().flat_map(|&one| after.centres.iter().map(move |&other| other - one));
        let steps = ways.filter(|way| way.y.abs() < apart).map(|way| (apart - way.y.abs() / 2.0) / COLUMN_STEP - way.x);
        steps.reduce(f64::max).unwrap_or(before.cut.size.width + gap)
    }
}
