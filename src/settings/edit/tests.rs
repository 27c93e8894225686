use serde_json::{Value as Json, json};

use super::*;
use crate::base::Seed;

fn path(words: &str) -> Vec<Step> {
    words.split(' ').map(|word| word.parse().map_or(Step::key(word), Step::Index)).collect()
}

#[test]
fn a_value_is_set_in_its_place() {
    for (text, at, value, wanted) in [
        ("a: 1     # one\nb: 2\n", "a", "300", "a: 300   # one\nb: 2\n"),
        ("a: 'x''y' # one\n", "A", "z", "a: z # one\n"),
        ("\u{feff}é: 1\r\nb:\r\n", "b", "2", "\u{feff}é: 1\r\nb: 2\r\n"),
        ("a:  # list\n  - 1\n  - 2\nb: 2\n", "a", "[3]", "a: [3]  # list\nb: 2\n"),
        ("a: |\n  long\nb: 2\n", "a", "short", "a: short\nb: 2\n"),
        ("a: {b: 1}\n", "a c", "one, two", "a: {b: 1, c: \"one, two\"}\n"),
        (
            "# top\nseed: 1\n\njobs:\n  - kind: tiles\n",
            "paper",
            "a4",
            "# top\nseed: 1\npaper: a4\n\njobs:\n  - kind: tiles\n",
        ),
        ("jobs:\n- kind: tiles # a\n", "jobs 0 count", "3", "jobs:\n- kind: tiles # a\n  count: 3\n"),
        ("jobs:\n  - kind: a\n", "jobs 1", "kind: b\nrows: 2", "jobs:\n  - kind: a\n  - kind: b\n    rows: 2\n"),
        ("a: orc\n", "a 1", "elf", "a: [orc, elf]\n"),
        ("a: &x {b: 1}\nc: *x\n", "c b", "2", "a: &x {b: 1}\nc: {b: 2}\n"),
        ("# only this", "a b", "1", "# only this\na:\n  b: 1\n"),
    ] {
        assert_eq!(set(text, &path(at), value).unwrap(), wanted);
    }
}

#[test]
fn a_value_is_removed_with_its_key() {
    for (text, at, wanted) in [
        ("# top\na: 1  # one\nb: 2\n", "a", "# top\nb: 2\n"),
        ("- a: 1\n  # about b\n  b: 2\n", "0 a", "  # about b\n- b: 2\n"),
        ("a: [1, 2, 3]\n", "a 2", "a: [1, 2]\n"),
        ("a: [1, # one\n  2]\n", "a 1", "a: [1, # one\n  ]\n"),
        ("a:\n  - x\nb: 2\n", "a 0", "a: []\nb: 2\n"),
        ("a: 1\n", "b c", "a: 1\n"),
    ] {
        assert_eq!(remove(text, &path(at)).unwrap(), wanted);
    }
}

#[test]
fn what_would_break_the_text_is_refused() {
    assert!(set("a: [1", &path("a"), "2").is_err() && set("a: 1", &path("a"), "[2").is_err());
    assert_eq!(set("a: [1]", &path("a 2"), "2").unwrap_err().message(), "this list is too short to have that item");
}

fn json(node: &Node) -> Json {
    match &node.value {
        Value::Blank | Value::Null => Json::Null,
        Value::Text(text) => json!(**text),
        Value::List(items) => items.iter().map(json).collect(),
        Value::Map(entries) => entries.iter().map(|(key, value)| (key.text().unwrap(), json(value))).collect(),
    }
}

#[test]
fn random_edits_to_the_templates_change_one_value_and_keep_the_comment_lines() {
    let dice = &mut Seed::new("edits").dice("all");
    let read = |text: &str| json(&tree(text).unwrap().unwrap());
    let values = [
        ("5", json!("5")),
        ("\"a: #b\"", json!("a: #b")),
        ("[x, {y: z}]", json!(["x", {"y": "z"}])),
        ("k: v\nl: [w]", json!({"k": "v", "l": ["w"]})),
    ];
    for template in crate::project::templates::TEMPLATES {
        let mut text = template.settings.to_owned();
        for _ in 0..25 {
            let (mut wanted, mut steps) = (read(&text), Vec::new());
            let (value, meant) = dice.pick(&values).clone();
            let (mut parent, mut is_removal) = (&mut wanted, dice.chance(0.3));
            loop {
                let keys: Vec<String> = parent.as_object().into_iter().flat_map(|map| map.keys().cloned()).collect();
                let count = parent.as_array().map_or(keys.len(), Vec::len);
                let index = dice.below(count + 1);
                let key = keys.get(index).cloned().unwrap_or_else(|| format!("new{}", dice.bits()));
                steps.push(if parent.is_array() { Step::Index(index) } else { Step::key(&key) });
                let is_scalar = |child: &Json| !child.is_array() && !child.is_object();
                if index < count
                    && !is_scalar(if parent.is_array() { &parent[index] } else { &parent[&key] })
                    && dice.chance(0.9)
                {
                    parent = if parent.is_array() { &mut parent[index] } else { &mut parent[&key] };
                    continue;
                }
                is_removal &= index < count;
                match parent {
                    Json::Array(items) if is_removal => drop(items.remove(index)),
                    Json::Array(items) => drop(items.splice(index..count.min(index + 1), [meant])),
                    Json::Object(map) if is_removal => drop(map.shift_remove(&key)),
                    _ => parent[&key] = meant,
                }
                break;
            }
            let new = if is_removal { remove(&text, &steps) } else { set(&text, &steps, value) };
            let new = new.unwrap_or_else(|problem| panic!("{problem}\n{steps:?} {value}\n{text}"));
            assert_eq!(read(&new), wanted, "{steps:?} {value}\n{text}\n{new}");
            let mut heading = text.lines().take_while(|line| line.starts_with('#'));
            assert!(heading.all(|line| new.contains(line)), "{text}\n{new}");
            text = new;
        }
    }
}

#[test]
fn a_lone_map_becomes_a_list_with_its_comments() {
    let second = [Step::key("edits"), Step::Index(1)];
    let new = set("edits:\n  rock: B2  # fallen in\n  level: 1\nseed: 3\n", &second, "level: 2").unwrap();
    assert_eq!(new, "edits:\n  - rock: B2  # fallen in\n    level: 1\n  - level: 2\nseed: 3\n");
}

#[test]
fn a_list_of_one_line_goes_under_its_key() {
    let new = set("roads: [A1, D4]  # ours\n", &[Step::key("roads")], "- [A1, D4]").unwrap();
    assert_eq!(new, "roads:\n  - [A1, D4]  # ours\n");
}
