//! Intervals, Elo and the sequential test.
//!
//! A round plays one opening from each side, so its games are not independent. The rounds are, and
//! every measure of doubt here comes from how much they vary.

use super::error::ArenaError;

/// A normal variable is within so many standard deviations of its mean 95 times in 100.
const Z: f64 = 1.96;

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
    /// The lead over each rival that gives this share of the wins. 400 points are odds of ten to
    /// one.
    pub(super) fn to_elo(self, sides: usize) -> Self {
        let elo = |share: f64| 400.0 * (share * (sides - 1) as f64 / (1.0 - share)).log10();
        Self { value: elo(self.value), low: elo(self.low), high: elo(self.high) }
    }
}

fn share_at(elo: f64, sides: usize) -> f64 {
    let odds = 10_f64.powf(elo / 400.0);
    odds / (odds + (sides - 1) as f64)
}

/// Wilson's interval, which holds near 0 and 1, where a plain margin does not.
fn wilson_interval(share: f64, trials: f64) -> Estimate {
    let margin = Z * (trials * share * (1.0 - share) + Z * Z / 4.0).sqrt();
    // In this form a clean sweep gives exactly 0 or 1, so that its Elo has no bound.
    let least = |share: f64| trials * share * share / (trials * share + Z * Z / 2.0 + margin);
    Estimate { value: share, low: least(share), high: 1.0 - least(1.0 - share) }
}

/// The challenger's results, from 0 to 1 a game, summed by game and by whole round.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Results {
    games: f64,
    game_sum: f64,
    rounds: f64,
    round_sum: f64,
    round_squares: f64,
    /// The sum of the games of the round that is being counted.
    open_round: f64,
}

/// The mean and the variance of a round, and the number of rounds that they rest on.
struct Spread {
    rounds: f64,
    mean: f64,
    variance: f64,
}

impl Results {
    pub(super) fn add_game(&mut self, result: f64) {
        self.games += 1.0;
        self.game_sum += result;
        self.open_round += result;
    }

    pub(super) fn begin_round(&mut self) {
        self.open_round = 0.0;
    }

    pub(super) fn complete_round(&mut self, sides: usize) {
        let share = self.open_round / sides as f64;
        self.rounds += 1.0;
        self.round_sum += share;
        self.round_squares += share * share;
    }

    /// `distinct` is the share of the games that repeat no other, which alone are evidence.
    fn spread(&self, distinct: f64) -> Spread {
        // A made-up round won and one lost keep a short run of equal results from looking certain.
        let rounds = distinct * self.rounds + 2.0;
        let mean = (distinct * self.round_sum + 1.0) / rounds;
        let variance = (distinct * self.round_squares + 1.0) / rounds - mean * mean;
        Spread { rounds, mean, variance }
    }

    /// The mean result of a game. Its interval is that of the number of independent games that
    /// would vary as much as these rounds do.
    pub(super) fn estimate(&self, distinct: f64, sides: usize) -> Estimate {
        if self.games == 0.0 {
            return Estimate { value: 1.0 / sides as f64, low: 0.0, high: 1.0 };
        }
        let Spread { mean, variance, .. } = self.spread(distinct);
        let games_for_a_round = mean * (1.0 - mean) / variance;
        let rounds = distinct * self.games / sides as f64;
        wilson_interval(self.game_sum / self.games, rounds * games_for_a_round)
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
    /// The lower one.
    Low,
    /// The higher one.
    High,
}

impl Sprt {
    /// A test between two leads, such as 0 and 20 to prove a change.
    ///
    /// # Errors
    ///
    /// Returns [`ArenaError::BadLeads`] unless they rise and are within 1,000 of 0.
    pub fn new(low: f64, high: f64) -> Result<Self, ArenaError> {
        if -1000.0 <= low && low < high && high <= 1000.0 {
            Ok(Self { low, high })
        } else {
            Err(ArenaError::BadLeads)
        }
    }

    /// The lower lead.
    pub const fn low(self) -> f64 {
        self.low
    }

    /// The higher lead.
    pub const fn high(self) -> f64 {
        self.high
    }

    pub(super) fn verdict(self, results: &Results, distinct: f64, sides: usize) -> Option<Verdict> {
        let low = share_at(self.low, sides);
        let high = share_at(self.high, sides);
        let Spread { rounds, mean, variance } = results.spread(distinct);
        let log_ratio = rounds * (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        if log_ratio.abs() < 19_f64.ln() {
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

    /// An interval from independent games would cover 83% of the first case, and all of the last.
    #[test]
    fn the_interval_covers_the_truth_95_times_in_100_however_the_games_of_a_round_are_tied() {
        // In hundredths: the chances of winning both games of a round, and exactly one.
        for [both, one] in [[60, 0], [90, 0], [36, 48], [81, 18], [15, 80]] {
            let truth = f64::from(2 * both + one) / 200.0;
            let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
            let mut covered = 0;
            for _ in 0..2000 {
                let tickets = (0..100).map(|_| random::below(100, &mut rng));
                let rounds =
                    tickets.map(|ticket| [ticket < both, ticket < both + one].map(f64::from));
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
