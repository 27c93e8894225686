//! Puts a figure together from the drawings on its sheet.

use std::sync::OnceLock;

use kurbo::ParamCurve;

use super::{Miniature, dress, tint};
use crate::art::sheet::{Part, Sheet};
use crate::base::geometry::Affine;
use crate::model::creature::{Kit, Weapon};
use crate::model::outfit::Outfit;

/// A slot of this length takes a drawing at its own size.
const SLOT_LENGTH: f64 = 10.0;
/// Each sheet's name and text, as `build.rs` found them.
const SOURCES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/figure_sheets.rs"));
/// A sheet that is no figure's.
const WEAPONS: &str = "weapons";

/// The drawing that shows a figure on its feet. The weapon decides how it is held.
fn stance(miniature: &Miniature) -> &'static str {
    match miniature.kit.weapon {
        _ if !miniature.figure.creature().is_armed => "standing",
        Weapon::Sword | Weapon::Axe | Weapon::Mace | Weapon::Club => "swinging",
        Weapon::Spear => "thrusting",
        Weapon::Dagger => "stabbing",
        Weapon::Bow => "drawing",
        Weapon::Crossbow => "aiming",
        Weapon::Staff => "leaning",
        Weapon::None => "brawling",
    }
}

/// The parts of `wanted` if the figure has that drawing, and else of its stance, or those of the fallen twin: from the
/// bottom up, and with every slot filled.
pub fn parts(miniature: &Miniature, wanted: &str) -> Vec<Part> {
    let mut parts = untinted(miniature, wanted);
    if let Some(hue) = miniature.kit.hue {
        let kit = Kit { outfit: Outfit::AS_DRAWN, ..miniature.kit };
        let model = untinted(&Miniature { kit, fallen: false, ..*miniature }, "coiled");
        tint::repaint(&mut parts, &model, hue, miniature.figure.creature().has_sex);
    }
    parts
}

fn untinted(miniature: &Miniature, wanted: &str) -> Vec<Part> {
    let sheet = sheet_of(miniature.figure.name());
    let drawing = if sheet.find(wanted).is_some() { wanted } else { stance(miniature) };
    let pose = if miniature.fallen {
        sheet.find(&format!("{drawing}-fallen")).unwrap_or_else(|| sheet.drawing("fallen"))
    } else {
        sheet.drawing(drawing)
    };
    let (outfit, mut parts, mut body) = (miniature.kit.outfit, Vec::new(), Affine::IDENTITY);
    for part in pose {
        if part.role() != "slot" {
            parts.push(part.clone());
            continue;
        }
        let (slot, place) = (part.classes[1].as_str(), placement(part));
        let own = filling(miniature, sheet, slot).unwrap_or_default();
        let filling = match (slot, outfit.armour) {
            ("head", _) if outfit != Outfit::AS_DRAWN => dress::head(own, outfit, miniature.kit.sex),
            ("body", Some(armour)) => dress::body(own, armour),
            _ => own.to_vec(),
        };
        parts.extend(moved(filling, place));
        if slot == "body" {
            body = place;
        }
    }
    let hidden = if miniature.fallen { "awake" } else { "slain" };
    parts.retain(|part| !part.has(hidden));
    dress::finish(parts, outfit, body, miniature.fallen)
}

/// Parts are moved before they are painted, so that lines keep their weight and the light its direction.
pub fn moved(mut parts: Vec<Part>, transform: Affine) -> Vec<Part> {
    parts.iter_mut().for_each(|part| part.path.apply_affine(transform));
    parts
}

fn filling(miniature: &Miniature, sheet: &'static Sheet, slot: &str) -> Option<&'static [Part]> {
    let kit = miniature.kit;
    match slot {
        "weapon" if kit.weapon == Weapon::None => None,
        "weapon" => sheet.find(kit.weapon.name()).or_else(|| Some(sheet_of(WEAPONS).drawing(kit.weapon.name()))),
        "shield" => kit.shield.then(|| sheet.drawing("shield")),
        "spare" => sheet.find("spare").filter(|_| !kit.shield),
        _ => sheet.find(&format!("{slot}-{}", kit.sex)).or_else(|| Some(sheet.drawing(slot))),
    }
}

/// A slot is a line from where the drawing's origin goes, along the way that it faces.
fn placement(slot: &Part) -> Affine {
    let line = slot.path.segments().next().expect("a slot is a line");
    let (at, ahead) = (line.start(), (line.end() - line.start()) / SLOT_LENGTH);
    Affine::new([ahead.y, -ahead.x, ahead.x, ahead.y, at.x, at.y])
}

/// One of `symbols/figures/`, parsed when it is first drawn.
pub fn sheet_of(name: &str) -> &'static Sheet {
    static PARSED: [OnceLock<Sheet>; SOURCES.len()] = [const { OnceLock::new() }; SOURCES.len()];
    let place = SOURCES.iter().position(|source| source.0 == name);
    let place = place.unwrap_or_else(|| panic!("there is no symbols/figures/{name}.svg"));
    PARSED[place].get_or_init(|| Sheet::parse(SOURCES[place].1))
}
