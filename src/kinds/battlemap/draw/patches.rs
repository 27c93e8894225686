//! Patches of other ground: water, tall grass, fields, knolls, crags and snow. Each plainly covers its own cells.

use super::outdoors::wash;
use super::{BOLD, FINE, FIRM, HAIR, Painter};
use crate::art::Style;
use crate::art::dungeon::crags;
use crate::art::pen::Pen;
use crate::art::sketch::{add_wedge, boulder, lump, rounded};
use crate::art::terrain::Tones;
use crate::dice::Dice;
use crate::geometry::hex::COLUMN_STEP;
use crate::geometry::{Affine, Corner, Point, Rect, Region, line, pose};
use crate::kinds::battlemap::grid::{CELL, Cell, Grid, Lattice, Side};
use crate::kinds::battlemap::scenery::Ground;
use crate::land::Terrain;
use crate::named::Named;
use crate::scene::{Colour, Path, Shape};

/// Overlapping lumps on these cells. At the edge of the grid they run on, out of sight.
pub fn lumps(grid: Grid, cells: &[Cell], dice: &mut Dice) -> Vec<Vec<Point>> {
    let mut centres: Vec<Point> = Vec::new();
    for &cell in cells {
        let own = grid.centre(cell);
        centres.push(own);
        let joined = grid.beside(cell).filter(|next| cell < *next && cells.contains(next));
        centres.extend(joined.map(|next| own.midpoint(grid.centre(next))));
        let edges = [cell.row == 1, cell.column == grid.columns, cell.row == grid.rows, cell.column == 1];
        let sides: Vec<Side> = Side::ALL.iter().copied().filter(|&side| edges[side as usize]).collect();
        let diagonal = (sides.len() > 1).then(|| sides.iter().map(|side| side.outward()).sum());
        for out in sides.iter().map(|side| side.outward()).chain(diagonal) {
            let way = out + out.turn_90() * dice.between(-0.3, 0.3);
            centres.extend([0.5, 1.0, 1.5, 2.0].map(|reach| own + way * reach * CELL));
        }
    }
    centres.into_iter().map(|centre| lump(centre, dice.between(50.0, 60.0), 11, 0.07, dice)).collect()
}

fn smooth(region: &Region) -> Path {
    let mut path = Path::new();
    courses(region, 24.0).for_each(|course| path.append(&rounded(&course[1..])));
    path
}

/// Points evenly round each of its rings, with the inside on their right.
fn courses(region: &Region, step: f64) -> impl Iterator<Item = Vec<Point>> {
    region.rings().map(move |ring| line::resample(&[&ring[..], &ring[..1]].concat(), step))
}

fn shrunk(region: &Region, by: f64) -> Region {
    region.grown(-by - 14.0, Corner::Round).grown(14.0, Corner::Round)
}

