//! The players' clocks, which run on the caller's time.

use alloc::vec::Vec;
use core::{fmt, str::FromStr, time::Duration};

use game_core::{Player, text};

use crate::refusal::Refusal;

const SHORTEST: Duration = Duration::from_millis(1);
const LONGEST: Duration = Duration::from_secs(365 * 24 * 3600);

/// Taking an increment back never leaves a clock with less than this.
const LEAST_AFTER_UNDO: Duration = Duration::from_secs(1);

/// The time that each player has for the whole game, and what it gains with each move (*cadence*).
///
/// Its text is both in seconds, and may leave out an increment of 0.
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
    /// Each time is cut to whole milliseconds and to a year at most. The initial time is at least
    /// one millisecond.
    pub fn new(initial: Duration, increment: Duration) -> Self {
        let fitted = |time: Duration| Duration::from_millis(time.min(LONGEST).as_millis() as u64);
        Self { initial: fitted(initial).max(SHORTEST), increment: fitted(increment) }
    }

    /// The time that each player starts with.
    pub const fn initial(self) -> Duration {
        self.initial
    }

    /// The time that a player gains with each of its moves.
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
        match (Seconds::read(initial), Seconds::read(increment)) {
            (Some(initial), Some(increment))
                if (SHORTEST..=LONGEST).contains(&initial) && increment <= LONGEST =>
            {
                Ok(Self::new(initial, increment))
            }
            _ => Err(Refusal::BadTimeControl),
        }
    }
}

#[cfg(feature = "serde")]
game_core::stored_as_text!(TimeControl);

/// A time as text: seconds, with up to three decimals.
pub(crate) struct Seconds(pub(crate) Duration);

impl Seconds {
    pub(crate) fn read(text: &str) -> Option<Duration> {
        let (whole, decimals) = text::trim(text).split_once(['.', ',']).unwrap_or((text, "0"));
        let missing_digits = 3_usize.checked_sub(decimals.len())?;
        let milliseconds = text::read_number::<u32>(decimals)? * 10_u32.pow(missing_digits as u32);
        Some(Duration::new(text::read_number(whole)?, milliseconds * 1_000_000))
    }
}

impl fmt::Display for Seconds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let whole = self.0.as_secs();
        match self.0.subsec_millis() {
            0 => write!(f, "{whole}"),
            rest if rest.is_multiple_of(100) => write!(f, "{whole}.{}", rest / 100),
            rest if rest.is_multiple_of(10) => write!(f, "{whole}.{:02}", rest / 10),
            rest => write!(f, "{whole}.{rest:03}"),
        }
    }
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    /// By seat.
    pub(crate) left: [Duration; 6],
    /// The latest time that the caller has given. It is `None` while the clocks are paused.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub(crate) last_tick: Option<Duration>,
    /// By seat, the number of moves that have had their increment. It is above the moves in the
    /// game where a clock was too low to give one back.
    paid_moves: [u32; 6],
    /// What the computers were charged, in order, so that it can be given back.
    thoughts: Vec<Thought>,
}

/// The time that a computer spent at one place.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
struct Thought {
    place: u32,
    player: Player,
    time: Duration,
}

impl Clocks {
    /// Full clocks, for a game in which each seat has made so many moves.
    pub(crate) fn new(control: TimeControl, moves: [u32; 6]) -> Self {
        Self {
            control,
            left: [control.initial; 6],
            last_tick: None,
            paid_moves: moves,
            thoughts: Vec::new(),
        }
    }

    /// Returns the time by which `now` is past the latest tick.
    pub(crate) fn tick(&mut self, now: Duration) -> Duration {
        let last = self.last_tick.unwrap_or(now);
        self.last_tick = Some(last.max(now));
        now.saturating_sub(last)
    }

    /// Gives or takes back increments, so that a player has had one for each of its moves.
    pub(crate) fn settle_increments(&mut self, player: Player, moves: u32) {
        let increment = self.control.increment;
        let left = &mut self.left[player.index()];
        let paid = &mut self.paid_moves[player.index()];
        if moves >= *paid {
            *left = left.saturating_add(increment * (moves - *paid));
            *paid = moves;
        } else {
            let spare = left.saturating_sub(LEAST_AFTER_UNDO);
            let affordable = spare.as_nanos().checked_div(increment.as_nanos());
            let taken = affordable.unwrap_or(u128::MAX).min((*paid - moves).into()) as u32;
            *left -= increment * taken;
            *paid -= taken;
        }
    }

    /// Notes time that a computer was charged at a place.
    pub(crate) fn note_thought(&mut self, player: Player, place: usize, time: Duration) {
        let place = place as u32;
        match self.thoughts.last_mut() {
            Some(last) if last.place == place && last.player == player => {
                last.time = last.time.saturating_add(time);
            }
            _ if time.is_zero() => {}
            _ => self.thoughts.push(Thought { place, player, time }),
        }
    }

    /// Gives the computers back what they were charged at this place and after it.
    pub(crate) fn refund_thoughts(&mut self, place: usize) {
        while let Some(thought) = self.thoughts.pop_if(|last| last.place as usize >= place) {
            let left = &mut self.left[thought.player.index()];
            *left = left.saturating_add(thought.time);
        }
    }

    /// What a computer may spend on one move, so that its time never runs out.
    pub(crate) fn move_budget(&self, player: Player) -> Duration {
        let left = self.left[player.index()];
        (left / 30 + self.control.increment / 2).min(left / 2)
    }
}
