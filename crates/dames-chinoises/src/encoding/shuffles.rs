//! Tells which instructions for looking bytes up in a table (shuffles) a SIMD level has.

use fearless_simd::{prelude::*, u8x64};

/// Returns whether an instruction looks bytes up in a table. An emulated shuffle is slower than a
/// loop.
#[inline(always)]
pub(super) fn has_byte_shuffles<S: Simd>(simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    return simd.level().as_sse4_2().is_some();
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    return !simd.level().is_fallback();
}

/// Returns whether one instruction looks bytes up in a table of 128, as in AVX-512.
#[inline(always)]
pub(super) fn has_wide_shuffles<S: Simd>(_simd: S) -> bool {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    if _simd.level().as_avx512().is_some() {
        return true;
    }
    false
}

/// Returns the entry for each of `indexes` in a table of 256 bytes, by two wide shuffles.
#[inline(always)]
pub(super) fn look_up<S: Simd>(simd: S, table: &[u8x64<S>; 4], indexes: u8x64<S>) -> u8x64<S> {
    let low = simd.concat_swizzle_dyn_u8x64(table[0], table[1], indexes & 127);
    let high = simd.concat_swizzle_dyn_u8x64(table[2], table[3], indexes & 127);
    indexes.simd_lt(128).select(low, high)
}
