//! Gives each word among the moves its meaning: a number, a throw, a move, a ruling or a result.

use alloc::string::ToString;

use super::error::{Error, Fault, RecordFault, Span};
use super::shapes;
use super::tree::Tree;
use super::words::{self, RulingOf, Token, Tokens, is_number};
use crate::{Entry, Notation, Outcome, Player, Turn, text};

pub(super) struct Moves<'text, G: Notation> {
    pub(super) tree: Tree<'text, G>,
    /// The number that the next entry must fit.
    number: Option<Span<'text>>,
    /// A tag among the moves, which begins a second game unless the next number says otherwise.
    late_tag: Option<Span<'text>>,
    /// Whether the last move named its places by letters, so that `1-0` is not one like it.
    uses_names: bool,
    /// Whether the header's format has variations. Without that, parentheses before any move
    /// are more likely to be around the game itself.
    expects_variations: bool,
}

impl<'text, G: Notation> Moves<'text, G> {
    pub(super) fn new(tree: Tree<'text, G>, expects_variations: bool) -> Self {
        Self { tree, number: None, late_tag: None, uses_names: false, expects_variations }
    }

    pub(super) fn take_late_tag(&mut self, tag: Span<'text>) {
        self.late_tag.get_or_insert(tag);
    }

    pub(super) fn take_line(&mut self, line: Span<'text>) -> Result<(), Error<G>> {
        let mut tokens = Tokens::new(line.text);
        loop {
            tokens.is_in_variation = self.tree.is_in_variation();
            match tokens.next() {
                None => return Ok(()),
                Some(Token::Number(digits)) => self.number = Some(line.part(digits)),
                Some(Token::Word { word, marks }) => {
                    self.take_word(line.part(word), &mut tokens)?;
                    self.tree.comment(marks);
                }
                Some(Token::Open(rest)) => {
                    if self.tree.is_at_start() && !self.expects_variations {
                        return Err(line.part(rest).error(RecordFault::MisplacedVariation));
                    }
                    self.tree.open(line.part(rest))?;
                }
                Some(Token::Close) => {
                    self.number = None;
                    self.tree.close(line.part(")"))?;
                }
            }
        }
    }

    fn take_word(&mut self, span: Span<'text>, rest: &mut Tokens<'text>) -> Result<(), Error<G>> {
        let word = span.part(span.text.trim_end_matches(':'));
        if word.text.is_empty() {
            Ok(())
        } else if self.is_bare_number(span.text, *rest) {
            self.number = Some(word);
            Ok(())
        } else if let Some((ruling, player)) = read_ruling::<G>(word.text, rest) {
            self.rule(word, ruling, player)
        } else if self.is_result(word)? {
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

    fn is_result(&self, word: Span<'_>) -> Result<bool, Error<G>> {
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
            Err(_) => Err(self.refuse(word, RecordFault::MoveOrRemark)),
        }
    }

    /// Checks that the next entry belongs to this game, and at this place in it.
    fn check_number(&mut self, is_move: bool) -> Result<(), Error<G>> {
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
        self.check_number(true)?;
        self.play_action(word.text).map_err(|fault| self.refuse(word, fault))
    }

    fn play_action(&mut self, word: &str) -> Result<(), Fault<G>> {
        self.tree.stage().check_open::<G::ParseError>(self.tree.limit())?;
        let action = match self.position().read_action(word) {
            Ok(action) => action,
            Err(_) if shapes::is_plain_word(word) => return Err(RecordFault::MoveOrRemark),
            Err(cause) => return Err(RecordFault::Game(cause)),
        };
        if !self.has_dice() && !text::is_pass(word) {
            self.uses_names = word.starts_with(char::is_alphabetic);
        }
        self.tree.play(Entry::Action(action), G::route_in(word).map(|route| route.to_string()))
    }
}

/// Reads `resign A`, `A resigns` or `draw`, and takes from `rest` the second word of either pair.
fn read_ruling<G: Notation>(
    word: &str,
    rest: &mut Tokens<'_>,
) -> Option<(RulingOf, Option<Player>)> {
    if let Some(ruling) = words::ruling(word) {
        let named = rest.peek_word().and_then(G::read_player);
        let leaver = named.and_then(|player| ruling(player).leaver());
        if leaver.is_some() {
            rest.next();
        }
        return Some((ruling, leaver));
    }
    let ruling = rest.peek_word().and_then(words::ruling)?;
    let player = G::read_player(word)?;
    rest.next();
    Some((ruling, Some(player)))
}
