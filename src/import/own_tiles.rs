//! The user's own tiles: folders of scans and drawings.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::base::geometry::{Point, Size, pose};
use crate::base::limits::FILE_BYTES;
use crate::base::{Place, Problem, RECORD_FILE, Result, Sort, quoted};
use crate::import::picture::Intent;
use crate::model::dungeon::{OwnTile, TilePart, usual_connectors};
use crate::model::plan::{STEPS, Square};
use crate::scene::Picture;
use crate::scene::thumbnail::Thumbnail;
use crate::settings::{Found, Node, Reader};

/// Openings must stand out by this much, in tone, before a cap is taken to be drawn another way round than usual.
const CLEAR_CONTRAST: f64 = 0.15;

/// One entry of `images`.
pub struct TileFolder {
    pub name: Node,
    pub size: Option<Square>,
    pub invert: bool,
}

pub struct TileFile {
    /// Its path as the user would type it.
    pub name: String,
    /// Where the settings name its folder.
    pub place: Place,
    pub picture: Picture,
    pub tile: OwnTile,
}

/// Reports each picture that cannot be read. `cell` is the most that a square can measure in print.
pub fn open(listed: &[TileFolder], usual: Square, cell: f64, dpi: f64, reader: &Reader) -> Vec<TileFile> {
    let paths: Vec<PathBuf> = listed.iter().filter_map(|entry| Some(reader.locate(entry.name.text().ok()?))).collect();
    let open = |entry: &TileFolder| {
        let (size, place) = (entry.size.unwrap_or(usual), entry.name.place.clone());
        // A page that is not the shape of a tile or an edge is only what it was drawn on.
        let crops = |page: Size, _| !is_tile_shaped(page, size) && !is_edge_shaped(page, size);
        let purpose = Intent { crops: &crops, ..Intent::WHOLE }.at_most(cell * f64::from(size.0.min(size.1)), dpi);
        let read = |(name, path): (String, PathBuf)| {
            let input = reader.open(&name, path, FILE_BYTES).map_err(|problem| problem.at(&place));
            let picture =
                reader.accept(input.and_then(|input| Picture::from_input(reader, &input, &place, purpose)))?;
            let picture = if entry.invert { picture.inverted() } else { picture };
            let tile = OwnTile { size, part: TilePart::Whole, side: 0 };
            Some(TileFile { name, place: place.clone(), picture, tile })
        };
        let files = reader.accept(entry.name.text().and_then(|typed| pictures_in(typed, &paths, reader, &place)))?;
        Some(files.into_iter().filter_map(read).collect::<Vec<_>>())
    };
    let mut files: Vec<TileFile> = listed.iter().filter_map(open).flatten().collect();
    let sizes = BTreeSet::from_iter(files.iter().map(|file| file.tile.size));
    let sets = BTreeMap::from_iter(sizes.into_iter().map(|size| (size, Set::of(&files, size))));
    files.iter_mut().for_each(|file| sets[&file.tile.size].sort(file, reader));
    files
}

/// The measures of all the pictures for one size of tile, in their files' pixels. A cap is known by comparison.
struct Set {
    size: Square,
    /// The widths of the pictures that are shaped like a tile.
    squares: Vec<f64>,
    /// The lengths of the edges.
    edges: Vec<f64>,
}

impl Set {
    fn of(files: &[TileFile], size: Square) -> Self {
        let shapes = || files.iter().filter(|file| file.tile.size == size).map(|file| file.picture.file_size);
        let squares = shapes().filter(|&shape| is_tile_shaped(shape, size));
        let mut set = Self { size, squares: squares.map(|shape| shape.width).collect(), edges: Vec::new() };
        set.edges = shapes().filter(|&shape| set.is_edge(shape)).map(Size::max_side).collect();
        set
    }

    fn is_edge(&self, shape: Size) -> bool {
        is_edge_shaped(shape, self.size) && self.squares.iter().any(|&width| shape.min_side() < 0.75 * width)
    }

    /// Without edges to go by, only its name tells a corner from a tile that was scanned coarsely.
    fn is_corner(&self, name: &str, shape: Size) -> bool {
        let is_double = |length: &f64| is_near(length / shape.width, 2.0);
        let is_known = self.edges.iter().any(is_double) || name.to_lowercase().contains("corner");
        self.size.0 == self.size.1 && is_tile_shaped(shape, self.size) && self.squares.iter().any(is_double) && is_known
    }

