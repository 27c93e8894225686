//! `kind: sandbox`, and `booklet`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Built, Desk, build, build_in, content, job, refusal, words};

static TEN: LazyLock<Vec<Value>> =
    LazyLock::new(|| (1..=10).map(|seed| content(&format!("kind: sandbox, seed: {seed}"))).collect());

fn list<'v>(value: &'v Value, key: &str) -> &'v [Value] {
    value[key].as_array().unwrap()
}

fn text<'v>(value: &'v Value, key: &str) -> &'v str {
    value[key].as_str().unwrap()
}

fn entries(content: &Value) -> BTreeMap<&str, &Value> {
    list(content, "entries").iter().map(|entry| (text(entry, "hex"), entry)).collect()
}

fn links(entry: &Value) -> impl Iterator<Item = &str> {
    list(entry, "links").iter().map(|hex| hex.as_str().unwrap())
}

/// Of the key, the rumours and the dungeons' rooms. A label such as "Trouble." is none.
fn sentences(content: &Value) -> impl Iterator<Item = &str> {
    let texts = ["entries", "rumours"].into_iter().flat_map(|key| list(content, key)).map(|it| text(it, "text"));
    let rooms = list(content, "dungeons").iter().flat_map(|dungeon| list(&dungeon["levels"][0], "rooms"));
    let texts = texts.chain(rooms.map(|room| text(room, "entry")));
    texts.flat_map(|text| text.split_inclusive(". ")).map(str::trim).filter(|it| it.split(' ').count() > 3)
}

fn on_map(map: &str, keys: &str) -> String {
    format!(
        "seed: kestrel\nformats: [json]\njobs:\n  - {{kind: sandbox, map: marches, {keys}}}\n  \
         - {{kind: hexmap, name: marches, {map}}}\n"
    )
}

fn campaign(map: &str, keys: &str) -> Value {
    build(&on_map(&format!("columns: 12, rows: 10, {map}"), keys)).json("sandbox.json")["content"].take()
}

fn assert_sound(content: &Value) {
    let entries = entries(content);
    for (here, entry) in &entries {
        let said = text(entry, "text");
        assert!(!said.is_empty() && !said.contains(['{', '}', '[', '|', '\u{2}', '\u{3}']), "{here}: {said}");
        assert!(
            [" ,", " .", "  ", "//", "..", " a a", " a e", " the the "].iter().all(|slip| !said.contains(slip)),
            "{said}"
        );
        assert!(said.split(". ").all(|sentence| !sentence.starts_with(char::is_lowercase)), "{said}");
        for there in links(entry) {
            assert!(links(entries[there]).any(|back| back == *here), "{there} does not link back to {here}");
            let name = text(entries[there], "name").trim_start_matches("The ");
            assert!(said.contains(&format!("{name} ({there})")), "{here} does not name {there}: {said}");
        }
    }
    let pointers = [("rumours", "hex"), ("factions", "seat"), ("dungeons", "hex"), ("people", "hex")];
    for (key, field) in pointers {
        assert!(list(content, key).iter().all(|it| entries.contains_key(text(it, field))), "{key}");
    }
    let people = Vec::from_iter(list(content, "people").iter().map(|person| text(person, "name")));
    assert_eq!(people.len(), BTreeSet::from_iter(&people).len());
    let known = BTreeSet::from_iter(list(content, "creatures").iter().map(|creature| text(creature, "name")));
    assert!(entries.values().flat_map(|entry| list(entry, "creatures")).all(|it| known.contains(text(it, "name"))));
}

#[test]
fn entries_are_short_different_and_linked_at_both_ends() {
    for content in TEN.iter() {
        assert_sound(content);
        let main = Vec::from_iter(list(content, "entries").iter().filter(|entry| entry["type"] != "landmark"));
        for entry in &main {
            let length = text(entry, "text").split(' ').count();
            assert!((25..=if entry["type"] == "settlement" { 150 } else { 70 }).contains(&length), "{length}: {entry}");
        }
        assert!(2 * main.iter().filter(|entry| links(entry).next().is_some()).count() >= main.len());
        let mut seen = BTreeSet::new();
        sentences(content).for_each(|sentence| assert!(seen.insert(sentence), "{sentence}"));
        let names = Vec::from_iter(list(content, "entries").iter().map(|entry| text(entry, "name")));
        assert_eq!(names.len(), BTreeSet::from_iter(&names).len());
        assert!((3..=5).contains(&list(content, "factions").len()));
        assert_eq!(["rumours", "dungeons", "beginnings"].map(|key| list(content, key).len()), [20, 3, 3]);
        assert!(list(content, "rumours").iter().any(|rumour| rumour["true"] == false));
    }
}

