//! A level for a virtual tabletop, whose fog hides the secret rooms.

use crate::art::dungeon::{Ink, Rock};
use crate::art::plan as draw;
use crate::art::plan::area;
use crate::base::dice::Seed;
use crate::base::geometry::convex::sides;
use crate::base::geometry::{Point, Polygons, pose};
use crate::export::vtt;
use crate::model::plan::design::{Portal, Prop};
use crate::model::plan::grid::Socket;
use crate::model::plan::things::Sign;
use crate::model::plan::{Link, Plan};
use crate::rules::dungeon::{Level, secrets};
use crate::scene::theme::Theme;

/// In points: the size for which the lines are weighted.
const CELL: f64 = 36.0;
/// From the middle of a secret door to each of its jambs, in cells.
const JAMB: f64 = 0.3;

/// With every room.
pub fn whole(level: &Level, theme: &Theme, rock: Rock, seed: Seed) -> vtt::Map {
    let (mut map, floor) = unwalled(&secrets::disguised(&level.layout), theme, rock, seed);
    let (layout, depths) = (&level.layout, secrets::depths(level));
    let outline: Vec<_> = floor.rings().flat_map(|ring| sides(&ring).collect::<Vec<_>>()).collect();
    let (mut gaps, mut disguises) = (Vec::new(), Vec::new());
    for link in layout.links.iter().filter(|link| link.portal == Portal::Secret) {
        let [near, far] = [link.at, link.at.reversed()].map(|at| (at.cell, face(at, &outline)));
        gaps.push(Polygons::polygon(&[near.0.centre(), near.1[0], far.1[1], far.0.centre(), far.1[0], near.1[1]]));
        // A recess in the wall would show the door, so each side from which it may be found has a wall that is flush.
        let is_found_from = |own, other| depths[layout.owner(own)] <= depths[layout.owner(other)];
        let faces = [(near, far), (far, near)].into_iter().filter(|(own, other)| is_found_from(own.0, other.0));
        disguises.extend(faces.map(|(own, _)| own.1.to_vec()));
    }
    map.walls = vtt::walls_round(&Polygons::union_all(gaps.iter().chain([&floor])), area(layout.size));
    map.walls.extend(disguises);
    map
}

/// With no more than is on the players' map.
pub fn known(level: &Level, theme: &Theme, rock: Rock, seed: Seed) -> vtt::Map {
    let (map, floor) = unwalled(&secrets::known(level), theme, rock, seed);
    vtt::Map { walls: vtt::walls_round(&floor, area(level.layout.size)), ..map }
}

/// All but the walls, and the floor that they go round.
fn unwalled(layout: &Plan, theme: &Theme, rock: Rock, seed: Seed) -> (vtt::Map, Polygons) {
    let (area, mut layers) = (area(layout.size), draw::map(layout, &Ink::new(theme, rock, CELL), seed));
    let floor = std::mem::take(&mut layers.floor);
    let door = |&Link { at, portal }: &Link| vtt::Door {
        ends: [-0.5, 0.5].map(|side| at.middle() + at.out.right().vector() * side),
        blocks_sight: portal != Portal::Bars,
    };
    let props = || layout.spaces.iter().flat_map(|space| &space.props);
    let map = vtt::Map {
        columns: layout.size.0 as usize,
        rows: layout.size.1 as usize,
        scene: layers.into_scene(area, CELL),
        view: area.scale_from_origin(CELL),
        walls: Vec::new(),
        objects: props().filter(|prop| matches!(prop.sign, Sign::Pillar | Sign::Column)).map(shaft).collect(),
        doors: layout.links.iter().filter(|link| link.portal.is_door()).map(door).collect(),
        lights: props().filter_map(|prop| Some((prop.at(), shine(prop.sign)?))).collect(),
    };
    (map, floor)
}

/// Where a secret door's left and right jambs meet the floor's outline, on the side that it leads out of.
fn face(at: Socket, outline: &[(Point, Point)]) -> [Point; 2] {
    let (out, right) = (at.out.vector(), at.out.right().vector());
    [-JAMB, JAMB].map(|side| {
        let start = at.cell.centre() + right * side;
        let crossings = outline.iter().filter_map(|&(from, to)| {
            let [before, after] = [from, to].map(|end| (end - start).dot(right));
            ((before < 0.0) != (after < 0.0)).then(|| (from.lerp(to, before / (before - after)) - start).dot(out))
        });
        start + out * crossings.filter(|reach| reach.abs() < 0.5).reduce(f64::max).unwrap_or(0.5)
    })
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
