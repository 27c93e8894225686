//! The dungeons that are written and drawn whole, each for one of an affair's three things.

use super::cast::Foes;
use super::draft::{Draft, Part};
use super::drawn::{Drawing, items};
use super::survey::Spot;
use super::words::{Parts, name_of, named, place, placed_rows, sentences, strong};
use super::writer::Writer;
use crate::base::{Named, Result, Seed, capitalised};
use crate::model::bestiary::{Bestiary, Species};
use crate::model::dungeon::{Company, Dungeon};
use crate::model::plan::sketch::Sketch;
use crate::model::sandbox::{Passage, Role, Run, Text};
use crate::model::stock::{Band, Contents, Remark, Stock, Stocking, Treasure, Wanderer, Words};
use crate::rules::composer::Person;
use crate::rules::stock::{StockSpec, take_census};

const INDEX: &str = "delves";
/// How the names start of the tables that only a rolled dungeon uses.
const FOR_ROLLED: [&str; 7] = ["room ", "dungeon ", "stock ", "entrances", "holders", "holdings", "set pieces"];
/// What the tables call the two groups' leaders, and two other people.
const ROLES: [&str; 4] = ["chief", "second", "person", "other"];

/// One dungeon, while its entries are read.
struct Reading<'a> {
    bestiary: &'a Bestiary,
    drawing: Drawing<'a>,
    dungeon: Dungeon,
    stocking: Stocking,
    /// For each room.
    rooms: Vec<(Vec<Company>, Contents)>,
    /// The words of each group.
    bands: Vec<String>,
    way_in: Text,
}

impl<'a> Writer<'a, 'a> {
    /// Ours are for a party of level 1, and would pass over the user's own creatures and words for dungeons.
    fn takes_written_dungeons(&self) -> bool {
        let mut own = self.spec.tables.iter().filter(|table| table.is_own).map(|table| table.name.to_lowercase());
        let has_own_words = own.any(|name| FOR_ROLLED.iter().any(|start| name.starts_with(start)));
        self.spec.level == 1 && !self.spec.bestiary.is_own_only && !has_own_words
    }

    /// `None` if none is written for this affair and this hex's danger.
    pub fn written_dungeon(&mut self, spot: &Spot, seed: Seed) -> Result<Option<Draft<'a>>> {
        let (dice, level, spec) = (&mut seed.dice("entry"), self.danger(spot.cell), self.spec);
        let facts = self.with_affair(spot.facts(), dice).flag(&format!("level.{level}"), true);
        let is_wanted = self.takes_written_dungeons() && self.delves.get(level as usize - 1) == Some(&spot.cell);
        let rows = if is_wanted { placed_rows(&mut self.composer, INDEX, &facts, dice) } else { Vec::new() };
        let Some((at, index)) = rows.first() else { return Ok(None) };
        let Some(token) = self.affair.things.iter().position(|it| it.name == index.words(0)) else { return Ok(None) };
        let drawing = Drawing { sketch: Sketch::default(), place: at };
        let table = drawing.known(index.words(0), |name| spec.tables.find(&format!("delve of {name}")))?;
        let [first, second] = [1, 2].map(|part| drawing.known(index.words(part), |name| spec.bestiary.find(name)));
        let (kinds, seat) = ([first?, second?], drawing.known(index.words(3), |typed| typed.parse().ok())?);
        let leaders = kinds.map(|species| self.composer.leader(species, dice));
        let people: Vec<Person> = leaders.into_iter().chain([(); 2].map(|()| self.composer.person(dice))).collect();
        let facts = ROLES.into_iter().zip(&people).fold(facts, |facts, (role, person)| facts.person(role, person));
        let rows = placed_rows(&mut self.composer, &table.name, &facts, dice);
        *self.met.entry(&kinds[0].name).or_default() += 1;

        let (dungeon, stocking, rooms, bands, way_in) = Default::default();
        let mut reading = Reading { bestiary: spec.bestiary, drawing, dungeon, stocking, rooms, bands, way_in };
        for (place, parts) in &rows {
            reading.drawing.place = place;
            reading.read(parts)?;
        }
        let (dungeon, way_in) = reading.finish(kinds, &people, seat)?;
        let is_named = |person: &&Person| dungeon.stocked_words().any(|words| words.contains(&person.name));
        let named = people[..1].iter().chain(people[2..].iter().filter(is_named)).map(named).collect();
        let own = dungeon.meetings().filter(|company| company.name == kinds[0].name);
        let creatures = Vec::from_iter(own.max_by_key(|company| company.count).cloned());
        let count = dungeon.stocking.iter().flat_map(|it| it.groups.first()).map(|band| band.count).sum();

        let title = dungeon.title.clone().unwrap_or_default();
        self.composer.reserve(&title);
        let mut draft = Draft::new(spot.clone(), spot.name.clone().unwrap_or(title));
        draft.entry.passages.push(Passage { creatures, people: named, ..way_in.into() });
        (draft.entry.role, draft.entry.level) = (Role::Site, Some(level));
        (draft.part, draft.stays_in, draft.written_for) = (Part::Dungeon, true, Some(token));
        (draft.foes, draft.dungeon) =
            (Some(Foes { species: kinds[0], count, chief: Some(people[0].clone()) }), Some(dungeon));
        self.add_lesser_lairs(&mut draft, seed);
        Ok(Some(draft))
    }
}

