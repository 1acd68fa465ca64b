//! Compares the engine's predicted chances to win with the games' results, and finds the correction
//! that makes the predictions match how often they come true.
//!
//! The engine turns a lead into chances with two numbers, which are in its `search/spreads.rs`. The
//! *doubling lead* is the lead that doubles the odds, and the *optimism* is how much a search
//! overrates its own side.

use crate::prediction::Prediction;

/// How many steps of gradient descent the fit takes.
const STEPS: usize = 500;

/// The fitted line `observed = slope × predicted + shift`. Both `observed` and `predicted` are
/// log-odds to base 2, minus the log-odds that a side has when all sides are equal. Calibrated
/// chances have a slope of 1 and a shift of 0.
pub(crate) struct Fit {
    /// A slope below 1 means that the engine was overconfident. To correct the engine, divide its
    /// doubling lead by the slope.
    pub(crate) slope: f64,
    /// A shift below 0 means that the engine overrated the mover. The shift is in doublings and the
    /// optimism in hundredths of a doubling, so the new optimism is `old - 100 × shift`.
    pub(crate) shift: f64,
}

/// Returns the log-odds of a chance to base 2, which is how many times even odds must double to
/// reach it. A chance of 1/2 gives 0, and 2/3 gives 1.
fn doublings(chance: f64) -> f64 {
    (chance / (1.0 - chance)).log2()
}

/// Fits the predictions by logistic regression. `even_share` is 1 over the number of sides.
///
/// Returns `None` if every prediction was nearly certain.
pub(crate) fn fit<'a>(
    predictions: impl Iterator<Item = &'a Prediction>,
    even_share: f64,
) -> Option<Fit> {
    // The engine keeps every estimate away from certainty, which distorts the chances near 0 and 1.
    // Those are left out of the fit.
    let predictions: Vec<&Prediction> =
        predictions.filter(|prediction| (0.02..0.98).contains(&prediction.chance)).collect();
    if predictions.is_empty() {
        return None;
    }
    let even = doublings(even_share);
    let count = predictions.len() as f64;

    let mut fit = Fit { slope: 1.0, shift: 0.0 };
    for _ in 0..STEPS {
        let mut slope_gradient = 0.0;
        let mut shift_gradient = 0.0;
        for prediction in &predictions {
            let given = doublings(prediction.chance) - even;
            let fitted_odds = (fit.slope * given + fit.shift + even).exp2();
            let error = f64::from(prediction.came_true) - fitted_odds / (1.0 + fitted_odds);
            slope_gradient += error * given / count;
            shift_gradient += error / count;
        }
        fit.slope += 0.5 * slope_gradient;
        fit.shift += 2.0 * shift_gradient;
    }
    Some(fit)
}
