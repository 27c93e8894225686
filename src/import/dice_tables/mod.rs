//! Reads the built-in tables, and the `tables` key that replaces them: inline, in YAML files or in spreadsheets.

pub mod draft;
pub mod lengths;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Arc, Mutex, PoisonError};

use xxhash_rust::xxh3::xxh3_64;

use self::draft::TypedTable;
use self::lengths::check_lengths;
use super::table::Worksheet;
use crate::base::{Problem, Result, Source, fold, quoted};
use crate::model::tables::phrase::{every_part, without_choices};
use crate::model::tables::{DiceTable, PhrasePart, Row, Tables};
use crate::scene::Fonts;
use crate::settings::{Input, Memory, Node, Reader, Value, yaml};

const COMMON: &str = include_str!("../../../tables/crawls.yaml");
const QUESTS: &str = include_str!("../../../tables/quests.yaml");

/// A crawl's tables with the job's in their place. `None` once their faults are reported.
pub fn read_tables(given: Option<&Node>, reader: &Reader, fonts: &Fonts, built_in: &str) -> Option<Tables> {
    // A crawl's tables have always printed square brackets as they are. Only its quest's hold choices.
    let quests = given.map(|_| tables_in(&[QUESTS]));
    let has_choices = |name: &str| quests.as_ref().is_some_and(|quests| quests.find(name).is_some());
    read_over(given, reader, fonts, &[COMMON, QUESTS, built_in], &has_choices)
}

/// The same for tables of words, all of which are written out by a composer.
pub fn read_words(given: Option<&Node>, reader: &Reader, fonts: &Fonts, built_in: &[&str]) -> Option<Tables> {
    let (errors, tables) = (reader.error_count(), read_over(given, reader, fonts, built_in, &|_| true)?);
    if given.is_some() {
        refuse_unused(&tables, &tables.reached_from(tables.iter().filter(|table| table.has_built_in_name)), reader);
        reader.accept(check_lengths(tables.iter().filter(|table| table.is_own), &tables));
    }
    (reader.error_count() == errors).then_some(tables)
}

fn read_over(
    given: Option<&Node>,
    reader: &Reader,
    fonts: &Fonts,
    built_in: &[&str],
    has_choices: &dyn Fn(&str) -> bool,
) -> Option<Tables> {
    let (errors, ours) = (reader.error_count(), tables_in(built_in));
    let Some(given) = given else { return Some(ours) };
    let mut tables = ours.clone();
    let drafts = given.items().iter().filter_map(|source| reader.accept(drafts_from(source, reader))).flatten();
    let mut own: Vec<DiceTable> = drafts.filter_map(|draft| DiceTable::new(&draft, true, reader)).collect();
    for row in own.iter_mut().filter(|table| !has_choices(&table.name)).flat_map(|table| &mut table.rows) {
        row.parsed = without_choices(row.parts().to_vec()).into();
    }
    // The user's table of that name beats the article.
    if own.iter().any(|table| table.name == "a") {
        let parts = own.iter_mut().flat_map(|table| &mut table.rows).filter_map(|row| row.parsed.get_mut()).flatten();
        parts.filter(|part| **part == PhrasePart::Article).for_each(|part| *part = PhrasePart::Table("a".into()));
    }
    for table in own {
        let texts = table.rows.iter().map(|row| (&row.text, &row.place)).chain([(&table.name, &table.place)]);
        for (text, place) in texts {
            reader.accept(fonts.check(text).map_err(|problem| problem.at(place)));
        }
        if let Some(old) = tables.find(&table.name).filter(|old| old.is_own) {
            let problem = table.place.problem(format!("the table {} is given twice", quoted(&table.name)));
            reader.report(problem.hint(format!("it is also at {}; keep one of them", old.place)));
        }
        reader.accept(check_slots(&table, &ours));
        tables.insert(table);
    }
    // A table that was refused would be reported again as missing.
    if reader.error_count() == errors {
        for table in tables.iter().filter(|table| table.is_own) {
            let offered = offered(table, &ours);
            table.rows.iter().for_each(|row| _ = reader.accept(check_references(row, &offered, &tables)));
        }
    }
    (reader.error_count() == errors).then_some(tables)
}

