//! The user's own tiles: folders of scans and drawings.

use std::path::Path;

use crate::kinds::geomorphs::rules::grid::Cell;
use crate::kinds::geomorphs::settings::read_size;
use crate::limits::FILE_BYTES;
use crate::problem::{Place, Problem, Result, quoted};
use crate::settings::picture::Picture;
use crate::settings::{Fields, Form, Key, Node, Reader, Value};

pub const KEYS: &[Key] = &[
    Key::new("folder", Form::Text, "", "A folder with one picture for each tile, cropped to the tile's edge."),
    Key::new(
        "cells",
        Form::Either(&[Form::Whole, Form::List(&Form::Whole)]),
        "the job's",
        "Squares on a side of these tiles.",
    ),
    Key::new("invert", Form::Flag, "false", "Swaps black and white, for passages that were drawn in felt tip."),
];

/// One entry of `images`.
pub struct Listed {
    name: Node,
    pub size: Option<Cell>,
    invert: bool,
}

pub struct Folder {
    pub size: Cell,
    pub place: Place,
    /// With their paths as the user would type them, in order of those.
    pub pictures: Vec<(String, Picture)>,
}

pub fn listed(job: &Fields) -> Vec<Listed> {
    let entry = |node: &Node| {
        if !matches!(node.value, Value::Map(_)) {
            return Ok(Listed { name: node.clone(), size: None, invert: false });
        }
        let fields = Fields::new(job.reader, node, &[KEYS]);
        let missing = || node.problem("this entry names no folder").hint("write it like {folder: mine, cells: 10}");
        let name = fields.node("folder").ok_or_else(missing)?.clone();
        Ok(Listed {
            name,
            size: fields.get("cells", read_size),
            invert: fields.get("invert", Node::flag) == Some(true),
        })
    };
    if job.node("images").is_some_and(|node| node.items().is_empty()) {
        job.report(
            "images",
            Problem::new("`images` lists no folder").hint("list one, like [{folder: mine, cells: 10}]"),
        );
    }
    job.each("images", entry).unwrap_or_default()
}

impl Listed {
    /// Reports each picture that cannot be read.
    pub fn open(&self, usual: Cell, reader: &Reader) -> Option<Folder> {
        let (typed, size) = (reader.accept(self.name.text())?, self.size.unwrap_or(usual));
        let (path, place) = (reader.locate(typed), self.name.place.clone());
        reader.depend_on(&path);
        let files = reader.accept(picture_files(typed, &path).map_err(|problem| problem.at(&place)))?;
        let read = |file: &String| {
            let name = format!("{}/{file}", typed.trim_end_matches(['/', '\\']));
            let input = reader.open(&name, path.join(file), FILE_BYTES).map_err(|problem| problem.at(&place));
            let picture = reader.accept(input.and_then(|input| Picture::from_input(reader, &input, &place)))?;
            let stretch = picture.size.width / picture.size.height * f64::from(size.1) / f64::from(size.0);
            if !(0.9..1.1).contains(&stretch) {
                let problem = place.problem(format!("{name} is not the shape of a tile, and is stretched to fit"));
                reader.report(problem.hint("crop it to the tile's edge").warning());
            }
            Some((name, if self.invert { picture.inverted() } else { picture }))
        };
        let pictures = files.iter().filter_map(read).collect();
        Some(Folder { size, place, pictures })
    }
}

fn picture_files(typed: &str, path: &Path) -> Result<Vec<String>> {
    let entries = path.read_dir().map_err(|error| match path {
        _ if path.is_file() => {
            Problem::new(format!("{} is a file", quoted(typed))).hint("name the folder that holds your tiles")
        }
        _ if !path.exists() => Problem::new(format!("there is no folder {}", quoted(typed)))
            .hint("check its spelling; a path in the settings starts from the settings file's folder"),
        _ => Problem::new(format!("the folder {} cannot be read: {error}", quoted(typed)))
            .hint("check that you can open it"),
    })?;
    let is_picture = |name: &String| {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase()).unwrap_or_default();
        !name.starts_with('.') && ["png", "jpg", "jpeg", "svg"].contains(&extension.as_str())
    };
    let files = entries.flatten().filter(|entry| entry.path().is_file());
    let mut names: Vec<String> =
        files.map(|entry| entry.file_name().to_string_lossy().into_owned()).filter(is_picture).collect();
    names.sort();
    if names.is_empty() {
        let problem = Problem::new(format!("the folder {} holds no tiles", quoted(typed)));
        return Err(problem.hint("put one PNG, JPEG or SVG picture in it for each tile"));
    }
    Ok(names)
}
