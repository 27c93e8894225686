//! The scene: everything that is drawn, in a form that knows no kind and no file format.
//!
//! Kinds draw into it and each exporter is a walk over it, so the formats cannot disagree. At the top of a piece or
//! page a unit is a point, and `y` runs down.

mod bitmap;
mod gradient;
mod path;
mod picture;
pub mod raster;
mod shape;
pub mod text;
pub mod theme;
pub mod thumbnail;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

pub use bitmap::{Bitmap, Coding};
pub use gradient::Gradient;
pub use path::{Path, Step};
pub use shape::{Cap, Join, MITRE_LIMIT, Shape, Stroke};
use xxhash_rust::xxh3::Xxh3Default;

pub use self::picture::Picture;
pub use self::text::{Align, Font, Fonts, Line, Run, Type, Typeface, shortened};
pub use self::theme::{Detail, PALETTE_NAMES, Paint, Role, Style, Theme, Tones};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect};

/// Items in the order in which they are painted. Cloning copies no path.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    items: Vec<(Item, Bounds)>,
}

#[derive(Clone, Debug)]
pub enum Item {
    Shape(Arc<Shape>),
    Group(Arc<Group>),
    Instance(Arc<Symbol>, Affine),
    /// A line of text whose baseline starts at the transform's origin.
    Text(Arc<(Line, Colour)>, Affine),
    /// A bitmap that fills the unit square.
    Image(Arc<Bitmap>, Affine),
    Gradient(Arc<Gradient>, Affine),
    /// An area that leads to the page's anchor of this name.
    Link(Arc<str>, Rect),
}

#[derive(Clone, Debug, Default)]
pub struct Group {
    pub scene: Scene,
    pub transform: Affine,
    /// In the coordinates of `scene`.
    pub clip: Option<Arc<Path>>,
    /// Its name as a layer in Inkscape.
    pub layer: Option<&'static str>,
}

/// Art that a file stores once, however often it is drawn.
#[derive(Debug)]
pub struct Symbol {
    pub scene: Scene,
    pub bounds: Rect,
    /// Equal for equal art, wherever and on whichever thread it was made.
    pub key: u64,
}

impl Symbol {
    pub fn new(scene: Scene) -> Arc<Self> {
        Arc::new(Self { bounds: scene.bounds(), key: fingerprint(&scene), scene })
    }
}

/// The same on 32 and 64 bits.
pub fn fingerprint(value: &impl Hash) -> u64 {
    struct Portable(Xxh3Default);
    impl Hasher for Portable {
        fn write(&mut self, bytes: &[u8]) {
            self.0.update(bytes);
        }

        fn write_usize(&mut self, number: usize) {
            self.write_u64(number as u64);
        }

        fn write_isize(&mut self, number: isize) {
            self.write_i64(number as i64);
        }

        fn finish(&self) -> u64 {
            self.0.digest()
        }
    }
    let mut hasher = Portable(Xxh3Default::new());
    value.hash(&mut hasher);
    hasher.finish()
}

impl Scene {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn fill(&mut self, path: impl Into<Path>, colour: Colour) {
        self.shape(Shape::new(path, Some(colour), None));
    }

    pub fn stroke(&mut self, path: impl Into<Path>, stroke: Stroke) {
        self.shape(Shape::new(path, None, Some(stroke)));
    }

    pub fn fill_and_stroke(&mut self, path: impl Into<Path>, colour: Colour, stroke: Stroke) {
        self.shape(Shape::new(path, Some(colour), Some(stroke)));
    }

    pub fn shape(&mut self, shape: Shape) {
        if !shape.path.is_empty() {
            self.push(shape.bounds(), Item::Shape(Arc::new(shape)));
        }
    }

    pub fn place(&mut self, symbol: &Arc<Symbol>, transform: Affine) {
        if !symbol.scene.is_empty() {
            self.push(transform.transform_rect_bbox(symbol.bounds), Item::Instance(symbol.clone(), transform));
        }
    }

    /// Level text, with `at` on its baseline.
    pub fn text(&mut self, line: Line, at: Point, align: Align, colour: Colour) {
        let start = line.start(at, align);
        self.text_along(line, Affine::translate(start.to_vec2()), colour);
    }

    /// Level text whose capitals and figures are centred on the height of `at`.
    pub fn text_mid(&mut self, line: Line, at: Point, align: Align, colour: Colour) {
        let baseline = at + (0.0, line.cap_height() / 2.0);
        self.text(line, baseline, align, colour);
    }

    pub fn text_along(&mut self, line: Line, transform: Affine, colour: Colour) {
        if !line.runs.is_empty() {
            let bounds = line.ink_bounds();
            self.push(transform.transform_rect_bbox(bounds), Item::Text(Arc::new((line, colour)), transform));
        }
    }

    pub fn image(&mut self, bitmap: &Arc<Bitmap>, transform: Affine) {
        let bounds = transform.transform_rect_bbox(Rect::new(0.0, 0.0, 1.0, 1.0));
        self.push(bounds, Item::Image(bitmap.clone(), transform));
    }

    pub fn gradient(&mut self, gradient: Gradient, transform: Affine) {
        self.push(transform.transform_rect_bbox(gradient.area), Item::Gradient(Arc::new(gradient), transform));
    }

    pub fn link(&mut self, area: Rect, anchor: &str) {
        self.push(area, Item::Link(anchor.into(), area));
    }

    pub fn group(&mut self, group: Group) {
        if group.scene.is_empty() {
            return;
        }
        let all = group.scene.bounds();
        let shown = group.clip.as_ref().map_or(all, |clip| all.intersect(clip.bounds()));
        self.push(group.transform.transform_rect_bbox(shown), Item::Group(Arc::new(group)));
    }