    /// Tells a cap from a tile. A cap is taken to be for the top or the left, unless its openings show otherwise.
    fn sort(&self, TileFile { name, place, picture, tile }: &mut TileFile, reader: &Reader) {
        let (part, sides): (_, &[usize]) = match picture.file_size {
            shape if self.is_edge(shape) => {
                (TilePart::Edge, if picture.size.width > picture.size.height { &[0, 2] } else { &[3, 1] })
            }
            shape if self.is_corner(name, shape) => (TilePart::Corner, &[0, 1, 2, 3]),
            shape if is_tile_shaped(shape, self.size) => return,
            _ => {
                let problem = place.problem(format!("{name} is not the shape of a tile, and is stretched to fit"));
                return reader.report(problem.hint("crop it to the tile's edge").warning());
            }
        };
        let (thumbnail, cells) = (Thumbnail::of(picture), self.size.0);
        let fit = |side| openings(&thumbnail, part, side, cells) + if side == sides[0] { CLEAR_CONTRAST } else { 0.0 };
        tile.side = sides.iter().copied().max_by(|&one, &other| fit(one).total_cmp(&fit(other))).unwrap_or(0);
        tile.part = part;
    }
}

/// How far the connectors differ in tone from the rock between them, along what would be a cap's inner border.
fn openings(inspection: &Thumbnail, part: TilePart, side: usize, cells: i32) -> f64 {
    const BORDER: f64 = 0.48;
    let length = if part == TilePart::Edge { f64::from(cells) } else { f64::from(cells) / 2.0 };
    let turn = pose(Point::ZERO, STEPS[side].turn(), 1.0);
    let tone = |place: i32| {
        let along = |share: f64| 0.5 - (f64::from(place) - share) / length;
        let mut points = [0.3, 0.5, 0.7].map(|share| Point::new(along(share), BORDER)).to_vec();
        if part == TilePart::Corner {
            points.extend([0.3, 0.5, 0.7].map(|share| Point::new(BORDER, along(share))));
        }
        mean(points.into_iter().map(|at| inspection.tone(turn * at + (0.5, 0.5))))
    };
    let connectors = usual_connectors(cells);
    let [open, closed] = [true, false]
        .map(|is_open| mean((1..=length as i32).filter(|place| connectors.contains(place) == is_open).map(tone)));
    (open - closed).abs()
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / f64::max(count, 1.0)
}

fn is_tile_shaped(shape: Size, tile: Square) -> bool {
    is_near(shape.width / shape.height, f64::from(tile.0) / f64::from(tile.1))
}

fn is_edge_shaped(shape: Size, tile: Square) -> bool {
    tile.0 == tile.1 && is_near(shape.max_side() / shape.min_side(), 2.0)
}

/// As near as a scan is cropped.
fn is_near(ratio: f64, wanted: f64) -> bool {
    (0.9..1.1).contains(&(ratio / wanted))
}

pub const PICTURES: [&str; 9] = ["png", "jpg", "jpeg", "jfif", "webp", "gif", "bmp", "svg", "svgz"];
/// What scanners and phones also save.
const UNREADABLE: [&str; 5] = ["tif", "tiff", "heic", "heif", "avif"];

/// Each picture's name as the user would type it, and its path, in order of the names. The folders in `others` have
/// entries of their own.
fn pictures_in(typed: &str, others: &[PathBuf], reader: &Reader, place: &Place) -> Result<Vec<(String, PathBuf)>> {
    let top = reader.locate(typed);
    // Links may lead round in a circle.
    let mut seen: BTreeSet<Found> = others.iter().chain([&top]).filter_map(|path| reader.world.find(path)).collect();
    let (mut waiting, mut found) = (vec![(typed.to_owned(), top)], Vec::new());
    while let Some((folder, path)) = waiting.pop() {
        for own_name in entries(&folder, &path, reader).map_err(|problem| problem.at(place))? {
            let entry = path.join(&own_name);
            let name = format!("{}/{own_name}", folder.trim_end_matches(['/', '\\']));
            let extension = entry.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            if own_name.starts_with('.') {
                continue;
            } else if let Some(inner @ Found::Folder(_)) = reader.world.find(&entry) {
                let is_output = reader.is_file(&entry.join(RECORD_FILE));
                if !is_output && seen.insert(inner) {
                    waiting.push((name, entry));
                }
            } else if PICTURES.contains(&extension.as_str()) && reader.is_file(&entry) {
                found.push((name, entry));
            } else if UNREADABLE.contains(&extension.as_str()) {
                let message = format!("{name} is a sort of picture that cannot be read, and is left out");
                reader.report(place.problem(message).hint("save it as PNG or JPEG").warning());
            }
        }
    }
    found.order_by(Ord::cmp);
    if found.is_empty() {
        let problem = place.problem(format!("the folder {} holds no tiles", quoted(typed)));
        return Err(problem.hint("put one PNG, JPEG or SVG picture in it for each tile"));
    }
    Ok(found)
}

fn entries(typed: &str, path: &Path, reader: &Reader) -> Result<BTreeSet<String>> {
    reader.list(path).map_err(|error| match reader.world.find(path) {
        Some(Found::File) => {
            Problem::new(format!("{} is a file", quoted(typed))).hint("name the folder that holds your tiles")
        }
        None => Problem::new(format!("there is no folder {}", quoted(typed)))
            .hint("check its spelling; a path in the settings starts from the settings file's folder"),
        _ => Problem::new(format!("the folder {} cannot be read: {error}", quoted(typed)))
            .hint("check that you can open it"),
    })
}
