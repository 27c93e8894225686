use std::collections::BTreeSet;

use pathfinding::prelude::bfs_reach;

use crate::art::battlemap::inlays::inlays;
use crate::art::battlemap::{Showing, Toolbox, draw, floor, likeness};
use crate::base::{Cell, Named, Seed, Side, capitalised};
use crate::model::Terrain;
use crate::model::battlemap::{BattleGrid, Battlemap, Lattice, PlacedThing, Purpose, Site, Six, Stand, Surface, Venue};
use crate::model::plan::{Sign, Square};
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
fn furniture_stands_only_on_the_inlay_that_was_laid_for_it() {
    let (mut free, mut furnished) = (0, 0);
    for map in (0..40).map(|number| rolled(Venue::Room(Some([Purpose::Hall, Purpose::Kitchen][number % 2])), number)) {
        for inlay in inlays(&map) {
            let is_on = |prop: &&PlacedThing| inlay.area.inset(-10.0).contains(prop.middle(map.grid));
            match Vec::from_iter(map.props.iter().filter(is_on).map(|prop| prop.thing))[..] {
                [] => free += 1,
                [Sign::Table | Sign::Throne | Sign::Cauldron] => furnished += 1,
                ref others => panic!("{others:?} on {:?} of {map:?}", inlay.area),
            }
        }
    }
    assert!(free > 5 && furnished > 10, "{free}, {furnished}");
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
    for sign in Sign::THINGS.iter().filter_map(|name| Sign::thing(name)) {
        let ((name, fitting), Square(across, down)) = (likeness(sign), sign.span());
        assert!(!toolbox.variants(name).is_empty() && !sign.drawings().is_empty(), "{sign} lacks a drawing");
        for size in toolbox.variants(name).iter().map(|symbol| fitting.transform_rect_bbox(symbol.bounds).size()) {
            let fits = size.width < 100.0 * f64::from(across) + 75.0 && size.height < 100.0 * f64::from(down) + 75.0;
            assert!(size.max_side() > 25.0 && (fits || sign.is_broad()), "{sign} is {size:?}");
        }
    }
}

#[test]
fn a_site_of_any_size_has_room_for_its_marks_and_a_way_between_its_exits() {
    for (number, &site) in Site::ALL.iter().cycle().take(8 * 60).enumerate() {
        let map = rolled(Venue::Site(site), number / 8 + number);
        let (grid, deck) = (map.grid, map.cells_of(Surface::Bridge));
        let walled: BTreeSet<(Cell, Side)> =
            map.walls.iter().filter(|wall| !wall.has_door()).flat_map(|wall| wall.faces()).collect();
        let mut blocked = &map.cells_of(Surface::Building) | &(&map.cells_of(Surface::Water) - &deck);
        for &cell in map
            .props
            .iter()
            .filter(|prop| prop.thing.spot() != Stand::Afloat && !prop.thing.lies_flat())
            .flat_map(|prop| &prop.cells)
        {
            assert!(grid.holds(cell) && blocked.insert(cell), "{cell:?} of {map:?}");
        }
        let mut clear = map.marks.iter().map(|mark| mark.cell).chain(map.exits.iter().map(|exit| exit.cell));
        assert!(clear.all(|cell| !blocked.contains(&cell)), "{map:?}");
        let is_parted = |from: Cell, to: Cell| {
            let sides = [(to.column > from.column, Side::East), (to.column < from.column, Side::West)];
            let sides = sides.into_iter().chain([(to.row > from.row, Side::South), (to.row < from.row, Side::North)]);
            grid.lattice == Lattice::Square && sides.filter(|it| it.0).all(|(_, side)| walled.contains(&(from, side)))
        };
        let steps = |&cell: &Cell| {
            let round = if map.venue.is_indoors() { grid.beside(cell).collect() } else { grid.round(cell) };
            let is_open = |next: &Cell| grid.holds(*next) && !blocked.contains(next) && !is_parted(cell, *next);
            round.into_iter().filter(is_open).collect::<Vec<_>>()
        };
        let reached: BTreeSet<Cell> = map.exits.iter().take(1).flat_map(|exit| bfs_reach(exit.cell, steps)).collect();
        assert!(map.exits.iter().all(|exit| reached.contains(&exit.cell)), "{map:?}");
    }
}

#[test]
fn the_lists_of_scenery_are_frozen() {
    let outdoors = "water marsh plains farmland scrub forest jungle hills mountains desert tundra ice".split(' ');
    let outdoors = outdoors.filter_map(Terrain::from_name).map(Venue::Outdoors);
    let venues =
        DEALT_PURPOSES.map(|purpose| Venue::Room(Some(purpose))).into_iter().chain([Venue::Cave]).chain(outdoors);
    let entry = |&(thing, usual): &(Sign, f64)| format!("({}, {usual:?})", capitalised(thing.common_name()));
    let things = |things: &[(Sign, f64)]| things.iter().map(entry).collect::<Vec<_>>().join(", ");
    let lists: String =
        venues.map(Venue::scenery).map(|one| format!("{:?}[{}]", one.patches, things(one.things))).collect();
    assert_eq!(xxhash_rust::xxh3::xxh3_64(lists.as_bytes()), 407725530598023721);
}
