use alloc::{string::String, string::ToString, vec::Vec};

use super::{RECORD_FORMAT, Record, RecordError, RecordFault, tags, tags::Tags, words};
use crate::text::{self, same_name};
use crate::{History, Notation, Outcome, StableHash};

type Fault<G> = RecordFault<<G as Notation>::ParseError>;
type Error<G> = RecordError<<G as Notation>::ParseError>;

pub(super) fn record<G: Notation + StableHash>(
    source: &str,
    default_start: G,
) -> Result<Record<G>, Error<G>> {
    if source.contains('\0') {
        return Err(RecordError::of_whole(RecordFault::NotText));
    }
    let mut header = Header::<G>::new();
    let mut history: Option<History<G>> = None;
    let mut comments: Vec<(usize, String)> = Vec::new();
    for (line, number) in text::lines(source).zip(1..) {
        let (content, comment) = line.split_once('#').unwrap_or((line, ""));
        let content = text::trim(content);
        if let Some((name, value)) = header_line(content) {
            let taken = match history {
                None => header.take(name, value, number),
                Some(_) => Err(RecordFault::LateHeader),
            };
            taken.map_err(|fault| RecordError::at(number, content, fault))?;
        } else if !content.is_empty() {
            let history = match &mut history {
                Some(history) => history,
                None => history.insert(header.begin(default_start)?),
            };
            for word in words::actions(content) {
                let move_number = history.move_count() + 1;
                play(history, word)
                    .map_err(|fault| RecordError::at(number, word, fault).in_move(move_number))?;
            }
        }
        if !text::trim(comment).is_empty() {
            keep_comment(&mut comments, history.as_ref().map_or(0, |h| h.actions().len()), comment);
        }
    }
    let history = history.map_or_else(|| header.begin(default_start), Ok)?;
    Ok(Record { history, tags: header.tags, comments })
}

/// Comments at one place share a string, so that their memory stays in step with their text.
fn keep_comment(comments: &mut Vec<(usize, String)>, actions: usize, comment: &str) {
    match comments.last_mut() {
        Some((at, lines)) if *at == actions => lines.extend(["\n", text::trim(comment)]),
        _ => comments.push((actions, text::trim(comment).into())),
    }
}

fn play<G: Notation + StableHash>(history: &mut History<G>, word: &str) -> Result<(), Fault<G>> {
    let position = history.position();
    let repeats = |pending: G::Action| pending.to_string() == word;
    if history.actions().is_empty() && position.pending_chance().is_some_and(repeats) {
        return Ok(());
    }
    let past_limit = RecordFault::PastLimit(history.move_count());
    if history.outcome() == Outcome::Unfinished {
        return Err(past_limit);
    }
    let action = position.read_action(word).map_err(RecordFault::Game)?;
    // The action is legal, so only the limit could refuse it.
    history.play(action).map_err(|_| past_limit)
}

/// Splits `name: value`. A line of moves is told apart by a digit in its first word.
fn header_line(content: &str) -> Option<(&str, &str)> {
    let (name, value) = content.split_once(':')?;
    let first_word = name.split(text::is_separator).next()?;
    let is_name = !first_word.is_empty() && first_word.chars().all(char::is_alphabetic);
    (is_name && !same_name(first_word, "pass")).then(|| (text::trim(name), text::trim(value)))
}

struct Header<'text, G: Notation> {
    format: Option<u32>,
    game: Option<()>,
    rules: Option<G::Rules>,
    /// With its line. It is read last, because it needs the rules.
    start: Option<(usize, &'text str)>,
    limit: Option<u32>,
    tags: Tags,
}

impl<'text, G: Notation + StableHash> Header<'text, G> {
    fn new() -> Self {
        Self {
            format: None,
            game: None,
            rules: None,
            start: None,
            limit: None,
            tags: Tags::default(),
        }
    }

    fn take(&mut self, name: &str, value: &'text str, line: usize) -> Result<(), Fault<G>> {
        fn once<T, P>(slot: &mut Option<T>, value: T) -> Result<(), RecordFault<P>> {
            slot.replace(value).map_or(Ok(()), |_| Err(RecordFault::RepeatedHeader))
        }
        let number = || text::read_number::<u32>(value).ok_or(RecordFault::BadNumber);
        let (keyword, tag) = name.split_once(text::is_blank).unwrap_or((name, ""));
        match (keyword.to_ascii_lowercase().as_str(), text::trim(tag)) {
            ("format", "") => match number()? {
                0 => Err(RecordFault::BadNumber),
                newer if newer > RECORD_FORMAT => Err(RecordFault::NewerFormat(newer)),
                format => once(&mut self.format, format),
            },
            ("game", "") if same_name(value, G::NAME) => once(&mut self.game, ()),
            ("game", "") => Err(RecordFault::OtherGame(G::NAME)),
            ("rules", "") => once(&mut self.rules, value.parse().map_err(RecordFault::Rules)?),
            ("start", "") => once(&mut self.start, (line, value)),
            ("limit", "") => once(&mut self.limit, number()?),
            ("tag", tag) if self.tags.get(tag).is_some() => Err(RecordFault::RepeatedHeader),
            ("tag", tag) => self.tags.set(tag, &tags::unescape(value)).map_err(RecordFault::Tag),
            _ => Err(RecordFault::UnknownHeader),
        }
    }

    fn begin(&self, default_start: G) -> Result<History<G>, Error<G>> {
        let start = match (self.start, self.rules) {
            (None, Some(rules)) if rules != default_start.rules() => G::initial(rules),
            (None, _) => default_start,
            (Some((line, text)), rules) => {
                let start = G::read_position(text, rules.unwrap_or(default_start.rules()))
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
