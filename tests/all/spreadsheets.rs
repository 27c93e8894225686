//! Tables give what their sheets show, and text what was typed.

use serde_json::Value;

use crate::support::{Built, Desk, build, build_in, job, refusal, refusal_in, words};
use crate::workbooks::{ods, ods_cell, xlsx};

fn with_file<T>(file: &[u8], keys: &str, run: fn(&str, &std::path::Path) -> T) -> T {
    let desk = Desk::new();
    desk.write("a.csv", file);
    run(&job(&format!("source: a.csv, name: out, {keys}")), &desk.path(""))
}

fn refused(kind: &str, file: impl AsRef<[u8]>) -> String {
    with_file(file.as_ref(), &format!("kind: {kind}"), refusal_in)
}

fn built(kind: &str, file: impl AsRef<[u8]>) -> Built {
    with_file(file.as_ref(), &format!("kind: {kind}, formats: [json]"), build_in)
}

/// These fields of each entry, parted by spaces, and the entries by commas.
fn listed(built: &Built, list: &str, fields: &[&str]) -> String {
    let entry = |entry: &Value| {
        let values = fields.iter().map(|field| &entry[field]).filter(|value| !value.is_null());
        Vec::from_iter(values.map(|value| value.as_str().map_or(value.to_string(), str::to_owned))).join(" ")
    };
    Vec::from_iter(built.json("out.json")["content"][list].as_array().unwrap().iter().map(entry)).join(", ")
}

fn counters(file: impl AsRef<[u8]>, fields: &[&str]) -> String {
    listed(&built("counters", file), "counters", fields)
}

fn hexes(file: impl AsRef<[u8]>) -> String {
    listed(&built("hexmap", file), "hexes", &["level", "column", "row", "terrain", "name", "secret"])
}

fn number(style: usize, value: f64) -> String {
    format!("<c s='{style}'><v>{value}</v></c>")
}

#[test]
fn a_merged_cell_reaches_every_row_and_hex() {
    let lines = "My army\nName|Colour\nFoot\nPike|navy\nBow\nAxe";
    let book = xlsx(&[("A", lines, &["A1:B1", "A3:B3", "B4:B9"])], &[]);
    let tall = ods_cell("t:number-rows-spanned='3'", "navy");
    let open = ods(&[("A", &format!("Name|Colour\nPike|{tall}\nBow|<t:covered-table-cell/>\nAxe"))]);
    for file in [book, open] {
        assert_eq!(counters(file, &["label", "colour"]), "Pike #000080, Bow #000080, Axe #000080");
    }
    let book = xlsx(&[("A", "The Vale\nforest \"Mirk\"||sea\n||ice", &["A1:C1", "A2:B3"])], &[]);
    let wide = ods_cell("t:number-rows-spanned='2' t:number-columns-spanned='2'", "forest \"Mirk\"");
    let open = ods(&[("A", &format!("{wide}|<t:covered-table-cell/>|sea\n||ice"))]);
    for file in [book, open] {
        assert_eq!(hexes(file), "1 1 forest Mirk, 1 2 forest, 2 1 forest, 2 2 forest, 3 1 water, 3 2 ice");
    }
}

#[test]
fn a_value_is_shown_in_its_format() {
    let formats = ["+0;-0", "000", "0%", "0.0", "# ?/?", "m-d", "0\" pcs\""];
    let values = [(1, 2.0), (2, 7.0), (3, 0.75), (4, 10.0 / 3.0), (5, 0.5), (6, 46115.0), (0, 0.1 + 0.2)];
    let mut cells = Vec::from(values.map(|(style, value)| number(style, value)));
    cells.extend(["<c t='b'><v>1</v></c>", "<c><f>2*3</f><v>6</v></c>", "<c t='s'><v>0</v></c>"].map(String::from));
    let lines: String = cells.iter().map(|cell| format!("\nA|{}|{cell}", number(7, 1.0))).collect();
    let book = xlsx(&[("A", &format!("Name|Count|Stats{lines}"), &[])], &formats);
    assert_eq!(counters(book, &["stats"]), "+2, 007, 75%, 3.3, 1/2, 4-3, 0.3, TRUE, 6, Salt & Ash");

    let noted = "<t:table-cell><o:annotation><x:p>Ask</x:p></o:annotation><x:p>Old<x:s/>Tom</x:p></t:table-cell>";
    let (share, count) = (ods_cell("o:value='0.75'", "75%"), ods_cell("o:value='1'", "1 pc"));
    let open = ods(&[("A", &format!("Name|Stats|Count\n{noted}|{share}|{count}"))]);
    assert_eq!(counters(open, &["label", "stats"]), "Old Tom 75%");
    assert_eq!(counters("Name,Stats\n'-A-,\"=\"\"007\"\"\"", &["label", "stats"]), "-A- 007");
}

