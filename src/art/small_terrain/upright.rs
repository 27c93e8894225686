//! A map's land from the side: shaded pictures that crowd a hex, or one large group to colour in.

use std::collections::BTreeMap;
use std::f64::consts::TAU;

use super::Brush;
use super::tract::{Covering, Tract};
use super::ways::Obstacles;
use crate::art::terrain::{CellShape, Stamps};
use crate::base::Sort;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, Point, Vec2, unit_at};
use crate::model::Terrain;
use crate::model::tile::CELL;
use crate::scene::theme::land::IS_FOR_CRAYONS;
use crate::scene::{Scene, Tones};

/// How a terrain's pictures stand in a hex.
#[derive(Clone, Copy)]
struct Grouping {
    /// Where each would rather stand, and its size. Half of all hexes have these mirrored.
    places: &'static [(f64, f64, f64)],
    /// How far one strays from its place by chance, and how far it may move to find room.
    stray: f64,
    range: f64,
    /// How far it may hang over the hex's border.
    overhang: f64,
    /// The least distance between two of full size.
    gap: f64,
}

/// The sizes at which a picture is tried, in turn.
const SIZES: [f64; 5] = [1.0, 0.86, 0.72, 0.59, 0.48];
/// Between a picture's outline and anything in its way.
const CLEARANCE: f64 = 2.5;
/// It keeps within the hex, so that one click fills the ground round it.
const ALONE: Grouping = Grouping { places: &[(0.0, 0.0, 1.0)], stray: 0.0, range: 36.0, overhang: -3.5, gap: 0.0 };
/// Where a river, a road or a name leaves a group no room, one may stand on each side of it.
const PARTED: Grouping = Grouping { places: &[(0.0, 0.0, 1.0); 2], gap: 80.0, ..ALONE };

/// With how many of the [`SIZES`] its pictures may take.
fn shaded(terrain: Terrain) -> (Grouping, usize) {
    let group = |places, range, overhang, gap| Grouping { places, stray: 4.0, range, overhang, gap };
    const WOOD: [(f64, f64, f64); 7] = [
        (0.0, -3.0, 1.05),
        (-15.0, -27.0, 1.0),
        (16.0, -26.0, 1.0),
        (-31.0, -1.0, 1.0),
        (31.0, 0.0, 1.0),
        (-16.0, 24.0, 1.05),
        (15.0, 25.0, 1.0),
    ];
    match terrain.like() {
        Terrain::Forest | Terrain::Jungle => (group(&WOOD, 24.0, 4.0, 23.0), 4),
        Terrain::Mountains => (group(&[(-7.0, -4.0, 1.08), (22.0, 22.0, 0.62)], 30.0, 11.0, 36.0), 5),
        Terrain::Hills => (group(&[(-11.0, -18.0, 1.05), (10.0, 16.0, 1.1)], 30.0, 3.0, 33.0), 4),
        Terrain::Desert | Terrain::Ice => (group(&[(-12.0, -19.0, 1.0), (12.0, 18.0, 1.05)], 24.0, 0.0, 36.0), 3),
        Terrain::Water => (Grouping { stray: 12.0, ..group(&[(0.0, 0.0, 1.0)], 0.0, -6.0, 0.0) }, 1),
        Terrain::Plains => (Grouping { stray: 22.0, ..group(&[(0.0, 0.0, 1.2)], 12.0, -6.0, 0.0) }, 1),
        _ => (group(&[(-8.0, -26.0, 1.1), (23.0, 1.0, 1.1), (-15.0, 23.0, 1.1)], 24.0, -2.0, 32.0), 2),
    }
}

/// Of a terrain's pictures on the sheet.
pub fn name(terrain: Terrain, brush: Brush) -> String {
    format!("{}-{terrain}", if brush.theme.of(IS_FOR_CRAYONS) { "open" } else { "inked" })
}

/// One terrain's pictures.
struct Set {
    grouping: Grouping,
    /// Points round each variant.
    hulls: Vec<Vec<Point>>,
    /// For each place, at each size.
    stamps: Vec<Vec<(f64, Stamps)>>,
}

pub struct Uprights {
    shape: CellShape,
    /// A hex takes the first set that it has room for.
    sets: BTreeMap<Terrain, Vec<Set>>,
}

