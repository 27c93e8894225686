use super::*;
use crate::base::geometry::{Affine, Point};
use crate::scene::{Item, Scene, Style};

/// What text takes of [`FRAME`].
const AREA: Rect = Rect::new(50.0, 50.0, 620.0, 330.0);
const ROOM: Rect = Rect { y1: AREA.y1 + 0.1 * INCH, ..AREA };
const FRAME: Frame = Frame { size: Size::new(700.0, 700.0), printable: ROOM, area: ROOM, footer: [Point::ZERO; 2] };

/// Every line of text, with the start of its baseline and its width.
fn lines_of(scene: &Scene, outer: Affine) -> Vec<(String, Point, f64)> {
    let found = |item: &Item| match item {
        Item::Group(group) => lines_of(&group.scene, outer * group.transform),
        Item::Text(text, place) => vec![(text.0.text.clone(), outer * *place * Point::ZERO, text.0.width)],
        _ => Vec::new(),
    };
    scene.items().flat_map(found).collect()
}

/// The texts of each of the two columns of each page, all of which must lie in the area.
fn columns(blocks: &[Block]) -> Vec<Vec<String>> {
    let theme = Theme::new(Style::Bw);
    let mut columns = Vec::new();
    for page in Flow::new(&theme).pages(blocks, FRAME) {
        let mut sides = [Vec::new(), Vec::new()];
        for (text, at, width) in lines_of(&page.scene, Affine::IDENTITY) {
            assert!(AREA.contains(at) && at.x + width < AREA.x1 + 1.0, "{text:?} is at {at}");
            sides[usize::from(at.x > AREA.center().x)].push(text);
        }
        columns.extend(sides);
    }
    columns
}

#[test]
fn a_long_table_repeats_its_header_and_loses_no_row() {
    let mut table = Table::new([Column::right("Hex")]).compact();
    (0..200).for_each(|number| table.row([number.to_string()]));
    let columns = columns(&[Block::Table(table)]);
    assert!(columns.len() > 4 && columns.iter().all(|column| column[0] == "Hex"));
    let rows: Vec<u32> = columns.iter().flat_map(|column| &column[1..]).map(|row| row.parse().unwrap()).collect();
    assert_eq!(rows, (0..200).collect::<Vec<_>>());
    let [.., left, right] = &columns[..] else { unreachable!() };
    assert!(left.len().abs_diff(right.len()) <= 1, "the last page is not balanced");
}

#[test]
fn no_heading_is_stranded() {
    let section = |words: usize| [Block::Heading(Heading::new("Heading")), Block::paragraph("word ".repeat(words * 7))];
    let blocks: Vec<Block> = (1..40).flat_map(section).collect();
    for column in columns(&blocks) {
        assert!(column.iter().rev().take(2).all(|line| line != "Heading"), "{column:?}");
    }
}

#[test]
fn a_cell_taller_than_a_page_runs_on() {
    let mut table = Table::new([Column::left("d6"), Column::left("Result")]);
    table.row(["1".to_owned(), "word ".repeat(2000)]);
    let columns = columns(&[Block::Together(vec![Block::Table(table)])]);
    assert_eq!(columns.concat().join(" ").matches("word").count(), 2000);
}

#[test]
fn a_title_opens_a_page_and_its_anchor_is_there() {
    let theme = Theme::new(Style::Colour);
    let blocks = [Block::paragraph("Before"), Block::Title(Heading::new("Key").bookmark("key"))];
    let pages = Flow::new(&theme).pages(&blocks, FRAME);
    let anchor = &pages[1].anchors[0];
    assert_eq!((anchor.name.as_str(), anchor.at, anchor.bookmark.as_deref()), ("key", AREA.origin(), Some("Key")));
}

#[test]
fn a_box_takes_only_what_fits() {
    let theme = Theme::new(Style::Colour);
    let set = |words| {
        let blocks = [Block::paragraph("word ".repeat(words))];
        Flow::new(&theme).sized(7.0).in_box(&blocks, Rect::new(100.0, 100.0, 200.0, 130.0))
    };
    assert!(set(10).is_some_and(|text| (110.0..130.0).contains(&text.bottom)));
    assert!(set(40).is_none());
}

#[test]
fn a_group_too_tall_for_a_column_parts_between_the_groups_in_it() {
    let part = || Block::Together(vec![Block::Heading(Heading::new("Heading")), Block::paragraph("word ".repeat(60))]);
    let columns = columns(&[Block::Together(vec![part(); 9])]);
    assert!(columns.len() > 2 && columns.iter().filter_map(|column| column.first()).all(|line| line == "Heading"));
}

#[test]
fn spare_rows_fill_the_page_and_start_no_other() {
    let theme = Theme::new(Style::Colour);
    let table = Table { fills_page: true, ..Table::new([Column::left("Day")]).with_blank_rows(2) };
    let pages = Flow::new(&theme).pages(&[Block::Columns(1), Block::Table(table)], FRAME);
    assert!(pages.len() == 1 && (AREA.y1 - 20.0..AREA.y1).contains(&pages[0].scene.bounds().y1));
}

#[test]
fn entries_end_level_under_a_running_head() {
    let entry = |number: usize| {
        let words = Block::paragraph("word ".repeat(8 + number * 7 % 20));
        Block::Together(vec![Block::Entry(Heading::new(number.to_string())), words])
    };
    let theme = Theme::new(Style::Bw);
    let pages = Flow::new(&theme).pages(&(1..30).map(entry).collect::<Vec<_>>(), FRAME);
    let mut lines = lines_of(&pages[0].scene, Affine::IDENTITY);
    let (head, at, _) = lines.pop().unwrap();
    let last = lines.iter().filter_map(|(text, ..)| text.parse::<u32>().ok()).max().unwrap();
    assert_eq!((head, AREA.contains(at)), (format!("1–{last}"), true));
    let foot = |is_right| {
        let column = lines.iter().filter(|(_, at, _)| (at.x > AREA.center().x) == is_right);
        column.map(|(_, at, _)| at.y).fold(0.0, f64::max)
    };
    assert!((foot(false) - foot(true)).abs() < 0.01);
}

#[test]
fn an_entry_with_a_picture_is_never_parted() {
    let entry = |number: usize| {
        Block::Together(vec![
            Block::Entry(Heading::new(number.to_string())),
            Block::View(Scene::new(), (250.0, 124.0).into(), 78.0),
            Block::paragraph("word ".repeat(20 + number * 17 % 50)),
            Block::paragraph("choice"),
            Block::Tailpiece(Scene::new(), (100.0, 60.0).into()),
        ])
    };
    let theme = Theme::new(Style::Bw);
    for page in Flow::new(&theme).pages(&(1..30).map(entry).collect::<Vec<_>>(), FRAME) {
        let mut lines = lines_of(&page.scene, Affine::IDENTITY);
        lines.pop();
        for column in lines.chunk_by(|one, other| one.1.y < other.1.y) {
            assert!(column[0].0.parse::<u32>().is_ok() && column[column.len() - 1].0 == "choice", "{column:?}");
        }
    }
}
