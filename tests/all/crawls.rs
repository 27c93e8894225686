//! The pointcrawl and the mapless gamebook, and the tables that they share.

use std::collections::BTreeMap;

use kurbo::{Affine, Point};
use lopdf::{Document, Object, ObjectId};

use crate::support::{Desk, build, content, digest, job, refusal, refusal_in, words};

#[test]
fn content_is_pinned() {
    let jobs =
        ["pointcrawl", "pointcrawl, name: b, edges: wrap, rows: 3", "mapless", "mapless, name: b, territories: 3"];
    let without_quest = |keys: &str| {
        let mut content = content(&format!("kind: {keys}"));
        content.as_object_mut().unwrap().remove("quest");
        digest(&content)
    };
    assert_eq!(
        jobs.map(without_quest),
        ["df59d5da69a91920", "35cf5f04eb676bf6", "96091d5198e63a22", "fcb0f956d02f9d24"]
    );
}

#[test]
fn default_booklets_are_small() {
    for kind in ["pointcrawl", "mapless"] {
        let size = build(&job(&format!("kind: {kind}, formats: [pdf]"))).bytes(&format!("{kind}.pdf")).len();
        assert!(size <= 500_000, "{kind}: {size} bytes");
    }
}

fn numbers(objects: &[Object]) -> Vec<f64> {
    objects.iter().filter_map(|object| object.as_float().ok()).map(f64::from).collect()
}

/// Each stretch of text on a page, with the start of its baseline.
fn printed(pdf: &Document, page: ObjectId) -> Vec<(Point, String)> {
    let fonts = pdf.get_page_fonts(page).unwrap();
    let encodings: BTreeMap<_, _> =
        fonts.iter().map(|(name, font)| (name, font.get_font_encoding(pdf).unwrap())).collect();
    let (mut texts, mut saved, mut transform) = (Vec::new(), Vec::new(), Affine::IDENTITY);
    let (mut font, mut at) = (Vec::new(), Point::ZERO);
    for step in pdf.get_and_decode_page_content(page).unwrap().operations {
        let matrix = || Affine::new(numbers(&step.operands).try_into().unwrap());
        match step.operator.as_str() {
            "q" => saved.push(transform),
            "Q" => transform = saved.pop().unwrap(),
            "cm" => transform *= matrix(),
            "Tm" => at = transform * matrix() * Point::ZERO,
            "Tf" => font = step.operands[0].as_name().unwrap().to_vec(),
            "TJ" => {
                let glyphs = step.operands[0].as_array().unwrap().iter().filter_map(|part| part.as_str().ok());
                texts.push((
                    at,
                    Document::decode_text(&encodings[&font], &glyphs.collect::<Vec<_>>().concat()).unwrap(),
                ));
            }
            _ => {}
        }
    }
    texts
}

/// For each link, the words that it covers, and the lines that open where it leads.
fn links(pdf: &Document) -> Vec<(String, Vec<String>)> {
    let texts: BTreeMap<ObjectId, _> = pdf.page_iter().map(|page| (page, printed(pdf, page))).collect();
    let mut links = Vec::new();
    for page in pdf.page_iter() {
        let annotations = pdf.get_dictionary(page).unwrap().get_deref(b"Annots", pdf).and_then(Object::as_array);
        for link in annotations.into_iter().flatten().map(|link| pdf.dereference(link).unwrap().1.as_dict().unwrap()) {
            let area = numbers(link.get(b"Rect").unwrap().as_array().unwrap());
            let area = kurbo::Rect::new(area[0] - 0.5, area[1], area[2] - 0.5, area[3]).abs();
            let covered = texts[&page].iter().filter(|(at, _)| area.contains(*at)).map(|(_, text)| text.as_str());
            let target = link.get(b"A").unwrap().as_dict().unwrap().get(b"D").unwrap().as_array().unwrap();
            let (there, top) = (&texts[&target[0].as_reference().unwrap()], numbers(target)[1]);
            let opening = there.iter().filter(|(at, _)| (top - 25.0..top).contains(&at.y));
            links.push((covered.collect(), opening.map(|(_, text)| text.clone()).collect()));
        }
    }
    links
}

#[test]
fn every_turn_to_leads_to_the_entry_that_it_names() {
    let built = build(&job("kind: mapless, territories: 3, paper: a5, formats: [pdf, md]"));
    let links = links(&built.pdf("mapless.pdf"));
    let turns: Vec<_> =
        links.iter().filter_map(|(words, there)| Some((words.strip_prefix("turn to ")?, there))).collect();
    assert_eq!(turns.len(), built.text("mapless.md").matches("[turn to ").count());
    assert!(turns.len() > 150);
    for (entry, there) in turns {
        assert!(there.iter().any(|line| line == entry), "turn to {entry} leads to {there:?}");
    }
}

