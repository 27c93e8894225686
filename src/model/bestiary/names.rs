//! Finds the figure for a name as a book writes it: "Dire Wolves (3)", "orc chieftain", "Beetle, fire".

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use super::{Nature, built_in};
use crate::base::english::plural;
use crate::base::{Named, Problem, capitalised, nearest, quoted};
use crate::model::creature::{Figure, Group, Hue, Kit, Sex, Weapon};

/// The most words in a known name.
const LONGEST_NAME: usize = 4;
/// Words past this many are no part of a name.
const MOST_WORDS: usize = 16;
/// What follows one of these tells of something else: "priest of the spider".
const LINKS: [&str; 8] = ["of", "with", "on", "in", "riding", "from", "and", "or"];
/// People who are a kind of their own, where the rest have a calling.
const KINDREDS: [&str; 4] = ["elf", "dwarf", "halfling", "gnome"];
/// Callings that are named for what they serve or hunt: "dragon cultist".
const DEVOTED: [&str; 3] = ["cultist", "priest", "ranger"];
const COUNTS: [&str; 14] =
    ["a", "an", "the", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
/// A plural's ending, and the singular's.
#[rustfmt::skip]
const ENDINGS: [(&str, &str); 14] = [
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"), ("i", "us"), ("ae", "a"),
    ("mice", "mouse"), ("lice", "louse"), ("geese", "goose"), ("oxen", "ox"), ("children", "child"), ("people", "person"),
];

/// A figure as a name asks for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Likeness {
    pub figure: Figure,
    pub kit: Kit,
    pub hexes: u8,
}

/// What a known name stands for.
#[derive(Clone, Copy)]
struct Meaning {
    figure: Figure,
    /// Words that the name implies, parted by `+`: a panther is `black`.
    implied: &'static str,
    /// It counts only if no other name does, as a rank: "captain".
    is_weak: bool,
    /// It is of folk or the undead, who may have any calling.
    is_person: bool,
}

/// Each of a row's `others`, whether it is weak, and what it implies.
fn others(cell: &'static str) -> impl Iterator<Item = (&'static str, bool, &'static str)> {
    cell.split_terminator('|').map(|other| {
        let (name, implied) = other.split_once('+').unwrap_or((other, ""));
        (name.trim_end_matches('?'), name.ends_with('?'), implied)
    })
}

/// The names that find a figure, besides its own.
pub fn other_names(figure: Figure) -> impl Iterator<Item = &'static str> {
    let cell = built_in::rows().find(|row| row.0 == figure).map_or("", |(_, row)| &row.others);
    figure.spellings()[1..].iter().copied().chain(others(cell).map(|(name, ..)| name))
}

static MEANINGS: LazyLock<BTreeMap<String, Meaning>> = LazyLock::new(|| {
    let mut meanings = BTreeMap::new();
    for (figure, row) in built_in::rows() {
        let is_person = [Nature::Folk, Nature::Undead].iter().any(|nature| nature.name() == row.nature);
        let in_keys = [&row.one, &row.many].into_iter().flatten().map(String::as_str);
        let own = figure.spellings().iter().copied().chain(in_keys).map(|name| (name, false, ""));
        for (name, is_weak, implied) in own.chain(others(&row.others)) {
            meanings.insert(key(name), Meaning { figure, implied, is_weak, is_person });
        }
    }
    meanings
});

impl Likeness {
    pub fn usual(figure: Figure) -> Self {
        Self { figure, kit: figure.creature().kit, hexes: figure.creature().usual_size() }
    }

    pub fn of(typed: &str) -> Option<Self> {
        let (name, asides) = (words(&bare_name(typed)), words(&split_brackets(typed).1));
        let subject = name.split(|word| LINKS.contains(&word.as_str())).next().unwrap_or_default();
        let meaning = whole(&name)
            .or_else(|| chief(subject).filter(|meaning| !meaning.is_weak))
            .or_else(|| chief(&name).filter(|meaning| !meaning.is_weak))
            .or_else(|| chief(&asides).filter(|meaning| !meaning.is_weak))
            .or_else(|| subject.iter().rev().find_map(|word| compound(word)))
            .or_else(|| chief(subject))
            .or_else(|| chief(&asides))?;
        let mut likeness = Self::usual(meaning.figure);
        if meaning.figure.creature().group != Group::Markers {
            let said = subject.iter().chain(&asides).filter(|_| name.len() + asides.len() > 1).map(String::as_str);
            meaning.implied.split_terminator('+').chain(said).for_each(|word| likeness.heed(word));
        }
        Some(likeness)
    }

