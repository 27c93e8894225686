//! Sets the stage of a place's picture, from what was rolled and the words that tell it. It shows nothing that takes a search.

use crate::art::landmarks::{Dyes, Landmarks, Prop};
use crate::base::geometry::Point;
use crate::base::{Dice, Sort};
use crate::rules::mapless::Locale;
use crate::rules::mapless::details::{Detail, SettlementSize};

/// Where things stand, in the order in which the places are taken.
type Spots<'a> = &'a [(f64, f64)];

/// In words that tell of firs, whatever the climate.
pub const NEEDLED: &str = "needled";

const MIDDLE: (f64, f64) = (0.0, -7.0);
/// To each side of the landmark.
const WINGS: Spots = &[(84.0, -20.0), (-86.0, -18.0), (-104.0, -12.0), (104.0, -11.0)];
const SKIES: usize = 5;
/// How far a landmark with room to spare stands from the middle.
const ASIDE: f64 = 20.0;

struct Stage<'a> {
    locale: &'a Locale,
    told: &'a str,
    dice: Dice,
    props: Vec<Prop>,
    /// Whether what is put now is part of the landmark.
    is_at_landmark: bool,
}

/// From the furthest to the nearest. `climate` and `cover` are the words of their tables. Words of the user's own give
/// a cairn on flat grass.
pub fn props(locale: &Locale, told: &str, [climate, cover]: [&str; 2], dice: Dice) -> Vec<Prop> {
    let mut stage = Stage { locale, told, dice, props: Vec::new(), is_at_landmark: false };
    stage.backdrop(climate, cover);
    let behind = stage.growth(climate, cover);
    let first = stage.props.len();
    stage.is_at_landmark = true;
    stage.landmark();
    let is_narrow = stage.props[first..].iter().all(|prop| prop.at.x.abs() < 25.0 && !prop.id.starts_with("wall"));
    let shift = if is_narrow && stage.dice.chance(0.7) { ASIDE } else { 0.0 };
    stage.props[first..].iter_mut().for_each(|prop| prop.at.x += shift);
    // The reader gives the scale, but would be taken for one who lives in a hut.
    if shift > 0.0 && locale.landmark != "hut" {
        stage.put("walker", (-62.0, -3.0), 1.35);
    }
    stage.is_at_landmark = false;
    stage.props[behind..].order_by(|one, other| one.at.y.total_cmp(&other.at.y));
    let near = match (climate, cover) {
        ("arctic", _) => "near-snow",
        (_, "arid" | "very arid") => "near-bare",
        _ => "near-green",
    };
    stage.put(near, (0.0, 0.0), 1.0);
    stage.props
}

