use std::collections::BTreeSet;

use super::*;
use crate::base::{Named, Orientation, Shift};
use crate::model::Feature;
use crate::model::region::Ground;

fn spec(columns: usize, rows: usize, method: Method) -> Spec {
    Spec { grid: HexGrid::default(), area: Area::sized(columns, rows), extend: Vec::new(), method, features: true }
}

fn landscape(climate: Climate, water: f64) -> Method {
    Method::Landscape { climate, water }
}

fn made(spec: &Spec, additions: &Additions, seed: usize) -> Region {
    let seed = Seed::new("rules").nth(seed);
    let mut map = generate(spec, additions, seed);
    stock(&mut map, &Odds::new(5.0, 4.0), seed);
    map
}

/// A spec of any shape, grid and method, with strips on any sides.
fn any_plan(seed: usize) -> Spec {
    let mut dice = Seed::new("plans").nth(seed).dice("spec");
    let water = *dice.pick(&[0.0, 0.15, 0.15, 0.3, 0.55, 1.0]);
    let method =
        if dice.chance(0.25) { Method::Spokes(Default::default()) } else { landscape(*dice.pick(Climate::ALL), water) };
    Spec {
        grid: HexGrid { orientation: *dice.pick(Orientation::ALL), shift: *dice.pick(Shift::ALL) },
        extend: (0..dice.below(4)).map(|_| (*dice.pick(Side::ALL), 1 + dice.below(9))).collect(),
        ..spec(1 + dice.below(20), 1 + dice.below(20), method)
    }
}

fn check_courses(map: &Region, about: &str) {
    for (number, course) in map.courses.iter().enumerate() {
        let (cells, end) = (&course.stops, course.stops[course.stops.len() - 1]);
        assert!(cells.len() > 1 && cells.windows(2).all(|pair| map.grid.distance(pair[0], pair[1]) == 1), "{about}");
        assert_eq!(cells.iter().collect::<BTreeSet<_>>().len(), cells.len(), "a loop: {about}");
        let sites: Vec<_> = cells.iter().map(|&cell| map.site(cell).expect(about)).collect();
        if course.way == Way::Road {
            assert!(sites.iter().all(|site| !site.is_water()), "a road through water: {about}");
            continue;
        }
        assert!(sites.windows(2).all(|pair| pair[0].elevation >= pair[1].elevation), "{cells:?} runs uphill: {about}");
        let mut others =
            map.courses.iter().enumerate().filter(|(other, course)| *other != number && course.way == Way::River);
        let joins = others.any(|(_, other)| other.stops[..other.stops.len() - 1].contains(&end));
        assert!(sites[sites.len() - 1].is_water() || map.area.is_on_rim(end) || joins, "{cells:?} stops: {about}");
    }
}

fn check_plans(seeds: std::ops::Range<usize>) {
    for seed in seeds {
        let spec = any_plan(seed);
        let (about, grown) = (format!("seed {seed}, {spec:?}"), made(&spec, &Additions::default(), seed));
        check_courses(&grown, &about);
        assert!(grown.sites().filter(|(_, site)| site.ground.is_some()).count() == grown.area.count(), "{about}");

        let before = Spec { extend: spec.extend[..spec.extend.len().saturating_sub(1)].to_vec(), ..spec };
        let old = made(&before, &Additions::default(), seed);
        old.sites().for_each(|(cell, site)| assert_eq!(Some(site), grown.site(cell), "{cell:?} moved: {about}"));
        for (old, new) in old.courses.iter().zip(&grown.courses) {
            assert!(new.stops.starts_with(&old.stops) && new.name == old.name, "{old:?} moved: {about}");
        }
    }
}

#[test]
fn any_map_has_sound_rivers_and_roads_and_grows_without_moving() {
    check_plans(0..40);
}

#[test]
#[ignore = "takes a minute"]
fn so_do_thousands() {
    check_plans(40..3000);
}

