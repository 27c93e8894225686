//! Paints a scene into pixels.

use std::collections::HashMap;

use image::DynamicImage;
use image::imageops::FilterType;
use tiny_skia::{
    FillRule, FilterQuality, GradientStop, IntSize, LineCap, LineJoin, LinearGradient, Mask, Paint, PathBuilder,
    Pixmap, PixmapPaint, RadialGradient, SpreadMode, StrokeDash, Transform,
};

use crate::base::Colour;
use crate::base::geometry::{Affine, Rect, magnification, skia_transform};
use crate::scene::{Bitmap, Cap, Gradient, Group, Item, Join, MITRE_LIMIT, Path, Scene, Shape, Step, Stroke};

/// Without anti-aliasing, a line thinner than this many pixels has gaps that a paint bucket leaks through.
const THINNEST_CRISP_LINE: f64 = 1.1;

pub struct Painter {
    smooth: bool,
    /// Bitmaps by key and width, at the size at which they are drawn.
    bitmaps: HashMap<(u64, u32), Option<Pixmap>>,
}

impl Painter {
    pub fn new(smooth: bool) -> Self {
        Self { smooth, bitmaps: HashMap::new() }
    }

    /// `transform` leads from the scene to pixels.
    pub fn paint(&mut self, canvas: &mut Pixmap, scene: &Scene, transform: Affine) {
        let view = transform.inverse().transform_rect_bbox(extent(canvas).inflate(1.0, 1.0));
        for (item, bounds) in scene.items_in(view) {
            match item {
                Item::Shape(shape) => self.shape(canvas, shape, transform),
                Item::Group(group) => self.group(canvas, group, transform, bounds),
                Item::Instance(symbol, place) => self.paint(canvas, &symbol.scene, transform * *place),
                Item::Text(text, place) => {
                    self.shape(canvas, &Shape::new(text.0.outline(), Some(text.1), None), transform * *place);
                }
                Item::Image(bitmap, place) => self.image(canvas, bitmap, transform * *place),
                Item::Gradient(gradient, place) => wash(canvas, gradient, transform * *place),
                Item::Link(..) => {}
            }
        }
    }

    /// A clipped group is painted apart and masked once, so its lower shapes leave no fringe along the clip.
    fn group(&mut self, canvas: &mut Pixmap, group: &Group, outer: Affine, bounds: Rect) {
        let transform = outer * group.transform;
        let Some(clip) = &group.clip else { return self.paint(canvas, &group.scene, transform) };
        let area = outer.transform_rect_bbox(bounds).inflate(1.0, 1.0).expand().intersect(extent(canvas));
        let (width, height) = (area.width() as u32, area.height() as u32);
        let (Some(mut layer), Some(mut mask), Some(clip)) =
            (Pixmap::new(width, height), Mask::new(width, height), skia_path(clip))
        else {
            return;
        };
        let transform = Affine::translate(-area.origin().to_vec2()) * transform;
        self.paint(&mut layer, &group.scene, transform);
        mask.fill_path(&clip, FillRule::Winding, self.smooth, skia_transform(transform));
        composite(canvas, &layer, &mask, area.x0 as usize, area.y0 as usize);
    }

    fn shape(&self, canvas: &mut Pixmap, shape: &Shape, transform: Affine) {
        let Some(path) = skia_path(&shape.path) else { return };
        if let Some(colour) = shape.fill {
            let rule = if shape.even_odd { FillRule::EvenOdd } else { FillRule::Winding };
            canvas.fill_path(&path, &self.ink(colour), rule, skia_transform(transform), None);
        }
        if let Some(stroke) = &shape.stroke {
            let least = if self.smooth { 0.0 } else { THINNEST_CRISP_LINE / magnification(transform) };
            let pen = skia_stroke(stroke, least);
            canvas.stroke_path(&path, &self.ink(stroke.colour), &pen, skia_transform(transform), None);
        }
    }

    fn image(&mut self, canvas: &mut Pixmap, bitmap: &Bitmap, transform: Affine) {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let fit = |wanted: f64, has: u32| (wanted.ceil() as u32).clamp(1, has);
        let (width, height) = (fit(libm::hypot(a, b), bitmap.width), fit(libm::hypot(c, d), bitmap.height));
        let Some(pixmap) = self.bitmaps.entry((bitmap.key, width)).or_insert_with(|| shrunk(bitmap, width, height))
        else {
            return;
        };
        let to_unit = Affine::scale_non_uniform(1.0 / f64::from(pixmap.width()), 1.0 / f64::from(pixmap.height()));
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        canvas.draw_pixmap(0, 0, pixmap.as_ref(), &paint, skia_transform(transform * to_unit), None);
    }

