//! Sets the stage of a place's picture, from what was rolled and the words that tell it. It shows nothing that takes a search.

use crate::art::landmarks::{Dyes, Landmarks, Prop};
use crate::base::geometry::Point;
use crate::base::{Dice, Sort};
use crate::rules::mapless::Locale;
use crate::rules::mapless::details::{Detail, SettlementSize};

/// Where things stand, in the order in which the places are taken.
type Spots<'a> = &'a [(f64, f64)];

const MIDDLE: (f64, f64) = (0.0, -10.0);
/// To each side of the landmark.
const WINGS: Spots = &[(108.0, -13.0), (-119.0, -19.0), (121.0, -4.0), (-105.0, -8.0), (94.0, -24.0), (-98.0, -25.0)];

struct Stage<'a> {
    locale: &'a Locale,
    told: &'a str,
    dice: Dice,
    props: Vec<Prop>,
}

/// From the furthest to the nearest. `climate` and `cover` are the words of their tables. Words of the user's own give
/// a cairn on flat grass.
pub fn props(locale: &Locale, told: &str, [climate, cover]: [&str; 2], dice: Dice) -> Vec<Prop> {
    let mut stage = Stage { locale, told, dice, props: Vec::new() };
    stage.backdrop(climate, cover);
    let behind = stage.growth(climate, cover);
    stage.landmark();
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
        self.props.push(Prop { id: id.into(), at: Point::from(at), size, dyes: Vec::new() });
        let last = self.props.len() - 1;
        &mut self.props[last].dyes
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
        self.put_some("sky", 1, &[(0.0, 0.0)], 1.0);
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
        let is_cold = matches!(climate, "cool" | "subarctic" | "arctic");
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
        if matches!(cover, "jungle" | "forest") && !matches!(terrain, "higher" | "sandy") {
            self.put(format!("woods-{plant}"), (0.0, 0.0), 1.0);
        }
        for (water, at) in [("stream", (70.0, 0.0)), ("pond", (-74.0, -6.0)), ("spring", (84.0, -5.0))] {
            self.put_some(water, self.has(water).into(), &[at], 1.0);
        }
        let behind = self.props.len();
        match terrain {
            "higher" => self.put_some(plant, count, &[(98.0, -6.0), (-100.0, -5.0)], 0.9),
            "wetter" | "sandy" | "rocky" => self.put_some(plant, count, &WINGS[1..3], 0.9),
            _ => self.put_some(plant, count, WINGS, 0.9),
        }
        behind
    }

    fn landmark(&mut self) {
        match self.locale.landmark.as_str() {
            "rubble" => self.rubble(),
            "boulders" => self.boulders(),
            "dome" => {
                let build = ["wooden", "built"].into_iter().find(|key| self.has(key)).unwrap_or("natural");
                self.put(format!("dome-{build}"), MIDDLE, 1.35);
            }
            "tunnel" => {
                let mouth = self.by_words(&[
                    ("timbers", "tunnel-propped"),
                    ("Cart", "tunnel-propped"),
                    ("brick", "tunnel-arched"),
                ]);
                self.put(mouth.unwrap_or("tunnel"), (0.0, -13.0), 1.25);
                self.put_some("bats", self.told.contains("bats").into(), &[(30.0, -58.0)], 1.0);
            }
            "face" => self.face(),
            "hut" => {
                let (is_round, material) = (self.told.contains("round hut"), self.material());
                match is_round || matches!(material, "logs" | "stone") {
                    true => _ = self.put(format!("{material}-{}", 1 + u8::from(is_round)), MIDDLE, 1.65),
                    false => self.put_some(material, 1, &[MIDDLE], 1.65),
                }
                let spots = [(44.0, -4.0), (-46.0, -3.0), (66.0, -6.0), (-68.0, -5.0)];
                let figure = self.by_words(&[("plucking", "sitter")]).unwrap_or("person");
                self.put_some(figure, self.count("inhabitants"), &spots, 1.35);
            }
            "settlement" => self.settlement(),
            "pit" => {
                self.put(if self.told.contains("square pit") { "pit-square" } else { "pit" }, (0.0, -6.0), 1.0);
                let beside =
                    self.by_words(&[("windlass", ("windlass", (66.0, -10.0))), ("stakes", ("stakes", (0.0, -4.0)))]);
                let (id, at) = beside.unwrap_or(("dead-tree", (62.0, -16.0)));
                self.put(id, at, 1.1);
            }
            "keep" => {
                let material = if self.has("wooden") { "timber" } else { "stone" };
                self.put(format!("keep-{material}"), (0.0, -13.0), 1.1);
                let spots = [(-28.0, -12.0), (28.0, -12.0), (-54.0, -11.0), (54.0, -11.0)];
                self.put_some(&format!("tower-{material}"), self.count("towers"), &spots, 1.0);
                self.put_some(&format!("wall-{material}"), self.has("wall").into(), &[(0.0, -5.0)], 0.9);
            }
            "graveyard" => {
                let tomb = if self.has("mausoleums") { "mausoleum" } else { "barrow" };
                let spots = [(-22.0, -21.0), (24.0, -22.0), (-66.0, -23.0), (68.0, -23.0)];
                self.put_some(tomb, self.count("barrows"), &spots, 1.05);
                self.put_some("dead-tree", (self.count("barrows") < 2).into(), &[(30.0, -19.0)], 1.3);
                let spot = |n: i32| (f64::from(n * 14 - 63), [-4.0, -11.0][n as usize % 2]);
                self.put_some("grave", self.count("graves"), &Vec::from_iter((0..10).map(spot)), 1.05);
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
        self.put_some(
            "fallen-tower",
            self.count("towers"),
            &[(-48.0, -3.0), (-4.0, -2.0), (-88.0, -4.0), (66.0, -2.0)],
            0.9,
        );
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
        if self.told.contains("grey boulder") {
            self.props[first..]
                .iter_mut()
                .for_each(|it| it.dyes = vec![("rock", "stone"), ("rock-shade", "stone-shade")]);
        }
    }

    fn face(&mut self) {
        let (at, size) = ((0.0, -8.0), 1.2);
        let paint = self.by_words(&[("painted blue", "blue"), ("gold and green", "gold")]);
        self.put("face", at, size).extend(paint.map(|paint| ("stone", paint)));
        let eyes = self.by_words(&[("eyes shut", "eyes-shut"), ("sneeze", "eyes-shut")]);
        self.put(eyes.unwrap_or("eyes-open"), at, size);
        let lips = self.by_words(&[("smiles", "lips-smiling"), ("frowns", "lips-frowning")]);
        let paint = self.by_words(&[("painted red", ("plaster", "red"))]);
        self.put(lips.unwrap_or("lips-calm"), at, size).extend(paint);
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
            (0.0, -10.0), (-38.0, -13.0), (38.0, -12.0), (-18.0, -23.0), (22.0, -24.0), (-62.0, -11.0), (62.0, -10.0),
            (-50.0, -25.0), (52.0, -25.0),
        ];
        let (houses, size) = match self.locale.details.get("size") {
            Some(Detail::Size(SettlementSize::City)) => (9, 0.7),
            Some(Detail::Size(SettlementSize::Town)) => (7, 0.7),
            Some(Detail::Size(SettlementSize::Village)) => (5, 0.8),
            _ => (3, 0.9),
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
    }
}
