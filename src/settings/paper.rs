//! Sizes of paper.

use crate::base::geometry::{INCH, MM, Size};
use crate::base::{Problem, Result, fold, inches, parse_length, quoted};

pub const PAPER_NAMES: &[&str] = &["letter", "legal", "tabloid", "a5", "a4", "a3", "a2", "a1", "a0"];
pub const LETTER: Size = Size::new(8.5 * INCH, 11.0 * INCH);
/// The longest side that PDF viewers show.
const LONGEST: f64 = 200.0 * INCH;
const SHORTEST: f64 = 3.0 * INCH;

/// A name, or `24in x 36in`.
pub fn parse_paper(typed: &str) -> Result<Size> {
    let metric = |width: f64, height: f64| Size::new(width * MM, height * MM);
    Ok(match fold(typed).trim_start_matches("us-").trim_start_matches("din-") {
        "letter" => LETTER,
        "legal" => Size::new(8.5 * INCH, 14.0 * INCH),
        "tabloid" => Size::new(11.0 * INCH, 17.0 * INCH),
        "a5" => metric(148.0, 210.0),
        "a4" => metric(210.0, 297.0),
        "a3" => metric(297.0, 420.0),
        "a2" => metric(420.0, 594.0),
        "a1" => metric(594.0, 841.0),
        "a0" => metric(841.0, 1189.0),
        _ => return measured(typed),
    })
}

fn measured(typed: &str) -> Result<Size> {
    let Some((width, height)) = typed.split_once(['x', 'X', '×']) else {
        let hint = format!("use {}, or a size such as 24in x 36in", PAPER_NAMES.join(", "));
        return Err(Problem::unknown("paper", typed, PAPER_NAMES.iter().copied()).hint(hint));
    };
    // In `24 x 36in`, one unit serves both.
    let unit = height.trim_start_matches(|c: char| !c.is_alphabetic() && c != '"');
    let width = parse_length(width).or_else(|problem| parse_length(&format!("{width}{unit}")).map_err(|_| problem))?;
    let size = Size::new(width, parse_length(height)?);
    if size.min_side() < SHORTEST || size.max_side() > LONGEST {
        let hint = format!("each side can be from {} to {}", inches(SHORTEST), inches(LONGEST));
        return Err(Problem::new(format!("paper of {} is out of range", quoted(typed))).hint(hint));
    }
    Ok(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn papers_go_by_name_or_by_size() {
        for typed in ["Letter", "US Letter", "8.5in x 11in", "8 1/2 × 11 in"] {
            assert_eq!(parse_paper(typed).unwrap(), LETTER, "{typed}");
        }
        assert!(PAPER_NAMES.iter().all(|name| parse_paper(name).is_ok()));
        assert_eq!(parse_paper("1in x 9in").unwrap_err().message(), "paper of `1in x 9in` is out of range");
        assert_eq!(parse_paper("leter").unwrap_err().message(), "unknown paper `leter`; did you mean `letter`?");
    }
}
