//! One game of a match, from its opening to its result.

use alloc::string::{String, ToString};
use alloc::{format, sync::Arc, vec::Vec};
use core::error::Error;

use game_core::rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};
use game_core::{Game, History, Outcome, Player, Record, Ruling, StableHash, Turn, mix, random};

use super::forfeit::{Forfeit, Role, TimedOut};
use crate::ChooseError;
use crate::teams::{teams, winning_teams};

/// What all the games of a match have in common.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terms<G> {
    pub(super) start: G,
    /// The number of random moves that each player makes at the start.
    pub(super) opening_moves: u32,
    /// The most moves that each player makes.
    pub(super) move_limit: u32,
    /// Whether a game goes on after a team has finished first.
    pub(super) plays_on: bool,
    pub(super) seed: u64,
}

/// A game that has been played to its end in a match.
#[derive(Clone, Debug)]
pub struct PlayedGame<G: Game> {
    number: u64,
    /// The first seat of the challenger's team.
    challenger: Player,
    history: History<G>,
    forfeit: Option<Forfeit>,
    /// The challenger's share of the one point that a game is worth.
    pub(super) points: f64,
    winner: Option<Player>,
    pub(super) challenger_moves: u64,
    pub(super) is_unfinished: bool,
    /// A hash of the challenger's seat and of every position, by which a repeated game is noticed.
    pub(super) fingerprint: u64,
}

impl<G: Game> PlayedGame<G> {
    /// Returns the game's number in the match, from 0.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Returns the first seat of the challenger's team.
    pub fn challenger_seat(&self) -> Player {
        self.challenger
    }

    /// Returns the contender that played this seat.
    pub fn role_of(&self, seat: Player) -> Role {
        if self.history.start().team_of(seat) == self.challenger {
            Role::Challenger
        } else {
            Role::Opponent
        }
    }

    /// Returns the first seat of the team that won, if one did.
    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Returns the forfeit that ended the game, if one did.
    pub fn forfeit(&self) -> Option<&Forfeit> {
        self.forfeit.as_ref()
    }

    /// Returns the game's moves and throws, and any rulings (such as a resignation) that a forfeit
    /// led to.
    pub fn history(&self) -> &History<G> {
        &self.history
    }

    /// Returns the game's record, with the cause of any forfeit as the last comment.
    pub fn record(&self) -> Record<G> {
        let mut record = Record::new(self.history.clone());
        if let Some(Forfeit { role, cause, .. }) = &self.forfeit {
            record.set_comment(&format!("The {role} forfeits: {cause}"));
        }
        record
    }
}

/// A request for a contender to choose a move.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub(super) role: Role,
    pub(super) seed: u64,
    seat: Player,
}

/// A game that pauses whenever a contender has to choose.
pub(super) struct GameInPlay<G: Game> {
    game: PlayedGame<G>,
    /// The number of random moves that all the players together make at the start.
    opening_moves: u32,
    plays_on: bool,
    /// The games of a round draw the same numbers, and so have the same opening and dice.
    rng: Xoshiro256PlusPlus,
}

impl<G: Game + StableHash> GameInPlay<G> {
    /// Starts the game that has this number, which decides its round and the challenger's side.
    pub(super) fn new(terms: &Terms<G>, number: u64) -> Self {
        let players = terms.start.players().count() as u32;
        let side_count = teams(&terms.start).count() as u64;
        let round = number / side_count;
        let challenger = teams(&terms.start).nth((number % side_count) as usize);
        let challenger = challenger.expect("the remainder is below the number of sides");

        let match_seed = Xoshiro256PlusPlus::seed_from_u64(terms.seed).next_u64();
        let move_limit = terms.move_limit.saturating_mul(players);
        let game = PlayedGame {
            number,
            challenger,
            history: History::new(terms.start).with_move_limit(move_limit),
            forfeit: None,
            points: 0.0,
            winner: None,
            challenger_moves: 0,
            is_unfinished: false,
            fingerprint: mix(challenger.index() as u64),
        };
        Self {
            game,
            opening_moves: terms.opening_moves.saturating_mul(players),
            plays_on: terms.plays_on,
            rng: Xoshiro256PlusPlus::seed_from_u64(match_seed ^ round),
        }
    }

    pub(super) fn history(&self) -> &History<G> {
        &self.game.history
    }

