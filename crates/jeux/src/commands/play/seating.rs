//! Gives the session the seats that `--humans` and `--level` ask for.

use anyhow::{Context, Result};
use game_search::Level;
use game_session::{Seat, Session};

use crate::arguments::players::read_players;

/// Sets every seat. A seat stays as the session has it unless an option says otherwise. The
/// computers take the `levels` in turn, and the last level is for all who remain.
pub(super) fn assign(session: &mut Session, humans: Option<&str>, levels: &[Seat]) -> Result<()> {
    let start = session.start();
    let humans = match humans {
        Some(text) => read_players(text, &start).context("--humans")?,
        None => session.people(),
    };
    let mut unused_levels = levels.iter();
    for player in start.players() {
        let current = session.seat(player);
        let seat = if humans.contains(&player) {
            Seat::Person
        } else if let Some(&level) = unused_levels.next().or(levels.last()) {
            level
        } else if current.is_computer() {
            current
        } else {
            Seat::Computer(Level::Easy)
        };
        // Even an unchanged seat is set, so that the record says who played.
        session.set_seat(player, seat);
    }
    Ok(())
}