/// Creatures count as names, and so does any word with a capital but a sentence's first.
#[test]
fn across_ten_seeds_under_a_tenth_of_the_sentences_come_again() {
    let numbers = "a an one two three four five six seven eight nine ten eleven twelve twenty thirty forty fifty sixty";
    let creatures =
        TEN.iter().flat_map(|content| list(content, "creatures")).flat_map(|it| text(it, "name").split(' '));
    let masked: BTreeSet<&str> = numbers.split(' ').chain(creatures).collect();
    let people = TEN.iter().flat_map(|content| list(content, "people")).flat_map(|it| text(it, "name").split(' '));
    let people = BTreeSet::from_iter(people);
    let is_kept = |&(index, word): &(usize, &str)| {
        let lower = word.to_lowercase();
        let is_name = word.starts_with(char::is_uppercase) && (index > 0 || people.contains(word));
        !is_name
            && !word.contains(|it: char| it.is_ascii_digit())
            && ![&*lower, lower.trim_end_matches('s')].iter().any(|it| masked.contains(it))
    };
    let bare = |sentence: &str| {
        let words = sentence.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
        Vec::from_iter(words.enumerate().filter(is_kept).map(|(_, word)| word)).join(" ")
    };
    let all = Vec::from_iter(TEN.iter().flat_map(sentences).map(bare));
    let again = all.len() - BTreeSet::from_iter(&all).len();
    assert!(all.len() > 2000 && 10 * again < all.len(), "{again} of {}", all.len());
}

#[test]
fn home_tells_of_the_affair_and_its_last_day() {
    for content in TEN.iter() {
        let home = text(entries(content)[text(content, "home")], "text");
        let last_day = list(content, "calendar").iter().filter_map(|event| event["day"].as_u64()).max().unwrap();
        assert!(home.contains(&format!("day {last_day}")), "{home}");
    }
}

#[test]
fn the_factions_race_for_what_the_dungeons_hold_and_the_traitor_lives_at_home() {
    for content in TEN.iter() {
        let (affair, factions) = (&content["affair"], list(content, "factions"));
        assert!(text(entries(content)[text(content, "home")], "text").contains(text(affair, "traitor")));
        let hunted = BTreeSet::from_iter(factions.iter().filter_map(|faction| faction["hunt"]["hex"].as_str()));
        assert_eq!(hunted, BTreeSet::from_iter(list(content, "dungeons").iter().map(|it| text(it, "hex"))));
        for faction in factions {
            let (hunt, count) = (&faction["hunt"], |of: &Value| of["creatures"][0]["count"].as_u64().unwrap());
            assert!(count(hunt) < count(faction), "{faction}");
            assert!(list(content, "calendar").iter().any(|event| text(event, "text").contains(text(hunt, "leader"))));
        }
        let known = BTreeSet::from_iter(list(content, "creatures").iter().map(|creature| text(creature, "name")));
        let fighters = Vec::from_iter(factions.iter().chain([affair]).flat_map(|it| list(it, "creatures")));
        assert!(fighters.len() > factions.len() && fighters.iter().all(|it| known.contains(text(it, "name"))));
    }
}

const TOKENS: &str = "silver bells,crown pieces,seals,rain jars,vault keys,black horns,relics,ward lamps,\
                      brass tablets,golden eggs,oath rings,iron nails";

fn of_affair(tokens: &str, keys: &str) -> Built {
    let tables = format!("tables: {{affairs: ['Title // {tokens} // Story. // Power. // End.']}}");
    build(&on_map("columns: 7, rows: 6, water: 0", &format!("formats: [json, md], {tables}, {keys}")))
}

