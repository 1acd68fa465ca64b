//! Checks that text which is kept as a title or a tag says nothing that would change the game.

use alloc::{format, string::String, string::ToString};

use super::error::{Fault, RecordFault};
use super::fields::{Field, KEYS, Meaning};
use super::shapes::{self, is_near, parts};
use super::words::{RULINGS, Tokens, is_among, is_number};
use crate::text::{self, RulesError, is_blank};
use crate::{Notation, Player, Ruling, Turn};

const RULES: [&str; 7] = ["rule", "rules", "ruleset", "règle", "règles", "variant", "variante"];
const LIMIT: [&str; 2] = ["limit", "limite"];
/// These give a limit only beside a number of moves.
const BOUND: [&str; 6] = ["max", "maximum", "limited", "limitée", "cap", "capped"];
const MOVES: [&str; 5] = ["moves", "plies", "turns", "coups", "tours"];
const TIME: [&str; 2] = ["time", "temps"];
const PLAYERS: [&str; 7] =
    ["players", "joueurs", "seats", "sièges", "colours", "colors", "couleurs"];
const COUNTS: [(&str, usize); 9] = [
    ("two", 2),
    ("deux", 2),
    ("three", 3),
    ("trois", 3),
    ("four", 4),
    ("quatre", 4),
    ("five", 5),
    ("cinq", 5),
    ("six", 6),
];
const EACH: [&str; 4] = ["each", "per", "chacun", "par"];
const RESULT: [&str; 2] = ["result", "résultat"];

/// Words that tell of a ruling whoever they name. `draw` and `leave` alone have other meanings.
const ENDINGS: [&[&str]; 18] = [
    &["resign"],
    &["resignation"],
    &["abandon"],
    &["timeout"],
    &["gave", "up"],
    &["gives", "up"],
    &["out", "of", "time"],
    &["won", "on", "time"],
    &["wins", "on", "time"],
    &["lost", "on", "time"],
    &["time", "forfeit"],
    &["temps", "écoulé"],
    &["perd", "au", "temps"],
    &["gagne", "au", "temps"],
    &["draw", "agreed"],
    &["agreed", "draw"],
    &["partie", "nulle"],
    &["commun", "accord"],
];

/// The most bytes in the name or the value of a rule that prose is searched for.
const LONGEST_RULE: usize = 40;

