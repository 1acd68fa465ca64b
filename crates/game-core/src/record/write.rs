//! Writes a game as the text of a record.
//!
//! The moves are written as *items*. An item is a move together with its throws, as in `2. 3:0-3`,
//! or a ruling, or throws that no move follows. A variation always replaces a whole item.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *ply* is a point in the game, given as the number of entries
//! before it.

use core::fmt::{self, Write};

use super::format::{FIRST_FORMAT, FORMAT_WITH_RULINGS, FORMAT_WITH_VARIATIONS, MAX_RECORD_BYTES};
use super::tags::{self, Tags};
use crate::history::GameState;
use crate::{Entry, History, Notation, Ruling, Variation};

/// Whether a record is written with its comments.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Comments {
    Written,
    Omitted,
}

/// How much space a record takes.
#[derive(Clone, Copy)]
enum Layout {
    Usual,
    /// There are no move numbers, and no space after a `#`.
    Compact,
}

/// Writes a record. The layout is compact only if the usual one would be too large to read again.
pub(super) fn write_record<G: Notation>(
    out: &mut dyn Write,
    history: &History<G>,
    tags: &Tags,
    comments: Comments,
) -> fmt::Result {
    let write_in = |layout: Layout, out: &mut dyn Write| {
        write_header(out, history, tags)?;
        MoveWriter { out, history, comments, layout }.write_main_line()
    };

    // Even at the move limit, a game of bare moves fits in a record. Only other games need their
    // size measured by a trial run.
    let has_only_moves = !history.main_line.may_have_annotations() && !has_variations(history);
    let fits = has_only_moves
        || write_in(Layout::Usual, &mut SizeCheck { bytes_left: MAX_RECORD_BYTES }).is_ok();
    write_in(if fits { Layout::Usual } else { Layout::Compact }, out)
}

/// A writer that keeps nothing, and fails once it has been given too many bytes.
struct SizeCheck {
    bytes_left: usize,
}

impl Write for SizeCheck {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.bytes_left = self.bytes_left.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

fn has_variations<G: Notation>(history: &History<G>) -> bool {
    (0..=history.entries().len()).any(|ply| history.variations(ply).next().is_some())
}

/// Returns the lowest format that can hold a game, so that older releases read all that they can.
fn lowest_format<G: Notation>(history: &History<G>) -> u32 {
    let entries = history.entries();
    let ends_in_stop = entries.last() == Some(&Entry::Ruling(Ruling::Stop));
    let format_for_entries = if ends_in_stop || has_variations(history) {
        FORMAT_WITH_VARIATIONS
    } else if entries.iter().any(|entry| matches!(entry, Entry::Ruling(_))) {
        FORMAT_WITH_RULINGS
    } else {
        FIRST_FORMAT
    };
    history.start().record_format().max(format_for_entries)
}

/// Writes the header lines, the tags, and the blank line below them.
fn write_header<G: Notation>(
    out: &mut dyn Write,
    history: &History<G>,
    tags: &Tags,
) -> fmt::Result {
    let start = history.start();
    writeln!(out, "format: {}", lowest_format(history))?;
    writeln!(out, "game: {}", G::NAME)?;
    writeln!(out, "rules: {}", start.rules())?;
    writeln!(out, "start: {start}")?;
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

/// The entries that are written as one item.
#[derive(Clone, Copy)]
struct Item<G> {
    state_before: GameState<G>,
    /// The ply before its first entry.
    start: usize,
    /// The ply after its last entry.
    end: usize,
}

/// The line that is being written. Its plies count from the start of the game.
enum LineView<'game, G: Notation> {
    Main(&'game History<G>),
    /// A variation that leaves its parent after a throw repeats that throw in writing, so it needs
    /// the parent's entries too.
    Variation {
        variation: Variation<'game, G::Action>,
        parent: &'game LineView<'game, G>,
    },
}

impl<'game, G: Notation> LineView<'game, G> {
    /// Returns the entry that is played from a ply, or `None` at the end of the line.
    fn entry_from(&self, ply: usize) -> Option<Entry<G::Action>> {
        match *self {
            Self::Main(history) => history.entries().get(ply).copied(),
            Self::Variation { variation, parent } => match ply.checked_sub(variation.place()) {
                Some(index) => variation.entries().get(index).copied(),
                None => parent.entry_from(ply),
            },
        }
    }

    /// Returns the route of the move that leads to a ply.
    fn route(&self, ply: usize) -> Option<&'game str> {
        match *self {
            Self::Main(history) => history.route(ply),
            Self::Variation { variation, .. } => variation.route(ply),
        }
    }
}

/// Writes the part of a record below its header.
struct MoveWriter<'game, G: Notation> {
    out: &'game mut dyn Write,
    history: &'game History<G>,
    comments: Comments,
    layout: Layout,
}

