//! Runs a job at one SIMD level and under one jump rule.
//!
//! A job is generic, and the public functions that start one are `#[inline]`. A job is therefore
//! compiled in the crate that uses it, and a program pays for no job that it leaves unused.
//!
//! A *job* is one use of the move generator, such as counting or listing the moves. A *SIMD level*
//! is a set of vector instructions, such as AVX2. The *gap* of a jump is the number of empty holes
//! before the peg that is jumped over.

use fearless_simd::{Level, Simd};

use crate::Jumps;

/// Work that is compiled once for each SIMD level.
pub trait Job {
    /// The result of the work.
    type Output;

    /// Does the work. An implementation must be `#[inline(always)]`, like all that it calls,
    /// because only inlined code is compiled with the instructions of the level.
    fn run<S: Simd>(self, simd: S) -> Self::Output;
}

/// A way to choose the SIMD level of a job.
pub trait Dispatch: Copy {
    /// Runs the job at the chosen level.
    fn dispatch<J: Job>(self, job: J) -> J::Output;
}

/// Forces one SIMD level, even if the library would not choose it. This type is no part of the API,
/// and is public for the tests and benchmarks.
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
    /// Runs the job with AVX-512, AVX2 or SSE2.
    ///
    /// SSE4.2 is left out. It would lengthen every build, and help only the few processors that
    /// have no AVX2.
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

/// Runs a job with SSE2. If this function were inlined, the other levels would pay for its large
/// stack frame too.
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
#[inline(never)]
fn run_at_sse2<J: Job>(job: J) -> J::Output {
    job.run(Level::baseline().as_sse2().expect("the target has SSE2"))
}

/// Work that is compiled once for each SIMD level and jump rule, so that a rule with short jumps
/// spends no time on the bit masks for longer ones.
pub(super) trait JumpJob {
    /// The result of the work.
    type Output;

    /// Does the work, and must be inlined as [`Job::run`] must. `GAPS` is the number of gaps that
    /// the jump rule allows: the longest gap plus one.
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

/// Makes a [`Job`] of a [`JumpJob`] by fixing its jump rule.
struct UnderJumpRule<J, const GAPS: usize>(J);

impl<J: JumpJob, const GAPS: usize> Job for UnderJumpRule<J, GAPS> {
    type Output = J::Output;

    #[inline(always)]
    fn run<S: Simd>(self, simd: S) -> J::Output {
        self.0.run::<S, GAPS>(simd)
    }
}

/// Runs a job at a level. This function is never inlined, so that a crate holds one copy of the job
/// however often it starts it.
#[inline(never)]
pub(super) fn run<D: Dispatch, J: Job>(level: D, job: J) -> J::Output {
    level.dispatch(job)
}

/// Runs a job at a level and under a jump rule. It is never inlined, for the same reason as
/// [`run`].
#[inline(never)]
pub(super) fn run_under_jump_rule<D: Dispatch, J: JumpJob>(
    level: D,
    jumps: Jumps,
    job: J,
) -> J::Output {
    with_gaps!(jumps, level.dispatch(UnderJumpRule::<J, GAPS>(job)))
}