#[test]
fn every_path_and_every_name_on_the_map_leads_to_its_region() {
    let links = links(&build(&job("kind: pointcrawl, formats: [pdf]")).pdf("pointcrawl.pdf"));
    let number = |words: &str| words.split(|letter: char| !letter.is_ascii_digit()).next()?.parse::<u32>().ok();
    let to_regions: Vec<_> = links.iter().filter_map(|(words, there)| Some((number(words)?, there))).collect();
    assert_eq!(to_regions.len(), 2 * 55 + 20);
    for (region, there) in to_regions {
        assert!(there.iter().any(|line| line.starts_with(&format!("{region}. "))), "{region} leads to {there:?}");
    }
}

fn markdown_with(desk: &Desk, file: &str, text: &str) -> String {
    desk.write(file, text);
    let settings = job(&format!("kind: pointcrawl, formats: [md], tables: {file}"));
    crate::support::build_in(&settings, &desk.path("")).text("pointcrawl.md").to_owned()
}

#[test]
fn a_spreadsheet_and_a_yaml_file_give_the_same_tables_and_their_words_stay_words() {
    let desk = Desk::new();
    let yaml =
        "Road Hazards:\n  dice: 2d6\n  8-12: <b>Rain</b>, *hard*\n  2 to 7: Fog. See {omens}\nomens: [Crows, '007']\n";
    let sheet = "My tables\n\nresult;ROLL;Table;Dice\n<b>Rain</b>, *hard*;8–12;Road Hazards;2d6\nFog. See {omens};2 to 7\n\
                 Crows;;omens\n007;;omens\n";
    let text = markdown_with(&desk, "t.yaml", yaml);
    assert_eq!(text, markdown_with(&desk, "t.csv", sheet));
    assert!(
        text.contains("| 2–7 | **Fog.** See [Omens](#table-omens) |\n| 8–12 | &lt;b&gt;Rain&lt;/b&gt;, \\*hard\\* |")
    );
    assert!(text.contains("| 2 | 007 |") && !text.contains("A toll bar"));
}

#[test]
fn a_landmark_of_ones_own_is_told_in_ones_own_words() {
    let tables = "{landmark: [well], well: ['a well of {drink}'], drink: [ink], climate: [steamy]}";
    let built = build(&job(&format!("kind: mapless, formats: [md], tables: {tables}")));
    let text = built.text("mapless.md");
    assert_eq!(text.matches("A well of ink.").count(), 27);
    assert!(text.contains("Its climate is steamy."));
}

#[test]
fn a_gap_and_an_overlap_are_shown_in_their_file_and_nothing_is_written() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: mapless, tables: t.yaml"));
    desk.write("t.yaml", "moods:\n  1-2: Glad\n  4-5: Sad\n  5-6: Mad\n");
    let said = desk.fail("build");
    assert!(said.contains("t.yaml:3:3") && said.contains("t.yaml:4:3") && !desk.path("output").exists(), "{said}");
    assert_eq!(
        words(&said),
        "the table `moods` has no entry for a roll of 3 / add one, or widen a range: d6 rolls 1–6 / \
         the table `moods` has two entries for a roll of 5 / the other is on line 3; change one of them"
    );
}

