//! The text and serde of options and positions.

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
