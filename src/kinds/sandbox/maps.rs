//! The hex maps and the dungeons' maps, as pieces of the booklet.

use super::Campaign;
use crate::art::region::{Tag, TagKind};
use crate::base::Result;
use crate::kinds::shared::dungeon::DungeonPress;
use crate::layout::{Piece, Print};
use crate::model::sandbox::Role;

impl Campaign<'_> {
    /// The referee's, with a tag on each hex that has more than a landmark, and the players'.
    pub fn hex_maps<'a>(&'a self, title: &str, print: &'a Print) -> Result<Vec<Piece<'a>>> {
        let dungeons = self.dungeons();
        let tags = self.sandbox.entries.iter().filter_map(|(&cell, entry)| {
            let kind = match entry.role {
                _ if dungeons.contains_key(&cell) => TagKind::Dungeon,
                Role::Landmark => return None,
                Role::Lair => TagKind::Lair,
                Role::Settlement | Role::Site => TagKind::Place,
            };
            Some(Tag { cell, kind, text: self.label(cell), anchor: self.anchor(cell) })
        });
        Ok(self.map.pieces(title, Some(&self.revealed), tags.collect(), print)?.pieces)
    }
}

/// The referee's map of each level. `stem` starts their ids.
pub fn dungeon_maps<'a>(press: DungeonPress<'a>, stem: &str) -> Vec<Piece<'a>> {
    let level = |index| Piece { id: level_id(stem, index), ..press.map(index) };
    (0..press.dungeon.levels.len()).map(level).collect()
}

pub fn level_id(stem: &str, index: usize) -> String {
    if index == 0 { stem.to_owned() } else { format!("{stem}-{}", index + 1) }
}
