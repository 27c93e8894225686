//! The keys that all kinds share, and every message about them.

use crate::support::{Desk, build, content, job, refusal, refusal_in, words};

#[test]
fn an_error_gives_its_place_its_line_and_a_way_out() {
    assert_eq!(
        refusal("jobs:\n  - kind: tiles\n    cuont: 3\n    size: 5\n"),
        "error: unknown key `cuont`; did you mean `count`?
  --> settings:3:5
     3 |     cuont: 3
       |     ^

error: `5` needs a unit; did you mean 5in or 5mm?
  --> settings:4:11
     4 |     size: 5
       |           ^"
    );
}

#[test]
fn bad_values_are_explained() {
    for (keys, said) in [
        ("dpi: lots", "`lots` is not a whole number / use a whole number from 10 to 9,600"),
        ("dpi: 1.200", "`1.200` is not a whole number / use a whole number from 10 to 9,600, with no comma or point"),
        ("dpi: 5", "`5` is out of range / use a whole number from 10 to 9,600"),
        ("features: 2", "`2` is out of range / use a number from 0 to 1"),
        ("features: some", "`some` is not a number / write it in digits, like 3 or 0.5"),
        ("bleed: 1in", "`1in` is out of range / use a length from 0in to 0.5in"),
        ("bleed: 3 feet", "`3 feet` is not a length / write it like 2.5in or 60mm"),
        ("grid: maybe", "`maybe` is not a yes or a no / write true or false"),
        ("style: neon", "unknown style `neon` / use one of: colour, primary, bw, outline"),
        (
            "title: [a]",
            "one value belongs here, not a list or a set of keys / text that holds a colon or brackets goes in quotes",
        ),
        ("title: ", "a value is missing here / give a value after the colon, or remove the line"),
        ("dpi: 100, DPI: 200", "`DPI` is given twice / it is also on line 3; keep one of them"),
        ("palette: red", "keys and values belong here / write `key: value`, with a space after the colon"),
        ("palette: {forrest: red}", "unknown palette name `forrest`; did you mean `forest`?"),
        ("palette: {marsh: red, swamp: blue}", "`swamp` is given twice / it is also on line 3; keep one of them"),
        (
            "palette: {river: wet}",
            "`wet` is not a solid colour / use a name such as blue or tan, or a code in quotes: \"#2e8b3d\"",
        ),
        (
            "margin: 4in",
            "the margins leave less than 2.5in of the paper to print on / make `margin` smaller or `paper` larger",
        ),
        (
            "paper: big",
            "unknown paper `big` / use letter, legal, tabloid, a5, a4, a3, a2, a1, a0, or a size such as 24in x 36in",
        ),
        ("formats: []", "`formats` lists no format / list at least one, such as [pdf]"),
        (
            "formats: [csv]",
            "a `tiles` job cannot be written as `csv` / use any of: pdf, svg, png, svg-pages, png-pages, paint, json, cut",
        ),
        ("font: Cargo.toml", "Cargo.toml is not a font that can be used / use a TTF or OTF file"),
        ("font: src", "src is a folder / name a file in it"),
        ("font: Cargo.tmol", "there is no file `Cargo.tmol` / did you mean `Cargo.toml`?"),
        (
            "font: gone.ttf",
            "there is no file `gone.ttf` / check its spelling; a path in the settings starts from the settings file's folder",
        ),
        ("generator: 2", "generator 2 is newer than this program, which knows up to 1 / install a newer hexpress"),
        ("print: [13]", "this job has no piece `13` / it has: 1..12"),
        ("print: [6..2]", "`6..2` runs backwards / write 2..6"),
        ("print: []", "`print` lists no piece / list some, like [7, 13..18], or remove it"),
        (
            "dpi: 9000, formats: [png]",
            "a PNG would have 2,338,290,000 pixels, and the limit is 250,000,000 / set `dpi` to 2939 or less",
        ),
        (
            "count: 20000",
            "this job would take more than 5,000 pages / make fewer or smaller pieces, or use larger paper",
        ),
        (
            "paper: 3in x 3in, overlap: 2in",
            "the paper is too small to show this piece, even in parts / use larger paper, or a smaller `margin` or `overlap`",
        ),
    ] {
        assert_eq!(words(&refusal(&job(&format!("kind: tiles, {keys}")))), said, "{keys}");
    }
}

