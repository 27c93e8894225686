//! Turns a hex map into a campaign.
//!
//! A played campaign stays put. So the whole of it is dealt on the map as it was before any edit, one stage of `extend`
//! after another, and no link leaves its stage. Then each hex that has changed is dealt again, on its own, from the
//! cards that its stage left over, and the links to it are cut.

mod affair;
mod cast;
mod delve;
mod draft;
mod drawn;
mod entries;
mod factions;
mod home;
mod hunts;
mod links;
mod openings;
mod perils;
mod rumours;
mod settlements;
mod shapes;
mod survey;
mod tales;
mod venue;
mod wandering;
mod words;
mod writer;

use std::collections::{BTreeMap, BTreeSet};

use self::draft::{Draft, Part};
pub use self::perils::perils;
pub use self::shapes::check as check_shape;
use self::survey::{Spot, Survey};
pub use self::words::in_a_sentence;
use self::writer::Writer;
use super::composer::Composer;
use crate::base::{Area, Cell, Problem, Result, Seed};
use crate::model::bestiary::Bestiary;
use crate::model::region::{Notation, Region};
use crate::model::sandbox::{Entry, Faction, Passage, Role, Sandbox, Text};
use crate::model::tables::Tables;

macro_rules! words {
    ($($file:literal),*; $($affair:literal),*) => {
        &[
            $(include_str!(concat!("../../../tables/sandbox/", $file, ".yaml")),)*
            $(include_str!(concat!("../../../tables/sandbox/affairs/", $affair, ".yaml")),)*
            $(include_str!(concat!("../../../tables/sandbox/delves/", $affair, ".yaml")),)*
            include_str!("../../../tables/sandbox/affairs/own.yaml"),
        ]
    };
}

pub const WORDS: &[&str] = words![
    "things", "lairs", "kin-lairs", "lesser-lairs", "landmarks", "sites", "tales", "settlements", "links", "openings",
    "wanderers", "factions", "perils";
    "bells", "crown", "lease", "rain", "pay", "hunt", "saint", "wards", "will", "dragon", "truce", "door"
];

/// How many things are at stake. The tables say "three".
pub const TOKENS: usize = 3;
const RUMOURS: usize = 20;

/// All that a sandbox depends on, besides the dice. Both maps have their lairs counted.
pub struct Spec<'a> {
    pub map: &'a Region,
    pub unedited: &'a Region,
    /// The map's first area, then each strip that was added.
    pub stages: Vec<Area>,
    pub notation: Notation,
    pub level: u32,
    pub home: Option<Cell>,
    pub dungeons: usize,
    pub sites: BTreeMap<Cell, OwnSite>,
    pub notes: BTreeMap<Cell, Note>,
    /// How often each is rolled again.
    pub restock: BTreeMap<Cell, usize>,
    pub bestiary: &'a Bestiary,
    pub tables: &'a Tables,
}

/// What the key says of a dungeon of the user's.
pub struct OwnSite {
    pub title: Option<String>,
    pub rooms: usize,
}

#[derive(Clone)]
pub struct Note {
    pub text: String,
    pub replaces: bool,
}

type Drafts<'a> = BTreeMap<Cell, Draft<'a>>;

