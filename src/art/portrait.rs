//! A creature's picture, for a page of text.

use super::figures::{CELL, Miniature};
use crate::base::geometry::{Affine, Polygons, Rect};
use crate::model::bestiary::Likeness;
use crate::model::creature::Allegiance;
use crate::scene::theme::figures::{FOE, HERO, NEUTRAL};
use crate::scene::{Scene, Theme};

/// The share of a cell that a counter's rim and label leave to its figure.
const ROOM: f64 = 0.82;
/// In points. A larger picture has finer lines for its size, and so more of them.
const USUAL_SIDE: f64 = 80.0;

/// In a square from the origin to `side`.
pub fn portrait(likeness: Likeness, side: f64, theme: &Theme) -> Scene {
    let Likeness { figure, kit, hexes } = likeness;
    let colour = theme.of(match figure.creature().allegiance {
        Allegiance::Hero => HERO,
        Allegiance::Foe => FOE,
        Allegiance::Neutral => NEUTRAL,
    });
    // A large figure is drawn larger and then reduced, so that its lines do not close up.
    let enlarged = (side / USUAL_SIDE).max(1.0);
    let half = enlarged * ROOM * CELL * if hexes > 1 { 0.6 } else { 0.5 };
    let room = Polygons::rect(Rect::new(-half, -half, half, half));
    let drawn =
        Miniature { figure, kit, hexes, section: None, fallen: false }.draw_enlarged(&room, enlarged, theme, colour);
    drawn.transformed(Affine::scale(side / 2.0 / half) * Affine::translate((half, half)))
}
