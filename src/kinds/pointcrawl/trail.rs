//! The quest in the booklet: its opening, and the lettered passages that are read one at a time.

use crate::base::Sort;
use crate::layout::booklet::section;
use crate::layout::flow::{Block, Heading, Prose};
use crate::model::pointcrawl::{Crawl, region_anchor};
use crate::rules::quest::Quest;

/// For each stop in turn, and then the ending. They are out of order, so that the eye cannot read ahead.
const LETTERS: [char; 5] = ['D', 'A', 'E', 'B', 'C'];

pub fn opening(quest: &Quest, crawl: &Crawl) -> Vec<Block> {
    let words = Prose::from(quest.opening.as_str()).plain(" ").then(onward(quest, crawl, 0));
    vec![Block::Heading(Heading::new(&quest.title).bookmark("quest")), Block::Paragraph(words)]
}

pub fn passages(quest: &Quest, crawl: &Crawl) -> Vec<Block> {
    let stops = quest.stops.iter().enumerate();
    let stops = stops.map(|(index, stop)| Prose::from(format!("{} ", stop.text)).then(onward(quest, crawl, index + 1)));
    let ending = Prose::from(format!("{} Your quest is over, and the rest of the map is still there.", quest.ending));
    let mut passages: Vec<(char, Prose)> = LETTERS.into_iter().zip(stops.chain([ending])).collect();
    passages.order_by_key(|(letter, _)| *letter);
    let passage = |(letter, words): (char, Prose)| {
        let heading = Heading::new(format!("Passage {letter}")).anchor(anchor(letter));
        Block::Together(vec![Block::Subheading(heading), Block::Paragraph(words)])
    };
    let title = Block::Title(section("The trail").aside("Read only the passage that you are sent to."));
    [title].into_iter().chain(passages.into_iter().map(passage)).collect()
}

fn anchor(letter: char) -> String {
    format!("passage-{letter}")
}

/// Where to go for the passage of this stop, or after the last for the ending.
fn onward(quest: &Quest, crawl: &Crawl, stop: usize) -> Prose {
    let prose = match quest.stops.get(stop).and_then(|stop| crawl.region(stop.at)) {
        Some(region) => {
            let place = region.settlement.as_ref().filter(|_| stop + 1 < quest.stops.len());
            let place = place.map_or("".into(), |settlement| format!(" round {}", settlement.name));
            Prose::from(format!("The trail leads to {}, in ", region.name))
                .link(format!("region {}", region.number), region_anchor(region.number))
                .plain(format!(". Spend a day there searching{place}, then read "))
        }
        None => Prose::from("When you have won, and are back where you started, read "),
    };
    prose.link(format!("passage {}", LETTERS[stop]), anchor(LETTERS[stop])).plain(".")
}
