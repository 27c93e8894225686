//! A book of text and other pages, whose text may give the page of any anchor.

use super::{Block, Flow};
use crate::layout::{Frame, Page};

pub enum Section {
    /// It starts a page, and has type of this size.
    Text(Vec<Block>, f64),
    Pages(Vec<Page>),
}

impl Flow<'_> {
    /// A page number takes the same room whatever it is, so the text is measured once and then drawn once.
    pub fn book(mut self, sections: Vec<Section>, frame: Frame) -> Vec<Page> {
        self.setter.breaker.is_measuring = true;
        let mut number = 0;
        for section in &sections {
            let measured;
            let pages = match section {
                Section::Pages(pages) => pages,
                Section::Text(blocks, size) => {
                    self.setter.size = *size;
                    measured = self.pages(blocks, frame);
                    &measured
                }
            };
            for page in pages {
                number += 1;
                self.setter.breaker.pages.extend(page.anchors.iter().map(|anchor| (anchor.name.clone(), number)));
            }
        }
        self.setter.breaker.is_measuring = false;
        let pages = |section| match section {
            Section::Text(blocks, size) => {
                self.setter.size = size;
                self.pages(&blocks, frame)
            }
            Section::Pages(pages) => pages,
        };
        sections.into_iter().flat_map(pages).collect()
    }
}
