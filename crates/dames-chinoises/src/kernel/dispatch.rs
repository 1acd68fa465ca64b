//! Runs a job at one SIMD level and under one jump rule.
//!
//! A job is generic, and the public functions that start one are `#[inline]`. A job is therefore
//! compiled in the crate that uses it, and a program pays for no job that it leaves unused.

use fearless_simd::{Level, Simd};

use crate::Jumps;

/// Work that is compiled once for each SIMD level.
pub trait Job {
    /// What the work gives.
    type Output;

    /// Does the work. It must be `#[inline(always)]`, like all that it calls, because only inlined
    /// code is compiled with the instructions of the level.
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// A way to choose the SIMD level of a job.
pub trait Dispatch: Copy {
    /// Runs the job at the chosen level.
    fn dispatch<J: Job>(self, job: J) -> J::Output;
}

/// One level and no other, even if the library would not choose it. It is no part of the API, and
/// is public for the tests and benchmarks.
#[derive(Clone, Copy, Debug)]
pub struct Only<S>(pub S);

impl<S: Simd> Dispatch for Only<S> {
    #[inline(always)]
    fn dispatch<J: Job>(self, job: J) -> J::Output {
        let Self(simd) = self;
        simd.vectorize(
            #[inline(always)]
            move || job.run(simd),
        )
    }
}

impl Dispatch for Level {
    /// SSE4.2 is left out. It would add a third to the time of a build, and gain a tenth in speed
    /// on the few processors that have no AVX2.
    #[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
    #[inline(always)]
    fn dispatch<J: Job>(self, job: J) -> J::Output {
        if let Some(avx512) = self.as_avx512() {
            Only(avx512).dispatch(job)
        } else if let Some(avx2) = self.as_avx2() {
            Only(avx2).dispatch(job)
        } else {
            run_at_sse2(job)
        }
    }

    #[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
    #[inline(always)]
    fn dispatch<J: Job>(self, job: J) -> J::Output {
        fearless_simd::dispatch!(self, simd => job.run(simd))
    }
}

/// Inlined, it would give its large stack frame to the callers of the other levels too.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(never)]
fn run_at_sse2<J: Job>(job: J) -> J::Output {
    job.run(Level::baseline().as_sse2().expect("the target has SSE2"))
}

/// Work that is compiled once for each SIMD level and jump rule, so that no rule pays for the
/// masks of another.
pub(super) trait JumpJob {
    type Output;

    /// `GAPS` is the number of lengths that a jump may have. The terms of [`Job::run`] hold here.
    fn run<S: Simd, const GAPS: usize>(self, simd: S) -> Self::Output;
}

/// Evaluates an expression with the constant `GAPS` set for a jump rule.
macro_rules! with_gaps {
    ($jumps:expr, $value:expr) => {
        with_gaps!($jumps, $value; Classic, Symmetry, Unlimited)
    };
    ($jumps:expr, $value:expr; $($rule:ident),+) => {
        match $jumps {
            $($crate::Jumps::$rule => {
                const GAPS: usize = $crate::Jumps::$rule.longest_gap() + 1;
                $value
            })+
        }
    };
}
pub(super) use with_gaps;

struct UnderRule<J, const GAPS: usize>(J);

impl<J: JumpJob, const GAPS: usize> Job for UnderRule<J, GAPS> {
    type Output = J::Output;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> J::Output {
        self.0.run::<S, GAPS>(simd)
    }
}

/// It is never inlined, so that a crate holds one copy of the job however often it calls it.
#[inline(never)]
pub(super) fn run<D: Dispatch, J: Job>(level: D, job: J) -> J::Output {
    level.dispatch(job)
}

/// As [`run`], under a jump rule.
#[inline(never)]
pub(super) fn run_under<D: Dispatch, J: JumpJob>(level: D, jumps: Jumps, job: J) -> J::Output {
    with_gaps!(jumps, level.dispatch(UnderRule::<J, GAPS>(job)))
}
