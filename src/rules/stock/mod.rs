//! Stocks any dungeon through its plan. The facts of a level are dealt first, and only then put into words.

mod cast;
mod contents;
mod deal;
mod dig;
mod level_key;
mod rolling;
mod scenery;
mod survey;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

pub use self::cast::GENERATOR;
use self::cast::habitat;
use self::deal::Deal;
pub use self::dig::{Commission, dig, lodging};
use self::level_key::LevelKey;
pub use self::rolling::tabulate;
use super::composer::{Composer, Facts, Person};
use crate::base::{Dice, Seed, Sort};
use crate::model::bestiary::{Bestiary, Habitat, Species};
use crate::model::dungeon::{Dungeon, Interior, KeyedRoom, Level};
use crate::model::plan::Space;
use crate::model::stock::{StatLine, Stocking};

/// The tables that stocking composes from.
pub const WORDS: [&str; 7] = [
    include_str!("../../../tables/people.yaml"),
    include_str!("../../../tables/stock-story.yaml"),
    include_str!("../../../tables/stock-past.yaml"),
    include_str!("../../../tables/stock-dwellers.yaml"),
    include_str!("../../../tables/stock-rooms.yaml"),
    include_str!("../../../tables/stock-contents.yaml"),
    include_str!("../../../tables/stock-words.yaml"),
];

/// What the builder did here. Each is a condition in the tables, as the falls are.
const CRAFTS: [&str; 10] =
    ["coins", "poisons", "stars", "heresy", "smuggling", "clockwork", "beasts", "loans", "bells", "war"];
/// What may have gone wrong. Each is a condition in the tables, so that the rooms bear the story out.
const FALLS: [&str; 7] = ["flood", "fire", "plague", "siege", "curse", "mutiny", "quake"];

/// All that a stocking depends on, besides the plan, the tables and the dice.
#[derive(Clone, Default)]
pub struct StockSpec {
    /// The danger of the first level.
    pub level: u32,
    pub occupants: Vec<Species>,
    /// It is dug for a larger map. The rivals of one occupant are other creatures, its rooms may be named for their old
    /// uses, and how its chief meets visitors is left for the larger story to tell.
    pub is_commissioned: bool,
    /// Of the first group on the first level.
    pub leader: Option<Person>,
    /// Where the title names one.
    pub builder: Option<Person>,
    /// A condition for the title and the story, such as `tower`. Without it, the rooms tell.
    pub place: Option<&'static str>,
    /// The dice dug it, so every room is stocked. In the user's own, only those with no words are.
    pub is_rolled: bool,
    /// The first room of each design keeps the note that the bare key gives it.
    pub keeps_notes: bool,
    pub bestiary: Bestiary,
}

impl StockSpec {
    pub fn fills(&self, room: &KeyedRoom) -> bool {
        self.is_rolled || (room.text.is_empty() && room.creatures.is_empty() && room.contents.is_none())
    }
}

/// `restock` has rooms to roll again, by their levels' places and their own in the key. One may come several times.
pub fn stock(dungeon: &mut Dungeon, spec: &StockSpec, restock: &[(usize, usize)], composer: &mut Composer, seed: Seed) {
    let facts = past(dungeon, spec, composer, &mut seed.dice("past"));
    let (mut keys, mut bands, mut stocking) = (Vec::new(), Vec::new(), Stocking::default());
    for (index, level) in dungeon.levels.iter_mut().enumerate() {
        let is_free: Vec<bool> = level.key.iter().map(|room| spec.fills(room)).collect();
        let seed = seed.child("level").nth(index);
        let deal = Deal::new(level, &is_free, spec, spec.level + index as u32, &mut seed.dice("deal"));
        let chief = spec.leader.clone().filter(|_| index == 0);
        let mut key = LevelKey::new(level, (deal, index + 1), facts.clone(), chief, composer, seed);
        key.write(level, spec.keeps_notes, composer);
        bands.push(key.bands(level, composer));
        stocking.wandering.extend(key.wandering(level, composer));
        stocking.passages.extend(key.remarks(level, composer));
        keys.push(key);
    }
    if let Some(holders) = keys.first().map(|key| key.holders(&dungeon.levels[0])) {
        tell_story(dungeon, &holders, composer, &mut seed.dice("story"));
    }
    // Last of all, so that the words which they use up move no others.
    let mut times = BTreeMap::<_, usize>::new();
    for &(index, room) in restock {
        let time = times.entry((index, room)).and_modify(|time| *time += 1).or_default();
        keys[index].restock(&mut dungeon.levels[index], room, *time, composer);
    }
    for ((key, level), bands) in keys.iter().zip(&mut dungeon.levels).zip(&mut bands) {
        key.finish(level, bands);
    }
    // A saved dungeon that was stocked all through keeps its own groups and tables.
    if dungeon.stocking.is_none() || keys.iter().any(|key| !key.deal.seats.is_empty()) {
        dungeon.stocking = Some(Stocking { groups: bands.concat(), ..stocking });
    }
    take_census(dungeon, spec);
}