impl Uprights {
    pub fn new(terrains: impl Iterator<Item = Terrain>, shape: CellShape, brush: Brush) -> Self {
        let is_open = brush.theme.of(IS_FOR_CRAYONS);
        let set = |terrain: Terrain, name: &str, (grouping, count): (Grouping, usize)| {
            let tones = Tones::of(terrain, brush.theme);
            let sized = |size: f64| {
                let weight = brush.picture_weight() * size.sqrt().max(0.8);
                (size, Stamps::weighted(name, (size, weight), tones, brush.theme, brush.scale))
            };
            let sizes = |place: &(f64, f64, f64)| SIZES[..count].iter().map(|size| sized(size * place.2)).collect();
            Set { grouping, hulls: Stamps::hulls(name), stamps: grouping.places.iter().map(sizes).collect() }
        };
        let sets = |terrain: Terrain| {
            let name =
                [terrain, terrain.like()].map(|it| name(it, brush)).into_iter().find(|name| Stamps::has(name))?;
            let group = Some(format!("{name}-group")).filter(|group| brush.is_fine() && Stamps::has(group));
            let singles = match is_open {
                true => (if group.is_some() { PARTED } else { ALONE }, SIZES.len()),
                false => shaded(terrain),
            };
            let groups = group.map(|group| set(terrain, &group, (Grouping { range: 6.0, ..ALONE }, 2)));
            Some((terrain, groups.into_iter().chain([set(terrain, &name, singles)]).collect()))
        };
        Self { shape, sets: terrains.filter_map(sets).collect() }
    }

    /// The nearer pictures hide the further.
    pub(super) fn paint(&self, tract: &Tract, obstacles: &Obstacles, brush: Brush, scene: &mut Scene) {
        let (mut pictures, is_open) = (Vec::new(), brush.theme.of(IS_FOR_CRAYONS));
        for (hex, plot) in tract.own_plots() {
            let Covering::Land(terrain) = plot.cover else { continue };
            let Some(sets) = self.sets.get(&terrain) else { continue };
            let (centre, mut taken) = (tract.centre(hex), Vec::<(Point, f64)>::new());
            let (dice, is_at_home) = (&mut brush.chances.at(centre), home(tract, hex, brush));
            let hand = if dice.chance(0.5) { 1.0 } else { -1.0 };
            for Set { grouping, hulls, stamps } in sets {
                for (&(x, y, _), sizes) in grouping.places.iter().zip(stamps) {
                    let (variant, turn) = (dice.below(hulls.len()), dice.angle());
                    // To colour in, the first variant is the plainest. It serves where there is little room, and in a
                    // legend, whose sample lies at the origin.
                    let variant =
                        |size: f64| if is_open && (size < 0.7 || centre == Point::ZERO) { 0 } else { variant };
                    let wanted = centre + Vec2::new(hand * x, y) + unit_at(turn) * grouping.stray;
                    let fits = |at: Point, size: f64| {
                        let rim = || hulls[variant(size)].iter().map(|point| at + point.to_vec2() * size);
                        taken.iter().all(|&(other, own)| other.distance(at) > grouping.gap * size.midpoint(own))
                            && rim().all(|point| self.shape.inside(point - centre, CELL) > -grouping.overhang)
                            && obstacles.is_open(at, 8.0 * size)
                            && rim().all(|point| is_at_home(point) && obstacles.is_open(point, CLEARANCE))
                    };
                    let found = sizes.iter().find_map(|(size, stamps)| {
                        let mut spots = moves(grouping.range, turn).map(|step| (wanted + step).round());
                        spots.find(|&at| fits(at, *size)).map(|at| (at, *size, stamps))
                    });
                    if let Some((at, size, stamps)) = found {
                        let foot =
                            hulls[variant(size)].iter().map(|point| at.y + point.y * size).fold(f64::MIN, f64::max);
                        taken.push((at, size));
                        pictures.push((foot, at, stamps.variant(variant(size))));
                    }
                }
                if !taken.is_empty() {
                    break;
                }
            }
        }
        pictures.order_by(|one, other| one.0.total_cmp(&other.0));
        pictures.into_iter().for_each(|(_, at, picture)| scene.place(picture, Affine::translate(at.to_vec2())));
    }
}

/// None at first, and then further and further.
fn moves(range: f64, turn: f64) -> impl Iterator<Item = Vec2> {
    let ring = move |ring: u32| {
        let count = (5 * ring).clamp(1, 16);
        (0..count).map(move |step| unit_at(turn + TAU * f64::from(step) / f64::from(count)) * 6.0 * f64::from(ring))
    };
    (0..=(range / 6.0) as u32).flat_map(ring)
}

/// Passes the points that are on the map, and on a hex's own side of any shore.
fn home(tract: &Tract, hex: Hex, brush: Brush) -> impl Fn(Point) -> bool {
    let (is_wet, wanders) = (tract.is(hex, Terrain::Water), !brush.theme.of(IS_FOR_CRAYONS));
    let is_like = |next: Hex| tract.is_real(next) && tract.is(next, Terrain::Water) == is_wet;
    let is_inland = hex.neighbours().into_iter().all(is_like);
    move |point| {
        let wet = || tract.depth(if wanders { point - (brush.warp(point) - point) } else { point }, Terrain::Water);
        is_inland || tract.is_real(tract.hex_at(point)) && if is_wet { wet() > 0.62 } else { wet() < 0.4 }
    }
}
