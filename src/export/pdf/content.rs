//! The content stream of one page or symbol. It needs nothing from any other, so pages can be written on any thread.

use std::collections::HashMap;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use super::deflate::{Deflater, LONG_STREAM};
use super::fonts::UsedFont;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Size, magnification};
use crate::export::number::{Precision, symbol_scale, write_matrix};
use crate::scene::{
    Bitmap, Cap, Gradient, Group, Item, Join, Line, MITRE_LIMIT, Path, Run, Scene, Shape, Step, Stroke, Symbol,
    fingerprint,
};

/// A stream, and the resources that it names by their positions in these lists.
#[derive(Default)]
pub struct PageStream {
    pub(super) deflated: Vec<u8>,
    pub(super) shared: Vec<Resource>,
    pub(super) fonts: Vec<UsedFont>,
    /// Of fill and stroke.
    pub(super) opacities: Vec<(u8, u8)>,
    pub(super) links: Vec<(Arc<str>, Rect)>,
}

pub(super) enum Resource {
    Symbol(Arc<Symbol>),
    Bitmap(Arc<Bitmap>),
    Gradient(Arc<Gradient>),
}

impl Resource {
    pub fn key(&self) -> u64 {
        match self {
            Self::Symbol(symbol) => symbol.key,
            Self::Bitmap(bitmap) => bitmap.key,
            Self::Gradient(gradient) => fingerprint(gradient),
        }
    }
}

impl PageStream {
    pub fn page(scene: &Scene, size: Size) -> Self {
        let height = Precision::places(3).text(size.height);
        let out = format!("1 0 0 -1 0 {height} cm {MITRE_LIMIT} M\n").into();
        Writer { out, ..Writer::default() }.write(scene, Affine::IDENTITY)
    }

    pub(super) fn symbol(symbol: &Symbol) -> Self {
        Writer::default().write(&symbol.scene, Affine::scale(symbol_scale(symbol.bounds)))
    }
}

/// What is known to be set, so that it is not set again. A symbol inherits all else from where it is drawn, so dashes
/// and opacity are put back before one is.
#[derive(Clone, Default)]
struct State {
    fill: Option<Colour>,
    stroke: Option<Colour>,
    width: Option<f64>,
    cap: Option<Cap>,
    join: Option<Join>,
    dashes: Vec<f64>,
    /// Of fill and stroke; `None` while both are solid.
    opacity: Option<(u8, u8)>,
}

#[derive(Default)]
struct Writer {
    /// What is not yet compressed.
    out: Vec<u8>,
    deflater: Option<Deflater>,
    state: State,
    content: PageStream,
    shared_indices: HashMap<u64, usize, FxBuildHasher>,
}

impl Writer {
    fn write(mut self, scene: &Scene, to_page: Affine) -> PageStream {
        self.scene(scene, to_page);
        let deflater = self.deflater.unwrap_or_else(Deflater::new);
        PageStream { deflated: deflater.finish(&self.out), ..self.content }
    }

    fn scene(&mut self, scene: &Scene, to_page: Affine) {
        let scale = magnification(to_page);
        let precision = Precision::at_scale(scale);
        for item in scene.items() {
            match item {
                Item::Shape(shape) => self.shape(shape, precision),
                Item::Group(group) => self.group(group, to_page),
                Item::Instance(symbol, place) => {
                    self.shared(symbol.key, || Resource::Symbol(symbol.clone()), *place, symbol.bounds, scale);
                }
                Item::Image(bitmap, place) => {
                    let upright = *place * Affine::new([1.0, 0.0, 0.0, -1.0, 0.0, 1.0]);
                    let unit = Rect::new(0.0, 0.0, 1.0, 1.0);
                    self.shared(bitmap.key, || Resource::Bitmap(bitmap.clone()), upright, unit, scale);
                }
                Item::Gradient(gradient, place) => {
                    let reach = gradient.area.inflate(1.0, 1.0);
                    self.shared(fingerprint(gradient), || Resource::Gradient(gradient.clone()), *place, reach, scale);
                }
                Item::Text(text, place) => self.text(&text.0, text.1, *place, scale),
                Item::Link(anchor, area) => {
                    self.content.links.push((anchor.clone(), to_page.transform_rect_bbox(*area)))
                }
            }
            if self.out.len() > LONG_STREAM {
                self.deflater.get_or_insert_with(Deflater::new).add(&self.out);
                self.out.clear();
            }
        }
    }

