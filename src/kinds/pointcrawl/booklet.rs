//! The pages after the map: how to play, each region's record, and the tables.

use super::settings::OFF_THE_LAND;
use super::trail;
use crate::art::panorama::panorama;
use crate::art::pointcrawl::frieze::frieze;
use crate::base::geometry::Size;
use crate::base::{Sort, capitalised};
use crate::layout::Print;
use crate::layout::booklet::{
    TRAVELLER, dice_table, further_tables, journal, passage, section, side_by_side, table_anchor, titled_table,
};
use crate::layout::flow::{Block, Column, Flow, Heading, Prose, Table};
use crate::model::pointcrawl::{Crawl, Passage, Province, region_anchor};
use crate::model::tables::rolls::written;
use crate::model::{Direction, Terrain, tables};
use crate::rules::pointcrawl::Spec;
use crate::rules::quest::Quest;

/// At this size each terrain's tables fill one column.
pub const TYPE_SIZE: f64 = 9.0;

/// The least and the most, in points.
const TAILPIECE_HEIGHTS: [f64; 2] = [32.0, 110.0];
/// In a lower one, the things in a landscape would be too small to make out.
const LOWEST_LANDSCAPE: f64 = 70.0;

/// The country's terrains, in the room that the rules leave on their page.
pub fn tailpiece(rules: &[Block], spec: &Spec, print: &Print) -> Option<[Block; 3]> {
    let ([least, most], flow) = (TAILPIECE_HEIGHTS, Flow::new(&print.theme).sized(TYPE_SIZE));
    let area = Some(flow.area(print.frame())).filter(|_| !print.theme.is_plain())?;
    let room = area.y1 - flow.in_box(rules, area)?.bottom - 1.25 * TYPE_SIZE;
    let size = (room >= least).then(|| Size::new(area.width(), room.min(most)))?;
    let draw = if size.height < LOWEST_LANDSCAPE { frieze } else { panorama };
    Some([Block::Columns(1), Block::Picture(draw(&spec.terrains(), size, &print.theme), size), Block::Columns(0)])
}

/// `tailpiece` is given the rules that it is to close.
pub fn blocks(
    spec: &Spec,
    crawl: &Crawl,
    quest: Option<&Quest>,
    tailpiece: impl Fn(&[Block]) -> Option<[Block; 3]>,
) -> Vec<Block> {
    let mut blocks = how_to_play(spec, crawl, quest);
    blocks.extend(tailpiece(&blocks).into_iter().flatten());
    if spec.is_blank {
        blocks.extend(new_regions(spec));
        blocks.push(Block::Title(section("Regions").aside("Fill in each record as you come to it.")));
        blocks.extend(spec.grid.numbers().map(|number| blank_record(spec, number)));
    } else {
        blocks.push(Block::Title(section("Regions").aside("What any local could tell you. Fares are in coins.")));
        blocks.extend(crawl.regions.iter().map(|region| record(spec, crawl, region)));
    }
    blocks.extend(journal("Region"));
    blocks.extend(tables(spec));
    blocks.extend(quest.into_iter().flat_map(|quest| trail::passages(quest, crawl)));
    blocks
}

fn how_to_play(spec: &Spec, crawl: &Crawl, quest: Option<&Quest>) -> Vec<Block> {
    let mut blocks = vec![Block::Title(section("How to play").aside("A wilderness for one player and no referee."))];
    let opening = Prose::from(
        "The map shows regions, and the paths between them. You go from one to the next a day at a time, and the \
         dice say what you meet. You need a pencil, and a few dice: ",
    );
    let dice = if spec.is_blank { "d6, d8, d12, and a d100 for names. " } else { "a d6 and a d12. " };
    blocks.push(Block::Paragraph(opening.plain(dice).plain("Read no entry in the tables until you roll it.")));
    blocks.push(Block::Paragraph(start(spec, crawl)));
    blocks.extend(quest.into_iter().flat_map(|quest| trail::opening(quest, crawl)));

    blocks.extend(passage(include_str!("travel.md")));
    blocks.push(dice_table(spec.tables.get("encounters")));
    blocks.extend(passage(TRAVELLER));
    blocks.push(dice_table(spec.tables.get("moods")));
    blocks
}

fn start(spec: &Spec, crawl: &Crawl) -> Prose {
    let prose = Prose::new().bold("You start ");
    let region = crawl.start.and_then(|number| crawl.region(number));
    match region.and_then(|region| Some((region, region.settlement.as_ref()?))) {
        Some((region, home)) => prose
            .plain(format!("in the {} of {}, in {}: ", home.size, home.name, region.name))
            .link(format!("region {}", region.number), region_anchor(region.number))
            .plain("."),
        None => {
            let place = if spec.grid.is_usual() { "the region that you roll on 3d6" } else { "any region you like" };
            let prose = prose.plain(format!("at the settlement of {place}. To make that region, see "));
            prose.link("New regions", "new-regions").plain(".")
        }
    }
}

