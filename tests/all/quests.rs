//! The solo crawls' reasons to set out, and the creatures that they name.

use serde_json::Value;

use crate::support::{build, content, job};

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

fn stops(crawl: &Value) -> Vec<&Value> {
    list(&crawl["quest"]["stops"]).iter().map(|stop| &stop["at"]).collect()
}

#[test]
fn a_trail_follows_real_paths_from_the_start() {
    for seed in 1..=6 {
        let crawl = content(&format!("kind: pointcrawl, seed: {seed}"));
        let trail = [vec![&crawl["start"]], stops(&crawl)].concat();
        let joins = |path: &Value, pair: &[&Value]| pair.contains(&&path["from"]) && pair.contains(&&path["to"]);
        assert!(
            trail.len() > 2 && trail.windows(2).all(|pair| list(&crawl["paths"]).iter().any(|path| joins(path, pair)))
        );

        let book = content(&format!("kind: mapless, seed: {seed}"));
        let trail = [vec![&book["home"]], stops(&book)].concat();
        let routes =
            |entry: &Value| list(&list(&book["locales"]).iter().find(|it| it["entry"] == *entry).unwrap()["routes"]);
        assert!(
            trail.len() > 2 && trail.windows(2).all(|pair| routes(pair[0]).iter().any(|it| it["entry"] == *pair[1]))
        );
    }
}

#[test]
fn the_opening_names_neither_the_foe_nor_the_ending() {
    for (kind, later) in [("pointcrawl", "id=\"regions\""), ("mapless", "id=\"the-entries\"")] {
        let built = build(&job(&format!("kind: {kind}, formats: [md, json]")));
        let (booklet, quest) =
            (built.text(&format!("{kind}.md")), &built.json(&format!("{kind}.json"))["content"]["quest"]);
        let (opening, rest) = booklet.split_once(later).unwrap();
        assert!(opening.contains(quest["opening"].as_str().unwrap()));
        let secrets =
            list(&quest["stops"]).iter().map(|stop| &stop["text"]).chain([&quest["ending"], &quest["foe"]["name"]]);
        for secret in secrets.map(|words| words.as_str().unwrap()) {
            assert!(!opening.contains(secret) && rest.contains(secret), "{secret}");
        }
    }
    assert!(
        content("kind: mapless, locales: 1")["quest"].is_null()
            && content("kind: pointcrawl, blank: true")["quest"].is_null()
    );
}

#[test]
fn counters_are_made_for_whom_the_tables_name() {
    let settings = "seed: 1\njobs:\n  - {kind: pointcrawl, formats: [json]}\n  - {kind: mapless, formats: [json]}\n  \
                    - {kind: counters, for: [pointcrawl, mapless], formats: [json]}\n";
    let counters = build(settings).json("counters.json");
    let copies = |label: &str| -> u64 {
        let named = list(&counters["content"]["counters"]).iter().filter(|counter| counter["label"] == label);
        named.map(|counter| counter["copies"].as_u64().unwrap()).sum()
    };
    assert_eq!(["Wolf", "Hill giant", "Tax gatherer", "Guard", "Exile"].map(copies), [12, 1, 1, 6, 12]);
}
