//! What a move did: whether it entered a piece, and how many pieces it captured or took off the
//! track.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *pile* is the pieces on one square. The colour on top holds it, and the other colour's pieces in
//! it are *prisoners*.

use core::fmt;

/// What a move did, for an interface to show. `Display` says it in words.
///
/// ```
/// use puluc::{Position, Rules};
///
/// let mut position = Position::parse("3/-/Br/-/-/-/-/-/-/-/4 R 2", Rules::default())?;
/// let effect = position.play("0-2".parse()?)?;
/// assert!(effect.entered());
/// assert_eq!(effect.captured(), 1);
/// assert_eq!(effect.recaptured(), 1);
/// assert_eq!(effect.to_string(), "enters, captures 1, wins back 1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Effect {
    pub(crate) entered: bool,
    pub(crate) captured: u8,
    pub(crate) recaptured: u8,
    pub(crate) returned: u8,
    pub(crate) removed: u8,
}

impl Effect {
    /// Returns the effect of the move that brought a history to `ply`, which counts the history's
    /// entries. It returns `None` at the start, after a throw or a ruling, and past the end.
    ///
    /// ```
    /// use puluc::{Effect, Record};
    ///
    /// // The throw is the first entry, and the move is the second.
    /// let record: Record = "1. 3:0-3".parse()?;
    /// assert_eq!(Effect::at(record.history(), 1), None);
    /// assert!(Effect::at(record.history(), 2).is_some_and(Effect::entered));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "history")]
    pub fn at(history: &crate::History, ply: usize) -> Option<Self> {
        let index = ply.checked_sub(1)?;
        let action = history.entries().get(index)?.action()?;
        let mut before = history.position_at(index)?;
        Some(before.play_unchecked(action.to_move()?))
    }

    /// Returns whether a piece left its spiral.
    pub const fn entered(self) -> bool {
        self.entered
    }

    /// Returns the number of enemy pieces that the move landed on, and so captured (*prise*).
    pub const fn captured(self) -> u8 {
        self.captured
    }

    /// Returns the number of the mover's own pieces that were prisoners in the pile that it landed
    /// on.
    pub const fn recaptured(self) -> u8 {
        self.recaptured
    }

    /// Returns the number of the mover's pieces that ran off the track, and wait on their spiral
    /// again.
    pub const fn returned(self) -> u8 {
        self.returned
    }

    /// Returns the number of prisoners that were carried off the track, and left the game for good.
    pub const fn removed(self) -> u8 {
        self.removed
    }
}

impl fmt::Display for Effect {
    /// Writes the effect in words. It writes nothing for a plain advance or a pass.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, "enters", ["captures", "wins back", "brings home", "removes"])
    }
}

impl game_core::Localize for Effect {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f, "entre", ["en prend", "en délivre", "en ramène", "en élimine"])
    }
}

impl Effect {
    /// Writes the parts of the effect, joined by commas. `enters` is the word for entering, and
    /// `verbs` are those for the captured, recaptured, returned and removed pieces.
    fn write(self, f: &mut fmt::Formatter<'_>, enters: &str, verbs: [&str; 4]) -> fmt::Result {
        let mut separator = "";
        if self.entered {
            f.write_str(enters)?;
            separator = ", ";
        }
        let counts = [self.captured, self.recaptured, self.returned, self.removed];
        for (verb, count) in verbs.into_iter().zip(counts) {
            if count > 0 {
                write!(f, "{separator}{verb} {count}")?;
                separator = ", ";
            }
        }
        Ok(())
    }
}

/// Reads a stored effect, and refuses one that no move can have.
#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, de::Error};

    use super::Effect;

    /// The fields of an [`Effect`], which serde reads without any check.
    #[derive(Deserialize)]
    #[serde(remote = "Effect", rename = "Effect")]
    struct Unchecked {
        entered: bool,
        captured: u8,
        recaptured: u8,
        returned: u8,
        removed: u8,
    }

    impl<'de> Deserialize<'de> for Effect {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let effect = Unchecked::deserialize(deserializer)?;
            if !is_possible(effect) {
                return Err(D::Error::custom("no move has this effect"));
            }
            Ok(effect)
        }
    }

    /// Returns whether some move has this effect, with up to ten pieces a side.
    fn is_possible(effect: Effect) -> bool {
        match [effect.captured, effect.recaptured, effect.returned, effect.removed] {
            // The move advances, or brings a lone piece home.
            [0, 0, 0 | 1, 0] => true,
            // It captures a lone piece, or a pile that holds some of the mover's pieces.
            [1, 0, 0, 0] | [1..=10, 1..=9, 0, 0] => true,
            // It carries prisoners off the track, which a piece that enters does not have.
            [0, 0, 1..=10, 1..=10] => !effect.entered,
            _ => false,
        }
    }
}
