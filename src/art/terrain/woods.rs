//! Forest and jungle: crowns of three sizes that merge into one canopy.

use std::f64::consts::TAU;

use super::Stamps;
use super::country::Manner;
use super::mass::{Mass, Massing, Sowing, stamp};
use super::seams::{FAR, Seams};
use super::window::{edged, faceted, stack};
use crate::base::Dice;
use crate::base::geometry::Bearing;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Affine, Point, pose, unit_at};
use crate::model::Terrain;
use crate::model::tile::TileSide;
use crate::scene::theme::land;
use crate::scene::{Scene, Shape, Theme};

/// The radius of the sheet's crowns.
const DRAWN_RADIUS: f64 = 10.0;
/// In black ink. One side is dark, but for the first variant's.
const SHADED_CROWN: &str = "shaded-crown";
const SHADED_VARIANTS: usize = 5;
const FOREST: Canopy = Canopy {
    crown: "crown",
    sizes: [(11.5, 25.0), (8.6, 11.0), (6.2, 4.4)],
    shades: [-0.9, -0.1, 0.75],
    overhang: 5.0,
    floor: 10.0,
    rim: 1.1,
};
/// Darker, so that palms stand out.
const JUNGLE: Canopy = Canopy { shades: [-1.0, -0.55, -0.05], ..FOREST };
const PALMS: Sowing = Sowing { name: "palm", gap: 18.5, radius: 11.5 };

/// How a wood is built.
pub struct Canopy {
    /// Its mark on a sheet.
    pub crown: &'static str,
    /// The radius of each size of crown and the gap between them. The largest are placed first and drawn last.
    pub sizes: [(f64, f64); 3],
    /// From the darkest stand to the lightest.
    pub shades: [f64; 3],
    /// How far it hangs over the edge of its ground, and how far within that the floor under it begins.
    pub overhang: f64,
    pub floor: f64,
    /// The width of the line round it.
    pub rim: f64,
}

impl Canopy {
    fn enlarged(self, mass: &Mass) -> Self {
        let size = mass.country.theme.of(land::CROWN_SIZE);
        let sizes = self.sizes.map(|(radius, gap)| (radius * size, gap * size));
        let crown = if mass.country.theme.is_coloured() { self.crown } else { SHADED_CROWN };
        Self { crown, sizes, floor: self.floor * size, ..self }
    }
}

#[derive(Clone, Copy)]
struct Crown {
    pose: Affine,
    size: usize,
    radius: f64,
    shade: usize,
    variant: usize,
    /// Higher crowns hide lower ones.
    height: f64,
}

impl Crown {
    fn roll(at: Point, (size, radius): (usize, f64), stand: f64, dice: &mut Dice) -> Self {
        let scale = dice.between(0.9, 1.08);
        let shade = (2.1 - 0.65 * size as f64 + 0.5 * stand + dice.bell(0.4)).clamp(0.0, 2.0) as usize;
        let (pose, variant) = (pose(at, dice.angle(), scale), dice.below(1 << 16));
        Self { pose, size, radius, shade, variant, height: radius * scale }
    }

    /// The first variant, which is symmetrical, on a line in which the seam is mirrored.
    fn symmetrical(pose: Affine, wood: &Canopy) -> Self {
        Self { pose, size: 1, radius: wood.sizes[1].0, shade: 1, variant: 0, height: wood.sizes[0].0 }
    }

    fn at(&self) -> Point {
        self.pose.translation().to_point()
    }

    /// Whether a new crown would be lost under this one.
    fn hides(&self, at: Point, radius: f64) -> bool {
        self.at().distance_squared(at) < (0.7 * self.radius + 0.56 * radius).powi(2)
    }
}

pub fn forest(mass: &Mass, art: &mut Massing) {
    strays(mass, &mut art.symbols);
    canopy(mass, &mut art.symbols, &FOREST.enlarged(mass));
}

pub fn jungle(mass: &Mass, art: &mut Massing) {
    canopy(mass, &mut art.symbols, &JUNGLE.enlarged(mass));
    mass.sow(&mut art.symbols, PALMS, |_| true);
    let young = Sowing { name: "young palms", gap: 21.0, radius: 7.0 };
    let spots = mass.spots(young, |point| mass.room(point) < PALMS.radius + 3.0);
    stamp(&mut art.symbols, &mass.country.stamps("palm", 0.68, mass.tones), spots);
}