impl Painter<'_> {
    /// `country` is the tones of the ground outdoors.
    pub(super) fn patches(&mut self, pen: &mut Pen, country: Option<Tones>) {
        let (grid, tones) = (self.map.grid, country.unwrap_or(Tones::of(Terrain::Plains, pen.look)));
        for patch in self.map.patches.iter().filter(|patch| patch.ground != Ground::Rock) {
            let rough = Region::from_rings(lumps(grid, &patch.cells, &mut self.dice));
            let shape = shrunk(&rough.grown(32.0, Corner::Round), 37.0);
            let centres: Vec<Point> = patch.cells.iter().map(|&cell| grid.centre(cell)).collect();
            match patch.ground {
                Ground::Water => self.water(pen, &shape, &centres),
                Ground::Grass => self.tall_grass(pen, &shape),
                Ground::Field => self.field(pen, &centres, tones),
                Ground::Knoll => self.knoll(pen, &shape, tones),
                Ground::Crag => self.crag(pen, &shape, &centres),
                Ground::Snow => self.snow(pen, &shape, &centres),
                Ground::Rock => {}
            }
        }
    }

    fn water(&mut self, pen: &mut Pen, shape: &Region, centres: &[Point]) {
        let tones = Tones::of(Terrain::Water, pen.look);
        pen.scene.fill_and_stroke(smooth(shape), wash(tones.pale, pen, 0.45), pen.stroke("ink", FIRM));
        if pen.look.style == Style::Colour {
            pen.scene.fill(smooth(&shrunk(shape, 20.0)), wash(tones.light, pen, 0.42));
        }
        for (inset, dashes) in [(8.0, &[120.0, 8.0, 50.0, 6.0]), (20.0, &[34.0, 14.0, 8.0, 14.0])] {
            if pen.shows_detail() {
                pen.scene.stroke(smooth(&shrunk(shape, inset)), pen.stroke("ripple", HAIR).dashed(dashes));
            }
        }
        for &centre in centres {
            let at = self.near(centre, 10.0);
            self.put(pen, "ripples", Affine::translate(at.to_vec2()));
        }
    }

    /// Points on a jittered lattice inside a shape.
    fn sown(&mut self, shape: &Region, gap: f64) -> Vec<Point> {
        let bounds = shape.bounds();
        let (columns, rows) = ((bounds.width() / gap) as usize + 1, (bounds.height() / gap) as usize + 1);
        let place = |index: usize| {
            let (column, row) = ((index % columns) as f64, index / columns);
            self.near(bounds.origin() + ((column + 0.5 * (row % 2) as f64) * gap, row as f64 * gap), gap * 0.3)
        };
        (0..columns * rows).map(place).filter(|&at| shape.contains(at)).collect()
    }

    fn tall_grass(&mut self, pen: &mut Pen, shape: &Region) {
        let edge = (!pen.shows_detail()).then(|| pen.stroke("ink", FINE));
        pen.scene.shape(Shape::new(
            smooth(shape),
            Some(wash(Tones::of(Terrain::Plains, pen.look).mid, pen, 0.2)),
            edge,
        ));
        let wind = self.dice.angle();
        for at in self.sown(shape, if pen.shows_detail() { 33.0 } else { 55.0 }) {
            let transform = pose(at, wind + self.dice.bell(0.35), self.dice.between(0.85, 1.15));
            self.put(pen, "grass", transform);
        }
    }

    /// Each column of cells is a strip of three furrows.
    fn field(&mut self, pen: &mut Pen, centres: &[Point], tones: Tones) {
        let width = CELL * if self.map.grid.lattice == Lattice::Hex { COLUMN_STEP } else { 1.0 };
        let plots: Vec<Region> =
            centres.iter().map(|&at| Region::rect(Rect::from_center_size(at, (width + 1.0, CELL + 1.0)))).collect();
        let outline = shrunk(&Region::union_all(&plots), 2.0);
        pen.scene.fill_and_stroke(&outline, wash(tones.mid, pen, 0.58), pen.stroke("grain", FINE));
        let is_green = self.dice.chance(0.6);
        for &centre in centres {
            let mut furrows = Path::new();
            for x in [-width / 3.0, 0.0, width / 3.0] {
                furrows.add_polyline(&[centre + (x + 9.0, -44.0), centre + (x + 9.0 + self.dice.bell(0.6), 44.0)]);
                for y in [-33.3, 0.0, 33.3] {
                    let at = self.near(centre + (x - 2.0, y), 2.0);
                    if is_green { self.strew(pen, "crop", at) } else { self.put(pen, "wheat", pose(at, 0.0, 1.0)) }
                }
            }
            if pen.shows_detail() {
                pen.scene.stroke(furrows, pen.stroke("grain", HAIR).dashed(&[22.0, 4.0, 9.0, 5.0]));
            }
        }
    }

    /// Terraces, each with hachures down its slope.
    fn knoll(&mut self, pen: &mut Pen, shape: &Region, tones: Tones) {
        let dark_side = self.dice.angle();
        for (inset, colour) in [(10.0, tones.light), (62.0, tones.pale)] {
            let (terrace, mut hachures) = (shrunk(shape, inset), Path::new());
            pen.scene.fill(smooth(&terrace.grown(16.0, Corner::Round)), wash(tones.mid, pen, 0.25));
            for course in courses(&terrace, 7.5).filter(|_| pen.shows_detail()) {
                for (index, &at) in course.iter().enumerate() {
                    let out = -line::normal(&course, index);
                    let length =
                        (17.0 + 7.0 * (out.angle() - dark_side).cos()) * if index % 2 == 0 { 1.0 } else { 0.55 };
                    add_wedge(&mut hachures, at - out, at + out * length * self.dice.between(0.85, 1.15), 2.0);
                }
            }
            pen.area(hachures, "grain", 0.0);
            pen.scene.fill_and_stroke(smooth(&terrace), wash(colour, pen, 0.45), pen.stroke("grain", FINE));
        }
    }

    /// Sheer rock in two steps, with scree at its foot.
    fn crag(&mut self, pen: &mut Pen, shape: &Region, centres: &[Point]) {
        const CRAG_CELL: f64 = 120.0;
        for (inset, edge) in [(0.0, BOLD), (72.0, FIRM)] {
            let small = shrunk(shape, inset).transformed(Affine::scale(1.0 / CRAG_CELL));
            let foot = Region::from_rings(small.rings().map(|ring| crags(&ring, |_| -0.6, &mut self.dice)));
            let foot = foot.transformed(Affine::scale(CRAG_CELL));
            let (top, mut scores) = (foot.grown(-22.0, Corner::Sharp), Path::new());
            pen.area(&foot, if inset > 0.0 { "rock" } else { "cliff" }, edge);
            for course in courses(&top, 7.0).filter(|_| pen.shows_detail()) {
                for (index, &at) in course.iter().enumerate() {
                    let tip = at - line::normal(&course, index) * self.dice.between(7.0, 21.0);
                    add_wedge(&mut scores, at, tip, 2.0);
                }
            }
            pen.area(scores, "ink", 0.0);
            pen.area(&top, "rock-top", FINE);
        }
        for course in courses(shape, 60.0) {
            for (index, &at) in course.iter().enumerate() {
                let radius = self.dice.between(-6.0, 10.0);
                if radius > 3.0 {
                    boulder(pen, at - line::normal(&course, index) * (radius + 9.0), radius, FINE, &mut self.dice);
                }
            }
        }
        centres.iter().step_by(2).for_each(|&at| self.strew(pen, "crack", at));
    }

    fn snow(&mut self, pen: &mut Pen, shape: &Region, centres: &[Point]) {
        pen.scene.fill_and_stroke(smooth(shape), pen.colour("ice"), pen.stroke("ripple", FINE));
        let drift = shrunk(shape, 5.0).transformed(Affine::translate((-2.5, -2.5)));
        pen.scene.fill(smooth(&drift), Colour::WHITE);
        centres.iter().step_by(2).for_each(|&at| self.put(pen, "drift", Affine::translate(at.to_vec2())));
    }
}
