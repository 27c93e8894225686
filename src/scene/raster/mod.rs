//! Paints a scene into pixels.

mod coverage;
mod sides;
#[cfg(test)]
mod tests;

use std::collections::HashMap;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use image::DynamicImage;
use image::imageops::FilterType;
use tiny_skia::{
    FilterQuality, GradientStop, IntSize, LinearGradient, Mask, Paint, Pixmap, PixmapPaint, RadialGradient, SpreadMode,
    Transform,
};

use self::coverage::{Coverage, FULL};
use self::sides::View;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, magnification, skia_transform};
use crate::scene::{Bitmap, Gradient, Group, Item, Scene, Shape};

/// Without anti-aliasing, a line thinner than this many pixels has gaps that a paint bucket leaks through.
const THINNEST_CRISP_LINE: f64 = 1.1;
/// An edge has this many shades. More would not show, and would make a larger file.
const SHADES: u32 = 16;

/// A bitmap's key, and the width at which it is drawn.
type Sizing = (u64, u32);

/// Threads may share one.
pub struct Painter {
    /// From bare to covered, less one.
    shades: u32,
    /// Bitmaps at the size at which they are drawn.
    bitmaps: Mutex<HashMap<Sizing, Option<Arc<Pixmap>>>>,
    /// Those that are not in use. A new one for each band of a picture would cost as much as painting it.
    coverages: Mutex<Vec<Coverage>>,
}

impl Painter {
    pub fn new(smooth: bool) -> Self {
        Self { shades: if smooth { SHADES } else { 1 }, bitmaps: Mutex::default(), coverages: Mutex::default() }
    }

    /// `transform` leads from the scene to pixels.
    pub fn paint(&self, canvas: &mut Pixmap, scene: &Scene, transform: Affine) {
        let spare = || self.coverages.lock().unwrap_or_else(PoisonError::into_inner);
        let (coverage, open) = (spare().pop().unwrap_or_default(), extent(canvas));
        let mut brush = Brush { painter: self, canvas, open, coverage, points: Vec::new() };
        brush.scene(scene, transform);
        spare().push(brush.coverage);
    }

    fn image(&self, canvas: &mut Pixmap, bitmap: &Bitmap, transform: Affine, mask: Option<&Mask>) {
        let [a, b, c, d, ..] = transform.as_coeffs();
        let fit = |wanted: f64, has: u32| (wanted.ceil() as u32).clamp(1, has);
        let (width, height) = (fit(libm::hypot(a, b), bitmap.width), fit(libm::hypot(c, d), bitmap.height));
        let mut bitmaps = self.bitmaps.lock().unwrap_or_else(PoisonError::into_inner);
        let known = bitmaps.entry((bitmap.key, width)).or_insert_with(|| shrunk(bitmap, width, height).map(Arc::new));
        let Some(pixmap) = known.clone() else { return };
        drop(bitmaps);
        let to_unit = Affine::scale_non_uniform(1.0 / f64::from(pixmap.width()), 1.0 / f64::from(pixmap.height()));
        let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        canvas.draw_pixmap(0, 0, Pixmap::as_ref(&pixmap), &paint, skia_transform(transform * to_unit), mask);
    }
}

/// What one thread paints with.
struct Brush<'a> {
    painter: &'a Painter,
    canvas: &'a mut Pixmap,
    /// The whole pixels that may be painted.
    open: Rect,
    coverage: Coverage,
    points: Vec<Point>,
}

