//! What a spreadsheet puts in a cell that its user never meant: errors and dates.

use super::sheet::Held;
use super::{Worksheet, look_up, text};
use crate::base::{Result, quoted};
use crate::settings::Node;

/// As spreadsheets shorten them in the commoner languages.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep sept oct nov dec january february march april june july \
    august september october november december mär mrz mai okt dez janv févr mars avr juin juil août déc ene abr ago \
    dic fev mrt mei maj sty lut kwi cze lip sie wrz paź lis gru янв фев мар апр май июн июл авг сен окт ноя дек";

impl Worksheet {
    /// For any cell that is used.
    pub fn refuse_error(&self, cell: &Node) -> Result<()> {
        let held = look_up(&self.held, cell);
        if held == Some(Held::Formula) {
            let problem = cell.problem(format!("the formula {} was saved without its result", quoted(text(cell))));
            return Err(problem.hint("open the file in a spreadsheet, and save it again"));
        }
        if held == Some(Held::Error) || is_error(text(cell)) {
            let problem = cell.problem(format!("this cell shows the error {}", quoted(text(cell))));
            return Err(problem.hint("mend its formula in your spreadsheet, or type the value in its place"));
        }
        Ok(())
    }

    /// Whether it is a date or a time, and no longer looks like the `4-3` or `3:1` that it was made of.
    pub fn is_date(&self, cell: &Node) -> bool {
        let is_as_typed = |part: &str| part.len() <= 2 && !part.starts_with('0') && part.parse::<u8>().is_ok();
        match look_up(&self.held, cell) {
            Some(Held::Date) => {
                !text(cell).split_once(['-', '/']).is_some_and(|(a, b)| is_as_typed(a) && is_as_typed(b))
            }
            _ => looks_like_date(text(cell)),
        }
    }
}

/// `#REF!` and `#NAME?` in any language, and LibreOffice's `Err:502`.
fn is_error(text: &str) -> bool {
    let Some(name) = text.strip_prefix('#') else {
        return text.strip_prefix("Err:").is_some_and(|code| code.len() == 3 && code.parse::<u16>().is_ok());
    };
    let is_shouted = |word: &str| word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    ["N/A", "NV", "N/D", "N/B", "Н/Д"].contains(&name)
        || name.strip_suffix(['!', '?']).is_some_and(is_shouted)
        || name.len() >= 2 && name.bytes().all(|byte| byte == b'#')
}

/// `04-Mar`, `4/4/2006` and `2006-04-04 00:00:00` do, and `6-5-3`, `10/10/12` and `2 Mar` do not.
fn looks_like_date(text: &str) -> bool {
    let text = text.to_lowercase().replace(". ", ".");
    let day = text.split_once(':').and_then(|(day, _)| day.rsplit_once([' ', 't'])).map_or(&*text, |(day, _)| day);
    let parts: Vec<&str> = day.split(['-', '/', '.']).filter(|part| !part.is_empty()).take(4).collect();
    let number = |part: &str| part.parse::<u16>().ok().filter(|_| !part.starts_with('+'));
    let is_day = |part: &str| part.len() <= 2 && number(part).is_some_and(|day| (1..=31).contains(&day));
    let is_year = |part: &str| number(part).is_some_and(|year| (1900..2100).contains(&year));
    let is_month = |part: &str| MONTHS.split_whitespace().any(|month| month == part);
    match parts[..] {
        [one, other] => is_month(one) && number(other).is_some() || is_day(one) && is_month(other),
        [one, two, three] if is_month(one) || is_month(two) => number(one).or(number(two)).and(number(three)).is_some(),
        [one, two, three] if is_year(one) => is_day(two) && is_day(three),
        [one, two, three] => {
            let is_padded = parts.iter().all(|part| part.len() == 2) && parts.iter().any(|part| part.starts_with('0'));
            is_day(one) && is_day(two) && (is_year(three) || is_padded && !day.contains('-') && number(three).is_some())
        }
        _ => false,
    }
}