impl<G: Notation> MoveWriter<'_, G> {
    /// Writes the whole game. Each item, each line of a comment and each variation of the main line
    /// gets a line of its own.
    fn write_main_line(&mut self) -> fmt::Result {
        let history = self.history;
        let line = LineView::Main(history);
        let mut state = GameState::new(*history.start());
        let mut item = Item { state_before: state, start: 0, end: 0 };

        self.write_comment_lines(history.main_line.comment(0))?;
        while item.end < history.entries().len() {
            item = self.write_item(&line, &mut state, item.end)?;
            writeln!(self.out)?;
            for ply in item.start + 1..=item.end {
                self.write_comment_lines(history.main_line.comment(ply))?;
            }
            for ply in item.start..item.end {
                self.write_variations_of_main_line(ply, item)?;
            }
        }

        // A variation that goes on from the end of the game begins by repeating the last item.
        self.write_variations_of_main_line(item.end, item)
    }

    /// Writes the variations that leave the main line at a ply, as replacements for this item.
    fn write_variations_of_main_line(&mut self, ply: usize, replaced: Item<G>) -> fmt::Result {
        let history = self.history;
        for variation in history.variations(ply) {
            self.write_variation(variation, &LineView::Main(history), replaced)?;
            writeln!(self.out)?;
        }
        Ok(())
    }

    /// Writes in parentheses a variation that replaces an item of its parent, with the variations
    /// nested in it. It takes one line, unless a comment needs more.
    fn write_variation(
        &mut self,
        variation: Variation<'_, G::Action>,
        parent: &LineView<'_, G>,
        replaced: Item<G>,
    ) -> fmt::Result {
        let line = LineView::Variation { variation, parent };
        let mut state = replaced.state_before;
        let mut next_ply = replaced.start;
        while line.entry_from(next_ply).is_some() {
            let is_first_item = next_ply == replaced.start;
            self.out.write_char(if is_first_item { '(' } else { ' ' })?;
            let item = self.write_item(&line, &mut state, next_ply)?;

            for ply in item.start..item.end {
                for nested in variation.variations(ply) {
                    self.out.write_char(' ')?;
                    self.write_variation(nested, &line, item)?;
                }
            }
            next_ply = item.end;
        }
        self.out.write_char(')')
    }

    /// Writes the item that starts at a ply, plays its entries on `state`, and returns the item.
    fn write_item(
        &mut self,
        line: &LineView<'_, G>,
        state: &mut GameState<G>,
        start: usize,
    ) -> Result<Item<G>, fmt::Error> {
        let mut item = Item { state_before: *state, start, end: start };
        while let Some(entry) = line.entry_from(item.end) {
            let is_first_entry = item.end == start;
            if !is_first_entry && !entry.is_part_of_move() {
                // A ruling after a throw is an item of its own.
                break;
            }
            if is_first_entry && entry.is_part_of_move() {
                self.write_start_of_move(state)?;
            }

            item.end += 1;
            self.write_entry(entry, line.route(item.end))?;
            let is_throw = entry.is_throw_in(&state.position);
            if is_throw {
                self.out.write_char(':')?;
            }
            if let LineView::Variation { variation, .. } = line {
                self.write_inline_comment(variation.comment(item.end))?;
            }

            state.play_unchecked(entry);
            if !is_throw {
                break;
            }
        }
        Ok(item)
    }

    /// Writes the number of the next move, and its throw if that has already been made.
    fn write_start_of_move(&mut self, state: &GameState<G>) -> fmt::Result {
        if let Layout::Usual = self.layout {
            write!(self.out, "{}. ", state.move_count + 1)?;
        }
        if let Some(throw) = state.position.pending_chance() {
            write!(self.out, "{throw}:")?;
        }
        Ok(())
    }

    /// Writes an action or a ruling. A move that has a route is written as that route.
    fn write_entry(&mut self, entry: Entry<G::Action>, route: Option<&str>) -> fmt::Result {
        if let Some(route) = route {
            return self.out.write_str(route);
        }
        match entry {
            Entry::Action(action) => write!(self.out, "{action}"),
            Entry::Ruling(ruling) => {
                self.out.write_str(ruling.keyword())?;
                match ruling.leaver() {
                    Some(player) => write!(self.out, " {}", G::PLAYERS[player.index()]),
                    None => Ok(()),
                }
            }
        }
    }

    /// Writes each line of a comment after a `#`.
    fn write_comment_lines(&mut self, comment: Option<&str>) -> fmt::Result {
        let Some(text) = comment else { return Ok(()) };
        if self.comments == Comments::Omitted {
            return Ok(());
        }
        let prefix = match self.layout {
            Layout::Usual => "# ",
            Layout::Compact => "#",
        };
        for line in text.split('\n') {
            writeln!(self.out, "{prefix}{line}")?;
        }
        Ok(())
    }

    /// Writes a comment in braces. One that has several lines, or a brace of its own, is written on
    /// `#` lines instead.
    fn write_inline_comment(&mut self, comment: Option<&str>) -> fmt::Result {
        let Some(text) = comment else { return Ok(()) };
        if self.comments == Comments::Omitted {
            return Ok(());
        }
        if text.contains(['\n', '{', '}']) {
            writeln!(self.out)?;
            self.write_comment_lines(comment)
        } else {
            write!(self.out, " {{{text}}}")
        }
    }
}
