//! Checks that the entries of a record follow each other as one game, with no move left out.
//!
//! A move number, a gap or a sign of a second game is harmless until another entry comes after it.
//! So each is only noted when it is read, and is checked when the next entry is played.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *gap* here is text that stands for a missing move, such as `??`
//! or a move number with no move.

use super::span::{Error, Span};
use super::tree::TreeBuilder;
use crate::record::error::RecordFault;
use crate::{Notation, text};

/// What has been noted since the last entry, for the next one to be checked against.
pub(super) struct SequenceChecker<'text> {
    /// The move number that the next entry must fit.
    move_number: Option<Span<'text>>,
    /// The first number or mark that stands for a move which is not given. No entry may follow it.
    gap: Option<Span<'text>>,
    /// Text that may begin a second game, such as a tag among the moves. The next move is refused,
    /// unless its number shows that the first game goes on.
    sign_of_second_game: Option<Span<'text>>,
    /// A line of dashes. It is a sign of a second game if the next move could open a game.
    divider: Option<Span<'text>>,
    /// The number of moves above the last line of dashes.
    moves_above_divider: u32,
}

impl<'text> SequenceChecker<'text> {
    pub(super) fn new() -> Self {
        Self {
            move_number: None,
            gap: None,
            sign_of_second_game: None,
            divider: None,
            moves_above_divider: 0,
        }
    }

    /// Returns whether a move number is waiting for its entry.
    pub(super) fn has_move_number(&self) -> bool {
        self.move_number.is_some()
    }

    /// Notes the number of the next entry. If another number was still waiting, its move is
    /// missing.
    pub(super) fn note_move_number(&mut self, number: Span<'text>) {
        if let Some(unused) = self.move_number.replace(number)
            && unused.text != number.text
        {
            self.note_gap(unused);
        }
    }

    /// Notes text that stands for a missing move, such as `??` or `...`.
    pub(super) fn note_gap(&mut self, gap: Span<'text>) {
        self.gap.get_or_insert(gap);
    }

    pub(super) fn note_sign_of_second_game(&mut self, sign: Span<'text>) {
        self.sign_of_second_game.get_or_insert(sign);
    }

    /// Notes a line of dashes that comes after `move_count` moves.
    pub(super) fn note_divider(&mut self, divider: Span<'text>, move_count: u32) {
        // Dashes under every move separate moves, and not games.
        if move_count > self.moves_above_divider + 1 {
            self.divider = Some(divider);
        }
        self.moves_above_divider = move_count;
    }

    /// Returns the line of dashes that has come since the last action, if any, and forgets it.
    pub(super) fn take_divider(&mut self) -> Option<Span<'text>> {
        self.divider.take()
    }

    /// Forgets any move number or gap at the end of a variation, since no entry of it follows them.
    pub(super) fn end_variation(&mut self) {
        self.move_number = None;
        self.gap = None;
    }

    /// Refuses to go on after a missing move.
    pub(super) fn check_no_gap<G: Notation>(
        &self,
        tree: &TreeBuilder<'_, G>,
    ) -> Result<(), Error<G>> {
        match self.gap {
            Some(gap) => Err(tree.error_in_next_move(gap, RecordFault::MissingMove)),
            None => Ok(()),
        }
    }

    /// Checks that the entry which is about to be played belongs to this game, at this point in it.
    /// The entry is an action or else a ruling. A ruling cannot begin a second game.
    pub(super) fn check_next_entry<G: Notation>(
        &mut self,
        tree: &mut TreeBuilder<'_, G>,
        is_action: bool,
    ) -> Result<(), Error<G>> {
        self.check_no_gap(tree)?;
        let sign_of_second_game = if is_action { self.sign_of_second_game.take() } else { None };
        let Some(number_text) = self.move_number.take() else {
            return match sign_of_second_game {
                Some(sign) => Err(sign.error(RecordFault::SecondGame)),
                None => Ok(()),
            };
        };

        // The text is all digits, so reading it fails only if the number is too large.
        let number = text::read_number(number_text.text).unwrap_or(u32::MAX);
        let starts_again = number <= 1 && !tree.is_in_variation() && !tree.is_at_start();
        if starts_again && let Some(sign) = sign_of_second_game {
            return Err(sign.error(RecordFault::SecondGame));
        }

        let Err(expected) = tree.check_move_number(number) else { return Ok(()) };
        let fault =
            if starts_again { RecordFault::SecondGame } else { RecordFault::MoveNumber(expected) };
        Err(tree.error_in_next_move(number_text, fault))
    }
}