    fn ink(&self, colour: Colour) -> Paint<'static> {
        let mut paint = Paint { anti_alias: self.smooth, ..Paint::default() };
        paint.set_color_rgba8(colour.red, colour.green, colour.blue, colour.alpha);
        paint
    }
}

fn wash(canvas: &mut Pixmap, gradient: &Gradient, transform: Affine) {
    let stop = |&(offset, Colour { red, green, blue, alpha }): &(f32, Colour)| {
        GradientStop::new(offset, tiny_skia::Color::from_rgba8(red, green, blue, alpha))
    };
    let (stops, place) = (gradient.stops.iter().map(stop).collect(), skia_transform(transform));
    let origin = tiny_skia::Point::zero();
    let shader = match gradient.focus.map(|focus| (focus.x as f32, focus.y as f32)) {
        Some(focus) => RadialGradient::new(focus.into(), 0.0, origin, 1.0, stops, SpreadMode::Pad, place),
        None => LinearGradient::new(origin, (1.0, 0.0).into(), stops, SpreadMode::Pad, place),
    };
    if let (Some(shader), Some(area)) = (shader, skia_path(&Path::from(gradient.area).transformed(transform))) {
        canvas.fill_path(&area, &Paint { shader, ..Paint::default() }, FillRule::Winding, Transform::identity(), None);
    }
}

/// tiny-skia samples without averaging, which would make a fine scan sparkle.
fn shrunk(bitmap: &Bitmap, width: u32, height: u32) -> Option<Pixmap> {
    let mut pixels = bitmap.decoded();
    if pixels.has_alpha() {
        let mut weighted = pixels.into_rgba8();
        for image::Rgba([red, green, blue, alpha]) in weighted.pixels_mut() {
            for channel in [red, green, blue] {
                *channel = scaled(*channel, *alpha);
            }
        }
        pixels = DynamicImage::from(weighted);
    }
    let pixels = pixels.resize_exact(width, height, FilterType::Triangle).into_rgba8();
    Pixmap::from_vec(pixels.into_raw(), IntSize::from_wh(width, height)?)
}

fn composite(canvas: &mut Pixmap, layer: &Pixmap, mask: &Mask, left: usize, top: usize) {
    let (stride, width) = (canvas.width() as usize * 4, layer.width() as usize);
    let rows = layer.data().chunks_exact(width * 4).zip(mask.data().chunks_exact(width));
    for (under, (over, cover)) in canvas.data_mut().chunks_exact_mut(stride).skip(top).zip(rows) {
        let under = under[left * 4..].as_chunks_mut::<4>().0;
        for ((under, over), &cover) in under.iter_mut().zip(over.as_chunks::<4>().0).zip(cover) {
            if cover == 255 && over[3] == 255 {
                *under = *over;
            } else if cover > 0 && over[3] > 0 {
                let through = 255 - scaled(over[3], cover);
                *under = std::array::from_fn(|n| scaled(over[n], cover).saturating_add(scaled(under[n], through)));
            }
        }
    }
}

fn scaled(value: u8, share: u8) -> u8 {
    ((u32::from(value) * u32::from(share) + 127) / 255) as u8
}

fn extent(canvas: &Pixmap) -> Rect {
    Rect::new(0.0, 0.0, canvas.width().into(), canvas.height().into())
}

fn skia_path(path: &Path) -> Option<tiny_skia::Path> {
    let mut builder = PathBuilder::new();
    for step in path.steps() {
        match step {
            Step::Move(to) => builder.move_to(to.x as f32, to.y as f32),
            Step::Line(to) => builder.line_to(to.x as f32, to.y as f32),
            Step::Curve(a, b, to) => {
                builder.cubic_to(a.x as f32, a.y as f32, b.x as f32, b.y as f32, to.x as f32, to.y as f32);
            }
            Step::Close => builder.close(),
        }
    }
    builder.finish()
}

fn skia_stroke(stroke: &Stroke, least_width: f64) -> tiny_skia::Stroke {
    // SVG and PDF repeat an odd list of dashes; tiny-skia refuses one.
    let dashes = stroke.dashes.repeat(1 + stroke.dashes.len() % 2);
    tiny_skia::Stroke {
        width: stroke.width.max(least_width) as f32,
        miter_limit: MITRE_LIMIT as f32,
        line_cap: match stroke.cap {
            Cap::Butt => LineCap::Butt,
            Cap::Round => LineCap::Round,
            Cap::Square => LineCap::Square,
        },
        line_join: match stroke.join {
            Join::Mitre => LineJoin::Miter,
            Join::Round => LineJoin::Round,
            Join::Bevel => LineJoin::Bevel,
        },
        dash: StrokeDash::new(dashes.iter().map(|&dash| dash as f32).collect(), 0.0),
    }
}
