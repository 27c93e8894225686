//! Nobody draws a shadow: a part's tones come from its own shape, and from the parts that lie on it.

use std::cell::OnceCell;

use kurbo::Shape as _;

use crate::art::sheet::Part;
use crate::base::geometry::{Loops, Polygons, Rect, Vec2};

/// How far a derived edge may stray from the curve. It is under a dot at 300 dpi, and the part's own line hides it.
const TOLERANCE: f64 = 0.3;
/// How far a part's shadow falls.
const CAST: Vec2 = Vec2::new(0.9, 1.7);
/// Smaller areas take no shade, and no light: neither would show on paper.
const LEAST_SHADED: f64 = 26.0;
const LEAST_LIT: f64 = 75.0;

/// A part with a line round it, and the details that lie within that line.
pub struct Solid<'a> {
    pub part: &'a Part,
    pub details: &'a [Part],
    pub bounds: Rect,
    pub area: f64,
    loops: OnceCell<Loops>,
}

impl<'a> Solid<'a> {
    pub fn stack(parts: &'a [Part]) -> Vec<Self> {
        let runs = parts.chunk_by(|_, next| is_detail(next)).filter_map(<[Part]>::split_first);
        runs.map(|(part, details)| Self {
            part,
            details,
            bounds: part.path.bounding_box(),
            area: part.path.area().abs(),
            loops: OnceCell::new(),
        })
        .collect()
    }

    fn loops(&self) -> &Loops {
        self.loops.get_or_init(|| Loops::from_curve(&self.part.path, TOLERANCE))
    }

    /// Roughly half its thickness, up to a limit.
    fn depth(&self) -> f64 {
        (2.0 * self.area / self.part.path.perimeter(1.0)).min(9.0)
    }
}

/// Whether it belongs to the outlined shape before it.
pub fn is_detail(part: &Part) -> bool {
    part.has("patch") || matches!(part.role(), "line" | "fold" | "cord")
}

pub fn region(part: &Part) -> Polygons {
    Polygons::from_curve(&part.path, TOLERANCE)
}

pub fn is_worth_shading(part: &Part) -> bool {
    part.path.area().abs() >= LEAST_SHADED && part.role() != "ink"
}

/// What lies in a solid's base tone, and what in its light one. The rest is in shade.
pub struct Lighting {
    pub base: Loops,
    pub light: Loops,
}

impl Lighting {
    /// For the first of `solids`, which the others lie on.
    pub fn of(solids: &[Solid]) -> Self {
        let (solid, own, depth) = (&solids[0], solids[0].loops(), solids[0].depth());
        let casts = |other: &&Solid| other.area >= LEAST_SHADED && (other.bounds + CAST).overlaps(solid.bounds);
        let shadows = Vec::from_iter(solids[1..].iter().filter(casts).map(|other| (other.loops(), CAST)));
        let base = Loops::common([(own, Vec2::ZERO), (own, Vec2::new(-0.24, -0.34) * depth)], &shadows);
        if solid.area < LEAST_LIT || base.area() < LEAST_SHADED {
            return Self { base, light: Loops::default() };
        }
        let towards = Vec2::new(0.55, 0.83);
        let (from, to) = (0.6 + depth * 0.1, 0.6 + depth * 0.42);
        let light = Loops::common([(&base, Vec2::ZERO), (own, towards * from)], &[(own, towards * to)]);
        Self { base, light }
    }

    /// As much of a patch on the solid as is not in shade.
    pub fn base_of(&self, patch: &Part) -> Loops {
        Loops::common([(&self.base, Vec2::ZERO), (&Loops::from_curve(&patch.path, TOLERANCE), Vec2::ZERO)], &[])
    }
}
