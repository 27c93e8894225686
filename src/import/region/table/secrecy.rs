//! The many ways in which a list marks a place as secret. Where there is doubt, it is hidden or refused.

use crate::base::problem::{Result, quoted};
use crate::import::table::{Worksheet, filled, text};
use crate::settings::Node;

const HIDING: &str = "secret secrets secrecy hidden hide concealed private spoiler spoilers unknown undiscovered \
    unrevealed invisible gm gms dm dms ref referee judge keeper geheim verborgen versteckt caché secreto oculto";
const SHOWING: &str = "visible visibility known revealed reveal discovered public shown show player players";
/// Words that leave a heading's meaning as it is.
const FILLING: &str = "is it a s the only eyes for from to by keep on map y n yes no x place site location feature hex";
const YES: &str = "yes y true t on 1 x × ✓ ✔ ✅ ☑ ☒ ✗ ✘ √ * + ● • [x] ja j oui si sí sim tak да wahr vrai";
const NO: &str = "no n false f off 0 - – — ☐ [] n/a none nein non nie нет falsch faux";

fn is_in(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

/// A yes or a no, however it is ticked.
pub fn mark(text: &str) -> Option<bool> {
    let text = text.to_lowercase().replace([' ', '\u{fe0f}', '.', '!'], "");
    is_in(YES, &text).then_some(true).or(is_in(NO, &text).then_some(false))
}

/// Whether words say "hidden" or "shown", and whether they say nothing else.
fn sense(text: &str) -> Option<(bool, bool)> {
    let text = text.to_lowercase();
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let has = |list: &str| words().any(|word| is_in(list, word));
    let hides = has(HIDING).then_some(true).or_else(|| has(SHOWING).then_some(false))?;
    let is_all = words().all(|word| [HIDING, SHOWING, FILLING, "not"].iter().any(|list| is_in(list, word)));
    Some((hides != has("not"), is_all))
}

/// What a cell such as `secret`, `GM only` or `public` says under any heading.
fn verdict(text: &str) -> Option<bool> {
    const LONGEST: usize = 30;
    (text.len() <= LONGEST).then(|| sense(text))?.filter(|sense| sense.1).map(|sense| sense.0)
}

struct Column {
    index: usize,
    yes_hides: bool,
    empty_hides: bool,
}

#[derive(Default)]
pub struct Secrecy {
    marked: Vec<Column>,
    /// Such as `Status` or `Notes`, where a cell may say `secret`.
    others: Vec<usize>,
}

impl Secrecy {
    /// Takes any column that has no other use, and tells whether it is about secrecy.
    pub fn add_column(&mut self, index: usize, heading: &Node, body: &[Vec<Node>]) -> bool {
        let values = || body.iter().filter_map(|row| row.get(index)).map(text).filter(|text| !text.is_empty());
        // `GM notes` and `Hidden treasure` hold text, which is never printed.
        let is_marked = || values().next().is_some() && values().all(|text| mark(text).or(verdict(text)).is_some());
        let Some((yes_hides, _)) = sense(text(heading)).filter(|&(_, is_all)| is_all || is_marked()) else {
            self.others.push(index);
            return false;
        };
        // Where the known places are ticked, the others are not known.
        let empty_hides = !yes_hides && values().any(|text| mark(text) == Some(true));
        self.marked.push(Column { index, yes_hides, empty_hides });
        true
    }

    pub fn hides(&self, row: &[Node], sheet: &Worksheet) -> Result<bool> {
        let says_so = |cell: &Node| {
            let said = text(cell).to_lowercase();
            ["(secret)", "[secret]", "(hidden)", "[hidden]"].iter().any(|note| said.contains(note))
        };
        let mut others = self.others.iter().map_while(|&index| row.get(index)).map(text);
        let mut hides = filled(row).any(says_so) || others.any(|text| verdict(text) == Some(true));
        for column in &self.marked {
            let Some(cell) = row.get(column.index).filter(|cell| !text(cell).is_empty()) else {
                hides |= column.empty_hides;
                continue;
            };
            sheet.refuse_error(cell)?;
            let marked = mark(text(cell)).or_else(|| mark(text(&sheet.unformatted(cell))));
            hides |= marked.map(|yes| yes == column.yes_hides).or_else(|| verdict(text(cell))).ok_or_else(|| {
                let problem = cell.problem(format!("{} does not say whether this place is secret", quoted(text(cell))));
                problem.hint("write yes or no here; a column of notes needs another heading, such as Notes")
            })?;
        }
        Ok(hides)
    }
}
