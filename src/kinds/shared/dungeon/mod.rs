//! Any dungeon on paper and in JSON.

mod battlemaps;
pub mod json;
pub mod key;
mod legend;
mod maps;
pub mod reveal;
mod sheets;

use self::reveal::Reveal;
use crate::art::dungeon::Rock;
use crate::base::geometry::INCH;
use crate::base::named;
use crate::import::own_tiles::TileFile;
use crate::layout::Print;
use crate::model::dungeon::Dungeon;

named! {
    pub enum Battlemaps {
        None = "none" | "false" | "no" | "off",
        Each = "each" | "all" | "every",
        Whole = "whole" | "poster",
        Shared = "shared" | "pair",
    }
}

/// How a dungeon is printed.
pub struct Look {
    /// `None` fits the page.
    pub cell: Option<f64>,
    /// A map that would be too small to read on one page is spread over several.
    pub spreads: bool,
    pub rock: Rock,
    pub has_margins: bool,
    /// What the players' map is limited to.
    pub reveal: Option<Reveal>,
    pub battlemaps: Battlemaps,
    pub battle_cell: f64,
    /// The user's own tiles, which a laid tile's `picture` counts in.
    pub files: Vec<TileFile>,
}

impl Default for Look {
    fn default() -> Self {
        let (cell, spreads, has_margins, reveal, files) = Default::default();
        let (rock, battlemaps) = (Rock::Hatch, Battlemaps::None);
        Self { cell, spreads, rock, has_margins, reveal, battlemaps, battle_cell: INCH, files }
    }
}

/// Makes a dungeon's pieces and pages.
#[derive(Clone, Copy)]
pub struct DungeonPress<'a> {
    pub dungeon: &'a Dungeon,
    pub look: &'a Look,
    /// What heads its maps and its key.
    pub title: &'a str,
    pub print: &'a Print,
}

impl<'a> DungeonPress<'a> {
    /// For a job that is this dungeon alone.
    pub fn new(dungeon: &'a Dungeon, look: &'a Look, print: &'a Print) -> Self {
        let is_building = dungeon.levels.iter().any(|level| level.plan.outside.is_some());
        let untitled = if is_building { "The building" } else { "The dungeon" };
        let title = print.title.as_deref().or(dungeon.title.as_deref()).unwrap_or(untitled);
        Self { dungeon, look, title, print }
    }
}