#[cfg(test)]
pub fn built_in_tables(text: &str) -> Tables {
    tables_in(&[COMMON, QUESTS, text])
}

/// For the built-in tables, which are sound. They are parsed once, since the studio reads a job at every stroke.
pub fn tables_in(texts: &[&str]) -> Tables {
    static PARSED: Mutex<BTreeMap<Vec<u64>, Tables>> = Mutex::new(BTreeMap::new());
    let digests = texts.iter().map(|text| xxh3_64(text.as_bytes())).collect();
    PARSED.lock().unwrap_or_else(PoisonError::into_inner).entry(digests).or_insert_with(|| parse(texts)).clone()
}

/// Lists of one name in several of the texts make one table.
fn parse(texts: &[&str]) -> Tables {
    let (reader, mut tables) = (Reader::new(Arc::new(Memory::default())), Tables::default());
    let mut joined = BTreeMap::<String, TypedTable>::new();
    for text in texts {
        let drafts = drafts_in_yaml(&Source::new("the built-in tables", *text), &reader);
        for mut draft in drafts.expect("the built-in tables are sound") {
            match joined.entry(fold(draft.name.text().expect("the built-in tables are sound"))) {
                Entry::Occupied(mut first) => first.get_mut().rows.append(&mut draft.rows),
                Entry::Vacant(none) => _ = none.insert(draft),
            }
        }
    }
    for draft in joined.values() {
        tables.insert(DiceTable::new(draft, false, &reader).expect("the built-in tables are sound"));
    }
    tables
}

/// Reports the user's tables that are not among those in use.
pub fn refuse_unused(tables: &Tables, used: &[&DiceTable], reader: &Reader) {
    let names: BTreeSet<&str> = used.iter().map(|table| table.name.as_str()).collect();
    for table in tables.iter().filter(|table| table.is_own && !names.contains(table.name.as_str())) {
        let hint = match crate::base::named::nearest(&table.name, names.iter().copied()) {
            Some(name) => format!("did you mean `{name}`?"),
            None => "give it the name of a table that it replaces, or name it in {braces} in another's entry".into(),
        };
        reader.report(table.place.problem(format!("nothing rolls on the table {}", quoted(&table.name))).hint(hint));
    }
}

const NUMBER: &str = "{n}";
const SUBJECT: &str = "{it}";

/// What these entries must be told: a number, a subject, and facts by the part of their name before any dot.
fn slots<'a>(rows: impl IntoIterator<Item = &'a Row>) -> BTreeSet<&'a str> {
    let slot = |part: &'a PhrasePart| match part {
        PhrasePart::Number | PhrasePart::OneOrMore(..) => Some(NUMBER),
        PhrasePart::Subject => Some(SUBJECT),
        _ => part.fact()?.split('.').next(),
    };
    rows.into_iter().flat_map(|row| every_part(row.parts())).filter_map(slot).collect()
}

/// A table is told what the built-in one of its name is. A new one is told nothing.
fn offered<'a>(table: &DiceTable, ours: &'a Tables) -> BTreeSet<&'a str> {
    slots(ours.reached_from(ours.find(&table.name)).into_iter().flat_map(|table| &table.rows))
}

fn check_slots(table: &DiceTable, ours: &Tables) -> Result<()> {
    let offered = offered(table, ours);
    for row in &table.rows {
        let lacking = match slots([row]).difference(&offered).next().copied() {
            Some(NUMBER) => "no number for {n} or {one|several}".to_owned(),
            Some(SUBJECT) => "nothing for {it} to stand for".to_owned(),
            Some(fact) => format!("no fact called {}", quoted(fact)),
            None => continue,
        };
        let problem = row.place.problem(format!("the table {} has {lacking}", quoted(&table.name)));
        return Err(problem.hint("write the words out, without braces"));
    }
    check_parts_of_facts(table, ours)
}

