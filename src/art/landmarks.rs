//! The pictures of a gamebook's places: things as a walker sees them, in front of their land.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::pen::Pen;
use super::scenery::ink;
use super::sheet::Sheet;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::scene::theme::views;
use crate::scene::{Scene, Symbol, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/landmarks.svg")));

/// The finest line, in points.
const HAIR: f64 = 0.42;
const TAILPIECES: usize = 4;
/// Its lines must bear being reduced.
const TAILPIECE_WEIGHT: f64 = 1.7;

/// Roles, each with the one that is painted in its place.
pub type Dyes = Vec<(&'static str, &'static str)>;

/// A drawing of the sheet in a picture, whose origin is the middle of its foot.
pub struct Prop {
    pub id: String,
    pub at: Point,
    pub size: f64,
    pub dyes: Dyes,
}

/// Makes each drawing once.
pub struct Landmarks<'a> {
    theme: &'a Theme,
    made: BTreeMap<(String, u64, Dyes), Arc<Symbol>>,
}

impl<'a> Landmarks<'a> {
    pub const SIZE: Size = Size::new(250.0, 124.0);
    /// Above this there is only sky.
    pub const LEAST_HEIGHT: f64 = 78.0;
    pub const TAILPIECE: Size = Size::new(210.0, 124.0);

    pub fn new(theme: &'a Theme) -> Self {
        Self { theme, made: BTreeMap::new() }
    }

    pub fn has(id: &str) -> bool {
        SHEET.find(id).is_some()
    }

    /// One of a few small pictures of the road, with its top left at the origin.
    pub fn tailpiece(&mut self, choice: usize) -> Scene {
        let (mut scene, id) = (Scene::new(), format!("tailpiece-{}", 1 + choice % TAILPIECES));
        let foot = (Self::TAILPIECE.width / 2.0, Self::TAILPIECE.height);
        let symbol = self.symbol(id, Self::TAILPIECE.height / 76.0, TAILPIECE_WEIGHT, Vec::new());
        scene.place(symbol, Affine::translate(foot));
        scene
    }

    fn symbol(&mut self, id: String, size: f64, weight: f64, dyes: Dyes) -> &Arc<Symbol> {
        self.made.entry((id, size.to_bits(), dyes)).or_insert_with_key(|(id, _, dyes)| {
            let mut pen = Pen::new(self.theme, views::PAINTS, HAIR * weight);
            ink(&mut pen, SHEET.drawing(id), size, weight, dyes);
            Symbol::new(pen.scene)
        })
    }

    /// With its top left at the origin. The props are from the furthest to the nearest.
    pub fn picture(&mut self, props: Vec<Prop>, is_mirrored: bool) -> Scene {
        let (theme, Size { width, height }) = (self.theme, Self::SIZE);
        let mut view = Pen::new(theme, views::PAINTS, HAIR);
        view.tint(Rect::new(-width / 2.0, -height, width / 2.0, 0.0), "sky");
        for Prop { id, at, size, dyes } in props {
            view.scene.place(self.symbol(id, size, 1.0, dyes), Affine::translate(at.to_vec2()));
        }
        let facing = if is_mirrored { Affine::FLIP_X } else { Affine::IDENTITY };
        view.scene.transformed(Affine::translate((width / 2.0, height)) * facing)
    }
}
