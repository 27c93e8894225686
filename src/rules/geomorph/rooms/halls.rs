//! The set pieces of halls, from above.

use super::words::*;

pub const SET_PIECES: &[Maker] = &[
    temple,
    rotunda,
    throne_room,
    baths,
    feast_hall,
    library,
    forge,
    prison,
    arena,
    summoning_hall,
    treasury,
    barracks,
    wine_cellar,
];

fn temple(dice: &mut Dice) -> Design {
    let half = dice.whole(2..=3);
    let head = f64::from(-half);
    let apse = *dice.pick(&[disc(1.9), rect(3.8, 3.8).cut(1.1)]);
    let nave = Design::new("Temple", "Pews face an altar, and a god looks down from the apse.", rect(5, 2 * half + 1))
        .with(apse.at(0, head - 0.55))
        .gates(&[(0, half), (2, 0), (2, -half), (2, half)])
        .lay(Rug, rect(0.7, 2 * half).at(0, 0.5))
        .lay(Steps(2), disc(1.75).at(0, head - 0.9))
        .put(Altar, 0, head - 0.2)
        .put(Statue, 0, head - 1.45)
        .scaled(1.5)
        .pair(Candles, 1.05, head - 0.75)
        .pairs(Pew, 1.1, (0..3 * half - 3).map(|row| head + 1.7 + 0.62 * f64::from(row)));
    nave.pair(Brazier, 2, head).loose()
}

fn rotunda(dice: &mut Dice) -> Design {
    let outline = *dice.pick(&[disc(3.5), disc(3.5), rect(7, 7).cut(2.05)]);
    let pool = *dice.pick(&[disc(1.45), rect(2.8, 2.8).cut(0.82)]);
    Design::new("Fountain court", "A fountain still plays inside a ring of columns.", outline)
        .gates(&[(3, 0), (0, 3), (0, -3)])
        .ring(Statue, 3.65, 4, 45.0)
        .in_niches(0.55)
        .ring(Column, 2.45, 8, 22.5)
        .lay(Basin, pool)
        .put(Fountain, 0, 0)
        .scaled(1.35)
}

fn throne_room(dice: &mut Dice) -> Design {
    let (wings, bay) = *dice.pick(&[(rect(7, 3).cut(0.7), rect(3, 3).cut(0.7)), (rect(7, 3).rounded(1.2), disc(1.42))]);
    Design::new("Throne room", "A long carpet leads between pillars to an empty throne.", rect(5, 7))
        .with(wings.at(0, -2))
        .with(bay.at(0, -3))
        .gates(&[(0, 3), (3, -2), (2, 1), (2, 3)])
        .lay(Rug, rect(1.1, 6).at(0, 0.5))
        .lay(Steps(3), rect(4.2, 4).cut(1.0).at(0, -3.7))
        .put(Throne, 0, -3.3)
        .scaled(1.45)
        .pair(Brazier, 1.15, -2.8)
        .pairs(*dice.pick(&[Pillar, Column]), 1.5, [-0.5, 1.0, 2.5])
        .pair(Statue, 2.8, -2)
        .loose()
}

fn baths(dice: &mut Dice) -> Design {
    let half = dice.whole(2..=3);
    let (length, end) = (f64::from(2 * half + 1), f64::from(half));
    let (room, pool) = (rect(5, length), rect(2.9, length - 2.1));
    let (room, pool) = *dice.pick(&[(room.cut(0.7), pool.cut(0.6)), (room.rounded(1.3), pool.rounded(1.0))]);
    Design::new("Baths", "Steps go down into a tiled pool. The water is warm.", room)
        .gates(&[(0, half), (2, 0), (2, half - 1), (2, 1 - half)])
        .put(Fountain, 0, -end - 0.7)
        .in_niches(0.7)
        .lay(Basin, pool)
        .lay(Steps(3), rect(1.3, 1.3).rounded(0.5).at(0, end - 1.15))
        .pairs(Column, 1.65, [0.35 - end, end - 0.35])
}

