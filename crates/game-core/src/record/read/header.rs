//! Collects the header lines of a record, and sets up the game that they describe.

use alloc::string::String;

use super::fields::Key;
use super::span::{Error, Fault, Span};
use crate::record::error::RecordFault;
use crate::record::format::RECORD_FORMAT;
use crate::record::tags::{self, Tags};
use crate::{History, Notation, StableHash, text};

/// What the header lines have set so far.
pub(super) struct Header<'text, G: Notation> {
    pub(super) format: Option<u32>,
    has_game_line: bool,
    /// The text of the `rules:` line, and the rules that it gives.
    rules: Option<(Span<'text>, G::Rules)>,
    /// The text of the `start:` line. It is read last, because reading it needs the rules.
    start: Option<Span<'text>>,
    move_limit: Option<u32>,
    pub(super) tags: Tags,
}

impl<'text, G: Notation + StableHash> Header<'text, G> {
    pub(super) fn new() -> Self {
        Self {
            format: None,
            has_game_line: false,
            rules: None,
            start: None,
            move_limit: None,
            tags: Tags::default(),
        }
    }

    /// Returns whether the record has had no header line and no tag.
    pub(super) fn is_empty(&self) -> bool {
        self.format.is_none()
            && !self.has_game_line
            && self.rules.is_none()
            && self.start.is_none()
            && self.move_limit.is_none()
            && self.tags.is_empty()
    }

    /// Reads the value of a header line. Each key may be given only once.
    pub(super) fn set(&mut self, key: Key, value: Span<'text>) -> Result<(), Fault<G>> {
        let was_already_set = match key {
            Key::Format => match text::read_number::<u32>(value.text) {
                None | Some(0) => return Err(RecordFault::BadNumber),
                Some(newer) if newer > RECORD_FORMAT => {
                    return Err(RecordFault::NewerFormat(newer));
                }
                Some(format) => self.format.replace(format).is_some(),
            },
            Key::Game => {
                let names_this_game =
                    text::same_name(value.text, G::NAME) || text::is_among(value.text, G::ALIASES);
                if !names_this_game {
                    return Err(RecordFault::OtherGame(G::NAME));
                }
                core::mem::replace(&mut self.has_game_line, true)
            }
            Key::Rules => {
                let rules = value.text.parse().map_err(RecordFault::Rules)?;
                self.rules.replace((value, rules)).is_some()
            }
            Key::Start => self.start.replace(value).is_some(),
            Key::Limit => {
                let limit = text::read_number::<u32>(value.text).ok_or(RecordFault::BadNumber)?;
                self.move_limit.replace(limit).is_some()
            }
        };
        if was_already_set { Err(RecordFault::RepeatedHeader) } else { Ok(()) }
    }

    /// Sets a tag from a line `tag name: text`, whose text may hold escapes.
    pub(super) fn set_tag(&mut self, name: &str, escaped_text: &str) -> Result<(), Fault<G>> {
        if self.tags.get(name).is_some() {
            return Err(RecordFault::RepeatedHeader);
        }
        self.tags.set(name, &tags::unescape(escaped_text)).map_err(RecordFault::Tag)
    }

    /// Makes a tag of a field such as `Event: club`. Returns `false`, and changes nothing, if the
    /// name is already taken or the field is outside the limits on tags.
    pub(super) fn try_add_tag(&mut self, name: &str, value: &str) -> bool {
        // A tag's name is ASCII, so `Résultat` is stored as `resultat`.
        let name: String =
            if name.is_ascii() { name.into() } else { text::folded_letters(name).collect() };
        self.tags.get(&name).is_none() && self.tags.set(&name, value).is_ok()
    }

    /// Returns the game before its first move.
    pub(super) fn new_game(&self, default_start: G) -> Result<History<G>, Error<G>> {
        let history = History::new(self.start_position(default_start)?);
        match self.move_limit {
            Some(limit) => Ok(history.with_move_limit(limit)),
            None => Ok(history),
        }
    }

    /// Returns the position on the `start:` line. Without that line it returns `default_start`, or
    /// the start for the same seats under the header's rules if those are different.
    fn start_position(&self, default_start: G) -> Result<G, Error<G>> {
        let rules = match self.rules {
            Some((_, rules)) => rules,
            None => default_start.rules(),
        };

        if let Some(start_line) = self.start {
            let start = G::read_position(start_line.text, rules)
                .map_err(|cause| start_line.error(RecordFault::Game(cause)))?;
            if self.rules.is_some() && rules != start.rules() {
                return Err(start_line.error(RecordFault::StartAgainstRules));
            }
            return Ok(start);
        }

        match self.rules {
            Some((rules_line, _)) if rules != default_start.rules() => default_start
                .under_rules(rules)
                .map_err(|cause| rules_line.error(RecordFault::Game(cause))),
            _ => Ok(default_start),
        }
    }
}
