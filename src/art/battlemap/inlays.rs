//! What lies in a room's floor and ties its furniture together: a carpet to the throne, a rug under the table, a skin
//! by the fire, and a centrepiece.

use super::dressing::hearth;
use super::{FINE, FIRM, Painter};
use crate::art::pen::Pen;
use crate::base::geometry::{Affine, Point, Rect, corners_of, distance_outside, pairs, pose};
use crate::base::{Cell, Side};
use crate::model::battlemap::{Battlemap, CELL, PlacedThing, Purpose};
use crate::model::plan::Sign;
use crate::scene::{Path, Scene, Shape};

#[derive(Clone, Copy)]
pub enum Look {
    /// Woven to fit, with the paints of its field and border.
    Carpet([&'static str; 2]),
    /// A step of stone.
    Plinth,
    Drawn(&'static str, Affine),
}

pub struct Inlay {
    pub look: Look,
    /// The box round it.
    pub area: Rect,
}

struct Layer<'a> {
    map: &'a Battlemap,
    lights: Vec<(Point, Side)>,
    laid: Vec<Inlay>,
}

pub fn inlays(map: &Battlemap) -> Vec<Inlay> {
    let mut layer = Layer { map, lights: map.lights(), laid: Vec::new() };
    if map.has_inlay && map.grid.bounds().size().min_side() > 4.9 * CELL {
        map.props.iter().for_each(|prop| layer.lay_under(prop));
        layer.lay_by_hearth();
        layer.lay_centrepiece();
    }
    layer.laid
}

impl Layer<'_> {
    /// Whether a shape touches no furniture but its `host`, no exit or torch, and no mark if it `shuns_marks`.
    fn is_free(&self, gap: impl Fn(Point) -> f64, host: Option<Point>, shuns_marks: bool) -> bool {
        let (map, grid) = (self.map, self.map.grid);
        let mut others = map.props.iter().filter(|prop| Some(prop.middle(grid)) != host).flat_map(|prop| &prop.cells);
        others.all(|&cell| gap(grid.centre(cell)) > 44.0)
            && map.shown_exits().all(|exit| gap(exit.threshold(grid)) > 60.0)
            && self.lights.iter().all(|light| gap(light.0) > 56.0)
            && (!shuns_marks || map.marks.iter().all(|mark| gap(grid.centre(mark.cell)) > 34.0))
    }

    fn fits(&self, area: Rect, host: Option<Point>, shuns_marks: bool) -> bool {
        self.map.grid.bounds().inset(-12.0).contains_rect(area)
            && self.laid.iter().all(|other| !other.area.inset(10.0).overlaps(area))
            && self.is_free(|at| distance_outside(area, at), host, shuns_marks)
    }

    fn lay_under(&mut self, prop: &PlacedThing) {
        let (grid, purpose) = (self.map.grid, self.map.purpose());
        let middle = prop.middle(grid);
        let round = |sizes: &[(f64, f64)]| Vec::from_iter(sizes.iter().map(|&it| Rect::from_center_size(middle, it)));
        let (look, areas) = match (prop.thing, prop.wall) {
            _ if prop.facing.is_some() => return,
            (Sign::Throne | Sign::Altar, Some(side)) => {
                let (start, way) = (grid.on_wall(middle, side) - side.outward() * 40.0, -side.outward());
                let (room, across) =
                    (grid.bounds().size().to_vec2().dot(way).abs().min(12.0 * CELL), way.turn_90() * 46.0);
                let runner = |share: f64| Rect::from_points(start - across, start + across + way * room * share);
                (Look::Carpet(["red", "gold"]), [0.75, 0.62, 0.5, 0.38, 0.27].map(runner).into())
            }
            (Sign::Table, _) if purpose != Some(Purpose::Store) => {
                (Look::Carpet(["blue", "cloth"]), round(&[(176.0, 256.0), (152.0, 232.0)]))
            }
            (Sign::Effigy, _) => (Look::Plinth, round(&[(124.0, 226.0), (104.0, 208.0)])),
            (Sign::Cauldron, _) => (Look::Drawn("firepit", pose(middle, 0.0, 1.0)), round(&[(104.0, 104.0)])),
            _ => return,
        };
        // Blood may lie on a carpet, but it is plainer beside one.
        let best = |shuns_marks| areas.iter().copied().find(|&area| self.fits(area, Some(middle), shuns_marks));
        let area = if prop.wall.is_some() { best(false) } else { best(true).or_else(|| best(false)) };
        self.laid.extend(area.map(|area| Inlay { look, area }));
    }

    fn lay_by_hearth(&mut self) {
        let Some((at, side)) = hearth(self.map) else { return };
        let name = match self.map.purpose() {
            Some(Purpose::Hall | Purpose::Barracks | Purpose::Guardroom) => "hide",
            _ => "mat",
        };
        let places = [125.0, 160.0].into_iter().flat_map(|far| [0.0, -45.0, 45.0].map(|aside| (far, aside)));
        let places = places.map(|(far, aside)| at - side.outward() * far + (aside, 0.0));
        let mut areas = places.map(|middle| Rect::from_center_size(middle, (170.0, 110.0)));
        let area = areas.find(|&area| self.fits(area, None, true));
        self.laid.extend(area.map(|area| Inlay { look: Look::Drawn(name, pose(area.center(), 0.0, 1.0)), area }));
    }

    /// As near the middle as there is room.
    fn lay_centrepiece(&mut self) {
        let (grid, bounds) = (self.map.grid, self.map.grid.bounds());
        let (name, radius) = match self.map.purpose() {
            Some(Purpose::Library | Purpose::Shrine) => ("sigil", 116.0),
            Some(Purpose::Kitchen | Purpose::Smithy | Purpose::Store) | None => ("gully", 86.0),
            Some(_) => ("mosaic", 116.0),
        };
        let middle = grid.cell_at(bounds.center());
        // It is drawn to fit the joints of seven hexes.
        let places = pairs(-4..=4, -4..=4).map(|(x, y)| grid.centre(Cell::new(middle.column + x, middle.row + y)));
        let seat = self.map.props.iter().find(|prop| matches!(prop.thing, Sign::Throne | Sign::Altar));
        let seat = seat.map(|prop| prop.middle(grid));
        let is_carpet_to = |inlay: &Inlay, at: Point| {
            let (off, is_long) = (at - inlay.area.center(), inlay.area.size().min_side() < CELL);
            let is_far = seat.is_some_and(|seat| seat.distance(at) > 2.9 * CELL);
            is_long && is_far && inlay.area.contains(at) && (off.x.abs() < 1.0 || off.y.abs() < 1.0)
        };
        let fits = |&at: &Point| {
            let is_apart = |other: &Inlay| is_carpet_to(other, at) || distance_outside(other.area, at) > radius + 10.0;
            bounds.inset(-radius - 35.0).contains(at)
                && self.laid.iter().all(is_apart)
                && self.is_free(|other| other.distance(at) - radius, None, true)
        };
        let off_centre = |at: &Point| at.distance_squared(bounds.center()) as i64;
        let Some(at) = places.filter(fits).min_by_key(off_centre) else { return };
        // A carpet that leads to it ends there.
        for carpet in self.laid.iter_mut().filter(|inlay| is_carpet_to(inlay, at)) {
            carpet.area = carpet.area.intersect(Rect::from_points(seat.unwrap_or(at), at).inset(CELL / 2.0));
        }
        let area = Rect::from_center_size(at, (2.0 * radius, 2.0 * radius));
        self.laid.push(Inlay { look: Look::Drawn(name, pose(at, 0.0, 1.0)), area });
    }
}

/// A plain field in a border of lozenges, with a fringe at each end.
fn carpet(pen: &mut Pen, area: Rect, [field, border]: [&str; 2]) {
    let (half, width) = (area.size().max_side() / 2.0, area.size().min_side() / 2.0);
    let place = pose(area.center(), if area.width() < area.height() { Side::East.turn() } else { 0.0 }, 1.0);
    let (body, band) = (Rect::new(9.0 - half, -width, half - 9.0, width), if width > 60.0 { 20.0 } else { 16.0 });
    let (mut fringe, mut pattern, tassels) = (Path::new(), Path::new(), (width / 7.0).round());
    for (end, index) in (0..tassels as i32).flat_map(|index| [(-1.0, index), (1.0, index)]) {
        let y = |along: f64| ((f64::from(index) + along) / tassels * 2.0 - 1.0) * width;
        fringe.add_polygon(
            &[(body.x1, y(0.0)), (half + 2.0, y(0.5)), (body.x1, y(1.0))].map(|(x, y)| Point::new(end * x, y)),
        );
    }
    let corners = corners_of(body.inset(-band / 2.0));
    for (from, to) in corners.into_iter().zip(corners.into_iter().cycle().skip(1)) {
        let (count, way) = (((from.distance(to) - band) / 30.0).round(), (to - from).normalize());
        let (along, across) = (way * (from.distance(to) - band) / count / 2.0, way.turn_90() * band / 2.0);
        for at in (0..count as i32).map(|index| from + way * band / 2.0 + along * f64::from(2 * index + 1)) {
            pattern.add_polygon(&[-along, -across, along, across].map(|reach| at + reach * 0.62));
        }
    }
    pen.area(fringe.transformed(place), "cloth", FINE);
    pen.area(Path::from(body).transformed(place), border, 2.6);
    pen.area(pattern.transformed(place), "weave", FINE);
    pen.area(Path::from(body.inset(-band)).transformed(place), field, FIRM);
}

impl Painter<'_> {
    /// The grid runs on across them in a finer line.
    pub(super) fn inlays(&mut self) -> Scene {
        self.begin("inlays");
        let (grid, mut pen) = (self.map.grid, self.toolbox.pen());
        for Inlay { look, area, .. } in inlays(self.map).into_iter().filter(|_| !self.showing.theme.is_plain()) {
            match look {
                Look::Carpet(paints) => carpet(&mut pen, area, paints),
                Look::Plinth => {
                    pen.area(area, "wall", FIRM);
                    pen.area(area.inset(-10.0), "rock-top", FINE);
                }
                Look::Drawn(name, place) => self.put(&mut pen, name, place),
            }
            let cells = grid.cells().filter(|&cell| area.inset(0.6 * CELL).contains(grid.centre(cell)));
            let outlines = Path::polygons(cells.map(|cell| grid.corners(cell)));
            if !matches!(look, Look::Drawn("firepit", _)) {
                pen.scene.clipped(Shape::stroked(outlines, pen.stroke("ink", 0.7)).into(), area);
            }
        }
        pen.scene
    }
}