impl Brush<'_> {
    fn scene(&mut self, scene: &Scene, transform: Affine) {
        let view = View::new(transform, self.open);
        for (item, bounds) in scene.items_in(view.shown) {
            let bounds = transform.transform_rect_bbox(bounds);
            match item {
                Item::Shape(shape) => self.shape(shape, bounds, view),
                Item::Group(group) => self.group(group, bounds, transform * group.transform),
                Item::Instance(symbol, place) => self.scene(&symbol.scene, transform * *place),
                Item::Text(text, place) => {
                    let (letters, place) = (Shape::filled(text.0.outline(), text.1), transform * *place);
                    self.shape(&letters, place.transform_rect_bbox(letters.bounds()), View::new(place, self.open));
                }
                Item::Image(bitmap, place) => {
                    let mask = self.mask(bounds);
                    self.painter.image(self.canvas, bitmap, transform * *place, mask.as_ref());
                }
                Item::Gradient(gradient, place) => {
                    let mask = self.mask(bounds);
                    wash(self.canvas, gradient, transform * *place, mask.as_ref());
                }
                Item::Link(..) => {}
            }
        }
    }

    /// What lay outside a clip is put back once the whole group is painted, so its lower shapes leave no fringe.
    fn group(&mut self, group: &Group, bounds: Rect, transform: Affine) {
        let Some(clip) = &group.clip else { return self.scene(&group.scene, transform) };
        let Some(area) = self.window(bounds) else { return };
        self.coverage.start(area);
        sides::fill(&mut self.coverage, clip, View::new(transform, area), &mut self.points);
        let (width, mut covered) = (self.canvas.width() as usize, Vec::new());
        self.coverage.sweep(width, shade(self.painter.shades, false), |run, cover| covered.push((run, cover)));
        let (mut covered, mut exposed) = (covered.into_iter().peekable(), Vec::new());
        for row in area.y0 as usize..area.y1 as usize {
            let [mut done, end] = [area.x0, area.x1].map(|x| row * width + x as usize);
            while let Some((run, cover)) = covered.next_if(|(run, _)| run.start < end) {
                exposed.extend([(done..run.start, 0), (run.clone(), cover)]);
                done = run.end;
            }
            exposed.push((done..end, 0));
        }
        exposed.retain(|(run, cover)| !run.is_empty() && *cover < FULL);
        let pixels = self.canvas.data().as_chunks::<4>().0;
        let kept = Vec::from_iter(exposed.iter().map(|(run, _)| &pixels[run.clone()])).concat();

        let open = std::mem::replace(&mut self.open, area);
        self.scene(&group.scene, transform);
        self.open = open;
        let (pixels, mut kept) = (self.canvas.data_mut().as_chunks_mut::<4>().0, &kept[..]);
        for (run, cover) in exposed {
            let before;
            (before, kept) = kept.split_at(run.len());
            match cover {
                0 => pixels[run].copy_from_slice(before),
                _ => pixels[run].iter_mut().zip(before).for_each(|(over, &under)| *over = mixed(under, *over, cover)),
            }
        }
    }

    fn shape(&mut self, shape: &Shape, bounds: Rect, view: View) {
        let Some(area) = self.window(bounds) else { return };
        self.coverage.start(area);
        if let Some(colour) = shape.fill {
            sides::fill(&mut self.coverage, &shape.path, view, &mut self.points);
            self.ink(colour, shape.even_odd);
        }
        if let Some(stroke) = &shape.stroke {
            let least = if self.painter.shades > 1 { 0.0 } else { THINNEST_CRISP_LINE / magnification(view.to_pixels) };
            sides::stroke(&mut self.coverage, &shape.path, stroke, stroke.width.max(least), view, &mut self.points);
            self.ink(stroke.colour, false);
        }
    }

    fn ink(&mut self, colour: Colour, even_odd: bool) {
        let (ink, opacity) =
            ([colour.red, colour.green, colour.blue, 255], (u32::from(colour.alpha) * FULL + 127) / 255);
        let (width, pixels) = (self.canvas.width() as usize, self.canvas.data_mut().as_chunks_mut::<4>().0);
        let paint = |run: Range<usize>, cover: u32| match (&mut pixels[run], cover * opacity / FULL) {
            ([pixel], share) => *pixel = mixed(*pixel, ink, share),
            (run, FULL) => run.fill(ink),
            (run, share) => run.iter_mut().for_each(|pixel| *pixel = mixed(*pixel, ink, share)),
        };
        self.coverage.sweep(width, shade(self.painter.shades, even_odd), paint);
    }

    /// The open pixels that something in `bounds` may touch, with its thinnest lines widened.
    fn window(&self, bounds: Rect) -> Option<Rect> {
        let whole = |along: f64, least: f64, most: f64| f64::from(along as u32).clamp(least, most);
        let [x0, x1] = [bounds.x0 - 2.0, bounds.x1 + 3.0].map(|x| whole(x, self.open.x0, self.open.x1));
        let [y0, y1] = [bounds.y0 - 2.0, bounds.y1 + 3.0].map(|y| whole(y, self.open.y0, self.open.y1));
        (x0 < x1 && y0 < y1).then_some(Rect { x0, y0, x1, y1 })
    }

    /// Keeps tiny-skia to the open pixels, if something in `bounds` would stray from them.
    fn mask(&self, bounds: Rect) -> Option<Mask> {
        let strays = !self.open.contains_rect(bounds.inset(1.0).intersect(extent(self.canvas)));
        let mut mask = strays.then(|| Mask::new(self.canvas.width(), self.canvas.height()))??;
        let rows = mask.data_mut().chunks_exact_mut(self.canvas.width() as usize);
        for row in rows.take(self.open.y1 as usize).skip(self.open.y0 as usize) {
            row[self.open.x0 as usize..self.open.x1 as usize].fill(255);
        }
        Some(mask)
    }
}

