//! Scene to SVG.
//!
//! The `svg` crate writes the root and whatever holds the user's words, and so escapes them. Shapes hold only numbers
//! and are written as bytes, since a tree of a poster's elements would be many times the size of its file.

mod shapes;
mod text;

use std::collections::HashMap;
use std::sync::Arc;

use svg::Node;
use svg::node::{Blob, element};

use super::number::{Precision, symbol_scale, write_matrix};
use crate::base::geometry::{Affine, INCH, Rect, Size, magnification};
use crate::scene::{Group, Item, Path, Scene, Symbol, fingerprint};
use crate::settings::SvgText;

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

    fn reuse(&mut self, id: &str, place: Affine, bounds: Rect, scale: f64) {
        self.put("<use xlink:href=\"#");
        self.put(id);
        self.put("\"");
        self.transform(place, bounds, scale);
        self.put("/>\n");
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

    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}
