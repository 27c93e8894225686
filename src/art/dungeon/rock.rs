//! The ground between the rooms.

use super::{Ink, OVERRUN, Rock};
use crate::base::geometry::{Point, Polygons, Rect};
use crate::model::plan::Stuff;
use crate::scene::Scene;
use crate::scene::theme::dungeon::{ROCK_FACE, RockFace};

impl Ink {
    /// The ground round `floor`, a little further than `area`. With `openings`, the points on its edge, it is a tile,
    /// whose hatching runs on into any other tile's.
    pub fn rock(&self, floor: &Polygons, area: Rect, openings: Option<&[Point]>) -> Scene {
        let mut scene = self.bare_rock(floor, area, openings);
        if openings.is_none() && self.is_shaped() && !self.is_tinted() {
            scene.append(self.finds(floor, area));
        }
        scene
    }

    /// The same with nothing to find in it, for a map that has ornaments of its own.
    pub fn bare_rock(&self, floor: &Polygons, area: Rect, openings: Option<&[Point]>) -> Scene {
        let (bled, mut scene) = (area.inset(OVERRUN), Scene::new());
        match self.rock {
            Rock::Solid | Rock::Blue => scene.fill(bled, self.colour),
            Rock::Hatch if self.is_tinted() => scene.fill(bled, self.tone(Stuff::Earth)),
            Rock::Hatch | Rock::None => {}
        }
        scene.append(match openings {
            Some(_) if self.is_shaped() => self.boulders(floor, area),
            Some(_) => self.rock_face(floor, area, openings),
            None if self.is_shaped() => self.lining(floor, bled),
            None => self.rock_face(floor, bled, None),
        });
        scene
    }

    fn is_shaped(&self) -> bool {
        self.rock == Rock::Hatch && self.theme.of(ROCK_FACE) == RockFace::Shaped
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::named::Named;
    use crate::scene::theme::{Style, Theme};

    #[test]
    fn enclosed_rock_far_from_any_wall_is_not_blank_like_a_floor() {
        let (area, far) = (Rect::new(0.0, 0.0, 15.0, 15.0), Rect::new(7.0, 7.0, 8.0, 8.0));
        let floor = Polygons::rect(area.inset(-1.0)).minus(&Polygons::rect(area.inset(-2.0)));
        for &style in Style::ALL {
            for openings in [None, Some(&[][..])] {
                let rock = Ink::new(&Theme::new(style), Rock::Hatch, 24.0).rock(&floor, area, openings);
                // On a map to colour in it is plain but for a find, somewhere beyond the stones.
                let far = if style == Style::Outline && openings.is_none() { far.inset(3.0) } else { far };
                assert!(!rock.within(far).is_empty(), "{style}");
            }
        }
    }
}
