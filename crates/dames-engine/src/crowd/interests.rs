//! What each colour of a crowd wants: to be home sooner than the teams that could beat it.

use dames_chinoises::{Colour, Position};

use crate::chance::{ByColour, decay, playing_team, team_leaders};

/// The weights of a team's members add up to this, and so do those of its rivals.
const ONE: i32 = 256;

/// A rival that is this much further from home matters half as much. So does a partner that is
/// this much nearer.
const HALVING_GAP: i32 = 2000;

/// By colour: what a delay for each colour is worth to it.
pub(super) struct Interests([ByColour; 6]);

impl Interests {
    /// The interests where each colour that is playing has so far to go.
    pub(super) fn new(position: &Position, to_go: ByColour) -> Self {
        let mut share_of_team = [0; 6];
        let mut team_to_go = [0; 6];
        for leader in team_leaders(position) {
            let team = playing_team(position, leader);
            let latest = team.iter().map(|member| to_go[member.index()]).max().unwrap_or(0);
            let weight = |member: Colour| decay(latest - to_go[member.index()], HALVING_GAP);
            let total: i32 = team.iter().map(weight).sum();
            for member in team.iter() {
                share_of_team[member.index()] = ONE * weight(member) / total;
                team_to_go[member.index()] = latest;
            }
        }
        let mut rows = [[0; 6]; 6];
        for colour in position.playing().iter() {
            let team = playing_team(position, colour);
            let rivals = team_leaders(position).filter(|&leader| !team.contains(leader));
            let soonest = rivals.clone().map(|rival| team_to_go[rival.index()]).min().unwrap_or(0);
            let threat = |rival: Colour| decay(team_to_go[rival.index()] - soonest, HALVING_GAP);
            let total: i32 = rivals.map(threat).sum();
            for other in position.playing().iter() {
                let share = share_of_team[other.index()];
                rows[colour.index()][other.index()] =
                    if team.contains(other) { -share } else { share * threat(other) / total };
            }
        }
        Self(rows)
    }

    /// What these delays are worth to a colour, in thousandths of a move.
    #[inline]
    pub(super) fn worth(&self, colour: Colour, delays: [i16; 6]) -> i32 {
        let terms = self.0[colour.index()].iter().zip(delays);
        terms.map(|(weight, delay)| weight * i32::from(delay)).sum::<i32>() / ONE
    }
}
