//! A game in the fragment of an address, which no server sees.
//!
//! Both forms are zlib in URL-safe Base64, whose checksum catches a link that was cut short. The
//! older `#game=` holds a whole record. `#play=` holds a [`Packed`] in postcard, with about a byte
//! for each move.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use game_session::game_core::{Entry, Game, History};
use game_session::{AnyPosition, Player, Ruling, Session};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};

use crate::{MOST_BYTES, fault::Fault, opening};

/// The most entries in a link that the page opens, so that reading one never freezes it.
const MOST_ENTRIES: usize = 20_000;

/// Links that were sent must go on opening, so another shape needs another prefix.
#[derive(Debug, Serialize, Deserialize)]
struct Packed {
    /// What the page says about the link, such as which side it hands over.
    note: String,
    /// The record of the game before its first move.
    header: String,
    /// Each action as its index among the legal ones, in the order of their texts.
    actions: Vec<u16>,
    /// Each ruling, after the place at which it was made.
    rulings: Vec<(u32, Ruling)>,
}

pub(crate) fn pack(session: &Session, note: &str) -> Result<String, Fault> {
    let mut unplayed = opening::with_seats_of(session, session.start(), 0);
    if let Some(moves) = session.view().move_limit {
        unplayed.set_move_limit(moves);
    }
    let mut packed = Packed {
        note: note.into(),
        header: unplayed.to_text()?,
        actions: Vec::new(),
        rulings: Vec::new(),
    };
    if let Some(record) = session.dames() {
        packed.add_entries(record.history());
    }
    if let Some(record) = session.puluc() {
        packed.add_entries(record.history());
    }
    let bytes = postcard::to_allocvec(&packed).map_err(|_| Fault::Refused)?;
    Ok(URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&bytes, 9)))
}

impl Packed {
    fn add_entries<G: Game<Action: ToString>>(&mut self, history: &History<G>) {
        for (place, (position, entry)) in history.timeline().enumerate() {
            match entry {
                Entry::Ruling(ruling) => self.rulings.push((place as u32, ruling)),
                Entry::Action(action) => {
                    let text = action.to_string();
                    let index = action_texts(&position).partition_point(|other| *other < text);
                    self.actions.push(index as u16);
                }
            }
        }
    }

    fn read(text: &str) -> Option<Self> {
        let packed: Self = postcard::from_bytes(&inflate(text).ok()?).ok()?;
        if packed.actions.len() + packed.rulings.len() > MOST_ENTRIES { None } else { Some(packed) }
    }

    fn session(&self, seed: u64) -> Option<Session> {
        let mut session = opening::open_record(self.header.as_bytes(), seed).ok()?;
        let mut actions = self.actions.iter();
        let mut rulings = self.rulings.iter().peekable();
        for place in 0..self.actions.len() + self.rulings.len() {
            if let Some(&(_, ruling)) = rulings.next_if(|(at, _)| *at as usize == place) {
                session.rule(ruling).ok()?;
                continue;
            }
            let texts = match session.position() {
                AnyPosition::Dames(position) => action_texts(&position),
                AnyPosition::Puluc(position) => action_texts(&position),
            };
            session.play(texts.get(usize::from(*actions.next()?))?).ok()?;
        }
        Some(session)
    }
}

fn action_texts<G: Game<Action: ToString>>(position: &G) -> Vec<String> {
    let mut texts: Vec<String> = position.actions().map(|action| action.to_string()).collect();
    texts.sort_unstable();
    texts
}

pub(crate) fn inflate(text: &str) -> Result<Vec<u8>, Fault> {
    let bytes = URL_SAFE_NO_PAD.decode(text).map_err(|_| Fault::Damaged)?;
    decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).map_err(|_| Fault::Damaged)
}

pub(crate) fn note(text: &str) -> Result<String, Fault> {
    Ok(Packed::read(text).ok_or(Fault::Damaged)?.note)
}

pub(crate) fn unpack(text: &str, seed: u64) -> Result<Session, Fault> {
    Packed::read(text).and_then(|packed| packed.session(seed)).ok_or(Fault::Damaged)
}

/// How a friend's link stands to the game that this device holds.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Arrival {
    Same,
    Older,
    /// It adds only what the friend was free to do.
    Continued,
    /// It changes the past, acts for this device's side, or has dice that were not thrown.
    Altered,
}

/// Plays on `own` what `sent` adds to it. `team` is the side that this device holds.
pub(crate) fn catch_up(own: &mut Session, sent: &Session, team: Player) -> Arrival {
    let own_entries = entries(own);
    let sent_entries = entries(sent);
    let pasts_agree = own_entries.iter().zip(&sent_entries).all(|(own, sent)| own == sent);
    if own.start() != sent.start() || !pasts_agree {
        return Arrival::Altered;
    }
    if sent_entries.len() < own_entries.len() {
        return Arrival::Older;
    }
    if sent_entries.len() == own_entries.len() {
        return Arrival::Same;
    }
    let mut continued = own.clone();
    for entry in &sent_entries[own_entries.len()..] {
        if play_for_friend(&mut continued, entry, team).is_none() {
            return Arrival::Altered;
        }
    }
    // The throws came from this device's own dice, so they differ if the friend's were changed.
    if entries(&continued) != sent_entries {
        return Arrival::Altered;
    }
    *own = continued;
    Arrival::Continued
}

fn play_for_friend(session: &mut Session, entry: &Entry<String>, team: Player) -> Option<()> {
    let actor = match entry {
        Entry::Action(_) => session.mover()?,
        Entry::Ruling(ruling) => ruling.leaver()?,
    };
    if session.start().team_of(actor) == team {
        return None;
    }
    let outcome = match entry {
        Entry::Ruling(ruling) => session.rule(*ruling),
        Entry::Action(_) if session.position().moves().is_empty() => session.advance_unaided(),
        Entry::Action(text) => session.play(text),
    };
    outcome.ok().map(drop)
}

/// The entries without their routes, which a link does not carry.
fn entries(session: &Session) -> Vec<Entry<String>> {
    fn spelled<A: ToString + Copy>(entries: &[Entry<A>]) -> Vec<Entry<String>> {
        let spell = |entry: &Entry<A>| match *entry {
            Entry::Action(action) => Entry::Action(action.to_string()),
            Entry::Ruling(ruling) => Entry::Ruling(ruling),
        };
        entries.iter().map(spell).collect()
    }
    match (session.dames(), session.puluc()) {
        (Some(record), _) => spelled(record.history().entries()),
        (_, Some(record)) => spelled(record.history().entries()),
        _ => Vec::new(),
    }
}
