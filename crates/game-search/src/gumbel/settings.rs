//! The settings of the tree search.

use super::error::{MAX_SIMULATIONS, TreeError};

/// How a [`TreeSearch`](crate::TreeSearch) or [`SelfPlay`](crate::SelfPlay) searches.
///
/// ```
/// use game_search::TreeSettings;
///
/// let for_training = TreeSettings::new(32);
/// let for_a_match = TreeSettings::new(200).with_noise(0.0);
/// assert_eq!(for_training, TreeSettings::new(32).with_noise(1.0).with_candidates(16));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TreeSettings {
    pub(super) simulations: u32,
    pub(super) candidates: u32,
    pub(super) noise: f32,
    pub(super) discount: f32,
    pub(super) value_scale: f32,
}

impl TreeSettings {
    /// The most simulations of all the searches that run side by side, each root counting as one.
    pub const MAX_SIMULATIONS: u32 = MAX_SIMULATIONS;

    /// Returns the settings for this many simulations in each search. A simulation adds one move to
    /// the tree. With none, the model's policy chooses alone.
    pub const fn new(simulations: u32) -> Self {
        Self { simulations, candidates: 16, noise: 1.0, discount: 1.0, value_scale: 0.1 }
    }

    /// Shares the simulations among this many of the root's moves, which are drawn from the model's
    /// policy. The default is 16, and the least is 1.
    pub const fn with_candidates(self, candidates: u32) -> Self {
        Self { candidates, ..self }
    }

    /// Sets the scale of the Gumbel noise at the root, from 0 to 1,000. At the default of 1 the
    /// move is a sample of an improved policy, as self-play needs. At 0 it is the best move found.
    pub const fn with_noise(self, noise: f32) -> Self {
        Self { noise, ..self }
    }

    /// Multiplies a return (a player's result) by this factor, from 0 to 1, for each move until it
    /// is earned. The default is 1. A little less makes a winner hurry in a game that could go on
    /// for ever.
    pub const fn with_discount(self, discount: f32) -> Self {
        Self { discount, ..self }
    }

    /// Sets how much the values that the search finds weigh against the model's policy, from 0 to
    /// 1,000. The default is 0.1.
    ///
    /// The best move of a position gains `scale × (50 + n)` in logit on the worst, where `n` is the
    /// most simulations that one of its moves has had.
    pub const fn with_value_scale(self, value_scale: f32) -> Self {
        Self { value_scale, ..self }
    }

    /// Checks that every setting is within its range.
    pub(super) fn check(&self) -> Result<(), TreeError> {
        let refusal = |name, expected| Err(TreeError::BadSetting { name, expected });
        if self.candidates == 0 {
            refusal("candidates", "at least 1")
        } else if !(0.0..=1000.0).contains(&self.noise) {
            refusal("noise", "from 0 to 1000")
        } else if !(0.0..=1.0).contains(&self.discount) {
            refusal("discount", "from 0 to 1")
        } else if !(0.0..=1000.0).contains(&self.value_scale) {
            refusal("value scale", "from 0 to 1000")
        } else {
            self.check_size(1)
        }
    }

    /// Checks that this many trees together stay within [`Self::MAX_SIMULATIONS`].
    pub(super) fn check_size(&self, trees: usize) -> Result<(), TreeError> {
        let total = (u64::from(self.simulations) + 1).saturating_mul(trees as u64);
        if total > u64::from(MAX_SIMULATIONS) { Err(TreeError::TooLarge) } else { Ok(()) }
    }
}
