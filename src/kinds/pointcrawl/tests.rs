use super::booklet;
use crate::base::Seed;
use crate::import::dice_tables::built_in_tables;
use crate::kinds::pointcrawl::settings::BUILT_IN;
use crate::kinds::shared::checks::{assert_links_resolve, assert_odds, assert_spread};
use crate::model::Feature;
use crate::model::pointcrawl::{Crawl, Edges, Provinces};
use crate::rules::pointcrawl::Spec;
use crate::rules::{pointcrawl as rules, quest};

pub fn spec(columns: i32, rows: i32, edges: Edges) -> Spec {
    Spec { grid: Provinces { columns, rows, edges }, is_blank: false, tables: built_in_tables(BUILT_IN) }
}

fn crawls(spec: &Spec, count: usize) -> Vec<Crawl> {
    (0..count).map(|index| rules::roll(spec, Seed::new("odds").nth(index))).collect()
}

#[test]
fn regions_keep_their_odds() {
    let crawls = crawls(&spec(4, 5, Edges::Stop), 600);
    assert_spread("start", crawls.iter().map(|crawl| crawl.start.unwrap() as u32), 3, 6);
    let regions = || crawls.iter().flat_map(|crawl| crawl.regions.iter().map(move |region| (crawl, region)));
    assert_spread("type", regions().map(|(_, region)| region.kind), 1, 6);
    assert_spread("points", regions().map(|(_, region)| region.points.len() as u32), 1, 3);
    for size in [Feature::Village, Feature::Town, Feature::City] {
        for (is_start, chance) in [(true, 1.0 / 3.0), (false, 1.0 / 6.0)] {
            let regions = regions().filter(|(crawl, region)| (crawl.start == Some(region.number)) == is_start);
            let sizes = regions.map(|(_, region)| region.settlement.as_ref().map(|settlement| settlement.size));
            assert_odds(size.name(), sizes.map(|found| found == Some(size)), chance);
        }
    }
}

#[test]
fn paths_keep_their_odds() {
    let crawls = crawls(&spec(4, 5, Edges::Stop), 300);
    let paths = || crawls.iter().flat_map(|crawl| crawl.paths.values().map(move |path| (crawl, path)));
    assert_spread("days", paths().map(|(_, path)| path.days), 1, 6);
    assert_spread("fare", paths().filter_map(|(_, path)| path.ferry), 3, 6);
    for (rank, chance) in [1.0 / 2.0, 1.0 / 3.0, 1.0 / 6.0].into_iter().enumerate() {
        let days = paths().flat_map(|(crawl, path)| {
            path.terrain.iter().map(move |day| *day == crawl.regions[path.from - 1].terrains[rank])
        });
        assert_odds("a day's terrain", days, chance);
    }
    for (_, path) in paths() {
        assert_eq!(path.road_days, path.ferry.is_none().then_some(f64::from(path.days) / 2.0));
        assert!(path.terrain_from(path.to).iter().rev().eq(&path.terrain_from(path.from)));
    }
}

#[test]
fn a_lone_settlement_has_d3_roads() {
    let crawls = crawls(&spec(2, 2, Edges::Stop), 3000);
    let lone = crawls.iter().filter(|crawl| crawl.regions.iter().filter(|r| r.settlement.is_some()).count() == 1);
    assert_spread("roads", lone.map(|crawl| crawl.paths.values().filter(|p| p.ferry.is_none()).count() as u32), 1, 3);
}

#[test]
fn neighbours_follow_from_the_columns() {
    let around = |edges, region| {
        Provinces { columns: 4, rows: 5, edges }.neighbours(region).map(|(_, to)| to).collect::<Vec<_>>()
    };
    assert_eq!(around(Edges::Stop, 10), [6, 7, 11, 15, 14, 13, 9, 5]);
    assert_eq!(around(Edges::Stop, 4), [8, 7, 3]);
    assert_eq!(around(Edges::Wrap, 4), [20, 1, 5, 9, 8, 7, 3, 19]);
    let paths = |columns, rows, edges| crawls(&spec(columns, rows, edges), 1)[0].paths.len();
    assert_eq!([paths(4, 5, Edges::Stop), paths(4, 5, Edges::Wrap), paths(3, 3, Edges::Wrap)], [55, 80, 36]);
}

#[test]
fn the_largest_map_has_no_name_twice() {
    let crawl = &crawls(&spec(30, 30, Edges::Stop), 1)[0];
    assert_eq!(crawl.regions.iter().map(|region| &region.name).collect::<std::collections::BTreeSet<_>>().len(), 900);
}

#[test]
fn every_link_has_its_heading() {
    let rolled = spec(4, 5, Edges::Wrap);
    let crawl = &crawls(&rolled, 1)[0];
    let quest = quest::for_pointcrawl(crawl, rolled.grid, &rolled.tables, Seed::new("quest"));
    assert_links_resolve(&booklet::blocks(&rolled, crawl, quest.as_ref(), |_| None), &[]);
    assert_links_resolve(
        &booklet::blocks(&Spec { is_blank: true, ..rolled }, &Crawl::default(), None, |_| None),
        &["map"],
    );
}
