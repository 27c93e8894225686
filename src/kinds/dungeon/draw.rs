//! A level as the referee sees it, and as the players do. It is drawn in cells.

use std::f64::consts::FRAC_PI_2;

use super::key::Entry;
use super::lay::{Laid, Level};
use super::settings::Settings;
use crate::art::dungeon::{Ink, Sign, Stuff, Weight};
use crate::dice::Seed;
use crate::geometry::{Affine, Point, Rect, Size, pose};
use crate::kinds::geomorphs::draw::{self, Layers};
use crate::kinds::geomorphs::rules::View;
use crate::kinds::geomorphs::rules::design::Portal;
use crate::kinds::geomorphs::rules::gravity::Climbs;
use crate::kinds::geomorphs::rules::grid::{Cell, SOUTH, Socket};
use crate::kinds::geomorphs::rules::layout::{Layout, Link, Space};
use crate::scene::{Path, Scene};
use crate::text::{Align, Fonts, Type};

pub struct Artist<'a> {
    pub settings: &'a Settings,
    pub level: &'a Level,
    pub seed: Seed,
    pub ink: &'a Ink,
    pub fonts: &'a Fonts,
    /// In points.
    pub cell: f64,
}

/// With walls for its secret doors, and no traps.
pub fn without_secrets(layout: &Layout) -> Layout {
    let mut plain = layout.clone();
    plain.close_secret_doors();
    plain.spaces.iter_mut().for_each(|space| space.props.retain(|prop| prop.sign != Sign::Trap));
    plain
}

impl Artist<'_> {
    pub fn for_referee(&self, entries: &[Entry]) -> Layers {
        let layout = &self.level.layout;
        let (mut layers, climbs) = (self.map(layout), Climbs::of(layout));
        for entry in entries {
            let at = number_place(layout, &layout.spaces[entry.space], &climbs, self.ink);
            self.badge(&mut layers.labels, &entry.number.to_string(), at, false);
        }
        layers
    }

    /// What lies only behind a secret door is rock.
    pub fn for_players(&self) -> Layers {
        let mut layout = without_secrets(&self.level.layout);
        let starts = layout.exits.iter().map(|exit| exit.cell).chain(self.level.ways.iter().map(|way| way.at));
        layout.keep_only(&layout.reached_from(starts.map(|cell| layout.owner(cell))));
        self.map(&layout)
    }

    fn map(&self, layout: &Layout) -> Layers {
        let mut layers = draw::map(layout, self.ink, self.seed);
        self.level.tiles.iter().for_each(|tile| self.picture(&mut layers.symbols, tile));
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
                    draw::portal(&mut layers.symbols, &door, layout.view, self.ink);
                    way.at.centre() - out.vector() * 0.25 - SOUTH.vector() * 1.15
                }
                None => stair_label_place(layout, way.at),
            };
            self.badge(&mut layers.labels, &way.letter.to_string(), at, true);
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

    /// A room's number in a ring, or a way's letter in a square.
    fn badge(&self, scene: &mut Scene, text: &str, at: Point, is_square: bool) {
        let points = (0.56 * self.cell).clamp(6.0, 16.0);
        let line = self.fonts.line(text, Type::new(points / self.cell).bold().tabular());
        let (height, width) = (1.42 * line.size, (1.42 * line.size).max(line.width + 0.35 * line.size));
        let ground =
            Rect::from_center_size(at, (width, height)).to_rounded_rect(if is_square { 0.05 } else { height / 2.0 });
        let stuff = if is_square { Stuff::Gold } else { Stuff::Paper };
        self.ink.solid(scene, &kurbo::Shape::to_path(&ground, 0.002), stuff, Weight::Plain);
        scene.text_mid(line, at, Align::Centre, self.ink.colour());
    }
}

/// On clear floor near the room's middle; failing that, on one of its corners.
fn number_place(layout: &Layout, space: &Space, climbs: &Climbs, ink: &Ink) -> Point {
    let middle =
        space.cells.iter().fold(Point::ZERO, |sum, cell| sum + cell.centre().to_vec2() / space.cells.len() as f64);
    let mut obstacles: Vec<Rect> = space
        .props
        .iter()
        .map(|prop| prop.place.transform_rect_bbox(ink.scaled_sign(prop.sign, layout.view == View::Side, 1.0).bounds))
        .collect();
    for &cell in &space.cells {
        let doors =
            layout[cell].ways().filter(|&out| !space.wild && layout[cell + out].owner() != layout[cell].owner());
        obstacles.extend(doors.map(|out| Rect::from_center_size(cell.edge(out), (0.7, 0.7))));
        obstacles.extend(climbs.touches(cell).then(|| Rect::from_center_size(cell.centre(), (0.6, 1.0))));
    }
    let faults = |at: Point| {
        let badge = Rect::from_center_size(at, (0.8, 0.8));
        let hidden: f64 = obstacles.iter().map(|obstacle| obstacle.intersect(badge).area()).sum();
        let ground = |corner: (f64, f64)| match layout.space_at(Cell::holding(at + corner)) {
            Some(own) if std::ptr::eq(own, space) => 0.0,
            Some(_) => 0.3,
            None => 0.04,
        };
        let depth = space.room().map_or(1.0, |(room, pose)| room.design.depth(pose.affine().inverse() * at));
        let corners = [(-0.3, -0.3), (0.3, -0.3), (-0.3, 0.3), (0.3, 0.3)];
        hidden + corners.map(ground).iter().sum::<f64>() + 0.1 * (0.5 - depth).max(0.0) + 0.01 * middle.distance(at)
    };
    let offsets = || Cell::all_within(Cell(3, 3)).map(|offset| (offset - Cell(1, 1)).vector() * 0.5);
    let places = space.cells.iter().flat_map(|cell| offsets().map(|offset| cell.centre() + offset));
    places.map(|at| (faults(at), at)).min_by(|a, b| a.0.total_cmp(&b.0)).map_or(middle, |(_, at)| at)
}

/// In the rock behind a stair's tower, or on a corner of its cell.
fn stair_label_place(layout: &Layout, at: Cell) -> Point {
    let tower = layout.space_at(at).and_then(Space::room);
    tower.map_or(at.centre() + (0.7, -0.7), |(_, pose)| pose.affine() * Point::new(0.5, -1.85))
}
