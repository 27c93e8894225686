//! Excel's workbooks, whose cells keep a value and the format that shows it.

use std::collections::HashMap;

use ssfmt::{DateSystem, FormatOptions, NumberFormat};

use super::package::{Package, XmlEvent, damaged};
use super::sheet::{Address, Budget, Held, RawSheet, Shown};
use crate::base::Result;
use crate::base::limits::YAML_NODES;

/// Hints on how to say a text, and what newer programs add.
const PASSED_OVER: &[&str] = &["rPh", "extLst", "dxfs", "cellStyleXfs"];
/// Excel itself allows no more sheets, styles or formats than this.
const MOST_ENTRIES: usize = 70_000;

pub fn read(package: &mut Package, budget: &mut Budget) -> Result<Vec<RawSheet>> {
    let (file, main) = (package.name, links(package, "")?);
    let workbook = of_kind(&main, "/officeDocument").ok_or_else(|| damaged(file))?;
    let (parts, mut book, mut visible) = (links(package, workbook)?, Book::default(), Vec::new());
    package.walk(workbook, PASSED_OVER, |step| {
        match step {
            XmlEvent::Open("workbookPr", tag) if tag.is("date1904", &["1", "true"]) => {
                book.options.date_system = DateSystem::Date1904;
            }
            XmlEvent::Open("sheet", tag) if !tag.is("state", &["hidden", "veryHidden"]) => {
                let link = tag.get("id").and_then(|id| parts.get(&*id)).filter(|_| visible.len() < MOST_ENTRIES);
                visible.push((tag.get("name").unwrap_or_default().into_owned(), link.ok_or_else(|| damaged(file))?));
            }
            _ => {}
        }
        Ok(())
    })?;
    if let Some(part) = of_kind(&parts, "/sharedStrings").filter(|part| package.has(part)) {
        book.read_strings(package, part, budget)?;
    }
    if let Some(part) = of_kind(&parts, "/styles").filter(|part| package.has(part)) {
        book.read_styles(package, part)?;
    }
    let sheets = visible.into_iter().filter(|(_, link)| link.kind.ends_with("/worksheet"));
    sheets.map(|(name, link)| Ok(RawSheet { name, ..book.sheet(package, &link.part, budget)? })).collect()
}

struct Link {
    kind: String,
    part: String,
}

/// The parts that one part refers to, by their ids.
fn links(package: &mut Package, from: &str) -> Result<HashMap<String, Link>> {
    let (folder, name) = from.split_at(from.rfind('/').map_or(0, |slash| slash + 1));
    let mut links = HashMap::new();
    package.walk(&format!("{folder}_rels/{name}.rels"), &[], |step| {
        if let XmlEvent::Open("Relationship", tag) = step
            && let [Some(id), Some(kind), Some(target)] = ["Id", "Type", "Target"].map(|name| tag.get(name))
            && links.len() < MOST_ENTRIES
        {
            let part = target.strip_prefix('/').map_or_else(|| format!("{folder}{target}"), str::to_owned);
            links.insert(id.into(), Link { kind: kind.into(), part });
        }
        Ok(())
    })?;
    Ok(links)
}

fn of_kind<'a>(links: &'a HashMap<String, Link>, kind: &str) -> Option<&'a str> {
    links.values().filter(|link| link.kind.ends_with(kind)).map(|link| link.part.as_str()).min()
}

/// What the sheets share.
#[derive(Default)]
struct Book {
    strings: Vec<Box<str>>,
    /// The id of each style's format.
    styles: Vec<usize>,
    formats: HashMap<usize, Option<NumberFormat>>,
    options: FormatOptions,
}

#[derive(Default)]
struct OpenCell {
    kind: String,
    style: usize,
    value: String,
    formula: Option<String>,
}

impl Book {
    fn read_strings(&mut self, package: &mut Package, part: &str, budget: &Budget) -> Result<()> {
        let (mut string, mut is_in_text) = (String::new(), false);
        package.walk(part, PASSED_OVER, |step| {
            match step {
                XmlEvent::Open(name, _) => is_in_text = name == "t",
                XmlEvent::Text(text) if is_in_text => string.push_str(text),
                XmlEvent::Close("si") if self.strings.len() == YAML_NODES => return Err(budget.too_many_cells()),
                XmlEvent::Close("si") => self.strings.push(unescaped(&std::mem::take(&mut string)).into()),
                _ => is_in_text = false,
            }
            Ok(())
        })
    }

    fn read_styles(&mut self, package: &mut Package, part: &str) -> Result<()> {
        const LONGEST_CODE: usize = 1000;
        const MOST_FORMATS: usize = 2000;
        package.walk(part, PASSED_OVER, |step| {
            match step {
                XmlEvent::Open("numFmt", tag) if self.formats.len() < MOST_FORMATS => {
                    let code = tag.get("formatCode").filter(|code| code.len() <= LONGEST_CODE);
                    let format = code.and_then(|code| NumberFormat::parse(&code).ok());
                    self.formats.extend(tag.number("numFmtId").map(|id| (id, format)));
                }
                XmlEvent::Open("xf", tag) if self.styles.len() < MOST_ENTRIES => {
                    let id = tag.number("numFmtId").unwrap_or(0);
                    self.styles.push(id);
                    self.formats.entry(id).or_insert_with(|| NumberFormat::parse(built_in_format(id)?).ok());
                }
                _ => {}
            }
            Ok(())
        })
    }

