//! What a match shows.

use std::str::FromStr;

use crate::speech::say;

/// Wilson's 95% interval, which holds near 0 and 1, where a plain margin does not.
pub(super) fn wilson_interval(won: f64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let games = games as f64;
    let margin = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
    // In this form a clean sweep gives exactly 0 or 1, so that its Elo has no bound.
    let least = |count: f64| count * count / (games * (count + Z * Z / 2.0 + margin));
    [least(won), 1.0 - least(games - won)]
}

/// The lead over each rival that gives this share of the wins. 400 points are odds of ten to one.
pub(super) fn elo(share: f64, sides: u64) -> f64 {
    400.0 * (share * (sides - 1) as f64 / (1.0 - share)).log10()
}

fn share_at(elo: f64, sides: u64) -> f64 {
    let odds = 10_f64.powf(elo / 400.0);
    odds / (odds + (sides - 1) as f64)
}

/// A sequential test between two leads in Elo, which errs one time in twenty either way.
#[derive(Clone, Copy)]
pub(super) struct Sprt(pub(super) [f64; 2]);

impl FromStr for Sprt {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let bounds = text
            .split_once(',')
            .and_then(|(low, high)| Some([low.trim().parse().ok()?, high.trim().parse().ok()?]));
        let bounds =
            bounds.filter(|&[low, high]: &[f64; 2]| -1000.0 <= low && low < high && high <= 1000.0);
        bounds.map(Self).ok_or_else(|| {
            say!(
                "give two rising numbers within 1000 of 0, such as 0,20",
                "donnez deux nombres croissants entre -1000 et 1000, comme 0,20"
            )
        })
    }
}

/// The shares won in rounds. A round plays one opening from each side, so its games are not
/// independent.
#[derive(Clone, Copy, Default)]
pub(super) struct Rounds {
    count: f64,
    sum: f64,
    squares: f64,
}

impl Rounds {
    pub(super) fn add(&mut self, share: f64) {
        *self = Self {
            count: self.count + 1.0,
            sum: self.sum + share,
            squares: self.squares + share * share,
        };
    }
}

impl Sprt {
    /// Whether the higher lead is accepted, once either is.
    pub(super) fn verdict(self, mut rounds: Rounds, sides: u64) -> Option<bool> {
        let [low, high] = self.0.map(|elo| share_at(elo, sides));
        // Two made-up rounds keep a short run of equal results from looking certain.
        [0.0, 1.0].into_iter().for_each(|share| rounds.add(share));
        let mean = rounds.sum / rounds.count;
        let variance = rounds.squares / rounds.count - mean * mean;
        let log_ratio = rounds.count * (high - low) * (2.0 * mean - low - high) / (2.0 * variance);
        (log_ratio.abs() >= 19_f64.ln()).then_some(log_ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_matches_a_worked_example() {
        let [low, high] = wilson_interval(81.0, 263);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }

    #[test]
    fn a_clean_sweep_bounds_the_lead_on_one_side_only() {
        for games in 1..1000 {
            assert_eq!(elo(wilson_interval(games as f64, games)[1], 2), f64::INFINITY);
            assert_eq!(elo(wilson_interval(0.0, games)[0], 2), f64::NEG_INFINITY);
        }
    }

    #[test]
    fn three_wins_in_four_are_191_elo_and_an_even_share_is_none() {
        assert_eq!([elo(0.75, 2), elo(1.0 / 6.0, 6).abs()].map(f64::round), [191.0, 0.0]);
    }

    #[test]
    fn the_test_waits_then_accepts_the_side_that_the_rounds_favour() {
        let verdict = |shares: [f64; 2], repeats: usize| {
            let mut rounds = Rounds::default();
            shares.repeat(repeats).into_iter().for_each(|share| rounds.add(share));
            Sprt([0.0, 50.0]).verdict(rounds, 2)
        };
        assert_eq!(
            [verdict([1.0, 0.5], 2), verdict([1.0, 0.5], 20), verdict([1.0, 0.0], 200)],
            [None, Some(true), Some(false)]
        );
    }
}
