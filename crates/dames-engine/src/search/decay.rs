//! Exponential decay in integers, which gives the same result on every platform.
//!
//! The searches use it to turn a *gap*, which is how far one score is behind another, into a
//! weight.

/// The weight that [`decay`] gives to a gap of 0.
pub(super) const FULL_WEIGHT: i32 = 1 << 15;

/// Returns [`FULL_WEIGHT`] halved once for each `half_life` in the `gap`, which is at least 0.
#[inline]
pub(super) fn decay(gap: i32, half_life: i32) -> i32 {
    let whole_halvings = (gap / half_life).min(16);
    // The rest of the gap is taken in 1,024ths. A parabola through 1, 0.707 and 0.5 approximates
    // the curve between two whole halvings.
    let rest = ((gap % half_life) << 10) / half_life;
    let weight = FULL_WEIGHT - rest * 43 / 2 + rest * rest * 11 / 2048;
    weight >> whole_halvings
}