    fn sheet(&self, package: &mut Package, part: &str, budget: &mut Budget) -> Result<RawSheet> {
        let (file, mut sheet, mut cell) = (package.name, RawSheet::default(), OpenCell::default());
        let (mut at, mut is_hidden, mut is_in_value, mut is_in_formula) = ((0, 0), false, false, false);
        package.walk(part, PASSED_OVER, |step| {
            match step {
                XmlEvent::Open("row", tag) => {
                    at = (tag.number("r").unwrap_or(at.0 + 1), 0);
                    is_hidden = tag.is("hidden", &["1", "true"]);
                }
                XmlEvent::Open("c", tag) => {
                    let next = Some((at.0.max(1), at.1 + 1));
                    at = tag.get("r").map_or(next, |name| spot(&name)).ok_or_else(|| damaged(file))?;
                    let (kind, style) = (tag.get("t").unwrap_or_default().into(), tag.number("s").unwrap_or(0));
                    cell = OpenCell { kind, style, ..OpenCell::default() };
                }
                XmlEvent::Open("v" | "t", _) => is_in_value = true,
                XmlEvent::Open("f", _) => (is_in_formula, cell.formula) = (true, Some("=".into())),
                XmlEvent::Text(text) if is_in_value => cell.value.push_str(text),
                XmlEvent::Text(text) if is_in_formula => cell.formula.get_or_insert_default().push_str(text),
                XmlEvent::Close("c") if !cell.value.is_empty() || cell.formula.is_some() => {
                    let shown = self.shown(&std::mem::take(&mut cell)).ok_or_else(|| damaged(file))?;
                    sheet.fill((at.0.max(1), at.1.max(1)), (1, 1), &shown, budget)?;
                    sheet.hidden_rows.extend((is_hidden && !shown.text.is_empty()).then_some(at.0));
                }
                XmlEvent::Open("mergeCell", _) if sheet.merges.len() == YAML_NODES => {
                    return Err(budget.too_many_cells());
                }
                XmlEvent::Open("mergeCell", tag) => {
                    let ends =
                        |range: &str| range.split_once(':').and_then(|(first, last)| spot(first).zip(spot(last)));
                    sheet.merges.extend(tag.get("ref").and_then(|range| ends(&range)));
                }
                XmlEvent::Close(_) => (is_in_value, is_in_formula) = (false, false),
                _ => {}
            }
            Ok(())
        })?;
        Ok(sheet)
    }

    /// `None` for a cell that no spreadsheet wrote.
    fn shown(&self, cell: &OpenCell) -> Option<Shown> {
        let format = self.styles.get(cell.style).and_then(|id| self.formats.get(id)?.as_ref());
        let text = |text: &str| match format {
            Some(format) => Shown::new(&format.format_text(text, &self.options), Held::Text),
            None => Shown::new(text, Held::Text),
        };
        let value = cell.value.trim();
        Some(match cell.kind.as_str() {
            "str" | "inlineStr" => text(&unescaped(&cell.value)),
            _ if value.is_empty() => Shown::new(cell.formula.as_deref().unwrap_or_default(), Held::Formula),
            "s" => text(self.strings.get(value.parse::<usize>().ok()?)?),
            "b" if ["1", "true"].contains(&value) => Shown::new("TRUE", Held::Text),
            "b" => Shown::new("FALSE", Held::Text),
            "e" => Shown::new(value, Held::Error),
            "d" => Shown::new(value.trim_end_matches("T00:00:00"), Held::Date),
            _ => self.number(value.parse().ok().filter(|number: &f64| number.is_finite())?, format),
        })
    }

    fn number(&self, number: f64, format: Option<&NumberFormat>) -> Shown {
        /// The days from 1900 to the end of 9999.
        const DATES: std::ops::Range<f64> = 0.0..2_958_466.0;
        match format {
            Some(format) if format.is_date_format() && !DATES.contains(&number) => Shown::new("####", Held::Error),
            Some(format) if format.is_date_format() => Shown::new(&format.format(number, &self.options), Held::Date),
            Some(format) if !format.is_text_format() && number.abs() < 1e15 => {
                Shown::number(&format.format(number, &self.options), number)
            }
            _ => Shown::number(&ssfmt::format_default(number, "General").unwrap_or_default(), number),
        }
    }
}

fn built_in_format(id: usize) -> Option<&'static str> {
    match id {
        // How these dates look depends on the computer that shows them.
        14 | 27..=36 | 50..=58 => Some("yyyy-mm-dd"),
        _ => ssfmt::format_code_from_id(id as u32),
    }
}

/// `B7`.
fn spot(name: &str) -> Option<Address> {
    let (letters, digits) = name.split_at(name.bytes().take_while(u8::is_ascii_uppercase).count().min(4));
    let column = letters.bytes().fold(0, |sum, letter| sum * 26 + usize::from(letter - b'A') + 1);
    Some((digits.parse::<u32>().ok()? as usize, column)).filter(|&(row, column)| row > 0 && column > 0)
}

/// Excel writes a character that XML cannot hold as `_x000D_`.
fn unescaped(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some((before, after)) = text.split_once("_x") {
        let code = after.get(..5).and_then(|code| u32::from_str_radix(code.strip_suffix('_')?, 16).ok());
        plain.push_str(before);
        match code.and_then(char::from_u32) {
            Some(character) => {
                plain.push(character);
                text = &after[5..];
            }
            None => (plain, text) = (plain + "_x", after),
        }
    }
    plain + text
}
