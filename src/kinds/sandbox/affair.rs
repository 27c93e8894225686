//! The pages that are read before play: what is going on, who is after it, and how it ends.

use super::Campaign;
use super::chapters::chapter;
use crate::base::english::in_words;
use crate::base::{Cell, Sort, capitalised, fold, listed};
use crate::layout::Print;
use crate::layout::booklet::section;
use crate::layout::flow::{Block, Heading, Prose};
use crate::model::sandbox::{Affair, Entry, Faction, Run, Text, Token};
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
        tokens.order_by_key(|&token| self.holder(token).map_or(Some(u32::MAX), |(_, entry)| entry.level));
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
            blocks.push(Block::Paragraph(
                Prose::from("Open with the first morning").then(see("Home")).plain(" Then offer any of these."),
            ));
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
        let mut held =
            passages.filter_map(|passage| Some((passage.token?, passage.in_rooms.first()?.room, &passage.effect)));
        let Some((token, room, effect)) = held.next() else { return Vec::new() };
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
                    .plain(" unless the party gets there first")
                    .then(see("Factions")),
            ))
        });
        let effect = effect.iter().map(|effect| self.after("Since it came", effect));
        [Block::Paragraph(stake.then(self.prose(past)))].into_iter().chain(effect).chain(hunters).collect()
    }

    pub fn factions(&self, theme: &Theme) -> Vec<Block> {
        let title = chapter(section("Factions").aside(format!("who else wants the {}", self.sandbox.affair.tokens)));
        let factions = self.sandbox.factions.iter().flat_map(|faction| self.faction(faction, theme));
        title.into_iter().filter(|_| !self.sandbox.factions.is_empty()).chain(factions).collect()
    }

    fn home_name(&self) -> String {
        in_a_sentence(&self.sandbox.entries.get(&self.sandbox.home).map_or("home".into(), |it| it.name.clone()))
    }

    pub fn home(&self, print: &Print) -> Vec<Block> {
        let Affair { traitor, neighbours, home_notes, ending, .. } = &self.sandbox.affair;
        let mut blocks = chapter(section("Home").aside(format!("{}, where play starts", self.home_name()))).to_vec();
        blocks.extend(home_notes.iter().map(|(heading, text)| self.after(heading, text)));
        blocks.extend((!neighbours.is_empty()).then(|| Block::Subheading(Heading::new("People"))));
        blocks.extend(neighbours.iter().map(|(person, text)| {
            let role = person.part.iter().fold(String::new(), |_, (role, _)| format!(", {role}"));
            Block::Paragraph(Prose::new().bold(&person.name).plain(role + ". ").then(self.prose(text)))
        }));
        let heading = Block::Subheading(Heading::new("The square").aside("1 square = 5 feet; north is up"));
        blocks.push(Block::Together(vec![heading, self.venue_map(print)]));
        let rooms = (1..).zip(&ending.venue.rooms);
        blocks.extend(rooms.map(|(number, room)| self.after(&format!("{number}. {}", room.name), &room.text)));
        blocks.push(self.after(&format!("Unmasking {}", traitor.person.name), &traitor.proof));
        blocks
    }

    pub fn ending(&self) -> Vec<Block> {
        let Affair { tokens, ending, .. } = &self.sandbox.affair;
        let aside = format!("at {}, for a party of level {}", self.home_name(), ending.level);
        let mut blocks = chapter(section("How it ends").aside(aside)).to_vec();
        blocks.push(self.after(&format!("With all three {tokens}"), &ending.scene));
        blocks.extend(ending.notes.iter().map(|(heading, text)| self.after(heading, text)));
        let parts = [("The old lore", &ending.lore), ("With fewer", &ending.partly), ("Afterwards", &ending.after)];
        blocks.extend(parts.map(|(heading, text)| self.after(heading, text)));
        let traces = self.sandbox.traces.iter().enumerate();
        let places =
            traces.flat_map(|(index, &cell)| [Run::Words(if index == 0 { "" } else { ", " }.into()), Run::Place(cell)]);
        let list = Text(places.chain([Run::Words(".".into())]).collect());
        let lead = Prose::new().bold("What the party did. ").plain("Before the ending, look up any of these that it has visited, since many give an ally, a tool, a proof or a delay: ");
        blocks.extend((!self.sandbox.traces.is_empty()).then(|| Block::Paragraph(lead.then(self.prose(&list)))));
        blocks
    }

    pub fn tales(&self) -> Vec<Block> {
        let heading = chapter(section("Tales").aside("stories that run from hex to hex"));
        let tales = self.sandbox.tales.iter().map(|tale| self.after(&tale.title, &tale.text));
        heading.into_iter().filter(|_| !self.sandbox.tales.is_empty()).chain(tales).collect()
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
        blocks.extend(faction.audience.iter().map(|text| self.after("An audience", text)));
        blocks.extend([self.after("Dealings", &faction.offer), self.after("Weak point", &faction.lever)]);
        blocks.extend(faction.rival.iter().map(|(name, quarrel)| {
            let rival = Prose::new().bold("Rival. ").plain(capitalised(&in_a_sentence(name)) + ". ");
            Block::Paragraph(rival.then(self.prose(quarrel)))
        }));
        blocks.extend(faction.last_move.iter().map(|text| self.after("At the end", text)));
        blocks
    }
}
