//! The laws of geomorphs, over sizes, interiors, views and seeds.

use std::collections::BTreeSet;

use rayon::prelude::*;

use crate::art::dungeon::{Ink, Rock};
use crate::art::plan;
use crate::base::{Named, Seed};
use crate::model::dungeon::Interior;
use crate::model::plan::{Pose, Room, Square, View};
use crate::rules::geomorph::laws::{Inspection, assert_d4_rule};
use crate::rules::geomorph::rim::Rim;
use crate::rules::geomorph::{Geomorph, GeomorphSpec, judge, rooms};
use crate::scene::{Style, Theme};

fn spec(rim: Rim, interior: Interior, view: View) -> GeomorphSpec {
    GeomorphSpec { dead_ends: rim.allows_dead_ends(), rim, interior, view }
}

fn rim(width: i32, height: i32, across: &[i32], down: &[i32]) -> Rim {
    Rim { size: Square(width, height), across: across.to_vec(), down: down.to_vec() }
}

fn odd_rims() -> Vec<Rim> {
    let mut rims = [5, 10, 20, 30].map(Rim::usual).to_vec();
    rims.extend([
        rim(15, 15, &[8], &[8]),
        rim(14, 19, &[4, 11], &[5, 15]),
        rim(21, 21, &[4, 11, 18], &[4, 11, 18]),
        rim(11, 11, &[3, 6, 9], &[3, 6, 9]),
        rim(7, 7, &[2, 4, 6], &[2, 4, 6]),
        rim(5, 30, &[2, 4], &[2, 29]),
        rim(15, 15, &[2, 4, 6, 8, 10, 12, 14], &[8]),
    ]);
    rims
}

fn assert_lawful(spec: &GeomorphSpec, tile: &Geomorph) {
    assert_d4_rule(&spec.rim, tile.d4, &tile.plan);
    let inspection = Inspection::of(&tile.plan);
    inspection.assert_doors_are_apart();
    if spec.view == View::Side {
        let mouths = tile.plan.spaces.iter().filter(|space| space.is_mouth());
        let mut starts: Vec<(u8, Square)> = mouths.map(|mouth| (mouth.group, mouth.cells[0])).collect();
        starts.sort();
        starts.dedup_by_key(|(group, _)| *group);
        inspection.assert_gravity_holds(&starts.iter().map(|(_, cell)| *cell).collect::<Vec<_>>());
    }
    if spec.rim.size == Square(15, 15) {
        assert!((79..=168).contains(&inspection.floor.len()), "{} cells of floor", inspection.floor.len());
        assert!(judge::loops(&tile.plan) > 0, "no loop");
    }
}

fn check_many(rims: &[Rim], count: usize) {
    for rim in rims {
        for &view in View::ALL {
            let (spec, seed) = (spec(rim.clone(), Interior::Mixed, view), Seed::new(&format!("{rim:?}")));
            (0..count).into_par_iter().for_each(|index| assert_lawful(&spec, &Geomorph::roll(&spec, seed, index, 0)));
        }
    }
}

#[test]
fn tiles_keep_the_laws() {
    check_many(&[Rim::usual(15)], 60);
}

#[test]
fn tiles_of_other_sizes_keep_them_too() {
    check_many(&odd_rims(), 5);
}

#[test]
#[ignore = "takes minutes"]
fn ten_thousand_tiles_keep_the_laws() {
    check_many(&[Rim::usual(15)], 5000);
    check_many(&odd_rims(), 100);
}

#[test]
fn any_two_tiles_meet_at_every_turn() {
    let spec = spec(Rim::usual(15), Interior::Mixed, View::Top);
    let mut sides = BTreeSet::new();
    for tile in (0..12).map(|index| Geomorph::roll(&spec, Seed::new("turns"), index, 0)) {
        for pose in (0..4).map(|turns| Pose::of_box(spec.rim.size, Square(0, 0), turns)) {
            let on_top = tile.plan.floor().map(|cell| pose.cell(cell)).filter(|cell| cell.1 == 0);
            sides.insert(on_top.map(|cell| cell.0).collect::<BTreeSet<_>>());
        }
    }
    assert_eq!(sides, BTreeSet::from([BTreeSet::from([2, 7, 12])]));
}

#[test]
fn no_set_piece_comes_twice_in_twelve_mixed_tiles() {
    for (&view, seed) in View::ALL.iter().cycle().zip(["a", "b", "c", "d"]) {
        let spec = spec(Rim::usual(15), Interior::Mixed, view);
        let names: BTreeSet<_> =
            (0..12).filter_map(|index| Geomorph::roll(&spec, Seed::new(seed), index, 0).set_piece()).collect();
        assert_eq!(names.len(), 12, "{names:?}");
    }
}

fn sorts() -> impl Iterator<Item = (View, Interior)> {
    let interiors = [Interior::Halls, Interior::Crypts, Interior::Caves, Interior::Labyrinth];
    [View::Top, View::Side].into_iter().flat_map(move |view| interiors.map(|interior| (view, interior)))
}

/// But for the bays of caps.
fn all_rooms(interior: Interior, view: View) -> Vec<rooms::Maker> {
    let lesser = [rooms::chambers, rooms::small, rooms::dead_ends].map(|list| list(interior, view)).concat();
    [rooms::set_pieces(interior, view), rooms::lobbies(interior, view), rooms::nooks(view), &lesser].concat()
}

#[test]
fn the_drawing_agrees_with_the_plan_at_every_centre() {
    let ink = Ink::new(&Theme::new(Style::Bw), Rock::None, 24.0);
    for (view, interior) in sorts() {
        let spec = spec(Rim::usual(15), interior, view);
        (0..rooms::set_pieces(interior, view).len() * 2).into_par_iter().for_each(|index| {
            let tile = Geomorph::roll(&spec, Seed::new("drawn"), index, 0);
            let floor = plan::tile(&tile.plan, &ink, Seed::new("art").nth(index)).floor;
            for cell in Square::all_within(spec.rim.size) {
                assert_eq!(floor.contains(cell.centre()), tile.plan[cell].floor, "{:?} at {cell:?}", tile.set_piece());
            }
        });
    }
}

#[test]
fn every_room_can_be_entered_and_its_signs_are_drawn() {
    let (ink, dice) = (Ink::new(&Theme::new(Style::Bw), Rock::None, 24.0), &mut Seed::new("rooms").dice("rooms"));
    for (view, interior) in sorts() {
        let all = all_rooms(interior, view);
        for make in all.iter().cycle().take(all.len() * 6) {
            let room = Room::new(make(dice), view);
            assert!(!room.ports.is_empty(), "{} has no way in", room.design.name);
            // A wall's inner face must not run through the centre of a cell of rock.
            for cell in room.claim[room.cells.len()..].iter().filter(|_| !room.design.wild) {
                assert!(room.design.depth(cell.vector().to_point()) < 0.06, "{} at {cell:?}", room.design.name);
            }
            for prop in &room.design.props {
                let symbol = if view == View::Top { ink.sign(prop.sign) } else { ink.side_sign(prop.sign) };
                assert!(!symbol.scene.is_empty());
            }
        }
    }
}

#[test]
fn the_lists_of_rooms_are_frozen() {
    let (mut names, dice) = (String::new(), &mut Seed::new("rooms").dice("rooms"));
    for (view, interior) in sorts() {
        let makers = [all_rooms(interior, view), rooms::bays(interior, view).to_vec()].concat();
        names.extend(makers.iter().map(|make| make(dice).name));
    }
    assert_eq!(xxhash_rust::xxh3::xxh3_64(names.as_bytes()), 7163084131014177528);
}
