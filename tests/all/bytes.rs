//! The bytes of every template and kind, so that no change to them goes unnoticed.

use std::collections::BTreeMap;
use std::path::Path;

use hexpress::Build;
use xxhash_rust::xxh3::Xxh3Default;

const RECORD: &str = "tests/reference/bytes.txt";
const STYLES: [&str; 4] = ["colour", "primary", "bw", "outline"];
/// Each is built in every style.
const JOBS: &[(&str, &str)] = &[
    ("tiles", "kind: tiles, count: 3, size: 3in, edges: [plains, river, road], assemble: {columns: 2, rows: 1}"),
    ("square-tiles", "kind: tiles, shape: square, count: 2, terrains: [jungle, desert, ice, tundra, water]"),
    ("counters", "kind: counters, set: all, backs: slain"),
    ("wargame", "kind: counters, pieces: [{unit: armour, echelon: corps, stats: 6-3-8, back: {stats: 3-2-8}}]"),
    ("standees", "kind: counters, shape: standee, pieces: [{figure: elf, armour: mail, cloak: red}, blue dragon]"),
    ("geomorphs", "kind: geomorphs, count: 3, caps: 1, rock: solid"),
    ("blue-geomorphs", "kind: geomorphs, count: 1, rock: blue, theme: caves"),
    ("dungeon", "kind: dungeon, columns: 2, rows: 1, levels: 2, formats: [pdf, json, md]"),
    ("side-view", "kind: dungeon, columns: 2, rows: 1, view: side"),
    ("rooms", "kind: dungeon, method: rooms, rooms: 4, battlemaps: each, resolve: true"),
    (
        "house",
        "kind: dungeon, battlemaps: each, plan: {outside: forest, entrance: B4 south, things: {A1: bed, F2..G3: water},
         rooms: [A1..C4, {at: D1..H5, shape: round, floor: tiles}], doors: {C3 east: locked}}",
    ),
    ("room", "kind: battlemap, megahexes: true"),
    ("poster", "kind: dungeon, columns: 1, rows: 1, battlemaps: whole, battle_cell: 0.5in"),
    ("street", "kind: battlemap, scene: street, columns: 6, rows: 5, things: {C2: chasm, D4: fountain}"),
    ("cave", "kind: battlemap, scene: cave, grid: square, resolve: true"),
    ("hexmap", "kind: hexmap, lairs: true, reveal: [A1..F6], numbering: ccrr, formats: [pdf, json, md, csv]"),
    ("large-hexes", "kind: hexmap, columns: 7, rows: 6, orientation: pointy, climate: cold, hex: 1in"),
    ("plain-map", "kind: hexmap, columns: 8, rows: 8, detail: plain"),
    ("crayon-map", "kind: hexmap, columns: 8, rows: 8, style: outline, detail: rich"),
    ("spokes", "kind: hexmap, columns: 9, rows: 9, method: spokes, palette: {forest: teal, river: red}"),
    (
        "evening",
        "kind: hexmap, columns: 4, rows: 3, edits: {A1: ford, B2: {feature: inn, note: Owed 3 gold}, C3: portal}",
    ),
    ("bestiary", "kind: bestiary, creatures: [orc, frost giant, giant rat], formats: [pdf, json, md]"),
    ("lairs", "kind: lairs, columns: 4, rows: 4"),
    ("pointcrawl", "kind: pointcrawl, columns: 3, rows: 3, formats: [pdf, json, md]"),
    ("sandbox", "kind: sandbox, dungeons: 1, formats: [pdf, json, md]"),
    ("mapless", "kind: mapless, locales: 4, formats: [pdf, json, md]"),
];
const TABLETOPS: &[(&str, &str)] = &[
    ("hexmap", "kind: hexmap, columns: 4, rows: 3, reveal: [{route: [A1, C2]}]"),
    ("dungeon", "kind: dungeon, columns: 1, rows: 1"),
    ("rooms", "kind: dungeon, method: rooms, rooms: 3, grid: square, resolve: true, battlemaps: each"),
    ("cave", "kind: battlemap, scene: cave, grid: square, columns: 6, rows: 6"),
];
const SCENES: &str = "water marsh plains farmland scrub forest jungle hills mountains desert tundra ice";

fn builds() -> Vec<(String, Build)> {
    let job = |name: String, top: &str, keys: &str| (name, Build::from_yaml(format!("{top}\njobs: [{{{keys}}}]"), "."));
    let mut builds = Vec::new();
    for path in Path::new("templates").read_dir().unwrap().map(|entry| entry.unwrap().path()) {
        if std::fs::read_to_string(&path).is_ok_and(|text| text.contains("\njobs:")) {
            builds.push((format!("template/{}", path.file_stem().unwrap().display()), Build::from_file(path)));
        }
    }
    for style in STYLES {
        let top = format!("style: {style}\nformats: [pdf, json]");
        builds.extend(JOBS.iter().map(|(name, keys)| job(format!("{style}/{name}"), &top, keys)));
        for scene in SCENES.split(' ') {
            let keys = format!("kind: battlemap, scene: {scene}, columns: 6, rows: 6");
            builds.push(job(format!("{style}/{scene}"), &top, &keys));
        }
    }
    builds.extend(TABLETOPS.iter().map(|(name, keys)| job(format!("vtt/{name}"), "formats: [vtt]", keys)));
    builds
}

/// A digest for each kind of file, so that a change of drawing is told from a change of content.
fn lines(name: &str, build: Build) -> Vec<String> {
    let mut digests = BTreeMap::<String, Xxh3Default>::new();
    for (path, bytes) in build.seed("1977").files().unwrap_or_else(|error| panic!("{name}: {error}")).1 {
        let digest = digests.entry(path.rsplit('.').next().unwrap().to_owned()).or_default();
        digest.update(path.as_bytes());
        digest.update(&bytes);
    }
    digests.iter().map(|(ending, digest)| format!("{name} {ending} {:016x}", digest.digest())).collect()
}

/// `ONLY=cave` builds those whose names hold that word.
#[test]
fn the_bytes_are_the_reference() {
    let only = std::env::var("ONLY").unwrap_or_default();
    let record = std::fs::read_to_string(RECORD).unwrap_or_default();
    let is_wanted = |line: &str| only.split(',').any(|word| line.split(' ').next().unwrap().contains(word));
    let builds = builds().into_iter().filter(|(name, _)| is_wanted(name));
    let mut found: Vec<String> = builds.flat_map(|(name, build)| lines(&name, build)).collect();
    found.extend(record.lines().filter(|line| !is_wanted(line)).map(str::to_owned));
    found.sort();
    let changed: Vec<&String> = found.iter().filter(|line| !record.contains(*line)).collect();
    if std::env::var_os("UPDATE_REFERENCE").is_some() {
        std::fs::write(RECORD, found.join("\n") + "\n").unwrap();
    } else {
        assert!(changed.is_empty() && found.len() == record.lines().count(), "these have changed: {changed:#?}");
    }
}