#[test]
fn a_file_of_the_wrong_shape_is_explained() {
    let no_jobs =
        "there are no jobs / add a line `jobs:`, and under it `- kind: tiles`; `hexpress init` writes an example";
    for (settings, said) in [
        ("# nothing", "settings holds no settings / add a line `jobs:`, and under it `- kind: tiles`"),
        ("kind: tiles", no_jobs),
        ("seed: 1", no_jobs),
        (
            "version: 2\nnew: 1",
            "settings version 2 is newer than this program, which knows up to 1 / install a newer hexpress",
        ),
        ("jobs: [{kind: tilse}]", "unknown kind `tilse`; did you mean `tiles`?"),
        (
            "jobs: [{kind: tiles, count:3}]",
            "unknown key `count:3`; did you mean `count`? / put a space after the colon",
        ),
        (
            "jobs:\n- kind: tiles\n- kind: tiles\n  name: Tiles",
            "two jobs have the name `Tiles` / give this one a `name` of its own; the other is on line 2",
        ),
        (
            "palette:\n  forest: #2e8b3d\njobs: [{kind: tiles}]",
            "a value is missing here / a # starts a comment, so a colour goes in quotes: \"#2e8b3d\"",
        ),
        ("jobs: [{kind: tiles}, {same_as: tile, name: b}]", "unknown job `tile`; did you mean `tiles`?"),
        (
            "jobs: [{kind: tiles}, {same_as: tiles, name: b}, {same_as: b, name: c}]",
            "`b` is itself the same as another job / name the original",
        ),
        (
            "jobs: [{kind: tiles}, {same_as: tiles, name: b, count: 3}]",
            "`count` has no effect beside `same_as`: the content comes from `tiles` / remove it",
        ),
    ] {
        assert_eq!(words(&refusal(settings)), said, "{settings}");
    }
    assert!(
        words(&refusal("jobs: [{count: 3}]")).starts_with("this job has no `kind` / add `kind:` with one of: tiles")
    );
}

