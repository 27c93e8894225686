//! The picture on the cover: home from above, with the roads that leave it. It shows only what a local would know.

use super::Gamebook;
use crate::art::vignette::Vignette;
use crate::base::geometry::Size;
use crate::layout::Print;
use crate::layout::flow::{Block, Flow};
use crate::model::tables::Tables;
use crate::model::{Feature, Terrain};
use crate::rules::mapless::details::{Detail, SettlementSize};
use crate::rules::mapless::{Locale, Territory};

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
    let feature = match home.details.get("size") {
        Some(Detail::Size(SettlementSize::City)) => Feature::City,
        Some(Detail::Size(SettlementSize::Town)) if home.details.has("wall") => Feature::Town,
        _ => Feature::Village,
    };
    let terrains = terrains(&book.world.territories[0], home, &book.spec.tables);
    let roads = home.routes.iter().map(|route| route.direction).collect();
    let scene = Vignette { feature, terrains, roads }.draw(size, book.seed.child("cover"), theme);
    Some(Block::Picture(scene, size))
}

/// Words of the user's own give a mild, mixed country.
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
