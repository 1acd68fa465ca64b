//! Players, positions and helpers that the tests share.

use game_session::dames_chinoises::{self, Colour};
use game_session::{Event, Next, Offer, Player, Request, Seat, Session, puluc};

pub(crate) const A: Player = Player::ALL[Colour::A as usize];
pub(crate) const C: Player = Player::ALL[Colour::C as usize];
pub(crate) const D: Player = Player::ALL[Colour::D as usize];
pub(crate) const E: Player = Player::ALL[Colour::E as usize];
pub(crate) const RED: Player = Player::ALL[0];
pub(crate) const BLUE: Player = Player::ALL[1];

pub(crate) const DRAW: Request = Request::Offer(Offer::Draw);
pub(crate) const TAKE_BACK: Request = Request::Offer(Offer::TakeBack);

/// D is one step from home, and A is far from it.
pub(crate) const D_WINS_NEXT: &str =
    "start: D/DD/DDD/1DDD/4D8/12/11/10/AAAAAAAAA/A9/11/12/13/4/3/2/1 A";

/// A is one step from home, with C and E far from it.
pub(crate) const A_FINISHES_NEXT: &str =
    "start: 1/2/3/4/13/12/11/CC8/EE7/10/11/12/4A8/1AAA/AAA/AA/A A";

/// Starts a game of Chinese checkers under the rules of a text.
pub(crate) fn dames(players: usize, rules: &str) -> Session {
    Session::new(dames_chinoises::Position::start(players, rules.parse().unwrap()).unwrap(), 1)
}

/// Starts a game of Puluc under the rules of a text.
pub(crate) fn puluc(rules: &str, seed: u64) -> Session {
    Session::new(puluc::Position::start(rules.parse().unwrap()), seed)
}

pub(crate) fn open(record: &str) -> Session {
    Session::open(record.as_bytes(), 1).unwrap()
}

/// Returns the session that comes of saving a record and opening it again.
pub(crate) fn reopened(session: &Session) -> Session {
    open(&session.to_text().unwrap())
}

/// Gives every seat to a person.
pub(crate) fn among_people(mut session: Session) -> Session {
    for player in session.start().players() {
        session.set_seat(player, Seat::Person);
    }
    session
}

pub(crate) fn play(text: &str) -> Request {
    Request::Play(text.into())
}

/// Returns the session's serde form, which holds all of its state and so serves to compare two.
pub(crate) fn stored(session: &Session) -> String {
    serde_json::to_string(session).unwrap()
}

/// Lets the dice and the computers play until a player must act, and returns the events.
pub(crate) fn settle(session: &mut Session) -> Vec<Event> {
    let mut events = Vec::new();
    while session.next() == Next::Automatic {
        events.extend(session.advance().unwrap());
    }
    events
}

/// Returns the code with which a request is refused, and checks that nothing has changed.
pub(crate) fn refusal(session: &mut Session, player: Player, request: &Request) -> &'static str {
    let before = stored(session);
    let refusal = session.act_as(player, request).unwrap_err();
    assert_eq!(stored(session), before);
    refusal.code()
}
