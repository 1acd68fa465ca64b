//! Stored sessions, through JSON and postcard. Whatever opens is stored again unchanged, and can
//! be played on.
#![no_main]

use std::sync::{LazyLock, Mutex};
use std::time::Duration;

use game_session::{Engines, Limits, Next, Offer, Player, Refusal, Request, Session};

fn stored(session: &Session) -> Vec<u8> {
    postcard::to_allocvec(session).unwrap()
}

/// One action, chosen by a byte.
fn act(session: &mut Session, byte: u8, engines: &mut Engines) -> Result<(), Refusal> {
    let number = usize::from(byte / 16);
    let player = Player::ALL[number % Player::ALL.len()];
    let events = match byte % 16 {
        0 => session.act_as(player, &Request::Offer(Offer::Draw))?,
        1 => session.act_as(player, &Request::Offer(Offer::TakeBack))?,
        2 => session.act_as(player, &Request::Accept)?,
        3 => session.act_as(player, &Request::Decline)?,
        4 => session.act_as(player, &Request::Resign)?,
        5 => session.redo()?,
        6 => session.tick(Duration::from_secs(1 << number)),
        7 => return session.undo(),
        8 => return session.promote_variation(number, 0),
        9 => {
            session.go_to(number);
            session.events_at(number)
        }
        // A stored seat may ask for any effort, so the job gets small limits of our own.
        _ => match (session.job(), session.next(), session.position().moves().last()) {
            (Some(job), _, _) => session.take_answer(job.run(engines, Limits::nodes(1))?)?,
            (None, Next::Move(mover), Some(&chosen)) => session.play_as(mover, chosen)?,
            _ => session.advance()?,
        },
    };
    for event in &events {
        assert!(!session.view_event(event).sentence.fr.is_empty());
    }
    Ok(())
}

fn check(mut session: Session, actions: &[u8], engines: &mut Engines) {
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

static ENGINES: LazyLock<Mutex<Engines>> = LazyLock::new(Default::default);

// The bytes that follow the session are the actions.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut json = serde_json::Deserializer::from_slice(bytes).into_iter::<Session>();
    let (session, actions) = match (json.next(), postcard::take_from_bytes::<Session>(bytes)) {
        (Some(Ok(session)), _) => (session, &bytes[json.byte_offset()..]),
        (_, Ok(opened)) => opened,
        _ => return,
    };
    let actions: Vec<u8> = actions.iter().copied().take(12).chain([15]).collect();
    check(session, &actions, &mut ENGINES.lock().unwrap());
});
