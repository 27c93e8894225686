use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::{Gamebook, booklet};
use crate::base::Seed;
use crate::import::dice_tables::built_in_tables;
use crate::kinds::mapless::settings::BUILT_IN;
use crate::kinds::mapless::*;
use crate::kinds::shared::checks::{assert_like, assert_links_resolve, assert_odds, assert_spread};
use crate::layout::flow::markdown;
use crate::rules::mapless as rules;
use crate::rules::mapless::details::{BUILDINGS, Detail, SettlementSize};
use crate::rules::mapless::teller::Teller;
use crate::rules::mapless::{Locale, Obstacle, Spec, Wilds};
use crate::scene::{Style, Theme};

const THIRD: f64 = 1.0 / 3.0;
/// d6 − 2, at least 0.
const N: [u32; 6] = [0, 0, 1, 2, 3, 4];

fn spec(locales: usize, territories: usize) -> Spec {
    Spec { locales, territories, is_blank: false, tables: built_in_tables(BUILT_IN) }
}

fn worlds(spec: &Spec, count: usize) -> Vec<Wilds> {
    (0..count).map(|index| rules::roll(spec, Seed::new("odds").nth(index))).collect()
}

static WORLDS: LazyLock<Vec<Wilds>> = LazyLock::new(|| worlds(&spec(24, 1), 1500));

/// Every locale but home that has this terrain or landmark.
fn locales(place: &str) -> impl Iterator<Item = &'static Locale> + Clone {
    let all = WORLDS.iter().flat_map(|world| &world.locales[1..]);
    all.filter(move |locale| place.is_empty() || locale.terrain == place || locale.landmark == place)
}

/// The detail is rolled where `applies` and nowhere else, and is then true one time in three.
fn assert_maybe(place: &str, key: &str, applies: impl Fn(&Locale) -> bool) {
    assert!(locales(place).all(|locale| locale.details.get(key).is_some() == applies(locale)), "{key} in {place}");
    assert_odds(key, locales(place).filter(|locale| applies(locale)).map(|locale| locale.details.has(key)), THIRD);
}

#[test]
fn lands_keep_their_odds() {
    let lands = || WORLDS.iter().map(|world| &world.territories[0]);
    let d10: Vec<u32> = (0..10).collect();
    assert_like("climate", lands().map(|land| land.climate), &d10);
    assert_like("elevation", lands().map(|land| land.elevation), &d10);
    assert_like("cover", lands().map(|land| land.cover), &d10);
    let edges = || lands().flat_map(|land| &land.edges);
    assert_spread("months", edges().map(|edge| edge.months), 2, 6);
    assert_like("an edge's ground", edges().flat_map(|edge| [edge.elevation, edge.cover]), &d10);

    let more = worlds(&spec(1, 20), 400);
    let lands = || more.iter().flat_map(|world| &world.territories);
    for land in lands() {
        let is_icy = land.elevation >= 7 || (land.elevation >= 4 && land.climate >= 5);
        let expected = [land.elevation <= 1, land.details.has("water") && land.climate >= 7, is_icy];
        assert_eq!(["water", "icebergs", "glacier"].map(|key| land.details.get(key).is_some()), expected);
    }
    for key in ["water", "icebergs", "glacier"] {
        assert_odds(key, lands().filter_map(|land| land.details.get(key)).map(|is| is == Detail::Flag(true)), THIRD);
    }
}

#[test]
fn terrains_landmarks_and_routes_keep_their_odds() {
    let tables = built_in_tables(BUILT_IN);
    for row in ["terrain", "landmark"].iter().flat_map(|name| &tables.get(name).rows) {
        assert_odds(
            &row.text,
            locales("").map(|locale| locale.terrain == row.text || locale.landmark == row.text),
            0.1,
        );
    }
    let onward = |locale: &'static Locale| locale.routes.iter().filter(|route| !route.back);
    assert_spread("routes", locales("").map(|locale| onward(locale).count() as u32), 1, 3);
    assert_spread("days", locales("").flat_map(onward).map(|route| route.days), 1, 6);
}

#[test]
fn every_maybe_is_one_in_three() {
    let always = "wetter pond, wetter spring, wetter stream, thicker thicket, mountain volcano, mountain pass, dome wooden, \
                  dome chamber, face painted, hut hides, settlement hides, settlement wall, pit handholds, keep wooden, keep wall";
    for (place, key) in always.split(", ").filter_map(|pair| pair.split_once(' ')) {
        assert_maybe(place, key, |_| true);
    }
    assert_maybe("dome", "built", |locale| !locale.details.has("wooden"));
    assert_maybe("tunnel", "up", |locale| ["rolling", "mountain"].contains(&locale.terrain.as_str()));
    assert_maybe("graveyard", "mausoleums", |locale| locale.details.count("barrows") > 0);
    for place in ["hut", "settlement"] {
        assert_maybe(place, "bone", |locale| locale.details.has("hides"));
        assert_maybe(place, "stone", |locale| !locale.details.has("hides"));
    }
}

