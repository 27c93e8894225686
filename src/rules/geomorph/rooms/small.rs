//! The lesser built rooms, from above.

use super::words::*;

/// The first two suit crypts as well.
pub const CHAMBERS: &[Maker] = &[chapel, gallery, study, kitchen];
pub const HALLS: &[Maker] = &[bunkroom, scriptorium, guardroom, store, bedroom, armoury, laboratory, torture_chamber];
pub const CRYPTS: &[Maker] = &[knights_tomb, family_vault, burial_hall, urn_store, columbarium, bone_store, vigil_room];
pub const LOBBIES: &[Maker] = &[
    |dice| lobby("Vestibule", "A star is inlaid in the floor.", dice).put(Mosaic, 0, 0),
    |dice| lobby("Well room", "The rope is new.", dice).put(Well, 0, 0),
    |dice| lobby("Watch post", "A brazier stands on a step.", dice).lay(Steps(1), disc(0.5)).put(Brazier, 0, 0),
    |dice| {
        lobby("Crossing", "A statue points down one of the ways.", dice)
            .lay(Steps(1), rect(1, 1).cut(0.29))
            .put(Statue, 0, 0)
    },
    |dice| lobby("Font", "A basin of clear water.", dice).put(Fountain, 0, 0).scaled(1.2),
];
/// The first two suit caves as well.
pub const DEAD_ENDS: &[Maker] =
    &[spiral_stair, straight_stair, shrine, cell, trapped_vault, three_statues, spring, altar_room, oubliette];
pub const NOOKS: &[Maker] = &[
    |_| nook("Niche", "A statue stands in the wall.", 0.3).put(Statue, 0, 0).feature("statue"),
    |_| nook("Blind end", "The floor gives way.", 0.0).put(Trap, 0, 0).feature("trap"),
    |_| nook("Cell", "There is barely space to sit.", 0.0).put(Bones, 0, 0).entry(Door::Bars).feature("cell"),
    |_| nook("Wayside shrine", "Somebody keeps the candles lit.", 0.3).put(Candles, 0, 0).scaled(1.3).feature("shrine"),
];
pub const BAYS: &[Maker] = &[
    |_| bay("Alcove", "Two statues face each other.", 0.7).pair(Statue, 0.9, -0.15).entry(Door::Open),
    |_| bay("Cell", "Chains and old straw.", 0.0).put(Straw, -0.9, 0).put(Chains, 0.9, -0.2).entry(Door::Bars),
    |_| bay("Closet", "Forgotten stores.", 0.0).put(Crate, -0.95, -0.2).put(Barrels, 0.9, -0.1),
    |_| {
        bay("Shrine", "A small altar between two flames.", 0.7)
            .put(Altar, 0, -0.25)
            .scaled(0.8)
            .pair(Brazier, 0.95, -0.15)
            .entry(Door::Arch)
    },
    |_| bay("Cave-in", "The roof has come down.", 0.4).row(Rubble, [-0.9, 0.0, 0.9], -0.1).entry(Door::Open),
    |_| bay("Grave", "One coffin, with no name.", 0.0).put(Tomb, 0, -0.2).turned(90).pair(Candles, 1.1, -0.2),
    |_| bay("Spring", "Water trickles into a bowl.", 0.7).put(Fountain, 0, -0.15).entry(Door::Open),
    |_| bay("Sentry box", "The spears have rusted.", 0.0).pair(Rack, 0.95, -0.2).put(Chair, 0, -0.35).entry(Door::Arch),
    |_| bay("Urn shelf", "Ashes, and no names.", 0.4).row(Urn, [-0.95, -0.32, 0.32, 0.95], -0.3).entry(Door::Open),
    |_| bay("Buttery", "The casks ring hollow.", 0.0).pair(Cask, 0.95, -0.15).turned(90),
    |_| bay("Reading nook", "The books are damp.", 0.0).row(Shelf, [-0.92, 0.0, 0.92], -0.22),
    |_| bay("Sinkhole", "The floor has dropped away.", 0.7).pair(Pit, 0.8, -0.15).entry(Door::Open),
];

