//! The title above the map, and the legend below it.

use super::signs::Signs;
use crate::art::swatch::swatch;
use crate::geometry::{Affine, Point, Rect, Size};
use crate::impose::flow::{Block, Flow, Heading};
use crate::kinds::pointcrawl::grid::Edges;
use crate::kinds::pointcrawl::settings::Spec;
use crate::land::Feature;
use crate::named::capitalised;
use crate::scene::{Path, Scene};
use crate::settings::Print;
use crate::text::{Align, Line, Type};

const ROW: f64 = 20.0;
const SIGN_WIDTH: f64 = 28.0;
const SPACE: f64 = 7.5;

/// Signs with their meanings, in as many rows as `width` needs.
pub struct Legend {
    rows: Vec<Vec<(Scene, Line)>>,
}

impl Legend {
    pub fn new(spec: &Spec, signs: &Signs, width: f64) -> Self {
        let terrains = if spec.is_blank { Vec::new() } else { spec.terrains() };
        let size = Size::new(SIGN_WIDTH, ROW - 4.0);
        let swatches = terrains.into_iter().map(|terrain| (swatch(terrain, size, &signs.print.look), terrain.name()));
        let mut rows = Vec::new();
        for group in [swatches.collect(), way_signs(spec, signs)] {
            let entry = |(sign, meaning)| (sign, signs.print.fonts.line(&capitalised(meaning), Type::new(8.0)));
            let entries: Vec<(Scene, Line)> = group.into_iter().map(entry).collect();
            let fits = |abreast: &usize| entries.chunks(*abreast).all(|row| row_width(row) <= width);
            let abreast = (1..=entries.len()).map(|rows| entries.len().div_ceil(rows)).find(fits).unwrap_or(1);
            rows.extend(entries.chunks(abreast).map(<[_]>::to_vec));
        }
        Self { rows }
    }

    pub fn height(&self) -> f64 {
        ROW * self.rows.len() as f64 + 6.0
    }

    /// Centred beneath `window`.
    pub fn draw(&self, scene: &mut Scene, window: Rect, print: &Print) {
        for (index, row) in self.rows.iter().enumerate() {
            let mut at =
                Point::new(window.center().x - row_width(row) / 2.0, window.y1 + 5.0 + ROW * (index as f64 + 0.5));
            for (sign, line) in row {
                let width = sign_width(sign);
                scene.add(sign.clone(), Affine::translate((at.x + width / 2.0, at.y)));
                scene.text(line.clone(), at + (width + 4.0, 2.5), Align::Left, print.look.ink());
                at.x += entry_width(sign, line);
            }
        }
    }
}

fn sign_width(sign: &Scene) -> f64 {
    sign.bounds().width().min(SIGN_WIDTH)
}

fn entry_width(sign: &Scene, meaning: &Line) -> f64 {
    sign_width(sign) + 4.0 + meaning.width + SPACE
}

fn row_width(row: &[(Scene, Line)]) -> f64 {
    row.iter().map(|(sign, meaning)| entry_width(sign, meaning)).sum::<f64>() - SPACE
}

fn way_signs(spec: &Spec, signs: &Signs) -> Vec<(Scene, &'static str)> {
    let sign = |draw: &dyn Fn(&mut Scene)| {
        let mut scene = Scene::new();
        draw(&mut scene);
        scene
    };
    let course = || Path::polyline(&[Point::new(-13.0, 0.0), Point::new(13.0, 0.0)]);
    let path = sign(&|scene| {
        signs.tracks(scene, course());
        signs.days(scene, Point::ZERO, if spec.is_blank { "" } else { "3" });
    });
    let road = sign(&|scene| {
        signs.roads(scene, course());
        signs.days(scene, Point::ZERO, "2");
    });
    let settlement = |size: Feature| (sign(&|scene| signs.settlement(scene, size, Point::ZERO, 9.0)), size.name());
    let mut all = match spec.is_blank {
        true => vec![(path, "a path: write its days in the ring, and ink in any road")],
        false => vec![
            (path, "days by path"),
            (road, "days by road"),
            (sign(&|scene| scene.place(&signs.ferry, Affine::IDENTITY)), "ferry"),
            (sign(&|scene| signs.bridge(scene, [-5.0, 5.0].map(|x| Point::new(x, 0.0)))), "bridge"),
            settlement(Feature::Village),
            settlement(Feature::Town),
            settlement(Feature::City),
            (sign(&|scene| signs.star(scene, Point::ZERO)), "start"),
        ],
    };
    if spec.grid.edges == Edges::Wrap {
        let number = signs.print.fonts.line("5", Type::new(8.0).italic());
        let ink = signs.print.look.ink();
        all.push((
            sign(&|scene| scene.text(number.clone(), Point::new(0.0, 2.5), Align::Centre, ink)),
            "leads to region 5",
        ));
    }
    all
}

/// The title as wide as `width`, with its top left at the origin, and its height.
pub fn title(spec: &Spec, print: &Print, width: f64) -> (Scene, f64) {
    let usual = if spec.is_blank { "An Unknown Country" } else { "The Country Between the Rivers" };
    let heading = Heading::new(print.title.as_deref().unwrap_or(usual));
    let aside = format!("A solo pointcrawl of {} regions. North is at the top.", spec.grid.count());
    let room = Rect::new(0.0, 0.0, width, f64::from(u16::MAX));
    let set =
        Flow::new(&print.fonts, &print.look).in_box(&[Block::Title(heading.aside(aside))], room).unwrap_or_default();
    (set.scene, set.bottom + 8.0)
}
