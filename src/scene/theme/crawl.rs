//! The roles of a pointcrawl's map.

use super::tones::Tone;
use super::{BLACK, ByDetail, Role, WHITE, inks, light};
use crate::base::Colour;

/// The widths of a road: with its white verge if it has one, with its edges, and between them.
pub const ROAD: Role<[f64; 3]> = Role([[0.0, 3.9, 2.7], [0.0, 4.2, 2.8], [6.6, 4.4, 1.6], [0.0, 4.8, 2.2]]);
pub const PAVING: Role<Colour> = light(0xc4562f, 0xff2a1a);
/// Round the start.
pub const RAYS: Role<Colour> = inks(0xf6cf55, 0xffe600, BLACK, WHITE);
/// The width of the line round a medallion.
pub const RIM: Role<f64> = Role([1.6, 1.8, 2.0, 2.0]);

pub const BANK: Role<f64> = Role([0.6, 0.7, 0.6, 0.9]);
/// The width of a brook, where a crayon must fit.
pub const LEAST_RIVER: Role<f64> = Role([0.0, 0.0, 0.0, 7.5]);
/// The tone of deep water, and how wide the shallows are against their usual width.
pub const DEEPS: ByDetail<Option<(Tone, f64)>> = ByDetail(
    Role([Some((|tones| tones.mid, 1.0)), Some((|tones| tones.mid, 1.0)), Some((|tones| tones.line, 0.0)), None]),
    Role([None; 4]),
);
pub const RIPPLES: ByDetail<Tone> = ByDetail(
    Role([|_| Colour::WHITE, |_| Colour::WHITE, |_| Colour::WHITE, |tones| tones.line]),
    Role([|tones| tones.line; 4]),
);

/// Whether a forest is drawn as woods, each with one outline, and not tree by tree.
pub const HAS_CANOPIES: ByDetail<bool> = ByDetail(Role([true, true, true, false]), Role([false; 4]));
/// How large the pictures on the land are. A crayon needs room.
pub const STREWN_SIZE: Role<f64> = Role([1.0, 1.0, 1.05, 1.4]);
/// How far apart they stand.
pub const STREWN_GAP: ByDetail<f64> = ByDetail(Role([1.0, 1.05, 1.15, 1.25]), Role([2.2; 4]));
