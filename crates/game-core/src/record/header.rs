//! The lines above the moves.

use alloc::{format, string::String};

use super::read::{Error, Fault};
use super::{RECORD_FORMAT, RecordError, RecordFault, prose, tags, tags::Tags, words};
use crate::text::{self, RulesError, same_name};
use crate::{History, Notation, StableHash};

#[derive(Clone, Copy, PartialEq)]
enum Key {
    Format,
    Game,
    Rules,
    Start,
    Limit,
}

const KEYS: [(&str, Key); 11] = [
    ("format", Key::Format),
    ("game", Key::Game),
    ("jeu", Key::Game),
    ("rules", Key::Rules),
    ("règles", Key::Rules),
    ("start", Key::Start),
    ("départ", Key::Start),
    ("position", Key::Start),
    ("fen", Key::Start),
    ("limit", Key::Limit),
    ("limite", Key::Limit),
];

/// Tags that are never a mistyped key, and whose text may look like a move.
const USUAL_TAGS: [&str; 14] = [
    "date",
    "time",
    "heure",
    "name",
    "nom",
    "event",
    "site",
    "lieu",
    "round",
    "ronde",
    "result",
    "résultat",
    "score",
    "timecontrol",
];

/// Splits `name: value`. A line of moves is told apart by a digit in its first word.
pub(super) fn field(content: &str) -> Option<(&str, &str)> {
    let (name, value) = content.split_once(':')?;
    let first_word = name.split(text::is_separator).next()?;
    let is_name = first_word.starts_with(char::is_alphabetic)
        && first_word.chars().all(|letter| letter.is_alphabetic() || letter == '-');
    let is_field = is_name && !words::is_keyword(first_word) && !name.contains(['#', '{']);
    is_field.then(|| (text::trim(name), text::trim(value)))
}

/// Splits `[Name "value"]` off the front of a line.
pub(super) fn bracketed_field(line: &str) -> Option<((&str, &str), &str)> {
    let (name, rest) = line.strip_prefix('[')?.split_once(['"', '“'])?;
    let name = Some(text::trim(name)).filter(|name| name.starts_with(char::is_alphabetic))?;
    let closes = |(at, quote): (usize, &str)| {
        Some((&rest[..at], rest[at + quote.len()..].trim_start().strip_prefix(']')?))
    };
    let (value, after) = rest.match_indices(['"', '”']).find_map(closes)?;
    Some(((name, value), text::trim(after)))
}

fn tag_name(name: &str) -> Option<&str> {
    let (keyword, tag) = name.split_once(text::is_blank).unwrap_or((name, ""));
    (same_name(keyword, "tag") || same_name(keyword, "étiquette")).then(|| text::trim(tag))
}

pub(super) fn is_tag(name: &str) -> bool {
    tag_name(name).is_some() || is_usual_tag(name)
}

fn is_usual_tag(name: &str) -> bool {
    USUAL_TAGS.iter().any(|usual| same_name(name, usual))
}

/// Whether a field is, or may be meant as, one that changes the game. It is never a mere remark.
pub(super) fn may_set_game<G: Notation>(name: &str) -> bool {
    let others = ["variant", "variante", "seats", "first"];
    let mut keys = KEYS.iter().map(|&(key, _)| key).chain(others);
    let as_rule = format!("{name}=").parse::<G::Rules>();
    !is_usual_tag(name)
        && (keys.any(|key| prose::is_near(name, key))
            || matches!(as_rule, Ok(_) | Err(RulesError::BadValue { .. })))
}

pub(super) struct Header<'text, G: Notation> {
    default_start: G,
    /// A bit for each key that was given.
    given: u8,
    /// Each with its line. The start is read last, because it needs the rules.
    rules: Option<(usize, &'text str, G::Rules)>,
    start: Option<(usize, &'text str)>,
    limit: Option<u32>,
    pub(super) tags: Tags,
}

impl<'text, G: Notation + StableHash> Header<'text, G> {
    pub(super) fn new(default_start: G) -> Self {
        Self {
            default_start,
            given: 0,
            rules: None,
            start: None,
            limit: None,
            tags: Tags::default(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.given == 0 && self.tags.iter().next().is_none()
    }

    /// Tells whether the header has a place for the field. If not, it is a remark.
    pub(super) fn take(
        &mut self,
        name: &str,
        value: &'text str,
        line: usize,
        is_late: bool,
    ) -> Result<bool, Fault<G>> {
        match (text::read_keyword(name, &KEYS), tag_name(name)) {
            (Some(_), _) | (_, Some(_)) if is_late => Err(RecordFault::LateHeader),
            (Some(key), _) => self.take_key(key, value, line).map(|()| true),
            (_, Some(tag)) if self.tags.get(tag).is_some() => Err(RecordFault::RepeatedHeader),
            (_, Some(tag)) => {
                self.tags.set(tag, &tags::unescape(value)).map(|()| true).map_err(RecordFault::Tag)
            }
            (None, None) => {
                let counts_players = ["players", "joueurs"].iter().any(|key| same_name(name, key))
                    && text::read_number::<u8>(value).is_some();
                if counts_players || may_set_game::<G>(name) {
                    return Err(RecordFault::UnknownHeader);
                }
                if !is_usual_tag(name) && [name, value].into_iter().any(prose::may_hold_move) {
                    return Err(RecordFault::MoveOrRemark);
                }
                let tag: String =
                    if name.is_ascii() { name.into() } else { text::letters(name).collect() };
                Ok(self.tags.get(&tag).is_none() && self.tags.set(&tag, value).is_ok())
            }
        }
    }

    fn take_key(&mut self, key: Key, value: &'text str, line: usize) -> Result<(), Fault<G>> {
        let number = || text::read_number::<u32>(value).ok_or(RecordFault::BadNumber);
        match key {
            Key::Format => match number()? {
                0 => return Err(RecordFault::BadNumber),
                newer if newer > RECORD_FORMAT => return Err(RecordFault::NewerFormat(newer)),
                _ => {}
            },
            Key::Game if [G::NAME].iter().chain(G::ALIASES).any(|name| same_name(value, name)) => {}
            Key::Game => return Err(RecordFault::OtherGame(G::NAME)),
            Key::Rules => {
                self.rules = Some((line, value, value.parse().map_err(RecordFault::Rules)?))
            }
            Key::Start => self.start = Some((line, value)),
            Key::Limit => self.limit = Some(number()?),
        }
        let (before, bit) = (self.given, 1 << key as u8);
        self.given |= bit;
        if before & bit == 0 { Ok(()) } else { Err(RecordFault::RepeatedHeader) }
    }

    pub(super) fn begin(&self) -> Result<History<G>, Error<G>> {
        let (usual, rules) = (self.default_start, self.rules.map(|(_, _, rules)| rules));
        let start = match (self.start, self.rules) {
            (None, Some((line, text, rules))) if rules != usual.rules() => usual
                .under_rules(rules)
                .map_err(|error| RecordError::at(line, text, RecordFault::Game(error)))?,
            (None, _) => usual,
            (Some((line, text)), _) => {
                let start = G::read_position(text, rules.unwrap_or(usual.rules()))
                    .map_err(|error| RecordError::at(line, text, RecordFault::Game(error)))?;
                if rules.is_some_and(|rules| rules != start.rules()) {
                    return Err(RecordError::at(line, text, RecordFault::StartAgainstRules));
                }
                start
            }
        };
        Ok(self.limit.into_iter().fold(History::new(start), History::with_move_limit))
    }
}
