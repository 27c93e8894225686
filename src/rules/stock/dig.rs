//! A small dungeon that is dug and stocked to order, for a place on a larger map.

use super::survey::{Survey, has_sign};
use super::{StockSpec, number_the_rest, stock, unused};
use crate::base::{Dice, Seed, Sort};
use crate::model::Feature;
use crate::model::bestiary::{Bestiary, Species};
use crate::model::dungeon::{Dungeon, Interior, KeyedRoom, Level};
use crate::model::plan::{Sign, Square, View};
use crate::model::stock::Stock;
use crate::model::tables::{PhrasePart, Tables};
use crate::rules::composer::{Composer, Person};
use crate::rules::dungeon::mix::Mix;
use crate::rules::dungeon::{DungeonSpec, levels};
use crate::rules::geomorph::GeomorphSpec;
use crate::rules::geomorph::rim::Rim;

/// Few enough that most have a part in the story, and that one evening will do.
const ROOMS: std::ops::RangeInclusive<usize> = 10..=15;
/// At a plan of that size. Nearly every one is.
const TRIES: usize = 40;
/// In tiles: tall, wide and square.
const OUTLINES: [Square; 3] = [Square(1, 2), Square(2, 1), Square(1, 1)];

pub struct Commission<'a> {
    pub title: &'a str,
    pub place: Feature,
    /// How dangerous it is.
    pub level: u32,
    /// The first is its chief group. Any that are lacking are rolled.
    pub occupants: &'a [Species],
    /// Of the chief group.
    pub leader: Option<Person>,
    pub bestiary: &'a Bestiary,
}

/// One level of 10 to 15 rooms. The first of its `stocking`'s groups is the chief one.
pub fn dig(commission: &Commission, composer: &mut Composer, seed: Seed) -> Dungeon {
    let (title, dice) = (commission.title, &mut seed.dice("theme"));
    let (place, interiors): (_, &[Interior]) = match commission.place {
        Feature::Cave | Feature::Lair => ("caves", &[Interior::Caves, Interior::Halls, Interior::Crypts]),
        Feature::Volcano => ("caves", &[Interior::Caves]),
        Feature::Mine => ("mine", &[Interior::Caves]),
        Feature::Tower | Feature::Castle => ("tower", &[Interior::Halls, Interior::Crypts, Interior::Caves]),
        Feature::Temple | Feature::Stones => ("temple", &[Interior::Crypts, Interior::Halls]),
        _ if title.contains("Crypt") || title.contains("Barrow") => ("ruin", &[Interior::Crypts, Interior::Caves]),
        _ => ("ruin", &[Interior::Halls, Interior::Crypts, Interior::Caves]),
    };
    // The likeliest that no other dungeon of the booklet has.
    let interior = *interiors.iter().find(|it| composer.reserve(&format!("interior {it:?}"))).unwrap_or(&interiors[0]);
    let place = match interior {
        Interior::Caves if place != "mine" => "caves",
        Interior::Crypts if place != "temple" => "crypts",
        Interior::Halls if place == "caves" => "ruin",
        _ => place,
    };
    let (side, tiles) = match unused("outline", &OUTLINES, composer, dice) {
        tiles @ Square(1, 1) => (if interior == Interior::Caves { 19 } else { 17 }, tiles),
        tiles => (13, tiles),
    };
    let rim = Rim { size: Square(side, side), across: vec![side / 2 + 1], down: vec![side / 2 + 1] };
    let tile = GeomorphSpec { rim, interior, view: View::Top, dead_ends: false };
    let spec = DungeonSpec { tile, tiles, mix: Mix::None, levels: 1, has_caps: true, own: Vec::new() };
    // A dragon or lava would be news for the whole map, and the key has said what is here.
    let suits = |Level { plan, key, .. }: &Level| {
        let has_lava = plan.floor().any(|cell| plan.hazard(cell) == Some("lava"));
        let has_dragon = plan.spaces.iter().any(|space| has_sign(space, Sign::Wyrm));
        ROOMS.contains(&key.len()) && !has_dragon && (!has_lava || commission.place == Feature::Volcano)
    };
    let mut plans = (0..).map(|attempt| {
        let mut levels = levels(&spec, seed.child("plan").nth(attempt));
        levels.iter_mut().for_each(number_the_rest);
        (attempt, levels)
    });
    let (_, mut levels) = plans.find(|(attempt, levels)| suits(&levels[0]) || *attempt == TRIES).unwrap_or_default();
    levels.iter_mut().for_each(number_from_the_entrance);
    let mut dungeon = Dungeon { title: Some(title.to_owned()), levels, ..Dungeon::default() };
    let spec = StockSpec {
        level: commission.level,
        occupants: commission.occupants.to_vec(),
        is_commissioned: true,
        leader: commission.leader.clone(),
        builder: namesake(title, composer.tables),
        place: Some(place),
        is_rolled: true,
        bestiary: commission.bestiary.clone(),
        ..StockSpec::default()
    };
    stock(&mut dungeon, &spec, &[], composer, seed.child("stock"));
    dungeon
}

/// What is locked or hidden comes a little later than it lies, so that room 1 is one that the party walks into.
fn number_from_the_entrance(level: &mut Level) {
    let sites = Survey::new(level, &vec![true; level.key.len()]).sites;
    for (room, site) in level.key.iter_mut().zip(sites) {
        room.number = site.rank + 3 * usize::from(site.is_locked_away);
    }
    level.key.order_by_key(|room| room.number);
    level.key.iter_mut().zip(1..).for_each(|(room, number)| room.number = number);
}

/// The Vaults of Magda were built by Magda, and Ulric’s Tower by Ulric.
fn namesake(title: &str, tables: &Tables) -> Option<Person> {
    let name = title.rsplit_once(" of ").map(|(_, name)| name).or(title.split_once("’s ").map(|(name, _)| name))?;
    let parts = [PhrasePart::Words(name.to_owned())];
    let is_in = |table: &str| tables.get(table).rows.iter().any(|row| row.parts() == parts);
    (is_in("women") || is_in("men")).then(|| Person { name: name.to_owned(), is_female: is_in("women") })
}

/// The number of a room on the first level for something that the world outside has lost: if it can be, a quiet one,
/// well in from the entrance. Say so with [`KeyedRoom::add_to_entry`], which moves nothing else.
pub fn lodging(dungeon: &Dungeon, is_taken: impl Fn(usize) -> bool, dice: &mut Dice) -> Option<usize> {
    let Level { plan, key, .. } = dungeon.levels.first()?;
    let weight = |room: &KeyedRoom| {
        let is_quiet = room.contents.as_ref().is_some_and(|contents| contents.stock == Stock::Empty);
        let is_roomy = plan.space_at(room.at).is_some_and(|space| space.cells.len() > 3);
        let merits =
            [!is_taken(room.number), room.creatures.is_empty(), is_quiet, 3 * room.number > key.len(), is_roomy];
        merits
            .into_iter()
            .zip([1e15, 1e12, 1e9, 30.0, 10.0])
            .map(|(is_so, weight)| if is_so { weight } else { 1.0 })
            .product()
    };
    dice.weighted(key, weight).map(|room| room.number)
}