fn feast_hall(dice: &mut Dice) -> Design {
    let seats = || (-3..=3).map(|seat| 0.3 + f64::from(seat) * 0.62);
    let outline = rect(5, 7).cut(*dice.pick(&[0.0, 0.7]));
    let hall = Design::new("Feast hall", "The long table is laid, and nobody has come.", outline)
        .with(rect(2.1, 1.6).cut(0.3).at(0, -3.5))
        .gates(&[(0, 3), (2, 0), (2, 2), (2, -2)])
        .put(Furnace, 0, -3.7)
        .scaled(0.95)
        .put(Throne, 0, -2.35)
        .scaled(0.8);
    hall.pairs(Chair, 0.82, seats())
        .turned(90)
        .lay(Slab(Stuff::Wood), rect(1.25, 4.4).at(0, 0.3))
        .pairs(Plate, 0.36, seats())
        .turned(110)
        .row(Candles, [0], -0.6)
        .row(Candles, [0], 1.2)
        .pair(Barrels, 1.7, -2.8)
        .pairs(Shields, 2, [-1, 1])
        .turned(90)
}

fn library(dice: &mut Dice) -> Design {
    let half = dice.whole(2..=3);
    let (head, stacks) = (f64::from(-half), (1 - half..half).step_by(2).map(f64::from));
    let room = Design::new("Library", "Bookcases stand in bays round a reader’s desk.", rect(7, 2 * half + 1))
        .with(dice.pick(&[disc(1.42), rect(3, 3).cut(0.8)]).at(0, head))
        .gates(&[(0, half), (3, 2 - half), (3, half)])
        .lay(Rug, rect(1.3, 2 * half - 1).at(0, 0.6))
        .put(Desk, 0, head - 0.5)
        .put(Candles, 0.85, head - 0.6);
    [1.5, 2.44].into_iter().fold(room, |room, x| {
        let room = room.pairs(Shelf, x + 0.5, stacks.clone().map(|y| y + 0.4));
        room.pairs(Shelf, x + 0.5, stacks.clone().map(|y| y - 0.4)).turned(180).pair(Shelf, x + 0.5, head)
    })
}

fn forge(dice: &mut Dice) -> Design {
    let outline = rect(7, 5).cut(*dice.pick(&[0.0, 1.0]));
    Design::new("Forge", "Anvils stand before a furnace that has not gone out.", outline)
        .with(rect(3.4, 2).cut(0.5).at(0, -2.5))
        .gates(&[(0, 2), (3, 0), (3, 1)])
        .put(Furnace, 0, -2.6)
        .scaled(1.45)
        .row(Anvil, [-1.3, 1.3], -0.4)
        .scaled(1.4)
        .lay(Basin, rect(0.8, 1.5).at(0, -0.3))
        .put(Swords, -1.4, 1.4)
        .put(Rubble, 2.2, -1.7)
        .put(Barrels, -2.1, -1.7)
        .row(Rack, [1.1, 2.0], 2)
        .turned(180)
}

fn prison(dice: &mut Dice) -> Design {
    let rows = [-2.0, 0.0, 2.0];
    let block = Design::new("Prison", "Barred cells line the hall. Not all are empty.", rect(3, 7))
        .with(dice.pick(&[disc(1.42), rect(3, 3).cut(0.8)]).at(0, -3))
        .gates(&[(0, 3), (0, -4), (1, 3)]);
    rows.into_iter()
        .fold(block, |block, y| block.with(rect(7, 1.5).at(0, y)))
        .pairs(Bars, 1.6, rows.into_iter().flat_map(|y| [y - 0.35, y + 0.35]))
        .turned(90)
        .pairs(Straw, 2.35, rows.map(|y| y + 0.2))
        .some_as(Bones, 0.4, dice)
        .pairs(Chains, 3, rows)
        .turned(90)
        .put(Table, 0, 0.8)
        .put(Cage, 0, -1.4)
        .scaled(1.2)
}

