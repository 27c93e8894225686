//! Scene to SVG.
//!
//! The `svg` crate writes the root and whatever holds the user's words, and so escapes them. Shapes hold only numbers
//! and are written as bytes, since a tree of a poster's elements would be many times the size of its file.

use std::collections::HashMap;
use std::sync::Arc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use image::ImageEncoder;
use image::codecs::png::PngEncoder;
use svg::Node;
use svg::node::Blob;
use svg::node::element::{self, Element};

use super::number::{Precision, symbol_scale, write_matrix};
use crate::geometry::{Affine, INCH, Point, Rect, Size, magnification};
use crate::scene::{
    Bitmap, Cap, Colour, Gradient, Group, Item, Join, Path, Scene, Shape, Step, Stroke, Symbol, fingerprint,
};
use crate::settings::SvgText;
use crate::text::{Face, Line};

#[derive(Clone, Copy)]
pub struct Options<'a> {
    pub title: &'a str,
    pub text: SvgText,
    /// Whose art it holds, and on what terms.
    pub credit: Option<&'a str>,
    /// Clips each layer on its own, so that layers stay at the top, where Inkscape lists them.
    pub clip: Option<&'a Path>,
}

pub fn encode(scene: &Scene, size: Size, options: Options) -> Vec<u8> {
    let mut writer =
        Writer { out: Vec::new(), defs: Vec::new(), defined: HashMap::new(), ids: HashMap::new(), options };
    match options.clip {
        Some(clip) => writer.clipped_layers(scene, clip),
        None => writer.scene(scene, 1.0),
    }
    let exact = |value: f64| Precision::places(5).text(value);
    let inches = |points: f64| format!("{}in", (points / INCH * 1e5).round() / 1e5);
    let mut document = svg::Document::new()
        .set("xmlns:xlink", "http://www.w3.org/1999/xlink")
        .set("xmlns:inkscape", "http://www.inkscape.org/namespaces/inkscape")
        .set("width", inches(size.width))
        .set("height", inches(size.height))
        .set("viewBox", format!("0 0 {} {}", exact(size.width), exact(size.height)))
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .add(element::Title::new(xml_safe(options.title)));
    if let Some(credit) = options.credit {
        document.append(element::Description::new().add(svg::node::Text::new(xml_safe(credit))));
    }
    let blob = |bytes: Vec<u8>| Blob::new(String::from_utf8(bytes).expect("only text was written"));
    document.add(element::Definitions::new().add(blob(writer.defs))).add(blob(writer.out)).to_string().into_bytes()
}

/// XML cannot hold these at all, even escaped.
fn xml_safe(text: &str) -> String {
    text.replace(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}'), " ")
}

struct Writer<'a> {
    out: Vec<u8>,
    defs: Vec<u8>,
    /// What `defs` holds, by a letter for its sort and its key.
    defined: HashMap<(char, u64), String>,
    /// How often each shape's id has come up: two tiles on a page have the same hexes.
    ids: HashMap<String, usize>,
    options: Options<'a>,
}

