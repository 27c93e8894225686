//! Caves, from above.

use super::words::*;

pub const SET_PIECES: &[Maker] =
    &[lake, chasm, fungus_forest, dragons_lair, crystal_grotto, spiders_lair, camp, mine, lava_cave, stone_circle];
pub const CHAMBERS: &[Maker] = &[
    |dice| {
        middling("Pool", "Blind fish live in it.", dice)
            .lay(Water, blob(3.4, 2.6, dice).at(0, -1))
            .strew(Stalagmite, 2, 1.0, dice)
    },
    |dice| {
        middling("Toadstools", "They are as tall as a door.", dice)
            .strew(Toadstool, 3, 1.0, dice)
            .strew(Fungus, 4, 1.0, dice)
    },
    |dice| {
        middling("Hermit’s cave", "One tent, and a fire.", dice)
            .put(Campfire, 0, 0.4)
            .put(Tent, 0, -1)
            .strew(Bones, 2, 1.0, dice)
    },
    |dice| {
        middling("Sinkhole", "The floor falls away in ledges.", dice)
            .lay(Terrace, blob(3.4, 3.4, dice))
            .lay(Chasm, blob(1.8, 1.8, dice))
    },
    |dice| middling("Geode", "The walls glitter.", dice).put(Crystal, 0, 0).scaled(1.8).strew(Crystal, 4, 0.9, dice),
];
pub const SMALL: &[Maker] = &[
    |dice| grotto("Pool", "Still, cold and deep.", dice).lay(Water, blob(2.8, 2.0, dice).at(0, -1.1)),
    |dice| grotto("Fungus bed", "Some of it can be eaten.", dice).strew(Fungus, 5, 0.95, dice),
    |dice| {
        grotto("Den", "Bones, cracked for the marrow.", dice)
            .put(Skeleton, 0, 0)
            .turned(dice.between(0.0, 360.0))
            .strew(Bones, 3, 1.0, dice)
    },
    |dice| grotto("Nest", "The eggs are warm.", dice).put(Straw, 0, 0).scaled(1.7).put(Eggs, 0, 0),
    |dice| {
        grotto("Cache", "Smugglers mean to come back for it.", dice)
            .put(Crate, 0, -0.3)
            .turned(20)
            .strew(Barrels, 1, 1.0, dice)
            .strew(Sacks, 1, 1.0, dice)
    },
    |dice| grotto("Old camp", "The ashes are cold.", dice).put(Campfire, 0, 0).strew(Sacks, 1, 0.9, dice),
    |dice| grotto("Crystal vein", "A day’s work would free it.", dice).strew(Crystal, 3, 0.9, dice),
];
pub const LOBBIES: &[Maker] = &[
    |dice| grotto("Dripping cave", "Stalagmites crowd the floor.", dice).strew(Stalagmite, 4, 1.0, dice),
    |dice| {
        grotto("Rockfall", "More is ready to come down.", dice)
            .put(Rubble, 0, 0)
            .scaled(1.6)
            .strew(Rubble, 3, 0.8, dice)
    },
];
pub const DEAD_ENDS: &[Maker] = &[
    |dice| {
        grotto("Idol", "A ring of stones surrounds it.", dice)
            .put(Statue, 0, 0)
            .ring(Menhir, 0.75, 6, 0.0)
            .scaled(0.45)
            .feature("statue")
    },
    |dice| {
        grotto("Cave shrine", "A rough altar, lately used.", dice)
            .put(Altar, 0, 0)
            .strew(Candles, 2, 1.0, dice)
            .feature("shrine")
    },
    |dice| {
        grotto("Hunter’s pit", "Stakes wait under a mat of reeds.", dice)
            .put(Trap, 0, 0)
            .strew(Bones, 2, 1.0, dice)
            .feature("trap")
    },
    |dice| {
        grotto("Larder", "A cage holds tomorrow’s dinner.", dice)
            .put(Cage, 0, 0)
            .scaled(1.3)
            .strew(Bones, 2, 1.0, dice)
            .feature("cell")
    },
];
pub const BAYS: &[Maker] = &[
    |_| Design::cave("Choke", "Boulders block the way.", rect(3, 1)).pair(Rubble, 0.9, 0).scaled(0.85),
    |_| Design::cave("Damp hollow", "Fungus grows in the cracks.", rect(3, 1)).pair(Fungus, 0.9, 0).scaled(0.85),
    |_| Design::cave("Burrow", "Something has slept here.", rect(3, 1)).put(Bones, 0.9, 0).put(Straw, -0.9, 0),
    |_| Design::cave("Vug", "Crystals line it.", rect(3, 1)).pair(Crystal, 0.9, 0).scaled(0.7),
    |_| Design::cave("Drips", "Stalagmites bar the way.", rect(3, 1)).pair(Stalagmite, 0.9, 0).scaled(0.85),
    |_| {
        Design::cave("Old working", "The seam ran out.", rect(3, 1))
            .put(Pick, 0.85, 0)
            .turned(60)
            .put(Rubble, -0.9, 0)
            .scaled(0.8)
    },
];