    fn group(&mut self, group: &Group, outer: Affine) {
        if group.clip.is_none() && group.transform == Affine::IDENTITY {
            return self.scene(&group.scene, outer);
        }
        let (saved, to_page) = (self.state.clone(), outer * group.transform);
        self.put("q ");
        if group.transform != Affine::IDENTITY {
            write_matrix(&mut self.out, group.transform, group.scene.bounds(), magnification(outer));
            self.put(" cm\n");
        }
        if let Some(clip) = &group.clip {
            self.path(clip, Precision::at_scale(magnification(to_page)));
            self.put("W n\n");
        }
        self.scene(&group.scene, to_page);
        self.put("Q\n");
        self.state = saved;
    }

    fn shared(&mut self, key: u64, make: impl FnOnce() -> Resource, place: Affine, bounds: Rect, scale: f64) {
        let all = &mut self.content.shared;
        let index = *self.shared_indices.entry(key).or_insert_with(|| {
            all.push(make());
            all.len() - 1
        });
        self.opacity(255, 255);
        self.dashes(&[], Precision::places(0));
        self.put("q ");
        write_matrix(&mut self.out, place, bounds, scale);
        self.whole(" cm/X", index as i64, " Do Q\n");
    }

    fn shape(&mut self, shape: &Shape, precision: Precision) {
        let operator = match (shape.fill.is_some(), shape.stroke.is_some(), shape.even_odd) {
            (false, false, _) => return,
            (false, true, _) => "S\n",
            (true, false, false) => "f\n",
            (true, false, true) => "f*\n",
            (true, true, false) => "B\n",
            (true, true, true) => "B*\n",
        };
        let stroke_alpha = shape.stroke.as_ref().map_or(255, |stroke| stroke.colour.alpha);
        self.opacity(shape.fill.map_or(255, |fill| fill.alpha), stroke_alpha);
        if let Some(fill) = shape.fill {
            self.fill(fill);
        }
        if let Some(stroke) = &shape.stroke {
            self.stroke(stroke, precision.finer());
        }
        self.path(&shape.path, precision);
        self.put(operator);
    }

    fn path(&mut self, path: &Path, precision: Precision) {
        let out = &mut self.out;
        for step in path.steps() {
            let (points, operator): (&[Point], _) = match &step {
                Step::Move(to) => (std::slice::from_ref(to), b"m "),
                Step::Line(to) => (std::slice::from_ref(to), b"l "),
                Step::Curve(first, second, to) => (&[*first, *second, *to], b"c "),
                Step::Close => (&[], b"h "),
            };
            for point in points {
                precision.write_spaced(out, point.x);
                precision.write_spaced(out, point.y);
            }
            out.extend_from_slice(operator);
        }
    }

    fn fill(&mut self, colour: Colour) {
        if self.state.fill.replace(colour) != Some(colour) {
            self.colour(colour, "g ", "rg ");
        }
    }

    fn stroke(&mut self, stroke: &Stroke, precision: Precision) {
        if self.state.stroke.replace(stroke.colour) != Some(stroke.colour) {
            self.colour(stroke.colour, "G ", "RG ");
        }
        if self.state.width.replace(stroke.width) != Some(stroke.width) {
            self.numbers([stroke.width], precision, "w ");
        }
        if self.state.cap.replace(stroke.cap) != Some(stroke.cap) {
            self.put(match stroke.cap {
                Cap::Butt => "0 J ",
                Cap::Round => "1 J ",
                Cap::Square => "2 J ",
            });
        }
        if self.state.join.replace(stroke.join) != Some(stroke.join) {
            self.put(match stroke.join {
                Join::Mitre => "0 j ",
                Join::Round => "1 j ",
                Join::Bevel => "2 j ",
            });
        }
        self.dashes(&stroke.dashes, precision.finer());
    }

    fn dashes(&mut self, dashes: &[f64], precision: Precision) {
        if self.state.dashes != dashes {
            self.state.dashes = dashes.to_vec();
            self.put("[");
            self.numbers(dashes.iter().copied(), precision, "]0 d ");
        }
    }

    /// A grey is written as one, so that a printer uses its black ink for it.
    fn colour(&mut self, colour: Colour, grey: &str, rgb: &str) {
        let channels = [colour.red, colour.green, colour.blue].map(|channel| f64::from(channel) / 255.0);
        let is_grey = colour.red == colour.green && colour.green == colour.blue;
        let (count, operator) = if is_grey { (1, grey) } else { (3, rgb) };
        self.numbers(channels.into_iter().take(count), Precision::places(3), operator);
    }

