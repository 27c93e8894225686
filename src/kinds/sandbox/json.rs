//! A sandbox's `content`.

use std::collections::BTreeMap;

use super::Campaign;
use crate::base::Cell;
use crate::export::json::{Json, object};
use crate::kinds::shared::dungeon;
use crate::model::sandbox::{Entry, Event, Faction, Hunt, Roamer, Rumour, Sandbox, Tale};

pub fn content(campaign: &Campaign) -> Json {
    let Sandbox { home, affair, beginnings, entries, factions, rumours, wandering, .. } = &campaign.sandbox;
    let label = |cell: Cell| campaign.label(cell);
    let entry = |(cell, entry): (&Cell, &Entry)| {
        let text: Vec<String> = entry.passages.iter().map(|passage| campaign.plain(&passage.text)).collect();
        object! {
            hex: label(*cell),
            #[serde(rename = "type")] role: entry.role,
            name: entry.name.clone(),
            text: text.join(" "),
            creatures: Vec::from_iter(entry.creatures().cloned()),
            links: Vec::from_iter(entry.links().into_iter().map(label)),
        }
    };
    let people = entries.iter().flat_map(|(cell, entry)| entry.people().map(move |person| (*cell, person)));
    let is_keyed = |name: &str| entries.values().flat_map(Entry::people).any(|it| it.name == name && it.part.is_some());
    let neighbours = affair.neighbours.iter().filter(|(person, _)| !is_keyed(&person.name));
    let people = people.chain(neighbours.map(|(person, _)| (*home, person))).filter_map(|(cell, person)| {
        person.part.as_ref().map(|(role, want)| object! { name: &person.name, hex: label(cell), role, want })
    });
    let factions =
        factions.iter().map(|faction @ Faction { name, seat, leader, goal, rival, strength, hunt, .. }| {
            let next = faction.moves().first().map(|step| campaign.plain(&step.text));
            let hunt = hunt.as_ref().map(|Hunt { quarry, captain, company, .. }| {
                object! { hex: quarry.map(label), leader: &captain.name, creatures: [company] }
            });
            let rival = rival.as_ref().map(|it| &it.0);
            object! { name, seat: label(*seat), leader: &leader.name, goal, rival, next, creatures: [strength], hunt }
        });
    let rumours = rumours.iter().map(|Rumour { text, hex, truth, .. }| {
        object! { text: campaign.plain(text), hex: label(*hex), #[serde(rename = "true")] is_true: truth.is_none() }
    });
    let wandering = wandering.iter().map(|(terrain, rows)| {
        let row = |Roamer { company, lair, .. }: &Roamer| {
            object! { name: company.name.clone(), count: company.count, lair: lair.map(label) }
        };
        (terrain, Vec::from_iter(rows.iter().map(row)))
    });
    let dungeons = campaign.dungeons().into_iter().map(|(cell, (dungeon, look))| {
        object! { hex: label(cell), #[serde(flatten)] content: dungeon::json::content(dungeon, &look.files) }
    });
    let tales = campaign.sandbox.tales.iter().map(|Tale { title, text, hexes, .. }| {
        object! { title, text: campaign.plain(text), hexes: hexes.map(label) }
    });
    let rooms = affair.ending.venue.rooms.iter();
    let calendar = campaign.sandbox.calendar().into_iter();
    let beginnings = beginnings.iter().map(|(_, text)| campaign.plain(text));
    Json::new(&object! {
        map: campaign.map.saved(),
        home: label(*home),
        affair: object! {
            title: &affair.title,
            text: campaign.plain(&affair.story),
            traitor: &affair.traitor.person.name,
            ending: campaign.plain(&affair.ending.scene),
            creatures: &affair.ending.foes,
            rooms: Vec::from_iter(rooms.map(|room| object! { name: &room.name, text: campaign.plain(&room.text) })),
        },
        beginnings: Vec::from_iter(beginnings),
        calendar: Vec::from_iter(calendar.map(|Event { day, text }| object! { day, text: campaign.plain(&text) })),
        entries: Vec::from_iter(entries.iter().map(entry)),
        people: Vec::from_iter(people),
        factions: Vec::from_iter(factions),
        tales: Vec::from_iter(tales),
        rumours: Vec::from_iter(rumours),
        wandering: BTreeMap::from_iter(wandering),
        dungeons: Vec::from_iter(dungeons),
        creatures: campaign.creatures(),
    })
}
