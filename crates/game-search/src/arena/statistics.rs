//! Intervals, Elo and the sequential test.
//!
//! A round plays one opening from each side, so its games are not independent. The rounds are, and
//! every variance here comes from how much they vary.

use super::error::ArenaError;

/// A normal variable is within this many standard deviations of its mean 95 times in 100.
const Z: f64 = 1.96;

/// A lead of this many Elo points means odds of ten to one.
const ELO_FOR_TENFOLD_ODDS: f64 = 400.0;

/// The sequential test stops when one lead is this many times as likely as the other.
const DECISIVE_RATIO: f64 = 19.0;

/// A measured figure with its 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The figure.
    pub value: f64,
    /// The lower end of the interval.
    pub low: f64,
    /// The upper end of the interval.
    pub high: f64,
}

impl Estimate {
    /// Converts an estimate of a share of the wins into one of the lead in Elo.
    pub(super) fn to_elo(self, sides: usize) -> Self {
        Self {
            value: elo_of_share(self.value, sides),
            low: elo_of_share(self.low, sides),
            high: elo_of_share(self.high, sides),
        }
    }
}

/// Returns the lead in Elo over each rival that gives this share of the wins.
fn elo_of_share(share: f64, sides: usize) -> f64 {
    let odds = share * (sides - 1) as f64 / (1.0 - share);
    ELO_FOR_TENFOLD_ODDS * odds.log10()
}

/// Undoes [`elo_of_share`].
fn share_of_elo(elo: f64, sides: usize) -> f64 {
    let odds = 10_f64.powf(elo / ELO_FOR_TENFOLD_ODDS);
    odds / (odds + (sides - 1) as f64)
}

/// Returns Wilson's interval for a share of some trials. It stays sound near 0 and 1, where a plain
/// margin of error does not.
fn wilson_interval(share: f64, trials: f64) -> Estimate {
    let margin = Z * (trials * share * (1.0 - share) + Z * Z / 4.0).sqrt();
    // In this form losing or winning every game gives exactly 0 or 1, so that the Elo has no bound.
    let lower_end = |share: f64| trials * share * share / (trials * share + Z * Z / 2.0 + margin);
    Estimate { value: share, low: lower_end(share), high: 1.0 - lower_end(1.0 - share) }
}

/// The challenger's results, summed by game and by whole round. A game gives from 0 to 1, and a
/// round gives the mean of its games.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Results {
    games: f64,
    game_sum: f64,
    rounds: f64,
    round_sum: f64,
    round_sum_of_squares: f64,
    /// The sum of the games of the round that is being counted.
    current_round_sum: f64,
}

/// The mean and the variance of a round, and the number of rounds that they rest on.
struct RoundStatistics {
    rounds: f64,
    mean: f64,
    variance: f64,
}

impl Results {
    pub(super) fn add_game(&mut self, result: f64) {
        self.games += 1.0;
        self.game_sum += result;
        self.current_round_sum += result;
    }

    pub(super) fn begin_round(&mut self) {
        self.current_round_sum = 0.0;
    }

    /// Counts the current round, once all its games have been added.
    pub(super) fn complete_round(&mut self, sides: usize) {
        let share = self.current_round_sum / sides as f64;
        self.rounds += 1.0;
        self.round_sum += share;
        self.round_sum_of_squares += share * share;
    }

    /// Returns the mean and the variance of the rounds. `distinct_share` is the share of the games
    /// that repeat no other. Only those are evidence, so the rounds are scaled down by it.
    fn round_statistics(&self, distinct_share: f64) -> RoundStatistics {
        // Two made-up rounds are added, one won and one lost. They keep a short run of equal
        // results from looking certain.
        let rounds = distinct_share * self.rounds + 2.0;
        let mean = (distinct_share * self.round_sum + 1.0) / rounds;
        let variance = (distinct_share * self.round_sum_of_squares + 1.0) / rounds - mean * mean;
        RoundStatistics { rounds, mean, variance }
    }

    /// Returns the mean result of a game. Its interval is worked out for the number of independent
    /// games that would vary as much as these rounds do.
    pub(super) fn estimate(&self, distinct_share: f64, sides: usize) -> Estimate {
        if self.games == 0.0 {
            return Estimate { value: 1.0 / sides as f64, low: 0.0, high: 1.0 };
        }
        let RoundStatistics { mean, variance, .. } = self.round_statistics(distinct_share);
        let games_per_round = mean * (1.0 - mean) / variance;
        let rounds = distinct_share * self.games / sides as f64;
        wilson_interval(self.game_sum / self.games, rounds * games_per_round)
    }
}

/// A sequential probability ratio test, which stops a match once it is clear which of two leads in
/// Elo is nearer to the challenger's. It errs one time in twenty either way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    low: f64,
    high: f64,
}

