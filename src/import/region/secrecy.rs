//! The words by which a file keeps a place or a path from the players.

/// These mean it wherever they stand, even among the terrains of a hex.
const WORDS: &str = "secret secrets hidden hide concealed undiscovered unrevealed private spoiler gm dm referee";
/// These mean it too, but only as a table's heading or as all of a cell. Elsewhere they may be part of a name.
const TABLE_WORDS: &str = "secrecy spoilers unknown invisible gms dms ref judge keeper geheim verborgen versteckt \
    caché secreto oculto";
/// These go with them and add nothing: `gm-only`, `secret=yes`.
const FILLERS: &str = "only yes true";
const SHOWING: &str = "visible visibility known revealed reveal discovered public shown show player players";
/// Words that leave a heading's meaning as it is.
const FILLING: &str = "is it a s the only eyes for from to by keep on map y n yes no x place site location feature hex";
const YES: &str = "yes y true t on 1 x × ✓ ✔ ✅ ☑ ☒ ✗ ✘ √ * + ● • [x] ja j oui si sí sim tak да wahr vrai";
const NO: &str = "no n false f off 0 - – — ☐ [] n/a none nein non nie нет falsch faux";

fn lists(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|known| known == word)
}

fn parts(text: &str) -> impl Iterator<Item = String> {
    text.split(|character: char| !character.is_alphanumeric()).filter(|part| !part.is_empty()).map(str::to_lowercase)
}

/// Whether a word, or a part of it, says so: `secret`, `(Hidden)`, `secret-cave`, but not `secret=no`.
pub fn is_in(word: &str) -> bool {
    parts(word).any(|part| lists(WORDS, &part)) && !parts(word).any(|part| lists("no not false", &part))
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
    parts(word).filter(|part| !lists(WORDS, part) && !lists(FILLERS, part)).collect::<Vec<_>>().join("-")
}

/// `Wolf Hole (secret)` is one, and `Hidden Valley` is a name like any other.
pub fn ends_name(name: &str) -> bool {
    name.trim_end().ends_with([')', ']']) && name.rsplit_once(['(', '[']).is_some_and(|(_, last)| is_mark(last))
}

/// A yes or a no, however it is ticked.
pub fn tick(text: &str) -> Option<bool> {
    let text = text.to_lowercase().replace([' ', '\u{fe0f}', '.', '!'], "");
    lists(YES, &text).then_some(true).or(lists(NO, &text).then_some(false))
}

/// Whether words say "hidden" or "shown", and whether they say nothing else.
pub fn sense(text: &str) -> Option<(bool, bool)> {
    let text = text.to_lowercase();
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let has = |list: &str| words().any(|word| lists(list, word));
    let hides = (has(WORDS) || has(TABLE_WORDS)).then_some(true).or_else(|| has(SHOWING).then_some(false))?;
    let is_all = words().all(|word| [WORDS, TABLE_WORDS, SHOWING, FILLING, "not"].iter().any(|list| lists(list, word)));
    Some((hides != has("not"), is_all))
}

/// What a cell such as `secret`, `GM only` or `public` says under any heading.
pub fn verdict(text: &str) -> Option<bool> {
    const LONGEST: usize = 30;
    (text.len() <= LONGEST).then(|| sense(text))?.filter(|sense| sense.1).map(|sense| sense.0)
}
