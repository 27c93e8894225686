//! The seam rule, as it prints. Every side is compared, from both ends, with the first side of its type, so any two
//! sides of one type meet. The tiles are far wilder than any that the rules would roll.

use crate::base::geometry::rotation_by;
use std::f64::consts::TAU;

use crate::art::terrain::*;
use crate::base::geometry::hex::Hex;
use crate::base::geometry::{Affine, INCH, MM, Point, Rect};
use crate::base::{Dice, Named, Seed};
use crate::export::png::{self, Options};
use crate::model::tile::{CELL, TileSide};
use crate::model::{Course, Feature, Terrain, Way};
use crate::scene::{Scene, Style, Theme};

/// The share of a side that may differ visibly from the first.
const TOLERANCE: f64 = 0.015;

#[derive(Clone, Copy, Debug)]
struct Set {
    corners: usize,
    cells_across: i32,
    inches: f64,
    base: Terrain,
    style: Style,
}

impl Set {
    fn scale(self) -> f64 {
        self.inches * INCH / (f64::from(self.cells_across) * CELL)
    }

    fn tile(self, sides: &[TileSide], seed: Seed) -> Land {
        let (dice, reach) = (&mut seed.dice("cells"), self.cells_across);
        let tile = TileRim { across: f64::from(reach) * CELL, sides: sides.to_vec(), base: self.base };
        let depth = |at: Point| {
            let outward = |side| tile.midpoint(side).to_vec2().normalize().dot(at.to_vec2());
            tile.across / 2.0 - (0..self.corners).map(outward).fold(0.0, f64::max)
        };
        let centres = (-reach..=reach).flat_map(|q| (-reach..=reach).map(move |r| Hex::new(q, r))).map(|hex| {
            if self.corners == 6 {
                hex.centre(CELL)
            } else {
                Point::new(CELL * f64::from(hex.q), CELL * f64::from(hex.r))
            }
        });
        let cells = centres.filter(|&at| depth(at) > -1.0).map(|centre| LandCell {
            feature: (depth(centre) > 49.0 && dice.chance(0.05))
                .then(|| *dice.pick(&Feature::ALL[..=Feature::Lair as usize])),
            ..LandCell::new(centre, *dice.pick(Terrain::ALL))
        });
        let courses = |(kind, way): (TileSide, Way)| {
            let ends = (0..self.corners).filter(|&side| sides[side] == kind).map(|side| tile.midpoint(side));
            let stops = |end: Point| vec![end, end.lerp(Point::ZERO, CELL / tile.across), Point::ZERO];
            Vec::from_iter(ends.map(|end| Course::new(way.clone(), stops(end))))
        };
        let courses = [(TileSide::River, Way::River), (TileSide::Road, Way::Road)].map(courses).concat();
        let shape = if self.corners == 6 { CellShape::FlatHexes } else { CellShape::Squares };
        Land { courses, grid: true, ..Land::new(seed, Extent::Tile(tile.clone()), shape, cells.collect()) }
    }

    /// The colours along a side's last millimetre, averaged over a third of a millimetre each way as an eye would.
    fn strip(self, tile: &Scene, side: usize) -> Vec<[f64; 3]> {
        let (apothem, corners) = (self.inches * INCH / 2.0, self.corners as f64);
        let half = apothem * libm::tan(TAU / 2.0 / corners) - MM;
        let mut turned = Scene::new();
        turned.add(tile.clone(), rotation_by(-TAU * side as f64 / corners) * Affine::scale(self.scale()));
        let view = Rect::new(-half, 0.1 * MM - apothem, half, 0.8 * MM - apothem);
        let picture = image::load_from_memory(&png::encode(&turned, view, Options::on_white(250.0))).unwrap().to_rgb8();
        let mean = |left: u32, channel: usize| {
            let pixels = (left..left + 7).flat_map(|x| (0..picture.height()).map(move |y| (x, y)));
            pixels.map(|(x, y)| f64::from(picture[(x, y)][channel])).sum::<f64>() / f64::from(7 * picture.height())
        };
        (0..=picture.width() - 7).map(|left| [0, 1, 2].map(|channel| mean(left, channel))).collect()
    }

