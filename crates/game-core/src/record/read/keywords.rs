//! The words that stand for rulings among the moves, in English and French.
//!
//! A *ruling* is an event that the board does not decide, such as a resignation.

use crate::{Player, Ruling, text};

/// What a word such as `resign` or `draw` stands for.
#[derive(Clone, Copy)]
pub(super) enum RulingWord {
    /// A ruling that takes a player out of the game. The player's name must stand beside the word.
    NeedsPlayer(fn(Player) -> Ruling),
    /// A ruling that names no player.
    Complete(Ruling),
}

/// The words for every ruling but [`Ruling::Stop`]. The reader also looks for misspellings of them.
pub(super) const RULING_WORDS: [(&str, RulingWord); 14] = [
    ("resign", RulingWord::NeedsPlayer(Ruling::Resign)),
    ("resigns", RulingWord::NeedsPlayer(Ruling::Resign)),
    ("abandon", RulingWord::NeedsPlayer(Ruling::Resign)),
    ("abandonne", RulingWord::NeedsPlayer(Ruling::Resign)),
    ("timeout", RulingWord::NeedsPlayer(Ruling::TimeOut)),
    ("temps-écoulé", RulingWord::NeedsPlayer(Ruling::TimeOut)),
    ("leave", RulingWord::NeedsPlayer(Ruling::Leave)),
    ("leaves", RulingWord::NeedsPlayer(Ruling::Leave)),
    ("quitte", RulingWord::NeedsPlayer(Ruling::Leave)),
    ("draw", RulingWord::Complete(Ruling::Draw)),
    ("nulle", RulingWord::Complete(Ruling::Draw)),
    ("forfeit", RulingWord::Complete(Ruling::Forfeit)),
    ("forfait", RulingWord::Complete(Ruling::Forfeit)),
    ("tour-perdu", RulingWord::Complete(Ruling::Forfeit)),
];

/// The words for [`Ruling::Stop`]. They are kept apart from the [`RULING_WORDS`], because too many
/// ordinary words would pass for misspellings of them.
pub(super) const STOP_WORDS: [&str; 3] = ["stop", "arrêt", "arrêter"];

impl RulingWord {
    /// Returns the ruling that a word stands for, if any.
    pub(super) fn read(word: &str) -> Option<Self> {
        // Nearly every word is a move, and its digits rule it out quickly.
        if text::has_digit(word) {
            None
        } else if text::is_among(word, &STOP_WORDS) {
            Some(Self::Complete(Ruling::Stop))
        } else {
            text::read_keyword(word, &RULING_WORDS)
        }
    }

    pub(super) fn is_draw(self) -> bool {
        matches!(self, Self::Complete(Ruling::Draw))
    }

    /// Returns the ruling, given the player that was named beside the word. Returns `None` if a
    /// player is needed and none was named, or the other way round.
    pub(super) fn to_ruling(self, player: Option<Player>) -> Option<Ruling> {
        match (self, player) {
            (Self::NeedsPlayer(ruling_for), Some(player)) => Some(ruling_for(player)),
            (Self::Complete(ruling), None) => Some(ruling),
            _ => None,
        }
    }
}

pub(super) fn is_pass_or_ruling(word: &str) -> bool {
    text::is_pass(word) || RulingWord::read(word).is_some()
}
