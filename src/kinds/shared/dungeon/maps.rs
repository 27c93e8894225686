//! A level's maps as pieces: what each shows, at what scale, and what stands round it.

use std::sync::{Arc, OnceLock};

use super::{DungeonPress, key};
use crate::art::dungeon::Ink;
use crate::art::plan::{self, LevelPainter, compass, margins};
use crate::base::geometry::{Affine, INCH, Insets, Point, Rect};
use crate::base::{Result, numbered_id};
use crate::export::vtt::Tabletop;
use crate::layout::{Audience, Cut, Furniture, Mesh, Piece};
use crate::model::dungeon::{Level, Note};
use crate::model::plan::{Plan, Square, View};
use crate::rules::plan::seen;
use crate::scene::{Align, Path, Scene, Type};

/// For the heading above a map.
const HEADING: f64 = 22.0;
/// In points. Below this, the rooms' numbers hide the rooms.
pub const LEGIBLE_CELL: f64 = 6.0;
/// For a map that is spread over pages because it would be illegible on one.
const SPREAD_CELL: f64 = INCH / 8.0;
/// A small plan is not blown up past this.
const LARGEST_CELL: f64 = 0.55 * INCH;
/// In points: the size for which a tabletop's lines are weighted.
const TABLETOP_CELL: f64 = 36.0;

/// For each level, what the players' map shows, if anything.
pub type Known = Arc<[Option<Plan>]>;

pub fn id(stem: &str, index: usize) -> String {
    if index == 0 { stem.to_owned() } else { numbered_id(stem, index + 1) }
}

impl<'a> DungeonPress<'a> {
    pub fn known(self) -> Result<Known> {
        let seen = self.look.reveal.as_ref().map(|reveal| reveal.seen(&self.dungeon.levels)).transpose()?;
        Ok(seen::for_players(&self.dungeon.levels, seen.as_deref()).into())
    }

