//! The lesser built rooms, from the side.

use super::side::{upright, vault};
use super::words::*;

pub const HALLS: &[Maker] = &[
    |_| low("Guardroom", "Cups are on the table.", 3).stand(Table, [0]).clutter(Rack, [-1]).clutter(Barrels, [1]),
    |_| low("Bunkroom", "One bed is still warm.", 5).stand(Bed, [-0.7, 0.7]).clutter(Chest, [-1.9, 1.9]),
    |_| {
        low("Storeroom", "Crates and barrels.", 3)
            .stand(Crate, [-0.28, 0.28])
            .put(Crate, 0, GROUND - 0.52)
            .clutter(Barrels, [-1, 1])
    },
    |dice| {
        vault("Chapel", "A small altar, kept clean.", 3, 3, dice)
            .stand(Altar, [0])
            .put(Shields, 0, -1.9)
            .clutter(Brazier, [-1, 1])
    },
    |_| low("Study", "A book lies open.", 3).stand(Desk, [0]).clutter(Shelf, [-0.9, 0.9]),
    |_| {
        low("Kitchen", "Something is still in the pot.", 5)
            .stand(Cauldron, [-0.6])
            .stand(Table, [0.6])
            .clutter(Barrels, [-1.7, 1.8])
    },
    |_| low("Armoury", "Spears, well oiled.", 3).stand(Rack, [0]).clutter(Anvil, [0.95]).clutter(Chest, [-0.95]),
];
pub const CRYPTS: &[Maker] = &[
    |dice| {
        vault("Knight’s tomb", "The stone hands hold a real sword.", 5, 2, dice)
            .stand(Effigy, [0])
            .clutter(Brazier, [-1.3, 1.3])
    },
    |_| {
        low("Family vault", "Coffins behind a grille.", 5)
            .entry(Door::Bars)
            .stand(Tomb, [-0.6, 0.6])
            .clutter(Urn, [-1.7, 1.7])
    },
    |_| low("Urn store", "Ashes, labelled in a neat hand.", 3).stand(Urn, [-0.25, 0.25]).clutter(Urn, [-1, 1]),
    |dice| {
        vault("Chapel", "A small altar, kept clean.", 3, 3, dice)
            .stand(Altar, [0])
            .put(Candles, 0, -2.45)
            .clutter(Urn, [-1, 1])
    },
    |_| low("Bone store", "The bones are sorted by size.", 3).stand(Bones, [0]).clutter(Skull, [-1, 1]),
    |dice| vault("Grave", "One coffin, with no name.", 3, 2, dice).stand(Tomb, [0]).scaled(0.95),
];
pub const LOBBIES: &[Maker] = &[
    |dice| vault("Well room", "The rope is new.", 3, 2, dice).entry(Door::Arch).stand(Well, [0]),
    |dice| {
        vault("Landing", "A statue keeps watch.", 3, 3, dice)
            .entry(Door::Arch)
            .lay(Recess, upright(0.95, 2))
            .stand(Statue, [0])
    },
    |dice| {
        vault("Gallery", "Arches line the wall.", 5, 2, dice)
            .entry(Door::Arch)
            .lay_pair(Recess, upright(0.9, 1.4).at(0.7, -0.2))
            .stand(Urn, [-0.7, 0.7])
    },
];
pub const DEAD_ENDS: &[Maker] = &[
    |dice| {
        vault("Shrine", "Somebody keeps the candles lit.", 3, 2, dice).stand(Altar, [0]).scaled(0.95).feature("shrine")
    },
    |_| {
        low("Cell", "The last prisoner is still here.", 3)
            .entry(Door::Bars)
            .stand(Bones, [0])
            .put(Cage, 0, -1.45)
            .scaled(0.75)
            .feature("cell")
    },
    |_| low("False vault", "Spikes wait beside the chest.", 3).stand(Trap, [0]).clutter(Chest, [-1, 1]).feature("trap"),
    |dice| {
        vault("Statue", "It answers one question.", 3, 2, dice)
            .stand(Statue, [0])
            .clutter(Urn, [-1, 1])
            .feature("statue")
    },
    |_| {
        low("Back stair", "It leads into the rock, to a map of your own.", 3)
            .stand(Spiral, [0])
            .scaled(1.2)
            .feature("stair")
    },
    |dice| {
        vault("Idol", "Coins lie at its feet.", 3, 3, dice)
            .stand(Statue, [0])
            .scaled(1.6)
            .stand(Coins, [0])
            .feature("statue")
    },
    |_| {
        low("Gaol", "Two cages, and one key.", 3)
            .entry(Door::Bars)
            .row(Cage, [-0.4, 0.4], -1.45)
            .scaled(0.9)
            .feature("cell")
    },
    |dice| {
        vault("Holy well", "A drink cures one curse.", 3, 2, dice).stand(Fountain, [0]).scaled(1.1).feature("shrine")
    },
    |_| {
        low("Spiked floor", "The last thief is still here.", 3)
            .stand(Trap, [-0.33, 0.33])
            .clutter(Skull, [1])
            .feature("trap")
    },
    |dice| {
        vault("Saint’s tomb", "Pilgrims have worn the stone smooth.", 3, 2, dice)
            .stand(Effigy, [0])
            .scaled(0.85)
            .feature("shrine")
    },
];
pub const NOOKS: &[Maker] = &[
    |_| nook("Niche", "A small statue.").stand(Statue, [0]).scaled(0.53).feature("statue"),
    |_| nook("Blind end", "Spikes wait in the dark.").stand(Trap, [0]).feature("trap"),
    |_| nook("Cell", "There is barely space to sit.").entry(Door::Bars).stand(Bones, [0]).scaled(0.75).feature("cell"),
    |_| nook("Wayside shrine", "A flame burns here.").stand(Brazier, [0]).scaled(0.7).feature("shrine"),
];
pub const BAYS: &[Maker] = &[
    |_| bay("Closet", "Forgotten stores.").stand(Crate, [-1]).stand(Barrels, [1]),
    |_| bay("Crawl", "Somebody did not get out.").stand(Bones, [-0.95]).stand(Rubble, [1]),
    |_| bay("Cache", "An urn and a chest.").stand(Urn, [-1]).stand(Chest, [1]),
    |_| bay("Grave", "Two coffins, with no names.").stand(Tomb, [-0.9, 0.9]).scaled(0.85),
    |_| bay("Buttery", "The casks ring hollow.").stand(Cask, [-0.95, 0.95]).scaled(0.85),
    |_| bay("Damp hole", "Fungus grows in the cracks.").stand(Fungus, [-0.9, 0.95]),
];

fn low(name: &'static str, note: &'static str, width: i32) -> Design {
    Design::new(name, note, upright(width, 2))
}

fn nook(name: &'static str, note: &'static str) -> Design {
    Design::new(name, note, rect(1, 1)).entry(Door::Open)
}

fn bay(name: &'static str, note: &'static str) -> Design {
    Design::new(name, note, rect(3, 1)).entry(Door::Open)
}

pub fn hoard() -> Design {
    bay("Hidden hoard", "Chests and loose coin.")
        .entry(Door::Secret)
        .stand(Coins, [0])
        .scaled(0.8)
        .stand(Chest, [-0.8, 0.8])
        .scaled(0.85)
}
