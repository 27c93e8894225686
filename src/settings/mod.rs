//! The first stage: the user's files become checked settings.
//!
//! YAML is parsed to a tree that keeps every value as typed, with its place, and is validated from there. A derived
//! `Deserialize` would stop at the first error, mind letter case, and read `007` as a number.

pub mod edit;
mod fields;
mod format;
mod key;
mod node;
pub mod paper;
mod reader;
mod rerolls;
mod selection;
pub mod text_file;
mod world;
pub mod yaml;

pub use self::fields::{Fields, Use};
pub use self::format::{Format, SvgText};
pub(crate) use self::key::keys;
pub use self::key::{Description, Form, Key, Usual};
pub use self::node::{Node, Value};
pub use self::paper::{PAPER_NAMES, parse_paper};
pub use self::reader::{Dependency, Input, Reader};
pub use self::rerolls::read_rerolls;
pub use self::selection::{Selectable, Selection, parse_range as parse_numbers};
pub use self::world::{Found, Memory, World};
