//! Draws a battlemap on little ink: pale ground, a crisp grid, bold walls and a few props. A cell is 100 across.

mod buildings;
mod dressing;
mod dunes;
mod flagstones;
mod floors;
mod hazards;
pub mod inlays;
mod outdoors;
mod outlines;
mod patches;
mod paving;
pub mod plan;
mod things;
mod toolbox;
mod walls;
mod water;

use crate::base::geometry::unit_at;
use std::collections::BTreeSet;

pub use self::outdoors::{has_trail, underfoot};
#[cfg(test)]
pub use self::things::likeness;
pub use self::toolbox::Toolbox;
pub use self::walls::floor;
use super::pen::Pen;
use super::sketch::layered;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Affine, Point, Rect, Vec2, pose};
use crate::base::{Cell, Colour, Dice, Seed};
use crate::model::battlemap::{Battlemap, Surface, megahex};
use crate::scene::theme::battlemap::{GRID_WIDTH, PLANT_SHARE, PLANT_SIZE, SPECK_SHARE};
use crate::scene::{Align, Fonts, Path, Scene, Shape, Theme, Type};

const HAIR: f64 = 0.7;
const FINE: f64 = 1.2;
const FIRM: f64 = 2.0;
const BOLD: f64 = 3.5;

/// How a map is shown.
pub struct Showing<'a> {
    pub theme: &'a Theme,
    /// The grid and the rim round it.
    pub area: Rect,
    /// The points that a unit takes on paper.
    pub scale: f64,
    pub megahexes: bool,
    /// Without fonts it is the picture for a virtual tabletop, with no labels.
    pub fonts: Option<&'a Fonts>,
}

/// Of a battlemap or a plan.
struct Painter<'a, M = Battlemap> {
    map: &'a M,
    seed: Seed,
    showing: &'a Showing<'a>,
    toolbox: Toolbox<'a>,
    dice: Dice,
}

pub fn draw(map: &Battlemap, showing: &Showing) -> Scene {
    let mut painter = Painter::new(map, showing, map.seed);
    let (ground, walls) = match map.venue.terrain() {
        Some(terrain) => (painter.countryside(terrain), painter.frame()),
        None => painter.underground(),
    };
    let mut built = painter.toolbox.pen();
    painter.buildings(&mut built);
    built.scene.append(walls);
    layered([
        ("terrain", ground),
        ("trees", painter.props(true)),
        ("grid", painter.grid()),
        ("inlays", painter.inlays()),
        ("walls", built.scene),
        ("symbols", painter.props(false)),
        ("marks", painter.marks()),
        ("labels", showing.fonts.map(|fonts| painter.labels(fonts)).unwrap_or_default()),
    ])
}

fn is_plant(litter: &str) -> bool {
    matches!(litter, "tuft" | "leaves" | "flowers")
}

impl<'a, M> Painter<'a, M> {
    fn new(map: &'a M, showing: &'a Showing<'a>, seed: Seed) -> Self {
        Self { map, seed, showing, toolbox: Toolbox::new(showing.theme, showing.scale), dice: seed.dice("art") }
    }

    /// The rim is wider on a tabletop than on paper. What is drawn after this owes nothing to what was drawn there.
    fn begin(&mut self, step: &str) {
        self.begin_at(step, Point::ZERO);
    }

    fn begin_at(&mut self, step: &str, at: Point) {
        self.dice = self.seed.child("art").at(at.x as i32, at.y as i32).dice(step);
        self.toolbox.reshuffle();
    }

    fn put(&mut self, on: &mut Pen, name: &'static str, transform: Affine) {
        self.toolbox.put(on, name, transform, &mut self.dice);
    }

    /// Turned, and a little larger or smaller.
    fn strew(&mut self, on: &mut Pen, name: &'static str, at: Point) {
        // Grass and drifts lie as one wind left them.
        let angle = match name {
            "tuft" => self.dice.bell(0.15),
            "drift" => 1.4 + self.dice.bell(0.12),
            _ => self.dice.angle(),
        };
        let size = if is_plant(name) { on.theme.of(PLANT_SIZE) } else { 1.0 };
        let transform = pose(at, angle, size * self.dice.between(0.9, 1.15));
        self.put(on, name, transform);
    }

    /// Less than an eighth of a turn, so that one shading of a drawing serves all its places.
    fn askew(&mut self) -> f64 {
        self.dice.between(-0.78, 0.78)
    }

