//! The numbered entries: one for each locale, and one for the search of it.

use super::sights::props;
use crate::art::landmarks::Landmarks;
use crate::base::english::so_many;
use crate::base::{Seed, Sort, capitalised, counted, fold};
use crate::layout::flow::{Block, Heading, Prose};
use crate::model::tables::Tables;
use crate::rules::mapless::landmarks::{describe_landmark, describe_search, describe_terrain};
use crate::rules::mapless::teller::Teller;
use crate::rules::mapless::{Frontier, Locale, Obstacle, Territory, Trek, Wilds};
use crate::rules::quest::Quest;
use crate::scene::{Scene, Theme};

/// Every entry with a number that this divides is bookmarked.
const BOOKMARK_EVERY: usize = 10;
/// The heading of the quest's last words.
pub const ENDING: &str = "Homecoming";

/// In the order of their numbers. Each place has a picture, unless the theme is plain.
pub fn entries(world: &Wilds, quest: Option<&Quest>, tables: &Tables, seed: Seed, theme: &Theme) -> Vec<Block> {
    let mut landmarks = (!theme.is_plain()).then(|| Landmarks::new(theme));
    let [mut of_places, mut of_searches] =
        ["places", "searches"].map(|purpose| Teller::new(tables, seed.dice(purpose)));
    // The opening page has told of the home land, with the first words that these dice give.
    describe_land(&mut of_places, &world.territories[0]);
    let (home, of_home) = (&world.territories[0], of_places.paragraph());
    let mut entries = Vec::new();
    for locale in &world.locales {
        let picture = |told: &str, country: [u32; 2]| {
            let words = [("climate", country[0]), ("cover", country[1])]
                .map(|(table, roll)| tables.get(table).row(roll).text.as_str());
            let mut dice = seed.nth(locale.entry).dice("picture");
            let is_mirrored = dice.chance(0.5);
            let is_homeland = locale.territory == 1 && country == [home.climate, home.cover];
            let told = format!("{}{told}", if is_homeland { of_home.as_str() } else { "" });
            landmarks.as_mut().map(|all| all.picture(props(locale, &told, words, dice), is_mirrored))
        };
        entries.push((locale.entry, place(world, locale, picture, &mut of_places)));
        let mut searched = search(locale, &mut of_searches);
        searched.splice(1..1, quest.and_then(|quest| on_the_trail(quest, locale)));
        entries.push((locale.search_entry, searched));
    }
    entries.order_by_key(|(number, _)| *number);
    let headed = |(number, blocks): (usize, Vec<Block>)| {
        let heading = Heading { bookmark: number % BOOKMARK_EVERY == 0, ..Heading::new(number.to_string()) };
        let mut blocks = Vec::from_iter([Block::Entry(heading.anchor(anchor(number)))].into_iter().chain(blocks));
        // Where an entry is taller than a column, its choices stay together.
        let first = blocks.iter().position(|block| matches!(block, Block::Item(..)));
        let choices = blocks.split_off(first.unwrap_or(blocks.len()));
        blocks.push(Block::Together(choices));
        blocks.extend(landmarks.as_mut().map(|all| Block::Tailpiece(all.tailpiece(number), Landmarks::TAILPIECE)));
        Block::Together(blocks)
    };
    entries.into_iter().map(headed).collect()
}

/// What a search finds of the quest. It is in plain type, so that it does not catch the eye.
fn on_the_trail(quest: &Quest, locale: &Locale) -> Option<Block> {
    let index = quest.stops.iter().position(|stop| stop.at == locale.entry)?;
    let found = Prose::from(format!("{} ", quest.stops[index].text));
    Some(Block::Paragraph(match quest.stops.get(index + 1) {
        Some(next) => found.plain(lead(locale, next.at)),
        None => found.plain("When you have won, and are home again, read ").link(ENDING, fold(ENDING)).plain("."),
    }))
}

/// Which of a locale's routes the quest takes.
pub fn lead(from: &Locale, entry: usize) -> String {
    let route = from.routes.iter().find(|route| route.entry == Some(entry));
    route.map_or(String::new(), |route| format!("The trail leads {}. Search the next place for more.", route.direction))
}

fn anchor(entry: usize) -> String {
    format!("entry-{entry}")
}

pub fn turn_to(before: Prose, entry: usize) -> Prose {
    before.link(format!("turn to {entry}"), anchor(entry)).plain(".")
}

