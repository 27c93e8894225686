use super::outline::{jobs, names};
use super::*;
use crate::base::Named;
use crate::kinds::KINDS;
use crate::layout::print::PRINT_KEYS;
use crate::model::creature::Figure;
use crate::project::Project;
use crate::project::reading::JOB_KEYS;
use crate::settings::edit::Step;
use crate::settings::{Description, Memory};

fn empty() -> Project {
    Project::new(Memory::default(), "1")
}

fn with_effect(keys: &str) -> Vec<&'static str> {
    jobs(&empty(), &format!("jobs: [{{{keys}}}]")).unwrap().remove(0).with_effect.unwrap()
}

#[test]
fn a_key_that_would_do_nothing_is_left_out() {
    for (keys, shown, hidden) in [
        ("kind: dungeon", "levels", "rooms"),
        ("kind: dungeon, method: rooms", "rooms", "levels"),
        ("kind: dungeon, plan: {outside: plains, rooms: [B2..C3]}", "battlemaps", "rock"),
        ("kind: tiles, shape: square", "edges", "hexes"),
        ("kind: counters", "backs", "duplex"),
        ("kind: hexmap, style: bw", "climate", "palette"),
        ("kind: hexmap, method: blank", "hex", "bleed"),
    ] {
        assert!(with_effect(keys).contains(&shown) && !with_effect(keys).contains(&hidden), "{keys}");
    }
}

#[test]
fn a_change_keeps_comments_and_takes_out_the_keys_that_it_leaves_idle() {
    let text = "paper: a4  # ours\njobs:\n  - kind: dungeon  # the abbey\n    levels: 2\n    Format: [pdf]\n";
    let text = change(&empty(), text, 0, "method", &[], Some("rooms")).unwrap();
    let text = change(&empty(), &text, 0, "formats", &[Step::Index(1)], Some("png")).unwrap();
    let text = change(&empty(), &text, 0, "paper", &[], Some("a3")).unwrap();
    assert_eq!(
        text,
        "paper: a3  # ours\njobs:\n  - kind: dungeon  # the abbey\n    Format: [pdf, png]\n    method: rooms\n"
    );
}

#[test]
fn a_choice_that_is_no_longer_offered_goes_too() {
    let text = "jobs:\n  - kind: dungeon\n    rows: 2\n    cell: fit\n    formats: [pdf, md, vtt]\n";
    let changed = change(&empty(), text, 0, "method", &[], Some("rooms")).unwrap();
    assert_eq!(changed, "jobs:\n  - kind: dungeon\n    formats: [pdf, md]\n    method: rooms\n");
}

#[test]
fn a_wrong_value_costs_no_other_key() {
    let text = "jobs:\n  - kind: dungeon\n    method: rooms\n    rooms: 5\n";
    assert_eq!(change(&empty(), text, 0, "method", &[], Some("roo")).unwrap(), text.replace(": rooms", ": roo"));
}

#[test]
fn a_copy_follows_its_original() {
    let text = "seed: 1\njobs:\n  - kind: tiles\n  - {same_as: tiles, name: copy}\n  - kind: lairs\n";
    let rolled = roll(&empty(), text, 1, "2", false).unwrap();
    assert_eq!(rolled, text.replace("kind: tiles\n", "kind: tiles\n    seed: 2\n"));
    assert!(change(&empty(), text, 0, "name", &[], Some("wilds")).unwrap().contains("{same_as: wilds,"));
    assert_eq!(remove_job(&empty(), text, 0).unwrap(), "seed: 1\njobs:\n  - kind: lairs\n");
    assert!(add_job(&empty(), text, "tiles").unwrap().0.ends_with("  - kind: tiles\n    name: tiles-2\n"));
}

#[test]
fn rolling_a_copy_afresh_takes_the_drawing_off_its_original() {
    let text =
        |own: &str| format!("jobs:\n  - {{kind: hexmap, {own}}}\n  - {{same_as: hexmap, name: copy, reveal: [A1]}}\n");
    assert_eq!(roll(&empty(), &text("seed: 1, edits: {B2: hills}"), 1, "2", true).unwrap(), text("seed: 2"));
    let is_drawn_on = |keys: &str| jobs(&empty(), &format!("jobs: [{{{keys}}}]")).unwrap()[0].is_drawn_on;
    let drawn = [
        "hexmap, reveal: [A1]",
        "hexmap",
        "hexmap, method: blank, reveal: [A1]",
        "dungeon, plan: {rooms: [B2..C3]}, reveal: [1]",
    ];
    assert_eq!(drawn.map(|keys| is_drawn_on(&format!("kind: {keys}"))), [true, false, false, false]);
}

#[test]
fn a_tile_is_rolled_again_in_the_original() {
    let text = |own: &str| format!("jobs:\n  - {{kind: tiles{own}}}\n  - {{same_as: tiles, name: copy}}\n");
    let once = reroll(&empty(), &text(""), 1, 3).unwrap();
    assert_eq!(reroll(&empty(), &once, 0, 5).unwrap(), text(", reroll: [3, 5]"));
}

