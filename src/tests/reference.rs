//! A small picture of every terrain, feature, sign, figure and type of page, in each style.
//!
//! `UPDATE_REFERENCE=1 cargo test reference` renews them. With or without that, `target/reference/index.html` then
//! shows each that changed, before and after.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{Rgb, RgbImage};

use crate::Build;
use crate::art::dungeon::{Ink, Rock};
use crate::base::Named;
use crate::base::geometry::{Affine, Rect};
use crate::export::png;
use crate::model::plan::Sign;
use crate::model::{Feature, Terrain};
use crate::scene::{Scene, Style, Theme};

/// Tones are rounded to multiples of this, which keeps the files small.
const STEP: u8 = 15;
/// Each with the number of its page.
const PAGES: &[(&str, usize, &str)] = &[
    ("bestiary", 1, "kind: bestiary, creatures: [orc, frost giant, giant rat]"),
    ("tiles", 1, "kind: tiles, count: 4, size: 2.5in, edges: [plains, river, road]"),
    ("counters", 1, "kind: counters, set: heroes"),
    ("counter-backs", 2, "kind: counters, set: heroes, shape: square, backs: slain"),
    (
        "wargame",
        1,
        "kind: counters, shape: square, duplex: fold, pieces: [{unit: infantry, echelon: division, label: 1 Gds, stats: 4-4-3, colour: navy, back: {stats: 2-2-3}}, {unit: armour, stats: 6-8, colour: tan, corners: {top_left: A}}]",
    ),
    (
        "standees",
        1,
        "kind: counters, shape: standee, pieces: [kobold, ogre, {figure: fighter, hair: red braids, headgear: helmet, armour: mail, cloak: green}]",
    ),
    ("calibration", 1, "kind: counters, calibrate: true"),
    ("geomorphs", 1, "kind: geomorphs, count: 1"),
    ("dungeon", 1, "kind: dungeon, columns: 1, rows: 2"),
    ("dungeon-key", 2, "kind: dungeon, columns: 1, rows: 1"),
    ("dungeon-players", 1, "kind: dungeon, columns: 1, rows: 2, print: [players]"),
    (
        "building",
        1,
        "kind: dungeon, plan: {outside: plains, entrance: B4 south, things: {A1: bed, G4: table},
         rooms: [A1..C4, {at: D1..H5, shape: octagon, floor: stone}], doors: {C3 east: door}}",
    ),
    ("side-view", 1, "kind: dungeon, columns: 1, rows: 1, view: side"),
    ("rooms", 1, "kind: dungeon, method: rooms, rooms: 4, print: [map]"),
    ("room", 1, "kind: battlemap, cell: 0.6in"),
    ("tavern", 1, "kind: battlemap, scene: tavern, cell: 0.6in"),
    ("street", 1, "kind: battlemap, scene: street, grid: square, cell: 0.6in"),
    ("cave", 1, "kind: battlemap, scene: cave, grid: square, cell: 0.6in"),
    ("hexmap", 1, "kind: hexmap, columns: 9, rows: 11"),
    ("hexmap-plain", 1, "kind: hexmap, columns: 9, rows: 11, detail: plain"),
    ("hexmap-rich", 1, "kind: hexmap, columns: 14, rows: 16, detail: rich"),
    ("tiles-plain", 1, "kind: tiles, count: 2, detail: plain"),
    ("hexmap-key", 2, "kind: hexmap, columns: 9, rows: 11, lairs: true"),
    ("hexmap-players", 1, "kind: hexmap, columns: 9, rows: 11, reveal: [A1..E6], print: [players]"),
    ("poster", 1, "kind: hexmap, columns: 7, rows: 8, hex: 1in"),
    ("lairs", 1, "kind: lairs, columns: 4, rows: 4"),
    ("pointcrawl", 1, "kind: pointcrawl, columns: 2, rows: 3"),
    ("pointcrawl-booklet", 2, "kind: pointcrawl, columns: 2, rows: 2"),
    ("sandbox-cover", 1, "kind: sandbox, dungeons: 0, print: [cover]"),
    ("mapless-cover", 1, "kind: mapless, locales: 2"),
    ("mapless-entries", 4, "kind: mapless, locales: 2"),
];

