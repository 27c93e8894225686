//! How many are met.

use std::fmt;

use crate::base::{Problem, Result, quoted};

const MOST: u32 = 1_000;

/// So many dice, and something added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub dice: u32,
    pub sides: u32,
    pub added: i32,
}

impl Number {
    pub const ONE: Self = Self { dice: 0, sides: 0, added: 1 };

    /// `3`, `2d4`, `d6+1` or `2-8`. Of `1d6 (3d6)`, as books give a party and a lair, the first counts.
    pub fn parse(typed: &str) -> Result<Self> {
        let first = typed.split('(').next().unwrap_or_default().to_lowercase();
        let plain = first.split_whitespace().collect::<String>().replace(['–', '—', '−'], "-").replace("to", "-");
        let number = Self::read(&plain).filter(|number| (1..=MOST).contains(&number.most()));
        number.ok_or_else(|| {
            Problem::new(format!("{} is not a number of creatures", quoted(typed)))
                .hint("write 3, 2d4, 1d6+1 or 2 to 8, up to 1,000; a spreadsheet takes 2-8 for a date")
        })
    }

    fn read(plain: &str) -> Option<Self> {
        let whole = |digits: &str| digits.parse::<u16>().ok().filter(|&number| u32::from(number) <= MOST);
        if let Some((dice, rest)) = plain.split_once(['d', 'w']) {
            let (sides, added) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
            return Some(Self {
                dice: if dice.is_empty() { 1 } else { whole(dice)?.into() },
                sides: whole(sides).filter(|&sides| sides > 0)?.into(),
                added: if added.is_empty() { 0 } else { added.parse::<i16>().ok()?.into() },
            });
        }
        let (least, most) = plain.split_once('-').unwrap_or((plain, plain));
        let (least, most) = (u32::from(whole(least)?), u32::from(whole(most)?));
        Some(match most.checked_sub(least)? {
            0 => Self { added: least as i32, ..Self::ONE },
            _ if least > 0 && most % least == 0 && most / least > 2 => {
                Self { dice: least, sides: most / least, added: 0 }
            }
            spread => Self { dice: 1, sides: spread + 1, added: least as i32 - 1 },
        })
    }

    pub fn most(self) -> u32 {
        (self.dice * self.sides).saturating_add_signed(self.added)
    }
}

impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self { dice: 0, added, .. } => write!(out, "{added}"),
            Self { dice, sides, added: 0 } => write!(out, "{dice}d{sides}"),
            Self { dice, sides, added } => write!(out, "{dice}d{sides}{added:+}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_read_as_books_write_them() {
        let read = |typed| Number::parse(typed).map(|number| number.to_string()).unwrap_or_default();
        let typed = ["3", "D6", "2d4 + 1", "1d4-1", "2–8", "2 to 5", "1d6 (3d10)"];
        assert_eq!(typed.map(read), ["3", "1d6", "2d4+1", "1d4-1", "2d4", "1d4+1", "1d6"]);
        assert_eq!(["0", "many", "2-Aug", "8-2", "d0", "999d999", ""].map(read), [""; 7]);
    }
}
