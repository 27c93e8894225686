//! The key's pages, and its Markdown.

use std::ops::Range;

use super::DungeonPress;
use crate::art::portrait::portrait;
use crate::base::english::{article, plural, spelled};
use crate::base::geometry::Size;
use crate::base::{Sort, capitalised, listed};
use crate::kinds::shared::bestiary::stat_lines;
use crate::layout::flow::{Block, Column, Heading, Prose, Table};
use crate::model::bestiary::Likeness;
use crate::model::dungeon::{Company, Dungeon, KeyedRoom};
use crate::model::plan::{Plan, Stairway, View};
use crate::model::stock::{Band, Contents, EntryTable, StatLine, Stocking, Words};

/// The side of a band's picture, in points.
const PORTRAIT: f64 = 64.0;

/// Makes prose of words that are not bold, so that a booklet can turn some of them into links.
pub type Linker<'a> = &'a dyn Fn(&str) -> Prose;

/// Maps seen from the side lie side by side, so they are not levels.
pub fn level_name(view: View, number: usize) -> String {
    format!("{} {number}", if view == View::Top { "Level" } else { "Map" })
}

pub fn for_referee(press: DungeonPress) -> Vec<Block> {
    let mut blocks = vec![Block::Title(Heading::new(press.title).aside("Key to the referee’s map").bookmark("key"))];
    blocks.extend(Key { press, linker: &|words| words.into(), stem: None }.blocks());
    let creatures = press.dungeon.stocking.as_ref().map_or(&[][..], |stocking| &stocking.creatures);
    if !creatures.is_empty() {
        blocks.push(Block::Heading(Heading::new("Creatures").bookmark("creatures")));
        blocks.extend(creatures.iter().map(creature));
    }
    blocks
}

/// For a booklet, which has its own title for the dungeon and its own bestiary. A room's anchor is `stem` and its number.
pub fn body(press: DungeonPress, linker: Linker, stem: &str) -> Vec<Block> {
    Key { press, linker, stem: Some(stem) }.blocks()
}

/// Only the ways between levels, which their maps show.
pub fn for_players<'p>(press: DungeonPress, printed: impl Iterator<Item = (usize, &'p Plan)>) -> Vec<Block> {
    let (title, dungeon) = (Block::Title(Heading::new(press.title).aside("Players’ map")), press.dungeon);
    // A heading over the first level alone would tell that there are more.
    let level = |(index, plan): (usize, &Plan)| {
        let heading = level_heading(dungeon, index, true).filter(|_| index > 0 || !plan.stairways.is_empty());
        heading.into_iter().chain(stairs(dungeon, index, plan))
    };
    std::iter::once(title).chain(printed.flat_map(level)).collect()
}

/// Where there are several.
fn level_heading(dungeon: &Dungeon, index: usize, is_bookmarked: bool) -> Option<Block> {
    let heading = Heading::new(level_name(dungeon.levels[index].plan.view, index + 1));
    let heading = if is_bookmarked { heading.bookmark(format!("key-{}", index + 1)) } else { heading };
    (dungeon.levels.len() > 1).then_some(Block::Heading(heading))
}

fn stairs(dungeon: &Dungeon, index: usize, plan: &Plan) -> Vec<Block> {
    let way = |way: &Stairway| {
        let name = match plan.view {
            View::Side => "Door",
            View::Top if dungeon.rises(index, way.to_level - 1) => "Stairs up",
            View::Top => "Stairs down",
        };
        let words = format!(" to {} on {}.", way.letter, level_name(plan.view, way.to_level).to_lowercase());
        Block::Item(way.letter.to_string(), Prose::new().bold(name).plain(words))
    };
    plan.stairways.iter().map(way).collect()
}

struct Key<'a> {
    press: DungeonPress<'a>,
    linker: Linker<'a>,
    /// Of its anchors, in a booklet.
    stem: Option<&'a str>,
}