#[test]
fn every_kind_starts_well_and_has_a_sample_of_each_pictured_value() {
    for kind in KINDS {
        assert!(empty().compile(&first_settings(Some(kind.name), "5", "GB").unwrap()).problems().is_empty());
        let find = |name: &&str| [kind.keys, JOB_KEYS, PRINT_KEYS].into_iter().flatten().find(|key| key.name == *name);
        assert!(kind.offer.first.iter().chain(kind.offer.opens).all(|name| find(name).is_some()), "{}", kind.name);
        for key in kind.offer.pictured.iter().map(|name| find(name).unwrap()) {
            for value in names(&key.form) {
                let project = empty().compile(&sample(kind.name, key.name, value).unwrap());
                assert!(!project.has_errors(), "{} {}: {:?}", kind.name, key.name, project.problems());
            }
        }
    }
}

#[test]
fn the_wall_has_every_figure_once_and_each_of_its_pictures_can_be_drawn() {
    let catalogue = catalogue();
    let list = |value: &serde_json::Value| value.as_array().unwrap().clone();
    let figures = Vec::from_iter(list(&catalogue["figures"]).iter().flat_map(|group| list(&group["figures"])));
    assert_eq!(figures.len(), Figure::ALL.len());
    let mut pieces = Vec::new();
    for (figure, look) in figures.iter().flat_map(|one| list(&catalogue["looks"]).into_iter().map(move |it| (one, it)))
    {
        for name in list(&look["names"]).into_iter().filter(|_| list(&figure["choices"]).contains(&look["key"])) {
            let mut piece = look["with"].clone();
            piece["figure"] = figure["name"].clone();
            piece[look["key"].as_str().unwrap()] = name;
            pieces.push(piece);
        }
    }
    let project = empty().compile(&sample("counters", "pieces", &value_as_yaml(&pieces.into())).unwrap());
    assert!(project.problems().is_empty(), "{:?}", project.problems());
}

#[test]
fn every_default_is_a_value_of_its_key() {
    // Of the default formats, a kind writes those that it can.
    let has_default = |key: &&Description| key.usual_node().is_some() && key.name != "formats";
    for kind in KINDS {
        let plain = format!("jobs: [{{kind: {}}}]", kind.name);
        let keys = [kind.keys, PRINT_KEYS].into_iter().flatten().filter(has_default);
        for key in keys.filter(|key| with_effect(&format!("kind: {}", kind.name)).contains(&key.name)) {
            let usual = crate::settings::edit::in_flow(&key.usual_node().unwrap());
            let text = change(&empty(), &plain, 0, key.name, &[], Some(&usual)).unwrap();
            assert!(jobs(&empty(), &text).unwrap()[0].errors.is_empty(), "{text}");
        }
    }
}

#[test]
fn a_dropped_file_gets_the_job_that_fits_it() {
    let mut files = Memory::default();
    files.insert("army.csv", *b"Name,Figure,Count\nGuard,knight,4");
    files.insert("mine.csv", *b"Name,Figure,Level,Habitats,Stats\nNewt,lizard,2,marsh,ST 14");
    files.insert("places.csv", *b"Hex,Terrain,Name\nA1,forest,Elm\nA2,hills,");
    files.insert("marches.txt", *b"0101 forest\n0102 hill village \"Oakford\"");
    files.insert(
        "tom.svg",
        *br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>"#,
    );
    files.insert("slip.csv", *b"Name,Figure,Count\nGuard,knight,4\nBows,archer,many");
    files.insert("letter.txt", *b"Dear Tom, see you on Friday.");
    files.insert("old.yaml", *b"jobs:\n  - kind: [tiles");
    let (project, start) = (Project::new(files, "1"), first_settings(None, "1", "US").unwrap());
    let take = |text: &str, path: &str| take_files(&project, text, 0, &[path.to_owned()]).map(|(text, _)| text);
    for (path, job) in [
        ("army.csv", "counters\n    source"),
        ("mine.csv", "bestiary"),
        ("places.csv", "hexmap"),
        ("marches.txt", "hexmap"),
        ("tom.svg", "counters\n    pieces"),
    ] {
        let text = take(&start, path).unwrap();
        assert!(text.contains(&format!("  - kind: {job}")) && !project.compile(&text).has_errors(), "{text}");
        assert_eq!(take(&text, path).unwrap(), text);
    }
    assert_eq!(take(&start, "slip.csv").unwrap_err().position(), Some(("slip.csv", 3, 3)));
    assert_eq!(take(&start, "letter.txt").unwrap_err().message(), "letter.txt is no kind of file that hexpress reads");
    assert!(open_settings(&project, "old.yaml").is_some() && open_settings(&project, "army.csv").is_none());
}
