//! Patches of other ground, each of which plainly covers its own cells. Water has a file of its own.

use std::collections::BTreeSet;

use super::outdoors::wash;
use super::outlines::{curved, footprint, lobed, shrunk, smooth};
use super::toolbox::{SHADOW, Shading};
use super::{BOLD, FINE, FIRM, HAIR, Painter};
use crate::art::dungeon::{courses, crags, edge_points};
use crate::art::pen::Pen;
use crate::art::sketch::{add_wedge, boulder, lump};
use crate::base::geometry::hex::COLUMN_STEP;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Bearing, Corner, Point, Polygons, Rect, line, pose, unit_at};
use crate::base::{Cell, Colour, Dice, Named, Side};
use crate::model::Terrain;
use crate::model::battlemap::{BattleGrid, CELL, Lattice, Site, Surface, Venue};
use crate::model::plan::Hazard;
use crate::scene::{Path, Shape, Tones};

/// In cells. A larger patch runs on out of sight where it meets the edge.
const LARGEST_POND: usize = 11;
/// A smaller terrace than this would be a speck.
const LEAST_TERRACE: f64 = 1500.0;

/// Overlapping lumps on these cells. At the edge of the grid they run on, out of sight.
pub fn lumps(grid: BattleGrid, cells: &[Cell], dice: &mut Dice) -> Vec<Vec<Point>> {
    let (mut centres, all): (Vec<Point>, BTreeSet<&Cell>) = (Vec::new(), cells.iter().collect());
    for &cell in cells {
        let own = grid.centre(cell);
        centres.push(own);
        let joined = grid.beside(cell).filter(|next| cell < *next && all.contains(next));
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

impl Painter<'_> {
    /// `country` is the tones of the ground outdoors.
    pub(super) fn patches(&mut self, pen: &mut Pen, country: Option<Tones>) {
        let (grid, tones) = (self.map.grid, country.unwrap_or(Tones::of(Terrain::Plains, pen.theme)));
        let is_frozen = self.map.venue.terrain().is_some_and(|terrain| terrain.like() == Terrain::Ice);
        for patch in self.map.patches.iter().filter(|patch| patch.surface != Surface::Rock) {
            if matches!(patch.surface, Surface::Building | Surface::Bridge | Surface::Carpet | Surface::Flagstones) {
                self.built_ground(pen, patch.surface, &patch.cells);
                continue;
            }
            let shape = if patch.cells.len() > LARGEST_POND || self.map.venue == Venue::Site(Site::Bridge) {
                let rough = Polygons::from_rings(lumps(grid, &patch.cells, &mut self.dice));
                lobed(&shrunk(&rough.grown(32.0, Corner::Round), 37.0), 14.0, &mut self.dice)
            } else {
                footprint(grid, &patch.cells, &mut self.dice)
            };
            let centres: Vec<Point> = patch.cells.iter().map(|&cell| grid.centre(cell)).collect();
            match patch.surface {
                Surface::Water => self.water(pen, &shape, &centres, is_frozen),
                Surface::Lava => self.hazard(pen, Hazard::Lava, &shape, &centres),
                Surface::Chasm => self.hazard(pen, Hazard::Chasm, &shape, &centres),
                Surface::Grass => self.tall_grass(pen, &shape),
                Surface::Field => self.field(pen, &centres, tones),
                Surface::Knoll => self.knoll(pen, &shape, &centres, tones),
                Surface::Crag => self.crag(pen, &shape, &centres),
                Surface::Snow => self.snow(pen, &shape, &centres),
                _ => {}
            }
        }
    }

    /// Points on a jittered lattice inside a shape.
    fn sown(&mut self, shape: &Polygons, gap: f64) -> Vec<Point> {
        let bounds = shape.bounds();
        let (columns, rows) = ((bounds.width() / gap) as usize + 1, (bounds.height() / gap) as usize + 1);
        let place = |index: usize| {
            let (column, row) = ((index % columns) as f64, index / columns);
            self.near(bounds.origin() + ((column + 0.5 * (row % 2) as f64) * gap, row as f64 * gap), gap * 0.3)
        };
        (0..columns * rows).map(place).filter(|&at| shape.contains(at)).collect()
    }

    fn tall_grass(&mut self, pen: &mut Pen, shape: &Polygons) {
        let edge = (!pen.shows_detail()).then(|| pen.stroke("ink", FINE));
        pen.scene.shape(Shape::new(smooth(shape), Some(pen.colour("turf")), edge));
        let wind = self.dice.bell(0.3);
        for at in self.sown(shape, if pen.shows_detail() { 30.0 } else { 40.0 }) {
            let transform = pose(at, wind + self.dice.bell(0.15), self.dice.between(0.85, 1.15));
            self.put(pen, "grass", transform);
        }
    }

    /// Each column of cells is a strip of three furrows.
    fn field(&mut self, pen: &mut Pen, centres: &[Point], tones: Tones) {
        let width = CELL * if self.map.grid.lattice == Lattice::Hex { COLUMN_STEP } else { 1.0 };
        let plots: Vec<Polygons> =
            centres.iter().map(|&at| Polygons::rect(Rect::from_center_size(at, (width + 1.0, CELL + 1.0)))).collect();
        let outline = shrunk(&Polygons::union_all(&plots), 2.0);
        pen.scene.fill_and_stroke(&outline, wash(tones.mid.mix(tones.light, 0.4), pen, 0.5), pen.stroke("grain", FINE));
        let is_green = self.dice.chance(0.6);
        for &centre in centres {
            let mut furrows = Path::new();
            for x in [-width / 3.0, 0.0, width / 3.0] {
                pen.tint(Rect::from_center_size(centre + (x - 2.0, 0.0), (13.0, CELL - 10.0)), "mud");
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

    /// Sheer rock in two steps, with scree at its foot.
    fn crag(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point]) {
        const CRAG_CELL: f64 = 120.0;
        for (inset, edge) in [(0.0, BOLD), (46.0, FIRM)] {
            let small = shrunk(shape, inset).transformed(Affine::scale(1.0 / CRAG_CELL));
            let small = Polygons::from_rings(small.rings().filter(|ring| Polygons::polygon(ring).area() > 0.3));
            let foot = Polygons::from_rings(small.rings().map(|ring| crags(&ring, |_| -0.6, &mut self.dice)));
            let foot = foot.transformed(Affine::scale(CRAG_CELL));
            let (top, mut scores) = (foot.grown(-17.0, Corner::Sharp).shifted(-SHADOW * 9.0), Path::new());
            Shading { height: 14.0, contour: edge }.ground(pen, &foot, SHADOW);
            pen.area(&foot, "cliff", edge);
            for (at, inward) in edge_points(&top, 7.0).filter(|_| pen.shows_detail()) {
                let tip = at - inward * (16.0 - 9.0 * inward.dot(SHADOW)) * self.dice.between(0.35, 1.0);
                add_wedge(&mut scores, at, tip, 2.0);
            }
            pen.area(scores, "ink", 0.0);
            pen.area(&top, if inset > 0.0 { "rock-top" } else { "rock" }, FINE);
        }
        for (at, inward) in edge_points(shape, 60.0) {
            let radius = self.dice.between(-6.0, 10.0);
            if radius > 3.0 {
                boulder(pen, at - inward * (radius + 9.0), radius, FINE, &mut self.dice);
            }
        }
        for (&at, name) in centres.iter().zip(["crack", "grit", "crack"].into_iter().cycle()) {
            self.strew(pen, name, at);
        }
    }

    fn snow(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point]) {
        pen.scene.fill_and_stroke(smooth(shape), pen.colour("ice"), pen.stroke("ripple", FIRM));
        let drift = shrunk(shape, 8.0).transformed(Affine::translate((-2.5, -2.5)));
        pen.scene.fill(smooth(&drift), Colour::WHITE);
        pen.scene.stroke(smooth(&drift), pen.stroke("ripple", HAIR).dashed(&[40.0, 7.0, 0.1, 5.0, 0.1, 9.0]));
        centres.iter().step_by(2).for_each(|&at| self.put(pen, "drift", Affine::translate(at.to_vec2())));
    }

    /// Terraces that crowd to one side, each with a shaded flank and a broken contour.
    fn knoll(&mut self, pen: &mut Pen, shape: &Polygons, centres: &[Point], tones: Tones) {
        let steep = unit_at(SHADOW.bearing() + self.dice.bell(0.6));
        let mut terrace = shape.shifted(-SHADOW * 5.0);
        let colours = [tones.ground, tones.light, tones.light.mix(tones.pale, 0.8), tones.pale.mix(Colour::WHITE, 0.4)];
        for (level, colour) in colours.into_iter().enumerate() {
            if pen.theme.is_coloured() {
                for (reach, strength) in [(19.0, 0.16), (10.0, 0.26)] {
                    pen.scene.fill(curved(&terrace.shifted(SHADOW * reach), 36.0), tones.dark.with_opacity(strength));
                }
            }
            pen.scene.fill(curved(&terrace, 20.0), wash(colour, pen, 0.25));
            if pen.shows_detail() {
                self.brow(pen, &terrace, level == 0);
            } else {
                pen.line(smooth(&terrace), "ink", if level == 0 { FIRM } else { FINE });
                ticks(pen, &terrace);
            }
            let above = shrunk(&terrace, 31.0).shifted(steep * 6.0);
            let rings = lobed(&above, 11.0, &mut self.dice);
            terrace = Polygons::from_rings(rings.rings().filter(|ring| Polygons::polygon(ring).area() > LEAST_TERRACE));
        }
        for &centre in centres {
            let (at, name) = (self.near(centre, 18.0), *self.dice.pick(&["tuft", "tuft", "grit", "pebbles"]));
            self.strew(pen, name, at);
        }
    }

    /// A terrace's edge: heavy and hachured in the shade, thin in the light. Only the foot is never broken.
    fn brow(&mut self, pen: &mut Pen, terrace: &Polygons, is_foot: bool) {
        let (noise, mut ink) = (Noise::new(&mut self.dice, 80.0), Path::new());
        let mut contour = Path::new();
        for course in courses(terrace, 6.0) {
            let steepness =
                |index: usize| 0.35 - 0.6 * line::normal(&course, index).dot(SHADOW) + 0.22 * noise.at(course[index]);
            for (index, &at) in course.iter().enumerate().filter(|(index, _)| steepness(*index) > 0.2) {
                let length = (4.0 + 17.0 * steepness(index)) * if index % 2 == 0 { 1.0 } else { 0.55 };
                let fall = -line::normal(&course, index) * length * self.dice.between(0.8, 1.2);
                add_wedge(&mut ink, at, at + fall, 0.9 + 1.1 * steepness(index));
            }
            line::runs(&course, |at| is_foot || noise.at(at) > -0.7)
                .for_each(|run| contour.add_polyline(&line::simplify(run, 0.35)));
        }
        pen.area(ink, "slope", 0.0);
        pen.line(contour, "slope", if is_foot { 1.6 } else { FINE });
    }
}

/// On a colouring page a few strokes down the shaded side tell a knoll from a pond. They close nothing off.
fn ticks(pen: &mut Pen, terrace: &Polygons) {
    let shaded = edge_points(terrace, 11.0).map(|(at, inward)| (at, -inward)).filter(|(_, out)| out.dot(SHADOW) > -0.3);
    pen.line(Path::polylines(shaded.map(|(at, out)| [at, at + out * (7.0 + 7.0 * out.dot(SHADOW))])), "ink", HAIR);
}
