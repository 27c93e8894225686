//! The booklet's pages of text, but for the hex key.

use super::Campaign;
use crate::base::english::in_words;
use crate::base::{Cell, capitalised, fold, listed};
use crate::kinds::shared::dungeon::{DungeonPress, key};
use crate::layout::booklet::{passage, section};
use crate::layout::flow::{Block, Column, Heading, Prose, Table};
use crate::model::sandbox::{Faction, Run, Text};
use crate::rules::sandbox::{TOKENS, in_a_sentence};
use crate::scene::Theme;

const RUNNING: &str = include_str!("running.md");

/// A heading across the page, with columns beneath it.
fn chapter(heading: Heading) -> [Block; 3] {
    [Block::Columns(1), Block::Heading(heading), Block::Columns(0)]
}

impl Campaign<'_> {
    fn place(&self, cell: Cell) -> Prose {
        self.prose(&Text(vec![Run::Place(cell)]))
    }

    fn after(&self, strong: &str, text: &Text) -> Block {
        Block::Paragraph(Prose::new().bold(format!("{strong}. ")).then(self.prose(text)))
    }

    pub fn overview(&self) -> Vec<Block> {
        let (affair, entries) = (&self.sandbox.affair, &self.sandbox.entries);
        let mut blocks = vec![
            Block::Title(Heading::new(&affair.title).aside("What is going on").bookmark("affair")),
            Block::Paragraph(self.prose(&affair.story)),
            Block::Heading(Heading::new(format!("The three {}", affair.tokens))),
        ];
        let mut lost = TOKENS;
        for (&cell, entry) in entries {
            for (passage, token) in entry.passages.iter().filter_map(|it| Some((it, it.token.as_ref()?))) {
                let room = passage.in_room.as_ref().map(|(number, _)| format!(", room {number}")).unwrap_or_default();
                let level = entry.level.map(|level| format!(", level {level}")).unwrap_or_default();
                blocks.push(Block::bullet(self.place(cell).plain(format!("{room}{level}. ")).then(self.prose(token))));
                lost -= 1;
            }
        }
        if lost > 0 {
            blocks.push(Block::bullet(format!(
                "{}: wherever you or the party left it.",
                capitalised(&in_words(lost as u32))
            )));
        }
        blocks.push(Block::Paragraph(self.prose(&affair.power)));
        blocks.push(self.after(&format!("Day {}, if nobody acts", affair.end.day), &affair.end.text));
        let factions = Vec::from_iter(self.sandbox.factions.iter().map(|faction| in_a_sentence(&faction.name)));
        if !factions.is_empty() {
            let others =
                Prose::from(format!("Others want them too: {} (", listed(&factions))).link("Factions", "factions");
            blocks.push(Block::Paragraph(others.page_of(", p. ", "factions").plain(").")));
        }
        if !self.sandbox.beginnings.is_empty() {
            let count = self.sandbox.beginnings.len() as u32;
            let ways = format!("{} {} to begin", in_words(count), if count == 1 { "way" } else { "ways" });
            blocks.push(Block::Heading(Heading::new(capitalised(&ways))));
        }
        blocks.extend(self.sandbox.beginnings.iter().map(|(heading, text)| self.after(heading, text)));
        blocks.extend(passage(&RUNNING.replace("MILES", &self.map.settings.odds.hex_miles.to_string())));
        blocks
    }

    pub fn contents(&self) -> Block {
        let named = |title: &str| (title.to_owned(), fold(title));
        let factions = (!self.sandbox.factions.is_empty()).then_some("Factions");
        let before =
            ["Map"].into_iter().chain(factions).chain(["Calendar", "Rumours", "Hex key", "Wandering monsters"]);
        let dungeons = self
            .dungeons()
            .into_keys()
            .map(|cell| (self.sandbox.entries[&cell].name.clone(), self.dungeon_anchor(cell)));
        let mut table = Table::new([Column::left("").share(1.0), Column::right("")]);
        for (title, anchor) in before.map(named).chain(dungeons).chain(["Bestiary", "Index"].map(named)) {
            table.row([Prose::new().link(title, &anchor), Prose::new().page_of("", anchor)]);
        }
        Block::Together(vec![Block::Heading(Heading::new("Contents")), Block::Table(table)])
    }

    pub fn factions_and_rumours(&self) -> Vec<Block> {
        let mut blocks = Vec::new();
        if !self.sandbox.factions.is_empty() {
            let aside = format!("Who else wants the {}", self.sandbox.affair.tokens);
            blocks.push(Block::Title(section("Factions").aside(aside)));
            blocks.extend(self.sandbox.factions.iter().map(|faction| self.faction(faction)));
        }
        blocks.extend(chapter(section("Calendar").aside("what happens on each day, if nobody stops it")));
        let events = self.sandbox.calendar().into_iter();
        blocks.extend(events.map(|event| Block::Item(event.day.to_string(), self.prose(&event.text))));
        blocks.extend(chapter(section("Rumours").aside("d20")));
        for (number, rumour) in (1..).zip(&self.sandbox.rumours) {
            let said = Prose::new().italic(capitalised(&rumour.teller) + ": ").plain("“");
            let said = said.then(self.prose(&rumour.text)).plain("”");
            let truth = rumour
                .truth
                .iter()
                .map(|truth| Prose::new().bold(" False:").plain(" ").then(self.prose(truth)).plain("."));
            blocks.push(Block::Item(format!("{number}"), truth.fold(said, Prose::then)));
        }
        blocks
    }

    fn faction(&self, faction: &Faction) -> Block {
        let seat =
            Text(vec![Run::Words(format!("{} leads them from ", faction.leader.name)), Run::Place(faction.seat)]);
        let mut blocks = vec![
            Block::Subheading(Heading::new(&faction.name).aside(&faction.folk)),
            Block::Paragraph(self.prose(&seat).plain(". ").then(self.prose(&faction.nature))),
            self.after("Goal", &Text::plain(capitalised(&faction.goal) + ".")),
            self.after("Dealings", &faction.offer),
        ];
        blocks.extend(faction.rival.iter().map(|(name, quarrel)| {
            let rival = Prose::new().bold("Rival. ").plain(capitalised(&in_a_sentence(name)) + ". ");
            Block::Paragraph(rival.then(self.prose(quarrel)))
        }));
        blocks.extend(faction.steps.first().map(|step| self.after(&format!("Next, on day {}", step.day), &step.text)));
        Block::Together(blocks)
    }

    pub fn wandering(&self) -> Vec<Block> {
        let mut blocks =
            vec![Block::Title(section("Wandering monsters").aside("Those from a lair count against its numbers"))];
        for (terrain, rows) in &self.sandbox.wandering {
            let heading = Heading::new(capitalised(terrain)).aside(format!("d{}", rows.len()));
            let rows = (1..).zip(rows).map(|(number, row)| Block::Item(format!("{number}"), self.prose(&row.text)));
            blocks.push(Block::Together([Block::Subheading(heading)].into_iter().chain(rows).collect()));
        }
        blocks
    }

    /// Links lead to its map where there is one, and else to this.
    pub fn dungeon_key(&self, cell: Cell, press: DungeonPress, is_anchored: bool) -> Vec<Block> {
        let title = Heading::new(press.title).labelled(format!("{}-dungeon", self.label(cell)));
        let title = if is_anchored { title.anchor(self.dungeon_anchor(cell)) } else { title };
        let way_in = self.reference(Prose::new().bold("The way in").plain(" is at "), cell).plain(".");
        let body = key::body(press, &|words| self.linked(words));
        [Block::Title(title.aside("Key to the dungeon")), Block::Paragraph(way_in)].into_iter().chain(body).collect()
    }

    pub fn bestiary(&self, theme: &Theme) -> Vec<Block> {
        let creatures = self.creatures();
        let entries = self.settings.menagerie.blocks(&Vec::from_iter(&creatures), theme);
        let title = section("Bestiary")
            .aside("Hit dice, armour class descending [ascending], feet a round, attacks, morale on 2d6");
        [Block::Title(title)].into_iter().chain(entries).collect()
    }

    pub fn index_chapter(&self, columns_for: impl Fn(&Table) -> usize) -> Vec<Block> {
        let table = self.index();
        let heading = Block::Heading(section("Index").aside("people, and in italics places and factions"));
        vec![Block::Columns(1), heading, Block::Columns(columns_for(&table)), Block::Table(table)]
    }

    /// For the players.
    pub fn notices(&self) -> Vec<Block> {
        let notice = |(heading, text): &(String, Text)| {
            Block::Together(vec![Block::Heading(Heading::new(heading)), Block::Paragraph(self.prose(text))])
        };
        let title = Block::Title(Heading::new("Notices").aside("Nailed up at inns and gates"));
        [title].into_iter().chain(self.sandbox.notices.iter().map(notice)).collect()
    }
}
