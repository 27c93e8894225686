//! What built floors are made of. Each is laid in panels of one cell, pale enough for the grid to stand out.

use std::sync::Arc;

use super::{HAIR, Painter};
use crate::art::pen::Pen;
use crate::art::sketch::{lump, rounded};
use crate::base::Dice;
use crate::base::geometry::{Affine, Point, Rect, corners_of, pairs};
use crate::model::battlemap::CELL;
use crate::model::plan::{Paving, Square};
use crate::scene::{Path, Symbol};

const SQUARE: Rect = Rect::new(0.0, 0.0, CELL, CELL);

/// The panels of one paving.
pub struct Panels([Arc<Symbol>; 12]);

impl Panels {
    pub fn lay(&self, pen: &mut Pen, square: Square, dice: &mut Dice) {
        if !pen.theme.is_plain() {
            pen.scene.place(dice.pick(&self.0), Affine::translate(square.vector() * CELL));
        }
    }
}

/// The small things that lie on it, each with its chance for a cell.
pub fn litter(paving: Paving) -> &'static [(&'static str, f64)] {
    match paving {
        Paving::Stone => &[("pebbles", 0.04)],
        Paving::Wood => &[("grit", 0.1)],
        Paving::Earth => &[("grit", 0.7), ("pebbles", 0.25), ("crack", 0.1)],
        Paving::Tiles => &[("crack", 0.06)],
        Paving::Cobbles => &[("grit", 0.2), ("straw", 0.06), ("tuft", 0.1)],
        Paving::Sand => &[("grit", 0.8), ("drift", 0.4)],
        Paving::Straw => &[("straw", 0.9), ("straw", 0.7), ("grit", 0.3)],
        Paving::Grass => &[("tuft", 0.9), ("tuft", 0.4), ("flowers", 0.15)],
        Paving::Carpet => &[],
    }
}

impl<M> Painter<'_, M> {
    pub(super) fn panels(&mut self, paving: Paving) -> Panels {
        Panels([(); 12].map(|()| {
            let mut pen = self.toolbox.pen();
            match paving {
                Paving::Stone => self.flagstone(&mut pen, &corners_of(SQUARE)),
                Paving::Wood => self.boards(&mut pen),
                Paving::Tiles => self.tiles(&mut pen),
                Paving::Cobbles => self.cobbles(&mut pen),
                Paving::Carpet => weave(&mut pen),
                Paving::Earth => pen.tint(SQUARE.inset(0.5), "slab"),
                Paving::Sand | Paving::Straw => pen.tint(SQUARE.inset(0.5), "sunlit"),
                Paving::Grass => pen.tint(SQUARE.inset(0.5), "lawn"),
            }
            Symbol::new(pen.scene)
        }))
    }

    /// All of an oblong, and a little more.
    pub(super) fn pave(&mut self, pen: &mut Pen, paving: Paving, bounds: Rect) {
        let (panels, span) = (self.panels(paving), bounds.scale_from_origin(1.0 / CELL).expand());
        for (row, column) in pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32 + 1) {
            panels.lay(pen, Square(column, row), &mut self.dice);
        }
    }

    /// In black ink the seams are few and broken, so that none passes for a line of the grid.
    fn boards(&mut self, pen: &mut Pen) {
        const WIDTH: f64 = CELL / 5.0;
        let (mut seams, mut ends) = (Path::new(), Path::new());
        for (top, tone) in (0..5).map(|board| f64::from(board) * WIDTH).zip([0, 1, 0, 0, 1]) {
            pen.tint(Rect::new(-0.5, top, CELL + 0.5, top + WIDTH + 0.5), ["board", "board-dark"][tone]);
            if !pen.theme.is_coloured() && self.dice.chance(0.6) {
                continue;
            }
            seams.add_polyline(&[Point::new(0.0, top + 0.4), Point::new(CELL, top + 0.4)]);
            let (x, y) = (self.dice.between(12.0, 66.0), top + self.dice.between(6.0, 14.0));
            if self.dice.chance(0.35) {
                ends.add_polyline(&[Point::new(x, top + 0.4), Point::new(x, top + WIDTH)]);
                pairs([-4.0, 4.0].into_iter(), [6.0, 14.0].into_iter())
                    .for_each(|(by, y)| ends.add_dot((x + by, top + y).into()));
            } else if self.dice.chance(0.5) && pen.theme.is_coloured() {
                ends.add_polyline(&[Point::new(x, y), Point::new(x + self.dice.between(10.0, 28.0), y)]);
            }
        }
        let stroke = pen.stroke("seam", HAIR);
        pen.scene.stroke(
            seams,
            if pen.theme.is_coloured() { stroke } else { stroke.dashed(&[0.1, 9.0, 46.0, 6.0, 14.0, 30.0]) },
        );
        pen.line(ends, "seam", HAIR);
    }

    /// Laid on the diagonal.
    fn tiles(&mut self, pen: &mut Pen) {
        for (x, y) in pairs([25.0, 75.0].into_iter(), [25.0, 75.0].into_iter()) {
            let reach = if pen.theme.is_coloured() { 25.0 } else { 5.0 };
            let corners = [(0.0, -reach), (reach, 0.0), (0.0, reach), (-reach, 0.0)];
            let tile = Path::polygon(&corners.map(|corner| Point::new(x, y) + corner));
            pen.tint(tile.clone(), ["inlay", "inlay", "slab"][self.dice.below(3)]);
            pen.line(tile, "joint", HAIR * 0.8);
        }
    }

    fn cobbles(&mut self, pen: &mut Pen) {
        for (row, column) in pairs(0..5, 0..4) {
            let at = Point::new(25.0 * f64::from(column) + 12.5 * f64::from(row % 2), 20.0 * f64::from(row) + 10.0);
            let squashed = Affine::translate(at.to_vec2()) * Affine::scale_non_uniform(1.22, 0.98);
            let stone = rounded(&lump(Point::ZERO, 10.6, 6, 0.08, &mut self.dice)).transformed(squashed);
            pen.tint(stone.clone(), ["inlay", "slab", "rock-top"][self.dice.below(3)]);
            if pen.theme.is_coloured() || self.dice.chance(0.3) {
                pen.line(stone, "joint", HAIR);
            }
        }
    }
}

fn weave(pen: &mut Pen) {
    pen.tint(SQUARE.inset(0.5), "rug-pale");
    for (x, y) in [(25.0, 25.0), (75.0, 75.0)] {
        let corners = [(0.0, -9.0), (6.0, 0.0), (0.0, 9.0), (-6.0, 0.0)].map(|corner| Point::new(x, y) + corner);
        pen.area(Path::polygon(&corners), "rug", if pen.theme.is_coloured() { 0.0 } else { HAIR });
    }
}