fn chapel(dice: &mut Dice) -> Design {
    Design::new("Chapel", "A small altar, kept clean.", rect(3, 3))
        .with(dice.pick(&[disc(1.0), rect(2, 2).cut(0.58)]).at(0, -1.45))
        .gates(&[(0, 1), (1, 0)])
        .put(Altar, 0, -0.9)
        .put(Statue, 0, -1.75)
        .pair(Brazier, 1, 1)
        .loose()
}

fn gallery(_: &mut Dice) -> Design {
    Design::new("Gallery", "Statues watch from niches.", rect(3, 5))
        .entry(Door::Arch)
        .gates(&[(0, 2), (0, -2), (1, 2)])
        .pairs(Statue, 1.9, [-1, 1])
        .turned(90)
        .in_niches(0.55)
        .lay(Rug, rect(1.1, 3.6))
}

fn study(dice: &mut Dice) -> Design {
    let outline = *dice.pick(&[rect(5, 5).cut(1.45), disc(2.5)]);
    Design::new("Wizard’s study", "A circle is chalked among the books.", outline)
        .gates(&[(2, 0), (0, 2), (0, -2)])
        .put(Sigil, 0, 0)
        .ring(Shelf, 1.92, 4, 45.0)
        .ring(Candles, 1.9, 4, 0.0)
        .loose()
}

fn kitchen(_: &mut Dice) -> Design {
    Design::new("Kitchen", "Something is still in the pot.", rect(3, 4).at(0, -0.5))
        .gates(&[(0, 1), (1, 0), (1, 1)])
        .put(Hearth, 0, -2)
        .put(Cauldron, 0, -1.15)
        .put(Sacks, -0.95, -1.9)
        .put(Barrels, 0.95, -1.9)
        .put(Table, 0, 0.1)
        .scaled(0.85)
}

fn bunkroom(dice: &mut Dice) -> Design {
    let beds = dice.whole(3..=4);
    Design::new("Bunkroom", "One bed is still warm.", rect(beds, 3).at(f64::from(beds - 3) / 2.0, 0))
        .gates(&[(0, 1), (1, 1), (2, 1)])
        .row(Bed, -1..beds - 1, -1)
        .row(Chest, [-1, beds - 2], 1)
        .turned(180)
        .loose()
}

fn scriptorium(_: &mut Dice) -> Design {
    Design::new("Scriptorium", "A book lies open, half copied.", rect(3, 4).at(0, -0.5))
        .put(Desk, 0, -0.7)
        .row(Shelf, [-0.92, 0.0, 0.92], -2)
        .pairs(Shelf, 1, [-1, 0, 1])
        .turned(90)
        .loose()
}

fn guardroom(_: &mut Dice) -> Design {
    Design::new("Guardroom", "Dice and cups are on the table.", rect(3, 3))
        .put(Table, 0, 0)
        .pair(Rack, 1, -1)
        .loose()
        .put(Barrels, 1, 1)
        .turned(180)
        .loose()
}

fn store(dice: &mut Dice) -> Design {
    Design::new("Storeroom", "Crates, barrels and sacks.", rect(3, 2).at(0, -0.5))
        .entry(Door::Locked)
        .gates(&[(0, 0)])
        .put(Crate, -1, -1)
        .put(Crate, -0.3, -1)
        .turned(dice.between(-20.0, 20.0))
        .put(Barrels, 0.95, -1)
        .put(Sacks, -1, 0)
}

fn bedroom(_: &mut Dice) -> Design {
    Design::new("Bedroom", "Somebody of rank sleeps here.", rect(3, 3))
        .gates(&[(0, 1), (1, 1)])
        .put(Bed, 0, -0.95)
        .scaled(1.15)
        .put(Chest, 0.95, -1)
        .put(Candles, -0.9, -1)
        .put(Shelf, -1, 0)
        .turned(-90)
        .lay(Rug, rect(1.3, 0.7).at(0, 0.65))
}

fn armoury(_: &mut Dice) -> Design {
    Design::new("Armoury", "Spears and shields, well oiled.", rect(3, 3))
        .entry(Door::Locked)
        .gates(&[(0, 1), (1, 1)])
        .row(Rack, [-0.92, 0.0, 0.92], -1)
        .pair(Shields, 1, 0)
        .turned(90)
        .put(Swords, 0, 0.1)
        .scaled(0.8)
}

