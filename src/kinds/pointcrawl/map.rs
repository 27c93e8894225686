//! The map as a piece, with its title and legend.

use super::Pointcrawl;
use crate::art::pointcrawl::chart::Chart;
use crate::art::pointcrawl::draw;
use crate::art::pointcrawl::signs::Signs;
use crate::art::scenery::swatch;
use crate::base::Colour;
use crate::base::geometry::{Affine, Insets, Point, Rect, Size};
use crate::layout::flow::{Block, Flow, Heading};
use crate::layout::{Cut, Furniture, Legend, Piece, Print};
use crate::model::pointcrawl::{Edges, Provinces};
use crate::model::{Feature, Way};
use crate::rules::pointcrawl::Spec;
use crate::scene::{Align, Path, Scene, Type};

const LEGEND_GAP: f64 = 6.0;
/// The least room, in points each way, that holds a region's name and signs. Past that the map takes more pages.
const SMALLEST_REGION: f64 = 78.0;
/// How much longer than wide a region may be, to fill the page.
const MOST_STRETCH: f64 = 1.25;

pub fn piece<'a>(pointcrawl: &'a Pointcrawl, print: &'a Print) -> Piece<'a> {
    let spec = pointcrawl.spec;
    let area = Flow::new(&print.theme).area(print.frame());
    let (title, title_height) = title(spec, print, area.width());
    let legend = legend(spec, print, &Signs::new(&print.theme, 1.0));
    let legend_height = legend.height(area.width()) + LEGEND_GAP;
    let legend = legend.draw(area.width(), print, Scene::clone);
    let room = Insets { y0: title_height, y1: legend_height, ..Insets::ZERO };
    let size = size_in(spec.grid, (area - room).size());
    let furnish = move |window: Rect| {
        let mut scene = Scene::new();
        scene.add(title.clone(), Affine::translate((window.center().x - area.width() / 2.0, window.y0 - title_height)));
        scene.add(legend.clone(), Affine::translate((window.center().x - area.width() / 2.0, window.y1 + LEGEND_GAP)));
        scene
    };
    let piece = Piece::new("map", Cut::new(size.to_rect().into(), print), move || {
        draw(&pointcrawl.crawl, spec.grid, pointcrawl.seed, size, &print.theme)
    });
    Piece { furniture: Some(Furniture { room, draw: Box::new(furnish) }), ..piece }
}

fn size_in(grid: Provinces, space: Size) -> Size {
    let (columns, rows, margins) = (f64::from(grid.columns), f64::from(grid.rows), 2.0 * Chart::margin(grid));
    let (width, height) = ((space.width - margins) / columns, (space.height - margins) / rows);
    let side = |own: f64, other: f64| own.min(other * MOST_STRETCH).max(SMALLEST_REGION);
    Size::new(side(width, height) * columns + margins, side(height, width) * rows + margins)
}

const SAMPLE: Size = Size::new(26.0, 20.0);

fn legend(spec: &Spec, print: &Print, signs: &Signs) -> Legend<Scene> {
    let terrains = if spec.is_blank { Vec::new() } else { spec.terrains() };
    let swatches = terrains.into_iter().map(|terrain| (swatch(terrain, SAMPLE, signs.theme), terrain.name()));
    let mut legend = Legend::new(swatches.chain(way_signs(spec, signs)), SAMPLE.width + 6.0, print);
    legend.row = SAMPLE.height + 2.0;
    legend
}

fn way_signs(spec: &Spec, signs: &Signs) -> Vec<(Scene, &'static str)> {
    let sign = |draw: &dyn Fn(&mut Scene)| {
        let mut scene = Scene::new();
        draw(&mut scene);
        scene
    };
    let way = |way: &Way, days: &str| {
        sign(&|scene| {
            signs.way(scene, way, Path::polyline(&[-16.0, 16.0].map(|x| Point::new(x, 0.0))));
            signs.days(scene, Point::ZERO, days);
        })
    };
    let settlement =
        |size: Feature| (sign(&|scene| scene.place(&signs.settlement(size, 10.5)[0], Affine::IDENTITY)), size.name());
    let start = sign(&|scene| {
        signs.rays(scene, Point::ZERO, 9.5);
        scene.fill_and_stroke(Path::circle(Point::ZERO, 6.0), Colour::WHITE, signs.edge(0.9));
    });
    let mut all = match spec.is_blank {
        true => vec![(way(&Way::Trail, ""), "a path: write its days in the ring, and ink in any road")],
        false => vec![
            (way(&Way::Trail, "3"), "days by path and ferry"),
            (way(&Way::Road, "2"), "days by road and bridge"),
            (sign(&|scene| _ = signs.number(scene, 7, Point::ZERO)), "region"),
            (start, "start"),
            settlement(Feature::Village),
            settlement(Feature::Town),
            settlement(Feature::City),
        ],
    };
    if spec.grid.edges == Edges::Wrap {
        let number = signs.theme.fonts.line("5", Type::new(8.0).italic());
        let onward = sign(&|scene| scene.text(number.clone(), Point::new(0.0, 2.5), Align::Centre, signs.theme.ink()));
        all.push((onward, "leads to region 5"));
    }
    all
}

/// The title as wide as `width`, with its top left at the origin, and its height.
fn title(spec: &Spec, print: &Print, width: f64) -> (Scene, f64) {
    let usual = if spec.is_blank { "An Unknown Country" } else { "The Country Between the Rivers" };
    let heading = Heading::new(print.title.as_deref().unwrap_or(usual));
    let aside = format!("A solo pointcrawl of {} regions. North is at the top.", spec.grid.count());
    let room = Rect::new(0.0, 0.0, width, f64::from(u16::MAX));
    let set = Flow::new(&print.theme).in_box(&[Block::Title(heading.aside(aside))], room).unwrap_or_default();
    (set.scene, set.bottom + 8.0)
}
