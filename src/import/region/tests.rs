use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::base::Source;
use crate::model::region::saved::SavedRegion;
use crate::settings::Input;

/// The maps of a file, and all that is said about it.
fn read(name: &str, text: &str) -> (Option<Atlas>, Vec<Problem>) {
    let (fonts, terrains) = (Fonts::default(), ["Salt flats".into()]);
    let context = Context { terrains: &terrains, symbols: &[], orientation: None, shift: None, fonts: &fonts };
    let draft = match name {
        "a.txt" => text_mapper::parse(&Source::new(name, text), context, &|_| None),
        "a.json" => json::parse(&Source::new(name, text), context),
        _ => match Worksheet::sheets(&Input { name: name.into(), path: name.into(), bytes: text.into() }) {
            Ok(sheets) => table::parse(sheets, context),
            Err(problem) => return (None, vec![problem]),
        },
    };
    draft.finish(name)
}

/// Each hex in a few words.
fn hexes(name: &str, text: &str) -> Vec<String> {
    let (atlas, problems) = read(name, text);
    let atlas = atlas.unwrap_or_else(|| panic!("{problems:?}"));
    let describe = |(cell, site): (Cell, &Site)| {
        let words = [
            site.wooded.then_some("wooded"),
            site.ground.as_ref().map(|ground| ground.name()),
            site.feature.map(|feature| feature.name()),
            site.name.as_deref(),
        ];
        format!("{}.{} {}", cell.column, cell.row, words.into_iter().flatten().collect::<Vec<_>>().join(" "))
    };
    atlas.maps.iter().flat_map(Region::sites).map(describe).collect()
}

/// Each problem's line and message.
fn said(name: &str, text: &str) -> Vec<String> {
    let line = |problem: &Problem| problem.position().map_or(0, |position| position.1);
    read(name, text).1.iter().map(|problem| format!("{}: {}", line(problem), problem.message())).collect()
}

#[test]
fn a_symbol_beats_a_ground_and_a_hill_keeps_its_trees() {
    let text = "0101 trees soil\n0102 light-green forest-hill thorp\n0103 water swamp2\n0104 rock\n0105 hill firs\n\
                0106 dust grass large-town\n0107 empty ruined-tower\n0108 green salt-flats\n0109 dark-grey empty";
    let wanted = [
        "1.1 forest",
        "1.2 wooded hills village",
        "1.3 marsh",
        "1.4 mountains",
        "1.5 wooded hills",
        "1.6 plains town",
        "1.7 ruin",
        "1.8 Salt flats",
        "1.9 ",
    ];
    assert_eq!((hexes("a.txt", text), said("a.txt", text)), (wanted.map(String::from).to_vec(), Vec::new()));
}

#[test]
fn names_come_in_every_form_and_a_repeated_hex_adds_up() {
    let text = "0101 sea “Salt & Ash” 30\n0102 name=\"Fen\" marsh\n0103 hill \"notes/Tor|High Tor\" 20 rotate(20, 5)\n\
                0104 forest \"The “Deep”\"\n0104 keep\n0105 \"path\" # a note";
    let wanted = [
        "1.1 water Salt & Ash",
        "1.2 marsh Fen",
        "1.3 hills High Tor",
        "1.4 forest castle The “Deep”",
        "1.5 forest path",
    ];
    assert_eq!(hexes("a.txt", text), wanted);
    assert_eq!(read("a.txt", text).0.unwrap().maps[0].site(Cell::new(1, 1)).unwrap().name_size, Some(30));
}

#[test]
fn coordinates_may_be_negative_dotted_or_on_a_level() {
    let atlas = read("a.txt", "-0100 sea\n01.-01 sea\n010201 rock\n100.02.01 rock\n-0100--01-01 road\n01.02.01-03.02.01 trail \"Way\" left 40%").0.unwrap();
    let extents: Vec<_> = atlas.maps.iter().map(|map| (map.level, map.area.columns(), map.area.rows())).collect();
    assert_eq!(extents, [(0, 3, 2), (1, 100, 1)]);
    assert_eq!(atlas.maps[0].courses[0].stops, [Cell::new(-1, 0), Cell::new(-1, -1)]);
    assert_eq!((atlas.maps[1].courses[0].stops.len(), atlas.maps[1].courses[0].name.as_deref()), (3, Some("Way")));
}

#[test]
fn set_up_is_passed_over_but_for_options_and_colours() {
    let text = "Notes\n```text-mapper\ninclude default.txt\n0101 lava\n0102 lava\nlava attributes fill=\"#ff4000\"\n<g/>\n\
                option horizontal\noption swap-even-odd\nlabel font-size=\"9\"\nlava path M 0 0\n```\nMore notes";
    let map = read("a.txt", text).0.unwrap().maps.remove(0);
    assert_eq!(map.grid, HexGrid { orientation: Orientation::Pointy, shift: Shift::Odd });
    assert_eq!(map.site(Cell::new(1, 2)).unwrap().tint.unwrap().to_string(), "#ff4000");
    assert_eq!(said("a.txt", text), ["4: unknown word `lava`; its hexes are drawn without it"]);
}

