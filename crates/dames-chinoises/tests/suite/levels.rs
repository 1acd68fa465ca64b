//! Forces every SIMD level that this machine has. The public API only ever reaches the best one.

use fearless_simd::Level;
use proptest::prelude::*;

use crate::common::{any_position, any_rules, level, seeded};

/// The levels with vectors that the library may choose on such a machine.
fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![Some(best)];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    levels.extend([best.as_sse2().map(Level::Sse2), best.as_avx2().map(Level::Avx2)]);
    levels.drain(..).flatten().collect()
}

#[test]
fn every_level_agrees_with_the_plain_reference() {
    vector_levels().into_iter().for_each(level::check_many_positions);
}

#[test]
fn every_level_gives_the_longest_routes_and_the_most_moves() {
    vector_levels().into_iter().for_each(level::check_extremes);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_level_gives_the_plain_routes_under_any_rules(position in any_position(any_rules())) {
        for level in vector_levels() {
            level::check_routes(level, &position);
        }
    }
}
