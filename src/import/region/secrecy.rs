//! The words by which a file keeps a place or a path from the players.

const WORDS: [&str; 12] = [
    "secret",
    "secrets",
    "hidden",
    "hide",
    "concealed",
    "undiscovered",
    "unrevealed",
    "private",
    "spoiler",
    "gm",
    "dm",
    "referee",
];
/// These go with them and add nothing: `gm-only`, `secret=yes`.
const FILLERS: [&str; 3] = ["only", "yes", "true"];

fn parts(text: &str) -> impl Iterator<Item = String> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty()).map(str::to_lowercase)
}

/// Whether a word, or a part of it, says so: `secret`, `(Hidden)`, `secret-cave`, but not `secret=no`.
pub fn is_in(word: &str) -> bool {
    parts(word).any(|part| WORDS.contains(&part.as_str()))
        && !parts(word).any(|part| ["no", "not", "false"].contains(&part.as_str()))
}

/// Whether it says so and nothing else.
pub fn is_mark(text: &str) -> bool {
    is_in(text) && unmarked(text).is_empty()
}

/// What else a word says, in lower case.
pub fn unmarked(word: &str) -> String {
    if !is_in(word) {
        return word.to_lowercase();
    }
    let others = parts(word).filter(|part| !WORDS.contains(&part.as_str()) && !FILLERS.contains(&part.as_str()));
    others.collect::<Vec<_>>().join("-")
}

/// `Wolf Hole (secret)` is one, and `Hidden Valley` is a name like any other.
pub fn ends_name(name: &str) -> bool {
    name.trim_end().ends_with([')', ']']) && name.rsplit_once(['(', '[']).is_some_and(|(_, last)| is_mark(last))
}
