//! Mixed directions, variable fonts and the built-in signs.

use crate::support::{Built, Desk, build, build_in, job, on_white};

fn in_bars(keys: &str) -> Built {
    let desk = Desk::new();
    desk.write("bars.ttf", include_bytes!("../files/bars.ttf"));
    build_in(&job(&format!("name: a, font: bars.ttf, {keys}")), &desk.path(""))
}

/// The first page's letters without spaces, line by line and from the left.
fn shown(built: &Built) -> String {
    built.pdf_text("a.pdf", 1).split_whitespace().collect()
}

#[test]
fn figures_and_latin_words_keep_their_order_in_hebrew() {
    for (label, expected) in [
        ("אבג 12", "12גבא"),
        ("א 4-6", "4-6א"),
        ("Orc אב 12 ג", "Orcג12בא"),
        ("אב Orc ג", "גOrcבא"),
        ("אב\\nOrc ג", "באOrcג"),
    ] {
        let text =
            shown(&in_bars(&format!("kind: counters, pieces: [{{figure: orc, stats: \"{label}\"}}], formats: [pdf]")));
        assert!(text.contains(expected), "{label}: {text}");
    }
}

#[test]
fn a_wrapped_label_runs_as_it_starts() {
    let text = shown(&in_bars("kind: counters, pieces: [{label: אבגאבגאבגאבג Marauders ג}], formats: [pdf]"));
    assert!(text.contains("גבאגMarauders"), "{text}");
}

#[test]
fn a_wrapped_title_starts_on_its_first_line_and_runs_one_way() {
    let title: String = (11..40).map(|number| format!("אב {number} ")).collect();
    let text = shown(&in_bars(&format!("kind: lairs, title: {title}, formats: [pdf]")));
    assert!(text.contains("13בא12בא11בא") && text.contains("39בא38"), "{text}");
    assert!(text.find("12בא11") < text.find("39בא38"), "{text}");
}

#[test]
fn a_hebrew_title_leaves_the_footer_in_order() {
    let text = shown(&in_bars("kind: tiles, count: 1, size: 1in, title: אבג 12, formats: [pdf]"));
    assert!(text.contains("12גבא·seed1977·page1of1"), "{text}");
}

#[test]
fn a_variable_font_has_its_regular_and_bold_weights_in_every_format() {
    let keys = "kind: counters, style: bw, shape: square, title: IIIIIIII, pieces: [{label: I}], paper: 4in x 3in";
    let built = in_bars(&format!("{keys}, dpi: 600, formats: [pdf, png-pages, svg-pages, json]"));
    let piece = &built.json("a.json")["pages"][0]["pieces"][0];
    let [x, y] = ["x", "y"].map(|key| (piece[key].as_f64().unwrap() / 72.0 * 600.0) as u32);
    assert!(shown(&built).contains("IIIIIIII"));
    for page in [built.png("a/page-01.png"), built.svg("a/page-01.svg", 600.0), built.pdf_page("a.pdf", 1, 600.0)] {
        let ink = |x: u32, y: u32| 1.0 - on_white(&page[(x, y)])[1] / 255.0;
        // A bar is 700 units high, and 170 wide at a weight of 400 or 320 at 700.
        let width: f64 = (150..450).map(|along| ink(x + along, y + 300)).sum();
        let height: f64 = (120..480).map(|along| ink(x + 300, y + along)).sum();
        assert!((width / height - 320.0 / 700.0).abs() < 0.03, "the label is {width} by {height}");
        let (em, baseline) = (7.0 / 72.0 * 600.0, 1650 - 33);
        let eight_bars: f64 = (237..243 + (8.0 * 0.27 * em) as u32).map(|x| ink(x, baseline - 15)).sum();
        assert!((eight_bars / 8.0 / em - 0.17).abs() < 0.02, "the footer's bars are {eight_bars}");
    }
}

#[test]
fn game_signs_need_no_font() {
    let signs = "❤★⚔♥♦♣♠✓†→●⚀⚅♞☠▲◆☆⚡🛡💀🎲";
    let pieces: String = signs.chars().map(|sign| format!("{{label: {sign}}}, {{label: {sign}\u{fe0f}}}, ")).collect();
    let built = build(&job(&format!("kind: counters, name: a, pieces: [{pieces}], dpi: 50, formats: [pdf, png]")));
    for (index, sign) in signs.chars().enumerate() {
        assert!(shown(&built).contains(sign), "{sign}");
        let [plain, as_emoji] = [1, 2].map(|n| built.png(&format!("a/counter-{:02}.png", 2 * index + n)));
        assert!(
            plain == as_emoji && plain != built.png(if index == 0 { "a/counter-03.png" } else { "a/counter-01.png" })
        );
    }
}
