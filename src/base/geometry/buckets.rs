//! Things filed by the squares that they touch, to find those near a place without looking at the rest.

use std::collections::HashMap;

use super::{Point, Rect};

pub struct Buckets<T> {
    side: f64,
    /// Only ever looked up, so its order is of no account.
    squares: HashMap<(i32, i32), Vec<T>>,
}

impl<T: Copy> Buckets<T> {
    /// `side` should be about the size of the things.
    pub fn new(side: f64) -> Self {
        Self { side, squares: HashMap::new() }
    }

    fn squares(&self, area: Rect) -> impl Iterator<Item = (i32, i32)> + use<T> {
        let [x0, y0, x1, y1] = [area.x0, area.y0, area.x1, area.y1].map(|along| (along / self.side).floor() as i32);
        (x0..=x1).flat_map(move |x| (y0..=y1).map(move |y| (x, y)))
    }

    pub fn add(&mut self, reach: Rect, thing: T) {
        self.squares(reach).for_each(|square| self.squares.entry(square).or_default().push(thing));
    }

    /// All that reach the point, and some that only come near.
    pub fn at(&self, point: Point) -> &[T] {
        let square = self.squares(Rect::from_points(point, point)).next();
        square.and_then(|square| self.squares.get(&square)).map_or(&[], Vec::as_slice)
    }

    /// The same for an area. A thing may come more than once.
    pub fn near(&self, area: Rect) -> impl Iterator<Item = &T> {
        self.squares(area).filter_map(|square| self.squares.get(&square)).flatten()
    }
}
