use core::fmt;

/// What a move did, for an interface to show. `Display` says it in words.
///
/// ```
/// use puluc::{Position, Rules};
///
/// let mut position = Position::parse("3/-/Br/-/-/-/-/-/-/-/4 R 2", Rules::default())?;
/// let effect = position.play("0-2".parse()?)?;
/// assert!(effect.entered());
/// assert_eq!((effect.captured(), effect.recaptured()), (1, 1));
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
    /// What the move that led to a place of a history did. It is `None` after a throw or a ruling.
    #[cfg(feature = "history")]
    pub fn at(history: &crate::History, place: usize) -> Option<Self> {
        let index = place.checked_sub(1)?;
        let chosen = history.entries().get(index)?.action()?.to_move()?;
        Some(history.position_at(index)?.play_unchecked(chosen))
    }

    /// Whether a piece left its spiral.
    pub const fn entered(self) -> bool {
        self.entered
    }

    /// The number of enemy pieces that the move landed on (*prise*).
    pub const fn captured(self) -> u8 {
        self.captured
    }

    /// The number of the mover's own pieces that were prisoners in the pile it landed on.
    pub const fn recaptured(self) -> u8 {
        self.recaptured
    }

    /// The number of the mover's pieces that ran off the track, and wait on their spiral again.
    pub const fn returned(self) -> u8 {
        self.returned
    }

    /// The number of prisoners that were carried off the track, and left the game for good.
    pub const fn removed(self) -> u8 {
        self.removed
    }
}

impl fmt::Display for Effect {
    /// Writes nothing for a plain advance or a pass.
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
    fn write(self, f: &mut fmt::Formatter<'_>, enters: &str, verbs: [&str; 4]) -> fmt::Result {
        let counts =
            verbs.into_iter().zip([self.captured, self.recaptured, self.returned, self.removed]);
        let mut joint = "";
        if self.entered {
            f.write_str(enters)?;
            joint = ", ";
        }
        for (verb, count) in counts.filter(|&(_, count)| count > 0) {
            write!(f, "{joint}{verb} {count}")?;
            joint = ", ";
        }
        Ok(())
    }
}

#[cfg(feature = "serde")]
mod stored {
    use serde::{Deserialize, Deserializer, de::Error};

    use super::Effect;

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
            let counts = [effect.captured, effect.recaptured, effect.returned, effect.removed];
            // A move advances, brings one piece home, captures one or captures a pile. It may also
            // carry prisoners off the track, but not as it enters.
            match (effect.entered, counts) {
                (_, [0, 0, 0 | 1, 0] | [1, 0, 0, 0] | [1..=10, 1..=9, 0, 0])
                | (false, [0, 0, 1..=10, 1..=10]) => Ok(effect),
                _ => Err(D::Error::custom("no move has this effect")),
            }
        }
    }
}