#[test]
fn every_affair_has_its_square_and_its_three_dungeons() {
    let (mut halls, mut titles) = (BTreeSet::new(), BTreeSet::new());
    for tokens in TOKENS.split(',') {
        let built = of_affair(tokens, "");
        let (content, markdown) = (&built.json("sandbox.json")["content"], built.text("sandbox.md"));
        assert_sound(content);
        let wanted = ["**The first morning.**", "**From day 36.**", ", innkeeper", "What bears on the ending"];
        assert!(wanted.iter().all(|it| markdown.contains(it)), "{tokens}");
        let rooms = Vec::from_iter(list(&content["affair"], "rooms").iter().map(|room| text(room, "text")));
        assert_eq!((rooms.len(), rooms.concat().matches("Proof:").count()), (7, 3), "{tokens}");
        halls.insert(rooms[0].to_owned());
        for dungeon in list(content, "dungeons") {
            let (title, rooms) = (text(dungeon, "title"), list(&dungeon["levels"][0], "rooms"));
            let entries = Vec::from_iter(rooms.iter().map(|room| text(room, "entry")));
            assert_eq!(entries.concat().matches("At stake:").count(), 1, "{title}");
            assert!(entries.iter().all(|entry| entry.len() > 30 && !entry.contains(['*', '\u{2}'])), "{title}");
            assert!(rooms.iter().all(|room| (room["stock"] == "monster") != list(room, "creatures").is_empty()));
            assert!(rooms.iter().filter_map(|room| room["treasure"]["value"].as_u64()).sum::<u64>() > 200, "{title}");
            assert_eq!(list(dungeon, "wandering").len(), 6, "{title}");
            titles.insert(entries[0].to_owned());
        }
        assert_eq!(markdown.matches("**Alarm:**").count(), 3, "{tokens}");
    }
    assert_eq!((halls.len(), titles.len()), (12, 36));
}

#[test]
fn dungeons_are_rolled_for_a_stronger_party_and_with_the_users_words() {
    assert!(!of_affair("seals", "level: 2").text("sandbox.md").contains("**Alarm:**"));
    let own = build(&on_map("columns: 7, rows: 6", "formats: [md], tables: {room sights: [Moss grows.]}"));
    assert!(own.text("sandbox.md").contains("Moss grows."));
}

#[test]
fn each_tale_runs_through_three_linked_places() {
    for content in TEN.iter() {
        let (entries, tales) = (entries(content), list(content, "tales"));
        assert!(tales.len() >= 3, "{}", tales.len());
        for tale in tales {
            let hexes = Vec::from_iter(list(tale, "hexes").iter().map(|hex| hex.as_str().unwrap()));
            assert_eq!(BTreeSet::from_iter(links(entries[hexes[1]])), BTreeSet::from([hexes[0], hexes[2]]));
            assert!(hexes.iter().all(|hex| text(tale, "text").contains(&format!("({hex})"))), "{tale}");
        }
    }
}

#[test]
fn play_starts_on_the_mainland_though_an_island_is_safer() {
    let desk = Desk::new();
    let terrain = |column| if matches!(column, 2 | 3) { "water" } else { "forest" };
    let hexes = (1..=9).flat_map(|column| (1..=4).map(move |row| format!("0{column}0{row} {}\n", terrain(column))));
    desk.write("map.txt", hexes.collect::<String>() + "0101 forest village \"Eyot\"\n0702 forest village \"Main\"\n");
    let built = build_in(&on_map("source: map.txt", "dungeons: 0"), &desk.path(""));
    assert_eq!(built.json("sandbox.json")["content"]["home"], "0702");
}

#[test]
fn tied_choices_go_the_same_way() {
    let landmark = "[=Oak|Elm|Ash] {byname} // [Old|Tall|Bent] [=oaks|elms|ashes] shade {a} {trade} here.";
    let content = campaign("", &format!("tables: {{landmarks: ['{landmark}']}}"));
    let landmarks = list(&content, "entries").iter().filter(|entry| entry["type"] == "landmark");
    let tree = |entry: &Value| {
        (text(entry, "name")[..3].to_lowercase(), text(entry, "text").split(' ').nth(1).unwrap()[..3].to_owned())
    };
    let pairs = BTreeSet::from_iter(landmarks.map(tree));
    assert_eq!(pairs, BTreeSet::from(["oak", "elm", "ash"].map(|tree| (tree.to_owned(), tree.to_owned()))));
}

#[test]
fn an_affair_of_the_users_gets_a_traitor_and_an_ending_with_their_own_creatures() {
    let desk = Desk::new();
    desk.write("beasts.csv", "name,figure,level,stats\nmud goblin,goblin,1,HD 1; bite and poison\n");
    let affair = "The Flood // sluice keys // The river is rising. // They drain it. // It all floods.";
    let keys =
        format!("bestiary: beasts.csv, bestiary_only: true, formats: [json, md], tables: {{affairs: ['{affair}']}}");
    let built = build_in(&on_map("columns: 8, rows: 8", &keys), &desk.path(""));
    let (content, markdown) = (&built.json("sandbox.json")["content"], built.text("sandbox.md"));
    assert!(text(&content["affair"], "ending").contains("mud goblins"), "{}", content["affair"]);
    assert_eq!(list(content, "creatures").len(), 1);
    assert!(markdown.contains("**Poison.**") && !markdown.contains("**Paralysis.**"));
}

