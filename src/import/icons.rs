//! Iconify's JSON packs.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::picture::Intent;
use crate::base::limits::FILE_BYTES;
use crate::base::{Problem, Result, fold, quoted};
use crate::scene::thumbnail::Thumbnail;
use crate::scene::{Picture, Theme};
use crate::settings::{Description, Fields, Input, Node, Reader};

/// The format's default width and height.
const SIDE: f64 = 16.0;
/// Aliases that lead on further than this go round in a circle.
const LONGEST_CHAIN: usize = 24;

pub struct Packs {
    packs: Vec<Pack>,
    /// One could not be read, so an icon that is not found may well be there.
    is_incomplete: bool,
}

#[derive(Deserialize)]
struct Pack {
    prefix: String,
    icons: BTreeMap<String, Icon>,
    #[serde(default)]
    aliases: BTreeMap<String, Icon>,
    info: Option<Value>,
    left: Option<f64>,
    top: Option<f64>,
    width: Option<f64>,
    height: Option<f64>,
    #[serde(skip)]
    credit: Option<Arc<str>>,
}

/// An icon has a body, and an alias a parent.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Icon {
    body: Option<String>,
    parent: Option<String>,
    left: Option<f64>,
    top: Option<f64>,
    width: Option<f64>,
    height: Option<f64>,
    /// In quarter turns.
    rotate: u8,
    h_flip: bool,
    v_flip: bool,
}

impl Packs {
    pub fn read(fields: &Fields, key: &Description, theme: &Theme) -> Self {
        let packs = fields.each(key, |node| Pack::read(node, fields.reader, theme)).unwrap_or_default();
        Self { is_incomplete: packs.len() < fields.node(key).map_or(0, |node| node.items().len()), packs }
    }

    /// `node` is `pack:name`.
    pub fn icon(&self, node: &Node, reader: &Reader) -> Option<Artwork> {
        let (prefix, icon) = node.text().ok()?.split_once(':').map(|(prefix, icon)| (fold(prefix), fold(icon)))?;
        let packs = || self.packs.iter().filter(|pack| fold(&pack.prefix) == prefix);
        let Some((pack, svg)) = packs().find_map(|pack| Some((pack, pack.svg(&icon)?))) else {
            let problem = match packs().next() {
                Some(pack) => Problem::unknown("icon", &icon, pack.icons.keys().map(String::as_str)),
                None if self.is_incomplete => return None,
                None => Problem::new(format!("no icon pack is called {}", quoted(&prefix)))
                    .hint("list its JSON file under `icons`"),
            };
            reader.report(problem.at(&node.place));
            return None;
        };
        let name = format!("{prefix}:{icon}");
        let picture = reader.accept(Picture::from_svg(reader, &name, &svg, &node.place, Intent::WHOLE))?;
        Some(Artwork { is_icon: true, credit: pack.credit.clone(), ..Artwork::new(name, picture) })
    }
}

impl Pack {
    fn read(node: &Node, reader: &Reader, theme: &Theme) -> Result<Self> {
        let file = reader.file(node)?;
        let mut pack: Self = serde_json::from_str(&file.text()?.text).map_err(|_| {
            Problem::new(format!("{} is not an Iconify pack", file.name))
                .hint("use the icons.json of a package such as @iconify-json/game-icons")
        })?;
        let info = pack.info.take().or_else(|| info_beside(&file, reader));
        match info.and_then(|info| credit(&info, &pack.prefix)) {
            Some(credit) => pack.credit = Some(theme.fonts.check(&credit)?.into()),
            None => reader.report(
                node.problem(format!("{} names no author or licence, so none is printed", file.name))
                    .hint("put the pack's info.json beside it")
                    .warning(),
            ),
        }
        Ok(pack)
    }

    fn svg(&self, name: &str) -> Option<String> {
        let find = |name: &str| self.icons.get(name).or_else(|| self.aliases.get(name));
        let chain: Vec<&Icon> =
            std::iter::successors(find(name), |icon| find(icon.parent.as_ref()?)).take(LONGEST_CHAIN).collect();
        let body = chain.last()?.body.as_ref()?;
        let measure = |own: fn(&Icon) -> Option<f64>, packs| chain.iter().find_map(|icon| own(icon)).or(packs);
        let width = measure(|icon| icon.width, self.width).unwrap_or(SIDE);
        let height = measure(|icon| icon.height, self.height).unwrap_or(SIDE);
        let x = measure(|icon| icon.left, self.left).unwrap_or(0.0) + width / 2.0;
        let y = measure(|icon| icon.top, self.top).unwrap_or(0.0) + height / 2.0;

        let turns = chain.iter().map(|icon| u32::from(icon.rotate)).sum::<u32>() % 4;
        let sign = |flips: fn(&Icon) -> bool| chain.iter().fold(1, |sign, icon| if flips(icon) { -sign } else { sign });
        let flip = format!("{} {}", sign(|icon| icon.h_flip), sign(|icon| icon.v_flip));
        let (width, height) = if turns % 2 == 1 { (height, width) } else { (width, height) };
        let view = format!("{} {} {width} {height}", -width / 2.0, -height / 2.0);
        let place = format!("rotate({}) scale({flip}) translate({} {})", turns * 90, -x, -y);
        let spaces = r#"xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink""#;
        Some(format!(r#"<svg {spaces} viewBox="{view}"><g transform="{place}">{body}</g></svg>"#))
    }
}

fn info_beside(pack: &Input, reader: &Reader) -> Option<Value> {
    let file = reader.open("info.json", pack.path.with_file_name("info.json"), FILE_BYTES).ok()?;
    serde_json::from_str(&file.text().ok()?.text).ok()
}

/// "Icons: Game Icons by GameIcons (address), CC BY 3.0 (address)."
fn credit(info: &Value, prefix: &str) -> Option<String> {
    // Packs are kept together in folders, where an info.json may be another's.
    if info["prefix"].as_str().is_some_and(|other| other != prefix) {
        return None;
    }
    let with_address = |entry: &Value, key: &str| {
        let name = entry[key].as_str().or(entry.as_str())?;
        Some(entry["url"].as_str().map_or_else(|| name.to_owned(), |address| format!("{name} ({address})")))
    };
    let author = with_address(&info["author"], "name").map(|author| format!(" by {author}"));
    let licence = with_address(&info["license"], "title").map(|licence| format!(", {licence}"));
    let terms: String = author.into_iter().chain(licence).collect();
    (!terms.is_empty()).then(|| format!("Icons: {}{terms}.", info["name"].as_str().unwrap_or(prefix)))
}

/// A picture or an icon.
pub struct Artwork {
    /// The file's name, or the icon's with its pack's.
    pub name: String,
    pub picture: Picture,
    pub is_icon: bool,
    /// It shows only on a dark ground.
    pub is_pale: bool,
    pub credit: Option<Arc<str>>,
}

impl Artwork {
    pub fn new(name: String, picture: Picture) -> Self {
        Self { name, is_pale: Thumbnail::of(&picture).is_pale(), picture, is_icon: false, credit: None }
    }
}
