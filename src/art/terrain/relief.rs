//! Shading and contour lines, for hills and mountains alike.

use super::country::Country;
use super::window::{Window, stations_along};
use crate::art::sketch::add_wedge;
use crate::base::geometry::field::{Field, Mesh};
use crate::base::geometry::{Point, Rect, Vec2, line, unit_at};
use crate::scene::Path;

/// The two parts of the way that dark slopes face. There is no sun: it wanders, and near a cut it turns to the side's
/// midpoint.
pub fn flanks(country: &Country, mesh: Mesh) -> [Field; 2] {
    let (angle, seams) = (country.drift("flank", 650.0), &country.seams);
    let coarse = Mesh::covering(Rect::from_points(mesh.point(0, 0), mesh.point(mesh.columns, mesh.rows)), 30.0);
    [Vec2::new(1.0, 0.0), Vec2::new(0.0, 1.0)].map(|axis| {
        let mut part = coarse.sample(|point| unit_at(angle(point)).dot(axis)).resampled(mesh);
        seams.pin_all(&mut part, 11.0, |place| seams.towards_midpoint(place).dot(axis));
        part
    })
}

/// Adds the contour at `level` as a line whose width varies, broken wherever it would be too thin to print.
pub fn engrave(
    path: &mut Path,
    window: Window,
    (height, level): (&Field, f64),
    country: &Country,
    width: impl Fn(Point) -> f64,
) {
    let thinnest = country.thinnest();
    // At a cut every point is kept, or the width there would depend on points far inside, where tiles differ.
    let is_at_cut = |point: &Point| country.seams.place(*point, 4.0).is_some_and(|place| place.depth > -4.0);
    let thinned = |stretch: &[Point]| match stretch {
        [first, _, _, ..] if !is_at_cut(first) => {
            line::locally(stretch, |part| line::simplify(&line::resample(part, 2.4), 0.16))
        }
        _ => stretch.to_vec(),
    };
    for run in window.lines(height, level, |point| width(point) >= thinnest) {
        if line::length(&run) > 2.5 {
            let points: Vec<Point> =
                run.chunk_by(|one, next| is_at_cut(one) == is_at_cut(next)).flat_map(thinned).collect();
            let halves: Vec<f64> = points.iter().map(|&point| width(point).max(thinnest) / 2.0).collect();
            path.add_polygon(&line::band(&points, |index| halves[index]));
        }
    }
}

/// Adds wedges `gap` apart that fall from the contour at `top` to the height `bottom`. `stroke` gives each its greatest
/// length and its width.
pub fn hachure(
    path: &mut Path,
    (window, country): (Window, &Country),
    (height, [top, bottom]): (&Field, [f64; 2]),
    gap: f64,
    stroke: impl Fn(Point) -> Option<(f64, f64)>,
) {
    for contour in window.lines(height, top, |point| stroke(point).is_some()) {
        for (root, uphill) in stations_along(&contour, gap) {
            let Some((longest, width)) = stroke(root) else { continue };
            let tips = (1..=longest as u32).map(|step| root - uphill * f64::from(step));
            let tips = tips.take_while(|&tip| height.at(tip) > bottom && country.seams.allows(tip, 0.0));
            if let Some(tip) = tips.skip(2).last().filter(|_| country.seams.allows(root, width)) {
                add_wedge(path, root + uphill * 0.3, tip, width);
            }
        }
    }
}

/// Fixed offsets about `spacing` apart along half a side.
pub fn stations(country: &Country, spacing: f64) -> impl Iterator<Item = f64> + use<> {
    let usable = country.seams.half - 0.1 * country.cell;
    let count = (usable / spacing).round().max(1.0);
    (0..count as u32).map(move |station| (f64::from(station) + 0.5) * usable / count)
}
