//! The one description of each key, from which come validation, the schema and the settings reference.

use crate::named::fold;

#[derive(Debug)]
pub struct Key {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    pub form: Form,
    /// For people to read; empty if there is none.
    pub default: &'static str,
    /// A sentence or two for the manual and for editors. Names go in backticks.
    pub about: &'static str,
    /// It changes how a job is printed and not its content, so a `same_as` job may set it.
    pub is_print_only: bool,
}

/// What a value looks like, for the schema. Ranges are checked where the key is read.
#[derive(Debug)]
pub enum Form {
    Text,
    Whole,
    Number,
    Flag,
    Length,
    Names(&'static [&'static str]),
    List(&'static Form),
    /// Keys of the user's choosing.
    Map(&'static Form),
    Record(&'static [Key]),
    Either(&'static [Form]),
}

impl Key {
    pub const fn new(name: &'static str, form: Form, default: &'static str, about: &'static str) -> Self {
        Self { name, aliases: &[], form, default, about, is_print_only: false }
    }

    pub const fn or(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn print_only(self) -> Self {
        Self { is_print_only: true, ..self }
    }

    pub fn answers_to(&self, typed: &str) -> bool {
        let typed = fold(typed);
        std::iter::once(&self.name).chain(self.aliases).any(|name| fold(name) == typed)
    }
}