impl Key<'_> {
    fn blocks(&self) -> Vec<Block> {
        let (dungeon, bare) = (self.press.dungeon, Stocking::default());
        let stocking = dungeon.stocking.as_ref().unwrap_or(&bare);
        let mut blocks: Vec<Block> = dungeon.story.iter().map(|words| Block::Paragraph((self.linker)(words))).collect();
        for (index, level) in dungeon.levels.iter().enumerate() {
            blocks.extend(level_heading(dungeon, index, self.stem.is_none()));
            let overview = self.overview(stocking, index + 1);
            let has_overview = !overview.is_empty();
            blocks.extend(overview);
            blocks.extend((has_overview && !level.key.is_empty()).then(|| self.heading(Heading::new("Rooms"))));
            blocks.extend(stairs(dungeon, index, &level.plan));
            let is_in_play =
                |room: &KeyedRoom| !stocking.tables.is_empty() && room.text.is_empty() && room.creatures.is_empty();
            for room in &level.key {
                match &room.contents {
                    Some(contents) => blocks.push(self.stocked_room(room, contents)),
                    None if is_in_play(room) => blocks.push(Block::blanks(&[(&numbered(room), 1.0)])),
                    None if has_overview => {
                        blocks.push(self.under_heading(room, vec![Block::Paragraph(self.own_words(room))]))
                    }
                    None => blocks.push(self.bare_room(room)),
                }
            }
            let notes = level.notes.iter().filter(|note| !note.text.is_empty());
            blocks.extend(notes.map(|note| Block::Item(note.label.clone(), (self.linker)(&note.text))));
        }
        blocks
    }

    /// Of a part of a level.
    fn heading(&self, heading: Heading) -> Block {
        if self.press.dungeon.levels.len() > 1 { Block::Subheading(heading) } else { Block::Heading(heading) }
    }

    /// What the referee reads before the rooms of a level.
    fn overview(&self, stocking: &Stocking, level: usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        let mut section = |heading: Heading, parts: Vec<Block>| {
            blocks.extend((!parts.is_empty()).then(|| self.heading(heading)).into_iter().chain(parts));
        };
        let bands = stocking.groups.iter().filter(|band| band.level == level && band.count > 0);
        section(Heading::new("Who is here"), bands.map(|band| self.band(band, &stocking.creatures)).collect());
        if level == 1 && !stocking.tables.is_empty() {
            section(Heading::new("On entering a room"), self.entering(&stocking.tables));
        }
        let wandering = stocking.wandering.iter().filter(|wanderer| wanderer.level == level);
        let often = if stocking.tables.is_empty() {
            "1 in 6 every two turns; taken from their rooms"
        } else {
            "1 in 6, on going back to a room"
        };
        section(Heading::new("Wandering").aside(often), Vec::from_iter(self.table(wandering.map(|row| &row.words))));
        let remarks = stocking.passages.iter().filter(|remark| remark.level == level);
        let remarks = remarks.map(|remark| Block::Paragraph(self.stressed(&remark.words.text, &remark.words.emphasis)));
        let remarks: Vec<Block> = remarks.collect();
        let heading = (!remarks.is_empty()).then(|| self.heading(Heading::new("Throughout")));
        blocks.extend(heading.map(|heading| Block::Together([heading].into_iter().chain(remarks).collect())));
        blocks
    }

    /// With its picture and stats, unless a booklet has a bestiary for that.
    fn band(&self, band: &Band, creatures: &[StatLine]) -> Block {
        let numbers: Vec<String> = band.rooms.iter().map(ToString::to_string).collect();
        let rooms = format!("{} {}", if numbers.len() == 1 { "room" } else { "rooms" }, listed(&numbers));
        let count = if band.count == 1 { String::new() } else { format!("{} in ", band.count) };
        let opening = Prose::new().bold(&band.name).italic(format!(" ({count}{rooms}).")).plain(" ");
        let words = Block::Paragraph(opening.then(self.stressed(&band.text, std::slice::from_ref(&band.leader))));
        let Some(line) = creatures.iter().find(|line| self.stem.is_none() && line.name == band.creature) else {
            return words;
        };
        let stats = stat_lines(&line.stats).into_iter().filter(|prose| !prose.spans.is_empty()).map(Block::Paragraph);
        let blocks = [words].into_iter().chain(stats).collect();
        match line.figure.as_deref().and_then(|figure| Likeness::of(&line.name).or_else(|| Likeness::of(figure))) {
            Some(likeness) => {
                let picture = portrait(likeness, PORTRAIT, &self.press.print.theme);
                Block::Illustrated(picture, Size::new(PORTRAIT, PORTRAIT), blocks)
            }
            None => Block::Together(blocks),
        }
    }

    fn entering(&self, tables: &[EntryTable]) -> Vec<Block> {
        let mut odds =
            Table::new([Column::right("d6"), Column::left("Roll on").share(1.0), Column::right("Treasure too")]);
        odds.row(["1–2", "Monster", "3 in 6"]);
        odds.row(["3", "Trap", "2 in 6"]);
        odds.row(["4", "Special", "never"]);
        odds.row(["5–6", "Empty", "1 in 6"]);
        let advice = "Roll once for each room, and write the result by its number below. If an entry has come \
                      already, take the next. A trap’s marked square is the first one past the door.";
        let tables = tables.iter().map(|table| {
            let heading = Block::Subheading(Heading::new(&table.name).aside(format!("d{}", table.rows.len())));
            Block::Together([heading].into_iter().chain(self.table(table.rows.iter().map(|row| &row.words))).collect())
        });
        [Block::paragraph(advice), Block::Table(odds)].into_iter().chain(tables).collect()
    }

    fn table<'w>(&self, rows: impl Iterator<Item = &'w Words>) -> Option<Block> {
        let mut table = Table::new([Column::right(""), Column::left("").share(1.0)]);
        for (words, roll) in rows.zip(1..) {
            table.row([Prose::from(format!("{roll}")), self.stressed(&words.text, &words.emphasis)]);
        }
        (!table.rows.is_empty()).then_some(Block::Table(table))
    }

    fn bare_room(&self, room: &KeyedRoom) -> Block {
        let name = if room.name.is_empty() { Prose::new() } else { Prose::new().bold(format!("{}. ", room.name)) };
        Block::Item(room.number.to_string(), name.then(self.own_words(room)))
    }

    fn own_words(&self, room: &KeyedRoom) -> Prose {
        let (words, met) = ((self.linker)(&room.text), listed(&Vec::from_iter(room.creatures.iter().map(company))));
        let gap = if room.text.is_empty() { "" } else { " " };
        if met.is_empty() { words } else { words.plain(gap).bold(capitalised(&met) + ".") }
    }

    fn under_heading(&self, room: &KeyedRoom, blocks: Vec<Block>) -> Block {
        let stem = self.stem.filter(|_| self.press.dungeon.levels.len() == 1);
        let anchored = |heading: Heading, stem| heading.anchor(format!("{stem}{}", room.number));
        let heading = stem.into_iter().fold(Heading::new(numbered(room)), anchored);
        Block::Together([Block::Subheading(heading)].into_iter().chain(blocks).collect())
    }

    /// What is plain on entering, and then a bullet for each thing that has a label.
    fn stocked_room(&self, room: &KeyedRoom, Contents { entry, emphasis, .. }: &Contents) -> Block {
        if *entry == room.text && emphasis.is_empty() {
            return self.under_heading(room, vec![Block::Paragraph(self.own_words(room))]);
        }
        let labels = emphasised(entry, emphasis).into_iter().filter(|words| entry[..words.end].ends_with(':'));
        let cuts: Vec<usize> = [0].into_iter().chain(labels.map(|label| label.start)).chain([entry.len()]).collect();
        let part = |(index, ends): (usize, &[usize])| {
            let words = Some(entry[ends[0]..ends[1]].trim()).filter(|words| !words.is_empty())?;
            let prose = self.stressed(words, emphasis);
            Some(if index == 0 { Block::Paragraph(prose) } else { Block::bullet(prose) })
        };
        // The user may have put creatures into a room whose words they have kept.
        let words = entry.to_lowercase();
        let is_untold = |some: &&Company| {
            let names = [some.name.to_lowercase(), plural(&some.name).to_lowercase()];
            *entry == room.text && !names.iter().any(|name| words.contains(name))
        };
        let untold = listed(&Vec::from_iter(room.creatures.iter().filter(is_untold).map(company)));
        let more = (!untold.is_empty()).then(|| Block::bullet(Prose::new().bold(capitalised(&untold) + ".")));
        self.under_heading(room, cuts.windows(2).enumerate().filter_map(part).chain(more).collect())
    }

    fn stressed(&self, text: &str, emphasis: &[String]) -> Prose {
        let (mut prose, mut done) = (Prose::new(), 0);
        for words in emphasised(text, emphasis) {
            (prose, done) = (prose.then((self.linker)(&text[done..words.start])).bold(&text[words.clone()]), words.end);
        }
        prose.then((self.linker)(&text[done..]))
    }
}

