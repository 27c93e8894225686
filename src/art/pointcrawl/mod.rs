//! The map: regions in their terrain, the rivers between them, and every path with its days.

pub mod chart;
mod country;
mod crossing;
pub mod district;
mod drainage;
mod junction;
mod name;
pub mod signs;
pub mod waters;
pub mod ways;

use crate::base::threads;

use self::chart::Chart;
use self::district::District;
use self::signs::Signs;
use self::waters::Waters;
use super::halos::Halos;
use crate::base::colour::Colour;
use crate::base::dice::Seed;
use crate::base::geometry::Size;
use crate::model::pointcrawl::grid::Provinces;
use crate::model::pointcrawl::{Crawl, region_anchor};
use crate::scene::theme::Theme;
use crate::scene::{Path, Scene, Shape};

pub fn draw(crawl: &Crawl, grid: Provinces, seed: Seed, size: Size, theme: &Theme) -> Scene {
    let signs = Signs::new(theme);
    let layout = Chart::new(grid, size, seed);
    let waters = Waters::new(&layout, crawl);
    let district = |number| District::new(number, crawl, &waters, &theme.fonts);
    let districts: Vec<District> = threads::map(layout.grid.numbers(), district);
    let days = ways::place_days(&districts);
    let ground = |(district, days): (&District, &Vec<_>)| country::ground(district, days, &layout, theme);
    let grounds: Vec<Scene> = threads::map(districts.iter().zip(&days), ground);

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
    scene.layer("water", waters.draw(size, theme));
    scene.layer("roads", roads);
    scene.layer("symbols", symbols);
    scene.layer("labels", halos.scene);
    scene
}
