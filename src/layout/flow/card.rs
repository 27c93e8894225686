//! Sets a [`Card`].

use super::Card;
use super::strips::{Setter, Slab};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Size, hex::Hex};
use crate::scene::theme::paper::{BEHIND_FIGURES, BEHIND_NAMES, FILLS_SOLIDS};
use crate::scene::{Align, Line, Path, Scene, Stroke, Type};

/// In points.
const PADDING: f64 = 4.0;
/// Round the words.
const MARGIN: f64 = 7.0;
const STRIP: f64 = 16.0;
const BADGE: f64 = 23.0;
const CORNER: f64 = 6.0;
/// The most of a card's width that its picture takes.
const PICTURE_SHARE: f64 = 0.43;

impl Setter<'_> {
    /// `None` if the column cannot hold it.
    pub(super) fn card(&self, card: &Card, column: Size) -> Option<Slab> {
        let (theme, mut words) = (self.theme, Scene::new());
        let scale = (PICTURE_SHARE * column.width / card.size.width).min(1.0);
        let panel = scale * card.size.width + 2.0 * PADDING;
        let (left, right) = (panel + MARGIN, column.width - MARGIN);
        let name = self.heading(&card.name, 1.22, right - left - 1.15 * BADGE);
        let anchor = name.first().and_then(|first| first.anchor.clone());
        let mut foot = PADDING + (BADGE - name.iter().map(|line| line.height).sum::<f64>()).max(0.0) / 2.0;
        let mut set = |strips: Vec<Slab>, top: f64| {
            foot = foot.max(top);
            for strip in strips {
                let gap = strip.gap.min(0.25 * self.size);
                words.add(strip.scene, Affine::translate((left, foot + gap)));
                foot += gap + strip.height;
            }
        };
        set(name, 0.0);
        set(self.strips(&card.blocks, Size::new(right - left, column.height)), PADDING + BADGE - 1.0);
        let top = (foot + PADDING).max(scale * card.size.height + 2.0 * PADDING);
        let height = top + if card.figures.is_empty() { 0.0 } else { STRIP };
        let figures = self.figures(card, Rect::new(0.0, top, column.width, height))?;

        let frame = Rect::new(0.0, 0.0, column.width, height).to_rounded_rect(CORNER);
        let (frame, mut inside) = (Path::from(&kurbo::Shape::to_path(&frame, 0.05)), Scene::new());
        let thin = Stroke::new(theme.accent(), 0.6).sharp();
        inside.fill_and_stroke(Rect::new(0.0, 0.0, panel, top), theme.of(BEHIND_NAMES), thin);
        inside.append(figures);
        let mut scene = Scene::new();
        scene.clipped(inside, frame.clone());
        scene.stroke(frame, Stroke::new(theme.accent(), 1.2));
        let corner = (PADDING, (top - scale * card.size.height) / 2.0);
        scene.add(card.picture.clone(), Affine::translate(corner) * Affine::scale(scale));
        scene.append(words);
        self.add_badge(
            &mut scene,
            &card.badge,
            Point::new(column.width - PADDING - 0.55 * BADGE, PADDING + BADGE / 2.0 - 1.0),
        );
        (height <= column.height).then(|| Slab { height, scene, anchor, is_elastic: true, ..Slab::default() })
    }

    /// A row of boxes, which are all as wide if they can be. `None` if their type would be too small.
    fn figures(&self, card: &Card, strip: Rect) -> Option<Scene> {
        let (theme, mut scene) = (self.theme, Scene::new());
        let shape = |(label, value): &(String, String)| {
            let label = self.breaker.shape(&format!("{label} "), Type::new(self.size).bold());
            [label, self.breaker.shape(value, Type::new(self.size).tabular())]
        };
        let cells = Vec::from_iter(card.figures.iter().map(shape));
        let wanted = |[label, value]: &[Line; 2]| label.width + value.width + self.size;
        let (even, all) = (strip.width() / cells.len() as f64, cells.iter().map(wanted).sum::<f64>());
        let scale = Some((strip.width() / all).min(1.0)).filter(|scale| scale * self.size >= 6.0)?;
        let (is_even, share) = (cells.iter().all(|cell| wanted(cell) <= even), strip.width() / all);
        let ground = theme.of(BEHIND_FIGURES);
        let mut left = strip.x0;
        for cell in cells {
            let width = if is_even { even } else { wanted(&cell) * share };
            let area = Rect { x0: left, x1: left + width, ..strip };
            scene.fill_and_stroke(area, ground, Stroke::new(theme.accent(), 0.6).sharp());
            let [label, value] = cell.map(|line| line.resized(scale * self.size));
            let at = area.center() + ((label.width - value.width) / 2.0, 0.3 * scale * self.size);
            scene.text(label, at, Align::Right, theme.accent());
            scene.text(value, at, Align::Left, theme.ink());
            left += width;
        }
        Some(scene)
    }

    fn add_badge(&self, scene: &mut Scene, [label, value]: &[String; 2], centre: Point) {
        let (theme, accent) = (self.theme, self.theme.accent());
        let (ground, ink) = if theme.of(FILLS_SOLIDS) { (accent, Colour::WHITE) } else { (Colour::WHITE, accent) };
        let corners = Hex::ORIGIN.corners(BADGE - 1.0).map(|corner| centre + corner.to_vec2());
        scene.fill_and_stroke(Path::polygon(&corners), ground, Stroke::new(accent, 0.9));
        scene.text(self.breaker.shape(label, Type::new(6.0).bold()), centre - (0.0, 2.6), Align::Centre, ink);
        let value = self.breaker.shape(value, Type::new(11.5).bold().tabular());
        scene.text(value, centre + (0.0, 7.6), Align::Centre, ink);
    }
}
