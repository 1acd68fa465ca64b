//! What the lines above the moves set.

use alloc::string::String;

use super::error::{Error, Fault, RecordFault, Span};
use super::fields::Key;
use super::format::RECORD_FORMAT;
use super::tags::{self, Tags};
use super::words;
use crate::{History, Notation, StableHash, text};

pub(super) struct Header<'text, G: Notation> {
    pub(super) format: Option<u32>,
    names_game: bool,
    rules: Option<(Span<'text>, G::Rules)>,
    /// The start is read last, because it needs the rules.
    start: Option<Span<'text>>,
    limit: Option<u32>,
    pub(super) tags: Tags,
}

impl<'text, G: Notation + StableHash> Header<'text, G> {
    pub(super) fn new() -> Self {
        Self {
            format: None,
            names_game: false,
            rules: None,
            start: None,
            limit: None,
            tags: Tags::default(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.format.is_none()
            && !self.names_game
            && self.rules.is_none()
            && self.start.is_none()
            && self.limit.is_none()
            && self.tags.iter().next().is_none()
    }

    pub(super) fn set(&mut self, key: Key, value: Span<'text>) -> Result<(), Fault<G>> {
        let number = || text::read_number::<u32>(value.text).ok_or(RecordFault::BadNumber);
        let was_given = match key {
            Key::Format => match number()? {
                0 => return Err(RecordFault::BadNumber),
                newer if newer > RECORD_FORMAT => return Err(RecordFault::NewerFormat(newer)),
                format => self.format.replace(format).is_some(),
            },
            Key::Game => {
                if !text::same_name(value.text, G::NAME) && !words::is_among(value.text, G::ALIASES)
                {
                    return Err(RecordFault::OtherGame(G::NAME));
                }
                core::mem::replace(&mut self.names_game, true)
            }
            Key::Rules => {
                let rules = value.text.parse().map_err(RecordFault::Rules)?;
                self.rules.replace((value, rules)).is_some()
            }
            Key::Start => self.start.replace(value).is_some(),
            Key::Limit => self.limit.replace(number()?).is_some(),
        };
        if was_given { Err(RecordFault::RepeatedHeader) } else { Ok(()) }
    }

    /// Sets a tag that is written as a record writes it.
    pub(super) fn set_tag(&mut self, name: &str, escaped: &str) -> Result<(), Fault<G>> {
        if self.tags.get(name).is_some() {
            return Err(RecordFault::RepeatedHeader);
        }
        self.tags.set(name, &tags::unescape(escaped)).map_err(RecordFault::Tag)
    }

    /// Makes a tag of any other field, and tells whether it could be one.
    pub(super) fn try_tag(&mut self, name: &str, value: &str) -> bool {
        let name: String =
            if name.is_ascii() { name.into() } else { text::letters(name).collect() };
        self.tags.get(&name).is_none() && self.tags.set(&name, value).is_ok()
    }

    /// The game before its first move.
    pub(super) fn begin(&self, default_start: G) -> Result<History<G>, Error<G>> {
        let history = History::new(self.start(default_start)?);
        Ok(match self.limit {
            Some(limit) => history.with_move_limit(limit),
            None => history,
        })
    }

    fn start(&self, default_start: G) -> Result<G, Error<G>> {
        let rules = self.rules.map_or(default_start.rules(), |(_, rules)| rules);
        match (self.start, self.rules) {
            (Some(span), _) => {
                let start = G::read_position(span.text, rules)
                    .map_err(|cause| span.error(RecordFault::Game(cause)))?;
                if self.rules.is_some() && rules != start.rules() {
                    return Err(span.error(RecordFault::StartAgainstRules));
                }
                Ok(start)
            }
            (None, Some((span, _))) if rules != default_start.rules() => default_start
                .under_rules(rules)
                .map_err(|cause| span.error(RecordFault::Game(cause))),
            (None, _) => Ok(default_start),
        }
    }
}
