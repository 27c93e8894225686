//! The plan of the whole dungeon. It is drawn in cells.

use super::legend::legend;
use super::rules::{BORDER, Dungeon, Portal, Room};
use super::settings::{Battlemaps, Spec};
use super::sheets::Sheet;
use crate::art::Look;
use crate::art::dungeon::{INSET, Ink, Rock, Sign, Weight};
use crate::export::vtt;
use crate::geometry::{Affine, Corner, Insets, Point, Rect, Region, Size, Vec2, pose};
use crate::impose::{Cut, Extra, Furniture, Piece};
use crate::kinds::battlemap::Prop;
use crate::kinds::battlemap::grid::{CELL, Side};
use crate::kinds::battlemap::rules::Gate;
use crate::kinds::battlemap::scenery::Thing;
use crate::scene::{Colour, Path, Scene, Shape};
use crate::settings::{Format, Print};
use crate::text::{Align, Fonts, Type};

const ID: &str = "map";
/// In points. A plan that needs smaller cells than this is spread over pages.
const SMALLEST_CELL: f64 = 5.5;
const LARGEST_CELL: f64 = 24.0;

#[derive(Clone, Copy)]
pub struct Overview<'a> {
    pub spec: &'a Spec,
    pub dungeon: &'a Dungeon,
    /// Each room's own battlemap, whose furniture the plan shows.
    pub sheets: &'a [Sheet],
}

impl<'a> Overview<'a> {
    fn area(self) -> Rect {
        Size::new(self.dungeon.width.into(), self.dungeon.height.into()).to_rect()
    }

