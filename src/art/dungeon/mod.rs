//! The ink of dungeon maps: rock, walls, floors, water, doors and furniture.
//!
//! Everything is drawn in cells, with grid lines at whole numbers; scale the finished scene by the size of a cell.
//! Paint from the bottom up: [`Ink::rock`], [`Ink::walls`], [`Ink::floor`], [`Ink::grid`], then signs. A wall lies
//! outside its floor, and the floor covers whatever the steps before it drew too far. So shrink each room by [`INSET`]:
//! its wall is then centred on the grid line, and two rooms side by side share one.

mod hatch;
mod nature;
mod signs;
mod tones;

use std::sync::{Arc, OnceLock};

pub use nature::{crags, stone};
pub use signs::Sign;
pub use tones::Stuff;

use super::{Look, Style};
use crate::geometry::{Point, Rect, Region, Vec2};
use crate::named::{Named, named};
use crate::scene::{Colour, Path, Scene, Stroke, Symbol};

/// The thickness of a wall, in cells.
pub const WALL: f64 = 0.18;
/// How far a floor stops short of the grid line that its wall is on.
pub const INSET: f64 = WALL / 2.0;

/// How far a tile is drawn past its edge, to fill any bleed.
pub const OVERRUN: f64 = 3.0;

named! {
    /// How the ground between rooms is drawn.
    pub enum Rock {
        Hatch = "hatch" | "hatched" | "hatching",
        Solid = "solid" | "black",
        Blue = "blue",
        None = "none" | "white" | "blank",
    }
}

/// The pens, besides the one for walls.
#[derive(Clone, Copy)]
pub enum Weight {
    Fine,
    Plain,
    Bold,
}

type Sizes = [OnceLock<Arc<Symbol>>; signs::SCALES.len()];

/// Draws in one style at one scale. Each sign is made once, so share an `Ink` between pieces.
pub struct Ink {
    style: Style,
    rock: Rock,
    colour: Colour,
    /// The printed size of a cell, in points.
    cell: f64,
    signs: Vec<[Sizes; 2]>,
    clusters: OnceLock<Vec<[Arc<Symbol>; 3]>>,
}

impl Ink {
    /// `cell` is the printed size of a cell in points, which sets the weight of the lines.
    pub fn new(look: &Look, rock: Rock, cell: f64) -> Self {
        let rock = match (look.style, rock) {
            (Style::Bw, Rock::Blue) => Rock::Solid,
            (Style::Outline, Rock::Blue | Rock::Solid) => Rock::None,
            _ => rock,
        };
        let colour = match (rock, look.style) {
            (Rock::Blue, Style::Primary) => Colour::hex(0x0066dd),
            (Rock::Blue, _) => Colour::hex(0x2f7fbf),
            _ => look.ink(),
        };
        let signs = Sign::ALL.iter().map(|_| Default::default()).collect();
        Self { style: look.style, rock, colour, cell, signs, clusters: OnceLock::new() }
    }

