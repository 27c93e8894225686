//! The title above the map, and the legend below it.

use crate::art::pointcrawl::signs::Signs;
use crate::art::swatch::swatch;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::layout::flow::{Block, Flow, Heading};
use crate::layout::{Legend, Print};
use crate::model::Feature;
use crate::model::pointcrawl::provinces::Edges;
use crate::rules::pointcrawl::Spec;
use crate::scene::{Align, Path, Scene, Type};

const SAMPLE: Size = Size::new(26.0, 14.0);

pub fn new(spec: &Spec, print: &Print, signs: &Signs) -> Legend<Scene> {
    let terrains = if spec.is_blank { Vec::new() } else { spec.terrains() };
    let swatches = terrains.into_iter().map(|terrain| (swatch(terrain, SAMPLE, signs.theme), terrain.name()));
    Legend::new(swatches.chain(way_signs(spec, signs)), SAMPLE.width, print)
}

fn way_signs(spec: &Spec, signs: &Signs) -> Vec<(Scene, &'static str)> {
    let sign = |draw: &dyn Fn(&mut Scene)| {
        let mut scene = Scene::new();
        draw(&mut scene);
        scene
    };
    let course = || Path::polyline(&[Point::new(-13.0, 0.0), Point::new(13.0, 0.0)]);
    let path = sign(&|scene| {
        signs.trail().draw(scene, course());
        signs.days(scene, Point::ZERO, if spec.is_blank { "" } else { "3" });
    });
    let road = sign(&|scene| {
        signs.road().draw(scene, course());
        signs.days(scene, Point::ZERO, "2");
    });
    let settlement = |size: Feature| (sign(&|scene| signs.settlement(scene, size, Point::ZERO, 7.8)), size.name());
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
        let number = signs.theme.fonts.line("5", Type::new(8.0).italic());
        let ink = signs.theme.ink();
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
    let set = Flow::new(&print.theme).in_box(&[Block::Title(heading.aside(aside))], room).unwrap_or_default();
    (set.scene, set.bottom + 8.0)
}
