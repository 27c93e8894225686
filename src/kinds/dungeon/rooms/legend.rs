//! What stands above the plan: its title, the tables for doors and doorways, and the key to its signs.

use super::settings::Settings;
use crate::art::dungeon::{Ink, Rock};
use crate::base::geometry::{Affine, Rect};
use crate::layout::flow::{Block, Column, Flow, Heading, Prose, Table};
use crate::layout::{Caption, Print, Strip};
use crate::model::plan::{Door, Sign};
use crate::scene::Scene;

const WIDEST: f64 = 540.0;
const GAP: f64 = 4.0;

fn words(result: Door) -> String {
    match result {
        Door::Wall => "wall, no door".to_owned(),
        Door::Open => "open".to_owned(),
        _ => format!("{result} door"),
    }
}

/// The width that it has on any page.
pub fn least_width(print: &Print) -> f64 {
    (print.frame().printable.size().min_side() - 18.0).min(WIDEST)
}

/// Centred under the origin, with its height. More `width` never makes it taller.
pub fn legend(settings: &Settings, title: &str, width: f64, print: &Print) -> (Scene, f64) {
    let spec = &settings.spec;
    let heading = if spec.marking.resolve { "Rolled: d6" } else { "Roll a d6" };
    let rolls = (1..=6).map(|roll| Column::centre(roll.to_string()));
    let mut table = Table::new([Column::left(heading)].into_iter().chain(rolls));
    for (name, results) in [("Door", spec.doors), ("Doorway", spec.doorways)] {
        table.row([Prose::new().bold(name)].into_iter().chain(results.map(|result| words(result).into())));
    }
    let flow = Flow::new(&print.theme).sized((least_width(print) / 58.0).clamp(6.5, 9.0));
    let area = Rect::new(-width / 2.0, 0.0, width / 2.0, least_width(print) / 2.0 + 60.0);
    let blocks = [Block::Title(Heading::new(title)), Block::Columns(1), Block::Table(table)];
    // A title too long for the page gives way to the table.
    let text = flow.in_box(&blocks, area).or_else(|| flow.in_box(&blocks[1..], area)).unwrap_or_default();
    let key = Strip::new(&key(settings, print), width, print);
    let (mut scene, height) = (text.scene, text.bottom + GAP + key.height);
    scene.append(key.above(Rect::new(0.0, height, 0.0, height)));
    (scene, height + GAP)
}

fn key(Settings { spec, is_shared, .. }: &Settings, print: &Print) -> Vec<Vec<Caption>> {
    let cell = 0.8 * Strip::ICON;
    let ink = Ink::new(&print.theme, Rock::Hatch, cell);
    let entry = |sign: Sign, head: &str, text: &str| {
        Caption::new(head, text).with(ink.varied_sign(sign, false, 1.0, 1), Affine::scale(cell))
    };
    let mut signs = if spec.marking.resolve {
        let can_come = |result: &Door| spec.doors.contains(result) || spec.doorways.contains(result);
        let doors = [(Door::Locked, "Locked"), (Door::Stuck, "Stuck"), (Door::Secret, "Secret")];
        let doors = doors.into_iter().filter(|(result, _)| can_come(result));
        doors.filter_map(|(result, head)| Some(entry(result.sign()?, head, "door"))).collect()
    } else {
        vec![entry(Sign::Door, "Door", "roll when you reach it")]
    };
    signs.push(entry(Sign::Arch, "Doorway", if spec.marking.resolve { "open" } else { "roll when you reach it" }));
    let mut groups = vec![signs];
    if *is_shared {
        groups.push(vec![Caption::new("Numbers by the walls", "the exits to use on the small or large battlemap")]);
    }
    groups
}
