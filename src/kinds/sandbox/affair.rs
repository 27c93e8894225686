//! The pages that are read before play: what is going on, who is after it, and how it ends.

use super::Campaign;
use super::chapters::chapter;
use crate::base::english::in_words;
use crate::base::{Cell, capitalised, fold, listed};
use crate::layout::Print;
use crate::layout::booklet::section;
use crate::layout::flow::{Block, Heading, Prose};
use crate::model::sandbox::{Affair, Entry, Faction, Token};
use crate::rules::sandbox::in_a_sentence;
use crate::scene::Theme;

/// " (see Factions, p. 4)."
pub fn see(chapter: &str) -> Prose {
    Prose::from(" (see ").link(chapter, fold(chapter)).page_of(", p. ", fold(chapter)).plain(").")
}

impl Campaign<'_> {
    pub fn overview(&self) -> Vec<Block> {
        let affair = &self.sandbox.affair;
        let mut blocks = vec![
            Block::Title(Heading::new(&affair.title).aside("What is going on").bookmark("affair")),
            Block::Paragraph(self.prose(&affair.story)),
            self.after("The traitor", &affair.traitor.truth),
            self.after(&format!("Day {}, if nobody acts", affair.end.day), &affair.end.text),
            Block::Heading(Heading::new(format!("The three {}", affair.tokens))),
        ];
        let mut tokens = Vec::from_iter(0..affair.things.len());
        tokens.sort_by_key(|&token| self.holder(token).map_or(Some(u32::MAX), |(_, entry)| entry.level));
        blocks.extend(tokens.into_iter().map(|token| Block::bullet(self.whereabouts(token))));
        blocks.push(Block::Paragraph(self.prose(&affair.power).plain(" That is the climax").then(see("How it ends"))));
        let factions = Vec::from_iter(self.sandbox.factions.iter().map(|faction| in_a_sentence(&faction.name)));
        if !factions.is_empty() {
            let others = Prose::from(format!("Others are after the {} too: {}", affair.tokens, listed(&factions)));
            blocks.push(Block::Paragraph(others.then(see("Factions"))));
        }
        if !self.sandbox.beginnings.is_empty() {
            let count = self.sandbox.beginnings.len() as u32;
            let ways = format!("{} {} to begin", in_words(count), if count == 1 { "way" } else { "ways" });
            blocks.push(Block::Heading(Heading::new(capitalised(&ways))));
        }
        blocks.extend(self.sandbox.beginnings.iter().map(|(heading, text)| self.after(heading, text)));
        blocks
    }

    fn holder(&self, token: usize) -> Option<(&Cell, &Entry)> {
        self.sandbox.entries.iter().find(|(_, entry)| entry.token() == Some(token))
    }

    fn whereabouts(&self, token: usize) -> Prose {
        let Token { name, power, .. } = &self.sandbox.affair.things[token];
        let prose = Prose::new().bold(capitalised(name)).plain(format!(" {power}. It is "));
        match self.holder(token) {
            None => prose.plain("wherever you or the party left it."),
            Some((&cell, entry)) => {
                let prose = self.reference(prose.plain(format!("at {} (", in_a_sentence(&entry.name))), cell);
                let kind = if self.sandbox.dungeons.contains_key(&cell) { "dungeon" } else { "lair" };
                prose.plain(entry.level.map_or(").".into(), |level| format!("), a level\u{a0}{level} {kind}.")))
            }
        }
    }

    /// What opens the key of a dungeon that holds one of the things at stake.
    pub fn at_stake_in(&self, cell: Cell) -> Vec<Block> {
        let passages = self.sandbox.entries[&cell].passages.iter();
        let mut held = passages.filter_map(|passage| Some((passage.token?, passage.in_room.as_ref()?.0)));
        let Some((token, room)) = held.next() else { return Vec::new() };
        let Token { name, past, .. } = &self.sandbox.affair.things[token];
        let stake = Prose::new().bold("At stake. ").plain(format!("{} is in room {room}. ", capitalised(name)));
        let hunters = self.sandbox.factions.iter().filter_map(|faction| {
            let hunt = faction.hunt.as_ref().filter(|hunt| hunt.quarry == Some(cell))?;
            let [from, until] = [hunt.events.first()?.day, hunt.events.last()?.day];
            let (who, whose) = (&hunt.captain.name, in_a_sentence(&faction.name));
            let words = format!("{who} of {whose} is outside from day {from}, and takes {name} on day {until}");
            Some(Block::Paragraph(
                Prose::new()
                    .bold("The race. ")
                    .plain(words)
                    .plain(" unless the party has been first")
                    .then(see("Factions")),
            ))
        });
        [Block::Paragraph(stake.then(self.prose(past)))].into_iter().chain(hunters).collect()
    }

    pub fn factions(&self, theme: &Theme) -> Vec<Block> {
        let title = section("Factions").aside(format!("Who else wants the {}", self.sandbox.affair.tokens));
        let factions = self.sandbox.factions.iter().map(|faction| Block::Together(self.faction(faction, theme)));
        (!self.sandbox.factions.is_empty()).then_some(Block::Title(title)).into_iter().chain(factions).collect()
    }

    pub fn ending(&self, print: &Print) -> Vec<Block> {
        let Affair { tokens, traitor, ending, .. } = &self.sandbox.affair;
        let home =
            in_a_sentence(&self.sandbox.entries.get(&self.sandbox.home).map_or("home".into(), |it| it.name.clone()));
        let mut blocks =
            chapter(section("How it ends").aside(format!("at {home}, for a party of level {}", ending.level))).to_vec();
        let rooms = (1..).zip(&ending.venue.rooms);
        blocks.push(self.venue_map(print));
        blocks.extend(rooms.map(|(number, room)| self.after(&format!("{number}. {}", room.name), &room.text)));
        blocks.push(self.after(&format!("Unmasking {}", traitor.person.name), &traitor.proof));
        let parts = [("The old lore", &ending.lore), ("With fewer", &ending.partly), ("Afterwards", &ending.after)];
        blocks.push(self.after(&format!("With all three {tokens}"), &ending.scene));
        blocks.extend(parts.map(|(heading, text)| self.after(heading, text)));
        blocks
    }

    fn faction(&self, faction: &Faction, theme: &Theme) -> Vec<Block> {
        let (menagerie, heading) = (
            &self.settings.menagerie,
            Block::Subheading(Heading::new(&faction.name).anchor(self.faction_anchor(faction.seat))),
        );
        let opening = vec![heading, Block::Paragraph(self.prose(&faction.nature))];
        let mut blocks = vec![Block::Rule];
        blocks.push(match menagerie.bestiary.find(&faction.strength.name) {
            Some(species) => menagerie.illustrated(species, opening, theme),
            None => Block::Together(opening),
        });
        let goal = Prose::new().bold("Goal. ").plain(capitalised(&faction.goal)).plain(". ");
        blocks.push(Block::Paragraph(goal.bold("Password. ").plain(format!("“{}”.", capitalised(&faction.password)))));
        blocks.extend(faction.hunt.iter().map(|hunt| self.after("In the field", &hunt.text)));
        blocks.extend(faction.steps.first().map(|step| self.after(&format!("On day {}", step.day), &step.text)));
        blocks.extend([self.after("Dealings", &faction.offer), self.after("Weak point", &faction.lever)]);
        blocks.extend(faction.rival.iter().map(|(name, quarrel)| {
            let rival = Prose::new().bold("Rival. ").plain(capitalised(&in_a_sentence(name)) + ". ");
            Block::Paragraph(rival.then(self.prose(quarrel)))
        }));
        blocks
    }
}
