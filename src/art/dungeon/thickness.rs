//! How far each square of rock is from any floor.

use crate::base::geometry::convex::sides;
use crate::base::geometry::{Point, Polygons, Rect};

/// Rock is a pocket if floor encloses it, or if no disc of this radius can cover it and touch no floor.
const OPEN: f32 = 3.9;

pub struct Thickness {
    area: Rect,
    /// For each square by rows, the way to the nearest floor, and to the nearest that is `OPEN` from any.
    to_floor: Vec<f32>,
    to_open: Vec<f32>,
}

impl Thickness {
    pub fn new(floor: &Polygons, area: Rect) -> Self {
        let area = area.inset(2.0 * f64::from(OPEN)).expand();
        let (columns, rows) = (area.width() as usize, area.height() as usize);
        // The outline's crossings of each row's middle part its floor from its rock.
        let mut crossed = vec![false; (columns + 1) * rows];
        for ring in floor.rings() {
            for (from, to) in sides(&ring) {
                let [start, end] = [from, to].map(|at| at.y - area.y0 - 0.5);
                for row in start.min(end).ceil() as usize..rows.min(start.max(end).ceil() as usize) {
                    let x = from.lerp(to, (row as f64 - start) / (end - start)).x - area.x0;
                    crossed[row * (columns + 1) + columns.min(x.round() as usize)] ^= true;
                }
            }
        }
        let is_floor = crossed.chunks(columns + 1).flat_map(|row| {
            row[..columns].iter().scan(false, |is_inside, is_crossed| {
                *is_inside ^= is_crossed;
                Some(*is_inside)
            })
        });
        let to_floor = distances(is_floor, columns);
        let is_open =
            to_floor.iter().zip(outer_rock(&to_floor, columns)).map(|(&far, is_outer)| is_outer && far > OPEN);
        let to_open = distances(is_open, columns);
        Self { area, to_floor, to_open }
    }

    fn index(&self, at: Point) -> usize {
        (at.y - self.area.y0) as usize * self.area.width() as usize + (at.x - self.area.x0) as usize
    }

    /// From the middle of a point's square to that of the nearest floor's.
    pub fn at(&self, at: Point) -> f64 {
        self.to_floor[self.index(at)].into()
    }

    /// Whether a point lies in rock that has floor on both sides of it.
    pub fn is_pocket(&self, at: Point) -> bool {
        self.at(at) > 0.0 && self.to_open[self.index(at)] > OPEN - 0.6
    }
}

/// Whether each square is rock that floor does not enclose.
fn outer_rock(to_floor: &[f32], columns: usize) -> Vec<bool> {
    let (count, mut is_outer) = (to_floor.len(), vec![false; to_floor.len()]);
    let mut next: Vec<usize> = (0..columns).chain(count - columns..count).chain((0..count).step_by(columns)).collect();
    while let Some(at) = next.pop() {
        if at < count && to_floor[at] > 0.0 && !std::mem::replace(&mut is_outer[at], true) {
            next.extend([at + 1, at + columns, at.wrapping_sub(1), at.wrapping_sub(columns)]);
        }
    }
    is_outer
}

/// To the nearest source, by straight and diagonal steps.
fn distances(sources: impl Iterator<Item = bool>, columns: usize) -> Vec<f32> {
    let mut far: Vec<f32> = sources.map(|is_source| if is_source { 0.0 } else { f32::MAX }).collect();
    for _ in 0..2 {
        for at in 0..far.len() {
            let (has_left, has_right) = (at % columns > 0, at % columns + 1 < columns);
            let steps = [(1, 1.0, has_left), (columns, 1.0, true), (columns + 1, 1.4, has_left)];
            for (back, length, is_there) in steps.into_iter().chain([(columns - 1, 1.4, has_right)]) {
                if is_there && back <= at {
                    far[at] = far[at].min(far[at - back] + length);
                }
            }
        }
        far.reverse();
    }
    far
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rock_between_two_rooms_is_a_pocket_and_that_beyond_them_is_not() {
        let rooms = [2.0, 11.0].map(|x| Polygons::rect(Rect::new(x, 2.0, x + 4.0, 14.0)));
        let rock = Thickness::new(&Polygons::union_all(&rooms), Rect::new(0.0, 0.0, 20.0, 16.0));
        let places = [3.5, 8.5, 17.5].map(|x| Point::new(x, 8.5));
        assert_eq!(places.map(|at| (rock.at(at), rock.is_pocket(at))), [(0.0, false), (3.0, true), (3.0, false)]);
    }
}
