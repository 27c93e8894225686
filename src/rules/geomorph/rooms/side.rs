//! The built set pieces, from the side.

use super::words::*;

pub const HALLS: &[Maker] = &[throne_room, temple, feast_hall, library, forge, cistern, prison, wine_cellar];
pub const CRYPTS: &[Maker] = &[crypt, mausoleum, ossuary, royal_tomb];
pub const HEARTS: &[Maker] = &[colossus, well_room];

/// A box that stands on the floor.
pub fn upright(width: impl Into<f64>, height: impl Into<f64>) -> Footprint {
    let height = height.into();
    rect(width, height).at(0, 0.5 - height / 2.0)
}

/// A room whose ceiling is arched or chamfered, as the dice have it.
pub fn vault(name: &'static str, note: &'static str, width: i32, height: i32, dice: &mut Dice) -> Design {
    let (shell, rise) = (upright(width, height), f64::from(width.min(height)) / 2.0);
    let roof = if dice.chance(0.6) { shell.rounded((rise - 0.15).min(1.9)) } else { shell.cut((rise * 0.55).min(1.3)) };
    Design::new(name, note, roof).with(upright(width, rise.max(1.0)))
}

fn ceiling(height: i32) -> f64 {
    0.55 - f64::from(height)
}

fn piers(room: Design, x: f64, height: i32) -> Design {
    room.lay_pair(Pier, upright(0.36, height).at(x, 0.5 - f64::from(height) / 2.0))
}

/// A platform of three steps, half a cell high.
fn dais(room: Design, width: f64) -> Design {
    room.lay(Steps(3), rect(width, 0.5).at(0, GROUND - 0.25))
}

fn throne_room(dice: &mut Dice) -> Design {
    let width = *dice.pick(&[7, 9]);
    let room = vault("Throne room", "Banners hang over an empty throne.", width, 4, dice);
    dais(piers(room, 2.4, 4), 2.6)
        .put(Throne, 0, GROUND - 0.5)
        .scaled(1.3)
        .pair(Shields, 1.3, ceiling(4) + 0.5)
        .scaled(1.2)
        .stand(Brazier, [-1.75, 1.75])
}

fn temple(dice: &mut Dice) -> Design {
    let room = Design::new("Temple", "A god stands under the dome, behind an altar.", upright(7, 3))
        .with(dice.pick(&[disc(2.0), rect(4, 4).cut(1.2)]).at(0, -2.5));
    piers(room, 2.2, 3)
        .lay(Recess, upright(2, 4.2))
        .put(Statue, 0, GROUND - 0.3)
        .scaled(2.3)
        .stand(Altar, [0])
        .scaled(1.3)
        .stand(Brazier, [-1.45, 1.45])
}

fn feast_hall(dice: &mut Dice) -> Design {
    vault("Feast hall", "The tables are laid under hanging lamps.", 9, 4, dice)
        .stand(Furnace, [0])
        .scaled(1.28)
        .stand(Table, [-2.65, -1.75, 1.75, 2.65])
        .pair(Candles, 2, ceiling(4))
        .scaled(1.5)
        .pair(Chair, 3.3, GROUND)
        .loose()
}

fn library(dice: &mut Dice) -> Design {
    let room = vault("Library", "Bookcases rise to the vault.", *dice.pick(&[7, 9]), 4, dice);
    (0..3)
        .fold(room, |room, tier| room.row(Shelf, [-2.0, -1.1, 1.1, 2.0], GROUND - 0.82 * f64::from(tier)))
        .stand(Desk, [0])
        .put(Candles, 0, ceiling(4))
        .scaled(1.3)
}

fn forge(dice: &mut Dice) -> Design {
    vault("Forge", "Anvils stand before a furnace that has not gone out.", 7, 4, dice)
        .stand(Furnace, [0])
        .scaled(1.28)
        .pair(Anvil, 1.85, GROUND)
        .scaled(1.3)
        .clutter(Rack, [-2.9, 2.9])
}

