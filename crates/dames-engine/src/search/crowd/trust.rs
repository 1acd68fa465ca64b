//! Blends what a search finds with the network's first forecast, for the chances in a crowd.
//!
//! A colour's *delay* is how much later it is expected home than it was at the root of the search.
//! A search finds delays along the lines that it expects, and a real game soon leaves those lines.
//! The delays that come true therefore lie between the searched ones and the *forecast* ones, which
//! the network gives straight after the move. The shares here are fitted to self-play.

use dames_chinoises::Position;

use super::interests::Delays;
use super::root::Finding;

/// The share of the searched delay in the blend, in percent. The forecast delay has the rest.
#[derive(Clone, Copy)]
pub(super) struct Trust {
    /// The share for the colours of the mover's team.
    own_team: i32,
    /// The share for the other colours.
    rivals: i32,
}

impl Trust {
    /// The tree searches the moves of every colour alike.
    pub(super) const IN_TREE: Self = Self { own_team: 82, rivals: 82 };

    /// In a playout the rivals never try to block the mover, so its own gains are the least sure.
    pub(super) const IN_MONTE_CARLO: Self = Self { own_team: 45, rivals: 76 };

    /// Returns the delays that are likely to come true after a move that has been searched.
    pub(super) fn likely_delays(self, position: &Position, finding: &Finding) -> Delays {
        let own_team = position.rules().teams().of(position.side_to_play());
        let mut delays = [0; 6];
        for colour in position.playing().iter() {
            let percent = if own_team.contains(colour) { self.own_team } else { self.rivals };
            let forecast = i32::from(finding.forecast_delays[colour.index()]);
            let searched = i32::from(finding.delays[colour.index()]);
            delays[colour.index()] = (forecast + (searched - forecast) * percent / 100) as i16;
        }
        delays
    }
}
