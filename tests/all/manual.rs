//! The manual is true: its examples build, its links lead somewhere, and its reference is the schema's.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::support::Desk;

const REFERENCE: &str = "docs/settings.md";

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let paths =
        docs.filter(|path| path.extension().is_some_and(|extension| extension == "md")).chain(["README.md".into()]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each fenced block, with the words after its opening fence.
fn blocks(page: &str) -> impl Iterator<Item = (&str, &str)> {
    page.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap())
}

/// A block fenced as `csv army.csv` is a file that the page's examples may name.
#[test]
fn every_example_builds() {
    let mut built = 0;
    for (path, page) in pages() {
        let desk = Desk::new();
        let files = || blocks(&page).filter_map(|(fence, text)| Some((fence.split_once(' ')?.1, text)));
        files().for_each(|(name, text)| desk.write(name, text));
        let settings = blocks(&page).filter(|(fence, _)| *fence == "yaml").map(|(_, text)| (text, "build".to_owned()));
        let lines = blocks(&page).filter(|(fence, _)| *fence == "sh").flat_map(|(_, text)| text.lines());
        let commands = lines.filter_map(|line| line.split(" #").next()?.strip_prefix("hexpress make "));
        for (text, command) in
            settings.chain(commands.map(|words| ("", format!("make {}", words.trim().replace('"', "")))))
        {
            desk.write("hexpress.yaml", text);
            let (status, _, said) = desk.run(&format!("{} --force", command.replace(" --open", "")));
            assert!(status == 0 && said.is_empty(), "{}: {command}\n{text}\n{said}", path.display());
            built += 1;
        }
    }
    assert!(built > 20, "only {built} examples were found");
}

#[test]
fn every_link_and_picture_is_there() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            let slug = |line: &str| {
                line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-").replace(['`', ':', ',', '\''], "")
            };
            let has_heading = || {
                fs::read_to_string(&target).unwrap().lines().any(|line| line.starts_with('#') && slug(line) == heading)
            };
            assert!(heading.is_empty() || has_heading(), "{}: {link}", path.display());
        }
    }
}

/// Run it with `UPDATE_MANUAL=1` to write the tables again.
#[test]
fn the_settings_reference_is_the_schemas() {
    let schema: Value = serde_json::from_str(&Desk::new().succeed("schema")).unwrap();
    let (top, job) = (&schema["properties"], &schema["properties"]["jobs"]["items"]);
    let in_job = |key: &str| job["properties"].get(key).is_some();
    let mut tables = section("At the top of the file", "", top, |key| !in_job(key));
    tables += &section("At the top or in a job", "", top, in_job);
    tables += &section("In any job", "", &job["properties"], |key| top.get(key).is_none());
    for kind in job["allOf"].as_array().unwrap() {
        let heading = format!("`kind: {}`", kind["if"]["properties"]["kind"]["const"].as_str().unwrap());
        tables +=
            &section(&heading, kind["then"]["description"].as_str().unwrap(), &kind["then"]["properties"], |_| true);
    }
    let page = fs::read_to_string(REFERENCE).unwrap();
    let wanted = format!("{}{tables}", page.split("\n## At the top of the file").next().unwrap());
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        return fs::write(REFERENCE, wanted).unwrap();
    }
    assert!(page == wanted, "{REFERENCE} is out of date: run `UPDATE_MANUAL=1 cargo test reference`");
}

fn section(heading: &str, about: &str, keys: &Value, is_wanted: impl Fn(&str) -> bool) -> String {
    let keys = keys.as_object().unwrap().iter().filter(|(name, key)| key.is_object() && is_wanted(name));
    let rows: String = keys.map(|(name, key)| rows(name, key)).collect();
    let about = if about.is_empty() { String::new() } else { format!("{about}\n\n") };
    format!("\n## {heading}\n\n{about}| Key | Default | Meaning |\n|---|---|---|\n{rows}")
}

/// A key's row, and those of the keys within it.
fn rows(name: &str, key: &Value) -> String {
    let description = key["description"].as_str().unwrap();
    let (about, default) = description.split_once(" Default: ").unwrap_or((description, ""));
    let mut forms = vec![key];
    for index in 0.. {
        let Some(&form) = forms.get(index) else { break };
        forms.extend(
            form["anyOf"]
                .as_array()
                .into_iter()
                .flatten()
                .chain(form.get("additionalProperties").filter(|form| form.is_object())),
        );
    }
    let names = forms
        .iter()
        .filter_map(|form| form["enum"].as_array())
        .flatten()
        .map(|name| format!("`{}`", name.as_str().unwrap()));
    let names: Vec<String> = names.collect();
    let is_told = names.iter().all(|name| about.contains(name)) || names.len() > 20;
    let values = if is_told { String::new() } else { format!(" Values: {}.", names.join(", ")) };
    let inner = forms.iter().filter_map(|form| form["properties"].as_object()).take(1).flatten();
    let inner: String = inner.map(|(inner, key)| rows(&format!("{name}.{inner}"), key)).collect();
    format!("| `{name}` | {} | {}{values} |\n{inner}", default.trim_end_matches('.'), about.replace('|', "\\|"))
}
