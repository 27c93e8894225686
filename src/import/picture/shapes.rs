//! From usvg's tree to a scene. What the scene has no word for, such as a blur, a mask or a pattern, becomes pixels.

use std::collections::HashMap;
use std::sync::Arc;

use image::RgbaImage;
use resvg::usvg::{self, BlendMode, ImageKind, Node, Tree};
use tiny_skia::Pixmap;
use xxhash_rust::xxh3::xxh3_64;

use super::SIDE;
use super::bitmap::{self, Decoded};
use super::clip::{self, affine, rect};
use super::paint::{self, SvgPaint};
use super::svg::LeftOut;
use crate::base::geometry::{Affine, Rect, skia_transform};
use crate::base::limits::PIXELS;
use crate::base::{Problem, Result, thousands};
use crate::scene::{Bitmap, Fonts, Picture, Scene, Symbol};

/// For effects: 300 dpi on a picture four inches across.
const PIXELS_TO_A_UNIT: f64 = 1.2;
/// All of a picture's effects together get this many pixels.
const EFFECT_PIXELS: f64 = 25e6;

/// The part of the tree's page that lies in `view`.
pub fn picture(name: &str, tree: &Tree, view: Rect, left_out: &mut LeftOut) -> Result<Picture> {
    let scale = SIDE / view.size().max_side();
    let page = (view.size() * scale).to_rect();
    let mut walker =
        Walker { name, page, left_out, images: HashMap::new(), spare_pixels: EFFECT_PIXELS, image_pixels: 0 };
    let mut scene = Scene::new();
    let transform = Affine::scale(scale) * Affine::translate(-view.origin().to_vec2());
    walker.tree(&mut scene, tree, view, SvgPaint { transform, opacity: 1.0 })?;
    Ok(Picture { symbol: Symbol::new(scene), size: page.size(), file_size: view.size() })
}

pub fn page(tree: &Tree) -> Rect {
    Rect::new(0.0, 0.0, tree.size().width().into(), tree.size().height().into())
}

struct Walker<'a> {
    name: &'a str,
    page: Rect,
    left_out: &'a mut LeftOut,
    /// By a hash of their files, as `use` may show one many times.
    images: HashMap<u64, Decoded>,
    spare_pixels: f64,
    /// Of its embedded pictures together.
    image_pixels: u64,
}

