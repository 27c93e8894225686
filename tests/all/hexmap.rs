//! Hex maps and lair tables, from settings to files.

use serde_json::{Value, json};

use crate::support::{Desk, build, build_in, content, digest, job, on_white, refusal, words};

fn hex(content: &Value, column: i64, row: i64) -> &Value {
    content["hexes"].as_array().unwrap().iter().find(|hex| hex["column"] == column && hex["row"] == row).unwrap()
}

#[test]
fn content_never_moves() {
    let keys = [
        "kind: hexmap, lairs: true",
        "kind: hexmap, climate: cold, orientation: pointy, extend: [{west: 5}]",
        "kind: hexmap, climate: arid, water: 0.5, shift: odd",
        "kind: hexmap, climate: tropical, columns: 36, rows: 24",
        "kind: hexmap, method: spokes",
        "kind: lairs, columns: 5, rows: 5",
    ];
    assert_eq!(
        keys.map(|keys| digest(&content(keys))),
        [
            "a0fdf93a0c3dc7b6",
            "7dda214353edf649",
            "ca572bee34209bd8",
            "7415549654cdfb91",
            "9b6c57b7cc507da1",
            "5aaaffc3c4288152"
        ]
    );
}

#[test]
fn the_page_has_its_title_numbers_legend_and_scale() {
    let keys = "kind: hexmap, method: blank, columns: 28, rows: 3, title: The Fens, hex_miles: 6, formats: [pdf]";
    let hexes = "hexes: {A1..B2: marsh, 0302: {feature: ruin, name: Fen Tower}}";
    let text = build(&job(&format!("{keys}, {hexes}"))).pdf_text("hexmap.pdf", 1);
    for wanted in ["The Fens", "AB", "Marsh", "Ruin", "6 miles to a hex", "Fen"] {
        assert!(text.contains(wanted), "no {wanted} in {text}");
    }
    assert!(!text.contains("Forest") && !text.contains("2803"));
    assert!(build(&job(&format!("{keys}, numbering: ccrr"))).pdf_text("hexmap.pdf", 1).contains("2803"));
}

#[test]
fn each_terrain_is_painted_where_its_hex_is_on_any_grid() {
    let keys = "kind: hexmap, method: blank, columns: 4, rows: 4, hex: 0.5in, dpi: 100, formats: [png], \
                hexes: {A1..D4: plains, B2: water}, palette: {water: blue}";
    for (grid, x, y) in [
        ("shift: even", 72, 100),
        ("shift: odd", 72, 75),
        ("orientation: pointy", 100, 72),
        ("orientation: pointy, shift: odd", 75, 72),
    ] {
        let picture = build(&job(&format!("{keys}, {grid}"))).png("hexmap/map.png");
        let is_blue =
            |(x, y): (u32, u32)| matches!(on_white(picture.get_pixel(x, y)), [red, _, blue] if blue > red + 60.0);
        let blue: Vec<(u32, u32)> =
            picture.enumerate_pixels().map(|(x, y, _)| (x, y)).filter(|&at| is_blue(at)).collect();
        let middle = |axis: fn(&(u32, u32)) -> u32| blue.iter().map(axis).sum::<u32>() / blue.len() as u32;
        assert!(middle(|at| at.0).abs_diff(x) < 8 && middle(|at| at.1).abs_diff(y) < 8, "{grid}");
    }
}

#[test]
fn a_poster_has_true_hexes_and_numbers_on_every_sheet() {
    let built = build(&job("kind: hexmap, method: blank, hex: 1in, formats: [pdf, json]"));
    let pages = built.json("hexmap.json")["pages"].take();
    assert_eq!(pages[0]["pieces"][0]["height"], 18.5 * 72.0);
    let last = pages.as_array().unwrap().iter().rposition(|page| page["pieces"][0]["shown"].is_array()).unwrap();
    let numbers = |page: usize| {
        built.pdf_text("hexmap.pdf", page as u32 + 1).lines().map(|line| line.trim().to_owned()).collect::<Vec<_>>()
    };
    let (first, last) = (numbers(0), numbers(last));
    assert!(first.contains(&"A".into()) && !first.contains(&"P".into()) && last.contains(&"18".into()), "{first:?}");
}

