//! Builds settings, and opens the real output with other people's readers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use hayro::hayro_syntax::Pdf;
use hexpress::Build;
use image::RgbaImage;
use serde_json::Value;

/// The files of a build, by their paths.
pub struct Built {
    pub files: BTreeMap<String, Vec<u8>>,
    pub warnings: Vec<String>,
}

/// A settings file with one job, whose keys are given on one line: `job("kind: tiles, count: 2")`.
pub fn job(keys: &str) -> String {
    format!("seed: 1977\njobs:\n  - {{{keys}}}\n")
}

pub fn build(settings: &str) -> Built {
    build_in(settings, Path::new("."))
}

pub fn build_in(settings: &str, folder: &Path) -> Built {
    let (report, files) = Build::from_yaml(settings, folder).files().unwrap_or_else(|error| panic!("{error}"));
    Built { files, warnings: report.warnings.iter().map(ToString::to_string).collect() }
}

/// The `content` of one job.
pub fn content(keys: &str) -> Value {
    let built = build(&job(&format!("{keys}, formats: [json]")));
    built.json(built.files.keys().next().unwrap())["content"].take()
}

/// All that is said about settings that are refused.
pub fn refusal(settings: &str) -> String {
    refusal_in(settings, Path::new("."))
}

pub fn refusal_in(settings: &str, folder: &Path) -> String {
    Build::from_yaml(settings, folder).files().map(drop).expect_err(settings).to_string()
}

/// The words of a refusal without its place: the message, then ` / `, then the help.
pub fn words(refusal: &str) -> String {
    let said = refusal
        .lines()
        .filter_map(|line| ["error: ", "warning: ", "  help: "].iter().find_map(|label| line.strip_prefix(label)));
    said.collect::<Vec<_>>().join(" / ")
}

/// A dungeon's `content` without the fields that were added after format 1, which its pinned digests leave out.
pub fn as_in_format_1(mut content: Value) -> Value {
    let keep =
        |value: &mut Value, keys: &[&str]| value.as_object_mut().unwrap().retain(|key, _| keys.contains(&&**key));
    if content.get("portals").is_some() {
        keep(&mut content, &["width", "height", "entrance", "rooms", "portals", "battlemaps", "shared"]);
        return content;
    }
    keep(&mut content, &["levels"]);
    for level in content["levels"].as_array_mut().unwrap() {
        keep(level, &["cells", "walls", "doors", "features", "entrance", "stairs", "tiles", "rooms"]);
        level["stairs"].as_array_mut().unwrap().iter_mut().for_each(|way| keep(way, &["at", "to_level", "letter"]));
        level["rooms"]
            .as_array_mut()
            .unwrap()
            .iter_mut()
            .for_each(|room| keep(room, &["number", "at", "name", "text"]));
    }
    content
}

/// A short stand-in for a value, to pin it by.
pub fn digest(value: &Value) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(value.to_string().as_bytes()))
}

impl Built {
    pub fn bytes(&self, path: &str) -> &[u8] {
        self.files.get(path).unwrap_or_else(|| panic!("no {path} among {:?}", self.files.keys()))
    }

    pub fn text(&self, path: &str) -> &str {
        std::str::from_utf8(self.bytes(path)).unwrap()
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_slice(self.bytes(path)).unwrap()
    }

    pub fn png(&self, path: &str) -> RgbaImage {
        image::load_from_memory(self.bytes(path)).unwrap().into_rgba8()
    }