impl Stage<'_> {
    fn put(&mut self, id: impl Into<String>, at: (f64, f64), size: f64) -> &mut Dyes {
        let (id, stands_out) = (id.into(), self.is_at_landmark);
        self.props.push(Prop { id, at: Point::from(at), size, dyes: Vec::new(), stands_out });
        let last = self.props.len() - 1;
        &mut self.props[last].dyes
    }

    /// A mark on what was put before it, if the entry has these words.
    fn mark(&mut self, words: &str, id: &str, at: (f64, f64), size: f64) {
        if self.told.contains(words) {
            self.props.push(Prop { id: id.into(), at: Point::from(at), size, dyes: Vec::new(), stands_out: false });
        }
    }

    /// As many as there are spots for. Where `id` has variants, they take turns.
    fn put_some(&mut self, id: &str, count: u32, spots: Spots, size: f64) {
        let variants = Vec::from_iter((1..).map(|number| format!("{id}-{number}")).take_while(|id| Landmarks::has(id)));
        let first = self.dice.below(6);
        for (index, &at) in spots.iter().take(count as usize).enumerate() {
            self.put(variants.get((first + index) % variants.len().max(1)).map_or(id, String::as_str), at, size);
        }
    }

    /// What goes with the first of these words that the entry has.
    fn by_words<T: Copy>(&self, choices: &[(&str, T)]) -> Option<T> {
        choices.iter().find(|choice| self.told.contains(choice.0)).map(|choice| choice.1)
    }

    fn count(&self, key: &str) -> u32 {
        self.locale.details.count(key)
    }

    fn has(&self, key: &str) -> bool {
        self.locale.details.has(key)
    }

    fn backdrop(&mut self, climate: &str, cover: &str) {
        // Neighbouring entries differ in their sky, but only one leaves room for high land.
        let is_high = matches!(self.locale.terrain.as_str(), "cliff" | "mountain");
        self.put(format!("sky-{}", if is_high { 3 } else { 1 + self.locale.entry % SKIES }), (0.0, 0.0), 1.0);
        let land = format!("land-{}", if self.has("volcano") { "volcano" } else { &self.locale.terrain });
        let ground: &[_] = match (climate, cover) {
            ("arctic", _) => &[("grass", "snow"), ("hill", "snow-shade")],
            (_, "arid" | "very arid") => &[("grass", "sand"), ("leaf", "bush")],
            _ => &[],
        };
        let told = self.by_words::<&[_]>(&[
            ("banded red", &[("rock", "snow"), ("rock-shade", "red")]),
            ("black cliff", &[("rock", "ash")]),
            ("black sand", &[("sand", "ash"), ("sand-shade", "crag-shade")]),
            ("red sand", &[("sand", "red"), ("sand-shade", "timber-shade")]),
            ("white as salt", &[("sand", "snow"), ("sand-shade", "stone-shade")]),
            ("grey rock", &[("rock", "stone"), ("rock-shade", "stone-shade")]),
        ]);
        *self.put(if Landmarks::has(&land) { &land } else { "land-flat" }, (0.0, 0.0), 1.0) =
            [ground, told.unwrap_or_default()].concat();
        self.put("ground-shadows", (0.0, 0.0), 1.0);
    }

    /// Returns how many props lie behind all that stands on the ground.
    fn growth(&mut self, climate: &str, cover: &str) -> usize {
        let is_cold = matches!(climate, "cool" | "subarctic" | "arctic") || self.told.contains(NEEDLED);
        let tree = if is_cold { "fir" } else { "oak" };
        let (plant, count) = match cover {
            "jungle" => (if is_cold { tree } else { "palm" }, 6),
            "forest" => (tree, 6),
            "light woods" => (tree, 2),
            "scrub" => ("bush", 6),
            "arid" => ("tuft", 3),
            "very arid" => ("tuft", 0),
            _ => ("tuft", 6),
        };
        let terrain = self.locale.terrain.as_str();
        let is_wooded = matches!(cover, "jungle" | "forest") && !matches!(terrain, "higher" | "sandy" | "thicker");
        if is_wooded {
            self.put(format!("woods-{plant}"), (0.0, 0.0), 1.0);
        }
        for (water, at) in [("stream", (70.0, 0.0)), ("pond", (-74.0, -6.0)), ("spring", (84.0, -5.0))] {
            self.put_some(water, self.has(water).into(), &[at], 1.0);
        }
        let behind = self.props.len();
        match terrain {
            _ if is_wooded => {}
            "higher" => self.put_some(plant, count, &[(92.0, -6.0), (-94.0, -5.0)], 0.9),
            "wetter" | "sandy" | "rocky" | "thicker" => self.put_some(plant, count, &WINGS[..2], 0.9),
            _ => self.put_some(plant, count, WINGS, 0.9),
        }
        behind
    }

    fn landmark(&mut self) {
        match self.locale.landmark.as_str() {
            "rubble" => self.rubble(),
            "boulders" => self.boulders(),
            "dome" => {
                let build = match ["wooden", "built"].map(|key| self.has(key)) {
                    [true, _] => self.by_words(&[("shingled", "shingled"), ("woven", "woven")]).unwrap_or("planked"),
                    [false, true] => "built",
                    [false, false] => "natural",
                };
                self.put(format!("dome-{build}"), MIDDLE, 1.1);
                self.mark("dead fire", "ashes", (0.0, -65.0), 1.0);
            }
            "tunnel" => {
                let mouth = self.by_words(&[
                    ("timbers", "tunnel-propped"),
                    ("Cart", "tunnel-propped"),
                    ("brick", "tunnel-arched"),
                ]);
                self.put(mouth.unwrap_or("tunnel"), (0.0, -13.0), 1.25);
                self.mark("Cart ruts", "ruts", (0.0, -13.0), 1.0);
                self.put_some("bats", self.told.contains("bats").into(), &[(30.0, -58.0)], 1.0);
            }
            "face" => self.face(),
            "hut" => {
                let (is_round, material) = (self.told.contains("round hut"), self.material());
                match is_round || matches!(material, "logs" | "stone") {
                    true => _ = self.put(format!("{material}-{}", 1 + u8::from(is_round)), MIDDLE, 1.65),
                    false => self.put_some(material, 1, &[MIDDLE], 1.65),
                }
                let spots = [(46.0, -3.0), (-48.0, -3.0), (73.0, -4.0), (-75.0, -4.0)];
                let figure = self.by_words(&[("plucking", "sitter")]).unwrap_or("person");
                self.put_some(figure, self.count("inhabitants"), &spots, 1.35);
                self.put_some("goat", self.told.contains("with a goat").into(), &[(-20.0, -1.0)], 1.2);
            }
            "settlement" => self.settlement(),
            "pit" => {
                self.put(if self.told.contains("square pit") { "pit-square" } else { "pit" }, (0.0, -4.0), 1.1);
                if self.has("handholds") {
                    self.mark("", "rungs", (0.0, -4.0), 1.1);
                }
                let beside =
                    self.by_words(&[("windlass", ("windlass", (70.0, -14.0))), ("stakes", ("stakes", (0.0, -3.0)))]);
                let (id, at) = beside.unwrap_or(("dead-tree", (-72.0, -19.0)));
                self.put(id, at, 1.1);
            }
            "keep" => {
                let material = if self.has("wooden") { "timber" } else { "stone" };
                let is_raised = self.told.contains("on a mound");
                let (foot, size) = if is_raised { (-22.0, 0.95) } else { (-10.0, 1.15) };
                self.mark("on a mound", "mound", (0.0, -22.5), 1.0);
                self.put(format!("keep-{material}"), (0.0, foot), size);
                let spots = [-28.0, 28.0, -52.0, 52.0].map(|x: f64| (x, foot + x.abs() / 9.0));
                let towers = self.count("towers");
                self.put_some(&format!("tower-{material}"), towers, &spots, 0.9 * size);
                for &(x, y) in spots.iter().take(towers as usize) {
                    self.mark("old shields", "shield", (x, y), size);
                }
                self.put_some(&format!("wall-{material}"), self.has("wall").into(), &[(0.0, -5.0)], 0.9);
            }
            "graveyard" => {
                let tomb = if self.has("mausoleums") { "mausoleum" } else { "barrow" };
                let spots = [(-22.0, -21.0), (24.0, -22.0), (-66.0, -23.0), (68.0, -23.0)];
                self.put_some(tomb, self.count("barrows"), &spots, 1.05);
                self.put_some("dead-tree", (self.count("barrows") < 2).into(), &[(30.0, -19.0)], 1.3);
                let spots = Vec::from_iter((0..7).map(|n| (f64::from(n * 23 - 69), [-3.0, -9.0][n as usize % 2])));
                self.put_some("grave", self.count("graves"), &spots, 1.5);
                spots.iter().for_each(|&(x, y)| self.mark("with a bowl", "bowl", (x + 6.0, y + 0.5), 1.3));
            }
            _ => _ = self.put("cairn", MIDDLE, 1.4),
        }
    }

    fn rubble(&mut self) {
        match self.by_words(&[
            ("heap of", "rubble-3"),
            ("pile of", "rubble-3"),
            ("doorstep", "rubble-2"),
            ("masonry", "rubble-1"),
        ]) {
            Some(heap) => _ = self.put(heap, (0.0, -15.0), 1.25),
            None => self.put_some("rubble", 1, &[(0.0, -15.0)], 1.25),
        }
        let statue = self.by_words(&[("headless", "statue-headless"), ("to the waist", "statue-sunk")]);
        let spots = [(44.0, -13.0), (62.0, -16.0), (80.0, -14.0), (34.0, -4.0)];
        self.put_some(statue.unwrap_or("statue"), self.count("statues"), &spots, 1.15);
        self.put_some(
            "pillar",
            self.count("pillars"),
            &[(-42.0, -19.0), (-57.0, -21.0), (-72.0, -19.0), (-87.0, -21.0)],
            1.1,
        );
        self.put_some("fallen-tower", self.count("towers"), &[(-54.0, -2.0), (56.0, -1.5)], 1.0);
    }

    fn boulders(&mut self) {
        let id =
            self.by_words(&[("round boulder", "boulder-round"), ("tall boulder", "boulder-tall")]).unwrap_or("boulder");
        let (count, first) = (self.count("boulders"), self.props.len());
        match count {
            1 => self.put_some(id, 1, &[MIDDLE], 2.1),
            2 | 3 => self.put_some(id, count, &[(-24.0, -14.0), (22.0, -7.0), (64.0, -16.0)], 1.75),
            _ => {
                let spots = [(-15.0, -19.0), (14.0, -5.0), (-44.0, -6.0), (44.0, -18.0), (-72.0, -17.0), (74.0, -7.0)];
                self.put_some(id, count, &spots, 1.35);
            }
        }
        for index in first..self.props.len() {
            if self.told.contains("grey boulder") {
                self.props[index].dyes = vec![("rock", "stone"), ("rock-shade", "stone-shade")];
            }
            let (Point { x, y }, size) = (self.props[index].at, self.props[index].size);
            // The others' grooves would run under their neighbours.
            if !self.props[first..].iter().any(|other| other.at.x < x) {
                self.mark("groove", "groove", (x, y - 0.1), size);
            }
            self.mark("orange lichen", "lichen", (x, y), size);
            self.mark("tied a rope", "rope", (x, y), size);
        }
    }

    fn face(&mut self) {
        let looks = [
            ("eyes shut", "sleeping"),
            ("floating", "floating"),
            ("sneeze", "sneezing"),
            ("frowns", "frowning"),
            ("child’s", "child"),
        ];
        let look = self.by_words(&looks).unwrap_or("smiling");
        // Each is a patch for paint, and is bare rock unless the words colour it.
        let paints = [
            ("plaster", "painted blue", "blue"),
            ("red", "painted red", "red"),
            ("gold", "gold and green", "gold"),
            ("frond", "gold and green", "frond"),
        ];
        let dyes = paints.map(|(patch, words, paint)| (patch, if self.told.contains(words) { paint } else { "rock" }));
        self.put(format!("face-{look}"), MIDDLE, 1.0).extend(dyes);
        if look != "floating" {
            self.mark("given it a beard", "lichen-beard", MIDDLE, 1.0);
        }
    }

    fn material(&self) -> &'static str {
        match ["hides", "bone", "stone"].map(|key| self.has(key)) {
            [true, true, _] => "bones",
            [true, false, _] => "hides",
            [false, _, true] => "stone",
            [false, _, false] => "logs",
        }
    }

    fn settlement(&mut self) {
        #[rustfmt::skip]
        const HOUSES: Spots = &[
            (0.0, -10.0), (-42.0, -13.0), (44.0, -12.0), (-18.0, -23.0), (22.0, -24.0), (-62.0, -11.0), (62.0, -10.0),
            (-50.0, -25.0), (52.0, -25.0),
        ];
        let (houses, size) = match self.locale.details.get("size") {
            Some(Detail::Size(SettlementSize::City)) => (9, 0.7),
            Some(Detail::Size(SettlementSize::Town)) => (7, 0.7),
            Some(Detail::Size(SettlementSize::Village)) => (5, 0.9),
            _ => (3, 1.1),
        };
        let material = self.material();
        self.put_some(material, houses, HOUSES, size);
        self.put_some("shrine", self.count("shrines"), &[(4.0, -27.0)], 1.0);
        self.put_some("mill", self.count("mills"), &[(-40.0, -27.0)], 1.0);
        let spots = [(78.0, -14.0), (-78.0, -15.0), (44.0, -26.0), (-62.0, -26.0)];
        self.put_some(
            if material == "stone" { "tower-stone" } else { "watchtower" },
            self.count("watchtowers"),
            &spots,
            0.9,
        );
        let wall = match material {
            "stone" => "wall-stone",
            "logs" => "wall-timber",
            _ => "wall-earth",
        };
        self.put_some(wall, self.has("wall").into(), &[(0.0, -4.0)], 1.05);
        let beside = self.by_words(&[("its well", "well"), ("signpost", "signpost")]);
        self.put_some(beside.unwrap_or_default(), beside.is_some().into(), &[(-72.0, -2.0)], 1.0);
    }
}
