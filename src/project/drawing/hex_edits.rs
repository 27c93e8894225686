//! Keeps a hex map's `edits` short: what is painted over goes, and what is alike is joined into blocks.

use std::collections::{BTreeMap, BTreeSet};

use super::blocks::{cover, name};
use super::hexes::HexTools;
use super::script::{Script, YamlPath, is_map};
use crate::base::{Area, Cell, Result};
use crate::kinds::hex_keys::{EDITS, HEX_FEATURE, HEX_KEYS, HEX_TERRAIN, is_terrain};
use crate::model::region::parse_range;
use crate::settings::Node;
use crate::settings::edit::in_flow;

/// For each of a hex's keys, its YAML.
type Fields = [Option<String>; HEX_KEYS.len()];

fn place_of(typed: &str) -> Option<usize> {
    HEX_KEYS.iter().position(|key| key.answers_to(typed))
}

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

impl HexTools<'_> {
    /// The key that a bare word stands for.
    fn key_of(&self, word: &str) -> &'static str {
        let own = self.map.settings.terrains.iter().map(|own| &*own.name);
        if is_terrain(word, own) { HEX_TERRAIN.name } else { HEX_FEATURE.name }
    }

    fn yaml(&self, fields: &Fields) -> String {
        let given = HEX_KEYS.iter().zip(fields).filter_map(|(key, value)| Some((key.name, value.as_deref()?)));
        match &Vec::from_iter(given)[..] {
            &[(key, word)] if key == self.key_of(word) => word.to_owned(),
            all => {
                format!("{{{}}}", Vec::from_iter(all.iter().map(|(key, value)| format!("{key}: {value}"))).join(", "))
            }
        }
    }

    fn entry_of(&self, key: String, node: &Node) -> Option<Entry> {
        let mut fields = Fields::default();
        if is_map(node) {
            for (name, value) in node.entries().ok()? {
                fields[place_of(name.text().ok()?)?] = Some(in_flow(value));
            }
        } else {
            fields[place_of(self.key_of(node.text().ok()?))?] = Some(in_flow(node));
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
        let edits = YamlPath::of(&EDITS);
        let old =
            Vec::from_iter(script.entries(&edits).into_iter().filter_map(|(key, node)| self.entry_of(key, &node)));
        let mut wanted = by_cell(&old);
        for &cell in cells {
            for (field, key) in wanted.entry(cell).or_default().iter_mut().zip(HEX_KEYS) {
                changes.iter().filter(|(name, _)| *name == key.name).for_each(|(_, value)| field.clone_from(value));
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
            let may_join = !entry.has_comment && entry.area.overlaps(beside) && painted.contains(&entry.fields);
            is_true && !may_join
        };
        let (kept, mut gone): (Vec<&Entry>, Vec<&Entry>) = old.iter().partition(stays);

        let (given, mut alike) = (by_cell(kept.iter().copied()), BTreeMap::<Fields, Vec<Cell>>::new());
        for (cell, fields) in &wanted {
            let is_given = |place: usize| given.get(cell).is_some_and(|given| given[place] == fields[place]);
            let mut lacking: Fields = std::array::from_fn(|place| fields[place].clone().filter(|_| !is_given(place)));
            // A hex's ground is told with its neighbours', and what stands on it by itself.
            let ground: Fields =
                std::array::from_fn(|place| lacking[place].take_if(|_| HEX_KEYS[place].name == HEX_TERRAIN.name));
            for part in [ground, lacking].into_iter().filter(|part| *part != Fields::default()) {
                alike.entry(part).or_default().push(*cell);
            }
        }
        let mut new = BTreeMap::<Area, Fields>::new();
        for (fields, cells) in alike {
            for area in cover(cells) {
                // One key cannot come twice, and an old entry must not be moved past others.
                let place = kept.iter().position(|entry| entry.area == area);
                let is_covered = place.is_some_and(|at| kept[at + 1..].iter().any(|later| later.area.overlaps(area)));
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
                    .any(|later| later.area.overlaps(area) && kept.iter().any(|it| it.area == later.area))
            };
            if same.filter(is_covered).is_some() {
                script.remove(&edits.key(&key))?;
                whole = if area.count() == 1 { wanted[&area.first].clone() } else { whole };
            } else if same.is_some_and(|at| old[at].fields == whole) {
                gone.retain(|entry| entry.area != area);
                continue;
            }
            gone.retain(|entry| entry.area != area);
            script.set(&edits.key(&key), &self.yaml(&whole))?;
        }
        gone.iter().try_for_each(|entry| script.remove(&edits.key(&entry.key)))?;
        script.prune(&edits)
    }
}
