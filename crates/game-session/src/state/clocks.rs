//! The players' clocks, which run on the time that the caller supplies.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::vec::Vec;
use core::time::Duration;

use game_core::{Entry, Game, History, Player, Turn};

use super::PerPlayer;
use super::time_control::TimeControl;

/// When a move is undone, its increment is taken back only if the clock keeps this much time.
const LEAST_AFTER_UNDO: Duration = Duration::from_secs(1);

/// A computer shares out its time as if it had this many moves still to make.
const EXPECTED_MOVES_LEFT: u32 = 30;

/// The time that each player has left, with what is needed to correct it when moves are undone.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Clocks {
    pub(crate) control: TimeControl,
    /// The time that each player had left at the last tick.
    pub(crate) left: PerPlayer<Duration>,
    /// The latest time that the caller has given, or `None` while the clocks are paused.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub(crate) last_tick: Option<Duration>,
    /// How many of each player's moves have earned their increment. This exceeds the player's moves
    /// in the game if its clock was too low to give back the increment of an undone move.
    paid_moves: PerPlayer<u32>,
    /// The thinking time that was taken off the computers' clocks, oldest first, so that it can be
    /// refunded.
    #[cfg_attr(feature = "serde", serde(rename = "thoughts"))]
    computer_charges: Vec<ComputerCharge>,
}

/// The time that one computer spent at one ply.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename = "Thought", deny_unknown_fields))]
struct ComputerCharge {
    #[cfg_attr(feature = "serde", serde(rename = "place"))]
    ply: u32,
    player: Player,
    time: Duration,
}

/// Counts the moves that each player has made in a game.
pub(crate) fn count_moves<G: Game>(game: &History<G>) -> PerPlayer<u32> {
    let mut moves = PerPlayer::default();
    for (before, entry) in game.timeline() {
        if let Turn::Player(mover) = before.turn()
            && let Entry::Action(_) = entry
        {
            moves[mover.index()] += 1;
        }
    }
    moves
}

impl Clocks {
    /// Returns full, paused clocks. The moves that the game already has earn no increment.
    pub(crate) fn new<G: Game>(control: TimeControl, game: &History<G>) -> Self {
        Self {
            control,
            left: Player::ALL.map(|_| control.initial()),
            last_tick: None,
            paid_moves: count_moves(game),
            computer_charges: Vec::new(),
        }
    }

    /// Notes the caller's time, and returns how much has passed since the latest tick.
    pub(crate) fn tick(&mut self, now: Duration) -> Duration {
        let last = self.last_tick.unwrap_or(now);
        self.last_tick = Some(last.max(now));
        now.saturating_sub(last)
    }

    /// Gives or takes back increments, so that a player has had one for each of its `moves`.
    pub(crate) fn settle_increments(&mut self, player: Player, moves: u32) {
        let increment = self.control.increment();
        let left = &mut self.left[player.index()];
        let paid = &mut self.paid_moves[player.index()];
        if moves >= *paid {
            *left = left.saturating_add(increment * (moves - *paid));
            *paid = moves;
            return;
        }

        let owed = *paid - moves;
        let spare_time = left.saturating_sub(LEAST_AFTER_UNDO);
        let taken_back = match spare_time.as_nanos().checked_div(increment.as_nanos()) {
            Some(affordable) => affordable.min(owed.into()) as u32,
            // An increment of zero costs nothing to give back.
            None => owed,
        };
        *left -= increment * taken_back;
        *paid -= taken_back;
    }

    /// Remembers time that a computer was charged at a ply, in case it must be refunded.
    pub(crate) fn note_computer_charge(&mut self, player: Player, ply: usize, time: Duration) {
        let ply = ply as u32;
        if let Some(last) = self.computer_charges.last_mut()
            && last.ply == ply
            && last.player == player
        {
            last.time = last.time.saturating_add(time);
        } else if !time.is_zero() {
            self.computer_charges.push(ComputerCharge { ply, player, time });
        }
    }

    /// Gives the computers back what they were charged at this ply and after it.
    pub(crate) fn refund_computers(&mut self, ply: usize) {
        while let Some(charge) = self.computer_charges.pop_if(|last| last.ply as usize >= ply) {
            let left = &mut self.left[charge.player.index()];
            *left = left.saturating_add(charge.time);
        }
    }

    /// Returns what a computer may spend on one move. That is at most half of what it has left, so
    /// its time never runs out.
    pub(crate) fn move_budget(&self, player: Player) -> Duration {
        let left = self.left[player.index()];
        let share = left / EXPECTED_MOVES_LEFT + self.control.increment() / 2;
        share.min(left / 2)
    }
}
