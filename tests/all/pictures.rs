//! The user's pictures, as counter art and as tiles.

use std::io::Cursor;

use image::codecs::{jpeg::JpegEncoder, png::PngEncoder};
use image::{DynamicImage, ImageEncoder, ImageFormat, Rgb, RgbImage, Rgba, RgbaImage};
use moxcms::ColorProfile;

use crate::support::{Built, Desk, build_in, job, on_white, refusal_in, words};

const RED: [u8; 3] = [255, 0, 0];
const GREEN: [u8; 3] = [0, 255, 0];
const BLUE: [u8; 3] = [0, 0, 255];

fn saved(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn plain(width: u32, height: u32, colour: [u8; 3]) -> Vec<u8> {
    saved(RgbImage::from_pixel(width, height, Rgb(colour)), ImageFormat::Png)
}

fn drawing(page: &str, body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {page}'>{body}</svg>").into_bytes()
}

/// The counter as the PNG shows it, and as the PDF does.
fn faces(art: &[u8], style: &str) -> [RgbaImage; 2] {
    let desk = Desk::new();
    desk.write("art", art);
    let keys = format!("kind: counters, name: a, shape: square, dpi: 72, formats: [png, pdf, json], style: {style}");
    let built = build_in(&job(&format!("{keys}, pieces: [{{art: art, colour: gold}}]")), &desk.path(""));
    let [x, y] = ["x", "y"].map(|key| built.json("a.json")["pages"][0]["pieces"][0][key].as_f64().unwrap() as u32);
    [
        built.png("a/counter-01.png"),
        image::imageops::crop_imm(&built.pdf_page("a.pdf", 1, 72.0), x, y, 72, 72).to_image(),
    ]
}

fn is_near(dot: &Rgba<u8>, colour: [u8; 3]) -> bool {
    (0..3).all(|channel| dot[channel].abs_diff(colour[channel]) <= 5)
}

fn share(picture: &RgbaImage, colour: [u8; 3]) -> f64 {
    picture.pixels().filter(|dot| is_near(dot, colour)).count() as f64 / picture.pixels().len() as f64
}

fn assert_shows(art: &[u8], colour: [u8; 3]) {
    for face in faces(art, "colour") {
        assert!(share(&face, colour) > 0.3, "{:?} for {colour:?}", face[(36, 36)]);
    }
}

#[test]
fn webp_gif_and_bmp_are_read_and_refused_when_torn() {
    for format in [ImageFormat::WebP, ImageFormat::Gif, ImageFormat::Bmp] {
        let (art, desk) = (saved(RgbaImage::from_pixel(90, 90, Rgba([255, 0, 0, 255])), format), Desk::new());
        assert_shows(&art, RED);
        desk.write("art", &art[..art.len() * 2 / 3]);
        let said = words(&refusal_in(&job("kind: counters, pieces: [{art: art}], formats: [json]"), &desk.path("")));
        assert!(said.starts_with("art is damaged"), "{format:?}: {said}");
    }
}

#[test]
fn colour_profiles_are_obeyed() {
    fn tagged(mut encoder: impl ImageEncoder, profile: &ColorProfile, picture: DynamicImage) {
        encoder.set_icc_profile(profile.encode().unwrap()).unwrap();
        picture.write_with_encoder(encoder).unwrap();
    }
    let green = || RgbImage::from_pixel(16, 16, Rgb([100, 160, 60])).into();
    for (profile, expected) in
        [(ColorProfile::new_adobe_rgb(), [53, 161, 47]), (ColorProfile::new_srgb(), [100, 160, 60])]
    {
        let (mut png, mut jpeg) = (Vec::new(), Vec::new());
        tagged(PngEncoder::new(&mut png), &profile, green());
        tagged(JpegEncoder::new_with_quality(&mut jpeg, 100), &profile, green());
        [png, jpeg].iter().for_each(|art| assert_shows(art, expected));
    }
    let (mut linear, grey) = (Vec::new(), image::GrayImage::from_pixel(16, 16, image::Luma([55])));
    tagged(PngEncoder::new(&mut linear), &ColorProfile::new_gray_with_gamma(1.0), grey.into());
    assert_shows(&linear, [128; 3]);
    assert_shows(include_bytes!("../files/cyan-ink.jpg"), [0, 144, 191]);
}

#[test]
fn white_art_lies_on_a_dark_ground_in_every_style() {
    let disc = |paint: &str| drawing("10 10", &format!("<circle cx='5' cy='5' r='3.5' {paint}/>"));
    let dot = |x: u32, y: u32| Rgba([255, 255, 255, if x.abs_diff(500).max(y.abs_diff(500)) < 300 { 255 } else { 0 }]);
    let is_dark = |face: &RgbaImage, at| on_white(&face[at])[1] < 130.0;
    for art in [disc("fill='#fff'"), saved(RgbaImage::from_fn(1000, 1000, dot), ImageFormat::Png)] {
        for style in ["colour", "primary", "bw", "outline"] {
            let shows = |face: &RgbaImage| is_dark(face, (12, 12)) && !is_dark(face, (36, 36));
            assert!(faces(&art, style).iter().all(shows), "{style}");
        }
    }
    for art in [disc("fill='#000'"), disc("fill='#fff' stroke='#000' stroke-width='.3'")] {
        assert!(!is_dark(&faces(&art, "colour")[0], (12, 12)));
    }
}

#[test]
fn a_drawing_in_a_corner_of_its_page_fills_the_counter() {
    let speck = "<rect x='12' y='15' width='4' height='4' fill='red'/>";
    for page in ["", "<rect width='210' height='297' fill='#fff'/>", "<rect width='210' height='297' opacity='0'/>"] {
        assert_shows(&drawing("210 297", &format!("{page}{speck}")), RED);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn photographs_are_not_all_held_decoded() {
    let desk = Desk::new();
    let photo = saved(RgbImage::from_pixel(3000, 3000, Rgb(RED)), ImageFormat::Jpeg);
    (0..12).for_each(|n| desk.write(&format!("mine/{n}.jpg"), &photo));
    let pieces: String = (0..12).map(|n| format!("{{art: mine/{n}.jpg}}, ")).collect();
    for keys in
        [format!("kind: counters, pieces: [{pieces}]"), "kind: dungeon, columns: 3, rows: 4, images: [mine]".into()]
    {
        desk.write("hexpress.yaml", job(&format!("{keys}, dpi: 50, formats: [pdf, svg, png]")));
        // Decoded together they take 432 MB.
        let mut limited = std::process::Command::new("sh");
        limited.args(["-c", "ulimit -d 200000 && exec \"$0\" build -j 2", env!("CARGO_BIN_EXE_hexpress")]);
        let ended = limited.current_dir(desk.path("")).output().unwrap();
        assert!(ended.status.success(), "{keys}: {ended:?}");
    }
}

fn laid(files: &[(&str, Vec<u8>)], keys: &str) -> Built {
    let desk = Desk::new();
    files.iter().for_each(|(name, bytes)| desk.write(&format!("mine/{name}"), bytes));
    let keys = format!("kind: dungeon, name: a, rows: 2, cell: 0.1in, dpi: 40, formats: [png, json], {keys}");
    build_in(&job(&keys), &desk.path(""))
}

const MINE: &str = "images: [{folder: mine, cells: 10}]";

fn images(built: &Built) -> Vec<String> {
    let tiles = built.json("a.json")["content"]["levels"][0]["tiles"].take();
    let names = tiles.as_array().unwrap().iter().filter_map(|tile| Some(tile["image"].as_str()?.to_owned()));
    names.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

#[test]
fn tiles_are_found_in_subfolders_but_not_in_an_output_folder() {
    let names = ["a.png", "caves/deep/b.WEBP", ".trash/c.png", "output/d.png", "output/.hexpress.json", "e.tiff"];
    let built = laid(&names.map(|name| (name, plain(20, 20, RED))), MINE);
    assert_eq!(images(&built), ["mine/a.png", "mine/caves/deep/b.WEBP"]);
    assert!(built.warnings[0].contains("mine/e.tiff"));
    let files = [("a.png", plain(20, 20, RED)), ("small/b.png", plain(20, 20, RED))];
    let built = laid(&files, "mix: rows, images: [{folder: mine, cells: 15}, {folder: mine/small, cells: 10}]");
    let tiles = built.json("a.json")["content"]["levels"][0]["tiles"].take();
    assert!(tiles.as_array().unwrap().iter().all(|tile| (tile["cells"] == 15) == (tile["image"] == "mine/a.png")));
}

#[test]
fn half_size_edges_and_corners_are_caps_that_face_the_tiles() {
    // An edge for the top, with white openings at squares 3 and 8 of its lower side.
    let edge = RgbImage::from_fn(100, 50, |x, y| Rgb(if x / 10 % 5 == 2 && y >= 30 { [255; 3] } else { BLUE }));
    let edge = DynamicImage::from(edge);
    for edge in [edge.rotate90(), edge.rotate180(), edge.rotate270(), edge] {
        let files = [
            ("a.png", plain(100, 100, RED)),
            ("b.png", saved(edge, ImageFormat::Png)),
            ("c.png", plain(50, 50, GREEN)),
        ];
        let built = laid(&files, MINE);
        assert_eq!((images(&built), &built.warnings), (vec!["mine/a.png".to_owned()], &vec![]));
        let map = built.png("a/map.png");
        let shows = |(x, y): (u32, u32), colour| is_near(&map[(4 * x + 2, 4 * y + 2)], colour);
        assert_eq!(map.dimensions(), (120, 120));
        assert!([(2, 2), (27, 2), (2, 27), (27, 27)].iter().all(|&at| shows(at, GREEN)));
        assert!([(7, 4), (22, 4), (4, 7), (25, 22)].iter().all(|&at| shows(at, [255; 3])));
        assert!([(7, 0), (9, 4), (0, 7), (29, 22)].iter().all(|&at| shows(at, BLUE)));
        assert_eq!(built.json("a.json")["content"]["levels"][0]["entrance"][1], 29);
    }
}

#[test]
fn own_caps_leave_room_for_the_ways_between_levels() {
    let files = [("a.png", plain(100, 100, RED)), ("b.png", plain(100, 50, BLUE))];
    for keys in ["view: top", "view: side", "mix: rows"] {
        let built = laid(&files, &format!("{MINE}, levels: 3, {keys}"));
        let levels = built.json("a.json")["content"]["levels"].take();
        assert!(levels.as_array().unwrap().iter().all(|level| level["stairs"][0].is_object()), "{keys}");
        assert!(share(&built.png("a/map-02.png"), BLUE) > 0.03, "{keys}");
    }
}

#[test]
fn a_coarser_scan_is_still_a_tile_and_a_drawn_tile_loses_its_page() {
    let on_a4 = drawing("210 297", "<rect x='9' y='9' width='50' height='50' fill='red'/>");
    let built = laid(
        &[("a.png", plain(100, 100, RED)), ("b.png", plain(50, 50, RED)), ("c.svg", on_a4)],
        &format!("{MINE}, caps: false"),
    );
    assert_eq!((images(&built).len(), built.warnings.len()), (3, 0));
    assert!(share(&built.png("a/map.png"), RED) > 0.93);
}