impl Reading<'_> {
    fn read(&mut self, parts: &Parts) -> Result<()> {
        match parts.words(0) {
            "way in" => {
                (self.dungeon.title, self.way_in) = (Some(parts.plain(1)), stressed(parts.words(2)));
                self.drawing.add_entrance(parts.words(3))?;
            }
            "story" => self.dungeon.story.push(words(parts.words(1)).text),
            "band" => self.bands.push(words(parts.words(1)).text),
            "rule" => self.stocking.passages.push(Remark { level: 1, words: labelled(parts.words(1)) }),
            "wanderer" => {
                let company = self.company(parts.words(1))?;
                self.stocking.wandering.push(Wanderer { level: 1, company, words: words(parts.words(2)) });
            }
            "passages" => {
                self.drawing.add_passages(parts.words(1))?;
                self.drawing.furnish(parts.words(2), parts.words(3))?;
            }
            other => {
                self.drawing.known(other, |word| (word == "room").then_some(()))?;
                self.drawing.add_room(self.rooms.len() + 1, &parts.plain(1), parts.words(2))?;
                self.drawing.furnish(parts.words(3), parts.words(4))?;
                self.rooms.push(self.contents(parts)?);
            }
        }
        Ok(())
    }

    fn contents(&self, parts: &Parts) -> Result<(Vec<Company>, Contents)> {
        let (stock, creatures) = match Stock::from_name(parts.words(5)) {
            Some(stock) => (stock, Vec::new()),
            None => (Stock::Monster, items(parts.words(5)).map(|some| self.company(some)).collect::<Result<_>>()?),
        };
        let (mut all, mut treasure) = (words(parts.words(6)), None);
        for more in (7..).map(|part| parts.words(part)).take_while(|more| !more.is_empty()).map(labelled) {
            if let Some(loot) = more.text.strip_prefix("Treasure: ") {
                treasure = Some(Treasure { value: worth(loot), items: vec![loot.to_owned()] });
            }
            all.append(&more);
        }
        Ok((creatures, Contents { stock, treasure, entry: all.text, emphasis: all.emphasis }))
    }

    /// `3 bandit`
    fn company(&self, typed: &str) -> Result<Company> {
        self.drawing.known(typed, |typed| {
            let (count, name) = typed.split_once(' ')?;
            let count = count.parse().ok().filter(|count| (1..=Company::MOST).contains(count))?;
            Some(Company { name: self.bestiary.find(name)?.name.clone(), count })
        })
    }

    fn finish(self, kinds: [&Species; 2], leaders: &[Person], seat: usize) -> Result<(Dungeon, Text)> {
        let Self { bestiary, drawing, mut dungeon, mut stocking, rooms, bands, way_in } = self;
        let mut level = drawing.build()?;
        for (room, (creatures, contents)) in level.key.iter_mut().zip(rooms) {
            (room.creatures, room.contents) = (creatures, Some(contents));
        }
        for ((species, leader), text) in kinds.into_iter().zip(leaders).zip(bands) {
            let held = level.key.iter().filter(|room| room.creatures.iter().any(|it| it.name == species.name));
            let rooms = Vec::from_iter(held.map(|room| room.number));
            let seat = if stocking.groups.is_empty() { seat } else { rooms.first().copied().unwrap_or(seat) };
            let leader = Some(leader.name.clone()).filter(|name| text.contains(name)).unwrap_or_default();
            stocking.groups.push(Band {
                level: 1,
                creature: species.name.clone(),
                leader,
                seat,
                rooms,
                text,
                ..Band::default()
            });
        }
        (dungeon.levels, dungeon.stocking) = (vec![level], Some(stocking));
        take_census(&mut dungeon, &StockSpec { bestiary: bestiary.clone(), ..StockSpec::default() });
        for (band, species) in dungeon.stocking.iter_mut().flat_map(|it| &mut it.groups).zip(kinds) {
            band.name = capitalised(species.called(band.count));
        }
        Ok((dungeon, way_in))
    }
}

/// What stands between asterisks is bold.
fn stressed(typed: &str) -> Text {
    let marked = |(index, words): (usize, &str)| if index % 2 == 1 { strong(words) } else { words.into() };
    sentences(&typed.split('*').enumerate().map(marked).collect::<String>())
}

/// Home's name is put in last, as it may yet change.
fn words(typed: &str) -> Words {
    let text = stressed(typed);
    let bold = text.0.iter().filter_map(|run| if let Run::Strong(words) = run { Some(words.clone()) } else { None });
    Words { emphasis: bold.collect(), text: text.written(place, name_of) }
}

/// `Trap: words`
fn labelled(typed: &str) -> Words {
    let Some((label, rest)) = typed.split_once(": ") else { return words(typed) };
    let (mut all, rest) = (Words::default(), words(rest));
    all.add_labelled(label, &rest.text);
    all.emphasis.extend(rest.emphasis);
    all
}

/// In gold pieces: all the sums that some words name.
fn worth(words: &str) -> u32 {
    let words = Vec::from_iter(words.split([' ', '(']));
    let sum = |pair: &[&str]| {
        let number: u32 = pair[0].replace(',', "").parse().ok()?;
        [("gp", 1), ("sp", 10)].into_iter().find(|(coin, _)| pair[1].starts_with(coin)).map(|(_, rate)| number / rate)
    };
    words.windows(2).filter_map(sum).fold(0, u32::saturating_add)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_treasure_is_worth_its_sums_in_gold() {
        assert_eq!(super::worth("1,200 sp, 3 cups (40 gp) and a crown worth 1,000 gp."), 1160);
    }
}