    fn near(&mut self, at: Point, reach: f64) -> Point {
        at + Vec2::new(self.dice.between(-reach, reach), self.dice.between(-reach, reach))
    }

    /// Small things round a cell's centre: each name with its chance.
    fn drop_litter(
        &mut self,
        on: &mut Pen,
        centre: Point,
        kinds: &[(&'static str, f64)],
        is_bare: impl Fn(Point) -> bool,
    ) {
        let (start, mut count) = (self.dice.angle(), 0.0);
        for &(name, chance) in kinds.iter().filter(|_| !self.showing.theme.is_plain()) {
            let at = centre + unit_at(start + 2.4 * count) * self.dice.between(16.0, 32.0);
            let share = if is_plant(name) { on.theme.of(PLANT_SHARE) } else { on.theme.of(SPECK_SHARE) };
            if self.dice.chance(share * chance) && !is_bare(at) {
                self.strew(on, name, at);
                count += 1.0;
            }
        }
    }
}

impl Painter<'_> {
    /// On the empty cells.
    fn litter(&mut self, on: &mut Pen, kinds: &[(&'static str, f64)], is_bare: impl Fn(Point) -> bool) {
        self.begin("litter");
        let (map, grid) = (self.map, self.map.grid);
        let cells = map.patches.iter().map(|patch| &patch.cells).chain(map.props.iter().map(|prop| &prop.cells));
        let taken: BTreeSet<Cell> = cells.flatten().copied().chain(map.marks.iter().map(|mark| mark.cell)).collect();
        let places = (0..=grid.rows + 1).flat_map(|row| (0..=grid.columns + 1).map(move |column| Cell { column, row }));
        places
            .filter(|cell| !taken.contains(cell))
            .for_each(|cell| self.drop_litter(on, grid.centre(cell), kinds, &is_bare));
    }

    fn grid(&self) -> Scene {
        let (grid, mut pen) = (self.map.grid, self.toolbox.pen());
        let rock = self.map.cells_of(Surface::Rock);
        let stroke = pen.stroke("grid", pen.theme.of(GRID_WIDTH));
        for cell in grid.cells().filter(|cell| !rock.contains(cell)) {
            let shape = Shape::new(Path::polygon(&grid.corners(cell)), None, Some(stroke.clone()));
            pen.scene.shape(shape.with_id(format!("cell-{}-{}", cell.column, cell.row)));
        }
        for cell in grid.cells().filter(|cell| self.showing.megahexes && !rock.contains(cell)) {
            let is_drawn = |next: Cell| cell < next || !grid.holds(next) || rock.contains(&next);
            let (corners, beside) = (grid.corners(cell), grid.beside(cell));
            let heavy =
                sides(&corners).zip(beside).filter(|&(_, next)| megahex(next) != megahex(cell) && is_drawn(next));
            pen.line(Path::polylines(heavy.map(|((from, to), _)| [from, to])), "grid", 4.0);
        }
        pen.scene
    }

    fn marks(&mut self) -> Scene {
        self.begin("marks");
        let mut pen = self.toolbox.pen();
        for mark in &self.map.marks {
            let is_built = matches!(mark.shown(), "pillar" | "statue");
            let angle = if is_built { 0.0 } else { self.dice.angle() };
            self.put(&mut pen, mark.shown(), pose(self.map.grid.centre(mark.cell), angle, 1.0));
        }
        pen.scene
    }

    /// On a plate just inside each exit.
    fn labels(&self, fonts: &Fonts) -> Scene {
        let mut pen = self.toolbox.pen();
        for exit in self.map.shown_exits().filter(|exit| !exit.plate.is_empty()) {
            let line = fonts.line(&exit.plate, Type::new((6.0 / self.showing.scale).max(15.0)).bold());
            let (width, height) = (line.width.max(line.size * 0.7) + line.size * 0.8, line.size * 1.5);
            let out = exit.side.outward();
            let middle =
                exit.threshold(self.map.grid) - out * (13.0 + (out.x.abs() * width + out.y.abs() * height) / 2.0);
            let plate = Rect::from_center_size(middle, (width, height)).to_rounded_rect(height / 2.0);
            pen.scene.fill_and_stroke(&kurbo::Shape::to_path(&plate, 0.05), Colour::WHITE, pen.stroke("ink", FINE));
            pen.scene.text_mid(line, middle, Align::Centre, pen.theme.ink());
        }
        pen.scene
    }
}
