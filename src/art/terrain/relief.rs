//! Shading and contour lines, for hills and mountains alike.

use super::country::Country;
use super::window::Window;
use crate::base::geometry::Maths;
use crate::base::geometry::field::{Field, Mesh};
use crate::base::geometry::{Point, Vec2, line};
use crate::scene::Path;

/// The way that dark slopes face. There is no sun: it wanders, and near a cut it turns to the side's midpoint.
pub struct Flank<'a> {
    country: &'a Country<'a>,
    x: Field,
    y: Field,
}

impl<'a> Flank<'a> {
    pub fn over(country: &'a Country<'a>, window: Window) -> Self {
        let (angle, mesh) = (country.drift("flank", 650.0), Mesh::covering(window.core.inset(10.0), 30.0));
        Self { country, x: mesh.sample(|point| angle(point).cosine()), y: mesh.sample(|point| angle(point).sine()) }
    }

    pub fn at(&self, point: Point) -> Vec2 {
        let (seams, free) = (&self.country.seams, Vec2::new(self.x.at(point), self.y.at(point)));
        let held = seams.hold(point, 11.0);
        held.map_or(free, |(place, freedom)| seams.towards_midpoint(point, place).lerp(free, freedom))
    }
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

/// Fixed offsets about `spacing` apart along half a side.
pub fn stations(country: &Country, spacing: f64) -> impl Iterator<Item = f64> + use<> {
    let usable = country.seams.half - 0.1 * country.cell;
    let count = (usable / spacing).round().max(1.0);
    (0..count as u32).map(move |station| (f64::from(station) + 0.5) * usable / count)
}
