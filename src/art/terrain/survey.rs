//! Which terrain holds each point: the cells, merged into masses with natural outlines.

use super::seams::{SeamPoint, Seams};
use super::{CellShape, Land};
use crate::base::Named;
use crate::base::geometry::field::{Field, Mesh, greater};
use crate::base::geometry::noise::Noise;
use crate::base::geometry::scatter::Crowd;
use crate::base::geometry::{Point, Rect, Vec2, mix};
use crate::model::Terrain;
use crate::model::tile::TileSide;

/// Masses are smooth, so a coarse mesh is enough.
pub const STEP: f64 = 4.0;
/// The width over which one terrain's share gives way to the next one's, as a part of a cell.
const BLEND: f64 = 0.4;

type Shares = [f32; Terrain::ALL.len()];

pub struct Survey {
    mesh: Mesh,
    samples: Vec<Contest>,
    /// The box round all that each terrain holds.
    extents: [Option<Rect>; Terrain::ALL.len()],
}

/// The two terrains with the greatest shares of a point, and the first one's lead.
#[derive(Clone, Copy)]
struct Contest {
    first: Terrain,
    second: Terrain,
    lead: f32,
}

impl Survey {
    pub fn of(land: &Land, seams: &Seams, cell: f64, bounds: Rect) -> Self {
        let surveyor = Surveyor::new(land, seams, cell, bounds);
        let mesh = Mesh::covering(bounds, STEP);
        let unseen = Contest { first: seams.base, second: seams.base, lead: 1.0 };
        let contest = |point| if seams.is_unseen(point) { unseen } else { Contest::between(&surveyor.shares(point)) };
        let samples = contests(mesh, contest);
        let mut extents = [None::<Rect>; Terrain::ALL.len()];
        for (row, samples) in samples.chunks(mesh.columns).enumerate() {
            let mut column = 0;
            for run in samples.chunk_by(|one, other| one.first == other.first) {
                let held = Rect::from_points(mesh.point(column, row), mesh.point(column + run.len() - 1, row));
                let extent = &mut extents[run[0].first as usize];
                (*extent, column) = (Some(extent.map_or(held, |known| known.union(held))), column + run.len());
            }
        }
        Self { mesh, samples, extents }
    }

    pub fn terrain_at(&self, point: Point) -> Terrain {
        self.samples[self.mesh.index(point)].first
    }

    /// Positive where `terrain` holds the ground. It covers that ground and `margin` round it.
    pub fn lead(&self, terrain: Terrain, margin: f64) -> Option<Field> {
        let all = Rect::from_points(self.mesh.point(0, 0), self.mesh.point(self.mesh.columns - 1, self.mesh.rows - 1));
        let area = self.extents[terrain as usize]?.inflate(margin, margin).intersect(all);
        let mesh = Mesh::covering(area, STEP);
        Some(mesh.by_rows(|row, values| {
            let samples = &self.samples[self.mesh.index(mesh.point(0, row))..][..mesh.columns];
            values.extend(samples.iter().map(|contest| contest.lead_of(terrain)));
        }))
    }
}

/// Only where terrains meet does each sample matter. A block whose corners one terrain holds well is all its own.
fn contests(mesh: Mesh, contest: impl Fn(Point) -> Contest) -> Vec<Contest> {
    const BLOCK: usize = 3;
    const SAFE_LEAD: f32 = 0.09;
    let ends = |count: usize| Vec::from_iter((0..count - 1).step_by(BLOCK).chain([count - 1]));
    let (columns, rows) = (ends(mesh.columns), ends(mesh.rows));
    let corners_in = |row: usize| Vec::from_iter(columns.iter().map(|&column| contest(mesh.point(column, row))));
    let corners = Vec::from_iter(rows.iter().map(|&row| corners_in(row)));
    let mut samples = vec![corners[0][0]; mesh.columns * mesh.rows];
    // A block has its first row and column, and only the mesh's last blocks have their last.
    let span = |ends: &[usize], count: usize| ends[0]..if ends[1] + 1 == count { count } else { ends[1] };
    for (rows, corners) in rows.windows(2).zip(corners.windows(2)) {
        for (index, columns) in columns.windows(2).enumerate() {
            let own = [corners[0][index], corners[0][index + 1], corners[1][index], corners[1][index + 1]];
            let is_held = own.iter().all(|corner| corner.first == own[0].first && corner.lead >= SAFE_LEAD);
            for row in span(rows, mesh.rows) {
                for column in span(columns, mesh.columns) {
                    let is_known = is_held || (column, row) == (columns[0], rows[0]);
                    samples[row * mesh.columns + column] =
                        if is_known { own[0] } else { contest(mesh.point(column, row)) };
                }
            }
        }
    }
    samples
}

