//! Counters from the user's own files: tables, pictures and icon packs.

use std::io::Cursor;

use serde_json::{Value, json};

use crate::support::{Built, Desk, build_in, content, difference, job, on_white, refusal_in, words};
use crate::workbooks::ods;

fn desk(files: &[(&str, &[u8])]) -> Desk {
    let desk = Desk::new();
    files.iter().for_each(|(name, bytes)| desk.write(name, bytes));
    desk
}

fn built(keys: &str, files: &[(&str, &[u8])]) -> Built {
    build_in(&job(&format!("kind: counters, {keys}")), &desk(files).path(""))
}

fn refused(keys: &str, files: &[(&str, &[u8])]) -> String {
    refusal_in(&job(&format!("kind: counters, {keys}")), &desk(files).path(""))
}

/// The content, and the words of any warnings.
fn from_table(keys: &str, table: &[u8]) -> (Value, String) {
    let built = built(&format!("source: army, formats: [json], {keys}"), &[("army", table)]);
    (built.json("counters.json")["content"].take(), words(&built.warnings.join("\n")))
}

#[test]
fn a_table_gives_what_the_list_would() {
    let listed =
        content("kind: counters, pieces: [{figure: orc, count: 2, label: Grüß}, {figure: wolf, label: '007'}]");
    for table in [
        "figure,count,label\norc,2,Grüß\nwolf,,007".as_bytes(),
        b"Name\r\n;;\r\nNAME;Qty.;Figure;Shield\r\nGr\xfc\xdf;2;Orcs;\r\n;;\r\n007;1;wolf;no\r\nLater;0;troll",
        "figure,count,label\norc,2,Grüß\nfigure,count,label\nwolf,,007".as_bytes(),
        &ods(&[("A", "Notes come first"), ("B", "My army\nLabel|Figure|Copies\nGrüß|orc|2\n007|wolf")]),
    ] {
        assert_eq!(from_table("", table), (listed.clone(), String::new()));
    }
    let (foreign, warning) =
        from_table("columns: {label: TYPE}", "type,figure,name,qty\nGrüß,orc,a,2\n007,wolf,b,1,c".as_bytes());
    assert_eq!(foreign, listed);
    assert_eq!(
        warning,
        "these columns are not used: `name`, column 5, which has no heading / to use one, say what it holds: \
         `columns: {stats: Attack}`"
    );
    let (content, warning) = from_table("", b"label,count\nA,2\nTotal:,3");
    assert_eq!(content, from_table("", b"label,count\nA,2").0);
    assert_eq!(warning, "this row is taken for a total, and left out / if it is a piece, list it under `pieces`");
}

#[test]
fn a_bad_table_is_explained() {
    let said = |keys: &str, table: &str| refused(&format!("source: a.csv, {keys}"), &[("a.csv", table.as_bytes())]);
    assert!(said("", "count,figure\n1,orc\n\n2,gobiln").contains("a.csv:4:2 (row 4, column 2)"));
    for (keys, table, expected) in [
        (
            "",
            "My army\nMonster,Qty\norc,2",
            "a.csv has no column headed figure, art or label / head the names Name, and the pictures Figure; if \
             `Monster` is the heading of the names, change it or add `columns: {label: …}` to the job",
        ),
        (
            "",
            "name,label\na,b",
            "the columns `name` and `label` both give the `label` / give one of them another heading",
        ),
        ("columns: {label: Unti}", "Unit\na", "unknown column of a.csv `Unti`; did you mean `Unit`?"),
        ("columns: {lable: Unit}", "Unit\na", "unknown key `lable`; did you mean `label`?"),
    ] {
        assert_eq!(words(&said(keys, table)), expected);
    }
}

