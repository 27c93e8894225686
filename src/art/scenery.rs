//! Land and places from the side, for the maps and tables that are never turned.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::features;
use super::halos::paper;
use super::pen::{Pen, shows};
use super::sheet::{Part, Sheet};
use super::sketch::{clipped, placed};
use crate::base::geometry::{Affine, Point, Rect, Size, Vec2, pairs};
use crate::base::{Colour, Dice, Seed};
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

    pub fn groups(self, terrain: Terrain, radius: f64) -> Vec<Arc<Symbol>> {
        variants(&of_terrain("many", terrain)).map(|parts| self.draw(parts, radius, 0.0)).collect()
    }

    /// Each on a `halo` of so many points. Not every feature has any.
    pub fn places(self, feature: Feature, radius: f64, halo: f64) -> Vec<Arc<Symbol>> {
        variants(feature.name()).map(|parts| self.draw(parts, radius, halo)).collect()
    }

    pub fn ferry(self, radius: f64) -> Arc<Symbol> {
        self.draw(SHEET.drawing("ferry"), radius, 1.1)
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
        // Hills and woods must stand out from it.
        Terrain::Hills => theme.of(views::UNDERFOOT)(tones).mix(tones.ground, 0.3),
        _ if terrain.is_wooded() => tones.pale.mix(tones.light, 0.55),
        Terrain::Plains => tones.light.mix(tones.pale, 0.5),
        Terrain::Desert => tones.pale,
        _ => theme.of(views::UNDERFOOT)(tones),
    }
}

/// A terrain's whole picture on a plate about the origin, in points.
pub fn swatch(terrain: Terrain, size: Size, theme: &Theme) -> Scene {
    let plate = kurbo::Shape::to_path(&Rect::from_center_size(Point::ZERO, size).to_rounded_rect(2.0), 0.05);
    let (mut scene, easel) = (Scene::new(), Easel::in_points(theme));
    scene.fill_and_stroke(&plate, underfoot(terrain, theme), Stroke::new(theme.ink(), 0.4));
    let variant = usize::from(terrain == Terrain::Plains);
    let drawn = easel.groups(terrain, REACH)[variant].bounds.size();
    let fit = ((size.width - 3.0) / drawn.width).min((size.height - 2.5) / drawn.height);
    let picture = &easel.groups(terrain, REACH * fit)[variant];
    scene.append(placed(picture, Affine::translate(-picture.bounds.center().to_vec2())));
    scene
}

/// A terrain's radii in points, from the best down, and how far apart two stand against the sum of theirs.
fn habit(terrain: Terrain) -> (&'static [f64], f64) {
    match terrain.like() {
        Terrain::Mountains => (&[18.0, 14.0, 10.5], 0.62),
        Terrain::Forest | Terrain::Jungle => (&[7.6, 6.2], 0.68),
        Terrain::Hills => (&[12.0, 9.0], 1.0),
        Terrain::Marsh => (&[9.0, 7.0], 1.2),
        Terrain::Desert => (&[10.5, 8.0], 1.2),
        Terrain::Plains => (&[5.0], 2.2),
        _ => (&[6.5], 1.4),
    }
}

/// A radius, and the pictures that have it.
type Sized = (f64, Vec<Arc<Symbol>>);

/// Strews pictures over land, in points.
pub struct Sower {
    sizes: BTreeMap<Terrain, Vec<Sized>>,
    step: f64,
    /// How much further apart than usual they stand.
    thinness: f64,
}

impl Sower {
    pub fn new(terrains: impl IntoIterator<Item = Terrain>, zoom: f64, theme: &Theme) -> Self {
        let (zoom, easel, mut sizes) = (zoom * theme.of(views::STREWN_SIZE), Easel::in_points(theme), BTreeMap::new());
        for terrain in terrains {
            let sized = |radius: &f64| (radius * zoom, easel.singles(terrain, radius * zoom));
            sizes.entry(terrain).or_insert_with(|| habit(terrain).0.iter().map(sized).collect());
        }
        Self { sizes, step: 3.0 * zoom, thinness: if theme.is_plain() { 1.8 } else { theme.of(views::STREWN_GAP) } }
    }

