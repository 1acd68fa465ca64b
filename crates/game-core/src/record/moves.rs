//! Gives each word among the moves its meaning: a number, a throw, a move, a ruling or a result.

use alloc::string::ToString;

use super::error::{Error, Fault, RecordFault, Span};
use super::tree::Tree;
use super::words::{self, RulingOf, Token, Tokens, is_number};
use super::{remarks, shapes};
use crate::history::Line;
use crate::{Entry, Notation, Outcome, Player, Ruling, Turn, text};

pub(super) struct Moves<'text, G: Notation> {
    pub(super) tree: Tree<'text, G>,
    start: G,
    /// The number that the next entry must fit.
    number: Option<Span<'text>>,
    /// A tag among the moves, which begins a second game unless the next number says otherwise.
    late_tag: Option<Span<'text>>,
    /// A line of dashes, which does the same if the next move could open a game.
    divider: Option<Span<'text>>,
    /// The number of moves above the last line of dashes.
    moves_at_divider: u32,
    /// The first number or mark that stands for a move which is not given. Only the end may follow.
    gap: Option<Span<'text>>,
    /// A number that was alone on its line. It may be a page number or an empty row.
    lone_throw: Option<Span<'text>>,
    /// Whether some throw has shared its line with its move. Otherwise a lone throw is the rule.
    joins_throws: bool,
    /// The line of the last move, until that move has had a question mark.
    unquestioned_line: Option<usize>,
    /// Whether the last move named its places by letters, so that `1-0` is not one like it.
    uses_names: bool,
    /// Whether the header's format has variations. Without that, parentheses before any move
    /// are more likely to be around the game itself.
    expects_variations: bool,
}

impl<'text, G: Notation> Moves<'text, G> {
    pub(super) fn new(tree: Tree<'text, G>, expects_variations: bool) -> Self {
        Self {
            start: tree.stage().position,
            tree,
            number: None,
            late_tag: None,
            divider: None,
            moves_at_divider: 0,
            gap: None,
            lone_throw: None,
            joins_throws: false,
            unquestioned_line: None,
            uses_names: false,
            expects_variations,
        }
    }

    pub(super) fn finish(self) -> Result<Line<G::Action>, Error<G>> {
        match self.lone_throw {
            Some(number) if self.joins_throws => Err(self.refuse(number, RecordFault::LoneNumber)),
            _ => self.tree.finish(),
        }
    }

    pub(super) fn take_gap(&mut self, gap: Span<'text>) {
        self.gap.get_or_insert(gap);
    }

    pub(super) fn take_divider(&mut self, divider: Span<'text>) {
        let moves = self.tree.stage().moves;
        // Dashes under each move part moves, and not games.
        if moves > self.moves_at_divider + 1 {
            self.divider = Some(divider);
        }
        self.moves_at_divider = moves;
    }

    pub(super) fn take_late_tag(&mut self, tag: Span<'text>) {
        self.late_tag.get_or_insert(tag);
    }

    pub(super) fn take_line(&mut self, line: Span<'text>) -> Result<(), Error<G>> {
        let awaits_throw = self.position().turn() == Turn::Chance;
        let may_be_throw = awaits_throw && self.number.is_none();
        let moves_before = self.tree.stage().moves;
        self.take_tokens(line).map_err(|error| self.explain(error, line.text))?;
        self.joins_throws |= awaits_throw && self.tree.stage().moves > moves_before;
        let mut tokens = Tokens::new(line.text);
        if may_be_throw
            && tokens.next().and_then(Token::word).is_some_and(is_number)
            && tokens.next().is_none()
        {
            self.lone_throw = Some(line);
        }
        Ok(())
    }

    /// The rest of a line may show what a word that is no move was meant for.
    fn explain(&self, error: Error<G>, line: &str) -> Error<G> {
        match error.fault() {
            RecordFault::MoveOrRemark if self.tree.is_in_variation() => {
                error.with_fault(RecordFault::RemarkInVariation)
            }
            RecordFault::MoveOrRemark => error.with_fault(remarks::fault_of_unclear::<G>(line)),
            RecordFault::Game(_) if shapes::holds_labelled_move(line) => {
                error.with_fault(RecordFault::LabelledMove)
            }
            _ => error,
        }
    }

