//! The map's signs, which its legend shows too: ways, crossings, days and places.

use crate::base::geometry::Bearing;
use std::f64::consts::TAU;
use std::sync::{Arc, LazyLock};

use crate::art::features::{self, MARK_RADIUS};
use crate::art::halos::paper;
use crate::art::pen::Pen;
use crate::art::sheet::Sheet;
use crate::art::sketch::polar;
use crate::art::ways::{Cased, parapet};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Vec2, pose};
use crate::model::Feature;
use crate::scene::theme::land;
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Align, Path, Scene, Stroke, Symbol, Theme, Tones, Type};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/crossings.svg")));

pub struct Signs<'a> {
    pub theme: &'a Theme,
    /// It points east, about the origin.
    pub ferry: Arc<Symbol>,
}

impl<'a> Signs<'a> {
    pub fn new(theme: &'a Theme) -> Self {
        let mut pen = Pen::new(theme, land::FERRY_PAINTS, 0.4);
        let ferry = SHEET.drawing("ferry");
        if !theme.is_coloured() {
            ferry.iter().for_each(|part| pen.line(&part.path, "white", 2.6));
        }
        pen.drawing(ferry, Affine::IDENTITY);
        Self { theme, ferry: Symbol::new(pen.scene) }
    }

    /// Dots on a pale band, which shows on any ground. In black alone they are dashes, to outweigh the terrain.
    pub fn trail(&self) -> Cased {
        let (theme, tones) = (self.theme, Tones::road(self.theme));
        let band = theme.of(land::CRAWL_TRAIL_BAND).map(|(tone, width)| Stroke::new(tone(tones), width).sharp());
        Cased { band, line: Stroke::new(theme.ink(), 1.2).dashed(&theme.of(land::CRAWL_TRAIL_DASHES)) }
    }

    /// A ferry's line over the water.
    pub fn wakes(&self, scene: &mut Scene, course: Path) {
        scene.stroke(course, Stroke::new(self.theme.ink(), 1.1).dashed(&[0.01, 2.6]));
    }

    /// The one unbroken, heavy line on the map, so that it is never taken for a path or a river.
    pub fn road(&self) -> Cased {
        let (theme, tones, (band, line)) = (self.theme, Tones::road(self.theme), self.theme.of(land::CRAWL_ROAD));
        if theme.of(land::CRAWL_ROAD_IS_HOLLOW) {
            return Cased { band: Some(Stroke::new(theme.ink(), 3.2).sharp()), line: Stroke::new(Colour::WHITE, 1.5) };
        }
        Cased {
            band: theme.of(land::BANDS_WAYS).then(|| Stroke::new(tones.ground, band).sharp()),
            line: Stroke::new(tones.line.mix(theme.accent(), theme.of(land::CRAWL_ROAD_ACCENT)), line),
        }
    }

    /// A deck from bank to bank, between parapets that splay at their ends.
    pub fn bridge(&self, scene: &mut Scene, [near, far]: [Point; 2]) {
        let (half, place) = (near.distance(far) / 2.0 + 1.2, pose(near.midpoint(far), (far - near).bearing(), 1.0));
        let side = parapet(Point::new(half, 2.1), Vec2::new(1.5, 1.4));
        let parapets: Path = [place * Affine::FLIP_Y, place].map(|place| side.transformed(place)).into_iter().collect();
        scene.fill(Path::from(Rect::new(-half, -2.1, half, 2.1)).transformed(place), paper(self.theme));
        scene.stroke(parapets, Stroke::new(self.theme.ink(), 1.0));
    }

    /// On a slip of paper in the way's line. With no text, it is a ring large enough to write in.
    pub fn days(&self, scene: &mut Scene, at: Point, text: &str) {
        let theme = self.theme;
        if text.is_empty() {
            return scene.fill_and_stroke(Path::circle(at, 6.5), Colour::WHITE, self.edge(0.6));
        }
        let line = self.theme.fonts.line(text, Type::new(7.5).bold());
        // A fraction reaches into the slip's corners, where a digit does not.
        let half = (line.width / 2.0 - if text.is_ascii() { 2.6 } else { 1.5 }).max(0.01);
        let slip = Path::polyline(&[at - (half, 0.0), at + (half, 0.0)]);
        if !theme.is_coloured() {
            scene.stroke(slip.clone(), Stroke::new(theme.ink(), 10.2));
        }
        scene.stroke(slip, Stroke::new(paper(theme), 9.2));
        scene.text_mid(line, at, Align::Centre, theme.ink());
    }

    /// Any `choice` picks one of its marks.
    pub fn settlement(&self, scene: &mut Scene, size: Feature, choice: usize, at: Point, radius: f64) {
        let (theme, marks) = (self.theme, features::marks(size, self.theme));
        scene.fill(Path::circle(at, 0.85 * radius), Tones::road(theme).ground);
        scene.place(&marks[choice % marks.len()], pose(at, 0.0, radius / MARK_RADIUS));
    }

    /// Where the ways meet in a region with no settlement.
    pub fn waymark(&self, scene: &mut Scene, at: Point) {
        scene.fill_and_stroke(Path::circle(at, 3.0), paper(self.theme), self.edge(0.9));
        scene.stroke(Path::circle(at, 0.55), self.edge(1.1));
    }

    /// It marks the start.
    pub fn star(&self, scene: &mut Scene, at: Point) {
        let theme = self.theme;
        let tip = |n: u32| at + polar(TAU * (f64::from(n) / 10.0 - 0.25), [4.6, 1.9][n as usize % 2]).to_vec2();
        let star = Path::polygon(&(0..10).map(tip).collect::<Vec<_>>());
        scene.stroke(star.clone(), Stroke::new(paper(theme), 2.6));
        let fill = if theme.of(FILLS_SOLIDS) { theme.accent() } else { Colour::WHITE };
        scene.fill_and_stroke(star, fill, Stroke::new(theme.accent(), 0.6));
    }

    pub fn edge(&self, width: f64) -> Stroke {
        Stroke::new(self.theme.ink(), width).sharp()
    }
}
