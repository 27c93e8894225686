//! `kind: sandbox`: one booklet to run a campaign from, on a hex map of its own or of another job.

mod affair;
mod chapters;
mod cover;
mod json;
mod key;
mod maps;
mod pages;
mod settings;

use std::collections::BTreeMap;

use self::settings::{MapSource, Settings};
pub use self::settings::{NOTES, TEXT as NOTE_TEXT};
use super::shared::dungeon::Look;
use super::shared::hexmap::{Hexmap, Origin};
use super::{Content, Holding, Kind, Offer, Recipe};
use crate::base::{Cell, Result, Seed, Sort};
use crate::export::json::Json;
use crate::layout::{Print, Printing};
use crate::model::Way;
use crate::model::bestiary::Species;
use crate::model::dungeon::{Company, Dungeon};
use crate::model::region::{Notation, Region};
use crate::model::sandbox::Sandbox;
use crate::rules::region::{Additions, stock};
use crate::rules::sandbox::{OwnSite, Spec, roll};
use crate::settings::Format;

pub static KIND: Kind = Kind {
    name: "sandbox",
    about: "One booklet to run a campaign from: a hex map with a linked key, factions, rumours and stocked dungeons.",
    offer: Offer {
        place: 4,
        title: "Campaign",
        pitch: "A whole booklet: map, key, factions and dungeons",
        is_rolled: true,
        first: &["title", "level", "dungeons", "style", "booklet", "paper"],
        pictured: &[],
        sample: "",
        opens: &["tables"],
    },
    keys: settings::KEYS,
    formats: &[Format::DRAWN, &[Format::Markdown, Format::Vtt]],
    is_cut_out: false,
    read: |setting| Some(Box::new(Settings::read(setting)?)),
};

/// How far round home the players know the country, if the map does not say.
const HOME_GROUND: i32 = 1;

struct Campaign<'a> {
    settings: &'a Settings,
    map: Hexmap<'a>,
    notation: Notation,
    sandbox: Sandbox,
    /// The user's own dungeons.
    sites: BTreeMap<Cell, (&'a Dungeon, &'a Look)>,
    /// Of those that were dug for it.
    look: Look,
    /// Which hexes the players know.
    revealed: Vec<bool>,
    /// For the cover's art.
    seed: Seed,
}

impl Recipe for Settings {
    fn generate(&self, seed: Seed) -> Result<Box<dyn Content + '_>> {
        let map = match &self.map {
            MapSource::Own(settings) => settings.roll(seed.child("map")),
            MapSource::Named(job) => job.content()?.map().expect("it said that it holds a map").clone(),
        };
        let (shown, notation) = (&map.atlas.maps[0], map.notation());
        self.check_hexes(shown)?;
        let mut sites = BTreeMap::new();
        for (hex, job) in &self.sites {
            sites.insert(hex.cell, job.content()?.dungeon().expect("it said that it holds a dungeon"));
        }
        let with_lairs = |mut region: Region| {
            stock(&mut region, &map.settings.odds, map.seed);
            region
        };
        let (additions, edited) = (&map.settings.additions, with_lairs(shown.clone()));
        let unedited = (!additions.edits.is_empty() || !additions.added.is_empty()).then(|| {
            let before = Additions { edits: BTreeMap::new(), added: Vec::new(), ..additions.clone() };
            with_lairs(map.settings.atlas(&before, map.seed).maps.swap_remove(0))
        });
        let own_site = |(cell, (dungeon, _)): (&Cell, &(&Dungeon, _))| {
            let rooms = dungeon.levels.iter().map(|level| level.key.len()).sum();
            (
                *cell,
                OwnSite { title: shown.site(*cell).and_then(|it| it.name.clone()).or(dungeon.title.clone()), rooms },
            )
        };
        let mut restock = BTreeMap::new();
        self.restock.iter().for_each(|hex| *restock.entry(hex.cell).or_default() += 1);
        let spec = Spec {
            map: &edited,
            unedited: unedited.as_ref().unwrap_or(&edited),
            stages: match &map.settings.origin {
                Origin::Spec(spec) => spec.stage_areas(),
                Origin::File(_) => vec![shown.area],
            },
            notation,
            level: self.level,
            home: self.home.as_ref().map(|hex| hex.cell),
            dungeons: self.dungeons,
            sites: sites.iter().map(own_site).collect(),
            notes: self.notes.iter().map(|(hex, note)| (hex.cell, note.clone())).collect(),
            restock,
            bestiary: &self.menagerie.bestiary,
            tables: &self.tables,
        };
        let sandbox = roll(&spec, seed)?;
        let revealed = map.settings.revealed.clone().unwrap_or_else(|| common_knowledge(shown, sandbox.home));
        Ok(Box::new(Campaign { settings: self, map, notation, sandbox, sites, look: Look::default(), revealed, seed }))
    }

    fn holds(&self, what: Holding) -> bool {
        matches!(what, Holding::Meetings | Holding::Entries)
    }
}