#[test]
fn one_click_fills_one_hex_of_a_colouring_page() {
    let keys =
        "kind: hexmap, method: spokes, columns: 4, rows: 4, hex: 12mm, style: outline, dpi: 200, formats: [png, svg]";
    let built = build(&job(&format!("{keys}, rivers: false, roads: false, features: false")));
    let (picture, size) = (built.png("hexmap/map.png"), 12.0 / 25.4 * 200.0);
    let is_white =
        |&(x, y): &(i32, i32)| picture.get_pixel_checked(x as u32, y as u32).is_some_and(|pixel| pixel.0 == [255; 4]);
    for (column, row) in (0..4).flat_map(|column| (0..4).map(move |row| (column, row))) {
        let centre = [0.577 + 0.866 * f64::from(column), f64::from(row) + 0.5 + 0.5 * f64::from(column % 2)];
        // Within any coast. Some of them fall on the hex's picture.
        let clicks = [[0.0, -0.4], [0.0, 0.4], [-0.33, -0.22], [0.33, -0.22]]
            .map(|[x, y]| (((centre[0] + x) * size) as i32, ((centre[1] + y) * size) as i32));
        let beside =
            |&(x, y): &(i32, i32)| [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)].into_iter().filter(is_white);
        let filled =
            clicks.map(|click| pathfinding::prelude::bfs_reach(click, beside).count()).into_iter().max().unwrap();
        assert!((0.35..1.0).contains(&(filled as f64 / (0.866 * size * size))), "{filled} pixels at {column}, {row}");
    }
    assert_eq!(built.text("hexmap/map.svg").matches("id=\"hex-").count(), 16);
}

#[test]
fn the_players_map_holds_nothing_that_is_hidden() {
    let players = |hexes: &str, river: &str| {
        let keys =
            "kind: hexmap, method: blank, columns: 6, rows: 4, reveal: [A1..C3], print: [players], formats: [svg]";
        build(&job(&format!("{keys}, hexes: {{A1..C3: forest, {hexes}}}, rivers: [{river}]")))
            .text("hexmap/players.svg")
            .to_owned()
    };
    let plain = players("D2: water", "F1, D2, A2");
    let secrets =
        "D2: {terrain: hills, name: Wyrmhold}, B1: {feature: lair, name: Den}, B3: {feature: cave, secret: true}";
    assert!(plain == players(secrets, "F4, E4, E3, D2, A2"));
    assert!(plain != players("B3: cave", "F1, D2, A2"));
}

#[test]
fn edits_own_rivers_and_own_terrains_reach_the_json() {
    let own = "terrains: {Badlands: tan}, hexes: {B2: badlands, C3: {feature: town, name: 007}}";
    let made = content(&format!(
        "kind: hexmap, {own}, edits: {{C3: {{feature: none}}}}, rivers: [{{name: Wend, hexes: [A1, A3]}}], roads: no"
    ));
    assert_eq!((&hex(&made, 2, 2)["terrain"], &hex(&made, 3, 3)["name"]), (&json!("Badlands"), &Value::Null));
    assert_eq!((&made["rivers"], &made["roads"]), (&json!([[[1, 1], [1, 2], [1, 3]]]), &json!([])));
    assert_eq!(made["paths"][0]["name"], "Wend");
}

#[test]
fn saved_json_draws_the_same_map_and_saved_csv_has_the_same_hexes() {
    let (desk, formats) = (Desk::new(), "title: Home, formats: [json, csv, svg]");
    let first = build(&job(&format!("kind: hexmap, columns: 9, rows: 9, hex: 8mm, {formats}")));
    let again = |file: &str| {
        desk.write(file, first.bytes(file));
        build_in(&job(&format!("kind: hexmap, seed: other, source: {file}, hex: 8mm, {formats}")), &desk.path(""))
    };
    assert!(again("hexmap.json").text("hexmap/map.svg") == first.text("hexmap/map.svg"));
    assert_eq!(again("hexmap.csv").text("hexmap.csv"), first.text("hexmap.csv"));
}

#[test]
fn an_import_prints_its_levels_stray_paths_and_own_symbols() {
    let desk = Desk::new();
    desk.write("map.txt", "0101 lava \"Pit\"\n0102 forest-hill\n0301-0302 border \"March\"\n010101 rock");
    desk.write(
        "lava.svg",
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="red"/></svg>"#,
    );
    let keys =
        "kind: hexmap, source: map.txt, terrains: {lava: {symbol: lava.svg}}, hex: 14mm, dpi: 60, formats: [pdf, png]";
    let built = build_in(&job(keys), &desk.path(""));
    let text = built.pdf_text("hexmap.pdf", 1);
    assert!(["Pit", "March", "Lava", "Border", "03"].iter().all(|wanted| text.contains(wanted)), "{text}");
    assert!(built.png("hexmap/map.png").pixels().any(|pixel| pixel.0 == [255, 0, 0, 255]));
    assert!(built.warnings.is_empty() && built.files.contains_key("hexmap/level-01.png"), "{:?}", built.warnings);
}

