//! Macros that implement parsing, printing and serde for the types of a game.

/// Implements serde for types that have `Display` and `FromStr`, by storing their text.
///
/// Loading then validates a value just as parsing does, and data in a binary format still opens
/// after a type has gained a field.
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
            fn deserialize<D: ::serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                $crate::support::deserialize_text(source, str::parse)
            }
        }
    )+};
}

/// Implements serde for a position, by storing its text and the text of its rules.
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

/// Implements `Display` and a tolerant `FromStr` for an enum whose variants are keywords.
///
/// It takes the type, the option's name and the expected values for an error to give, and then the
/// spellings of each variant. The first spelling is the one that is written.
///
/// ```
/// #[derive(Clone, Copy)]
/// enum Pace {
///     Slow,
///     Fast,
/// }
/// game_core::keyword_option!(Pace, "pace", "slow or fast", Slow = "slow" | "lent", Fast = "fast");
///
/// assert_eq!("Lent".parse::<Pace>().unwrap().to_string(), "slow");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! keyword_option {
    (
        $type:ty,
        $name:literal,
        $expected:literal,
        $($variant:ident = $word:literal $(| $alias:literal)*),+
    ) => {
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
