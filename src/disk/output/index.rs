//! `index.html`: a gallery of every job in the folder. It works offline, from the file system.

use super::JobEntry;
use super::record::{FileEntry, Record};
use crate::base::{Named, Sort};
use crate::project::render::preview_path;
use crate::settings::Format;

pub const INDEX_FILE: &str = "index.html";
/// `watch` tells the open page of each build through this script, as a page on disk may load scripts but fetch nothing.
pub const WATCH_FILE: &str = ".watch.js";
/// A longer list of links is of no use, and its folder is linked instead.
const MOST_LINKS: usize = 200;

/// `build` changes whenever the page should be loaded again.
pub fn watch_script(build: u128, error: Option<&str>) -> String {
    format!("hexpressBuilt({});\n", serde_json::json!({"build": build.to_string(), "error": error}))
}

pub fn page(record: &Record) -> String {
    let jobs: String = record.jobs.iter().map(|job| card(job, record)).collect();
    include_str!("index.html").replace("<!-- jobs -->", &jobs)
}

fn card(job: &JobEntry, record: &Record) -> String {
    let of_job = record.files.iter().filter(|(_, file)| file.job.as_deref() == Some(&job.name));
    let (current, earlier): (Vec<_>, Vec<_>) = of_job.partition(|(_, file)| file.edition == job.edition);
    let all_links =
        |files| Format::ALL.iter().map(|&format| links(format, &in_format(files, format), job)).collect::<String>();
    let (mut links, earlier) = (all_links(&current), all_links(&earlier));
    if !earlier.is_empty() {
        links += &format!(
            "<details class=\"earlier\"><summary>Out of date: from other settings</summary>{earlier}</details>\n"
        );
    }
    let preview = preview_path(&job.name);
    let opens = link_to(in_format(&current, Format::Pdf).first().map_or(&preview, |(pdf, _)| pdf));
    let title = escaped(job.title.as_deref().unwrap_or(&job.name));
    let picture = match record.files.contains_key(&preview) {
        true => format!(
            "<a class=\"sheet\" href=\"{opens}\"><img src=\"{}\" alt=\"A page of {title}\"></a>",
            link_to(&preview)
        ),
        false => String::new(),
    };
    let (summary, seed) = (escaped(&job.summary), escaped(&job.seed));
    format!("<article>{picture}\n<h2>{title}</h2>\n<p>{summary} · seed <b>{seed}</b></p>\n{links}</article>\n")
}

type Listed<'a> = (&'a String, &'a FileEntry);

fn in_format<'a>(files: &[Listed<'a>], format: Format) -> Vec<Listed<'a>> {
    let mut found: Vec<_> =
        files.iter().copied().filter(|(_, file)| file.format.as_deref() == Some(format.name())).collect();
    // So that `tile-100` follows `tile-99`.
    found.order_by_key(|(path, _)| path.len());
    found
}

fn links(format: Format, files: &[Listed], job: &JobEntry) -> String {
    let paths: Vec<&String> = files.iter().map(|(path, _)| *path).collect();
    let label = format.label();
    let link = |path: &str, text: &str| format!("<a href=\"{}\">{}</a>", link_to(path), escaped(text));
    let alone = |path: &str, label: &str| format!("<p class=\"{format}\">{}</p>\n", link(path, label));
    match paths[..] {
        [] => String::new(),
        _ if format == Format::Pdf => {
            let label = |file: &FileEntry| if file.is_for_players { "PDF for the players" } else { label };
            files.iter().map(|(path, file)| alone(path, label(file))).collect()
        }
        [only] => alone(only, label),
        _ if paths.len() > MOST_LINKS => {
            format!("<p>{} ({})</p>\n", link(&format!("{}/", job.name), label), paths.len())
        }
        _ => {
            let all: Vec<String> =
                paths.iter().map(|path| link(path, path.rsplit('/').next().unwrap_or(path))).collect();
            format!("<details><summary>{label} ({})</summary>{}</details>\n", paths.len(), all.join("\n"))
        }
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;").replace('\'', "&#39;")
}

fn link_to(path: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"-._/".contains(&byte);
    path.bytes()
        .map(|byte| if is_plain(byte) { char::from(byte).to_string() } else { format!("%{byte:02X}") })
        .collect()
}