    pub fn add(&mut self, scene: Self, transform: Affine) {
        self.group(Group { scene, transform, ..Group::default() });
    }

    pub fn clipped(&mut self, scene: Self, clip: impl Into<Path>) {
        self.group(Group { scene, clip: Some(Arc::new(clip.into())), ..Group::default() });
    }

    /// Layers belong at the top of a piece's scene.
    pub fn layer(&mut self, name: &'static str, scene: Self) {
        self.group(Group { scene, layer: Some(name), ..Group::default() });
    }

    /// A layer just under the one called `upper`, or on top if there is none.
    pub fn insert_under(&mut self, upper: &str, name: &'static str, scene: Self) {
        let is_lower = |item: &&Item| !matches!(item, Item::Group(group) if group.layer == Some(upper));
        let mut above = self.items.split_off(self.items().take_while(is_lower).count());
        self.layer(name, scene);
        self.items.append(&mut above);
    }

    pub fn append(&mut self, mut other: Self) {
        self.items.append(&mut other.items);
    }

    /// The same picture, moved or scaled. Layers stay at the top.
    pub fn transformed(self, transform: Affine) -> Self {
        let mut moved = Self::new();
        if !self.items().all(|item| matches!(item, Item::Group(_))) {
            moved.add(self, transform);
            return moved;
        }
        for (item, _) in self.items {
            if let Item::Group(group) = item {
                let group = Arc::unwrap_or_clone(group);
                moved.group(Group { transform: transform * group.transform, ..group });
            }
        }
        moved
    }

    /// Only what shows in `window`: what one page of a poster needs.
    pub fn within(&self, window: Rect) -> Self {
        let mut part = Self::new();
        for (item, bounds) in self.items_in(window) {
            match item {
                _ if window.contains_rect(bounds) => part.push(bounds, item.clone()),
                Item::Group(group) => {
                    let window = group.transform.inverse().transform_rect_bbox(window);
                    let cut =
                        |clip: &Arc<Path>| if clip.is_long() { Arc::new(clip.within(window)) } else { clip.clone() };
                    let clip = group.clip.as_ref().map(cut);
                    if clip.as_ref().is_none_or(|clip| !clip.is_empty()) {
                        part.group(Group { scene: group.scene.within(window), clip, ..**group });
                    }
                }
                Item::Shape(shape) => match shape.within(window) {
                    Some(shown) => part.shape(shown),
                    None => part.push(bounds, item.clone()),
                },
                _ => part.push(bounds, item.clone()),
            }
        }
        part
    }

    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().map(|(item, _)| item)
    }

    /// The items that touch `window`, each with its bounds.
    pub fn items_in(&self, window: Rect) -> impl Iterator<Item = (&Item, Rect)> {
        self.items.iter().map(|(item, bounds)| (item, bounds.rect())).filter(move |(_, bounds)| bounds.overlaps(window))
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    /// Holds all the ink, and may be a little large.
    pub fn bounds(&self) -> Rect {
        self.items.iter().map(|(_, bounds)| bounds.rect()).reduce(|all, one| all.union(one)).unwrap_or_default()
    }

    fn push(&mut self, bounds: Rect, item: Item) {
        self.items.push((item, Bounds([bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|side| side as f32))));
    }
}

#[derive(Clone, Copy, Debug)]
struct Bounds([f32; 4]);

impl Bounds {
    fn rect(self) -> Rect {
        let [x0, y0, x1, y1] = self.0.map(f64::from);
        Rect { x0, y0, x1, y1 }
    }
}

impl Hash for Scene {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let bits = |transform: &Affine| transform.as_coeffs().map(f64::to_bits);
        self.items.len().hash(state);
        for item in self.items() {
            match item {
                Item::Shape(shape) => (0_u8, shape).hash(state),
                Item::Group(group) => (1_u8, &group.scene, bits(&group.transform), &group.clip).hash(state),
                Item::Instance(symbol, transform) => (2_u8, symbol.key, bits(transform)).hash(state),
                Item::Text(text, transform) => (3_u8, text, bits(transform)).hash(state),
                Item::Image(bitmap, transform) => (4_u8, bitmap, bits(transform)).hash(state),
                Item::Link(anchor, _) => (5_u8, anchor).hash(state),
                Item::Gradient(gradient, transform) => (6_u8, gradient, bits(transform)).hash(state),
            }
        }
    }
}

/// Where links of this name lead.
#[derive(Clone, Debug)]
pub struct Anchor {
    pub name: String,
    pub at: Point,
    /// Its title among the PDF's bookmarks, if it has one.
    pub bookmark: Option<String>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dots(count: u32) -> Scene {
        let mut scene = Scene::new();
        (0..count).for_each(|n| scene.fill(Path::circle(Point::new(f64::from(n) * 10.0, 0.0), 1.0), Colour::BLACK));
        scene
    }

    #[test]
    fn a_window_gets_only_what_it_touches() {
        let mut poster = Scene::new();
        poster.layer("dots", dots(100));
        let page = poster.transformed(Affine::scale(2.0)).within(Rect::new(30.0, -5.0, 90.0, 5.0));
        let Some(Item::Group(layer)) = page.items().next() else { panic!("the layer is gone") };
        assert_eq!((layer.layer, layer.scene.items().count()), (Some("dots"), 3));
    }

    #[test]
    fn symbols_are_known_by_their_art() {
        assert_eq!(Symbol::new(dots(2)).key, Symbol::new(dots(2)).key);
        assert_ne!(Symbol::new(dots(2)).key, Symbol::new(dots(3)).key);
    }
}
