//! Rivers, roads and other paths, as regions, tiles and pointcrawls all have them.

use crate::base::{Cell, Colour};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Way {
    River,
    Road,
    Trail,
    /// A border, a canyon, or any other word of an imported file.
    Other(String),
}

impl Way {
    pub fn from_word(word: &str) -> Self {
        let word = word.to_lowercase();
        [Self::River, Self::Road, Self::Trail].into_iter().find(|way| way.name() == word).unwrap_or(Self::Other(word))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::River => "river",
            Self::Road => "road",
            Self::Trail => "trail",
            Self::Other(word) => word,
        }
    }

    /// Whether it is only a line over the land. The land itself makes room for a river or a road.
    pub fn is_minor(&self) -> bool {
        !matches!(self, Self::River | Self::Road)
    }
}

/// One way from end to end, and a river from its source. Its stops are the hexes of a region, the cells and sides of a
/// tile, or the points that a painter is given for either.
#[derive(Clone, Debug, PartialEq)]
pub struct Course<Stop = Cell> {
    pub way: Way,
    /// Each is beside the one before. Those of an import may lie off the map.
    pub stops: Vec<Stop>,
    /// The hexes of river upstream of each stop. Empty until they are counted, and on a tile.
    pub flows: Vec<f64>,
    pub name: Option<String>,
    /// The colour that an imported file gave to it.
    pub tint: Option<Colour>,
    /// Keeps it off the players' map.
    pub secret: bool,
}

impl<Stop> Course<Stop> {
    pub fn new(way: Way, stops: Vec<Stop>) -> Self {
        Self { way, stops, flows: Vec::new(), name: None, tint: None, secret: false }
    }

    /// The same through other stops, which may be of another kind.
    pub fn along<Other>(&self, stops: impl IntoIterator<Item = Other>) -> Course<Other> {
        let course = Course::new(self.way.clone(), stops.into_iter().collect());
        Course { name: self.name.clone(), tint: self.tint, secret: self.secret, ..course }
    }
}
