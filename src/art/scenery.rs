//! Land and places from the side, for the maps and tables that are never turned.

use std::sync::{Arc, LazyLock};

use super::features;
use super::halos::paper;
use super::pen::{Pen, shows};
use super::sheet::{Part, Sheet};
use super::sketch::placed;
use crate::base::Colour;
use crate::base::geometry::{Affine, Point, Rect, Size};
use crate::model::{Feature, Terrain};
use crate::scene::theme::{land, views};
use crate::scene::{Path, Scene, Stroke, Symbol, Theme, Tones};

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../symbols/scenery.svg")));

/// How far a group or a place reaches on the sheet. A single thing reaches half as far.
const REACH: f64 = 40.0;
/// In points: a line that is 1 wide on the sheet.
const LINE: f64 = 0.5;
/// In points: in a smaller hex a picture's lines would run together.
const SMALLEST_PICTURED_HEX: f64 = 26.0;

/// In points: from here on the full art has room for a feature's ground plan to be read.
pub const SMALLEST_PLANNED_HEX: f64 = 60.0;

/// Roles, each with the one that is painted in its place.
pub type Dyes<'a> = &'a [(&'a str, &'a str)];

/// At `size`, with each line `weight` times as wide as it is on the sheet.
pub(super) fn ink(pen: &mut Pen, parts: &[Part], size: f64, weight: f64, dyes: Dyes) {
    for part in parts.iter().filter(|part| shows(part, pen.theme)) {
        let role = dyes.iter().find(|dye| dye.0 == part.role()).map_or(part.role(), |dye| dye.1);
        let (path, width) = (Path::from(&part.path).transformed(Affine::scale(size)), part.width.unwrap_or(0.0));
        if part.has("line") { pen.line(path, role, width * weight) } else { pen.area(path, role, width * weight) }
    }
}

/// Makes pictures about the origin, in units that take `scale` points each.
#[derive(Clone, Copy)]
pub struct Easel<'a> {
    pub theme: &'a Theme,
    pub scale: f64,
}

impl<'a> Easel<'a> {
    pub fn in_points(theme: &'a Theme) -> Self {
        Self { theme, scale: 1.0 }
    }

    /// One tree, or one hill.
    pub fn singles(self, terrain: Terrain, radius: f64) -> Vec<Arc<Symbol>> {
        variants(&of_terrain("one", terrain)).map(|parts| self.draw(parts, 2.0 * radius, 0.0)).collect()
    }

    /// What lives or grows on open ground.
    pub fn pastures(self, radius: f64) -> Vec<Arc<Symbol>> {
        variants("pasture").map(|parts| self.draw(parts, 2.0 * radius, 0.0)).collect()
    }

    fn groups(self, terrain: Terrain, radius: f64) -> Vec<Arc<Symbol>> {
        variants(&of_terrain("many", terrain)).map(|parts| self.draw(parts, radius, 0.0)).collect()
    }

    /// Each on a `halo` of so many points. Not every feature has any.
    pub fn places(self, feature: Feature, radius: f64, halo: f64) -> Vec<Arc<Symbol>> {
        variants(feature.name()).map(|parts| self.draw(parts, radius, halo)).collect()
    }

    /// What stands for a terrain by itself. Open ground has a drawing for it, since a group would be only a few marks.
    pub fn emblems(self, terrain: Terrain, radius: f64) -> Vec<Arc<Symbol>> {
        let own = SHEET.find(&format!("emblem-{terrain}"));
        own.map_or_else(|| self.groups(terrain, radius), |parts| vec![self.draw(parts, radius, 0.0)])
    }

    fn draw(self, parts: &[Part], radius: f64, halo: f64) -> Arc<Symbol> {
        let weight = LINE * (radius * self.scale / 14.0).sqrt().clamp(0.8, 1.3) / self.scale;
        let (mut pen, size) = (Pen::new(self.theme, views::PAINTS, 0.3 / self.scale), radius / REACH);
        if halo > 0.0 {
            let outlined = parts.iter().filter(|part| part.width.is_some() && shows(part, self.theme));
            let edges: Path = outlined.map(|part| Path::from(&part.path)).collect();
            let stroke = Stroke::new(paper(self.theme), 2.0 * halo / self.scale + weight);
            pen.scene.stroke(edges.transformed(Affine::scale(size)), stroke);
        }
        ink(&mut pen, parts, size, weight, &[]);
        Symbol::new(pen.scene)
    }
}

fn variants(name: &str) -> impl Iterator<Item = &'static [Part]> {
    (1..).map_while(move |number| SHEET.find(&format!("{name}-{number}")))
}

fn of_terrain(kind: &str, terrain: Terrain) -> String {
    let own = Some(format!("{kind}-{terrain}")).filter(|name| variants(name).next().is_some());
    own.unwrap_or_else(|| format!("{kind}-{}", terrain.like()))
}

/// Whether a feature is drawn from the side, in hexes of so many points.
pub fn has_place(feature: Feature, hex: f64) -> bool {
    hex >= SMALLEST_PICTURED_HEX && variants(feature.name()).next().is_some()
}

/// The same on a map that has the full art.
pub fn has_place_for_plan(feature: Feature, hex: f64) -> bool {
    hex < SMALLEST_PLANNED_HEX && has_place(feature, hex)
}

/// How far its picture reaches, where a hex is 100 across.
pub fn place_radius(feature: Feature, theme: &Theme) -> f64 {
    (theme.of(land::PLACE_RADIUS) * features::design(feature).mark_size).min(43.0)
}

/// What a terrain's pictures stand on.
pub fn underfoot(terrain: Terrain, theme: &Theme) -> Colour {
    let tones = match terrain {
        Terrain::Mountains => Tones::named(theme, terrain.name(), views::CRAGS),
        _ => Tones::of(terrain, theme),
    };
    match terrain {
        _ if theme.is_plain() => tones.plain(terrain == Terrain::Water, theme),
        Terrain::Plains if theme.of(views::IS_BOLD) => tones.pale,
        Terrain::Hills | Terrain::Marsh if theme.of(views::IS_BOLD) => tones.light.mix(tones.pale, 0.25),
        _ if terrain.is_wooded() && theme.of(views::IS_BOLD) => tones.light.mix(tones.pale, 0.45),
        _ if theme.of(views::IS_BOLD) => tones.ground,
        // Hills and woods must stand out from it.
        Terrain::Hills => tones.light.mix(tones.ground, 0.3),
        _ if terrain.is_wooded() => tones.pale.mix(tones.light, 0.55),
        Terrain::Plains => tones.light.mix(tones.pale, 0.5),
        Terrain::Desert => tones.pale,
        _ => tones.light,
    }
}

/// A terrain's whole picture on a plate about the origin, in points.
pub fn swatch(terrain: Terrain, size: Size, theme: &Theme) -> Scene {
    let plate = kurbo::Shape::to_path(&Rect::from_center_size(Point::ZERO, size).to_rounded_rect(2.0), 0.05);
    let (mut scene, easel) = (Scene::new(), Easel::in_points(theme));
    scene.fill_and_stroke(&plate, underfoot(terrain, theme), Stroke::new(theme.ink(), 0.4));
    let drawn = easel.emblems(terrain, REACH)[0].bounds.size();
    let fit = ((size.width - 3.0) / drawn.width).min((size.height - 2.5) / drawn.height);
    let picture = &easel.emblems(terrain, REACH * fit)[0];
    scene.append(placed(picture, Affine::translate(-picture.bounds.center().to_vec2())));
    scene
}
