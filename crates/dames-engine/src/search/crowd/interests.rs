//! What each colour wants in a game of three to six: to be home sooner than the teams that could
//! beat it.
//!
//! A colour's *delay* is how much later it is expected home than it was at the root of the search.
//! The *worth* of all the delays to one colour is a weighted sum of its rivals' delays, less that
//! of its own team's.

use dames_chinoises::{Colour, Position};

use crate::search::decay::decay;
use crate::search::teams::{ByColour, playing_team, team_leaders};

/// The fixed-point value of 1 for a weight. The weights of a team's members add up to it, and so do
/// those of all its rivals.
const WHOLE: i32 = 256;

/// The difference in moves to go that halves a colour's weight, in thousandths of a move. A rival
/// team counts less the further it is from home, and a member of a team counts less the nearer it
/// is.
const HALF_LIFE: i32 = 2000;

/// How much later each colour is expected home than it was at the root of the search, by the
/// colour's index. It is in thousandths of a move.
pub(super) type Delays = [i16; 6];

/// How much each colour cares about a delay to each colour.
pub(super) struct Interests {
    /// For each colour, the weight of each colour's delay. It is negative for the colour's own
    /// team, and positive for its rivals.
    weights: [ByColour; 6],
}

impl Interests {
    /// Returns the interests in a position where each colour needs `to_go` thousandths of a move.
    pub(super) fn new(position: &Position, to_go: ByColour) -> Self {
        // A team is home when its last member is, so the members that lag count the most.
        let mut team_to_go = [0; 6];
        let mut share_of_team = [0; 6];
        for leader in team_leaders(position) {
            let team = playing_team(position, leader);
            let latest = team.iter().map(|member| to_go[member.index()]).max().unwrap_or(0);
            let weight = |member: Colour| decay(latest - to_go[member.index()], HALF_LIFE);
            let total_weight: i32 = team.iter().map(weight).sum();
            for member in team.iter() {
                team_to_go[member.index()] = latest;
                share_of_team[member.index()] = WHOLE * weight(member) / total_weight;
            }
        }

        // The rival teams that are nearest home count the most.
        let mut weights = [[0; 6]; 6];
        for colour in position.playing().iter() {
            let team = playing_team(position, colour);
            let rivals = team_leaders(position).filter(|&leader| !team.contains(leader));
            let soonest = rivals.clone().map(|rival| team_to_go[rival.index()]).min().unwrap_or(0);
            let threat = |rival: Colour| decay(team_to_go[rival.index()] - soonest, HALF_LIFE);
            let total_threat: i32 = rivals.map(threat).sum();
            for other in position.playing().iter() {
                let share = share_of_team[other.index()];
                weights[colour.index()][other.index()] = if team.contains(other) {
                    -share
                } else {
                    share * threat(other) / total_threat
                };
            }
        }
        Self { weights }
    }

    /// Returns what these delays are worth to a colour, in thousandths of a move.
    #[inline]
    pub(super) fn worth(&self, colour: Colour, delays: Delays) -> i32 {
        let terms = self.weights[colour.index()].iter().zip(delays);
        terms.map(|(weight, delay)| weight * i32::from(delay)).sum::<i32>() / WHOLE
    }
}
