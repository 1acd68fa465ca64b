//! Writes a game as a record.

use core::fmt::{self, Write};

use super::format::{FORMAT_OF_RULINGS, FORMAT_OF_VARIATIONS, MAX_RECORD_BYTES};
use super::tags::{self, Tags};
use crate::history::Stage;
use crate::{Entry, History, Notation, Ruling, Variation};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comments {
    Written,
    Omitted,
}

/// Writes a record. One that would be too large to read again is written without padding or move
/// numbers.
pub(super) fn record<G: Notation>(
    out: &mut dyn Write,
    history: &History<G>,
    tags: &Tags,
    comments: Comments,
) -> fmt::Result {
    let has_comments = comments == Comments::Written;
    let write = |out: &mut dyn Write, is_tight: bool| {
        header(out, history, tags)?;
        Writer { out, history, has_comments, is_tight }.main_line()
    };
    // The move limit keeps a bare game within the size.
    let is_bare = !history.line.has_notes() && !has_variations(history);
    let is_tight = !is_bare && write(&mut Room(MAX_RECORD_BYTES), false).is_err();
    write(out, is_tight)
}

/// Takes so many bytes, and then fails.
struct Room(usize);

impl Write for Room {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

fn has_variations<G: Notation>(history: &History<G>) -> bool {
    (0..=history.entries().len()).any(|place| history.variations(place).next().is_some())
}

fn header<G: Notation>(out: &mut dyn Write, history: &History<G>, tags: &Tags) -> fmt::Result {
    let start = history.start();
    let is_stopped = history.entries().last() == Some(&Entry::Ruling(Ruling::Stop));
    let format_of_moves = if is_stopped || has_variations(history) {
        FORMAT_OF_VARIATIONS
    } else if history.entries().iter().any(|entry| entry.action().is_none()) {
        FORMAT_OF_RULINGS
    } else {
        1
    };
    writeln!(out, "format: {}", start.record_format().max(format_of_moves))?;
    writeln!(out, "game: {}\nrules: {}\nstart: {start}", G::NAME, start.rules())?;
    if let Some(limit) = history.move_limit() {
        writeln!(out, "limit: {limit}")?;
    }
    for (name, text) in tags.iter() {
        write!(out, "tag {name}: ")?;
        tags::write_escaped(out, text)?;
        writeln!(out)?;
    }
    writeln!(out)
}

/// What is written as one item: a move with its throws, throws that no move follows, or a ruling.
#[derive(Clone, Copy)]
struct Item<G> {
    before: Stage<G>,
    /// The place before its first entry.
    start: usize,
    /// The place after its last entry.
    end: usize,
}

/// A line as it is written. A variation begins with the item in which it leaves its parent, so
/// it repeats the entries of that item which come before its own.
struct Source<'game, G: Notation> {
    history: &'game History<G>,
    branch: Option<(Variation<'game, G::Action>, &'game Source<'game, G>)>,
}

impl<'game, G: Notation> Source<'game, G> {
    fn entry(&self, place: usize) -> Option<Entry<G::Action>> {
        match self.branch {
            None => self.history.entries().get(place).copied(),
            Some((variation, parent)) => match place.checked_sub(variation.place()) {
                Some(index) => variation.entries().get(index).copied(),
                None => parent.entry(place),
            },
        }
    }

    fn route(&self, place: usize) -> Option<&'game str> {
        match self.branch {
            None => self.history.route(place),
            Some((variation, _)) => variation.route(place),
        }
    }

    fn comment(&self, place: usize) -> Option<&'game str> {
        match self.branch {
            None => self.history.line.comment(place),
            Some((variation, _)) => variation.comment(place),
        }
    }
}

struct Writer<'game, G: Notation> {
    out: &'game mut dyn Write,
    history: &'game History<G>,
    has_comments: bool,
    is_tight: bool,
}

