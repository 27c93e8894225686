//! The hex key and the index, and how any text of the booklet names a hex.

use std::collections::BTreeSet;

use super::Campaign;
use super::affair::see;
use super::chapters::chapter;
use crate::base::{Cell, Sort};
use crate::layout::booklet::section;
use crate::layout::flow::{Block, Column, Heading, Prose, Table};
use crate::model::region::parse_cell;
use crate::model::sandbox::{Entry, Faction, Inhabitant, Passage, Role, Run, Text};
use crate::rules::sandbox::in_a_sentence;
use crate::scene::Theme;

/// The fewest entries from one picture in the key to the next, which makes about two to a page.
const PICTURE_SPACING: usize = 7;

impl Campaign<'_> {
    pub fn anchor(&self, cell: Cell) -> String {
        self.label(cell).to_lowercase()
    }

    pub fn dungeon_anchor(&self, cell: Cell) -> String {
        format!("{}-dungeon", self.anchor(cell))
    }

    /// In the PDF, where the dungeon's own anchor is on its map.
    pub fn dungeon_key_anchor(&self, cell: Cell) -> String {
        format!("{}-key", self.anchor(cell))
    }

    /// Each ends in the room's number.
    pub fn room_anchors(&self, cell: Cell) -> String {
        format!("{}-room-", self.anchor(cell))
    }

    pub fn faction_anchor(&self, seat: Cell) -> String {
        format!("{}-faction", self.anchor(seat))
    }

    /// "F7, p. 14"
    pub fn reference(&self, prose: Prose, cell: Cell) -> Prose {
        match self.sandbox.entries.contains_key(&cell) {
            true => prose.link(self.label(cell), self.anchor(cell)).page_of(", p. ", self.anchor(cell)),
            false => prose.plain(self.label(cell)),
        }
    }

    pub fn prose(&self, text: &Text) -> Prose {
        let add = |prose: Prose, run: &Run| match run {
            Run::Words(words) => prose.plain(words),
            Run::Strong(words) => prose.bold(words),
            Run::Place(cell) | Run::Name(cell) => {
                let before = prose.text();
                let name = self.sandbox.entries.get(cell).map_or("the hex", |entry| &entry.name);
                let opens_sentence = before.is_empty() || before.ends_with(". ");
                let name = if opens_sentence { name.to_owned() } else { in_a_sentence(name) };
                match run {
                    Run::Name(_) => prose.plain(name),
                    _ => self.reference(prose.plain(name + " ("), *cell).plain(")"),
                }
            }
        };
        text.0.iter().fold(Prose::new(), add)
    }

    /// As it is printed, but without page numbers.
    pub fn plain(&self, text: &Text) -> String {
        self.prose(text).without_pages().text()
    }

    /// Makes a link of each "(F7)" in a dungeon's key.
    pub fn linked(&self, words: &str) -> Prose {
        let mut stretches = words.split_inclusive('(');
        let first = Prose::from(stretches.next().unwrap_or_default());
        stretches.fold(first, |prose, stretch| {
            let hex = stretch.split_once(')').and_then(|(inside, rest)| Some((parse_cell(inside)?, inside, rest)));
            match hex.filter(|(cell, inside, _)| self.label(*cell) == *inside) {
                Some((cell, _, rest)) => self.reference(prose, cell).plain(format!("){rest}")),
                None => prose.plain(stretch),
            }
        })
    }

    pub fn hex_key(&self, figures: &Theme) -> Vec<Block> {
        let title = section("Hex key").aside("every hex of land, by column and then by row");
        let (menagerie, mut pictured, mut since) = (&self.settings.menagerie, BTreeSet::new(), PICTURE_SPACING / 2);
        let entries = self.sandbox.entries.iter().map(|(cell, entry)| {
            since += 1;
            let dwellers = entry.creatures().next().filter(|_| entry.role == Role::Lair && since >= PICTURE_SPACING);
            match (self.keyed(*cell, entry), dwellers.and_then(|it| menagerie.bestiary.find(&it.name))) {
                (Block::Together(blocks), Some(species)) if pictured.insert(&species.name) => {
                    since = 0;
                    menagerie.illustrated(species, blocks, figures)
                }
                (block, _) => block,
            }
        });
        chapter(title).into_iter().chain(entries).collect()
    }

    /// Outside a settlement, what leads to other hexes comes last, after an arrow.
    pub fn paragraphs(&self, entry: &Entry) -> Vec<Prose> {
        let leads_on = |passage: &&Passage| passage.link.is_some() && entry.role != Role::Settlement;
        let (links, own): (Vec<&Passage>, Vec<&Passage>) = entry.passages.iter().partition(leads_on);
        let mut paragraphs: Vec<Prose> = Vec::new();
        for passage in own {
            let words = self.prose(&passage.text);
            match paragraphs.last_mut().filter(|_| !passage.opens_paragraph) {
                Some(last) => *last = std::mem::take(last).plain(" ").then(words),
                None => paragraphs.push(words),
            }
        }
        let links = links.iter().map(|link| self.prose(&link.text)).reduce(|all, one| all.plain(" ").then(one));
        paragraphs.extend(links.map(|links| Prose::from("➤\u{a0}").then(links)));
        paragraphs
    }

    fn keyed(&self, cell: Cell, entry: &Entry) -> Block {
        let mut paragraphs = self.paragraphs(entry);
        let has_dungeon = self.sandbox.dungeons.contains_key(&cell) || self.sites.contains_key(&cell);
        if let Some(first) = paragraphs.first_mut().filter(|_| has_dungeon) {
            let anchor = self.dungeon_anchor(cell);
            *first = std::mem::take(first)
                .plain(" See the ")
                .link("map and key", &anchor)
                .page_of(", p. ", anchor)
                .plain(".");
        }
        if let Some(first) = paragraphs.first_mut().filter(|_| self.sandbox.factions.iter().any(|it| it.seat == cell)) {
            let anchor = self.faction_anchor(cell);
            *first =
                std::mem::take(first).plain(" See the ").link("faction", &anchor).page_of(", p. ", anchor).plain(".");
        }
        if let Some(last) = paragraphs.last_mut().filter(|_| cell == self.sandbox.home) {
            *last = std::mem::take(last).plain(" The square and its people have their own pages").then(see("Home"));
        }
        let heading = Heading::new(&entry.name).labelled(self.label(cell)).anchor(self.anchor(cell));
        if entry.role == Role::Landmark {
            let ground = Some(self.setting_of(cell, entry)).filter(|ground| !ground.is_empty());
            let ground = ground.map_or(Prose::new(), |ground| Prose::new().italic(format!(" ({ground})")));
            let words = paragraphs.into_iter().fold(ground, |all, more| all.plain(" ").then(more));
            return Block::RunIn(heading, words);
        }
        let heading =
            Heading { bookmark: entry.role == Role::Settlement, ..heading.aside(self.setting_of(cell, entry)) };
        Block::Together(
            [Block::Subheading(heading)].into_iter().chain(paragraphs.into_iter().map(Block::Paragraph)).collect(),
        )
    }

    /// "town, plains" or "forest, level 3".
    fn setting_of(&self, cell: Cell, entry: &Entry) -> String {
        let site = self.region().site(cell);
        let feature = site.and_then(|site| site.feature_name()).filter(|name| *name != "lair").map(str::to_owned);
        let ground = site.and_then(|site| site.ground.as_ref()).map(|ground| ground.name().to_owned());
        let level = entry.level.map(|level| format!("level {level}"));
        let tale =
            self.sandbox.tales.iter().find(|tale| tale.hexes.contains(&cell)).map(|tale| format!("“{}”", tale.title));
        [feature, ground, level, tale].into_iter().flatten().collect::<Vec<_>>().join(", ")
    }

    /// The anchor of the first room in a hex's dungeon that names someone, or else of its key.
    fn room_naming(&self, cell: Cell, name: &str) -> Option<String> {
        let rooms = &self.sandbox.dungeons.get(&cell)?.levels[0].key;
        let room = rooms.iter().find(|room| room.contents.as_ref().is_some_and(|it| it.entry.contains(name)));
        Some(room.map_or(self.dungeon_key_anchor(cell), |room| format!("{}{}", self.room_anchors(cell), room.number)))
    }

    /// Of people, factions and places.
    pub fn index(&self) -> Table {
        // Each name, whether it is a place's, its hex, and where it is told of.
        let mut names: Vec<(&str, bool, Cell, String)> = Vec::new();
        for (&cell, entry) in &self.sandbox.entries {
            names.push((entry.name.as_str(), true, cell, self.anchor(cell)));
            for Passage { people, text, .. } in &entry.passages {
                let anchor = |name: &str| {
                    let room = self.room_naming(cell, name).filter(|_| !self.plain(text).contains(name));
                    room.unwrap_or_else(|| self.anchor(cell))
                };
                names.extend(people.iter().map(|person| (person.name.as_str(), false, cell, anchor(&person.name))));
            }
        }
        for (Inhabitant { name, .. }, _) in &self.sandbox.affair.neighbours {
            names.retain(|(known, ..)| known != name);
            names.push((name, false, self.sandbox.home, "home".to_owned()));
        }
        for Faction { name, seat, hunt, .. } in &self.sandbox.factions {
            names.push((name, true, *seat, self.faction_anchor(*seat)));
            names
                .extend(hunt.iter().map(|hunt| (hunt.captain.name.as_str(), false, *seat, self.faction_anchor(*seat))));
        }
        for (&cell, dungeon) in &self.sandbox.dungeons {
            let rivals = dungeon.stocking.iter().flat_map(|stocking| &stocking.groups).skip(1);
            let rivals = rivals.filter(|band| !band.leader.is_empty());
            names.extend(rivals.map(|band| (band.leader.as_str(), false, cell, self.dungeon_key_anchor(cell))));
        }
        let bare = |name: &str| name.strip_prefix("The ").unwrap_or(name).to_owned();
        names.order_by_key(|(name, ..)| bare(name).to_lowercase());
        names.dedup();
        let mut table = Table::new([Column::left("").share(1.0), Column::right(""), Column::right("")]).compact();
        for (name, is_place, cell, anchor) in names {
            let name = if is_place { Prose::new().italic(bare(name)) } else { name.into() };
            let hex = Prose::new().link(self.label(cell), self.anchor(cell));
            table.row([name, hex, Prose::new().page_of("", anchor)]);
        }
        table
    }
}
