//! A level as the referee sees it, and as the players do. It is drawn in cells.

use kurbo::Shape as _;

use super::Layers;
use super::numbers::{Numberer, Spot};
use crate::art::dungeon::{Ink, Weight};
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Polygons, Rect, pose};
use crate::model::dungeon::{LaidTile, Level, Note};
use crate::model::plan::{Door, EAST, Link, Plan, SOUTH, STEPS, Sign, Socket, Space, Square, Stuff, View};
use crate::scene::theme::paper::FILLS_SOLIDS;
use crate::scene::{Align, Fonts, Line, Path, Picture, Scene, Stroke, Type};

/// The height of a label, in ems of its text.
const BADGE_EMS: f64 = 1.52;
/// How far the user's pictures reach past their places, so that no hairline shows between them.
const OVERLAP: f64 = 0.02;

pub struct LevelPainter<'a> {
    pub level: &'a Level,
    /// The level's own, or what the players know of it.
    pub plan: &'a Plan,
    /// The storey that it stands on.
    pub below: Option<&'a Plan>,
    pub area: Rect,
    pub ink: &'a Ink,
    pub fonts: &'a Fonts,
}

impl LevelPainter<'_> {
    /// `pictures` gives each of the user's own tiles, and `labels` number the exits of rooms.
    pub fn for_referee<'a>(&self, pictures: impl Fn(usize) -> &'a Picture, labels: &[Note]) -> Layers {
        let (Level { plan, tiles, own_caps, .. }, mut own_art) = (self.level, Scene::new());
        for (tiles, margin) in [(tiles, OVERLAP), (own_caps, 0.0)] {
            for (tile, picture) in tiles.iter().filter_map(|tile| Some((tile, pictures(tile.picture?)))) {
                own_art.fill(tile.slot.corner.block(tile.slot.size).inset(-margin), Colour::WHITE);
                own_art.place(&picture.symbol, picture_place(tile, picture));
            }
        }
        let mut layers = self.map(own_art);
        for note in &self.level.notes {
            note.at.iter().for_each(|cell| self.label(&mut layers, &note.label, cell.centre(), Stuff::Paper));
        }
        for exit in labels {
            exit.at.iter().for_each(|&cell| self.signpost(&mut layers, &exit.label, cell));
        }
        let mut numberer = Numberer::new(plan, std::mem::take(&mut layers.signs), self.number_height() / 2.0);
        let rooms = self.level.key.iter().map(|room| (room.number, &plan.spaces[plan.owner(room.at)]));
        for (number, space) in rooms.filter(|(_, space)| super::is_near(space, self.area)) {
            self.number(&mut layers.labels, number, &numberer.place(space));
        }
        layers
    }

    /// Nobody but the user knows what is secret in a picture, so each is squared paper for the players to draw on.
    pub fn for_players(&self) -> Layers {
        let mut blanks = Scene::new();
        for tile in self.level.tiles.iter().chain(&self.level.own_caps).filter(|tile| tile.picture.is_some()) {
            let paper = Polygons::rect(tile.slot.corner.block(tile.slot.size));
            blanks.fill(&paper, Colour::WHITE);
            blanks.append(self.ink.grid(&paper));
        }
        self.map(blanks)
    }

    /// The dice made it, and not of tiles.
    fn has_chambers(&self) -> bool {
        self.level.frame.is_some() && self.level.tiles.is_empty()
    }

    /// `own_art` goes where the user's pictures are laid. It is passed in, since the players must never get those.
    fn map(&self, own_art: Scene) -> Layers {
        let plan = self.plan;
        let mut layers = super::ornate_map(plan, self.area, self.below, self.has_chambers(), self.ink, self.level.art);
        layers.symbols.append(own_art);
        let is_shown = |gate: &Socket| {
            let is_walled_up = || self.level.plan[gate.cell].is_open(gate.out) && !plan[gate.cell].is_open(gate.out);
            plan.is_floor(gate.cell) && !is_walled_up()
        };
        if let Some(gate) = self.level.gate.filter(is_shown) {
            let turn = (-gate.out).turn() + SOUTH.turn();
            let beside = if plan.view == View::Side { gate.out.right().vector() } else { (0.0, 0.0).into() };
            let outside = if plan.loose_ends.contains(&gate) { 1.45 } else { 0.0 };
            let size = if self.has_chambers() { 2.0 } else { 1.0 };
            let at = gate.cell.centre() + beside * 1.05 + gate.out.vector() * (outside + (1.0 - size) / 2.0);
            layers.signs.push(Rect::from_center_size(at, (0.8 * size, 0.8 * size)));
            self.ink.solid(&mut layers.labels, Path::circle(at, 0.4 * size), Stuff::Gold, Weight::Plain);
            layers.labels.place(self.ink.scaled_sign(Sign::Arrow, false, size), pose(at, turn, 0.9 * size));
        }
        for way in &plan.stairways {
            let at = match way.out {
                Some(out) => {
                    let door = Link { at: Socket { cell: way.at, out: -out }, door: Door::Plain, setback: 0.0 };
                    layers.door(&door, plan.view, self.ink);
                    way.at.centre() - out.vector() * 0.25 - SOUTH.vector() * 1.15
                }
                None => stair_label_place(plan, way.at, &layers.signs, self.badge_height()),
            };
            self.label(&mut layers, &way.letter.to_string(), at, Stuff::Gold);
        }
        layers
    }

    fn label(&self, layers: &mut Layers, text: &str, at: Point, stuff: Stuff) {
        let (line, ground) = self.badge(text, at, self.badge_height());
        self.ink.solid(&mut layers.labels, ground, stuff, Weight::Plain);
        layers.labels.text_mid(line, at, Align::Centre, self.ink.colour);
        layers.signs.push(ground);
    }

    /// A label that points to the way out of its room.
    fn signpost(&self, layers: &mut Layers, text: &str, cell: Square) {
        let (plan, at) = (self.plan, cell.centre());
        let way = plan.is_floor(cell).then(|| plan.onward(cell).find(|&next| plan[next].owner() != plan[cell].owner()));
        let Some(next) = way.flatten() else { return self.label(layers, text, at, Stuff::Paper) };
        let (line, ground) = self.badge(text, at, self.badge_height());
        let corners = [(-1.0, 0.9), (-1.0, -0.5), (0.0, -1.6), (1.0, -0.5), (1.0, 0.9)].map(Point::from);
        let post = Path::polygon(&corners).transformed(pose(at, (next - cell).turn(), ground.height() / 2.0));
        self.ink.solid(&mut layers.labels, post, Stuff::Gold, Weight::Bold);
        layers.labels.text_mid(line, at, Align::Centre, self.ink.colour);
        layers.signs.push(ground);
    }

    /// On a disc, which points to its room if it lies in the rock.
    fn number(&self, scene: &mut Scene, number: usize, spot: &Spot) {
        let (line, ground) = self.badge(&number.to_string(), spot.at, self.number_height());
        let radius = ground.height() / 2.0;
        let mut disc = Polygons::from_curve(&ground.to_rounded_rect(radius).to_path(0.002), 0.002);
        if let Some(way) = spot.pointer {
            let across = way.turn_90() * 0.8 * radius;
            disc =
                disc.union(&Polygons::polygon(&[spot.at - across, spot.at + across, spot.at + way * (radius + 0.42)]));
        }
        let (paper, figures) = match self.ink.is_tinted() {
            true => (self.ink.theme.accent(), Colour::WHITE),
            false if !self.ink.has_dark_rock() && self.ink.theme.of(FILLS_SOLIDS) => (self.ink.colour, Colour::WHITE),
            false => (Colour::WHITE, self.ink.colour),
        };
        let ring = if paper == Colour::WHITE { 0.16 * radius } else { self.ink.pen(Weight::Plain).width };
        if !self.ink.is_tinted() && !self.ink.has_dark_rock() {
            scene.stroke(&disc, Stroke::new(Colour::WHITE, 0.55 * radius));
        }
        scene.fill_and_stroke(&disc, paper, Stroke::new(figures, ring));
        scene.text_mid(line, spot.at, Align::Centre, figures);
    }

    /// A label's text, and the box that it needs.
    fn badge(&self, text: &str, at: Point, height: f64) -> (Line, Rect) {
        let line = self.fonts.line(text, Type::new(height / BADGE_EMS).bold().tabular());
        let ground = Rect::from_center_size(at, (height.max(line.width + 0.45 * line.size), height));
        (line, ground)
    }

    fn badge_height(&self) -> f64 {
        self.height_for(if self.has_chambers() { 0.66 } else { 0.53 })
    }

    fn number_height(&self) -> f64 {
        self.height_for(if self.has_chambers() { 1.05 } else { 0.53 })
    }

    /// Of a label whose text is about `size` cells high.
    fn height_for(&self, size: f64) -> f64 {
        BADGE_EMS * (size * self.ink.cell).clamp(6.0, 16.0) / self.ink.cell
    }
}

