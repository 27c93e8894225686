//! The zip archive of XML files that a workbook is.

use std::borrow::Cow;
use std::io::{Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::base::limits::FILE_BYTES;
use crate::base::{Problem, Result};
use crate::settings::Input;

pub struct Package<'a> {
    pub name: &'a str,
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// Bytes that may still be unpacked. The sizes that an archive claims may be false.
    room: u64,
}

/// Names are without their prefixes.
pub enum XmlEvent<'a> {
    Open(&'a str, Tag<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub struct Tag<'a>(&'a BytesStart<'a>);

impl<'a> Tag<'a> {
    pub fn get(&self, name: &str) -> Option<Cow<'a, str>> {
        let mut all = self.0.attributes();
        let found = all.with_checks(false).map_while(Result::ok).find(|one| one.key.local_name().as_ref() == name)?;
        found.normalized_value(XmlVersion::Implicit1_0).ok()
    }

    /// Small enough that no file's sums of them overflow.
    pub fn number(&self, name: &str) -> Option<usize> {
        self.get(name)?.parse::<u64>().ok().map(|number| number.min(u32::MAX.into()) as usize)
    }

    pub fn is(&self, name: &str, values: &[&str]) -> bool {
        self.get(name).is_some_and(|value| values.contains(&&*value))
    }
}

pub fn damaged(file: &str) -> Problem {
    Problem::new(format!("{file} cannot be read as a spreadsheet"))
        .hint("save it again as xlsx, ods or CSV, without a password")
}

impl<'a> Package<'a> {
    pub fn open(file: &'a Input) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(&file.bytes[..])).map_err(|_| damaged(&file.name))?;
        Ok(Self { name: &file.name, archive, room: FILE_BYTES })
    }

    pub fn has(&self, part: &str) -> bool {
        self.archive.index_for_name(part).is_some()
    }

    fn unpack(&mut self, part: &str) -> Result<String> {
        let (name, mut bytes) = (self.name, Vec::new());
        let entry = self.archive.by_name(part).map_err(|_| damaged(name))?;
        entry.take(self.room + 1).read_to_end(&mut bytes).map_err(|_| damaged(name))?;
        self.room = self.room.checked_sub(bytes.len() as u64).ok_or_else(|| {
            Problem::new(format!("{name} unpacks to more than {} MB", FILE_BYTES / 1_000_000))
                .hint("copy the table into a new workbook, or save it as CSV")
        })?;
        String::from_utf8(bytes).map_err(|_| damaged(name))
    }

    /// Visits one part's XML, but for the elements that are `passed_over` and all within them.
    pub fn walk(
        &mut self,
        part: &str,
        passed_over: &[&str],
        mut visit: impl FnMut(XmlEvent) -> Result<()>,
    ) -> Result<()> {
        const DEEPEST: usize = 200;
        let (text, broken) = (self.unpack(part)?, || damaged(self.name));
        let (mut reader, mut depth, mut passing) = (quick_xml::Reader::from_str(&text), 0_usize, None);
        reader.config_mut().expand_empty_elements = true;
        loop {
            match reader.read_event().map_err(|_| broken())? {
                Event::Eof if depth == 0 => return Ok(()),
                Event::Eof => return Err(broken()),
                Event::Start(_) if depth == DEEPEST => return Err(broken()),
                Event::Start(tag) => {
                    let name = tag.local_name().into_inner();
                    passing = passing.or(passed_over.contains(&name).then_some(depth));
                    depth += 1;
                    if passing.is_none() {
                        visit(XmlEvent::Open(name, Tag(&tag)))?;
                    }
                }
                Event::End(tag) => {
                    depth = depth.saturating_sub(1);
                    if passing.is_none() {
                        visit(XmlEvent::Close(tag.local_name().into_inner()))?;
                    }
                    passing = passing.filter(|&from| from < depth);
                }
                _ if passing.is_some() => {}
                Event::Text(text) => visit(XmlEvent::Text(&text.xml10_content()))?,
                Event::CData(text) => visit(XmlEvent::Text(&text.xml10_content()))?,
                Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(|_| broken())? {
                    Some(character) => visit(XmlEvent::Text(character.encode_utf8(&mut [0; 4])))?,
                    None => visit(XmlEvent::Text(resolve_xml_entity(&entity).ok_or_else(broken)?))?,
                },
                _ => {}
            }
        }
    }
}