#[test]
fn every_visible_army_is_read_and_no_notes() {
    let sheets = [
        ("Cover", "Title|My game\nAuthor|Me"),
        ("Red", "Name|Count\nPike|1"),
        ("Hidden", "Name|Count\nSpy|1"),
        ("Blue", "Name\nBow"),
        ("Notes", "Art\nAsk Tom for it"),
    ];
    for file in [xlsx(&sheets.map(|(name, lines)| (name, lines, &[][..])), &[]), ods(&sheets)] {
        assert_eq!(counters(file, &["label"]), "Pike, Bow");
    }
    let bad = ods(&[("Red", "Figure\norc"), ("Blue", "Figure\ngobiln")]);
    assert!(refused("counters", bad).contains("a.csv[Blue]:2:1 (row 2, column 1)"));
}

#[test]
fn hidden_rows_are_no_counters() {
    let book = xlsx(&[("A", "Name\n<row hidden='1'><c t='str'><v>Spy</v></c></row>\nBow", &[])], &[]);
    let row = format!("<t:table-row t:visibility='filter'>{}</t:table-row>", ods_cell("", "Spy"));
    for file in [book, ods(&[("A", &format!("Name\n{row}\nBow"))])] {
        let built = built("counters", file);
        assert_eq!(listed(&built, "counters", &["label"]), "Bow");
        assert!(built.warnings[0].contains("the sheet hides 1 row"));
    }
}

#[test]
fn a_map_is_found_among_notes_and_legends() {
    let (notes, legend) = (("Notes", "Print on card\nAsk about the forest"), ("Legend", "forest|Old trees\nsea|Deep"));
    let (map, key) = (("Map", "forest|hills"), ("Key", "Hex|Name|Hidden\nB1|Tor|x"));
    assert_eq!(hexes(ods(&[notes, legend, key, map])), "1 1 forest, 2 1 hills Tor true");
    assert_eq!(hexes(ods(&[map, ("Below", "sea|ice")])), "0 1 1 forest, 0 2 1 hills, 1 1 1 water, 1 2 1 ice");
    assert!(refused("hexmap", ods(&[notes])).contains("this is a sheet of notes"));
}

#[test]
fn an_empty_row_of_a_grid_is_a_row_of_gaps() {
    assert_eq!(hexes("sea,ice\n,\nice"), "1 1 water, 1 3 ice, 2 1 ice");
    assert_eq!(hexes(ods(&[("A", "sea|ice\n|\nice")])), "1 1 water, 1 3 ice, 2 1 ice");
    assert_eq!(hexes("sea,ice\n\nice"), "1 1 water, 1 2 ice, 2 1 ice");
}

