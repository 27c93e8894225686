//! The picture on the cover: home from above, with the roads that leave it. It shows only what a local would know.

use kurbo::{Ellipse, Shape};

use super::Gamebook;
use crate::art::terrain::{self, CellShape, Extent, Land, LandCell};
use crate::base::dice::Seed;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::noise::Noise;
use crate::base::geometry::{Affine, Point, Rect, Size, Vec2};
use crate::layout::flow::{Block, Flow};
use crate::layout::print::Print;
use crate::model::land::{Feature, Terrain};
use crate::model::tables::Tables;
use crate::model::tile::CELL;
use crate::rules::mapless::details::{Detail, Size as Settlement};
use crate::rules::mapless::{Locale, Territory, Trek};
use crate::scene::{Path, Scene, Stroke};

/// How many hexes the picture is wide.
const HEXES_ACROSS: f64 = 4.8;
/// The land is drawn for hexes no larger than this and then enlarged, which keeps it bold and its file small.
const LARGEST_SCALE: f64 = 0.6;
/// From the land to the outer rule round it, in points.
const RIM: f64 = 5.0;
/// The height that the title and the opening words need, in points.
const WORDS_HEIGHT: f64 = 205.0;
const LEAST_HEIGHT: f64 = 100.0;

/// `None` in a blank booklet, and on a page with no room for it.
pub fn picture(book: &Gamebook, print: &Print) -> Option<Block> {
    let (home, theme) = (book.world.locales.first()?, &print.theme);
    let area = Flow::new(theme).area(print.frame());
    let height = Some((area.height() - WORDS_HEIGHT).min(area.width())).filter(|&height| height >= LEAST_HEIGHT)?;
    // An oval that is nearly round looks like a mistake.
    let size = Size::new(if area.width() < 1.25 * height { height } else { area.width().min(1.6 * height) }, height);
    let scale = size.width / HEXES_ACROSS / CELL;
    let frame = Rect::from_center_size(Point::ZERO, size / scale);
    let terrains = terrains(&book.world.territories[0], home, &book.spec.tables);
    let ground = terrain::draw(&land(home, terrains, frame, book.seed.child("cover")), theme, scale.min(LARGEST_SCALE));
    let oval = |inset: f64| Path::from(&Ellipse::from_rect(size.to_rect().inset(-inset)).to_path(0.05));
    let mut scene = Scene::new();
    scene.clipped(ground.transformed(Affine::translate(size.to_vec2() / 2.0) * Affine::scale(scale)), oval(RIM));
    scene.stroke(oval(RIM), Stroke::new(theme.ink(), 0.8));
    scene.stroke(oval(1.0), Stroke::new(theme.accent(), 1.5));
    Some(Block::Picture(scene, size))
}

/// The open ground, what grows on it, and what lies to one side. Words of the user's own give a mild, mixed country.
fn terrains(land: &Territory, home: &Locale, tables: &Tables) -> [Terrain; 3] {
    let word = |table, roll| tables.get(table).row(roll).text.as_str();
    let (open, growth) = match word("cover", land.cover) {
        "jungle" => (Terrain::Jungle, Terrain::Jungle),
        "forest" => (Terrain::Forest, Terrain::Forest),
        "prairie" => (Terrain::Plains, Terrain::Plains),
        "scrub" => (Terrain::Plains, Terrain::Scrub),
        "arid" => (Terrain::Desert, Terrain::Scrub),
        "very arid" => (Terrain::Desert, Terrain::Desert),
        _ => (Terrain::Plains, Terrain::Forest),
    };
    let is_arctic = word("climate", land.climate) == "arctic";
    let aside = match home.terrain.as_str() {
        _ if land.details.has("water") => Terrain::Water,
        _ if land.details.has("glacier") => Terrain::Ice,
        "mountain" => Terrain::Mountains,
        "wetter" => Terrain::Marsh,
        "sandy" => Terrain::Desert,
        "flat" | "thicker" => Terrain::Scrub,
        _ if land.elevation >= 6 => Terrain::Mountains,
        _ => Terrain::Hills,
    };
    let chilled = |terrain| {
        if is_arctic && matches!(terrain, Terrain::Plains | Terrain::Desert) { Terrain::Tundra } else { terrain }
    };
    [chilled(open), chilled(growth), chilled(aside)]
}

