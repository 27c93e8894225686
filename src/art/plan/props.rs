//! Where exactly a prop is drawn. It never leaves the cell that the plan gives it.

use std::f64::consts::FRAC_PI_2;

use crate::art::sketch::luck;
use crate::base::geometry::{Affine, Point, Vec2, pose};
use crate::model::plan::{INSET, Plan, Prop, STEPS, Sign, Square};

const WAYS: [(f64, f64); 8] =
    [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0), (0.7, 0.7), (-0.7, -0.7), (0.7, -0.7), (-0.7, 0.7)];

/// Turns and shrinks what nobody sets straight, about its own middle and by where it lies, so that no two are copies.
pub fn untidied(sign: Sign, place: Affine) -> Affine {
    if !matches!(sign, Sign::Barrels | Sign::Crate | Sign::Sacks | Sign::Urn | Sign::Coins | Sign::Bones | Sign::Rubble)
    {
        return place;
    }
    let [.., x, y] = place.as_coeffs().map(|along| (along * 8.0).round() as i32);
    let [quarters, slant, size, _] = luck(0, x, y);
    place * pose(Point::ZERO, (quarters * 4.0).floor() * FRAC_PI_2 + 0.7 * (slant - 0.5), 0.82 + 0.15 * size)
}

/// The places of a cave's props, seen from above. The plan knows neither the crags nor the shapes of the signs, so a
/// loose prop may have to shift or shrink to clear them.
pub fn settled(props: &[Prop], walls: &[Point]) -> Vec<Affine> {
    let mut places: Vec<Affine> = props.iter().map(|prop| prop.place).collect();
    // From the unit circle to an oval that about covers a sign.
    let oval = |prop: &Prop| {
        let area = prop.sign.extent();
        Affine::new([area.width() / 2.0, 0.0, 0.0, area.height() / 2.0, area.center().x, area.center().y])
    };
    for (index, prop) in props.iter().enumerate().filter(|(_, prop)| prop.loose) {
        let (own, at, reach) = (oval(prop), prop.at(), (prop.radius() + 0.5).powi(2));
        let is_near = |other: &Prop| !other.secret && other.at().distance_squared(at) < 2.5;
        let others = (0..props.len()).filter(|&other| other != index && is_near(&props[other]));
        let rims = others.flat_map(|other| {
            let place = places[other] * oval(&props[other]);
            WAYS.map(|way| place * Point::from(way))
        });
        let obstacles: Vec<Point> =
            walls.iter().copied().chain(rims).filter(|point| point.distance_squared(at) < reach).collect();
        let fits = |place: &Affine| {
            let back = (*place * own).inverse();
            obstacles.iter().all(|&point| (back * point).to_vec2().hypot2() > 1.1)
                && Square::holding(*place * Point::ZERO) == Square::holding(at)
        };
        let shifts = || [0.18, 0.36].into_iter().flat_map(|far| WAYS.map(|way| Vec2::from(way) * far));
        let mut tries = [1.0, 0.8, 0.62].into_iter().flat_map(|scale| {
            let shifts = std::iter::once(Vec2::ZERO).chain(shifts());
            shifts.map(move |shift| Affine::translate(shift) * prop.place * Affine::scale(scale))
        });
        places[index] = tries.find(fits).unwrap_or(prop.place * Affine::scale(0.62));
    }
    places
}

/// The place of a prop that was given a square: a little back from any wall that its sign would reach into.
pub fn clear_of_walls(plan: &Plan, prop: &Prop) -> Affine {
    const FURTHEST: f64 = 0.4;
    let drawn = prop.place.transform_rect_bbox(prop.sign.extent());
    let push = |out: Square| {
        let tip = drawn.center() + Vec2::new(drawn.width() * f64::from(out.0), drawn.height() * f64::from(out.1)) / 2.0;
        let cell = Square::holding(tip - out.vector() * FURTHEST);
        let is_walled = plan.is_floor(cell) && !plan[cell].is_open(out);
        -out.vector() * if is_walled { ((tip - cell.edge(out)).dot(out.vector()) + INSET).max(0.0) } else { 0.0 }
    };
    Affine::translate(STEPS.map(push).into_iter().sum::<Vec2>()) * prop.place
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::dungeon::courses;
    use crate::base::geometry::{Polygons, Rect};

    #[test]
    fn a_loose_prop_steps_away_from_a_wall_but_keeps_its_cell() {
        let floor = Rect::new(0.3, 0.0, 5.0, 5.0);
        let coins = |y: f64, x: f64| Prop { loose: true, ..Prop::new(Sign::Coins, Affine::translate((x, y))) };
        let props = [coins(1.5, 0.5), coins(3.5, 2.5)];
        let places = settled(&props, &Vec::from_iter(courses(&Polygons::rect(floor), 0.2).flatten()));
        let drawn = places[0].transform_rect_bbox(Sign::Coins.extent());
        assert!(drawn.x0 >= floor.x0 && Square::holding(places[0] * Point::ZERO) == Square(0, 1), "{drawn:?}");
        assert_eq!(places[1], props[1].place);
    }
}
