//! The formats agree with one another, and each is sound.

use crate::support::{Desk, build, build_in, difference, job, refusal, words};

#[test]
fn the_pdf_the_svg_and_the_png_show_the_same_page() {
    for style in ["colour", "bw"] {
        let keys = "kind: tiles, count: 1, size: 3in, paper: 4in x 4in, edges: [forest, river, road], label: true";
        let built = build(&job(&format!("{keys}, style: {style}, formats: [pdf, svg-pages, png-pages]")));
        let (pdf, svg) = (built.pdf_page("tiles.pdf", 1, 300.0), built.svg("tiles/page-01.svg", 300.0));
        let blank = image::RgbaImage::new(pdf.width(), pdf.height());
        assert!(difference(&pdf, &blank).0 > 3.0, "the page is empty");
        for (name, other) in [("SVG", svg), ("PNG", built.png("tiles/page-01.png"))] {
            let (mean, most) = difference(&pdf, &other);
            assert!(
                mean < 2.0 && most < 50.0,
                "{style}: the PDF and the {name} differ by {mean:.1}, and at most {most:.0}"
            );
        }
    }
}

#[test]
fn a_piece_is_true_to_size_and_transparent_outside_its_outline() {
    let built = build(&job("kind: tiles, count: 1, size: 3in, dpi: 100, formats: [svg, png]"));
    let (svg, png) = (built.svg("tiles/tile-01.svg", 100.0), built.png("tiles/tile-01.png"));
    for picture in [&svg, &png] {
        assert_eq!(picture.dimensions(), (346, 300));
        assert_eq!((picture.get_pixel(5, 5)[3], picture.get_pixel(173, 2)[3]), (0, 255));
    }
    let text = built.text("tiles/tile-01.svg");
    let document = roxmltree::Document::parse(text).unwrap();
    assert_eq!(document.root_element().attribute("height"), Some("3in"));
    let label = ("http://www.inkscape.org/namespaces/inkscape", "label");
    assert!(document.root_element().children().any(|layer| layer.attribute(label) == Some("terrain")));
    let decoder = png::Decoder::new(std::io::Cursor::new(built.bytes("tiles/tile-01.png"))).read_info().unwrap();
    assert_eq!(decoder.info().pixel_dims.unwrap().xppu, 3937);
}

#[test]
fn ids_in_a_page_of_two_tiles_are_unique() {
    let built = build(&job("kind: tiles, count: 2, formats: [svg-pages]"));
    let document = roxmltree::Document::parse(built.text("tiles/page-01.svg")).unwrap();
    let ids: Vec<&str> = document.descendants().filter_map(|node| node.attribute("id")).collect();
    assert_eq!(ids.len(), ids.iter().collect::<std::collections::HashSet<_>>().len());
}

#[test]
fn the_pdf_asks_for_true_size_and_holds_a_subset_font() {
    let built = build(&job("kind: tiles, count: 1, size: 1in, formats: [pdf]"));
    let pdf = built.pdf("tiles.pdf");
    let preferences = pdf.catalog().unwrap().get(b"ViewerPreferences").unwrap().as_dict().unwrap();
    assert_eq!(preferences.get(b"PrintScaling").unwrap().as_name().unwrap(), b"None");
    let streams = || pdf.objects.values().filter_map(|object| object.as_stream().ok());
    let fonts: Vec<i64> = streams().filter_map(|stream| stream.dict.get(b"Length1").ok()?.as_i64().ok()).collect();
    assert!(matches!(fonts[..], [length] if length < 20_000), "{fonts:?}");
    let is_form =
        |stream: &&lopdf::Stream| stream.dict.get(b"Subtype").is_ok_and(|kind| kind.as_name().unwrap() == b"Form");
    assert!(streams().any(|stream| is_form(&stream)) && streams().filter(is_form).all(|form| form.dict.has(b"BBox")));
    assert!(built.pdf_text("tiles.pdf", 1).contains("seed 1977 · page 1 of 1"));
}

#[test]
fn a_second_pdf_from_one_process_has_the_same_bytes() {
    let settings = job("kind: tiles, count: 1, size: 1in, formats: [pdf]");
    assert!(build(&settings).files == build(&settings).files);
}

#[test]
fn bytes_do_not_depend_on_the_thread_count() {
    let desk = Desk::new();
    desk.write("hexpress.yaml", job("kind: tiles, count: 16, size: 2in, paper: 3in x 4in, formats: [pdf, svg, json]"));
    desk.succeed("build -o one -j 1");
    desk.succeed("build -o three -j 3");
    assert_eq!(desk.read("one/.hexpress.json"), desk.read("three/.hexpress.json"));
    assert!(desk.read("one/.hexpress.json").contains("tile-16.svg"));
}

