//! The specimen sheet. With `HEXPRESS_SPECIMENS` set to a folder, the test writes it there in each style.

use crate::art::terrain::*;
use crate::base::geometry::{Affine, INCH, Point, Rect};
use crate::base::{Cell, Named, Seed};
use crate::export::png::{self, Options};
use crate::model::tile::CELL;
use crate::model::{Course, Feature, Terrain, Way};
use crate::scene::{Item, Style, Theme};

/// A row of hexes on each line: the initial of each terrain, but `a` for farmland and `r` for marsh.
const PLAN: [&str; 10] = [
    "iittmmhhhpp",
    "iittmmmhfpp",
    "ittmmhfffpp",
    "sshhppfffpp",
    "ssppappffpp",
    "dsaaaprrppp",
    "ddppprrwwpp",
    "ddjjprwwwpp",
    "djjjwwwwwpp",
    "djjwwwwwwpp",
];

fn centre(column: i32, row: i32) -> Point {
    Cell::new(column, row).hex().centre(CELL)
}

const LETTERED: [Terrain; 12] = {
    use Terrain::*;
    [Water, Marsh, Plains, Farmland, Scrub, Forest, Jungle, Hills, Mountains, Desert, Tundra, Ice]
};

pub fn specimen() -> Land {
    let mut cells = Vec::new();
    for (row, letters) in (1..).zip(PLAN) {
        for (column, letter) in (1..).zip(letters.chars()) {
            let terrain = LETTERED["wrpasfjhmdti".find(letter).unwrap()];
            cells.push(LandCell {
                id: Some(format!("hex-{column}-{row}")),
                ..LandCell::new(centre(column, row), terrain)
            });
        }
    }
    let sites =
        [(3, 5), (7, 5), (10, 5), (11, 1), (10, 1), (11, 3), (10, 3), (11, 7), (10, 7), (11, 9), (10, 9), (4, 7)];
    for (&feature, (column, row)) in Feature::ALL.iter().zip(sites) {
        cells.iter_mut().find(|cell| cell.centre == centre(column, row)).unwrap().feature = Some(feature);
    }
    let course = |hexes: &[(i32, i32)]| hexes.iter().map(|&(column, row)| centre(column, row)).collect::<Vec<_>>();
    let frame = Extent::Map(Rect::from_points(centre(1, 1), centre(11, 10) + (0.0, 50.0)).inflate(29.0, 0.0));
    let rivers =
        [course(&[(6, 3), (6, 4), (6, 5), (6, 6), (7, 7), (7, 8)]), course(&[(9, 2), (9, 3), (8, 3), (7, 4), (6, 4)])];
    let roads = [
        course(&[(0, 4), (1, 5), (2, 4), (3, 5), (4, 5), (5, 6), (6, 5), (7, 5), (8, 5), (9, 5), (10, 5)]),
        course(&[(10, 5), (11, 5), (11, 4), (11, 3)]),
    ];
    let land = Land::new(Seed::new("specimen"), frame, CellShape::FlatHexes, cells);
    let courses =
        [(Way::River, rivers), (Way::Road, roads)].map(|(way, all)| all.map(|stops| Course::new(way.clone(), stops)));
    Land { courses: courses.concat(), grid: true, ..land }
}

#[test]
fn the_specimen_has_every_layer_in_every_style() {
    let (land, scale) = (specimen(), INCH / CELL);
    let Extent::Map(frame) = land.frame else { unreachable!() };
    for &style in Style::ALL {
        let scene = draw(&land, &Theme::new(style), scale).transformed(Affine::scale(scale));
        let layers = scene.items().filter_map(|item| if let Item::Group(group) = item { group.layer } else { None });
        assert_eq!(layers.collect::<Vec<_>>(), ["terrain", "water", "roads", "symbols", "grid"], "{style}");
        if let Some(folder) = std::env::var_os("HEXPRESS_SPECIMENS") {
            let picture = png::encode(&scene, frame.scale_from_origin(scale), Options::on_white(300.0));
            std::fs::write(std::path::Path::new(&folder).join(format!("terrain-{style}.png")), picture).unwrap();
        }
    }
}
