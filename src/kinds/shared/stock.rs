//! The keys that stock a dungeon.

use std::ops::RangeInclusive;

use super::bestiary::Menagerie;
use super::crawl::TABLES;
use crate::base::{Place, Problem, Result, Seed, counted, quoted};
use crate::import::dice_tables::read_words;
use crate::kinds::Setting;
use crate::model::bestiary::Species;
use crate::model::dungeon::Dungeon;
use crate::model::tables::Tables;
use crate::rules::composer::Composer;
use crate::rules::stock::{self, StockSpec, WORDS};
use crate::settings::{Form, Key, Node, keys, parse_numbers};

/// A wandering table has a row for each.
const MOST_OCCUPANTS: usize = 6;

keys! {
    /// Fills the rooms with creatures, traps and treasure, and gives the dungeon a name and a history. In your own plan
    /// or an imported one, it fills only the rooms that have no text.
    pub STOCK: bool = Key::flag("stock").by_rule("true if the dungeon is generated").labelled("Stock the rooms");
    /// How dangerous the first level is. Each deeper one is one more.
    pub LEVEL: u32 = Key::whole("level", 1..=10).usually("1").labelled("Danger");
    /// The creatures that hold the dungeon, such as `[kobold, ghoul]`: up to six.
    pub OCCUPANTS: Node = Key::raw("occupants", Form::List(&Form::Text)).by_rule("rolled");
    /// Rooms to roll again, and no others: `[4, 7..9]`. On a deeper level write `2/7`, for its room 7.
    pub RESTOCK: Node = Key::raw("restock", Form::List(&Form::Text)).drawn().labelled("Roll these rooms again");
}

/// Who made a dungeon's plan, which decides how it is stocked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Maker {
    Dice,
    /// Dice, for play with no referee: its rooms are rolled as they are entered.
    DiceInPlay,
    /// Dice, from tiles of which some are the user's pictures.
    DiceAndPictures,
    User,
}

/// Rooms that `restock` names.
struct Rerolled {
    place: Place,
    /// Counted from 1.
    level: usize,
    rooms: RangeInclusive<usize>,
}

pub struct Stocker {
    spec: StockSpec,
    maker: Maker,
    tables: Tables,
    restock: Vec<Rerolled>,
    occupants_place: Place,
}

impl Stocker {
    /// `None` if the dungeon is not to be stocked, or once an error is reported.
    pub fn read(setting: &Setting, maker: Maker) -> Option<Self> {
        let (fields, fonts) = (setting.fields, &setting.print.theme.fonts);
        if !fields.get(&STOCK).unwrap_or(matches!(maker, Maker::Dice | Maker::DiceInPlay)) {
            let keys = ["level", "occupants", "restock", "tables", "bestiary", "bestiary_only"];
            fields.refuse(&keys, "without `stock: true`");
            return None;
        }
        let bestiary = Menagerie::read(setting).bestiary;
        let resolve = |node: &Node| -> Result<Species> {
            let species = bestiary.resolve(node.text()?)?;
            fonts.check(&species.name)?;
            Ok(species)
        };
        let occupants = fields.each(&OCCUPANTS, resolve).unwrap_or_default();
        if occupants.len() > MOST_OCCUPANTS {
            let problem = Problem::new(format!("`occupants` lists {}", counted(occupants.len(), "creature")));
            fields
                .report("occupants", problem.hint(format!("list at most {MOST_OCCUPANTS}; vermin are added to them")));
        }
        if maker == Maker::DiceInPlay {
            fields.refuse(&["restock"], "without `resolve: true`, since the rooms are rolled in play");
        }
        let is_resolved = maker != Maker::DiceInPlay;
        let restock = is_resolved.then(|| fields.each(&RESTOCK, rerolled)).flatten().unwrap_or_default();
        let (level, is_rolled) = (fields.value(&LEVEL), maker != Maker::User);
        let spec = StockSpec { level, occupants, is_rolled, keeps_notes: is_rolled, bestiary, ..StockSpec::default() };
        let tables = read_words(fields.node(&TABLES), fields.reader, fonts, &WORDS)?;
        Some(Self { spec, maker, tables, restock, occupants_place: fields.place("occupants").clone() })
    }

    pub fn stock(&self, dungeon: &mut Dungeon, seed: Seed) -> Result<()> {
        let (mut composer, seed) = (Composer::new(&self.tables), seed.child("stock"));
        if self.maker == Maker::DiceInPlay {
            stock::tabulate(dungeon, &self.spec, &mut composer, seed);
            return Ok(());
        }
        dungeon.levels.iter_mut().for_each(stock::number_the_rest);
        let mut restock = Vec::new();
        for listed in &self.restock {
            restock.extend(self.rooms_of(listed, dungeon).map_err(|problem| problem.at(&listed.place))?);
        }
        stock::stock(dungeon, &self.spec, &restock, &mut composer, seed);
        Ok(())
    }

    /// Of a dungeon that it has stocked.
    pub fn warnings(&self, dungeon: &Dungeon) -> Vec<Problem> {
        let is_absent = |species: &&Species| dungeon.meetings().all(|company| company.name != species.name);
        let warning = |species: &Species| {
            let problem = self.occupants_place.problem(format!("no room is left for the {}", species.plural));
            problem.hint("list fewer `occupants`, or leave more rooms without text").warning()
        };
        self.spec.occupants.iter().filter(|_| self.maker != Maker::DiceInPlay).filter(is_absent).map(warning).collect()
    }

    /// After edits, which may bring in creatures or take them out.
    pub fn recount(&self, dungeon: &mut Dungeon) {
        stock::take_census(dungeon, &self.spec);
    }

    /// Each as its level's place, and its own in that level's key.
    fn rooms_of(&self, listed: &Rerolled, dungeon: &Dungeon) -> Result<Vec<(usize, usize)>> {
        let no_level = || {
            let hint = format!("the dungeon has {}", counted(dungeon.levels.len(), "level"));
            Problem::new(format!("there is no level {}", listed.level)).hint(hint)
        };
        let key = &dungeon.levels.get(listed.level.wrapping_sub(1)).ok_or_else(no_level)?.key;
        let place = |number: usize| match key.iter().position(|room| room.number == number) {
            Some(room) if self.spec.fills(&key[room]) => Ok((listed.level - 1, room)),
            Some(_) => Err(Problem::new(format!("room {number} has words of its own, so it is not stocked"))
                .hint("take it out of `restock`, or remove its text")),
            None => Err(Problem::new(format!("there is no room {number}"))
                .hint(format!("that level has {}", counted(key.len(), "room")))),
        };
        listed.rooms.clone().map(place).collect()
    }
}

fn rerolled(node: &Node) -> Result<Rerolled> {
    let typed = node.text()?;
    let (level, rooms) = typed.split_once('/').unwrap_or(("1", typed));
    let unread = || Problem::new(format!("{} is not a room", quoted(typed))).hint("write 7, 7..9, or 2/7 on level 2");
    let (level, rooms) = level.trim().parse().ok().zip(parse_numbers(rooms)).ok_or_else(unread)?;
    Ok(Rerolled { place: node.place.clone(), level, rooms: rooms? })
}
