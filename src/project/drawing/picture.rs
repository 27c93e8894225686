//! A board's pixels: all of a window, or only the patch that differs from an earlier picture.

use std::collections::BTreeSet;
use std::hash::Hash;

use serde::Deserialize;

use super::hexes::Hexes;
use super::plans::Floors;
use super::script::{Spot, field};
use super::{Board, DRAWN_KEYS, Map};
use crate::art::dungeon::Ink;
use crate::art::plan::LevelPainter;
use crate::art::region::{self, Labels, Numbers, RegionView};
use crate::base::Result;
use crate::base::geometry::{Affine, Point, Rect};
use crate::model::Way;
use crate::model::plan::{Socket, Square};
use crate::project::page::pixels;
use crate::scene::{Scene, Theme, fingerprint};
use crate::settings::edit::in_flow;

/// How far from a change a plan's drawing may differ.
const SQUARE_REACH: f64 = 2.0;
/// A zoomed view and the whole board each have a picture to patch.
const EDITIONS_KEPT: usize = 6;

/// A part of a board in pixels.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Window {
    /// Its top left, in cells.
    pub corner: [f64; 2],
    /// Pixels to a cell.
    pub scale: f64,
    /// Its width and height.
    pub size: [u32; 2],
}

/// What has to be laid over an earlier picture of a window.
pub struct Patch {
    /// Names the picture that results.
    pub edition: String,
    /// Left, top, width and height in the window.
    pub place: [u32; 4],
    /// Red, green, blue and opacity, row by row.
    pub pixels: Vec<u8>,
}

/// Each thing that is drawn, as a hash and the box that it may touch.
#[derive(Default)]
pub struct Marks(BTreeSet<(u64, [i32; 4])>);

impl Marks {
    fn add(&mut self, thing: impl Hash, area: Rect) {
        let Rect { x0, y0, x1, y1 } = area.scale_from_origin(4.0).expand();
        self.0.insert((fingerprint(&thing), [x0, y0, x1, y1].map(|side| side as i32)));
    }

    fn change_from(&self, old: &Self) -> Option<Rect> {
        let boxes = self.0.symmetric_difference(&old.0).map(|(_, sides)| sides.map(|side| f64::from(side) / 4.0));
        boxes.map(|[x0, y0, x1, y1]| Rect { x0, y0, x1, y1 }).reduce(|all, one| all.union(one))
    }
}

fn around(points: impl IntoIterator<Item = Point>, reach: f64) -> Rect {
    let boxes = points.into_iter().map(|at| Rect::from_points(at, at));
    boxes.reduce(|all, one| all.union(one)).unwrap_or_default().inset(reach)
}

impl Board {
    /// `since` is the edition of the picture that the caller has of this very window, if any.
    pub fn paint(&mut self, window: Window, since: Option<&str>) -> Result<Patch> {
        let (map, mut marks) = (self.map()?, Marks::default());
        marks.add((self.other_settings(), self.cell.to_bits()), self.paper);
        match &map {
            Map::Hexes(hexes) => hexes.mark(&mut marks),
            Map::Floors(floors) => floors.mark(&mut marks),
        }
        let corner = self.paper.origin() + (window.corner[0], window.corner[1]);
        let to_pixels = Affine::scale(window.scale) * Affine::translate(-corner.to_vec2());
        let whole = Rect::new(0.0, 0.0, window.size[0].into(), window.size[1].into());
        let area = match self.painted.iter().find(|(edition, _)| Some(&**edition) == since) {
            Some((_, old)) => {
                marks.change_from(old).map(|it| to_pixels.transform_rect_bbox(it).expand().intersect(whole))
            }
            None => Some(whole),
        };
        let area = area.filter(|area| area.area() > 0.0).unwrap_or_default();
        let place = [area.x0, area.y0, area.width(), area.height()].map(|side| side as u32);
        let shown = to_pixels.inverse().transform_rect_bbox(area).intersect(self.paper);
        let scene = match &map {
            _ if shown.area() == 0.0 => Scene::new(),
            Map::Hexes(hexes) => hexes.scene(shown),
            Map::Floors(floors) => floors.scene(shown),
        };
        let pixels = pixels(&scene, Affine::translate(-area.origin().to_vec2()) * to_pixels, place[2], place[3]);
        let edition = format!("{:x}", fingerprint(&marks.0));
        self.painted.retain(|(old, _)| *old != edition);
        self.painted.insert(0, (edition.clone(), marks));
        self.painted.truncate(EDITIONS_KEPT);
        Ok(Patch { edition, place, pixels: pixels.unwrap_or_default() })
    }

    fn theme(&self) -> &Theme {
        &self.now.project.jobs()[self.job].order().print.theme
    }

    /// All but the keys that strokes write. Any of them may change the whole look.
    fn other_settings(&self) -> Vec<String> {
        let script = self.script();
        let job = script.get(&Spot::default());
        let entries = script.root().into_iter().chain(&job).flat_map(|node| node.entries().unwrap_or_default());
        let others = entries
            .filter(|(key, _)| !DRAWN_KEYS.iter().chain(&["jobs", "plan"]).any(|own| key.is(&own.replace('_', "-"))));
        let outside = job.iter().filter_map(|job| field(field(job, "plan")?, "outside"));
        others.flat_map(|(key, value)| [key, value]).chain(outside).map(in_flow).collect()
    }
}