fn arena(dice: &mut Dice) -> Design {
    let outline = *dice.pick(&[disc(3.5), rect(7, 7).cut(2.05)]);
    Design::new("Arena", "Tiers of seats look down on a ring of stained sand.", outline)
        .gates(&[(3, 0), (0, 3)])
        .with(rect(2.4, 2).cut(0.4).at(0, -3.4))
        .lay(Steps(4), outline.shrunk(0.5))
        .lay(Slab(Stuff::Sand), rect(6.9, 0.8))
        .lay(Slab(Stuff::Sand), outline.shrunk(1.45))
        .put(Throne, 0, -3.75)
        .put(Swords, 0, -0.1)
        .scaled(1.5)
        .pair(Bars, 2.2, 0)
        .turned(90)
        .put(Bones, dice.between(-0.9, 0.9), 1.3)
        .put(Shields, dice.between(-0.7, 0.7), -1.15)
}

fn summoning_hall(dice: &mut Dice) -> Design {
    let star =
        Design::new("Summoning hall", "A great pentacle is ringed with candles, one of them out.", rect(5.4, 5.4));
    let room = if dice.chance(0.5) {
        star.with(rect(7, 7).cut(2.75))
    } else {
        star.with(rect(7, 3).rounded(1.0)).with(rect(3, 7).rounded(1.0))
    };
    room.gates(&[(3, 0), (0, 3), (2, 2), (2, -2)])
        .put(Sigil, 0, 0)
        .scaled(1.75)
        .ring(Candles, 2.15, 5, 36.0)
        .put(Desk, 0, -2.75)
        .scaled(0.85)
        .pairs(Brazier, 2.1, [-2.1, 2.1])
        .loose()
}

fn treasury(dice: &mut Dice) -> Design {
    Design::new("Treasury", "Chests fill the bays, and coins lie heaped on a plinth.", rect(5, 5).cut(0.7))
        .with(rect(3, 3).at(0, 2))
        .gates(&[(0, 3), (2, 0)])
        .pairs(Chest, 2.75, [-1.0, 1.0])
        .turned(90)
        .in_niches(0.62)
        .row(Chest, [-1, 1], -2.7)
        .in_niches(0.62)
        .lay(Steps(2), dice.pick(&[disc(1.4), rect(2.6, 2.6).cut(0.76)]).at(0, -0.1))
        .put(Coins, 0, -0.1)
        .scaled(2.0)
        .pair(Coins, 1.6, -1.6)
        .pair(Sacks, 1.5, 1.6)
        .pair(Statue, 1, 2.9)
        .put(Trap, 0, 2)
}

fn barracks(dice: &mut Dice) -> Design {
    let half = dice.whole(2..=3);
    let beds = || (-half..=half).filter(|&y| y != 0);
    Design::new("Barracks", "Rows of beds, with spears racked at the far end.", rect(5, 2 * half + 1))
        .with(rect(3, 2).cut(0.5).at(0, -f64::from(half) - 0.5))
        .gates(&[(0, half), (2, 0)])
        .pairs(Bed, 2, beds())
        .turned(90)
        .row(Rack, [-0.45, 0.45], -half - 1)
        .put(Table, 0, 1 - half)
        .put(Brazier, 0, half - 2)
        .pair(Chest, 0.8, half)
        .turned(90)
        .scaled(0.8)
}

fn wine_cellar(dice: &mut Dice) -> Design {
    let casks = [-2.8, -2.0, -1.2, 1.2, 2.0, 2.8];
    Design::new("Wine cellar", "Great casks lie in rows under a low vault.", rect(5, 7))
        .with(dice.pick(&[disc(1.42), rect(3, 3).cut(0.8)]).at(0, -3))
        .gates(&[(0, 3), (2, 0)])
        .pairs(Cask, 1.85, casks)
        .turned(90)
        .scaled(1.25)
        .put(Cask, 0, -3.4)
        .scaled(2.0)
        .put(Table, 0, 0)
        .pair(Pillar, 0.75, 1.6)
        .put(Barrels, dice.between(-0.4, 0.4), -1.6)
}
