//! What must hold on paper, whatever the country.

use super::specimen::specimen;
use crate::art::terrain::country::Country;
use crate::art::terrain::roads::Banks;
use crate::art::terrain::windings::Windings;
use crate::art::terrain::*;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{INCH, Rect, line, magnification};
use crate::base::{Cell, Seed};
use crate::model::tile::CELL;
use crate::model::{Course, Way};
use crate::scene::{Item, Scene, Shape, Style, Theme};

/// Visits every shape, with the points that its unit takes.
fn visit(scene: &Scene, scale: f64, see: &mut impl FnMut(&Shape, f64)) {
    for item in scene.items() {
        match item {
            Item::Shape(shape) => see(shape, scale),
            Item::Group(group) => visit(&group.scene, scale * magnification(group.transform), see),
            Item::Instance(symbol, place) => visit(&symbol.scene, scale * magnification(*place), see),
            _ => {}
        }
    }
}

#[test]
fn small_hexes_keep_printable_lines_and_their_ids() {
    for (style, inches) in [(Style::Colour, 0.5), (Style::Outline, 0.3)] {
        let (land, scale) = (specimen(), inches * INCH / CELL);
        let (mut thinnest, mut ids) = (f64::MAX, 0);
        visit(&draw(&land, &Theme::new(style), scale), scale, &mut |shape, scale| {
            thinnest = shape.stroke.iter().fold(thinnest, |least, stroke| least.min(stroke.width * scale));
            ids += usize::from(shape.id.is_some());
        });
        assert!(thinnest > THINNEST_LINE - 1e-6, "{style}: a line is {thinnest} pt");
        assert_eq!(ids, land.cells.len());
    }
}

#[test]
fn a_page_of_a_long_map_gets_only_its_own_part() {
    let hexes = (1..=40).flat_map(|column| (1..=2).map(move |row| Cell::new(column, row).hex()));
    let cells: Vec<LandCell> =
        hexes.map(|hex| LandCell::new(hex.centre(CELL), crate::model::land::Terrain::Hills)).collect();
    let frame = Rect::new(0.0, 0.0, 3400.0, 150.0);
    let land = Land { grid: true, ..Land::new(Seed::new("long"), Extent::Map(frame), CellShape::FlatHexes, cells) };
    let steps = |scene: &Scene| {
        let mut steps = 0;
        visit(scene, 1.0, &mut |shape, _| steps += shape.path.steps().count());
        steps
    };
    let whole = draw(&land, &Theme::new(Style::Colour), INCH / CELL);
    let page = whole.within(frame.with_size((340.0, 150.0)));
    assert!(steps(&page) * 5 < steps(&whole), "{} of {}", steps(&page), steps(&whole));
}

#[test]
fn a_road_that_meets_a_river_aslant_crosses_it_once_and_squarely() {
    let course = |hexes: [(i32, i32); 5]| hexes.map(|(q, r)| Hex::new(q, r).centre(CELL)).to_vec();
    let (theme, frame) = (Theme::new(Style::Bw), Extent::Map(Rect::new(-150.0, -150.0, 150.0, 150.0)));
    for roll in 0..20 {
        let land = Land {
            courses: vec![
                Course::new(Way::River, course([(0, -2), (0, -1), (0, 0), (0, 1), (0, 2)])),
                Course::new(Way::Road, course([(-2, 0), (-1, 0), (0, 0), (1, 0), (2, 0)])),
            ],
            ..Land::new(Seed::new("bridge").nth(roll), frame.clone(), CellShape::FlatHexes, Vec::new())
        };
        let country = Country::new(&land, &theme, INCH / CELL, CELL);
        let courses = Windings::of(&country);
        let (banks, road) = (Banks::of(&courses.rivers, &country), line::resample(&courses.roads[0], 0.5));
        let spans: Vec<_> = line::runs(&road, |point| banks.is_wet(point)).collect();
        assert_eq!(spans.len(), 1, "roll {roll}");
        let (river, way) = (&courses.rivers[0].points, spans[0][spans[0].len() - 1] - spans[0][0]);
        let distance = |index: &usize| (river[*index].distance(spans[0][0] + way / 2.0) * 100.0) as u32;
        let across = line::normal(river, (0..river.len()).min_by_key(distance).unwrap());
        assert!(across.dot(way.normalize()).abs() > 0.98, "roll {roll}: the bridge is askew");
    }
}
