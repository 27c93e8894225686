//! Random valid settings for every kind, paper and style give a sound PDF with clean margins, or a clear refusal.

use hexpress::Build;
use proptest::sample::select;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use crate::pages::clear_margins;
use crate::support::Built;

/// Each entry is one choice, with its alternatives parted by `|`. An empty one leaves the default.
const SHARED: &[&str] = &[
    "paper: letter|paper: legal|paper: tabloid|paper: a5|paper: a4|paper: a3|paper: a2|paper: a1|paper: a0|paper: 9in x 5in",
    "style: colour|style: primary|style: bw|style: outline",
    "||margin: 0.6in|margin: {bottom: 0.5in}",
    "|title: Żółw|title: The Long and Winding Marches of the Outer Duchy of Ends and All the Lands Beyond the River",
    "||overlap: 0|overlap: 1in",
];
const CUT: &[&str] = &["||bleed: 2mm|bleed: 0.3in", "||cut_guide: marks|cut_guide: none|cut_guide: line"];
const ROCK: &[&str] = &[
    "|theme: halls|theme: crypts|theme: caves|theme: labyrinth",
    "|rock: solid|rock: blue|rock: none",
    "|||view: side",
];
const MARKS: &[&str] = &["|grid: square", "|resolve: true", "|six: pool|six: brazier", "||marks: {blood: 0, claw: 7}"];

const JOBS: &[(&str, &[&[&str]])] = &[
    (
        "kind: tiles",
        &[
            CUT,
            &[
                "count: 1|count: 3|count: 2, assemble: {columns: 2, rows: 2}",
                "|shape: square|hexes: 3|hexes: 7, grid: false",
                "|size: 1in|size: 2.5in|size: 9in",
                "|edges: [river, road]|edges: [water, ice, mountains]|edges: [desert, road, jungle]|edges: [marsh, copse, river]",
                "|terrains: [tundra, ice]|terrains: {farmland: 2, water: 1}",
                "|label: true, features: 1",
            ],
        ],
    ),
    (
        "kind: hexmap",
        &[&[
            "columns: 7, rows: 6|columns: 1, rows: 1|columns: 30, rows: 2|columns: 3, rows: 12",
            "|method: spokes|method: blank|climate: cold|climate: arid, water: 0|climate: tropical, water: 0.9",
            "|orientation: pointy",
            "|shift: odd",
            "||hex: 1in|hex: 4mm",
            "|numbering: ccrr|numbering: none",
            "||lairs: true|reveal: [A1]|extend: [{east: 2}]|edits: {A1: {feature: bridge, note: Burnt}}",
        ]],
    ),
    ("kind: bestiary", &[&["creatures: [orc]|creatures: [ancient red dragon, animated armour, wisp, chimera, rat]"]]),
    (
        "kind: lairs",
        &[&["columns: 5, rows: 30|layout: list|layout: list, count: 1", "|terrains: [hills]|hex_miles: 24"]],
    ),
    (
        "kind: geomorphs, count: 2",
        &[
            CUT,
            ROCK,
            &[
                "|cells: 10|cells: 5|connectors: [8]|cells: 21, connectors: [4, 11, 18]",
                "|cell: 1in|cell: 5mm",
                "|caps: 1",
            ],
        ],
    ),
    (
        "kind: dungeon",
        &[
            ROCK,
            &[
                "columns: 1, rows: 1|columns: 2, rows: 2, mix: rows|columns: 2, rows: 1, levels: 2",
                "||cell: 1/2in",
                "||caps: false",
                "||stock: false|level: 10|occupants: [dragon, slime], restock: [1]",
            ],
        ],
    ),
    (
        "kind: dungeon, plan: {rooms: [B2..F5, {at: H2..L6, shape: cave}], passages: [G4], things: {C3: pit}}",
        &[&[ROCK[1], "|battlemaps: each|battlemaps: whole, battle_cell: 15mm", "|reveal: [2]", "|numbering: margin"]],
    ),
    ("kind: dungeon, method: rooms", &[MARKS, &["rooms: 2, battlemaps: each|rooms: 9"]]),
    (
        "kind: battlemap",
        &[
            MARKS,
            &[
                "|pages: 2|columns: 4, rows: 5|columns: 14, rows: 9",
                "|scene: cave|scene: forest|scene: water|scene: desert|scene: farmland|scene: house|scene: bridge",
                "||furnish: false|things: {B2: bed, A3..C3: lava}",
                "||cell: 1.5in|cell: 25mm",
                "|exits: [north, west]",
            ],
        ],
    ),
    (
        "kind: counters",
        &[
            CUT,
            &[
                "set: markers|set: heroes|pieces: [{figure: dragon, hexes: 7}, {figure: orc, count: 9}, {label: Trap, stats: 3-4}]\
                 |pieces: [{unit: hq, echelon: army, stats: 0-1-6, back: {stats: 0-0-6}}, {figure: elf, headgear: hood}]",
                "|shape: square|shape: round|shape: standee",
                "|size: 0.75in|size: 2in",
                "|packing: tight",
                "|backs: slain|backs: same, duplex: fold|backs: slain, duplex: short-edge, offset: [2mm, -1mm]",
            ],
        ],
    ),
    ("kind: pointcrawl", &[&["columns: 2, rows: 2|columns: 3, rows: 3, edges: wrap|", "|blank: true"]]),
    ("kind: mapless", &[&["locales: 5|locales: 8, territories: 2", "|blank: true", "||booklet: true"]]),
    ("kind: sandbox", &[&["dungeons: 0|dungeons: 1", "|level: 10", "||booklet: true"]]),
];

