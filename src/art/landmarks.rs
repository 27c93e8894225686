//! The pictures of a gamebook's places: things as a walker sees them, in front of their land.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::pen::Pen;
use super::scenery::ink;
use super::sheet::Sheet;
use crate::base::geometry::{Affine, Point, Size};
use crate::scene::theme::views;
use crate::scene::{Scene, Symbol, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/landmarks.svg")));

/// The finest line, in points.
const HAIR: f64 = 0.42;
/// The points that a unit of the sheet takes, and how far the heavy line round a landmark reaches.
const SCALE: f64 = 1.1;
const CONTOUR: f64 = 0.85;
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
    /// Whether a heavy line lifts it from the land behind.
    pub stands_out: bool,
}

/// Makes each drawing once.
pub struct Landmarks<'a> {
    theme: &'a Theme,
    made: BTreeMap<(String, u64, Dyes, bool), Arc<Symbol>>,
}

impl<'a> Landmarks<'a> {
    pub const SIZE: Size = Size::new(250.0, 146.0);
    /// Above this there is only sky.
    pub const LEAST_HEIGHT: f64 = 87.0;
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
        let prop =
            Prop { id, at: Point::ZERO, size: Self::TAILPIECE.height / 76.0, dyes: Vec::new(), stands_out: false };
        scene.place(self.symbol(prop, TAILPIECE_WEIGHT), Affine::translate(foot));
        scene
    }

    fn symbol(&mut self, Prop { id, size, dyes, stands_out, .. }: Prop, weight: f64) -> &Arc<Symbol> {
        self.made.entry((id, size.to_bits(), dyes, stands_out)).or_insert_with_key(|(id, _, dyes, _)| {
            let mut pen = Pen::new(self.theme, views::PAINTS, HAIR * weight);
            if stands_out {
                pen.contour(SHEET.drawing(id), Affine::scale(size), CONTOUR);
            }
            ink(&mut pen, SHEET.drawing(id), size, weight, dyes);
            Symbol::new(pen.scene)
        })
    }

    /// With its top left at the origin. The props are from the furthest to the nearest.
    pub fn picture(&mut self, props: Vec<Prop>, is_mirrored: bool) -> Scene {
        let (mut view, Size { width, height }) = (Scene::new(), Self::SIZE);
        for prop in props {
            let place = Affine::translate(prop.at.to_vec2());
            view.place(self.symbol(prop, 1.0), place);
        }
        let facing = if is_mirrored { Affine::FLIP_X } else { Affine::IDENTITY };
        view.transformed(Affine::translate((width / 2.0, height)) * Affine::scale(SCALE) * facing)
    }
}