    /// Draws every type of side `rounds` times, and names those that do not meet.
    fn faults(self, rounds: usize, dice: &mut Dice) -> Vec<String> {
        let types = Terrain::ALL.iter().map(|&terrain| TileSide::Terrain(terrain)).chain([
            TileSide::Copse,
            TileSide::River,
            TileSide::Road,
        ]);
        let mut deck = types.collect::<Vec<_>>().repeat(rounds);
        deck.resize(deck.len().next_multiple_of(self.corners), TileSide::Copse);
        dice.shuffle(&mut deck);
        let (mut firsts, mut faults) = (Vec::<(TileSide, Vec<[f64; 3]>)>::new(), Vec::new());
        for sides in deck.chunks(self.corners) {
            let tile = draw(
                &self.tile(sides, Seed::new("tile").nth(dice.below(1 << 30))),
                &Theme::new(self.style),
                self.scale(),
            );
            for (number, &side) in sides.iter().enumerate() {
                let strip = self.strip(&tile, number);
                let first = firsts.iter().find(|(kind, _)| *kind == side).map_or(&strip, |(_, first)| first);
                let wrong = mismatch(strip.iter(), first).max(mismatch(strip.iter().rev(), first));
                if wrong > TOLERANCE {
                    faults.push(format!("{self:?}: {:.1}% of {side:?}", 100.0 * wrong));
                }
                firsts.push((side, strip));
            }
        }
        faults
    }
}

fn mismatch<'a>(one: impl Iterator<Item = &'a [f64; 3]>, other: &[[f64; 3]]) -> f64 {
    let differs = |(a, b): &(&[f64; 3], &[f64; 3])| (0..3).any(|channel| (a[channel] - b[channel]).abs() > 40.0);
    one.zip(other).filter(differs).count() as f64 / other.len() as f64
}

fn assert_all_meet(sets: impl IntoIterator<Item = Set>, rounds: usize) {
    let dice = &mut Seed::new("seams").dice("tiles");
    let faults: Vec<String> = sets.into_iter().flat_map(|set| set.faults(rounds, dice)).collect();
    assert!(faults.is_empty(), "{} sides do not meet:\n{}", faults.len(), faults.join("\n"));
}

const USUAL: Set = Set { corners: 6, cells_across: 5, inches: 5.0, base: Terrain::Plains, style: Style::Colour };

#[test]
fn any_two_sides_of_one_type_meet() {
    let small = Set { cells_across: 3, inches: 2.5, ..USUAL };
    let others = [
        Set { style: Style::Bw, base: Terrain::Forest, ..small },
        Set { corners: 4, base: Terrain::Water, style: Style::Primary, ..small },
        Set { style: Style::Outline, ..small },
    ];
    assert_all_meet([USUAL].into_iter().chain(others), 2);
}

#[test]
fn sides_of_two_types_do_not_meet() {
    let sides =
        [TileSide::Copse, TileSide::River, TileSide::Terrain(Terrain::Desert), TileSide::Terrain(Terrain::Plains)];
    let set = Set { corners: 4, cells_across: 3, inches: 2.5, ..USUAL };
    let tile = draw(&set.tile(&sides, Seed::new("unlike")), &Theme::new(set.style), set.scale());
    let plains = set.strip(&tile, 3);
    assert!((0..3).all(|side| mismatch(set.strip(&tile, side).iter(), &plains) > TOLERANCE));
}

#[test]
fn sides_meet_on_every_base_shape_size_and_style() {
    let sizes = [(5, 5.0), (3, 2.5), (7, 5.0), (3, 7.0), (15, 5.0)];
    let sized = (0..2 * Terrain::ALL.len()).map(|number| {
        let (base, round) = (Terrain::ALL[number % Terrain::ALL.len()], number / Terrain::ALL.len());
        let (cells_across, inches) = sizes[number % sizes.len()];
        let corners = if (number + round) % 2 == 0 || cells_across > 7 { 6 } else { 4 };
        Set { corners, cells_across, inches, base, style: Style::ALL[(number / 2 + round) % Style::ALL.len()] }
    });
    assert_all_meet(sized, 2);
}