impl Contest {
    fn between(shares: &Shares) -> Self {
        let (mut first, mut second) = if shares[0] >= shares[1] { (0, 1) } else { (1, 0) };
        for (index, &share) in shares.iter().enumerate().skip(2) {
            if share > shares[first] {
                (first, second) = (index, first);
            } else if share > shares[second] {
                second = index;
            }
        }
        Self { first: Terrain::ALL[first], second: Terrain::ALL[second], lead: shares[first] - shares[second] }
    }

    fn lead_of(self, terrain: Terrain) -> f32 {
        let least = if terrain == self.second { 0.0 } else { 0.1 };
        if terrain == self.first { self.lead } else { -greater(self.lead, least) }
    }
}

/// How far outlines stray from the cells, in cells.
#[derive(Clone, Copy)]
struct Looseness {
    /// How far a cell has a share in the ground.
    reach: f64,
    /// The wavelength and deviation of each warp.
    warps: [(f64, f64); 3],
    /// The usual depth to which a side's look reaches.
    margin: f64,
}

/// Each hex's terrain must stay plain to see.
const HEXES: Looseness = Looseness { reach: 1.0, warps: [(1.5, 0.07), (0.52, 0.036), (0.21, 0.013)], margin: 0.28 };
/// Squares must not be seen at all.
const SQUARES: Looseness = Looseness { reach: 1.4, warps: [(2.3, 0.2), (0.75, 0.07), (0.24, 0.016)], margin: 0.6 };

struct Surveyor<'a> {
    seams: &'a Seams,
    cell: f64,
    /// For each point of this coarse mesh, the cells that have a share in the ground about it.
    mesh: Mesh,
    cells: Vec<(Point, Terrain)>,
    /// Where each point's cells start, and where the last one's end.
    starts: Vec<usize>,
    style: Looseness,
    /// How far the ground is warped along each axis.
    warps: [Field; 2],
    /// How deep a side's look reaches.
    uneven: Noise,
    copses: Vec<Copse>,
}

impl<'a> Surveyor<'a> {
    fn new(land: &Land, seams: &'a Seams, cell: f64, bounds: Rect) -> Self {
        let dice = &mut land.seed.dice("survey");
        let style = if land.shape == CellShape::Squares { SQUARES } else { HEXES };
        let warps = [(); 2].map(|()| {
            let mesh = Mesh::covering(bounds, 2.0 * STEP);
            let [long, middle, short] = style.warps.map(|(length, _)| Noise::new(dice, length * cell).over(mesh));
            let heights = style.warps.map(|(_, height)| (height * cell) as f32);
            long.merged([&middle, &short], |long, [middle, short]| {
                long * heights[0] + middle * heights[1] + short * heights[2]
            })
        });
        let edges = seams.edges.iter().filter(|edge| edge.side == TileSide::Copse);
        let copses = edges.filter_map(|edge| {
            let (_, reach) = seams.middle(edge.side)?;
            let (depth, lean) = (reach.min(0.65 * cell) * dice.between(0.55, 0.9), dice.between(-0.7, 0.7));
            Some(Copse { midpoint: edge.halves()[0] * Point::ZERO, outward: edge.outward, reach, depth, lean })
        });
        let (copses, reach) = (copses.collect(), style.reach * cell);
        let (mesh, mut crowd) = (Mesh::covering(bounds, 0.35 * reach), Crowd::new(bounds, reach));
        land.cells.iter().for_each(|cell| crowd.add(cell.centre, cell.terrain));
        let (mut cells, mut starts) = (Vec::new(), vec![0]);
        for point in mesh.points() {
            crowd.near(point, reach + 0.71 * mesh.step).for_each(|(at, &terrain)| cells.push((at, terrain)));
            starts.push(cells.len());
        }
        let uneven = Noise::new(dice, 3.2 * style.margin * cell);
        Self { seams, cell, mesh, cells, starts, style, warps, uneven, copses }
    }

