//! The booklet's pages for look-up, but for the hex key.

use super::Campaign;
use crate::base::{Cell, capitalised, fold};
use crate::kinds::shared::dungeon::{DungeonPress, key};
use crate::layout::Print;
use crate::layout::booklet::{passage, section};
use crate::layout::flow::{Block, Column, Heading, Prose, Table};
use crate::model::bestiary::Species;
use crate::model::sandbox::{Event, Handout, Text};
use crate::rules::sandbox::perils;
use crate::scene::Theme;

const RUNNING: &str = include_str!("running.md");
const READING_STATS: &str = include_str!("reading-stats.md");

/// A heading across the page, with columns beneath it.
pub fn chapter(heading: Heading) -> [Block; 3] {
    [Block::Columns(1), Block::Heading(heading), Block::Columns(0)]
}

impl Campaign<'_> {
    pub fn after(&self, strong: &str, text: &Text) -> Block {
        Block::Paragraph(Prose::new().bold(format!("{strong}. ")).then(self.prose(text)))
    }

    pub fn contents(&self) -> Block {
        let named = |title: &str| (title.to_owned(), fold(title));
        let factions = (!self.sandbox.factions.is_empty()).then_some("Factions");
        let tales = (!self.sandbox.tales.is_empty()).then_some("Tales");
        let before =
            ["Map", "Home"].into_iter().chain(factions).chain(["How it ends", "Running it", "Calendar", "Rumours"]);
        let before = before.chain(tales).chain(["Hex key", "Wandering monsters"]);
        let dungeons = self
            .dungeons_by_level()
            .into_iter()
            .map(|(cell, _)| (self.sandbox.entries[&cell].name.clone(), self.dungeon_anchor(cell)));
        let mut table = Table::new([Column::left("").share(1.0), Column::right("")]);
        for (title, anchor) in before.map(named).chain(dungeons).chain(["Bestiary", "Index"].map(named)) {
            table.row([Prose::new().link(title, &anchor), Prose::new().page_of("", anchor)]);
        }
        Block::Together(vec![Block::Heading(Heading::new("Contents")), Block::Table(table)])
    }

    /// All between the map and the dungeons. Each runs on from the last, so that no page is left nearly empty.
    pub fn reference_chapters(&self, print: &Print) -> Vec<Block> {
        let figures = &print.theme.for_spot_pictures();
        let before_play = [self.home(print), self.factions(figures), self.ending(), self.running()];
        let in_play = [self.calendar_and_rumours(), self.tales(), self.hex_key(figures), self.wandering()];
        before_play.into_iter().chain(in_play).flatten().collect()
    }

    fn running(&self) -> Vec<Block> {
        let rules = passage(&RUNNING.replace("MILES", &self.map.settings.odds.hex_miles.to_string()));
        chapter(section("Running it").aside("with any old-school game")).into_iter().chain(rules).collect()
    }

    /// What is looked at on each day of play.
    fn calendar_and_rumours(&self) -> Vec<Block> {
        let mut blocks = chapter(section("Calendar").aside("what happens on each day, if nobody stops it")).to_vec();
        let event = |Event { day, text }| Block::Item(day.to_string(), self.prose(&text));
        blocks.extend(self.sandbox.calendar().into_iter().map(event));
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
        blocks.push(Block::Subheading(Heading::new("Leads").aside("all true; the nearest first").anchor("leads")));
        let leads = self.sandbox.traces.iter().filter_map(|trace| trace.lead.as_ref());
        let leads = leads.map(|lead| Block::bullet(Prose::from("“").then(self.prose(lead)).plain("”")));
        let none = Block::paragraph("There are none on this map, so give a rumour instead.");
        let leads = Vec::from_iter(leads);
        blocks.extend(if leads.is_empty() { vec![none] } else { leads });
        blocks
    }

    fn wandering(&self) -> Vec<Block> {
        let heading = section("Wandering monsters").aside("roll again for a lair that has been cleared");
        let mut blocks = chapter(heading).to_vec();
        for (terrain, rows) in &self.sandbox.wandering {
            let heading = Heading::new(capitalised(terrain)).aside(format!("d{}", rows.len()));
            let rows = (1..).zip(rows).map(|(number, row)| Block::Item(format!("{number}"), self.prose(&row.text)));
            blocks.extend([Block::Subheading(heading)].into_iter().chain(rows));
        }
        blocks
    }

    /// Links lead to its map where there is one, and else to this.
    pub fn dungeon_key(&self, cell: Cell, press: DungeonPress, is_anchored: bool) -> Vec<Block> {
        let title = Heading::new(press.title).labelled(format!("{}-dungeon", self.label(cell)));
        let title = title.anchor(if is_anchored { self.dungeon_anchor(cell) } else { self.dungeon_key_anchor(cell) });
        let way_in = self.reference(Prose::new().bold("The way in").plain(" is at "), cell).plain(".");
        let body = key::body(press, &|words| self.linked(words), &self.room_anchors(cell));
        let opening = [Block::Title(title.aside("Key to the dungeon")), Block::Paragraph(way_in)];
        opening.into_iter().chain(self.at_stake_in(cell)).chain(body).collect()
    }

    pub fn bestiary(&self, theme: &Theme) -> Vec<Block> {
        // The key tells where they live.
        let creatures = Vec::from_iter(self.creatures().into_iter().map(|it| Species { habitats: Vec::new(), ..it }));
        let entries = self.settings.menagerie.blocks(&Vec::from_iter(&creatures), &theme.for_spot_pictures());
        let title = section("Bestiary")
            .aside("Hit dice, armour class descending [ascending], feet a round, attacks, morale on 2d6");
        let perils = perils(&creatures, &self.settings.tables);
        let perils = perils.iter().map(|(heading, text)| self.after(heading, text));
        [Block::Title(title)].into_iter().chain(passage(READING_STATS)).chain(perils).chain(entries).collect()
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
        let paper = |Handout { title, paragraphs }: &Handout| {
            let paragraphs = paragraphs.iter().map(|text| Block::Paragraph(self.prose(text)));
            Block::Together([Block::Heading(Heading::new(title))].into_iter().chain(paragraphs).collect())
        };
        let papers = self.sandbox.affair.handouts.iter().map(paper);
        [title].into_iter().chain(papers).chain(self.sandbox.notices.iter().map(notice)).collect()
    }
}
