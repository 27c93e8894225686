//! The engine as a library: from memory, on demand, and kept between edits.

use std::path::Path;
use std::sync::Arc;

use hexpress::{DrawnPage, Format, Memory, Project, Target};

use crate::support::{build, build_in, job};

fn compiled(settings: &str) -> Project {
    let project = Project::new(Memory::default(), "1977").compile(settings);
    assert!(!project.has_errors(), "{:?}", project.problems());
    project
}

#[test]
fn every_template_builds_from_memory_as_it_does_from_the_disk() {
    let (mut memory, mut templates, mut folders) =
        (Memory::default(), Vec::new(), vec![Path::new("templates").to_owned()]);
    while let Some(folder) = folders.pop() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            match std::fs::read_to_string(&path) {
                Ok(text) if text.contains("\njobs:") => templates.push(text),
                Ok(text) => memory.insert(path.strip_prefix("templates").unwrap(), text.into_bytes()),
                Err(_) => folders.push(path),
            }
        }
    }
    assert!(templates.len() >= 22);
    for settings in templates {
        let project = Project::new(memory.clone(), "unused").compile(&settings);
        assert!(project.problems().is_empty(), "{:?}", project.problems());
        let files = project.jobs().iter().flat_map(|job| job.files(None).unwrap());
        assert!(build_in(&settings, Path::new("templates")).files == files.collect(), "{settings}");
    }
}

#[test]
fn a_page_a_piece_and_one_format_come_on_demand() {
    let settings = job("kind: hexmap, columns: 4, rows: 4, reveal: [A1], dpi: 20, formats: [pdf, svg, png-pages]");
    let (project, built) = (compiled(&settings), build(&settings));
    let map = &project.jobs()[0];
    assert_eq!((map.page_count(), Vec::from_iter(map.pieces())), (2, vec!["map", "players"]));
    assert_eq!(Vec::from_iter(map.files(Some(Format::Pdf)).unwrap().into_keys()), ["hexmap-players.pdf", "hexmap.pdf"]);
    assert!(map.piece_as_svg("map").unwrap() == built.bytes("hexmap/map.svg"));
    let page = map.page(1).unwrap();
    assert!(
        page.is_for_players() && page.png(20.0) == built.bytes("hexmap/players-page-01.png") && map.page(2).is_none()
    );
    let whole = built.png("hexmap/players-page-01.png");
    assert!(page.pixels([0.0, 0.0], 20.0 / 72.0, whole.width(), whole.height()).unwrap() == whole.into_raw());
}

#[test]
fn a_job_is_reused_until_its_keys_or_its_files_change() {
    let mut memory = Memory::default();
    memory.insert("army.csv", *b"Name\nPikes");
    let settings = "seed: 1\njobs:\n  - {kind: tiles, count: 2}\n  - {kind: counters, source: army.csv}\n";
    let first = Project::new(memory.clone(), "").compile(settings);
    let shared = |next: Project| [0, 1].map(|index| Arc::ptr_eq(&first.jobs()[index], &next.jobs()[index]));
    assert_eq!(shared(first.compile(&format!("# A comment\n{settings}"))), [true, true]);
    assert_eq!(shared(first.compile(&settings.replace("count: 2", "count: 3"))), [false, true]);
    assert_eq!(shared(first.compile(&settings.replace("seed: 1", "seed: 2"))), [false, false]);
    memory.insert("army.csv", *b"Name\nBows");
    assert_eq!(shared(first.clone().with_world(memory).compile(settings)), [true, false]);
}

#[test]
fn a_warning_is_told_again_at_its_new_line() {
    let settings = "jobs:\n  - {kind: tiles, count: 1, style: bw, palette: {forest: red}}";
    let again = compiled(settings).compile(&format!("\n{settings}"));
    assert!(again.problems()[0].to_string().contains("settings:3:"), "{:?}", again.problems());
}

fn middle(page: &DrawnPage, target: &Target) -> [f64; 2] {
    let corners = page.outline_of(target).unwrap();
    [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).sum::<f64>() / corners.len() as f64)
}

fn is_dark(page: &DrawnPage, [x, y]: [f64; 2]) -> bool {
    page.pixels([x - 0.5, y - 0.5], 8.0, 8, 8).unwrap().chunks(4).any(|pixel| pixel[0] < 200)
}

#[test]
fn a_cell_and_its_edges_are_found_where_they_are_drawn() {
    let paper = "kind: hexmap, method: blank, columns: 5, rows: 4";
    let fight = "kind: battlemap, scene: tundra, marks: none, exits: none, columns: 5, rows: 4";
    for keys in [
        paper.into(),
        format!("{paper}, orientation: pointy, shift: odd"),
        fight.into(),
        format!("{fight}, grid: square"),
    ] {
        let page = compiled(&job(&format!("{keys}, style: outline"))).jobs()[0].page(0).unwrap();
        for cell in [[1, 1], [2, 3], [4, 2]] {
            let target = Target { piece: "map".into(), cell: Some(cell), beyond: None };
            assert_eq!(page.target_at(middle(&page, &target)).as_ref(), Some(&target), "{keys}");
            let edge = Target { beyond: Some([cell[0], cell[1] + 1]), ..target.clone() };
            let ([x, y], centre) = (middle(&page, &edge), middle(&page, &target));
            assert!(is_dark(&page, [x, y]), "{keys}: {cell:?}");
            assert_eq!(page.target_at([x * 0.9 + centre[0] * 0.1, y * 0.9 + centre[1] * 0.1]), Some(edge), "{keys}");
        }
        assert_eq!(page.target_at([1.0, 1.0]), None);
    }
}

#[test]
fn a_dungeons_squares_are_counted_as_in_its_json() {
    let project = compiled(&job("kind: dungeon, columns: 1, rows: 1, rock: solid, style: bw, formats: [json]"));
    let (page, files) = (project.jobs()[0].page(0).unwrap(), project.jobs()[0].files(None).unwrap());
    let saved: serde_json::Value = serde_json::from_slice(&files["dungeon.json"]).unwrap();
    let rows = saved["content"]["levels"][0]["cells"].as_array().unwrap();
    let mut squares = rows
        .iter()
        .zip(0..)
        .flat_map(|(row, y)| row.as_str().unwrap().chars().zip(0..).map(move |(sign, x)| (sign, [x, y])));
    let (mut agreed, mut all) = (0, 0);
    for (sign, cell) in squares.by_ref() {
        let centre = middle(&page, &Target { piece: "map".into(), cell: Some(cell), beyond: None });
        (agreed, all) = (agreed + usize::from(is_dark(&page, centre) == (sign != '.')), all + 1);
    }
    // Furniture is dark too.
    assert!(agreed * 100 > all * 88, "{agreed} of {all}");
}

#[test]
fn a_tile_is_found_on_its_page() {
    let page = compiled(&job("kind: tiles, count: 2, size: 2in")).jobs()[0].page(0).unwrap();
    let tile = Target { piece: "tile-02".into(), ..Target::default() };
    assert_eq!(page.target_at(middle(&page, &tile)), Some(tile));
}