pub fn canopy(mass: &Mass, scene: &mut Scene, wood: &Canopy) {
    let (country, tones) = (mass.country, mass.tones);
    let mut crowns = crowns_on_cuts(mass, wood);
    // Lines alone could not show the grid over a wood, so there it runs between clumps.
    let is_clumped = country.manner == Manner::Crayon && country.land.shows_grid();
    if is_clumped {
        add_clumps(mass, wood, &mut crowns);
    } else {
        add_free_crowns(mass, wood, &mut crowns);
    }
    let mut crowns = Vec::from_iter(&crowns);
    crowns.sort_by(|a, b| a.height.total_cmp(&b.height));

    let sizes = wood.sizes.map(|(radius, _)| radius / DRAWN_RADIUS);
    let rims = sizes.map(|size| Stamps::rims(wood.crown, size, tones, wood.rim));
    let is_outer =
        |crown: &Crown| is_clumped || mass.room_beyond(crown.at(), wood.overhang) < crown.radius + wood.floor;
    for crown in crowns.iter().filter(|crown| is_outer(crown)) {
        scene.place(rims[crown.size].variant(crown.variant), crown.pose);
    }
    let floor = if wood.crown == SHADED_CROWN { tones.line } else { tones.dark };
    stack(scene, &if is_clumped { Vec::new() } else { mass.windows_to(0.0) }, |window| {
        let path = faceted(&mass.rooms(window.mesh(4.0), wood.overhang), wood.floor);
        match country.manner {
            // Its edge keeps paint in, where it shows between two crowns.
            Manner::Crayon => edged(path, floor, country.pen(tones.line, wood.rim)).to_vec(),
            _ => vec![Shape::filled(path, floor)],
        }
    });
    let stamps = sizes.map(|size| wood.shades.map(|shade| country.stamps(wood.crown, size, tones.shifted(shade))));
    for crown in crowns {
        scene.place(stamps[crown.size][crown.shade].variant(crown.variant), crown.pose);
    }
}

fn add_free_crowns(mass: &Mass, wood: &Canopy, crowns: &mut Vec<Crown>) {
    let (country, chances, largest) = (mass.country, mass.chances("crowns"), wood.sizes[0].0);
    // Near a cut, rims are hidden under its own crowns.
    let (stand, mut taken) = (country.pattern("stand", 140.0), Crowd::new(country.painted, 1.4 * largest));
    let flank = country.drift("flank", 650.0);
    crowns.iter().for_each(|crown| taken.add(crown.at(), *crown));
    for (size, (radius, gap)) in wood.sizes.into_iter().enumerate() {
        for at in mass.scatter(["great crowns", "crowns", "small crowns"][size], gap, 1.1 * radius - wood.overhang) {
            let fits = mass.room_beyond(at, wood.overhang) > 1.1 * radius && country.seams.allows(at, 1.16 * radius);
            if fits && !taken.has_near(at, 0.7 * largest + 0.56 * radius, |_, other| other.hides(at, radius)) {
                let mut crown = Crown::roll(at, (size, radius), stand.at(at), &mut chances.at(at));
                if wood.crown == SHADED_CROWN {
                    crown.pose = pose(at, flank(at), crown.height / radius);
                    crown.variant = 1 + crown.variant % SHADED_VARIANTS;
                }
                taken.add(at, crown);
                crowns.push(crown);
            }
        }
    }
}

/// In each cell, a few crowns that reach to its border.
fn add_clumps(mass: &Mass, wood: &Canopy, crowns: &mut Vec<Crown>) {
    let (country, chances, fixed) = (mass.country, mass.chances("clumps"), crowns.len());
    for cell in mass.cells() {
        let (dice, first) = (&mut chances.at(cell.centre), crowns.len());
        for (size, (radius, _)) in wood.sizes.into_iter().enumerate() {
            let (turn, most) = (dice.below(12), first + [1, 4, 4][size]);
            for step in turn..turn + 12 {
                let way = unit_at(TAU * step as f64 / 12.0);
                let reach = 0.5 * country.cell - radius - 4.0;
                let at = cell.centre + way * reach / -country.land.shape.inside(way, 0.0);
                let fits = mass.clear.at(at) > radius.min(FAR - 2.0) && country.seams.allows(at, 1.12 * radius);
                let is_seen = |other: &Crown| other.at().distance(at) > 0.92 * other.radius + 0.35 * radius;
                if reach > 0.0
                    && fits
                    && crowns.len() < most
                    && crowns[..fixed].iter().chain(&crowns[first..]).all(is_seen)
                {
                    let crown = Crown::roll(at, (size, radius), 0.0, dice);
                    crowns.push(Crown { pose: pose(at, dice.angle(), 1.0), ..crown });
                }
            }
        }
        // One under them all leaves no chink in their midst.
        let (at, radius) = (cell.centre, wood.sizes[1].0);
        if crowns.len() > first + 2 && mass.clear.at(at) > radius && country.seams.allows(at, 1.2 * radius) {
            crowns.push(Crown { height: 0.0, variant: 0, ..Crown::roll(at, (1, radius), 0.0, dice) });
        }
    }
}