#[test]
fn errors_and_dates_are_refused_and_real_stats_pass() {
    let csv = |stats: &str| format!("Name;Stats\nBow;{stats}");
    let book = |cell: &str| xlsx(&[("A", &format!("Name|Stats\nBow|{cell}"), &[])], &["d-mmm", "h:mm"]);
    let open = |cell: &str| ods(&[("A", &format!("Name|Stats\nBow|{cell}"))]);
    let mut cases = vec![
        (book("<c t='e'><v>#REF!</v></c>"), "shows the error `#REF!`"),
        (book("<c><f>A1+1</f><v/></c>"), "the formula `=A1+1` was saved without its result"),
        (book(&number(1, 46115.0)), "the stats `3-Apr` are a date"),
        (book(&number(2, 0.125)), "the stats `3:00` are a date or a time"),
        (open(&ods_cell("o:date-value='2003-06-05'", "6/5/03")), "are a date"),
        (open(&ods_cell("t:formula='of:=1/0'", "#DIV/0!")), "shows the error"),
    ];
    cases.extend(["#N/A", "#NAME?", "#BEZUG!", "Err:502"].map(|text| (csv(text).into(), "shows the error")));
    let dates = ["04-Mar", "Mar-04", "4-Mar-06", "04. Mrz", "6/5/2003", "04.04.06", "2006-04-04 00:00:00"];
    cases.extend(dates.map(|text| (csv(text).into(), "are a date")));
    for (file, wanted) in cases {
        let said = refused("counters", file);
        assert!(said.contains(wanted) && said.contains("(row 2, column 2)") && said.contains("help:"), "{said}");
    }
    for stats in ["6-5-3", "4-3", "10-10-12", "10/10/12", "1/2", "3:1", "2 Mar", "#2", "0-1-2", "1.5"] {
        assert_eq!(counters(csv(stats), &["stats"]), stats);
    }
    assert!(refused("hexmap", "sea,#REF!").contains("shows the error"));
}

#[test]
fn totals_and_further_headings_are_no_counters() {
    for (table, wanted) in [
        ("Name,Count\nGuard,1\nSubtotal,1\nReaver,1\nTotal:,2", "Guard, Reaver"),
        ("Name,Count\nGuard,1\nRed Total,1\nTotal War,1\nSum of Fears,1", "Guard, Total War, Sum of Fears"),
        ("Side,Name,Count\nRed,Guard,1\nTotal,,1", "Guard"),
        ("Count,Name\n1,Sloop\n\nMarkers\nName,Count,Colour\nFire,1,red", "Sloop, Fire"),
        ("Count,Title\n1,Raider", "Raider"),
        ("Title,My game\nName,Title\nTom,Sir", "Tom"),
    ] {
        assert_eq!(counters(table, &["label"]), wanted);
    }
    assert_eq!(hexes("hex,terrain,title\nA1,sea,Deep\nterrain,hex\nice,A2"), "1 1 water Deep, 1 2 ice");
}

#[test]
fn what_would_fill_the_memory_is_refused() {
    let repeated = |rows: usize, columns: usize, text: &str| {
        let cell = ods_cell(&format!("t:number-columns-repeated='{columns}'"), text);
        ods(&[("A", &format!("Name\n<t:table-row t:number-rows-repeated='{rows}'>{cell}</t:table-row>"))])
    };
    let far_right: String = (1..100).map(|row| format!("<row><c r='XFD{row}'><v>1</v></c></row>\n")).collect();
    for (file, wanted) in [
        (repeated(20_000, 1000, "1"), "more than 1,000,000 cells"),
        (repeated(usize::MAX, usize::MAX, "1"), "more than 1,000,000 cells"),
        (repeated(900, 1000, &"a".repeat(1000)), "more than 50 MB of text"),
        (repeated(100_001, 1, "Orc"), "more than 100,000 counters"),
        (xlsx(&[("A", "Name", &["A1:XFD1048576"])], &[]), "more than 1,000,000 cells"),
        (xlsx(&[("A", &far_right, &[])], &[]), "more than 1,000,000 cells"),
    ] {
        assert!(refused("counters", file).contains(wanted), "{wanted}");
    }
    let stray = xlsx(&[("A", "Name\nBow\n<row><c r='XFD1048576'><v>1</v></c></row>", &["C1:XFC1048576"])], &[]);
    assert_eq!(counters(stray, &["label"]), "Bow");
}

#[test]
fn older_code_pages_are_read() {
    use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
    let western = "Grüß|Ørn|Forêt|Señor|Épée|Jäger|Dragão|Tom’s|5 €|Café|Bjørn|Åsa|Héros|½ Orc|Drachenhöhle|Città";
    let others =
        [(WINDOWS_1251, "Гвардия короля"), (WINDOWS_1250, "Łucznicy książęcy"), (WINDOWS_1250, "Těžká pěchota")];
    let misread = western.split('|').map(|name| (WINDOWS_1252, name)).chain(others).filter_map(|(encoding, name)| {
        let read = counters(encoding.encode(&format!("Name;Count\r\n{name};1\r\n")).0, &["label"]);
        (read != name).then_some(read)
    });
    assert_eq!(Vec::from_iter(misread), [""; 0]);
}

