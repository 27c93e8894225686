//! The map: regions in their terrain, the rivers between them, and every path with its days.

pub mod chart;
pub mod district;
pub mod frieze;
mod ground;
pub mod signs;
mod sower;
pub mod waters;
pub mod ways;

use self::chart::Chart;
use self::district::District;
use self::ground::Ground;
use self::signs::Signs;
use self::waters::Waters;
use super::sketch::layered;
use crate::base::geometry::Size;
use crate::base::{Colour, Seed, threads};
use crate::model::pointcrawl::{Crawl, Provinces, region_anchor};
use crate::scene::{Path, Scene, Shape, Theme};

pub fn draw(crawl: &Crawl, grid: Provinces, seed: Seed, size: Size, theme: &Theme) -> Scene {
    let chart = Chart::new(grid, size, seed);
    let signs = Signs::new(theme, chart.scale());
    let waters = Waters::new(&chart);
    let routes = ways::lay(crawl, &waters);
    let districts = Vec::from_iter(grid.numbers().map(|number| District::new(number, crawl, &waters, &theme.fonts)));
    let ground = Ground::new(&districts, &routes, &waters, theme);
    let (water, scenery) =
        threads::join(|| waters.draw(theme), || threads::map(&districts, |district| ground.scenery(district)));

    let (mut terrain, mut symbols, mut labels) = <(Scene, Scene, Scene)>::default();
    terrain.fill(size.to_rect(), Colour::WHITE);
    for (district, pictures) in districts.iter().zip(scenery) {
        let shape = Shape::new(Path::polygon(&district.outline).snapped(0.1), district.colour(theme), None);
        terrain.shape(shape.with_id(region_anchor(district.number)));
        terrain.append(pictures);
        district.draw(&mut symbols, &mut labels, &signs);
    }
    let mut roads = ways::draw(&routes, &signs, &mut labels);
    roads.stroke(chart.land.inset(-0.7), signs.edge(1.4));
    layered([("terrain", terrain), ("water", water), ("roads", roads), ("symbols", symbols), ("labels", labels)])
}