#[test]
fn a_name_is_never_a_path_or_one_that_windows_forbids() {
    for (name, why) in [
        ("../up", r#"it cannot hold any of / \ : * ? " < > |"#),
        ("..", "it cannot start or end with a dot"),
        ("Aux.old", "Windows keeps that name for itself"),
        ("com1", "Windows keeps that name for itself"),
        ("kept", "hexpress uses that name for other files"),
        ("tiles.pdf", "hexpress uses that name for other files"),
        ("", "it must have from 1 to 100 letters"),
    ] {
        let help = "use a plain name such as marches; `title` takes any text, and -o sets the folder";
        let said = words(&refusal(&job(&format!("kind: tiles, name: '{name}'"))));
        assert_eq!(said, format!("`{name}` cannot be a job's name: {why} / {help}"));
    }
}

#[test]
fn a_file_past_the_limit_is_not_read() {
    let desk = Desk::new();
    std::fs::File::create(desk.path("huge.ttf")).unwrap().set_len(50_000_001).unwrap();
    let said = words(&refusal_in(&job("kind: tiles, font: huge.ttf"), &desk.path("")));
    assert_eq!(said, "huge.ttf is larger than 50 MB / check that it is the right file, or split it");
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_not_opened() {
    let desk = Desk::new();
    let mut book = zip::ZipWriter::new(std::fs::File::create(desk.path("packed.ods")).unwrap());
    book.start_file("content.xml", zip::write::SimpleFileOptions::default()).unwrap();
    std::io::Write::write_all(&mut book, &vec![b' '; 50_000_001]).unwrap();
    book.finish().unwrap();
    assert_eq!(
        words(&refusal_in(&job("kind: counters, source: packed.ods"), &desk.path(""))),
        "packed.ods unpacks to more than 50 MB / copy the table into a new workbook, or save it as CSV"
    );
}

#[test]
fn a_huge_picture_inside_an_svg_is_not_decoded() {
    use base64::Engine;

    let mut header = Vec::new();
    png::Encoder::new(&mut header, 20_000, 20_000).write_header().unwrap();
    let image = format!(
        "<image width='9' height='9' href='data:image/png;base64,{}'/>",
        base64::prelude::BASE64_STANDARD.encode(header)
    );
    let desk = Desk::new();
    desk.write("art.svg", format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>{image}</svg>"));
    assert_eq!(
        words(&refusal_in(&job("kind: counters, pieces: [{art: art.svg}]"), &desk.path(""))),
        "the pictures inside art.svg have more than 250,000,000 pixels / make them smaller, or export it as a PNG"
    );
}

/// Rolling any of these would take minutes.
#[test]
fn too_many_pages_are_refused_before_anything_is_rolled() {
    for keys in ["geomorphs, count: 100000", "dungeon, columns: 30, rows: 30, cell: 4in"] {
        assert!(
            words(&refusal(&job(&format!("kind: {keys}")))).starts_with("this job would take more than 5,000 pages")
        );
    }
}

#[test]
fn spelling_and_printing_keys_do_not_move_the_content() {
    let plain = content("kind: tiles, count: 3, seed: 7, edges: [plains, marsh]");
    assert_eq!(
        plain,
        content("Kind: Tile, COUNT: 3.0, seed: '7', edges: [Grasslands, swamp], paper: A4, style: color")
    );
    assert_ne!(plain, content("kind: tiles, count: 3, seed: 007, edges: [plains, marsh]"));
    assert_ne!(plain, content("kind: tiles, count: 3, seed: 7, edges: [plains, marsh], name: other"));
}

#[test]
fn same_as_knows_a_job_by_the_name_of_its_files() {
    let built = build("formats: [json]\njobs: [{kind: Tile, count: 1}, {same_as: tiles, name: again}]");
    assert_eq!(built.json("tiles.json")["content"], built.json("again.json")["content"]);
}

#[test]
fn a_format_from_the_top_that_a_job_cannot_write_is_only_warned_of() {
    let built = build("formats: [json, vtt]\njobs: [{kind: battlemap}]");
    assert!(built.files.len() == 1 && built.warnings[0].starts_with("warning: `vtt` needs a square grid"));
}

#[test]
fn keys_that_would_be_ignored_are_refused() {
    for (keys, said) in [
        ("battlemap, marks: none, resolve: true", "`resolve` has no effect without marks"),
        ("lairs, print: [1]", "`print` has no effect in a table, which has no pieces"),
        ("lairs, bleed: 2mm", "`bleed` has no effect in a `lairs` job, which is not cut out"),
    ] {
        assert_eq!(words(&refusal(&job(&format!("kind: {keys}")))), format!("{said} / remove it"));
    }
}

#[test]
fn shared_battlemaps_never_claim_that_their_marks_were_rolled() {
    let text = |which: &str| {
        let keys = format!("kind: dungeon, method: rooms, rooms: 2, resolve: true, {which}, formats: [pdf]");
        build(&job(&keys)).pdf_text("dungeon.pdf", 1)
    };
    assert!(
        text("print: [small]").contains("Roll a d6") && text("battlemaps: each, print: [1]").contains("Rolled: d6")
    );
}

#[test]
fn same_as_prints_the_same_content_in_another_way() {
    let built = build(
        "formats: [json, md]
jobs:
  - {same_as: first, name: again, paper: a4, print: [2, 4..5], grid: no}
  - {kind: tiles, name: first, seed: 3, count: 6}",
    );
    let (first, again) = (built.json("first.json"), built.json("again.json"));
    assert_eq!((&first["content"], &again["seed"]), (&again["content"], &"3".into()));
    let pieces = again["pages"].as_array().unwrap().iter().flat_map(|page| page["pieces"].as_array().unwrap());
    assert_eq!(
        pieces.map(|piece| piece["id"].as_str().unwrap()).collect::<Vec<_>>(),
        ["tile-02", "tile-04", "tile-05"]
    );
    assert_eq!(built.files.len(), 2, "a format at the top is skipped for a kind that lacks it");
}

#[test]
fn a_key_that_can_do_nothing_gets_a_warning_and_still_builds() {
    let said = |keys: &str| words(&build(&job(&format!("{keys}, formats: [json]"))).warnings.join("\n"));
    let palette = "palette: {forest: red, road: blue}";
    for (keys, when) in [
        (
            format!("kind: hexmap, style: bw, {palette}"),
            "`palette` has no effect in the `bw` style, which has no colours",
        ),
        (
            format!("kind: counters, {palette}"),
            "`palette` has no effect on forest, road, which this `counters` job does not draw",
        ),
        (format!("kind: lairs, {palette}"), "`palette` has no effect on road, which this `lairs` job does not draw"),
        (
            "kind: counters, shape: square, packing: tight".to_owned(),
            "`packing` has no effect on squares, which always lie side by side",
        ),
        (
            "kind: counters, shape: round, cut_guide: marks".to_owned(),
            "`cut_guide` has no effect where a knife cannot follow a rule: these counters get a line",
        ),
        (
            "kind: hexmap, method: blank, rivers: true".to_owned(),
            "`rivers` has no effect with `method: blank`, which rolls none",
        ),
        ("kind: hexmap, overlap: 1in".to_owned(), "`overlap` has no effect here, as nothing is spread over pages"),
    ] {
        assert_eq!(said(&keys), format!("{when} / remove it"));
    }
    assert_eq!(said(&format!("kind: hexmap, hex: 1in, overlap: 1in, dpi: 99, svg_text: live, {palette}")), "");
    assert!(said("kind: counters, calibrate: true, size: 2in").starts_with("`size` has no effect on the calibration"));
    let inherited = format!("jobs: [{{kind: tiles, count: 1, {palette}}}, {{same_as: tiles, name: b, style: bw}}]");
    assert!(build(&format!("formats: [json]\n{palette}\n{inherited}")).warnings.is_empty());
}