impl Walker<'_> {
    fn tree(&mut self, scene: &mut Scene, tree: &Tree, view: Rect, brush: SvgPaint) -> Result<()> {
        let mut all = Scene::new();
        self.group(&mut all, tree.root(), brush)?;
        scene.clipped(all.within(self.page), crate::scene::Path::from(view).transformed(brush.transform));
        Ok(())
    }

    fn group(&mut self, scene: &mut Scene, group: &usvg::Group, outer: SvgPaint) -> Result<()> {
        let brush = SvgPaint { transform: outer.transform * affine(group.transform()), ..outer.faded(group.opacity()) };
        if group.blend_mode() != BlendMode::Normal {
            self.left_out.insert("its blend modes".into());
        }
        let mut inside = Scene::new();
        for node in group.children() {
            self.node(&mut inside, node, brush)?;
        }
        match group.clip_path().map(|clip| clip::outline(clip, brush.transform)) {
            Some(outline) if outline.is_empty() => {}
            Some(outline) => scene.clipped(inside, outline),
            None => scene.append(inside),
        }
        Ok(())
    }

    fn node(&mut self, scene: &mut Scene, node: &Node, brush: SvgPaint) -> Result<()> {
        if let Some(effect) = effect(node) {
            if !holds_bitmap(node) && self.as_pixels(scene, node, brush).is_some() {
                return Ok(());
            }
            self.left_out.insert(format!("some of its {effect}"));
        }
        match node {
            Node::Group(group) => self.group(scene, group, brush)?,
            Node::Path(path) if path.is_visible() => brush.draw(scene, path),
            Node::Image(image) if image.is_visible() => self.image(scene, image, brush)?,
            Node::Text(text) => {
                if let Some(letter) = text.chunks().iter().find_map(|chunk| Fonts::default().lacks(chunk.text())) {
                    self.left_out.insert(format!("letters that the built-in font lacks, such as {letter}"));
                }
                self.group(scene, text.flattened(), brush)?;
            }
            Node::Path(_) | Node::Image(_) => {}
        }
        Ok(())
    }

    fn image(&mut self, scene: &mut Scene, image: &usvg::Image, brush: SvgPaint) -> Result<()> {
        let bytes = match image.kind() {
            ImageKind::SVG(tree) => return self.tree(scene, tree, page(tree), brush),
            ImageKind::JPEG(bytes) | ImageKind::PNG(bytes) | ImageKind::GIF(bytes) | ImageKind::WEBP(bytes) => bytes,
        };
        let key = xxh3_64(bytes);
        let is_new = !self.images.contains_key(&key);
        if is_new || brush.opacity < 1.0 {
            self.image_pixels += image.size().width() as u64 * image.size().height() as u64;
        }
        if self.image_pixels > PIXELS {
            let message = format!("the pictures inside {} have more than {} pixels", self.name, thousands(PIXELS));
            return Err(Problem::new(message).hint("make them smaller, or export it as a PNG"));
        }
        if is_new {
            let decoded = bitmap::decode(&format!("a picture inside {}", self.name), bytes, u32::MAX).transpose()?;
            self.images.extend(decoded.map(|decoded| (key, decoded)));
        }
        if let Some(Decoded { bitmap, upright, .. }) = self.images.get(&key) {
            let size = Affine::scale_non_uniform(image.size().width().into(), image.size().height().into());
            let bitmap = if brush.opacity < 1.0 { &faded(bitmap.pixels(), brush.opacity) } else { bitmap };
            scene.image(bitmap, brush.transform * size * *upright);
        }
        Ok(())
    }

    /// `None` once the picture has had its share of pixels.
    fn as_pixels(&mut self, scene: &mut Scene, node: &Node, brush: SvgPaint) -> Option<()> {
        let bounds = match node {
            Node::Group(group) => group.layer_bounding_box().and_then(|all| all.to_rect().transform(group.transform())),
            _ => node.stroke_bounding_box(),
        };
        let (Some(bounds), Some(shift)) = (bounds, node.abs_layer_bounding_box()) else { return Some(()) };
        let shown = brush.transform.transform_rect_bbox(rect(bounds)).intersect(self.page);
        let area = shown.scale_from_origin(PIXELS_TO_A_UNIT).expand();
        self.spare_pixels = Some(self.spare_pixels - area.area()).filter(|&spare| spare >= 0.0)?;
        let Some(mut canvas) = Pixmap::new(area.width() as u32, area.height() as u32) else { return Some(()) };
        let to_pixels = Affine::translate(-area.origin().to_vec2()) * Affine::scale(PIXELS_TO_A_UNIT);
        // resvg moves a node's corner to the origin, which this undoes.
        let unshift = Affine::translate((f64::from(shift.x()), f64::from(shift.y())));
        resvg::render_node(node, skia_transform(to_pixels * brush.transform * unshift), &mut canvas.as_mut());
        let pixels = RgbaImage::from_raw(canvas.width(), canvas.height(), canvas.take_demultiplied())?;
        let place = to_pixels.inverse() * Affine::scale_non_uniform(area.width(), area.height());
        scene.image(&faded(pixels, brush.opacity), place);
        Some(())
    }
}

/// What about this node shapes cannot show.
fn effect(node: &Node) -> Option<&'static str> {
    match node {
        Node::Group(group) if !group.filters().is_empty() => Some("filters"),
        Node::Group(group) if group.mask().is_some() => Some("masks"),
        Node::Group(group) if group.opacity().get() < 1.0 && !is_one_coat(group) => Some("see-through groups"),
        Node::Path(path) if !paint::is_plain(path) => Some("patterns"),
        _ => None,
    }
}

/// Then fading its one part is the same as fading the whole.
fn is_one_coat(group: &usvg::Group) -> bool {
    match group.children() {
        [Node::Path(path)] => path.fill().is_none() || path.stroke().is_none(),
        [Node::Group(inner)] => is_one_coat(inner),
        [Node::Text(text)] => is_one_coat(text.flattened()),
        others => others.len() < 2,
    }
}

/// resvg is built without decoders, and would leave it out.
fn holds_bitmap(node: &Node) -> bool {
    let mut found = match node {
        Node::Image(_) => true,
        Node::Group(group) => group.children().iter().any(holds_bitmap),
        Node::Path(_) | Node::Text(_) => false,
    };
    node.subroots(|root| found |= root.children().iter().any(holds_bitmap));
    found
}

fn faded(mut pixels: RgbaImage, opacity: f32) -> Arc<Bitmap> {
    pixels.pixels_mut().for_each(|pixel| pixel[3] = (f32::from(pixel[3]) * opacity).round() as u8);
    Arc::new(Bitmap::exact(&pixels.into()))
}
