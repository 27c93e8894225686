//! Open country: the ground, its trail, what grows round its rim, and the arrows where the way leaves the map.

use crate::base::geometry::Bearing;
use std::collections::BTreeSet;

use super::outlines::{blocks, lobed, smooth, stretches};
use super::{HAIR, Painter, paving};
use crate::art::pen::Pen;
use crate::art::sketch::{lump, rounded};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::scatter::Scatter;
use crate::base::geometry::{Corner, Point, Polygons, Rect, line, pose};
use crate::base::{Cell, Colour};
use crate::model::Terrain;
use crate::model::battlemap::CELL;
use crate::scene::theme::battlemap::{TRAIL, TRAIL_EDGE, WASHES_GROUND};
use crate::scene::{Path, Scene, Shape, Symbol, Theme, Tones};

const FRAME: f64 = 2.6;

pub fn litter(terrain: Terrain) -> &'static [(&'static str, f64)] {
    match terrain.like() {
        Terrain::Water => &[("grit", 0.9), ("shell", 0.2), ("pebbles", 0.3), ("twig", 0.06)],
        Terrain::Marsh => &[("tuft", 0.95), ("moss", 0.25), ("tuft", 0.4), ("twig", 0.08)],
        Terrain::Farmland => &[("tuft", 0.8), ("flowers", 0.2), ("grit", 0.3)],
        Terrain::Scrub => &[("grit", 0.7), ("tuft", 0.5), ("pebbles", 0.3), ("plates", 0.08), ("twig", 0.08)],
        Terrain::Forest | Terrain::Jungle => &[("leaves", 0.45), ("tuft", 0.55), ("twig", 0.1), ("flowers", 0.12)],
        Terrain::Mountains => &[("plates", 0.2), ("pebbles", 0.45), ("grit", 0.4), ("crack", 0.2), ("tuft", 0.15)],
        Terrain::Desert => &[("drift", 0.45), ("grit", 0.7), ("pebbles", 0.2), ("plates", 0.05), ("twig", 0.04)],
        Terrain::Tundra => &[("lichen", 0.4), ("plates", 0.12), ("pebbles", 0.35), ("tuft", 0.3)],
        Terrain::Ice => &[("crack", 0.6), ("drift", 0.3), ("grit", 0.3)],
        _ => &[("tuft", 0.9), ("flowers", 0.25), ("pebbles", 0.14), ("tuft", 0.2)],
    }
}

/// What stands round the rim, and the share of the rim that it takes.
pub fn fringe(terrain: Terrain) -> (&'static [&'static str], f64) {
    match terrain.like() {
        Terrain::Forest => (&["shrub", "shrub", "shrub", "sedge"], 0.65),
        Terrain::Jungle => (&["shrub", "sedge"], 0.55),
        Terrain::Marsh => (&["sedge", "sedge", "sedge", "shrub"], 0.7),
        Terrain::Hills | Terrain::Scrub => (&["shrub", "shrub", "stones", "sedge"], 0.55),
        Terrain::Mountains => (&["stones"], 0.5),
        Terrain::Water | Terrain::Desert | Terrain::Tundra => (&["stones", "stones", "stones", "sedge"], 0.3),
        Terrain::Ice => (&["crack"], 0.3),
        _ => (&["shrub", "shrub", "sedge"], 0.5),
    }
}

/// A pale wash of a terrain's colour.
pub fn wash(colour: Colour, pen: &Pen, paleness: f64) -> Colour {
    if pen.theme.of(WASHES_GROUND) { colour.mix(Colour::WHITE, paleness) } else { colour }
}

/// A fight at the water is fought on its beach.
pub fn underfoot(terrain: Terrain) -> Terrain {
    if terrain.like() == Terrain::Water { Terrain::Desert } else { terrain }
}

/// Or else a line of footprints.
pub fn has_trail(terrain: Terrain) -> bool {
    !matches!(terrain.like(), Terrain::Water | Terrain::Desert | Terrain::Ice)
}

fn is_lush(terrain: Terrain) -> bool {
    matches!(terrain.like(), Terrain::Forest | Terrain::Jungle | Terrain::Marsh)
}

/// The ground and its two mottles, unwashed. Trees and knolls need a lighter ground than a hex map gives them.
fn bright_ground(terrain: Terrain, own: Tones, pen: &Pen) -> [Colour; 3] {
    let is_grassy = is_lush(terrain) || matches!(terrain.like(), Terrain::Hills | Terrain::Mountains);
    let tones = if is_grassy && pen.theme.own_colour(terrain.name()).is_none() {
        Tones::of(Terrain::Plains, &Theme::new(pen.theme.style))
    } else {
        own
    };
    let mottle = if is_lush(terrain) { own.pale } else { tones.light };
    [0.0, 0.6, 0.3].map(|share| tones.pale.mix(mottle, share))
}

