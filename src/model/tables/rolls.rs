//! Dice and ranges of rolls, as people write them at the head and the side of a table.

use std::fmt;
use std::ops::RangeInclusive;

use crate::base::{Problem, Result, quoted};

const MOST_DICE: u32 = 10;
pub const MOST_SIDES: u32 = 1_000;

pub type Rolls = RangeInclusive<u32>;

/// What a table is rolled on: `d6`, `2d6`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Die {
    pub count: u32,
    pub sides: u32,
    /// Its faces are read from 0, as most ten-sided dice are marked.
    pub has_zero: bool,
}

impl Die {
    pub const fn new(sides: u32) -> Self {
        Self { count: 1, sides, has_zero: false }
    }

    pub fn parse(typed: &str) -> Result<Self> {
        let plain = typed.split_whitespace().collect::<String>().to_lowercase().replace('%', "100");
        let numbers = plain
            .split_once(['d', 'w'])
            .and_then(|(count, sides)| Some((if count.is_empty() { 1 } else { number(count)? }, number(sides)?)));
        match numbers {
            Some((1, 66)) => {
                Err(Problem::new("d66 tables are not read").hint("use `d36`, or list the entries without rolls"))
            }
            Some((count @ 1..=MOST_DICE, sides @ 1..=MOST_SIDES)) => Ok(Self { count, ..Self::new(sides) }),
            _ => Err(Problem::new(format!("{} is not a kind of dice", quoted(typed)))
                .hint(format!("write d6, d20 or 2d6: up to {MOST_DICE} dice of up to {MOST_SIDES} sides"))),
        }
    }

    pub fn rolls(self) -> Rolls {
        let shift = u32::from(self.has_zero);
        self.count - shift..=self.count * self.sides - shift
    }
}

impl fmt::Display for Die {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.count == 1 { write!(out, "d{}", self.sides) } else { write!(out, "{}d{}", self.count, self.sides) }
    }
}

/// `4`, `1-3`, `1–3`, `1..3` or `1 to 3`. As on percentile dice, `00` is 100.
pub fn parse_rolls(typed: &str) -> Result<Rolls> {
    let plain = typed.to_lowercase().replace("..", "-").replace("to", "-");
    let (first, last) = plain.split_once(['-', '‐', '‑', '–', '—', '−', '…']).unwrap_or((&plain, &plain));
    let roll = |text: &str| if text.trim() == "00" { Some(100) } else { number(text.trim()) };
    let (Some(first), Some(last)) = (roll(first), roll(last)) else {
        let hint =
            "write a number, or a range such as 2-3; in a spreadsheet, which takes that for a date, write 2 to 3";
        return Err(Problem::new(format!("{} is not a roll", quoted(typed))).hint(hint));
    };
    if first > last {
        return Err(Problem::new(format!("{} runs backwards", quoted(typed))).hint(format!("write {last}-{first}")));
    }
    Ok(first..=last)
}

/// `4` or `1–3`.
pub fn written(rolls: &Rolls) -> String {
    let (first, last) = (rolls.start(), rolls.end());
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

/// Spreadsheets may write a whole number as `4.0`.
fn number(text: &str) -> Option<u32> {
    let digits = text.strip_suffix(".0").unwrap_or(text);
    digits.parse().ok().filter(|_| digits.bytes().all(|byte| byte.is_ascii_digit()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_are_read_as_people_write_them() {
        for typed in ["1-3", "1 – 3", "01..03", "1 TO 3", " 1—3 "] {
            assert_eq!(parse_rolls(typed).unwrap(), 1..=3, "{typed}");
        }
        assert_eq!((parse_rolls("96-00").unwrap(), parse_rolls("0").unwrap()), (96..=100, 0..=0));
        for typed in ["", "-1", "1-", "1-2-3", "+4", "2-Mar", "1,3", "99999999999"] {
            assert!(parse_rolls(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn dice_know_their_rolls() {
        let rolls = |typed| Die::parse(typed).map(Die::rolls).ok();
        assert_eq!([rolls("D6"), rolls("2 d 6"), rolls("d%")], [Some(1..=6), Some(2..=12), Some(1..=100)]);
        assert_eq!(["6", "0d6", "d0", "d6+1", "4000000000d6"].map(rolls), [const { None }; 5]);
    }
}
