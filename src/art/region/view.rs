//! What one piece shows, and where each hex lies on it.

use std::borrow::Cow;

use crate::base::geometry::hex::{Hex, outlines};
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::base::{Area, Cell};
use crate::model::region::{Region, Revealed, Site};
use crate::model::tile::CELL;
use crate::scene::Path;

pub struct RegionView<'a> {
    /// The players' is a copy that holds nothing hidden, so no drawing of it can give anything away.
    pub map: Cow<'a, Region>,
    /// For the players: which cells of the map's area they know.
    revealed: Option<&'a Revealed>,
    /// The box of the hexes, when each is 1 across.
    pub bounds: Rect,
    /// The corners of its border, for the same size.
    borders: Vec<Vec<Point>>,
}

impl<'a> RegionView<'a> {
    /// A path gets blank hexes to lie on where the map has none.
    pub fn whole(map: &'a Region) -> Self {
        let blanks = map.blanks();
        let Some(outside) = Area::around(blanks.iter().copied()) else { return Self::new(Cow::Borrowed(map), None) };
        let mut wider = Region::new(map.grid, map.area.union(outside));
        map.sites().for_each(|(cell, site)| wider.site_mut(cell).clone_from(site));
        blanks.into_iter().for_each(|cell| *wider.site_mut(cell) = Site::default());
        wider.courses.clone_from(&map.courses);
        Self::new(Cow::Owned(wider), None)
    }

    pub fn for_players(known: Region, revealed: &'a Revealed) -> Self {
        Self::new(Cow::Owned(known), Some(revealed))
    }

    fn new(map: Cow<'a, Region>, revealed: Option<&'a Revealed>) -> Self {
        let grid = map.grid;
        let rounds = outlines(map.sites().map(|(cell, _)| grid.hex(cell)), |hex| map.site(grid.cell(hex)).is_some());
        let corner = |(hex, side): (Hex, usize)| grid.upright() * hex.corners(1.0)[side];
        let borders: Vec<Vec<Point>> =
            rounds.into_iter().map(|round| round.into_iter().map(corner).collect()).collect();
        let corners = borders.iter().flatten().map(|&corner| Rect::from_points(corner, corner));
        Self { bounds: corners.reduce(|all, one| all.union(one)).unwrap_or_default(), map, revealed, borders }
    }

    pub fn is_for_players(&self) -> bool {
        self.revealed.is_some()
    }

    /// Whether the hex is on the map, and not hidden.
    pub fn shows(&self, cell: Cell) -> bool {
        self.map.site(cell).is_some()
            && self.revealed.zip(self.map.area.index(cell)).is_none_or(|(known, index)| known[index])
    }

    pub fn size(&self, hex: f64) -> Size {
        self.bounds.size() * hex
    }

    /// From hexes that are 1 across to the piece.
    pub fn to_piece(&self, hex: f64) -> Affine {
        Affine::scale(hex) * Affine::translate(-self.bounds.origin().to_vec2())
    }

    pub fn centre(&self, cell: Cell, hex: f64) -> Point {
        ((self.map.grid.centre(cell) - self.bounds.origin()) * hex).to_point()
    }

    pub fn cell_at(&self, point: Point, hex: f64) -> Cell {
        let upright = self.bounds.origin() + point.to_vec2() / hex;
        self.map.grid.cell(Hex::containing(self.map.grid.upright().inverse() * upright, 1.0))
    }

    /// The hexes whose centres lie in a part of the land, in the order of the map's.
    pub fn sites_in(&self, part: Rect) -> impl Iterator<Item = (Cell, &Site)> {
        let (part, Area { first, last }) = (part.scale_from_origin(1.0 / CELL).intersect(self.bounds), self.map.area);
        let cell = |corner: Point, step: i32| {
            let Cell { column, row } = self.cell_at((corner - self.bounds.origin()).to_point(), 1.0);
            Cell::new((column + step).clamp(first.column, last.column), (row + step).clamp(first.row, last.row))
        };
        let area = Area { first: cell(part.origin(), -1), last: cell(Point::new(part.x1, part.y1), 1) };
        let inside = area.cells().filter(move |&cell| part.contains(self.map.grid.centre(cell)));
        inside.filter_map(|cell| Some((cell, self.map.site(cell)?)))
    }

    pub fn borders(&self, hex: f64) -> impl Iterator<Item = Vec<Point>> {
        self.borders.iter().map(move |border| border.iter().map(|&corner| self.to_piece(hex) * corner).collect())
    }

    pub fn outline(&self, hex: f64) -> Path {
        Path::polygons(self.borders(hex))
    }
}
