//! Gives a figure the colour that its name asks for, by changing its main paint.

use std::collections::BTreeMap;

use kurbo::Shape as _;

use super::dress::{is_hair_or_beard, is_skin};
use crate::art::sheet::Part;
use crate::model::creature::Hue;

/// These are no paint.
const KEPT: [&str; 5] = ["ink", "line", "fold", "cord", "slot"];

/// The paint that gives a hue, then those that have it already.
fn paints(hue: Hue) -> &'static [&'static str] {
    match hue {
        Hue::Red => &["red", "hide"],
        Hue::Orange => &["ginger"],
        Hue::Yellow => &["straw"],
        Hue::Gold => &["gold"],
        Hue::Copper => &["rust"],
        Hue::Brown => &["pelt", "leather", "wood"],
        Hue::Green => &["green", "leaf", "slime", "orc"],
        Hue::Blue => &["blue"],
        Hue::Frost => &["glow"],
        Hue::Purple => &["violet", "lilac"],
        Hue::Pink => &["pink"],
        Hue::White => &["white", "bone", "marble", "pallid"],
        Hue::Silver => &["metal"],
        Hue::Grey => &["stone", "fur"],
        Hue::Black => &["iron", "night"],
    }
}

/// Repaints those of `parts` that have the paint which covers most of `model`. So the sides and sections of a figure
/// agree, if they share their model. A red wizard has red robes, where a fire giant has red skin.
pub fn repaint(parts: &mut [Part], model: &[Part], hue: Hue, is_person: bool) {
    let is_kept = |part: &Part| KEPT.contains(&part.role()) || part.has("ground") || is_person && is_skin(part);
    let mut areas: BTreeMap<&str, f64> = BTreeMap::new();
    for part in model.iter().filter(|part| !is_kept(part)) {
        *areas.entry(part.role()).or_default() += part.path.area().abs();
    }
    let Some((main, _)) = areas.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)) else { return };
    let paints = paints(hue);
    if paints.contains(&main) {
        return;
    }
    for part in parts.iter_mut().filter(|part| !is_hair_or_beard(part)) {
        // A dragon's ridges and wings go with its hide, and a wizard's hat with the robe.
        let paint = match (main, part.role()) {
            ("hide", "wing") => paler(hue),
            ("hide", "maroon") | ("lilac", "violet") => paints[0],
            (main, role) if main == role => paints[0],
            _ => continue,
        };
        part.classes[0] = paint.to_owned();
    }
}

fn paler(hue: Hue) -> &'static str {
    match hue {
        Hue::Red | Hue::Orange | Hue::Copper => "wing",
        Hue::Yellow | Hue::Gold | Hue::Brown => "tan",
        Hue::Green => "leaf",
        Hue::Blue | Hue::White => "glow",
        Hue::Purple | Hue::Pink => "lilac",
        Hue::Frost | Hue::Silver | Hue::Grey => "pallid",
        Hue::Black => "fur",
    }
}
