//! The props, marks and litter of `symbols/battlemap.svg`, each made once for a map and placed often.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use super::{FIRM, HAIR};
use crate::art::Look;
use crate::art::pen::{Paint, Pen};
use crate::art::sheet::Sheet;
use crate::art::sketch::boulder;
use crate::art::terrain::THINNEST_LINE;
use crate::dice::{Dice, Seed};
use crate::geometry::{Affine, Point};
use crate::scene::Symbol;

static SHEET: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../../symbols/battlemap.svg")));

const PAINTS: &[Paint] = &[
    Paint::light("floor", 0xfbf8f0, 0xffffff),
    Paint::light("inlay", 0xf0ebde, 0xfff6a8),
    Paint::light("shadow", 0xe9e2d2, 0xffee70),
    Paint::dark("faint", 0xa2967f, 0x000000),
    Paint::dark("grid", 0x756b5e, 0x000000),
    Paint::light("rock", 0xd5cfc3, 0xb8dcff),
    Paint::light("rock-top", 0xeeeae0, 0xffffff),
    Paint::light("rock-shade", 0xa9a19a, 0x58a8ff),
    Paint::light("earth", 0xebe0cc, 0xffe680),
    Paint::light("cliff", 0xbfb5ab, 0xffa333),
    Paint::dark("dark", 0x3b3331, 0x000000),
    Paint::light("wood", 0xebcf9f, 0xffc850),
    Paint::light("wood-dark", 0xc9a070, 0xff9020),
    Paint::dark("grain", 0x8d6740, 0x000000),
    Paint::light("iron", 0xbcc4cc, 0x8fe0ff),
    Paint::light("gold", 0xf3d270, 0xffe600),
    Paint::light("cloth", 0xf1e6c8, 0xfff6a8),
    Paint::light("red", 0xd9826c, 0xff4838),
    Paint::light("blue", 0x9db8d2, 0x38a0ff),
    Paint::light("clay", 0xe5ab82, 0xff8a3c),
    Paint::light("bone", 0xfffcf0, 0xffffff),
    Paint::light("rug", 0xeec7b8, 0xffa0a0),
    Paint::light("rug-pale", 0xf8e8da, 0xfff6a8),
    Paint::light("spell", 0xe9e2f2, 0xf0c8ff),
    Paint::dark("rune", 0x9783b5, 0x9000e0),
    Paint::light("crystal", 0xcdb8ea, 0xe070ff),
    Paint::light("fire", 0xf28a3c, 0xff5010),
    Paint::light("glow", 0xffe27a, 0xffe600),
    Paint::light("halo", 0xfdf0c2, 0xfff780),
    Paint::dark("blood", 0xb5332e, 0xf00000),
    Paint::dark("blood-wet", 0x962422, 0xf00000),
    Paint::dark("soot", 0x463e3b, 0x000000),
    Paint::light("cinders", 0xa79e96, 0xff9020),
    Paint::light("ash", 0xe0dad0, 0xffd890),
    Paint::dark("gouge", 0x5d4c40, 0x000000),
    Paint::light("leaf", 0xa9cb88, 0x48dc3c),
    Paint::light("leaf-light", 0xcbe0a4, 0xa4f55c),
    Paint::dark("bough", 0x39583a, 0x000000),
    Paint::dark("blade", 0x86a05a, 0x00a020),
    Paint::light("olive", 0xc9c784, 0xb4dc14),
    Paint::light("needle", 0x93bd9a, 0x20c878),
    Paint::light("needle-light", 0xbdd9b8, 0x80f0a8),
    Paint::light("lichen", 0xe6dba6, 0xffe600),
    Paint::light("water", 0xcde8ef, 0x7fe3ff),
    Paint::dark("ripple", 0x5d97b3, 0x0047c2),
    Paint::light("ice", 0xc9e3f2, 0x8af0ff),
    Paint::light("ice-top", 0xffffff, 0xffffff),
    Paint::dark("deep", 0x4d7fa3, 0x0047c2),
    Paint::light("sand", 0xf1dba8, 0xffd040),
    Paint::dark("sand-line", 0xa9803f, 0x000000),
];

pub struct Kit<'a> {
    pen: Pen<'a>,
    made: BTreeMap<&'static str, Vec<Arc<Symbol>>>,
}

impl<'a> Kit<'a> {
    /// `scale` is the points that a unit will take on paper.
    pub fn new(look: &'a Look, scale: f64) -> Self {
        Self { pen: Pen::new(look, PAINTS, (THINNEST_LINE / scale).max(HAIR / 2.0)), made: BTreeMap::new() }
    }

    pub fn pen(&self) -> Pen<'a> {
        self.pen.fresh()
    }

    pub fn variants(&mut self, name: &'static str) -> &[Arc<Symbol>] {
        let pen = &self.pen;
        self.made.entry(name).or_insert_with(|| if name == "boulders" { boulders(pen) } else { from_sheet(pen, name) })
    }

    /// Places any variant.
    pub fn put(&mut self, on: &mut Pen, name: &'static str, transform: Affine, dice: &mut Dice) {
        on.scene.place(dice.pick(self.variants(name)), transform);
    }
}

fn from_sheet(pen: &Pen, name: &str) -> Vec<Arc<Symbol>> {
    let symbol = |parts| {
        let mut pen = pen.fresh();
        pen.drawing(parts, Affine::IDENTITY);
        Symbol::new(pen.scene)
    };
    (1..).map_while(|number| SHEET.find(&format!("{name}-{number}"))).map(symbol).collect()
}

fn boulders(pen: &Pen) -> Vec<Arc<Symbol>> {
    const HEAPS: [[(f64, f64, f64); 3]; 3] = [
        [(26.0, 24.0, 14.0), (-4.0, -4.0, 36.0), (-28.0, 32.0, 7.0)],
        [(18.0, -16.0, 24.0), (-15.0, 10.0, 29.0), (22.0, 26.0, 12.0)],
        [(0.0, 0.0, 41.0), (34.0, 30.0, 8.0), (-36.0, 28.0, 6.0)],
    ];
    let mut dice = Seed::new("boulders").dice("shape");
    let heap = |stones: [(f64, f64, f64); 3]| {
        let mut pen = pen.fresh();
        stones.into_iter().for_each(|(x, y, radius)| boulder(&mut pen, Point::new(x, y), radius, FIRM, &mut dice));
        Symbol::new(pen.scene)
    };
    HEAPS.map(heap).into()
}
