//! What users stored with a release opens whole, and gives the same content. The files here are never written again.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::support::{Desk, build_in};

const STORED: &str = "tests/files/format-1";

fn stored(name: &str) -> Vec<u8> {
    fs::read(Path::new(STORED).join(name)).unwrap()
}

/// Later releases may add fields, but keep all that were there.
fn holds(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| holds(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| holds(new, old))
        }
        _ => new == old,
    }
}

fn stored_content(name: &str) -> Value {
    serde_json::from_slice::<Value>(&stored(&format!("output/{name}"))).unwrap()["content"].take()
}

#[test]
fn stored_settings_give_the_same_content() {
    let settings = String::from_utf8(stored("hexpress.yaml")).unwrap();
    let built = build_in(&settings.replace("kind: dungeon,", "kind: dungeon, stock: false,"), Path::new(STORED));
    assert_eq!((built.files.len(), built.warnings.len()), (11, 0));
    for name in built.files.keys() {
        assert!(holds(&built.json(name)["content"], &stored_content(name)), "{name} has changed");
    }
}

#[test]
fn stocking_keeps_a_stored_dungeons_plan_numbers_and_first_names() {
    let built = build_in(&String::from_utf8(stored("hexpress.yaml")).unwrap(), Path::new(STORED));
    assert!(holds(&built.json("rooms.json")["content"], &stored_content("rooms.json")));
    let (new, old) = (built.json("dungeon.json")["content"].take(), stored_content("dungeon.json"));
    let list = |value: &Value| value.as_array().unwrap().clone();
    for (new, old) in list(&new["levels"]).iter().zip(list(&old["levels"])) {
        for field in ["cells", "walls", "doors", "entrance", "stairs", "tiles"] {
            assert!(holds(&new[field], &old[field]), "{field} have changed");
        }
        assert!(
            list(&old["features"]).iter().all(|feature| list(&new["features"]).iter().any(|it| holds(it, feature)))
        );
        let mut names = std::collections::BTreeSet::new();
        for (index, old) in list(&old["rooms"]).iter().enumerate() {
            let new = &new["rooms"][index];
            assert!(["number", "at", "text"].iter().all(|&field| new[field] == old[field]), "{new}");
            assert!(!names.insert(old["name"].to_string()) || new["name"] == old["name"], "{new}");
        }
    }
}

#[test]
fn a_saved_map_opens_whole() {
    let built = build_in("jobs: [{kind: hexmap, source: output/hexmap.json, formats: [json]}]", Path::new(STORED));
    let (new, old) =
        (built.json("hexmap.json"), serde_json::from_slice::<Value>(&stored("output/hexmap.json")).unwrap());
    assert!(built.warnings.is_empty() && holds(&new["content"], &old["content"]), "{}", new["content"]);
}

#[test]
fn a_stored_record_still_tells_our_files_from_the_users() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", stored("hexpress.yaml"));
    for file in fs::read_dir(Path::new(STORED).join("output")).unwrap() {
        let name = format!("output/{}", file.unwrap().file_name().display());
        desk.write(&name, stored(&name));
    }
    desk.write("output/lairs.json", "edited");
    desk.succeed("build --only tiles --seed other");
    assert!(desk.read("output/tiles.json").contains("\"other\""));
    assert!(desk.read("output/index.html").contains("hexmap.json"), "the other jobs are still listed");
    assert!(desk.fail("build --only lairs").contains("lairs.json (changed since hexpress wrote it)"));
}
