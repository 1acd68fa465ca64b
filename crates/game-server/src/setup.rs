//! Checks the game that a client asks for, and creates its session and its secrets.

use game_session::{AnyPosition, Language, Level, Localize, Seat, Sentence, Session};
use game_session::{dames_chinoises, puluc};

use crate::protocol::{GameName, NewGame, ServerRefusal};

/// Every game stops after this many moves. Some rules allow a game that never ends, and so do two
/// obstinate players.
const MOVE_LIMIT: u32 = 2000;

/// Creates the session of a new game, with dice that nobody can predict.
pub(crate) fn new_session(asked: &NewGame) -> Result<Session, ServerRefusal> {
    check_seats(asked)?;
    let start = start_position(asked)?;
    let seed = u64::from_le_bytes(random_bytes()?);
    let mut session = Session::new(start, seed).with_dice_key(random_bytes()?);
    session.set_move_limit(MOVE_LIMIT);
    for (player, seat) in start.players().into_iter().zip(&asked.seats) {
        session.set_seat(player, seat.level.map_or(Seat::Person, Seat::Computer));
        session.set_name(player, &seat.name)?;
    }
    if let Some(control) = asked.time_control {
        session.set_time_control(control);
    }
    Ok(session)
}

/// Refuses seats that the game cannot have, or that would cost the server too much.
fn check_seats(asked: &NewGame) -> Result<(), ServerRefusal> {
    let refuse = |en: &str, fr: &str| Err(ServerRefusal::BadSetup(Sentence::new(en, fr)));
    if matches!(asked.game, GameName::Puluc) && asked.seats.len() != 2 {
        return refuse("Puluc has two seats", "le puluc a deux places");
    }
    if asked.seats.iter().all(|seat| seat.level.is_some()) {
        return refuse("a person must have a seat", "une personne doit avoir une place");
    }
    // An expert solves the rules that it is given, which can take 128 MiB for each set.
    if !asked.rules.is_empty() && asked.seats.iter().any(|seat| seat.level == Some(Level::Expert)) {
        return refuse(
            "the expert plays only when no rules are given",
            "l'expert ne joue que si aucune règle n'est donnée",
        );
    }
    Ok(())
}

fn start_position(asked: &NewGame) -> Result<AnyPosition, ServerRefusal> {
    Ok(match asked.game {
        GameName::DamesChinoises => {
            let rules = asked.rules.parse().map_err(bad_setup)?;
            dames_chinoises::Position::start(asked.seats.len(), rules).map_err(bad_setup)?.into()
        }
        GameName::Puluc => puluc::Position::start(asked.rules.parse().map_err(bad_setup)?).into(),
    })
}

fn bad_setup(cause: impl Localize) -> ServerRefusal {
    let french = cause.localized(Language::French).to_string();
    ServerRefusal::BadSetup(Sentence::new(cause.to_string(), french))
}

fn random_bytes<const N: usize>() -> Result<[u8; N], ServerRefusal> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|_| ServerRefusal::Unavailable)?;
    Ok(bytes)
}

/// Returns a text that nobody can guess, for the id of a game or the token of a seat.
pub(crate) fn new_secret() -> Result<String, ServerRefusal> {
    Ok(format!("{:032x}", u128::from_le_bytes(random_bytes()?)))
}
