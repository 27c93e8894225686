//! The ink of dungeon maps: rock, walls, floors, water, doors and furniture.
//!
//! Everything is drawn in cells, with grid lines at whole numbers; scale the finished scene by the size of a cell.
//! Paint from the bottom up: [`Ink::rock`], [`Ink::walls`], the floor in white, [`Ink::grid`], then signs. A wall lies
//! outside its floor, and the floor covers whatever the steps before it drew too far. So shrink each room by [`INSET`]:
//! its wall is then centred on the grid line, and two rooms side by side share one.

mod hatch;
mod lava;
mod nature;
mod rock;
mod signs;
mod tones;

use std::sync::{Arc, OnceLock};

pub use nature::crags_along;

pub use self::nature::{crags, stone};
use crate::base::colour::Colour;
use crate::base::geometry::{Point, Polygons, Vec2, convex};
use crate::base::named::{Named, named};
use crate::model::plan::Sign;
use crate::model::plan::WALL;
use crate::scene::theme::{Style, Theme};
use crate::scene::{Path, Scene, Stroke, Symbol};

/// The most that a wall measures on a colouring page, in points.
const OUTLINE_WALL: f64 = 1.95;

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

impl Rock {
    /// What stands in for it, if the style cannot draw it.
    pub fn in_style(self, style: Style) -> Self {
        match (style, self) {
            (Style::Bw, Self::Blue) => Self::Solid,
            (Style::Outline, Self::Blue | Self::Solid) => Self::None,
            _ => self,
        }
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
type Variants = [Sizes; signs::MOST_VARIANTS];

/// Draws in one style at one scale. Each sign is made once, so share an `Ink` between pieces.
pub struct Ink {
    /// Without the job's fonts and colours.
    pub theme: Theme,
    style: Style,
    rock: Rock,
    colour: Colour,
    /// The user's own colour for it.
    water: Option<Colour>,
    /// The printed size of a cell, in points.
    pub cell: f64,
    signs: Vec<[Variants; 2]>,
    clusters: OnceLock<Vec<[Arc<Symbol>; 3]>>,
    stipple: OnceLock<Arc<Symbol>>,
}

impl Ink {
    /// `cell` is the printed size of a cell in points, which sets the weight of the lines.
    pub fn new(theme: &Theme, rock: Rock, cell: f64) -> Self {
        let rock = rock.in_style(theme.style);
        let colour = match (rock, theme.style) {
            (Rock::Blue, Style::Primary) => Colour::hex(0x0066dd),
            (Rock::Blue, _) => Colour::hex(0x2f7fbf),
            _ => theme.ink(),
        };
        let signs = Sign::ALL.iter().map(|_| Default::default()).collect();
        let (style, water) = (theme.style, theme.own_colour("water"));
        Self {
            theme: Theme::new(style),
            style,
            rock,
            colour,
            water,
            cell,
            signs,
            clusters: OnceLock::new(),
            stipple: OnceLock::new(),
        }
    }

    /// The colour of lines.
    pub fn colour(&self) -> Colour {
        self.colour
    }

    pub fn pen(&self, weight: Weight) -> Stroke {
        let share = match weight {
            Weight::Fine => 0.023,
            // A colouring page's walls are only lines, which must outweigh all others.
            Weight::Plain if self.style == Style::Outline => 0.029,
            Weight::Bold if self.style == Style::Outline => 0.04,
            Weight::Plain => 0.038,
            Weight::Bold => 0.056,
        };
        Stroke::new(self.colour, self.width(share))
    }

    /// Lines grow more slowly than cells do, and never get too thin to print.
    fn width(&self, share: f64) -> f64 {
        (share * (24.0 / self.cell).sqrt().min(1.15)).max(0.25 / self.cell)
    }

    /// Built walls, with square corners.
    pub fn walls(&self, floor: &Polygons) -> Scene {
        self.wall_line(floor.into(), Stroke::new(self.colour, 2.0 * WALL).sharp())
    }

    /// Natural walls, whose line swells and thins.
    pub fn cave_walls(&self, floor: &Polygons) -> Scene {
        let sway = if self.style == Style::Outline { 0.0 } else { 0.04 };
        let wave = |phase: f64| (phase.rem_euclid(2.0) - 1.0).abs() * 2.0 - 1.0;
        let swayed = |at: &Point| *at + Vec2::new(wave(at.x * 0.5 + at.y * 1.2), wave(at.x * 1.1 - at.y * 0.6)) * sway;
        let mut line = Path::new();
        floor.rings().for_each(|ring| line.add_polygon(&ring.iter().map(swayed).collect::<Vec<_>>()));
        self.wall_line(line, Stroke::new(self.colour, 1.5 * WALL))
    }

    /// The walls of a floor that is partly built and partly cave.
    pub fn mixed_walls(&self, built: &Polygons, caves: &Polygons) -> Scene {
        let mut scene = self.cave_walls(caves);
        scene.append(self.walls(built));
        scene
    }

    /// A colouring page has no solid areas, so there a wall is a line no thicker than a felt pen's.
    fn wall_line(&self, line: Path, mut heavy: Stroke) -> Scene {
        if self.style == Style::Outline {
            heavy.width = (2.0 * OUTLINE_WALL / self.cell).min(1.5 * WALL);
        }
        let mut scene = Scene::new();
        scene.stroke(line, heavy);
        scene
    }

    /// A faint square grid on `floor`.
    pub fn grid(&self, floor: &Polygons) -> Scene {
        self.grid_over(Scene::new(), floor)
    }

    /// The same, with a soft shade at the foot of the walls in the style that has soft colours. The floor's edge is
    /// a wall wherever `is_walled` says so.
    pub fn shaded_grid(&self, floor: &Polygons, is_walled: impl Fn(Point) -> bool) -> Scene {
        let mut shade = Scene::new();
        if self.style == Style::Colour && self.is_tinted() {
            let mut walls = Path::new();
            for ring in floor.rings() {
                let sides: Vec<_> = convex::sides(&ring).collect();
                for run in sides.split(|(from, to)| !is_walled(from.midpoint(*to))).filter(|run| !run.is_empty()) {
                    walls.move_to(run[0].0);
                    run.iter().for_each(|side| walls.line_to(side.1));
                }
            }
            shade.stroke(walls, Stroke::new(Colour::hex(0xe9e6e0), 0.26).sharp());
        }
        self.grid_over(shade, floor)
    }

    fn grid_over(&self, mut grid: Scene, floor: &Polygons) -> Scene {
        let area = floor.bounds().expand();
        let mut lines = Path::new();
        for x in (area.x0 as i32..=area.x1 as i32).map(f64::from) {
            lines.add_polyline(&[Point::new(x, area.y0), Point::new(x, area.y1)]);
        }
        for y in (area.y0 as i32..=area.y1 as i32).map(f64::from) {
            lines.add_polyline(&[Point::new(area.x0, y), Point::new(area.x1, y)]);
        }
        let mut scene = Scene::new();
        grid.stroke(lines, self.grid_pen());
        scene.clipped(grid, floor);
        scene
    }

    /// Pale where the style has pale colours, and dotted where it has not.
    pub fn grid_pen(&self) -> Stroke {
        match self.style {
            Style::Colour => Stroke::new(self.colour.mix(Colour::WHITE, 0.68), self.width(0.018)),
            Style::Primary => Stroke::new(Colour::hex(0x4db8ff), self.width(0.018)),
            Style::Bw | Style::Outline => {
                Stroke::new(self.colour, self.width(0.028)).dashed(&[0.005, if self.is_small() { 0.195 } else { 0.12 }])
            }
        }
    }

    /// Whether cells print so small that close dots and rungs would run together.
    pub fn is_small(&self) -> bool {
        self.cell < 18.0
    }

    /// Whether things have colours of their own.
    pub fn is_tinted(&self) -> bool {
        matches!(self.style, Style::Colour | Style::Primary) && self.rock != Rock::Blue
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::geometry::Rect;

    #[test]
    fn no_line_is_too_thin_to_print() {
        for cell in [2.0, 9.0, 24.0, 72.0] {
            let ink = Ink::new(&Theme::new(Style::Colour), Rock::Hatch, cell);
            assert!(ink.pen(Weight::Fine).width * cell > 0.249 && ink.grid_pen().width * cell > 0.249);
        }
    }

    #[test]
    fn styles_without_colour_have_no_blue_rock() {
        assert_eq!(Ink::new(&Theme::new(Style::Bw), Rock::Blue, 24.0).colour(), Colour::BLACK);
        let colouring_page = Ink::new(&Theme::new(Style::Outline), Rock::Blue, 24.0);
        assert!(colouring_page.rock(&Polygons::default(), Rect::new(0.0, 0.0, 5.0, 5.0)).is_empty());
    }
}
