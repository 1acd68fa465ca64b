//! Resigning and offering a draw. All the people share one keyboard, and none speaks for a computer.

use anyhow::{Context, Result};
use game_core::{Player, text};
use game_search::SearchError;
use game_session::{Event, Offer, Request, Session};

use super::seating;
use crate::speech::{Said, say};

/// Resigns for the colour that is named, or else for whoever is typing.
pub(super) fn resign(session: &mut Session, named: &str) -> Result<Vec<Event>> {
    let player = match text::content(named) {
        "" => speaker(session)?,
        colour => seating::read_player(colour, &session.start())?,
    };
    session.act_as(player, &Request::Resign).said()
}

/// Offers a draw on behalf of all the people. The session then waits for the computers to judge it.
pub(super) fn offer_draw(session: &mut Session) -> Result<Vec<Event>> {
    let speaker = speaker(session)?;
    let mut events = session.act_as(speaker, &Request::Offer(Offer::Draw)).said()?;
    for person in session.people() {
        if session.offer().is_some_and(|offer| offer.awaiting.contains(&person)) {
            events.extend(session.act_as(person, &Request::Accept).said()?);
        }
    }
    Ok(events)
}

/// Whoever is typing: the mover, or its rival if the prompt is for a computer's real dice.
fn speaker(session: &Session) -> Result<Player> {
    let mover = session.mover().ok_or(SearchError::GameOver).said()?;
    let mut candidates = [mover].into_iter().chain(session.start().players());
    candidates
        .find(|&player| !session.seat(player).is_computer())
        .with_context(|| say!("only computers are playing", "seuls des ordinateurs jouent"))
}
