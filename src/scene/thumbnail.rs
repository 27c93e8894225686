//! A small rendering of a picture, which tells where its drawing lies and how pale it is.

use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::Picture;
use super::raster::Painter;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect};

/// In pixels, each way.
const SIDE: u32 = 160;
/// A pixel that is fainter than this holds no ink.
const FAINTEST: u8 = 8;
const PALE: f64 = 0.8;

pub struct Thumbnail {
    pixels: Pixmap,
    view: Rect,
}

impl Thumbnail {
    pub fn of(picture: &Picture) -> Self {
        Self::within(picture, picture.size.to_rect())
    }

    fn within(picture: &Picture, view: Rect) -> Self {
        let (mut pixels, side) = (Pixmap::new(SIDE, SIDE).expect("it is small"), f64::from(SIDE));
        let to_pixels = Affine::scale_non_uniform(side / view.width(), side / view.height());
        Painter::new(true).paint(
            &mut pixels,
            &picture.symbol.scene,
            to_pixels * Affine::translate(-view.origin().to_vec2()),
        );
        Self { pixels, view }
    }

    /// The box round all that shows. On a page that is painted white, the white is no part of it.
    pub fn drawing(picture: &Picture) -> Option<Rect> {
        let whole = Self::of(picture);
        let is_painted = whole.dots().all(|(_, dot)| dot.alpha() > 127);
        let is_ink = |dot: PremultipliedColorU8| if is_painted { on_white(dot) < 0.985 } else { dot.alpha() > 0 };
        // A second, closer look finds the edges of a speck.
        Self::within(picture, whole.bounds(is_ink)?).bounds(is_ink)
    }

    /// Whether it would be lost on pale paper: most of its silhouette's edge is white, or nearly.
    pub fn is_pale(&self) -> bool {
        let is_bare = |x, y| x < SIDE && self.pixels.pixel(x, y).is_some_and(|dot| dot.alpha() < FAINTEST);
        let is_edge = |x: u32, y: u32| {
            is_bare(x + 1, y) || is_bare(x, y + 1) || (x > 0 && is_bare(x - 1, y)) || (y > 0 && is_bare(x, y - 1))
        };
        let edge = self.dots().filter(|&((x, y), dot)| dot.alpha() >= FAINTEST && is_edge(x, y));
        edge.map(|(_, dot)| if luma(dot) > PALE { 1 } else { -1 }).sum::<i32>() > 0
    }

    /// How light it is on white paper, from 0 to 1, at a point of the unit square.
    pub fn tone(&self, at: Point) -> f64 {
        let [x, y] = [at.x, at.y].map(|share| ((share * f64::from(SIDE)) as u32).min(SIDE - 1));
        self.pixels.pixel(x, y).map_or(1.0, on_white)
    }

    fn dots(&self) -> impl Iterator<Item = ((u32, u32), PremultipliedColorU8)> {
        (0..).zip(self.pixels.pixels()).map(|(index, &dot)| ((index % SIDE, index / SIDE), dot))
    }

    fn bounds(&self, is_ink: impl Fn(PremultipliedColorU8) -> bool) -> Option<Rect> {
        let size = self.view.size() / f64::from(SIDE);
        let square = |((x, y), _): ((u32, u32), _)| {
            Rect::from_origin_size(self.view.origin() + (f64::from(x) * size.width, f64::from(y) * size.height), size)
        };
        self.dots().filter(|&(_, dot)| is_ink(dot)).map(square).reduce(|all, one| all.union(one))
    }
}

fn luma(dot: PremultipliedColorU8) -> f64 {
    let dot = dot.demultiply();
    Colour { red: dot.red(), green: dot.green(), blue: dot.blue(), alpha: 255 }.luma()
}

fn on_white(dot: PremultipliedColorU8) -> f64 {
    1.0 - (1.0 - luma(dot)) * f64::from(dot.alpha()) / 255.0
}
