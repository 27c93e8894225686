//! A square of the map, with enough of the hexes round it to paint it as its neighbours would.

use std::collections::BTreeMap;

use crate::art::terrain::{CellShape, Land, LandCell};
use crate::base::Colour;
use crate::base::geometry::hex::{COLUMN_STEP, Hex};
use crate::base::geometry::{Affine, Point, Rect};
use crate::model::Terrain;
use crate::model::tile::CELL;

/// A map of up to this many hexes is one tract.
const MOST_IN_ONE: usize = 2100;
const SIDE: f64 = 20.0 * CELL;
const HALO: f64 = 3.6 * CELL;
/// No mark reaches further from its place.
const REACH: f64 = 1.5 * CELL;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Covering {
    Bare(Colour),
    Land(Terrain),
}

#[derive(Clone, Copy)]
pub struct Plot {
    pub cover: Covering,
    pub has_feature: bool,
    /// False for the ring just outside the map, which copies its neighbours so that masses run right to the edge.
    pub is_real: bool,
}

pub struct Tract {
    /// What it alone paints.
    pub square: Rect,
    pub is_whole_map: bool,
    upright: Affine,
    to_flat: Affine,
    /// The least `q` and `r`, and how many `r` there are.
    corner: Hex,
    height: i32,
    plots: Vec<Option<Plot>>,
}

impl Tract {
    pub fn split(land: &Land) -> Vec<Self> {
        let (bounds, wanted) = (land.bounds().inset(REACH), land.window.inset(REACH));
        if land.cells.is_empty() {
            return Vec::new();
        }
        if bounds.size().max_side() < 3.0 * SIDE && land.hexes() <= MOST_IN_ONE {
            let tract = Self::new(land.shape, bounds.intersect(wanted), land.cells.iter().collect());
            return vec![Self { is_whole_map: true, ..tract }];
        }
        let mut squares: BTreeMap<(i32, i32), Vec<&LandCell>> = BTreeMap::new();
        for cell in &land.cells {
            let at = cell.centre - bounds.origin();
            let span = |along: f64| ((along - HALO) / SIDE).floor().max(0.0) as i32..=((along + HALO) / SIDE) as i32;
            span(at.x).for_each(|x| span(at.y).for_each(|y| squares.entry((x, y)).or_default().push(cell)));
        }
        let tract = |((x, y), cells): ((i32, i32), _)| {
            let corner = bounds.origin() + (f64::from(x) * SIDE, f64::from(y) * SIDE);
            let square = Rect::from_origin_size(corner, (SIDE, SIDE)).intersect(wanted);
            (square.area() > 0.0).then(|| Self::new(land.shape, square, cells))
        };
        squares.into_iter().filter_map(tract).collect()
    }

    fn new(shape: CellShape, square: Rect, cells: Vec<&LandCell>) -> Self {
        let pointy = Affine::new([COLUMN_STEP, -0.5, 0.5, COLUMN_STEP, 0.0, 0.0]);
        let upright = if shape == CellShape::PointyHexes { pointy } else { Affine::IDENTITY };
        let to_flat = upright.inverse();
        let hexes: Vec<Hex> = cells.iter().map(|cell| Hex::containing(to_flat * cell.centre, CELL)).collect();
        let span = |axis: fn(&Hex) -> i32| {
            let least = hexes.iter().map(axis).min().unwrap_or(0) - 1;
            (least, hexes.iter().map(axis).max().unwrap_or(0) + 2 - least)
        };
        let ((q, width), (r, height)) = (span(|hex| hex.q), span(|hex| hex.r));
        let plots = vec![None; (width * height) as usize];
        let mut tract = Self { square, is_whole_map: false, upright, to_flat, corner: Hex::new(q, r), height, plots };
        for (&hex, cell) in hexes.iter().zip(cells) {
            let cover = cell.bare.map_or(Covering::Land(cell.terrain), Covering::Bare);
            tract.fill(hex, Plot { cover, has_feature: cell.feature.is_some(), is_real: true });
        }
        for side in 0..6 {
            for &hex in &hexes {
                let Some(plot) = tract.plot(hex) else { continue };
                tract.fill(hex.neighbour(side), Plot { has_feature: false, is_real: false, ..plot });
            }
        }
        tract
    }

    fn index(&self, hex: Hex) -> Option<usize> {
        let (q, r) = (hex.q - self.corner.q, hex.r - self.corner.r);
        (q >= 0 && (0..self.height).contains(&r)).then(|| q as usize * self.height as usize + r as usize)
    }

    fn fill(&mut self, hex: Hex, plot: Plot) {
        self.index(hex).map(|index| self.plots[index].get_or_insert(plot));
    }

    pub fn plot(&self, hex: Hex) -> Option<Plot> {
        *self.plots.get(self.index(hex)?)?
    }

    /// Whether it is on the map.
    pub fn is_real(&self, hex: Hex) -> bool {
        self.plot(hex).is_some_and(|plot| plot.is_real)
    }

    pub fn hex_at(&self, point: Point) -> Hex {
        Hex::containing(self.to_flat * point, CELL)
    }

    pub fn is(&self, hex: Hex, terrain: Terrain) -> bool {
        self.plot(hex).is_some_and(|plot| plot.cover == Covering::Land(terrain))
    }

    pub fn plots(&self) -> impl Iterator<Item = (Hex, Plot)> {
        let hex = |index: i32| Hex::new(self.corner.q + index / self.height, self.corner.r + index % self.height);
        self.plots.iter().zip(0..).filter_map(move |(plot, index)| Some((hex(index), (*plot)?)))
    }

    /// The map's hexes whose centres are in the square.
    pub fn own_plots(&self) -> impl Iterator<Item = (Hex, Plot)> {
        self.plots().filter(|&(hex, plot)| plot.is_real && self.square.contains(self.centre(hex)))
    }

    pub fn has(&self, terrain: Terrain) -> bool {
        self.plots.iter().flatten().any(|plot| plot.cover == Covering::Land(terrain))
    }

    pub fn centre(&self, hex: Hex) -> Point {
        self.upright * hex.centre(CELL)
    }

    /// Side `n` runs from corner `n` to corner `n + 1`.
    pub fn corners(&self, hex: Hex) -> [Point; 6] {
        hex.corners(CELL).map(|corner| self.upright * corner)
    }

    /// How deep a point is in a terrain: 1 at the centre of one of its hexes, a half at its border, and 0 a hex away
    /// or well off the map.
    pub fn depth(&self, point: Point, terrain: Terrain) -> f64 {
        let flat = self.to_flat * point;
        let q = flat.x / CELL / COLUMN_STEP;
        let r = flat.y / CELL - q / 2.0;
        let (low, along, down) = (Hex::new(q.floor() as i32, r.floor() as i32), q - q.floor(), r - r.floor());
        let (right, below) = (Hex::new(low.q + 1, low.r), Hex::new(low.q, low.r + 1));
        let triangle = if along + down < 1.0 {
            [(low, 1.0 - along - down), (right, along), (below, down)]
        } else {
            [(Hex::new(low.q + 1, low.r + 1), along + down - 1.0), (right, 1.0 - down), (below, 1.0 - along)]
        };
        let (mut depth, mut real) = (0.0, 0.0);
        for (plot, weight) in triangle.into_iter().filter_map(|(hex, weight)| Some((self.plot(hex)?, weight))) {
            depth += if plot.cover == Covering::Land(terrain) { weight } else { 0.0 };
            real += if plot.is_real { weight } else { 0.0 };
        }
        if real > 0.2 { depth } else { 0.0 }
    }
}
