//! The state of a game at one ply: its position, and what rulings have done to it.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *ply* is a point in the game, given as the number of entries
//! before it.

use super::entry::{Entry, PlayError};
use crate::player::MAX_PLAYERS;
use crate::{Game, Outcome, Player, Ranking, Ruling, RulingError, Turn};

/// A move limit that is never reached. Variations are played under it.
pub(crate) const NO_MOVE_LIMIT: u32 = u32::MAX;

/// A position, with the facts about the game that a position does not hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameState<G> {
    pub(crate) position: G,
    /// The number of moves since the start.
    pub(crate) move_count: u32,
    /// For each seat, when its team left the game: 1 for the first team to leave, 2 for the next,
    /// and 0 for a team that has not left.
    leaving_order: [u8; MAX_PLAYERS],
    /// The ruling that ended the game, if one has.
    pub(super) ended_by: Option<Ruling>,
}

impl<G: Game> GameState<G> {
    pub(crate) fn new(start: G) -> Self {
        Self { position: start, move_count: 0, leaving_order: [0; MAX_PLAYERS], ended_by: None }
    }

    fn has_left(&self, player: Player) -> bool {
        self.leaving_order[player.index()] > 0
    }

    fn has_finished(&self, player: Player) -> bool {
        self.position.rank_of(player).is_some()
    }

    /// Returns the players who have neither finished nor left.
    pub(crate) fn active_players(&self) -> impl Iterator<Item = Player> {
        let is_active = |&player: &Player| !self.has_left(player) && !self.has_finished(player);
        self.position.players().filter(is_active)
    }

    /// Returns whether a player is seated, and has neither finished nor left.
    pub(super) fn is_active(&self, player: Player) -> bool {
        self.active_players().any(|active| active == player)
    }

    /// Refuses a further move once a ruling or the move limit has stopped the game. If the rules
    /// have ended it, this passes, so that the position can give its own refusal.
    pub(crate) fn check_not_stopped<E>(&self, move_limit: u32) -> Result<(), PlayError<E>> {
        if self.ended_by.is_some() {
            Err(PlayError::Ruling(RulingError::GameOver))
        } else if self.move_count >= move_limit && self.position.reason().is_none() {
            Err(PlayError::LimitReached(self.move_count))
        } else {
            Ok(())
        }
    }

    /// Checks an entry and plays it. If it is refused, nothing changes.
    pub(super) fn play(
        &mut self,
        entry: Entry<G::Action>,
        move_limit: u32,
    ) -> Result<(), PlayError<G::Error>> {
        if entry.is_part_of_move() {
            self.check_not_stopped(move_limit)?;
        }
        let is_move = entry.is_move_in(&self.position);
        match entry {
            Entry::Action(action) => self.position.apply(action).map_err(PlayError::Illegal)?,
            Entry::Ruling(ruling) => {
                *self = self.after_ruling(ruling).map_err(PlayError::Ruling)?
            }
        }
        self.move_count += u32::from(is_move);
        Ok(())
    }

    /// Plays an entry that is known to be playable here.
    pub(crate) fn play_unchecked(&mut self, entry: Entry<G::Action>) {
        self.move_count += u32::from(entry.is_move_in(&self.position));
        match entry {
            Entry::Action(action) => self.position.apply_unchecked(action),
            Entry::Ruling(ruling) => *self = self.after_ruling(ruling).unwrap_or(*self),
        }
    }

    /// Returns the state after a ruling, or why the ruling is refused. It is for the caller to
    /// count a forfeited turn as a move.
    pub(crate) fn after_ruling(mut self, ruling: Ruling) -> Result<Self, RulingError> {
        if self.ended_by.is_some() || matches!(self.position.turn(), Turn::Over(_)) {
            return Err(RulingError::GameOver);
        }
        match ruling {
            Ruling::Resign(leaver) | Ruling::TimeOut(leaver) | Ruling::Leave(leaver) => {
                return self.after_leaving(leaver, ruling);
            }
            Ruling::Draw => self.ended_by = Some(ruling),
            Ruling::Stop => {
                if !self.position.players().any(|player| self.has_finished(player)) {
                    return Err(RulingError::Undecided);
                }
                self.ended_by = Some(ruling);
            }
            Ruling::Forfeit => {
                self.position = self.position.after_forfeit().ok_or(RulingError::Unsupported)?;
            }
        }
        Ok(self)
    }

    /// Returns the state once a player has left by this ruling, together with its partners. The
    /// game goes on without them if two other teams still play, and otherwise the ruling ends it.
    fn after_leaving(mut self, leaver: Player, ruling: Ruling) -> Result<Self, RulingError> {
        if !self.is_active(leaver) {
            return Err(RulingError::NotPlaying(leaver));
        }

        let position = self.position;
        let teams_gone = self.leaving_order.into_iter().max().unwrap_or(0);
        for player in position.players() {
            if position.team_of(player) == position.team_of(leaver) {
                self.leaving_order[player.index()] = teams_gone + 1;
            }
        }

        if self.has_two_active_teams() {
            self.position = position.without(leaver).ok_or(RulingError::Unsupported)?;
        } else {
            self.ended_by = Some(ruling);
        }
        Ok(self)
    }

    /// Returns whether the active players belong to two or more teams.
    fn has_two_active_teams(&self) -> bool {
        let mut players = self.active_players();
        let Some(first) = players.next() else { return false };
        players.any(|other| self.position.team_of(other) != self.position.team_of(first))
    }

    /// Returns the ranking if the game stopped here. Those who finished come first, in their order.
    /// Those who still play come next, as a tie. Those who left come last, the first to leave last
    /// of all.
    pub(super) fn ranking(&self) -> Ranking {
        const AFTER_EVERY_FINISHER: u8 = MAX_PLAYERS as u8 + 1;

        // Players who left may no longer be in the position, so every seat is looked at.
        let mut keys = [None; MAX_PLAYERS];
        for player in self.position.players() {
            let rank = self.position.rank_of(player).unwrap_or(AFTER_EVERY_FINISHER);
            keys[player.index()] = Some(u32::from(rank));
        }
        for player in Player::ALL {
            if self.has_left(player) {
                let order = self.leaving_order[player.index()];
                keys[player.index()] = Some(u32::from(u8::MAX - order));
            }
        }
        Ranking::from_keys_by_seat(keys)
    }

    /// Returns where the game stands under this move limit.
    pub(crate) fn outcome(&self, move_limit: u32) -> Outcome<G::Reason> {
        if let Some(ruling) = self.ended_by {
            Outcome::Ruled { ranking: self.ranking(), ruling }
        } else if let Some(reason) = self.position.reason() {
            Outcome::Finished { ranking: self.ranking(), reason }
        } else if self.move_count >= move_limit {
            Outcome::Unfinished
        } else {
            Outcome::InProgress
        }
    }
}
