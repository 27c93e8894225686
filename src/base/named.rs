//! Enums that users type by name, and the forgiving way in which names are matched.

/// A closed set of values, each with one name and any number of other spellings.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];
    const NAMES: &'static [&'static str];

    /// The name first, then the other spellings.
    fn spellings(self) -> &'static [&'static str];

    /// Ignores letter case, a plural `s`, and whether words are parted by a space, `-` or `_`.
    fn from_name(typed: &str) -> Option<Self> {
        let typed = fold(typed);
        // Folding is slow, and the first letter rules most out.
        let may_be = |name: &&&str| {
            name.get(..1).is_none_or(|first| !first.starts_with(char::is_lowercase) || typed.starts_with(first))
        };
        let find = |same: &dyn Fn(&str) -> bool| {
            Self::ALL
                .iter()
                .copied()
                .find(|value| value.spellings().iter().filter(may_be).any(|name| same(&fold(name))))
        };
        find(&|name| name == typed)
            .or_else(|| find(&|name| typed.strip_suffix('s') == Some(name) || name.strip_suffix('s') == Some(&typed)))
    }
}

/// The form in which two names are compared.
pub fn fold(name: &str) -> String {
    let words = name.split(|c: char| c.is_whitespace() || c == '_' || c == '-').filter(|word| !word.is_empty());
    let mut folded = String::with_capacity(name.len());
    for word in words {
        folded.extend((!folded.is_empty()).then_some('-'));
        folded.push_str(word);
    }
    folded.make_ascii_lowercase();
    if folded.is_ascii() { folded } else { folded.to_lowercase() }
}

/// With its first letter a capital.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The known name that `typed` is most likely a slip for.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = fold(typed);
    let allowed = (typed.chars().count() / 3).clamp(1, 3);
    // Edit distance is quadratic, and a very long word is no slip.
    let near = known.into_iter().filter(|name| name.len().abs_diff(typed.len()) <= 4 * allowed);
    let distances = near.map(|name| (strsim::damerau_levenshtein(&typed, &fold(name)), name));
    distances.filter(|&(distance, _)| distance <= allowed).min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}

pub fn by_name<'de, T: Named, D: serde::Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    let typed: String = serde::Deserialize::deserialize(deserializer)?;
    let exact = T::NAMES.iter().position(|&name| name == typed).map(|place| T::ALL[place]);
    exact.or_else(|| T::from_name(&typed)).ok_or_else(|| serde::de::Error::unknown_variant(&typed, T::NAMES))
}

/// Declares a [`Named`] enum: `Marsh = "marsh" | "swamp"`. It is displayed, saved and read as its name.
macro_rules! named {
    ($(#[$doc:meta])* $vis:vis enum $name:ident {
        $($(#[$variant_doc:meta])* $variant:ident = $first:literal $(| $other:literal)*),+ $(,)?
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        $vis enum $name { $($(#[$variant_doc])* $variant),+ }

        impl $name {
            /// As users type it.
            pub fn name(self) -> &'static str {
                $crate::base::named::Named::spellings(self)[0]
            }
        }

        impl $crate::base::named::Named for $name {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            const NAMES: &'static [&'static str] = &[$($first),+];

            fn spellings(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$first $(, $other)*]),+ }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.write_str(self.name())
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                $crate::base::named::by_name(deserializer)
            }
        }
    };
}
pub(crate) use named;

pub fn numbered_id(stem: &str, number: usize) -> String {
    format!("{stem}-{number:02}")
}

/// "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    named! {
        enum Terrain { Forest = "forest", Marsh = "marsh" | "wetland", Hills = "hills" }
    }

    #[test]
    fn common_spellings_are_one_name() {
        assert_eq!(Terrain::from_name("Forests"), Some(Terrain::Forest));
        assert_eq!(Terrain::from_name(" WETLANDS"), Some(Terrain::Marsh));
        assert_eq!(Terrain::from_name("hill"), Some(Terrain::Hills));
        assert_eq!((Terrain::from_name("forrest"), Terrain::NAMES.len()), (None, 3));
    }

    #[test]
    fn a_slip_finds_its_name_and_nonsense_finds_none() {
        assert_eq!(nearest("cuont", ["shape", "count"]), Some("count"));
        assert_eq!(nearest("zebra", ["shape", "count"]), None);
    }
}
