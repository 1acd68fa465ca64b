use alloc::{collections::BTreeMap, string::String};
use core::fmt::{self, Write};

use super::{MAX_RECORD_BYTES, Record, tags, tags::Tags};
use crate::{Entry, History, Notation};

/// A record that would be too large to read again is written without padding or move numbers.
impl<G: Notation> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet { history: &self.history, tags: &self.tags, comments: &self.history.comments }.fmt(f)
    }
}

/// Writes the game as a [`Record`].
impl<G: Notation> fmt::Display for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Sheet { history: self, tags: &Tags::default(), comments: &BTreeMap::new() }.fmt(f)
    }
}

struct Sheet<'game, G: Notation> {
    history: &'game History<G>,
    tags: &'game Tags,
    comments: &'game BTreeMap<usize, String>,
}

/// Takes so many bytes, and then fails.
struct Room(usize);

impl Write for Room {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

impl<G: Notation> Sheet<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The move limit keeps a game without notes within the size.
        let has_notes = !self.comments.is_empty() || !self.history.routes.is_empty();
        let is_tight = has_notes && self.write(&mut Room(MAX_RECORD_BYTES), false).is_err();
        self.write(f, is_tight)
    }

    fn write(&self, f: &mut dyn Write, is_tight: bool) -> fmt::Result {
        self.write_header(f)?;
        let mut unwritten = 0;
        let mut write_comments = |f: &mut dyn Write, place: usize| {
            let due = self.comments.range(core::mem::replace(&mut unwritten, place + 1)..place + 1);
            let mut lines = due.flat_map(|(_, comment)| comment.split('\n'));
            lines.try_for_each(|line| writeln!(f, "{}{line}", if is_tight { "#" } else { "# " }))
        };
        let (mut moves, mut is_line_open) = (0, false);
        for (place, (before, entry)) in self.history.timeline().enumerate() {
            let is_move = entry.is_move_in(&before);
            let is_numbered = is_move || entry.action().is_some();
            if is_line_open && !is_numbered {
                writeln!(f)?;
            }
            if !is_line_open || !is_numbered {
                write_comments(f, place)?;
            }
            if !is_line_open && is_numbered {
                if !is_tight {
                    write!(f, "{}. ", moves + 1)?;
                }
                before.pending_chance().iter().try_for_each(|pending| write!(f, "{pending}:"))?;
            }
            match (entry, self.history.route(place + 1)) {
                (_, Some(route)) => f.write_str(route)?,
                (Entry::Action(action), _) => write!(f, "{action}")?,
                (Entry::Ruling(ruling), _) => {
                    f.write_str(ruling.keyword())?;
                    ruling
                        .leaver()
                        .iter()
                        .try_for_each(|at| write!(f, " {}", G::PLAYERS[at.index()]))?;
                }
            }
            (moves, is_line_open) = (moves + u32::from(is_move), is_numbered && !is_move);
            f.write_char(if is_line_open { ':' } else { '\n' })?;
        }
        if is_line_open {
            writeln!(f)?;
        }
        write_comments(f, self.history.entries().len())
    }

    fn write_header(&self, f: &mut dyn Write) -> fmt::Result {
        let start = self.history.start();
        let has_rulings = self.history.entries().iter().any(|entry| entry.action().is_none());
        let format = start.record_format().max(if has_rulings { 2 } else { 1 });
        writeln!(f, "format: {format}\ngame: {}", G::NAME)?;
        writeln!(f, "rules: {}\nstart: {start}", start.rules())?;
        if let Some(limit) = self.history.move_limit() {
            writeln!(f, "limit: {limit}")?;
        }
        for (name, text) in self.tags.iter() {
            write!(f, "tag {name}: ")?;
            tags::write_escaped(f, text)?;
            writeln!(f)?;
        }
        writeln!(f)
    }
}