/// Each line is a job's keys, then ` => `, then what is said.
const REFUSALS: &str = r#"
pointcrawl, rows: 2, edges: wrap => a map this narrow cannot wrap: its regions would be their own neighbours / use at least 3 `columns` and 3 `rows`, or `edges: stop`
pointcrawl, paper: 3in x 3in, formats: [md] => the paper is too small for a booklet / use `a5` or larger, or a smaller `margin`
mapless, blank: true, locales: 3 => `locales` has no effect in a blank booklet / remove it
mapless, print: [1] => a gamebook has no pieces to choose from / remove `print`
mapless, tables: {moods: {1-5: a}} => the table `moods` has no entry for a roll of 6 / add one, or widen a range: d6 rolls 1–6
mapless, tables: {moods: {1-8: a}} => d6 cannot roll 1–8, in the table `moods` / keep to 1–6, or give the table other dice, such as `dice: d20`
mapless, tables: {moods: {6-1: a}} => `6-1` runs backwards / write 1-6
mapless, tables: {moods: {2-Mar: a}} => `2-Mar` is not a roll / write a number, or a range such as 2-3; in a spreadsheet, which takes that for a date, write 2 to 3
mapless, tables: {moods: {dice: six, 1-6: a}} => `six` is not a kind of dice / write d6, d20 or 2d6: up to 10 dice of up to 1000 sides
mapless, tables: {moods: {dice: d66, 11-66: a}} => d66 tables are not read / use `d36`, or list the entries without rolls
mapless, tables: {moods: {dice: d6, die: d8}} => this table's dice are given twice / keep one of them
mapless, tables: {moods: []} => the table `moods` has 0 entries / give it from 1 to 1,000
mapless, tables: {moods: ['']} => this entry is empty or too long / give it from 1 to 2,000 letters
mapless, tables: {moods: glad} => `moods` is not a table / indent its entries beneath its name, one to a line, like `1-3: Wolves.`
mapless, tables: {moods: [{finds}]} => one value belongs here, not a list or a set of keys / give the entry's words; put them in "quotes" if they start with a brace or hold a colon
mapless, tables: {moods: ['a {b']} => a brace has no partner in `a {b` / braces go round the name of a table, as in {finds}; use round brackets for anything else
mapless, tables: {moods: ['a {fnids}']} => unknown table `fnids`; did you mean `finds`? / mend the name, or add a table of that name
mapless, tables: {landmark: [lighthouse]} => unknown table `lighthouse` / mend the name, or add a table of that name
mapless, tables: {moods: ['{n} cats']} => the table `moods` has no number for {n} or {one|several} / write the words out, without braces
mapless, tables: {moods: ['{it}']} => the table `moods` has nothing for {it} to stand for / write the words out, without braces
mapless, tables: {moods: ['{pit}']} => the table `pit` cannot be rolled from another / its entries have {n} or {it} in them; name a table that has neither
mapless, tables: {flat: ['a {flat}']} => the table `flat` leads on to others without end / a table must not lead back to itself, or through more than 10 others
mapless, tables: {flat: ['{a}{a}{a}{a}{a}{a}'], a: ['{nothing}{nothing}{nothing}{nothing}{nothing}{nothing}']} => with the tables that it names, this entry can run past 2,000 letters / shorten it, or name fewer tables in it
mapless, tables: {mooods: [a]} => nothing rolls on the table `mooods` / did you mean `moods`?
mapless, tables: {zebras: [a]} => nothing rolls on the table `zebras` / give it the name of a table that it replaces, or name it in {braces} in another's entry
mapless, tables: {moods: [a], Moods: [b]} => the table `Moods` is given twice / it is also at settings:3:30; keep one of them
pointcrawl, tables: {region types: [marsh forest]} => `marsh forest` is not three terrains / give the dominant, secondary and minor one, like `marsh, plains, forest`
pointcrawl, tables: {region names: ['{finds}']} => a name cannot lead to another table / remove the braces
pointcrawl, tables: {region types: [ice ice ice], ice names: [a], ice places: [a], ice hazards: [a]} => this entry needs a table called `ice inhabitants` / add it to `tables`, or change the entry
"#;

#[test]
fn bad_settings_are_refused_in_plain_words() {
    let cases = REFUSALS.lines().filter_map(|line| line.split_once(" => "));
    let said = cases.map(|(keys, expected)| (words(&refusal(&job(&format!("kind: {keys}")))), expected));
    assert_eq!(said.filter(|(said, expected)| said != expected).collect::<Vec<_>>(), []);
}

#[test]
fn bad_files_are_refused_in_plain_words() {
    let desk = Desk::new();
    for (file, text, expected) in [
        ("t.yaml", "# none\n", "t.yaml holds no tables / `hexpress init crawl-tables` writes an example"),
        (
            "t.csv",
            "a,b\n",
            "t.csv has no row of headings / head its columns Table, Roll and Result, and Dice if any table is not a d6",
        ),
        ("t.csv", "Table,Result\n,a\n", "this row belongs to no table / name one in the Table column"),
        (
            "t.csv",
            "Table,Result\nmoods,a,b\n",
            "this cell is under no heading / put \"quotes\" round an entry that holds a comma",
        ),
        ("t.csv", "Table,Roll,Result\nmoods,1\n", "this roll has no result / fill in the Result column"),
        (
            "t.csv",
            "Table,Roll,Result\nmoods,1,a\n,,b\n",
            "this entry has no roll / give every entry of a table its roll, or none",
        ),
    ] {
        desk.write(file, text);
        assert_eq!(words(&refusal_in(&job(&format!("kind: mapless, tables: {file}")), &desk.path(""))), expected);
    }
}

#[test]
fn a_gamebook_past_the_limit_of_pages_is_refused_unrolled() {
    let said = words(&refusal(&job("kind: mapless, locales: 10000, territories: 20")));
    assert_eq!(
        said,
        "this job would take more than 5,000 pages / use fewer `locales` or `territories`, or larger paper"
    );
}
