//! The terrain and feature of each cell of one tile.

use super::Spec;
use super::routes::Routes;
use crate::base::{Dice, Sort};
use crate::model::land::Feature::*;
use crate::model::tile::board::Board;
use crate::model::tile::{Inside, TileSide};
use crate::model::{Feature, Terrain};
use crate::rules::habits::Habits;

/// The share of copses that grow into a wood.
const GROWN_COPSES: f64 = 0.36;
/// Sizes are given for a tile of this many cells, and scaled for others.
const USUAL_CELLS: f64 = 19.0;
/// What tiles are dealt. It is frozen: another feature here would move everybody's stored tiles.
const FEATURES: [Feature; 12] = [Village, Town, City, Castle, Tower, Temple, Ruin, Cave, Mine, Stones, Volcano, Lair];

/// What a set deals to a tile, so that its tiles differ and yet keep its shares.
#[derive(Clone, Copy)]
pub struct Deal {
    /// The terrain that gives the tile its character.
    pub heart: Terrain,
    pub has_feature: bool,
}

impl Inside {
    /// Ways come first, so that mountains leave them a pass and lakes leave roads dry.
    pub fn roll(spec: &Spec, board: &Board, sides: &[TileSide], deal: Deal, dice: &mut Dice) -> Self {
        let ways = Routes::roll(board, sides, spec.has(Terrain::Water), dice);
        let mut ground = Ground { spec, board, sides, ways: &ways, cells: vec![None; board.cells.len()], dice };
        ground.end_rivers();
        ground.carry_sides_in();
        ground.grow_anywhere(deal.heart, 1.0);
        ground.grow_copses();
        ground.fill();
        let mut terrain: Vec<Terrain> = ground.cells.iter().map(|cell| cell.unwrap_or(spec.base)).collect();
        let feature =
            (deal.has_feature || ways.road_end.is_some()).then(|| site(board, &terrain, &ways, dice)).flatten();
        if let Some((cell, _)) = feature.filter(|(_, feature)| feature.is_settled())
            && spec.has(Terrain::Farmland)
        {
            for near in board.neighbours(cell) {
                if matches!(terrain[near], Terrain::Plains | Terrain::Scrub) && dice.chance(0.55) {
                    terrain[near] = Terrain::Farmland;
                }
            }
        }
        Self { terrain, feature, courses: ways.rivers.into_iter().chain(ways.roads).collect() }
    }
}

struct Ground<'a> {
    spec: &'a Spec,
    board: &'a Board,
    sides: &'a [TileSide],
    ways: &'a Routes,
    cells: Vec<Option<Terrain>>,
    dice: &'a mut Dice,
}