/// `picture` is given the words that it is to match, and the rolls for climate and cover.
fn place(
    world: &Wilds,
    locale: &Locale,
    picture: impl FnOnce(&str, [u32; 2]) -> Option<Scene>,
    teller: &mut Teller,
) -> Vec<Block> {
    let land = &world.territories[locale.territory - 1];
    let edge = land.edges.iter().find(|edge| edge.entry == locale.entry);
    let opened = world.territories.iter().find(|land| land.entry == locale.entry);
    let (mut blocks, mut of_land) = (Vec::new(), String::new());
    if let Some(edge) = edge {
        teller.say("edge");
        match opened {
            Some(beyond) => {
                teller.say("new land");
                describe_land(teller, beyond);
            }
            None => describe_ground(teller, land.climate, edge.elevation, edge.cover),
        }
        of_land = teller.paragraph();
        blocks.push(Block::paragraph(of_land.as_str()));
    }
    let is_home = world.home == Some(locale.entry);
    teller.say_if(is_home, "homecoming");
    describe_terrain(teller, locale);
    describe_landmark(teller, locale, is_home);
    let seen = teller.paragraph();
    let country = match (edge, opened) {
        (Some(_), Some(beyond)) => [beyond.climate, beyond.cover],
        _ => [land.climate, edge.map_or(land.cover, |edge| edge.cover)],
    };
    blocks.splice(
        0..0,
        picture(&(of_land + &seen), country).map(|scene| Block::View(scene, Landmarks::SIZE, Landmarks::LEAST_HEIGHT)),
    );
    blocks.push(Block::paragraph(seen));

    blocks.push(Block::bullet(turn_to(search_choice(locale), locale.search_entry)));
    let plain_to_see = locale.routes.iter().filter(|route| route.obstacle != Some(Obstacle::Mountain));
    blocks.extend(plain_to_see.map(|route| Block::bullet(way(route, teller))));
    blocks.extend(edge.map(|edge| Block::bullet(way_back(edge, land))));
    blocks.extend(opened.into_iter().flat_map(|land| &land.edges).map(|edge| Block::bullet(way_to_edge(edge))));
    blocks
}

pub fn describe_land(teller: &mut Teller, land: &Territory) {
    describe_roll(teller, "climate", land.climate);
    describe_ground(teller, land.climate, land.elevation, land.cover);
    for (key, table) in [("water", "large water"), ("icebergs", "icebergs"), ("glacier", "glacier")] {
        teller.say_if(land.details.has(key), table);
    }
}

fn describe_ground(teller: &mut Teller, climate: u32, elevation: u32, cover: u32) {
    describe_roll(teller, "elevation", elevation);
    describe_roll(teller, "cover", cover);
    let is_wooded = matches!(teller.tables.get("cover").row(cover).text.as_str(), "jungle" | "forest" | "light woods");
    teller.say_if(is_wooded && (climate >= 7 || elevation >= 7 || (climate >= 5 && cover <= 1)), "unlikely trees");
}

fn describe_roll(teller: &mut Teller, table: &str, roll: u32) {
    let result = &teller.tables.get(table).row(roll).text;
    match teller.tables.find(result) {
        Some(_) => teller.say(result),
        None => teller.add(&format!("Its {table} is {result}")),
    }
}

/// It reads the same whether or not there is anything to find.
fn search_choice(locale: &Locale) -> Prose {
    let choice = Prose::new().bold("To search");
    match locale.route_past(Obstacle::Mountain) {
        Some(route) => {
            choice.plain(format!(" here, and for a pass over the mountain that bars the way {}, ", route.direction))
        }
        None => choice.plain(" here, "),
    }
}

fn way(route: &Trek, teller: &mut Teller) -> Prose {
    let (direction, days) = (capitalised(route.direction.name()), counted(route.days as usize, "day"));
    let manner = match route.obstacle {
        _ if route.back => ", towards home".to_owned(),
        Some(Obstacle::Thicket) => ", once you have cut through the thicket".to_owned(),
        Some(Obstacle::Mountain) => ", over the pass".to_owned(),
        None if route.entry.is_none() => String::new(),
        None => format!(", {}", teller.words("ways", 1, "")),
    };
    let choice = Prose::new().bold(direction).plain(format!(", {days}{manner}: "));
    match route.entry {
        Some(entry) => turn_to(choice, entry),
        None => choice.italic("the end of the known world."),
    }
}

fn way_to_edge(edge: &Frontier) -> Prose {
    let choice = Prose::new().bold(format!("The {}ern edge", edge.direction));
    turn_to(choice.plain(format!(", {} months: ", edge.months)), edge.entry)
}

fn way_back(edge: &Frontier, land: &Territory) -> Prose {
    let choice = Prose::new().bold(capitalised(edge.direction.opposite().name()));
    turn_to(choice.plain(format!(", {} months, towards home: ", edge.months)), land.entry)
}

fn search(locale: &Locale, teller: &mut Teller) -> Vec<Block> {
    describe_search(teller, locale);
    let mut found = Prose::from(teller.paragraph());
    // In plain type, so that it does not catch the eye of someone who is reading the next entry.
    if locale.entrances > 0 {
        found = found.plain(format!(" You have found {}.", so_many(locale.entrances, "dungeon entrance")));
    }
    let mut blocks = vec![Block::Paragraph(found)];
    if let Some(route) = locale.route_past(Obstacle::Mountain) {
        let has_pass = locale.details.has("pass");
        teller.say(if has_pass { "pass" } else { "no pass" });
        blocks.push(Block::paragraph(teller.paragraph()));
        blocks.extend(has_pass.then(|| Block::bullet(way(route, teller))));
    }
    blocks.push(Block::bullet(turn_to("When you have done, ".into(), locale.entry)));
    blocks
}