/// Whether the settings were built, and not refused.
fn check(settings: &str) -> bool {
    let (report, files) = match Build::from_yaml(settings, ".").files() {
        Ok(built) => built,
        Err(error) => {
            let said = error.to_string();
            assert!(
                said.contains("--> settings:") && said.contains("help: ") && !said.contains("unknown"),
                "{settings}\n{said}"
            );
            return false;
        }
    };
    let built = Built { files, warnings: Vec::new() };
    let (pdf, page_count) = (built.pdf("job.pdf"), |path: &String| built.pdf(path).get_pages().len());
    assert_eq!(built.files.keys().map(page_count).sum::<usize>(), report.jobs[0].pages, "{settings}");
    let pages = pdf.get_pages().len();
    assert!(pdf.page_iter().all(|page| pdf.get_and_decode_page_content(page).is_ok()), "{settings}");
    for page in std::collections::BTreeSet::from([1, pages.div_ceil(2), pages]) {
        // At 40 dpi the margin is 10 pixels, and ink that touches it tints the tenth.
        let margins = clear_margins(&built.pdf_page("job.pdf", page, 40.0));
        assert!(
            margins.iter().all(|margin| (9..u32::MAX).contains(margin)),
            "{settings}: page {page} keeps {margins:?} clear"
        );
    }
    true
}

/// `CASES=200 cargo test any_settings` looks further.
#[test]
fn every_kind_prints_or_refuses() {
    let cases = std::env::var("CASES").map_or(8, |cases| cases.parse().unwrap());
    for (seed, (kind, choices)) in JOBS.iter().enumerate() {
        let choices = choices.iter().copied().flatten().chain(SHARED);
        let keys: Vec<_> = choices.map(|choice| select(choice.split('|').collect::<Vec<_>>())).collect();
        let config = Config { cases, failure_persistence: None, max_shrink_iters: 0, ..Config::default() };
        let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::ChaCha, &[seed as u8; 32]));
        let built = std::cell::Cell::new(0);
        let outcome = runner.run(&(keys, 0..1000), |(keys, seed)| {
            let keys: Vec<&str> = keys.into_iter().filter(|keys| !keys.is_empty()).collect();
            let settings = format!("jobs: [{{{kind}, name: job, seed: {seed}, formats: [pdf], {}}}]", keys.join(", "));
            built.set(built.get() + u32::from(check(&settings)));
            Ok(())
        });
        outcome.unwrap();
        assert!(built.get() * 2 >= cases, "{kind}: only {} of {cases} were built", built.get());
    }
}
