//! One settings file past each limit, with the files that it names.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

pub fn write(folder: &Path) -> Vec<(&'static str, String)> {
    File::create(folder.join("huge.csv")).and_then(|file| file.set_len(300_000_000)).expect("a sparse file");
    File::create(folder.join("huge.json")).and_then(|file| file.set_len(300_000_000)).expect("a sparse file");
    fs::write(folder.join("nested.svg"), nested_svg()).expect("a small file");
    wide_png(&folder.join("wide.png"));
    packed_workbook(&folder.join("packed.xlsx"));
    let job = |keys: &str| format!("jobs: [{{{keys}}}]");
    let aliases: String = (1..12).map(|n| format!("a{n}: &a{n} [{}]\n", format!("*a{}, ", n - 1).repeat(9))).collect();
    vec![
        ("a table of 300 MB", job("kind: counters, source: huge.csv")),
        ("saved JSON of 300 MB", job("kind: hexmap, source: huge.json")),
        ("YAML nested 100,000 deep", format!("jobs: {}", "[".repeat(100_000))),
        ("YAML whose aliases repeat 9¹¹ values", format!("a0: &a0 x\n{aliases}")),
        ("YAML of 2,000,000 values", format!("jobs:\n{}", "- x\n".repeat(2_000_000))),
        ("a workbook that unpacks to 300 MB", job("kind: counters, source: packed.xlsx")),
        ("an SVG whose `use` repeats 9¹¹ shapes", job("kind: counters, pieces: [{art: nested.svg}]")),
        ("a picture of 400,000,000 pixels", job("kind: counters, pieces: [{art: wide.png}]")),
        ("a PNG to write of 2,000,000,000 pixels", job("kind: tiles, dpi: 9000, formats: [png]")),
        ("a hex map of 251,001 cells", job("kind: hexmap, columns: 501, rows: 501, hex: 6mm")),
        ("a plan of 701,298 cells", job("kind: dungeon, plan: {rooms: [A1..ZZ999]}")),
        (
            "a sandbox of 250,000 hexes",
            job("kind: sandbox, map: hexmap}, {kind: hexmap, columns: 500, rows: 500, hex: 6mm"),
        ),
        ("a dungeon of 2,250,000 cells", job("kind: dungeon, columns: 100, rows: 100")),
        ("100,001 counters", job("kind: counters, pieces: [{figure: orc, count: 100001}]")),
        ("100,000 tiles, on 50,000 pages", job("kind: tiles, count: 100000")),
        ("100,000 geomorphs, on 50,000 pages", job("kind: geomorphs, count: 100000")),
        ("a hex map on 40,000 pages", job("kind: hexmap, columns: 500, rows: 500, hex: 4in")),
    ]
}

fn nested_svg() -> String {
    let level = |n: usize| format!("<g id='a{n}'>{}</g>", format!("<use href='#a{}'/>", n - 1).repeat(9));
    let levels: String = (1..12).map(level).collect();
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect id='a0' width='1' height='1'/>{levels}</svg>"
    )
}

fn wide_png(path: &Path) {
    const SIDE: u32 = 20_000;
    let mut encoder = png::Encoder::new(File::create(path).expect("a small file"), SIDE, SIDE);
    encoder.set_depth(png::BitDepth::One);
    let mut file = encoder.write_header().expect("a header");
    let mut rows = file.stream_writer().expect("a stream");
    (0..SIDE).try_for_each(|_| rows.write_all(&[0; SIDE as usize / 8])).expect("its rows");
    rows.finish().expect("its end");
}

fn packed_workbook(path: &Path) {
    let mut archive = zip::ZipWriter::new(File::create(path).expect("a small file"));
    archive.start_file("xl/sharedStrings.xml", zip::write::SimpleFileOptions::default()).expect("an entry");
    (0..3000).try_for_each(|_| archive.write_all(&[b' '; 100_000])).expect("its bytes");
    archive.finish().expect("its end");
}