#[test]
fn a_grid_may_have_a_title_and_labels() {
    let wanted = ["1.1 forest", "1.2 Salt flats", "2.1 hills tower Tor"];
    assert_eq!(hexes("a.csv", "Forests,\"hill tower \"\"Tor\"\"\"\nsalt flats,"), wanted);
    assert_eq!(hexes("a.csv", "My map\n\n;A;B\n1;forest;hills tower “Tor”\n2;Salt Flats"), wanted);
    assert_eq!(hexes("a.csv", "B,A,\nhills tower “Tor”,Forest.,1\n,salt flats,2"), wanted);
    assert_eq!(hexes("a.csv", "row,27,28\n5,sea,ice"), ["27.5 water", "28.5 ice"]);
}

#[test]
fn a_list_has_its_columns_in_any_order() {
    let wanted = ["1.10 forest", "3.2 marsh ruin Fen Tower"];
    assert_eq!(hexes("a.csv", "Name,Terrain,HEX,Feature\n,forest,A10\nFen Tower,swamp,302,ruin"), wanted);
    assert_eq!(hexes("a.csv", "Title\ncolumn\trow\tterrain\tname\nA\t10\tforest\n3\t2\tmarsh ruin\tFen Tower"), wanted);
    assert!(table::is_one("forest\thills\nsea\tsea") && !table::is_one("0101\tforest\t\"A, B\""));
}

#[test]
fn our_json_gives_the_same_maps_again() {
    let text = "0101 forest-hill \"Tor\" 30\n0202 grey\n0103 salt-flats\n010101 sea\n0101-0103 river \"Wend\"\n0101-0202 river\n\
                0101-0202 road\n010101-010201 ley\nley path attributes stroke=\"red\"";
    let atlas = read("a.txt", text).0.unwrap();
    let (again, problems) = read("a.json", &serde_json::to_string(&SavedRegion::of(&atlas, false)).unwrap());
    assert_eq!((again, problems.len()), (Some(atlas), 0));
}

#[test]
fn what_is_wrong_is_said_with_its_line() {
    let many_words: String = (0..=200).map(|number| format!("0101 w{number}\n")).collect();
    assert_eq!(said("a.txt", &many_words)[200], "201: this file has more than 200 unknown words");
    let hex = r#"{"column": 1, "row": 1}"#;
    for (name, text, wanted) in [
        ("a.txt", "0101 sea\n101 sea", "2: `101` is not a hex number or a path"),
        ("a.txt", "0101 sea\n- 0102 sea", "2: `-` is not a hex number or a path"),
        ("a.txt", "0101 sea\nThe south\nis dry", "2: passed over 2 lines with no hex number, such as this"),
        ("a.txt", "0101 sea\ninclude south.txt", "2: `south.txt` is not in the map's folder"),
        ("a.txt", "0101 sea \"Deep", "1: this name has no closing quote"),
        ("a.txt", "0101 sea \"𓀀\"", "1: no font has the character 𓀀 (U+13000)"),
        ("a.txt", "0101 sea\n0101-0102", "2: this path does not say what it is"),
        ("a.txt", "0101 sea\n0101-0102 river wide", "2: a path has one word, so `wide` is left out"),
        ("a.txt", "0101 sea\n5050-5151 road", "2: this path lies too far from the map to be drawn"),
        ("a.txt", "0101 sea\n010102-010202 road", "2: this path is on level 2, which has no hexes"),
        ("a.txt", "1.1 sea\n1.1-999999.1-1.1 road", "2: the paths are more than 1,000,000 hexes long in all"),
        ("a.txt", "01.01 sea\n900.900 sea", "0: a.txt spans more than 250,000 hexes, from 001001 to 900900"),
        ("a.txt", "# nothing", "0: a.txt holds no hexes"),
        ("a.csv", "hex,terrain,notes\nA1,sea,cold", "1: the column `notes` is not used"),
        ("a.csv", "hex,terrain,Terrain\nA1,sea,ice", "1: there are two columns for `Terrain`"),
        ("a.csv", "name,terrain\nTor,hills", "1: this table does not say which hex each row is"),
        ("a.csv", "hex,terrain\n,sea", "2: this row does not say which hex it is"),
        ("a.csv", "hex,terrain\n1A,sea", "2: `1A` is not a hex number"),
        ("a.csv", "hex,terrain\nA1,sea\n0101,ice", "3: this hex is in the table twice"),
        ("a.csv", ",A,B\n1,sea,sea,sea", "2: this cell's column has no letter or number"),
        ("a.json", "{\n\"hexes\": [}", "2: this JSON cannot be read: expected value"),
        ("a.csv", ",A,B\n1,sea,sea\n2,sea,sea\nN/A,sea,sea", "4: this row has no number"),
        ("a.json", "{\n\"kind\": \"tiles\"}", "2: this is the JSON of a `tiles` job"),
        ("a.json", "{\"version\": 2}", "1: a newer hexpress saved this file"),
        ("a.json", &format!("{{\"hexes\": [{hex},\n{hex}]}}"), "2: column 1, row 1 is in the file twice"),
        ("a.json", r#"{"hexes": [{"column": 2000000, "row": 1}]}"#, "1: column 2000000, row 1 is too far out"),
    ] {
        assert_eq!(said(name, text), [wanted], "{text}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 400, ..ProptestConfig::default() })]

    #[test]
    fn any_text_gives_a_map_or_an_error(text in r#"(0101|-01|1\.|[-.,"“”=()é \n\t#]|river|name|hex|terrain|attributes| fill=){0,24}"#) {
        for name in ["a.txt", "a.csv"] {
            let (atlas, problems) = read(name, &text);
            prop_assert_eq!(atlas.is_some(), problems.iter().all(Problem::is_warning));
        }
    }
}