#[test]
fn every_count_keeps_its_odds() {
    let counts = |place, key| locales(place).map(move |locale| locale.details.count(key));
    let plain = "rubble statues, rubble pillars, rubble towers, hut inhabitants, settlement watchtowers, keep towers, \
                 keep heroes, graveyard barrows";
    for (place, key) in plain.split(", ").filter_map(|pair| pair.split_once(' ')) {
        assert_like(key, counts(place, key), &N);
    }
    assert_spread("boulders", counts("boulders", "boulders"), 1, 6);
    assert_spread("depth", counts("pit", "depth").map(|feet| feet / 10), 2, 6);
    let (held, empty): (Vec<_>, Vec<_>) = locales("keep").partition(|keep| keep.details.count("heroes") > 0);
    for key in ["mercenaries", "servants"] {
        assert_like(key, held.iter().map(|keep| keep.details.count(key)), &N.map(|n| 2 * n));
        assert!(empty.iter().all(|keep| keep.details.get(key).is_none()));
    }
}

#[test]
fn sizes_keep_their_odds() {
    let (maybe, d6): (&[u32], &[u32]) = (&[0, 0, 1], &[1, 2, 3, 4, 5, 6]);
    let sizes: [(SettlementSize, f64, u32, [&[u32]; 5]); 4] = [
        (SettlementSize::Hamlet, 0.5, 10, [maybe, &[0], &[0], &[0], &[0]]),
        (SettlementSize::Village, 1.0 / 6.0, 50, [&[1], maybe, maybe, &[0], &[0]]),
        (SettlementSize::Town, 1.0 / 6.0, 250, [&[1], &[1], &[1], &[1], maybe]),
        (SettlementSize::City, 1.0 / 6.0, 2500, [d6, d6, d6, d6, &N]),
    ];
    for (size, chance, times, buildings) in sizes {
        let is_size = move |locale: &&Locale| locale.details.get("size") == Some(Detail::Size(size));
        let counts = |place, key| locales(place).filter(is_size).map(move |locale| locale.details.count(key));
        assert_odds(size.name(), locales("settlement").chain(locales("graveyard")).map(|l| is_size(&l)), chance);
        assert_like("inhabitants", counts("settlement", "inhabitants"), &N.map(|n| n * times));
        assert_like("graves", counts("graveyard", "graves"), &[1, 2, 3, 4, 5, 6].map(|roll| roll * times));
        for ((key, _), outcomes) in BUILDINGS.into_iter().zip(buildings) {
            assert_like(key, counts("settlement", key), outcomes);
        }
    }
    assert!(WORLDS.iter().all(|world| world.locales[0].details.count("inhabitants") > 0));
}

#[test]
fn one_hiding_place_in_three_has_an_entrance() {
    let hiding_places = |locale: &Locale| {
        let sum = |keys: &[&str]| keys.iter().map(|key| locale.details.count(key)).sum::<u32>();
        match locale.landmark.as_str() {
            "rubble" => 1 + sum(&["statues", "pillars", "towers"]),
            "boulders" | "graveyard" => sum(&["boulders", "barrows"]),
            "settlement" => sum(&BUILDINGS.map(|(key, _)| key)),
            "dome" => locale.details.has("chamber").into(),
            _ => 1,
        }
    };
    assert!(locales("").all(|locale| locale.entrances <= hiding_places(locale)));
    for row in &built_in_tables(BUILT_IN).get("landmark").rows {
        let places = locales(&row.text).flat_map(|locale| (0..hiding_places(locale)).map(|n| n < locale.entrances));
        assert_odds(&row.text, places, THIRD);
    }
}

