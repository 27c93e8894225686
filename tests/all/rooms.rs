//! `kind: dungeon` with `method: rooms`.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::Rect;
use serde_json::{Value, json};

use crate::battlemap::{barriers, list};
use crate::support::{Built, as_in_format_1, build, content, digest, job, refusal, words};

fn settings(keys: &str) -> String {
    job(&format!("kind: dungeon, method: rooms, {keys}"))
}

fn dungeon(keys: &str) -> Built {
    build(&settings(keys))
}

fn rolled(keys: &str) -> Value {
    content(&format!("kind: dungeon, method: rooms, {keys}"))
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn bounds(room: &Value) -> Rect {
    let [x, y, width, height] = [0, 1, 2, 3].map(|index| room["box"][index].as_f64().unwrap());
    Rect::from_origin_size((x, y), (width, height))
}

/// `room-07` is 7.
fn number(id: &Value) -> usize {
    text(id)[5..].parse().unwrap()
}

fn pages_by_piece(file: &Value) -> BTreeMap<&str, usize> {
    let mut pages = BTreeMap::new();
    for piece in list(&file["pages"]).iter().flat_map(|page| list(&page["pieces"])) {
        *pages.entry(text(&piece["id"])).or_default() += 1;
    }
    pages
}

#[test]
fn content_is_pinned_and_ignores_how_it_is_printed() {
    let digests =
        ["seed: 1", "seed: 2, rooms: 5, grid: square, resolve: true"].map(|keys| digest(&as_in_format_1(rolled(keys))));
    assert_eq!(digests, ["1d8d98c34aba23d7", "a9cefaa22d2578b0"]);
    assert_eq!(rolled("seed: 1, paper: a3, cell: 30mm, battlemaps: each"), rolled("seed: 1"));
}

#[test]
fn rooms_lie_apart_and_doorways_reach_them_all() {
    for count in [2, 3, 5, 8, 12, 13, 21, 40] {
        let dungeon = rolled(&format!("seed: {count}, rooms: {count}"));
        let rooms: Vec<Rect> = list(&dungeon["rooms"]).iter().map(bounds).collect();
        let overlaps = rooms.iter().flat_map(|one| rooms.iter().filter(|other| one.overlaps(**other)));
        assert_eq!((rooms.len(), overlaps.count()), (count, count));
        let mut reached = BTreeSet::from([1]);
        for portal in list(&dungeon["portals"]) {
            let [from, to] = [0, 1].map(|end| number(&portal["rooms"][end]));
            let (one, other) = (rooms[from - 1], rooms[to - 1]);
            let gaps = [
                ("north", one.y0 - other.y1),
                ("east", other.x0 - one.x1),
                ("south", other.y0 - one.y1),
                ("west", one.x0 - other.x1),
            ];
            assert!(gaps.iter().any(|(side, gap)| portal["side"] == *side && (1.0..=7.0).contains(gap)), "{portal}");
            if portal["type"] == "doorway" && reached.contains(&from) {
                reached.insert(to);
            }
        }
        assert_eq!(reached.len(), count);
    }
}

#[test]
fn portals_follow_the_tables_that_are_given() {
    let doors = ["open", "secret", "wall", "wall", "stuck", "locked"];
    let doorways = ["secret", "locked", "stuck", "open", "open", "open"];
    let dungeon = rolled(&format!("rooms: 30, resolve: true, doors: {doors:?}, doorways: {doorways:?}"));
    let mut kinds = BTreeSet::new();
    for portal in list(&dungeon["portals"]) {
        let table = if portal["type"] == "door" { doors } else { doorways };
        assert_eq!(portal["result"], table[portal["roll"].as_u64().unwrap() as usize - 1]);
        kinds.insert(text(&portal["type"]));
    }
    assert_eq!(kinds.len(), 2);
}

#[test]
fn a_small_room_takes_one_page_and_a_large_one_two() {
    for keys in ["paper: letter", "paper: a4", "paper: letter, grid: square", "paper: a4, grid: square"] {
        let built = dungeon(&format!("{keys}, formats: [json]"));
        assert_eq!(pages_by_piece(&built.json("dungeon.json")), [("map", 1), ("small", 1), ("large", 2)].into());
        assert_eq!(built.warnings, [""; 0]);
    }
    let file = dungeon("battlemaps: each, formats: [json]").json("dungeon.json");
    for room in list(&file["content"]["rooms"]) {
        assert_eq!(pages_by_piece(&file)[text(&room["id"])], if room["size"] == "small" { 1 } else { 2 });
    }
    let file = dungeon("battlemaps: each, print: [1], formats: [json]").json("dungeon.json");
    assert_eq!(pages_by_piece(&file), [("room-01", 1)].into());
}

#[test]
fn each_room_has_only_its_own_exits_labelled_by_where_they_lead() {
    let dungeon = rolled("resolve: true");
    for (index, map) in list(&dungeon["battlemaps"]).iter().enumerate() {
        let portals = list(&dungeon["portals"]).iter().filter(|portal| portal["result"] != "wall");
        let pairs = portals.map(|portal| [0, 1].map(|end| number(&portal["rooms"][end])));
        let wanted: BTreeSet<usize> =
            pairs.filter(|pair| pair.contains(&(index + 1))).map(|[a, b]| a + b - index - 1).collect();
        let labels = list(&map["exits"]).iter().map(|exit| text(&exit["label"])).filter(|label| *label != "way out");
        assert_eq!(
            labels.map(|label| label.rsplit(' ').next().unwrap().parse().unwrap()).collect::<BTreeSet<usize>>(),
            wanted
        );
    }
}

#[test]
fn the_pages_hold_the_tables_and_the_labels() {
    let built = dungeon("rooms: 2, battlemaps: each, print: [map, 1], formats: [pdf]");
    let [plan, room] = [1, 2].map(|page| built.pdf_text("dungeon.pdf", page));
    assert!(
        ["Doorway", "wall, no door", "stuck door", "secret door"].iter().all(|words| plan.contains(words)),
        "{plan}"
    );
    assert!(["Room 1", "way out", "doorway to 2", "rubble"].iter().all(|words| room.contains(words)), "{room}");
}

#[test]
fn the_plan_has_a_title_at_the_head_of_its_page() {
    let top = |keys: &str, title: &str| {
        let built = dungeon(&format!("{keys}, print: [map], formats: [pdf]"));
        assert!(built.pdf_text("dungeon.pdf", 1).contains(title), "{keys}");
        built.pdf_page("dungeon.pdf", 1, 50.0).rows().position(|mut row| row.any(|pixel| pixel[1] < 128)).unwrap()
    };
    for (keys, title) in
        [("rooms: 2, stock: false", "A dungeon of 2 rooms"), ("title: The Undercroft", "The Undercroft")]
    {
        assert!((12..24).contains(&top(keys, title)), "{keys}");
    }
}

#[test]
fn a_tabletop_gets_the_plan_with_its_doors() {
    let keys = "rooms: 2, grid: square, resolve: true, doorways: [stuck, stuck, stuck, locked, locked, locked]";
    let built = dungeon(&format!("{keys}, print: [map], formats: [json, vtt]"));
    let (plan, file) = (built.json("dungeon.json")["content"].take(), built.json("dungeon/map.dd2vtt"));
    assert_eq!(file["resolution"]["map_size"], json!({"x": plan["width"], "y": plan["height"]}));
    let first = bounds(&plan["rooms"][0]);
    let middle = [first.x0 + 3.0, first.y0 + 4.0];
    for (side, x, y) in [("north", 0.0, -7.0), ("east", 6.0, 0.0), ("south", 0.0, 7.0), ("west", -6.0, 0.0)] {
        let has_door = plan["portals"][0]["side"] == side;
        assert_eq!(
            barriers(&file, middle, [middle[0] + x, middle[1] + y]),
            [!has_door && side != "north", has_door],
            "{side}"
        );
    }
}

#[test]
fn a_sheet_tells_of_no_secret_door_or_lock_and_the_plan_does() {
    let keys = |result: &str| {
        let doorways = [result; 6];
        format!("rooms: 2, grid: square, resolve: true, battlemaps: each, doorways: {doorways:?}, dpi: 50")
    };
    let [locked, stuck, secret] = ["locked", "stuck", "secret"]
        .map(|result| dungeon(&format!("{}, print: [map, 1..2], formats: [pdf, png, vtt, json]", keys(result))));
    for file in ["room-02.png", "room-02.dd2vtt", "map.dd2vtt"].map(|file| format!("dungeon/{file}")) {
        assert!(locked.bytes(&file) == stuck.bytes(&file), "{file}");
    }
    assert!(locked.bytes("dungeon/map.png") != stuck.bytes("dungeon/map.png"));
    let says = |built: &Built| {
        (2..=built.pdf("dungeon.pdf").get_pages().len() as u32)
            .map(|page| built.pdf_text("dungeon.pdf", page))
            .collect::<String>()
    };
    assert!(says(&locked).contains("to 2") && !says(&secret).contains("to 2") && !says(&secret).contains("secret"));

    let exit = secret.json("dungeon.json")["content"]["battlemaps"][1]["exits"][0].take();
    assert_eq!(exit["label"], "secret, to 1");
    let [x, y] = ["column", "row"].map(|axis| exit[axis].as_f64().unwrap());
    let outside = match text(&exit["side"]) {
        "north" => [x, y - 1.0],
        "east" => [x + 1.0, y],
        "south" => [x, y + 1.0],
        _ => [x - 1.0, y],
    };
    assert_eq!(barriers(&secret.json("dungeon/room-02.dd2vtt"), [x, y], outside), [true, false]);
    let [hidden, plain] = [&secret, &locked].map(|built| built.json("dungeon/map.dd2vtt"));
    assert!(list(&hidden["portals"]).is_empty());
    let doors = secret.json("dungeon.json")["content"]["levels"][0]["doors"].take();
    let [from, to] = [0, 1].map(|end| [0, 1].map(|axis| doors[0]["between"][end][axis].as_f64().unwrap()));
    assert_eq!([&hidden, &plain].map(|file| barriers(file, from, to)[0]), [true, false]);
}

#[test]
fn small_paper_is_warned_of() {
    let warnings = dungeon("paper: a5, formats: [json]").warnings;
    assert_eq!(
        words(&warnings[0]),
        "on this paper a small room takes 3 pages and a large one 6 / \
             for one and two, use a `cell` of 0.6in or less, or use larger paper or narrower margins"
    );
}

#[test]
fn what_cannot_be_made_is_refused_with_a_way_out() {
    for (keys, wanted) in [
        (
            "doors: [wall, open]",
            "`doors` lists 2 results / \
             list six, one for each roll of a d6, such as [open, open, open, stuck, stuck, locked]",
        ),
        (
            "doorways: [open, open, open, open, open, wall]",
            "a doorway cannot be a wall: that could shut a room off / use open, locked, stuck or secret",
        ),
        ("marks: {claw: 80}", "84 marks do not fit: the map has 68 cells beside its exits / ask for at most 68 in all"),
        (
            "formats: [vtt]",
            "`vtt` needs a square grid, and this map has hexes / \
             set `grid: square`, or give this job `formats` without `vtt`, such as [pdf, png]",
        ),
    ] {
        assert_eq!(words(&refusal(&settings(keys))), wanted);
    }
}