/// A pixel's coverage, as the nearest of `shades`, from how often a path winds round it.
fn shade(shades: u32, even_odd: bool) -> impl Fn(u32) -> u32 {
    let step = FULL / shades;
    move |winding| {
        let cover = if even_odd { FULL - (winding % (2 * FULL)).abs_diff(FULL) } else { winding.min(FULL) };
        // A pixel that two shapes halve must not be left by both.
        (cover + step / 2 + 1) & !(step - 1)
    }
}

/// `share` of [`FULL`] of the way from `under` to `over`, for two channels at a time.
#[inline(always)]
fn mixed(under: [u8; 4], over: [u8; 4], share: u32) -> [u8; 4] {
    const EVEN: u32 = 0x00ff_00ff;
    let (under, over) = (u32::from_le_bytes(under), u32::from_le_bytes(over));
    let mix = |under: u32, over: u32| (under & EVEN) * (FULL - share) + (over & EVEN) * share + 0x0080_0080;
    (((mix(under, over) >> 8) & EVEN) | (mix(under >> 8, over >> 8) & !EVEN)).to_le_bytes()
}

fn wash(canvas: &mut Pixmap, gradient: &Gradient, transform: Affine, mask: Option<&Mask>) {
    let stop = |&(offset, Colour { red, green, blue, alpha }): &(f32, Colour)| {
        GradientStop::new(offset, tiny_skia::Color::from_rgba8(red, green, blue, alpha))
    };
    let (stops, place) = (gradient.stops.iter().map(stop).collect(), Transform::identity());
    let origin = tiny_skia::Point::zero();
    let shader = match gradient.focus.map(|focus| (focus.x as f32, focus.y as f32)) {
        Some(focus) => RadialGradient::new(focus.into(), 0.0, origin, 1.0, stops, SpreadMode::Pad, place),
        None => LinearGradient::new(origin, (1.0, 0.0).into(), stops, SpreadMode::Pad, place),
    };
    let Rect { x0, y0, x1, y1 } = gradient.area;
    if let (Some(shader), Some(area)) = (shader, tiny_skia::Rect::from_ltrb(x0 as f32, y0 as f32, x1 as f32, y1 as f32))
    {
        canvas.fill_rect(area, &Paint { shader, ..Paint::default() }, skia_transform(transform), mask);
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

fn scaled(value: u8, share: u8) -> u8 {
    ((u32::from(value) * u32::from(share) + 127) / 255) as u8
}

fn extent(canvas: &Pixmap) -> Rect {
    Rect::new(0.0, 0.0, canvas.width().into(), canvas.height().into())
}
