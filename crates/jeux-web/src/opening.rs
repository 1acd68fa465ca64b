//! Where a session comes from: the choices of the set-up, an earlier game, or a file.

use game_session::dames_chinoises::{self, Colour, Seats};
use game_session::{AnyPosition, Level, Player, Seat, Session, Skill, puluc};
use serde::Deserialize;

use crate::{MOST_BYTES, fault::Fault};

/// The start of a game. The libraries read and check each text.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Start {
    Dames {
        rules: String,
        /// The colours that play, such as `ACE`.
        seats: String,
        /// The holes of A and of D, for a picture in the rules.
        pegs: Option<[Vec<String>; 2]>,
    },
    Puluc {
        rules: String,
        /// A position's text, for a picture in the rules.
        position: Option<String>,
    },
}

impl Start {
    fn position(&self, seed: u64) -> Option<AnyPosition> {
        match self {
            Self::Dames { rules, seats, pegs: None } => {
                let seats: Seats = seats.parse().ok()?;
                let first = seats.iter().next()?;
                let start =
                    dames_chinoises::Position::start_with(seats, first, rules.parse().ok()?);
                Some(start.ok()?.into())
            }
            Self::Dames { rules, pegs: Some(holes), .. } => {
                let mut pegs = Vec::new();
                for (holes, colour) in holes.iter().zip([Colour::A, Colour::D]) {
                    for hole in holes {
                        pegs.push((hole.parse().ok()?, colour));
                    }
                }
                let start =
                    dames_chinoises::Position::from_pegs(pegs, Colour::A, rules.parse().ok()?);
                Some(start.ok()?.into())
            }
            Self::Puluc { rules, position: None } => {
                Some(puluc::Position::start_with(drawn_by_lots(seed), rules.parse().ok()?).into())
            }
            Self::Puluc { rules, position: Some(text) } => {
                Some(puluc::Position::parse(text, rules.parse().ok()?).ok()?.into())
            }
        }
    }

    pub(crate) fn session(&self, seed: u64) -> Result<Session, Fault> {
        Ok(Session::new(self.position(seed).ok_or(Fault::Refused)?, seed))
    }
}

fn drawn_by_lots(seed: u64) -> puluc::Colour {
    puluc::Colour::ALL[(seed % 2) as usize]
}

/// A game with no move yet, and the start and the seats of another.
pub(crate) fn with_seats_of(earlier: &Session, start: AnyPosition, seed: u64) -> Session {
    let mut session = Session::new(start, seed);
    for player in start.players() {
        session.set_seat(player, earlier.seat(player));
        if let Some(name) = earlier.name(player) {
            session.set_name(player, name).expect("the name fitted in a longer record");
        }
    }
    session
}

/// The next game at the same table. In Puluc, lots are drawn again.
pub(crate) fn rematch(earlier: &Session, seed: u64) -> Session {
    let start = match earlier.start() {
        AnyPosition::Puluc(start) if start.score().is_none() => {
            start.with_mover(drawn_by_lots(seed)).into()
        }
        start => start,
    };
    with_seats_of(earlier, start, seed)
}

pub(crate) fn open_record(bytes: &[u8], seed: u64) -> Result<Session, Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(Fault::TooLarge);
    }
    let mut session = Session::open(bytes, seed)?;
    if !says_anything(&session, bytes) {
        return Err(Fault::NotAGame);
    }
    keep_to_the_dial(&mut session);
    Ok(session)
}

/// A text of remarks alone reads as the usual start, and is more likely to be the wrong file.
fn says_anything(session: &Session, bytes: &[u8]) -> bool {
    let has_seat = |player: Player| session.tag(&session.seat_tag(player)).is_some();
    let mut lines = bytes.split(|&byte| byte == b'\n');
    session.last_place() > 0
        || session.start() != dames_chinoises::Position::default().into()
        || session.start().players().into_iter().any(has_seat)
        || lines.any(|line| line.starts_with(b"game:"))
}

/// A record from the terminal may seat a computer that thinks for any length of time.
fn keep_to_the_dial(session: &mut Session) {
    for player in session.start().players() {
        let seat = session.seat(player);
        if seat.is_computer() && skill_of(seat).is_none() {
            session.set_seat(player, Seat::Computer(Level::Hard));
        }
    }
}

/// The point of the dial at which a seat plays, if it is a computer on the dial.
pub(crate) fn skill_of(seat: Seat) -> Option<u8> {
    match seat {
        Seat::Computer(level) => Some(Skill::from(level).get()),
        Seat::Skill(skill) => Some(skill.get()),
        _ => None,
    }
}

/// A skill that is a level is seated as that level, which older releases can read in a record.
pub(crate) fn seat_at(skill: u8) -> Result<Seat, Fault> {
    let skill = Skill::new(skill).map_err(|_| Fault::Refused)?;
    Ok(skill.level().map_or(Seat::Skill(skill), Seat::Computer))
}
