//! How far each search's estimates can be trusted, in each game.
//!
//! The numbers are fitted to self-play by `audit chances`, a program of `dames-trainer`. More pegs
//! get in each other's way more, and long jumps are harder to foresee.

use dames_chinoises::{Jumps, Pegs, Position};

use super::chance::Spread;

const fn spread(doubling_lead: i32, optimism: i32) -> Spread {
    Spread { doubling_lead, optimism }
}

/// The spread when the ways home of both colours have been searched for.
pub(super) const FOR_RACE_OF_TWO: Spread = spread(35, 0);

/// Returns the spread for the lead that a duel finds.
pub(super) fn for_duel(position: &Position, is_trained: bool) -> Spread {
    let rules = position.rules();
    let has_large_board = rules.board().usual_pegs() == Pegs::Ten;
    let (classic, long) = match rules.pegs() {
        _ if !is_trained => (235, 235),
        Pegs::Three => (25, 75),
        Pegs::Six if rules.board().usual_pegs() == Pegs::Six => (54, 110),
        Pegs::Six => (58, 170),
        Pegs::Ten if has_large_board => (76, 68),
        Pegs::Ten => (108, 250),
        _ => (210, 350),
    };
    spread(if rules.jumps() == Jumps::Classic { classic } else { long }, 0)
}

/// Returns the spread for the estimates of a search among three to six colours.
pub(super) fn for_crowd(position: &Position, is_trained: bool) -> Spread {
    let rules = position.rules();
    if !is_trained {
        return spread(350, 0);
    }
    // By the number of pegs: 3, 6, 10 and 15.
    let (by_pegs, optimism) = match position.playing().len() {
        _ if !rules.teams().is_empty() => ([175, 213, 250, 300], 0),
        ..=3 if rules.pegs() == Pegs::Three => ([82; 4], 60),
        ..=3 => ([82, 125, 157, 200], 20),
        _ => ([236, 250, 270, 320], 20),
    };
    let size = Pegs::ALL.iter().position(|&pegs| pegs == rules.pegs()).unwrap_or(0);
    let for_long_jumps = match rules.jumps() {
        Jumps::Classic => 0,
        _ if position.playing().len() <= 3 => 75,
        _ => 30,
    };
    spread(by_pegs[size] + for_long_jumps, optimism)
}

/// Returns the spread for a way home that has been searched for, against the network's estimates
/// for the other colours.
pub(super) fn for_race_in_crowd(position: &Position, is_trained: bool) -> Spread {
    match position.rules().jumps() {
        _ if !is_trained => spread(400, 0),
        Jumps::Classic => spread(50, 0),
        _ => spread(85, 40),
    }
}