    fn shares(&self, point: Point) -> Shares {
        let (usual, mut shares) = (self.style.margin * self.cell, Shares::default());
        let Some((place, _)) = self.seams.hold(point, 2.0 * usual) else {
            return self.blended(point, self.warp(point), 1.0);
        };
        let width = || (1.0 + 0.48 * self.uneven.at(point)).clamp(0.35, 2.0) * usual;
        let freedom = if place.depth > self.seams.margin { self.seams.freedom(place.depth, width()) } else { 0.0 };
        let warp = if freedom > 0.0 { self.warp(point) } else { Vec2::ZERO };
        if freedom > 0.0 {
            shares = self.blended(point, warp, freedom as f32);
        }
        let strayed = point + warp * self.seams.freedom(place.depth, 2.0 * usual);
        if freedom < 1.0 {
            self.add_side(&mut shares, self.seams.place(strayed, f64::MAX).unwrap_or(place), 1.0 - freedom);
        }
        self.add_copses(&mut shares, strayed);
        shares
    }

    fn warp(&self, point: Point) -> Vec2 {
        Vec2::new(self.warps[0].at(point), self.warps[1].at(point))
    }

    /// Shares that add up to `total`. However the ground is warped, a cell keeps its own centre.
    fn blended(&self, point: Point, warp: Vec2, total: f32) -> Shares {
        let (mut shares, mut sum) = (Shares::default(), 1e-9);
        shares[self.seams.base as usize] = sum;
        let [wide, close] = [self.style.reach, 0.4].map(|reach| (reach * self.cell).powi(-2));
        let index = self.mesh.index(point + warp);
        for &(centre, terrain) in &self.cells[self.starts[index]..self.starts[index + 1]] {
            let nearness =
                |to: Point, scale: f64| greater((1.0 - centre.distance_squared(to) * scale) as f32, 0.0).powi(3);
            let share = nearness(point + warp, wide) + 2.0 * nearness(point, close);
            shares[terrain as usize] += share;
            sum += share;
        }
        shares.map(|share| share * (total / sum))
    }

    fn add_side(&self, shares: &mut Shares, place: SeamPoint, weight: f64) {
        let (terrain, end) = self.seams.middle(place.edge.side).unwrap_or((self.seams.base, 0.0));
        // The base terrain makes a round patch at a corner.
        let from_corner = Vec2::new((self.seams.half - place.offset).max(0.0), place.depth.max(0.0)).length();
        let share = self.ramp(from_corner - (self.seams.half - end));
        shares[terrain as usize] += (weight * share) as f32;
        shares[self.seams.base as usize] += (weight * (1.0 - share)) as f32;
    }

    fn add_copses(&self, shares: &mut Shares, point: Point) {
        let forest = Terrain::Forest as usize;
        let reach = |copse: &Copse| 2.0 * copse.reach + BLEND * self.cell;
        let near = self.copses.iter().filter(|copse| copse.midpoint.distance_squared(point) < reach(copse).powi(2));
        let wanted = near.map(|copse| self.ramp(copse.inside(point))).fold(0.0, f64::max) as f32;
        if wanted > shares[forest] {
            let rest = (1.0 - wanted) / (1.0 - shares[forest]);
            *shares = shares.map(|share| share * rest);
            shares[forest] = wanted;
        }
    }

    fn ramp(&self, inside: f64) -> f64 {
        (0.5 + inside / (BLEND * self.cell)).clamp(0.0, 1.0)
    }
}

/// Half an oval on a side. It is as wide on every tile, but differs in depth and lean.
struct Copse {
    midpoint: Point,
    outward: Vec2,
    reach: f64,
    depth: f64,
    lean: f64,
}

impl Copse {
    fn inside(&self, point: Point) -> f64 {
        let (arm, mut round) = (point - self.midpoint, Vec2::ZERO);
        round.y = (-self.outward.dot(arm) / self.depth).max(0.0);
        round.x = self.outward.cross(arm) / self.reach + 0.5 * self.lean * round.y * round.y;
        mix(self.reach, 0.0, round.length())
    }
}
