//! Fuzzes the loading of stored sessions, from JSON and from the binary format postcard.
//!
//! A session that opens must be stored again unchanged, and must play on just as its copy does.
//! Each byte of the input that follows the session stands for one action on it.
#![no_main]

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use game_session::{Engines, Event, Limits, Next, Offer, Player, Refusal, Request, Session};

/// The most actions that are taken from the input.
const MAX_ACTIONS: usize = 12;

/// The number of kinds of action that a byte chooses from. The last six all play on.
const ACTION_KINDS: u8 = 16;

/// A byte that stands for playing on. Every run ends with it.
const PLAY_ON: u8 = ACTION_KINDS - 1;

/// Every run shares these engines, so that they are set up only once.
static ENGINES: LazyLock<Mutex<Engines>> = LazyLock::new(Default::default);

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((session, rest)) = load_session(bytes) else { return };
    let actions: Vec<u8> = rest.iter().copied().take(MAX_ACTIONS).chain([PLAY_ON]).collect();
    check_actions(session, &actions, &mut ENGINES.lock().unwrap());
});

/// Returns the session that the bytes begin with, in either format, and the bytes after it.
fn load_session(bytes: &[u8]) -> Option<(Session, &[u8])> {
    let mut json = serde_json::Deserializer::from_slice(bytes).into_iter::<Session>();
    let from_json = json.next();
    // Postcard is tried even if JSON succeeds, since it must never panic either.
    let from_postcard = postcard::take_from_bytes::<Session>(bytes);
    match from_json {
        Some(Ok(session)) => Some((session, &bytes[json.byte_offset()..])),
        _ => from_postcard.ok(),
    }
}

fn stored(session: &Session) -> Vec<u8> {
    postcard::to_allocvec(session).unwrap()
}

/// Checks that each action does the same to the session as to a copy that was stored and loaded,
/// and that a refused action changes nothing.
fn check_actions(mut session: Session, actions: &[u8], engines: &mut Engines) {
    for &byte in actions {
        let before = stored(&session);
        let mut copy: Session = postcard::from_bytes(&before).unwrap();
        assert_eq!(stored(&copy), before);

        let result = act(&mut session, byte, engines);
        assert_eq!(act(&mut copy, byte, engines), result);
        assert_eq!(copy.view(), session.view());
        assert_eq!(stored(&copy), stored(&session));
        if result.is_err() {
            assert_eq!(stored(&session), before);
        }
    }
}

/// Takes the action that a byte stands for, and checks that each event has a French sentence.
fn act(session: &mut Session, byte: u8, engines: &mut Engines) -> Result<(), Refusal> {
    let kind = byte % ACTION_KINDS;
    // The rest of the byte picks the action's player, its ply or its length of time.
    let choice = usize::from(byte / ACTION_KINDS);
    let player = Player::ALL[choice % Player::ALL.len()];

    let events = match kind {
        0 => session.act_as(player, &Request::Offer(Offer::Draw))?,
        1 => session.act_as(player, &Request::Offer(Offer::TakeBack))?,
        2 => session.act_as(player, &Request::Accept)?,
        3 => session.act_as(player, &Request::Decline)?,
        4 => session.act_as(player, &Request::Resign)?,
        5 => session.redo()?,
        6 => session.tick(Duration::from_secs(1 << choice)),
        7 => return session.undo(),
        8 => return session.promote_variation(choice, 0),
        9 => {
            session.go_to(choice);
            session.events_at(choice)
        }
        _ => play_on(session, engines)?,
    };
    for event in &events {
        assert!(!session.view_event(event).sentence.fr.is_empty());
    }
    Ok(())
}

/// Does whatever the session waits for: an engine's answer, a person's move, or a step of its own.
fn play_on(session: &mut Session, engines: &mut Engines) -> Result<Vec<Event>, Refusal> {
    if let Some(job) = session.job() {
        // A stored seat may ask for any effort, so the job is given a tiny limit instead.
        let answer = job.run(engines, Limits::nodes(1))?;
        return session.take_answer(answer);
    }
    if let Next::Move(mover) = session.next()
        && let Some(&chosen) = session.position().moves().last()
    {
        return session.play_as(mover, chosen);
    }
    session.advance()
}
