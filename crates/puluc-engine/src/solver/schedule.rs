//! Orders the groups, so that each is solved after all those that its moves lead to.
//!
//! A *group* is a set of positions that differ only in where the lone pieces are. `table/group.rs`
//! defines it, with *shape*, *pile*, *lone piece* and *free square*. A *family* is all the groups
//! with the same numbers of piles and of lone pieces.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use puluc::Rules;

use super::error::{SolveError, try_with_capacity};
use crate::table::group::{BLUE, RED, Shape, track_squares};
use crate::table::index::Family;
use crate::table::subsets::{pick, subsets};

/// How far a group is from the end of the game. Stages are compared field by field.
///
/// Every move that leaves a group leads to a lower stage, because it takes prisoners out of the
/// game, or captures, or brings a pile nearer to its end of the track.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stage {
    /// The number of pieces in the game, prisoners included.
    pub(super) pieces: u8,
    /// The number of lone pieces and piles.
    runners: u8,
    /// The number of squares that the piles have yet to run.
    distance_left: u16,
}

/// The work that one thread takes at a time: the groups of one shape and one stage, together with
/// their mirror images. It reads only what the jobs of lower stages have written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Job {
    pub(super) shape: Shape,
    pub(super) stage: Stage,
}

/// Returns the jobs for all the positions in which the game is not over, from the lowest stage.
pub(super) fn jobs(rules: Rules) -> Result<Vec<Job>, SolveError> {
    let mut jobs = try_with_capacity(max_job_count(rules) as usize)?;
    for family in families_without_mirrors(rules) {
        for pile_squares in subsets(track_squares(rules), family.piles) {
            for owners in 0..1 << family.piles {
                let blue_piles = pick(owners, pile_squares);
                let red_piles = pile_squares ^ blue_piles;
                let shape = Shape { piles: [red_piles, blue_piles], lone: family.lone };
                if !needs_jobs(shape, rules) {
                    continue;
                }

                let runners = (shape.runner_count(RED) + shape.runner_count(BLUE)) as u8;
                let distance_left = shape.distance_left(rules) as u16;
                for pieces in piece_counts(family, rules) {
                    jobs.push(Job { shape, stage: Stage { pieces, runners, distance_left } });
                }
            }
        }
    }
    jobs.sort_unstable_by_key(|job| job.stage);
    Ok(jobs)
}

/// Returns an upper bound on the number of jobs, without listing them.
pub(super) fn max_job_count(rules: Rules) -> u128 {
    families_without_mirrors(rules)
        .map(|family| family.shape_count(rules) * piece_counts(family, rules).count() as u128)
        .sum()
}

/// Returns one family from each pair of mirror images. It is the one in which Red has fewer lone
/// pieces, because its rows are longer, and long rows are swept faster.
fn families_without_mirrors(rules: Rules) -> impl Iterator<Item = Family> {
    Family::all(rules).filter(|family| family.lone[RED] <= family.lone[BLUE])
}

/// Returns false if the game is over in this shape, or if the jobs of its mirror image cover it.
fn needs_jobs(shape: Shape, rules: Rules) -> bool {
    let is_over = shape.runner_count(RED) == 0 || shape.runner_count(BLUE) == 0;
    let is_covered = shape.lone[RED] == shape.lone[BLUE] && shape.mirrored(rules) < shape;
    !is_over && !is_covered
}

/// Returns the numbers of pieces that a position of this family can have in the game.
fn piece_counts(family: Family, rules: Rules) -> RangeInclusive<u8> {
    let fewest = family.lone[RED] + family.lone[BLUE] + 2 * family.piles as u8;
    let most = if family.piles == 0 { fewest } else { 2 * rules.pieces() };
    fewest..=most
}
