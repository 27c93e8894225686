//! Doors and furniture, from `symbols/dungeon.svg` and `symbols/dungeon-side.svg`.

use std::sync::{Arc, LazyLock};

use super::{Ink, Stuff, Weight};
use crate::art::Style;
use crate::art::sheet::{Part, Sheet};
use crate::geometry::Affine;
use crate::named::{Named, named};
use crate::scene::{Colour, Path, Scene, Stroke, Symbol};

static FROM_ABOVE: LazyLock<Sheet> = LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/dungeon.svg")));
static FROM_THE_SIDE: LazyLock<Sheet> =
    LazyLock::new(|| Sheet::parse(include_str!("../../../symbols/dungeon-side.svg")));

/// The sheets are drawn at this many units to a cell.
const SHEET_CELL: f64 = 100.0;
/// Each sign is kept with its lines weighted for each of these enlargements.
pub(super) const SCALES: [f64; 5] = [0.6, 1.0, 1.3, 1.7, 2.2];

named! {
    /// From above, a sign is centred on the origin with its back to the north, and a door lies along the x axis, one
    /// cell wide. From the side, a sign stands on the origin or hangs from it.
    pub enum Sign {
        Door = "door", Locked = "locked", Secret = "secret", Bars = "bars", Arch = "arch", Arrow = "arrow",
        Stuck = "stuck",
        Stair = "stair", Spiral = "spiral", Ledges = "ledges", Trap = "trap", Pit = "pit",
        Pillar = "pillar", Column = "column", Statue = "statue", Brazier = "brazier", Altar = "altar",
        Throne = "throne", Pew = "pew", Fountain = "fountain", Well = "well", Sigil = "sigil", Mosaic = "mosaic",
        Maze = "maze", Candles = "candles", Bed = "bed", Table = "table", Chair = "chair", Plate = "plate",
        Desk = "desk", Shelf = "shelf", Rack = "rack", Shields = "shields", Chest = "chest", Crate = "crate",
        Barrels = "barrels", Cask = "cask", Sacks = "sacks", Coins = "coins", Anvil = "anvil", Furnace = "furnace",
        Hearth = "hearth", Cauldron = "cauldron", Flasks = "flasks", Cage = "cage", Chains = "chains",
        Straw = "straw", Swords = "swords", Tomb = "tomb", Robbed = "robbed", Effigy = "effigy", Urn = "urn",
        Bones = "bones", Skull = "skull", Skeleton = "skeleton", Ship = "ship", Bull = "bull", Rubble = "rubble",
        Stalagmite = "stalagmite", Fungus = "fungus", Toadstool = "toadstool", Crystal = "crystal", Web = "web",
        Spider = "spider", Eggs = "eggs", Wyrm = "wyrm", Campfire = "campfire", Tent = "tent", Cart = "cart",
        Pick = "pick", Boat = "boat", Menhir = "menhir", Fossil = "fossil",
    }
}

impl Ink {
    /// A sign as seen from above, in cells.
    pub fn sign(&self, sign: Sign) -> &Arc<Symbol> {
        self.scaled_sign(sign, false, 1.0)
    }

    /// A sign as seen from the side, in cells.
    pub fn side_sign(&self, sign: Sign) -> &Arc<Symbol> {
        self.scaled_sign(sign, true, 1.0)
    }

    /// A sign whose lines keep about their weight when it is drawn `scale` times as large.
    pub fn scaled_sign(&self, sign: Sign, from_the_side: bool, scale: f64) -> &Arc<Symbol> {
        let size = SCALES.windows(2).filter(|pair| scale > pair[0].midpoint(pair[1])).count();
        let sheet = if from_the_side { &FROM_THE_SIDE } else { &FROM_ABOVE };
        self.signs[sign as usize][usize::from(from_the_side)][size]
            .get_or_init(|| self.symbol(sheet.drawing(sign.name()), SCALES[size]))
    }

    fn symbol(&self, parts: &[Part], scale: f64) -> Arc<Symbol> {
        let pen = |weight: Weight| {
            let pen = self.pen(weight);
            Stroke { width: pen.width / scale, ..pen }
        };
        let mut scene = Scene::new();
        for part in parts {
            let path = Path::from(&part.path).transformed(Affine::scale(1.0 / SHEET_CELL));
            let weight = [("fine", Weight::Fine), ("bold", Weight::Bold)].into_iter().find(|(name, _)| part.has(name));
            let (fine, pen) = (pen(Weight::Fine), pen(weight.map_or(Weight::Plain, |(_, weight)| weight)));
            match Stuff::from_name(part.role()) {
                Some(Stuff::Solid) if self.style != Style::Outline => scene.fill(path, self.colour),
                Some(Stuff::Solid) => scene.fill_and_stroke(path, Colour::WHITE, fine),
                Some(stuff) => scene.fill_and_stroke(path, self.tone(stuff), pen),
                None if part.has("halo") => scene.stroke(path, Stroke::new(Colour::WHITE, pen.width + 0.12)),
                None => scene.stroke(path, pen),
            }
        }
        Symbol::new(scene)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_sign_is_drawn_with_classes_that_we_know() {
        for sign in Sign::ALL {
            let drawings = [&FROM_ABOVE, &FROM_THE_SIDE].map(|sheet| sheet.find(sign.name()));
            assert!(drawings.iter().any(Option::is_some), "{sign} has no drawing");
            for class in drawings.into_iter().flatten().flatten().flat_map(|part| &part.classes) {
                let is_pen = ["line", "fine", "bold", "halo"].contains(&class.as_str());
                assert!(is_pen || Stuff::from_name(class).is_some(), "{sign} has the class {class}");
            }
        }
    }
}
