//! One path of an SVG, with its fill and stroke.

use resvg::usvg::{self, FillRule, LineCap, LineJoin, Paint, PaintOrder, SpreadMethod};

use super::clip::{affine, curve, non_zero};
use crate::base::Colour;
use crate::base::geometry::{Affine, BezPath, Point, Vec2, magnification};
use crate::scene::{Cap, Gradient, Join, MITRE_LIMIT, Scene, Shape, Stroke};

/// Whether the scene has its paints. It has no patterns, and no gradients that repeat or start from a ring.
pub fn is_plain(path: &usvg::Path) -> bool {
    let paints = [path.fill().map(usvg::Fill::paint), path.stroke().map(usvg::Stroke::paint)];
    paints.into_iter().flatten().all(|paint| match paint {
        Paint::Color(_) => true,
        Paint::LinearGradient(line) => line.spread_method() == SpreadMethod::Pad,
        Paint::RadialGradient(ring) => ring.spread_method() == SpreadMethod::Pad && ring.fr().get() == 0.0,
        Paint::Pattern(_) => false,
    })
}

/// Where and how faintly something is drawn.
#[derive(Clone, Copy)]
pub struct SvgPaint {
    /// Leads to the picture's own units.
    pub transform: Affine,
    pub opacity: f32,
}

impl SvgPaint {
    pub fn draw(self, scene: &mut Scene, path: &usvg::Path) {
        if path.paint_order() == PaintOrder::StrokeAndFill {
            self.stroke(scene, path);
        }
        if let Some(fill) = path.fill() {
            self.faded(fill.opacity()).fill(scene, &curve(path.data(), self.transform), fill.rule(), fill.paint());
        }
        if path.paint_order() == PaintOrder::FillAndStroke {
            self.stroke(scene, path);
        }
    }

    pub fn faded(self, opacity: usvg::Opacity) -> Self {
        Self { opacity: self.opacity * opacity.get(), ..self }
    }

    fn colour(self, usvg::Color { red, green, blue }: usvg::Color) -> Colour {
        Colour { red, green, blue, alpha: 255 }.with_opacity(self.opacity.into())
    }

    fn fill(self, scene: &mut Scene, curve: &BezPath, rule: FillRule, paint: &Paint) {
        let (gradient, from_unit, focus): (&usvg::BaseGradient, _, _) = match paint {
            Paint::Color(colour) => {
                let shape = Shape::new(curve, Some(self.colour(*colour)), None);
                return scene.shape(Shape { even_odd: rule == FillRule::EvenOdd, ..shape });
            }
            Paint::LinearGradient(line) => {
                let (across, down) = (line.x2() - line.x1(), line.y2() - line.y1());
                (line, [across, down, -down, across, line.x1(), line.y1()], None)
            }
            Paint::RadialGradient(ring) => {
                let radius = ring.r().get();
                let focus = Vec2::new((ring.fx() - ring.cx()).into(), (ring.fy() - ring.cy()).into());
                // Viewers agree only while the focus is inside the circle.
                let focus = focus / f64::from(radius).max(focus.length() * 1.01);
                (ring, [radius, 0.0, 0.0, radius, ring.cx(), ring.cy()], Some(Point::ZERO + focus))
            }
            Paint::Pattern(_) => return,
        };
        let place = self.transform * affine(gradient.transform()) * Affine::new(from_unit.map(f64::from));
        let (outline, stops) = (non_zero(curve, rule), self.stops(gradient));
        let area = place.inverse().transform_rect_bbox(outline.bounds().inflate(1.0, 1.0));
        if area.is_finite() && place.is_finite() {
            let mut wash = Scene::new();
            wash.gradient(Gradient { area, focus, stops }, place);
            scene.clipped(wash, outline);
        } else if let Some(&(_, last)) = stops.last() {
            scene.fill(outline, last);
        }
    }

    fn stops(self, gradient: &usvg::BaseGradient) -> Vec<(f32, Colour)> {
        let stop = |stop: &usvg::Stop| (stop.offset().get(), self.faded(stop.opacity()).colour(stop.color()));
        let end = |offset, at: Option<&usvg::Stop>| at.map(|at| (offset, stop(at).1));
        let stops = gradient.stops();
        end(0.0, stops.first()).into_iter().chain(stops.iter().map(stop)).chain(end(1.0, stops.last())).collect()
    }

    /// A stroke that the scene cannot describe becomes the area that it covers.
    fn stroke(self, scene: &mut Scene, path: &usvg::Path) {
        let Some(stroke) = path.stroke() else { return };
        let brush = self.faded(stroke.opacity());
        if let Some(pen) = brush.pen(stroke) {
            return scene.stroke(&curve(path.data(), self.transform), pen);
        }
        let (pen, fineness) = (stroke.to_tiny_skia(), magnification(self.transform) as f32);
        let dashed = pen.dash.as_ref().and_then(|dashes| path.data().dash(dashes, fineness));
        if let Some(area) = dashed.as_ref().unwrap_or(path.data()).stroke(&pen, fineness) {
            brush.fill(scene, &curve(&area, self.transform), FillRule::NonZero, stroke.paint());
        }
    }

    fn pen(self, stroke: &usvg::Stroke) -> Option<Stroke> {
        let Paint::Color(colour) = stroke.paint() else { return None };
        let ([a, b, c, d, ..], scale) = (self.transform.as_coeffs(), magnification(self.transform));
        let is_round = (libm::hypot(a, b) / scale - 1.0).abs() < 0.01 && (libm::hypot(c, d) / scale - 1.0).abs() < 0.01;
        let join = match stroke.linejoin() {
            LineJoin::Round => Join::Round,
            LineJoin::Bevel => Join::Bevel,
            LineJoin::Miter if f64::from(stroke.miterlimit().get()) == MITRE_LIMIT => Join::Mitre,
            LineJoin::Miter | LineJoin::MiterClip => return None,
        };
        let cap = match stroke.linecap() {
            LineCap::Butt => Cap::Butt,
            LineCap::Round => Cap::Round,
            LineCap::Square => Cap::Square,
        };
        let width = f64::from(stroke.width().get()) * scale;
        let dashes = stroke.dasharray().unwrap_or_default().iter().map(|&dash| f64::from(dash) * scale).collect();
        let colour = self.colour(*colour);
        (is_round && stroke.dashoffset() == 0.0).then_some(Stroke { colour, width, cap, join, dashes })
    }
}
