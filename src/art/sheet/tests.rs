use std::fs;
use std::path::Path;

use kurbo::{Rect, Shape as _};

use super::check::{Vocabulary, faults, rules};
use super::element::declared;
use super::{Part, Sheet};
use crate::base::Named;
use crate::model::creature::Figure;
use crate::model::plan::Stuff;
use crate::scene::Paint;
use crate::scene::theme::figures::SHADES;
use crate::scene::theme::{battlemap, cover, land, views};

/// What the painter of a sheet knows, as the README lists it.
fn vocabulary(sheet: &str, svg: &str) -> Vocabulary {
    let painted = |table| {
        let others = vec!["line", "edge", "tint", "mono", "detail", "blank"];
        Vocabulary { roles: previewed_roles(svg, table), others, reads_widths: true }
    };
    match sheet.trim_end_matches(".svg") {
        "battlemap" => painted(battlemap::PAINTS),
        "covers" => painted(cover::PAINTS),
        "features" => painted(land::FEATURE_PAINTS),
        "scenery" | "landmarks" | "vistas" => painted(views::PAINTS),
        "terrain" | "small-terrain" | "colouring" | "crayon" | "upright" => Vocabulary {
            roles: vec!["pale", "light", "ground", "mid", "dark", "shade", "white", "ink", "line"],
            others: vec!["edge", "tint", "mono", "detail", "blank"],
            reads_widths: true,
        },
        "dungeon" | "dungeon-side" => Vocabulary {
            roles: [Stuff::NAMES, &["line", "halo"]].concat(),
            others: vec!["fine", "bold", "halo", "detail", "inked"],
            reads_widths: false,
        },
        "units" => Vocabulary { roles: vec!["line", "ink"], others: Vec::new(), reads_widths: false },
        name => {
            let name = name.strip_prefix("figures/").unwrap_or_else(|| panic!("no painter is known for {sheet}"));
            assert!(
                ["weapons", "outfits"].contains(&name) || Figure::NAMES.contains(&name),
                "{sheet} has no row in catalogue.csv"
            );
            let roles = SHADES.iter().map(|stuff| stuff.0).chain(["ink", "side", "line", "fold", "cord", "slot"]);
            let marks = ["patch", "black", "tint", "detail", "raised", "ground", "awake", "slain"];
            let worn = ["hair", "beard", "hat", "arm", "cloak", "bare", "covered"];
            let slots = ["head", "body", "weapon", "shield", "spare"];
            Vocabulary { roles: roles.collect(), others: [&marks[..], &slots, &worn].concat(), reads_widths: false }
        }
    }
}

