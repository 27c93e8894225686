//! A stone floor. Each cell is one flagstone, so that no joint fights the grid.

use super::toolbox::SHADOW;
use super::{FINE, HAIR, Painter};
use crate::art::pen::Pen;
use crate::base::Cell;
use crate::base::geometry::convex::{self, sides};
use crate::base::geometry::{Affine, Point, Rect, Vec2, corners_of, pairs};
use crate::model::battlemap::CELL;
use crate::scene::theme::battlemap::{GROUT, IS_DRESSED, SPECK_SHARE};
use crate::scene::{Path, Scene, Symbol};

impl<M> Painter<'_, M> {
    /// Worn at its corners, and lit from one side, in the style that has soft colours.
    pub(super) fn flagstone(&mut self, pen: &mut Pen, cell: &[Point]) {
        let middle = Path::polygon(cell).bounds().center();
        if let Some(grout) = pen.theme.of(GROUT) {
            let face = self.chipped(&convex::shrunk(cell, grout), middle);
            let lit = |&at: &Point| at - SHADOW * 3.2 * ((at - middle).normalize().dot(SHADOW) + 0.2).max(0.0);
            let top: Vec<Point> = face.iter().map(lit).collect();
            pen.area(Path::polygon(cell), "grout", 0.0);
            pen.area(Path::polygon(&face), "bevel", 0.0);
            let role = *self.dice.pick(&["flag", "flag", "flag-dark", "flag-cool"]);
            pen.area(Path::polygon(&top), role, 0.0);
        }
        if pen.shows_detail() {
            self.pit(pen, cell, middle);
        }
    }

    /// It wanders in from a stone's edge, and may fork.
    fn crack(&mut self, cell: &[Point], middle: Point) -> Path {
        let (from, to) = *self.dice.pick(&Vec::from_iter(sides(cell)));
        let start = from.lerp(to, self.dice.unit());
        let (mut course, stride) = (vec![start], (self.near(middle, 20.0) - start).normalize() * 8.0);
        for last in 0..3 + self.dice.below(5) {
            course.push(self.near(course[last] + stride, 5.0));
        }
        let mut crack = Path::polyline(&course);
        if self.dice.chance(0.6) {
            let bend = self.near(course[2] + stride.turn_90(), 3.0);
            crack.add_polyline(&[course[2], bend, self.near(bend + stride, 4.0)]);
        }
        crack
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

    /// Small stones in soft colours. In other inks they would be taken for more wall, so it lies in shadow.
    fn setts(&mut self, pen: &mut Pen, cell: &[Point]) {
        if pen.theme.of(GROUT).is_none() {
            pen.tint(Path::polygon(cell), "sett");
            if pen.shows_detail() && !pen.theme.is_coloured() {
                pen.line(Path::polylines(convex::hatch(cell, Vec2::new(0.707, -0.707), 9.0)), "ink", FINE);
            }
            return;
        }
        let courses = 6;
        let height = CELL / f64::from(courses);
        let (corner, width) = (Path::polygon(cell).bounds().origin(), 2.0 * CELL / f64::from(courses + 1));
        pen.tint(Path::polygon(cell), "mortar");
        let mut stones = Path::new();
        for (row, column) in pairs(0..courses, -1..courses) {
            let start = Vec2::new((f64::from(column) + f64::from(row % 2) / 2.0) * width, f64::from(row) * height);
            let block = corners_of(Rect::from_origin_size(corner + start, (width, height))).to_vec();
            let block = sides(cell).fold(block, |rest, (from, to)| convex::cut(&rest, from, (to - from).turn_90()));
            if convex::area(&block) > 40.0 {
                stones.add_polygon(&convex::shrunk(&block, 0.9));
            }
        }
        pen.area(stones, "sett", 0.0);
    }
}

impl Painter<'_> {
    /// An oblong. What is no whole cell is set apart, so that nobody stands there.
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
        let (mut floor, mut cracks) = (Scene::new(), Path::new());
        for (row, column) in pairs(0..grid.rows + 2, 0..grid.columns + 2) {
            let cell = Cell { column, row };
            if bounds.inset(0.6 * CELL).contains(grid.centre(cell)) {
                let stone = if grid.holds(cell) { self.dice.pick(&flags) } else { &setts };
                floor.place(stone, Affine::translate(grid.centre(cell).to_vec2()));
                if grid.holds(cell) && self.dice.chance(0.06 * pen.theme.of(SPECK_SHARE)) {
                    cracks.append(&self.crack(&grid.corners(cell), grid.centre(cell)));
                }
            }
        }
        pen.scene.clipped(floor, bounds.inset(2.0));
        pen.line(cracks, "faint", HAIR + 0.2);
    }
}
