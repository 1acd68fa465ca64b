//! Turns the moves that each colour still needs into every colour's chance to finish first.
//!
//! A colour's *arrival* is the time until it is expected home, in thousandths of a round. A team's
//! *lead* over another is how much earlier its arrival is.

use dames_chinoises::{Colour, Position};
use game_search::WIN;

use super::decay::decay;
use super::teams::{ByColour, playing_team, team_leaders};
use crate::evaluation::MOVE;

/// The moves to go for which a [`Spread`] states its doubling lead.
const USUAL_TO_GO: i32 = 10 * MOVE;

/// How far the estimates of a search can be trusted.
#[derive(Clone, Copy)]
pub(super) struct Spread {
    /// The lead that doubles the odds when the leading team has [`USUAL_TO_GO`] left, in
    /// thousandths of a move. It shrinks and grows with the moves that are left.
    pub(super) doubling_lead: i32,
    /// How much a search overrates the mover's team, in percent of the doubling lead.
    pub(super) optimism: i32,
    /// The doubling lead is proportional to the moves to go plus this amount, so some doubt remains
    /// even at the last move. It is in thousandths of a move.
    pub(super) lasting_doubt: i32,
}

impl Spread {
    /// Returns a spread with the usual lasting doubt, which is half a move.
    pub(super) const fn new(doubling_lead: i32, optimism: i32) -> Self {
        Self { doubling_lead, optimism, lasting_doubt: MOVE / 2 }
    }

    /// Returns each colour's chance, times [`WIN`], that its team is the next to finish. `arrivals`
    /// says when each colour that is playing is expected home.
    pub(super) fn chances(self, position: &Position, arrivals: ByColour) -> ByColour {
        let teams = position.rules().teams();
        let mut team_arrivals = [0; 6];
        for colour in position.playing().iter() {
            team_arrivals[colour.index()] = team_arrival(position, colour, arrivals);
        }

        let doubling_lead = self.doubling_lead_at(soonest(position, team_arrivals));
        for colour in teams.of(position.side_to_play()).iter() {
            team_arrivals[colour.index()] += doubling_lead * self.optimism / 100;
        }

        let first_arrival = soonest(position, team_arrivals);
        let weight = |colour: Colour| {
            i64::from(decay(team_arrivals[colour.index()] - first_arrival, doubling_lead))
        };
        let total_weight: i64 = team_leaders(position).map(weight).sum();
        let mut chances = [0; 6];
        for leader in team_leaders(position) {
            for colour in teams.of(leader).iter() {
                chances[colour.index()] = (i64::from(WIN) * weight(leader) / total_weight) as i32;
            }
        }
        chances
    }

    /// Returns the lead that doubles the odds when the leading team needs `to_go` thousandths of a
    /// move.
    fn doubling_lead_at(self, to_go: i32) -> i32 {
        // Each move to go adds the same doubt.
        let doubt = |to_go: i32| to_go.clamp(MOVE, 100 * MOVE) + self.lasting_doubt;
        self.doubling_lead * doubt(to_go) / doubt(USUAL_TO_GO)
    }
}

/// Returns the earliest arrival of any colour that is playing.
fn soonest(position: &Position, arrivals: ByColour) -> i32 {
    position.playing().iter().map(|colour| arrivals[colour.index()]).min().unwrap_or(0)
}

/// Returns when the team of a colour that is playing is expected home.
fn team_arrival(position: &Position, colour: Colour, arrivals: ByColour) -> i32 {
    let team = playing_team(position, colour);
    let of_members = team.iter().map(|member| arrivals[member.index()]);
    let latest = of_members.clone().max().unwrap_or(0);
    let mean = of_members.sum::<i32>() / team.len() as i32;
    // A partner close behind the last one may yet be the one that holds the team up.
    (3 * latest + mean) / 4
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_doubling_lead_doubles_the_odds_and_half_of_it_gives_their_root() {
        let position = Position::start(2, Default::default()).unwrap();
        let spread = Spread::new(MOVE, 0);
        let chance = |lead: i32| {
            let arrivals = [USUAL_TO_GO, 0, 0, USUAL_TO_GO + lead, 0, 0];
            spread.chances(&position, arrivals)[0] / 1000
        };
        assert_eq!([0, 500, 1000, 2000].map(chance), [500, 585, 666, 800]);
    }
}