    fn opacity(&mut self, fill: u8, stroke: u8) {
        let wanted = (fill, stroke);
        if self.state.opacity.unwrap_or((255, 255)) != wanted {
            self.state.opacity = Some(wanted);
            let index = index_of(&mut self.content.opacities, |known| *known == wanted, || wanted);
            self.whole("/G", index as i64, " gs ");
        }
    }

    fn text(&mut self, line: &Line, colour: Colour, place: Affine, scale: f64) {
        for run in line.runs.iter().filter(|run| run.font.is_varied()) {
            self.drawn_letters(run, colour, place * Affine::scale(line.size), scale);
        }
        self.opacity(colour.alpha, 255);
        self.fill(colour);
        self.put("BT ");
        for run in &line.runs {
            let (hide, show) = if run.font.is_varied() { ("3 Tr ", "0 Tr ") } else { ("", "") };
            self.put(hide);
            self.run(line, run, place, scale);
            self.put(show);
        }
        self.put("ET\n");
    }

    /// PDF has no variable fonts, so such letters are symbols, under unseen text that can be searched and copied.
    fn drawn_letters(&mut self, run: &Run, colour: Colour, from_ems: Affine, scale: f64) {
        const EM: f64 = 200.0;
        for glyph in run.glyphs.iter().filter(|glyph| !run.font.outline(glyph.id).is_empty()) {
            let letter = || {
                let mut scene = Scene::new();
                scene.fill(run.font.outline(glyph.id).transformed(Affine::scale(EM)), colour);
                Resource::Symbol(Symbol::new(scene))
            };
            let place =
                from_ems * Affine::translate((f64::from(glyph.x), f64::from(glyph.y))) * Affine::scale(1.0 / EM);
            let key = fingerprint(&(run.font.key, glyph.id, colour));
            self.shared(key, letter, place, Rect::new(-EM, -EM, EM, EM), scale);
        }
    }

    /// Glyphs go by their numbers in the whole font. Kerning is the difference from their own advances.
    fn run(&mut self, line: &Line, run: &Run, place: Affine, scale: f64) {
        let is_font = |used: &UsedFont| used.font.key == run.font.key;
        let index = index_of(&mut self.content.fonts, is_font, || UsedFont::new(run.font.clone()));
        self.whole("/F", index as i64, " ");
        self.numbers([line.size], Precision::at_scale(100.0 * scale * magnification(place)), "Tf ");
        let advance = run.font.advances();
        for level in run.glyphs.chunk_by(|one, other| one.y == other.y) {
            let mut pen = f64::from(level[0].x);
            let start = Affine::translate((pen * line.size, f64::from(level[0].y) * line.size));
            let bounds = line.ink_bounds().inflate(line.size, 0.0);
            write_matrix(&mut self.out, place * start * Affine::FLIP_Y, bounds, scale);
            self.put(" Tm[<");
            for glyph in level {
                let kerning = Precision::places(3).round(pen - f64::from(glyph.x));
                if kerning != 0 {
                    self.whole(">", kerning, "<");
                }
                self.out.extend([12, 8, 4, 0].map(|shift| b"0123456789abcdef"[usize::from(glyph.id >> shift) % 16]));
                pen += advance(glyph.id) - kerning as f64 / 1000.0;
                self.content.fonts[index].add(glyph.id, line.source(glyph));
            }
            self.put(">]TJ ");
        }
    }

    fn numbers(&mut self, values: impl IntoIterator<Item = f64>, precision: Precision, operator: &str) {
        values.into_iter().for_each(|value| precision.write_spaced(&mut self.out, value));
        self.put(operator);
    }

    fn whole(&mut self, before: &str, number: i64, after: &str) {
        self.put(before);
        Precision::places(0).write_rounded(&mut self.out, number);
        self.put(after);
    }

    fn put(&mut self, text: &str) {
        self.out.extend_from_slice(text.as_bytes());
    }
}

fn index_of<T>(list: &mut Vec<T>, is_it: impl Fn(&T) -> bool, make: impl FnOnce() -> T) -> usize {
    list.iter().position(is_it).unwrap_or_else(|| {
        list.push(make());
        list.len() - 1
    })
}
