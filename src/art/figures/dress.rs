//! Gives a person the skin, hair, headgear, armour and cloak that the user chose, from `outfits.svg`.

use kurbo::Shape as _;

use super::assemble::{moved, sheet_of};
use super::shade::{is_detail, region};
use crate::art::sheet::Part;
use crate::base::geometry::{Affine, BezPath, Point, Polygons, Rect, pairs};
use crate::model::creature::Sex;
use crate::model::outfit::{Armour, Cloak, HairColour, HairStyle, Headgear, Outfit, Skin};

/// The face that the shared heads are drawn for: its area, and the point between its eyes.
const FACE_AREA: f64 = 395.0;
const EYES: Point = Point::new(0.0, 5.4);
/// What lies over this covers the head, as a helmet does and a circlet does not.
const CROWN: Point = Point::new(0.0, -10.0);
/// The torso that the shared armour is drawn for. Of a longer one, what lies under the waist is a skirt.
const TORSO: Rect = Rect::new(-24.0, -20.0, 24.0, 14.0);
const LOWEST_WAIST: f64 = 24.0;
/// A smaller area is not noticed on paper.
const LEAST_SEEN: f64 = 5.0;

fn shared(name: &str) -> &'static [Part] {
    sheet_of("outfits").drawing(name)
}

/// Each outlined shape, with the details that lie on it.
fn solids(parts: &[Part]) -> impl Iterator<Item = &[Part]> {
    parts.chunk_by(|_, next| is_detail(next))
}

fn without(parts: &[Part], is_unwanted: impl Fn(&Part) -> bool) -> Vec<Part> {
    solids(parts).filter(|solid| !is_unwanted(&solid[0])).flatten().cloned().collect()
}

pub fn is_skin(part: &Part) -> bool {
    part.role().ends_with("skin")
}

pub fn is_hair(part: &Part) -> bool {
    part.has("hair") && !is_skin(part)
}

pub fn is_hair_or_beard(part: &Part) -> bool {
    is_hair(part) || part.has("beard")
}

fn face(head: &[Part]) -> Option<&Part> {
    let flesh = head.iter().filter(|part| is_skin(part) && !part.has("hair") && !is_detail(part));
    flesh.max_by(|one, other| one.path.area().abs().total_cmp(&other.path.area().abs()))
}

/// From the shared heads to this one. A face that a hood cuts short says nothing of the head's size.
fn frame(head: &[Part]) -> Affine {
    let scale =
        face(head).filter(|face| !face.has("hat")).map_or(1.0, |face| (face.path.area().abs() / FACE_AREA).sqrt());
    let eyes = head.iter().find(|part| part.has("awake")).map_or(EYES.y, |eyes| eyes.path.bounding_box().center().y);
    Affine::translate((0.0, eyes)) * Affine::scale(scale) * Affine::translate(-EYES.to_vec2())
}

/// What a shared drawing has behind the head, and what in front.
fn about_head(name: &str, frame: Affine) -> (Vec<Part>, Vec<Part>) {
    let mut behind = moved(shared(name).to_vec(), frame);
    let slot = behind.iter().position(|part| part.role() == "slot").expect("it has a slot for the head");
    let front = behind.split_off(slot + 1);
    behind.pop();
    (behind, front)
}

pub fn head(own: &[Part], outfit: Outfit, sex: Sex) -> Vec<Part> {
    let mut head = without(own, |part| outfit.headgear.is_some() && part.has("hat"));
    if outfit.headgear.is_some() && face(&head).is_none() {
        head.extend_from_slice(shared(&format!("face-{sex}")));
    }
    let frame = frame(&head);
    let on_crown = |part: &Part, class| part.has(class) && part.path.contains(frame * CROWN);
    let hat = outfit.headgear.filter(|&headgear| headgear != Headgear::None);
    let (hat_behind, hat_front) = hat.map(|hat| about_head(&format!("headgear-{hat}"), frame)).unwrap_or_default();
    let is_covered =
        hat_front.iter().any(|part| part.path.contains(frame * CROWN)) || head.iter().any(|part| on_crown(part, "hat"));

    // A figure's own hair would show through another hat, and is not drawn where its own hat hid it.
    let is_stand_in = outfit.headgear.is_some()
        && match own.iter().any(|part| on_crown(part, "hair")) {
            true => is_covered,
            false => own.iter().any(|part| on_crown(part, "hat")),
        };
    if let Some(style) = outfit.hair_style.or(is_stand_in.then_some(HairStyle::Short)) {
        head = without(&head, |part| on_crown(part, "hair") || outfit.hair_style.is_some() && part.has("hair"));
        let (behind, front) = about_head(&format!("hair-{style}"), frame);
        let own_colour = own.iter().find(|part| is_hair_or_beard(part));
        let [behind, front] = [behind, front].map(|parts| {
            let mut parts = without(&parts, |part| part.has(if is_covered { "bare" } else { "covered" }));
            if let Some(own) = own_colour {
                repaint(&mut parts, is_hair, own.role(), own.has("black"));
            }
            parts
        });
        // A closed helm has no skin, and goes over all of it.
        let flesh = head.iter().position(is_skin).unwrap_or(0);
        let is_over = |part: &Part| part.has("hat") && !is_skin(part);
        let over = head[flesh..].iter().position(is_over).map_or(head.len(), |at| flesh + at);
        head.splice(over..over, front);
        // A hood lies behind the face, and must still cover the hair.
        let under = if is_covered { 0 } else { flesh };
        head.splice(under..under, behind);
    }
    if let Some(colour) = outfit.hair_colour {
        let (role, is_black) = match colour {
            HairColour::Black => ("night", true),
            HairColour::Brown => ("leather", true),
            HairColour::Red => ("ginger", false),
            HairColour::Blond => ("straw", false),
            HairColour::Grey => ("fur", false),
            HairColour::White => ("white", false),
        };
        repaint(&mut head, is_hair_or_beard, role, is_black);
    }
    [hat_behind, head, hat_front].concat()
}

