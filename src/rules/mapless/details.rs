//! The rolls for a land's waters, for each terrain and for each landmark.

use serde::{Serialize, Serializer};

use crate::base::{Dice, named};

named! {
    pub enum SettlementSize { Hamlet = "hamlet", Village = "village", Town = "town", City = "city" }
}

/// Each kind of building that a settlement may have: its key, and the word for one.
pub const BUILDINGS: [(&str, &str); 5] =
    [("halls", "hall"), ("shrines", "shrine"), ("mills", "mill"), ("taverns", "tavern"), ("inns", "inn")];

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Detail {
    Flag(bool),
    Count(u32),
    Size(SettlementSize),
}

/// What was rolled, in order. A detail that was not rolled is absent, and reads as false or 0.
#[derive(Clone, Debug, Default)]
pub struct Details(Vec<(&'static str, Detail)>);

impl Details {
    pub fn get(&self, key: &str) -> Option<Detail> {
        self.0.iter().find(|(known, _)| *known == key).map(|(_, detail)| *detail)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key) == Some(Detail::Flag(true))
    }

    pub fn count(&self, key: &str) -> u32 {
        if let Some(Detail::Count(count)) = self.get(key) { count } else { 0 }
    }

    pub fn set(&mut self, key: &'static str, detail: Detail) {
        match self.0.iter_mut().find(|(known, _)| *known == key) {
            Some((_, old)) => *old = detail,
            None => self.0.push((key, detail)),
        }
    }
}

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

/// Dungeon entrances in or under some of several like things.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Find {
    /// The word for one of them: "statue".
    pub site: &'static str,
    pub of: u32,
    pub entrances: u32,
}

/// Dice, and what they have shown so far.
pub struct Findings {
    dice: Dice,
    pub details: Details,
    pub finds: Vec<Find>,
}

impl Findings {
    pub fn new(dice: Dice) -> Self {
        Self { dice, details: Details::default(), finds: Vec::new() }
    }

    fn is_lucky(&mut self) -> bool {
        self.dice.d(6) >= 5
    }

    fn maybe(&mut self, key: &'static str) -> bool {
        let is_so = self.is_lucky();
        self.details.set(key, Detail::Flag(is_so));
        is_so
    }

    /// d6 − 2, at least 0.
    fn n(&mut self) -> u32 {
        self.dice.d(6).saturating_sub(2)
    }

    fn note(&mut self, key: &'static str, count: u32) -> u32 {
        self.details.set(key, Detail::Count(count));
        count
    }

    fn some(&mut self, key: &'static str, times: u32) -> u32 {
        let count = self.n() * times;
        self.note(key, count)
    }

    fn look_for_entrances(&mut self, site: &'static str, of: u32) {
        let entrances = (0..of).filter(|_| self.is_lucky()).count() as u32;
        self.finds.extend((entrances > 0).then_some(Find { site, of, entrances }));
    }

    fn size(&mut self) -> (SettlementSize, u32) {
        let (size, multiplier) = match self.dice.d(6) {
            1..=3 => (SettlementSize::Hamlet, 10),
            4 => (SettlementSize::Village, 50),
            5 => (SettlementSize::Town, 250),
            _ => (SettlementSize::City, 2_500),
        };
        self.details.set("size", Detail::Size(size));
        (size, multiplier)
    }

    pub fn land(&mut self, climate: u32, elevation: u32) {
        if elevation <= 1 && self.maybe("water") && climate >= 7 {
            self.maybe("icebergs");
        }
        if elevation >= 7 || (elevation >= 4 && climate >= 5) {
            self.maybe("glacier");
        }
    }

    pub fn terrain(&mut self, terrain: &str) {
        let keys: &[&'static str] = match terrain {
            "wetter" => &["pond", "spring", "stream"],
            "thicker" => &["thicket"],
            "mountain" => &["volcano", "pass"],
            _ => &[],
        };
        keys.iter().for_each(|key| _ = self.maybe(key));
    }

    pub fn landmark(&mut self, landmark: &str, terrain: &str, is_home: bool) {
        match landmark {
            "rubble" => {
                for (key, site) in [("statues", "statue"), ("pillars", "pillar"), ("towers", "fallen tower")] {
                    let count = self.some(key, 1);
                    self.look_for_entrances(site, count);
                }
                self.look_for_entrances("main heap", 1);
            }
            "boulders" => {
                let count = self.dice.d(6);
                self.note("boulders", count);
                self.look_for_entrances("boulder", count);
            }
            "dome" => {
                if !self.maybe("wooden") {
                    self.maybe("built");
                }
                if self.maybe("chamber") {
                    self.look_for_entrances("chamber", 1);
                }
            }
            "tunnel" => {
                if matches!(terrain, "rolling" | "mountain") {
                    self.maybe("up");
                }
                self.look_for_entrances("tunnel", 1);
            }
            "face" => {
                self.maybe("painted");
                self.look_for_entrances("face", 1);
            }
            "hut" => {
                self.materials();
                self.some("inhabitants", 1);
                self.look_for_entrances("hut", 1);
            }
            "settlement" => self.settlement(is_home),
            "pit" => {
                let depth = self.dice.roll(2, 6) * 10;
                self.note("depth", depth);
                self.maybe("handholds");
                self.look_for_entrances("pit", 1);
            }
            "keep" => {
                self.maybe("wooden");
                self.maybe("wall");
                self.some("towers", 1);
                if self.some("heroes", 1) > 0 {
                    self.some("mercenaries", 2);
                    self.some("servants", 2);
                }
                self.look_for_entrances("keep", 1);
            }
            "graveyard" => {
                let graves = self.dice.d(6) * self.size().1;
                self.note("graves", graves);
                let barrows = self.some("barrows", 1);
                let site = if barrows > 0 && self.maybe("mausoleums") { "mausoleum" } else { "barrow" };
                self.look_for_entrances(site, barrows);
            }
            _ => self.look_for_entrances("place", 1),
        }
    }

    fn materials(&mut self) {
        let next = if self.maybe("hides") { "bone" } else { "stone" };
        self.maybe(next);
    }

    fn settlement(&mut self, is_home: bool) {
        self.materials();
        self.maybe("wall");
        let (size, multiplier) = self.size();
        while self.some("inhabitants", multiplier) == 0 && is_home {}
        self.some("watchtowers", 1);
        for ((key, site), count) in BUILDINGS.into_iter().zip(self.buildings(size)) {
            self.note(key, count);
            self.look_for_entrances(site, count);
        }
    }

    /// As many of [`BUILDINGS`] as a settlement of this size can have.
    fn buildings(&mut self, size: SettlementSize) -> Vec<u32> {
        match size {
            SettlementSize::Hamlet => vec![self.is_lucky().into()],
            SettlementSize::Village => vec![1, self.is_lucky().into(), self.is_lucky().into()],
            SettlementSize::Town => vec![1, 1, 1, 1, self.is_lucky().into()],
            SettlementSize::City => vec![self.dice.d(6), self.dice.d(6), self.dice.d(6), self.dice.d(6), self.n()],
        }
    }
}
