//! Looks in a remark for settings of the game: rules, players or a move limit.
//!
//! Only header lines set these. A remark that gives other settings than those in force is refused,
//! so that they are never silently ignored.
//!
//! A *remark* is a title or a `name: value` field that is not marked as a comment, and that the
//! reader can only keep as text.

use alloc::{format, string::String, string::ToString};

use super::fields::KEYS;
use super::shapes::{alphanumeric_words, is_within_one_typo};
use crate::text::{self, RulesError, is_among, is_blank, is_number};
use crate::{Notation, Player};

const RULES_WORDS: [&str; 7] =
    ["rule", "rules", "ruleset", "règle", "règles", "variant", "variante"];
const LIMIT_WORDS: [&str; 2] = ["limit", "limite"];
const MAXIMUM_WORDS: [&str; 6] = ["max", "maximum", "limited", "limitée", "cap", "capped"];
const MOVES_WORDS: [&str; 5] = ["moves", "plies", "turns", "coups", "tours"];
const TIME_WORDS: [&str; 2] = ["time", "temps"];
const PLAYERS_WORDS: [&str; 7] =
    ["players", "joueurs", "seats", "sièges", "colours", "colors", "couleurs"];
const EACH_WORDS: [&str; 4] = ["each", "per", "chacun", "par"];
const NUMBER_WORDS: [(&str, usize); 9] = [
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

/// Names that are no header keys, but that people may well write in the belief that they are.
const SUPPOSED_KEYS: [&str; 4] = ["variant", "variante", "seats", "first"];

/// The fewest bytes in the name of a rule or a key. A single letter is the name of a player.
const MIN_NAME_LEN: usize = 2;

/// The fewest bytes in a word that is tried as a rule's value without the rule's name beside it.
/// Shorter values, such as `yes`, are too common in prose.
const MIN_LONE_VALUE_LEN: usize = 5;

/// The most bytes in the name or the value of a rule that a remark is searched for.
const MAX_RULE_LEN: usize = 40;

/// A larger number beside the word `players` is something else, such as a year.
const MAX_PLAYER_COUNT: usize = 99;

/// Returns whether the name of an unknown field may have been meant to set something: it is a
/// mistyped key, speaks of rules, or is the name of a rule.
pub(super) fn may_name_setting<G: Notation>(name: &str) -> bool {
    is_mistyped_key(name)
        || alphanumeric_words(name).any(|word| is_among(word, &RULES_WORDS))
        || is_rule_name::<G>(name)
}

fn is_mistyped_key(name: &str) -> bool {
    // `Game 1` is a title, and not `game` with an extra character.
    let is_numbered_title = alphanumeric_words(name).nth(1).is_some_and(is_number);
    if name.len() < MIN_NAME_LEN || is_numbered_title {
        return false;
    }
    let mut keys = KEYS.iter().map(|&(key, _)| key).chain(SUPPOSED_KEYS);
    keys.any(|key| is_within_one_typo(name, key))
}

/// Returns whether the game has a rule of this name. The game's own reader of rules decides: it
/// complains of the missing value in `name=` only if it knows the name.
fn is_rule_name<G: Notation>(name: &str) -> bool {
    if !(MIN_NAME_LEN..=MAX_RULE_LEN).contains(&name.len()) {
        return false;
    }
    let rules = format!("{name}=").parse::<G::Rules>();
    matches!(rules, Ok(_) | Err(RulesError::BadValue { .. }))
}

/// Returns whether a text announces rules, gives a move limit, or gives other players or rules
/// than those of the position.
pub(super) fn gives_other_settings<G: Notation>(text: &str, position: &G) -> bool {
    let first_word = alphanumeric_words(text).next();
    first_word.is_some_and(|word| is_among(word, &RULES_WORDS))
        || gives_move_limit(text)
        || gives_other_player_count(text, position.players().count())
        || lists_other_players(text, position)
        || gives_other_rule(text, position)
}

fn holds_any(text: &str, keywords: &[&str]) -> bool {
    alphanumeric_words(text).any(|word| is_among(word, keywords))
}

/// Returns whether a text has `limit 10`, `max 10 moves` or the like. A time limit does not count.
fn gives_move_limit(text: &str) -> bool {
    if !alphanumeric_words(text).any(is_number) {
        return false;
    }
    if holds_any(text, &LIMIT_WORDS) && !holds_any(text, &TIME_WORDS) {
        return true;
    }
    // `Max` may be a person's name, so these words need a number of moves too.
    holds_any(text, &MAXIMUM_WORDS) && holds_number_of_moves(text)
}

/// Returns whether a text has `10 moves`, `moves: 10` or the like.
fn holds_number_of_moves(text: &str) -> bool {
    let mut previous = "";
    for word in alphanumeric_words(text) {
        if (is_number(previous) && is_among(word, &MOVES_WORDS))
            || (is_number(word) && is_among(previous, &MOVES_WORDS))
        {
            return true;
        }
        previous = word;
    }
    false
}

/// Returns whether a text has `3 players`, `players: 3` or `three-player`, with another number
/// than `player_count`.
fn gives_other_player_count(text: &str, player_count: usize) -> bool {
    let is_other_count = |word: &str| {
        let count = text::read_number(word).or_else(|| text::read_keyword(word, &NUMBER_WORDS));
        count.is_some_and(|count: usize| count <= MAX_PLAYER_COUNT && count != player_count)
    };

    let mut previous = "";
    let mut words = alphanumeric_words(text).peekable();
    while let Some(word) = words.next() {
        let next = words.peek().copied().unwrap_or_default();
        if is_among(word, &PLAYERS_WORDS) && (is_other_count(previous) || is_other_count(next)) {
            return true;
        }
        // `three-player` gives a count, but `Player 1 Player 2` heads the columns of a table.
        if text::same_name(word, "player") && !is_number(next) && is_other_count(previous) {
            return true;
        }
        previous = word;
    }
    false
}

/// Returns whether a text lists two or more players, as `players: A, C, E` does, and the list
/// differs from the players of the position.
fn lists_other_players<G: Notation>(text: &str, position: &G) -> bool {
    if !holds_any(text, &PLAYERS_WORDS) {
        return false;
    }

    let mut listed: u8 = 0;
    for item in text.split(text::is_separator) {
        // A letter with a full stop is a person's initial.
        if item.ends_with('.') {
            continue;
        }
        for word in alphanumeric_words(item) {
            listed |= players_named_by::<G>(word);
        }
    }

    let mut seated: u8 = 0;
    for player in position.players() {
        seated |= player_bit(player);
    }
    listed.count_ones() >= 2 && listed != seated
}

fn player_bit(player: Player) -> u8 {
    1 << player.index()
}

/// Returns a bit for each player that a word names. `Red` names one player, and `ACE` three.
fn players_named_by<G: Notation>(word: &str) -> u8 {
    if let Some(player) = G::read_player(word) {
        return player_bit(player);
    }
    if !word.bytes().all(|letter| letter.is_ascii_uppercase()) {
        return 0;
    }

    let mut players = 0;
    for index in 0..word.len() {
        let Some(player) = G::read_player(&word[index..=index]) else { return 0 };
        players |= player_bit(player);
    }
    players
}

/// Returns whether a text gives a rule that is not in force. It may do so in three ways:
///
/// - by a rule's name, with any value beside it, as in `jumps symmetry` or `six pegs each`;
/// - by a name of two words that switches a rule on, as in `goal lock`;
/// - by a value alone, as in `symmetry`.
fn gives_other_rule<G: Notation>(text: &str, position: &G) -> bool {
    let has_word_of_three_letters = alphanumeric_words(text).any(|word| word.len() >= 3);
    if !has_word_of_three_letters {
        return false;
    }
    let known = KnownRules {
        by_default: G::Rules::default().to_string(),
        in_force: position.rules().to_string(),
        reads_number_words: holds_any(text, &EACH_WORDS),
    };

    let mut previous = "";
    let mut rest = text;
    while let Some((word, after_word)) = split_first_word(rest) {
        let next = split_first_word(after_word).map_or("", |(next, _)| next);
        // A value may be all that is left of the text, as in `dice 1, 2, 3, 4, 5`.
        let is_near_end = after_word.len() <= MAX_RULE_LEN;
        let remainder = if is_near_end { after_word.trim_matches(is_punctuation) } else { "" };

        let possible_values = [previous, next, remainder, "yes"];
        let is_name_with_value = is_rule_name::<G>(word)
            && possible_values.into_iter().any(|value| known.is_other_rule::<G>(word, value));
        if is_name_with_value
            || known.is_other_rule::<G>(&format!("{word}-{next}"), "yes")
            || known.is_value_of_other_rule::<G>(word)
        {
            return true;
        }
        previous = word;
        rest = after_word;
    }
    false
}

/// The rules that a remark may mention freely, each as a list such as `jumps=classic pegs=10`.
struct KnownRules {
    by_default: String,
    in_force: String,
    /// Whether a value such as `six` is read as a number. Number words are common in titles, so
    /// they count only in a text that also says `each` or the like.
    reads_number_words: bool,
}

impl KnownRules {
    /// Returns whether `name=value` is a rule of the game that is neither a default nor in force.
    fn is_other_rule<G: Notation>(&self, name: &str, value: &str) -> bool {
        let rule = match text::read_keyword(value, &NUMBER_WORDS) {
            Some(number) if self.reads_number_words => format!("{name}={number}"),
            _ => format!("{name}={value}"),
        };
        let Ok(rules) = rule.parse::<G::Rules>() else { return false };
        // Writing the rules again gives each of them its standard spelling.
        rules.to_string().split(' ').any(|rule| !self.contains(rule))
    }

    /// Returns whether a word is a value of some rule, and is neither its default nor in force.
    fn is_value_of_other_rule<G: Notation>(&self, word: &str) -> bool {
        let could_be_value = (MIN_LONE_VALUE_LEN..=MAX_RULE_LEN).contains(&word.len())
            && word.starts_with(char::is_alphabetic);
        if !could_be_value {
            return false;
        }
        for rule in self.by_default.split(' ') {
            if let Some((name, _)) = rule.split_once('=')
                && self.is_other_rule::<G>(name, word)
            {
                return true;
            }
        }
        // The text of the default rules leaves the board out.
        self.is_other_rule::<G>("board", word)
    }

    fn contains(&self, rule: &str) -> bool {
        self.by_default.split(' ').chain(self.in_force.split(' ')).any(|known| known == rule)
    }
}

fn is_punctuation(character: char) -> bool {
    !character.is_alphanumeric() && !text::is_combining_accent(character)
}

/// Returns the first word of some prose, and the text after it. Punctuation inside a word does not
/// end it, so `star-73` and `AD/BE/CF` are each one word.
fn split_first_word(text: &str) -> Option<(&str, &str)> {
    let text = text.trim_start_matches(is_punctuation);
    let ends_word = |character: char| is_blank(character) || matches!(character, ':' | '=' | '"');
    let (word, rest) = text.split_at(text.find(ends_word).unwrap_or(text.len()));
    if word.is_empty() { None } else { Some((word.trim_end_matches(is_punctuation), rest)) }
}
