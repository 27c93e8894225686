//! What a room is called and what is seen in it, from the furniture that its plan shows.

use std::collections::BTreeSet;

use super::deal::{LEAST_ROOM, is_decoy};
use crate::base::english::{plural, spelled};
use crate::base::{Dice, capitalised};
use crate::model::plan::{Decor, Plan, Sign, Space, View};
use crate::rules::composer::{Composer, Facts};

/// What catches the eye first comes first.
#[rustfmt::skip]
const NOTABLE: [&str; 56] = [
    "lava", "chasm", "ship", "throne", "altar", "sigil", "effigy", "tomb", "robbed", "fountain", "well", "statue",
    "furnace", "anvil", "cauldron", "cage", "tent", "cart", "boat", "water", "bed", "desk", "spiral", "stair", "toadstool",
    "crystal", "eggs", "web", "menhir", "coins", "table", "shelf", "rack", "cask", "flasks", "skeleton", "urn", "chest",
    "crate", "campfire", "hearth", "barrels", "sacks", "chains", "skull", "mosaic", "fungus", "stalagmite", "pick",
    "rubble", "bones", "straw", "brazier", "candles", "pew", "column",
];

/// At a name that the level does not have yet.
const TRIES: usize = 10;

/// The name of its design, for the names of tables. The user's rooms have none.
pub fn design(space: &Space) -> Option<String> {
    space.room().map(|(room, _)| room.design.name.to_lowercase()).filter(|name| !name.is_empty())
}

fn count(space: &Space, name: &str) -> u32 {
    space.props.iter().filter(|prop| !prop.secret && prop.sign.name() == name).count() as u32
}

fn signs(space: &Space) -> BTreeSet<Sign> {
    space.props.iter().filter(|prop| !prop.secret).map(|prop| prop.sign).collect()
}

/// What one piece of it is called, and how many the room has.
fn furniture(space: &Space, sign: Sign) -> (&'static str, u32) {
    let shown = count(space, sign.name());
    match sign {
        Sign::Tomb => ("coffin", shown + count(space, "robbed")),
        Sign::Effigy => ("tomb", shown),
        Sign::Barrels => ("barrel", 2),
        Sign::Sacks => ("sack", 2),
        Sign::Shelf => ("shelf", 2),
        Sign::Flasks => ("flask", 2),
        Sign::Menhir => ("stone", shown),
        Sign::Sigil => ("circle", shown),
        Sign::Campfire => ("fire pit", shown),
        Sign::Fountain => ("basin", shown),
        Sign::Mosaic => ("star", shown),
        _ => (sign.name(), shown),
    }
}

/// Forgets the furniture that the room's opening words leave out, so that "the urn" is always one that was told of.
/// Coins and chests decide where treasure lies, so they stay.
pub fn as_told(facts: Facts, space: &Space, opening: &str) -> Facts {
    let words = format!(" {} ", opening.to_lowercase().replace([',', ';', '.'], " "));
    let is_told = |noun: &str| [noun.to_owned(), plural(noun)].iter().any(|noun| words.contains(&format!(" {noun} ")));
    signs(space).into_iter().fold(facts, |facts, sign| match sign {
        _ if sign == Sign::Coins || is_told(furniture(space, sign).0) => facts,
        Sign::Chest if !is_decoy(space) => facts.with("chest", "a chest"),
        _ => facts.without(sign.name()),
    })
}

/// Each kind of furniture is a fact, whose words point to one piece: "the altar", "one of the coffins".
pub fn room_facts(facts: Facts, plan: &Plan, space: &Space) -> Facts {
    let real = signs(space).into_iter().filter(|&sign| sign != Sign::Chest || !is_decoy(space));
    let mut facts = real.fold(facts, |facts, sign| {
        let (noun, count) = furniture(space, sign);
        facts.with(sign.name(), if count == 1 { format!("the {noun}") } else { format!("one of the {}", plural(noun)) })
    });
    let beyond = space.cells.iter().flat_map(|&cell| plan[cell].ways().map(move |out| cell + out));
    let owner = |cell| plan.is_floor(cell).then(|| plan.owner(cell));
    // Its own space is among them.
    let joined: BTreeSet<Option<usize>> = beyond.chain(space.cells.first().copied()).map(owner).collect();
    let hazards: BTreeSet<&str> = space.cells.iter().filter_map(|&cell| plan.hazard(cell)).collect();
    let decor =
        space.room().into_iter().flat_map(|(room, _)| &room.design.decor).filter_map(|(decor, _)| match decor {
            Decor::Rug => Some("rug"),
            Decor::Bridge => Some("bridge"),
            Decor::Water | Decor::Basin => Some("water"),
            _ => None,
        });
    for name in hazards.into_iter().chain(decor) {
        facts = facts.flag(name, true);
    }
    facts
        .flag(if space.wild { "wild" } else { "built" }, true)
        .flag("through", joined.len() > 2)
        .flag("side", plan.view == View::Side)
        .flag(if space.cells.len() < LEAST_ROOM { "tiny" } else { "roomy" }, true)
}

