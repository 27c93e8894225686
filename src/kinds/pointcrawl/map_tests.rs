use super::tests::spec;
use crate::art::pointcrawl::chart::Chart;
use crate::art::pointcrawl::district::District;
use crate::art::pointcrawl::waters::Waters;
use crate::art::pointcrawl::*;
use crate::base::Seed;
use crate::base::geometry::{Point, Polygons, Size, distance_outside};
use crate::model::pointcrawl::Edges;
use crate::rules::pointcrawl as rules;
use crate::scene::Fonts;

/// Maps the size of those on letter paper.
fn for_many_maps(edges: Edges, check: impl Fn(&[District])) {
    let (spec, fonts) = (spec(4, 5, edges), Fonts::default());
    for seed in (0..30).map(|index| Seed::new("maps").nth(index)) {
        let (crawl, layout) = (rules::roll(&spec, seed), Chart::new(spec.grid, Size::new(526.0, 600.0), seed));
        let waters = Waters::new(&layout, &crawl);
        check(&spec.grid.numbers().map(|number| District::new(number, &crawl, &waters, &fonts)).collect::<Vec<_>>());
    }
}

#[test]
fn every_way_keeps_to_its_own_region_and_meets_its_other_half() {
    for edges in [Edges::Stop, Edges::Wrap] {
        for_many_maps(edges, |districts| {
            for (district, leg) in districts.iter().flat_map(|one| one.legs.iter().map(move |leg| (one, leg))) {
                let [near, far] = leg.crossing.banks;
                let inside = Polygons::polygon(&district.outline);
                assert!(
                    leg.course.stops.iter().chain([&near]).all(|&at| inside.contains(at)),
                    "{} to {}",
                    district.number,
                    leg.to
                );
                let back = districts[leg.to - 1].legs.iter().find(|back| back.to == district.number).unwrap();
                assert!(leg.wraps || back.crossing.banks[0].distance(far) < 0.01);
            }
        });
    }
}

#[test]
fn a_name_lies_in_its_region_and_on_no_way() {
    for_many_maps(Edges::Stop, |districts| {
        for district in districts {
            let is_clear = |&point: &Point| distance_outside(district.label, point) > 0.0;
            assert!(district.outline.iter().all(is_clear), "the name of {} is on its border", district.number);
            assert!(
                district.along_ways(1.0).all(|point| is_clear(&point)),
                "the name of {} is on a way",
                district.number
            );
        }
    });
}

#[test]
fn every_way_has_its_days_clear_of_names_and_of_other_days() {
    for_many_maps(Edges::Stop, |districts| {
        let placed = ways::place_days(districts);
        assert_eq!(placed.iter().flatten().count(), 55);
        for (district, days) in districts.iter().zip(&placed) {
            for (index, one) in days.iter().enumerate() {
                assert!(distance_outside(district.label, one.at) > 4.3);
                assert!(days[..index].iter().all(|other| other.at.distance(one.at) > 10.0));
            }
        }
    });
}

#[test]
fn the_rivers_close_no_ring_even_round_a_map_that_wraps() {
    let spec = spec(4, 5, Edges::Wrap);
    for seed in (0..10).map(|index| Seed::new("rivers").nth(index)) {
        let (crawl, chart) = (rules::roll(&spec, seed), Chart::new(spec.grid, Size::new(526.0, 600.0), seed));
        let water = Waters::new(&chart, &crawl).all();
        let islands = water.rings().filter(|ring| Polygons::polygon(ring).area() > 1000.0);
        assert_eq!(islands.count(), 1);
    }
}