type Pictures = Vec<(String, Vec<u8>)>;

fn files(style: Style, keys: &str) -> BTreeMap<String, Vec<u8>> {
    let settings = format!("seed: 1977\nstyle: {style}\njobs: [{{name: job, {keys}}}]");
    Build::from_yaml(settings, ".").files().unwrap_or_else(|error| panic!("{keys}: {error}")).1
}

fn first(style: Style, keys: &str) -> Vec<u8> {
    files(style, &format!("{keys}, formats: [png]")).into_values().next().unwrap()
}

fn hexes(style: Style, name: &str, hexes: &str) -> Pictures {
    let map = format!("kind: hexmap, method: blank, columns: 2, rows: 1, hexes: {{{hexes}}}");
    let sizes = [("", "hex: 1in, dpi: 45"), ("-small", "hex: 0.4in, dpi: 90")];
    sizes.map(|(ending, size)| (format!("{name}{ending}"), first(style, &format!("{map}, {size}")))).into()
}

#[test]
fn terrains() {
    check("terrains", |style| {
        let pictures = |terrain: &Terrain| {
            let fight = first(style, &format!("kind: battlemap, scene: {terrain}, columns: 4, rows: 3, dpi: 22"));
            let hexes = hexes(style, terrain.name(), &format!("A1..B1: {terrain}"));
            hexes.into_iter().chain([(format!("{terrain}-battlemap"), fight)])
        };
        Terrain::ALL.iter().flat_map(pictures).collect()
    });
}

#[test]
fn features() {
    let hex = |feature: &Feature| format!("A1: {{terrain: plains, feature: {feature}}}");
    check("features", |style| Feature::ALL.iter().flat_map(|one| hexes(style, one.name(), &hex(one))).collect());
}

#[test]
fn signs() {
    check("signs", |style| {
        let ink = Ink::new(&Theme::new(style), Rock::Hatch, 24.0);
        let mut pictures = Pictures::new();
        for &sign in Sign::ALL {
            for (ending, from_the_side) in [("", false), ("-side", true)] {
                let Some(symbol) = ink.drawing(sign, from_the_side) else { continue };
                let (mut scene, view) = (Scene::new(), symbol.bounds.inflate(0.05, 0.05));
                scene.place(
                    symbol,
                    Affine::scale(48.0 / view.size().max_side()) * Affine::translate(-view.center().to_vec2()),
                );
                let bytes = png::encode(&scene, Rect::new(-24.0, -24.0, 24.0, 24.0), png::Options::on_white(72.0));
                pictures.push((format!("{}{ending}", sign.name().replace(' ', "-")), bytes));
            }
        }
        pictures
    });
}

#[test]
fn figures() {
    check("figures", |style| {
        let files = files(style, "kind: counters, set: all, backs: slain, formats: [png, json], dpi: 48");
        let saved: serde_json::Value = serde_json::from_slice(&files["job.json"]).unwrap();
        let pictures = |counter: &serde_json::Value| {
            let words = ["figure", "sex", "part"].map(|key| counter[key].as_str()).into_iter().flatten();
            let name = format!("{}-{}", Vec::from_iter(words).join("-"), counter["hexes"]);
            let start = format!("job/{}", counter["id"].as_str().unwrap());
            let ending = |path: &str| Some(path.strip_prefix(&start)?.strip_suffix(".png")?.to_owned());
            let sides = files.iter().filter_map(|(path, png)| Some((ending(path)?, png.clone())));
            let own = sides.filter(|(ending, _)| !ending.starts_with(char::is_numeric));
            Vec::from_iter(own.map(|(ending, png)| (format!("{name}{ending}"), png)))
        };
        saved["content"]["counters"].as_array().unwrap().iter().flat_map(pictures).collect()
    });
}

#[test]
fn pages() {
    check("pages", |style| {
        let page = |&(name, number, keys): &(&str, usize, &str)| {
            let mut files = files(style, &format!("{keys}, paper: a5, formats: [png-pages], dpi: 32"));
            (name.to_owned(), files.remove(&format!("job/page-{number:02}.png")).expect(name))
        };
        PAGES.iter().map(page).collect()
    });
}

