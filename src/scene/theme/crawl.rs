//! The roles of a pointcrawl's map.

use super::tones::Tone;
use super::{BLACK, ByDetail, Role, WHITE, inks, light};
use crate::base::Colour;

/// The widths of a road: with its white verge if it has one, with its edges, and between them.
pub const ROAD: Role<[f64; 3]> = Role([[0.0, 3.9, 2.7], [0.0, 4.2, 2.8], [6.6, 3.8, 0.8], [0.0, 4.8, 2.2]]);
pub const PAVING: Role<Colour> = light(0xc4562f, 0xff2a1a);
/// Round the start.
pub const RAYS: Role<Colour> = inks(0xf6cf55, 0xffe600, BLACK, WHITE);
/// The width of the line round a medallion.
pub const RIM: Role<f64> = Role([1.6, 1.8, 2.0, 2.0]);

pub const BANK: Role<f64> = Role([0.6, 0.7, 1.3, 1.0]);
/// The width of a brook, where a crayon or a ripple must fit.
pub const LEAST_RIVER: Role<f64> = Role([0.0, 6.0, 7.5, 9.5]);
/// The tone of deep water.
pub const DEEPS: ByDetail<Option<Tone>> = ByDetail(Role([Some(|tones| tones.mid), None, None, None]), Role([None; 4]));
pub const RIPPLES: ByDetail<Option<Tone>> = ByDetail(
    Role([Some(|_| Colour::WHITE), None, Some(|tones| tones.line), None]),
    Role([Some(|tones| tones.line); 4]),
);

/// Whether a forest is drawn as woods, each with one outline, and not tree by tree.
pub const HAS_CANOPIES: ByDetail<bool> = ByDetail(Role([true, true, false, false]), Role([false; 4]));
/// How large the pictures on the land are. A crayon needs room.
pub const STREWN_SIZE: Role<f64> = Role([1.0, 1.0, 0.92, 1.4]);
/// How far apart they stand.
pub const STREWN_GAP: ByDetail<f64> = ByDetail(Role([1.0, 1.15, 1.05, 1.35]), Role([2.2; 4]));
/// How much further they keep from days and names, in points.
pub const ELBOW_ROOM: Role<f64> = Role([0.0, 5.0, 1.5, 6.0]);