impl Ground<'_> {
    fn end_rivers(&mut self) {
        if let Some(lake) = self.ways.lake {
            self.grow(Terrain::Water, lake, 0.6);
        }
        if let Some(spring) = self.ways.spring.filter(|_| self.spec.has(Terrain::Hills)) {
            self.grow(Terrain::Hills, spring, 0.3);
        }
    }

    /// A side's terrain reaches into the tile, and is no mere fringe.
    fn carry_sides_in(&mut self) {
        for (cell, details) in self.board.cells.iter().enumerate() {
            for &side in &details.sides {
                let TileSide::Terrain(terrain) = self.sides[side] else { continue };
                let chance = if self.board.gates[side] == cell { 0.95 } else { 0.55 };
                let is_plain = terrain == Terrain::Plains && self.spec.base == terrain;
                if !is_plain && self.liking(terrain, cell) > 0.0 && self.dice.chance(chance) {
                    self.cells[cell] = Some(terrain);
                }
            }
        }
    }

    fn grow_copses(&mut self) {
        for (&side, &gate) in self.sides.iter().zip(&self.board.gates) {
            let can_grow = side == TileSide::Copse && self.spec.has(Terrain::Forest) && self.cells[gate].is_none();
            if can_grow && self.dice.chance(GROWN_COPSES) {
                self.grow(Terrain::Forest, gate, 0.2);
            }
        }
    }

    /// Lesser masses take what is left. A cell that suits none of them stays base terrain.
    fn fill(&mut self) {
        for _ in 0..2 * self.cells.len() {
            // Water and mountains are hearts. A second lot would crowd the tile, and copses bring their own woods.
            let held = |terrain| self.cells.iter().filter(|&&cell| cell == Some(terrain)).count();
            let weight = |&(terrain, weight): &(Terrain, f64)| match terrain {
                Terrain::Hills if 3 * held(terrain) > self.cells.len() => weight * 0.15,
                Terrain::Water | Terrain::Mountains => weight * 0.15,
                Terrain::Marsh | Terrain::Farmland | Terrain::Hills => weight * 0.5,
                Terrain::Forest if self.sides.contains(&TileSide::Copse) => weight * 0.3,
                _ => weight,
            };
            match self.dice.weighted(&self.spec.terrains, weight) {
                Some(&(terrain, _)) if self.cells.contains(&None) => self.grow_anywhere(terrain, 0.6),
                _ => return,
            }
        }
    }

    /// Starts where there is most room, and beside its like or what it skirts.
    fn grow_anywhere(&mut self, terrain: Terrain, share: f64) {
        let appeal = |near: usize| match self.cells[near] {
            None => 1.0,
            Some(other) if other == terrain || Habits::of(other).skirt == Some(terrain) => 2.0,
            Some(_) => 0.0,
        };
        let weight = |cell: usize| {
            let appeal = 0.1 + self.board.neighbours(cell).map(appeal).sum::<f64>();
            self.liking(terrain, cell) * appeal * appeal
        };
        let weights: Vec<(usize, f64)> = (0..self.cells.len()).map(|cell| (cell, weight(cell))).collect();
        if let Some(&(start, _)) = self.dice.weighted(&weights, |&(_, weight)| weight) {
            self.grow(terrain, start, share);
        }
    }

    /// Grows a mass to `share` of its usual size, then skirts it.
    fn grow(&mut self, terrain: Terrain, start: usize, share: f64) {
        let &Habits { mass: (fewest, most), skirt, .. } = Habits::of(terrain);
        let size = self.dice.between(fewest, most) * share * self.cells.len() as f64 / USUAL_CELLS;
        let mut mass = vec![start];
        self.cells[start] = Some(terrain);
        while (mass.len() as f64) < size - 0.5 {
            // A cell is listed once for each neighbour in the mass, which keeps masses round. Ranges grow at their tip.
            let tip = if terrain == Terrain::Mountains { mass.len().saturating_sub(1 + mass.len() / 3) } else { 0 };
            let Some(next) = self.next_beside(&mass[tip..], terrain).or_else(|| self.next_beside(&mass, terrain))
            else {
                break;
            };
            self.cells[next] = Some(terrain);
            mass.push(next);
        }
        if let Some(skirt) = skirt.filter(|&skirt| self.spec.has(skirt)) {
            self.skirt(&mass, skirt);
        }
    }

    fn next_beside(&mut self, roots: &[usize], terrain: Terrain) -> Option<usize> {
        let edge = roots.iter().flat_map(|&cell| self.board.neighbours(cell));
        let edge: Vec<(usize, f64)> = edge.map(|cell| (cell, self.liking(terrain, cell))).collect();
        self.dice.weighted(&edge, |&(_, liking)| liking).map(|&(next, _)| next)
    }

    /// Hills go most of the way round mountains. A marsh takes one shore of a lake.
    fn skirt(&mut self, mass: &[usize], skirt: Terrain) {
        let mut round: Vec<usize> = mass.iter().flat_map(|&cell| self.board.neighbours(cell)).collect();
        round.retain(|&cell| self.liking(skirt, cell) > 0.0);
        round.order_by(Ord::cmp);
        round.dedup();
        let Some(&middle) = self.dice.weighted(&round, |_| 1.0) else { return };
        let distance =
            |cell: usize| self.board.cells[cell].centre.distance_squared(self.board.cells[middle].centre) as i64;
        round.order_by_key(|&cell| distance(cell));
        let share = if skirt == Terrain::Marsh { self.dice.between(0.0, 0.45) } else { self.dice.between(0.45, 0.8) };
        round.truncate((round.len() as f64 * share).round() as usize);
        round.into_iter().for_each(|cell| self.cells[cell] = Some(skirt));
    }

    /// How well a terrain suits a free cell; 0 where it cannot go.
    fn liking(&self, terrain: Terrain, cell: usize) -> f64 {
        let (river, road) = (self.ways.has_river(cell), self.ways.has_road(cell));
        let is_gate = self.board.gates.contains(&cell);
        // At a side of another type, it would be cut short by that side's margin.
        let is_at_odds =
            self.board.cells[cell].sides.iter().any(|&side| self.sides[side] != TileSide::Terrain(terrain));
        match terrain.like() {
            _ if self.cells[cell].is_some() => 0.0,
            Terrain::Mountains | Terrain::Ice if river || road => 0.0,
            Terrain::Water if road || (is_gate && is_at_odds) => 0.0,
            Terrain::Water | Terrain::Mountains if is_at_odds => 0.3,
            Terrain::Water | Terrain::Marsh if river => 3.0,
            _ => 1.0,
        }
    }
}

