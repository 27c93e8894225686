//! The user's own tiles: folders of scans and drawings.

use std::path::PathBuf;

use super::own_caps::{self, CapPart, OwnCap};
use super::settings::IMAGES;
use crate::base::geometry::Size;
use crate::base::limits::FILE_BYTES;
use crate::base::problem::{Place, Problem};
use crate::import::picture::Intent;
use crate::import::tile_files;
use crate::kinds::shared::geomorph::{SIZE, read_size};
use crate::model::plan::grid::Square;
use crate::scene::Picture;
use crate::settings::{Fields, Form, Key, Node, Reader, Value, keys};

keys! {
    pub const KEYS:
    /// A folder with one picture for each tile, cropped to the tile's edge. Half-size edges and corners close the map.
    FOLDER: Node = Key::raw("folder", Form::Text);
    /// Squares on a side of these tiles.
    CELLS: Square = Key::new("cells", SIZE, read_size).by_rule("the job's");
    /// Swaps black and white, for passages that were drawn in felt tip.
    INVERT: bool = Key::flag("invert").usually("false");
}

/// One entry of `images`.
pub struct Listed {
    name: Node,
    pub size: Option<Square>,
    invert: bool,
}

pub struct TileFolder {
    pub size: Square,
    pub place: Place,
    /// With their paths as the user would type them, in order of those.
    pub pictures: Vec<(String, Picture)>,
    pub caps: Vec<OwnCap>,
}

impl TileFolder {
    /// The cells round the tiles that its caps take.
    pub fn cap_depth(&self) -> i32 {
        if self.caps.is_empty() { 0 } else { own_caps::depth(self.size) }
    }
}

pub fn listed(job: &Fields) -> Vec<Listed> {
    let entry = |node: &Node| {
        if !matches!(node.value, Value::Map(_)) {
            return Ok(Listed { name: node.clone(), size: None, invert: false });
        }
        let fields = Fields::new(job.reader, node, &[KEYS]);
        let missing = || node.problem("this entry names no folder").hint("write it like {folder: mine, cells: 10}");
        let name = fields.node(&FOLDER).ok_or_else(missing)?.clone();
        Ok(Listed { name, size: fields.get(&CELLS), invert: fields.value(&INVERT) })
    };
    if job.node(&IMAGES).is_some_and(|node| node.items().is_empty()) {
        job.report(
            "images",
            Problem::new("`images` lists no folder").hint("list one, like [{folder: mine, cells: 10}]"),
        );
    }
    job.each(&IMAGES, entry).unwrap_or_default()
}

/// Reports each picture that cannot be read. `cell` is the most that a square can measure in print.
pub fn open(listed: &[Listed], usual: Square, cell: f64, dpi: f64, reader: &Reader) -> Vec<TileFolder> {
    let paths: Vec<PathBuf> = listed.iter().filter_map(|entry| Some(reader.locate(entry.name.text().ok()?))).collect();
    let open = |entry: &Listed| {
        let (size, place) = (entry.size.unwrap_or(usual), entry.name.place.clone());
        // A page that is not the shape of a tile or an edge is only what it was drawn on.
        let crops = |page: Size, _| !is_tile_shaped(page, size) && !is_edge_shaped(page, size);
        let purpose = Intent { crops: &crops, ..Intent::WHOLE }.at_most(cell * f64::from(size.0.min(size.1)), dpi);
        let read = |(name, path): (String, PathBuf)| {
            let input = reader.open(&name, path, FILE_BYTES).map_err(|problem| problem.at(&place));
            let picture =
                reader.accept(input.and_then(|input| Picture::from_input(reader, &input, &place, purpose)))?;
            Some((name, if entry.invert { picture.inverted() } else { picture }))
        };
        let files =
            reader.accept(entry.name.text().and_then(|typed| tile_files::find(typed, &paths, reader, &place)))?;
        Some(TileFolder { size, pictures: files.into_iter().filter_map(read).collect(), place, caps: Vec::new() })
    };
    let mut folders: Vec<TileFolder> = listed.iter().filter_map(open).collect();
    let sets: Vec<Set> = folders.iter().map(|folder| Set::of(&folders, folder.size)).collect();
    folders.iter_mut().zip(sets).for_each(|(folder, set)| set.sort(folder, reader));
    folders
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
    fn of(folders: &[TileFolder], size: Square) -> Self {
        let pictures = || folders.iter().filter(|folder| folder.size == size).flat_map(|folder| &folder.pictures);
        let squares = pictures().map(|(_, picture)| picture.file_size).filter(|&shape| is_tile_shaped(shape, size));
        let mut set = Self { size, squares: squares.map(|shape| shape.width).collect(), edges: Vec::new() };
        let edges = pictures().map(|(_, picture)| picture.file_size).filter(|&shape| set.is_edge(shape));
        set.edges = edges.map(Size::max_side).collect();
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

    /// Takes the caps out from among a folder's tiles.
    fn sort(&self, folder: &mut TileFolder, reader: &Reader) {
        for (name, picture) in std::mem::take(&mut folder.pictures) {
            let shape = picture.file_size;
            if self.is_edge(shape) {
                folder.caps.push(OwnCap::new(CapPart::Edge, picture, self.size.0));
            } else if self.is_corner(&name, shape) {
                folder.caps.push(OwnCap::new(CapPart::Corner, picture, self.size.0));
            } else {
                if !is_tile_shaped(shape, self.size) {
                    let message = format!("{name} is not the shape of a tile, and is stretched to fit");
                    reader.report(folder.place.problem(message).hint("crop it to the tile's edge").warning());
                }
                folder.pictures.push((name, picture));
            }
        }
    }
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
