//! The small pictures of a gamebook's places: a landmark as a walker sees it, in front of its land.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::pen::Pen;
use super::sheet::Sheet;
use super::sketch::{clipped, placed};
use crate::base::geometry::{Affine, Rect, Size};
use crate::scene::theme::land::FEATURE_PAINTS;
use crate::scene::{Scene, Stroke, Symbol, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/landmarks.svg")));

const VIEW: Rect = Rect::new(-50.0, -40.0, 50.0, 40.0);
/// The points that a unit of the sheet takes.
const SCALE: f64 = 0.62;
/// A picture hangs this far below the top of the line beside it.
const DROP: f64 = 2.5;

/// Makes each drawing once.
pub struct Landmarks<'a> {
    theme: &'a Theme,
    made: BTreeMap<String, Arc<Symbol>>,
}

impl<'a> Landmarks<'a> {
    pub const SIZE: Size = Size::new(VIEW.width() * SCALE + 1.0, VIEW.height() * SCALE + 2.0 * DROP);

    pub fn new(theme: &'a Theme) -> Self {
        Self { theme, made: BTreeMap::new() }
    }

    /// Words of the user's own give a cairn on flat land. `number` is any that belongs to the place.
    pub fn picture(&mut self, terrain: &str, landmark: &str, number: usize) -> Scene {
        let facing = |bit: usize| if number & bit == 0 { Affine::IDENTITY } else { Affine::FLIP_X };
        let mut sky = Pen::new(self.theme, FEATURE_PAINTS, 0.0);
        sky.tint(VIEW, "bone");
        let mut view = sky.scene;
        view.append(placed(&self.symbol(&format!("land-{terrain}"), "land-flat"), facing(1)));
        view.append(placed(&self.symbol(landmark, "cairn"), facing(2)));
        let mut framed = clipped(view, VIEW);
        framed.stroke(VIEW, Stroke::new(self.theme.ink(), 1.2).sharp());
        let middle = (Self::SIZE.width / 2.0, Self::SIZE.height / 2.0);
        framed.transformed(Affine::translate(middle) * Affine::scale(SCALE))
    }

    fn symbol(&mut self, wanted: &str, otherwise: &str) -> Arc<Symbol> {
        let id = if SHEET.find(wanted).is_some() { wanted } else { otherwise };
        let draw = || {
            let mut pen = Pen::new(self.theme, FEATURE_PAINTS, 0.55);
            pen.drawing(SHEET.drawing(id), Affine::IDENTITY);
            Symbol::new(pen.scene)
        };
        self.made.entry(id.to_owned()).or_insert_with(draw).clone()
    }
}
