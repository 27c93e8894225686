//! The first stage: the user's files become checked settings.
//!
//! YAML is parsed to a tree that keeps every value as typed, with its place, and is validated from there. A derived
//! `Deserialize` would stop at the first error, mind letter case, and read `007` as a number.

mod fields;
mod format;
mod jobs;
mod key;
pub mod length;
mod node;
mod paper;
pub mod picture;
mod print;
mod reader;
mod rerolls;
pub mod schema;
mod selection;
pub mod table;
mod text_file;
pub mod yaml;

pub use fields::Fields;
pub use format::Format;
pub use jobs::{Job, Overrides, job_from_words, read_jobs};
pub use key::{Form, Key};
pub use node::{Node, Value};
pub use paper::parse_paper;
pub use print::{CutGuide, Print, SvgText};
pub use reader::{Input, Reader};
pub use rerolls::read_rerolls;
pub use selection::{Selectable, Selection};
