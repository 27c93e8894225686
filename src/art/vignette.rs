//! The picture on a cover: a traveller on the road, and a settlement in its country.

use std::sync::LazyLock;

use kurbo::Shape as _;

use super::pen::Pen;
use super::sheet::Sheet;
use super::terrain::THINNEST_LINE;
use crate::base::Seed;
use crate::base::geometry::{Affine, Rect, Size};
use crate::model::{Feature, Terrain};
use crate::scene::theme::cover;
use crate::scene::{Path, Scene, Stroke, Theme};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/covers.svg")));

/// What the sheet draws. A taller picture has more sky.
const DRAWN: Size = Size::new(500.0, 360.0);
/// The height above the picture's foot at which the far land begins.
const SKYLINE: f64 = 180.0;
/// From the land to the outer rule round it, and the radius of that rule's corners, in points.
const RIM: f64 = 5.0;
const CORNER: f64 = 16.0;

pub struct Vignette {
    pub feature: Feature,
    /// The open ground, what grows on it, and what lies in the distance.
    pub terrains: [Terrain; 3],
}

impl Vignette {
    /// The largest picture that fits in `room`.
    pub fn size_within(room: Size) -> Size {
        let width = room.width.min(room.height * DRAWN.width / DRAWN.height);
        Size::new(width, room.height.min(width))
    }

    pub fn draw(&self, size: Size, seed: Seed, theme: &Theme) -> Scene {
        let scale = (size.width - 2.0 * RIM) / DRAWN.width;
        let mut pen = Pen::new(theme, cover::PAINTS, 1.6 * THINNEST_LINE / scale);
        let height = (size.height - 2.0 * RIM) / scale;
        sky(&mut pen, height);
        let [far, near @ ..] = self.layers();
        // Heights rise into a taller sky. A ship would only look stretched.
        let rise = if self.terrains[2] == Terrain::Water { 0.0 } else { (height - DRAWN.height) / 450.0 };
        let raised = Affine::scale_non_uniform(1.0, 1.0 + rise).then_translate((0.0, rise * SKYLINE).into());
        pen.drawing(SHEET.drawing(&far), raised);
        near.iter().for_each(|layer| pen.drawing(SHEET.drawing(layer), Affine::IDENTITY));

        let facing = if seed.dice("facing").chance(0.5) { Affine::FLIP_X } else { Affine::IDENTITY };
        let place = Affine::translate((size.width / 2.0, size.height - RIM)) * Affine::scale(scale) * facing;
        let frame =
            |inset: f64| Path::from(&size.to_rect().inset(-inset).to_rounded_rect(CORNER - inset).to_path(0.05));
        let mut scene = Scene::new();
        scene.clipped(pen.scene.transformed(place), frame(RIM));
        scene.stroke(frame(RIM), Stroke::new(theme.ink(), 1.0));
        scene.stroke(frame(1.0), Stroke::new(theme.accent(), 1.5));
        scene
    }

    /// The sheet's drawings, from the furthest.
    fn layers(&self) -> [String; 4] {
        use Terrain::*;
        let [open, growth, far] = self.terrains.map(Terrain::like);
        let (ground, growth, usual_far) = match (open, growth) {
            (Desert, _) => ("sand", "desert", Desert),
            (Tundra | Ice, Forest | Jungle) => ("snow", "taiga", Ice),
            (Tundra | Ice, _) => ("snow", "tundra", Ice),
            (_, Forest | Jungle | Scrub) => ("green", growth.name(), Hills),
            _ => ("green", "plains", Hills),
        };
        let far = match far {
            Mountains if !open.is_barren() => far,
            Ice | Water => far,
            Marsh => Water,
            _ => usual_far,
        };
        let home = match self.feature {
            Feature::Town | Feature::City | Feature::Castle => format!("home-{}", self.feature),
            _ => format!("home-village-{ground}"),
        };
        [format!("far-{far}"), format!("ground-{ground}"), format!("growth-{growth}"), home]
    }
}

fn sky(pen: &mut Pen, height: f64) {
    let (half, spare) = (DRAWN.width / 2.0, height - DRAWN.height);
    pen.tint(Rect::new(-half, -height, half, 0.0), "sky");
    // Each with its place, its depth from the top, how far it sinks in a taller sky, and the spare sky that it needs.
    let things = [
        ("sun", 132.0, 40.0, 0.25, f64::MIN),
        ("cloud-1", -125.0, 38.0, 0.3, f64::MIN),
        ("cloud-2", 190.0, 36.0, 0.1, 90.0),
        ("cloud-2", -188.0, 34.0, 0.05, 90.0),
        ("birds", 10.0, 22.0, 0.25, 40.0),
    ];
    for (id, x, depth, sinking, _) in things.into_iter().filter(|thing| spare > thing.4) {
        pen.drawing(SHEET.drawing(id), Affine::translate((x, depth + sinking * spare - height)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Named;
    use crate::base::geometry::pairs;

    #[test]
    fn every_country_has_its_drawings() {
        let all = || Terrain::ALL.iter().copied();
        for ((open, other), &feature) in pairs(all(), all()).zip(Feature::ALL.iter().cycle()) {
            for layer in (Vignette { feature, terrains: [open, other, other] }).layers() {
                assert!(SHEET.find(&layer).is_some(), "{layer}");
            }
        }
    }
}
