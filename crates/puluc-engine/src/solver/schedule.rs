//! The order in which groups can be solved.
//!
//! Every move that leaves a group does one of three things. It takes prisoners off the track, and
//! so lowers the number of pieces; or it captures, and lowers the number of runners; or it brings
//! a pile nearer to its end. Those three numbers, in that order, are a group's stage.

use alloc::vec::Vec;

use puluc::Rules;

use super::{SolveError, with_room};
use crate::table::group::{BLUE, RED, Shape, track};
use crate::table::index::Family;
use crate::table::subsets::{pick, subsets};

/// The groups of one shape and its mirror that have so many pieces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Job {
    pub(super) shape: Shape,
    pub(super) pieces: u8,
    runners: u8,
    distance_left: u16,
}

impl Job {
    /// A job reads only what jobs of lower stages have written.
    pub(super) fn stage(&self) -> (u8, u8, u16) {
        (self.pieces, self.runners, self.distance_left)
    }
}

fn piece_counts(family: Family, rules: Rules) -> core::ops::RangeInclusive<u8> {
    let fewest = family.lone[RED] + family.lone[BLUE] + 2 * family.piles as u8;
    fewest..=if family.piles == 0 { fewest } else { 2 * rules.pieces() }
}

/// Of a family and its mirror, the one where Red has fewer lone pieces. Its rows are longer.
fn one_of_each_pair(rules: Rules) -> impl Iterator<Item = Family> {
    Family::all(rules).filter(|family| family.lone[RED] <= family.lone[BLUE])
}

/// At least the number of jobs.
pub(super) fn most_jobs(rules: Rules) -> u128 {
    one_of_each_pair(rules).map(|f| f.shapes(rules) * piece_counts(f, rules).count() as u128).sum()
}

/// The jobs for all unfinished positions, by rising stage.
pub(super) fn jobs(rules: Rules) -> Result<Vec<Job>, SolveError> {
    let mut jobs = with_room(most_jobs(rules) as usize)?;
    for family in one_of_each_pair(rules) {
        for squares in subsets(track(rules), family.piles) {
            for blue in (0..1 << family.piles).map(|owners| pick(owners, squares)) {
                let shape = Shape { piles: [squares ^ blue, blue], lone: family.lone };
                let [red_runners, blue_runners] = [RED, BLUE].map(|colour| shape.runners(colour));
                let is_repeat =
                    shape.lone[RED] == shape.lone[BLUE] && shape.mirrored(rules) < shape;
                if red_runners == 0 || blue_runners == 0 || is_repeat {
                    continue;
                }
                let runners = (red_runners + blue_runners) as u8;
                let distance_left = shape.distance_left(rules) as u16;
                let job = |pieces: u8| Job { shape, pieces, runners, distance_left };
                jobs.extend(piece_counts(family, rules).map(job));
            }
        }
    }
    jobs.sort_unstable_by_key(Job::stage);
    Ok(jobs)
}
