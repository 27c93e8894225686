//! The pages that are read before play: what is going on, who is after it, and how it ends.

use super::Campaign;
use super::chapters::chapter;
use crate::base::english::in_words;
use crate::base::{Cell, Sort, capitalised, fold, listed};
use crate::layout::Print;
use crate::layout::booklet::section;
use crate::layout::flow::{Block, Column, Heading, Prose, Table};
use crate::model::sandbox::{Affair, Entry, Faction, Run, Sandbox, Text, Token};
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
        let held = passages.filter_map(|passage| Some((passage.token?, &passage.effect)));
        let stocking = self.sandbox.dungeons.get(&cell).and_then(|dungeon| dungeon.stocking.as_ref());
        let seat = stocking.and_then(|it| it.groups.first()).map(|band| band.seat);
        let Some(((token, effect), room)) = held.zip(seat).next() else { return Vec::new() };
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
                    .plain(" unless the party gets there first (see the ")
                    .link("faction", self.faction_anchor(faction.seat))
                    .page_of(", p. ", self.faction_anchor(faction.seat))
                    .plain(")."),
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
        blocks.push(self.after("The old lore", &ending.lore));
        let last_move = |it: &Faction| Some(self.after(&it.name, it.last_move.as_ref()?));
        blocks.extend(self.sandbox.factions.iter().filter_map(last_move));
        blocks.extend([self.after("With fewer", &ending.partly), self.after("Afterwards", &ending.after)]);
        blocks.extend(self.checklist());
        blocks
    }

    /// All that the party may have found or done that bears on the ending.
    fn checklist(&self) -> Vec<Block> {
        let Sandbox { affair, traces, tales, dungeons, .. } = &self.sandbox;
        let mut table = Table::new([Column::left(""), Column::left("").share(1.0)]);
        let mut add = |place: Prose, effect: Prose| table.row(["☐".into(), place.plain(". ").then(effect)]);
        let hex = |cell: Cell| self.prose(&Text(vec![Run::Place(cell)]));
        let proof = || Prose::from(format!("A proof against {}.", affair.traitor.person.name));
        let is_proof = |words: &str| ["Proof:", " a proof"].iter().any(|mark| words.contains(mark));
        for (number, _) in (1..).zip(&affair.ending.venue.rooms).filter(|(_, it)| is_proof(&self.plain(&it.text))) {
            add(Prose::new().link("Home", "home").plain(format!(", room {number}")), proof());
        }
        for (cell, (dungeon, _)) in self.dungeons_by_level().into_iter().filter(|(it, _)| dungeons.contains_key(it)) {
            let rooms = dungeon.levels.iter().flat_map(|level| &level.key);
            for room in rooms.filter(|room| room.contents.as_ref().is_some_and(|it| is_proof(&it.entry))) {
                add(hex(cell).plain(format!(", room {}", room.number)), proof());
            }
        }
        let is_listed =
            |cell: &Cell| traces.iter().any(|it| it.hex == *cell) || tales.iter().any(|it| it.hexes.contains(cell));
        for (&cell, entry) in self.sandbox.entries.iter().filter(|(cell, _)| !is_listed(cell)) {
            if entry.passages.iter().any(|passage| is_proof(&self.plain(&passage.text))) {
                add(hex(cell), proof());
            }
        }
        for (cell, effect) in traces.iter().filter_map(|trace| Some((trace.hex, trace.effect.as_ref()?))) {
            add(hex(cell), self.prose(effect));
        }
        for (tale, effect) in tales.iter().filter_map(|tale| Some((tale, tale.effect.as_ref()?))) {
            add(Prose::new().link(format!("“{}”", tale.title), "tales"), self.prose(effect));
        }
        let heading = Block::Subheading(Heading::new("What bears on the ending").aside("tick each that comes about"));
        add("Elsewhere".into(), "Note here any other help, harm or proof that an entry promises.".into());
        vec![Block::Together(vec![heading, Block::Table(table)])]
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
        blocks
    }
}
