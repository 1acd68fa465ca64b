//! The time control of a game, and the way that a time is written as text.

use core::{fmt, str::FromStr, time::Duration};

use game_core::text;

use crate::messages::Refusal;

const SHORTEST: Duration = Duration::from_millis(1);
const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

/// The time that each player has for the whole game, and what it gains with each move (*cadence*).
///
/// Its text is the initial time and the increment in seconds, such as `300+5`. An increment of 0
/// may be left out. Any other text is refused with [`Refusal::BadTimeControl`].
///
/// ```
/// use std::time::Duration;
/// use game_session::TimeControl;
///
/// let blitz = TimeControl::new(Duration::from_secs(300), Duration::from_millis(2500));
/// assert_eq!(blitz.to_string(), "300+2.5");
/// assert_eq!("300 + 2.5".parse(), Ok(blitz));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    initial: Duration,
    increment: Duration,
}

impl TimeControl {
    /// Creates a time control. Each time is cut to whole milliseconds and to a year at most, and
    /// the initial time is raised to one millisecond at least.
    pub fn new(initial: Duration, increment: Duration) -> Self {
        let cut = |time: Duration| Duration::from_millis(time.min(LONGEST).as_millis() as u64);
        Self { initial: cut(initial).max(SHORTEST), increment: cut(increment) }
    }

    /// Returns the time that each player starts with.
    pub const fn initial(self) -> Duration {
        self.initial
    }

    /// Returns the time that a player gains with each of its moves.
    pub const fn increment(self) -> Duration {
        self.increment
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", Seconds(self.initial), Seconds(self.increment))
    }
}

impl FromStr for TimeControl {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let (initial, increment) = text.split_once('+').unwrap_or((text, "0"));
        let initial = Seconds::read(initial).ok_or(Refusal::BadTimeControl)?;
        let increment = Seconds::read(increment).ok_or(Refusal::BadTimeControl)?;
        if !(SHORTEST..=LONGEST).contains(&initial) || increment > LONGEST {
            return Err(Refusal::BadTimeControl);
        }
        Ok(Self::new(initial, increment))
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_text!(TimeControl);

/// A time as text: seconds, with up to three decimals.
pub(crate) struct Seconds(pub(crate) Duration);

impl Seconds {
    /// Reads a time such as `300`, `2.5` or `0,025`.
    pub(crate) fn read(text: &str) -> Option<Duration> {
        let (whole, decimals) = text::trim(text).split_once(['.', ',']).unwrap_or((text, "0"));
        let last_digit_in_milliseconds = match decimals.len() {
            1 => 100,
            2 => 10,
            3 => 1,
            _ => return None,
        };
        let seconds = Duration::from_secs(text::read_number(whole)?);
        let milliseconds = text::read_number::<u64>(decimals)? * last_digit_in_milliseconds;
        Some(seconds + Duration::from_millis(milliseconds))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(time) = self;
        let whole = time.as_secs();
        match time.subsec_millis() {
            0 => write!(f, "{whole}"),
            millis if millis.is_multiple_of(100) => write!(f, "{whole}.{}", millis / 100),
            millis if millis.is_multiple_of(10) => write!(f, "{whole}.{:02}", millis / 10),
            millis => write!(f, "{whole}.{millis:03}"),
        }
    }
}