#[test]
fn each_climate_has_its_terrains_in_masses() {
    let typical = [Terrain::Forest, Terrain::Tundra, Terrain::Desert, Terrain::Jungle];
    for (seed, (&climate, typical)) in Climate::ALL.iter().zip(typical).enumerate() {
        let map = made(&spec(30, 24, landscape(climate, 0.15)), &Additions::default(), seed);
        let share =
            |terrain| map.area.cells().filter(|&cell| map.terrain(cell) == Some(terrain)).count() as f64 / 720.0;
        assert!((share(Terrain::Water) - 0.15).abs() < 0.02 && share(typical) > 0.12, "{climate}");
        let around = |cell| map.grid.neighbours(cell).map(|cell| map.terrain(cell));
        let lone = map.area.cells().filter(|&cell| !around(cell).contains(&map.terrain(cell))).count();
        assert!(lone < 15, "{lone} lone hexes in {climate}");
    }
}

#[test]
fn roads_join_every_settlement_of_a_land_mass() {
    let map = made(&spec(30, 24, landscape(Climate::Temperate, 0.0)), &Additions::default(), 1);
    let settled: Vec<Cell> = map.sites().filter(|(_, site)| site.is_settled()).map(|(cell, _)| cell).collect();
    let steps: Vec<&[Cell]> = map.courses_of(Way::Road).flat_map(|road| road.stops.windows(2)).collect();
    let onward =
        |at: &Cell| steps.iter().filter(|step| step.contains(at)).flat_map(|step| step.to_vec()).collect::<Vec<_>>();
    let reached: BTreeSet<Cell> = pathfinding::prelude::bfs_reach(settled[0], onward).collect();
    assert!(settled.len() > 10 && settled.iter().all(|cell| reached.contains(cell)));
}

#[test]
fn rivers_and_roads_run_on_into_a_new_strip() {
    let spec = Spec { extend: vec![(Side::East, 12)], ..spec(16, 18, landscape(Climate::Temperate, 0.0)) };
    let maps: Vec<Region> = (0..4).map(|seed| made(&spec, &Additions::default(), seed)).collect();
    let crosses = |course: &Course| course.stops.windows(2).any(|pair| (pair[0].column, pair[1].column) == (16, 17));
    assert!(maps.iter().all(|map| map.courses_of(Way::Road).any(crosses)));
    assert!(maps.iter().any(|map| map.courses_of(Way::River).any(crosses)));
}

#[test]
fn an_edit_changes_its_own_hex_alone() {
    let (spec, cell) = (spec(16, 18, landscape(Climate::Temperate, 0.15)), Cell::new(8, 9));
    let change = Change {
        ground: Some(Some(Ground::Known(Terrain::Ice))),
        feature: Some(Some(Feature::City)),
        ..Change::default()
    };
    let added = vec![Course::new(Way::Road, HexGrid::default().fill_gaps(&[Cell::new(1, 1), cell]))];
    let edited = made(&spec, &Additions { edits: [(cell, change)].into(), added, ..Additions::default() }, 1);
    let old = made(&spec, &Additions::default(), 1);
    assert_eq!(old.area.cells().filter(|&cell| old.site(cell) != edited.site(cell)).collect::<Vec<_>>(), [cell]);
    assert_eq!(old.courses, edited.courses[..old.courses.len()]);
}

#[test]
fn a_hex_that_the_user_set_is_not_rolled_and_counts_as_a_neighbour() {
    let peak = Change { ground: Some(Some(Ground::Known(Terrain::Mountains))), ..Change::default() };
    let additions = Additions { hexes: [(Cell::new(3, 2), peak)].into(), ..Additions::default() };
    let map = made(&spec(5, 5, Method::Spokes(Default::default())), &additions, 1);
    let roll = |column, row| map.site(Cell::new(column, row)).and_then(|site| site.roll);
    assert_eq!((roll(3, 2), roll(3, 3).map(|roll| (roll.order, roll.modifier))), (None, Some((1, 3))));
}

#[test]
fn settlements_are_dense_and_their_neighbours_and_roads_patrolled() {
    let town = Change { feature: Some(Some(Feature::Town)), ..Change::default() };
    let roads = Some(vec![Course::new(Way::Road, vec![Cell::new(1, 4), Cell::new(1, 5)])]);
    let map = made(
        &spec(1, 5, Method::Blank),
        &Additions { hexes: [(Cell::new(1, 1), town)].into(), roads, ..Additions::default() },
        1,
    );
    let populations: Vec<&str> = map.sites().map(|(_, site)| site.population.name()).collect();
    assert_eq!(populations, ["dense", "patrolled", "wild", "patrolled", "patrolled"]);
}
