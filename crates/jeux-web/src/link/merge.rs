//! Checks a friend's link against the game that this device holds, and adds the friend's moves.

use game_session::game_core::Entry;
use game_session::{Player, Session};
use serde::Serialize;

/// How the game in a friend's link compares with the game that this device holds.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum MergeResult {
    Same,
    /// The link is an earlier state of the game.
    Older,
    /// The link adds only what the other sides were free to do.
    Continued,
    /// The link changes the past, acts for this device's side, or has dice that were not thrown.
    Altered,
}

/// Plays on `own` whatever `sent` adds to it. `own` changes only if the result is
/// [`MergeResult::Continued`].
pub(crate) fn merge(own: &mut Session, sent: &Session, own_team: Player) -> MergeResult {
    let own_entries = entries_of(own);
    let sent_entries = entries_of(sent);
    let pasts_agree = own_entries.iter().zip(&sent_entries).all(|(own, sent)| own == sent);
    if own.start() != sent.start() || !pasts_agree {
        return MergeResult::Altered;
    }
    if sent_entries.len() < own_entries.len() {
        return MergeResult::Older;
    }
    if sent_entries.len() == own_entries.len() {
        return MergeResult::Same;
    }

    let mut continued = own.clone();
    for entry in &sent_entries[own_entries.len()..] {
        let is_played = play_for_friend(&mut continued, entry, own_team);
        if !is_played {
            return MergeResult::Altered;
        }
    }
    // The throws came from this device's own dice, so they differ if the friend's were changed.
    if entries_of(&continued) != sent_entries {
        return MergeResult::Altered;
    }
    *own = continued;
    MergeResult::Continued
}

/// Plays an entry of a friend's, and returns whether the friend was free to make it.
fn play_for_friend(session: &mut Session, entry: &Entry<String>, own_team: Player) -> bool {
    let actor = match entry {
        Entry::Action(_) => session.mover(),
        Entry::Ruling(ruling) => ruling.leaver(),
    };
    let is_friend = actor.is_some_and(|actor| session.start().team_of(actor) != own_team);
    if !is_friend {
        return false;
    }

    let is_throw = session.position().moves().is_empty();
    let outcome = match entry {
        Entry::Ruling(ruling) => session.rule(*ruling),
        Entry::Action(_) if is_throw => session.advance_unaided(),
        Entry::Action(text) => session.play(text),
    };
    outcome.is_ok()
}

/// Returns a game's moves, throws and rulings (such as resignations) as texts without their routes,
/// which a link does not carry.
fn entries_of(session: &Session) -> Vec<Entry<String>> {
    if let Some(record) = session.dames() {
        record.history().entries().iter().map(as_text).collect()
    } else if let Some(record) = session.puluc() {
        record.history().entries().iter().map(as_text).collect()
    } else {
        Vec::new()
    }
}

fn as_text<A: ToString>(entry: &Entry<A>) -> Entry<String> {
    match entry {
        Entry::Action(action) => Entry::Action(action.to_string()),
        Entry::Ruling(ruling) => Entry::Ruling(*ruling),
    }
}