impl Hexes<'_> {
    fn extras(&self) -> region::Extras<'_> {
        let settings = self.map.settings;
        let numbers = self.map.numbers_in_hexes();
        region::Extras { terrains: &settings.terrains, symbols: &settings.symbols, numbers, ids: None }
    }

    fn labels(&self, view: &RegionView) -> &Labels {
        let hex = self.board.cell;
        let numbers = || self.extras().numbers.map(|notation| Numbers::new(view, hex, notation));
        self.board.labels.get_or_init(|| Labels::place(view, hex, numbers(), self.board.theme()))
    }

    fn mark(&self, marks: &mut Marks) {
        let (grid, view) = (self.region.grid, RegionView::whole(self.region));
        marks.add(
            self.region.sites().all(|(_, site)| site.ground.is_none() && site.feature.is_none()),
            self.board.paper,
        );
        for (cell, site) in self.region.sites() {
            let look =
                (site.ground.as_ref().map(|it| it.name()), site.wooded, site.feature_name(), &site.name, site.secret);
            marks.add(look, around([grid.centre(cell)], region::EDIT_REACH));
        }
        for course in &self.region.courses {
            let reach = around(course.stops.iter().map(|&cell| grid.centre(cell)), region::EDIT_REACH);
            // A river swells with those that run into it, however far off.
            let others = self.region.courses_of(Way::River).filter(|_| course.way == Way::River);
            let joined = others.filter(|other| other.stops.iter().any(|stop| course.stops.contains(stop)));
            marks.add(
                (course.way.name(), &course.stops, &course.name, Vec::from_iter(joined.map(|it| &it.stops))),
                reach,
            );
        }
        let from_piece = view.to_piece(self.board.cell).inverse();
        for name in self.labels(&view).boxes().map(|name| from_piece.transform_rect_bbox(name)) {
            marks.add([name.x0, name.y0, name.x1].map(f64::to_bits), name.inset(1.0));
        }
    }

    fn scene(&self, shown: Rect) -> Scene {
        let (view, hex) = (RegionView::whole(self.region), self.board.cell);
        let (to_piece, mut scene) = (view.to_piece(hex), Scene::new());
        let shown = to_piece.transform_rect_bbox(shown);
        let land = region::window(&view, hex, shown, self.labels(&view), self.extras(), self.board.theme());
        scene.clipped(land, view.outline(hex));
        scene.transformed(to_piece.inverse())
    }
}

impl Floors<'_> {
    fn mark(&self, marks: &mut Marks) {
        let plan = &self.level.plan;
        // A building's grounds are laid out round all of it.
        let reach = if plan.outside.is_some() { self.board.paper.size().max_side() } else { SQUARE_REACH };
        let mut at_edge =
            |what: &str, at: Socket| marks.add((what, at.cell, at.out), around([at.middle()], reach + 0.5));
        plan.links.iter().for_each(|link| at_edge(link.door.name(), link.at));
        for (what, edges) in [("window", &plan.windows), ("exit", &plan.exits), ("end", &plan.loose_ends)] {
            edges.iter().for_each(|&at| at_edge(what, at));
        }
        self.level.gate.into_iter().for_each(|at| at_edge("gate", at));
        for way in &plan.stairways {
            marks.add(way.letter, around([way.at.centre()], reach + 1.0));
        }
        for note in &self.level.notes {
            marks.add((&note.label, &note.at), around(note.at.iter().map(|at| at.centre()), reach));
        }
        for room in &self.level.key {
            marks.add(room.number, self.space(room).bounds().inset(reach));
        }
        for space in plan.spaces.iter().filter(|space| !space.cells.is_empty()) {
            let square =
                |&at: &Square| (at, Vec::from_iter(plan[at].ways()), plan.hazards.get(&at).map(|it| it.name()));
            let props = space.props.iter().map(|prop| (prop.sign.name(), prop.place.as_coeffs().map(f64::to_bits)));
            let look = (space.shape_name(), space.room().is_some(), space.paving.map(|it| it.name()), &space.cuts);
            let squares = Vec::from_iter(space.cells.iter().map(square));
            marks.add((look, space.district, squares, Vec::from_iter(props)), space.bounds().inset(reach));
        }
    }

    fn scene(&self, shown: Rect) -> Scene {
        let (level, theme) = (self.level, self.board.theme());
        let ink = Ink::new(theme, self.look.rock, self.board.cell);
        let below = self.dungeon.storey_below(self.index).map(|below| &self.dungeon.levels[below].plan);
        let area = if level.plan.outside.is_some() { self.board.paper } else { shown.expand() };
        let painter = LevelPainter { level, plan: &level.plan, below, area, ink: &ink, fonts: &theme.fonts };
        painter.for_referee(|index| &self.look.files[index].picture, &[]).into_scene(area.inset(0.5), 1.0)
    }
}