/// Text that nothing marks as a comment, and that the reader has no use for but to keep it.
#[derive(Clone, Copy)]
pub(super) enum Remark<'text> {
    /// A title, or a field whose name means nothing.
    Prose(&'text str),
    /// The text of a usual tag, such as `Event`, when no quotes show where it ends.
    TagText(&'text str),
    /// The same for `Result`, which speaks of the end of this game wherever it stands.
    Result(&'text str),
}

impl<'text> Remark<'text> {
    /// The remark that a field makes, if its text needs checking.
    ///
    /// # Errors
    ///
    /// The field could be a mistyped header line or a move.
    pub(super) fn of_field<G: Notation>(field: Field<'text>) -> Result<Option<Self>, Fault<G>> {
        if field.meaning() == Meaning::UsualTag {
            return Ok(if field.is_quoted {
                None
            } else if is_among(field.name, &RESULT) {
                Some(Self::Result(field.value))
            } else {
                Some(Self::TagText(field.value))
            });
        }
        if may_be_key::<G>(field.name) {
            Err(RecordFault::UnknownHeader)
        } else if shapes::holds_position(field.source) {
            Err(RecordFault::StrayPosition)
        } else if shapes::may_hold_move(field.name) || shapes::may_hold_move(field.value) {
            Err(fault_of_unclear::<G>(field.source))
        } else {
            Ok(Some(Self::Prose(field.source)))
        }
    }

    /// Refuses a remark that could be a move in this position, or that gives another start, other
    /// rules, other players or a limit.
    pub(super) fn check<G: Notation>(self, position: &G) -> Result<(), Fault<G>> {
        let (Self::Prose(text) | Self::TagText(text) | Self::Result(text)) = self;
        if shapes::holds_position(text) {
            return Err(RecordFault::StrayPosition);
        }
        if let Self::TagText(_) | Self::Result(_) = self {
            if holds_move(text::content(text), position) {
                return Err(RecordFault::MoveOrRemark);
            }
            // The words of a tag are free, unless a header line may have been joined to it.
            if !text.contains([':', '=']) {
                return Ok(());
            }
        }
        let sets_game = parts(text).next().is_some_and(|first| is_among(first, &RULES))
            || gives_limit(text)
            || counts_other_players(text, position)
            || names_other_players(text, position)
            || gives_rule(text, position);
        if sets_game { Err(RecordFault::UnknownHeader) } else { Ok(()) }
    }

    /// Whether the remark could tell of a ruling. Above the moves, a word that has other
    /// meanings must stand beside a player.
    pub(super) fn tells_of_ruling<G: Notation>(self, is_after_moves: bool) -> bool {
        let (Self::Prose(text) | Self::TagText(text) | Self::Result(text)) = self;
        let is_about_game = is_after_moves || !matches!(self, Self::TagText(_));
        if is_about_game && holds_ending(text) {
            return true;
        }
        let is_ruling = |word: &str| {
            RULINGS.iter().any(|&(keyword, ruling)| {
                // `Result: draw` is a result, as `1/2-1/2` is.
                let is_result =
                    !matches!(self, Self::Prose(_)) && ruling(Player::ALL[0]) == Ruling::Draw;
                !is_result && is_form_of(word, keyword)
            })
        };
        let words = || Tokens::new(text).words().flat_map(|word| word.split(':'));
        let words = || words().filter(|word| !word.is_empty());
        if is_after_moves || matches!(self, Self::Result(_)) {
            return words().any(is_ruling);
        }
        let is_player =
            |word: &str| word.starts_with(char::is_uppercase) && G::read_player(word).is_some();
        words().zip(words().skip(1)).any(|(first, second)| {
            is_player(first) && is_ruling(second) || is_player(second) && is_ruling(first)
        })
    }
}

/// The fault of a line that may be more than a remark. Its advice keeps what the line says.
pub(super) fn fault_of_unclear<G: Notation>(text: &str) -> Fault<G> {
    if shapes::holds_labelled_move(text) {
        RecordFault::LabelledMove
    } else if Remark::Prose(text).tells_of_ruling::<G>(true) {
        RecordFault::UnclearRuling(G::PLAYERS[0])
    } else {
        RecordFault::MoveOrRemark
    }
}

fn holds_ending(text: &str) -> bool {
    let mut words = parts(text);
    while let Some(first) = words.next() {
        let starts_here = |ending: &&[&str]| {
            let mut rest = words.clone();
            is_form_of(first, ending[0])
                && ending[1..]
                    .iter()
                    .all(|key| rest.next().is_some_and(|word| is_form_of(word, key)))
        };
        if ENDINGS.iter().any(starts_here) {
            return true;
        }
    }
    false
}

/// Whether a word is a keyword with at most a short ending, as `resigned` is.
fn is_form_of(word: &str, keyword: &str) -> bool {
    // Every word of a title meets every keyword, and the first letter tells most of them apart.
    if let (Some(first), Some(other)) = (word.bytes().next(), keyword.bytes().next())
        && first.is_ascii_alphabetic()
        && other.is_ascii()
        && !first.eq_ignore_ascii_case(&other)
    {
        return false;
    }
    let mut letters = text::letters(word);
    text::letters(keyword).all(|letter| letters.next() == Some(letter)) && letters.nth(2).is_none()
}

/// Whether the name of a field may be meant as one that changes the game.
fn may_be_key<G: Notation>(name: &str) -> bool {
    let mut keys =
        KEYS.iter().map(|&(key, _)| key).chain(["variant", "variante", "seats", "first"]);
    // `Game 1` is a title, and no slip of the finger.
    let is_numbered = parts(name).nth(1).is_some_and(is_number);
    name.len() >= 2 && !is_numbered && keys.any(|key| is_near(name, key))
        || parts(name).any(|word| is_among(word, &RULES))
        || is_rule_name::<G>(name)
}

fn is_rule_name<G: Notation>(name: &str) -> bool {
    (2..=LONGEST_RULE).contains(&name.len())
        && matches!(
            format!("{name}=").parse::<G::Rules>(),
            Ok(_) | Err(RulesError::BadValue { .. })
        )
}

/// Whether a text holds a numbered move, or one that can be played here.
fn holds_move<G: Notation>(text: &str, position: &G) -> bool {
    // A date or a score may spell a move between numbered places.
    let is_figure = |mark: char| mark.is_ascii_digit() || text::is_link(mark);
    if text.chars().all(is_figure) {
        return false;
    }
    let mut after_throw = *position;
    for word in Tokens::new(text).words() {
        let is_named = word.starts_with(char::is_alphabetic);
        if is_named && position.read_action(word).is_ok() {
            return true;
        }
        match try_word(word, after_throw).or_else(|| try_word(word, *position)) {
            Some(Tried::Move) => return true,
            Some(Tried::Throw(thrown)) => after_throw = thrown,
            None => after_throw = *position,
        }
    }
    shapes::holds_numbered_move(text)
}

enum Tried<G> {
    /// The word has throws alone, which lead here.
    Throw(G),
    Move,
}

/// Plays the actions that colons part in a word, if all are legal.
fn try_word<G: Notation>(word: &str, mut position: G) -> Option<Tried<G>> {
    let mut has_move = false;
    for part in word.split_terminator(':') {
        has_move |= position.turn() != Turn::Chance;
        position.apply_unchecked(position.read_action(part).ok()?);
    }
    Some(if has_move { Tried::Move } else { Tried::Throw(position) })
}

/// Whether a text has `limit 10`, `max 10 moves` or the like.
fn gives_limit(text: &str) -> bool {
    let has = |names: &[&str]| parts(text).any(|word| is_among(word, names));
    let counts_moves = || {
        parts(text).zip(parts(text).skip(1)).any(|(first, second)| {
            is_number(first) && is_among(second, &MOVES)
                || is_number(second) && is_among(first, &MOVES)
        })
    };
    parts(text).any(is_number) && (has(&LIMIT) && !has(&TIME) || has(&BOUND) && counts_moves())
}

/// Whether a text has `3 players`, `players: 3` or `three-player`, and the position has not.
fn counts_other_players<G: Notation>(text: &str, position: &G) -> bool {
    let is_other_count = |word: &str| {
        let count = text::read_number::<usize>(word).or_else(|| text::read_keyword(word, &COUNTS));
        count.is_some_and(|count| count < 100 && count != position.players().count())
    };
    let mut previous = "";
    let mut words = parts(text).peekable();
    while let Some(word) = words.next() {
        let next = words.peek().copied().unwrap_or_default();
        // `Player 1 Player 2` heads the columns of a table.
        let is_adjective = text::same_name(word, "player") && !is_number(next);
        if is_among(word, &PLAYERS) && (is_other_count(previous) || is_other_count(next))
            || is_adjective && is_other_count(previous)
        {
            return true;
        }
        previous = word;
    }
    false
}

/// Whether a text lists players, as `players: A, C, E` does, who are not those of the position.
fn names_other_players<G: Notation>(text: &str, position: &G) -> bool {
    if !parts(text).any(|word| is_among(word, &PLAYERS)) {
        return false;
    }
    // A letter with a full stop is a person's initial.
    let words = text.split(text::is_separator).filter(|word| !word.ends_with('.')).flat_map(parts);
    let named = words.map(players_named::<G>).fold(0, |all, some| all | some);
    let seated = position.players().fold(0, |all, player| all | bit_of(player));
    named.count_ones() >= 2 && named != seated
}

fn bit_of(player: Player) -> u8 {
    1 << player.index()
}

/// A bit for each player that a word names, as `Red` and `ACE` do.
fn players_named<G: Notation>(word: &str) -> u8 {
    if let Some(player) = G::read_player(word) {
        return bit_of(player);
    }
    if !word.bytes().all(|byte| byte.is_ascii_uppercase()) {
        return 0;
    }
    let mut letters = (0..word.len()).map(|at| G::read_player(&word[at..=at]));
    letters.try_fold(0, |all, player| Some(all | bit_of(player?))).unwrap_or(0)
}

/// Whether a text names a rule that is not in force, as `jumps symmetry`, `six pegs`, `goal lock`
/// or `symmetry` alone may. The game's own reader of rules decides.
fn gives_rule<G: Notation>(text: &str, position: &G) -> bool {
    if !parts(text).any(|word| word.len() >= 3) {
        return false;
    }
    let usual = G::Rules::default().to_string();
    let in_force = position.rules().to_string();
    // A number in words is common in a title, so it must be given for each player or turn.
    let is_for_each = parts(text).any(|word| is_among(word, &EACH));
    let changes = |name: &str, value: &str| {
        let option = match text::read_keyword(value, &COUNTS) {
            Some(count) if is_for_each => format!("{name}={count}"),
            _ => format!("{name}={value}"),
        };
        let Ok(rules) = option.parse::<G::Rules>() else { return false };
        let is_in = |all: &String, option: &str| all.split(' ').any(|known| known == option);
        rules
            .to_string()
            .split(' ')
            .any(|option| !is_in(&usual, option) && !is_in(&in_force, option))
    };
    // The usual rules leave the board unwritten.
    let names = usual.split(' ').filter_map(|option| Some(option.split_once('=')?.0));
    let names = names.chain(["board"]);
    let mut previous = "";
    let mut rest = text;
    while let Some((word, after)) = split_word(rest) {
        let next = split_word(after).map_or("", |(next, _)| next);
        let tail =
            if after.len() <= LONGEST_RULE { after.trim_matches(is_punctuation) } else { "" };
        let is_name = is_rule_name::<G>(word)
            && [previous, next, tail, "yes"].into_iter().any(|value| changes(word, value));
        let is_switch = changes(&format!("{word}-{next}"), "yes");
        let is_value = (5..=LONGEST_RULE).contains(&word.len())
            && word.starts_with(char::is_alphabetic)
            && names.clone().any(|name| changes(name, word));
        if is_name || is_switch || is_value {
            return true;
        }
        previous = word;
        rest = after;
    }
    false
}

fn is_punctuation(mark: char) -> bool {
    !mark.is_alphanumeric() && !('\u{300}'..='\u{327}').contains(&mark)
}

/// The first word of prose and what follows it. `star-73` and `AD/BE/CF` are each one word.
fn split_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_punctuation);
    let ends_word = |mark: char| is_blank(mark) || matches!(mark, ':' | '=' | '"');
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    if word.is_empty() { None } else { Some((word.trim_end_matches(is_punctuation), rest)) }
}
