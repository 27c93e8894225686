//! The gamebook from cover to journal, and the blank booklet.

use super::Gamebook;
use super::entries::{ENDING, describe_land, entries, lead, turn_to};
use super::settings::{LAND_TABLES, LOCALE_TABLES, PLAYERS_TABLES};
use super::sights::NEEDLED;
use crate::art::vignette::{Climate, Growth, Skyline, Vignette};
use crate::base::geometry::Size;
use crate::base::{Named, capitalised};
use crate::layout::Print;
use crate::layout::booklet::{TRAVELLER, dice_table, further_tables, journal, passage, section, side_by_side};
use crate::layout::flow::{Block, Column, Flow, Heading, Prose, Table};
use crate::model::tables::Tables;
use crate::model::{Direction, Feature};
use crate::rules::mapless::Territory;
use crate::rules::mapless::details::{Detail, SettlementSize};
use crate::rules::mapless::teller::Teller;
use crate::scene::Theme;

pub const TYPE_SIZE: f64 = 9.5;
const BLANK_LANDS: usize = 2;
const BLANK_LOCALES: usize = 20;

pub fn blocks(book: &Gamebook, title: Option<&str>, cover: Option<Block>, theme: &Theme) -> Vec<Block> {
    let tables = &book.spec.tables;
    let mut teller = Teller::new(tables, book.seed.dice("places"));
    let home = book.world.locales.first();
    let usual = home.and_then(|home| home.name.as_ref()).map(|name| format!("Out from {name}"));
    let title = Heading::new(title.or(usual.as_deref()).unwrap_or("Off the Map"));
    let title = Heading { is_grand: cover.is_some(), ..title };
    let mut blocks = vec![Block::Title(title.aside("A wilderness for one player, with no referee and no map."))];

    if let Some(home) = home {
        describe_land(&mut teller, &book.world.territories[0]);
        let start = Prose::from("You have lived in it all your life, and seen a day’s walk of it. To set out, ");
        blocks.extend([Block::Columns(1)].into_iter().chain(cover));
        blocks.extend([Block::Heading(section("The land")), Block::Columns(0), Block::paragraph(teller.paragraph())]);
        blocks.extend([Block::Paragraph(turn_to(start, home.entry)), Block::NewPage]);
        if let Some(quest) = &book.quest {
            blocks.push(Block::Heading(Heading::new(&quest.title).bookmark("quest")));
            blocks.push(Block::paragraph(format!("{} {}", quest.opening, lead(home, quest.stops[0].at))));
        }
        blocks.extend(rules(include_str!("playing.md"), tables));
        blocks.push(Block::Title(section("The entries").aside("Read only the one that you are sent to.")));
        blocks.extend(entries(&book.world, book.quest.as_ref(), tables, book.seed, theme));
        blocks.extend(journal("Entry"));
        blocks.extend(rolling("Beyond the known world", tables));
        if let Some(quest) = &book.quest {
            let heading = Block::Heading(section(ENDING).aside("only when you are sent here"));
            blocks.push(Block::Together(vec![heading, Block::paragraph(quest.ending.as_str())]));
        }
    } else {
        blocks.extend(rules(include_str!("starting.md"), tables));
        blocks.extend(rolling("Rolling as you go", tables));
        blocks.extend(journal("Locale"));
        blocks.push(Block::Title(section("Records").aside("Print these pages again when you run out.")));
        blocks.extend((0..BLANK_LANDS).map(|_| blank_land()));
        blocks.extend((0..BLANK_LOCALES).map(|_| blank_locale()));
    }

    blocks
}

fn rules(opening: &str, tables: &Tables) -> Vec<Block> {
    let mut blocks: Vec<Block> =
        [opening, include_str!("travel.md"), TRAVELLER].into_iter().flat_map(passage).collect();
    blocks.push(dice_table(tables.get("moods")));
    blocks
}

