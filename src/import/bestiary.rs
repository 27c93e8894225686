//! The user's own creatures, from a table with one in each row.

use std::collections::BTreeMap;

use super::table::{Tally, Worksheet, filled, text};
use crate::base::{Named, Problem, Result, named, nearest, parse_number, quoted, thousands};
use crate::model::bestiary::{Bestiary, Habitat, Likeness, Nature, Number, Species};
use crate::scene::Fonts;
use crate::settings::{Input, Node, Reader};

const MOST_ROWS: usize = 5_000;
const HIGHEST_LEVEL: u8 = 30;
/// After this many errors the rest of a table is not read, as one fault would only be told again.
const MOST_ERRORS: usize = 30;

named! {
    enum Heading {
        Name = "name" | "creature" | "monster",
        Plural = "plural",
        Figure = "figure",
        Art = "art" | "picture" | "image",
        Level = "level" | "lvl",
        Habitats = "habitats" | "terrain" | "environment",
        Number = "number" | "no" | "number met" | "number appearing" | "no. appearing",
        Stats = "stats" | "stat line" | "stat block" | "statistics",
        Behaviour = "behaviour" | "behavior" | "description",
        Nature = "nature",
        Talks = "talks" | "speaks",
        Temper = "temper",
        Leader = "leader",
        Lair = "lair",
    }
}

type Cells<'a> = BTreeMap<Heading, &'a Node>;

fn heading(cell: &Node) -> Option<Heading> {
    Heading::from_name(text(cell).trim_end_matches(['.', ':', '*', '?']))
}

/// Lays the table's rows over `bestiary`, and reports those that it cannot read. Returns the cells that name pictures.
pub fn read(file: &Input, bestiary: &mut Bestiary, fonts: &Fonts, reader: &Reader) -> Result<Vec<Node>> {
    let mut sheets = Worksheet::sheets(file)?;
    sheets.iter_mut().for_each(Worksheet::make_list);
    let mut rows = sheets.iter().map(|sheet| records(sheet, reader)).collect::<Result<Vec<_>>>()?.concat();
    if let Some(total) = Vec::from_iter(rows.extract_if(.., |cells| is_total(cells))).first() {
        let problem = total[&Heading::Name].problem("this row is taken for a total, and left out");
        reader.report(problem.hint("if it is a creature, give it a `figure` or `stats`").warning());
    }
    if rows.is_empty() {
        return Err(Problem::new(format!("{} lists no creature under a column headed name", file.name)).hint(
            "give it the headings name, figure, level, habitats, number and stats, and a row for each creature",
        ));
    }
    if rows.len() > MOST_ROWS {
        let (count, most) = (thousands(rows.len()), thousands(MOST_ROWS));
        let message = format!("{} lists {count} creatures, and the limit is {most}", file.name);
        return Err(Problem::new(message).hint("keep those that this campaign needs"));
    }
    let mut lines = BTreeMap::new();
    for cells in rows.iter().take_while(|_| reader.error_count() < MOST_ERRORS) {
        let Some(species) = reader.accept(species(cells, bestiary, fonts)) else { continue };
        let name = cells[&Heading::Name];
        match lines.insert(species.name.to_lowercase(), name) {
            Some(first) => reader.report(name.repeats(first)),
            None => bestiary.add(species),
        }
    }
    Ok(rows.iter().filter_map(|cells| cells.get(&Heading::Art).copied().cloned()).collect())
}

/// One that is named as a total, and has only numbers besides.
fn is_total(cells: &Cells) -> bool {
    let fits = |(heading, cell): (&Heading, &&Node)| match heading {
        Heading::Name => Tally::default().is_total(text(cell), None),
        _ => parse_number(text(cell)).is_ok(),
    };
    cells.contains_key(&Heading::Name) && cells.iter().all(fits)
}