#[test]
fn a_player_can_reach_every_entry_and_walk_back() {
    for world in WORLDS.iter().chain(&worlds(&spec(9, 6), 300)) {
        let by_entry: BTreeMap<usize, &Locale> = world.locales.iter().map(|locale| (locale.entry, locale)).collect();
        let (mut seen, mut waiting) = (BTreeSet::new(), vec![1]);
        while let Some(entry) = waiting.pop() {
            let locale = by_entry[&entry];
            assert!(seen.insert(entry) && seen.insert(locale.search_entry) && entry.abs_diff(locale.search_entry) > 9);
            for (route, to) in
                locale.routes.iter().filter_map(|route| Some((route, route.entry.filter(|_| !route.back)?)))
            {
                assert!(route.obstacle != Some(Obstacle::Mountain) || locale.details.has("pass"));
                let back = by_entry[&to].routes.last().unwrap();
                assert_eq!(
                    (back.entry, back.days, back.direction),
                    (Some(entry), route.days, route.direction.opposite())
                );
                waiting.push(to);
            }
            let lands = world.territories.iter().filter(|land| land.entry == entry);
            waiting.extend(lands.flat_map(|land| &land.edges).map(|edge| edge.entry));
        }
        assert!(seen.into_iter().eq(1..=2 * world.locales.len()));
    }
}

#[test]
fn an_entry_reads_the_same_whatever_a_search_would_find() {
    let spec = spec(24, 1);
    for (index, mut world) in worlds(&spec, 30).into_iter().enumerate() {
        let told = |world: &Wilds| {
            let entries =
                entries::entries(world, None, &spec.tables, Seed::new("words").nth(index), &Theme::new(Style::Bw));
            world.locales.iter().map(|locale| markdown(&entries[locale.entry - 1..locale.entry])).collect::<Vec<_>>()
        };
        let before = told(&world);
        for locale in &mut world.locales {
            (locale.entrances, locale.finds) = (0, Vec::new());
            ["pass", "chamber"].into_iter().for_each(|key| locale.details.set(key, Detail::Flag(false)));
        }
        assert_eq!(before, told(&world));
    }
}

#[test]
fn a_large_book_is_sound_in_its_links_and_its_grammar() {
    let (spec, seed) = (spec(600, 20), Seed::new("grammar"));
    let world = rules::roll(&spec, seed);
    let quest = quest::for_gamebook(&world, &spec.tables, seed);
    let blocks = booklet::blocks(&Gamebook { spec: &spec, world, quest, seed }, None, None, &Theme::new(Style::Bw));
    let text = markdown(&blocks).to_lowercase();
    let slips =
        ["{", "..", " ,", " 1 days", " one people", " no people", " a inn", "mercenarys", "the the", "one statues"];
    slips.into_iter().for_each(|slip| assert!(!text.contains(slip), "{slip}"));
    assert_links_resolve(&blocks, &[]);
    let blank = Gamebook { spec: &spec, world: Wilds::default(), quest: None, seed };
    assert_links_resolve(&booklet::blocks(&blank, None, None, &Theme::new(Style::Bw)), &[]);
}

#[test]
fn numbers_and_their_nouns_agree_and_no_phrase_comes_twice_in_a_round() {
    let tables = built_in_tables(BUILT_IN);
    let round = |number| {
        let mut teller = Teller::new(&tables, Seed::new("round").dice("words"));
        (0..4).map(|_| teller.words("pillars", number, "")).collect::<BTreeSet<_>>()
    };
    assert!(round(1).contains("one pillar holds up nothing.") && round(3).contains("three pillars hold up nothing."));
    assert_eq!(round(2).len(), 4);
}

#[test]
fn a_picture_shows_what_was_rolled_and_told() {
    use crate::art::landmarks::Landmarks;
    use crate::rules::mapless::landmarks::{describe_landmark, describe_terrain};
    let spec = spec(24, 1);
    let (mut teller, mut boulders) = (Teller::new(&spec.tables, Seed::new("words").dice("places")), 0);
    for locale in worlds(&spec, 30).iter().flat_map(|world| &world.locales) {
        describe_terrain(&mut teller, locale);
        describe_landmark(&mut teller, locale, false);
        let told = teller.paragraph();
        let props = super::sights::props(locale, &told, ["cool", "forest"], Seed::new("sights").dice("picture"));
        let count = |id: &str| props.iter().filter(|prop| prop.id.starts_with(id)).count() as u32;
        assert!(props.iter().all(|prop| Landmarks::has(&prop.id)) && count("cairn") == 0, "{told}");
        for (id, key) in [("boulder", "boulders"), ("statue", "statues"), ("pillar", "pillars")] {
            assert_eq!(count(id), locale.details.count(key), "{told}");
        }
        assert_eq!(count("boulder-round") > 0, told.contains("round boulder"), "{told}");
        for (id, words) in [("face-frowning", "frowns"), ("dome-woven", "woven from"), ("well", "round its well")] {
            assert_eq!(count(id) > 0, told.contains(words), "{told}");
        }
        boulders += count("boulder-round");
    }
    assert!(boulders > 0);
}
