//! Numbers and lengths as people type them.

use super::geometry::{INCH, MM};
use super::{Problem, Result, quoted};

const UNITS: [(&[&str], f64); 4] = [
    (&["in", "inch", "inches", "\"", "”", "“", "″", "''"], INCH),
    (&["mm", "millimetre", "millimetres", "millimeter", "millimeters"], MM),
    (&["cm", "centimetre", "centimetres", "centimeter", "centimeters"], 10.0 * MM),
    (&["pt", "point", "points"], 1.0),
];
const FRACTIONS: [(char, &str); 6] =
    [('½', "1/2"), ('¼', "1/4"), ('¾', "3/4"), ('⅓', "1/3"), ('⅔', "2/3"), ('⅛', "1/8")];

/// In points: `0.25in`, `1/3in`, `1 1/2 in`, `1.5"`, `2,5 cm`, `18pt`, or a bare `0`.
pub fn parse_length(typed: &str) -> Result<f64> {
    let not_a_length =
        || Problem::new(format!("{} is not a length", quoted(typed))).hint("write it like 2.5in or 60mm");
    let text = typed.trim().to_lowercase();
    let is_numeric = |c: char| c.is_numeric() || c.is_whitespace() || "+-−.,/".contains(c);
    let (amount, unit) = text.split_at(text.find(|c| !is_numeric(c)).unwrap_or(text.len()));
    let amount = amount.trim();
    let number = parse_number(amount).map_err(|problem| if is_ambiguous(amount) { problem } else { not_a_length() })?;
    if unit.is_empty() && number != 0.0 {
        return Err(Problem::new(format!("{} needs a unit; did you mean {amount}in or {amount}mm?", quoted(typed))));
    }
    let found = UNITS.iter().find(|(names, _)| unit.is_empty() || names.contains(&unit.trim_end_matches('.')));
    found.map(|(_, points)| number * points).filter(|length| length.is_finite()).ok_or_else(not_a_length)
}

/// `0.5`, `0,5`, `1/2`, `1 1/2`, `1½` or `50%`. Always finite.
pub fn parse_number(typed: &str) -> Result<f64> {
    let text = typed.trim();
    if is_ambiguous(text) {
        let ways = format!("write {} or {}", text.replace(',', ""), text.replace(',', "."));
        return Err(Problem::new(format!("the comma in {} could mark thousands or decimals", quoted(text))).hint(ways));
    }
    let text =
        FRACTIONS.iter().fold(text.replace(',', "."), |text, (sign, plain)| text.replace(*sign, &format!(" {plain}")));
    let (text, scale) = text.strip_suffix('%').map_or((text.as_str(), 1.0), |share| (share, 0.01));
    let (text, sign) = text.strip_prefix(['-', '−']).map_or((text, 1.0), |rest| (rest, -1.0));
    let plain = |text: &str| text.parse::<f64>().ok().filter(|number| number.is_sign_positive());
    let fraction = |text: &str| text.split_once('/').and_then(|(over, under)| Some(plain(over)? / plain(under)?));
    let number = match text.split_whitespace().collect::<Vec<_>>()[..] {
        [one] => plain(one).or_else(|| fraction(one)),
        [whole, part] => plain(whole).zip(fraction(part)).map(|(whole, part)| whole + part),
        _ => None,
    };
    let number = number.map(|number| sign * number * scale).filter(|number| number.is_finite());
    number.ok_or_else(|| {
        Problem::new(format!("{} is not a number", quoted(typed))).hint("write it in digits, like 3 or 0.5")
    })
}

/// `1,250` is 1250 to some and 1.25 to others.
fn is_ambiguous(text: &str) -> bool {
    let digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    text.split_once(',').is_some_and(|(before, after)| {
        (1..=3).contains(&before.len())
            && !before.starts_with('0')
            && after.len() == 3
            && digits(before)
            && digits(after)
    })
}

/// For messages: `2.5in`.
pub fn inches(points: f64) -> String {
    format!("{}in", (points / INCH * 100.0).round() / 100.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_length_is_that_length() {
        for typed in ["2.5in", "2 1/2 in", "2½\"", "2.5”", "6,35 cm", "63.5MM", "180pt", "5/2 inches", "2.5\u{a0}in."]
        {
            assert!((parse_length(typed).unwrap() - 180.0).abs() < 1e-9, "{typed}");
        }
        assert_eq!(parse_length("0").unwrap(), 0.0);
        assert_eq!(parse_length("-1 1/2 in").unwrap(), -108.0);
        assert_eq!(parse_length("0,125in").unwrap(), 9.0);
    }

    #[test]
    fn what_is_no_length_is_refused() {
        let message = |typed| parse_length(typed).unwrap_err().message().to_owned();
        assert_eq!(message("5"), "`5` needs a unit; did you mean 5in or 5mm?");
        assert_eq!(message("1,250 mm"), "the comma in `1,250` could mark thousands or decimals");
        for typed in ["1/0in", "in", "5 feet", "--1in", "1 2 in", "nan"] {
            assert_eq!(message(typed), format!("`{typed}` is not a length"));
        }
    }
}
