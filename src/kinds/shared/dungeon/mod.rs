//! Any dungeon on paper and in JSON.

pub mod json;
pub mod key;
mod sheets;

use crate::art::dungeon::Rock;
use crate::import::own_tiles::TileFile;
use crate::layout::Print;
use crate::model::dungeon::Dungeon;

/// How a dungeon's maps are drawn.
pub struct Look {
    /// `None` fits the page.
    pub cell: Option<f64>,
    pub rock: Rock,
    /// The user's own tiles, which a laid tile's `picture` counts in.
    pub files: Vec<TileFile>,
}

impl Default for Look {
    fn default() -> Self {
        Self { cell: None, rock: Rock::Hatch, files: Vec::new() }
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
        let title = print.title.as_deref().or(dungeon.title.as_deref()).unwrap_or("The dungeon");
        Self { dungeon, look, title, print }
    }
}