/// How to roll lands and locales, and the tables for the road.
fn rolling(title: &str, tables: &Tables) -> Vec<Block> {
    let mut blocks =
        vec![Block::Title(section(title).aside("The dice for new lands, new places and the way between."))];
    let abreast =
        |names: &[&str]| side_by_side(&names.iter().map(|&name| (name, tables.get(name))).collect::<Vec<_>>());
    for line in include_str!("rolling.md").lines() {
        blocks.extend(match line {
            "@land" => abreast(&LAND_TABLES),
            "@locale" => abreast(&LOCALE_TABLES),
            _ => passage(line),
        });
    }
    let results = LOCALE_TABLES.iter().flat_map(|name| &tables.get(name).rows).map(|row| tables.get(&row.text));
    let mut printed = tables.reached_from(results.filter(|table| !table.has_built_in_name));
    if !printed.is_empty() {
        blocks.push(Block::paragraph("A landmark that is not listed above has an entrance (5+ †)."));
    }
    printed.retain(|table| !PLAYERS_TABLES.iter().any(|name| tables.get(name).name == table.name));
    blocks.extend(printed.iter().copied().map(dice_table));
    blocks.push(Block::Heading(section("On the way")));
    blocks.extend(["events", "finds"].map(|name| dice_table(tables.get(name))));
    printed.extend(PLAYERS_TABLES.map(|name| tables.get(name)));
    blocks.extend(further_tables(tables, &printed));
    blocks
}

fn blank_land() -> Block {
    let mut edges = Table::new(["Edge", "Months", "Elevation", "Cover", "Locale"].map(Column::left));
    Direction::CARDINAL.iter().for_each(|direction| edges.row([capitalised(direction.name())]));
    Block::Together(vec![
        Block::Heading(Heading::new("Land")),
        Block::blanks(&[("Climate", 1.0), ("Elevation", 1.0)]),
        Block::blanks(&[("Cover", 1.0), ("Water or ice", 1.0)]),
        Block::Table(edges.with_blank_rows(0)),
    ])
}

fn blank_locale() -> Block {
    let [direction, days, to, notes] = ["Route", "Days", "To locale", "Notes"].map(Column::left);
    Block::Together(vec![
        Block::Heading(Heading::new("Locale")),
        Block::blanks(&[("No.", 0.5), ("Terrain", 1.0), ("Landmark", 1.2)]),
        Block::blanks(&[("Details", 1.0)]),
        Block::blanks(&[("Search", 1.0)]),
        Block::Table(Table::new([direction, days, to, notes.share(1.0)]).with_blank_rows(4)),
    ])
}

/// The height on the cover that the title and the opening words need, in points.
const WORDS_HEIGHT: f64 = 219.0;
const LEAST_HEIGHT: f64 = 100.0;

/// Home in its country, showing only what a local would know. `None` in a blank booklet, and
/// on a page with no room for it.
pub fn cover(book: &Gamebook, print: &Print) -> Option<Block> {
    let (home, theme) = (book.world.locales.first()?, &print.theme);
    let area = Flow::new(theme).area(print.frame());
    let height = Some((area.height() - WORDS_HEIGHT).min(area.width())).filter(|&height| height >= LEAST_HEIGHT)?;
    let size = Vignette::size_within(Size::new(area.width(), height));
    let feature = match home.details.get("size") {
        Some(Detail::Size(SettlementSize::City)) => Feature::City,
        Some(Detail::Size(SettlementSize::Town)) if home.details.has("wall") => Feature::Town,
        _ => Feature::Village,
    };
    let mut vignette = vignette(feature, &book.world.territories[0], &book.spec.tables);
    let mut teller = Teller::new(&book.spec.tables, book.seed.dice("places"));
    describe_land(&mut teller, &book.world.territories[0]);
    if teller.paragraph().contains(NEEDLED) {
        vignette.growth = if vignette.growth == Growth::Jungle { Growth::Forest } else { vignette.growth };
        vignette.climate = if vignette.climate == Climate::Mild { Climate::Cool } else { vignette.climate };
    }
    let scene = vignette.draw(size, book.seed.child("cover"), theme);
    Some(Block::Picture(scene, size))
}

/// The land as the words under it tell it. Words of the user's own give a mild, mixed country.
fn vignette(feature: Feature, land: &Territory, tables: &Tables) -> Vignette<'static> {
    let word = |table, roll| tables.get(table).row(roll).text.as_str();
    let climate = match word("climate", land.climate) {
        "arctic" => Climate::Polar,
        "subarctic" => Climate::Snowy,
        "cool" => Climate::Cool,
        _ => Climate::Mild,
    };
    let skyline = match word("elevation", land.elevation) {
        _ if land.details.has("icebergs") => Skyline::Bergs,
        _ if land.details.has("glacier") => Skyline::Glacier,
        _ if land.details.has("water") => Skyline::Sea,
        "sea level" | "low" => Skyline::Flat,
        "5,000 ft" | "above the trees" => Skyline::Mountains,
        _ => Skyline::Hills,
    };
    let growth = Growth::from_name(word("cover", land.cover)).unwrap_or(Growth::Woods);
    Vignette { feature, climate, skyline, growth, omen: None }
}