#[test]
fn what_is_sought_lies_in_a_real_room() {
    let mut found = 0;
    for (content, dungeon) in TEN.iter().flat_map(|it| list(it, "dungeons").iter().map(move |dungeon| (it, dungeon))) {
        let (entry, rooms) = (entries(content)[text(dungeon, "hex")], list(&dungeon["levels"][0], "rooms"));
        assert!((8..=25).contains(&rooms.len()) && dungeon["title"] == entry["name"]);
        for rest in text(entry, "text").split("oom ").skip(1) {
            let Ok(number) = rest.split([' ', ',', '.']).next().unwrap().parse::<u64>() else { continue };
            let said = text(rooms.iter().find(|room| room["number"] == number).unwrap(), "entry");
            assert!(said.contains("At stake:") || said.contains("Sought:"), "{entry}\n{said}");
            found += 1;
        }
    }
    assert!(found > 40, "{found}");
}

#[test]
fn a_played_campaign_stays_put() {
    let before = campaign("", "");
    let old = entries(&before);
    let of_type = |wanted: &str| Vec::from_iter(old.iter().filter(|(_, it)| it["type"] == wanted).map(|(hex, _)| *hex));
    let (lairs, town, dungeon) = (of_type("lair"), of_type("settlement")[0], text(&before["dungeons"][0], "hex"));
    let seat = text(&before["factions"][0], "seat");
    let changes = [
        (lairs[0], format!("edits: {{{}: {{lairs: 0, note: Cleared.}}}}", lairs[0]), String::new()),
        (lairs[1], format!("edits: {{{}: {{terrain: water}}}}", lairs[1]), String::new()),
        (lairs[2], format!("edits: {{{}: {{feature: village, name: Newby}}}}", lairs[2]), String::new()),
        (town, format!("edits: {{{town}: {{name: Ashes}}}}"), String::new()),
        (town, String::new(), format!("notes: {{{town}: {{text: Burnt., replace: true}}}}")),
        (dungeon, String::new(), format!("restock: [{dungeon}]")),
        (seat, String::new(), format!("restock: [{seat}, {seat}]")),
    ];
    for (hex, map, keys) in changes {
        let after = campaign(&map, &keys);
        assert_sound(&after);
        let renamed = |entry: &Value| entry.to_string().replace(text(old[town], "name"), "Ashes");
        let is_same = |other: &str| {
            let new = entries(&after).get(other).map(|entry| entry.to_string());
            new == Some(old[other].to_string())
                || (other != hex && map.contains("Ashes") && new == Some(renamed(old[other])))
        };
        let moved = BTreeSet::from_iter(old.keys().copied().filter(|hex| !is_same(hex)));
        let free = BTreeSet::from_iter(links(old[hex]).chain([hex]));
        assert!(moved.contains(hex) && moved.is_subset(&free), "{map}{keys}: {moved:?}");
        let others = list(&before, "dungeons").iter().filter(|it| !free.contains(text(it, "hex")));
        let kept = Vec::from_iter(list(&after, "dungeons").iter().map(Value::to_string));
        let now = |it: &Value| if map.contains("Ashes") { renamed(it) } else { it.to_string() };
        assert!(others.into_iter().all(|it| kept.contains(&now(it))), "{map}{keys}");
    }
    let restock = format!("restock: [{}]", lairs[3]);
    let once = campaign("", &restock);
    let grown = campaign("extend: [{east: 6}, {north: 3}]", &restock);
    assert_sound(&grown);
    assert!(entries(&once).iter().all(|(hex, entry)| entries(&grown)[hex] == *entry) && entries(&grown).len() > 150);
    assert!(["rumours", "factions", "dungeons"].iter().all(|key| once[key] == grown[key]));
    let twice = campaign("", &format!("restock: [{}, {}]", lairs[0], lairs[3]));
    assert_eq!(entries(&twice)[lairs[3]], entries(&once)[lairs[3]]);
}

fn pages(built: &Built, path: &str) -> Vec<String> {
    let pdf = built.pdf(path);
    let words = |page: u32| pdf.extract_text(&[page]).unwrap().split_whitespace().collect::<String>();
    pdf.get_pages().into_keys().map(words).collect()
}

