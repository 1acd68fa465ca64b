//! Turns the moves that each colour still needs into the chance to finish first.

use dames_chinoises::{Colour, Jumps, Position, Seats};
use game_search::WIN;

use crate::network::MOVE;

/// How far an estimate can be trusted. Its error grows with the root of the moves to go.
#[derive(Clone, Copy)]
pub(crate) struct Doubt {
    /// The lead that doubles the odds, when one move is left. It is in thousandths of a move.
    at_one_move: i32,
    /// How far a search flatters its own side, in hundredths of that lead.
    hope: i32,
}

/// The two numbers of a [`Doubt`]: for plain distances, then for the networks of short and of long
/// jumps.
type Fit = [(i32, i32); 3];

/// The numbers are fitted to self-play, with `audit chances` of `dames-trainer`.
impl Doubt {
    /// For two ways home that have been searched for.
    pub(crate) const RACE: Self = Self { at_one_move: 35, hope: 0 };

    /// For the score of a duel.
    pub(crate) fn of_duel(position: &Position, is_trained: bool) -> Self {
        Self::pick(position, is_trained, [(235, 0), (76, 0), (68, 0)])
    }

    /// For the estimates at the end of a simulation, whose rivals err more when there are many.
    pub(crate) fn of_crowd(position: &Position, is_trained: bool, has_many: bool) -> Self {
        let has_teams = position.rules().teams().of(position.side_to_play()).len() > 1;
        let fit = match (has_teams, has_many) {
            (true, _) => [(265, 45), (360, 45), (320, 65)],
            (false, true) => [(400, 20), (380, 30), (440, 30)],
            (false, false) => [(330, -10), (345, 18), (560, 15)],
        };
        Self::pick(position, is_trained, fit)
    }

    /// For a way home that has been searched for, against the estimates of the others.
    pub(crate) fn of_last_stretch(position: &Position, is_trained: bool) -> Self {
        Self::pick(position, is_trained, [(400, 0), (50, 45), (85, 40)])
    }

    fn pick(position: &Position, is_trained: bool, [plain, short, long]: Fit) -> Self {
        let (at_one_move, hope) = match position.rules().jumps() {
            _ if !is_trained => plain,
            Jumps::Classic => short,
            _ => long,
        };
        Self { at_one_move, hope }
    }

    /// The lead that doubles the odds when the leader has so far to go.
    fn doubling_lead(self, to_go: i32) -> i32 {
        self.at_one_move * (to_go.clamp(MOVE, 100 * MOVE) * MOVE).isqrt() / MOVE
    }

    /// The chance, times [`WIN`], of the first of some sides, from when each is expected home.
    pub(crate) fn first_of(self, arrivals: &[i32]) -> i32 {
        let [own, rivals @ ..] = arrivals else { return 0 };
        let step = self.doubling_lead(rivals.iter().copied().fold(*own, i32::min));
        let own = own + step * self.hope / 100;
        let soonest = rivals.iter().copied().fold(own, i32::min);
        let weight = |&arrival: &i32| halved(arrival - soonest, step);
        (i64::from(WIN) * weight(&own) / (weight(&own) + rivals.iter().map(weight).sum::<i64>()))
            as i32
    }
}

/// 2^30, halved once for each `step` of the `delay`. A parabola joins the whole halvings.
fn halved(delay: i32, step: i32) -> i64 {
    let part = (i64::from(delay % step) << 15) / i64::from(step);
    let fraction = (1 << 30) - part * 22_000 + part * part * 5_616 / (1 << 15);
    fraction >> (delay / step).min(40)
}

/// The chance, times [`WIN`], that the mover's team is the next to finish, just after its move.
/// `among` are the colours that were playing before it, and `to_go` is given each that still is.
pub(crate) fn of_team(
    position: &Position,
    (mover, among): (Colour, Seats),
    doubt: Doubt,
    mut to_go: impl FnMut(Colour) -> i32,
) -> i32 {
    let (teams, players) = (position.rules().teams(), among.len() as i32);
    let turn_order = (1..=6).map(|turn| Colour::ALL[(mover.index() + turn) % 6]);
    // By team, the mover's first: the latest and the summed arrivals, and the number of colours.
    let mut sides = [(i32::MIN, 0, 0); 7];
    for (colour, wait) in turn_order.filter(|&colour| among.contains(colour)).zip(0..) {
        let arrival = match position.place(colour) {
            Some(place) => (i32::from(place) - 7) * 10 * MOVE,
            None if position.is_over() => 100 * MOVE,
            None => to_go(colour).max(MOVE) + MOVE * wait / players,
        };
        let leader = teams.of(colour).iter().next().map_or(0, Colour::index);
        let side = &mut sides[if teams.of(mover).contains(colour) { 0 } else { 1 + leader }];
        *side = (side.0.max(arrival), side.1 + arrival.max(0), side.2 + 1);
    }
    let (mut arrivals, mut len) = ([0; 7], 0);
    for (latest, sum, colours) in sides.into_iter().filter(|side| side.2 > 0) {
        // A partner close behind the last one may yet be the one that holds the team up.
        arrivals[len] = if latest < 0 { latest } else { (3 * latest + sum / colours) / 4 };
        len += 1;
    }
    doubt.first_of(&arrivals[..len])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_doubling_lead_doubles_the_odds_and_half_of_it_gives_their_root() {
        let (doubt, soonest) = (Doubt { at_one_move: 200, hope: 0 }, 25 * MOVE);
        let chance = |lead: i32| doubt.first_of(&[soonest, soonest + lead]) / 1000;
        assert_eq!([0, 500, 1000, 2000].map(chance), [500, 585, 666, 800]);
    }
}