#[test]
fn text_that_a_comment_would_cut_short_is_refused() {
    let piece = |lines: &str| format!("jobs:\n  - kind: counters\n    formats: [json]\n    pieces:\n      - {lines}\n");
    for settings in [
        piece("label: Orc #2"),
        piece("label: Grüß # 2"),
        piece("{label: Orc #2, count: 2}"),
        piece("label: Orc\n        stats: AC #2 or 3"),
        "title: Map #IV\njobs: [{kind: tiles}]".into(),
        "jobs:\n  - kind: pointcrawl\n    tables:\n      weather:\n        - Storm #2".into(),
    ] {
        assert!(words(&refusal(&settings)).contains("put the whole text in quotes"), "{settings}");
    }
    for (lines, label) in [
        ("label: Orc # 6 of them\n        count: 6 #6", "Orc"),
        ("label: Orc #the big one", "Orc"),
        ("label: 'Orc #2' #2", "Orc #2"),
        ("label: Orc#2\n        #2", "Orc#2"),
    ] {
        assert_eq!(build(&piece(lines)).json("counters.json")["content"]["counters"][0]["label"], label);
    }
}

#[test]
fn a_place_is_secret_however_its_column_says_so() {
    for (heading, hidden, shown) in [
        ("Secret?", "yes", ""),
        ("Hidden", "x", "-"),
        ("GM only", "✓", "no"),
        ("DM-Only (Y/N)", "Y", "N"),
        ("Hide from players", "TRUE", "FALSE"),
        ("Known to players", "", "x"),
        ("Visible", "no", ""),
        ("Visibility", "GM", "public"),
        ("Status", "secret", "ruined"),
    ] {
        let table = format!("hex,terrain,name,{heading}\nA1,sea,Wolf Hole,{hidden}\nA2,sea,Bay,{shown}");
        assert_eq!(hexes(table), "1 1 water Wolf Hole true, 1 2 water Bay", "{heading}");
    }
    assert_eq!(hexes("hex,terrain,GM notes\nA1,sea,A hidden reef"), "1 1 water");
    assert!(
        refused("hexmap", "hex,terrain,Secret\nA1,sea,maybe").contains("does not say whether this place is secret")
    );
    let table = b"hex,terrain,feature,name,Hidden\nA1,forest,cave,Wolf Hole,x\nA2,forest,town,Marl,";
    let players = with_file(table, "kind: hexmap, reveal: [A1..A2], print: [players], formats: [svg]", build_in);
    assert!(players.text("out/players.svg").contains("Marl") && !players.text("out/players.svg").contains("Wolf"));
}

#[test]
fn a_maps_own_csv_draws_the_same_map() {
    let keys = "kind: hexmap, hex: 8mm, formats: [csv, svg]";
    let edits = r#"edits: {A2: {name: -Pit-}, B2: {name: "'=1"}}, add_roads: [{name: 'A; "B"', hexes: [A1, C3]}]"#;
    let shape = "columns: 9, rows: 9, orientation: pointy, shift: odd, extend: [{west: 2}]";
    let generated = build(&job(&format!("{keys}, name: out, {shape}, {edits}")));
    assert!(generated.text("out.csv").starts_with("hex,terrain,feature,name,secret,"));
    assert!(generated.text("out.csv").contains(",'-Pit-,"));
    let desk = Desk::new();
    desk.write("a.txt", "0101 forest-hill \"Tor\" 30\n0102 grey\n0101-0102 ley\nley path attributes stroke=\"red\"");
    let imported = build_in(&job(&format!("{keys}, name: out, source: a.txt")), &desk.path(""));
    for first in [generated, imported] {
        let again = with_file(first.bytes("out.csv"), keys, build_in);
        assert_eq!(again.text("out.csv"), first.text("out.csv"));
        assert!(again.text("out/map.svg") == first.text("out/map.svg"));
    }
}
