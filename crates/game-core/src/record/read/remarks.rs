//! Checks that a title or a field, which is only kept as text, says nothing that would change the
//! game.
//!
//! Keeping `3 players` or `Event: club 1. d1-e5` as mere text would replay another game than its
//! writer meant. Such a remark is refused, with advice on how to write it.
//!
//! A *field* is a named value such as `Event: club`, and a *remark* is such a title or field. A
//! *ruling* is an event that the board does not decide, such as a resignation.

use super::fields::{Field, FieldKind};
use super::span::Fault;
use super::tokens::Tokens;
use super::{endings, settings, shapes};
use crate::record::error::RecordFault;
use crate::{Notation, Turn, text};

const RESULT_TAGS: [&str; 2] = ["result", "résultat"];

/// Text that is not marked as a comment, and that the reader can only keep.
#[derive(Clone, Copy)]
pub(super) enum Remark<'text> {
    /// A title, or the whole of a field whose name is unknown.
    Prose(&'text str),
    /// The text of a usual tag, such as `Event`, when no quotes show where it ends.
    TagText(&'text str),
    /// The text of the tag `Result`, without quotes. Wherever it stands, it is about the end of
    /// this game.
    ResultText(&'text str),
}

impl<'text> Remark<'text> {
    /// Returns the remark in a usual tag or an unknown field, or `None` if it needs no checking.
    ///
    /// # Errors
    ///
    /// Returns a fault if the field could be a mistyped header line, a position or a move.
    pub(super) fn of_field<G: Notation>(field: Field<'text>) -> Result<Option<Self>, Fault<G>> {
        if field.kind() == FieldKind::UsualTag {
            return if field.is_quoted {
                Ok(None)
            } else if text::is_among(field.name, &RESULT_TAGS) {
                Ok(Some(Self::ResultText(field.value)))
            } else {
                Ok(Some(Self::TagText(field.value)))
            };
        }

        if settings::may_name_setting::<G>(field.name) {
            Err(RecordFault::UnknownHeader)
        } else if shapes::holds_position(field.source) {
            Err(RecordFault::StrayPosition)
        } else if shapes::may_hold_move(field.name) || shapes::may_hold_move(field.value) {
            Err(fault_of_unclear_text::<G>(field.source))
        } else {
            Ok(Some(Self::Prose(field.source)))
        }
    }

    fn text(self) -> &'text str {
        match self {
            Self::Prose(text) | Self::TagText(text) | Self::ResultText(text) => text,
        }
    }

    /// Refuses a remark that could be a move in this position, or that gives another start, other
    /// rules, other players or a move limit.
    pub(super) fn check<G: Notation>(self, position: &G) -> Result<(), Fault<G>> {
        let text = self.text();
        if shapes::holds_position(text) {
            return Err(RecordFault::StrayPosition);
        }

        if let Self::TagText(_) | Self::ResultText(_) = self {
            if holds_move(text::content(text), position) {
                return Err(RecordFault::MoveOrRemark);
            }
            // A tag may use any words, unless a header line could have been joined to its end.
            if !text.contains([':', '=']) {
                return Ok(());
            }
        }

        if settings::gives_other_settings(text, position) {
            return Err(RecordFault::UnknownHeader);
        }
        Ok(())
    }

    /// Returns whether the remark could be saying that a ruling was made.
    pub(super) fn mentions_ruling<G: Notation>(self, is_after_moves: bool) -> bool {
        let text = self.text();
        // A tag above the moves, such as `Event: Never Resign Cup`, is not about the play.
        let may_describe_play = is_after_moves || !matches!(self, Self::TagText(_));
        if may_describe_play && endings::holds_ending_phrase(text) {
            return true;
        }

        // `Result: draw` gives a result, as `1/2-1/2` does, and no ruling.
        let counts_draws = matches!(self, Self::Prose(_));
        if is_after_moves || matches!(self, Self::ResultText(_)) {
            endings::holds_ruling_word(text, counts_draws)
        } else {
            // In a title such as `A quick draw championship`, the word has another meaning.
            endings::holds_ruling_word_beside_player::<G>(text, counts_draws)
        }
    }
}

/// Returns the fault for text that may be more than a remark. Of the faults that could apply, it
/// picks the one whose advice keeps what the text says.
pub(super) fn fault_of_unclear_text<G: Notation>(text: &str) -> Fault<G> {
    let is_after_moves = true;
    if shapes::holds_labelled_move(text) {
        RecordFault::LabelledMove
    } else if Remark::Prose(text).mentions_ruling::<G>(is_after_moves) {
        RecordFault::UnclearRuling(G::PLAYERS[0])
    } else {
        RecordFault::MoveOrRemark
    }
}

/// Returns whether a text holds a numbered move, or a move that can be played in this position.
fn holds_move<G: Notation>(text: &str, position: &G) -> bool {
    // A date or a score, such as `6-14`, may happen to spell a move between numbered holes.
    if text.chars().all(|character| character.is_ascii_digit() || text::is_link(character)) {
        return false;
    }

    // A throw and its move may be separate words, so each word is also tried after the one before.
    let mut after_throw = *position;
    for word in Tokens::new(text).words() {
        // The colon in a move such as `d1:e5` does not separate two actions.
        if word.starts_with(char::is_alphabetic) && position.read_action(word).is_ok() {
            return true;
        }
        match try_playing(word, after_throw).or_else(|| try_playing(word, *position)) {
            Some(Played::Move) => return true,
            Some(Played::OnlyThrows(reached)) => after_throw = reached,
            None => after_throw = *position,
        }
    }
    shapes::holds_numbered_move(text)
}

/// What a word turned out to hold when it was played.
enum Played<G> {
    /// The word holds only throws, which lead to this position.
    OnlyThrows(G),
    /// The word holds at least one move.
    Move,
}

/// Plays the actions between the colons of a word. Returns `None` unless all of them are legal.
fn try_playing<G: Notation>(word: &str, mut position: G) -> Option<Played<G>> {
    let mut has_move = false;
    for action_text in word.split_terminator(':') {
        let action = position.read_action(action_text).ok()?;
        has_move |= position.turn() != Turn::Chance;
        position.apply_unchecked(action);
    }
    Some(if has_move { Played::Move } else { Played::OnlyThrows(position) })
}
