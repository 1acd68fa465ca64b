use alloc::string::String;
use core::fmt;

use super::{RECORD_FORMAT, Record, tags, tags::Tags};
use crate::{History, Notation, Turn};

impl<G: Notation> fmt::Display for Record<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_header(f, &self.history, &self.tags)?;
        write_moves(f, &self.history, &self.comments)
    }
}

/// Writes the game as a [`Record`].
impl<G: Notation> fmt::Display for History<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_header(f, self, &Tags::default())?;
        write_moves(f, self, &[])
    }
}

fn write_header<G: Notation>(
    f: &mut fmt::Formatter<'_>,
    history: &History<G>,
    tags: &Tags,
) -> fmt::Result {
    let start = history.start();
    writeln!(f, "format: {RECORD_FORMAT}\ngame: {}", G::NAME)?;
    writeln!(f, "rules: {}\nstart: {start}", start.rules())?;
    if let Some(limit) = history.move_limit() {
        writeln!(f, "limit: {limit}")?;
    }
    for (name, text) in tags.iter() {
        write!(f, "tag {name}: ")?;
        tags::write_escaped(f, text)?;
        writeln!(f)?;
    }
    writeln!(f)
}

fn write_moves<G: Notation>(
    f: &mut fmt::Formatter<'_>,
    history: &History<G>,
    mut comments: &[(usize, String)],
) -> fmt::Result {
    let mut write_comments = |f: &mut fmt::Formatter<'_>, actions: usize| {
        let due;
        (due, comments) = comments.split_at(comments.partition_point(|&(at, _)| at <= actions));
        let mut lines = due.iter().flat_map(|(_, comment)| comment.split('\n'));
        lines.try_for_each(|line| writeln!(f, "# {line}"))
    };
    let (mut moves, mut is_line_open) = (0, false);
    for (index, (before, action)) in history.steps().enumerate() {
        if !is_line_open {
            write_comments(f, index)?;
            moves += 1;
            write!(f, "{moves}. ")?;
            if let Some(pending) = before.pending_chance() {
                write!(f, "{pending}:")?;
            }
        }
        is_line_open = before.turn() == Turn::Chance;
        write!(f, "{action}{}", if is_line_open { ':' } else { '\n' })?;
    }
    if is_line_open {
        writeln!(f)?;
    }
    write_comments(f, usize::MAX)
}
