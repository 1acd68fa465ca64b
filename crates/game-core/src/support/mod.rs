//! Code that the crates of this workspace share. It is no part of the public API.

#[cfg(feature = "serde")]
mod stored;

use core::fmt::{self, Write};

/// Scrambles a number, one to one (the finaliser of SplitMix64). Stable hashes rest on it.
#[inline]
pub const fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// A generator for a choice in one position. One seed can then serve for a whole game.
#[cfg(feature = "rand")]
pub fn seeded<G: crate::StableHash>(position: &G, seed: u64) -> impl rand::Rng + use<G> {
    let seed = mix(seed) ^ position.stable_hash();
    <rand::rngs::Xoshiro256PlusPlus as rand::SeedableRng>::seed_from_u64(seed)
}

/// Opens an SVG document on a light ground, with a title that stays text, whatever it holds.
pub fn open_svg(f: &mut fmt::Formatter<'_>, [width, height]: [u32; 2], title: &str) -> fmt::Result {
    writeln!(
        f,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" text-anchor="middle">"#
    )?;
    f.write_str("<title>")?;
    for character in title.chars() {
        match character {
            '&' => f.write_str("&amp;")?,
            '<' => f.write_str("&lt;")?,
            '>' => f.write_str("&gt;")?,
            '\t' | '\n' => f.write_char(character)?,
            // XML cannot hold these, even escaped.
            ..' ' | '\u{fffe}' | '\u{ffff}' => f.write_char(char::REPLACEMENT_CHARACTER)?,
            _ => f.write_char(character)?,
        }
    }
    writeln!(f, r##"</title><rect width="100%" height="100%" rx="12" fill="#fffdf8"/>"##)
}

/// Text in the style that an ANSI code selects, or plain without one.
#[derive(Debug)]
pub struct Painted<T>(pub Option<&'static str>, pub T);

impl<T: fmt::Display> fmt::Display for Painted<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(code) = self.0 else { return self.1.fmt(f) };
        write!(f, "\x1b[{code}m")?;
        self.1.fmt(f)?;
        f.write_str("\x1b[0m")
    }
}

#[cfg(feature = "serde")]
pub use stored::{deserialize_position, deserialize_text, serialize_position};

/// Stores types as their text, so that serde validates as their parsers do, and so that a binary
/// format still opens after a type grows.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as_text {
    ($($type:ty),+) => {$(
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                $crate::support::deserialize_text(deserializer, str::parse)
            }
        }
    )+};
}

/// Stores a position as its text and its rules.
#[cfg(feature = "serde")]
#[doc(hidden)]
#[macro_export]
macro_rules! stored_as_position {
    ($type:ty) => {
        impl ::serde::Serialize for $type {
            fn serialize<S: ::serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                $crate::support::serialize_position(self, serializer)
            }
        }

        impl<'de> ::serde::Deserialize<'de> for $type {
            fn deserialize<D: ::serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::support::deserialize_position(source)
            }
        }
    };
}

/// Gives an option's enum `Display` and a tolerant `FromStr`. The first word of each variant is
/// the one written.
#[doc(hidden)]
#[macro_export]
macro_rules! keyword_option {
    ($type:ty, $name:literal, $expected:literal, $($variant:ident = $word:literal $(| $alias:literal)*),+) => {
        impl ::core::fmt::Display for $type {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.pad(match self { $(Self::$variant => $word),+ })
            }
        }

        impl ::core::str::FromStr for $type {
            type Err = $crate::text::RulesError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let keywords = [$(($word, Self::$variant) $(, ($alias, Self::$variant))*),+];
                $crate::text::read_keyword(text, &keywords)
                    .ok_or(Self::Err::BadValue { name: $name, expected: $expected })
            }
        }
    };
}