/// Which lead of an [`Sprt`] was accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The challenger's lead is nearer to the lower one.
    Low,
    /// The challenger's lead is nearer to the higher one.
    High,
}

impl Sprt {
    /// Returns a test between two leads in Elo, such as 0 and 20 to prove that a change is a gain.
    ///
    /// ```
    /// use game_search::arena::Sprt;
    ///
    /// assert_eq!(Sprt::new(0.0, 20.0)?.high(), 20.0);
    /// assert!(Sprt::new(20.0, 0.0).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`ArenaError::BadLeads`] unless `-1000 <= low < high <= 1000`.
    pub fn new(low: f64, high: f64) -> Result<Self, ArenaError> {
        if -1000.0 <= low && low < high && high <= 1000.0 {
            Ok(Self { low, high })
        } else {
            Err(ArenaError::BadLeads)
        }
    }

    /// Returns the lower lead.
    pub const fn low(self) -> f64 {
        self.low
    }

    /// Returns the higher lead.
    pub const fn high(self) -> f64 {
        self.high
    }

    /// Returns the verdict, or `None` if more rounds are needed. The ratio of the likelihoods comes
    /// from taking the results of the rounds to be normally distributed.
    pub(super) fn verdict(
        self,
        results: &Results,
        distinct_share: f64,
        sides: usize,
    ) -> Option<Verdict> {
        let low = share_of_elo(self.low, sides);
        let high = share_of_elo(self.high, sides);
        let RoundStatistics { rounds, mean, variance } = results.round_statistics(distinct_share);
        let log_ratio = rounds * (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        if log_ratio.abs() < DECISIVE_RATIO.ln() {
            None
        } else if log_ratio > 0.0 {
            Some(Verdict::High)
        } else {
            Some(Verdict::Low)
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use game_core::rand::{SeedableRng, rngs::Xoshiro256PlusPlus};
    use game_core::random;

    use super::*;

    fn results_of(rounds: impl IntoIterator<Item = [f64; 2]>) -> Results {
        let mut results = Results::default();
        for round in rounds {
            results.begin_round();
            results.add_game(round[0]);
            results.add_game(round[1]);
            results.complete_round(2);
        }
        results
    }

    #[test]
    fn the_interval_matches_a_worked_example() {
        let Estimate { low, high, .. } = wilson_interval(81.0 / 263.0, 263.0);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }

    #[test]
    fn a_clean_sweep_bounds_the_lead_on_one_side_only() {
        for rounds in 1..200 {
            let elo = |result| results_of([[result; 2]].repeat(rounds)).estimate(1.0, 2).to_elo(2);
            assert!(elo(1.0).high == f64::INFINITY && elo(1.0).low.is_finite());
            assert!(elo(0.0).low == f64::NEG_INFINITY && elo(0.0).high.is_finite());
        }
    }

    #[test]
    fn three_wins_in_four_are_191_elo_and_an_even_share_is_none() {
        let elo = |share, sides| wilson_interval(share, 10.0).to_elo(sides).value.round();
        assert_eq!([elo(0.75, 2), elo(1.0 / 6.0, 6)], [191.0, 0.0]);
    }

    /// An interval that took the games to be independent would cover the truth 83 times in 100 in
    /// the first case, and every time in the last.
    #[test]
    fn the_interval_covers_the_truth_95_times_in_100_however_the_games_of_a_round_are_tied() {
        // Each case has the percentage of rounds in which both games are won, and exactly one is.
        for [both, one] in [[60, 0], [90, 0], [36, 48], [81, 18], [15, 80]] {
            let truth = f64::from(2 * both + one) / 200.0;
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            let mut covered = 0;
            for _ in 0..2000 {
                let draws = (0..100).map(|_| random::below(100, &mut rng));
                let rounds = draws.map(|draw| [draw < both, draw < both + one].map(f64::from));
                let estimate = results_of(rounds).estimate(1.0, 2);
                covered += u32::from((estimate.low..=estimate.high).contains(&truth));
            }
            assert!((1860..=1950).contains(&covered), "{both} and {one}: {covered} of 2000");
        }
    }

    #[test]
    fn the_test_waits_then_accepts_the_side_that_the_rounds_favour() {
        let verdict = |rounds: [[f64; 2]; 2], repeats: usize| {
            Sprt::new(0.0, 50.0).unwrap().verdict(&results_of(rounds.repeat(repeats)), 1.0, 2)
        };
        assert_eq!(verdict([[1.0, 1.0], [1.0, 0.0]], 2), None);
        assert_eq!(verdict([[1.0, 1.0], [1.0, 0.0]], 20), Some(Verdict::High));
        assert_eq!(verdict([[1.0, 1.0], [0.0, 0.0]], 200), Some(Verdict::Low));
    }
}
