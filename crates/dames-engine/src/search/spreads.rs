//! How far each search's estimates can be trusted, in each game.
//!
//! A *doubling lead* is the lead that doubles a side's odds, and *optimism* is how far a search
//! flatters its own side. [`Spread`] has their units.
//!
//! The numbers are fitted to self-play by `audit chances`, a program of `dames-trainer`. Pegs get
//! in each other's way more on a full board, and long jumps are harder to foresee.

use dames_chinoises::{Jumps, Pegs, Position, Rules};

use super::chance::Spread;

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
        _ if !is_trained => [235, 235],
        (Star::Large, Pegs::Three) => [30, 165],
        (Star::Large, Pegs::Six) => [64, 160],
        (Star::Large, Pegs::Ten) => [78, 68],
        (Star::Large, _) => [160, 146],
        (Star::Medium, Pegs::Three) => [22, 134],
        (Star::Medium, Pegs::Six) => [39, 80],
        (Star::Medium, _) => [80, 110],
        (Star::Small, Pegs::Three) => [50, 70],
        (Star::Small, _) => [64, 60],
    };
    Spread { doubling_lead: by_jumps(rules, doubling_leads), optimism: 0 }
}

/// Returns the spread when the ways home of both colours have been searched for.
pub(super) fn for_race_of_two(rules: Rules) -> Spread {
    Spread { doubling_lead: by_jumps(rules, [22, 45]), optimism: 0 }
}

/// Returns the spread for the estimates of a search among three to six colours.
pub(super) fn for_crowd(position: &Position, is_trained: bool) -> Spread {
    let rules = position.rules();
    let colours = position.playing().len();
    let star = Star::of(rules);
    if !is_trained {
        return Spread { doubling_lead: 350, optimism: 0 };
    }

    if !rules.teams().is_empty() {
        let doubling_leads = match star {
            Star::Large => [230, 280],
            Star::Medium => [215, 280],
            Star::Small => [310, 400],
        };
        // Those numbers are for four colours. Six are half as hard again to foresee.
        let doubling_lead = by_jumps(rules, doubling_leads) * colours.max(4) as i32 / 4;
        return Spread { doubling_lead, optimism: 28 };
    }

    if colours <= 3 {
        let (doubling_leads, optimism) = match star {
            Star::Large => ([157, 200], 15),
            Star::Medium => ([140, 195], 15),
            Star::Small => ([93, 150], 30),
        };
        return Spread { doubling_lead: by_jumps(rules, doubling_leads), optimism };
    }

    let for_six = match star {
        Star::Large => [410, 500],
        Star::Medium => [460, 630],
        Star::Small => [600, 780],
    };
    // Four and five colours are easier to foresee than six, by an eighth for each colour less.
    Spread { doubling_lead: by_jumps(rules, for_six) * (colours as i32 + 2) / 8, optimism: 36 }
}

/// Returns the spread for a way home that has been searched for, against the network's estimates
/// for the other colours.
pub(super) fn for_race_in_crowd(position: &Position, is_trained: bool) -> Spread {
    let rules = position.rules();
    let (doubling_leads, optimisms) = match position.playing().len() {
        _ if !is_trained => ([400, 400], [0, 0]),
        _ if !rules.teams().is_empty() => ([100, 150], [80, 120]),
        ..=3 => ([30, 50], [20, 100]),
        _ => ([60, 90], [60, 120]),
    };
    Spread { doubling_lead: by_jumps(rules, doubling_leads), optimism: by_jumps(rules, optimisms) }
}
