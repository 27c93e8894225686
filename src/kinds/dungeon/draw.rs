//! A level as the referee sees it, and as the players do. It is drawn in cells.

use std::f64::consts::FRAC_PI_2;

use kurbo::Shape as _;

use super::key::KeyedRoom;
use super::settings::Settings;
use crate::art::dungeon::{Ink, Weight};
use crate::art::plan as draw;
use crate::art::plan::Layers;
use crate::art::plan::numbers::{Numberer, Spot};
use crate::base::colour::Colour;
use crate::base::dice::Seed;
use crate::base::geometry::{Affine, Point, Polygons, Rect, Size, pose};
use crate::model::plan::design::Portal;
use crate::model::plan::grid::{SOUTH, Socket, Square};
use crate::model::plan::things::{Sign, Stuff};
use crate::model::plan::{Link, Plan, Space, View};
use crate::rules::dungeon::mix::Slot;
use crate::rules::dungeon::{Laid, Level, secrets};
use crate::scene::text::{Align, Fonts, Line, Type};
use crate::scene::{Path, Scene, Stroke};

/// The height of a label, in ems of its text.
const BADGE_EMS: f64 = 1.45;

pub struct Artist<'a> {
    pub settings: &'a Settings,
    pub level: &'a Level,
    pub seed: Seed,
    pub ink: &'a Ink,
    pub fonts: &'a Fonts,
    /// For the rooms' numbers.
    pub accent: Colour,
    /// In points.
    pub cell: f64,
}

impl Artist<'_> {
    pub fn for_referee(&self, entries: &[KeyedRoom]) -> Layers {
        let (layout, mut own_art) = (&self.level.layout, Scene::new());
        self.level.tiles.iter().for_each(|tile| self.picture(&mut own_art, tile));
        self.level.own_caps.iter().for_each(|cap| cap.draw(&mut own_art, self.ink.tone(Stuff::Paper)));
        let mut layers = self.map(layout, own_art);
        let mut numberer = Numberer::new(layout, std::mem::take(&mut layers.signs), self.badge_height() / 2.0);
        for entry in entries {
            self.number(&mut layers.labels, entry.number, &numberer.place(&layout.spaces[entry.space]));
        }
        layers
    }

    /// Nobody but the user knows what is secret in a picture, so each is left blank.
    pub fn for_players(&self) -> Layers {
        let pictures = self.level.tiles.iter().filter(|tile| tile.picture.is_some()).map(|tile| tile.slot);
        let mut blanks = Scene::new();
        let pictures = pictures.chain(self.level.own_caps.iter().map(|cap| cap.slot));
        pictures.for_each(|slot| self.blank(&mut blanks, slot));
        self.map(&secrets::known(self.level), blanks)
    }

    /// `own_art` goes where the user's pictures are laid. It is passed in, since the players must never get those.
    fn map(&self, layout: &Plan, own_art: Scene) -> Layers {
        let mut layers = draw::map(layout, self.ink, self.seed);
        layers.symbols.append(own_art);
        if let Some(gate) = self.level.gate {
            let turn = (-gate.out).side() as f64 * FRAC_PI_2 + 2.0 * FRAC_PI_2;
            let beside = if layout.view == View::Side { gate.out.right().vector() } else { (0.0, 0.0).into() };
            let at = gate.cell.centre() + beside * 1.05;
            self.ink.solid(&mut layers.labels, Path::circle(at, 0.4), Stuff::Gold, Weight::Plain);
            layers.labels.place(self.ink.sign(Sign::Arrow), pose(at, turn, 0.9));
        }
        for way in &self.level.ways {
            let at = match way.out {
                Some(out) => {
                    let door = Link { at: Socket { cell: way.at, out: -out }, portal: Portal::Door };
                    layers.portal(&door, layout.view, self.ink);
                    way.at.centre() - out.vector() * 0.25 - SOUTH.vector() * 1.15
                }
                None => stair_label_place(layout, way.at),
            };
            let (line, ground) = self.badge(&way.letter.to_string(), at);
            self.ink.solid(&mut layers.labels, ground, Stuff::Gold, Weight::Plain);
            layers.labels.text_mid(line, at, Align::Centre, self.ink.colour());
            layers.signs.push(ground);
        }
        layers
    }

    fn picture(&self, scene: &mut Scene, tile: &Laid) {
        let Some((folder, file)) = tile.picture else { return };
        let (picture, size) = (&self.settings.folders[folder].pictures[file].1, tile.slot.size.vector().to_size());
        let centre = (tile.slot.corner.vector() + size.to_vec2() / 2.0).to_point();
        let mirror = if tile.mirrored { Affine::FLIP_X } else { Affine::IDENTITY };
        // They overlap a little, so that no hairline shows between them.
        let area = Rect::from_center_size(Point::ZERO, size + Size::new(0.04, 0.04));
        let place = pose(centre, tile.turns as f64 * FRAC_PI_2, 1.0) * mirror;
        scene.fill(place.transform_rect_bbox(area.inset(-0.04)), self.ink.tone(Stuff::Paper));
        scene.place(&picture.symbol, place * picture.stretch(area));
    }

    /// Squared paper, on which the players can draw what they find.
    fn blank(&self, scene: &mut Scene, slot: Slot) {
        let paper = Polygons::rect(draw::area(slot.size) + slot.corner.vector());
        scene.append(self.ink.floor(&paper));
        scene.append(self.ink.grid(&paper));
    }

    /// On a disc, which points to its room if it lies in the rock.
    fn number(&self, scene: &mut Scene, number: usize, spot: &Spot) {
        let (line, ground) = self.badge(&number.to_string(), spot.at);
        let radius = ground.height() / 2.0;
        let mut disc = Polygons::from_curve(&ground.to_rounded_rect(radius).to_path(0.002), 0.002);
        if let Some(way) = spot.pointer {
            let across = way.turn_90() * 0.8 * radius;
            disc =
                disc.union(&Polygons::polygon(&[spot.at - across, spot.at + across, spot.at + way * (radius + 0.42)]));
        }
        let (paper, figures) = match self.ink.is_tinted() {
            true => (self.accent, Colour::WHITE),
            false => (Colour::WHITE, self.ink.colour()),
        };
        scene.fill_and_stroke(&disc, paper, Stroke { colour: figures, ..self.ink.pen(Weight::Plain) });
        scene.text_mid(line, spot.at, Align::Centre, figures);
    }

    /// A label's text, and the box that it needs.
    fn badge(&self, text: &str, at: Point) -> (Line, Rect) {
        let height = self.badge_height();
        let line = self.fonts.line(text, Type::new(height / BADGE_EMS).bold().tabular());
        let ground = Rect::from_center_size(at, (height.max(line.width + 0.35 * line.size), height));
        (line, ground)
    }

    fn badge_height(&self) -> f64 {
        BADGE_EMS * (0.53 * self.cell).clamp(6.0, 16.0) / self.cell
    }
}

/// In the rock behind a stair's tower, or on a corner of its cell.
fn stair_label_place(layout: &Plan, at: Square) -> Point {
    let tower = layout.space_at(at).and_then(Space::room);
    tower.map_or(at.centre() + (0.7, -0.7), |(_, pose)| pose.affine() * Point::new(0.5, -1.85))
}
