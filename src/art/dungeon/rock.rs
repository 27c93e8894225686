//! The ground between the rooms.

use std::sync::Arc;

use super::hatch::PERIOD;
use super::{Ink, OVERRUN, Rock};
use crate::base::Seed;
use crate::base::geometry::{Affine, Point, Polygons, Rect, pairs};
use crate::model::plan::Stuff;
use crate::scene::theme::dungeon::{COBBLES_ROCK, HATCHING, STIPPLE_GAP, TINT_REACH};
use crate::scene::{Path, Scene, Shape, Stroke, Symbol};

impl Ink {
    /// The ground round `floor`, a little further than `area`. With `openings`, the points on its edge, it is a tile,
    /// whose hatching runs on into any other tile's.
    pub fn rock(&self, floor: &Polygons, area: Rect, openings: Option<&[Point]>) -> Scene {
        let bled = area.inflate(OVERRUN, OVERRUN);
        let reach = self.theme.of(TINT_REACH).filter(|_| openings.is_none() && self.rock == Rock::Hatch);
        let mut scene = self.bedrock(bled, self.is_tinted() && reach.is_none());
        if let Some(reach) = reach {
            scene.stroke(floor, Stroke::new(self.tone(Stuff::Earth), 2.0 * reach));
        }
        scene.append(self.rock_face(floor, if openings.is_some() { area } else { bled }, openings));
        scene
    }

    fn bedrock(&self, area: Rect, is_tinted: bool) -> Scene {
        let mut scene = Scene::new();
        match self.rock {
            Rock::Solid | Rock::Blue => scene.fill(area, self.colour),
            Rock::Hatch if is_tinted => scene.fill(area, self.tone(Stuff::Earth)),
            Rock::Hatch if self.theme.of(COBBLES_ROCK) => {}
            Rock::Hatch => {
                let stipple = self.stipple.get_or_init(|| self.stipple());
                let span = area.scale_from_origin(1.0 / PERIOD).expand();
                for (y, x) in pairs(span.y0 as i32..span.y1 as i32, span.x0 as i32..span.x1 as i32) {
                    scene.place(stipple, Affine::translate((f64::from(x) * PERIOD, f64::from(y) * PERIOD)));
                }
            }
            Rock::None => {}
        }
        scene
    }

    /// One period of dots, about as far apart on paper at any scale.
    fn stipple(&self) -> Arc<Symbol> {
        let across = (PERIOD * self.cell / STIPPLE_GAP).clamp(6.0, 32.0) as u32;
        let (mut dice, mut dots) = (Seed::new("rock").dice("stipple"), Path::new());
        for n in 0..across * across {
            let [x, y] = [n % across, n / across].map(|step| f64::from(step) + dice.between(0.05, 0.95));
            dots.add_dot(Affine::scale(PERIOD / f64::from(across)) * Point::new(x, y));
        }
        Symbol::new(Shape::stroked(dots, Stroke::new(self.theme.of(HATCHING), self.width(0.04))).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::named::Named;
    use crate::scene::theme::{Style, Theme};

    #[test]
    fn rock_far_from_any_wall_is_not_blank_like_a_floor() {
        let (floor, far) = (Polygons::rect(Rect::new(1.0, 1.0, 3.0, 3.0)), Rect::new(12.0, 12.0, 13.0, 13.0));
        for &style in Style::ALL {
            let ink = Ink::new(&Theme::new(style), Rock::Hatch, 24.0);
            // A whole map to colour has stones only along its walls, but a tile has them throughout.
            let openings = ink.theme.of(COBBLES_ROCK).then_some(&[][..]);
            let rock = ink.rock(&floor, Rect::new(0.0, 0.0, 15.0, 15.0), openings);
            assert!(!rock.within(far).is_empty(), "{style}");
        }
    }
}
