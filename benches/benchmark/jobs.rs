//! What is measured, and the target for each.

pub enum Peer {
    None,
    /// `rsvg-convert`, which only converts pages that hexpress has already drawn.
    Librsvg,
    Protograf,
}

pub struct Job {
    pub name: &'static str,
    pub keys: &'static str,
    pub format: &'static str,
    pub peer: Peer,
    pub targets: Targets,
}

#[derive(Clone, Copy)]
pub struct Targets {
    /// How many times as fast as the peer it must be, in CPU time.
    pub times: Option<f64>,
    /// The most CPU time, memory and file size.
    pub milliseconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub kilobytes: Option<f64>,
}

const NONE: Targets = Targets { times: None, milliseconds: None, megabytes: None, kilobytes: None };

const fn pdf(
    name: &'static str,
    keys: &'static str,
    peer: Peer,
    times: Option<f64>,
    megabytes: f64,
    kilobytes: f64,
) -> Job {
    let targets = Targets { times, megabytes: Some(megabytes), kilobytes: Some(kilobytes), ..NONE };
    Job { name, keys, format: "pdf", peer, targets }
}

const MAP: &str = "kind: hexmap, columns: 52, rows: 34";
/// `ROOMS-200` stands for a typed plan of that many.
const PLAN: &str = "kind: dungeon, cell: 1/6in, plan: ROOMS-200";
const COUNTERS: &str = "kind: counters, pieces: [{figure: orc, count: 1000}]";

pub const JOBS: &[Job] = &[
    pdf("12 tiles", "kind: tiles", Peer::Librsvg, Some(15.0), 100.0, 1500.0),
    pdf("52 × 34 hex map", MAP, Peer::Librsvg, Some(10.0), 40.0, 500.0),
    Job {
        name: "52 × 34 hex map, PNG",
        keys: MAP,
        format: "png-pages",
        peer: Peer::Librsvg,
        targets: Targets { times: Some(6.0), ..NONE },
    },
    pdf("12 geomorphs", "kind: geomorphs", Peer::Librsvg, Some(3.0), 100.0, 1000.0),
    pdf(
        "12 rooms, a battlemap each",
        "kind: dungeon, method: rooms, battlemaps: each",
        Peer::Librsvg,
        Some(1.0),
        100.0,
        1000.0,
    ),
    pdf("a plan of 200 rooms", PLAN, Peer::Librsvg, Some(3.0), 100.0, 2000.0),
    pdf("1,000 counters", COUNTERS, Peer::Protograf, Some(100.0), 40.0, 200.0),
    pdf("pointcrawl", "kind: pointcrawl", Peer::None, None, 60.0, 500.0),
    pdf("mapless crawl", "kind: mapless", Peer::None, None, 60.0, 500.0),
    Job {
        name: "dungeon, VTT",
        keys: "kind: dungeon",
        format: "vtt",
        peer: Peer::None,
        targets: Targets { milliseconds: Some(745.0), megabytes: Some(300.0), kilobytes: Some(4000.0), ..NONE },
    },
];

pub const CAMPAIGN: &str = "kind: sandbox}, {kind: counters, for: [job]";

/// A job, and the same with ten times the work.
pub const GROWTH: &[(&str, &str, &str)] = &[
    ("tiles: 12 to 120", "kind: tiles", "kind: tiles, count: 120"),
    ("hexmap: 52 × 34 to 165 × 108", MAP, "kind: hexmap, columns: 165, rows: 108, paper: a1"),
    ("lairs: 52 × 34 to 165 × 108", "kind: lairs", "kind: lairs, columns: 165, rows: 108"),
    ("geomorphs: 12 to 120", "kind: geomorphs", "kind: geomorphs, count: 120"),
    ("dungeon: 2 × 3 to 6 × 10", "kind: dungeon, cell: 1/6in", "kind: dungeon, cell: 1/6in, columns: 6, rows: 10"),
    (
        "rooms: 12 to 120",
        "kind: dungeon, method: rooms, battlemaps: each",
        "kind: dungeon, method: rooms, battlemaps: each, rooms: 120",
    ),
    (
        "battlemap: 12 × 15 to 40 × 45",
        "kind: battlemap, columns: 12, rows: 15",
        "kind: battlemap, columns: 40, rows: 45",
    ),
    ("plan: 200 rooms to 2,000", PLAN, "kind: dungeon, cell: 1/6in, plan: ROOMS-2000"),
    ("counters: 1,000 to 10,000", COUNTERS, "kind: counters, pieces: [{figure: orc, count: 10000}]"),
    (
        "pointcrawl: 4 × 5 to 10 × 20",
        "kind: pointcrawl, paper: a1",
        "kind: pointcrawl, paper: a1, columns: 10, rows: 20",
    ),
    (
        "sandbox: 40 × 25 to 100 × 100",
        "kind: sandbox, map: map}, {kind: hexmap, name: map, columns: 40, rows: 25, hex: 6mm",
        "kind: sandbox, map: map}, {kind: hexmap, name: map, columns: 100, rows: 100, hex: 6mm",
    ),
    ("mapless: 240 to 2,400", "kind: mapless, locales: 240", "kind: mapless, locales: 2400"),
];

/// A name, keys, a format, and the least gain from a second core.
pub const THREADS: &[(&str, &str, &str, f64)] =
    &[("400 tiles", "kind: tiles, count: 400", "pdf", 1.7), ("52 × 34 hex map, PNG", MAP, "png-pages", 1.5)];

/// Each must do with this many MB.
pub const MOST_MEMORY: f64 = 300.0;
pub const LARGEST: &[(&str, &str)] = &[
    ("500 × 500 hex map at 6 mm", "kind: hexmap, columns: 500, rows: 500, hex: 6mm"),
    ("500 × 500 lairs", "kind: lairs, columns: 500, rows: 500"),
    ("100,000 counters", "kind: counters, pieces: [{figure: orc, count: 100000}]"),
];