    /// The referee's plan of a level, or the players'.
    fn plan<'p>(self, index: usize, known: Option<&'p Known>) -> Option<&'p Plan>
    where
        'a: 'p,
    {
        known.map_or(Some(&self.dungeon.levels[index].plan), |known| known[index].as_ref())
    }

    /// The squares that a map covers. The players' follow from what they know, and from nothing else.
    pub fn area(self, index: usize, known: Option<&Known>) -> Rect {
        let Some(plan) = self.plan(index, known) else { return Rect::ZERO };
        let (floor, border) = (plan.extent(), if plan.outside.is_some() { 3.0 } else { 2.0 });
        let Some(frame) = self.dungeon.levels[index].frame.map(|size| Square(0, 0).block(size)) else {
            let own = floor.unwrap_or_default().inset(border);
            let below = self.dungeon.storey_below(index).filter(|&below| self.plan(below, known).is_some());
            return below.map_or(own, |below| own.union(self.area(below, known)));
        };
        let floor = floor.unwrap_or(frame);
        let past = |floor: f64, frame: f64| if floor > frame { floor + border } else { frame };
        let whole = Rect::new(0.0, 0.0, past(floor.x1, frame.x1), past(floor.y1, frame.y1));
        if known.is_some() && self.look.reveal.is_some() { floor.inset(border).intersect(whole) } else { whole }
    }

    /// The side of a square, on a page that has furniture in `room`. The referee's levels share one.
    pub fn cell(self, index: usize, known: Option<&Known>, room: Insets) -> f64 {
        let fit = |index: usize| self.print.scale_to_fit(self.area(index, known).size(), room);
        let levels = if known.is_some() { index..index + 1 } else { 0..self.dungeon.levels.len() };
        let fills_page = self.dungeon.levels[index].frame.is_some() && (known.is_none() || self.look.reveal.is_none());
        let fit = levels.map(fit).fold(if fills_page { f64::INFINITY } else { LARGEST_CELL }, f64::min);
        self.look.cell.unwrap_or(if self.look.spreads && fit < LEGIBLE_CELL { SPREAD_CELL } else { fit })
    }

    /// What the letters and numbers take on each side of the referee's map.
    fn band(self) -> f64 {
        if self.look.has_margins { margins::BAND } else { 0.0 }
    }

    /// What they and the legend take.
    pub fn margins(self) -> Insets {
        Insets { y1: self.band() + self.legend_height(), ..Insets::uniform(self.band()) }
    }

    /// One level for the referee, for a page of its own.
    pub fn map(self, index: usize) -> Piece<'a> {
        let caption = self.caption(index, self.dungeon.levels.len(), "Referee’s map");
        self.map_under(index, self.heading(caption), false, Vec::new())
    }

    /// The same under any heading, and with more `labels`.
    pub fn map_under(self, index: usize, head: Furniture<'a>, head_tells_doors: bool, labels: Vec<Note>) -> Piece<'a> {
        let (band, area) = (self.margins(), self.area(index, None));
        let room = Insets { y0: band.y0 + head.room.y0, ..band };
        let cell = self.cell(index, None, room);
        let (size, legend) = (area.size() * cell, OnceLock::new());
        let draw = move |window: Rect| {
            let mut scene = (head.draw)(Rect { y0: window.y0 - band.y0, ..window });
            let rose = if window.area() > size.area() - 1.0 { self.rose(index, area, cell) } else { Scene::new() };
            let legend =
                legend.get_or_init(|| self.legend(index, cell, size.width, !head_tells_doors, rose.is_empty()));
            let foot = window.y1 + self.band() + Cut::clearance(self.print);
            scene.add(legend.clone(), Affine::translate((window.center().x, foot)));
            scene.append(rose);
            if self.look.has_margins {
                scene.append(margins::draw(area, cell, window, &self.print.theme));
            }
            scene
        };
        let caption = self.caption(index, self.dungeon.levels.len(), "Referee’s map");
        let furniture = Some(Furniture { room, draw: Box::new(draw) });
        Piece { caption: Some(caption), furniture, ..self.piece(id("map", index), index, None, cell, labels) }
    }

    /// Where a map on one page has a stretch of bare rock.
    fn rose(self, index: usize, area: Rect, cell: f64) -> Scene {
        let (Level { plan, notes, frame, .. }, theme) = (&self.dungeon.levels[index], &self.print.theme);
        let labels: Vec<Square> = notes.iter().flat_map(|note| note.at.iter().copied()).collect();
        let is_in_rock = plan.view == View::Top && plan.outside.is_none() && self.look.files.is_empty();
        // In a plan of the user's own, bones might be taken for a part of it.
        let (ink, relics) = (Ink::new(theme, self.look.rock, cell), if frame.is_some() { 2 } else { 0 });
        let is_adorned = is_in_rock && !theme.is_plain();
        if is_adorned { compass::ornaments(plan, &labels, area, relics, &ink, theme) } else { Scene::new() }
    }

    /// Each with the index of its level. A level of which they know nothing has none.
    pub fn players_maps(self, known: &Known) -> Vec<(usize, Piece<'a>)> {
        // The user's pictures are left blank, so there must be some other tile.
        let has_plan = |index: &usize| {
            let tiles = &self.dungeon.levels[*index].tiles;
            known[*index].is_some() && (tiles.is_empty() || tiles.iter().any(|tile| tile.picture.is_none()))
        };
        let levels: Vec<usize> = (0..known.len()).filter(has_plan).collect();
        let piece = |&index: &usize| {
            let caption = self.caption(index, levels.last().map_or(1, |last| last + 1), "Players’ map");
            let furniture = self.heading(caption.clone());
            let cell = self.cell(index, Some(known), furniture.room);
            let piece = self.piece(id("players", index), index, Some(known.clone()), cell, Vec::new());
            (index, Piece { caption: Some(caption), furniture: Some(furniture), audience: Audience::Players, ..piece })
        };
        levels.iter().map(piece).collect()
    }

    fn piece(self, id: String, index: usize, known: Option<Known>, cell: f64, labels: Vec<Note>) -> Piece<'a> {
        let (Self { dungeon, look, print, .. }, area) = (self, self.area(index, known.as_ref()));
        let draw = move || {
            let (level, ink) = (&dungeon.levels[index], Ink::new(&print.theme, look.rock, cell));
            let plan = self.plan(index, known.as_ref()).unwrap_or(&level.plan);
            let below = dungeon.storey_below(index).and_then(|below| self.plan(below, known.as_ref()));
            let painter = LevelPainter { level, plan, below, area, ink: &ink, fonts: &print.theme.fonts };
            let layers = match known {
                Some(_) => painter.for_players(),
                None => painter.for_referee(|index| &look.files[index].picture, &labels),
            };
            layers.into_scene_from(area.origin(), area.inset((print.bleed + 1.0) / cell), cell)
        };
        let cut = Cut::new(Path::from((area.size() * cell).to_rect()), print);
        Piece { mesh: Some(Box::new(Mesh::of_squares(area, cell))), ..Piece::new(id, cut, draw) }
    }

    /// The referee's has every room, since its fog hides the secret ones.
    pub fn tabletop(self, index: usize, known: Option<&Known>) -> Tabletop {
        let (level, area) = (&self.dungeon.levels[index], self.area(index, known));
        let (plan, ink) = (
            self.plan(index, known).unwrap_or(&level.plan),
            Ink::new(&self.print.theme, self.look.rock, TABLETOP_CELL),
        );
        let below = self.dungeon.storey_below(index).and_then(|below| self.plan(below, known)).map(Plan::disguised);
        let mut layers = plan::map(&plan.disguised(), area, below.as_ref(), &ink, level.art);
        let (floor, view) = (std::mem::take(&mut layers.floor), area.scale_from_origin(TABLETOP_CELL));
        Tabletop { scene: layers.into_scene(area, TABLETOP_CELL), view, floor, plan: plan.part(area, |_| true) }
    }

    fn caption(self, index: usize, levels: usize, whose: &str) -> String {
        let level = key::level_name(self.dungeon.levels[index].plan.view, index + 1);
        if levels == 1 { whose.to_owned() } else { format!("{level} · {whose}") }
    }

    fn heading(self, words: String) -> Furniture<'a> {
        Furniture {
            room: Insets::new(0.0, HEADING, 0.0, 0.0),
            draw: Box::new(move |window| self.headline(window, &words)),
        }
    }

    /// The title, made smaller if it must be, and which map this is.
    fn headline(self, window: Rect, words: &str) -> Scene {
        let (print, mut scene, baseline) = (self.print, Scene::new(), window.y0 - 9.0);
        let aside = print.theme.fonts.line(words, Type::new(9.0).italic());
        let (room, accent) = (window.width() - aside.width - 12.0, print.theme.accent());
        if print.title.is_some() || room > 100.0 {
            let title = print.theme.fonts.fitted(self.title, Type::new(15.0).bold(), 7.0, room);
            scene.text(title, Point::new(window.x0, baseline), Align::Left, accent);
        }
        let rule = Path::polyline(&[window.x0, window.x1].map(|x| Point::new(x, window.y0 - 3.0)));
        scene.stroke(rule, print.theme.title_rule());
        if aside.width < window.width() {
            scene.text(aside, Point::new(window.x1, baseline), Align::Right, print.theme.quiet_ink());
        }
        scene
    }
}