pub fn roll(spec: &Spec, seed: Seed) -> Result<Sandbox> {
    // Hex paper that was filled in by edits has no earlier state to keep to.
    let has_land = |map: &Region| Survey::new(map, spec.stages[0], spec.home).spots().next().is_some();
    let base = if has_land(spec.unedited) { spec.unedited } else { spec.map };
    let home = spec
        .home
        .or_else(|| Survey::new(base, spec.stages[0], None).safest())
        .ok_or_else(|| Problem::new("this map has no hexes to stock").hint("add some to its `source`"))?;
    let mut composer = Composer::new(spec.tables);
    let home_spot = spec.stages.iter().find_map(|&area| Survey::new(base, area, Some(home)).spot(home));
    let home_spot = home_spot.unwrap_or_else(|| Spot::bare(home));
    let (affair, plot) = affair::deal(spec, &home_spot, &mut composer, &mut seed.dice("affair"))?;
    let mut writer = Writer::new(spec, home, &affair, &plot, composer);
    writer.lies = rumours::lies(seed);
    let (mut drafts, mut changed) = (Drafts::new(), BTreeSet::new());
    let (mut factions, mut tales, mut rumours, mut founded) = (Vec::new(), Vec::new(), Vec::new(), [0; 2]);
    let mut traces = Vec::new();
    for (number, &area) in spec.stages.iter().enumerate() {
        let (survey, is_first) = (Survey::new(base, area, Some(home)), number == 0);
        let spots: Vec<Spot> = survey.spots().collect();
        spots.iter().flat_map(|spot| &spot.name).for_each(|name| _ = writer.composer.reserve(name));
        let parts = if is_first { factions::cast_parts(&writer, &spots, seed) } else { BTreeMap::new() };
        let towns = Vec::from_iter(spots.iter().filter(|spot| spot.role == Role::Settlement).map(|spot| spot.cell));
        // The dungeons and the seats come first, so that the other entries can speak of them.
        let (leading, mut plain): (Vec<Spot>, Vec<Spot>) =
            spots.into_iter().partition(|it| parts.contains_key(&it.cell));
        let mut stage = Drafts::new();
        if is_first {
            writer.rank_dungeons(&parts);
            for spot in leading {
                let (cell, seed) = (spot.cell, at(seed, spot.cell));
                let written = writer.written_dungeon(&spot, seed)?;
                stage.insert(cell, written.unwrap_or_else(|| writer.draft(spot, parts[&cell], seed)));
            }
            factions = factions::found(&mut writer, &mut stage, &towns, seed);
            tales = tales::tell(&mut writer, &mut plain, &mut stage, seed);
            traces = affair::leave_traces(&mut writer, &mut plain, &mut stage, seed);
        }
        for spot in plain {
            let cell = spot.cell;
            stage.insert(cell, writer.draft(spot, Part::Plain, at(seed, cell)));
        }
        if is_first {
            affair::hide_tokens(&mut writer, &mut stage, seed);
            hunts::send(&mut writer, &stage, &mut factions, seed);
            founded = [stage.values().filter(|draft| draft.dungeon.is_some()).count(), factions.len()];
            stage.values_mut().for_each(Draft::trim);
        }
        links::join(&mut writer, &mut stage, is_first, seed);
        if is_first {
            affair::stir_lairs(&mut writer, &mut stage, seed);
            rumours = rumours::deal(&mut writer, &stage, &factions, seed);
        }
        changed.extend(amend(&writer, &mut stage, area, seed));
        drafts.append(&mut stage);
    }
    for draft in drafts.values_mut() {
        cut_links(&mut draft.entry, &changed);
    }
    add_notes(spec, &mut drafts);
    tales.retain(|tale| !tale.hexes.iter().any(|hex| changed.contains(hex)));
    traces.retain(|trace| !changed.contains(&trace.hex));
    factions.retain(|faction: &Faction| !changed.contains(&faction.seat));
    for faction in &mut factions {
        faction.hunt.take_if(|hunt| hunt.quarry.is_some_and(|cell| changed.contains(&cell)));
    }
    factions::set_rivals(&writer, &mut factions, seed);
    rumours::renew(&writer, &mut rumours, &drafts, &changed, seed);
    let beginnings = openings::beginnings(&writer, &drafts, &factions, seed);
    let (notices, wandering) = (openings::notices(&writer, &drafts, seed), wandering::tables(&writer, &drafts, seed));
    let (mut entries, mut dungeons) = (BTreeMap::new(), BTreeMap::new());
    for (cell, mut draft) in drafts {
        dungeons.extend(draft.dungeon.take().map(|dungeon| (cell, dungeon)));
        entries.insert(cell, draft.into_entry());
    }
    let mut sandbox = Sandbox {
        home,
        affair,
        beginnings,
        entries,
        factions,
        tales,
        traces,
        rumours,
        wandering,
        dungeons,
        founded,
        notices,
    };
    finish_dungeons(&mut sandbox, spec.notation);
    Ok(sandbox)
}

