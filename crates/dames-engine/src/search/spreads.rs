//! How far each search's estimates can be trusted, in each game.
//!
//! A *doubling lead* is the lead that doubles a side's odds, and *optimism* is how far a search
//! flatters its own side. [`Spread`] has their units.
//!
//! The numbers are fitted to self-play by `audit chances`, a program of `dames-trainer`. Pegs get
//! in each other's way more on a full board, and long jumps are harder to foresee. In each pair of
//! numbers, the first is for classic jumps and the second is for long jumps.

use dames_chinoises::{Jumps, Pegs, Position, Rules};

use super::chance::Spread;
use crate::evaluation::MOVE;

/// The spread for any search of a crowd that has no trained network.
const UNTRAINED_CROWD: Spread = Spread::new(1000, 0);

/// The optimism of the searches for a crowd without teams. It comes from picking the move whose
/// result was luckiest.
const OPTIMISM_IN_CROWD: i32 = 12;

/// The sizes of star. A diamond counts as the star that it is cut from.
#[derive(Clone, Copy)]
enum Star {
    Large,
    Medium,
    Small,
}

impl Star {
    fn of(rules: Rules) -> Self {
        match rules.board().usual_pegs() {
            Pegs::Three => Self::Small,
            Pegs::Six => Self::Medium,
            _ => Self::Large,
        }
    }
}

/// Returns the first number under classic jumps, and the second under long ones.
fn by_jumps(rules: Rules, [classic, long]: [i32; 2]) -> i32 {
    if rules.jumps() == Jumps::Classic { classic } else { long }
}

/// Returns the spread for the lead that a duel finds.
pub(super) fn for_duel(rules: Rules, is_trained: bool) -> Spread {
    let doubling_leads = match (Star::of(rules), rules.pegs()) {
        _ if !is_trained => [700, 700],
        (Star::Large, Pegs::Three) => [57, 575],
        (Star::Large, Pegs::Six) => [165, 470],
        (Star::Large, Pegs::Ten) => [210, 245],
        (Star::Large, _) => [445, 490],
        (Star::Medium, Pegs::Three) => [51, 425],
        (Star::Medium, Pegs::Six) => [130, 270],
        (Star::Medium, _) => [240, 370],
        (Star::Small, Pegs::Three) => [112, 220],
        (Star::Small, _) => [230, 270],
    };
    Spread::new(by_jumps(rules, doubling_leads), 0)
}

/// Returns the spread when the ways home of both colours have been searched for.
pub(super) fn for_race_of_two(rules: Rules) -> Spread {
    Spread::new(by_jumps(rules, [70, 170]), 0)
}

/// Returns the spread for the tree search of a crowd.
pub(super) fn for_tree(position: &Position, is_trained: bool) -> Spread {
    if !is_trained {
        return UNTRAINED_CROWD;
    }
    let rules = position.rules();
    let star = Star::of(rules);
    if !rules.teams().is_empty() {
        let doubling_leads = match star {
            Star::Large => [700, 1000],
            Star::Medium => [670, 1120],
            Star::Small => [900, 1550],
        };
        return Spread::new(by_jumps(rules, doubling_leads), 0);
    }

    let has_four_colours = position.playing().len() == 4;
    let doubling_leads = match star {
        Star::Large => [1050, 1650],
        Star::Medium if has_four_colours => [1080, 1650],
        Star::Medium => [850, 1600],
        Star::Small if has_four_colours => [1190, 1220],
        Star::Small => [770, 1220],
    };
    let spread = for_crowd(position, doubling_leads);
    match star {
        // On the smallest star a rival is always near enough to block a colour's last move.
        Star::Small => Spread { lasting_doubt: 8 * MOVE, ..spread },
        Star::Medium | Star::Large => spread,
    }
}

/// Returns the spread for the Monte Carlo search of a crowd.
pub(super) fn for_monte_carlo(position: &Position, is_trained: bool) -> Spread {
    if !is_trained {
        return UNTRAINED_CROWD;
    }
    let doubling_leads = match Star::of(position.rules()) {
        Star::Large => [1800, 2150],
        Star::Medium => [2150, 2600],
        Star::Small => [3100, 3650],
    };
    for_crowd(position, doubling_leads)
}

/// Returns the spread for a crowd without teams. The `doubling_leads` are multiplied by the
/// *crowding*, which is the share of the holes that hold a peg, plus a sixth. One pair of numbers
/// thus serves for several numbers of players and pegs.
fn for_crowd(position: &Position, doubling_leads: [i32; 2]) -> Spread {
    let rules = position.rules();
    let pegs = position.occupied().len() as i32;
    let holes = rules.board().holes().len() as i32;
    let crowding_percent = 100 * pegs / holes + 100 / 6;
    let doubling_lead = by_jumps(rules, doubling_leads) * crowding_percent / 100;
    Spread::new(doubling_lead, OPTIMISM_IN_CROWD)
}

/// Returns the spread for a way home that has been searched for, against the network's estimates
/// for the other colours.
pub(super) fn for_race_in_crowd(position: &Position, is_trained: bool) -> Spread {
    let rules = position.rules();
    let (doubling_leads, optimisms) = match position.playing().len() {
        _ if !is_trained => return UNTRAINED_CROWD,
        _ if !rules.teams().is_empty() => ([470, 700], [100, 100]),
        ..=3 => ([120, 330], [0, 110]),
        _ => ([200, 280], [60, 90]),
    };
    Spread::new(by_jumps(rules, doubling_leads), by_jumps(rules, optimisms))
}