fn land(home: &Locale, [open, growth, aside]: [Terrain; 3], frame: Rect, seed: Seed) -> Land {
    let mut dice = seed.dice("land");
    let (noise, side) = (Noise::new(&mut dice, 3.0 * CELL), Vec2::from_angle(dice.angle()));
    let feature = match home.details.get("size") {
        Some(Detail::Size(Settlement::City)) => Feature::City,
        Some(Detail::Size(Settlement::Town)) if home.details.has("wall") => Feature::Town,
        _ => Feature::Village,
    };
    let road = |route: &Trek| {
        let (right, down) = route.direction.step();
        let way = Vec2::new(right.into(), down.into()).normalize() * CELL;
        let stop = |step: u32| {
            (way * f64::from(step) + way.turn_90() * dice.between(-0.42, 0.42) * f64::from(step.min(1))).to_point()
        };
        (0..=4).map(stop).collect()
    };
    let roads: Vec<Vec<Point>> = home.routes.iter().map(road).collect();
    let is_on_road = |centre: Point| roads.iter().flatten().any(|stop| stop.distance(centre) < 0.95 * CELL);
    let is_farmed = !matches!(growth, Terrain::Desert | Terrain::Tundra);
    let cleared = if matches!(open, Terrain::Forest | Terrain::Jungle) { Terrain::Plains } else { open };
    let cell = |centre: Point| {
        let (distance, along) = (centre.to_vec2().length() / CELL, centre.to_vec2().dot(side) / CELL);
        let terrain = match () {
            () if distance < 0.5 => cleared,
            () if distance < 1.5 && along < 0.0 && is_farmed => Terrain::Farmland,
            () if distance < 1.5 && along < 0.6 => cleared,
            () if along + 0.3 * noise.at(centre) > 1.0 && !(aside == Terrain::Water && is_on_road(centre)) => aside,
            () if noise.at(centre) > -0.3 => growth,
            () => open,
        };
        LandCell { feature: (distance < 0.5).then_some(feature), ..LandCell::new(centre, terrain) }
    };
    let centres = (-6..=6).flat_map(|q| (-6..=6).map(move |r| Hex::new(q, r).centre(CELL)));
    let cells = centres.filter(|&centre| frame.inset(CELL).contains(centre)).map(cell).collect();
    let mut land = Land::new(seed, Extent::Map(frame), CellShape::FlatHexes, cells);
    land.roads = roads;
    land
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::import::dice_tables::built_in_tables;
    use crate::kinds::mapless::settings::BUILT_IN;
    use crate::rules::mapless as rules;
    use crate::rules::mapless::Spec;

    #[test]
    fn no_road_runs_through_the_lake() {
        let spec = Spec { locales: 24, territories: 1, is_blank: false, tables: built_in_tables(BUILT_IN) };
        let (frame, mut lakes) = (Rect::from_center_size(Point::ZERO, (480.0, 480.0)), 0);
        for seed in (0..30).map(|number| Seed::new("covers").nth(number)) {
            let home = &rules::roll(&spec, seed).locales[0];
            let land = land(home, [Terrain::Plains, Terrain::Forest, Terrain::Water], frame, seed);
            for cell in land.cells.iter().filter(|cell| cell.terrain == Terrain::Water) {
                assert!(land.roads.iter().flatten().all(|stop| stop.distance(cell.centre) > CELL / 2.0));
                lakes += 1;
            }
        }
        assert!(lakes > 30, "{lakes} hexes of water");
    }
}
