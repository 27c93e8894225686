//! Redraws the manual's pictures from `docs/pictures.yaml`: `cargo run --release --example pictures`.

mod table;

use std::collections::BTreeMap;
use std::error::Error;

use hexpress::Build;
use image::{Rgba, RgbaImage, imageops};

type Files = BTreeMap<String, Vec<u8>>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

const GAP: u32 = 24;

fn main() -> Result<()> {
    let (report, files) = Build::from_file("docs/pictures.yaml").files()?;
    for job in report.jobs.iter().filter(|job| !job.name.starts_with("part-")) {
        let paged = job.name.rsplit_once("-p").and_then(|(name, page)| Some((name, page.parse::<usize>().ok()?)));
        let (name, page) = paged.unwrap_or((&job.name, 1));
        save(name, &picture(&files, &job.name, page)?)?;
    }
    let styles = ["colour", "primary", "bw", "outline"].map(|style| picture(&files, &format!("part-{style}"), 1));
    save("styles", &side_by_side(&styles.into_iter().collect::<Result<Vec<_>>>()?))?;
    save("inn", &template("inn", 1)?)?;
    save("figures", &every_figure()?)?;
    save("counters-dragon", &side_by_side(&table::split_dragon(&files)?))?;
    save("battlemap-counters", &table::fight(&files)?)
}

/// A page of a template that has one job.
fn template(name: &str, page: usize) -> Result<RgbaImage> {
    let settings = std::fs::read_to_string(format!("templates/{name}.yaml"))?;
    let (report, files) =
        Build::from_yaml(format!("dpi: 110\nformats: [png-pages]\n{settings}"), "templates").files()?;
    picture(&files, &report.jobs[0].name, page)
}

/// On one page, in the order of the studio's wall.
fn every_figure() -> Result<RgbaImage> {
    let catalogue = hexpress::forms::catalogue();
    let groups = catalogue["figures"].as_array().into_iter().flatten();
    let figures = groups.flat_map(|group| group["figures"].as_array().into_iter().flatten());
    let pieces = Vec::from_iter(figures.map(|figure| format!("{{figure: {}, hexes: 1}}", figure["name"]))).join(", ");
    let job = format!("kind: counters, shape: square, size: 0.7in, pieces: [{pieces}], formats: [png-pages], dpi: 190");
    picture(&Build::from_yaml(format!("seed: 1977\njobs: [{{{job}}}]"), ".").files()?.1, "counters", 1)
}

/// A job's pictures count from 1.
fn picture(files: &Files, job: &str, number: usize) -> Result<RgbaImage> {
    let mut own = files.iter().filter(|(path, _)| path.starts_with(&format!("{job}/")) && path.ends_with(".png"));
    let (_, bytes) = own.nth(number - 1).ok_or(format!("{job} has no picture {number}"))?;
    Ok(image::load_from_memory(bytes)?.into_rgba8())
}

fn side_by_side(pictures: &[RgbaImage]) -> RgbaImage {
    let height = pictures.iter().map(RgbaImage::height).max().unwrap_or(0);
    let mut row = RgbaImage::new(pictures.iter().map(|picture| picture.width() + GAP).sum::<u32>() - GAP, height);
    let mut left = 0;
    for picture in pictures {
        imageops::overlay(&mut row, picture, left, i64::from(height - picture.height()) / 2);
        left += i64::from(picture.width() + GAP);
    }
    row
}

/// On white and in 256 colours, which takes a third of the room.
fn save(name: &str, picture: &RgbaImage) -> Result<()> {
    let mut paper = RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([255; 4]));
    imageops::overlay(&mut paper, picture, 0, 0);
    let inked: Vec<u8> = paper.pixels().filter(|pixel| pixel.0 != [255; 4]).flat_map(|pixel| pixel.0).collect();
    let palette = color_quant::NeuQuant::new(1, 255, &inked);
    let index = |pixel: &Rgba<u8>| if pixel.0 == [255; 4] { 255 } else { palette.index_of(&pixel.0) as u8 };
    let mut encoder =
        png::Encoder::new(std::fs::File::create(format!("docs/pictures/{name}.png"))?, paper.width(), paper.height());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette([palette.color_map_rgb(), vec![255; 3]].concat());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    Ok(encoder.write_header()?.write_image_data(&paper.pixels().map(index).collect::<Vec<_>>())?)
}