#[test]
fn a_road_is_drawn_across_a_gap_in_the_map() {
    let drawn = |lines: &str| {
        let desk = Desk::new();
        desk.write("map.txt", format!("0101 forest\n0104 forest\n0101-0104 road\n{lines}"));
        let built =
            build_in(&job("kind: hexmap, source: map.txt, reveal: [0101..0104], formats: [svg]"), &desk.path(""));
        assert!(built.warnings.is_empty(), "{:?}", built.warnings);
        ["map", "players"].map(|id| built.text(&format!("hexmap/{id}.svg")).to_owned())
    };
    assert!(drawn("") == drawn("0102 empty\n0103 empty"));
}

#[test]
fn a_hex_that_is_drawn_as_a_lair_has_one_in_the_key() {
    let keys = "kind: hexmap, method: blank, columns: 1, rows: 1, lairs: true, rate: 0, formats: [md, csv, json]";
    let built = build(&job(&format!("{keys}, hexes: {{A1: {{terrain: hills, feature: lair}}}}")));
    let last = |file: &str| built.text(file).lines().last().unwrap().replace(' ', "");
    assert_eq!(last("hexmap.md"), "|A1|hills|1|");
    let column = built.text("hexmap.csv").lines().next().unwrap().split(',').position(|heading| heading == "lairs");
    assert_eq!(last("hexmap.csv").split(',').nth(column.unwrap()), Some("1"));
    assert_eq!(built.json("hexmap.json")["content"]["hexes"][0]["lairs"], 0, "the save keeps the roll");
}

#[test]
fn no_name_covers_a_hex_number() {
    use resvg::usvg::{Node, Rect, Tree};
    fn outlines(node: &Node) -> Vec<Rect> {
        match node {
            Node::Group(group) => group.children().iter().flat_map(outlines).collect(),
            Node::Path(path) if path.stroke().is_none() => Vec::from_iter(path.abs_bounding_box()),
            _ => Vec::new(),
        }
    }
    for keys in ["hex: fit", "hex: 7mm", "orientation: pointy"] {
        let keys = format!("kind: hexmap, numbering: ccrr, svg_text: outlines, formats: [svg], {keys}");
        let tree =
            Tree::from_data(build(&job(&keys)).bytes("hexmap/map.svg"), &Default::default(), &Default::default());
        let tree = tree.unwrap();
        let [numbers, names] = ["numbers", "labels"].map(|layer| outlines(tree.node_by_id(layer).unwrap()));
        assert!(numbers.len() >= 16 * 18 && names.len() > 8, "{} and {}", numbers.len(), names.len());
        // The box of a slanted name takes in much that the name does not.
        let level = names.iter().filter(|name| name.height() < 3.0 * numbers[0].height());
        let covering = level.filter(|name| numbers.iter().any(|number| number.intersect(name).is_some()));
        assert_eq!(covering.count(), 0, "{keys}");
    }
}

#[test]
fn a_generated_name_with_no_room_is_listed_with_whichever_map_is_printed() {
    for piece in ["map", "players"] {
        let built =
            build(&job(&format!("kind: hexmap, hex: 3mm, reveal: [A1..P18], print: [{piece}], formats: [pdf]")));
        let name = built.warnings[0].split('`').nth(1).unwrap();
        assert!(built.pdf_text("hexmap.pdf", 2).contains(name), "{name}");
    }
}

#[test]
fn a_name_with_no_room_is_reported_and_listed() {
    let built = build(&job(
        "kind: hexmap, method: blank, columns: 2, rows: 2, hex: 4mm, hexes: {A1: {name: Unpronounceable}}, formats: [pdf]",
    ));
    assert_eq!(
        words(&built.warnings[0]),
        "the map has no room for 1 name, such as `Unpronounceable` / the key pages list every name; to print them all on \
         the map, set a larger `hex` or `paper`"
    );
    assert!(built.pdf_text("hexmap.pdf", 2).contains("Unpronounceable"));
}

#[test]
fn a_lair_table_says_the_same_in_every_format() {
    let built =
        build(&job("kind: lairs, layout: list, count: 3, rate: 40, terrains: [hills], formats: [pdf, md, csv, json]"));
    let hills = built.json("lairs.json")["content"]["hexes"][2]["lairs"]["hills"].take();
    let counts = ["wild", "patrolled", "dense"].map(|level| hills[level].to_string());
    assert!(built.text("lairs.csv").contains("hex,hills wild,hills patrolled,hills dense"));
    assert_eq!(built.text("lairs.csv").lines().last().unwrap(), format!("3,{}", counts.join(",")));
    assert!(built.text("lairs.md").ends_with(&format!("| **3** | {} |\n", counts.join("/"))));
    let printed: String = built.pdf_text("lairs.pdf", 1).split_whitespace().collect();
    assert!(printed.contains(&format!("3{}", counts.concat())), "{printed}");
    let all = content("kind: lairs, layout: list, count: 3, rate: 40, checks: {plains: 0}");
    assert_eq!((&all["hexes"][2]["lairs"]["hills"], &all["hexes"][2]["lairs"]["plains"]["wild"]), (&hills, &json!(0)));
}