    /// As resvg shows it.
    pub fn svg(&self, path: &str, dpi: f32) -> RgbaImage {
        let tree = resvg::usvg::Tree::from_data(self.bytes(path), &Default::default(), &Default::default()).unwrap();
        let scale = dpi / 96.0;
        let [width, height] = [tree.size().width(), tree.size().height()].map(|side| (side * scale).round() as u32);
        let mut pixmap = tiny_skia::Pixmap::new(width, height).unwrap();
        resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
        RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).unwrap()
    }

    /// As hayro shows it. Pages count from 1.
    pub fn pdf_page(&self, path: &str, page: usize, dpi: f32) -> RgbaImage {
        let (pdf, scale) = (Pdf::new(self.bytes(path).to_vec()).unwrap(), dpi / 72.0);
        let size = hayro::PixmapSettings {
            x_scale: scale,
            y_scale: scale,
            bg_color: hayro::vello_cpu::color::palette::css::WHITE,
        };
        let cache = hayro::RenderCache::new();
        let pixmap = hayro::render(&pdf.pages()[page - 1], &cache, &Default::default(), &Default::default(), &size);
        RgbaImage::from_raw(pixmap.width().into(), pixmap.height().into(), pixmap.data_as_u8_slice().to_vec()).unwrap()
    }

    pub fn pdf(&self, path: &str) -> lopdf::Document {
        lopdf::Document::load_mem(self.bytes(path)).unwrap()
    }

    /// The text that stands on a page itself, outside any symbol.
    pub fn pdf_text(&self, path: &str, page: u32) -> String {
        self.pdf(path).extract_text(&[page]).unwrap()
    }
}

/// A pixel's colour on white paper.
pub fn on_white(pixel: &image::Rgba<u8>) -> [f64; 3] {
    let cover = f64::from(pixel[3]) / 255.0;
    [0, 1, 2].map(|channel| f64::from(pixel[channel]) * cover + 255.0 * (1.0 - cover))
}

/// The mean and the greatest difference, of 255, between two pictures' blocks of 8 × 8 pixels. Blocks forgive how each
/// renderer treats thin lines, and still show anything that is missing or moved.
pub fn difference(one: &RgbaImage, other: &RgbaImage) -> (f64, f64) {
    assert!(one.width().abs_diff(other.width()) <= 1 && one.height().abs_diff(other.height()) <= 1, "sizes differ");
    let block = |x: u32, y: u32| {
        let pixels = (0..64).map(|n| (x * 8 + n % 8, y * 8 + n / 8));
        let pairs = pixels.map(|(x, y)| (on_white(one.get_pixel(x, y)), on_white(other.get_pixel(x, y))));
        let sums = pairs.fold([0.0; 3], |sums, (one, other)| [0, 1, 2].map(|n| sums[n] + one[n] - other[n]));
        sums.into_iter().fold(0.0, |most: f64, sum| most.max(sum.abs() / 64.0))
    };
    let (columns, rows) = (one.width().min(other.width()) / 8, one.height().min(other.height()) / 8);
    let blocks: Vec<f64> = (0..columns * rows).map(|n| block(n % columns, n / columns)).collect();
    (blocks.iter().sum::<f64>() / blocks.len() as f64, blocks.iter().copied().fold(0.0, f64::max))
}

/// An empty folder in which to run the program.
pub struct Desk(tempfile::TempDir);

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&std::fs::read(self.path(name)).unwrap_or_else(|_| panic!("no {name}"))).into_owned()
    }

    pub fn command(&self, words: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_hexpress"));
        command.args(words.split(' ')).current_dir(self.0.path());
        command
    }

    /// The exit status, standard output and standard error.
    pub fn run(&self, words: &str) -> (i32, String, String) {
        let Output { status, stdout, stderr } = self.command(words).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap().replace(std::path::MAIN_SEPARATOR, "/");
        (status.code().unwrap(), text(stdout), text(stderr))
    }

    /// Returns standard output.
    pub fn succeed(&self, words: &str) -> String {
        let (status, out, error) = self.run(words);
        assert_eq!(status, 0, "`{words}`: {error}");
        out
    }

    /// Returns standard error.
    pub fn fail(&self, words: &str) -> String {
        let (status, _, error) = self.run(words);
        assert_eq!(status, 1, "`{words}`: {error}");
        error
    }
}
