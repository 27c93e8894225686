//! What must be true of every plan, for tests. Each law reads the plan, as a user of the JSON would.

use std::borrow::Cow;
use std::collections::BTreeSet;

use super::rim::{D4, Rim};
use crate::model::plan::{NORTH, Plan, SOUTH, STEPS, SavedPlan, Square};

pub struct Inspection {
    pub floor: BTreeSet<Square>,
    walls: BTreeSet<[Square; 2]>,
    features: BTreeSet<(Square, Cow<'static, str>)>,
    saved: SavedPlan,
}

impl Inspection {
    pub fn of(plan: &Plan) -> Self {
        let saved = SavedPlan::of(plan);
        let is_floor = |cell: &Square| saved.cells[cell.1 as usize].as_bytes()[cell.0 as usize] == b'.';
        Self {
            floor: Square::all_within(plan.size).filter(is_floor).collect(),
            walls: saved.walls.iter().flat_map(|&[one, other]| [[one, other], [other, one]]).collect(),
            features: saved.features.iter().map(|feature| (feature.at, feature.r#type.clone())).collect(),
            saved,
        }
    }

    fn picture(&self) -> String {
        format!("\n{}", self.saved.cells.join("\n"))
    }

    fn is_open(&self, from: Square, to: Square) -> bool {
        self.floor.contains(&to) && !self.walls.contains(&[from, to])
    }

    fn has(&self, cell: Square, features: &[&'static str]) -> bool {
        features.iter().any(|&feature| self.features.contains(&(cell, feature.into())))
    }

    fn is_dry(&self, cell: Square) -> bool {
        !self.has(cell, &["water", "lava", "chasm"])
    }

    pub fn walk(&self, start: Square) -> BTreeSet<Square> {
        self.reach(start, |_, _| true)
    }

    fn walk_dry(&self, start: Square) -> BTreeSet<Square> {
        self.reach(start, |from, step| self.is_dry(from + step))
    }

    fn reach(&self, start: Square, can_step: impl Fn(Square, Square) -> bool + Copy) -> BTreeSet<Square> {
        let next = |&from: &Square| {
            let steps = STEPS.into_iter().filter(move |&step| self.is_open(from, from + step) && can_step(from, step));
            steps.map(move |step| from + step)
        };
        pathfinding::prelude::bfs_reach(start, next).collect()
    }

    fn has_ground(&self, cell: Square) -> bool {
        !self.is_open(cell, cell + SOUTH) || !self.is_dry(cell + SOUTH)
    }

    /// In the side view: where one can get without jumping, falling or swimming.
    fn climb(&self, start: Square) -> BTreeSet<Square> {
        let is_upright = |cell: Square| self.has(cell, &["ladder", "rope"]);
        let bears = |cell: Square| self.has_ground(cell) || is_upright(cell) || self.has(cell + SOUTH, &["stair"]);
        let can_step = |from: Square, step: Square| match step {
            NORTH => is_upright(from + NORTH) || self.has(from, &["stair"]),
            SOUTH => is_upright(from) || self.has(from + SOUTH, &["stair"]),
            _ => bears(from + step),
        };
        self.reach(start, |from, step| can_step(from, step) && self.is_dry(from + step))
    }

    /// Every floor that can be stood on is reached from one of `starts`.
    pub fn assert_gravity_holds(&self, starts: &[Square]) {
        let reached: BTreeSet<Square> = starts.iter().flat_map(|&start| self.climb(start)).collect();
        for &cell in self.floor.iter().filter(|&&cell| self.has_ground(cell) && self.is_dry(cell)) {
            assert!(reached.contains(&cell), "{cell:?} cannot be climbed to{}\n{:?}", self.picture(), self.features);
        }
        for &cell in self.floor.iter().filter(|&&cell| self.has(cell, &["chest"])) {
            assert!(self.has_ground(cell), "the chest at {cell:?} floats{}", self.picture());
        }
    }

    pub fn assert_doors_are_apart(&self) {
        let places: BTreeSet<Square> = self.saved.doors.iter().map(|door| door.between[0] + door.between[1]).collect();
        for door in &self.saved.doors {
            let [one, other] = door.between;
            assert!(self.is_open(one, other) && self.is_open(other, one), "a door at {one:?} is shut by rock");
            let beside = one + other + (other - one).right() * 2;
            assert!(!places.contains(&beside), "two doors are side by side at {one:?}{}", self.picture());
        }
    }
}

pub fn assert_d4_rule(rim: &Rim, d4: Option<D4>, plan: &Plan) {
    let inspection = Inspection::of(plan);
    let mouths: Vec<Square> = rim.exits().iter().map(|exit| exit.cell).collect();
    let is_on_rim = |cell: &&Square| cell.around().iter().any(|&beside| !plan.contains(beside));
    assert_eq!(inspection.floor.iter().filter(is_on_rim).collect::<BTreeSet<_>>(), mouths.iter().collect());
    let is_dead = |index: usize| d4.is_some_and(|d4| d4[index / 3] as usize == index % 3 + 1);
    let mut reached = BTreeSet::new();
    for (index, &mouth) in mouths.iter().enumerate() {
        let across_corner = [(index + 11) % 12, index, (index + 1) % 12][index % 3];
        let is_wanted = |&other: &usize| match is_dead(index) {
            true => is_dead(other) && [index, across_corner].contains(&other),
            false => !is_dead(other),
        };
        let wanted: Vec<usize> = (0..mouths.len()).filter(is_wanted).collect();
        let area = inspection.walk(mouth);
        for walked in [&area, &inspection.walk_dry(mouth)] {
            let found: Vec<usize> = (0..mouths.len()).filter(|&other| walked.contains(&mouths[other])).collect();
            assert_eq!(found, wanted, "connector {index} with {d4:?}{}", inspection.picture());
        }
        let is_feature = |&cell: &Square| inspection.has(cell, &["shrine", "cell", "trap", "statue", "stair"]);
        let leads_somewhere = area.len() >= 4 && area.iter().any(is_feature);
        assert!(wanted.len() > 1 || leads_somewhere, "dead end {index} leads to nothing{}", inspection.picture());
        reached.extend(area);
    }
    assert_eq!(reached, inspection.floor, "some floor is out of reach{}", inspection.picture());
}
