use alloc::{collections::BTreeMap, vec, vec::Vec};

use crate::{Game, Outcome, StableHash, Turn};

/// The most moves that a [`History`] holds, with or without a limit of its own.
pub const MAX_MOVES: u32 = 3_000_000;

/// A position is kept every so many actions, and the others are replayed from it.
const CHECKPOINT_SPACING: usize = 16;

/// Why a [`History`] refused an action. `E` is the game's own [`Error`](Game::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError<E> {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(E),
    /// The game has had as many moves as it may.
    #[error("the game stopped unfinished at its limit of {0} moves")]
    LimitReached(u32),
}

/// What is known about a position that the game has passed through.
#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The latest earlier visit with the same hash.
    same_hash: Option<u32>,
    occurrences: u32,
    moves: u32,
}

/// A game in play: its start, every action since, and a way back and forth.
///
/// Each operation takes about the same time however long the game is. Two histories are equal
/// when their starts, limits and played actions are; what could be redone does not count.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    position: G,
    limit: Option<u32>,
    played: Vec<G::Action>,
    undone: Vec<G::Action>,
    /// One for the start, and one after each action.
    visits: Vec<Visit>,
    checkpoints: Vec<G>,
    latest_visit: BTreeMap<u64, u32>,
}

impl<G: Game + StableHash> History<G> {
    /// A game that starts from this position.
    pub fn new(start: G) -> Self {
        Self {
            position: start,
            limit: None,
            played: Vec::new(),
            undone: Vec::new(),
            visits: vec![Visit { same_hash: None, occurrences: 1, moves: 0 }],
            checkpoints: vec![start],
            latest_visit: BTreeMap::from([(start.stable_hash(), 0)]),
        }
    }

    /// Stops the game as [`Outcome::Unfinished`] after this many moves in all.
    /// A limit below the moves already made stops it where it stands.
    #[must_use]
    pub fn with_move_limit(self, moves: u32) -> Self {
        Self { limit: Some(moves.max(self.move_count())), ..self }
    }

    /// Plays a move or an outcome of chance, and forgets what could be redone.
    ///
    /// # Errors
    ///
    /// The action is illegal, or the move limit is reached. Nothing changes.
    pub fn play(&mut self, action: G::Action) -> Result<(), PlayError<G::Error>> {
        self.advance(action)?;
        self.undone.clear();
        Ok(())
    }

    /// Takes back the last action, if there is one. A throw and its move are two actions.
    pub fn undo(&mut self) -> Option<G::Action> {
        let action = self.played.pop()?;
        let hash = self.position.stable_hash();
        match self.visits.pop()?.same_hash {
            Some(earlier) => self.latest_visit.insert(hash, earlier),
            None => self.latest_visit.remove(&hash),
        };
        self.checkpoints.truncate(self.played.len() / CHECKPOINT_SPACING + 1);
        self.position = self.position_after(self.played.len());
        self.undone.push(action);
        Some(action)
    }

    /// Plays again the action that was last taken back, if there is one and the limit allows.
    pub fn redo(&mut self) -> Option<G::Action> {
        self.advance(*self.undone.last()?).ok()?;
        self.undone.pop()
    }

    fn advance(&mut self, action: G::Action) -> Result<(), PlayError<G::Error>> {
        if self.outcome() == Outcome::Unfinished {
            return Err(PlayError::LimitReached(self.move_count()));
        }
        let moves = self.move_count() + u32::from(self.position.turn() != Turn::Chance);
        self.position.apply(action).map_err(PlayError::Illegal)?;
        self.played.push(action);
        if self.played.len().is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.position);
        }
        let same_hash =
            self.latest_visit.insert(self.position.stable_hash(), self.played.len() as u32);
        // Positions are compared whole, since a stranger could craft two that hash alike.
        let before = core::iter::successors(same_hash, |&at| self.visits[at as usize].same_hash)
            .find(|&at| self.position_after(at as usize) == self.position)
            .map_or(0, |at| self.visits[at as usize].occurrences);
        self.visits.push(Visit { same_hash, occurrences: before + 1, moves });
        Ok(())
    }
}

impl<G: Game> History<G> {
    /// The position now.
    pub fn position(&self) -> &G {
        &self.position
    }

    /// The position before any action.
    pub fn start(&self) -> &G {
        &self.checkpoints[0]
    }

    /// The moves and outcomes of chance played so far.
    pub fn actions(&self) -> &[G::Action] {
        &self.played
    }

    /// Each action so far, with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (G, G::Action)> {
        self.played.iter().scan(*self.start(), |position, &action| {
            let before = *position;
            position.apply_unchecked(action);
            Some((before, action))
        })
    }

    /// The number of moves so far. Passes count, and outcomes of chance do not.
    pub fn move_count(&self) -> u32 {
        self.visits[self.played.len()].moves
    }

    /// The move limit, if one was set.
    pub fn move_limit(&self) -> Option<u32> {
        self.limit
    }

    /// How often the present position has occurred, this time included.
    pub fn occurrences(&self) -> u32 {
        self.visits[self.played.len()].occurrences
    }

    /// Whether the game goes on, has a result, or stopped at its limit.
    pub fn outcome(&self) -> Outcome<G::Reason> {
        let limit = self.limit.unwrap_or(MAX_MOVES).min(MAX_MOVES);
        match Outcome::of(&self.position) {
            Outcome::InProgress if self.move_count() >= limit => Outcome::Unfinished,
            outcome => outcome,
        }
    }

    fn position_after(&self, actions: usize) -> G {
        let checkpoint = actions / CHECKPOINT_SPACING;
        let mut position = self.checkpoints[checkpoint];
        for &action in &self.played[checkpoint * CHECKPOINT_SPACING..actions] {
            position.apply_unchecked(action);
        }
        position
    }
}

impl<G: Game> PartialEq for History<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), self.limit, &self.played) == (other.start(), other.limit, &other.played)
    }
}

impl<G: Game> Eq for History<G> {}