/// One sentence: the chief thing there, and at times a lesser one, or a mark of the past or of those who live here.
pub fn sight(space: &Space, facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> String {
    let mut clause = |name: &str, dice: &mut Dice| {
        let number = if name == "tomb" { count(space, name) + count(space, "robbed") } else { count(space, name) };
        let facts = facts.clone().number(number).with("count", spelled(number)).flag("one", number == 1);
        let table = if name.starts_with("room ") { name.to_owned() } else { format!("room with {name}") };
        composer.can_say(&table, &facts).then(|| composer.words(&table, &facts, dice))
    };
    let is_shown = |name: &&str| facts.get(name).is_some() && !(*name == "robbed" && facts.get("tomb").is_some());
    let mut shown = NOTABLE.into_iter().filter(is_shown);
    let (first, second) = match design(space).and_then(|design| clause(&format!("room {design}"), dice)) {
        Some(first) => (Some(first), None),
        None => {
            let first = shown.find_map(|name| clause(name, dice)).or_else(|| clause("nothing", dice));
            (first, shown.next().filter(|_| dice.chance(0.6)).and_then(|name| clause(name, dice)))
        }
    };
    let first = first.unwrap_or_default();
    // Two clauses with "and" in them read better apart.
    let is_long = first.contains([',', ';']) || first.contains(" and ");
    let is_long = is_long || second.as_ref().is_some_and(|second| second.contains(','));
    // "The floor" and "the roof" cannot lie under or beyond anything.
    let is_thing = !first.starts_with("the ") && !first.contains([',', ';']);
    let facts = facts.clone().flag("long", is_long).flag("thing", is_thing).with("first", first);
    let mut facts = second.into_iter().fold(facts, |facts, second| facts.with("second", second));
    for (flag, table) in [("story", "room story details"), ("trace", "room traces"), ("setting", "room settings")] {
        let is_new = composer.has_new(table, &facts);
        facts = facts.flag(flag, is_new);
    }
    composer.say("room sights", &facts, dice)
}

/// What a room is called when its plan gives it no name.
pub fn is_bare_name(name: &str) -> bool {
    ["Room", "Round room", "Cave"].contains(&name)
}

/// Gives each room of a level a name of its own.
#[derive(Default)]
pub struct RoomNamer {
    used: BTreeSet<String>,
    /// Of the names that had to be numbered.
    numbered: usize,
}

impl RoomNamer {
    /// Says whether it was new.
    pub fn reserve(&mut self, name: &str) -> bool {
        !name.is_empty() && self.used.insert(name.to_lowercase())
    }

    /// What the builder used it for, if its furniture suggests a use that no other room has.
    pub fn name_for_use(&mut self, facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> Option<String> {
        let name = composer.words("room story names", facts, dice);
        self.reserve(&name).then(|| capitalised(&name))
    }

    /// For a room whose name is taken, or that has none.
    pub fn rename(&mut self, old: &str, facts: &Facts, composer: &mut Composer, dice: &mut Dice) -> String {
        let own =
            if old.is_empty() { "room names".to_owned() } else { format!("room names for {}", old.to_lowercase()) };
        let (has_own, mut name) = (composer.can_say(&own, facts), String::new());
        for attempt in 0..2 * TRIES {
            name = if has_own { composer.words(&own, facts, dice) } else { old.to_lowercase() };
            if attempt >= TRIES || !has_own {
                name = composer.words("room renamings", &facts.clone().with("room", name), dice);
            }
            if self.reserve(&name) {
                return capitalised(&name);
            }
        }
        self.numbered += 1;
        format!("{} {}", capitalised(&name), self.numbered + 1)
    }
}
