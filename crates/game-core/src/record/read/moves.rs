//! Decides what each word among the moves is: a move number, a throw, a move, a ruling or a result.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation.

use alloc::string::ToString;

use super::keywords::RulingWord;
use super::sequence::SequenceChecker;
use super::span::{Error, Fault, Span};
use super::tokens::{Token, Tokens, has_question_mark};
use super::tree::TreeBuilder;
use super::{remarks, shapes};
use crate::history::Line;
use crate::record::error::RecordFault;
use crate::text::{self, has_digit, is_number};
use crate::{Entry, Notation, Outcome, Player, Turn};

/// Reads the lines of moves in a record, and plays what they say.
pub(super) struct MoveReader<'text, G: Notation> {
    pub(super) tree: TreeBuilder<'text, G>,
    pub(super) sequence: SequenceChecker<'text>,
    start: G,
    /// The last throw, if it was a number alone on its line and no action has followed it. It may
    /// really be a page number or an empty row of a table.
    lone_throw: Option<Span<'text>>,
    /// Whether some throw has shared its line with its move. If none has, then throws on lines of
    /// their own are this record's style, and a lone throw is not in doubt.
    has_throws_beside_moves: bool,
    /// The line number of the last move, as long as a question mark could still belong to it.
    line_of_move_to_annotate: Option<usize>,
    /// Whether the last move began with a letter, as `d1-e5` does. If so, `1-0` cannot be a move in
    /// this record's style, and is read as a result.
    moves_use_letters: bool,
    /// Whether the header gives a format that has variations. If not, parentheses before any move
    /// are more likely to enclose the game itself, and are refused.
    format_has_variations: bool,
}

impl<'text, G: Notation> MoveReader<'text, G> {
    pub(super) fn new(tree: TreeBuilder<'text, G>, format_has_variations: bool) -> Self {
        Self {
            start: *tree.position(),
            tree,
            sequence: SequenceChecker::new(),
            lone_throw: None,
            has_throws_beside_moves: false,
            line_of_move_to_annotate: None,
            moves_use_letters: false,
            format_has_variations,
        }
    }

    /// Reads a line of moves, or the part of one between comments.
    pub(super) fn read_line(&mut self, line: Span<'text>) -> Result<(), Error<G>> {
        let starts_with_throw = self.tree.position().turn() == Turn::Chance;
        let has_move_number = self.sequence.has_move_number();
        let moves_before = self.tree.move_count();

        self.read_tokens(line).map_err(|error| self.refine_error(error, line.text))?;

        if starts_with_throw && self.tree.move_count() > moves_before {
            self.has_throws_beside_moves = true;
        }
        if starts_with_throw && !has_move_number && is_lone_number(line.text) {
            self.lone_throw = Some(line);
        }
        Ok(())
    }

    /// Returns the main line with its variations, once the whole record has been read.
    pub(super) fn finish(self) -> Result<Line<G::Action>, Error<G>> {
        if let Some(number) = self.lone_throw
            && self.has_throws_beside_moves
        {
            return Err(self.tree.error_in_next_move(number, RecordFault::LoneNumber));
        }
        self.tree.finish()
    }

    /// Gives the error of a word that is no move a more helpful fault, if the rest of its line
    /// shows what was meant.
    fn refine_error(&self, error: Error<G>, line: &str) -> Error<G> {
        match error.fault() {
            RecordFault::MoveOrRemark if self.tree.is_in_variation() => {
                error.with_fault(RecordFault::RemarkInVariation)
            }
            RecordFault::MoveOrRemark => {
                error.with_fault(remarks::fault_of_unclear_text::<G>(line))
            }
            RecordFault::Game(_) if shapes::holds_labelled_move(line) => {
                error.with_fault(RecordFault::LabelledMove)
            }
            _ => error,
        }
    }