    /// The error for a name that finds nothing.
    pub fn unknown(typed: &str) -> Problem {
        let known = || Figure::NAMES.iter().copied().chain(Figure::ALL.iter().flat_map(|&figure| other_names(figure)));
        let slips = [bare_name(typed)].into_iter().chain(words(typed).into_iter().rev());
        let near = slips.into_iter().find_map(|slip| nearest(&slip, known()));
        let offer = near.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
        Problem::new(format!("unknown figure {}{offer}", quoted(typed))).hint(
            "`hexpress list figures` names them all; for a counter of words alone, give it as the `label` and no `figure`",
        )
    }

    /// Takes from a word what it tells of colour, arms, sex or size.
    fn heed(&mut self, word: &str) {
        let creature = self.figure.creature();
        self.kit.hue = Hue::from_name(word).or(self.kit.hue);
        for word in singulars(word) {
            if let Some(weapon) = weapon_of(&word).filter(|_| creature.is_armed) {
                self.kit.weapon = weapon;
                self.kit.shield &= !matches!(weapon, Weapon::Bow | Weapon::Crossbow | Weapon::Staff | Weapon::None);
            }
            match word.as_str() {
                "female" | "woman" | "lady" | "queen" | "priestess" | "sorceress" | "witch" if creature.has_sex => {
                    self.kit.sex = Sex::Female;
                }
                "male" | "lord" | "king" if creature.has_sex => self.kit.sex = Sex::Male,
                "small" | "tiny" | "baby" | "wyrmling" | "hatchling" | "cub" => self.hexes = 1,
                "young" if creature.sizes.contains(&3) => self.hexes = 3,
                "ancient" if creature.sizes.contains(&7) => self.hexes = 7,
                _ => {}
            }
        }
    }
}

fn weapon_of(word: &str) -> Option<Weapon> {
    match word {
        "archer" | "longbowman" => Some(Weapon::Bow),
        "shaman" | "mage" | "wizard" | "sorcerer" | "sorceress" | "druid" => Some(Weapon::Staff),
        _ => Weapon::from_name(word.strip_suffix("man").unwrap_or(word)),
    }
}

/// The meaning of all these words as one name, in the singular or the plural.
fn whole(words: &[String]) -> Option<Meaning> {
    singulars(&words.concat()).find_map(|name| MEANINGS.get(&name).copied())
}

/// The name among these words that says what the thing is. In English that is the last: a wolf spider is a spider.
fn chief(words: &[String]) -> Option<Meaning> {
    let (mut found, mut end): (Vec<(Range<usize>, Meaning)>, _) = (Vec::new(), words.len());
    while end > 0 {
        let longest =
            (end.saturating_sub(LONGEST_NAME)..end).find_map(|start| Some((start..end, whole(&words[start..end])?)));
        end = longest.as_ref().map_or(end - 1, |(span, _)| span.start);
        found.extend(longest);
    }
    // Before a word that is not known, "giant" and "fire" only describe it.
    let is_marker = |meaning: &Meaning| meaning.figure.creature().group == Group::Markers;
    let counts = |(span, meaning): &&(Range<usize>, Meaning)| match span.end == words.len() {
        true => true,
        false if words[span.start] == "giant" && span.start == 0 => {
            found.iter().any(|(next, _)| next.start == span.end)
        }
        false => !is_marker(meaning),
    };
    let all = || found.iter().filter(counts).map(|&(_, meaning)| meaning);
    let strong = || all().filter(|meaning| !meaning.is_weak && !is_marker(meaning));
    let Some(last) = strong().next() else { return all().next() };
    // An orc archer is an orc.
    let is_calling =
        |it: &Meaning| it.figure.creature().group == Group::People && !KINDREDS.contains(&it.figure.name());
    let follows_it = |kind: &Meaning| !is_calling(kind) && (kind.is_person || !DEVOTED.contains(&last.figure.name()));
    Some(strong().find(follows_it).filter(|_| is_calling(&last)).unwrap_or(last))
}

