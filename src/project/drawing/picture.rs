//! A board's pixels: all of a window, or only the patch that differs from an earlier picture.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::hash::Hash;

use serde::Deserialize;

use super::hexes::HexTools;
use super::plans::PlanTools;
use super::script::YamlPath;
use super::{Board, Map};
use crate::art::dungeon::Ink;
use crate::art::plan::LevelPainter;
use crate::art::region::{self, Labels, Numbers, RegionView};
use crate::base::Result;
use crate::base::geometry::{Affine, Point, Rect};
use crate::kinds::plan_keys::PLAN;
use crate::model::dungeon::{Level, Note};
use crate::model::plan::{Link, Prop, STEPS, Socket, Space, Square, Stairway};
use crate::model::region::Site;
use crate::model::{Course, Way};
use crate::project::page::pixels;
use crate::scene::{Scene, Theme, fingerprint};
use crate::settings::edit::in_flow;

/// How far from a change a plan's drawing may differ.
const SQUARE_REACH: f64 = 3.0;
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

/// For the hash of each thing that is drawn, the box that it may touch.
#[derive(Default)]
pub struct Marks(BTreeMap<u64, Rect>);

impl Marks {
    fn add(&mut self, thing: impl Hash, area: Rect) {
        self.add_placed((thing, [area.x0, area.y0, area.x1, area.y1].map(f64::to_bits)), area);
    }

    /// One that tells its own place, and is the same however its box changes.
    fn add_placed(&mut self, thing: impl Hash, area: Rect) {
        self.0.insert(fingerprint(&thing), area);
    }

    fn change_from(&self, old: &Self) -> Option<Rect> {
        let only = |(one, other): (&Self, &Self)| {
            let unshared = one.0.iter().filter(|(thing, _)| !other.0.contains_key(thing));
            unshared.map(|(_, area)| *area).reduce(|all, one| all.union(one))
        };
        [(self, old), (old, self)].into_iter().filter_map(only).reduce(|all, one| all.union(one))
    }
}

fn around(points: impl IntoIterator<Item = Point>, reach: f64) -> Rect {
    let boxes = points.into_iter().map(|at| Rect::from_points(at, at));
    boxes.reduce(|all, one| all.union(one)).unwrap_or_default().inset(reach)
}

impl Board {
    /// `since` is the edition of the picture that the caller has of this very window, if any.
    pub fn paint(&mut self, window: Window, since: Option<&str>) -> Result<Patch> {
        let naming = if let Map::Hexes(hexes) = self.map()? { hexes.naming() } else { 0 };
        if naming != self.labels.0 {
            self.labels = (naming, OnceCell::new());
        }
        let (map, mut marks) = (self.map()?, Marks::default());
        marks.add((self.other_settings(), self.cell.to_bits()), self.paper);
        match &map {
            Map::Hexes(hexes) => hexes.mark(&mut marks),
            Map::Plan(tools) => tools.mark(&mut marks),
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
            Map::Plan(tools) => tools.scene(shown),
        };
        let pixels = pixels(&scene, Affine::translate(-area.origin().to_vec2()) * to_pixels, place[2], place[3]);
        let edition = format!("{:x}", fingerprint(&Vec::from_iter(marks.0.keys())));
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
        let job = script.get(&YamlPath::default());
        let entries = script.root().into_iter().chain(&job).flat_map(|node| node.entries().unwrap_or_default());
        let is_marked = |typed: &str| {
            typed == "jobs" || PLAN.answers_to(typed) || self.kind().drawn_keys().any(|key| key.answers_to(typed))
        };
        let others = entries.filter(|(key, _)| !key.text().is_ok_and(is_marked));
        others.flat_map(|(key, value)| [key, value]).map(in_flow).collect()
    }
}