    fn read_tokens(&mut self, line: Span<'text>) -> Result<(), Error<G>> {
        let mut tokens = Tokens::new(line.text);
        loop {
            tokens.is_in_variation = self.tree.is_in_variation();
            let Some(token) = tokens.next() else { return Ok(()) };
            match token {
                Token::MoveNumber(digits) => self.read_move_number(line.with_text(digits)),
                Token::Word { word, marks } => {
                    self.read_word(line.with_text(word), marks, &mut tokens)?;
                    self.read_marks(line.with_text(marks));
                }
                Token::OpenParenthesis(text) => self.open_variation(line.with_text(text))?,
                Token::CloseParenthesis => self.close_variation(line.with_text(")"))?,
            }
        }
    }

    fn read_move_number(&mut self, number: Span<'text>) {
        self.line_of_move_to_annotate = None;
        self.sequence.note_move_number(number);
    }

    /// Keeps annotation marks as a comment. A question mark judges the move before it on its line.
    /// If there is no such move, or that move already has one, it stands for an unknown move.
    fn read_marks(&mut self, marks: Span<'text>) {
        if has_question_mark(marks.text) {
            let judges_move = self.line_of_move_to_annotate.take() == Some(marks.line_number);
            if !judges_move {
                self.sequence.note_gap(marks);
            }
        }
        self.tree.add_comment(marks.text);
    }

    fn open_variation(&mut self, parenthesis: Span<'text>) -> Result<(), Error<G>> {
        if self.tree.is_at_start() && !self.format_has_variations {
            return Err(parenthesis.error(RecordFault::MisplacedVariation));
        }
        self.sequence.check_no_gap(&self.tree)?;
        self.tree.open_variation(parenthesis)
    }

    fn close_variation(&mut self, parenthesis: Span<'text>) -> Result<(), Error<G>> {
        self.sequence.end_variation();
        self.line_of_move_to_annotate = Some(parenthesis.line_number);
        self.tree.close_variation(parenthesis)
    }

    /// Reads one word, which `marks` and then `rest` follow on its line. A ruling of two words
    /// takes its second one from `rest`.
    fn read_word(
        &mut self,
        word_with_colons: Span<'text>,
        marks: &str,
        rest: &mut Tokens<'text>,
    ) -> Result<(), Error<G>> {
        let word = word_with_colons.with_text(word_with_colons.text.trim_end_matches(':'));
        if word.text.is_empty() {
            return Ok(());
        }

        let after_word = *rest;
        if self.is_bare_move_number(word_with_colons.text, after_word) {
            // In `7 1. d1-e5` a real move number follows, so the 7 only numbers a listing's lines.
            if after_word.peek_word().is_some() {
                self.read_move_number(word);
            }
            return Ok(());
        }

        if let Some((ruling, player)) = read_ruling::<G>(word.text, rest) {
            if has_question_mark(marks) || ruling_ends_in_question(after_word) {
                let fault = RecordFault::UnclearRuling(G::PLAYERS[0]);
                return Err(self.tree.error_in_next_move(word, fault));
            }
            return self.play_ruling(word, ruling, player);
        }

        if self.is_result(word, after_word)? {
            self.tree.add_result(word.text);
            Ok(())
        } else if self.is_single_action(word.text) {
            self.read_move_or_throw(word)
        } else {
            self.read_joined_entries(word)
        }
    }

    /// Reads a word whose colons separate several entries, as in `3:0-3` or `3:forfeit`.
    fn read_joined_entries(&mut self, word: Span<'_>) -> Result<(), Error<G>> {
        for between_colons in word.text.split(':') {
            for entry in Tokens::new(between_colons).words() {
                match RulingWord::read(entry) {
                    Some(ruling) => self.play_ruling(word.with_text(entry), ruling, None)?,
                    None => self.read_move_or_throw(word.with_text(entry))?,
                }
            }
        }
        Ok(())
    }