#[test]
fn references_give_the_true_page_and_the_players_learn_nothing() {
    let built = build(&on_map("columns: 12, rows: 10", "formats: [pdf, md, json]"));
    let (content, pages, handout) = (
        &built.json("sandbox.json")["content"],
        pages(&built, "sandbox.pdf"),
        pages(&built, "sandbox-players.pdf").concat(),
    );
    let (all, markdown) = (pages.concat(), built.text("sandbox.md"));
    for (hex, entry) in entries(content) {
        let name = text(entry, "name").replace(' ', "");
        for rest in all.split(&format!("({hex},p.")).skip(1) {
            let page: usize = rest.split(')').next().unwrap().parse().unwrap();
            assert!(pages[page - 1].contains(&format!("{hex}{name}")), "{hex} is not on page {page}");
        }
        assert!(links(entry).next().is_none() || all.contains(&format!("({hex},p.")));
        assert!(markdown.contains(&format!("\n### {hex}\n")));
        assert!(entry["type"] == "settlement" || entry["type"] == "site" || !handout.contains(&name), "{name}");
    }
    for link in markdown.split("](#").skip(1).map(|rest| rest.split(')').next().unwrap()) {
        assert!(markdown.contains(&format!("<a id=\"{link}\">")), "{link}");
    }
    assert!(!handout.contains("traitor") && !handout.contains("password"));
    assert!(handout.contains("Notices") && !handout.contains("kestrel") && !all.contains("p.000") && pages.len() <= 40);
}

#[test]
fn the_users_map_dungeon_and_tables_are_used() {
    let desk = Desk::new();
    let hexes = (1..=6).flat_map(|column| (1..=6).map(move |row| format!("0{column}0{row} forest\n")));
    desk.write("map.txt", hexes.collect::<String>() + "0203 forest village \"Oakford\"\n");
    let keys = "dungeons: 1, sites: {'0505': cellar}, tables: {landmarks: ['{byname} Oak // An oak grows here.']}";
    let settings = on_map("source: map.txt", keys) + "  - {kind: dungeon, name: cellar, columns: 1, rows: 1}\n";
    let built = build_in(&settings, &desk.path(""));
    let (content, cellar) = (&built.json("sandbox.json")["content"], &built.json("cellar.json")["content"]);
    assert_sound(content);
    assert_eq!((text(content, "home"), text(entries(content)["0203"], "name")), ("0203", "Oakford"));
    assert!(list(content, "dungeons").iter().any(|it| it["hex"] == "0505" && it["levels"] == cellar["levels"]));
    assert!(sentences(content).any(|sentence| sentence == "An oak grows here."));
}

#[test]
fn what_does_not_fit_is_said() {
    for map in ["columns: 2, rows: 1, water: 0", "columns: 3, rows: 3, method: blank", "columns: 4, rows: 4, water: 1"]
    {
        let built = build(&on_map(map, "formats: [pdf, json]"));
        assert!(built.warnings.concat().contains("too few places"), "{:?}", built.warnings);
        assert_sound(&built.json("sandbox.json")["content"]);
    }
    for (map, keys, said) in [
        ("columns: 101, rows: 100, hex: 6mm", "", "at most 10,000"),
        ("columns: 5, rows: 5", "restock: [F9]", "`F9` is outside the map"),
        ("columns: 5, rows: 5", "notes: {A1: {replace: true}}", "no `text`"),
        ("columns: 5, rows: 5", "tables: {lairs: ['{@fose}']}", "no fact called `fose`"),
        ("columns: 5, rows: 5", "tables: {tales: ['Title // Words.']}", "has 2 parts, and one of `tales` needs 13"),
        ("columns: 5, rows: 5", "tables: {neighbours: ['Bob // cook // pies // He bakes.']}", "one of the cast"),
        ("columns: 5, rows: 5", "tables: {home notes: ['In {@home} // Woe.']}", "cannot stand in part 1"),
        (
            "columns: 5, rows: 5",
            "tables: {home rooms: ['1 // Hall // Dust. // B2..C3 jelly']}",
            "`jelly` is not a square",
        ),
    ] {
        let refused = refusal(&on_map(map, keys));
        assert!(words(&refused).contains(said) && refused.contains("settings:4"), "{refused}");
    }
}

#[test]
fn a_booklet_folds_into_order() {
    let flat = build(&job("kind: mapless, locales: 6, paper: 5.5in x 8.5in, formats: [pdf]"));
    let folded = build(&job("kind: mapless, locales: 6, booklet: true, formats: [pdf, json]"));
    let (flat, sides) = (pages(&flat, "mapless.pdf"), pages(&folded, "mapless.pdf"));
    let count = flat.len().next_multiple_of(4);
    assert_eq!(sides.len(), count / 2);
    for (side, words) in sides.iter().enumerate() {
        let pair = if side % 2 == 0 { [count - 1 - side, side] } else { [side, count - 1 - side] };
        assert_eq!(*words, pair.iter().filter_map(|&page| flat.get(page).cloned()).collect::<String>());
    }
    assert_eq!(folded.json("mapless.json")["pages"][0]["width"], 792.0);
}
