//! The map's signs, which its legend shows too: tracks, roads, crossings, days and names.

use std::sync::{Arc, LazyLock};

use crate::art::pen::{Paint, Pen};
use crate::art::sheet::Sheet;
use crate::art::terrain::Tones;
use crate::geometry::{Affine, Point, Rect, Size};
use crate::kinds::pointcrawl::rules::Region;
use crate::scene::{Colour, Path, Scene, Stroke, Symbol};
use crate::settings::Print;
use crate::text::{Align, Line, Type};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../../symbols/crossings.svg")));
const PAINTS: &[Paint] = &[
    Paint::light("timber", 0xc9a06a, 0xffa530),
    Paint::dark("hull", 0x7a4f2c, 0xb04000),
    Paint::light("stone", 0xe9e5db, 0xffffff),
];

pub struct Signs<'a> {
    pub print: &'a Print,
    /// These lie along the way, about the origin.
    pub ferry: Arc<Symbol>,
    pub bridge: Arc<Symbol>,
    pub long_bridge: Arc<Symbol>,
}

impl<'a> Signs<'a> {
    pub fn new(print: &'a Print) -> Self {
        let symbol = |id| {
            let mut pen = Pen::new(&print.look, PAINTS, 0.45);
            pen.drawing(SHEET.drawing(id), Affine::IDENTITY);
            Symbol::new(pen.scene)
        };
        Self { print, ferry: symbol("ferry"), bridge: symbol("bridge"), long_bridge: symbol("long-bridge") }
    }

    /// Dots on a pale band, which shows on any ground.
    pub fn tracks(&self, scene: &mut Scene, course: Path) {
        let look = &self.print.look;
        let band = if look.is_coloured() { Tones::road(look).pale } else { Colour::WHITE };
        scene.stroke(course.clone(), Stroke::new(band, if look.is_coloured() { 3.0 } else { 4.4 }));
        scene.stroke(course, Stroke::new(look.ink(), 1.3).dashed(&[0.01, 3.0]));
    }

    /// A ferry's line over the water.
    pub fn wakes(&self, scene: &mut Scene, course: Path) {
        scene.stroke(course, Stroke::new(Tones::river(&self.print.look).line, 0.6).sharp().dashed(&[2.0, 1.6]));
    }

    pub fn roads(&self, scene: &mut Scene, course: Path) {
        let tones = Tones::road(&self.print.look);
        scene.stroke(course.clone(), Stroke::new(self.print.look.ink(), 4.6));
        scene.stroke(course.clone(), Stroke::new(tones.ground, 3.2));
        scene.stroke(course, Stroke::new(tones.line, 0.8).sharp().dashed(&[3.0, 2.0]));
    }

    /// In a ring on a path and in a box on a road. With no text, it is large enough to write in.
    pub fn days(&self, scene: &mut Scene, at: Point, text: &str, is_road: bool) {
        let line = self.print.fonts.line(text, Type::new(8.0).bold());
        let radius = if text.is_empty() { 7.0 } else { 5.2 };
        let shape = match is_road {
            true => Rect::from_center_size(at, ((line.width + 4.0).max(10.0), 10.0)).into(),
            false => Path::circle(at, radius),
        };
        scene.fill_and_stroke(shape, Colour::WHITE, self.edge(if self.print.look.is_coloured() { 0.6 } else { 0.9 }));
        scene.text_mid(line, at, Align::Centre, self.print.look.ink());
    }

    /// A region's number and name over its settlement's, about the origin. To keep within `widest`, a name with no
    /// settlement under it takes two lines, and then the type shrinks.
    pub fn plate(&self, region: &Region, is_start: bool, widest: f64) -> (Scene, Size) {
        let (fonts, bold, room) = (&self.print.fonts, Type::new(8.5).bold(), widest - 6.0);
        let title = format!("{}  {}", region.number, region.name);
        let texts = match (&region.settlement, title.rsplit_once(' ')) {
            (Some(settlement), _) => vec![(title.as_str(), bold), (&settlement.name, Type::new(8.0).italic())],
            (None, Some((first, last))) if fonts.line(&title, bold).width > room => vec![(first, bold), (last, bold)],
            (None, _) => vec![(title.as_str(), bold)],
        };
        let lines: Vec<Line> = texts.into_iter().map(|(text, style)| fonts.line(text, style)).collect();
        let shrink = lines.iter().map(|line| room / line.width).fold(1.0, f64::min).max(6.0 / 8.0);
        let shrunk = |line: Line| {
            let size = line.size * shrink;
            line.resized(size)
        };
        let lines: Vec<Line> = lines.into_iter().map(shrunk).collect();
        let size =
            Size::new(lines.iter().map(|line| line.width).fold(0.0, f64::max) + 6.0, 4.0 + 9.0 * lines.len() as f64);
        let (mut scene, mut baseline) = (Scene::new(), Point::new(0.0, 0.4 - size.height / 2.0));
        self.frame(&mut scene, Rect::from_center_size(Point::ZERO, size), is_start);
        for line in lines {
            baseline.y += 9.0;
            scene.text(line, baseline, Align::Centre, self.print.look.ink());
        }
        (scene, size)
    }

    /// With room to write a name beside the number.
    pub fn blank_plate(&self, number: usize, size: Size) -> (Scene, Size) {
        let (mut scene, plate) = (Scene::new(), Rect::from_center_size(Point::ZERO, size));
        self.frame(&mut scene, plate, false);
        let number = self.print.fonts.line(&number.to_string(), Type::new(8.5).bold());
        scene.text(number, plate.origin() + (3.0, 9.4), Align::Left, self.print.look.ink());
        (scene, size)
    }

    pub fn frame(&self, scene: &mut Scene, plate: Rect, is_start: bool) {
        if is_start {
            scene.fill_and_stroke(plate.inset(2.0), Colour::WHITE, self.edge(1.2));
        }
        scene.fill_and_stroke(plate, Colour::WHITE, self.edge(0.6));
    }

    pub fn edge(&self, width: f64) -> Stroke {
        Stroke::new(self.print.look.ink(), width).sharp()
    }
}
