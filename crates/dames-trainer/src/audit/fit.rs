//! Finds how the chances that were given should be stretched and shifted to be well calibrated.
//!
//! The engine turns a lead into chances with two numbers, which are in its `search/spreads.rs`. The
//! *doubling lead* is the lead that doubles the odds, and the *optimism* is how much a search
//! overrates its own side.

/// How many steps of gradient descent the fit takes.
const STEPS: usize = 500;

/// A chance that was given, and whether it came true.
#[derive(Clone, Copy)]
pub(crate) struct Forecast {
    pub(crate) chance: f64,
    pub(crate) came_true: bool,
}

/// A straight line from the odds that were given to the true odds. Both are logarithms to base 2,
/// relative to the odds that a side has when all sides are equal. Calibrated chances have a slope
/// of 1 and a shift of 0.
pub(crate) struct Fit {
    /// It is below 1 if the chances were too sure. Divide the engine's doubling lead by it.
    pub(crate) slope: f64,
    /// It is below 0 if the chances overrated the mover. Take it off the engine's optimism.
    pub(crate) shift: f64,
}

fn doublings(chance: f64) -> f64 {
    (chance / (1.0 - chance)).log2()
}

/// Fits the forecasts by logistic regression. `even_share` is 1 over the number of sides.
///
/// Returns `None` if every forecast was nearly certain.
pub(crate) fn fit(forecasts: impl Iterator<Item = Forecast>, even_share: f64) -> Option<Fit> {
    // The engine keeps every estimate away from certainty, which distorts the chances near 0 and 1.
    // Those are left out of the fit.
    let forecasts: Vec<Forecast> =
        forecasts.filter(|forecast| (0.02..0.98).contains(&forecast.chance)).collect();
    if forecasts.is_empty() {
        return None;
    }
    let even = doublings(even_share);
    let count = forecasts.len() as f64;

    let mut fit = Fit { slope: 1.0, shift: 0.0 };
    for _ in 0..STEPS {
        let mut slope_gradient = 0.0;
        let mut shift_gradient = 0.0;
        for forecast in &forecasts {
            let given = doublings(forecast.chance) - even;
            let fitted_odds = (fit.slope * given + fit.shift + even).exp2();
            let error = f64::from(forecast.came_true) - fitted_odds / (1.0 + fitted_odds);
            slope_gradient += error * given / count;
            shift_gradient += error / count;
        }
        fit.slope += 0.5 * slope_gradient;
        fit.shift += 2.0 * shift_gradient;
    }
    Some(fit)
}