/// Chooses a feature and its cell together, as each suits the other.
fn site(board: &Board, terrain: &[Terrain], ways: &Routes, dice: &mut Dice) -> Option<(usize, Feature)> {
    let cells = (0..terrain.len()).filter(|&cell| ways.road_end.is_none_or(|end| end == cell));
    let dry = cells.filter(|&cell| terrain[cell] != Terrain::Water && !ways.has_river(cell));
    let choices: Vec<(usize, Feature)> = dry.flat_map(|cell| FEATURES.map(|feature| (cell, feature))).collect();
    let weight = |&(cell, feature): &(usize, Feature)| {
        let is_settlement = feature.is_settlement();
        let is_by_water = board.neighbours(cell).any(|near| ways.has_river(near) || terrain[near] == Terrain::Water);
        let road = match (ways.has_road(cell), is_settlement) {
            (true, true) => 12.0,
            (true, false) => f64::from(u8::from(ways.road_end == Some(cell))) * 12.0,
            (false, true) if !ways.roads.is_empty() => 0.0,
            (false, _) => 1.0,
        };
        let inland = if board.is_on_rim(cell) { 0.3 } else { 1.0 };
        let room = if board.gates.contains(&cell) { 0.001 } else { inland };
        suitability(feature, terrain[cell]) * road * room * if is_settlement && is_by_water { 1.5 } else { 1.0 }
    };
    dice.weighted(&choices, weight).copied()
}

fn suitability(feature: Feature, terrain: Terrain) -> f64 {
    use crate::model::land::Terrain::{Desert, Farmland, Forest, Hills, Ice, Jungle, Marsh, Mountains, Plains, Scrub};
    match (feature, terrain.like()) {
        (Volcano, Mountains) => 1.5,
        (Cave | Mine, Hills) => 1.6,
        (Cave | Mine, Mountains) => 0.6,
        (Lair, Forest | Jungle | Marsh | Scrub | Desert | Ice) => 1.0,
        (Volcano | Cave | Mine | Lair, _) | (_, Mountains) => 0.0,
        (Village, Plains | Farmland) => 4.0,
        (Town, Plains | Farmland) => 2.0,
        (City, Plains | Farmland) => 0.8,
        (Castle, Plains | Hills) => 1.6,
        (Village | Town | City | Castle, Marsh | Ice) => 0.0,
        (Village | Town | City | Castle, _) => 0.3,
        (Ruin, _) => 1.2,
        _ => 0.7,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::named::Named;

    #[test]
    fn what_tiles_are_dealt_from_keeps_its_order() {
        let features = "village town city castle tower temple ruin cave mine stones volcano lair";
        assert_eq!(FEATURES.map(Feature::name).join(" "), features);
        let terrains = "water marsh plains farmland scrub forest jungle hills mountains desert tundra ice";
        assert!(terrains.split(' ').map(|name| Terrain::from_name(name).unwrap()).is_sorted());
    }
}
