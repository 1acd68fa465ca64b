//! Plays the words of a line: moves, throws, rulings, marks and a result.

use alloc::string::ToString;

use super::read::{Error, Fault};
use super::{RecordError, RecordFault, add_comment, prose, words};
use crate::{History, Notation, Outcome, PlayError, Player, StableHash, Turn, text};

pub(super) struct Replay<G: Notation> {
    pub(super) history: History<G>,
    /// Whether the last move named its places by letters, so that `1-0` is not one like it.
    uses_names: bool,
    has_result: bool,
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Parts `d1-e5!?.` into the move and its marks.
fn split_marks(word: &str) -> (&str, &str) {
    let word = word.trim_end_matches(['.', '…']);
    let is_glyph = word.strip_prefix('$').is_some_and(is_number);
    word.split_at(if is_glyph {
        0
    } else {
        word.trim_end_matches(['!', '?', '‼', '⁇', '⁈', '⁉']).len()
    })
}

impl<G: Notation + StableHash> Replay<G> {
    pub(super) fn new(history: History<G>) -> Self {
        Self { history, uses_names: false, has_result: false }
    }

    pub(super) fn take_line(&mut self, line: &str, number: usize) -> Result<(), Error<G>> {
        let mut words = words::split(line).map(split_marks).peekable();
        let mut starts_line = true;
        while let Some((word, marks)) = words.next() {
            let (next, move_number) =
                (words.peek().map(|&(next, _)| next), self.history.move_count() + 1);
            let refuse =
                |text: &str, fault| RecordError::at(number, text, fault).in_move(move_number);
            let bare = word.trim_end_matches(':');
            if self.is_move_number(word, next, core::mem::take(&mut starts_line)) {
                continue;
            } else if let (Some(ruling), Some(player)) =
                (next.and_then(words::ruling), G::read_player(bare))
            {
                words.next();
                self.rule(ruling, Some(player)).map_err(|fault| refuse(word, fault))?;
            } else if let Some(ruling) = words::ruling(bare) {
                let player =
                    next.and_then(G::read_player).filter(|&named| ruling(named).leaver().is_some());
                words.next_if(|_| player.is_some());
                self.rule(ruling, player).map_err(|fault| refuse(word, fault))?;
            } else if self.is_result(bare).map_err(|fault| refuse(word, fault))? {
                self.has_result = true;
                add_comment(&mut self.history, bare);
            } else if !bare.contains(':') || self.is_one_action(bare) {
                self.play(bare).map_err(|fault| refuse(bare, fault))?;
            } else {
                for part in bare.split(':').flat_map(words::split) {
                    let move_number = self.history.move_count() + 1;
                    let played = match words::ruling(part) {
                        Some(ruling) => self.rule(ruling, None),
                        None => self.play(part),
                    };
                    played.map_err(|fault| refuse(part, fault).in_move(move_number))?;
                }
            }
            add_comment(&mut self.history, marks);
        }
        Ok(())
    }

    fn has_dice(&self) -> bool {
        let position = self.history.position();
        position.turn() == Turn::Chance || position.pending_chance().is_some()
    }

    /// A number with no dot is told from a throw, or from half a move, by what follows it.
    fn is_move_number(&self, word: &str, next: Option<&str>, starts_line: bool) -> bool {
        let has_dice = self.has_dice();
        let digits = if has_dice { word } else { word.trim_end_matches(':') };
        let (Some(next), Some(count)) = (next, text::read_number::<u32>(digits)) else {
            return false;
        };
        let is_due = count <= self.history.move_count() + 1;
        if has_dice {
            is_due && next.split(':').next().is_some_and(is_number)
        } else {
            (is_due || starts_line) && !is_number(next)
        }
    }

    /// A colon may join the holes of a jump, or stand between two actions.
    fn is_one_action(&self, word: &str) -> bool {
        let first = word.split(':').next().unwrap_or_default();
        let reads = |text: &str| self.history.position().read_action(text).is_ok();
        !self.has_dice() && (reads(word) || !reads(first))
    }

    fn is_result(&self, word: &str) -> Result<bool, Fault<G>> {
        if !word.starts_with(['0', '1', '½', '*']) {
            return Ok(false);
        }
        let is = |score: [&str; 2]| text::places(word).eq(score);
        if !is(["1", "0"]) && !is(["0", "1"]) {
            return Ok(word == "*" || is(["1/2"; 2]) || is(["½"; 2]) || is(["0.5"; 2]));
        }
        if self.uses_names || self.history.outcome() != Outcome::InProgress {
            return Ok(true);
        }
        self.history
            .position()
            .read_action(word)
            .map(|_| false)
            .map_err(|_| RecordFault::MoveOrRemark)
    }

    fn rule(&mut self, ruling: words::RulingOf, player: Option<Player>) -> Result<(), Fault<G>> {
        let ruling = ruling(player.unwrap_or(Player::ALL[0]));
        if ruling.leaver() != player {
            return Err(RecordFault::NoPlayer(G::PLAYERS[0]));
        }
        self.history.rule(ruling).map_err(|refusal| match refusal {
            PlayError::Ruling(cause) => RecordFault::Ruling(cause),
            _ => RecordFault::PastLimit(self.history.move_count()),
        })
    }

    fn play(&mut self, word: &str) -> Result<(), Fault<G>> {
        let repeats = |pending: G::Action| pending.to_string() == word;
        let pending = self.history.position().pending_chance();
        if word.is_empty() || self.history.place() == 0 && pending.is_some_and(repeats) {
            return Ok(());
        }
        if self.has_result {
            return Err(RecordFault::AfterResult);
        }
        let has_dice = self.has_dice();
        match self.history.play_text(word) {
            Err(PlayError::Illegal(_)) if prose::is_plain_word(word) => {
                return Err(RecordFault::MoveOrRemark);
            }
            played => played?,
        };
        if !has_dice && !text::is_pass(word) {
            self.uses_names = word.starts_with(char::is_alphabetic);
        }
        Ok(())
    }
}
