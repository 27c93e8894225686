//! The plan of the whole dungeon. It is drawn in cells.

use super::legend::{least_width, legend};
use super::settings::{Battlemaps, Settings};
use super::sheets::RoomSheet;
use crate::art::dungeon::{Ink, Rock, Weight};
use crate::art::rooms::{doors, flooring, furniture};
use crate::base::colour::Colour;
use crate::base::geometry::{Affine, Corner, Insets, Point, Polygons, Rect, Size, Vec2, pose};
use crate::export::vtt;
use crate::layout::print::Print;
use crate::layout::{Cut, Extra, Furniture, Piece};
use crate::model::battlemap::Gate;
use crate::model::plan::INSET;
use crate::model::plan::things::Sign;
use crate::model::rooms::{Dungeon, Portal, Room};
use crate::rules::rooms::BORDER;
use crate::scene::text::{Align, Fonts, Type};
use crate::scene::theme::{Style, Theme};
use crate::scene::{Path, Scene, Shape, Stroke};

const ID: &str = "map";
/// In points. A plan that needs smaller cells than this is spread over pages.
const SMALLEST_CELL: f64 = 5.5;
const LARGEST_CELL: f64 = 24.0;

#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub spec: &'a Settings,
    pub dungeon: &'a Dungeon,
    /// Each room's own battlemap, whose furniture the plan shows.
    pub sheets: &'a [RoomSheet],
}

impl<'a> Overview<'a> {
    fn area(self) -> Rect {
        Size::new(self.dungeon.width.into(), self.dungeon.height.into()).to_rect()
    }

    /// The room that the legend takes, and the size of a cell in points.
    fn fit(self, print: &Print) -> (Insets, f64) {
        let (_, height) = legend(self.spec, self.dungeon, least_width(print), print);
        let room = Insets { y0: height, ..Insets::ZERO };
        (room, print.scale_to_fit(self.area().size(), room).clamp(SMALLEST_CELL, LARGEST_CELL))
    }