impl HexTools<'_> {
    fn extras(&self) -> region::Extras<'_> {
        let settings = self.map.settings;
        let numbers = self.map.numbers_in_hexes();
        region::Extras { terrains: &settings.terrains, symbols: &settings.symbols, numbers, ids: None }
    }

    /// A hash of all that moves a name. Most strokes change none of it.
    fn naming(&self) -> u64 {
        let sites = self.region.sites().map(|(cell, it)| (cell, it.is_water(), it.feature, &it.name, it.name_size));
        let courses = self.region.courses.iter().map(|course| (course.way.name(), &course.stops, &course.name));
        let scale = (self.board.other_settings(), self.board.cell.to_bits());
        fingerprint(&(Vec::from_iter(sites), Vec::from_iter(courses), scale))
    }

    fn labels(&self, view: &RegionView) -> &Labels {
        let hex = self.board.cell;
        let numbers = || self.extras().numbers.map(|notation| Numbers::new(view, hex, notation));
        self.board.labels.1.get_or_init(|| Labels::place(view, hex, numbers(), Vec::new(), self.board.theme()))
    }

    fn mark(&self, marks: &mut Marks) {
        let (grid, view) = (self.region.grid, RegionView::whole(self.region));
        marks.add(
            self.region.sites().all(|(_, site)| site.ground.is_none() && site.feature.is_none()),
            self.board.paper,
        );
        let ground_reach = region::ground_reach(&view, self.board.cell, self.board.theme());
        // These are taken apart in full, so that a new field cannot be forgotten.
        for (cell, site) in self.region.sites() {
            let Site {
                ground,
                wooded,
                tint,
                feature,
                symbol,
                name,
                name_size,
                secret,
                elevation: _,
                roll: _,
                population: _,
                lairs: _,
                note: _,
            } = site;
            marks.add_placed((cell, ground.as_ref().map(|it| it.name()), wooded, tint), ground_reach(cell));
            if feature.is_some() || name.is_some() {
                marks.add((feature, symbol, name, name_size, secret), around([grid.centre(cell)], region::EDIT_REACH));
            }
        }
        for Course { way, stops, flows: _, name, tint, secret } in &self.region.courses {
            let reach = around(stops.iter().map(|&cell| grid.centre(cell)), region::EDIT_REACH);
            // A river swells with those that run into it, however far off.
            let others = self.region.courses_of(Way::River).filter(|_| *way == Way::River);
            let joined = others.map(|other| &other.stops).filter(|other| other.iter().any(|stop| stops.contains(stop)));
            marks.add((way.name(), stops, name, tint, secret, Vec::from_iter(joined)), reach);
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

impl PlanTools<'_> {
    fn mark(&self, marks: &mut Marks) {
        // These are taken apart in full, so that a new field cannot be forgotten.
        let Level { plan, key, tiles: _, own_caps: _, entrance: _, gate, art: _, frame: _, notes } = self.level;
        let below = self.dungeon.storey_below(self.index).map(|below| &self.dungeon.levels[below].plan);
        marks.add((plan.outside, below.map(|below| Vec::from_iter(below.floor()))), self.board.paper);
        // A building's grounds are laid out round all of it.
        let reach = if plan.outside.is_some() { self.board.paper.size().max_side() } else { SQUARE_REACH };
        let mut at_edge = |what: &str, at: Socket, setback: f64| {
            marks.add((what, at.cell, at.out, setback.to_bits()), around([at.middle()], reach + 0.5 + setback));
        };
        plan.links.iter().for_each(|&Link { at, door, setback }| at_edge(door.name(), at, setback));
        for (what, edges) in [("window", &plan.windows), ("exit", &plan.exits), ("end", &plan.loose_ends)] {
            edges.iter().for_each(|&at| at_edge(what, at, 0.0));
        }
        gate.iter().for_each(|&at| at_edge("gate", at, 0.0));
        for Stairway { at, to_level: _, letter, out, secret } in &plan.stairways {
            marks.add((letter, out, secret), around([at.centre()], reach + 1.0));
        }
        for Note { label, at, text: _ } in notes {
            marks.add((label, at), around(at.iter().map(|at| at.centre()), reach));
        }
        for room in key {
            marks.add(room.number, self.space(room).bounds().inset(reach));
        }
        for space in plan.spaces.iter().filter(|space| !space.cells.is_empty()) {
            let Space { shape: _, cells, group: _, wild, near: _, props, paving, cuts, district } = space;
            let square = |&at: &Square| (at, STEPS.map(|out| plan[at].is_open(out)), plan.hazards.get(&at));
            let prop = |&Prop { sign, place, loose: _, secret, girth: _, shine: _ }: &Prop| {
                (sign, place.as_coeffs().map(f64::to_bits), secret)
            };
            let design = space.room().map(|(room, _)| (room.design.name, room.design.decor.len()));
            let look = (space.shape_name(), design, wild, paving, cuts, district);
            let (squares, props) = (Vec::from_iter(cells.iter().map(square)), Vec::from_iter(props.iter().map(prop)));
            marks.add((look, squares, props), space.bounds().inset(reach));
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
