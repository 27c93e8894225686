//! What one element of a sheet says of itself.

use kurbo::{Ellipse, RoundedRect, Shape as _};
use roxmltree::Node;
use svgtypes::{Length, LengthUnit};

use super::Fault;
use crate::base::geometry::{Affine, BezPath, Point, Rect};

const TOLERANCE: f64 = 0.01;
const UNITS_TO_AN_INCH: f64 = 96.0;

/// Not a note, an editor's own element, or a store of things to use.
pub fn is_art(node: Node) -> bool {
    node.tag_name().namespace() == Some("http://www.w3.org/2000/svg")
        && !matches!(node.tag_name().name(), "style" | "defs" | "metadata" | "title" | "desc")
}

/// A group's id, unless it is a layer or Inkscape made the id up, as it does `g12` and `g12-3`.
pub fn drawing_name<'a>(node: Node<'a, 'a>) -> Option<&'a str> {
    let is_number = |rest: &str| rest.bytes().all(|letter| letter.is_ascii_digit() || letter == b'-');
    let is_layer = node.attribute(("http://www.inkscape.org/namespaces/inkscape", "groupmode")) == Some("layer");
    node.attribute("id")
        .filter(|id| node.has_tag_name("g") && !is_layer && !id.strip_prefix('g').is_some_and(is_number))
}

/// From `style`, or else from the attribute of that name.
pub fn property<'a>(node: Node<'a, 'a>, name: &str) -> Option<&'a str> {
    node.attribute("style").and_then(|style| declared(style, name)).or_else(|| node.attribute(name))
}

/// From a list such as `fill: red; stroke: none`.
pub fn declared<'a>(style: &'a str, name: &str) -> Option<&'a str> {
    let mut declarations = style.rsplit(';').filter_map(|declaration| declaration.split_once(':'));
    declarations.find(|(own, _)| own.trim() == name).map(|(_, value)| value.trim())
}

pub fn is_hidden(node: Node) -> bool {
    property(node, "display") == Some("none") || matches!(property(node, "visibility"), Some("hidden" | "collapse"))
}

pub fn length(text: &str) -> Result<f64, Fault> {
    let fault = || format!("has the length `{text}`: give a plain number");
    let Length { number, unit } = text.parse().map_err(|_| fault())?;
    let to_an_inch = match unit {
        LengthUnit::None | LengthUnit::Px => return Ok(number),
        LengthUnit::In => 1.0,
        LengthUnit::Cm => 2.54,
        LengthUnit::Mm => 25.4,
        LengthUnit::Pt => 72.0,
        LengthUnit::Pc => 6.0,
        _ => return Err(fault()),
    };
    Ok(number * UNITS_TO_AN_INCH / to_an_inch)
}

fn number(node: Node, name: &str) -> Result<f64, Fault> {
    node.attribute(name).map_or(Ok(0.0), length)
}

fn point(node: Node, x: &str, y: &str) -> Result<Point, Fault> {
    Ok(Point::new(number(node, x)?, number(node, y)?))
}

pub fn own_transform(node: Node) -> Result<Affine, Fault> {
    let Some(text) = node.attribute("transform") else { return Ok(Affine::IDENTITY) };
    let svgtypes::Transform { a, b, c, d, e, f } =
        text.parse().map_err(|error| format!("has a bad transform: {error}"))?;
    Ok(Affine::new([a, b, c, d, e, f]))
}

/// What a `<use>` shows, and how its `x` and `y` move that.
pub fn used<'a>(node: Node<'a, 'a>) -> Result<(Node<'a, 'a>, Affine), Fault> {
    let link = node.attributes().find(|attribute| attribute.name() == "href").map_or("", |link| link.value());
    let find = |id| node.document().descendants().find(|other| other.attribute("id") == Some(id));
    let used =
        link.strip_prefix('#').and_then(find).ok_or_else(|| format!("is a clone of `{link}`, which is not there"))?;
    Ok((used, Affine::translate(point(node, "x", "y")?.to_vec2())))
}

pub fn outline(node: Node) -> Result<BezPath, Fault> {
    let text = |name: &str| node.attribute(name).unwrap_or_default();
    let data = |data: &str| BezPath::from_svg(data).map_err(|error| format!("has a bad outline: {error}"));
    let ellipse = |radii: (f64, f64)| {
        let mut path = Ellipse::new(point(node, "cx", "cy")?, radii, 0.0).to_path(TOLERANCE);
        path.close_path();
        Ok(path)
    };
    match node.tag_name().name() {
        "path" => data(text("d")),
        "polyline" => data(&format!("M{}", text("points"))),
        "polygon" => data(&format!("M{}Z", text("points"))),
        "line" => Ok(kurbo::Line::new(point(node, "x1", "y1")?, point(node, "x2", "y2")?).to_path(TOLERANCE)),
        "circle" => ellipse(point(node, "r", "r")?.into()),
        "ellipse" => ellipse(radii(node)?),
        "rect" => rectangle(node),
        _ => Err("cannot be drawn: make it a path, or hide it".into()),
    }
}

/// One that is not given is the same as the other.
fn radii(node: Node) -> Result<(f64, f64), Fault> {
    let [x, y] = [["rx", "ry"], ["ry", "rx"]].map(|[own, other]| if node.has_attribute(own) { own } else { other });
    Ok(point(node, x, y)?.into())
}

fn rectangle(node: Node) -> Result<BezPath, Fault> {
    let rect = Rect::from_origin_size(point(node, "x", "y")?, (number(node, "width")?, number(node, "height")?));
    let (rx, ry) = radii(node)?;
    let (rx, ry) = (rx.min(rect.width() / 2.0), ry.min(rect.height() / 2.0));
    if rx.min(ry) <= 0.0 {
        return Ok(rect.to_path(TOLERANCE));
    }
    let squash = Affine::scale_non_uniform(1.0, ry / rx);
    Ok(squash * RoundedRect::from_rect(squash.inverse().transform_rect_bbox(rect), rx).to_path(TOLERANCE))
}
