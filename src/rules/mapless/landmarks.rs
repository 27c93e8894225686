//! Puts a locale into words: what is plain to see, and what a search finds.

use super::details::{BUILDINGS, Detail, Details, Find};
use super::teller::Teller;
use super::{Locale, Obstacle};
use crate::base::english::{in_words, so_many};
use crate::base::listed;

pub fn describe_terrain(teller: &mut Teller, locale: &Locale) {
    let details = &locale.details;
    teller.say(&locale.terrain);
    for key in ["volcano", "pond", "spring", "stream"] {
        teller.say_if(details.has(key), key);
    }
    let has_water = ["pond", "spring", "stream"].iter().any(|key| details.has(key));
    teller.say_if(locale.terrain == "wetter" && !has_water, "no pond");
    if let Some(route) = locale.route_past(Obstacle::Thicket) {
        teller.say_of("thicket", 1, route.direction.name());
    }
}

pub fn describe_landmark(teller: &mut Teller, locale: &Locale, is_home: bool) {
    let details = &locale.details;
    let either = |key, so, otherwise| if details.has(key) { so } else { otherwise };
    match locale.landmark.as_str() {
        "rubble" => {
            teller.say("rubble");
            teller.count("statues", details.count("statues"));
            teller.count("pillars", details.count("pillars"));
            teller.count("fallen towers", details.count("towers"));
        }
        "boulders" => teller.count("boulders", details.count("boulders")),
        "dome" => {
            teller.say("dome");
            teller.say(either("wooden", "wooden dome", either("built", "built dome", "natural dome")));
        }
        "tunnel" => {
            teller.say("tunnel");
            teller.say(either("up", "tunnel up", "tunnel down"));
        }
        "face" => {
            teller.say("face");
            teller.say(either("painted", "painted face", "bare face"));
        }
        "hut" => {
            teller.say_of("hut", 1, material(details));
            teller.count("hut people", details.count("inhabitants"));
            teller.say_if(details.count("inhabitants") == 0, "empty hut");
        }
        "settlement" => settlement(teller, locale, is_home),
        "pit" => {
            teller.count("pit", details.count("depth"));
            teller.say(either("handholds", "handholds", "no handholds"));
        }
        "keep" => keep(teller, details),
        "graveyard" => {
            teller.count("graveyard", details.count("graves"));
            teller.count(either("mausoleums", "mausoleums", "barrows"), details.count("barrows"));
        }
        own => teller.say(own),
    }
}

fn material(details: &Details) -> &'static str {
    match ["hides", "bone", "stone"].map(|key| details.has(key)) {
        [true, true, _] => "hides stretched over great bones",
        [true, false, _] => "hides on poles",
        [false, _, true] => "stone",
        [false, _, false] => "logs",
    }
}

fn settlement(teller: &mut Teller, locale: &Locale, is_home: bool) {
    let details = &locale.details;
    let size = if let Some(Detail::Size(size)) = details.get("size") { size.name() } else { "settlement" };
    let name = format!("the {size} of {}", locale.name.as_deref().unwrap_or_default());
    teller.say_of(if is_home { "home" } else { "settlement" }, 1, &name);
    teller.say_of("houses", 1, material(details));
    if details.has("wall") {
        let walls = [("hides", "a bank of earth"), ("stone", "a stone wall")];
        let wall = walls.iter().find(|(key, _)| details.has(key)).map_or("a palisade", |wall| wall.1);
        teller.say_of("settlement wall", 1, wall);
    }
    teller.count("watchtowers", details.count("watchtowers"));
    let buildings = some_of(details, &BUILDINGS);
    if !buildings.is_empty() {
        teller.say_of("buildings", 1, &buildings);
    }
    teller.count(if is_home { "home folk" } else { "townsfolk" }, details.count("inhabitants"));
    teller.say_if(details.count("inhabitants") == 0, "empty settlement");
}

fn keep(teller: &mut Teller, details: &Details) {
    teller.say_of("keep", 1, if details.has("wooden") { "timber" } else { "stone" });
    teller.say_if(details.has("wall"), "keep wall");
    teller.count("keep towers", details.count("towers"));
    let household = some_of(details, &[("mercenaries", "mercenary"), ("servants", "servant")]);
    match details.count("heroes") {
        0 => teller.say("empty keep"),
        heroes if household.is_empty() => teller.count("heroes", heroes),
        heroes => teller.say_of("heroes", heroes, &format!(", with {household}")),
    }
}

/// "a hall, two mills and an inn", from the keys of counts and the word for one of each.
fn some_of(details: &Details, things: &[(&str, &str)]) -> String {
    let present = things.iter().filter(|(key, _)| details.count(key) > 0);
    listed(&present.map(|(key, noun)| so_many(details.count(key), noun)).collect::<Vec<_>>())
}

pub fn describe_search(teller: &mut Teller, locale: &Locale) {
    let opening = format!("{} search", locale.landmark);
    teller.say(if teller.tables.find(&opening).is_some() { &opening } else { "other search" });
    teller.say_if(locale.details.has("chamber"), "chamber");
    for find in &locale.finds {
        match find.site {
            "face" => teller.say("entrance behind"),
            "tunnel" => teller.say("entrance at the end"),
            "pit" => teller.say("entrance at the bottom"),
            "statue" | "pillar" | "fallen tower" | "main heap" | "boulder" | "keep" | "place" => {
                teller.say_of("entrance under", find.entrances, &which(find));
            }
            _ => teller.say_of("entrance in", find.entrances, &which(find)),
        }
    }
    match locale.entrances {
        0 if locale.details.has("chamber") => teller.say("empty chamber"),
        0 => teller.say("nothing"),
        1 => teller.say("one entrance"),
        _ => teller.say("several entrances"),
    }
}

/// "the statue", "one of the statues", "both statues".
fn which(&Find { site, of, entrances }: &Find) -> String {
    match (of, of == entrances) {
        (1, _) => format!("the {site}"),
        (2, true) => format!("both {site}s"),
        (_, true) => format!("all {} {site}s", in_words(of)),
        (_, false) => format!("{} of the {site}s", in_words(entrances)),
    }
}
