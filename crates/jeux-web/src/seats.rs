//! Translates between a session's seats and the page's, which are a person or a skill from 1 to 20.

use game_session::{AnyPosition, Level, Seat, Session, Skill};

use crate::fault::Fault;

/// Returns the skill of a computer's seat. A person has none, and nor has a computer that is
/// limited in some other way.
pub(crate) fn skill_of(seat: Seat) -> Option<u8> {
    match seat {
        Seat::Computer(level) => Some(Skill::from(level).get()),
        Seat::Skill(skill) => Some(skill.get()),
        _ => None,
    }
}

/// Returns the seat of a computer with this skill.
///
/// A skill that equals a named level is seated as that level, which older releases can read.
pub(crate) fn computer_with_skill(skill: u8) -> Result<Seat, Fault> {
    let skill = Skill::new(skill).map_err(|_| Fault::Refused)?;
    Ok(skill.level().map_or(Seat::Skill(skill), Seat::Computer))
}

/// Sets every computer that has no skill to the level `hard`.
///
/// A record from the terminal may seat a computer that thinks for any length of time.
pub(crate) fn give_every_computer_a_skill(session: &mut Session) {
    for player in session.start().players() {
        let seat = session.seat(player);
        if seat.is_computer() && skill_of(seat).is_none() {
            session.set_seat(player, Seat::Computer(Level::Hard));
        }
    }
}

/// Returns a new game from `start`, with the seats and the names of an earlier game.
pub(crate) fn new_game_with_seats_of(earlier: &Session, start: AnyPosition, seed: u64) -> Session {
    let mut session = Session::new(start, seed);
    for player in start.players() {
        session.set_seat(player, earlier.seat(player));
        if let Some(name) = earlier.name(player) {
            session.set_name(player, name).expect("the name fitted in a longer record");
        }
    }
    session
}