/// An entry with a slip after the dot would never fit, and so never be seen.
fn check_parts_of_facts(table: &DiceTable, ours: &Tables) -> Result<()> {
    fn facts(row: &Row) -> impl Iterator<Item = &str> {
        every_part(row.parts()).filter_map(PhrasePart::fact).filter(|fact| fact.contains('.'))
    }
    let mut typed = table.rows.iter().flat_map(|row| facts(row).map(move |fact| (fact, row))).peekable();
    if typed.peek().is_none() {
        return Ok(());
    }
    let known: BTreeSet<&str> = ours.iter().flat_map(|table| &table.rows).flat_map(facts).collect();
    let slip = typed.find(|(fact, _)| !known.contains(fact));
    slip.map_or(Ok(()), |(fact, row)| Err(Problem::unknown("fact", fact, known.iter().copied()).at(&row.place)))
}

fn check_references(row: &Row, offered: &BTreeSet<&str>, tables: &Tables) -> Result<()> {
    for name in row.references() {
        let wanted = slots(&tables.named_at(name, &row.place)?.rows);
        if [NUMBER, SUBJECT].iter().any(|slot| wanted.contains(slot) && !offered.contains(slot)) {
            let problem = row.place.problem(format!("the table {} cannot be rolled from another", quoted(name)));
            return Err(problem.hint("its entries have {n} or {it} in them; name a table that has neither"));
        }
    }
    Ok(())
}

fn drafts_from(source: &Node, reader: &Reader) -> Result<Vec<TypedTable>> {
    if !matches!(source.value, Value::Text(_)) {
        return drafts_in(source, reader);
    }
    let file = reader.file(source)?;
    let drafts = match file.extension().as_str() {
        "csv" | "tsv" | "xlsx" | "xlsm" | "xls" | "ods" => drafts_in_workbook(&file),
        _ => file.text().and_then(|text| drafts_in_yaml(&text, reader)),
    };
    drafts.map_err(|problem| problem.at(&source.place))
}

fn drafts_in_yaml(source: &std::sync::Arc<Source>, reader: &Reader) -> Result<Vec<TypedTable>> {
    let root = yaml::parse_prose(source)?.ok_or_else(|| no_tables(&source.name))?;
    // Tables that were cut from a settings file may bring their key along.
    match root.entries()? {
        [(key, tables)] if key.is("tables") => drafts_in(tables, reader),
        _ => drafts_in(&root, reader),
    }
}

fn no_tables(file: &str) -> Problem {
    Problem::new(format!("{file} holds no tables")).hint("`hexpress init crawl-tables` writes an example")
}

fn drafts_in(tables: &Node, reader: &Reader) -> Result<Vec<TypedTable>> {
    Ok(tables.entries()?.iter().filter_map(|(name, body)| reader.accept(draft(name, body))).collect())
}

fn draft(name: &Node, body: &Node) -> Result<TypedTable> {
    let mut draft = TypedTable { name: name.clone(), dice: None, rows: Vec::new() };
    match &body.value {
        Value::List(results) => draft.rows = results.iter().map(|result| (None, result.clone())).collect(),
        Value::Map(entries) => {
            for (key, value) in entries.iter().cloned() {
                if !(key.is("dice") || key.is("die")) {
                    draft.rows.push((Some(key), value));
                } else if draft.dice.replace(value).is_some() {
                    return Err(key.problem("this table's dice are given twice").hint("keep one of them"));
                }
            }
        }
        _ => {
            let problem = name.problem(format!("{} is not a table", quoted(name.text()?)));
            return Err(problem.hint("indent its entries beneath its name, one to a line, like `1-3: Wolves.`"));
        }
    }
    Ok(draft)
}

