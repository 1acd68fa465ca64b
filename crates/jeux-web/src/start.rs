//! Starts a new game, from the choices of the set-up screen or as a rematch.

use game_session::dames_chinoises::{self, Colour, Seats};
use game_session::{AnyPosition, Session, puluc};
use serde::Deserialize;

use crate::fault::Fault;
use crate::seats;

/// The start of a game, as texts that the libraries read and check.
#[derive(Debug, Deserialize)]
pub(crate) struct Start {
    kind: GameKind,
    rules: String,
    /// In Chinese checkers, the colours that play, such as `ACE`.
    #[serde(default)]
    seats: String,
    /// In Chinese checkers, the pegs of a picture, in place of the usual start.
    pegs: Option<Pegs>,
    /// In Puluc, the position of a picture, in place of the usual start.
    position: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GameKind {
    Dames,
    Puluc,
}

/// The holes of two colours' pegs.
#[derive(Debug, Deserialize)]
struct Pegs {
    /// The holes of A, which is to move.
    own: Vec<String>,
    /// The holes of D.
    other: Vec<String>,
}

impl Start {
    pub(crate) fn into_session(self, seed: u64) -> Result<Session, Fault> {
        let position = match (self.kind, self.pegs) {
            (GameKind::Dames, None) => dames_start(&self.rules, &self.seats),
            (GameKind::Dames, Some(pegs)) => dames_with_pegs(&self.rules, &pegs),
            (GameKind::Puluc, _) => puluc_start(&self.rules, self.position.as_deref(), seed),
        };
        Ok(Session::new(position.ok_or(Fault::Refused)?, seed))
    }
}

fn dames_start(rules: &str, seats: &str) -> Option<AnyPosition> {
    let seats: Seats = seats.parse().ok()?;
    let first = seats.iter().next()?;
    let start = dames_chinoises::Position::start_with(seats, first, rules.parse().ok()?).ok()?;
    Some(start.into())
}

fn dames_with_pegs(rules: &str, pegs: &Pegs) -> Option<AnyPosition> {
    let mut placed = Vec::new();
    for hole in &pegs.own {
        placed.push((hole.parse().ok()?, Colour::A));
    }
    for hole in &pegs.other {
        placed.push((hole.parse().ok()?, Colour::D));
    }
    let start =
        dames_chinoises::Position::from_pegs(placed, Colour::A, rules.parse().ok()?).ok()?;
    Some(start.into())
}

fn puluc_start(rules: &str, position: Option<&str>, seed: u64) -> Option<AnyPosition> {
    let rules = rules.parse().ok()?;
    let start = match position {
        Some(text) => puluc::Position::parse(text, rules).ok()?,
        None => puluc::Position::start_with(random_first_mover(seed), rules),
    };
    Some(start.into())
}

fn random_first_mover(seed: u64) -> puluc::Colour {
    if seed.is_multiple_of(2) { puluc::Colour::Red } else { puluc::Colour::Blue }
}

/// Returns a new game with the start and the seats of an earlier one. In Puluc, the first mover is
/// drawn again.
pub(crate) fn rematch(earlier: &Session, seed: u64) -> Session {
    let start = match earlier.start() {
        AnyPosition::Puluc(start) if start.score().is_none() => {
            start.with_mover(random_first_mover(seed)).into()
        }
        start => start,
    };
    seats::new_game_with_seats_of(earlier, start, seed)
}