fn laboratory(_: &mut Dice) -> Design {
    Design::new("Laboratory", "Flasks bubble with no flame under them.", rect(3, 3).cut(0.4))
        .with(rect(2, 2).rounded(0.9).at(0, -1.3))
        .gates(&[(0, 1), (1, 0)])
        .put(Cauldron, 0, -1.6)
        .put(Flasks, 0, -0.1)
        .put(Urn, 0.95, -0.95)
}

fn torture_chamber(_: &mut Dice) -> Design {
    Design::new("Torture chamber", "A cage hangs beside a brazier.", rect(3, 3))
        .gates(&[(0, 1), (1, 1)])
        .lay(Slab(Stuff::Wood), rect(0.75, 1.6).at(0, -0.4))
        .put(Skeleton, 0, -0.35)
        .put(Cage, -0.92, -0.9)
        .put(Brazier, 0.95, -0.9)
        .pair(Chains, 1, 0.1)
        .turned(90)
}

fn knights_tomb(dice: &mut Dice) -> Design {
    let outline = dice.pick(&[rect(3, 4).cut(0.7), rect(3, 4).rounded(1.1)]).at(0, -0.5);
    Design::new("Knight’s tomb", "The stone hands hold a real sword.", outline)
        .gates(&[(0, 1), (1, 0)])
        .put(Effigy, 0, -1)
        .pair(Brazier, 0.92, -1.2)
}

fn family_vault(dice: &mut Dice) -> Design {
    Design::new("Family vault", "Three coffins behind a grille.", rect(3, 3))
        .entry(Door::Bars)
        .gates(&[(0, 1), (1, 1)])
        .row(Tomb, [-0.9, 0.0, 0.9], -0.55)
        .some_as(Robbed, 0.3, dice)
}

fn burial_hall(dice: &mut Dice) -> Design {
    Design::new("Burial hall", "The lids are scratched on the inside.", rect(5, 3))
        .gates(&[(2, 1), (0, 1)])
        .row(Tomb, [-1.8, -0.6, 0.6, 1.8], -0.6)
        .some_as(Robbed, 0.2, dice)
        .put(Bones, 1, 1)
}

fn urn_store(_: &mut Dice) -> Design {
    Design::new("Urn store", "Ashes, labelled in a neat hand.", rect(3, 2).at(0, -0.5))
        .gates(&[(0, 0)])
        .row(Urn, [-1.0, -0.33, 0.33, 1.0], -1.05)
        .put(Candles, 1, 0)
}

fn columbarium(_: &mut Dice) -> Design {
    Design::new("Columbarium", "Urns stand in niches along the way.", rect(1, 5))
        .entry(Door::Arch)
        .gates(&[(0, 2), (0, -2)])
        .pairs(Urn, 0.92, [-1, 1])
        .turned(90)
        .in_niches(0.55)
}

fn bone_store(_: &mut Dice) -> Design {
    Design::new("Bone store", "Skulls on one shelf, and the rest in heaps.", rect(3, 2).at(0, -0.5))
        .gates(&[(0, 0), (1, 0)])
        .row(Skull, [-1.1, -0.66, -0.22, 0.22, 0.66, 1.1], -1.15)
        .pair(Bones, 0.95, -0.1)
        .loose()
}

fn vigil_room(_: &mut Dice) -> Design {
    Design::new("Vigil room", "A body is laid out between candles.", disc(1.42))
        .gates(&[(0, 1), (1, 0)])
        .lay(Slab(Stuff::Cloth), rect(0.75, 1.55))
        .put(Skeleton, 0, 0.05)
        .pair(Candles, 0.75, -0.65)
}

/// Any outline goes with any centrepiece.
fn lobby(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    let room = |form| Design::new(name, note, form);
    let room = match dice.d(6) {
        1 => room(rect(3, 3)).pairs(Column, 0.95, [-0.95, 0.95]),
        2 | 3 => room(rect(3, 3).cut(0.7)),
        4 => room(disc(1.42)),
        5 => room(rect(3, 1.8)).with(rect(1.8, 3)),
        _ => room(rect(3, 5).cut(0.7)).pairs(Column, 0.85, [-1.3, 1.3]),
    };
    room.entry(Door::Arch).gates(&[(1, 0), (0, 1), (0, -1), (0, 2), (0, -2)])
}