    fn take_tokens(&mut self, line: Span<'text>) -> Result<(), Error<G>> {
        let mut tokens = Tokens::new(line.text);
        loop {
            tokens.is_in_variation = self.tree.is_in_variation();
            match tokens.next() {
                None => return Ok(()),
                Some(Token::Number(digits)) => self.take_number(line.part(digits)),
                Some(Token::Word { word, marks }) => {
                    self.take_word(line.part(word), marks, &mut tokens)?;
                    // A question mark judges the move before it, or else stands for an unknown one.
                    if words::is_question(marks) && self.unquestioned_line.take() != Some(line.line)
                    {
                        self.take_gap(line.part(marks));
                    }
                    self.tree.comment(marks);
                }
                Some(Token::Open(rest)) => {
                    if self.tree.is_at_start() && !self.expects_variations {
                        return Err(line.part(rest).error(RecordFault::MisplacedVariation));
                    }
                    if let Some(gap) = self.gap {
                        return Err(self.refuse(gap, RecordFault::MissingMove));
                    }
                    self.tree.open(line.part(rest))?;
                }
                Some(Token::Close) => {
                    self.number = None;
                    self.gap = None;
                    self.unquestioned_line = Some(line.line);
                    self.tree.close(line.part(")"))?;
                }
            }
        }
    }

    fn take_number(&mut self, number: Span<'text>) {
        self.unquestioned_line = None;
        if let Some(unused) = self.number.replace(number)
            && unused.text != number.text
        {
            self.take_gap(unused);
        }
    }

    fn take_word(
        &mut self,
        span: Span<'text>,
        marks: &str,
        rest: &mut Tokens<'text>,
    ) -> Result<(), Error<G>> {
        let word = span.part(span.text.trim_end_matches(':'));
        let after_word = *rest;
        if word.text.is_empty() {
            Ok(())
        } else if self.is_bare_number(span.text, *rest) {
            // Before a move number, it is the number of a line in a listing.
            if rest.peek_word().is_some() {
                self.take_number(word);
            }
            Ok(())
        } else if let Some((ruling, player)) = read_ruling::<G>(word.text, rest) {
            if words::is_question(marks) || ends_in_question(after_word) {
                return Err(self.refuse(word, RecordFault::UnclearRuling(G::PLAYERS[0])));
            }
            self.rule(word, ruling, player)
        } else if self.is_result(word, *rest)? {
            self.tree.take_result(word.text);
            Ok(())
        } else if !word.text.contains(':') || self.is_one_action(word.text) {
            self.play(word)
        } else {
            let mut parts = word.text.split(':').flat_map(|part| Tokens::new(part).words());
            parts.try_for_each(|part| match words::ruling(part) {
                Some(ruling) => self.rule(word.part(part), ruling, None),
                None => self.play(word.part(part)),
            })
        }
    }

    fn position(&self) -> &G {
        &self.tree.stage().position
    }

    fn has_dice(&self) -> bool {
        self.position().turn() == Turn::Chance || self.position().pending_chance().is_some()
    }

    fn refuse(&self, span: Span<'_>, fault: Fault<G>) -> Error<G> {
        span.error(fault).in_move(self.tree.stage().moves + 1)
    }

    /// A number with no dot is told from a throw, or from half a move, by what follows it.
    fn is_bare_number(&self, word: &str, rest: Tokens<'_>) -> bool {
        let digits = word.trim_end_matches(':');
        if !is_number(digits) {
            return false;
        }
        if self.has_dice() {
            let is_throw = |next: &str| next.split(':').next().is_some_and(is_number);
            digits == word && rest.peek_numbered_word().is_some_and(is_throw)
        } else {
            let is_action = self.position().read_action(digits).is_ok();
            !is_action && rest.peek_numbered_word().is_some_and(|next| !is_number(next))
        }
    }

    /// A colon may join the holes of a jump, or stand between two actions.
    fn is_one_action(&self, word: &str) -> bool {
        let first = word.split(':').next().unwrap_or_default();
        let reads = |text: &str| self.position().read_action(text).is_ok();
        !self.has_dice() && (reads(word) || !reads(first))
    }

    fn is_result(&self, word: Span<'_>, rest: Tokens<'_>) -> Result<bool, Error<G>> {
        if !word.text.starts_with(['0', '1', '½', '*']) {
            return Ok(false);
        }
        let is = |score: [&str; 2]| text::places(word.text).eq(score);
        if !is(["1", "0"]) && !is(["0", "1"]) {
            return Ok(word.text == "*" || is(["1/2"; 2]) || is(["½"; 2]));
        }
        if self.uses_names || self.tree.stage().outcome(self.tree.limit()) != Outcome::InProgress {
            return Ok(true);
        }
        match self.position().read_action(word.text) {
            Ok(_) => Ok(false),
            // A result has no number and ends its line, so the game can say what this move lacks.
            Err(_)
                if self.number.is_some()
                    || rest.peek_numbered_word().is_some_and(words::has_digit) =>
            {
                Ok(false)
            }
            Err(_) => Err(self.refuse(word, RecordFault::MoveOrRemark)),
        }
    }