fn at(seed: Seed, cell: Cell) -> Seed {
    seed.at(cell.column, cell.row)
}

/// Brings a stage up to date with the user's changes. Returns the hexes of which nothing that was dealt is left.
fn amend<'a>(writer: &Writer<'a, '_>, stage: &mut Drafts<'a>, area: Area, seed: Seed) -> Vec<Cell> {
    let (spec, mut changed) = (writer.spec, Vec::new());
    let survey = Survey::new(spec.map, area, Some(writer.home));
    for cell in area.cells() {
        let (old, site, times) = (stage.remove(&cell), spec.sites.get(&cell), spec.restock.get(&cell).copied());
        let Some(spot) = survey.spot(cell).or_else(|| site.map(|_| Spot::bare(cell))) else {
            changed.extend(old.map(|_| cell));
            continue;
        };
        let is_same_place = old.as_ref().is_some_and(|old| spot.is_like(&old.spot));
        let is_entrance = site.is_some() && spot.role != Role::Settlement;
        let mut draft = match old {
            Some(old) if is_same_place && times.is_none() && !is_entrance && spot.lairs <= old.spot.lairs => old,
            old => {
                changed.push(cell);
                let is_dug = is_same_place && old.is_some_and(|old| old.dungeon.is_some());
                let part = if is_entrance {
                    Part::Entrance
                } else if is_dug {
                    Part::Dungeon
                } else {
                    Part::Plain
                };
                writer.branch().draft(spot.clone(), part, at(seed, cell).nth(times.unwrap_or(0)))
            }
        };
        draft.follow(spot);
        if spec.notes.get(&cell).is_some_and(|note| note.replaces) {
            changed.push(cell);
            draft.clear();
        }
        stage.insert(cell, draft);
    }
    changed
}

fn cut_links(entry: &mut Entry, changed: &BTreeSet<Cell>) {
    let what_stands = |passage: Passage| match passage.link {
        Some(there) if changed.contains(&there) => passage.otherwise.map(|otherwise| *otherwise),
        _ => Some(passage),
    };
    entry.passages = std::mem::take(&mut entry.passages).into_iter().filter_map(what_stands).collect();
}

/// The map's own notes, and the sandbox's. Even open water gets an entry for one.
fn add_notes(spec: &Spec, drafts: &mut Drafts) {
    let on_map = spec.map.sites().filter_map(|(cell, site)| Some((cell, site.note.as_ref()?)));
    for (cell, words) in on_map.chain(spec.notes.iter().map(|(cell, note)| (*cell, &note.text))) {
        let draft = drafts.entry(cell).or_insert_with(|| {
            let site = spec.map.site(cell);
            let name = site.and_then(|site| site.name.clone());
            let is_water = site.is_some_and(|site| site.is_water());
            Draft::new(Spot::bare(cell), name.unwrap_or(if is_water { "Open water" } else { "Open ground" }.into()))
        });
        draft.lesser.push(Passage { opens_paragraph: true, ..Text::plain(words).into() });
    }
}

/// Each takes its entry's name and home's, and its rooms what the links have left in them.
fn finish_dungeons(Sandbox { home, entries, dungeons, .. }: &mut Sandbox, notation: Notation) {
    let name = |cell: Cell| entries.get(&cell).map_or("home".to_owned(), |entry| words::in_a_sentence(&entry.name));
    let place = |cell: Cell| format!("{} ({})", name(cell), notation.cell(cell));
    for (cell, dungeon) in dungeons {
        dungeon.title = Some(entries[cell].name.clone());
        dungeon.reword(|text| text.replace(&words::name_of(*home), &name(*home)));
        for note in entries[cell].passages.iter().flat_map(|passage| &passage.in_rooms) {
            if let Some(room) = dungeon.levels[0].key.iter_mut().find(|room| room.number == note.room) {
                room.add_to_entry(note.heading, &note.text.written(place, name));
            }
        }
    }
}
