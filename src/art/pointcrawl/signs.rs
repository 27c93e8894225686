//! The map's signs, which its legend shows too: ways, days and places.

use std::collections::BTreeMap;
use std::f64::consts::TAU;
use std::sync::{Arc, Mutex};

use crate::art::halos::paper;
use crate::art::scenery::{Easel, underfoot};
use crate::art::sketch::polar;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect};
use crate::model::pointcrawl::Province;
use crate::model::{Feature, Way};
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::theme::{crawl, views};
use crate::scene::{Align, Paint, Path, Scene, Stroke, Symbol, Theme, Tones, Type};

const RAYS: u32 = 16;

pub struct Signs<'a> {
    pub theme: &'a Theme,
    /// Of the signs that bear figures, which cannot shrink as far as the map does.
    zoom: f64,
    /// Each medallion's picture is made once.
    pictures: Mutex<BTreeMap<&'static str, Vec<Arc<Symbol>>>>,
}

impl<'a> Signs<'a> {
    /// `scale` is 1 on the usual map.
    pub fn new(theme: &'a Theme, scale: f64) -> Self {
        Self { theme, zoom: scale.clamp(0.75, 1.2), pictures: Mutex::default() }
    }

    /// A path is broken, and a road is a band of colour or else one heavy line. Each has a verge that shows on any ground.
    pub fn way(&self, scene: &mut Scene, way: &Way, course: Path) {
        let (theme, tones) = (self.theme, Tones::road(self.theme));
        if *way == Way::Road {
            let [verge, edges, band] = theme.of(crawl::ROAD);
            if verge > 0.0 {
                scene.stroke(course.clone(), Stroke::new(Colour::WHITE, verge).sharp());
            }
            scene.stroke(course.clone(), self.edge(edges));
            if band > 0.0 {
                let paving = theme.own_colour("road").unwrap_or(theme.of(crawl::PAVING));
                scene.stroke(course, Stroke::new(paving, band).sharp());
            }
        } else {
            let [casing, width] = theme.of(crawl::PATH);
            if casing > 0.0 {
                scene.stroke(course.clone(), Stroke::new(tones.pale, casing).sharp());
            }
            scene.stroke(course, Stroke::new(theme.ink(), width).dashed(&theme.of(crawl::DASHES)));
        }
    }

    /// On a square badge, since a round one would pass for a region's number. With no text, it is a ring to write in.
    pub fn days(&self, scene: &mut Scene, at: Point, text: &str) {
        let (theme, height) = (self.theme, 13.6 * self.zoom);
        if text.is_empty() {
            return scene.fill_and_stroke(Path::circle(at, 6.5), Colour::WHITE, self.edge(0.6));
        }
        let line = theme.fonts.line(text, Type::new(11.5 * self.zoom).bold());
        let badge = Rect::from_center_size(at, (line.width.max(0.6 * height) + 4.0, height)).to_rounded_rect(2.5);
        scene.fill_and_stroke(&kurbo::Shape::to_path(&badge, 0.05), Colour::WHITE, self.edge(0.9));
        scene.text_mid(line, at, Align::Centre, theme.ink());
    }

    pub fn settlement(&self, size: Feature, radius: f64) -> Vec<Arc<Symbol>> {
        Easel::in_points(self.theme).places(size, radius, 0.0)
    }

    /// A round window on a region's settlement, or else on its dominant terrain.
    pub fn medallion(&self, scene: &mut Scene, region: &Province, at: Point, radius: f64) {
        let (theme, terrain) = (self.theme, region.terrains[0]);
        let home = region.settlement.as_ref().map(|home| home.size);
        let mut made = self.pictures.lock().expect("no painter panics");
        let pictures = made.entry(home.map_or(terrain.name(), Feature::name)).or_insert_with(|| match home {
            Some(size) => self.settlement(size, 0.78 * radius),
            None => Easel::in_points(theme).emblems(terrain, 0.76 * radius),
        });
        let (picture, mut view) = (&pictures[region.number % pictures.len()], Scene::new());
        view.fill(Path::circle(at, radius), Paint::find(views::PAINTS, "sky").colour(theme));
        let land = Path::circle(at + (0.0, 3.1 * radius), 3.0 * radius);
        view.fill_and_stroke(land, underfoot(terrain, theme), self.edge(0.5));
        view.place(picture, Affine::translate((at.x, at.y + 0.53 * radius - picture.bounds.y1)));
        scene.fill(Path::circle(at, radius + 2.0), paper(theme));
        scene.clipped(view, Path::circle(at, radius));
        scene.stroke(Path::circle(at, radius), Stroke::new(theme.accent(), theme.of(crawl::RIM)));
    }

    /// A region's, on a disc.
    /// Returns the box of its disc.
    pub fn number(&self, scene: &mut Scene, number: usize, at: Point) -> Rect {
        let (theme, disc) = (self.theme, 8.2 * self.zoom);
        let (ground, ink) =
            if theme.of(FILLS_SOLIDS) { (theme.accent(), Colour::WHITE) } else { (Colour::WHITE, theme.ink()) };
        scene.fill(Path::circle(at, disc + 1.0), paper(theme));
        scene.fill_and_stroke(Path::circle(at, disc - 0.7), ground, Stroke::new(theme.accent(), 1.4));
        let line = theme.fonts.fitted(&number.to_string(), Type::new(1.25 * disc).bold().tabular(), 6.0, 1.75 * disc);
        scene.text_mid(line, at, Align::Centre, ink);
        Rect::from_points(at, at).inset(disc)
    }

    /// They mark the start, and go behind its medallion.
    pub fn rays(&self, scene: &mut Scene, at: Point, radius: f64) {
        let tip = |n: u32| polar(TAU * f64::from(n) / f64::from(2 * RAYS), [1.08, 0.8][n as usize % 2] * radius);
        let rays = Path::polygon(&Vec::from_iter((0..2 * RAYS).map(|n| at + tip(n).to_vec2())));
        scene.stroke(rays.clone(), Stroke::new(paper(self.theme), 3.0));
        scene.fill_and_stroke(rays, self.theme.of(crawl::RAYS), Stroke::new(self.theme.ink(), 0.9));
    }

    pub fn edge(&self, width: f64) -> Stroke {
        Stroke::new(self.theme.ink(), width).sharp()
    }
}
