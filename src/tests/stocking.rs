//! The dungeons of a sandbox, three to a composer: their size, their grammar, and how seldom a sentence comes again.

use std::collections::BTreeSet;

use crate::base::Seed;
use crate::base::english::{article, spelled};
use crate::import::dice_tables::tables_in;
use crate::model::Feature;
use crate::model::bestiary::Bestiary;
use crate::model::dungeon::Dungeon;
use crate::model::stock::Wanderer;
use crate::rules::composer::Composer;
use crate::rules::stock::{Commission, WORDS, dig, lodging};

fn booklets() -> Vec<[Dungeon; 3]> {
    let (tables, bestiary) = (tables_in(&WORDS), Bestiary::built_in());
    let booklet = |index: usize| {
        let mut composer = Composer::new(&tables);
        [(Feature::Ruin, 1), (Feature::Cave, 2), (Feature::Tower, 4)].map(|(place, level)| {
            let commission =
                Commission { title: "Ald", place, level, occupants: &[], leader: None, bestiary: &bestiary };
            dig(&commission, &mut composer, Seed::new("booklet").nth(index).child(place.name()))
        })
    };
    (0..10).map(booklet).collect()
}

fn sentences(dungeon: &Dungeon) -> Vec<&str> {
    let stocking = dungeon.stocking.as_ref().unwrap();
    let entries = dungeon.levels[0].key.iter().map(|room| &room.contents.as_ref().unwrap().entry);
    let texts = entries.chain(&dungeon.story).chain(stocking.groups.iter().map(|band| &band.text));
    let texts = texts.chain(stocking.wandering.iter().map(|row| &row.words.text));
    let texts = texts.chain(stocking.passages.iter().map(|remark| &remark.words.text));
    texts.flat_map(|text| text.split_inclusive(". ")).map(str::trim).collect()
}

/// Without its label, its numbers, and the names of its people and creatures.
fn pattern(sentence: &str, aside: &BTreeSet<String>) -> String {
    let words = sentence.split_once(": ").filter(|(label, _)| !label.contains(' ')).map_or(sentence, |(_, rest)| rest);
    let words = words.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).enumerate();
    let is_kept = |&(at, word): &(usize, &str)| {
        !(word.contains(char::is_numeric)
            || (at > 0 && word.starts_with(char::is_uppercase))
            || aside.contains(&word.to_lowercase()))
    };
    Vec::from_iter(words.filter(is_kept).map(|(_, word)| word.to_lowercase())).join(" ")
}

#[test]
fn ten_booklets_are_well_formed_and_under_a_tenth_of_their_sentences_come_again() {
    let (booklets, bestiary) = (booklets(), Bestiary::built_in());
    let creatures = bestiary.all().flat_map(|species| species.name.split(' ').chain(species.plural.split(' ')));
    let aside: BTreeSet<String> = creatures.map(str::to_owned).chain((1..30).map(spelled)).collect();
    let mut patterns = Vec::new();
    for booklet in &booklets {
        let mut said = BTreeSet::new();
        for sentence in booklet.iter().flat_map(sentences) {
            assert!(said.insert(sentence), "twice: {sentence}");
            assert!(!sentence.starts_with(char::is_lowercase) && sentence.ends_with('.'), "{sentence}");
            assert!(["{", "}", "[", "|", "  ", " ,", " ."].iter().all(|slip| !sentence.contains(slip)), "{sentence}");
            let words: Vec<&str> = sentence.split(' ').collect();
            assert!(
                words.windows(2).all(|pair| !["a", "an"].contains(&pair[0]) || pair[0] == article(pair[1])),
                "{sentence}"
            );
            patterns.push(pattern(sentence, &aside));
        }
    }
    let again = patterns.len() - BTreeSet::from_iter(&patterns).len();
    println!("{again} of {} sentences come again", patterns.len());
    assert!(10 * again < patterns.len(), "{again} of {}", patterns.len());

    for dungeon in booklets.iter().flatten() {
        assert!((8..=25).contains(&dungeon.levels[0].key.len()));
        let stocking = dungeon.stocking.as_ref().unwrap();
        assert!(stocking.groups.iter().all(|band| band.seat > 1), "a leader sits at the entrance");
        for Wanderer { company, .. } in &stocking.wandering {
            let mut at_home = dungeon.levels[0].key.iter().flat_map(|room| &room.creatures);
            assert!(at_home.any(|all| all.name == company.name && all.count >= company.count));
        }
        let room = lodging(dungeon, |number| number % 2 == 0, &mut Seed::new("guest").dice("room")).unwrap();
        assert!(room % 2 == 1, "room {room} is taken");
    }
}

#[test]
fn a_dug_key_leaves_its_chief_to_the_story_and_points_to_its_hoard_twice_at_most() {
    let mut pointers = 0;
    for dungeon in booklets().iter().flatten() {
        let (key, chief) = (&dungeon.levels[0].key, &dungeon.stocking.as_ref().unwrap().groups[0]);
        let entry = |number: usize| key[number - 1].contents.as_ref().unwrap().entry.as_str();
        let mut of_the_chief = entry(chief.seat).split(". ").filter(|sentence| sentence.contains(&chief.leader));
        assert!(of_the_chief.any(|sentence| !sentence.contains("who")), "{}", entry(chief.seat));
        assert!(![" He ", " She ", " They "].iter().any(|word| entry(chief.seat).contains(word)));
        let leads = (1..=key.len()).filter(|&number| entry(number).contains("treasure in room ")).count();
        assert!(leads <= 2, "{leads} leads");
        pointers += leads;
    }
    assert!(pointers >= 20, "{pointers} leads in all");
}
