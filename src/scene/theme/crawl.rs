//! The roles of a pointcrawl's map.

use super::tones::Tone;
use super::{BLACK, ByDetail, Role, WHITE, inks, light};
use crate::base::Colour;

/// The widths of a road: with its white verge if it has one, with its edges, and between them if it has two.
pub const ROAD: Role<[f64; 3]> = Role([[0.0, 3.9, 2.7], [0.0, 4.2, 2.8], [5.6, 2.6, 0.0], [0.0, 2.6, 0.0]]);
/// The widths of a path: with its pale casing if it has one, and without.
pub const PATH: Role<[f64; 2]> = Role([[3.6, 1.5], [3.6, 1.5], [5.4, 1.5], [0.0, 0.9]]);
/// The dashes of a path, and their gaps. Among black lines, short ones are less in the way.
pub const DASHES: Role<[f64; 2]> = Role([[2.6, 2.8], [2.6, 2.8], [1.7, 2.9], [1.8, 2.8]]);
pub const PAVING: Role<Colour> = light(0xc4562f, 0xff2a1a);
/// Round the start.
pub const RAYS: Role<Colour> = inks(0xf6cf55, 0xffe600, BLACK, WHITE);
/// The width of the line round a medallion.
pub const RIM: Role<f64> = Role([1.6, 1.8, 2.0, 2.0]);

pub const BANK: Role<f64> = Role([0.6, 0.9, 1.1, 1.8]);
/// The width of a brook, where a crayon or a ripple must fit.
pub const LEAST_RIVER: Role<f64> = Role([0.0, 5.0, 6.5, 9.5]);
/// The tone of deep water.
pub const DEEPS: ByDetail<Option<Tone>> = ByDetail(Role([Some(|tones| tones.mid), None, None, None]), Role([None; 4]));
pub const RIPPLES: ByDetail<Option<Tone>> = ByDetail(
    Role([Some(|_| Colour::WHITE), None, None, Some(|tones| tones.line)]),
    Role([Some(|tones| tones.line); 4]),
);

/// Whether a forest is drawn as woods, each with one outline, and not tree by tree.
pub const HAS_CANOPIES: ByDetail<bool> = ByDetail(Role([true, true, false, false]), Role([false; 4]));
/// Whether open ground has flowers and beasts. Without them it would have nothing to colour in.
pub const HAS_PASTURES: Role<bool> = Role([false, false, false, true]);
/// How large the pictures on the land are. A crayon needs room.
pub const STREWN_SIZE: Role<f64> = Role([1.0, 1.0, 1.0, 1.25]);
/// How far apart they stand.
pub const STREWN_GAP: ByDetail<f64> = ByDetail(Role([1.0, 1.15, 1.08, 1.1]), Role([2.2; 4]));
/// How much further they keep from days and names, in points.
pub const ELBOW_ROOM: Role<f64> = Role([0.0, 4.0, 3.5, 3.5]);