    pub fn piece(self, print: &'a Print) -> Piece<'a> {
        let (legend, height) = legend(self.spec, print);
        let room = Insets { y0: height, ..Insets::ZERO };
        let cell = print.scale_to_fit(self.area().size(), room).clamp(SMALLEST_CELL, LARGEST_CELL);
        let cut = Cut::new((self.area().size() * cell).to_rect().into(), print);
        let art = move || {
            let ink = Ink::new(&print.look, Rock::Hatch, cell);
            let mut scene = self.plan(&ink, true);
            scene.layer("labels", self.labels(&ink, cell, &print.fonts));
            scene.transformed(Affine::scale(cell))
        };
        let above =
            move |window: Rect| legend.clone().transformed(Affine::translate((window.center().x, window.y0 - height)));
        let furniture = Furniture { room, draw: Box::new(above) };
        Piece { furniture: Some(furniture), caption: Some("Plan".to_owned()), ..Piece::new(ID, cut, art) }
    }

    fn ends(self, portal: &Portal) -> [Point; 2] {
        [0, 1].map(|end| self.dungeon.rooms[portal.rooms[end]].threshold(portal.exits[end]).0)
    }

    fn way_in(self) -> Point {
        self.dungeon.rooms[0].threshold(self.dungeon.entrance.exit).0
    }

    /// The rooms and passages, out to the middle of their walls.
    fn floor(self, has_passage: impl Fn(Gate) -> bool) -> Region {
        let portals = self.dungeon.portals.iter().filter(|portal| portal.gate().is_some_and(&has_passage));
        let entrance = [self.way_in(), self.way_in() - (0.0, f64::from(BORDER + 1))];
        let passage = |[from, to]: [Point; 2]| Rect::from_points(from, to).inset(0.5);
        let parts = portals.map(|portal| self.ends(portal)).chain([entrance]).map(passage);
        Region::union_all(
            &parts.chain(self.dungeon.rooms.iter().map(Room::bounds)).map(Region::rect).collect::<Vec<_>>(),
        )
    }

    /// Without `secrets`, a secret door's passage is rock.
    fn plan(self, ink: &Ink, secrets: bool) -> Scene {
        let floor = self.floor(|gate| secrets || gate != Gate::Secret).grown(-INSET, Corner::Sharp);
        let mut ground = ink.floor(&floor);
        for room in &self.dungeon.rooms {
            ground.shape(Shape::new(room.bounds().inset(-INSET), Some(Colour::WHITE), None).with_id(&room.id));
        }
        let mut signs = Scene::new();
        for (room, sheet) in self.dungeon.rooms.iter().zip(self.sheets) {
            sheet.map.props.iter().for_each(|prop| furnish(&mut signs, ink, room, sheet, prop));
        }
        for portal in self.dungeon.portals.iter().filter(|portal| secrets || portal.gate() != Some(Gate::Secret)) {
            let ([from, to], plain) =
                (self.ends(portal), if portal.gate() == Some(Gate::Open) { Sign::Arch } else { Sign::Door });
            if let Some(sign) = portal.result.map_or(Some(plain), |result| result.sign(plain)) {
                // On the plan a cell is small, and the sign is what the referee looks for.
                let thickness = if secrets && sign != Sign::Secret { 2.0 } else { 1.0 };
                let place =
                    pose(from.midpoint(to), portal.side.turn(), 1.0) * Affine::scale_non_uniform(1.0, thickness);
                signs.place(ink.sign(sign), place);
            }
        }
        signs.place(ink.sign(Sign::Arrow), pose(self.way_in() - (0.0, 2.0), 0.0, 1.0));
        let mut scene = Scene::new();
        scene.layer("rock", ink.rock(&floor, self.area()));
        scene.layer("walls", ink.walls(&floor));
        scene.layer("floor", ground);
        scene.layer("grid", ink.grid(&floor));
        scene.layer("symbols", signs);
        scene
    }

    fn labels(self, ink: &Ink, cell: f64, fonts: &Fonts) -> Scene {
        let mut scene = Scene::new();
        let mut write = |text: &str, style: Type, at: Point, has_ring: bool| {
            let line = fonts.line(text, style).resized(style.size.max(6.5 / cell));
            let baseline = at + (0.0, line.cap_height() / 2.0);
            if has_ring {
                let ring = Path::circle(at, line.size.max(line.width) * 0.5 + line.size * 0.2);
                scene.fill_and_stroke(ring, Colour::WHITE, ink.pen(Weight::Plain));
            } else {
                scene.fill(Rect::from_center_size(at, (line.width + 0.3, line.size)), Colour::WHITE);
            }
            scene.text(line, baseline, Align::Centre, ink.colour());
        };
        for (index, room) in self.dungeon.rooms.iter().enumerate() {
            write(&(index + 1).to_string(), Type::new(1.5).bold(), room.bounds().center() - (0.0, 0.4), true);
            write(room.purpose.name(), Type::new(0.8).italic(), room.bounds().center() + (0.0, 1.5), false);
        }
        let portals = self.dungeon.portals.iter().filter(|portal| portal.gate().is_some());
        let exits = portals.flat_map(|portal| portal.rooms.into_iter().zip(portal.exits));
        for (room, exit) in
            exits.chain([(0, self.dungeon.entrance.exit)]).filter(|_| self.spec.battlemaps == Battlemaps::Shared)
        {
            let (at, side) = self.dungeon.rooms[room].threshold(exit);
            write(&exit.to_string(), Type::new(0.75).bold(), at - side.outward() * 0.6, false);
        }
        scene
    }

    pub fn tabletop(self, print: &'a Print) -> Option<Extra<'a>> {
        let bytes = Box::new(move || vtt::encode(&self.traced(&print.look)));
        self.spec.sheets.writes_tabletop(print).then(|| Extra { format: Format::Vtt, id: Some(ID.to_owned()), bytes })
    }

    fn traced(self, look: &Look) -> vtt::Map {
        let mut doors = Vec::new();
        for portal in &self.dungeon.portals {
            let ([from, to], across): (_, Vec2) = (self.ends(portal), portal.side.outward().turn_90() / 2.0);
            // A secret passage is hidden from both its rooms.
            let places = match portal.gate() {
                Some(Gate::Door) => vec![from.midpoint(to)],
                Some(Gate::Secret) => vec![from, to],
                Some(Gate::Open) | None => Vec::new(),
            };
            doors.extend(places.into_iter().map(|at| [at - across, at + across]));
        }
        vtt::Map {
            columns: self.dungeon.width as usize,
            rows: self.dungeon.height as usize,
            scene: self.plan(&Ink::new(look, Rock::Hatch, 48.0), false),
            view: self.area(),
            walls: vtt::walls_round(&self.floor(|_| true), self.area()),
            doors,
            ..vtt::Map::default()
        }
    }
}

/// Draws a prop where it stands on the room's battlemap, unless a number may be there.
fn furnish(signs: &mut Scene, ink: &Ink, room: &Room, sheet: &Sheet, prop: &Prop) {
    let sign = match prop.thing {
        Thing::Altar => Sign::Altar,
        Thing::Anvil => Sign::Anvil,
        Thing::Barrels => Sign::Barrels,
        Thing::Bed => Sign::Bed,
        Thing::Cauldron => Sign::Cauldron,
        Thing::Chest => Sign::Chest,
        Thing::Crates => Sign::Crate,
        Thing::Desk => Sign::Desk,
        Thing::Rack => Sign::Rack,
        Thing::Sacks => Sign::Sacks,
        Thing::Sarcophagus => Sign::Tomb,
        Thing::Shelves => Sign::Shelf,
        Thing::Table => Sign::Table,
        Thing::Throne => Sign::Throne,
        Thing::Urns => Sign::Urn,
        _ => Sign::Bones,
    };
    let (grid, bounds) = (sheet.map.grid, room.bounds());
    let (middle, whole) = (prop.middle(grid), grid.bounds().size());
    let at = bounds.origin() + (middle.x / whole.width * bounds.width(), middle.y / whole.height * bounds.height());
    let is_by_exit = sheet.map.exits.iter().any(|exit| grid.centre(exit.cell).distance(middle) < 1.1 * CELL);
    if !is_by_exit && !Rect::from_center_size(bounds.center() + (0.0, 0.3), (4.6, 4.8)).contains(at) {
        let turn = prop.wall.map_or(0.0, Side::turn) + if sign == Sign::Bed { Side::East.turn() } else { 0.0 };
        signs.place(ink.sign(sign), pose(at, turn, 1.0));
    }
}