fn numbered(room: &KeyedRoom) -> String {
    format!("{}. {}", room.number, room.name).trim_end().to_owned()
}

/// Where each of `emphasis` next comes as whole words, in the order of the text.
fn emphasised(text: &str, emphasis: &[String]) -> Vec<Range<usize>> {
    let (lower, mut spans) = (text.to_ascii_lowercase(), Vec::<Range<usize>>::new());
    for words in emphasis.iter().filter(|words| !words.is_empty()).map(|words| words.to_ascii_lowercase()) {
        let is_whole = |found: &Range<usize>| {
            !lower[..found.start].ends_with(char::is_alphanumeric)
                && !lower[found.end..].starts_with(char::is_alphanumeric)
                && spans.iter().all(|span| found.end <= span.start || span.end <= found.start)
        };
        let found = lower.match_indices(&words).map(|(start, _)| start..start + words.len()).find(is_whole);
        spans.extend(found);
    }
    spans.order_by_key(|span| span.start);
    spans
}

fn company(Company { name, count }: &Company) -> String {
    if *count == 1 { format!("{} {name}", article(name)) } else { format!("{} {}", spelled(*count), plural(name)) }
}

fn creature(line: &StatLine) -> Block {
    let stop = if line.stats.is_empty() || line.stats.ends_with('.') { " " } else { ". " };
    let name = Prose::new().bold(format!("{}.", capitalised(&line.name))).plain(" ");
    Block::Paragraph(name.plain(&line.stats).plain(stop).italic(&line.behaviour))
}
