//! The words for what a room holds: its creatures, its trap, its marvel and its treasure.

use crate::base::english::article;
use crate::base::{Dice, listed, thousands};
use crate::model::stock::{Treasure, Words};
use crate::rules::composer::{Composer, Facts};

/// In gold pieces: an ordinary find on a level whose danger is 1.
const FIND: f64 = 60.0;
/// In gold pieces: more than spice or cloth could be worth.
const DEAR: u32 = 150;

/// What any words on a level of this danger may name.
pub fn danger_facts(facts: Facts, danger: u32) -> Facts {
    let dice = danger.div_ceil(2);
    facts.with("hurt", format!("{dice}d6 damage")).with("sting", format!("{dice}d4 damage"))
}

/// Adds `fee`, a sum that is worth a small risk.
pub fn with_fee(facts: Facts, danger: u32, dice: &mut Dice) -> Facts {
    facts.with("fee", gold(10 * danger * dice.roll(2, 4)))
}

pub fn gold(value: u32) -> String {
    format!("{} gp", thousands(value))
}

pub struct Writer<'c, 'a> {
    pub composer: &'c mut Composer<'a>,
    pub dice: Dice,
    pub words: Words,
}

impl<'c, 'a> Writer<'c, 'a> {
    pub fn new(composer: &'c mut Composer<'a>, dice: Dice) -> Self {
        Self { composer, dice, words: Words::default() }
    }

    pub fn phrase(&mut self, table: &str, facts: &Facts) -> String {
        self.composer.words(table, facts, &mut self.dice)
    }

    pub fn say(&mut self, table: &str, facts: &Facts) {
        let said = self.composer.say(table, facts, &mut self.dice);
        self.words.add(&said);
    }

    pub fn say_labelled(&mut self, label: &str, table: &str, facts: &Facts) {
        let said = self.composer.say(table, facts, &mut self.dice);
        self.words.add_labelled(label, &said);
    }

    /// The first table, so often and if it has anything new that fits, or else the second.
    pub fn either<'t>(&mut self, tables: [&'t str; 2], odds: f64, facts: &Facts) -> &'t str {
        let is_first = self.dice.chance(odds) && self.composer.has_new(tables[0], facts);
        tables[usize::from(!is_first)]
    }

    pub fn stress(&mut self, facts: &Facts, name: &str) {
        self.words.emphasis.extend(facts.get(name).map(str::to_owned));
    }

    /// What the fact `foe` is doing, and what it does about the party.
    pub fn meeting(&mut self, facts: &Facts) {
        self.stress(facts, "foe");
        let kinds = [("folk", "folk"), ("talks", "talkers"), ("mindless", "mindless"), ("growth", "growths")];
        let kind = kinds.into_iter().find(|(flag, _)| facts.get(flag).is_some()).map_or("animals", |(_, kind)| kind);
        let has = |flag: &str| facts.get(flag).is_some();
        if !has("seat") {
            let usual = format!("room {kind}");
            let table = self.either(["room habits", &usual], 0.9, facts);
            return self.say(table, facts);
        }
        self.stress(facts, "boss");
        if has("staged") {
            return self.say("room chiefs", facts);
        }
        let usual = if has("talks") { "room courts" } else { "room lairs" };
        let table = self.either(["room habits", usual], if has("folk") { 0.4 } else { 0.9 }, facts);
        self.say(table, facts);
        if table != usual {
            self.say("room leaders", facts);
        }
    }

    /// `scale` is in ordinary finds.
    pub fn treasure(&mut self, facts: &Facts, danger: u32, scale: f64, has_magic: bool) -> Treasure {
        let rounded = |value: f64| match value as u32 {
            small @ ..100 => (small / 5).max(1) * 5,
            large => large / 10 * 10,
        };
        let whole = FIND * f64::from(danger) * scale * self.dice.between(0.8, 1.2);
        let is_heap = facts.get("coins").is_some();
        let count = if scale > 6.0 { 2 } else { usize::from(self.dice.chance(0.75)) };
        let (mut value, mut items) = (0, Vec::new());
        for _ in 0..count {
            let table = self.either(["stock heirlooms", "stock valuables"], 1.0, facts);
            let price = rounded(whole * self.dice.between(0.2, 0.4)).max(10);
            let thing = self.phrase(table, &facts.clone().flag("dear", price > DEAR));
            items.push(format!("{} {thing} ({})", article(&thing), gold(price)));
            value += price;
        }
        let coins = rounded(whole - f64::from(value));
        let is_silver = is_heap || (coins <= 100 && self.dice.chance(0.5));
        let cash = if is_silver { format!("{} sp", thousands(10 * coins)) } else { gold(coins) };
        let loot = listed(&[&[cash][..], &items].concat());
        self.say_labelled("Treasure", "room treasure", &facts.clone().with("loot", loot));
        if has_magic {
            let magic = self.phrase("stock magic", facts);
            self.say("room magic", &Facts::new().with("magic", &magic));
            items.push(magic);
        }
        Treasure { value: value + coins, items }
    }
}
