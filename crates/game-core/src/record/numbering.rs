//! Checks that move numbers agree with the moves, in one of the ways that people count.

use crate::history::Stage;
use crate::{Game, Player};

/// What a move number may count.
#[derive(Clone, Copy)]
enum Unit {
    Moves,
    MovesAndRulings,
    /// A turn is all that a player does before the next one plays.
    Turns,
    /// Rounds that the first player to move opens.
    Rounds,
    /// Rounds that the first seat opens, as when a game begins with `1... n1-m5`.
    RoundsOfSeats,
}

const UNITS: usize = 5;

/// How much of each [`Unit`] lies behind a place.
#[derive(Clone, Copy)]
pub(super) struct Counts {
    by_unit: [u32; UNITS],
    first_mover: Option<Player>,
    /// The last player who had the turn.
    mover: Option<Player>,
}

impl Counts {
    pub(super) fn new(start: &impl Game) -> Self {
        Self { by_unit: [0; UNITS], first_mover: start.turn_owner(), mover: start.turn_owner() }
    }

    /// Counts an entry that has led to this stage.
    pub(super) fn count<G: Game>(&mut self, stage: &Stage<G>, is_throw: bool) {
        let is_move = stage.moves > self.by_unit[Unit::Moves as usize];
        self.add(Unit::Moves, is_move);
        self.add(Unit::MovesAndRulings, !is_throw);
        let Some(next) = stage.position.turn_owner() else { return };
        let first_mover = *self.first_mover.get_or_insert(next);
        let Some(last) = self.mover.replace(next) else { return };
        if next != last || is_move && stage.playing().count() == 1 {
            let seats = Player::ALL.len();
            let order = |player: Player| (player.index() + seats - first_mover.index()) % seats;
            self.add(Unit::Turns, true);
            self.add(Unit::Rounds, order(next) <= order(last));
            self.add(Unit::RoundsOfSeats, next.index() <= last.index());
        }
    }

    fn add(&mut self, unit: Unit, is_complete: bool) {
        self.by_unit[unit as usize] += u32::from(is_complete);
    }
}

/// What the numbers so far allow the next one to be.
#[derive(Clone, Copy)]
pub(super) enum Numbering {
    /// No number has come. A game that starts in mid-play may start at any number.
    Unknown { is_mid_game: bool },
    /// For each [`Unit`] that fits every number so far, the number of the first move.
    Known([Option<u32>; UNITS]),
}

impl Numbering {
    /// Takes the number that is written at a place.
    ///
    /// # Errors
    ///
    /// Returns a number that would fit, if this one does not.
    pub(super) fn take(&mut self, number: u32, counts: &Counts) -> Result<(), u32> {
        let mut firsts = counts.by_unit.map(|count| number.checked_sub(count));
        for (unit, first) in firsts.iter_mut().enumerate() {
            let fits = match self {
                Self::Unknown { is_mid_game } => *is_mid_game || *first == Some(1) || number == 0,
                Self::Known(known) => known[unit] == *first,
            };
            if !fits {
                *first = None;
            }
        }
        if firsts.iter().all(Option::is_none) {
            return Err(self.expected(counts));
        }
        *self = Self::Known(firsts);
        Ok(())
    }

    fn expected(&self, counts: &Counts) -> u32 {
        let firsts = match self {
            Self::Unknown { .. } => [Some(1); UNITS],
            Self::Known(firsts) => *firsts,
        };
        let mut by_unit = firsts.into_iter().zip(counts.by_unit);
        by_unit.find_map(|(first, count)| Some(first?.saturating_add(count))).unwrap_or(1)
    }
}