pub fn body(own: &[Part], armour: Armour) -> Vec<Part> {
    let torso = solids(own).next().unwrap_or_default();
    let bounds = torso.first().map_or(TORSO, |torso| torso.path.bounding_box());
    let height = bounds.y1.min(LOWEST_WAIST) - bounds.y0;
    let stretch = Affine::scale_non_uniform(bounds.width() / TORSO.width(), height / TORSO.height());
    let place = Affine::translate((0.0, bounds.y0)) * stretch * Affine::translate((0.0, -TORSO.y0));
    let skirt = if bounds.y1 > LOWEST_WAIST { torso } else { &[] };
    [skirt, &moved(shared(&format!("armour-{armour}")).to_vec(), place)].concat()
}

/// What touches the whole figure, once it is put together. `body` is where its body went.
pub fn finish(mut parts: Vec<Part>, outfit: Outfit, body: Affine, is_fallen: bool) -> Vec<Part> {
    if let Some(armour) = outfit.armour {
        let cloth = shared(&format!("sleeve-{armour}"));
        let dressed = |solid: &[Part]| if solid[0].has("arm") { sleeve(solid, cloth) } else { solid.to_vec() };
        parts = solids(&parts).flat_map(dressed).collect();
    }
    if let Some(cloak) = outfit.cloak {
        parts = without(&parts, |part| part.has("cloak") && !part.has("raised"));
        if cloak != Cloak::None {
            let ground = solids(&parts).take_while(|solid| solid[0].has("ground")).map(<[Part]>::len).sum::<usize>();
            let cloth = shared(if is_fallen { "cloak-fallen" } else { "cloak" });
            parts.splice(ground..ground, moved(cloth.to_vec(), body));
        }
        if let Cloak::Dyed(colour) = cloak {
            repaint(&mut parts, |part| part.has("cloak"), &colour.to_string(), colour.luma() < 0.5);
        }
    }
    if let Some(skin) = outfit.skin {
        let role = match skin {
            Skin::Pale => "pale-skin",
            Skin::Fair => "skin",
            Skin::Tan => "tan-skin",
            Skin::Brown => "brown-skin",
            Skin::Dark => "dark-skin",
            Skin::Green => "green-skin",
            Skin::Grey => "grey-skin",
        };
        repaint(&mut parts, is_skin, role, false);
    }
    parts
}

/// An arm in the stuff of `cloth`: a tile, whose marks are repeated like bricks wherever they clear the cuff.
fn sleeve(arm: &[Part], cloth: &[Part]) -> Vec<Part> {
    let (bounds, tile) = (arm[0].path.bounding_box(), cloth[0].path.bounding_box().size());
    let cuffs = || arm.iter().filter(|part| part.has("patch"));
    let is_clear = |mark: &BezPath| {
        let Rect { x0, y0, x1, y1 } = mark.bounding_box().inflate(0.3, 0.3);
        let is_free = |at: Point| arm[0].path.contains(at) && !cuffs().any(|cuff| cuff.path.contains(at));
        [(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from).into_iter().all(is_free)
    };
    let repeated = |mark: &Part| {
        let bricks = pairs(-1..=(bounds.width() / tile.width) as i32, 0..=(bounds.height() / tile.height) as i32);
        let copies = bricks.map(|(column, row)| {
            let (across, down) = (f64::from(column) + f64::from(row % 2) / 2.0, f64::from(row));
            Affine::translate((bounds.x0 + across * tile.width, bounds.y0 + down * tile.height)) * &mark.path
        });
        Part { path: copies.filter(is_clear).flatten().collect(), ..mark.clone() }
    };
    let mut sleeve = vec![Part { path: arm[0].path.clone(), ..cloth[0].clone() }];
    sleeve.extend(cuffs().cloned().chain(cloth[1..].iter().map(repeated).filter(|marks| !marks.path.is_empty())));
    sleeve
}

fn repaint(parts: &mut [Part], is_wanted: impl Fn(&Part) -> bool, role: &str, is_black: bool) {
    for part in parts.iter_mut().filter(|part| is_wanted(part) && !matches!(part.role(), "line" | "fold" | "cord")) {
        part.classes[0] = role.to_owned();
        part.classes.retain(|class| class != "black");
        part.classes.extend(is_black.then(|| "black".to_owned()));
    }
}

/// Whether enough of the wanted parts is left uncovered to be noticed.
pub fn shows(parts: &[Part], is_wanted: fn(&Part) -> bool) -> bool {
    (0..parts.len()).rev().filter(|&at| is_wanted(&parts[at])).any(|at| {
        let above: Vec<Polygons> = parts[at + 1..].iter().filter(|part| !is_detail(part)).map(region).collect();
        region(&parts[at]).minus(&Polygons::union_all(&above)).area() >= LEAST_SEEN
    })
}