    /// The colour of lines.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    pub fn pen(&self, weight: Weight) -> Stroke {
        let share = match weight {
            Weight::Fine => 0.023,
            Weight::Plain => 0.038,
            Weight::Bold => 0.056,
        };
        Stroke::new(self.colour, self.width(share))
    }

    /// Lines grow more slowly than cells do, and never get too thin to print.
    fn width(&self, share: f64) -> f64 {
        (share * (24.0 / self.cell).sqrt().min(1.15)).max(0.25 / self.cell)
    }

    /// The ground round `floor`, as far as `area`. Hatching overruns that a little: clip it if the edge matters.
    pub fn rock(&self, floor: &Region, area: Rect) -> Scene {
        self.ground(floor, area, None)
    }

    /// The same for a tile, whose hatching runs on into any other tile's. `openings` are points on its edge.
    pub fn tile_rock(&self, floor: &Region, tile: Rect, openings: &[Point]) -> Scene {
        self.ground(floor, tile, Some(openings))
    }

    fn ground(&self, floor: &Region, area: Rect, openings: Option<&[Point]>) -> Scene {
        let mut scene = Scene::new();
        match self.rock {
            Rock::Solid | Rock::Blue if openings.is_some() => scene.fill(area.inflate(OVERRUN, OVERRUN), self.colour),
            Rock::Solid | Rock::Blue => scene.fill(area, self.colour),
            Rock::None => {}
            Rock::Hatch => {
                for ring in floor.rings().filter(|_| self.is_tinted()) {
                    // In stretches, so that a page of a poster need not hold them all.
                    let closed = [&ring[..], &ring[..1]].concat();
                    for stretch in (0..ring.len()).step_by(500).map(|at| &closed[at..closed.len().min(at + 501)]) {
                        scene.stroke(Path::polyline(stretch), Stroke::new(self.tone(Stuff::Earth), 1.3));
                    }
                }
                scene.append(self.hatch(floor, area, openings));
            }
        }
        scene
    }

    /// Built walls, with square corners.
    pub fn walls(&self, floor: &Region) -> Scene {
        self.wall_line(floor.into(), Stroke::new(self.colour, 2.0 * WALL).sharp())
    }

    /// Natural walls, whose line swells and thins.
    pub fn cave_walls(&self, floor: &Region) -> Scene {
        let sway = if self.style == Style::Outline { 0.0 } else { 0.04 };
        let wave = |phase: f64| (phase.rem_euclid(2.0) - 1.0).abs() * 2.0 - 1.0;
        let swayed = |at: &Point| *at + Vec2::new(wave(at.x * 0.5 + at.y * 1.2), wave(at.x * 1.1 - at.y * 0.6)) * sway;
        let mut line = Path::new();
        floor.rings().for_each(|ring| line.add_polygon(&ring.iter().map(swayed).collect::<Vec<_>>()));
        self.wall_line(line, Stroke::new(self.colour, 1.5 * WALL))
    }

    /// The walls of a floor that is partly built and partly cave; `all` is the two together.
    pub fn mixed_walls(&self, built: &Region, caves: &Region, all: &Region) -> Scene {
        // On a colouring page each kind of wall would cut a gap in the other's lines, and let the paint through.
        if self.style == Style::Outline && !caves.is_empty() {
            return self.cave_walls(all);
        }
        let mut scene = self.cave_walls(caves);
        scene.append(self.walls(built));
        scene
    }

    /// A colouring page has no solid areas, so there a wall is two lines.
    fn wall_line(&self, line: Path, heavy: Stroke) -> Scene {
        let mut scene = Scene::new();
        if self.style == Style::Outline {
            let edge = 2.0 * self.pen(Weight::Bold).width.min(WALL / 3.6);
            scene.stroke(line.clone(), heavy.clone());
            scene.stroke(line.clone(), Stroke { colour: Colour::WHITE, width: heavy.width - edge, ..heavy.clone() });
            scene.stroke(line, Stroke { width: edge, ..heavy });
        } else {
            scene.stroke(line, heavy);
        }
        scene
    }

    pub fn floor(&self, floor: &Region) -> Scene {
        let mut scene = Scene::new();
        scene.fill(floor, Colour::WHITE);
        scene
    }

    /// A faint square grid on `floor`.
    pub fn grid(&self, floor: &Region) -> Scene {
        let area = floor.bounds().expand();
        let mut lines = Path::new();
        for x in (area.x0 as i32..=area.x1 as i32).map(f64::from) {
            lines.add_polyline(&[Point::new(x, area.y0), Point::new(x, area.y1)]);
        }
        for y in (area.y0 as i32..=area.y1 as i32).map(f64::from) {
            lines.add_polyline(&[Point::new(area.x0, y), Point::new(area.x1, y)]);
        }
        let (mut grid, mut scene) = (Scene::new(), Scene::new());
        grid.stroke(lines, self.grid_pen());
        scene.clipped(grid, floor);
        scene
    }

    /// Pale where the style has pale colours, and dotted where it has not.
    pub fn grid_pen(&self) -> Stroke {
        match self.style {
            Style::Colour => Stroke::new(self.colour.mix(Colour::WHITE, 0.68), self.width(0.018)),
            Style::Primary => Stroke::new(Colour::hex(0x3399ff), self.width(0.018)),
            Style::Bw | Style::Outline => Stroke::new(self.colour, self.width(0.028)).dashed(&[0.005, 0.12]),
        }
    }

    fn is_tinted(&self) -> bool {
        matches!(self.style, Style::Colour | Style::Primary) && self.rock != Rock::Blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_line_is_too_thin_to_print() {
        for cell in [2.0, 9.0, 24.0, 72.0] {
            let ink = Ink::new(&Look::new(Style::Colour), Rock::Hatch, cell);
            assert!(ink.pen(Weight::Fine).width * cell > 0.249 && ink.grid_pen().width * cell > 0.249);
        }
    }

    #[test]
    fn styles_without_colour_have_no_blue_rock() {
        assert_eq!(Ink::new(&Look::new(Style::Bw), Rock::Blue, 24.0).colour(), Colour::BLACK);
        let colouring_page = Ink::new(&Look::new(Style::Outline), Rock::Blue, 24.0);
        assert!(colouring_page.rock(&Region::default(), Rect::new(0.0, 0.0, 5.0, 5.0)).is_empty());
    }
}
