//! The set pieces of crypts, and the rooms at the heart of labyrinths, from above.

use super::words::*;

pub const SET_PIECES: &[Maker] = &[crypt, mausoleum, ossuary, ship_burial, embalming_hall, catacomb, royal_tomb];
pub const HEARTS: &[Maker] = &[minotaurs_lair, maze_heart, chess_room, wishing_well];

fn crypt(dice: &mut Dice) -> Design {
    let rows = [-2.0, 0.0, 2.0];
    let nave = Design::new("Crypt", "Coffins lie in bays, and their lord in the apse.", rect(4.6, 5.2))
        .with(rect(3, 2).at(0, 2.5))
        .with(dice.pick(&[disc(1.42), rect(2.9, 2.9).cut(0.85)]).at(0, -2.95))
        .gates(&[(0, 3), (3, 0), (1, 3)]);
    rows.iter()
        .fold(nave, |nave, &y| nave.with(rect(7, 1.2).at(0, y)))
        .lay(Steps(2), disc(3.0).at(0, -4.85))
        .put(Effigy, 0, -3.2)
        .pairs(Column, 1.2, [-1, 1])
        .pair(Candles, 0.85, -3.1)
        .put(Tomb, 0, 0)
        .pairs(Tomb, 2.6, rows)
        .turned(90)
        .some_as(Robbed, 0.25, dice)
        .loose()
}

fn mausoleum(dice: &mut Dice) -> Design {
    let (outline, plinth) = *dice.pick(&[(rect(7, 7).cut(1.75), rect(2.1, 2.1).cut(0.62)), (disc(3.5), disc(1.05))]);
    Design::new("Mausoleum", "Four stone knights lie with their feet to a statue.", outline)
        .gates(&[(3, 0), (0, 3), (0, -3)])
        .lay(Steps(3), plinth)
        .put(Statue, 0, 0)
        .scaled(1.3)
        .ring(Effigy, 2.35, 4, 45.0)
        .ring(Column, 2.7, 8, 22.5)
        .ring(Candles, 1.4, 4, 0.0)
}

fn ossuary(dice: &mut Dice) -> Design {
    let outline = *dice.pick(&[disc(3.0), rect(5.8, 5.8).cut(1.6)]);
    Design::new("Ossuary", "Skulls line the walls, round a pit full of bones.", outline)
        .with(rect(1.4, 7))
        .with(rect(7, 1.4))
        .gates(&[(3, 0), (0, 3), (0, -3)])
        .ring(Skull, 2.5, 4, 27.0)
        .ring(Skull, 2.5, 4, 39.0)
        .ring(Skull, 2.5, 4, 51.0)
        .ring(Skull, 2.5, 4, 63.0)
        .lay(Steps(2), disc(1.55))
        .ring(Bones, 0.85, 6, dice.between(0.0, 60.0))
        .put(Skull, 0, 0)
        .scaled(2.0)
}

fn ship_burial(dice: &mut Dice) -> Design {
    let outline = *dice.pick(&[rect(5, 9).rounded(2.4), rect(5, 9).cut(1.6)]);
    Design::new("Ship burial", "A chieftain lies in a longship, far from any sea.", outline)
        .gates(&[(0, 4), (2, 0), (2, 2), (2, -2)])
        .lay(Slab(Stuff::Stone), rect(2.4, 7).cut(1.0).at(0, -0.2))
        .put(Ship, 0, 0)
        .scaled(1.3)
        .pairs(Brazier, 1.5, [-2.6, 2.6])
}

fn embalming_hall(dice: &mut Dice) -> Design {
    let outline = rect(7, 5).cut(*dice.pick(&[0.0, 0.8]));
    let room = Design::new("Embalming hall", "Bodies lie on slabs, with jars ready beside them.", outline)
        .with(rect(3, 2).rounded(0.9).at(0, -2.5))
        .gates(&[(0, 2), (3, 0), (3, 1)]);
    [-1.8, 0.0, 1.8]
        .into_iter()
        .fold(room, |room, x| room.lay(Slab(Stuff::Stone), rect(1, 2).at(x, 0)))
        .row(Skeleton, [-1.8, 0.0, 1.8], 0.05)
        .scaled(1.3)
        .put(Cauldron, 0, -2.6)
        .scaled(1.2)
        .pair(Flasks, 2.05, -2.05)
        .row(Urn, [-2.4, -1.8, -1.2, 1.2, 1.8, 2.4], 2)
}

