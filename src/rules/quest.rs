//! A solo crawl's reason to set out: a goal in one of its places, clues on the way there, and an ending.

use serde::Serialize;

use super::composer::{Composer, Facts};
use super::mapless::{Locale, Wilds};
use crate::base::{Dice, Seed};
use crate::model::dungeon::Company;
use crate::model::pointcrawl::{Crawl, Provinces};
use crate::model::tables::Tables;

/// The most places on a trail, with the goal.
const STOPS: usize = 4;

#[derive(Serialize)]
pub struct Quest {
    pub title: String,
    pub opening: String,
    /// The clues in their order, and last the goal.
    pub stops: Vec<Stop>,
    pub foe: Company,
    pub ending: String,
}

#[derive(Serialize)]
pub struct Stop {
    /// A region's number, or a locale's entry.
    pub at: usize,
    pub text: String,
}

/// Its trail leads from each region to a neighbour, away from the start where it can.
pub fn for_pointcrawl(crawl: &Crawl, grid: Provinces, tables: &Tables, seed: Seed) -> Option<Quest> {
    let (start, dice) = (crawl.region(crawl.start?)?, &mut seed.dice("quest"));
    let distance = |region: usize| {
        let (from, to) = (grid.cell(start.number), grid.cell(region));
        f64::from((from.0 - to.0).pow(2) + (from.1 - to.1).pow(2))
    };
    let mut trail = vec![start.number];
    while trail.len() <= STOPS {
        let onward = grid.neighbours(trail[trail.len() - 1]).map(|(_, to)| to).filter(|to| !trail.contains(to));
        let Some(&next) = dice.weighted(&Vec::from_iter(onward), |&to| distance(to) * distance(to)) else { break };
        trail.push(next);
    }
    compose(&start.settlement.as_ref()?.name, &trail[1..], tables, dice)
}

/// Its trail follows the routes out from home, as far as any goes, and ends where nobody lives if it can.
pub fn for_gamebook(world: &Wilds, tables: &Tables, seed: Seed) -> Option<Quest> {
    let (home, dice) = (world.locales.first()?, &mut seed.dice("quest"));
    let mut trails = vec![vec![home]];
    for _ in 0..STOPS {
        let longer = |trail: &Vec<_>| {
            let last: &Locale = trail[trail.len() - 1];
            let onward = last.routes.iter().filter(|route| !route.back).filter_map(|route| world.locale(route.entry?));
            Vec::from_iter(onward.map(|next| [&trail[..], &[next]].concat()))
        };
        let further: Vec<_> = trails.iter().flat_map(longer).collect();
        trails = if further.is_empty() { trails } else { further };
    }
    let is_peopled = |locale: &Locale| locale.details.count("inhabitants") + locale.details.count("heroes") > 0;
    let trail = dice.weighted(&trails, |trail| if is_peopled(trail[trail.len() - 1]) { 1e-6 } else { 1.0 })?;
    compose(home.name.as_ref()?, &Vec::from_iter(trail[1..].iter().map(|locale| locale.entry)), tables, dice)
}

fn compose(home: &str, trail: &[usize], tables: &Tables, dice: &mut Dice) -> Option<Quest> {
    let (&goal, clues) = trail.split_last()?;
    let mut composer = Composer::new(tables);
    let kind = composer.words("quest kinds", &Facts::new(), dice);
    let facts = Facts::new().flag(&kind, true).with("home", home);
    let [foe, friend, thing, bane] =
        ["foes", "friends", "things", "banes"].map(|name| composer.words(&format!("quest {name}"), &facts, dice));
    let facts = facts.creatures("foe", 1, &foe, &foe).with("friend", friend).with("thing", thing).with("bane", &bane);
    let title = composer.name("quest titles", &facts, dice);
    let mut say = |table: &str| composer.say(table, &facts, dice);
    let mut stops: Vec<Stop> = clues.iter().map(|&at| Stop { at, text: say("quest clues") }).collect();
    let mut test = "To win, pass two tests; each that you fail is a hurt, and you may flee and come back.".to_owned();
    if let Some(last) = stops.last_mut() {
        last.text = format!("{} {}", last.text, say("quest warnings"));
        test += " If you have learnt what it cannot bear, one test is enough.";
    }
    stops.push(Stop { at: goal, text: format!("{} {test} {}", say("quest meetings"), say("quest prices")) });
    let (opening, ending) = (say("quest openings"), say("quest endings"));
    Some(Quest { title, opening, stops, foe: Company { name: foe, count: 1 }, ending })
}
