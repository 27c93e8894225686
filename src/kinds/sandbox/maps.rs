//! The hex maps and the dungeons' maps, as pieces of the booklet.

use super::Campaign;
use crate::art::region::{Tag, TagKind};
use crate::base::Result;
use crate::base::geometry::{Affine, Size};
use crate::kinds::shared::dungeon::{DungeonPress, Look};
use crate::layout::flow::Block;
use crate::layout::{Piece, Print};
use crate::model::sandbox::Role;
use crate::scene::{Scene, Stroke};

/// In points, so that the map fills a column.
const VENUE_CELL: f64 = 14.0;

impl Campaign<'_> {
    /// The referee's, with a tag on each hex of the key, and the players'.
    pub fn hex_maps<'a>(&'a self, title: &str, print: &'a Print) -> Result<Vec<Piece<'a>>> {
        let dungeons = self.dungeons();
        let tags = self.sandbox.entries.iter().map(|(&cell, entry)| {
            let kind = match entry.role {
                _ if dungeons.contains_key(&cell) => TagKind::Dungeon,
                Role::Landmark => TagKind::Landmark,
                Role::Lair => TagKind::Lair,
                Role::Settlement | Role::Site => TagKind::Place,
            };
            let name = (kind == TagKind::Dungeon).then(|| entry.name.clone());
            Tag { cell, kind, name, text: self.label(cell), anchor: self.anchor(cell) }
        });
        Ok(self.map.pieces(title, Some(&self.revealed), tags.collect(), print)?.pieces)
    }

    /// The buildings at home, with one square of the ground round them.
    pub fn venue_map(&self, print: &Print) -> Block {
        let look = Look { cell: Some(VENUE_CELL), ..Look::default() };
        let piece = DungeonPress::new(&self.sandbox.affair.ending.venue.plan, &look, print).map(0);
        let (frame, mut scene) = (piece.size().to_rect().inset(-2.0 * VENUE_CELL), Scene::new());
        scene.clipped((piece.draw)(), frame);
        scene.stroke(frame, Stroke::new(print.theme.ink(), 0.6).sharp());
        Block::Picture(
            scene.transformed(Affine::translate(-frame.origin().to_vec2())),
            frame.size() + Size::new(0.0, 4.0),
        )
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
