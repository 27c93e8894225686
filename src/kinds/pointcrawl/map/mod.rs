//! The map: regions in their terrain, the rivers between them, and every path with its days.

mod country;
mod crossing;
mod district;
mod drainage;
mod junction;
mod layout;
mod legend;
mod name;
mod signs;
#[cfg(test)]
mod tests;
mod waters;
mod ways;

use district::District;
use layout::Layout;
use rayon::prelude::*;
use signs::Signs;
use waters::Waters;

use super::Pointcrawl;
use super::booklet::region_anchor;
use super::grid::Grid;
use crate::art::halos::Halos;
use crate::geometry::{Affine, Insets, Rect, Size};
use crate::impose::flow::Flow;
use crate::impose::{Cut, Furniture, Piece};
use crate::scene::{Colour, Path, Scene, Shape};
use crate::settings::Print;

const LEGEND_GAP: f64 = 6.0;
/// The least room, in points each way, that holds a region's name and signs. Past that the map takes more pages.
const SMALLEST_REGION: f64 = 78.0;
/// How much longer than wide a region may be, to fill the page.
const MOST_STRETCH: f64 = 1.25;

pub fn piece<'a>(pointcrawl: &'a Pointcrawl, print: &'a Print) -> Piece<'a> {
    let spec = pointcrawl.spec;
    let area = Flow::new(&print.fonts, &print.look).area(print.frame());
    let (title, title_height) = legend::title(spec, print, area.width());
    let legend = legend::new(spec, &Signs::new(print));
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
    let piece = Piece::new("map", Cut::new(size.to_rect().into(), print), move || draw(pointcrawl, size, print));
    Piece { furniture: Some(Furniture { room, draw: Box::new(furnish) }), ..piece }
}

fn size_in(grid: Grid, space: Size) -> Size {
    let (columns, rows, margins) = (f64::from(grid.columns), f64::from(grid.rows), 2.0 * Layout::margin(grid));
    let (width, height) = ((space.width - margins) / columns, (space.height - margins) / rows);
    let side = |own: f64, other: f64| own.min(other * MOST_STRETCH).max(SMALLEST_REGION);
    Size::new(side(width, height) * columns + margins, side(height, width) * rows + margins)
}

fn draw(pointcrawl: &Pointcrawl, size: Size, print: &Print) -> Scene {
    let (crawl, signs) = (&pointcrawl.crawl, Signs::new(print));
    let layout = Layout::new(pointcrawl.spec.grid, size, pointcrawl.seed);
    let waters = Waters::new(&layout, crawl);
    let district = |number| District::new(number, crawl, &waters, &print.fonts);
    let districts: Vec<District> = layout.grid.numbers().into_par_iter().map(district).collect();
    let days = ways::place_days(&districts);
    let ground = |(district, days): (&District, &Vec<_>)| country::ground(district, days, &layout, &print.look);
    let grounds: Vec<Scene> = districts.par_iter().zip(&days).map(ground).collect();

    let (mut terrain, mut symbols, mut labels, mut halos) = <(Scene, Scene, Scene, Halos)>::default();
    terrain.fill(size.to_rect(), Colour::WHITE);
    for (district, ground) in districts.iter().zip(grounds) {
        let anchor = region_anchor(district.number);
        terrain.append(ground);
        terrain.shape(Shape::new(Path::polygon(&district.outline), None, None).with_id(&anchor));
        district.draw_hub(&mut symbols, &signs);
        district.name.draw(district.label, &signs, &mut halos, &mut labels);
        labels.link(district.label, &anchor);
    }
    days.iter().flatten().for_each(|days| signs.days(&mut labels, days.at, &days.text));
    let mut roads = ways::draw(&districts, &signs, layout.scale(), &mut labels);
    roads.stroke(size.to_rect().inset(-0.5), signs.edge(1.0));
    halos.scene.append(labels);

    let mut scene = Scene::new();
    scene.layer("terrain", terrain);
    scene.layer("water", waters.draw(size, &print.look));
    scene.layer("roads", roads);
    scene.layer("symbols", symbols);
    scene.layer("labels", halos.scene);
    scene
}
