//! The hex maps and the dungeons' maps, as pieces of the booklet.

use super::Campaign;
use crate::base::geometry::{Rect, Vec2};
use crate::base::{Colour, Result};
use crate::kinds::shared::dungeon::DungeonPress;
use crate::kinds::shared::hexmap::MapPieces;
use crate::layout::{Mesh, Piece, Print};
use crate::model::sandbox::Role;
use crate::scene::{Align, Path, Scene, Stroke, Theme, Type};

/// In points. On smaller hexes a number would hide what is there.
const SMALLEST_TAGGED_HEX: f64 = 20.0;

/// Where in its hex a tag may stand, clear of the names. The middle is for a hex with no feature.
const TAG_SPOTS: [(f64, f64); 5] = [(0.0, 0.0), (0.0, 0.35), (0.0, -0.35), (-0.36, 0.0), (0.36, 0.0)];

impl Campaign<'_> {
    /// The referee's, with a tag on each hex that has more than a landmark, and the players'.
    pub fn hex_maps<'a>(&'a self, title: &str, print: &'a Print) -> Result<Vec<Piece<'a>>> {
        let MapPieces { mut pieces, names, .. } = self.map.pieces(title, Some(&self.revealed), print)?;
        let map = pieces.remove(0);
        let (draw, mesh) = (map.draw, map.mesh.as_deref().copied());
        let draw = Box::new(move || {
            let mut scene = draw();
            scene.layer("key", mesh.map(|mesh| self.tags(mesh, &names, &print.theme)).unwrap_or_default());
            scene
        });
        // The map's own way to draw a window would leave out the tags.
        pieces.insert(0, Piece { draw, parts: None, ..map });
        Ok(pieces)
    }

    fn tags(&self, mesh: Mesh, names: &[Rect], theme: &Theme) -> Scene {
        let (mut scene, dungeons) = (Scene::new(), self.dungeons());
        for (&cell, entry) in self.sandbox.entries.iter().filter(|(_, entry)| entry.role != Role::Landmark) {
            let Some(corners) = mesh.outline(cell, None) else { continue };
            let hex = Path::polygon(&corners).bounds();
            let across = hex.size().min_side();
            let (ground, ink) = match entry.role {
                _ if dungeons.contains_key(&cell) => (theme.ink(), Colour::WHITE),
                Role::Lair if theme.is_coloured() => (theme.accent(), Colour::WHITE),
                _ => (Colour::WHITE, theme.ink()),
            };
            let edge = Stroke::new(ink, 0.5);
            let has_feature = self.region().site(cell).is_some_and(|site| site.feature.is_some());
            let spots =
                TAG_SPOTS[usize::from(has_feature)..].iter().map(|&step| hex.center() + Vec2::from(step) * across);
            if across < SMALLEST_TAGGED_HEX {
                scene.fill_and_stroke(Path::circle(hex.center() + (0.0, 0.3 * across), 0.13 * across), ground, edge);
            } else {
                let number =
                    theme.fonts.line(&self.label(cell), Type::new((across / 6.5).clamp(5.0, 9.0)).bold().tabular());
                let near: Vec<&Rect> = names.iter().filter(|name| name.overlaps(hex)).collect();
                let hidden = |tag: &Rect| near.iter().map(|name| name.intersect(*tag).area()).sum::<f64>();
                let tags =
                    spots.map(|at| Rect::from_center_size(at, (number.width + 0.7 * number.size, 1.25 * number.size)));
                let tag = tags.min_by(|one, other| hidden(one).total_cmp(&hidden(other))).unwrap_or(hex);
                // Round ends tell a lair where colour cannot.
                let radius =
                    if entry.role == Role::Lair && !dungeons.contains_key(&cell) { tag.height() / 2.0 } else { 0.0 };
                scene.fill_and_stroke(
                    Path::from(&kurbo::Shape::to_path(&tag.to_rounded_rect(radius), 0.05)),
                    ground,
                    edge,
                );
                scene.text_mid(number, tag.center(), Align::Centre, ink);
            }
            scene.link(hex.inset(-0.15 * across), &self.anchor(cell));
        }
        scene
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
