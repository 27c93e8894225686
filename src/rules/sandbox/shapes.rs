//! The parts that each table's entries must have, for one of the user's that takes its place.

use super::home::ROLES;
use crate::base::{Result, counted, listed, quoted};
use crate::model::tables::{DiceTable, Row, Tables};

/// Some tables, the fewest parts of an entry, and those parts that are names, roles or wants, from 0.
const SHAPES: [(&[&str], usize, &[usize]); 14] = [
    (&["ties", "short ties", "affair ties", "false rumours", "set pieces"], 2, &[]),
    (&["lairs", "kin lairs", "seats", "landmarks", "entrances", "traces", "perils", "notices", "handouts"], 2, &[0]),
    (&["settlements", "local troubles", "home sights", "home troubles", "home notes", "ending notes"], 2, &[0]),
    (&["first jobs", "first meetings", "first delves"], 2, &[0]),
    (&["sites"], 2, &[0, 2, 3]),
    (&["troubles"], 3, &[0]),
    (&["tokens", "wants", "affair wants"], 3, &[0, 1]),
    (&["endings"], 4, &[]),
    (&["jobs", "home rooms"], 4, &[0, 1]),
    (&["neighbours"], 4, &[1, 2]),
    (&["delves"], 4, &[0]),
    (&["affairs", "traitors"], 5, &[0, 1]),
    (&["factions"], 7, &[0, 2, 10]),
    (&["tales", "affair tales"], 13, &[0, 3, 6, 10]),
];
/// They name hexes, which only a sentence can.
const HEX_FACTS: [&str; 6] = ["{@home}", "{@here}", "{@there}", "{@one}", "{@two}", "{@three}"];

pub fn check(table: &DiceTable, tables: &Tables) -> Result<()> {
    let is_it = |name: &&str| tables.find(name).is_some_and(|found| found.name == table.name);
    let Some((names, least, plain)) = SHAPES.iter().find(|(names, ..)| names.iter().any(is_it)) else { return Ok(()) };
    for row in &table.rows {
        let (parts, count) = (Vec::from_iter(row.text.split("//").map(str::trim)), most_parts(row, tables));
        if count < *least {
            let message =
                format!("this entry has {}, and one of {} needs {least}", counted(count, "part"), quoted(&table.name));
            return Err(row
                .place
                .problem(message)
                .hint("divide its parts with //, as the comment over our table tells"));
        }
        for (index, part) in plain.iter().filter_map(|&index| Some((index, parts.get(index)?))) {
            if let Some(fact) = HEX_FACTS.iter().find(|fact| part.contains(**fact)) {
                let problem = row.place.problem(format!("{fact} cannot stand in part {} of this entry", index + 1));
                return Err(problem.hint("only the parts that are sentences can name a hex; use other words here"));
            }
        }
        let cast = ROLES.map(|role| format!("{{@{role}}}"));
        if names[0] == "neighbours" && !cast.iter().any(|role| parts[0].ends_with(role)) {
            let problem = row.place.problem("this entry does not start with one of the cast");
            return Err(problem.hint(format!("they are {}", listed(&cast))));
        }
    }
    Ok(())
}

/// With those that come from the tables which it names.
fn most_parts(row: &Row, tables: &Tables) -> usize {
    let named = |name| tables.get(name).rows.iter().map(|row| row.text.matches("//").count()).max().unwrap_or(0);
    1 + row.text.matches("//").count() + row.references().map(named).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use crate::import::dice_tables::tables_in;
    use crate::rules::{sandbox, stock};

    #[test]
    fn our_own_tables_have_these_shapes() {
        let tables = tables_in(&[&stock::WORDS[..], sandbox::WORDS].concat());
        let faults = tables.iter().filter_map(|table| super::check(table, &tables).err());
        assert_eq!(Vec::from_iter(faults.map(|fault| fault.to_string())), [""; 0]);
    }
}