fn record(spec: &Spec, crawl: &Crawl, region: &Province) -> Block {
    let heading = Heading::new(format!("{}. {}", region.number, region.name)).aside(format!("type {}", region.kind));
    let [dominant, secondary, minor] = region.terrains;
    let mut summary = Prose::new();
    if let Some(settlement) = &region.settlement {
        let start = if crawl.start == Some(region.number) { ", where you start" } else { "" };
        summary =
            summary.plain(format!("The {} of ", settlement.size)).bold(&settlement.name).plain(start).plain(".\n");
    }
    let summary = summary.italic("Terrain: ").plain(format!("1–3 {dominant}, 4–5 {secondary}, 6 {minor}."));

    let mut paths = path_table();
    for (direction, to) in spec.grid.neighbours(region.number) {
        let cells = crawl.path(region.number, to).map(|path| path_cells(path, region.number));
        paths.row(way_cells(direction, to).into_iter().chain(cells.into_iter().flatten().map(Prose::from)));
    }
    let mut blocks = vec![
        Block::Heading(heading.bookmark(region_anchor(region.number))),
        Block::Paragraph(summary),
        Block::Table(paths),
    ];
    for (index, point) in region.points.iter().enumerate() {
        let table = &spec.table_for(point.terrain, "places").name;
        let entry = format!("{} {}", point.terrain, written(&point.rolls));
        let prose = Prose::from(point.name.as_str()).plain(": ").link(entry, table_anchor(table));
        blocks.push(Block::Item(format!("{}.", index + 1), prose));
    }
    blocks.push(Block::blanks(&[("Also found", 1.0)]));
    Block::Together(blocks)
}

fn path_table() -> Table {
    let [way, terrain] = ["Path", "Terrain, day by day"].map(Column::left);
    let [to, days, road, fare] = ["To", "Days", "Road", "Fare"].map(Column::right);
    Table::new([way, to, days, terrain.share(1.0), road, fare])
}

fn way_cells(direction: Direction, to: usize) -> [Prose; 2] {
    [direction.initials().into(), Prose::new().link(to.to_string(), region_anchor(to))]
}

fn path_cells(path: &Passage, from: usize) -> [String; 4] {
    let run = |days: &[Terrain]| match days.len() {
        1 => days[0].to_string(),
        count => format!("{}\u{a0}×{count}", days[0]),
    };
    let terrain: Vec<String> = path.terrain_from(from).chunk_by(PartialEq::eq).map(run).collect();
    let fare = path.ferry.map(|fare| fare.to_string());
    [path.days.to_string(), terrain.join(", "), path.written_road_days().unwrap_or_default(), fare.unwrap_or_default()]
}

fn blank_record(spec: &Spec, number: usize) -> Block {
    let mut paths = path_table();
    spec.grid.neighbours(number).for_each(|(direction, to)| paths.row(way_cells(direction, to)));
    Block::Together(vec![
        Block::Heading(Heading::new(format!("Region {number}")).bookmark(region_anchor(number))),
        Block::blanks(&[("Name", 1.0), ("Settlement", 1.1)]),
        Block::blanks(&[("Type", 0.6), ("1–3", 1.0), ("4–5", 1.0), ("6", 0.9)]),
        Block::Table(paths.with_blank_rows(0)),
        Block::blanks(&[("Points of interest", 1.0)]),
        Block::blanks(&[("", 1.0)]),
    ])
}

fn tables(spec: &Spec) -> Vec<Block> {
    let mut blocks = vec![Block::Title(section("Tables").aside("Read only the entry that you roll."))];
    let mut printed = vec![spec.tables.get("encounters"), spec.tables.get("moods")];

    // The shortest come first, under the title.
    let mut terrains = spec.terrains();
    terrains.order_by_key(|terrain| spec.table_for(terrain, "places").rows.len());
    let terrains = terrains.into_iter().map(|terrain| (terrain.name(), Some("places")));
    for (place, also) in terrains.chain(OFF_THE_LAND.map(|place| (place, None))) {
        let mut column = vec![Block::Heading(section(&capitalised(place)))];
        for subject in spec.tables.get("encounters").rows.iter().map(|row| row.text.as_str()).chain(also) {
            let table = spec.table_for(place, subject);
            if printed.iter().all(|known| known.name != table.name) {
                column.push(titled_table(subject, table));
                printed.push(table);
            }
        }
        blocks.push(Block::Together(column));
    }
    let finds = spec.tables.get("finds");
    blocks.extend([Block::Heading(section("Anywhere")), dice_table(finds)]);
    printed.push(finds);
    blocks.extend(further_tables(&spec.tables, &printed));
    blocks
}

fn new_regions(spec: &Spec) -> Vec<Block> {
    let mut blocks = vec![Block::Title(section("New regions").aside("The country is made as you walk into it."))];
    blocks.extend(passage(include_str!("rolling.md")));
    blocks.extend(["region types", "region names"].map(|name| dice_table(spec.tables.get(name))));
    let endings: Vec<(&str, &tables::DiceTable)> =
        spec.terrains().into_iter().map(|terrain| (terrain.name(), spec.table_for(terrain, "names"))).collect();
    blocks.push(Block::Subheading(Heading::new("Name endings").anchor("name-endings")));
    blocks.extend(endings.chunks(3).flat_map(side_by_side));
    blocks
}