    /// Returns whether the current turn has a throw, which is either due or already made.
    fn turn_has_throw(&self) -> bool {
        let position = self.tree.position();
        position.turn() == Turn::Chance || position.pending_chance().is_some()
    }

    /// Returns whether a word is a move number without a dot, as in a spreadsheet. Only the next
    /// word tells it from a throw, or from half of a move.
    fn is_bare_move_number(&self, word: &str, rest: Tokens<'_>) -> bool {
        let digits = word.trim_end_matches(':');
        if !is_number(digits) {
            return false;
        }
        let Some(next_word) = rest.peek_word_after_numbers() else { return false };

        if self.turn_has_throw() {
            // In `1 3:0-3` a throw follows the number. In `3 0-3` and `3: …` the number is a throw.
            let has_colon = digits.len() < word.len();
            let is_throw_next = next_word.split(':').next().is_some_and(is_number);
            !has_colon && is_throw_next
        } else {
            !is_number(next_word) && !self.is_legal_action(digits)
        }
    }

    /// Returns whether a word is one action. A colon may join the holes of a move, as in `d1:e5`,
    /// or stand between two actions, as in `3:0-3`.
    fn is_single_action(&self, word: &str) -> bool {
        let Some((before_colon, _)) = word.split_once(':') else { return true };
        if self.turn_has_throw() {
            return false;
        }
        self.is_legal_action(word) || !self.is_legal_action(before_colon)
    }

    fn is_legal_action(&self, text: &str) -> bool {
        self.tree.position().read_action(text).is_ok()
    }

    /// Returns whether a word is a result: `1-0`, `0-1`, `1/2-1/2`, `½-½` or `*`.
    ///
    /// # Errors
    ///
    /// Returns [`RecordFault::MoveOrRemark`] if `1-0` or `0-1` could as well be an illegal move
    /// between numbered squares.
    fn is_result(&self, word: Span<'_>, rest: Tokens<'_>) -> Result<bool, Error<G>> {
        if !word.text.starts_with(['0', '1', '½', '*']) {
            return Ok(false);
        }
        let is_win = is_score(word.text, "1", "0") || is_score(word.text, "0", "1");
        if !is_win {
            let is_draw = is_score(word.text, "1/2", "1/2") || is_score(word.text, "½", "½");
            return Ok(is_draw || word.text == "*");
        }

        // What is left is `1-0` or `0-1`, which is also how a move between squares 0 and 1 looks.
        if self.moves_use_letters || self.tree.outcome() != Outcome::InProgress {
            return Ok(true);
        }
        if self.is_legal_action(word.text) {
            return Ok(false);
        }

        // A result has no move number, and no move follows it on its line. Otherwise the word is an
        // illegal move, and playing it gives the game's own explanation.
        if self.sequence.has_move_number() || rest.peek_word_after_numbers().is_some_and(has_digit)
        {
            return Ok(false);
        }
        Err(self.tree.error_in_next_move(word, RecordFault::MoveOrRemark))
    }

    /// Plays a ruling, for the player that was named beside its word, if any.
    fn play_ruling(
        &mut self,
        word: Span<'_>,
        ruling: RulingWord,
        player: Option<Player>,
    ) -> Result<(), Error<G>> {
        let Some(ruling) = ruling.to_ruling(player) else {
            return Err(self.tree.error_in_next_move(word, RecordFault::NoPlayer(G::PLAYERS[0])));
        };
        let is_action = false;
        self.sequence.check_next_entry(&mut self.tree, is_action)?;
        let played = self.tree.play(Entry::Ruling(ruling), None);
        played.map_err(|fault| self.tree.error_in_next_move(word, fault))
    }

