use std::io::{Cursor, Write};
use std::sync::Arc;

use image::{ImageFormat, Rgb, RgbImage};

use crate::base::Source;
use crate::export::png;
use crate::import::picture::*;
use crate::scene::{Item, Picture};
use crate::settings::{Input, Memory, Reader};

/// The picture, and the messages about it.
fn open(bytes: &[u8]) -> (Option<Picture>, Vec<String>) {
    let (reader, input) = (
        Reader::new(Arc::new(Memory::default())),
        Input { name: "art".into(), path: "art".into(), bytes: bytes.into() },
    );
    let picture =
        reader.accept(Picture::from_input(&reader, &input, &Source::new("a.yaml", "").at(1, 1), Intent::WHOLE));
    (picture, reader.take().0.iter().map(|problem| problem.message().to_owned()).collect())
}

fn drawing(body: &str) -> Vec<u8> {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 10'>{body}</svg>").into_bytes()
}

/// The main colour of each quarter, in reading order.
fn quarters(picture: &Picture) -> String {
    let bytes = png::encode(&picture.symbol.scene, picture.size.to_rect(), png::Options::on_white(3.0));
    let pixels = image::load_from_memory(&bytes).unwrap().into_rgb8();
    let name = |(x, y): (u32, u32)| {
        let [red, green, blue] = pixels[(pixels.width() * x / 4, pixels.height() * y / 4)].0.map(|tone| tone > 127);
        b"kbgcrmyw"[usize::from(red) * 4 + usize::from(green) * 2 + usize::from(blue)] as char
    };
    [(1, 1), (3, 1), (1, 3), (3, 3)].map(name).iter().collect()
}

