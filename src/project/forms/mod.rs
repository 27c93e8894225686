//! What an editor needs, so that it holds no rule, default or list of its own: the [`catalogue`] of kinds and keys, the
//! [`outline`] of a text, and changes to it that a form, a die or a dropped file asks for.
//!
//! The JSON here serves the studio, and may change with it.

mod catalogue;
mod changes;
mod dice;
mod drops;
mod figures;
mod outline;
#[cfg(test)]
mod tests;

pub use self::catalogue::catalogue;
pub use self::changes::{add_job, change, first_settings, from_template, remove_job, sample, value_as_yaml};
pub use self::dice::{dice, reroll, roll};
pub use self::drops::{open_settings, take_files};
pub use self::outline::outline;
