//! A level for a virtual tabletop, whose fog hides the secret rooms.

use super::draw::without_secrets;
use crate::art::Look;
use crate::art::dungeon::{INSET, Ink, Rock, Sign};
use crate::dice::Seed;
use crate::export::vtt;
use crate::geometry::{Point, Rect, Region, pose};
use crate::kinds::geomorphs::draw::{self, area};
use crate::kinds::geomorphs::rules::design::{Portal, Prop};
use crate::kinds::geomorphs::rules::grid::Socket;
use crate::kinds::geomorphs::rules::layout::Layout;

/// In points: the size for which the lines are weighted.
const CELL: f64 = 36.0;

pub fn encode(layout: &Layout, look: &Look, rock: Rock, seed: Seed) -> Vec<u8> {
    let (area, layers) = (area(layout.size), draw::map(&without_secrets(layout), &Ink::new(look, rock, CELL), seed));
    let secret = layout.links.iter().filter(|link| link.portal == Portal::Secret);
    let gaps: Vec<Region> = secret.map(|link| gap(link.at)).collect();
    let walls = vtt::walls_round(&Region::union_all(gaps.iter().chain([&layers.floor])), area);
    let across = |at: Socket| [-0.5, 0.5].map(|side| at.middle() + at.out.right().vector() * side);
    let props = || layout.spaces.iter().flat_map(|space| &space.props);
    vtt::encode(&vtt::Map {
        columns: layout.size.0 as usize,
        rows: layout.size.1 as usize,
        scene: layers.into_scene(area, CELL),
        view: area.scale_from_origin(CELL),
        walls,
        objects: props().filter(|prop| matches!(prop.sign, Sign::Pillar | Sign::Column)).map(shaft).collect(),
        doors: layout.links.iter().filter(|link| link.portal.is_door()).map(|link| across(link.at)).collect(),
        lights: props().filter_map(|prop| Some((prop.at(), shine(prop.sign)?))).collect(),
    })
}

/// The floor through a secret door.
fn gap(at: Socket) -> Region {
    let across = at.out.right().vector() * (0.5 - INSET);
    Region::rect(Rect::from_points(at.cell.centre() - across, at.beyond().centre() + across))
}

fn shaft(pillar: &Prop) -> Vec<Point> {
    let corner = |n: i32| pose(pillar.at(), f64::from(n % 8) * std::f64::consts::FRAC_PI_4, 0.2) * Point::new(1.0, 0.0);
    (0..=8).map(corner).collect()
}

/// How many cells far a flame lights.
fn shine(sign: Sign) -> Option<f64> {
    match sign {
        Sign::Candles => Some(1.5),
        Sign::Brazier | Sign::Hearth => Some(3.0),
        Sign::Campfire | Sign::Furnace => Some(5.0),
        _ => None,
    }
}
