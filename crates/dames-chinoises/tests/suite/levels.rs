//! Forces every SIMD level that this machine has. The public API only ever reaches the best one.

use fearless_simd::Level;

use crate::common::{any_position, any_rules, for_each_case, level};

/// Returns the best level of this machine, and the lower levels with vectors that the library may
/// choose on others.
fn vector_levels() -> Vec<Level> {
    let best = Level::new();
    let candidates = [
        Some(best),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_sse2().map(Level::Sse2),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        best.as_avx2().map(Level::Avx2),
    ];
    candidates.into_iter().flatten().collect()
}

#[test]
fn every_level_agrees_with_the_plain_reference() {
    for simd_level in vector_levels() {
        level::check_many_positions(simd_level);
    }
}

#[test]
fn every_level_gives_the_longest_routes_and_the_most_moves() {
    for simd_level in vector_levels() {
        level::check_extremes(simd_level);
    }
}

#[test]
fn every_level_gives_the_plain_routes_under_any_rules() {
    for_each_case(300, any_position(any_rules()), |position| {
        for simd_level in vector_levels() {
            level::check_routes(simd_level, &position);
        }
    });
}