/// With their kinks eased out. The first is the main way, and the others still end on it.
fn eased(ways: &[Vec<Point>]) -> Vec<Vec<Point>> {
    let mut courses: Vec<Vec<Point>> = Vec::new();
    for mut course in ways.iter().map(|way| line::resample(way, 14.0)) {
        if let Some(main) = courses.first() {
            let fork = |at: &Point| main.iter().copied().min_by_key(|on| on.distance_squared(*at) as i64);
            let met = course.iter().position(|at| fork(at).is_some_and(|on| on.distance(*at) < 20.0));
            course.truncate(met.map_or(course.len(), |index| index + 1));
            course.extend(course.last().and_then(fork));
        }
        line::relax(&mut course, 20);
        courses.push(course);
    }
    courses
}

impl<M> Painter<'_, M> {
    pub(super) fn turf(&mut self, pen: &mut Pen, terrain: Terrain) {
        let tones = Tones::of(underfoot(terrain), pen.theme);
        if pen.theme.is_coloured() {
            // Every ground is washed to one lightness, however dark its terrain is on a hex map.
            let base = if is_lush(terrain) { tones.pale } else { tones.ground };
            let paled = |luma: f64| wash(base, pen, ((luma - base.luma()) / (1.001 - base.luma())).max(0.0));
            let [ground, mottle @ ..] = match terrain.like() {
                _ if !pen.theme.of(WASHES_GROUND) => bright_ground(terrain, tones, pen),
                Terrain::Ice => [base, base.mix(tones.mid, 0.45), tones.light],
                Terrain::Tundra => [0.915, 0.885, 0.94].map(paled),
                Terrain::Water | Terrain::Desert => [0.945, 0.925, 0.96].map(paled),
                _ if is_lush(terrain) => [0.962, 0.93, 0.947].map(paled),
                _ => [0.948, 0.915, 0.932].map(paled),
            };
            pen.scene
                .fill(self.showing.area, if pen.theme.is_plain() { ground.mix(Colour::WHITE, 0.7) } else { ground });
            self.mottle(pen, mottle);
        }
    }

    /// Ragged blots of two tones, where there is colour.
    pub(super) fn mottle(&mut self, pen: &mut Pen, colours: [Colour; 2]) {
        for (colour, radius) in
            colours.into_iter().zip([75.0, 48.0]).filter(|_| pen.theme.is_coloured() && !pen.theme.is_plain())
        {
            self.begin_at("blots", Point::new(radius, 0.0));
            let blots = [(); 4].map(|()| {
                let even = Polygons::polygon(&lump(Point::ZERO, radius, 9, 0.25, &mut self.dice));
                let mut blot = smooth(&lobed(&lobed(&even, 26.0, &mut self.dice), 14.0, &mut self.dice));
                for speck in lump(Point::ZERO, radius + 32.0, 7, 0.2, &mut self.dice) {
                    blot.append(&rounded(&lump(speck, self.dice.between(3.0, 10.0), 6, 0.3, &mut self.dice)));
                }
                Symbol::new(Shape::filled(blot, colour).into())
            });
            for at in Scatter::new(&mut self.dice, 175.0).within(self.showing.area) {
                self.begin_at("blot", at);
                let place = pose(at, self.dice.angle(), self.dice.between(0.75, 1.25));
                pen.scene.place(self.dice.pick(&blots), place);
            }
        }
    }
}

