//! Hex numbers as users write them: `A10`, `0302`, `A1..D4`.

use crate::base::{Area, Cell};

/// No column or row is further from 0 than this, so sums of them never overflow.
pub const FURTHEST: i32 = 999_999;

/// Reads `A10`, `0302`, `003002` or `3.2`. The last three may have negative parts, as in `-0100`.
pub fn parse_cell(text: &str) -> Option<Cell> {
    let text = text.trim();
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    if letters > 0 {
        let (column, row) = text.split_at(letters);
        let digit = |sum: i32, letter: u8| sum * 26 + i32::from(letter.to_ascii_uppercase() - b'A') + 1;
        let column = (letters <= 4).then(|| column.bytes().fold(0, digit))?;
        return Some(Cell::new(column, number(row.trim_start())?));
    }
    if let Some((column, row)) = text.split_once('.') {
        return Some(Cell::new(number(column)?, number(row)?));
    }
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    if digits < 4 || digits % 2 == 1 {
        return None;
    }
    let (column, row) = text.split_at_checked(digits / 2 + usize::from(text.starts_with('-')))?;
    Some(Cell::new(number(column)?, number(row)?))
}

/// Reads one hex, or the block between two: `A1..D4`.
pub fn parse_range(text: &str) -> Option<Area> {
    let (first, last) = text.split_once("..").unwrap_or((text, text));
    Some(Area::of(parse_cell(first)?).union(Area::of(parse_cell(last)?)))
}

/// Digits, perhaps after a minus sign.
pub fn number(text: &str) -> Option<i32> {
    let plain = text.strip_prefix('-').unwrap_or(text).bytes().all(|byte| byte.is_ascii_digit());
    text.parse().ok().filter(|number: &i32| plain && (-FURTHEST..=FURTHEST).contains(number))
}

/// How a map writes its hexes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `A10`. Columns before A keep their numbers.
    Letters,
    /// `0110`, with this many digits for the column and as many for the row.
    Digits(usize),
}

impl Notation {
    pub fn digits_for(area: Area) -> Self {
        let ends = [area.first.column, area.first.row, area.last.column, area.last.row];
        Self::Digits(ends.map(|end| end.unsigned_abs().to_string().len()).into_iter().fold(2, usize::max))
    }

    pub fn column(self, column: i32) -> String {
        if self != Self::Letters || column < 1 {
            return self.row(column);
        }
        let before = if column > 26 { self.column((column - 1) / 26) } else { String::new() };
        format!("{before}{}", char::from(b'A' + ((column - 1) % 26) as u8))
    }

    pub fn row(self, row: i32) -> String {
        match self {
            Self::Letters => row.to_string(),
            Self::Digits(width) => format!("{}{:0width$}", if row < 0 { "-" } else { "" }, row.unsigned_abs()),
        }
    }

    pub fn cell(self, cell: Cell) -> String {
        let between = if self == Self::Letters && cell.column < 1 { "." } else { "" };
        format!("{}{between}{}", self.column(cell.column), self.row(cell.row))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn both_forms_are_read() {
        let read = ["A10", "i2", "AA3", "3212", "100007", "-0100", "02-01", "3.12"]
            .map(|text| parse_cell(text).map(|cell| [cell.column, cell.row]));
        assert_eq!(read, [[1, 10], [9, 2], [27, 3], [32, 12], [100, 7], [-1, 0], [2, -1], [3, 12]].map(Some));
        assert_eq!(parse_range("D4..a1"), Some(Area::sized(4, 4)));
    }

    #[test]
    fn what_could_be_two_hexes_or_none_is_not_read() {
        for text in ["", "A", "302", "12345", "A1B", "ZZZZZZZZ1", "1.2.3", "A+1", "0é102", "A-2147483648"] {
            assert_eq!(parse_cell(text), None, "{text}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

        #[test]
        fn what_is_printed_can_be_typed(column in -200..800, row in -200..800) {
            let cell = Cell::new(column, row);
            for notation in [Notation::Letters, Notation::digits_for(Area::of(cell))] {
                prop_assert_eq!(parse_cell(&notation.cell(cell)), Some(cell));
            }
        }
    }
}
