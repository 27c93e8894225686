//! usvg's geometry as the scene's: paths, transforms, and clips, which the scene takes as one non-zero path.

use resvg::usvg::{self, FillRule, Node};
use tiny_skia::PathSegment;

use crate::base::geometry::{Affine, BezPath, Point, Polygons, Rect, line};
use crate::scene::Path;

/// How far a curve may be from the polygon that stands for it, in a picture's units.
const TOLERANCE: f64 = 0.05;

pub fn affine(transform: usvg::Transform) -> Affine {
    let usvg::Transform { sx, ky, kx, sy, tx, ty } = transform;
    Affine::new([sx, ky, kx, sy, tx, ty].map(f64::from))
}

pub fn rect(rect: usvg::Rect) -> Rect {
    Rect::new(rect.left().into(), rect.top().into(), rect.right().into(), rect.bottom().into())
}

/// Empty if it reaches so far out that it is no part of any drawing, and could not be written.
pub fn curve(data: &tiny_skia::Path, transform: Affine) -> BezPath {
    const FURTHEST: f64 = 1e8;
    let mut curve = BezPath::new();
    let reach = transform.transform_rect_bbox(rect(data.bounds()));
    if !transform.is_finite() || !Rect::ZERO.inflate(FURTHEST, FURTHEST).contains_rect(reach) {
        return curve;
    }
    let at = |point: tiny_skia::Point| transform * Point::new(point.x.into(), point.y.into());
    for segment in data.segments() {
        match segment {
            PathSegment::MoveTo(to) => curve.move_to(at(to)),
            PathSegment::LineTo(to) => curve.line_to(at(to)),
            PathSegment::QuadTo(control, to) => curve.quad_to(at(control), at(to)),
            PathSegment::CubicTo(first, second, to) => curve.curve_to(at(first), at(second), at(to)),
            PathSegment::Close => curve.close_path(),
        }
    }
    curve
}

/// A path that the non-zero rule fills as `rule` fills this one.
pub fn non_zero(curve: &BezPath, rule: FillRule) -> Path {
    if rule == FillRule::NonZero { curve.into() } else { (&filled(curve, rule)).into() }
}

pub fn outline(clip: &usvg::ClipPath, transform: Affine) -> Path {
    match (clip.root().children(), clip.clip_path()) {
        ([Node::Path(only)], None) => non_zero(&curve(only.data(), transform * affine(clip.transform())), rule(only)),
        _ => (&shown_by(clip, transform)).into(),
    }
}

fn rule(path: &usvg::Path) -> FillRule {
    path.fill().map_or(FillRule::NonZero, usvg::Fill::rule)
}

fn filled(curve: &BezPath, rule: FillRule) -> Polygons {
    match rule {
        FillRule::NonZero => Polygons::from_curve(curve, TOLERANCE),
        FillRule::EvenOdd => Polygons::even_odd(&line::flatten(curve, TOLERANCE)),
    }
}

fn shown_by(clip: &usvg::ClipPath, transform: Affine) -> Polygons {
    within(covered_by(clip.root(), transform * affine(clip.transform())), clip.clip_path(), transform)
}

fn covered_by(group: &usvg::Group, outer: Affine) -> Polygons {
    let transform = outer * affine(group.transform());
    let part = |node: &Node| match node {
        Node::Path(path) if path.is_visible() => filled(&curve(path.data(), transform), rule(path)),
        Node::Group(group) => covered_by(group, transform),
        Node::Text(text) => covered_by(text.flattened(), transform),
        Node::Path(_) | Node::Image(_) => Polygons::default(),
    };
    within(Polygons::union_all(&group.children().iter().map(part).collect::<Vec<_>>()), group.clip_path(), transform)
}

fn within(region: Polygons, clip: Option<&usvg::ClipPath>, transform: Affine) -> Polygons {
    match clip {
        Some(clip) => region.intersection(&shown_by(clip, transform)),
        None => region,
    }
}