#[test]
fn a_picture_is_the_same_in_every_format() {
    let art = br##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20">
        <linearGradient id="a" y2="1"><stop stop-color="red"/><stop offset="1" stop-color="blue" stop-opacity="0"/></linearGradient>
        <radialGradient id="b" fx=".2"><stop stop-color="white"/><stop offset="1" stop-color="green"/></radialGradient>
        <filter id="c"><feGaussianBlur stdDeviation=".5"/></filter><rect width="20" height="10" fill="url(#a)"/>
        <circle cx="5" cy="15" r="5" fill="url(#b)"/><circle cx="15" cy="15" r="3" filter="url(#c)"/></svg>"##;
    let mut photo = Cursor::new(Vec::new());
    let shades = image::RgbImage::from_fn(48, 32, |x, y| image::Rgb([5 * x as u8, 7 * y as u8, 0]));
    shades.write_to(&mut photo, image::ImageFormat::Jpeg).unwrap();
    let keys = "pieces: [{art: a.svg}, {art: b.jpg, fit: fill}], paper: 5in x 3in, size: 1.5in, dpi: 96";
    let built =
        built(&format!("{keys}, formats: [pdf, svg-pages, png-pages]"), &[("a.svg", art), ("b.jpg", photo.get_ref())]);
    let page = built.png("counters/page-01.png");
    assert!(difference(&page, &built.pdf_page("counters.pdf", 1, 96.0)).1 < 24.0);
    assert!(built.bytes("counters.pdf").windows(photo.get_ref().len()).any(|bytes| bytes == photo.get_ref()));

    // The reader of these tests shows no bitmaps, so the SVG is compared where the gradients are.
    let top = |picture: &image::RgbaImage| image::imageops::crop_imm(picture, 0, 0, 140, 160).to_image();
    let svg = top(&built.svg("counters/page-01.svg", 96.0));
    assert!(svg.pixels().any(|dot| dot[0] > 200 && dot[1] < 40) && difference(&top(&page), &svg).1 < 24.0);
}

fn pack(info: Value) -> Vec<u8> {
    let icons = json!({"top-left": {"body": "<path fill='currentColor' d='M0 0h4v4H0z'/>"}});
    let aliases =
        json!({"turned": {"parent": "top-left", "rotate": 1}, "flipped": {"parent": "turned", "vFlip": true}});
    json!({"prefix": "mine", "width": 8, "height": 8, "icons": icons, "aliases": aliases, "info": info})
        .to_string()
        .into()
}

#[test]
fn icons_are_drawn_turned_and_credited() {
    let info = json!({"name": "Mine", "author": {"name": "A & B"}, "license": {"title": "CC0"}});
    let pieces =
        ["top-left", "turned", "flipped"].map(|name| format!("{{figure: 'mine:{name}', label: ''}}")).join(", ");
    let keys = format!("icons: p/icons.json, pieces: [{pieces}], shape: square, dpi: 40, formats: [pdf, png, svg]");
    let built = built(&keys, &[("p/icons.json", &pack(Value::Null)), ("p/info.json", info.to_string().as_bytes())]);
    let dark_corner = |id| {
        let picture = built.png(&format!("counters/counter-0{id}.png"));
        [(10, 10), (30, 10), (10, 30), (30, 30)].iter().position(|&at| on_white(&picture[at]) == [0.0; 3])
    };
    assert_eq!([1, 2, 3].map(dark_corner), [Some(0), Some(1), Some(0)]);
    assert!(built.pdf_text("counters.pdf", 1).contains("CC0"));
    assert!(built.text("counters/counter-01.svg").contains("Icons: Mine by A &amp; B, CC0."));
    assert!(String::from_utf8_lossy(built.bytes("counters/counter-01.png")).contains("Icons: Mine by A & B, CC0."));
}

#[test]
fn trouble_with_icons_is_explained() {
    let (bare, credited) = (pack(Value::Null), pack(json!({"author": "A"})));
    let unsigned = built("icons: [p.json], pieces: ['mine:top-left'], formats: [json]", &[("p.json", &bare)]);
    assert_eq!(unsigned.json("counters.json")["content"]["counters"][0]["label"], "Top left");
    assert_eq!(
        words(&unsigned.warnings[0]),
        "p.json names no author or licence, so none is printed / put the pack's info.json beside it"
    );
    for (figure, file, expected) in [
        ("mine:top-lft", &credited[..], "unknown icon `top-lft`; did you mean `top-left`?"),
        ("yours:top-left", &credited, "no icon pack is called `yours` / list its JSON file under `icons`"),
        (
            "mine:top-left",
            b"[]",
            "p.json is not an Iconify pack / use the icons.json of a package such as @iconify-json/game-icons",
        ),
    ] {
        assert_eq!(words(&refused(&format!("icons: p.json, pieces: ['{figure}']"), &[("p.json", file)])), expected);
    }
}