    /// `survey` gives a point's terrain and the room round it. The nearer pictures hide the further.
    pub fn sow(&self, area: Rect, dice: &mut Dice, survey: impl Fn(Point) -> Option<(Terrain, f64)>) -> Scene {
        let steps = pairs(0..=(area.width() / self.step) as i32, 0..=(area.height() / self.step) as i32);
        let stray = |(x, y): (i32, i32)| Vec2::new(f64::from(x) + dice.unit(), f64::from(y) + dice.unit());
        let points = steps.map(stray).map(|offset| area.origin() + offset * self.step);
        let mut sites = Vec::from_iter(points.filter_map(|point| Some((point, survey(point)?))));
        dice.shuffle(&mut sites);
        // Those that hug an edge come first, which packs more in.
        sites.sort_by_key(|&(_, (_, room))| (room / self.step) as u32);
        let mut sown = Vec::<(Point, f64, Terrain, &Arc<Symbol>)>::new();
        for choice in 0..3 {
            for &(at, (terrain, room)) in &sites {
                let Some((radius, pictures)) = self.sizes[&terrain].get(choice) else { continue };
                let gap = habit(terrain).1 * self.thinness;
                let is_apart = |&(other, reach, kind, _): &(Point, f64, Terrain, _)| {
                    let least = (radius + reach) * if kind == terrain { gap } else { 0.9 };
                    // What is wider than it is tall may stand closer behind another.
                    let (apart, depth) = (at - other, if terrain.is_wooded() { 1.0 } else { 1.35 });
                    Vec2::new(apart.x, apart.y * depth).hypot2() > least * least
                };
                if room > 0.85 * radius && sown.iter().all(is_apart) {
                    sown.push((at, *radius, terrain, dice.pick(pictures)));
                }
            }
        }
        sown.sort_by(|one, other| (one.0.y + 0.6 * one.1).total_cmp(&(other.0.y + 0.6 * other.1)));
        let mut scene = Scene::new();
        sown.into_iter().for_each(|(at, .., picture)| scene.place(picture, Affine::translate(at.to_vec2())));
        scene
    }
}

/// A framed strip of country with each terrain in turn, and in each a place where something might lair.
pub fn panorama(terrains: &[Terrain], size: Size, theme: &Theme) -> Scene {
    const RADIUS: f64 = 20.0;
    let (frame, width) = (size.to_rect().inset(-0.5), size.width / terrains.len() as f64);
    let sway = |y: f64| 7.0 * libm::sin(y / 17.0);
    let (mut land, mut haunts) = (Scene::new(), Vec::new());
    for (index, &terrain) in terrains.iter().enumerate() {
        let left = index as f64 * width - if index == 0 { 9.0 } else { 0.0 };
        let edge = (0..=30).map(|step| size.height * f64::from(step) / 30.0).map(|y| Point::new(left + sway(y), y));
        let corners = Vec::from_iter(edge.chain([size.height, 0.0].map(|y| Point::new(size.width, y))));
        land.fill(Path::polygon(&corners), underfoot(terrain, theme));
        if !theme.is_coloured() && index > 0 {
            land.stroke(Path::polyline(&corners[..corners.len() - 2]), Stroke::new(theme.ink(), 0.6));
        }
        let haunt = match terrain.like() {
            Terrain::Plains => Feature::Stones,
            Terrain::Forest => Feature::Tower,
            Terrain::Desert => Feature::Temple,
            Terrain::Hills => Feature::Mine,
            Terrain::Mountains => Feature::Cave,
            Terrain::Marsh => Feature::Castle,
            _ => Feature::Ruin,
        };
        haunts.push((haunt, Point::new((index as f64 + 0.5) * width, size.height * [0.66, 0.42][index % 2])));
    }
    let survey = |at: Point| {
        let terrain = terrains[(((at.x - sway(at.y)) / width) as usize).min(terrains.len() - 1)];
        let rooms = haunts.iter().map(|haunt| haunt.1.distance(at) - RADIUS);
        Some((terrain, rooms.fold(at.x.min(at.y).min(frame.x1 - at.x).min(frame.y1 - at.y) - 2.0, f64::min)))
    };
    let sower = Sower::new(terrains.iter().copied(), (size.height / 90.0).min(1.15), theme);
    land.append(sower.sow(frame, &mut Seed::new("panorama").dice("land"), survey));
    for (haunt, at) in haunts {
        land.place(&Easel::in_points(theme).places(haunt, RADIUS, 0.0)[0], Affine::translate(at.to_vec2()));
    }
    let mut scene = clipped(land, frame);
    scene.stroke(frame, Stroke::new(theme.ink(), 0.9).sharp());
    scene
}