fn picture_place(tile: &LaidTile, picture: &Picture) -> Affine {
    let mirror = if tile.mirrored { Affine::FLIP_X } else { Affine::IDENTITY };
    let area = tile.slot.corner.block(tile.slot.size).inset(OVERLAP);
    let place = pose(area.center(), tile.turns as f64 * EAST.turn(), 1.0) * mirror;
    place * picture.stretch(place.inverse().transform_rect_bbox(area))
}

/// In the rock behind a stair's tower, or else beside its square where a label of this `size` hides least.
fn stair_label_place(plan: &Plan, at: Square, signs: &[Rect], size: f64) -> Point {
    let is_tower = |space: &&Space| space.cells.len() <= 4 && space.props.iter().any(|prop| prop.sign == Sign::Spiral);
    if let Some((_, pose)) = plan.space_at(at).filter(is_tower).and_then(Space::room).filter(|(_, pose)| pose.at == at)
    {
        return pose.affine() * Point::new(0.5, -1.85);
    }
    let hidden = |way: &Square| {
        let label = Rect::from_center_size((at + *way).centre(), (size, size));
        let is_strange = plan.is_floor(at + *way) && !plan[at].is_open(*way);
        (signs.iter().map(|sign| sign.intersect(label).area()).sum::<f64>() * 100.0) as u32 + 20 * u32::from(is_strange)
    };
    (at + STEPS.into_iter().min_by_key(hidden).unwrap_or(EAST)).centre()
}