pub fn hoard() -> Design {
    Design::new("Hidden hoard", "Chests and loose coin.", rect(3, 2).at(0, -0.5))
        .entry(Door::Secret)
        .gates(&[(0, 0)])
        .put(Coins, 0, -0.9)
        .pair(Urn, 1, -1)
        .pair(Chest, 1, -0.1)
        .turned(90)
}

fn spiral_stair(_: &mut Dice) -> Design {
    Design::new("Spiral stair", "It winds down to a fall of rubble, or to a level of your own.", disc(1.42))
        .entry(Door::Arch)
        .gates(&[(0, 1)])
        .put(Spiral, 0, 0)
        .scaled(1.5)
        .feature("stair")
}

fn straight_stair(_: &mut Dice) -> Design {
    Design::new("Stair", "It goes down into black water, or to a level of your own.", rect(1, 3).at(0, -1))
        .gates(&[(0, 0)])
        .put(Stair, 0, -1.3)
        .feature("stair")
}

fn shrine(_: &mut Dice) -> Design {
    Design::new("Shrine", "Offerings lie at a statue’s feet.", rect(3, 1))
        .with(rect(3, 2.4).rounded(1.2).at(0, -0.7))
        .entry(Door::Arch)
        .gates(&[(0, 0)])
        .lay(Steps(2), disc(0.95).at(0, -1.5))
        .put(Statue, 0, -1.15)
        .pair(Brazier, 1, 0)
        .feature("shrine")
}

fn cell(_: &mut Dice) -> Design {
    Design::new("Cell", "The last prisoner is still here.", rect(2, 2).at(0.5, -0.5))
        .entry(Door::Bars)
        .put(Bones, 1, -1)
        .put(Chains, 0, -1)
        .loose()
        .put(Straw, 1, 0)
        .loose()
        .feature("cell")
}

fn trapped_vault(_: &mut Dice) -> Design {
    Design::new("False vault", "A pit opens before the chest, which is empty.", rect(3, 2).at(0, -0.5))
        .gates(&[(0, 0)])
        .put(Trap, 0, -0.15)
        .put(Chest, 0, -1)
        .pair(Urn, 1, -1)
        .feature("trap")
}

fn three_statues(_: &mut Dice) -> Design {
    Design::new("Three sisters", "One of the statues answers questions.", rect(1, 2).at(0, 0.5))
        .gates(&[(0, 1)])
        .ring(Statue, 1.0, 1, 0.0)
        .in_niches(0.5)
        .pair(Statue, 1, 0)
        .turned(90)
        .in_niches(0.5)
        .feature("statue")
}

fn spring(_: &mut Dice) -> Design {
    Design::new("Weeping statue", "Its tears fill a basin.", rect(3, 3).cut(0.7))
        .gates(&[(0, 1), (1, 0)])
        .lay(Basin, disc(0.8))
        .put(Statue, 0, 0)
        .feature("statue")
}

fn altar_room(_: &mut Dice) -> Design {
    Design::new("Forgotten altar", "The god’s name has been chiselled off.", rect(3, 2).at(0, -0.5))
        .gates(&[(0, 0), (1, 0)])
        .put(Altar, 0, -0.9)
        .pair(Candles, 1.05, -1)
        .feature("shrine")
}

fn oubliette(_: &mut Dice) -> Design {
    Design::new("Oubliette", "A cage hangs over a shaft.", rect(2, 2).cut(0.4).at(0.5, -0.5))
        .with(rect(1, 1))
        .entry(Door::Locked)
        .gates(&[(0, 0)])
        .put(Cage, 0.55, -0.55)
        .scaled(1.4)
        .feature("cell")
}

fn nook(name: &'static str, note: &'static str, corner: f64) -> Design {
    Design::new(name, note, rect(1, 1).rounded(corner + 0.01)).entry(Door::Open).gates(&[(0, 0)])
}

fn bay(name: &'static str, note: &'static str, corner: f64) -> Design {
    Design::new(name, note, rect(3, 1.3).rounded(corner.clamp(0.01, 0.6)).at(0, -0.15))
}
