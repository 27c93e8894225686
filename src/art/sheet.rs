//! Reads the sheets in `symbols/`: plain SVG that an artist can edit.
//!
//! Each `<g id="…">` at the top of a sheet is one drawing, about its own origin; its `transform` only finds it a place
//! on the sheet. A shape's `class` names its role, from which the program derives colours, outlines and shading. The
//! sheet's own `<style>` is for the artist's eyes alone.

use std::collections::BTreeMap;

use kurbo::{Ellipse, RoundedRect, Shape as _};
use roxmltree::{Document, Node};

use crate::base::geometry::{Affine, BezPath, Point, magnification};

/// One shape of a drawing.
#[derive(Clone, Debug)]
pub struct Part {
    pub path: BezPath,
    /// Its classes, then those of the groups round it.
    pub classes: Vec<String>,
    /// Its own `stroke-width`, or that of a group round it.
    pub width: Option<f64>,
}

impl Part {
    /// Its first class.
    pub fn role(&self) -> &str {
        self.classes.first().map_or("", String::as_str)
    }

    pub fn has(&self, class: &str) -> bool {
        self.classes.iter().any(|own| own == class)
    }
}

pub struct Sheet(BTreeMap<String, Vec<Part>>);

impl Sheet {
    /// For the built-in sheets only, which tests draw in full: a fault in one is a bug, and panics.
    pub fn parse(svg: &str) -> Self {
        let document = Document::parse(svg).unwrap_or_else(|error| panic!("a symbol sheet is not XML: {error}"));
        let groups = document.root_element().children().filter(|node| node.has_tag_name("g"));
        let drawings = groups.filter_map(|group| {
            let mut parts = Vec::new();
            collect(
                group,
                Affine::IDENTITY,
                &Part { path: BezPath::new(), classes: Vec::new(), width: None },
                &mut parts,
            );
            Some((group.attribute("id")?.to_owned(), parts))
        });
        Self(drawings.collect())
    }

    /// The parts of a drawing, from the bottom up.
    pub fn drawing(&self, id: &str) -> &[Part] {
        self.find(id).unwrap_or_else(|| panic!("no symbol is called {id}"))
    }

    pub fn find(&self, id: &str) -> Option<&[Part]> {
        self.0.get(id).map(Vec::as_slice)
    }
}

/// `transform` already holds the node's own.
fn collect(node: Node, transform: Affine, outer: &Part, parts: &mut Vec<Part>) {
    let own = node.attribute("class").unwrap_or_default().split_whitespace().map(str::to_owned);
    let part = Part {
        path: transform * outline(node),
        classes: own.chain(outer.classes.iter().cloned()).collect(),
        width: node.attribute("stroke-width").and_then(|width| width.parse().ok()).or(outer.width),
    };
    let used = node.attributes().find(|attribute| attribute.name() == "href").map(|link| {
        let is_target = |other: &Node| other.attribute("id") == link.value().strip_prefix('#');
        node.document().descendants().find(is_target).unwrap_or_else(|| panic!("no {} to use", link.value()))
    });
    for child in node.children().filter(Node::is_element).chain(used) {
        let is_drawing = child.parent_element() == Some(node.document().root_element());
        collect(child, if is_drawing { transform } else { transform * own_transform(child) }, &part, parts);
    }
    if !part.path.is_empty() {
        parts.push(Part { width: part.width.map(|width| width * magnification(transform)), ..part });
    }
}

fn own_transform(node: Node) -> Affine {
    let Some(text) = node.attribute("transform") else { return Affine::IDENTITY };
    let svgtypes::Transform { a, b, c, d, e, f } = text.parse().unwrap_or_else(|_| panic!("bad transform: {text}"));
    Affine::new([a, b, c, d, e, f])
}

fn outline(node: Node) -> BezPath {
    const TOLERANCE: f64 = 0.01;
    let text = |name: &str| node.attribute(name).unwrap_or_default();
    let number = |name: &str| text(name).parse::<f64>().unwrap_or_default();
    let data = |data: &str| BezPath::from_svg(data).unwrap_or_else(|error| panic!("bad path {data}: {error}"));
    let ellipse = |rx, ry| {
        let mut path = Ellipse::new(Point::new(number("cx"), number("cy")), (rx, ry), 0.0).to_path(TOLERANCE);
        path.close_path();
        path
    };
    match node.tag_name().name() {
        "path" => data(text("d")),
        "polyline" => data(&format!("M{}", text("points"))),
        "polygon" => data(&format!("M{}Z", text("points"))),
        "line" => data(&format!("M{} {} {} {}", number("x1"), number("y1"), number("x2"), number("y2"))),
        "circle" => ellipse(number("r"), number("r")),
        "ellipse" => ellipse(number("rx"), number("ry")),
        "rect" => {
            let rect = kurbo::Rect::from_origin_size((number("x"), number("y")), (number("width"), number("height")));
            let radius = number("rx");
            if radius > 0.0 { RoundedRect::from_rect(rect, radius).to_path(TOLERANCE) } else { rect.to_path(TOLERANCE) }
        }
        _ => BezPath::new(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_drawing_keeps_its_origin_roles_and_mirrored_halves() {
        let sheet = Sheet::parse(
            r##"<svg xmlns="http://www.w3.org/2000/svg"><g id="bat" transform="translate(500 0)" class="fur">
                <rect id="wing" class="skin" x="1" width="4" height="2"/><use href="#wing" transform="scale(-1 1)"/>
                <circle r="1"/></g></svg>"##,
        );
        let parts = sheet.drawing("bat");
        assert_eq!(parts.iter().map(Part::role).collect::<Vec<_>>(), ["skin", "skin", "fur"]);
        assert_eq!(parts[1].path.bounding_box(), kurbo::Rect::new(-5.0, 0.0, -1.0, 2.0));
    }
}
