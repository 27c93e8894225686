//! Which parts of a dungeon are printed at true size, to be played on.

use std::collections::BTreeSet;

use super::maps::id;
use super::{Battlemaps, DungeonPress};
use crate::base::numbered_id;
use crate::kinds::shared::battlemap::of_plan;
use crate::layout::{Audience, Piece};
use crate::model::dungeon::KeyedRoom;
use crate::model::plan::Square;
use crate::rules::plan::seen;

impl<'a> DungeonPress<'a> {
    /// A poster holds what is in plain sight, so each room behind a secret door comes on a sheet of its own.
    pub fn battlemaps(self, is_wanted: impl Fn(&KeyedRoom) -> bool) -> Vec<Piece<'a>> {
        let (Self { dungeon, look, print, .. }, mut pieces) = (self, Vec::new());
        if !matches!(look.battlemaps, Battlemaps::Each | Battlemaps::Whole) {
            return pieces;
        }
        let (cell, has_levels) = (look.battle_cell, dungeon.levels.len() > 1);
        for (index, (level, open)) in dungeon.levels.iter().zip(seen::for_players(&dungeon.levels, None)).enumerate() {
            let known: BTreeSet<Square> = open.iter().flat_map(|plan| plan.floor()).collect();
            let on_level = if has_levels { format!("Level {}", index + 1) } else { String::new() };
            let is_whole = look.battlemaps == Battlemaps::Whole;
            if let Some(open) = open.filter(|_| is_whole) {
                pieces.push(of_plan::poster(&id("battlemap", index), &on_level, &open, cell, level.art, print));
            }
            let plain = level.plan.walled_up();
            for room in
                level.key.iter().filter(|room| if is_whole { !known.contains(&room.at) } else { is_wanted(room) })
            {
                let stem =
                    if index == 0 { "room".to_owned() } else { format!("{}-room", numbered_id("level", index + 1)) };
                let title = if has_levels {
                    format!("{on_level}, room {}", room.number)
                } else {
                    format!("Room {}", room.number)
                };
                let alone = seen::room_alone(&plain, room.at, &known);
                let piece = of_plan::room(&numbered_id(&stem, room.number), &title, alone, cell, level.art, print);
                pieces.push(Piece { number: (index == 0).then_some(room.number), ..piece });
            }
        }
        pieces.into_iter().map(|piece| Piece { audience: Audience::Table, ..piece }).collect()
    }
}
