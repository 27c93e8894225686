//! Open country: the ground, the trail across it, and the arrows where that leaves the map.

use std::collections::BTreeSet;

use super::parts::{blocks, stretches};
use super::{FINE, FIRM, Painter};
use crate::art::Style;
use crate::art::pen::Pen;
use crate::art::sketch::{lump, rounded};
use crate::art::terrain::Tones;
use crate::geometry::{Corner, Region, line, pose};
use crate::kinds::battlemap::grid::{CELL, Cell};
use crate::land::Terrain;
use crate::scene::{Colour, Scene};

fn litter(terrain: Terrain) -> &'static [(&'static str, f64)] {
    match terrain {
        Terrain::Water => &[("grit", 0.8), ("shell", 0.15), ("pebbles", 0.2)],
        Terrain::Marsh => &[("tuft", 0.9), ("tuft", 0.4), ("grit", 0.2)],
        Terrain::Plains | Terrain::Hills => &[("tuft", 0.7), ("flowers", 0.14), ("pebbles", 0.1)],
        Terrain::Farmland => &[("tuft", 0.55), ("flowers", 0.1), ("grit", 0.2)],
        Terrain::Scrub => &[("grit", 0.6), ("tuft", 0.4), ("pebbles", 0.25), ("crack", 0.12)],
        Terrain::Forest | Terrain::Jungle => &[("leaves", 0.6), ("tuft", 0.5), ("pebbles", 0.06)],
        Terrain::Mountains => &[("pebbles", 0.6), ("grit", 0.6), ("crack", 0.25), ("tuft", 0.1)],
        Terrain::Desert => &[("drift", 0.3), ("grit", 0.6), ("pebbles", 0.08)],
        Terrain::Tundra => &[("lichen", 0.35), ("pebbles", 0.35), ("tuft", 0.2)],
        Terrain::Ice => &[("crack", 0.45), ("drift", 0.2)],
    }
}

/// A pale wash of a terrain's colour. `primary` fades nothing.
pub fn wash(colour: Colour, pen: &Pen, paleness: f64) -> Colour {
    if pen.look.style == Style::Colour { colour.mix(Colour::WHITE, paleness) } else { colour }
}

impl Painter<'_> {
    pub(super) fn countryside(&mut self, terrain: Terrain) -> Scene {
        let mut pen = self.kit.pen();
        // A fight at the water is fought on its beach.
        let tones = Tones::of(if terrain == Terrain::Water { Terrain::Desert } else { terrain }, pen.look);
        if pen.look.is_coloured() {
            // Every ground is washed to one lightness, however dark its terrain is on a hex map.
            let base = if matches!(terrain, Terrain::Forest | Terrain::Jungle) { tones.pale } else { tones.ground };
            let paled = |luma: f64| wash(base, &pen, ((luma - base.luma()) / (1.001 - base.luma())).max(0.0));
            let (ground, mottle) = match terrain {
                _ if pen.look.style == Style::Primary => (tones.pale, tones.pale.mix(tones.light, 0.35)),
                Terrain::Tundra => (paled(0.915), paled(0.89)),
                Terrain::Water | Terrain::Desert => (paled(0.955), paled(0.94)),
                _ => (paled(0.935), paled(0.905)),
            };
            pen.scene.fill(self.view.area, ground);
            self.mottle(&mut pen, mottle);
        }
        if matches!(terrain, Terrain::Water | Terrain::Desert | Terrain::Ice) {
            self.footprints(&mut pen);
        } else {
            self.trail(&mut pen);
        }
        let grid = self.map.grid;
        let trodden: BTreeSet<Cell> = self.map.ways.iter().flatten().map(|&point| grid.cell_at(point)).collect();
        self.litter(&mut pen, litter(terrain), |at| trodden.contains(&grid.cell_at(at)));
        self.patches(&mut pen, Some(tones));
        pen.scene
    }

    fn mottle(&mut self, pen: &mut Pen, colour: Colour) {
        for cell in self.map.grid.cells() {
            if self.dice.chance(0.2) {
                let (at, radius) = (self.near(self.map.grid.centre(cell), CELL), self.dice.between(45.0, 115.0));
                pen.scene.fill(rounded(&lump(at, radius, 13, 0.3, &mut self.dice)), colour);
            }
        }
    }

    fn trail(&mut self, pen: &mut Pen) {
        let mut strips = Vec::new();
        for way in &self.map.ways {
            let course = line::resample(way, 30.0);
            let reaches: Vec<_> =
                course.iter().map(|_| (self.dice.between(22.0, 29.0), self.dice.between(22.0, 29.0))).collect();
            strips.push(Region::polygon(&line::ribbon(&course, |index| reaches[index])));
            strips.push(Region::polygon(&lump(course[course.len() - 1], 25.0, 10, 0.05, &mut self.dice)));
        }
        let trail = Region::union_all(&strips).grown(35.0, Corner::Round).grown(-35.0, Corner::Round);
        if pen.look.is_coloured() {
            let colour = wash(Tones::road(pen.look).ground, pen, 0.35);
            blocks(trail.clone()).iter().for_each(|block| pen.scene.fill(block, colour));
        }
        let verge = if pen.shows_detail() {
            pen.stroke("faint", FINE).dashed(&[26.0, 6.0, 1.0, 5.0, 12.0, 8.0])
        } else {
            pen.stroke("ink", FINE)
        };
        stretches(&trail).into_iter().for_each(|stretch| pen.scene.stroke(stretch, verge.clone()));
        for at in self.map.ways.iter().flat_map(|way| line::resample(way, 55.0)) {
            let (at, name) = (self.near(at, 10.0), *self.dice.pick(&["grit", "grit", "grit", "pebbles"]));
            self.strew(pen, name, at);
        }
    }

    fn footprints(&mut self, pen: &mut Pen) {
        for course in self.map.ways.iter().map(|way| line::resample(way, 52.0)) {
            for stride in course.windows(2) {
                self.put(pen, "steps", pose(stride[0].midpoint(stride[1]), (stride[1] - stride[0]).angle(), 1.0));
            }
        }
    }

    pub(super) fn frame(&mut self) -> Scene {
        let mut pen = self.kit.pen();
        pen.scene.stroke(self.view.area, pen.stroke("ink", 2.0 * FIRM).sharp());
        self.arrows(&mut pen);
        pen.scene
    }

    /// Where no door shows the way out.
    pub(super) fn arrows(&mut self, pen: &mut Pen) {
        for exit in self.shown_exits() {
            let at = exit.threshold(self.map.grid) + exit.side.outward() * 3.0;
            self.put(pen, "way", pose(at, exit.side.turn(), 1.0));
        }
    }
}
