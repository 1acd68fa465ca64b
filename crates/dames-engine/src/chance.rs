//! Turns the moves that each colour still needs into every colour's chance to finish first.

use dames_chinoises::{Colour, Jumps, Pegs, Position, Seats};
use game_search::WIN;

use crate::network::MOVE;

/// A number for each colour, by its index.
pub(crate) type ByColour = [i32; 6];

/// The weight of what is certain, in [`decay`].
pub(crate) const FULL_WEIGHT: i32 = 1 << 15;

/// How far an estimate can be trusted. Its error grows with the root of the moves to go.
#[derive(Clone, Copy)]
pub(crate) struct Spread {
    /// The lead that doubles the odds, when one move is left. It is in thousandths of a move.
    at_one_move: i32,
    /// How far a search flatters its own side, in hundredths of that lead.
    optimism: i32,
}

const fn spread(at_one_move: i32, optimism: i32) -> Spread {
    Spread { at_one_move, optimism }
}

/// The numbers are fitted to self-play, with `audit chances` of `dames-trainer`. More pegs get in
/// each other's way more, and long jumps are harder to foresee.
impl Spread {
    /// For two ways home that have been searched for.
    pub(crate) const RACE: Self = spread(35, 0);

    /// For the score of a duel.
    pub(crate) fn of_duel(position: &Position, is_trained: bool) -> Self {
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

    /// For the estimates that a tree search among three to six gives.
    pub(crate) fn of_crowd(position: &Position, is_trained: bool) -> Self {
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

    /// For a way home that has been searched for, against the estimates of the others.
    pub(crate) fn of_last_stretch(position: &Position, is_trained: bool) -> Self {
        match position.rules().jumps() {
            _ if !is_trained => spread(400, 0),
            Jumps::Classic => spread(50, 0),
            _ => spread(85, 40),
        }
    }

    /// The lead that doubles the odds when the leader has so far to go.
    fn doubling_lead(self, to_go: i32) -> i32 {
        self.at_one_move * (to_go.clamp(MOVE, 100 * MOVE) * MOVE).isqrt() / MOVE
    }

    /// Each colour's chance, times [`WIN`], that its team is the next to finish. `arrivals` says
    /// when each colour that is playing is expected home.
    pub(crate) fn chances(self, position: &Position, arrivals: ByColour) -> ByColour {
        let teams = position.rules().teams();
        let own_team = teams.of(position.side_to_play());
        let mut of_team = [0; 6];
        for colour in position.playing().iter() {
            of_team[colour.index()] = team_arrival(position, colour, arrivals);
        }
        let soonest = |of_team: &ByColour| {
            position.playing().iter().map(|colour| of_team[colour.index()]).min().unwrap_or(0)
        };
        let step = self.doubling_lead(soonest(&of_team));
        for colour in own_team.iter() {
            of_team[colour.index()] += step * self.optimism / 100;
        }
        let soonest = soonest(&of_team);
        let weight = |colour: Colour| i64::from(decay(of_team[colour.index()] - soonest, step));
        let total: i64 = team_leaders(position).map(weight).sum();
        let mut chances = [0; 6];
        for leader in team_leaders(position) {
            for colour in teams.of(leader).iter() {
                chances[colour.index()] = (i64::from(WIN) * weight(leader) / total) as i32;
            }
        }
        chances
    }
}

/// The colour and those of its partners that are still playing.
pub(crate) fn playing_team(position: &Position, colour: Colour) -> Seats {
    let team = position.rules().teams().of(colour);
    team.iter().filter(|&member| position.playing().contains(member)).collect()
}

/// One colour of each team that is still playing.
pub(crate) fn team_leaders(position: &Position) -> impl Iterator<Item = Colour> + Clone {
    let is_leader = |&colour: &Colour| playing_team(position, colour).iter().next() == Some(colour);
    position.playing().iter().filter(is_leader)
}

/// When the team of a colour that is playing is expected home.
fn team_arrival(position: &Position, colour: Colour, arrivals: ByColour) -> i32 {
    let team = playing_team(position, colour);
    let members = team.iter().map(|member| arrivals[member.index()]);
    let latest = members.clone().max().unwrap_or(0);
    let mean = members.sum::<i32>() / team.len() as i32;
    // A partner close behind the last one may yet be the one that holds the team up.
    (3 * latest + mean) / 4
}

/// The part of a round that a colour waits for its turn, times [`MOVE`]. It decides between those
/// that need as many moves.
pub(crate) fn wait_for_turn(position: &Position, colour: Colour) -> i32 {
    let seats_after_mover = |seat: Colour| (seat.index() + 6 - position.side_to_play().index()) % 6;
    let is_earlier = |&other: &Colour| seats_after_mover(other) < seats_after_mover(colour);
    let earlier = position.playing().iter().filter(is_earlier).count();
    MOVE * earlier as i32 / position.playing().len() as i32
}

/// [`FULL_WEIGHT`], halved once for each `step` of the `gap`. A parabola joins the whole halvings.
#[inline]
pub(crate) fn decay(gap: i32, step: i32) -> i32 {
    let part = ((gap % step) << 10) / step;
    let fraction = FULL_WEIGHT - part * 43 / 2 + part * part * 11 / 2048;
    fraction >> (gap / step).min(16)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_doubling_lead_doubles_the_odds_and_half_of_it_gives_their_root() {
        let position = Position::start(2, Default::default()).unwrap();
        let chance = |lead: i32| {
            let arrivals = [25 * MOVE, 0, 0, 25 * MOVE + lead, 0, 0];
            spread(200, 0).chances(&position, arrivals)[0] / 1000
        };
        assert_eq!([0, 500, 1000, 2000].map(chance), [500, 585, 666, 800]);
    }
}