fn photograph(format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let corner = |x, y| Rgb(if x < 32 && y < 16 { [255, 0, 0] } else { [0, 0, 255] });
    RgbImage::from_fn(64, 32, corner).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_photograph_stands_as_the_camera_was_held() {
    for (turn, expected) in (1..=8).zip(["rbbb", "brbb", "bbbr", "bbrb", "rbbb", "brbb", "bbbr", "bbrb"]) {
        let note = [b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0", &[turn][..], &[0; 6]];
        let plain = photograph(ImageFormat::Jpeg);
        let picture = open(&[&plain[..2], &note.concat(), &plain[2..]].concat()).0.unwrap();
        assert_eq!((quarters(&picture).as_str(), picture.size.width < picture.size.height), (expected, turn > 4));
        let Some(Item::Image(bitmap, _)) = picture.symbol.scene.items().next() else { panic!("no bitmap") };
        assert_eq!(bitmap.file, plain, "the file is kept, without its note");
    }
}

#[test]
fn a_negative_has_the_opposite_colours() {
    assert_eq!(quarters(&open(&photograph(ImageFormat::Png)).0.unwrap().inverted()), "cyyy");
    assert_eq!(quarters(&open(&drawing("<path fill='red' d='M0 0h5v5H0'/>")).0.unwrap().inverted()), "cwww");
}

#[test]
fn what_drawing_programs_write_is_drawn() {
    use base64::Engine;
    let photo = base64::engine::general_purpose::STANDARD.encode(photograph(ImageFormat::Png));
    let all = "width='10' height='10'";
    let stops = "<stop offset='.4' stop-color='red'/><stop offset='.6' stop-color='blue'/>";
    for (body, expected) in [
        (format!("<style>.a{{fill:lime}}</style><rect class='a' {all}/>"), "gggg"),
        (format!("<linearGradient id='a'>{stops}</linearGradient><rect fill='url(#a)' {all}/>"), "rbrb"),
        (
            format!("<radialGradient id='a' cx='0' cy='0' r='1'>{stops}</radialGradient><rect fill='url(#a)' {all}/>"),
            "rbbb",
        ),
        (
            format!(
                "<clipPath id='a'><path clip-rule='evenodd' d='M0 0h10v10H0zM0 0h5v5H0z'/></clipPath><rect clip-path='url(#a)' {all}/>"
            ),
            "wkkk",
        ),
        (
            format!(
                "<mask id='a'><path fill='#fff' d='M0 0h5v5H0'/></mask><g transform='translate(5)'><rect mask='url(#a)' {all}/></g>"
            ),
            "wkww",
        ),
        ("<path transform='scale(1 5)' stroke='red' d='M0 .5h10'/>".into(), "rrww"),
        (format!("<image {all} preserveAspectRatio='none' href='data:image/png;base64,{photo}'/>"), "rbbb"),
        ("<text x='-7' y='20' font-size='60' font-family='Arial'>l</text>".into(), "kwkw"),
    ] {
        let (picture, messages) = open(&drawing(&body));
        assert_eq!((quarters(&picture.unwrap()).as_str(), messages), (expected, vec![]), "{body}");
    }
}

#[test]
fn an_svg_is_read_however_it_was_saved() {
    let text = "\n<?xml version='1.0' encoding='ISO-8859-1'?><!DOCTYPE svg [<!ENTITY ns 'http://www.w3.org/2000/svg'>]>\
                <svg xmlns='&ns;' width='2mm' height='2mm'><title>é</title><rect width='50%' height='50%'/></svg>";
    let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packed.write_all(text.as_bytes()).unwrap();
    let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.chars().map(|letter| letter as u8).collect(), wide, packed.finish().unwrap()] {
        assert_eq!(quarters(&open(&bytes).0.unwrap()), "kwww");
    }
}

#[test]
fn what_is_left_out_is_named() {
    let body = "<image href='orc.png' width='9' height='9'/><flowRoot/><text y='9'>a𓀀</text>";
    let (picture, messages) = open(&drawing(body));
    let expected = "art is drawn without its flowed text, or letters that the built-in font lacks, such as 𓀀, or the \
                    linked picture `orc.png`";
    assert_eq!((picture.is_some(), messages), (true, vec![expected.to_owned()]));
}

#[test]
fn bad_pictures_are_refused() {
    let mut vast = Vec::new();
    let mut file = ::png::Encoder::new(&mut vast, 20_000, 20_000).write_header().unwrap();
    file.write_chunk(::png::chunk::IDAT, &[0]).unwrap();
    drop(file);
    let copies = |level| format!("<g id='a{}'>{}</g>", level + 1, format!("<use href='#a{level}'/>").repeat(10));
    let entity = format!("<!DOCTYPE svg [<!ENTITY a '{}'>]><svg>{}</svg>", "a".repeat(9999), "&a;".repeat(9999));
    let (jpeg, too_many) =
        (photograph(ImageFormat::Jpeg), "has more than 1,000,000 parts, counting every copy of a part");
    for (bytes, message) in [
        (photograph(ImageFormat::Png)[..40].to_vec(), "is damaged or incomplete"),
        (jpeg[..jpeg.len() - 20].to_vec(), "is damaged or incomplete"),
        (drawing("<g>"), "is damaged or incomplete"),
        (b"GIF89a".to_vec(), "is damaged or incomplete"),
        (b"<html/>".to_vec(), "is not an SVG, PNG, JPEG, WebP, GIF or BMP picture"),
        (vast, "is 20,000 by 20,000 pixels, and the limit is 250,000,000 in all"),
        (drawing(""), "shows nothing"),
        (b"<svg xmlns='http://www.w3.org/2000/svg' width='0' height='0'/>".to_vec(), "has no width or no height"),
        (drawing(&format!("<path id='a0'/>{}", (0..9).map(copies).collect::<String>())), too_many),
        (entity.into_bytes(), too_many),
        (
            drawing("<g id='a'><use href='#a'/></g>"),
            "has parts within parts more than 100 deep, or a part that holds itself",
        ),
    ] {
        let (picture, messages) = open(&bytes);
        assert_eq!((picture.is_none(), messages), (true, vec![format!("art {message}")]));
    }
}