fn cistern(dice: &mut Dice) -> Design {
    let basin = rect(5, 2.3).cut(0.4).at(0, 1.35);
    let room = vault("Cistern", "A plank bridge crosses deep water.", *dice.pick(&[7, 9]), 3, dice)
        .with(basin)
        .with(rect(5, 1.4).at(0, 0.6));
    room.lay_pair(Pier, rect(0.36, 5).at(1.2, 0))
        .lay(Water, rect(5.2, 1.7).at(0, 1.7))
        .lay(Bridge, rect(5.2, 0.1).at(0, GROUND))
}

fn prison(dice: &mut Dice) -> Design {
    vault("Prison", "Cages hang from the vault.", 7, 4, dice)
        .row(Cage, [-1.4, 1.4], ceiling(4))
        .scaled(1.45)
        .put(Cage, 0, ceiling(4))
        .scaled(1.1)
        .pair(Skull, 1.4, ceiling(4) + 2.15)
        .stand(Brazier, [0])
        .stand(Bones, [-1.3, 1.5])
        .clutter(Rack, [-2.7, 2.7])
}

fn wine_cellar(dice: &mut Dice) -> Design {
    vault("Wine cellar", "Casks are stacked under a low vault.", 7, 3, dice)
        .stand(Cask, [0])
        .scaled(2.2)
        .stand(Cask, [-2.1, -1.3, 1.3, 2.1])
        .pair(Cask, 1.7, GROUND - 0.7)
        .clutter(Barrels, [-3, 3])
}

fn crypt(dice: &mut Dice) -> Design {
    let room = vault("Crypt", "Coffins lie in tiers of niches.", *dice.pick(&[7, 9]), 4, dice);
    let tier = |room: Design, y: f64| room.lay_pair(Recess, rect(1.25, 0.8).at(1.7, y - 0.4)).pair(Tomb, 1.7, y);
    [0.0, 0.95, 1.9]
        .into_iter()
        .fold(room, |room, up| tier(room, GROUND - up))
        .stand(Effigy, [0])
        .put(Candles, 0, ceiling(4))
        .scaled(1.3)
}

fn mausoleum(dice: &mut Dice) -> Design {
    let room = Design::new("Mausoleum", "A knight lies in state under a dome.", upright(7, 2))
        .with(dice.pick(&[disc(2.5), rect(5, 5).cut(1.45)]).at(0, -2))
        .with(upright(5, 2.5));
    dais(room, 3.4)
        .put(Effigy, 0, GROUND - 0.5)
        .scaled(1.4)
        .stand(Statue, [-2.1, 2.1])
        .put(Candles, 0, ceiling(5))
        .scaled(1.7)
}

fn ossuary(dice: &mut Dice) -> Design {
    let room = vault("Ossuary", "Skulls are stacked higher than a door.", 7, 4, dice).lay(Recess, upright(3.4, 3.2));
    let course = |room: Design, up: i32| {
        let places = (0..7 - up).map(|n| (f64::from(2 * n + up) - 6.0) * 0.2);
        room.row(Skull, places, GROUND - 0.37 * f64::from(up)).scaled(1.15)
    };
    (0..7).fold(room, course).stand(Brazier, [-2.1, 2.1])
}

fn royal_tomb(dice: &mut Dice) -> Design {
    piers(vault("Royal tomb", "A king and queen lie among their treasures.", 9, 3, dice), 2.6, 3)
        .pair(Effigy, 1.45, GROUND)
        .stand(Coins, [0])
        .put(Shields, 0, ceiling(3) + 0.2)
        .scaled(1.3)
        .clutter(Chest, [-3.4, 3.4])
}

fn colossus(dice: &mut Dice) -> Design {
    vault("Colossus", "A stone giant guards the heart of the maze.", 5, 5, dice)
        .entry(Door::Arch)
        .stand(Statue, [0])
        .scaled(2.8)
        .clutter(Bones, [-1.5, 1.5])
}

fn well_room(dice: &mut Dice) -> Design {
    vault("Fountain court", "A fountain plays at the heart of the maze.", 5, 4, dice)
        .entry(Door::Arch)
        .lay(Recess, upright(2.8, 3.2))
        .stand(Fountain, [0])
        .scaled(2.0)
}