fn cavern(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    Design::cave(name, note, blob(dice.between(5.8, 6.6), dice.between(6.6, 7.6), dice)).with(disc(2.5))
}

fn middling(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    Design::cave(name, note, blob(4.3, 4.9, dice))
}

fn grotto(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    Design::cave(name, note, blob(dice.between(2.6, 3.1), dice.between(2.9, 3.8), dice)).with(rect(2.4, 2.4).cut(0.5))
}

fn lake(dice: &mut Dice) -> Design {
    cavern("Underground lake", "Stepping stones lead out to an idol. A boat is moored here.", dice)
        .lay(Water, blob(6.4, 5.2, dice).at(0.3, -1.3))
        .lay(Island, blob(1.5, 1.4, dice).at(1, -1))
        .lay(SteppingStones, rect(0.5, 2.4).at(1, 0.9))
        .put(Statue, 1, -1)
        .put(Boat, -1.2, -0.5)
        .turned(dice.between(10.0, 60.0))
        .strew(Stalagmite, 3, 1.0, dice)
}

fn chasm(dice: &mut Dice) -> Design {
    cavern("Chasm", "A rope bridge sways over the dark.", dice)
        .lay(Chasm, blob(10.0, 2.5, dice))
        .lay(Bridge, rect(0.8, 3.6))
        .strew(Stalagmite, 3, 1.0, dice)
        .strew(Bones, 1, 1.0, dice)
}

fn fungus_forest(dice: &mut Dice) -> Design {
    cavern("Fungus forest", "Toadstools grow as tall as trees.", dice)
        .lay(Slab(Stuff::Leaf), blob(4.0, 4.6, dice))
        .strew(Toadstool, 2, 1.6, dice)
        .strew(Toadstool, 5, 0.95, dice)
        .strew(Fungus, 10, 0.95, dice)
}

fn dragons_lair(dice: &mut Dice) -> Design {
    cavern("Dragon’s lair", "It sleeps curled round its gold.", dice)
        .put(Coins, 0, 0)
        .scaled(2.4)
        .put(Wyrm, 0, 0)
        .scaled(1.5)
        .strew(Coins, 3, 0.9, dice)
        .strew(Chest, 1, 1.0, dice)
        .strew(Bones, 3, 1.0, dice)
}

fn crystal_grotto(dice: &mut Dice) -> Design {
    cavern("Crystal grotto", "The crystals hum when anyone speaks.", dice)
        .lay(Terrace, blob(3.4, 3.6, dice))
        .put(Crystal, 0, 0)
        .scaled(2.6)
        .strew(Crystal, 4, 1.4, dice)
        .strew(Crystal, 8, 0.8, dice)
}

fn spiders_lair(dice: &mut Dice) -> Design {
    cavern("Spider’s lair", "One web spans the cave, and its maker is at home.", dice)
        .put(Web, 0, 0)
        .scaled(2.2)
        .put(Spider, 0.2, -0.1)
        .turned(dice.between(0.0, 360.0))
        .scaled(1.9)
        .strew(Eggs, 3, 1.0, dice)
        .strew(Bones, 3, 1.0, dice)
}

fn camp(dice: &mut Dice) -> Design {
    cavern("Raiders’ camp", "Tents stand round a fire.", dice)
        .put(Campfire, 0, 0)
        .scaled(1.4)
        .ring(Tent, 1.8, 3 + dice.d(2), dice.between(0.0, 90.0))
        .strew(Barrels, 1, 1.0, dice)
        .strew(Sacks, 2, 1.0, dice)
        .strew(Crate, 1, 1.0, dice)
}

fn mine(dice: &mut Dice) -> Design {
    cavern("Mine", "A loaded cart waits on the rails.", dice)
        .lay(Rails, rect(0.7, 5.2))
        .put(Cart, 0, dice.between(-1.5, 1.5))
        .scaled(1.4)
        .strew(Pick, 2, 1.3, dice)
        .strew(Rubble, 4, 1.2, dice)
        .strew(Coins, 1, 0.9, dice)
        .strew(Crate, 2, 1.0, dice)
}

fn lava_cave(dice: &mut Dice) -> Design {
    cavern("Lava lake", "A causeway leads out to an altar in the fire.", dice)
        .lay(Lava, blob(6.2, 5.2, dice).at(0, -1.2))
        .lay(SteppingStones, rect(0.5, 2.4).at(0, 0.9))
        .lay(Island, blob(2.0, 1.5, dice).at(0, -1))
        .put(Altar, 0, -1)
        .strew(Rubble, 2, 1.0, dice)
}

fn stone_circle(dice: &mut Dice) -> Design {
    cavern("Stone circle", "Standing stones ring an altar, where no sun ever rose.", dice)
        .lay(Slab(Stuff::Sand), blob(3.0, 3.0, dice))
        .put(Altar, 0, 0)
        .ring(Menhir, 1.95, 7 + dice.d(2), dice.between(0.0, 45.0))
        .scaled(1.35)
        .pair(Candles, 0.8, 0.65)
}