/// A word that ends or starts with a name, as "cavebear" and "beetlefolk" do, unless it looks like a slip.
fn compound(word: &str) -> Option<Meaning> {
    let known =
        |part: &str| whole(&[part.to_owned()]).filter(|it| !it.is_weak && it.figure.creature().group != Group::Markers);
    let stem =
        ["folk", "man", "men", "kin", "ling", "lings"].iter().find_map(|ending| known(word.strip_suffix(ending)?));
    let ends = word.char_indices().skip(3).take(MOST_WORDS).map(|(at, _)| &word[at..]);
    let found = stem.or_else(|| ends.filter(|end| end.trim_end_matches('s').len() > 3).find_map(known));
    found.filter(|_| nearest(word, Figure::NAMES.iter().copied()).is_none())
}

/// The word itself, then all of which it might be the plural.
fn singulars(word: &str) -> impl Iterator<Item = String> {
    let stems = ENDINGS.iter().filter_map(move |(plural, one)| Some(format!("{}{one}", word.strip_suffix(plural)?)));
    std::iter::once(word.to_owned()).chain(stems)
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty());
    words.take(MOST_WORDS).map(str::to_lowercase).collect()
}

/// The form in which names are compared, so that "hell hound" is "Hellhound".
pub(super) fn key(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What stands outside brackets, and what inside.
fn split_brackets(typed: &str) -> (String, String) {
    let (mut outside, mut inside, mut depth) = (String::new(), String::new(), 0_usize);
    for letter in typed.chars() {
        match letter {
            '(' | '[' => depth += 1,
            ')' | ']' => {
                depth = depth.saturating_sub(1);
                inside.push(' ');
            }
            _ if depth == 0 => outside.push(letter),
            _ => inside.push(letter),
        }
    }
    (outside, inside)
}

/// A name without its count and brackets, and the right way round: "fire Beetle" for "2d4 Beetle, fire (hp 4)".
pub fn bare_name(typed: &str) -> String {
    let is_count = |word: &&str| word.chars().all(|letter| letter.is_ascii_digit() || "dDxX×+-–*#.:".contains(letter));
    let outside = split_brackets(typed).0;
    let mut words: Vec<&str> =
        outside.rsplit(',').flat_map(str::split_whitespace).filter(|word| !is_count(word)).collect();
    let is_number = |word: &str| COUNTS.contains(&word.to_lowercase().as_str());
    if matches!(words[..], [first, next, ..] if is_number(first) && !next.eq_ignore_ascii_case("headed")) {
        words.remove(0);
    }
    if words.is_empty() { typed.trim().to_owned() } else { words.join(" ") }
}

/// The number in `6 goblins`, `goblins (6)` or `goblin x6`, and the words without it.
pub fn split_count(typed: &str) -> Option<(usize, &str)> {
    let typed = typed.trim();
    let ((first, after), (before, last)) =
        (typed.split_once(char::is_whitespace)?, typed.rsplit_once(char::is_whitespace)?);
    let leading = first.trim_end_matches(['x', '×']).parse().ok().zip(Some(after.trim()));
    let trailing = last.strip_prefix(['x', '×']).or_else(|| last.strip_prefix('(')?.strip_suffix(')'));
    leading.or_else(|| trailing?.parse().ok().zip(Some(before.trim())))
}

/// The word that takes a plural's ending, with what stands before and after it: "swarm" in "great swarm of bats".
fn head(name: &str) -> (&str, &str, &str) {
    let (subject, rest) = name.split_at(name.find(" of ").unwrap_or(name.len()));
    let (before, word) = subject.split_at(subject.rfind([' ', '-']).map_or(0, |at| at + 1));
    (before, word, rest)
}

/// "dire wolf" for "dire wolves", where the last word is the plural of a known name.
pub fn known_singular(name: &str) -> String {
    let (before, word, rest) = head(name);
    let lower = word.to_lowercase();
    let one = singulars(&lower).skip(1).find(|one| MEANINGS.contains_key(one) && plural(one) == lower);
    let keep_case = |one: String| if word == lower { one } else { capitalised(&one) };
    format!("{before}{}{rest}", one.map_or(word.to_owned(), keep_case))
}

#[cfg(test)]
mod tests;
