//! Caves, from the side.

use super::side::upright;
use super::words::*;

pub const SET_PIECES: &[Maker] = &[lake, chasm, fungus_forest, dragons_lair, crystal_grotto, spiders_lair, camp];
pub const SMALL: &[Maker] = &[
    |dice| {
        grotto("Fungus bed", "Some of it can be eaten.", dice)
            .stand(Toadstool, [0])
            .scaled(0.7)
            .clutter(Fungus, [-0.9, 0.9])
    },
    |dice| grotto("Den", "Bones, cracked for the marrow.", dice).stand(Bones, [0]).clutter(Skull, [0.9]),
    |dice| grotto("Nest", "The eggs are warm.", dice).stand(Eggs, [0]),
    |dice| grotto("Old camp", "The fire is still alight.", dice).stand(Campfire, [0]).clutter(Barrels, [0.9]),
    |dice| grotto("Crystal vein", "A day’s work would free it.", dice).stand(Crystal, [0]),
    |dice| grotto("Cache", "Smugglers mean to come back for it.", dice).stand(Chest, [0]).clutter(Crate, [-0.8]),
];
pub const LOBBIES: &[Maker] = &[
    |dice| grotto("Dripping cave", "Stalagmites crowd the floor.", dice).clutter(Stalagmite, [-0.5, 0.6]),
    |dice| grotto("Rockfall", "More is ready to come down.", dice).clutter(Rubble, [-0.5, 0.4]),
];

/// A level floor under a ragged roof.
fn hollow(name: &'static str, note: &'static str, width: f64, height: f64, dice: &mut Dice) -> Design {
    let roof = blob(width, height - 0.6, dice).at(dice.between(-0.5, 0.5), 0.1 - height / 2.0);
    Design::cave(name, note, upright(width, 2)).with(roof)
}

fn cavern(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    hollow(name, note, 7.0, dice.between(4.2, 5.0), dice).with(upright(5, 3))
}

fn grotto(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    hollow(name, note, 3.0, dice.between(2.4, 3.2), dice)
}

/// A cavern with a bridge over a hollow five cells wide.
fn gulf(name: &'static str, note: &'static str, dice: &mut Dice) -> Design {
    hollow(name, note, 7.0, 3.6, dice).with(rect(5, 2).at(0, 0.5)).with(rect(3, 2).at(dice.whole(-1..=1), 1.5))
}

fn lake(dice: &mut Dice) -> Design {
    gulf("Underground lake", "A rope bridge crosses black water.", dice)
        .lay(Water, rect(6, 2.3).at(0, 2.1))
        .lay(Bridge, rect(5.4, 0.1).at(0, GROUND))
        .put(Boat, dice.between(-1.0, 1.0), 1.05)
}

fn chasm(dice: &mut Dice) -> Design {
    gulf("Lava pit", "A rope bridge sways over the fire.", dice)
        .lay(Lava, rect(6, 2.3).at(0, 2.1))
        .lay(Bridge, rect(5.4, 0.1).at(0, GROUND))
}

fn fungus_forest(dice: &mut Dice) -> Design {
    cavern("Fungus forest", "Toadstools grow as tall as trees.", dice)
        .stand(Toadstool, [0])
        .scaled(1.6)
        .stand(Toadstool, [-1.7, 1.6])
        .scaled(dice.between(0.85, 1.05))
        .clutter(Fungus, [-2.7, -0.8, 0.7, 2.6])
}

fn dragons_lair(dice: &mut Dice) -> Design {
    cavern("Dragon’s lair", "It is awake.", dice)
        .stand(Wyrm, [0])
        .scaled(1.55)
        .stand(Coins, [-1.4, 0.9])
        .clutter(Chest, [-2.6])
}

fn crystal_grotto(dice: &mut Dice) -> Design {
    cavern("Crystal grotto", "The crystals hum when anyone speaks.", dice)
        .stand(Crystal, [0])
        .scaled(2.5)
        .stand(Crystal, [-1.7, 1.6])
        .scaled(1.3)
        .stand(Crystal, [-2.7, 2.6])
        .scaled(0.7)
        .loose()
}

fn spiders_lair(dice: &mut Dice) -> Design {
    cavern("Spider’s lair", "It hangs over its eggs.", dice)
        .put(Web, 0, -1.25)
        .scaled(1.35)
        .put(Spider, 0, -2.9)
        .scaled(1.45)
        .stand(Eggs, [-1.4, 1.2])
        .clutter(Bones, [0.0, 2.4])
}

fn camp(dice: &mut Dice) -> Design {
    cavern("Raiders’ camp", "Tents stand by a fire.", dice)
        .stand(Campfire, [0])
        .scaled(1.3)
        .stand(Tent, [-1.5, 1.5])
        .scaled(1.35)
        .clutter(Barrels, [-2.8, 2.8])
}