impl Writer<'_> {
    fn clipped_layers(&mut self, scene: &Scene, clip: &Path) {
        let clip = format!(" clip-path=\"url(#{})\">\n", self.clip(clip, 1.0));
        let layer_of = |item: &Item| if let Item::Group(group) = item { group.layer } else { None };
        let items: Vec<&Item> = scene.items().collect();
        for run in items.chunk_by(|one, other| layer_of(one) == layer_of(other)) {
            self.open_layer(layer_of(run[0]).unwrap_or("art"));
            self.put(&clip);
            for item in run {
                match item {
                    Item::Group(group) => self.group_inside_layer(group, 1.0),
                    _ => self.item(item, 1.0),
                }
            }
            self.put("</g>\n");
        }
    }

    /// A unit of the scene is `scale` points.
    fn scene(&mut self, scene: &Scene, scale: f64) {
        scene.items().for_each(|item| self.item(item, scale));
    }

    fn item(&mut self, item: &Item, scale: f64) {
        match item {
            Item::Shape(shape) => self.shape(shape, Precision::at_scale(scale)),
            Item::Group(group) => self.group(group, scale),
            Item::Instance(symbol, place) => self.instance(symbol, *place, scale),
            Item::Text(text, place) => self.text(&text.0, text.1, *place, scale),
            Item::Image(bitmap, place) => self.image(bitmap, *place, scale),
            Item::Gradient(gradient, place) => self.gradient(gradient, *place, scale),
            Item::Link(..) => {}
        }
    }

    fn open_layer(&mut self, name: &str) {
        self.put("<g");
        self.id(name);
        self.put(&format!(" inkscape:groupmode=\"layer\" inkscape:label=\"{name}\""));
    }

    fn group(&mut self, group: &Group, scale: f64) {
        let Some(name) = group.layer else { return self.group_inside_layer(group, scale) };
        self.open_layer(name);
        self.put(">\n");
        self.group_inside_layer(group, scale);
        self.put("</g>\n");
    }

    fn group_inside_layer(&mut self, group: &Group, outer: f64) {
        if group.clip.is_none() && group.transform == Affine::IDENTITY {
            return self.scene(&group.scene, outer);
        }
        let scale = outer * magnification(group.transform);
        self.put("<g");
        self.transform(group.transform, group.scene.bounds(), outer);
        if let Some(clip) = &group.clip {
            let id = self.clip(clip, scale);
            self.put(&format!(" clip-path=\"url(#{id})\""));
        }
        self.put(">\n");
        self.scene(&group.scene, scale);
        self.put("</g>\n");
    }

    /// Writes something into `defs` the first time that it is needed, and returns its id.
    fn define(&mut self, sort: char, key: u64, write: impl FnOnce(&mut Self, &str)) -> String {
        if let Some(id) = self.defined.get(&(sort, key)) {
            return id.clone();
        }
        let id = format!("{sort}{}", self.defined.len());
        self.defined.insert((sort, key), id.clone());
        let outer = std::mem::take(&mut self.out);
        write(self, &id);
        let definition = std::mem::replace(&mut self.out, outer);
        self.defs.extend(definition);
        id
    }

    fn clip(&mut self, clip: &Path, scale: f64) -> String {
        self.define('c', fingerprint(clip), |writer, id| {
            writer.put(&format!("<clipPath id=\"{id}\"><path"));
            writer.path(clip, Precision::at_scale(scale));
            writer.put("/></clipPath>\n");
        })
    }

    fn instance(&mut self, symbol: &Arc<Symbol>, place: Affine, scale: f64) {
        let id = self.define('s', symbol.key, |writer, id| {
            writer.put(&format!("<g id=\"{id}\">\n"));
            writer.scene(&symbol.scene, symbol_scale(symbol.bounds));
            writer.put("</g>\n");
        });
        self.reuse(&id, place, symbol.bounds, scale);
    }

    fn image(&mut self, bitmap: &Bitmap, place: Affine, scale: f64) {
        let (width, height) = bitmap.pixels.dimensions();
        let id = self.define('i', bitmap.key, |writer, id| {
            let (kind, data) = match &bitmap.jpeg {
                Some(jpeg) => ("jpeg", STANDARD.encode(&jpeg.bytes)),
                None => ("png", STANDARD.encode(as_png(bitmap))),
            };
            let size = format!("width=\"{width}\" height=\"{height}\"");
            writer.put(&format!("<image id=\"{id}\" {size} xlink:href=\"data:image/{kind};base64,{data}\"/>\n"));
        });
        let bounds = Rect::new(0.0, 0.0, width.into(), height.into());
        self.reuse(&id, place * Affine::scale_non_uniform(1.0 / bounds.x1, 1.0 / bounds.y1), bounds, scale);
    }

    fn gradient(&mut self, gradient: &Gradient, place: Affine, scale: f64) {
        let exact = Precision::places(5);
        let id = self.define('w', fingerprint(gradient), |writer, id| {
            let (element, course) = match gradient.focus.map(|focus| (exact.text(focus.x), exact.text(focus.y))) {
                Some((x, y)) => ("radialGradient", format!("cx=\"0\" cy=\"0\" r=\"1\" fx=\"{x}\" fy=\"{y}\"")),
                None => ("linearGradient", "x2=\"1\"".to_owned()),
            };
            writer.put(&format!("<{element} id=\"{id}\" gradientUnits=\"userSpaceOnUse\" {course}>"));
            for &(offset, colour) in &gradient.stops {
                let (offset, opacity) = (exact.text(offset.into()), exact.text(colour.opacity()));
                writer.put(&format!("<stop offset=\"{offset}\" stop-color=\"{colour}\" stop-opacity=\"{opacity}\"/>"));
            }
            writer.put(&format!("</{element}>\n"));
        });
        self.put(&format!("<path fill=\"url(#{id})\""));
        self.transform(place, gradient.area.inflate(1.0, 1.0), scale);
        self.path(&gradient.area.into(), exact);
        self.put("/>\n");
    }

    fn reuse(&mut self, id: &str, place: Affine, bounds: Rect, scale: f64) {
        self.put("<use xlink:href=\"#");
        self.put(id);
        self.put("\"");
        self.transform(place, bounds, scale);
        self.put("/>\n");
    }

    fn text(&mut self, line: &Line, colour: Colour, place: Affine, scale: f64) {
        self.put("<g");
        self.transform(place, line.ink_bounds().inflate(line.size, 0.0), scale);
        self.paint("fill", colour);
        self.put(">");
        let element = match self.options.text {
            SvgText::Outlines => self.outlined_text(line),
            SvgText::Live => live_text(line),
        };
        self.put(&format!("{element}</g>\n"));
    }

    fn outlined_text(&mut self, line: &Line) -> Element {
        const EM: f64 = 1000.0;
        let mut glyphs = String::new();
        for (font, glyph) in line.runs.iter().flat_map(|run| run.glyphs.iter().map(|glyph| (&run.font, glyph))) {
            let outline = font.outline(glyph.id);
            if outline.is_empty() {
                continue;
            }
            let id = self.define('g', fingerprint(&(font.key, glyph.id)), |writer, id| {
                writer.put(&format!("<path id=\"{id}\""));
                writer.path(&outline.transformed(Affine::scale(EM)), Precision::places(0));
                writer.put("/>\n");
            });
            let [x, y] = [glyph.x, glyph.y].map(|ems| Precision::places(0).round(f64::from(ems) * EM));
            let lift = if y == 0 { String::new() } else { format!(" y=\"{y}\"") };
            glyphs.push_str(&format!("<use xlink:href=\"#{id}\" x=\"{x}\"{lift}/>"));
        }
        let scale = format!("scale({})", Precision::places(7).text(line.size / EM));
        element::Group::new()
            .set("aria-label", xml_safe(&line.text))
            .set("transform", scale)
            .add(Blob::new(glyphs))
            .into()
    }

    fn shape(&mut self, shape: &Shape, precision: Precision) {
        self.put("<path");
        if let Some(id) = &shape.id {
            self.id(id);
        }
        match shape.fill {
            Some(fill) => self.paint("fill", fill),
            None => self.put(" fill=\"none\""),
        }
        if shape.even_odd {
            self.put(" fill-rule=\"evenodd\"");
        }
        if let Some(stroke) = &shape.stroke {
            self.stroke(stroke, precision.finer());
        }
        self.path(&shape.path, precision);
        self.put("/>\n");
    }

    fn stroke(&mut self, stroke: &Stroke, precision: Precision) {
        self.paint("stroke", stroke.colour);
        self.put(&format!(" stroke-width=\"{}\"", precision.text(stroke.width)));
        self.put(match stroke.cap {
            Cap::Round => "",
            Cap::Butt => " stroke-linecap=\"butt\"",
            Cap::Square => " stroke-linecap=\"square\"",
        });
        self.put(match stroke.join {
            Join::Round => "",
            Join::Mitre => " stroke-linejoin=\"miter\"",
            Join::Bevel => " stroke-linejoin=\"bevel\"",
        });
        if !stroke.dashes.is_empty() {
            let dashes: Vec<String> = stroke.dashes.iter().map(|&dash| precision.finer().text(dash)).collect();
            self.put(&format!(" stroke-dasharray=\"{}\"", dashes.join(" ")));
        }
    }

    fn paint(&mut self, property: &str, colour: Colour) {
        self.put(&format!(" {property}=\"{colour}\""));
        if colour.alpha < 255 {
            self.put(&format!(" {property}-opacity=\"{}\"", Precision::places(3).text(colour.opacity())));
        }
    }

    fn id(&mut self, wanted: &str) {
        let id = wanted.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_");
        let uses = *self.ids.entry(id.clone()).and_modify(|uses| *uses += 1).or_insert(1);
        self.put(&if uses == 1 { format!(" id=\"{id}\"") } else { format!(" id=\"{id}.{uses}\"") });
    }

    fn transform(&mut self, transform: Affine, bounds: Rect, scale: f64) {
        if transform != Affine::IDENTITY {
            self.put(" transform=\"matrix(");
            write_matrix(&mut self.out, transform, bounds, scale);
            self.put(")\"");
        }
    }

    /// In relative steps, which are short. They are taken between rounded points, so errors do not add up.
    fn path(&mut self, path: &Path, precision: Precision) {
        self.put(" d=\"");
        let (mut pen, mut start, mut last_command) = ([0, 0], [0, 0], b' ');
        let round = |point: &Point| [precision.round(point.x), precision.round(point.y)];
        for step in path.steps() {
            let (command, points): (u8, &[Point]) = match &step {
                Step::Move(to) => (b'm', std::slice::from_ref(to)),
                Step::Line(to) => (b'l', std::slice::from_ref(to)),
                Step::Curve(first, second, to) => (b'c', &[*first, *second, *to]),
                Step::Close => (b'z', &[]),
            };
            if command != last_command || matches!(command, b'm' | b'z') {
                self.out.push(command);
            }
            for delta in points.iter().map(round).flat_map(|[x, y]| [x - pen[0], y - pen[1]]) {
                if delta >= 0 && self.out.last().is_some_and(u8::is_ascii_digit) {
                    self.out.push(b' ');
                }
                precision.write_rounded(&mut self.out, delta);
            }
            pen = points.last().map_or(start, round);
            (start, last_command) = (if command == b'm' { pen } else { start }, command);
        }
        self.put("\"");
    }

    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}

fn live_text(line: &Line) -> Element {
    let mut families: Vec<String> =
        line.runs.iter().map(|run| format!("'{}'", run.font.family.replace('\'', ""))).collect();
    families.dedup();
    let text = element::Text::new(xml_safe(&line.text))
        .set("font-family", xml_safe(&format!("{}, serif", families.join(", "))))
        .set("font-size", Precision::places(4).text(line.size))
        .set("style", "font-variant-numeric:lining-nums");
    match line.runs.first().map(|run| run.font.face) {
        Some(Face::Italic) => text.set("font-style", "italic").into(),
        Some(Face::Bold) => text.set("font-weight", "bold").into(),
        _ => text.into(),
    }
}

fn as_png(bitmap: &Bitmap) -> Vec<u8> {
    let (mut bytes, (width, height)) = (Vec::new(), bitmap.pixels.dimensions());
    let written =
        PngEncoder::new(&mut bytes).write_image(&bitmap.pixels, width, height, image::ExtendedColorType::Rgba8);
    written.expect("writing to memory cannot fail");
    bytes
}