/// The rows under the header, which is the first row with `name` among the most known headings.
fn records<'a>(sheet: &'a Worksheet, reader: &Reader) -> Result<Vec<Cells<'a>>> {
    let has_name = |row: &[Node]| row.iter().any(|cell| heading(cell) == Some(Heading::Name));
    let headers = sheet.rows.iter().enumerate().filter(|(_, row)| has_name(row));
    let Some((at, header)) = headers.min_by_key(|(_, row)| std::cmp::Reverse(row.iter().filter_map(heading).count()))
    else {
        return Ok(Vec::new());
    };
    let mut columns = BTreeMap::new();
    for (index, cell) in header.iter().enumerate() {
        if let Some(known) = heading(cell) {
            if let Some(first) = columns.insert(known, index) {
                let message = format!(
                    "the columns {} and {} both give the `{known}`",
                    quoted(text(&header[first])),
                    quoted(text(cell))
                );
                return Err(cell.problem(message).hint("give one of them another heading"));
            }
        } else if ["count", "qty", "quantity", "copies"].iter().any(|word| cell.is(word)) {
            let problem = cell.problem(format!("{} is a heading for counters, not for a bestiary", quoted(text(cell))));
            return Err(
                problem.hint("head how many are met `number`, or give this table to a `counters` job as its `source`")
            );
        } else if !text(cell).is_empty() && !cell.is("notes") {
            let hint = match nearest(text(cell), Heading::NAMES.iter().copied()) {
                Some(near) => format!("did you mean `{near}`?"),
                None => {
                    "put all that is to be printed in one column, `stats`; head a column `notes` to keep it quietly"
                        .into()
                }
            };
            reader.report(cell.problem(format!("the column {} is not used", quoted(text(cell)))).hint(hint).warning());
        }
    }
    let is_record = |row: &&Vec<Node>| !sheet.is_banner(row) && !filled(row).map(text).eq(filled(header).map(text));
    let cells = |row: &'a Vec<Node>| -> Cells<'a> {
        let found = columns.iter().filter_map(|(&heading, &index)| Some((heading, row.get(index)?)));
        found.filter(|(_, cell)| !text(cell).is_empty()).collect()
    };
    Ok(sheet.rows[at + 1..].iter().filter(is_record).map(cells).filter(|cells| !cells.is_empty()).collect())
}

/// An empty cell keeps what the row that it replaces has, or else what suits its figure.
fn species(cells: &Cells, bestiary: &Bestiary, fonts: &Fonts) -> Result<Species> {
    let words = |cell: &Node| cell.parse(|typed| Ok(Vec::from_iter(fonts.check(typed)?.split_whitespace()).join(" ")));
    let Some(name) = cells.get(&Heading::Name) else {
        let first = cells.values().next().expect("a record has a cell");
        return Err(first.problem("this creature has no name").hint("give it one, or remove the row"));
    };
    let name = words(name)?;
    let figure = |cell: &&Node| cell.parse(|typed| Likeness::of(typed).ok_or_else(|| Likeness::unknown(typed)));
    let likeness = cells.get(&Heading::Figure).map(figure).transpose()?;
    let mut species = Species::own(&name, likeness.or_else(|| Likeness::of(&name)));
    if let Some(replaced) = bestiary.replaced_by(&name) {
        let is_renamed = !replaced.name.eq_ignore_ascii_case(&name) && !replaced.plural.eq_ignore_ascii_case(&name);
        let (name, plural) =
            if is_renamed { (name, species.plural) } else { (replaced.name.clone(), replaced.plural.clone()) };
        species = Species { name, plural, likeness: species.likeness, is_own: true, generator: 1, ..replaced.clone() };
    }
    for (heading, cell) in cells {
        match heading {
            Heading::Name | Heading::Figure => {}
            Heading::Art if likeness.is_some() => {
                return Err(cell.problem("a creature cannot have both a `figure` and `art`").hint("keep one"));
            }
            Heading::Art => (species.art, species.likeness) = (Some(text(cell).to_owned()), None),
            Heading::Plural => species.plural = words(cell)?,
            Heading::Level => species.level = level(cell)?,
            Heading::Habitats => species.habitats = cell.parse(Habitat::list)?,
            Heading::Number => species.number = cell.parse(Number::parse)?,
            Heading::Stats => species.stats = words(cell)?,
            Heading::Behaviour => species.behaviour = words(cell)?,
            Heading::Nature => {
                let nature = cell.named("nature")?;
                // A vampire that is said to be undead talks as before.
                if std::mem::replace(&mut species.nature, nature) != nature {
                    species.talks = nature == Nature::Folk;
                }
            }
            Heading::Talks => species.talks = cell.flag()?,
            Heading::Temper => species.temper = cell.named("temper")?,
            Heading::Leader => species.leader = Some(words(cell)?),
            Heading::Lair => species.lair = words(cell)?,
        }
    }
    if species.nature == Nature::Folk {
        species.leader.get_or_insert_with(|| "chief".into());
    }
    Ok(species)
}

/// Other games rate their weakest creatures 0 or 1/2, which are of the first level here.
fn level(cell: &Node) -> Result<u8> {
    let is_slight = parse_number(text(cell)).is_ok_and(|level| (0.0..1.0).contains(&level));
    if is_slight { Ok(1) } else { cell.whole(1..=HIGHEST_LEVEL) }
}
