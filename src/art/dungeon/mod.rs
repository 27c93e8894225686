//! The ink of dungeon maps: rock, walls, floors, water, doors and furniture.
//!
//! Everything is drawn in cells, with grid lines at whole numbers; scale the finished scene by the size of a cell.
//! Paint from the bottom up: [`Ink::rock`], [`Ink::walls`], the floor in white, [`Ink::grid`], then signs. A wall lies
//! outside its floor, and the floor covers whatever the steps before it drew too far. So shrink each room by [`INSET`]:
//! its wall is then centred on the grid line, and two rooms side by side share one.

mod boulders;
mod finds;
mod hatch;
mod nature;
mod rock;
mod shore;
mod signs;
mod thickness;

use std::sync::{Arc, OnceLock};

pub use self::nature::{courses, crags, crags_along, edge_points, stone};
use super::sketch::clipped;
use crate::base::geometry::{Point, Polygons, Rect, Vec2, convex};
use crate::base::{Colour, Named, named};
use crate::model::plan::{Sign, Stuff, WALL};
use crate::scene::theme::dungeon::{
    BLUE_ROCK, CAVE_SWAY, CAVE_WEIGHT, FOOT_OF_WALL, GRID, GRID_WIDTH, PENS, STUFF_PALENESS, STUFFS, THICKEST_WALL,
    THINNEST_WALL, TIMBER, WALL_WEIGHT,
};
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Paint, Path, Scene, Shape, Stroke, Symbol, Theme};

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
    pub fn in_theme(self, theme: &Theme) -> Self {
        match self {
            Self::Blue | Self::Solid if !theme.of(FILLS_SOLIDS) => Self::None,
            Self::Blue if !theme.is_coloured() => Self::Solid,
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
    rock: Rock,
    /// The colour of lines.
    pub colour: Colour,
    /// For each kind of stuff.
    tones: Vec<Colour>,
    /// The user's own colour for it.
    water: Option<Colour>,
    /// The printed size of a cell, in points.
    pub cell: f64,
    signs: Vec<[Variants; 2]>,
    clusters: OnceLock<Vec<[Arc<Symbol>; 3]>>,
}

impl Ink {
    /// `cell` is the printed size of a cell in points, which sets the weight of the lines.
    pub fn new(theme: &Theme, rock: Rock, cell: f64) -> Self {
        let rock = if rock == Rock::Hatch && theme.is_plain() { Rock::None } else { rock.in_theme(theme) };
        let water = theme.own_colour("water");
        let colour = if rock == Rock::Blue { theme.of(BLUE_ROCK) } else { theme.ink() };
        let tone = |&stuff: &Stuff| match (stuff, water) {
            (Stuff::Water, Some(own)) => own,
            (Stuff::Solid, _) if theme.of(FILLS_SOLIDS) => colour,
            (Stuff::Solid, _) => Colour::WHITE,
            (Stuff::Water | Stuff::Azure, _) if rock == Rock::Blue => colour.mix(Colour::WHITE, 0.78),
            _ if rock == Rock::Blue => Colour::WHITE,
            _ => Paint::find(STUFFS, stuff.name()).colour(theme).mix(Colour::WHITE, theme.of(STUFF_PALENESS)),
        };
        let (tones, signs) =
            (Stuff::ALL.iter().map(tone).collect(), Sign::ALL.iter().map(|_| Default::default()).collect());
        let theme = Theme { detail: theme.detail, ..Theme::new(theme.style) };
        Self { theme, rock, colour, tones, water, cell, signs, clusters: OnceLock::new() }
    }

    pub fn tone(&self, stuff: Stuff) -> Colour {
        self.tones[stuff as usize]
    }

    /// A shape of some stuff, with a line round it.
    pub fn solid(&self, scene: &mut Scene, shape: impl Into<Path>, stuff: Stuff, edge: Weight) {
        scene.shape(self.solid_shape(shape, stuff, edge));
    }

    pub fn solid_shape(&self, shape: impl Into<Path>, stuff: Stuff, edge: Weight) -> Shape {
        Shape::new(shape, Some(self.tone(stuff)), Some(self.pen(edge)))
    }

    pub fn pen(&self, weight: Weight) -> Stroke {
        Stroke::new(self.colour, self.width(self.theme.of(PENS)[weight as usize]))
    }

    pub fn timber_pen(&self) -> Stroke {
        let coloured = Stroke { colour: self.theme.of(TIMBER), ..self.pen(Weight::Bold) };
        if self.is_tinted() { coloured } else { self.pen(Weight::Fine) }
    }

    /// For the joints of a floor.
    pub fn hairline(&self) -> f64 {
        self.width(0.018)
    }

    /// Lines grow more slowly than cells do, and never get too thin to print.
    fn width(&self, share: f64) -> f64 {
        (share * (24.0 / self.cell).sqrt().min(1.15)).max(0.25 / self.cell)
    }

    /// Built walls have square corners, and the line of a cave's swells and thins.
    pub fn walls(&self, built: &Polygons, caves: &Polygons) -> Scene {
        let (sway, mut scene) = (self.theme.of(CAVE_SWAY), Scene::new());
        let wave = |phase: f64| (phase.rem_euclid(2.0) - 1.0).abs() * 2.0 - 1.0;
        let swayed = |at: &Point| *at + Vec2::new(wave(at.x * 0.5 + at.y * 1.2), wave(at.x * 1.1 - at.y * 0.6)) * sway;
        let natural = Path::polygons(caves.rings().map(|ring| ring.iter().map(swayed).collect::<Vec<_>>()));
        // Two rooms' walls must still meet.
        let weight = self.theme.of(WALL_WEIGHT).min((self.theme.of(THICKEST_WALL) / self.cell / WALL).max(0.55));
        let weight = weight.max((self.theme.of(THINNEST_WALL) / self.cell / WALL).min(1.5));
        scene.stroke(natural, Stroke::new(self.colour, 2.0 * WALL * weight * self.theme.of(CAVE_WEIGHT)));
        scene.stroke(built, Stroke::new(self.colour, 2.0 * WALL * weight).sharp());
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
        if let Some(colour) = self.theme.of(FOOT_OF_WALL).filter(|_| self.is_tinted()) {
            let mut walls = Path::new();
            for ring in floor.rings() {
                let sides: Vec<_> = convex::sides(&ring).collect();
                for run in sides.split(|(from, to)| !is_walled(from.midpoint(*to))).filter(|run| !run.is_empty()) {
                    walls.move_to(run[0].0);
                    run.iter().for_each(|side| walls.line_to(side.1));
                }
            }
            shade.stroke(walls, Stroke::new(colour, 0.26).sharp());
        }
        self.grid_over(shade, floor)
    }

    fn grid_over(&self, mut grid: Scene, floor: &Polygons) -> Scene {
        let area = floor.bounds().expand();
        grid.stroke(grid_lines(area, area), self.grid_pen());
        clipped(grid, floor)
    }

    pub fn grid_pen(&self) -> Stroke {
        let (dot_gap, width) = (if self.is_small() { 0.195 } else { 0.12 }, self.width(self.theme.of(GRID_WIDTH)));
        match self.theme.of(GRID) {
            Some((other, share)) => Stroke::new(self.colour.mix(other, share), width),
            None => Stroke::new(self.colour, width).dashed(&[0.005, dot_gap]),
        }
    }

    /// Whether cells print so small that close dots and rungs would run together.
    pub fn is_small(&self) -> bool {
        self.cell < 18.0
    }

    pub fn has_dark_rock(&self) -> bool {
        matches!(self.rock, Rock::Solid | Rock::Blue)
    }

    /// Whether things have colours of their own.
    pub fn is_tinted(&self) -> bool {
        self.theme.is_coloured() && self.rock != Rock::Blue
    }
}

/// Those at the whole numbers that `covered` holds, each running across `area`.
pub fn grid_lines(covered: Rect, area: Rect) -> Path {
    let whole = |from: f64, to: f64| (from as i32..=to as i32).map(f64::from);
    let down = whole(covered.x0, covered.x1).map(|x| [Point::new(x, area.y0), Point::new(x, area.y1)]);
    let across = whole(covered.y0, covered.y1).map(|y| [Point::new(area.x0, y), Point::new(area.x1, y)]);
    Path::polylines(down.chain(across))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::theme::Style;

    #[test]
    fn no_line_is_too_thin_to_print() {
        for cell in [2.0, 9.0, 24.0, 72.0] {
            let ink = Ink::new(&Theme::new(Style::Colour), Rock::Hatch, cell);
            assert!(ink.pen(Weight::Fine).width * cell > 0.249 && ink.grid_pen().width * cell > 0.249);
        }
    }

    #[test]
    fn styles_without_colour_have_no_blue_rock() {
        assert_eq!(Ink::new(&Theme::new(Style::Bw), Rock::Blue, 24.0).colour, Colour::BLACK);
        let colouring_page = Ink::new(&Theme::new(Style::Outline), Rock::Blue, 24.0);
        assert!(colouring_page.rock(&Polygons::default(), Rect::new(0.0, 0.0, 5.0, 5.0), None).is_empty());
    }
}
