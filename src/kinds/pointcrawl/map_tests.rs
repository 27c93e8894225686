use super::tests::spec;
use crate::art::pointcrawl::chart::Chart;
use crate::art::pointcrawl::district::District;
use crate::art::pointcrawl::waters::Waters;
use crate::art::pointcrawl::ways::{self, Route};
use crate::base::Seed;
use crate::base::geometry::{Point, Polygons, Size, distance_outside, line};
use crate::model::pointcrawl::Edges;
use crate::rules::pointcrawl as rules;
use crate::scene::Fonts;

/// Maps the size of those on letter paper.
fn for_many_maps(edges: Edges, check: impl Fn(&[District], &[Route], &Waters)) {
    let (spec, fonts) = (spec(4, 5, edges), Fonts::default());
    for seed in (0..20).map(|index| Seed::new("maps").nth(index)) {
        let (crawl, chart) = (rules::roll(&spec, seed), Chart::new(spec.grid, Size::new(526.0, 586.0), seed));
        let waters = Waters::new(&chart);
        let districts =
            Vec::from_iter(spec.grid.numbers().map(|number| District::new(number, &crawl, &waters, &fonts)));
        check(&districts, &ways::lay(&crawl, &waters), &waters);
    }
}

#[test]
fn every_way_crosses_the_water_once_and_at_its_sign() {
    for_many_maps(Edges::Stop, |_, routes, waters| {
        let water = waters.all(0.0);
        assert_eq!(routes.len(), 55);
        for route in routes {
            let wet = Vec::from_iter(line::resample(&route.course, 2.0).into_iter().filter(|&at| water.contains(at)));
            assert!(
                water.contains(route.sign) && wet.iter().all(|at| at.distance(route.sign) < 20.0),
                "{}",
                route.sign
            );
        }
    });
}

#[test]
fn a_name_lies_in_its_region() {
    for_many_maps(Edges::Stop, |districts, _, _| {
        for district in districts {
            assert!(Polygons::polygon(&district.outline).contains(district.plate.center()), "{}", district.number);
        }
    });
}

#[test]
fn every_way_has_its_days_clear_of_names_of_other_days_and_of_other_ways() {
    for_many_maps(Edges::Stop, |districts, routes, _| {
        for (index, Route { sign, .. }) in routes.iter().enumerate() {
            for district in districts {
                assert!(distance_outside(district.plate, *sign) > 6.0, "{sign} is on the name of {}", district.number);
                assert!(district.centre.distance(*sign) > district.radius + 8.0, "{sign} is on {}", district.number);
            }
            for (_, other) in routes.iter().enumerate().filter(|(other, _)| *other != index) {
                let is_clear = |at: &Point| at.distance(*sign) > 10.0;
                assert!(other.sign.distance(*sign) > 19.0 && other.course.iter().all(is_clear), "{sign}");
            }
        }
    });
}

#[test]
fn the_rivers_close_no_ring_even_round_a_map_that_wraps() {
    for_many_maps(Edges::Wrap, |_, _, waters| {
        let water = waters.all(0.0);
        let filled: f64 = water.rings().map(|ring| Polygons::polygon(&ring).area()).sum();
        assert!(filled < water.area() + 100.0);
    });
}