impl<G: Notation> Writer<'_, G> {
    /// Writes each item, each line of a comment and each variation on a line of its own.
    fn main_line(&mut self) -> fmt::Result {
        let source = Source { history: self.history, branch: None };
        let mut stage = Stage::new(*self.history.start());
        let mut item = Item { before: stage, start: 0, end: 0 };
        self.comment_lines(source.comment(0))?;
        while source.entry(item.end).is_some() {
            item = self.item(&source, &mut stage, item.end)?;
            writeln!(self.out)?;
            for place in item.start + 1..=item.end {
                self.comment_lines(source.comment(place))?;
            }
            for place in item.start..item.end {
                self.variations_of_main_line(&source, item, place)?;
            }
        }
        self.variations_of_main_line(&source, item, item.end)
    }

    fn variations_of_main_line(
        &mut self,
        source: &Source<'_, G>,
        item: Item<G>,
        place: usize,
    ) -> fmt::Result {
        for variation in source.history.variations(place) {
            self.variation(variation, source, item)?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    /// Writes a variation that leaves its parent in this item, on one line if its comments allow.
    fn variation(
        &mut self,
        variation: Variation<'_, G::Action>,
        parent: &Source<'_, G>,
        replaced: Item<G>,
    ) -> fmt::Result {
        let source = Source { history: parent.history, branch: Some((variation, parent)) };
        let mut stage = replaced.before;
        let mut start = replaced.start;
        while source.entry(start).is_some() {
            self.out.write_char(if start == replaced.start { '(' } else { ' ' })?;
            let item = self.item(&source, &mut stage, start)?;
            for nested in (item.start..item.end).flat_map(|place| variation.variations(place)) {
                self.out.write_char(' ')?;
                self.variation(nested, &source, item)?;
            }
            start = item.end;
        }
        self.out.write_char(')')
    }

    /// Writes the item that starts at a place, and plays it on the stage.
    fn item(
        &mut self,
        source: &Source<'_, G>,
        stage: &mut Stage<G>,
        start: usize,
    ) -> Result<Item<G>, fmt::Error> {
        let mut item = Item { before: *stage, start, end: start };
        while let Some(entry) = source.entry(item.end) {
            let is_first = item.end == start;
            if !entry.is_part_of_move() && !is_first {
                break;
            }
            if entry.is_part_of_move() && is_first {
                self.number(stage)?;
            }
            item.end += 1;
            self.entry(entry, source.route(item.end))?;
            let is_throw = entry.is_throw_in(&stage.position);
            stage.replay(entry);
            if is_throw {
                self.out.write_char(':')?;
            }
            if source.branch.is_some() {
                self.inline_comment(source.comment(item.end))?;
            }
            if !is_throw {
                break;
            }
        }
        Ok(item)
    }

    /// Writes the number of the next move, and its throw if that is already made.
    fn number(&mut self, stage: &Stage<G>) -> fmt::Result {
        if !self.is_tight {
            write!(self.out, "{}. ", stage.moves + 1)?;
        }
        match stage.position.pending_chance() {
            Some(throw) => write!(self.out, "{throw}:"),
            None => Ok(()),
        }
    }

    fn entry(&mut self, entry: Entry<G::Action>, route: Option<&str>) -> fmt::Result {
        match (entry, route) {
            (_, Some(route)) => self.out.write_str(route),
            (Entry::Action(action), None) => write!(self.out, "{action}"),
            (Entry::Ruling(ruling), None) => match ruling.leaver() {
                Some(player) => {
                    write!(self.out, "{} {}", ruling.keyword(), G::PLAYERS[player.index()])
                }
                None => self.out.write_str(ruling.keyword()),
            },
        }
    }

    fn comment_lines(&mut self, comment: Option<&str>) -> fmt::Result {
        if !self.has_comments {
            return Ok(());
        }
        let Some(comment) = comment else { return Ok(()) };
        let mark = if self.is_tight { "#" } else { "# " };
        comment.split('\n').try_for_each(|line| writeln!(self.out, "{mark}{line}"))
    }

    /// Writes a comment in braces, unless it has several lines or a brace of its own.
    fn inline_comment(&mut self, comment: Option<&str>) -> fmt::Result {
        if !self.has_comments {
            return Ok(());
        }
        let Some(text) = comment else { return Ok(()) };
        if text.contains(['\n', '{', '}']) {
            writeln!(self.out)?;
            self.comment_lines(comment)
        } else {
            write!(self.out, " {{{text}}}")
        }
    }
}