fn catacomb(dice: &mut Dice) -> Design {
    let room = Design::new("Catacomb", "Coffins stand in ranks, and some have been forced.", rect(7, 5));
    let room = room.gates(&[(3, 0), (0, 2), (0, -2)]);
    let room = if dice.chance(0.5) { room.with(rect(9, 2).rounded(1.0)).gates(&[(4, 0)]) } else { room };
    let places = [-2.9, -2.0, -1.1, 1.1, 2.0, 2.9];
    room.row(Tomb, places, -1.55)
        .some_as(Robbed, 0.25, dice)
        .row(Tomb, places, 1.55)
        .turned(180)
        .some_as(Robbed, 0.25, dice)
        .put(Brazier, 0, 0)
        .put(Bones, dice.between(1.0, 2.0), 0)
}

fn royal_tomb(dice: &mut Dice) -> Design {
    let apse = *dice.pick(&[disc(1.45), rect(2.9, 2.9).cut(0.85)]);
    Design::new("Royal tomb", "A king and queen lie in state among their treasures.", rect(5, 5))
        .with(rect(3, 2).at(0, 2.5))
        .with(apse.at(0, -2.4))
        .with(rect(7, 3).cut(0.7))
        .gates(&[(3, 0), (0, 3), (2, 2)])
        .lay(Steps(2), rect(3, 2.9).cut(0.3))
        .pair(Effigy, 0.55, 0)
        .scaled(1.15)
        .put(Coins, 0, -2.9)
        .scaled(1.3)
        .pair(Chest, 1.9, -2)
        .pair(Candles, 1.2, 1.85)
        .pair(Statue, 2.9, 0)
        .loose()
}

fn minotaurs_lair(dice: &mut Dice) -> Design {
    let outline = *dice.pick(&[disc(2.5), rect(5, 5).cut(1.45)]);
    Design::new("Minotaur’s lair", "A bull’s head is set in the floor, among gnawed bones.", outline)
        .entry(Door::Arch)
        .gates(&[(0, 2), (0, -2)])
        .put(Bull, 0, 0)
        .scaled(1.6)
        .pair(Bones, 1.6, -0.6)
        .pair(Straw, 1.4, 1.1)
        .some_as(Bones, 0.5, dice)
}

fn maze_heart(dice: &mut Dice) -> Design {
    let outline = rect(5, 5).cut(*dice.pick(&[0.0, 0.7]));
    Design::new("Heart of the maze", "A second maze is inlaid in the floor of the first.", outline)
        .entry(Door::Arch)
        .gates(&[(0, 2), (2, 0)])
        .put(Maze, 0, 0)
        .scaled(1.45)
        .pairs(Brazier, 1.7, [-1.7, 1.7])
}

fn chess_room(dice: &mut Dice) -> Design {
    let (near, far) = (dice.whole(-1..=1), dice.whole(-1..=1));
    Design::new("Chess room", "Statues stand on a chequered floor, in mid game.", rect(5, 5))
        .gates(&[(0, 2), (0, -2), (2, 0)])
        .lay(Chequer, rect(5, 5))
        .row(Statue, [-2, -1, 1, 2], -2)
        .row(Column, [-2, -1, 1, 2], 2)
        .put(Statue, far, -1)
        .put(Column, near, 0)
}

fn wishing_well(dice: &mut Dice) -> Design {
    let arm = *dice.pick(&[0.0, 0.9]);
    Design::new("Well shrine", "Candles burn round a well that has no bottom.", rect(5, 3).rounded(arm + 0.1))
        .with(rect(3, 5).rounded(arm + 0.1))
        .entry(Door::Arch)
        .gates(&[(0, 2), (0, -2)])
        .lay(Steps(2), disc(1.3))
        .put(Well, 0, 0)
        .scaled(1.6)
        .pair(Statue, 1.9, 0)
        .ring(Candles, 1.55, 4, 45.0)
}
