use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use crate::art::battlemap::floors::inlay;
use crate::art::battlemap::{Showing, Toolbox, draw, floor};
use crate::base::{Cell, Named, Seed, Side};
use crate::model::Terrain;
use crate::model::battlemap::{BattleGrid, Battlemap, Lattice, Purpose, Six, Stand, Surface, Thing, Venue};
use crate::rules::battlemap::{DEALT_PURPOSES, Marking};
use crate::scene::{Style, Theme};

/// Of any size up to two pages. Every fourth is as full of marks as it can be.
fn rolled(venue: Venue, number: usize) -> Battlemap {
    let seed = Seed::new("battlemaps").nth(number);
    let mut dice = seed.dice("size");
    let grid = BattleGrid { lattice: *dice.pick(Lattice::ALL), columns: dice.whole(3..=16), rows: dice.whole(3..=10) };
    let sides: Vec<Side> = Side::ALL.iter().copied().filter(|_| dice.chance(0.6)).collect();
    let blood = if number.is_multiple_of(4) { grid.count() - sides.len() - 2 } else { 3 };
    let marking = Marking { counts: [Some(blood), None, None], six: Six::Pit, resolve: false };
    let map = Battlemap::roll_alone(grid, venue, Some(&sides), &marking, 1, seed);
    assert_eq!((map.marks.len(), map.exits.len()), (blood + 2, sides.len()), "{map:?}");
    map
}

#[test]
fn nothing_shares_a_cell_but_what_floats() {
    let rooms = Purpose::ALL.iter().map(|&purpose| Venue::Room(Some(purpose)));
    let venues = rooms.chain([Venue::Cave]).chain(Terrain::ALL.iter().copied().map(Venue::Outdoors));
    for (number, venue) in venues.cycle().take(23 * 4).enumerate() {
        let map = rolled(venue, number);
        let (afloat, ashore): (Vec<_>, Vec<_>) = map.props.iter().partition(|prop| prop.thing.spot() == Stand::Afloat);
        let mut cells: Vec<Cell> = map.exits.iter().map(|exit| exit.cell).collect();
        cells.extend(map.marks.iter().map(|mark| mark.cell));
        cells.extend(
            map.patches.iter().map(|patch| &patch.cells).chain(ashore.iter().map(|prop| &prop.cells)).flatten(),
        );
        assert_eq!(cells.iter().collect::<BTreeSet<_>>().len(), cells.len(), "{map:?}");
        assert!(cells.iter().all(|&cell| map.grid.holds(cell)), "{map:?}");
        let is_wet =
            |cell| map.patches.iter().any(|patch| patch.surface == Surface::Water && patch.cells.contains(cell));
        assert!(afloat.iter().flat_map(|prop| &prop.cells).all(is_wet), "{map:?}");
    }
}

#[test]
fn a_cave_is_all_of_a_piece_and_is_drawn_as_listed() {
    for number in 0..24 {
        let map = rolled(Venue::Cave, number);
        let (grid, rock, drawn) = (map.grid, map.cells_of(Surface::Rock), floor(&map, map.exits.iter()));
        let steps = |cell: &Cell| grid.beside(*cell).filter(|next| grid.holds(*next) && !rock.contains(next));
        assert_eq!(bfs_reach(map.marks[0].cell, steps).count() + rock.len(), grid.count(), "{map:?}");
        for cell in grid.cells() {
            assert_eq!(drawn.contains(grid.centre(cell)), !rock.contains(&cell), "{cell:?} of {map:?}");
        }
    }
}

#[test]
fn nothing_stands_on_a_drain() {
    let maps = (0..60).map(|number| rolled(Venue::Room(Some(Purpose::Kitchen)), number));
    let drains: Vec<_> = maps.filter_map(|map| Some((map.grid.cell_at(inlay(&map)?.1), map))).collect();
    assert!(drains.len() > 10);
    for (drain, map) in drains {
        assert!(map.props.iter().all(|prop| !prop.cells.contains(&drain)), "{map:?}");
    }
}

#[test]
#[ignore = "draws 1,200 maps"]
fn any_map_can_be_drawn() {
    let venues = [Venue::Room(Some(Purpose::Hall)), Venue::Cave]
        .into_iter()
        .chain(Terrain::ALL.iter().copied().map(Venue::Outdoors));
    for (number, venue) in venues.cycle().take(1200).enumerate() {
        let (map, theme) = (rolled(venue, number), Theme::new(Style::ALL[number / 14 % Style::ALL.len()]));
        let area = map.grid.bounds().inset(40.0);
        let scene = draw(&map, &Showing { theme: &theme, area, scale: 0.72, megahexes: false, fonts: None });
        assert!(scene.bounds().is_finite() && scene.bounds().inset(0.1).contains_rect(area), "{map:?}");
    }
}

#[test]
fn every_thing_has_a_drawing_that_keeps_to_its_cells() {
    let theme = Theme::new(Style::Colour);
    let mut toolbox = Toolbox::new(&theme, 0.72);
    // Dunes are drawn as crests across the map.
    for &thing in Thing::ALL.iter().filter(|&&thing| thing != Thing::Dune) {
        let variants = toolbox.variants(thing.name());
        let widest = variants.iter().map(|symbol| symbol.bounds.width()).fold(0.0, f64::max);
        let allowed = if thing.is_long() { 220.0 } else { 115.0 };
        assert!(widest > 40.0 && (thing.is_broad() || widest < allowed), "{thing} is {widest} wide");
    }
}

#[test]
fn the_lists_of_scenery_are_frozen() {
    let outdoors = "water marsh plains farmland scrub forest jungle hills mountains desert tundra ice".split(' ');
    let outdoors = outdoors.filter_map(Terrain::from_name).map(Venue::Outdoors);
    let venues =
        DEALT_PURPOSES.map(|purpose| Venue::Room(Some(purpose))).into_iter().chain([Venue::Cave]).chain(outdoors);
    let lists: String = venues.map(Venue::scenery).map(|one| format!("{:?}{:?}", one.patches, one.things)).collect();
    assert_eq!(xxhash_rust::xxh3::xxh3_64(lists.as_bytes()), 407725530598023721);
}
