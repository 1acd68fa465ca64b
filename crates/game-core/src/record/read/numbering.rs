//! Checks that move numbers agree with the moves.
//!
//! People number moves, turns or rounds, and a record does not say which. So the reader counts in
//! every [`Unit`] at once. Each move number rules out the units that do not fit it, and the record
//! is refused when none is left.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation.

use crate::history::GameState;
use crate::{Game, Player};

/// What a move number may count.
#[derive(Clone, Copy)]
enum Unit {
    Moves,
    MovesAndRulings,
    /// A turn is all that one player does before the next one plays.
    Turns,
    /// A round begins with the player who moved first in this game.
    RoundsFromFirstMover,
    /// A round begins with the first seat, as when a game opens with `1... n1-m5`.
    RoundsFromFirstSeat,
}

const UNIT_COUNT: usize = 5;

/// How far a line of play has got, in each [`Unit`].
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// For each unit, how many are complete.
    completed: [u32; UNIT_COUNT],
    first_mover: Option<Player>,
    /// The last player who had the turn.
    last_mover: Option<Player>,
}

impl Progress {
    pub(super) fn new(start: &impl Game) -> Self {
        let mover = start.turn_owner();
        Self { completed: [0; UNIT_COUNT], first_mover: mover, last_mover: mover }
    }

    /// Counts the entry that has just led to this state.
    pub(super) fn count_entry<G: Game>(&mut self, state: &GameState<G>, is_throw: bool) {
        let is_move = state.move_count > self.completed[Unit::Moves as usize];
        if is_move {
            self.complete(Unit::Moves);
        }
        if !is_throw {
            self.complete(Unit::MovesAndRulings);
        }

        let Some(next_mover) = state.position.turn_owner() else { return };
        let first_mover = *self.first_mover.get_or_insert(next_mover);
        let Some(last_mover) = self.last_mover.replace(next_mover) else { return };

        // A player who plays on alone ends a turn with every move.
        let ends_turn =
            next_mover != last_mover || (is_move && state.active_players().count() == 1);
        if !ends_turn {
            return;
        }
        self.complete(Unit::Turns);
        // A round is complete when the turn wraps round the table: counting from the seat that
        // begins a round, the next mover sits no later than the last one. This holds even if the
        // player in that seat has finished. The two are equal when one player plays on alone, and
        // each turn is then a round.
        if seats_between(first_mover, next_mover) <= seats_between(first_mover, last_mover) {
            self.complete(Unit::RoundsFromFirstMover);
        }
        // This is the same test, with the seats counted from seat 0.
        if next_mover.index() <= last_mover.index() {
            self.complete(Unit::RoundsFromFirstSeat);
        }
    }

    fn complete(&mut self, unit: Unit) {
        self.completed[unit as usize] += 1;
    }
}

/// Returns how many seats round the table `to` sits after `from`, counting empty seats too.
fn seats_between(from: Player, to: Player) -> usize {
    let seats = Player::ALL.len();
    (to.index() + seats - from.index()) % seats
}

/// What the move numbers so far allow the next one to be.
#[derive(Clone, Copy)]
pub(super) enum Numbering {
    /// No number has come yet. A game that starts in mid-play may start at any number.
    Unknown { is_mid_game: bool },
    /// For each [`Unit`], this holds the number that the first move would have had, or `None` if
    /// the unit has been ruled out.
    Known { first_numbers: [Option<u32>; UNIT_COUNT] },
}

impl Numbering {
    /// Checks the number that is written before the next entry, and rules out the units that do not
    /// fit it. For each unit, the number less the count of completed units is the number that the
    /// first move would have had. The first written number fixes that value, and each later one
    /// must give the same.
    ///
    /// # Errors
    ///
    /// If `number` fits no unit, the error holds the number that was expected instead, and `self`
    /// is unchanged.
    pub(super) fn check(&mut self, number: u32, progress: &Progress) -> Result<(), u32> {
        let mut still_possible = [None; UNIT_COUNT];
        for unit in 0..UNIT_COUNT {
            let first_number = number.checked_sub(progress.completed[unit]);
            let fits = match *self {
                Self::Unknown { is_mid_game } => {
                    // From the usual start, the numbering begins at 1, or at 0 if a 0 is written.
                    // That 0 fits only the units of which none is complete yet, since
                    // `first_number` is `None` for the others.
                    is_mid_game || first_number == Some(1) || number == 0
                }
                Self::Known { first_numbers } => first_number == first_numbers[unit],
            };
            if fits {
                still_possible[unit] = first_number;
            }
        }

        if still_possible.iter().all(Option::is_none) {
            return Err(self.expected_number(progress));
        }
        *self = Self::Known { first_numbers: still_possible };
        Ok(())
    }

    /// Returns the number that should come next, in the first unit that has not been ruled out.
    fn expected_number(&self, progress: &Progress) -> u32 {
        let first_numbers = match *self {
            Self::Unknown { .. } => [Some(1); UNIT_COUNT],
            Self::Known { first_numbers } => first_numbers,
        };
        for (first_number, completed) in first_numbers.into_iter().zip(progress.completed) {
            if let Some(first_number) = first_number {
                return first_number.saturating_add(completed);
            }
        }
        1
    }
}
