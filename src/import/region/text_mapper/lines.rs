//! Finds the lines of each map: in a plain file, in the blocks of a note, and in the files that those include.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::base::{Place, Result, Source, quoted};
use crate::import::region::Draft;

/// That tool's own sets of pictures, which hold no hexes.
const LIBRARIES: [&str; 7] = ["default", "gnomeyland", "bright", "gazetteer", "apocalypse", "traveller", "gridmapper"];
const MOST_INCLUDES: usize = 50;

/// Opens a file by its path from the map's folder. None if it is not there.
pub type Beside<'a> = &'a dyn Fn(&str) -> Option<Result<Arc<Source>>>;

#[derive(Clone, Copy)]
pub struct Statement<'a> {
    source: &'a Arc<Source>,
    number: usize,
    whole: &'a str,
    /// Without what indents it.
    pub text: &'a str,
}

impl<'a> Statement<'a> {
    /// `part` must be a slice of the line.
    pub fn at(self, part: &str) -> Place {
        let before = (part.as_ptr() as usize).saturating_sub(self.whole.as_ptr() as usize);
        self.source.at(self.number, self.whole.get(..before).map_or(0, |text| text.chars().count()) + 1)
    }

    pub fn start(self) -> Place {
        self.at(self.text)
    }

    /// The first word, and the rest.
    pub fn split(self) -> (&'a str, &'a str) {
        self.text.split_at(self.text.find(char::is_whitespace).unwrap_or(self.text.len()))
    }

    /// If it opens or closes a block of a note, the block's tag.
    fn fence(self) -> Option<&'a str> {
        let is_fence = self.text.starts_with("```") || self.text.starts_with("~~~");
        is_fence.then(|| self.text.trim_start_matches(['`', '~']).trim())
    }
}

/// The lines that say something, for each `text-mapper` block of a note or else for the whole file.
pub fn blocks(source: &Arc<Source>) -> Vec<Vec<Statement<'_>>> {
    let lines = || {
        let line = |(whole, number)| Statement { source, number, whole, text: unindented(whole) };
        source.text.lines().zip(1..).map(line).filter(|line| !is_comment(line.text))
    };
    let (mut blocks, mut is_inside) = (Vec::<Vec<Statement>>::new(), false);
    for line in lines() {
        if let Some(tag) = line.fence() {
            is_inside = tag.eq_ignore_ascii_case("text-mapper");
            blocks.extend(is_inside.then(Vec::new));
        } else if let Some(block) = blocks.last_mut().filter(|_| is_inside) {
            block.push(line);
        }
    }
    if blocks.is_empty() { vec![lines().filter(|line| line.fence().is_none()).collect()] } else { blocks }
}

/// A block in a callout has `>` before each line.
fn unindented(line: &str) -> &str {
    line.trim_start_matches(|character: char| character.is_whitespace() || character == '>').trim_end()
}

fn is_comment(text: &str) -> bool {
    text.is_empty() || ["#", "<", "//", "%%"].iter().any(|mark| text.starts_with(mark))
}

pub struct Includes<'a> {
    pub beside: Beside<'a>,
    pub opened: usize,
}

impl Includes<'_> {
    /// The files that these lines include, and those that they include in turn, each once.
    pub fn of(&mut self, lines: &[Statement], draft: &mut Draft) -> Vec<Arc<Source>> {
        let (mut seen, mut next) = (BTreeSet::new(), 0);
        let mut sources = self.open(lines, &mut seen, draft);
        while let Some(source) = sources.get(next).cloned() {
            sources.extend(self.open(&blocks(&source).concat(), &mut seen, draft));
            next += 1;
        }
        sources
    }

    fn open(&mut self, lines: &[Statement], seen: &mut BTreeSet<String>, draft: &mut Draft) -> Vec<Arc<Source>> {
        let mut sources = Vec::new();
        for line in lines.iter().filter(|line| line.split().0.eq_ignore_ascii_case("include")) {
            let name = line.split().1.trim();
            let stem = name.rsplit('/').next().unwrap_or(name).trim_end_matches(".txt");
            seen.insert(line.source.name.clone());
            if LIBRARIES.contains(&stem) || !seen.insert(name.to_owned()) || draft.is_hopeless() {
                continue;
            }
            self.opened += 1;
            if self.opened > MOST_INCLUDES {
                let problem = line.start().problem(format!("this map includes more than {MOST_INCLUDES} files"));
                draft.report(problem.hint("join some of them"));
            } else if let Some(source) = (self.beside)(name) {
                sources.extend(draft.accept(source.map_err(|problem| problem.at(&line.at(name)))));
            } else {
                let problem = line.at(name).problem(format!("{} is not in the map's folder", quoted(name)));
                draft
                    .report(problem.hint("if it holds hexes or paths, save it there and include it by name").warning());
            }
        }
        sources
    }
}
