//! The map: regions in their terrain, the rivers between them, and every path with its days.

mod country;
mod layout;
mod legend;
mod signs;
mod ways;

use country::Grounds;
use layout::Layout;
use legend::Legend;
use signs::Signs;
use ways::Leg;

use super::Pointcrawl;
use super::booklet::region_anchor;
use super::grid::Grid;
use super::rules::Crawl;
use crate::art::features::{self, Site};
use crate::art::terrain::{THINNEST_LINE, Tones};
use crate::art::{Look, Style};
use crate::geometry::{Affine, Insets, Rect, Size, pose};
use crate::impose::flow::Flow;
use crate::impose::{Cut, Furniture, Piece};
use crate::land::{Feature, Terrain};
use crate::scene::{Colour, Path, Scene, Shape, Stroke};
use crate::settings::Print;

/// The least room, in points each way, that holds a region's name and signs. Past that the map takes more pages.
const SMALLEST_REGION: f64 = 78.0;
/// How much longer than wide a region may be, to fill the page.
const MOST_STRETCH: f64 = 1.25;
/// Points for a unit of a settlement's plan.
const PLAN_SCALE: f64 = 0.55;

pub fn piece<'a>(pointcrawl: &'a Pointcrawl, print: &'a Print) -> Piece<'a> {
    let spec = pointcrawl.spec;
    let area = Flow::new(&print.fonts, &print.look).area(print.frame());
    let (title, title_height) = legend::title(spec, print, area.width());
    let legend = Legend::new(spec, &Signs::new(print), area.width());
    let room = Insets { y0: title_height, y1: legend.height(), ..Insets::ZERO };
    let size = size_in(spec.grid, (area - room).size());
    let furnish = move |window: Rect| {
        let mut scene = Scene::new();
        scene.add(title.clone(), Affine::translate((window.center().x - area.width() / 2.0, window.y0 - title_height)));
        legend.draw(&mut scene, window, print);
        scene
    };
    let piece = Piece::new("map", Cut::new(size.to_rect().into(), print), move || draw(pointcrawl, size, print));
    Piece { furniture: Some(Furniture { room, draw: Box::new(furnish) }), ..piece }
}

fn size_in(grid: Grid, space: Size) -> Size {
    let (columns, rows, margins) = (f64::from(grid.columns), f64::from(grid.rows), 2.0 * Layout::margin(grid));
    let (width, height) = ((space.width - margins) / columns, (space.height - margins) / rows);
    let side = |own: f64, other: f64| own.min(other * MOST_STRETCH).max(SMALLEST_REGION);
    Size::new(side(width, height) * columns + margins, side(height, width) * rows + margins)
}

/// The map's layers, as they are filled region by region.
#[derive(Default)]
struct Layers {
    terrain: Scene,
    symbols: Scene,
    labels: Scene,
}

fn draw(pointcrawl: &Pointcrawl, size: Size, print: &Print) -> Scene {
    let (crawl, signs) = (&pointcrawl.crawl, Signs::new(print));
    let layout = Layout::new(pointcrawl.spec.grid, size, pointcrawl.seed);
    let grounds = Grounds::new(&layout, crawl, &print.look);
    let legs: Vec<Vec<Leg>> = layout.grid.numbers().map(|region| Leg::all_from(region, &layout, crawl)).collect();
    let (mut roads, labels) = ways::draw(&legs, &signs, layout.scale());
    roads.stroke(size.to_rect().inset(-0.5), signs.edge(1.0));

    let mut layers = Layers { labels, ..Layers::default() };
    layers.terrain.fill(size.to_rect(), Colour::WHITE);
    for (number, legs) in layout.grid.numbers().zip(&legs) {
        let region = crawl.region(number);
        region.into_iter().for_each(|region| grounds.draw(&mut layers.terrain, &layout, region));
        let outline = Path::polygon(&layout.outline(number));
        layers.terrain.shape(Shape::new(outline, None, None).with_id(region_anchor(number)));
        let settlement = region.and_then(|region| region.settlement.as_ref());
        let reach =
            settlement.map(|settlement| layers.add_settlement(settlement.size, number, legs, &layout, &print.look));
        layers.add_name(crawl, number, reach, &layout, &signs);
    }

    let mut scene = Scene::new();
    scene.layer("terrain", layers.terrain);
    scene.layer("water", country::rivers(&layout, &print.look));
    scene.layer("roads", roads);
    scene.layer("symbols", layers.symbols);
    scene.layer("labels", layers.labels);
    scene
}

impl Layers {
    /// In a clearing at the region's centre. Returns how far it reaches from there.
    fn add_settlement(&mut self, size: Feature, region: usize, legs: &[Leg], layout: &Layout, look: &Look) -> f64 {
        let site = Site { roads: legs.iter().filter(|leg| leg.is_road()).map(Leg::bearing).collect() };
        let mut dice = layout.seed.nth(region).dice("settlement");
        let (centre, scale) = (layout.centre(region), PLAN_SCALE * layout.scale());
        let plan = features::draw(size, look, &site, &mut dice).printable(THINNEST_LINE / scale);
        let (clearing, tones) =
            (country::blot(centre, plan.radius * scale + 2.5, &mut dice), Tones::of(Terrain::Plains, look));
        let edge = (look.style == Style::Outline).then(|| Stroke::new(tones.line, 0.4));
        self.terrain.shape(Shape::new(Path::polygon(&clearing), Some(tones.ground), edge));
        self.terrain.add(plan.below, pose(centre, 0.0, scale));
        self.symbols.add(plan.above, pose(centre, 0.0, scale));
        plan.radius * scale
    }

    /// Below a settlement that has this `reach`, or else at the centre, between the days of the paths east and west.
    fn add_name(&mut self, crawl: &Crawl, number: usize, reach: Option<f64>, layout: &Layout, signs: &Signs) {
        let widest =
            if reach.is_some() { 0.64 * layout.cell.width } else { layout.cell.width - 42.0 - 18.0 * layout.scale() };
        let (plate, size) = match crawl.region(number) {
            Some(region) => signs.plate(region, crawl.start == Some(number), widest),
            None => signs.blank_plate(number, Size::new(widest, 30.0 * layout.scale())),
        };
        let at = layout.centre(number) + (0.0, reach.map_or(0.0, |reach| 0.9 * reach + size.height / 2.0));
        self.labels.add(plate, Affine::translate(at.to_vec2()));
        self.labels.link(Rect::from_center_size(at, size), &region_anchor(number));
    }
}
