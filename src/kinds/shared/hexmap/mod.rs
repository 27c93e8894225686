//! A hex map, for the kind that makes one and for those that print one.

mod pieces;
mod surround;
mod tabletop;

use std::collections::BTreeMap;

pub use self::pieces::{MapPieces, PLAYERS, check_size};
use crate::art::region::{OwnFeature, OwnTerrain};
use crate::base::geometry::MM;
use crate::base::{Area, Seed, named};
use crate::kinds::Unedited;
use crate::model::region::saved::SavedRegion;
use crate::model::region::{Atlas, Notation};
use crate::rules::lairs::Odds;
use crate::rules::region::{self as rules, Additions, Method, Spec};

pub const SMALLEST_HEX: f64 = 3.0 * MM;

named! {
    pub enum Numbering { Margin = "margin", Ccrr = "ccrr" | "xxyy", None = "none" | "false" | "no" | "off" }
}

pub enum Origin {
    Spec(Spec),
    File(Atlas),
}

pub struct Settings {
    pub origin: Origin,
    pub additions: Additions,
    pub terrains: Vec<OwnTerrain>,
    pub symbols: Vec<OwnFeature>,
    /// In points; none to fit one page.
    pub hex: Option<f64>,
    pub numbering: Numbering,
    pub odds: Odds,
    pub has_lairs: bool,
    /// For each cell of the first map's area, whether the players know it.
    pub revealed: Option<Vec<bool>>,
    pub unedited: Unedited,
}

#[derive(Clone)]
pub struct Hexmap<'a> {
    pub settings: &'a Settings,
    pub atlas: Atlas,
    pub seed: Seed,
}

impl Settings {
    /// With the usual value of every other key.
    pub fn of(spec: Spec, odds: Odds) -> Self {
        Self {
            origin: Origin::Spec(spec),
            additions: Additions::default(),
            terrains: Vec::new(),
            symbols: Vec::new(),
            hex: None,
            numbering: Numbering::Margin,
            odds,
            has_lairs: false,
            revealed: None,
            unedited: Unedited::before(&[]),
        }
    }

    /// That of the first map.
    pub fn area(&self) -> Area {
        match &self.origin {
            Origin::Spec(spec) => spec.whole_area(),
            Origin::File(atlas) => atlas.maps[0].area,
        }
    }

    pub fn roll(&self, seed: Seed) -> Hexmap<'_> {
        Hexmap { settings: self, atlas: self.atlas(&self.additions, seed), seed }
    }

    /// The map as it would be with the `edits` and `added` courses of these additions. The seed is always the job's.
    pub fn atlas(&self, additions: &Additions, seed: Seed) -> Atlas {
        let mut atlas = match &self.origin {
            Origin::Spec(spec) => {
                let before = || Additions { edits: BTreeMap::new(), added: Vec::new(), ..self.additions.clone() };
                let mut map = self.unedited.get(|| rules::generate(spec, &before(), seed)).clone();
                rules::edit(&mut map, additions);
                Atlas { maps: vec![map], realm: spec.realm(seed), is_lettered: true }
            }
            Origin::File(atlas) => {
                let mut atlas = atlas.clone();
                rules::amend(&mut atlas.maps, additions);
                atlas
            }
        };
        if self.has_lairs {
            atlas.maps.iter_mut().for_each(|map| rules::stock(map, &self.odds, seed));
        }
        atlas
    }
}

impl Hexmap<'_> {
    pub fn notation(&self) -> Notation {
        match self.settings.numbering {
            Numbering::Ccrr => Notation::digits_for(self.atlas.area()),
            Numbering::Margin | Numbering::None => self.atlas.notation(),
        }
    }

    pub fn numbers_in_hexes(&self) -> Option<Notation> {
        (self.settings.numbering == Numbering::Ccrr).then(|| self.notation())
    }

    /// The JSON's `content`.
    pub fn saved(&self) -> SavedRegion<'_> {
        let is_rolled = matches!(&self.settings.origin, Origin::Spec(spec) if matches!(spec.method, Method::Spokes(_)));
        SavedRegion::of(&self.atlas, is_rolled)
    }
}