/// The hexes round home, the roads, and the settlements.
fn common_knowledge(map: &Region, home: Cell) -> Vec<bool> {
    let roads = map.courses_of(Way::Road).filter(|road| !road.secret).flat_map(|road| road.stops.iter().copied());
    let towns = map.sites().filter(|(_, site)| site.is_settled() && !site.is_hidden()).map(|(cell, _)| cell);
    let mut known = vec![false; map.area.count()];
    let cells = map.grid.within(home, HOME_GROUND).chain(roads).chain(towns);
    cells.filter_map(|cell| map.area.index(cell)).for_each(|index| known[index] = true);
    known
}

impl Campaign<'_> {
    fn region(&self) -> &Region {
        &self.map.atlas.maps[0]
    }

    fn label(&self, cell: Cell) -> String {
        self.notation.cell(cell)
    }

    /// Its own and the user's, in the order of their hexes.
    fn dungeons(&self) -> BTreeMap<Cell, (&Dungeon, &Look)> {
        let dug = self.sandbox.dungeons.iter().map(|(cell, dungeon)| (*cell, (dungeon, &self.look)));
        dug.chain(self.sites.iter().map(|(cell, site)| (*cell, *site))).collect()
    }

    /// As they are printed: from the least dangerous, and the user's last.
    fn dungeons_by_level(&self) -> Vec<(Cell, (&Dungeon, &Look))> {
        let mut dungeons = Vec::from_iter(self.dungeons());
        dungeons.order_by_key(|(cell, _)| self.sandbox.entries[cell].level.unwrap_or(u32::MAX));
        dungeons
    }

    /// Every creature that is named, in the order of the alphabet.
    fn creatures(&self) -> Vec<Species> {
        let named = super::naming::largest_meetings(self.meetings());
        let mut all: Vec<Species> =
            named.iter().filter_map(|it| self.settings.menagerie.bestiary.resolve(&it.name).ok()).collect();
        all.order_by_key(|species| species.name.to_lowercase());
        all.dedup_by_key(|species| species.name.to_lowercase());
        all
    }
}

impl Content for Campaign<'_> {
    fn json(&self) -> Json {
        json::content(self)
    }

    fn print<'a>(&'a self, print: &'a Print) -> Result<Printing<'a>> {
        pages::print(self, print)
    }

    fn map(&self) -> Option<&Hexmap<'_>> {
        Some(&self.map)
    }

    fn entry(&self, cell: Cell) -> Vec<String> {
        let Some(entry) = self.sandbox.entries.get(&cell) else { return Vec::new() };
        let paragraphs = self.paragraphs(entry).into_iter().map(|prose| prose.without_pages().text());
        [format!("`{}`", entry.name)].into_iter().chain(paragraphs).collect()
    }

    fn meetings(&self) -> Vec<Company> {
        let Sandbox { entries, wandering, factions, affair, .. } = &self.sandbox;
        let abroad = wandering.values().flatten().map(|roamer| &roamer.company);
        let abroad = abroad.chain(factions.iter().map(|faction| &faction.strength)).chain(&affair.ending.foes);
        let below = self.dungeons().into_values().flat_map(|(dungeon, _)| dungeon.meetings());
        entries.values().flat_map(|entry| entry.creatures()).chain(abroad).chain(below).cloned().collect()
    }
}
