//! Jobs that name jobs.

use std::sync::Arc;

use hexpress::{Memory, Project};

use crate::support::{Desk, refusal, words};

const SETTINGS: &str = "seed: 1
formats: [json]
jobs:
  - {kind: counters, for: [campaign]}
  - {kind: sandbox, name: campaign, map: marches, dungeons: 0}
  - {kind: hexmap, name: marches, columns: 8, rows: 7, reveal: [A1]}
  - {kind: lairs, columns: 2, rows: 2}
";

#[test]
fn a_job_is_reused_only_while_those_that_it_names_are() {
    let first = Project::new(Memory::default(), "").compile(SETTINGS);
    assert!(first.problems().is_empty(), "{:?}", first.problems());
    let shared = |from: &str, to: &str| {
        let next = first.compile(&SETTINGS.replace(from, to));
        [0, 1, 2, 3].map(|index| Arc::ptr_eq(&first.jobs()[index], &next.jobs()[index]))
    };
    assert_eq!(shared("rows: 2", "rows: 3"), [true, true, true, false]);
    assert_eq!(shared("dungeons: 0", "dungeons: 0, level: 2"), [false, false, true, true]);
    assert_eq!(shared("[A1]", "[A2]"), [false, false, false, true]);
    assert!(first.compile(&SETTINGS.replace("name: marches", "name: fens")).has_errors());
}

#[test]
fn only_builds_what_a_job_needs_without_writing_it() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", SETTINGS);
    desk.succeed("build --only counters");
    assert!(!desk.path("output/campaign.json").exists() && !desk.path("output/marches.json").exists());
    let alone = desk.read("output/counters.json");
    desk.succeed("build");
    assert_eq!(alone, desk.read("output/counters.json"));
    desk.write("hexpress.yaml", SETTINGS.replace("rows: 7", "rows: many"));
    assert!(desk.fail("build --only counters").contains("hexpress.yaml:6"));
}

#[test]
fn a_wrong_name_a_wrong_kind_and_a_circle_are_told_with_their_lines() {
    for (name, said) in [
        ("marshes", "unknown job `marshes`; did you mean `marches`?"),
        ("lairs", "the job `lairs` has no hex map"),
        ("counters", "in a circle: `counters` needs `campaign` needs `counters`"),
    ] {
        let refused = refusal(&SETTINGS.replace("map: marches", &format!("map: {name}")));
        assert!(words(&refused).contains(said) && refused.contains("settings:5"), "{refused}");
        assert_eq!(refused.matches("error: ").count(), 1, "{refused}");
    }
}