/// Those that the sheet's `<style>` gives a colour. It panics at one that `table` lacks.
fn previewed_roles(svg: &str, table: &'static [Paint]) -> Vec<&'static str> {
    let coloured = rules(svg).into_iter().filter(|(_, body)| {
        ["fill", "color"].iter().any(|name| declared(body, name).is_some_and(|paint| paint != "none"))
    });
    let roles = coloured.filter_map(|(selector, _)| selector.leak().strip_prefix('.'));
    roles.inspect(|role| _ = Paint::find(table, role)).collect()
}

#[test]
fn every_sheet_prints_as_it_looks() {
    let (mut found, mut waiting) = (Vec::new(), vec![Path::new("symbols").to_owned()]);
    while let Some(path) = waiting.pop() {
        if path.is_dir() {
            waiting.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|ending| ending == "svg") {
            let name = path.to_string_lossy().replace('\\', "/");
            let svg = fs::read_to_string(path).unwrap();
            found.extend(faults(&name, &svg, &vocabulary(&name["symbols/".len()..], &svg)));
        }
    }
    assert!(found.is_empty(), "see symbols/README.md\n{}", found.join("\n"));
}

/// A sheet as Inkscape saves it, with `layer` on its line 9.
fn saved(layer: &str) -> String {
    format!(
        r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <svg width="210mm" height="297mm" viewBox="0 0 210 297" id="svg1" sodipodi:docname="a.svg" stroke-linecap="round"
           xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"
           xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns="http://www.w3.org/2000/svg">
        <sodipodi:namedview id="namedview1"><inkscape:grid id="grid1"/></sodipodi:namedview><metadata id="metadata1"/>
        <defs id="defs1"><linearGradient id="fade"/><rect id="tile" width="2" height="2"/></defs>
        <style>.fur {{ fill: #808080 }} .skin {{ fill: pink }} .edge {{ stroke: #000 }} .mono {{ display: none }}</style>
        <g inkscape:groupmode="layer" inkscape:label="Layer 1" id="layer1" transform="translate(7 9)">
        {layer}
        </g></svg>"##
    )
}

fn told(layer: &str, reads_widths: bool) -> String {
    let vocabulary =
        Vocabulary { roles: vec!["fur", "skin", "gold"], others: vec!["edge", "mono", "fur"], reads_widths };
    faults("a.svg", &saved(layer), &vocabulary).join("\n")
}

/// The parts of the drawing `bat`, which must be faultless.
fn bat(layer: &str) -> Vec<Part> {
    assert_eq!(told(layer, true), "");
    Sheet::parse(saved(layer).leak()).drawing("bat").to_vec()
}

fn boxes(shapes: &str) -> Vec<[f64; 4]> {
    let corners = |Rect { x0, y0, x1, y1 }| [x0, y0, x1, y1].map(|at| (at * 10.0).round() / 10.0);
    let parts = bat(&format!(r#"<g id="bat" class="fur">{shapes}</g>"#));
    parts.iter().map(|part| corners(part.path.bounding_box())).collect()
}

#[test]
fn a_drawing_keeps_its_origin_roles_and_mirrored_halves() {
    let parts = bat(r##"<g id="bat" transform="translate(500 0)" class="fur"><circle r="1"/>
        <rect id="wing" class="skin" x="1" width="4" height="2"/><use href="#wing" transform="scale(-1 1)"/></g>"##);
    assert_eq!(parts.iter().map(Part::role).collect::<Vec<_>>(), ["fur", "skin", "skin"]);
    assert_eq!(parts[2].path.bounding_box(), Rect::new(-5.0, 0.0, -1.0, 2.0));
}

#[test]
fn a_drawing_is_turned_and_scaled_with_its_group_and_those_round_it() {
    let parts = bat(r#"<g id="g12-3" transform="scale(2)"><g id="bat" transform="matrix(0,1,-1,0,40,50)">
        <rect class="fur edge" stroke-width="1" width="4" height="1"/></g></g>"#);
    assert_eq!((parts[0].path.bounding_box(), parts[0].width), (Rect::new(-2.0, 0.0, 0.0, 8.0), Some(2.0)));
}

#[test]
fn shapes_lie_where_inkscape_shows_them() {
    let arc = r#"<path sodipodi:type="arc" sodipodi:cx="9" d="m 1,0 a 2,2 0 0 1 4,0 z m 0,1 h 1 v 2 z"/>"#;
    assert_eq!(boxes(arc), [[1.0, -2.0, 5.0, 3.0]]);
    assert_eq!(boxes(r#"<rect x="1px" width="25.4mm" height="3pt"/>"#), [[1.0, 0.0, 97.0, 4.0]]);
    assert_eq!(boxes(r##"<use xlink:href="#tile" x="3" y="0" transform="scale(2)"/>"##), [[6.0, 0.0, 10.0, 4.0]]);
    let area =
        |radii| bat(&format!(r#"<g id="bat"><rect class="fur" width="20" height="10" {radii}/></g>"#))[0].path.area();
    assert_eq!(
        ["", "ry='5'", "rx='10' ry='5'", "rx='50'"].map(|radii| area(radii).round()),
        [200.0, 179.0, 157.0, 157.0]
    );
}

#[test]
fn a_width_in_a_style_wins_and_gives_no_edge_to_a_shape_without_one() {
    let parts =
        bat(r#"<g id="bat"><circle r="1" class="fur edge" stroke-width="1" style="opacity:1;stroke-width:2.5px"/>
        <circle r="1" class="fur" style="fill:gray;fill-opacity:1;stroke:none;stroke-width:0.8"/></g>"#);
    assert_eq!([parts[0].width, parts[1].width], [Some(2.5), None]);
}

#[test]
fn what_is_hidden_is_left_out_unless_its_class_hides_it() {
    let shapes = r#"<circle r="1" style="display:none"/><g display="none"><image/><circle r="2"/></g>
        <circle r="3" style="visibility:hidden"/><circle r="4" class="fur mono" style="display:none"/>"#;
    assert_eq!(boxes(shapes), [[-4.0, -4.0, 4.0, 4.0]]);
    assert_eq!(told(r#"<g inkscape:groupmode="layer" id="tracing" style="display:none"><image/></g>"#, true), "");
}

#[test]
fn a_fault_names_the_sheet_the_line_the_shape_and_the_way_out() {
    assert_eq!(
        told(r#"<g id="bat"><circle id="path7" r="1" class="fur" style="fill:#ff0000"/></g>"#, true),
        "a.svg:9: <circle id=\"path7\"> in `bat` has `fill: #ff0000`, but `fur` gives #808080: unset it, and change the class"
    );
}

#[test]
fn what_cannot_print_as_it_looks_is_a_fault() {
    for (shape, fault) in [
        ("<circle r='1'/>", "has no class"),
        ("<circle r='1' class='fru'/>", "starts with the class `fru`: use one of fur, skin, gold"),
        ("<circle r='1' class='fur egde'/>", "has the class `egde`"),
        ("<circle r='1' class='gold'/>", "looks black"),
        ("<circle r='1' class='fur' fill='red'/>", "has `fill: red`"),
        ("<circle r='1' class='fur' style='fill:url(#fade)'/>", "has `fill: url(#fade)`"),
        ("<g style='stroke:#000'><circle r='1' class='fur'/></g>", "has `stroke: #000`, but `fur` gives none"),
        ("<g style='opacity:0.5'><circle r='1' class='fur'/></g>", "is under `opacity: 0.5`"),
        ("<circle r='1' class='fur' clip-path='url(#a)'/>", "is under `clip-path"),
        ("<circle r='1' class='fur' mask='url(#a)'/>", "is under `mask"),
        ("<circle r='1' class='fur' style='filter:url(#a)'/>", "is under `filter"),
        ("<path d='M0 0H9V9ZM5 1H8V4Z' class='fur' style='fill-rule:evenodd'/>", "use nonzero"),
        ("<circle r='1' class='fur edge'/>", "has no `stroke-width`"),
        ("<circle r='1' class='fur edge' style='stroke-linecap:butt'/>", "make it round"),
        ("<text class='fur'>A</text>", "<text> in `bat` cannot be drawn"),
        ("<image class='fur'/>", "<image> in `bat` cannot be drawn"),
        ("<circle r='1%' class='fur'/>", "has the length `1%`"),
        ("<path d='M0 0L' class='fur'/>", "has a bad outline"),
        ("<g transform='twist(1)'/>", "has a bad transform"),
        ("<use href='#gone'/>", "is a clone of `#gone`"),
        ("<use href='#bat'/>", "is a clone of what holds it"),
        ("</g><g id='bat'>", "has the name of another drawing"),
        ("</g><g id='owl' style='display:none'>", "is a drawing, and is hidden"),
        ("</g><g id='g5'><circle r='1' class='fur'/>", "is in no drawing"),
        ("<circle", "this is not XML"),
    ] {
        let told = told(&format!("<g id='bat'>{shape}</g>"), true);
        assert!(told.starts_with("a.svg:9: ") && told.contains(fault), "{shape}: {told}");
    }
    let weighted = told("<g id='bat'><circle r='1' class='fur edge' style='stroke-width:3'/></g>", false);
    assert!(weighted.contains("has `stroke-width: 3`, but on this sheet its class gives 1"), "{weighted}");
}
