//! A colouring page's coast. It takes the place of the sides between land and water, and the other sides run on to meet
//! it, so that each hex is still one area.

use kurbo::{CubicBez, ParamCurve, ParamCurveDeriv};

use super::tract::Tract;
use super::{Brush, Coats};
use crate::art::ways::{path_of, stray};
use crate::base::Colour;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Point, Vec2};
use crate::model::Terrain;
use crate::scene::{Path, Stroke};

/// From the coast to the broken line that follows it.
const RIPPLE: f64 = 8.0;

/// `None` off the map.
fn is_wet(tract: &Tract, hex: Hex) -> Option<bool> {
    tract.plot(hex).filter(|plot| plot.is_real).map(|_| tract.is(hex, Terrain::Water))
}

pub fn is_on(tract: &Tract, hex: Hex, side: usize) -> bool {
    is_wet(tract, hex).zip(is_wet(tract, hex.neighbour(side))).is_some_and(|(one, other)| one != other)
}

/// How far the coast moves a corner: into that one of its three hexes which is unlike the others.
fn shift(tract: &Tract, hex: Hex, corner: usize) -> Option<Vec2> {
    let three = [hex, hex.neighbour(corner), hex.neighbour(corner + 5)];
    let wet = [is_wet(tract, three[0])?, is_wet(tract, three[1])?, is_wet(tract, three[2])?];
    let lone = (0..3).find(|&n| wet[n] != wet[(n + 1) % 3] && wet[n] != wet[(n + 2) % 3])?;
    // A cape or a pond has little to spare.
    let is_tip = (0..6).filter(|&side| is_on(tract, three[lone], side)).count() > 3;
    let at = tract.corners(hex)[corner];
    Some((tract.centre(three[lone]) - at).normalize() * (if is_tip { 6.0 } else { 8.0 } + 4.0 * stray(at).x))
}

pub fn corners(tract: &Tract, hex: Hex) -> [Point; 6] {
    let corners = tract.corners(hex);
    std::array::from_fn(|corner| corners[corner] + shift(tract, hex, corner).unwrap_or_default())
}

/// Clockwise round a hex of water.
fn stretch(tract: &Tract, hex: Hex, side: usize, corners: &[Point; 6]) -> [CubicBez; 2] {
    let (from, to) = (corners[side], corners[(side + 1) % 6]);
    let halfway = tract.centre(hex).midpoint(tract.centre(hex.neighbour(side)));
    let (way, luck) = (to - from, stray(halfway));
    let heading = |corner: usize| {
        let along = shift(tract, hex, corner).map_or(way, Vec2::turn_90).normalize();
        along * 9.0_f64.copysign(along.dot(way))
    };
    // It gives back in its middle what its corners took, so that no hex grows.
    let middle = halfway - (from.midpoint(to) - halfway) * 0.42 + way * 0.12 * luck.x;
    let through = (way + way.turn_90() * 0.7 * luck.y).normalize() * 9.0;
    [
        CubicBez::new(from, from + heading(side), middle - through, middle),
        CubicBez::new(middle, middle + through, to - heading((side + 1) % 6), to),
    ]
}

pub fn paint(tract: &Tract, brush: Brush, coats: &mut Coats) {
    coats.ground.fill(tract.square.inflate(brush.points(0.6), brush.points(0.6)), Colour::WHITE);
    let (mut coast, mut ripples, mut sea) = <(Path, Path, Path)>::default();
    let is_coastal = |hex: Hex| tract.is(hex, Terrain::Water) && (0..6).any(|side| is_on(tract, hex, side));
    for (hex, _) in tract.own_plots().filter(|&(hex, _)| is_coastal(hex)) {
        let corners = corners(tract, hex);
        sea.move_to(corners[0]);
        for side in 0..6 {
            if !is_on(tract, hex, side) {
                sea.line_to(corners[(side + 1) % 6]);
                continue;
            }
            let curves = stretch(tract, hex, side, &corners);
            curves.iter().for_each(|curve| sea.curve_to(curve.p1, curve.p2, curve.p3));
            coast.append(&path_of(&curves));
            let offshore = |step: u8| {
                let (curve, share) = (curves[usize::from(step / 8)], f64::from(step % 8) / 8.0);
                curve.eval(share) + curve.deriv().eval(share).to_vec2().normalize().turn_90() * RIPPLE
            };
            brush.is_fine().then(|| ripples.add_polyline(&Vec::from_iter((3..=13).map(offshore))));
        }
        sea.close();
    }
    // This hides the ends of the rivers.
    coats.sea.fill(sea, Colour::WHITE);
    coats.grid.stroke(ripples, Stroke::new(brush.theme.ink(), brush.weight(0.45)));
    coats.grid.stroke(coast, Stroke::new(brush.theme.ink(), brush.weight(1.6)));
}