    /// Checks that a move or a throw may come at this point in the record, and plays it.
    fn read_move_or_throw(&mut self, word: Span<'_>) -> Result<(), Error<G>> {
        if self.repeats_pending_throw(word.text) {
            return Ok(());
        }
        if self.tree.has_result() {
            return Err(self.tree.error_in_next_move(word, RecordFault::AfterResult));
        }
        if let Some(divider) = self.sequence.take_divider()
            && self.could_open_game(word.text)
        {
            self.sequence.note_sign_of_second_game(divider);
        }
        let is_action = true;
        self.sequence.check_next_entry(&mut self.tree, is_action)?;

        self.lone_throw = None;
        self.line_of_move_to_annotate = Some(word.line_number);
        self.play_action(word.text).map_err(|fault| self.tree.error_in_next_move(word, fault))
    }

    /// Returns whether a word only repeats a throw that is part of the position. A move is written
    /// with its throw even when the game or the variation starts after that throw.
    fn repeats_pending_throw(&self, word: &str) -> bool {
        if self.tree.ends_in_throw() {
            return false;
        }
        self.tree.position().pending_chance().is_some_and(|throw| throw.to_string() == word)
    }

    /// Returns whether a word could be the first action of a new game from the same start.
    fn could_open_game(&self, word: &str) -> bool {
        self.tree.position().turn_owner() == self.start.turn_owner()
            && self.start.read_action(word).is_ok()
    }

    /// Asks the game which action a word spells, and adds that action to the current line.
    fn play_action(&mut self, word: &str) -> Result<(), Fault<G>> {
        let action = self.tree.position().read_action(word);
        if action.is_err() && shapes::is_ordinary_word(word) {
            return Err(RecordFault::MoveOrRemark);
        }
        // If the game has stopped, that is a more helpful error than an illegal action, so it is
        // checked first.
        self.tree.check_not_stopped()?;
        let action = action.map_err(RecordFault::Game)?;

        if !self.turn_has_throw() && !text::is_pass(word) {
            self.moves_use_letters = word.starts_with(char::is_alphabetic);
        }
        let route = G::route_in(word).map(|route| route.to_string());
        self.tree.play(Entry::Action(action), route)
    }
}

/// Returns whether a line holds a number with no dot, and nothing else.
fn is_lone_number(line: &str) -> bool {
    let mut tokens = Tokens::new(line);
    let first_word = tokens.next().and_then(Token::word);
    first_word.is_some_and(is_number) && tokens.is_empty()
}

/// Returns whether a word is these two scores with a dash between them.
fn is_score(word: &str, first: &str, second: &str) -> bool {
    text::places(word).eq([first, second])
}

/// Returns whether a ruling is only asked for, as in `resign A?` or `nulle ?`. The tokens are
/// those after the ruling's first word.
fn ruling_ends_in_question(rest: Tokens<'_>) -> bool {
    // The mark may be on the ruling's second word, or stand alone after that word.
    for token in rest.take(2) {
        let Token::Word { word, marks } = token else { return false };
        if has_digit(word) {
            // This is the next move, and any marks are its own.
            return false;
        }
        if has_question_mark(marks) {
            return true;
        }
    }
    false
}

/// Reads a ruling such as `resign A`, `A resigns`, `draw` or `draw agreed`, and returns it with
/// the player that it names. Any second word is taken from `rest`.
fn read_ruling<G: Notation>(
    first_word: &str,
    rest: &mut Tokens<'_>,
) -> Option<(RulingWord, Option<Player>)> {
    if let Some(ruling) = RulingWord::read(first_word) {
        let second_word = rest.peek_word();
        let player = match ruling {
            RulingWord::NeedsPlayer(_) => second_word.and_then(G::read_player),
            RulingWord::Complete(_) => None,
        };
        let is_draw_agreed =
            ruling.is_draw() && second_word.is_some_and(|word| text::same_name(word, "agreed"));
        if player.is_some() || is_draw_agreed {
            rest.next();
        }
        return Some((ruling, player));
    }

    // The player may come first.
    let ruling = RulingWord::read(rest.peek_word()?)?;
    let player = G::read_player(first_word)?;
    rest.next();
    Some((ruling, Some(player)))
}