/// Counts each group in its rooms, and gives each creature that is named its stat line. Edits call for another.
pub fn take_census(dungeon: &mut Dungeon, spec: &StockSpec) {
    let names: BTreeSet<String> = dungeon.meetings().map(|company| company.name.clone()).collect();
    let Some(stocking) = &mut dungeon.stocking else { return };
    let mut lines = BTreeMap::new();
    for name in names {
        let saved = stocking.creatures.iter().find(|line| line.name == name).cloned();
        let occupant = spec.occupants.iter().find(|species| species.name == name).map(StatLine::from);
        let line = saved.or(occupant).or_else(|| spec.bestiary.resolve(&name).ok().as_ref().map(StatLine::from));
        lines.extend(line.map(|line| (line.name.to_lowercase(), line)));
    }
    stocking.creatures = lines.into_values().collect();
    for band in &mut stocking.groups {
        let (held, kind) = (BTreeSet::from_iter(&band.rooms), &band.creature);
        let rooms = dungeon.levels.get(band.level.wrapping_sub(1)).into_iter().flat_map(|level| &level.key);
        let members = rooms
            .filter(|room| held.contains(&room.number))
            .filter_map(|room| Some((room.number, room.creatures.iter().find(|company| company.name == *kind)?.count)));
        let (rooms, counts): (Vec<usize>, Vec<u32>) = members.unzip();
        (band.rooms, band.count) = (rooms, counts.into_iter().fold(0, u32::saturating_add));
    }
}

/// The rooms that the bare key leaves out, such as the bays in the caps, take the next numbers.
pub fn number_the_rest(level: &mut Level) {
    let rest = unnumbered(level);
    let first = level.key.iter().map(|room| room.number).max().unwrap_or(0) + 1;
    level.key.extend((first..).zip(rest).map(|(number, room)| KeyedRoom { number, ..room }));
}

/// Clockwise from the top left, as the caps lie.
fn unnumbered(level: &Level) -> Vec<KeyedRoom> {
    let plan = &level.plan;
    let mut is_listed = vec![false; plan.spaces.len()];
    let cells = level.key.iter().map(|room| room.at).chain(plan.stairways.iter().map(|way| way.at));
    cells.filter(|&cell| plan.space_at(cell).is_some()).for_each(|cell| is_listed[plan.owner(cell)] = true);
    let room = |(space, _): (&Space, _)| {
        let (design, at) = (&space.room()?.0.design, *space.cells.first()?);
        Some(KeyedRoom { at, name: design.name.to_owned(), text: design.note.to_owned(), ..KeyedRoom::default() })
    };
    let mut rest: Vec<KeyedRoom> =
        plan.spaces.iter().zip(is_listed).filter(|(_, is_listed)| !is_listed).filter_map(room).collect();
    rest.order_by_key(|KeyedRoom { at, .. }| {
        let sides = [(at.1, at.0), (plan.size.0 - 1 - at.0, at.1), (plan.size.1 - 1 - at.1, -at.0), (at.0, -at.1)];
        (0..4).min_by_key(|&side| sides[side].0).map(|side| (side, sides[side].1))
    });
    rest
}

/// What kind of place it is, who made it and what befell it. A dungeon that has a story of its own is given none.
fn past(dungeon: &Dungeon, spec: &StockSpec, composer: &mut Composer, dice: &mut Dice) -> Facts {
    let place = spec.place.or(dungeon.levels.first().map(place)).unwrap_or("halls");
    let facts = Facts::new().flag(&format!("place.{place}"), true).flag("rolled", spec.is_rolled);
    let facts = facts.flag("commissioned", spec.is_commissioned);
    if !dungeon.story.is_empty() {
        return facts;
    }
    let builder = spec.builder.clone().unwrap_or_else(|| composer.person(dice));
    let badge = composer.words("stock animal", &facts, dice);
    let (craft, fall) = (unused("craft", &CRAFTS, composer, dice), unused("fall", &FALLS, composer, dice));
    let facts = facts.person("builder", &builder).with("badge", badge);
    facts.flag(&format!("craft.{craft}"), true).flag(&format!("fall.{fall}"), true)
}

/// One that no other dungeon of the booklet has, while any is left.
fn unused<T: Copy + Debug>(kind: &str, choices: &[T], composer: &mut Composer, dice: &mut Dice) -> T {
    let mut choices = choices.to_vec();
    dice.shuffle(&mut choices);
    choices.iter().copied().find(|choice| composer.reserve(&format!("{kind} {choice:?}"))).unwrap_or(choices[0])
}

fn place(level: &Level) -> &'static str {
    let rooms = || level.plan.spaces.iter().filter(|space| space.is_room());
    let cells =
        |of: Habitat| rooms().filter(|space| habitat(space) == of).map(|space| space.cells.len()).sum::<usize>();
    let [halls, crypts, caves] = Habitat::DUNGEON.map(cells);
    match () {
        _ if level.plan.outside.is_some() => "house",
        _ if !level.tiles.is_empty() && level.tiles.iter().all(|tile| tile.interior == Interior::Labyrinth) => "maze",
        _ if caves > 2 * (halls + crypts) => "caves",
        _ if 2 * crypts > halls => "crypts",
        _ => "halls",
    }
}

fn tell_story(dungeon: &mut Dungeon, facts: &Facts, composer: &mut Composer, dice: &mut Dice) {
    if dungeon.title.is_none() {
        dungeon.title = Some(composer.name("dungeon titles", facts, dice));
    }
    if dungeon.story.is_empty() {
        let told =
            ["dungeon builders", "dungeon falls", "dungeon holders"].map(|table| composer.say(table, facts, dice));
        dungeon.story.push(told.join(" ").trim().to_owned());
    }
}