impl Painter<'_> {
    pub(super) fn countryside(&mut self, terrain: Terrain) -> Scene {
        let mut pen = self.toolbox.pen();
        let tones = Tones::of(underfoot(terrain), pen.theme);
        if let Some(paving) = self.map.venue.paving() {
            pen.tint(self.showing.area, "floor");
            self.pave(&mut pen, paving, self.map.grid.bounds().inset(CELL));
            self.litter(&mut pen, paving::litter(paving), |_| false);
            self.patches(&mut pen, None);
            return pen.scene;
        }
        self.turf(&mut pen, terrain);
        self.begin("dunes");
        self.dunes(&mut pen);
        self.begin("trail");
        if has_trail(terrain) {
            self.trail(&mut pen);
        } else {
            self.footprints(&mut pen);
        }
        let grid = self.map.grid;
        let trodden: BTreeSet<Cell> = self.map.ways.iter().flatten().map(|&point| grid.cell_at(point)).collect();
        self.litter(&mut pen, litter(terrain), |at| trodden.contains(&grid.cell_at(at)));
        self.patches(&mut pen, Some(tones));
        if !pen.theme.is_plain() {
            self.rim(&mut pen, terrain, trodden);
        }
        pen.scene
    }

    /// Undergrowth and stones on the scraps of ground that are no cells, clear of the ways and patches.
    fn rim(&mut self, pen: &mut Pen, terrain: Terrain, mut open: BTreeSet<Cell>) {
        let (grid, (names, share)) = (self.map.grid, fringe(terrain));
        open.extend(self.map.patches.iter().flat_map(|patch| &patch.cells));
        open.extend(self.map.props.iter().filter(|prop| !prop.thing.is_broad()).flat_map(|prop| &prop.cells));
        let (outer, inner) = (self.showing.area.inset(8.0), grid.bounds().inset(-CELL / 2.0));
        let (scatter, clumps) = (Scatter::new(&mut self.dice, 23.0), Noise::new(&mut self.dice, 300.0));
        let sides = [
            Rect { y1: inner.y0, ..outer },
            Rect { x0: outer.x0, x1: inner.x0, ..inner },
            Rect { x0: inner.x1, x1: outer.x1, ..inner },
            Rect { y0: inner.y1, ..outer },
        ];
        for at in sides.into_iter().flat_map(|side| scatter.within(side)) {
            self.begin_at("fringe", at);
            let cell = grid.cell_at(at);
            let reach = |cell: Cell| if open.contains(&cell) { 88.0 } else { 66.0 * f64::from(grid.holds(cell)) };
            let is_in_the_way = |cell: Cell| grid.centre(cell).distance(at) < reach(cell);
            let is_clear = !grid.round(cell).into_iter().chain([cell]).any(is_in_the_way);
            if is_clear && clumps.at(at) < 3.0 * (share - 0.5) && self.dice.chance(share + 0.2) {
                let name = *self.dice.pick(names);
                let place = pose(at, self.askew(), self.dice.between(0.72, 1.1));
                self.put(pen, name, place);
            }
        }
    }

    pub(super) fn frame(&mut self) -> Scene {
        let mut pen = self.toolbox.pen();
        // Filled, because viewers snap each side of a stroke to whole pixels.
        let [outer, inner] = [0.0, -FRAME].map(|inset| Polygons::rect(self.showing.area.inset(inset)));
        pen.scene.fill(&outer.minus(&inner), pen.theme.ink());
        self.arrows(&mut pen);
        pen.scene
    }

    /// Where no door shows the way out.
    pub(super) fn arrows(&mut self, pen: &mut Pen) {
        for exit in self.map.shown_exits() {
            let at = exit.threshold(self.map.grid) + exit.side.outward() * 3.0;
            self.put(pen, "way", pose(at, exit.side.turn(), 1.0));
        }
    }

    /// The way between the exits.
    fn trail(&mut self, pen: &mut Pen) {
        let courses = eased(&self.map.ways);
        let (width, mut strips) = (Noise::new(&mut self.dice, 260.0), Vec::new());
        for course in &courses {
            strips.push(Polygons::polygon(&line::band(course, |index| 27.0 + 2.5 * width.at(course[index]))));
            strips.push(Polygons::polygon(&lump(course[course.len() - 1], 25.0, 10, 0.05, &mut self.dice)));
        }
        let even = Polygons::union_all(&strips).grown(35.0, Corner::Round).grown(-35.0, Corner::Round);
        let trail = lobed(&even, 3.5, &mut self.dice);
        if pen.theme.is_coloured() {
            let road = Tones::road(pen.theme);
            let [verge, worn] = match pen.theme.of(TRAIL).filter(|_| pen.theme.own_colour("road").is_none()) {
                Some(paints) => paints.map(|paint| pen.colour(paint)),
                None => [wash(road.ground.mix(road.mid, 0.3), pen, 0.15), wash(road.ground, pen, 0.35)],
            };
            let middle = lobed(&even.grown(-9.0, Corner::Round), 6.0, &mut self.dice);
            for (region, colour) in [(trail.clone(), verge), (middle, worn)] {
                blocks(region).iter().for_each(|block| pen.scene.fill(block, colour));
            }
        }
        let edge = match pen.shows_detail() {
            true => pen.stroke("grain", pen.theme.of(TRAIL_EDGE)).dashed(&[70.0, 5.0, 1.0, 4.0, 38.0, 6.0, 14.0, 4.0]),
            false => pen.stroke("ink", pen.theme.of(TRAIL_EDGE)),
        };
        stretches(&trail).into_iter().for_each(|stretch| pen.scene.stroke(stretch, edge.clone()));
        courses.iter().for_each(|course| self.wear(pen, course));
    }

    /// Ruts and gravel.
    fn wear(&mut self, pen: &mut Pen, course: &[Point]) {
        for (aside, dashes) in [(-10.0, [46.0, 14.0, 9.0, 52.0]), (11.0, [18.0, 43.0, 61.0, 25.0])] {
            let rut: Vec<Point> = (0..course.len()).map(|at| course[at] + line::normal(course, at) * aside).collect();
            if pen.shows_detail() {
                let stroke = pen.stroke("sand-line", HAIR).dashed(&dashes);
                rut.chunks(100).for_each(|stretch| pen.scene.stroke(Path::polyline(stretch), stroke.clone()));
            }
        }
        for index in (0..course.len()).step_by(3) {
            let name = *self.dice.pick(&["grit", "grit", "grit", "pebbles"]);
            let place = pose(self.near(course[index], 7.0), line::normal(course, index).turn_90().bearing(), 1.0);
            self.put(pen, name, place);
        }
    }

    fn footprints(&mut self, pen: &mut Pen) {
        for course in eased(&self.map.ways).iter().map(|way| line::resample(way, 52.0)) {
            for stride in course.windows(2) {
                self.put(pen, "steps", pose(stride[0].midpoint(stride[1]), (stride[1] - stride[0]).bearing(), 1.0));
            }
        }
    }
}
