//! The JSON's `content`, which is also read back as a `source`.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::{Atlas, Region, Roll, Site};
use crate::base::Cell;
use crate::model::way::{Course, Way};

type Text<'a> = Option<Cow<'a, str>>;

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedRegion<'a> {
    pub columns: usize,
    pub rows: usize,
    pub orientation: Text<'a>,
    pub shift: Text<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub realm: Text<'a>,
    /// The margins show columns' numbers, not letters.
    #[serde(skip_serializing_if = "is_default")]
    pub numbered_columns: bool,
    /// The levels whose grid is not the first's.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub grids: Vec<LevelGrid<'a>>,
    pub hexes: Vec<SavedHex<'a>>,
    /// Each point is a column, a row, and on a map with levels a level.
    pub rivers: Vec<Vec<SavedCell>>,
    pub roads: Vec<Vec<SavedCell>>,
    pub paths: Vec<SavedCourse<'a>>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a grid, like {\"level\": 1, \"orientation\": \"flat\", \"shift\": \"odd\"}")]
pub struct LevelGrid<'a> {
    pub level: i32,
    pub orientation: Cow<'a, str>,
    pub shift: Cow<'a, str>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(expecting = "a hex, like [3, 2]")]
pub struct SavedCell(pub i32, pub i32, #[serde(default, skip_serializing_if = "Option::is_none")] pub Option<i32>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a hex, like {\"column\": 1, \"row\": 1, \"terrain\": \"forest\"}")]
pub struct SavedHex<'a> {
    pub column: i32,
    pub row: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<i32>,
    pub terrain: Text<'a>,
    pub feature: Text<'a>,
    pub name: Text<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name_size: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wooded: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Text<'a>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub elevation: Option<f64>,
    /// Absent unless the map was rolled, and then null in a hex that the user set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub roll: Option<Option<Roll>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lairs: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Text<'a>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a path, like {\"type\": \"trail\", \"hexes\": [[1, 1], [1, 2]]}")]
pub struct SavedCourse<'a> {
    #[serde(rename = "type")]
    pub way: Cow<'a, str>,
    pub name: Text<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Text<'a>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub secret: bool,
    pub hexes: Vec<SavedCell>,
}

fn is_default(flag: &bool) -> bool {
    !flag
}

impl<'a> SavedRegion<'a> {
    pub fn of(atlas: &'a Atlas, is_rolled: bool) -> Self {
        let (first, area) = (&atlas.maps[0], atlas.area());
        let mut content = Self {
            columns: area.columns(),
            rows: area.rows(),
            orientation: Some(first.grid.orientation.name().into()),
            shift: Some(first.grid.shift.name().into()),
            realm: atlas.realm.as_deref().map(Cow::from),
            numbered_columns: !atlas.is_lettered,
            ..Self::default()
        };
        for Region { level, grid, .. } in atlas.maps.iter().filter(|map| map.grid != first.grid) {
            let (orientation, shift) = (grid.orientation.name().into(), grid.shift.name().into());
            content.grids.push(LevelGrid { level: *level, orientation, shift });
        }
        let has_levels = atlas.maps.iter().any(|map| map.level != 0);
        atlas.maps.iter().for_each(|map| content.add(map, has_levels.then_some(map.level), is_rolled));
        content
    }

    fn add(&mut self, map: &'a Region, level: Option<i32>, is_rolled: bool) {
        self.hexes.extend(map.sites().map(|(cell, site)| SavedHex::of(cell, level, site, is_rolled)));
        for Course { way, stops, name, tint, secret, .. } in &map.courses {
            let hexes: Vec<SavedCell> = stops.iter().map(|cell| SavedCell(cell.column, cell.row, level)).collect();
            if name.is_some() || *secret || way.is_minor() {
                let (name, colour) = (name.as_deref().map(Cow::from), tint.map(|tint| tint.to_string().into()));
                let (way, secret) = (way.name().into(), *secret);
                self.paths.push(SavedCourse { way, name, colour, secret, hexes: hexes.clone() });
            }
            match way {
                Way::River => self.rivers.push(hexes),
                Way::Road => self.roads.push(hexes),
                _ => {}
            }
        }
    }
}

impl<'a> SavedHex<'a> {
    fn of(Cell { column, row }: Cell, level: Option<i32>, site: &'a Site, is_rolled: bool) -> Self {
        Self {
            column,
            row,
            level,
            terrain: site.ground.as_ref().map(|ground| ground.name().into()),
            feature: site.feature_name().map(Cow::from),
            name: site.name.as_deref().map(Cow::from),
            name_size: site.name_size.filter(|_| site.name.is_some()),
            wooded: site.wooded,
            colour: site.tint.map(|tint| tint.to_string().into()),
            secret: site.secret,
            elevation: site.elevation,
            roll: (is_rolled || site.roll.is_some()).then_some(site.roll),
            lairs: site.lairs,
            note: site.note.as_deref().map(Cow::from),
        }
    }
}
