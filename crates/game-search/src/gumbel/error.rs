//! The ways in which a call on the tree search can fail.

use crate::SearchError;

/// The value of [`TreeSettings::MAX_SIMULATIONS`](crate::TreeSettings::MAX_SIMULATIONS).
pub(super) const MAX_SIMULATIONS: u32 = 1 << 23;

/// Why a call on a [`TreeSearch`](crate::TreeSearch) or on [`SelfPlay`](crate::SelfPlay) was
/// refused. Nothing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// A setting is out of its range.
    #[error("the setting for {name} must be {expected}")]
    BadSetting {
        /// The name of the setting.
        name: &'static str,
        /// The values that it may have.
        expected: &'static str,
    },
    /// The searches would together exceed
    /// [`MAX_SIMULATIONS`](crate::TreeSettings::MAX_SIMULATIONS).
    #[error("searches side by side have at most {MAX_SIMULATIONS} roots and simulations in all")]
    TooLarge,
    /// A root, or a start of self-play, has no move to choose.
    #[error("position {root}: {cause}")]
    NoMove {
        /// The position's index among those given, from 0.
        root: usize,
        /// Why it has no move.
        cause: SearchError,
    },
    /// The positions differ in the size of their encoding or in their number of players.
    #[error("the positions must share one board and one number of players")]
    OtherEncoding,
    /// Evaluations were submitted while no leaf waited for one.
    #[error("no leaves are waiting for an evaluation")]
    NothingAsked,
    /// The logits have the wrong length for their layout.
    #[error("the model gave {found} logits, and the leaves need {expected}")]
    LogitCount {
        /// The length that the leaves need.
        expected: usize,
        /// The length that was given.
        found: usize,
    },
    /// The values are neither one for each leaf, nor one for each player of each leaf.
    #[error("the model gave {found} values for {leaves} leaves, which need 1 or {players} each")]
    ValueCount {
        /// The number of leaves that wait.
        leaves: usize,
        /// The number of players in each leaf.
        players: usize,
        /// The length that was given.
        found: usize,
    },
    /// A logit is NaN or positive infinity.
    #[error("the model gave a logit that is NaN or +infinity for leaf {leaf}")]
    BadLogit {
        /// The leaf's index among the leaves, from 0.
        leaf: usize,
    },
    /// A value is NaN or infinite.
    #[error("the model gave a value that is NaN or infinite for leaf {leaf}")]
    BadValue {
        /// The leaf's index among the leaves, from 0.
        leaf: usize,
    },
}