#[test]
fn a_lair_table_prints_every_hex_once_for_each_of_its_parts() {
    for (keys, parts) in [("paper: a4", 1), ("paper: 4in x 6in, hex_miles: 20", 2)] {
        let built = build(&job(&format!("kind: lairs, columns: 9, rows: 21, {keys}, formats: [pdf]")));
        let pdf = built.pdf("lairs.pdf");
        let text = pdf.extract_text(&Vec::from_iter(pdf.get_pages().into_keys())).unwrap();
        for hex in (1..=9).flat_map(|column| (1..=21).map(move |row| format!("{column:02}{row:02}"))) {
            // The worked example names one after the word "hex".
            let words = Vec::from_iter(text.split_whitespace());
            let rows = words.windows(2).filter(|pair| pair[1] == hex && pair[0] != "hex");
            assert_eq!(rows.count(), parts, "{keys}: {hex}");
        }
    }
}

#[test]
fn the_usual_lair_table_takes_few_pages() {
    for paper in ["letter", "a4"] {
        let built = build(&job(&format!("kind: lairs, paper: {paper}, formats: [json]")));
        assert!(built.json("lairs.json")["pages"].as_array().unwrap().len() <= 20, "{paper}");
    }
}

#[test]
fn bad_settings_say_what_is_wrong() {
    let terrains: Vec<String> = (0..201).map(|number| format!("t{number}: red")).collect();
    let whole = |last: u32| format!("A1..SF{last}");
    for (keys, wanted) in [
        ("columns: 300, rows: 300, method: blank", "on one page the hexes would be under 3 mm across / set `hex: 6mm`"),
        ("columns: 600, rows: 600", "600 × 600 is more than 250,000 hexes / use fewer columns or rows"),
        ("extend: [{east: 20000}]", "20,016 × 18 is more than 250,000 hexes"),
        ("columns: 500, rows: 500, hex: 9in", "this job would take more than 5,000 pages"),
        ("extend: [east]", "keys and values belong here / write it like [{east: 16}, {south: 8}]"),
        (&format!("extend: [{}]", "{east: 1}, ".repeat(201)), "`extend` has more than 200 steps"),
        ("hexes: {Q1: forest}", "`Q1` is outside the map / the map runs from A1 to P18"),
        ("reveal: [A1..A19]", "`A1..A19` is outside the map"),
        ("edits: {302: forest}", "`302` is not a hex / write a hex like C12 or 0312, and a range like A1..D4"),
        ("hexes: {A1: forest, 0101: ice}", "`0101` is given twice"),
        ("hexes: {A1: forrest}", "unknown terrain `forrest`; did you mean `forest`?"),
        (
            &format!("columns: 500, rows: 500, reveal: {:?}", [500; 5].map(whole)),
            "the ranges cover more than 1,000,000 hexes in all",
        ),
        ("add_roads: [[A1]]", "a road needs at least two hexes / list them like [[A3, D5, H4]]"),
        ("rivers: some", "`some` is not a yes or a no / write false, or lists of hexes"),
        ("method: spokes, water: 0.2", "`water` has no effect with `method: spokes`"),
        ("rate: 2", "`rate` has no effect without `lairs: true`"),
        ("source: a.txt, rows: 3", "`rows` has no effect on a map that comes from a `source`"),
        ("terrains: {forest: red}", "`forest` cannot be the name of a new terrain"),
        (&format!("terrains: {{{}}}", terrains.join(", ")), "there are more than 200 terrains"),
        ("method: spokes, table: []", "`table` has no rows"),
        ("method: spokes, table: [{up_to: 3}]", "this row has no `terrain`"),
        ("method: spokes, table: [{terrain: ice}, {terrain: sea}]", "only the last row may leave out `up_to`"),
        (
            "method: spokes, table: [{terrain: ice, up_to: 9}, {terrain: sea, up_to: 9}]",
            "this row's `up_to` is no higher than the one before",
        ),
        (
            "method: spokes, table: [{terrain: ice, up_to: 9}, {terrain: ice, modifier: 1}]",
            "ice has two different modifiers",
        ),
    ] {
        let said = words(&refusal(&job(&format!("kind: hexmap, {keys}"))));
        assert!(said.contains(wanted), "{keys}: {said}");
    }
    for (keys, wanted) in [
        ("terrains: [jungle]", "the lair table has no jungle / farmland counts as plains"),
        ("population: []", "`population` lists nothing"),
        ("count: 5", "`count` has no effect without `layout: list`"),
        ("layout: list, rows: 5", "`rows` has no effect with `layout: list`"),
    ] {
        let said = words(&refusal(&job(&format!("kind: lairs, {keys}"))));
        assert!(said.contains(wanted), "{keys}: {said}");
    }
}
