//! The seats at a game.

/// The most players that a game may have.
pub(crate) const MAX_PLAYERS: usize = 6;

/// One of up to six seats at a game. Each game has its own colours, which convert to this type.
///
/// A player has no text of its own. To show one, use the game's colour of the same
/// [`index`](Self::index), or `Session::view_player` in the crate `game-session`.
///
/// ```
/// use game_core::Player;
///
/// let blue: Player = puluc::Colour::Blue.into();
/// assert_eq!(blue.index(), 1);
/// assert_eq!(Player::from_index(1), Some(blue));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    /// Every seat, in order of index.
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// Returns the seat with this index, or `None` if the index is 6 or more.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < MAX_PLAYERS { Some(Self(index as u8)) } else { None }
    }

    /// Returns the seat's index, from 0 to 5.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A player is stored as its index.
#[cfg(feature = "serde")]
mod serde_impls {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    use super::Player;

    impl Serialize for Player {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.0.serialize(serializer)
        }
    }

    impl<'de> Deserialize<'de> for Player {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let index = u8::deserialize(deserializer)?;
            Self::from_index(index.into()).ok_or_else(|| D::Error::custom("a player is 0 to 5"))
        }
    }
}
