//! Reads the columns of the catalogue that tell how a creature is played.

use std::sync::LazyLock;

use super::{Habitat, Likeness, Nature, Number, Species, Temper};
use crate::base::english::plural;
use crate::base::{Named, Problem, Result};
use crate::model::creature::Figure;

/// The two ways to count armour class add up to this.
const ARMOUR_SUM: i8 = 19;

/// As it is typed. A marker has only its `others`.
#[derive(serde::Deserialize)]
pub struct Row {
    pub one: Option<String>,
    pub many: Option<String>,
    pub nature: String,
    talks: String,
    temper: String,
    habitats: String,
    level: Option<u8>,
    number: String,
    hd: String,
    ac: Option<i8>,
    r#move: String,
    attack: String,
    morale: String,
    leader: Option<String>,
    lair: String,
    generator: Option<u32>,
    behaviour: String,
    pub others: String,
}

pub fn rows() -> impl Iterator<Item = (Figure, &'static Row)> {
    static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
        let table = csv::Reader::from_reader(include_str!("../../../symbols/figures/catalogue.csv").as_bytes());
        table.into_deserialize().collect::<Result<_, _>>().unwrap_or_else(|fault| panic!("catalogue.csv: {fault}"))
    });
    Figure::ALL.iter().copied().zip(ROWS.iter())
}

pub fn species() -> impl Iterator<Item = Species> {
    rows().filter(|(_, row)| !row.nature.is_empty()).map(|(figure, row)| {
        row.species(figure).unwrap_or_else(|fault| panic!("catalogue.csv: {figure:?}: {}", fault.message()))
    })
}

impl Row {
    fn species(&self, figure: Figure) -> Result<Species> {
        fn word<T: Named>(what: &str, cell: &str) -> Result<T> {
            T::from_name(cell).ok_or_else(|| Problem::unknown(what, cell, T::NAMES.iter().copied()))
        }
        let (Some(level), Some(ac), Some(generator)) = (self.level, self.ac, self.generator) else {
            return Err(Problem::new("it needs a `level`, an `ac` and a `generator`"));
        };
        let Self { hd, r#move: pace, attack, morale, .. } = self;
        let name = self.one.as_deref().unwrap_or(figure.name());
        Ok(Species {
            name: name.to_owned(),
            plural: self.many.clone().unwrap_or_else(|| plural(name)),
            likeness: Some(Likeness::usual(figure)),
            art: None,
            nature: word::<Nature>("nature", &self.nature)?,
            talks: self.talks == "yes",
            temper: word::<Temper>("temper", &self.temper)?,
            habitats: Habitat::list(&self.habitats)?,
            level,
            number: Number::parse(&self.number)?,
            stats: format!("HD {hd}; AC {ac} [{}]; MV {pace}; {attack}; ML {morale}", ARMOUR_SUM - ac),
            behaviour: self.behaviour.clone(),
            leader: self.leader.clone(),
            lair: self.lair.clone(),
            is_own: false,
            generator,
        })
    }
}
