//! The map's signs, which its legend shows too: ways, crossings, days and places.

use crate::base::geometry::Bearing;
use std::f64::consts::TAU;
use std::sync::Arc;

use crate::art::halos::paper;
use crate::art::scenery::Easel;
use crate::art::sketch::polar;
use crate::art::ways::{Cased, parapet};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Vec2, pose};
use crate::model::Feature;
use crate::scene::theme::land;
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Align, Path, Scene, Stroke, Symbol, Theme, Tones, Type};

pub struct Signs<'a> {
    pub theme: &'a Theme,
    /// About the origin.
    pub ferry: Arc<Symbol>,
    /// The radius of the disc that holds a region's number.
    disc: f64,
}

impl<'a> Signs<'a> {
    /// `scale` is 1 on the usual map.
    pub fn new(theme: &'a Theme, scale: f64) -> Self {
        let ferry = Easel::in_points(theme).ferry(7.0 * scale.clamp(0.7, 1.2));
        Self { theme, ferry, disc: Self::disc(scale) }
    }

    pub fn disc(scale: f64) -> f64 {
        8.2 * scale.sqrt().clamp(0.8, 1.15)
    }

    /// Dashes on a pale band, which shows on any colour.
    pub fn trail(&self) -> Cased {
        let (theme, tones) = (self.theme, Tones::road(self.theme));
        let band = theme.of(land::CRAWL_TRAIL_BAND).map(|width| Stroke::new(tones.pale, width).sharp());
        Cased { band, line: Stroke::new(theme.ink(), 1.35).dashed(&[2.8, 3.0]) }
    }

    /// A ferry's line over the water.
    pub fn wakes(&self, scene: &mut Scene, course: Path) {
        Cased { band: Some(Stroke::new(paper(self.theme), 4.4).sharp()), ..self.trail() }.draw(scene, course);
    }

    /// The heaviest line on the map, so that it is never taken for a path or a river.
    pub fn road(&self) -> Cased {
        let (theme, tones, (band, line)) = (self.theme, Tones::road(self.theme), self.theme.of(land::CRAWL_ROAD));
        if !theme.of(FILLS_SOLIDS) {
            return Cased {
                band: Some(Stroke::new(theme.ink(), band).sharp()),
                line: Stroke::new(Colour::WHITE, line),
            };
        }
        Cased {
            band: theme.of(land::BANDS_WAYS).then(|| Stroke::new(tones.ground, band).sharp()),
            line: Stroke::new(tones.line.mix(theme.accent(), theme.of(land::CRAWL_ROAD_ACCENT)), line),
        }
    }

    /// It carries the road from bank to bank, between parapets that splay at their ends.
    pub fn bridge(&self, scene: &mut Scene, [near, far]: [Point; 2]) {
        let (half, place) = (near.distance(far) / 2.0 + 1.6, pose(near.midpoint(far), (far - near).bearing(), 1.0));
        let side = parapet(Point::new(half, 3.1), Vec2::new(1.8, 1.7));
        let parapets: Path = [place * Affine::FLIP_Y, place].map(|place| side.transformed(place)).into_iter().collect();
        scene.fill(Path::from(Rect::new(-half, -3.1, half, 3.1)).transformed(place), paper(self.theme));
        scene.stroke(Path::polyline(&[-half, half].map(|x| place * Point::new(x, 0.0))), self.road().line);
        scene.stroke(parapets, Stroke::new(self.theme.ink(), 1.0));
    }

    /// On a slip of paper in the way's line. With no text, it is a ring large enough to write in.
    pub fn days(&self, scene: &mut Scene, at: Point, text: &str) {
        let theme = self.theme;
        if text.is_empty() {
            return scene.fill_and_stroke(Path::circle(at, 6.5), Colour::WHITE, self.edge(0.6));
        }
        let line = self.theme.fonts.line(text, Type::new(7.5).bold());
        let slip = Rect::from_center_size(at, (line.width.max(4.6) + 4.4, 9.6)).to_rounded_rect(2.0);
        scene.fill_and_stroke(&kurbo::Shape::to_path(&slip, 0.05), Colour::WHITE, self.edge(0.6));
        scene.text_mid(line, at, Align::Centre, theme.ink());
    }

    /// Any `choice` picks one of its pictures.
    pub fn settlement(&self, scene: &mut Scene, size: Feature, choice: usize, at: Point, radius: f64) {
        let pictures = Easel::in_points(self.theme).places(size, radius, 1.5);
        scene.place(&pictures[choice % pictures.len()], Affine::translate(at.to_vec2()));
    }

    /// A region's, where its ways meet.
    pub fn number(&self, scene: &mut Scene, number: usize, at: Point) {
        let theme = self.theme;
        let (ground, ink) =
            if theme.of(FILLS_SOLIDS) { (theme.accent(), Colour::WHITE) } else { (Colour::WHITE, theme.ink()) };
        scene.fill(Path::circle(at, self.disc + 1.0), paper(theme));
        scene.fill_and_stroke(Path::circle(at, self.disc - 0.7), ground, Stroke::new(theme.accent(), 1.4));
        let line = theme.fonts.fitted(
            &number.to_string(),
            Type::new(1.25 * self.disc).bold().tabular(),
            6.0,
            1.75 * self.disc,
        );
        scene.text_mid(line, at, Align::Centre, ink);
    }

    /// What a number covers.
    pub fn number_area(&self, at: Point) -> Rect {
        Rect::from_points(at, at).inset(self.disc)
    }

    /// It marks the start, and goes behind its number.
    pub fn star(&self, scene: &mut Scene, at: Point, radius: f64) {
        let theme = self.theme;
        let tip =
            |n: u32| at + polar(TAU * (f64::from(n) / 10.0 - 0.25), [radius, 0.55 * radius][n as usize % 2]).to_vec2();
        let star = Path::polygon(&(0..10).map(tip).collect::<Vec<_>>());
        scene.stroke(star.clone(), Stroke::new(paper(theme), 2.6));
        let fill = theme.of(land::CRAWL_STAR);
        scene.fill_and_stroke(star, fill, self.edge(1.0));
    }

    pub fn edge(&self, width: f64) -> Stroke {
        Stroke::new(self.theme.ink(), width).sharp()
    }
}
