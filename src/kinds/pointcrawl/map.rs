//! The map as a piece, with its title and legend.

use super::{Pointcrawl, legend};
use crate::art::pointcrawl::chart::Chart;
use crate::art::pointcrawl::draw;
use crate::art::pointcrawl::signs::Signs;
use crate::base::geometry::{Affine, Insets, Rect, Size};
use crate::layout::flow::Flow;
use crate::layout::{Cut, Furniture, Piece, Print};
use crate::model::pointcrawl::provinces::Provinces;
use crate::scene::Scene;

const LEGEND_GAP: f64 = 6.0;
/// The least room, in points each way, that holds a region's name and signs. Past that the map takes more pages.
const SMALLEST_REGION: f64 = 78.0;
/// How much longer than wide a region may be, to fill the page.
const MOST_STRETCH: f64 = 1.25;

pub fn piece<'a>(pointcrawl: &'a Pointcrawl, print: &'a Print) -> Piece<'a> {
    let spec = pointcrawl.spec;
    let area = Flow::new(&print.theme).area(print.frame());
    let (title, title_height) = legend::title(spec, print, area.width());
    let legend = legend::new(spec, print, &Signs::new(&print.theme));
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
