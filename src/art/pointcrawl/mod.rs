//! The map: regions in their terrain, the rivers between them, and every path with its days.

pub mod chart;
mod crossing;
pub mod district;
mod ground;
pub mod signs;
pub mod waters;
pub mod ways;

use self::chart::Chart;
use self::district::District;
use self::signs::Signs;
use self::waters::Waters;
use super::halos::Halos;
use super::scenery::Sower;
use super::sketch::layered;
use crate::base::geometry::Size;
use crate::base::{Colour, Seed, threads};
use crate::model::pointcrawl::{Crawl, Provinces, region_anchor};
use crate::scene::{Path, Scene, Shape, Theme};

pub fn draw(crawl: &Crawl, grid: Provinces, seed: Seed, size: Size, theme: &Theme) -> Scene {
    let chart = Chart::new(grid, size, seed);
    let signs = Signs::new(theme, chart.scale());
    let waters = Waters::new(&chart, crawl);
    let district = |number| District::new(number, crawl, &waters, &theme.fonts);
    let districts: Vec<District> = threads::map(chart.grid.numbers(), district);
    let days = ways::place_days(&districts);
    let sower = Sower::new(crawl.regions.iter().flat_map(|region| region.terrains), chart.scale().sqrt(), theme);
    let ground = |(district, days): (&District, &Vec<_>)| ground::paint(district, days, &chart, &sower, theme);
    let grounds: Vec<[Scene; 2]> = threads::map(districts.iter().zip(&days), ground);

    let (mut terrain, mut symbols, mut labels, mut halos) = <(Scene, Scene, Scene, Halos)>::default();
    terrain.fill(size.to_rect(), Colour::WHITE);
    for (district, [ground, pictures]) in districts.iter().zip(grounds) {
        let anchor = region_anchor(district.number);
        terrain.append(ground);
        terrain.shape(Shape::new(Path::polygon(&district.outline), None, None).with_id(&anchor));
        symbols.append(pictures);
        district.draw_hub(&mut symbols, &signs);
        district.name.draw(district.label, &signs, &mut halos, &mut labels);
        labels.link(district.label, &anchor);
    }
    days.iter().flatten().for_each(|days| signs.days(&mut labels, days.at, &days.text));
    let mut roads = ways::draw(&districts, &signs, &mut labels);
    roads.stroke(chart.land.inset(-0.5), signs.edge(1.0));
    halos.scene.append(labels);

    let water = waters.draw(theme);
    layered([("terrain", terrain), ("water", water), ("roads", roads), ("symbols", symbols), ("labels", halos.scene)])
}
