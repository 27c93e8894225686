//! The grammar of composed sentences: numbers, articles and plurals, for the user's nouns too.

use super::{capitalised, thousands};

/// Small and round numbers are spelled out.
pub fn in_words(number: u32) -> String {
    const SMALL: [&str; 13] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
    const TENS: [&str; 8] = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    match number as usize {
        small @ 0..=12 => SMALL[small].to_owned(),
        tens @ 20..=90 if tens % 10 == 0 => TENS[tens / 10 - 2].to_owned(),
        _ => thousands(number),
    }
}

/// Every number under a hundred is spelled out, so that it can open a sentence.
pub fn spelled(number: u32) -> String {
    const TEENS: [&str; 7] = ["thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"];
    match number {
        13..=19 => TEENS[number as usize - 13].to_owned(),
        21..=99 if !number.is_multiple_of(10) => format!("{}-{}", in_words(number / 10 * 10), in_words(number % 10)),
        _ => in_words(number),
    }
}

/// "a" or "an", by the sound that the words start with.
pub fn article(words: &str) -> &'static str {
    const AS_CONSONANTS: [&str; 15] = [
        "eu", "ewe", "one-", "one ", "once", "unic", "unif", "unio", "uniq", "unit", "univ", "usa", "use", "usu", "ute",
    ];
    const AS_VOWELS: [&str; 7] = ["heir", "honest", "honour", "honor", "hour", "8", "11-"];
    let words = words.trim_start_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let starts = |starts: &[&str]| starts.iter().any(|start| words.starts_with(start));
    let is_vowel = words.starts_with(|letter| "aeiouàáâäåæèéêëíîïóôöøúü".contains(letter));
    if (is_vowel && !starts(&AS_CONSONANTS)) || starts(&AS_VOWELS) { "an" } else { "a" }
}

/// "an inn", "three mills".
pub fn so_many(number: u32, noun: &str) -> String {
    if number == 1 { format!("{} {noun}", article(noun)) } else { format!("{} {}", in_words(number), plural(noun)) }
}

/// Of a noun with any words round it: "men-at-arms", "swarms of bats". One that looks plural already is left alone.
pub fn plural(noun: &str) -> String {
    #[rustfmt::skip]
    const ENDINGS: [(&str, &str); 34] = [
        ("human", "humans"), ("shaman", "shamans"), ("caiman", "caimans"), ("talisman", "talismans"), ("man", "men"),
        ("person", "people"), ("child", "children"), ("mouse", "mice"), ("louse", "lice"), ("mongoose", "mongooses"),
        ("goose", "geese"), ("tooth", "teeth"), ("bigfoot", "bigfoots"), ("foot", "feet"), ("elf", "elves"),
        ("wolf", "wolves"), ("alf", "alves"), ("dwarf", "dwarves"), ("thief", "thieves"), ("leaf", "leaves"),
        ("knife", "knives"), ("wife", "wives"), ("fungus", "fungi"), ("cubus", "cubi"), ("culus", "culi"),
        ("magus", "magi"), ("cyclops", "cyclopes"), ("larva", "larvae"), ("hero", "heroes"), ("quito", "quitoes"),
        ("arch", "archs"), ("djinni", "djinn"), ("efreeti", "efreet"), ("armour", "armours"),
    ];
    const UNCHANGED: [&str; 16] = [
        "folk", "fish", "deer", "sheep", "elk", "moose", "bison", "dead", "spawn", "kin", "swine", "men", "people",
        "fey", "vermin", "cattle",
    ];
    let tails = [" of ", "-of-", "-at-", " at ", " in ", " from ", " with ", " (", ","];
    let (head, tail) = noun.split_at(tails.iter().filter_map(|tail| noun.find(tail)).min().unwrap_or(noun.len()));
    let lower = head.to_ascii_lowercase();
    let ends = |endings: &[&str]| endings.iter().any(|ending| lower.ends_with(ending));
    let (cut, added) = match ENDINGS.iter().find(|(one, _)| lower.ends_with(one)) {
        // The first letter stays as it was typed.
        Some((one, more)) => (one.len() - 1, &more[1..]),
        None if lower.rsplit([' ', '-']).next() == Some("ox") => (0, "en"),
        None if ends(&["ss", "us", "is", "x", "z", "ch"]) || (ends(&["sh"]) && !ends(&["fish"])) => (0, "es"),
        None if ends(&["s"]) || ends(&UNCHANGED) => (0, ""),
        None if ends(&["y"]) && !ends(&["ay", "ey", "oy", "uy"]) => (1, "ies"),
        None => (0, "s"),
    };
    format!("{}{added}{tail}", &head[..head.len() - cut])
}

/// The noun of which this is the plural, or else itself.
pub fn singular(nouns: &str) -> String {
    const ENDINGS: [(&str, &str); 8] = [
        ("ves", "f"),
        ("ies", "y"),
        ("men", "man"),
        ("sses", "ss"),
        ("ches", "ch"),
        ("shes", "sh"),
        ("xes", "x"),
        ("s", ""),
    ];
    let guesses = ENDINGS.iter().filter_map(|(more, one)| Some(format!("{}{one}", nouns.strip_suffix(more)?)));
    guesses.into_iter().find(|guess| plural(guess) == nouns).unwrap_or_else(|| nouns.to_owned())
}

/// With a capital and a full stop.
pub fn as_sentence(words: &str) -> String {
    let stop = if words.ends_with(char::is_alphanumeric) { "." } else { "" };
    capitalised(words) + stop
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nouns_take_their_articles_and_plurals() {
        let ones = ["orc", "unicorn", "heir", "Umber ape", "one-eyed cat", "undead ox"].map(|noun| so_many(1, noun));
        assert_eq!(ones, ["an orc", "a unicorn", "an heir", "an Umber ape", "a one-eyed cat", "an undead ox"]);
        assert_eq!(["usable saw", "utensil", "usher", "utter fool"].map(article), ["a", "a", "an", "an"]);
        let pairs = "dire wolf:dire wolves,Lizard Man:Lizard Men,harpy:harpies,lich:liches,ox:oxen,fox:foxes,\
            merfolk:merfolk,man-at-arms:men-at-arms,swarm of bats:swarms of bats,shaman:shamans,goblins:goblins,\
            pegasus:pegasuses,monkey:monkeys,Elf:Elves,fungus:fungi,cave fish:cave fish,drake (red):drakes (red)";
        for (one, more) in pairs.split(',').filter_map(|pair| pair.split_once(':')) {
            assert_eq!(plural(one), more);
        }
        assert_eq!(
            ["wolves", "bargees", "washerwomen", "frog folk"].map(singular),
            ["wolf", "bargee", "washerwoman", "frog folk"]
        );
        assert_eq!([14, 20, 35].map(spelled), ["fourteen", "twenty", "thirty-five"]);
    }
}
