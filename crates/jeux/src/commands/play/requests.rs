//! Resigning and offering a draw.
//!
//! All the people share one keyboard, so one of them may speak for the others, but never for a
//! computer.

use anyhow::{Context, Result};
use game_core::{Player, text};
use game_search::SearchError;
use game_session::{Event, Offer, Request, Session};

use crate::arguments::players::read_player;
use crate::output::language::{LocalizeErr, say};

/// Resigns for the colour that is named, or else for whoever is typing.
pub(super) fn resign(session: &mut Session, named: &str) -> Result<Vec<Event>> {
    let player = match text::content(named) {
        "" => typist(session)?,
        colour => read_player(colour, &session.start())?,
    };
    session.act_as(player, &Request::Resign).localize_err()
}

/// Offers a draw on behalf of all the people. The session then waits for the computers to judge it.
pub(super) fn offer_draw(session: &mut Session) -> Result<Vec<Event>> {
    let typist = typist(session)?;
    let mut events = session.act_as(typist, &Request::Offer(Offer::Draw)).localize_err()?;
    for person in session.people() {
        if session.offer().is_some_and(|offer| offer.awaiting.contains(&person)) {
            events.extend(session.act_as(person, &Request::Accept).localize_err()?);
        }
    }
    Ok(events)
}

/// Returns the player who is typing. That is the mover, unless the prompt is for a computer's real
/// dice, and then it is the first person at the game.
fn typist(session: &Session) -> Result<Player> {
    let mover = session.mover().ok_or(SearchError::GameOver).localize_err()?;
    let mut candidates = [mover].into_iter().chain(session.start().players());
    candidates
        .find(|&player| !session.seat(player).is_computer())
        .with_context(|| say!("only computers are playing", "seuls des ordinateurs jouent"))
}
