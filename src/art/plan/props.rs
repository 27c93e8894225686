//! Where exactly a prop is drawn. It never leaves the cell that the plan gives it.

use std::f64::consts::FRAC_PI_2;

use crate::art::sketch::luck;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Vec2, corners_of, pose};
use crate::model::plan::{INSET, Plan, Prop, STEPS, Sign, Square};

/// In cells.
const LARGEST_GROWN: f64 = 1.15;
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
/// loose prop may have to shift or shrink to clear them. One that has room takes all of its `growth`.
pub fn settled(props: &[Prop], walls: &[Point], growth: f64) -> Vec<Affine> {
    let mut places: Vec<Affine> = props.iter().map(|prop| prop.place).collect();
    // From the unit circle to an oval that about covers a sign.
    let oval = |prop: &Prop| {
        let area = prop.sign.extent();
        Affine::new([area.width() / 2.0, 0.0, 0.0, area.height() / 2.0, area.center().x, area.center().y])
    };
    for (index, prop) in props.iter().enumerate().filter(|(_, prop)| prop.loose) {
        let (own, at, reach) = (oval(prop), prop.at(), (prop.radius() * growth + 0.5).powi(2));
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
        let mut tries = [growth, 1.0, 0.8, 0.62].into_iter().flat_map(|scale| {
            let shifts = std::iter::once(Vec2::ZERO).chain(shifts());
            shifts.map(move |shift| Affine::translate(shift) * prop.place * Affine::scale(scale))
        });
        places[index] = tries.find(fits).unwrap_or(prop.place * Affine::scale(0.62));
    }
    places
}

/// Enlarges the small props of a built room by as much of `growth` as keeps them off its walls and one another.
pub fn grow(props: &[Prop], places: &mut [Affine], room: &Polygons, growth: f64) {
    let covered = |prop: &Prop, place: Affine| place.transform_rect_bbox(prop.sign.extent());
    let mut taken: Vec<Rect> = props.iter().zip(&*places).map(|(prop, &place)| covered(prop, place)).collect();
    // All grow a little before any grows more.
    for step in [growth.sqrt(); 2] {
        for (index, prop) in props.iter().enumerate() {
            let place = places[index] * Affine::scale(step);
            let area = covered(prop, place);
            let is_clear = |(other, (its, taken)): (usize, (&Prop, &Rect))| {
                other == index || its.secret || its.sign.lies_flat() || !taken.overlaps(area)
            };
            if area.size().max_side() < LARGEST_GROWN
                && prop.sign > Sign::Column
                && !prop.sign.runs()
                && corners_of(area.inset(-0.06)).into_iter().all(|corner| room.contains(corner))
                && props.iter().zip(&taken).enumerate().all(is_clear)
            {
                (places[index], taken[index]) = (place, area);
            }
        }
    }
}

/// The place of a prop that was given a square: a little back from any wall that its sign would reach into.
pub fn clear_of_walls(plan: &Plan, prop: &Prop) -> Affine {
    const FURTHEST: f64 = 0.4;
    let drawn = prop.place.transform_rect_bbox(prop.sign.extent());
    let push = |out: Square| {
        let tip = drawn.center() + Vec2::new(drawn.width() * f64::from(out.0), drawn.height() * f64::from(out.1)) / 2.0;
        // No further back than its middle, or a thin thing would find the wall of the room behind it.
        let cell = Square::holding(tip - out.vector() * FURTHEST.min(tip.distance(drawn.center())));
        let is_walled = plan.is_floor(cell) && !plan[cell].is_open(out);
        -out.vector() * if is_walled { ((tip - cell.edge(out)).dot(out.vector()) + INSET).max(0.0) } else { 0.0 }
    };
    Affine::translate(STEPS.map(push).into_iter().sum::<Vec2>()) * prop.place
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::dungeon::courses;
    use crate::model::plan::View;

    #[test]
    fn a_bench_stays_on_its_side_of_a_thin_wall() {
        let mut plan = Plan::new(Square(1, 2), View::Top);
        [Square(0, 0), Square(0, 1)].into_iter().for_each(|cell| plan[cell].floor = true);
        let bench = Prop::new(Sign::Bench, Affine::translate((0.5, 1.5)));
        assert!(clear_of_walls(&plan, &bench).transform_rect_bbox(Sign::Bench.extent()).y0 > 1.0);
    }

    #[test]
    fn a_loose_prop_steps_away_from_a_wall_but_keeps_its_cell() {
        let floor = Rect::new(0.3, 0.0, 5.0, 5.0);
        let coins = |y: f64, x: f64| Prop { loose: true, ..Prop::new(Sign::Coins, Affine::translate((x, y))) };
        let props = [coins(1.5, 0.5), coins(3.5, 2.5)];
        let places = settled(&props, &Vec::from_iter(courses(&Polygons::rect(floor), 0.2).flatten()), 1.0);
        let drawn = places[0].transform_rect_bbox(Sign::Coins.extent());
        assert!(drawn.x0 >= floor.x0 && Square::holding(places[0] * Point::ZERO) == Square(0, 1), "{drawn:?}");
        assert_eq!(places[1], props[1].place);
    }

    #[test]
    fn a_prop_grows_only_where_it_has_room_and_a_secret_one_takes_none() {
        let urn = |x: f64, y: f64| Prop::new(Sign::Brazier, Affine::translate((x, y)));
        let props =
            [urn(2.5, 2.5), Prop { secret: true, ..urn(2.5, 2.9) }, urn(0.3, 4.0), urn(4.0, 1.0), urn(4.0, 1.7)];
        let mut places = props.each_ref().map(|prop| prop.place);
        grow(&props, &mut places, &Polygons::rect(Rect::new(0.0, 0.0, 5.0, 5.0)), 1.4);
        assert_eq!(places.map(|place| place.determinant() > 1.01), [true, false, false, false, false]);
    }
}