fn crowns_on_cuts(mass: &Mass, wood: &Canopy) -> Vec<Crown> {
    let (seams, mut crowns) = (&mass.country.seams, Vec::new());
    let mut rows: Vec<(TileSide, Vec<Crown>)> = Vec::new();
    for edge in &seams.edges {
        let halves = edge.halves();
        let row = rows.iter().position(|row| row.0 == edge.side).unwrap_or_else(|| {
            rows.push((edge.side, half_row(mass, wood, edge.side)));
            rows.len() - 1
        });
        for &crown in &rows[row].1 {
            // The crown on the midpoint is its own mirror image.
            let halves = if crown.at().x == 0.0 { &halves[..1] } else { &halves[..] };
            crowns.extend(halves.iter().map(|&half| Crown { pose: half * crown.pose, ..crown }));
        }
        if seams.base == mass.terrain {
            let corner = halves[0] * Point::new(seams.half, 0.0);
            crowns.push(Crown::symmetrical(pose(corner, corner.to_vec2().bearing(), 1.2), wood));
        }
    }
    crowns
}

/// The crowns that enter the last millimetre along half a side, by offset and depth. Some stand on the cut and others
/// beside it, or they would show as a row.
fn half_row(mass: &Mass, wood: &Canopy, side: TileSide) -> Vec<Crown> {
    let (seams, mut row) = (&mass.country.seams, Vec::new());
    if mass.room_on_cut(side, 0.0, 0.0) > 0.0 {
        row.push(Crown::symmetrical(Affine::IDENTITY, wood));
    }
    let dice = &mut Seams::dice("crowns");
    for (size, (radius, gap)) in wood.sizes.into_iter().enumerate() {
        let mut offset = 0.7 * radius;
        while offset < seams.half {
            let beside = radius * dice.between(0.75, 1.15) + (seams.margin - 4.0).max(0.0) * dice.unit();
            let depth = if dice.chance([1.0, 0.15, 0.3][size]) { 0.0 } else { beside };
            let crown = Crown::roll(Point::new(offset, depth), (size, radius), 0.0, dice);
            let room =
                mass.room_on_cut(side, offset + 0.3 * depth, wood.overhang).min(seams.corner_room(offset, depth));
            if room > radius && !row.iter().any(|other| other.hides(crown.at(), radius)) {
                row.push(crown);
            }
            offset += gap * [dice.between(1.0, 2.6), dice.between(1.0, 2.0), 0.3][size];
        }
    }
    row
}

/// Its mark and its size.
pub fn lone_tree(theme: &Theme) -> (&'static str, f64) {
    if theme.is_coloured() { ("tree", 1.0) } else { (SHADED_CROWN, 0.55) }
}

/// Single trees outside the wood, which soften its edge.
fn strays(mass: &Mass, scene: &mut Scene) {
    let (country, chances) = (mass.country, mass.chances("strays"));
    let (name, size) = lone_tree(country.theme);
    let (trees, in_drifts) = (country.stamps(name, size, mass.tones), mass.patches("strays", 70.0, 0.3));
    for at in mass.scatter("strays", 11.5, -21.0).filter(|&at| (-21.0..-8.5).contains(&mass.inside.at(at))) {
        let is_open = matches!(country.terrain_at(at), Terrain::Plains | Terrain::Scrub);
        if is_open && country.clear.at(at) > 5.5 && country.seams.allows(at, 5.5) && in_drifts(at) {
            let dice = &mut chances.at(at);
            let tree =
                if name == SHADED_CROWN { trees.variant(1 + dice.below(SHADED_VARIANTS)) } else { trees.pick(dice) };
            scene.place(tree, pose(at, dice.angle(), dice.between(0.8, 1.15)));
        }
    }
}
