//! A stone floor. Each cell is one flagstone, so that no joint fights the grid.

use super::toolbox::SHADOW;
use super::{FINE, HAIR, Painter};
use crate::art::pen::Pen;
use crate::base::Cell;
use crate::base::geometry::convex::{self, sides};
use crate::base::geometry::{Affine, Point, Rect, Vec2, corners_of, pairs};
use crate::model::battlemap::CELL;
use crate::scene::theme::battlemap::{GROUT, IS_DRESSED};
use crate::scene::{Path, Scene, Symbol};

impl<M> Painter<'_, M> {
    /// Worn at its corners, and lit from one side. Some have lost a corner.
    pub(super) fn flagstone(&mut self, pen: &mut Pen, cell: &[Point]) {
        let middle = Path::polygon(cell).bounds().center();
        if pen.shows_detail() {
            let face = self.chipped(&convex::shrunk(cell, pen.theme.of(GROUT)), middle);
            let lit = |&at: &Point| at - SHADOW * 3.2 * ((at - middle).normalize().dot(SHADOW) + 0.2).max(0.0);
            let top: Vec<Point> = face.iter().map(lit).collect();
            pen.area(Path::polygon(cell), "grout", 0.0);
            pen.tint(Path::polygon(&face), "bevel");
            let role = *self.dice.pick(&["flag", "flag", "flag-dark", "flag-cool"]);
            pen.area(Path::polygon(if pen.theme.is_coloured() { &top } else { &face }), role, 0.0);
            self.pit(pen, cell, middle);
        }
        if self.dice.chance(0.18) {
            let first = self.dice.below(cell.len());
            let [before, corner, after] = [0, 1, 2].map(|step| cell[(first + step) % cell.len()]);
            let [from, to] =
                [before, after].map(|end| corner + (end - corner).normalize() * self.dice.between(22.0, 36.0));
            let inward = (middle - corner).normalize();
            let bends = [(0.0, 0.0), (0.15, 9.0), (0.35, 6.0), (0.5, 14.0), (0.7, 7.0), (0.85, 9.0), (1.0, 0.0)];
            let crack = bends.map(|(along, out)| from.lerp(to, along) + inward * out * self.dice.between(0.7, 1.3));
            pen.line(Path::polyline(&crack), "faint", HAIR + 0.2);
        }
    }

    fn chipped(&mut self, outline: &[Point], middle: Point) -> Vec<Point> {
        let mut corners = Vec::new();
        for (from, to) in sides(outline) {
            let way = (to - from).normalize();
            corners.push(from + way * self.dice.between(2.5, 8.0));
            if self.dice.chance(0.3) {
                let nick = from.lerp(to, self.dice.between(0.3, 0.7));
                corners.extend([nick - way * 4.0, nick.lerp(middle, 0.06), nick + way * 2.5]);
            }
            corners.push(to - way * self.dice.between(2.5, 8.0));
        }
        corners
    }

    /// Dots that gather in one or two corners.
    fn pit(&mut self, pen: &mut Pen, cell: &[Point], middle: Point) {
        let mut dots = Path::new();
        for _ in 0..2 {
            let (from, to) = *self.dice.pick(&Vec::from_iter(sides(cell)));
            for _ in 0..8 {
                let edge = from.lerp(to, self.dice.unit().powi(2));
                dots.add_dot(edge.lerp(middle, 0.13 + 0.35 * self.dice.unit().powi(2)));
            }
        }
        pen.line(dots, "pitting", 1.5);
    }

    /// Small stones, which a colouring page has larger.
    fn setts(&mut self, pen: &mut Pen, cell: &[Point]) {
        let (courses, joint) = if pen.shows_detail() { (6, 0.9) } else { (4, 0.0) };
        let height = CELL / f64::from(courses);
        let (corner, width) = (Path::polygon(cell).bounds().origin(), 2.0 * CELL / f64::from(courses + 1));
        if pen.shows_detail() {
            pen.area(Path::polygon(cell), "mortar", 0.0);
        }
        let mut stones = Path::new();
        for (row, column) in pairs(0..courses, -1..courses) {
            let start = Vec2::new((f64::from(column) + f64::from(row % 2) / 2.0) * width, f64::from(row) * height);
            let block = corners_of(Rect::from_origin_size(corner + start, (width, height))).to_vec();
            let block = sides(cell).fold(block, |rest, (from, to)| convex::cut(&rest, from, (to - from).turn_90()));
            if convex::area(&block) > 40.0 {
                stones.add_polygon(&convex::shrunk(&block, joint));
            }
        }
        pen.area(stones, "sett", if pen.shows_detail() { 0.0 } else { FINE });
    }
}

impl Painter<'_> {
    /// An oblong. What is no whole cell has small stones, so that nobody stands there.
    pub(super) fn flag(&mut self, pen: &mut Pen, bounds: Rect) {
        if !pen.theme.of(IS_DRESSED) {
            return;
        }
        let (grid, first) = (self.map.grid, Cell::new(1, 1));
        let shape: Vec<Point> = grid.corners(first).iter().map(|&at| at - grid.centre(first).to_vec2()).collect();
        let mut symbol = |draw: fn(&mut Self, &mut Pen, &[Point])| {
            let mut stone = self.toolbox.pen();
            draw(self, &mut stone, &shape);
            Symbol::new(stone.scene)
        };
        let (flags, setts) = ([(); 11].map(|()| symbol(Self::flagstone)), symbol(Self::setts));
        let mut floor = Scene::new();
        for (row, column) in pairs(0..grid.rows + 2, 0..grid.columns + 2) {
            let cell = Cell { column, row };
            if bounds.inset(0.6 * CELL).contains(grid.centre(cell)) {
                let stone = if grid.holds(cell) { self.dice.pick(&flags) } else { &setts };
                floor.place(stone, Affine::translate(grid.centre(cell).to_vec2()));
            }
        }
        pen.scene.clipped(floor, bounds.inset(2.0));
    }
}
