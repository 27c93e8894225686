//! Tags on the hexes that a booklet has more to say of.

use super::RegionView;
use crate::base::geometry::{Point, Rect, Size};
use crate::base::{Cell, Colour};
use crate::model::Feature;
use crate::model::region::Region;
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Align, Line, Path, Scene, Stroke, Theme, Type};

/// In points. On smaller hexes a number would hide what is there, and a tag is a dot.
const SMALLEST_NUMBERED_HEX: f64 = 20.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum TagKind {
    Landmark,
    Place,
    Lair,
    Dungeon,
}

pub struct Tag {
    pub cell: Cell,
    pub kind: TagKind,
    pub text: String,
    /// For a hex that has no name of its own.
    pub name: Option<String>,
    /// What it leads to.
    pub anchor: String,
}

impl Tag {
    /// What shows the way in to a dungeon whose hex has no feature.
    pub fn symbol(&self, map: &Region) -> Option<Feature> {
        let is_bare = map.site(self.cell).is_some_and(|site| site.feature.is_none());
        (self.kind == TagKind::Dungeon && is_bare).then_some(Feature::Dungeon)
    }

    fn line(&self, hex: f64, theme: &Theme) -> Option<Line> {
        let style = self.kind.style((hex / 7.0).clamp(5.0, 9.0));
        (hex >= SMALLEST_NUMBERED_HEX).then(|| theme.fonts.line(&self.text, style))
    }

    /// At the top of its hex, and higher over a feature unless the map ends there.
    pub fn area(&self, view: &RegionView, hex: f64, theme: &Theme) -> Rect {
        let size = self.line(hex, theme).map_or(Size::new(0.26, 0.26) * hex, |line| plate(&line));
        let (centre, site) = (view.centre(self.cell, hex), view.map.site(self.cell));
        let is_built = self.kind == TagKind::Dungeon || site.is_some_and(|site| site.feature.is_some());
        let has_room = view.map.site(view.cell_at(centre - (0.0, 0.7 * hex), hex)).is_some();
        let lift = if is_built && has_room { 0.5 * hex } else { 0.48 * hex - size.height / 2.0 };
        Rect::from_center_size(centre - (0.0, lift), size)
    }

    pub fn draw(&self, scene: &mut Scene, view: &RegionView, hex: f64, theme: &Theme) {
        self.kind.draw(scene, self.area(view, hex, theme), self.line(hex, theme), theme);
        scene.link(Rect::from_center_size(view.centre(self.cell, hex), (0.7 * hex, 0.9 * hex)), &self.anchor);
    }
}

fn plate(line: &Line) -> Size {
    Size::new(line.width + 0.8 * line.size, 1.25 * line.size)
}

impl TagKind {
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Landmark => "landmark",
            Self::Place => "keyed place",
            Self::Lair => "keyed lair",
            Self::Dungeon => "keyed dungeon",
        }
    }

    /// About the origin, for a legend.
    pub fn sample(self, scene: &mut Scene, theme: &Theme) {
        let line = theme.fonts.line("A1", self.style(7.5));
        self.draw(scene, Rect::from_center_size(Point::ZERO, plate(&line)), Some(line), theme);
    }

    fn style(self, size: f64) -> Type {
        if self == Self::Landmark {
            Type::new((0.85 * size).max(5.0)).tabular()
        } else {
            Type::new(size).bold().tabular()
        }
    }

    /// Round ends tell a lair, and a second edge a dungeon, where no colour or solid ink can.
    fn draw(self, scene: &mut Scene, area: Rect, line: Option<Line>, theme: &Theme) {
        if self == Self::Landmark {
            // Only a number, and nothing where there is no room for that.
            if let Some(line) = line {
                scene.fill(
                    Path::from(&kurbo::Shape::to_path(&area.to_rounded_rect(area.height() / 2.0), 0.05)),
                    Colour::WHITE,
                );
                scene.text_mid(line, area.center(), Align::Centre, theme.ink());
            }
            return;
        }
        let (ground, ink) = match self {
            Self::Dungeon if theme.of(FILLS_SOLIDS) => (theme.ink(), Colour::WHITE),
            Self::Lair if theme.is_coloured() => (theme.accent(), Colour::WHITE),
            _ => (Colour::WHITE, theme.ink()),
        };
        if self == Self::Dungeon && ground == Colour::WHITE {
            scene.fill_and_stroke(area.inset(1.4), ground, Stroke::new(ink, 0.9).sharp());
        }
        let radius = if self == Self::Lair { area.height() / 2.0 } else { 0.0 };
        let shape = Path::from(&kurbo::Shape::to_path(&area.to_rounded_rect(radius), 0.05));
        scene.fill_and_stroke(shape, ground, Stroke::new(ink, 0.6));
        line.into_iter().for_each(|line| scene.text_mid(line, area.center(), Align::Centre, ink));
    }
}
