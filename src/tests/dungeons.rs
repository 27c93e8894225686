//! The laws of laid dungeons, over sizes, mixes, views and seeds.

use rayon::prelude::*;

use crate::art::dungeon::{Ink, Rock};
use crate::art::plan;
use crate::base::{Named, Seed};
use crate::model::battlemap::{Battlemap, Lattice, Six, Venue};
use crate::model::dungeon::{Interior, Level};
use crate::model::plan::{Door, Square, View};
use crate::model::rooms::RoomDungeon;
use crate::rules::battlemap::Marking;
use crate::rules::dungeon::mix::Mix;
use crate::rules::dungeon::{self, DungeonSpec};
use crate::rules::geomorph::GeomorphSpec;
use crate::rules::geomorph::laws::Inspection;
use crate::rules::geomorph::rim::Rim;
use crate::rules::plan::seen;
use crate::rules::rooms::RoomsSpec;
use crate::scene::{Style, Theme};

/// Any spec that would be accepted.
fn any_spec(seed: Seed) -> DungeonSpec {
    let dice = &mut seed.dice("settings");
    let tiles = Square(dice.whole(1..=2), dice.whole(1..=3));
    let mix = Some(*dice.pick(Mix::ALL)).filter(|mix| mix.check(tiles).is_ok()).unwrap_or(Mix::None);
    let oblong = Rim { size: Square(14, 19), across: vec![4, 11], down: vec![5, 15] };
    let tight = Rim { size: Square(11, 11), across: vec![3, 6, 9], down: vec![3, 6, 9] };
    let rims = [Rim::usual(15), Rim::usual(15), Rim::usual(15), Rim::usual(10), Rim::usual(5), oblong, tight];
    let rim = if mix == Mix::None { dice.pick(&rims).clone() } else { Rim::usual(15) };
    let tile = GeomorphSpec {
        dead_ends: rim.allows_dead_ends(),
        rim,
        interior: *dice.pick(Interior::ALL),
        view: *dice.pick(View::ALL),
    };
    let (levels, has_caps) = (dice.d(2) as usize, dice.chance(0.75));
    DungeonSpec { tile, tiles, mix, levels, has_caps, own: Vec::new() }
}

fn assert_lawful(spec: &DungeonSpec, levels: &[Level]) {
    for (index, level) in levels.iter().enumerate() {
        let (plan, inspection) = (&level.plan, Inspection::of(&level.plan));
        assert!(inspection.walk(level.entrance) == inspection.floor, "some floor cannot be reached");
        let on_edge = inspection.floor.iter().filter(|cell| cell.around().iter().any(|&beside| !plan.contains(beside)));
        let doors = plan.stairways.iter().filter(|way| way.out.is_some()).count();
        assert!(!spec.has_caps || on_edge.count() == doors + usize::from(index == 0), "passages run off the map");
        if plan.view == View::Side {
            inspection.assert_gravity_holds(&[level.entrance]);
        }
        let open = Inspection::of(&plan.disguised()).walk(level.entrance);
        for way in &plan.stairways {
            assert!(open.contains(&way.at), "the way to level {} is behind a secret door", way.to_level);
            let back = levels[way.to_level - 1]
                .plan
                .stairways
                .iter()
                .find(|back| back.letter == way.letter)
                .expect("a way back");
            assert!(back.to_level == index + 1 && back.at.1 == way.at.1 && (way.out.is_some() || back.at == way.at));
        }
        assert_eq!(plan.stairways.is_empty(), levels.len() == 1);
    }
}

fn check_many(count: usize) {
    (0..count).into_par_iter().for_each(|index| {
        let seed = Seed::new("dungeons").nth(index);
        let spec = any_spec(seed);
        assert_lawful(&spec, &dungeon::levels(&spec, seed));
    });
}

#[test]
fn dungeons_keep_the_laws() {
    check_many(10);
}

#[test]
#[ignore = "takes minutes"]
fn four_hundred_dungeons_keep_the_laws() {
    check_many(400);
}

#[test]
fn every_mix_covers_its_ground_once() {
    for &mix in Mix::ALL {
        let slots = mix.slots(Square(6, 4), Square(15, 15), &mut Seed::new("mix").dice("mix"));
        let mut cells: Vec<Square> =
            slots.iter().flat_map(|slot| Square::all_within(slot.size).map(|cell| slot.corner + cell)).collect();
        cells.sort_by_key(|cell| (cell.1, cell.0));
        let far = cells[cells.len() - 1] + Square(1, 1);
        assert!(cells.iter().copied().eq(Square::all_within(far)), "{mix}");
        assert_eq!(slots.iter().any(|slot| slot.size.0 == 10), mix != Mix::None);
    }
}

#[test]
fn the_plans_of_rooms_and_battlemaps_are_whole_and_can_be_drawn_as_any_other() {
    let marking = Marking { counts: [None; 3], six: Six::Brazier, resolve: true };
    let doors = [Door::Wall, Door::Open, Door::Locked, Door::Stuck, Door::Secret, Door::Secret];
    let spec = RoomsSpec { rooms: 7, doors, doorways: [Door::Locked; 6], lattice: Lattice::Square, marking };
    let (seed, ink) = (Seed::new("plans"), Ink::new(&Theme::new(Style::Bw), Rock::None, 24.0));
    let dungeon = RoomDungeon::roll(&spec, seed);
    let cave = Battlemap::roll_alone(dungeon.shared[1].map.grid, Venue::Cave, None, &marking, 2, seed);
    let level = dungeon.level(seed);
    let known = seen::for_players(std::slice::from_ref(&level), None).remove(0).unwrap();
    assert!(known.floor_count() < level.plan.floor_count());
    assert!(known.links.iter().all(|link| [Door::Open, Door::Plain].contains(&link.door)));
    for whole in [level.plan, known, dungeon.battlemaps[0].map.plan(), cave.plan()] {
        let inspection = Inspection::of(&whole);
        assert!(inspection.walk(whole.exits[0].cell) == inspection.floor);
        let floor = plan::map(&whole, whole.bounds(), None, &ink, seed).floor;
        assert!(Square::all_within(whole.size).all(|cell| floor.contains(cell.centre()) == whole[cell].floor));
    }
}
