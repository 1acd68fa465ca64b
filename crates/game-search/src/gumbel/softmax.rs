//! Turns logits into probabilities.

use core::f32::consts::{LN_2, LOG2_E};

/// A logit counts as at most this far below the best, so that every probability is above 0.
const LOGIT_RANGE: f32 = 60.0;

/// Lower powers count as this one, which keeps slow subnormal numbers away.
const MIN_POWER: f32 = -80.0;

/// Returns `e` to a power that is at most about 0, to within a few millionths of the result.
///
/// A library's function is a call that the compiler cannot vectorise, and would take a tenth of the
/// search's time.
#[inline(always)]
pub(super) fn exp(power: f32) -> f32 {
    const FRACTION_BITS: u32 = f32::MANTISSA_DIGITS - 1;
    /// Adding this to a number rounds it to an integer, which is left in the lowest bits of the
    /// sum.
    const ROUNDER: f32 = (3 << (FRACTION_BITS - 1)) as f32;
    /// The coefficients of the Taylor series, from the highest power down.
    const TAYLOR_SERIES: [f32; 7] =
        [1.0 / 720.0, 1.0 / 120.0, 1.0 / 24.0, 1.0 / 6.0, 0.5, 1.0, 1.0];

    // The power is split into a whole number of doublings, and a small remainder.
    let power = if power > MIN_POWER { power } else { MIN_POWER };
    let doublings = power * LOG2_E + ROUNDER;
    let remainder = power - (doublings - ROUNDER) * LN_2;

    // The series gives the remainder's factor, and the doublings are added to its exponent.
    let factor = TAYLOR_SERIES.iter().fold(0.0, |sum, coefficient| sum * remainder + coefficient);
    f32::from_bits(factor.to_bits().wrapping_add(doublings.to_bits() << FRACTION_BITS))
}

/// Shifts logits so that the highest is 0, and none is below `-LOGIT_RANGE`.
#[inline]
pub(super) fn normalise_logits(logits: &mut [f32]) {
    let highest = logits.iter().fold(f32::MIN, |highest, &logit| highest.max(logit));
    for logit in logits {
        *logit = (*logit - highest).max(-LOGIT_RANGE);
    }
}

/// Turns logits into probabilities, all above 0.
#[inline]
pub(super) fn softmax(logits: &mut [f32]) {
    normalise_logits(logits);
    for logit in logits.iter_mut() {
        *logit = exp(*logit);
    }
    let share = 1.0 / logits.iter().sum::<f32>();
    for weight in logits {
        *weight *= share;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_exponential_agrees_with_the_librarys() {
        for step in 0..=80_000 {
            let power = step as f32 / -1000.0;
            assert!((exp(power) / libm::expf(power) - 1.0).abs() < 5e-6, "{power}");
        }
        assert_eq!([exp(0.0), exp(f32::NEG_INFINITY)], [1.0, exp(MIN_POWER)]);
    }
}