#[test]
fn markup_in_a_title_stays_text() {
    let title = r#"<script>x("a")</script> & (b\) ]]> Żółw"#;
    for mode in ["live", "outlines"] {
        let built = build(&job(&format!(
            "kind: tiles, count: 1, size: 1in, title: '{title}', svg_text: {mode}, formats: [pdf, svg-pages]"
        )));
        assert!(built.pdf_text("tiles.pdf", 1).contains(title));
        let document = roxmltree::Document::parse(built.text("tiles/page-01.svg")).unwrap();
        let footer = document.descendants().filter_map(|node| match mode {
            "live" => node.text().filter(|_| node.has_tag_name("text")),
            _ => node.attribute("aria-label"),
        });
        assert_eq!(footer.filter(|text| text.starts_with(title)).count(), 1, "{mode}");
        assert!(!document.descendants().any(|node| node.has_tag_name("script")));
    }
}

#[test]
fn the_users_font_is_used_and_the_built_in_one_covers_what_it_lacks() {
    let desk = Desk::new();
    desk.write("Mine.ttf", include_bytes!("../files/latin-only.ttf"));
    let built =
        build_in(&job("kind: tiles, count: 1, size: 1in, title: Жук, font: mine.ttf, formats: [pdf]"), &desk.path(""));
    let pdf = built.pdf("tiles.pdf");
    let fonts = pdf.get_page_fonts(pdf.page_iter().next().unwrap()).unwrap();
    let name = |font: &lopdf::Dictionary| {
        String::from_utf8_lossy(&font.get(b"BaseFont").unwrap().as_name().unwrap()[7..]).into_owned()
    };
    assert_eq!(fonts.values().map(|font| name(font)).collect::<Vec<_>>(), ["Vollkorn-Regular", "LatinOnly-Regular"]);
    assert!(built.pdf_text("tiles.pdf", 1).contains("Жук"));
}

#[test]
fn a_font_with_postscript_outlines_prints_as_it_draws() {
    let desk = Desk::new();
    desk.write("mine.otf", include_bytes!("../files/latin-only.otf"));
    let keys =
        "kind: tiles, count: 1, size: 1in, paper: 4in x 3in, font: mine.otf, dpi: 400, formats: [pdf, png-pages]";
    let built = build_in(&job(keys), &desk.path(""));
    let footer = |page: image::RgbaImage| image::imageops::crop_imm(&page, 0, 1020, 1600, 100).to_image();
    let (pdf, png) = (footer(built.pdf_page("tiles.pdf", 1, 400.0)), footer(built.png("tiles/page-01.png")));
    assert!(difference(&pdf, &image::RgbaImage::new(1600, 100)).1 > 80.0, "the footer is empty");
    assert!(difference(&pdf, &png).1 < 25.0, "{:?}", difference(&pdf, &png));
}

#[test]
fn a_character_that_no_font_has_is_refused() {
    assert_eq!(
        words(&refusal(&job("kind: tiles, title: 𓀀"))),
        "no font has the character 𓀀 (U+13000) / set `font` to a TTF or OTF file that has it"
    );
}

#[test]
fn an_outline_page_for_paint_has_two_colours_and_no_margins() {
    let page =
        build(&job("kind: tiles, count: 1, style: outline, dpi: 100, formats: [paint]")).png("tiles/paint-01.png");
    assert_eq!(page.dimensions(), (800, 1050));
    let colours: std::collections::BTreeSet<[u8; 4]> = page.pixels().map(|pixel| pixel.0).collect();
    assert_eq!(colours, [[0, 0, 0, 255], [255; 4]].into());
}

#[test]
fn a_cut_file_has_its_outlines_the_edge_of_the_page_and_marks_that_the_print_has_too() {
    let built = build(&job("kind: tiles, count: 3, paper: a4, formats: [pdf, cut]"));
    let outlines = |name| built.text(name).split_once("label=\"cut\"").unwrap().1.matches("<path").count();
    assert_eq!((outlines("tiles/cut-01.svg"), outlines("tiles/cut-02.svg")), (2, 1));
    let (cut, print) = (built.svg("tiles/cut-02.svg", 200.0), built.pdf_page("tiles.pdf", 2, 200.0));
    assert!([(0, 900), (900, 0)].iter().all(|&(x, y)| cut.get_pixel(x, y)[3] > 0));
    let marks: Vec<_> = cut.enumerate_pixels().filter(|(.., pixel)| pixel[0] > 200 && pixel[3] > 80).collect();
    assert!(marks.iter().any(|mark| mark.0 < 100) && marks.iter().any(|mark| mark.0 > 1500));
    assert!(marks.iter().all(|&(x, y, _)| print.get_pixel(x, y)[0] < 240));
    let map = build(&job("kind: battlemap, formats: [cut]"));
    assert!(!map.text("battlemap/cut-01.svg").contains("label=\"marks\""), "a map has no crosses");
}