/// On white, in few tones.
fn simplified(png: &[u8]) -> RgbImage {
    let pixels = image::load_from_memory(png).unwrap().into_rgba8();
    RgbImage::from_fn(pixels.width(), pixels.height(), |x, y| {
        let [red, green, blue, cover] = pixels[(x, y)].0.map(u32::from);
        Rgb([red, green, blue]
            .map(|tone| ((255 - (255 - tone) * cover / 255) as u8).saturating_add(STEP / 2) / STEP * STEP))
    })
}

/// A tone may fall either side of a step on another processor.
fn is_changed(old: &RgbImage, new: &RgbImage) -> bool {
    old.dimensions() != new.dimensions() || old.iter().zip(new.iter()).any(|(old, new)| old.abs_diff(*new) > STEP)
}

fn save(picture: &RgbImage, path: &Path) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = fs::File::create(path).unwrap();
    picture
        .write_with_encoder(PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::NoFilter))
        .unwrap();
}

fn check(group: &str, draw: impl Fn(Style) -> Pictures) {
    let (kept, shown) = (Path::new("tests/reference").join(group), Path::new("target/reference").join(group));
    drop(fs::remove_dir_all(&shown));
    let mut pictures = BTreeMap::<String, [Option<RgbImage>; 2]>::new();
    for file in kept.read_dir().into_iter().flatten().flatten() {
        pictures.entry(file.file_name().into_string().unwrap()).or_default()[0] =
            Some(simplified(&fs::read(file.path()).unwrap()));
    }
    for &style in Style::ALL {
        for (name, png) in draw(style) {
            pictures.entry(format!("{name}.{style}.png")).or_default()[1] = Some(simplified(&png));
        }
    }
    pictures.retain(|_, [old, new]| old.as_ref().zip(new.as_ref()).is_none_or(|(old, new)| is_changed(old, new)));
    let is_renewing = std::env::var_os("UPDATE_REFERENCE").is_some();
    for (name, [old, new]) in &pictures {
        save(&side_by_side(old.as_ref(), new.as_ref()), &shown.join(name));
        match new {
            Some(new) if is_renewing => save(new, &kept.join(name)),
            None if is_renewing => fs::remove_file(kept.join(name)).unwrap(),
            _ => {}
        }
    }
    write_index();
    assert!(is_renewing || pictures.is_empty(), "see target/reference/index.html for {:?}", pictures.keys());
}

/// Before, after, and in red what differs.
fn side_by_side(old: Option<&RgbImage>, new: Option<&RgbImage>) -> RgbImage {
    let (width, height) =
        old.iter().chain(&new).fold((0, 0), |size, one| (one.width().max(size.0), one.height().max(size.1)));
    RgbImage::from_fn(3 * width, height, |x, y| {
        let [old, new] =
            [old, new].map(|one| *one.and_then(|one| one.get_pixel_checked(x % width, y)).unwrap_or(&Rgb([255; 3])));
        [old, new, Rgb(if old == new { [255; 3] } else { [255, 0, 0] })][(x / width) as usize]
    })
}

fn write_index() {
    static TURN: std::sync::Mutex<()> = std::sync::Mutex::new(());
    let (_turn, root) = (TURN.lock().unwrap(), Path::new("target/reference"));
    fs::create_dir_all(root).unwrap();
    let groups =
        root.read_dir().unwrap().flatten().flat_map(|group| group.path().read_dir().into_iter().flatten().flatten());
    let paths = std::collections::BTreeSet::from_iter(groups.map(|file| file.path()));
    let figure = |path: &Path| {
        format!("<p>{0}<br><img src=\"{0}\" style=\"zoom: 2\">\n", path.strip_prefix(root).unwrap().display())
    };
    let figures: String = paths.iter().map(|path| figure(path)).collect();
    fs::write(root.join("index.html"), format!("<!doctype html><h1>Before, after, and what differs</h1>\n{figures}"))
        .unwrap();
}