/// The headings of a spreadsheet's columns, each with its other spellings.
const HEADINGS: [&[&str]; 4] =
    [&["table", "table-name"], &["result", "entry", "text"], &["roll", "rolls", "range"], &["dice", "die"]];

/// From every sheet that has the headings.
fn drafts_in_workbook(file: &Input) -> Result<Vec<TypedTable>> {
    let sheets = Worksheet::sheets(file)?.into_iter().map(drafts_in_sheet).collect::<Result<Vec<_>>>()?;
    if sheets.iter().all(Option::is_none) {
        let problem = Problem::new(format!("{} has no row of headings", file.name));
        return Err(problem.hint("head its columns Table, Roll and Result, and Dice if any table is not a d6"));
    }
    let drafts: Vec<TypedTable> = sheets.into_iter().flatten().flatten().collect();
    if drafts.is_empty() { Err(no_tables(&file.name)) } else { Ok(drafts) }
}

/// One entry to a row. A row that names no table belongs to the table above it.
fn drafts_in_sheet(mut sheet: Worksheet) -> Result<Option<Vec<TypedTable>>> {
    sheet.make_list();
    let columns =
        |row: &[Node]| HEADINGS.map(|names| row.iter().position(|cell| names.iter().any(|name| cell.is(name))));
    let Some(top) = sheet.rows.iter().position(|row| matches!(columns(row), [Some(_), Some(_), ..])) else {
        return Ok(None);
    };
    let (header, columns) = (&sheet.rows[top], columns(&sheet.rows[top]));
    let (mut drafts, mut places, mut current) = (Vec::<TypedTable>::new(), BTreeMap::new(), None);
    for row in &sheet.rows[top + 1..] {
        check_strays(row, header, &columns)?;
        let cell = |column: Option<usize>| row.get(column?).filter(|cell| !matches!(cell.value, Value::Blank)).cloned();
        let [name, result, rolls, dice] = columns.map(cell);
        [&name, &result, &rolls, &dice].into_iter().flatten().try_for_each(|cell| sheet.refuse_error(cell))?;
        if let Some(name) = name {
            current = Some(*places.entry(fold(name.text()?)).or_insert_with(|| {
                drafts.push(TypedTable { name: name.clone(), dice: None, rows: Vec::new() });
                drafts.len() - 1
            }));
        }
        let nameless = || row[0].problem("this row belongs to no table").hint("name one in the Table column");
        add_row(&mut drafts[current.ok_or_else(nameless)?], dice, rolls, result)?;
    }
    Ok(Some(drafts))
}

/// A cell under no heading is most often the end of a sentence that a comma cut off.
fn check_strays(row: &[Node], header: &[Node], columns: &[Option<usize>]) -> Result<()> {
    let is_filled = |cell: &Node| !matches!(cell.value, Value::Blank);
    let first = columns.iter().flatten().min().copied().unwrap_or(0);
    let is_stray = |column: &usize| is_filled(&row[*column]) && !header.get(*column).is_some_and(is_filled);
    let Some(stray) = (first..row.len()).find(is_stray) else { return Ok(()) };
    Err(row[stray].problem("this cell is under no heading").hint("put \"quotes\" round an entry that holds a comma"))
}

fn add_row(draft: &mut TypedTable, dice: Option<Node>, rolls: Option<Node>, result: Option<Node>) -> Result<()> {
    if let Some(dice) = dice
        && !dice.is(&fold(draft.dice.get_or_insert_with(|| dice.clone()).text()?))
    {
        return Err(dice.problem("this table's dice are given twice").hint("keep one of them"));
    }
    match (rolls, result) {
        (rolls, Some(result)) => draft.rows.push((rolls, result)),
        (Some(rolls), None) => return Err(rolls.problem("this roll has no result").hint("fill in the Result column")),
        (None, None) => {}
    }
    Ok(())
}