    /// Plays the opening and the dice until a contender has to choose a move. Returns `None` once
    /// the game has ended.
    pub(super) fn next_request(&mut self) -> Option<Request> {
        loop {
            let position = *self.history().position();
            let stops_at_winner = !self.plays_on && winning_teams(&position).next().is_some();
            if stops_at_winner || self.game.forfeit.is_some() {
                return None;
            }
            let outcome = self.history().outcome();
            if outcome != Outcome::InProgress {
                self.game.is_unfinished = outcome == Outcome::Unfinished;
                return None;
            }

            if let Turn::Player(seat) = position.turn()
                && self.history().move_count() >= self.opening_moves
            {
                return Some(Request {
                    role: self.game.role_of(seat),
                    seed: self.rng.next_u64(),
                    seat,
                });
            }
            let action = random::action(&position, &mut self.rng).expect("the game goes on");
            self.play(action).expect("the action is legal");
        }
    }

    /// Plays the contender's move, or makes it forfeit the game.
    pub(super) fn answer(&mut self, request: Request, answer: Result<G::Action, ChooseError>) {
        let cause: Arc<dyn Error + Send + Sync> = match answer {
            Ok(action) => match self.play(action) {
                Ok(()) => return,
                Err(refusal) => Arc::new(refusal),
            },
            Err(ChooseError::Failed(cause)) => cause.into(),
            Err(other) => Arc::new(other),
        };
        let Request { role, seat, .. } = request;
        self.game.forfeit = Some(Forfeit { game: self.game.number, role, seat, cause });
    }

    /// Plays a move or a throw, and keeps the count of moves and the fingerprint up to date.
    fn play(&mut self, action: G::Action) -> Result<(), IllegalMove> {
        let game = &mut self.game;
        let turn = game.history.position().turn();
        if let Err(refusal) = game.history.play(action) {
            return Err(IllegalMove(refusal.to_string()));
        }
        if let Turn::Player(seat) = turn {
            game.challenger_moves += u64::from(game.role_of(seat) == Role::Challenger);
        }
        game.fingerprint = mix(game.fingerprint ^ game.history.position().stable_hash());
        Ok(())
    }

    /// Works out the result of a game that has ended.
    pub(super) fn finish(self) -> PlayedGame<G> {
        let mut game = self.game;
        let last = *game.history.position();
        let is_decided = winning_teams(&last).next().is_some();
        let at_fault = game.forfeit.as_ref().map(|forfeit| forfeit.role);

        // The point is shared by the teams that finished first. If none has, it is shared by all
        // the teams except those of a contender that forfeited.
        let has_share = |&team: &Player| {
            if is_decided {
                last.rank_of(team) == Some(1)
            } else {
                Some(game.role_of(team)) != at_fault
            }
        };
        let sharers: Vec<Player> = teams(&last).filter(has_share).collect();
        if sharers.contains(&game.challenger) {
            game.points = 1.0 / sharers.len() as f64;
        }
        if let [only] = sharers[..]
            && (is_decided || at_fault.is_some())
        {
            game.winner = Some(only);
        }

        if let Some(forfeit) = game.forfeit.clone() {
            record_forfeit(&mut game, &forfeit);
        }
        game
    }
}

/// Adds to the game's history the rulings that take the teams of the contender at fault out of the
/// game, and that rank any teams that are left as tied.
fn record_forfeit<G: Game + StableHash>(game: &mut PlayedGame<G>, forfeit: &Forfeit) {
    let start = *game.history.start();
    let is_time_out = forfeit.cause.is::<TimedOut>();
    let first =
        if is_time_out { Ruling::TimeOut(forfeit.seat) } else { Ruling::Resign(forfeit.seat) };
    // A ruling is refused once the game has ended, and for a side that has already gone. A game
    // may also have no way to go on without a player, and its record then stops where it stood.
    if game.history.rule(first).is_err() {
        return;
    }
    for side in teams(&start) {
        if game.role_of(side) == forfeit.role {
            let _ = game.history.rule(Ruling::Leave(side));
        }
    }
    let _ = game.history.rule(Ruling::Draw);
}

/// The cause of a forfeit by an illegal move. It holds the reason that the game gave.
#[derive(Debug, thiserror::Error)]
#[error("it chose an illegal move: {0}")]
struct IllegalMove(String);
