//! Keeps a hex map's `edits` short: what is painted over goes, and what is alike is joined into blocks.

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::{cover, name, overlap};
use super::hexes::Hexes;
use super::script::{Script, Spot, is_map};
use crate::base::{Area, Cell, Named, Result, fold};
use crate::model::region::parse_range;
use crate::model::{Feature, Terrain};
use crate::settings::Node;
use crate::settings::edit::in_flow;

/// In the order in which they are written.
const KEYS: [&str; 6] = ["terrain", "feature", "name", "secret", "lairs", "note"];

/// For each of [`KEYS`], its YAML.
type Fields = [Option<String>; 6];

struct Entry {
    key: String,
    area: Area,
    fields: Fields,
    has_comment: bool,
}

fn laid_over(under: &mut Fields, over: &Fields) {
    under.iter_mut().zip(over).filter(|(_, over)| over.is_some()).for_each(|(under, over)| under.clone_from(over));
}

/// What the entries come to in each hex.
fn by_cell<'a>(entries: impl IntoIterator<Item = &'a Entry>) -> BTreeMap<Cell, Fields> {
    let mut all = BTreeMap::new();
    for entry in entries {
        entry.area.cells().for_each(|cell| laid_over(all.entry(cell).or_default(), &entry.fields));
    }
    all
}

fn yaml(fields: &Fields) -> String {
    let given = Vec::from_iter(KEYS.iter().zip(fields).filter_map(|(key, value)| Some((*key, value.as_deref()?))));
    match given[..] {
        [("terrain", word)] => word.to_owned(),
        [("feature", word)] if Feature::from_name(word).is_some() && Terrain::from_name(word).is_none() => {
            word.to_owned()
        }
        _ => format!("{{{}}}", Vec::from_iter(given.iter().map(|(key, value)| format!("{key}: {value}"))).join(", ")),
    }
}

impl Hexes<'_> {
    fn entry_of(&self, key: String, node: &Node) -> Option<Entry> {
        let mut fields = Fields::default();
        if is_map(node) {
            for (name, value) in node.entries().ok()? {
                let place = KEYS.iter().position(|key| name.is(key) || name.is(&format!("{key}s")))?;
                fields[place] = Some(in_flow(value));
            }
        } else {
            let word = node.text().ok()?;
            let is_own = self.map.settings.terrains.iter().any(|own| fold(&own.name) == fold(word));
            let is_terrain = is_own || node.is("none") || Terrain::from_name(word).is_some();
            fields[usize::from(!is_terrain)] = Some(in_flow(node));
        }
        Some(Entry { area: parse_range(&key)?, key, fields, has_comment: node.place.line_text().contains(" #") })
    }

    /// Gives some keys of these hexes their YAML. `None` leaves a thing as it was rolled.
    pub fn change(
        &self,
        script: &mut Script,
        cells: &BTreeSet<Cell>,
        changes: &[(&str, Option<String>)],
    ) -> Result<()> {
        let edits = Spot::of("edits");
        let old =
            Vec::from_iter(script.entries(&edits).into_iter().filter_map(|(key, node)| self.entry_of(key, &node)));
        let mut wanted = by_cell(&old);
        for &cell in cells {
            for (field, key) in wanted.entry(cell).or_default().iter_mut().zip(KEYS) {
                changes.iter().filter(|(name, _)| *name == key).for_each(|(_, value)| field.clone_from(value));
            }
        }
        let Some(reach) = Area::around(cells.iter().copied()) else { return Ok(()) };
        let beside = Area {
            first: Cell::new(reach.first.column - 1, reach.first.row - 1),
            last: Cell::new(reach.last.column + 1, reach.last.row + 1),
        };
        let painted = BTreeSet::from_iter(cells.iter().map(|cell| &wanted[cell]));
        let stays = |entry: &&Entry| {
            let holds = |cell: Cell, is_exact: bool| {
                let mut pairs = entry.fields.iter().zip(&wanted[&cell]).filter(|(own, _)| own.is_some());
                pairs.all(|(own, wanted)| if is_exact { own == wanted } else { wanted.is_some() })
            };
            let is_true =
                entry.area.cells().filter(|cell| cells.contains(cell)).all(|cell| holds(cell, !entry.has_comment));
            let may_join = !entry.has_comment && overlap(entry.area, beside) && painted.contains(&entry.fields);
            is_true && !may_join
        };
        let (kept, mut gone): (Vec<&Entry>, Vec<&Entry>) = old.iter().partition(stays);

        let (given, mut alike) = (by_cell(kept.iter().copied()), BTreeMap::<Fields, Vec<Cell>>::new());
        for (cell, fields) in &wanted {
            let is_given = |place: usize| given.get(cell).is_some_and(|given| given[place] == fields[place]);
            let mut lacking: Fields = std::array::from_fn(|place| fields[place].clone().filter(|_| !is_given(place)));
            // A hex's ground is told with its neighbours', and what stands on it by itself.
            let mut ground = Fields::default();
            ground[0] = lacking[0].take();
            for part in [ground, lacking].into_iter().filter(|part| *part != Fields::default()) {
                alike.entry(part).or_default().push(*cell);
            }
        }
        let mut new = BTreeMap::<Area, Fields>::new();
        for (fields, cells) in alike {
            for area in cover(cells) {
                // One key cannot come twice, and an old entry must not be moved past others.
                let place = kept.iter().position(|entry| entry.area == area);
                let is_covered = place.is_some_and(|at| kept[at + 1..].iter().any(|later| overlap(later.area, area)));
                let parts = if is_covered { area.cells().map(Area::of).collect() } else { vec![area] };
                parts.into_iter().for_each(|part| laid_over(new.entry(part).or_default(), &fields));
            }
        }
        for (area, fields) in new {
            let same = old.iter().position(|entry| entry.area == area);
            let mut whole =
                kept.iter().find(|entry| entry.area == area).map(|it| it.fields.clone()).unwrap_or_default();
            laid_over(&mut whole, &fields);
            let key = same.map_or_else(|| name(area, self.map.notation()), |at| old[at].key.clone());
            let is_covered = |at: &usize| {
                old[at + 1..]
                    .iter()
                    .any(|later| overlap(later.area, area) && kept.iter().any(|it| it.area == later.area))
            };
            if same.filter(is_covered).is_some() {
                script.remove(&edits.key(&key))?;
                whole = if area.count() == 1 { wanted[&area.first].clone() } else { whole };
            } else if same.is_some_and(|at| old[at].fields == whole) {
                gone.retain(|entry| entry.area != area);
                continue;
            }
            gone.retain(|entry| entry.area != area);
            script.set(&edits.key(&key), &yaml(&whole))?;
        }
        gone.iter().try_for_each(|entry| script.remove(&edits.key(&entry.key)))?;
        script.prune(&edits)
    }
}