    /// Checks that the next entry belongs to this game, and at this place in it.
    fn check_number(&mut self, is_move: bool) -> Result<(), Error<G>> {
        if let Some(gap) = self.gap {
            return Err(self.refuse(gap, RecordFault::MissingMove));
        }
        let late_tag = if is_move { self.late_tag.take() } else { None };
        let Some(span) = self.number.take() else {
            return late_tag.map_or(Ok(()), |tag| Err(tag.error(RecordFault::SecondGame)));
        };
        let number = text::read_number(span.text).unwrap_or(u32::MAX);
        let restarts = number <= 1 && !self.tree.is_in_variation() && !self.tree.is_at_start();
        match (late_tag, self.tree.take_number(number)) {
            (Some(tag), _) if restarts => Err(tag.error(RecordFault::SecondGame)),
            (_, Ok(())) => Ok(()),
            (_, Err(_)) if restarts => Err(self.refuse(span, RecordFault::SecondGame)),
            (_, Err(expected)) => Err(self.refuse(span, RecordFault::MoveNumber(expected))),
        }
    }

    fn rule(
        &mut self,
        word: Span<'_>,
        ruling: RulingOf,
        player: Option<Player>,
    ) -> Result<(), Error<G>> {
        let ruling = ruling(player.unwrap_or(Player::ALL[0]));
        if ruling.leaver() != player {
            return Err(self.refuse(word, RecordFault::NoPlayer(G::PLAYERS[0])));
        }
        self.check_number(false)?;
        self.tree.play(Entry::Ruling(ruling), None).map_err(|fault| self.refuse(word, fault))
    }

    fn play(&mut self, word: Span<'_>) -> Result<(), Error<G>> {
        // A move is written with its throw, even if that was made before its line began.
        let pending = if self.tree.has_thrown() { None } else { self.position().pending_chance() };
        if pending.is_some_and(|throw| throw.to_string() == word.text) {
            return Ok(());
        }
        if self.tree.has_result() {
            return Err(self.refuse(word, RecordFault::AfterResult));
        }
        if let Some(divider) = self.divider.take()
            && self.position().turn_owner() == self.start.turn_owner()
            && self.start.read_action(word.text).is_ok()
        {
            self.take_late_tag(divider);
        }
        self.check_number(true)?;
        self.lone_throw = None;
        self.unquestioned_line = Some(word.line);
        self.play_action(word.text).map_err(|fault| self.refuse(word, fault))
    }

    fn play_action(&mut self, word: &str) -> Result<(), Fault<G>> {
        let action = self.position().read_action(word);
        if action.is_err() && shapes::is_plain_word(word) {
            return Err(RecordFault::MoveOrRemark);
        }
        self.tree.stage().check_open::<G::ParseError>(self.tree.limit())?;
        let action = action.map_err(RecordFault::Game)?;
        if !self.has_dice() && !text::is_pass(word) {
            self.uses_names = word.starts_with(char::is_alphabetic);
        }
        self.tree.play(Entry::Action(action), G::route_in(word).map(|route| route.to_string()))
    }
}

/// Whether the words that follow the first of a ruling ask for it, as in `resign A?` or `nulle ?`.
fn ends_in_question(rest: Tokens<'_>) -> bool {
    let mut marks = rest.take(2).map_while(|token| match token {
        Token::Word { word, marks } if !words::has_digit(word) => Some(marks),
        _ => None,
    });
    marks.any(words::is_question)
}

/// Reads `resign A`, `A resigns`, `draw` or `draw agreed`, and takes any second word from `rest`.
fn read_ruling<G: Notation>(
    word: &str,
    rest: &mut Tokens<'_>,
) -> Option<(RulingOf, Option<Player>)> {
    if let Some(ruling) = words::ruling(word) {
        let named = rest.peek_word().and_then(G::read_player);
        let leaver = named.and_then(|player| ruling(player).leaver());
        let is_agreed = ruling(Player::ALL[0]) == Ruling::Draw
            && rest.peek_word().is_some_and(|next| text::same_name(next, "agreed"));
        if leaver.is_some() || is_agreed {
            rest.next();
        }
        return Some((ruling, leaver));
    }
    let ruling = rest.peek_word().and_then(words::ruling)?;
    let player = G::read_player(word)?;
    rest.next();
    Some((ruling, Some(player)))
}