    pub fn piece(self, print: &'a Print) -> Piece<'a> {
        let (room, cell) = self.fit(print);
        let size = self.area().size() * cell;
        // The plan is centred in what the legend leaves of its page, and the legend stays at the head of that page.
        let spaces = print.frames().map(|frame| (frame.area - room - Insets::uniform(Cut::clearance(print))).size());
        let space =
            spaces.into_iter().find(|space| size.width < space.width + 1e-3 && size.height < space.height + 1e-3);
        let (width, slack) = space.map_or((0.0, 0.0), |space| (space.width, space.height - size.height));
        let (legend, _) = legend(self.spec, self.dungeon, width.max(least_width(print)), print);
        let (cut, rise) = (Cut::new(size.to_rect().into(), print), room.y0 + slack / 2.0);
        let art = move || {
            let ink = Ink::new(&print.theme, Rock::Hatch, cell);
            let (mut scene, places) = self.plan(&ink, &print.theme, true);
            scene.layer("labels", self.labels(&ink, &places, cell, &print.theme.fonts));
            scene.transformed(Affine::scale(cell))
        };
        let above =
            move |window: Rect| legend.clone().transformed(Affine::translate((window.center().x, window.y0 - rise)));
        let furniture = Furniture { room, draw: Box::new(above) };
        Piece { furniture: Some(furniture), caption: Some("Plan".to_owned()), ..Piece::new(ID, cut, art) }
    }

    fn ends(self, portal: &Portal) -> [Point; 2] {
        [0, 1].map(|end| self.dungeon.rooms[portal.rooms[end]].threshold(portal.exits[end]).0)
    }

    fn way_in(self) -> Point {
        self.dungeon.rooms[0].threshold(self.dungeon.entrance.exit).0
    }

    /// Each exit that is no wall, as its room's index and its own number.
    fn exits(self) -> impl Iterator<Item = (usize, usize)> {
        let portals = self.dungeon.portals.iter().filter(|portal| portal.gate().is_some());
        portals.flat_map(|portal| portal.rooms.into_iter().zip(portal.exits)).chain([(0, self.dungeon.entrance.exit)])
    }

    /// Where an exit's number stands.
    fn exit_place(self, room: usize, exit: usize) -> Point {
        let (at, side) = self.dungeon.rooms[room].threshold(exit);
        at - side.outward() * 0.35
    }

    /// The rooms and passages, out to the middle of their walls.
    fn floor(self, has_passage: impl Fn(Gate) -> bool) -> Polygons {
        let portals = self.dungeon.portals.iter().filter(|portal| portal.gate().is_some_and(&has_passage));
        let entrance = [self.way_in(), self.way_in() - (0.0, f64::from(BORDER + 1))];
        let passage = |[from, to]: [Point; 2]| Rect::from_points(from, to).inset(0.5);
        let parts = portals.map(|portal| self.ends(portal)).chain([entrance]).map(passage);
        Polygons::union_all(
            &parts.chain(self.dungeon.rooms.iter().map(Room::bounds)).map(Polygons::rect).collect::<Vec<_>>(),
        )
    }

    /// Without `secrets`, a secret door's passage is rock, and all doors look alike. It comes with a clear place for
    /// each room's label.
    fn plan(self, ink: &Ink, theme: &Theme, secrets: bool) -> (Scene, Vec<Point>) {
        let floor = self.floor(|gate| secrets || gate != Gate::Secret).grown(-INSET, Corner::Sharp);
        let mut ground = ink.floor(&floor);
        for room in &self.dungeon.rooms {
            ground.shape(Shape::new(room.bounds().inset(-INSET), Some(Colour::WHITE), None).with_id(&room.id));
        }
        let (mut signs, mut places, mut grid) = (Scene::new(), Vec::new(), ink.grid(&floor));
        let mut by_exits = vec![Vec::new(); self.dungeon.rooms.len()];
        for (room, exit) in self.exits() {
            // Its number, and a step into the room.
            let (number, inwards) =
                (self.exit_place(room, exit), -self.dungeon.rooms[room].threshold(exit).1.outward());
            by_exits[room].push(Rect::from_points(number, number + inwards * 0.6).inset(0.5));
        }
        for ((room, sheet), mut taken) in self.dungeon.rooms.iter().zip(self.sheets).zip(by_exits) {
            let mut props = Scene::new();
            furniture::furnish(&mut props, ink, room, &sheet.map, &mut taken);
            let label = furniture::label_place(room.bounds(), &taken);
            let adornment = flooring::adornment(room, ink, label, &taken);
            taken.extend([adornment.bounds(), furniture::label_box(label)]);
            grid.append(if theme.is_coloured() {
                flooring::tinted(room, ink, theme)
            } else {
                flooring::inked(room, ink, &taken)
            });
            signs.append(adornment);
            signs.append(props);
            places.push(label);
        }
        for portal in self.dungeon.portals.iter().filter(|portal| secrets || portal.gate() != Some(Gate::Secret)) {
            let ([from, to], plain) =
                (self.ends(portal), if portal.gate() == Some(Gate::Open) { Sign::Arch } else { Sign::Door });
            if let Some(sign) = portal.result.map_or(Some(plain), |result| result.sign(plain)) {
                let sign = if secrets { sign } else { plain };
                signs.add(doors::portal(ink, sign), pose(from.midpoint(to), portal.side.turn(), 1.0));
            }
        }
        signs.place(ink.sign(Sign::Arrow), pose(self.way_in() - (0.0, 2.0), 0.0, 1.0));
        let mut scene = Scene::new();
        scene.layer("rock", ink.rock(&floor, self.area()));
        scene.layer("walls", ink.walls(&floor));
        scene.layer("floor", ground);
        if theme.style == Style::Outline {
            // Thin walls would be lost among the furniture.
            grid.stroke(&floor, Stroke { width: INSET, ..ink.pen(Weight::Bold) }.sharp());
        }
        scene.layer("grid", grid);
        scene.layer("symbols", signs);
        (scene, places)
    }

    fn labels(self, ink: &Ink, places: &[Point], cell: f64, fonts: &Fonts) -> Scene {
        let mut scene = Scene::new();
        let mut write = |text: &str, style: Type, at: Point, has_ring: bool| {
            let line = fonts.line(text, style).resized(style.size.max(6.5 / cell));
            let baseline = at + (0.0, line.cap_height() / 2.0);
            if has_ring {
                let ring = Path::circle(at, line.size.max(line.width) * 0.5 + line.size * 0.14);
                scene.fill_and_stroke(ring, Colour::WHITE, ink.pen(Weight::Bold));
            } else {
                let size = Size::new((line.width + 0.55).max(line.size * 1.15), line.size * 1.15);
                let plate = Rect::from_center_size(at, size).to_rounded_rect(size.height / 2.0);
                scene.fill_and_stroke(&kurbo::Shape::to_path(&plate, 0.005), Colour::WHITE, ink.pen(Weight::Fine));
            }
            scene.text(line, baseline, Align::Centre, ink.colour());
        };
        for (index, (room, &at)) in self.dungeon.rooms.iter().zip(places).enumerate() {
            write(&(index + 1).to_string(), Type::new(1.3).bold(), at, true);
            write(room.purpose.name(), Type::new(0.8).italic(), at + (0.0, 1.4), false);
        }
        for (room, exit) in self.exits().filter(|_| self.spec.battlemaps == Battlemaps::Shared) {
            write(&exit.to_string(), Type::new(0.7).bold(), self.exit_place(room, exit), false);
        }
        scene
    }

    pub fn tabletop(self, print: &'a Print) -> Option<Extra<'a>> {
        self.spec
            .sheets
            .writes_tabletop(print)
            .then(|| crate::kinds::shared::tabletop(ID.to_owned(), move || self.traced(print)))
    }

    fn traced(self, print: &Print) -> vtt::Map {
        let (mut walls, mut doors) = (vtt::walls_round(&self.floor(|_| true), self.area()), Vec::new());
        for portal in &self.dungeon.portals {
            let ([from, to], half): (_, Vec2) = (self.ends(portal), portal.side.outward().turn_90() / 2.0);
            let across = |at: Point| [at - half, at + half];
            match portal.gate() {
                Some(Gate::Door) => doors.push(vtt::Door { ends: across(from.midpoint(to)), blocks_sight: true }),
                // A secret passage is hidden from both its rooms.
                Some(Gate::Secret) => walls.extend([from, to].map(|at| across(at).to_vec())),
                Some(Gate::Open) | None => {}
            }
        }
        // Furniture is placed by its size with its lines, so other pens than the plan's could move it.
        let ink = Ink::new(&print.theme, Rock::Hatch, self.fit(print).1);
        vtt::Map {
            columns: self.dungeon.width as usize,
            rows: self.dungeon.height as usize,
            scene: self.plan(&ink, &print.theme, false).0,
            view: self.area(),
            walls,
            doors,
            ..vtt::Map::default()
        }
    }
}
