//! Builds the main line and its variations from entries, comments and parentheses.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *line* here is a line of play, and not a line of text.

use alloc::{string::String, vec::Vec};

use super::numbering::{Numbering, Progress};
use super::span::{Error, Fault, Span};
use crate::history::{GameState, Line, NO_MOVE_LIMIT};
use crate::record::error::RecordFault;
use crate::{Entry, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Notation, Outcome};

/// A point in a line, with all that is needed to play on from it.
#[derive(Clone, Copy)]
struct Cursor<G> {
    /// The number of entries from the start of the line.
    ply: usize,
    state: GameState<G>,
    progress: Progress,
}

/// Where a variation leaves its parent line.
#[derive(Clone, Copy)]
struct Fork<'text> {
    /// The ply in the parent line from which the variation is played.
    ply: usize,
    /// The variation's opening parenthesis, for an error to point to.
    parenthesis: Span<'text>,
}

/// A line whose end has not been read yet.
struct OpenLine<'text, G: Notation> {
    line: Line<G::Action>,
    end: Cursor<G>,
    /// Where a variation would start: before the last ruling, or the last move and its throw.
    before_last_move: Cursor<G>,
    numbering: Numbering,
    ends_in_throw: bool,
    /// Whether a result such as `1-0` has been read, after which no move may come.
    has_result: bool,
    /// Whether this is a variation that has so far only repeated its parent line.
    only_repeats_parent: bool,
    /// The variations that have been read. They are merged into the line only once it is whole,
    /// because they may repeat moves of it that come later in the text.
    variations: Vec<(Fork<'text>, Line<G::Action>)>,
}

impl<G: Notation> OpenLine<'_, G> {
    fn new(start: Cursor<G>, numbering: Numbering) -> Self {
        let start = Cursor { ply: 0, ..start };
        Self {
            line: Line::default(),
            end: start,
            before_last_move: start,
            numbering,
            ends_in_throw: false,
            has_result: false,
            only_repeats_parent: false,
            variations: Vec::new(),
        }
    }

    /// Adds an entry that is known to be playable, with its route if the text gave one.
    fn push(&mut self, entry: Entry<G::Action>, route: Option<String>) {
        let continues_move = self.ends_in_throw && entry.is_part_of_move();
        if !continues_move {
            self.before_last_move = self.end;
        }
        self.ends_in_throw = entry.is_throw_in(&self.end.state.position);

        self.end.ply += 1;
        self.end.state.play_unchecked(entry);
        self.end.progress.count_entry(&self.end.state, self.ends_in_throw);
        self.line.push(entry);
        self.line.set_route(self.end.ply, route);
    }

    /// Returns the whole line, with its variations merged into it.
    fn finish(mut self) -> Result<Line<G::Action>, Error<G>> {
        for (fork, variation) in self.variations {
            self.line.merge(fork.ply, variation);
            if self.line.depth() > MAX_VARIATION_DEPTH {
                return Err(fork.parenthesis.error(RecordFault::VariationsTooDeep));
            }
        }
        Ok(self.line)
    }
}

/// The lines of a record while it is being read.
pub(super) struct TreeBuilder<'text, G: Notation> {
    /// The line that entries are added to: the innermost open variation, or else the main line.
    current: OpenLine<'text, G>,
    /// The lines around the current one, from the main line inwards, and where each was left.
    parents: Vec<(OpenLine<'text, G>, Fork<'text>)>,
    /// The comments that stand before a variation's first move. That move will get them.
    pending_comment: String,
    /// The number of entries that count towards [`MAX_VARIATION_ENTRIES`].
    variation_entries: usize,
    main_line_move_limit: u32,
}

impl<'text, G: Notation> TreeBuilder<'text, G> {
    pub(super) fn new(start: G, move_limit: u32) -> Self {
        let is_usual_start = start.under_rules(start.rules()).is_ok_and(|usual| usual == start);
        let numbering = Numbering::Unknown { is_mid_game: !is_usual_start };
        let start =
            Cursor { ply: 0, state: GameState::new(start), progress: Progress::new(&start) };
        Self {
            current: OpenLine::new(start, numbering),
            parents: Vec::new(),
            pending_comment: String::new(),
            variation_entries: 0,
            main_line_move_limit: move_limit,
        }
    }

    /// Returns the position at the end of the current line.
    pub(super) fn position(&self) -> &G {
        &self.current.end.state.position
    }

    /// Returns the number of moves from the start of the game to the end of the current line.
    pub(super) fn move_count(&self) -> u32 {
        self.current.end.state.move_count
    }

    /// Returns where the game stands at the end of the current line.
    pub(super) fn outcome(&self) -> Outcome<G::Reason> {
        self.current.end.state.outcome(self.move_limit())
    }

    /// Returns the move limit of the current line. A variation has none.
    fn move_limit(&self) -> u32 {
        if self.is_in_variation() { NO_MOVE_LIMIT } else { self.main_line_move_limit }
    }

    pub(super) fn is_in_variation(&self) -> bool {
        !self.parents.is_empty()
    }

    /// Returns whether the current line has no entry yet.
    pub(super) fn is_at_start(&self) -> bool {
        self.current.end.ply == 0
    }

    /// Returns whether the last entry of the current line is a throw.
    pub(super) fn ends_in_throw(&self) -> bool {
        self.current.ends_in_throw
    }

    /// Returns whether the current line has had a result such as `1-0`.
    pub(super) fn has_result(&self) -> bool {
        self.current.has_result
    }

    /// Returns an error that blames this text, and has the number of the move being read.
    pub(super) fn error_in_next_move(&self, span: Span<'_>, fault: Fault<G>) -> Error<G> {
        span.error(fault).with_move_number(self.move_count() + 1)
    }

    /// Refuses a further move once a ruling or the move limit has stopped the current line.
    pub(super) fn check_not_stopped(&self) -> Result<(), Fault<G>> {
        let state = &self.current.end.state;
        state.check_not_stopped(self.move_limit()).map_err(RecordFault::from)
    }

    /// Checks the move number of the next entry. The error is a number that would fit.
    pub(super) fn check_move_number(&mut self, number: u32) -> Result<(), u32> {
        self.current.numbering.check(number, &self.current.end.progress)
    }

    /// Notes a result such as `1-0`, and keeps its text as a comment.
    pub(super) fn add_result(&mut self, result: &str) {
        self.current.has_result = true;
        self.add_comment(result);
    }

    /// Adds a comment to the last entry of the current line.
    ///
    /// A variation may have no entry of its own yet, since a throw that it repeats belongs to its
    /// parent. The comment then waits for the variation's first move.
    pub(super) fn add_comment(&mut self, comment: &str) {
        if self.current.only_repeats_parent && (self.is_at_start() || self.ends_in_throw()) {
            self.pending_comment.push_str(comment);
            self.pending_comment.push('\n');
        } else {
            self.current.line.add_comment(self.current.end.ply, comment);
        }
    }

    fn attach_pending_comment(&mut self) {
        let comment = core::mem::take(&mut self.pending_comment);
        self.current.line.add_comment(self.current.end.ply, &comment);
    }

    /// Adds an entry to the current line. A ruling is checked here, but an action must already be
    /// known to be legal.
    pub(super) fn play(
        &mut self,
        entry: Entry<G::Action>,
        route: Option<String>,
    ) -> Result<(), Fault<G>> {
        if entry.is_part_of_move() {
            self.check_not_stopped()?;
        }
        if let Entry::Ruling(ruling) = entry {
            self.current.end.state.after_ruling(ruling).map_err(RecordFault::Ruling)?;
        }

        if let Some((parent, fork)) = self.parents.last() {
            let parents_entry = parent.line.entries().get(fork.ply + self.current.end.ply);
            if parents_entry != Some(&entry) {
                self.current.only_repeats_parent = false;
            }
            if !self.current.only_repeats_parent {
                self.count_variation_entry()?;
            }
        }

        self.current.push(entry, route);
        if !self.ends_in_throw() {
            self.attach_pending_comment();
        }
        Ok(())
    }

    /// Counts one more entry against [`MAX_VARIATION_ENTRIES`].
    fn count_variation_entry(&mut self) -> Result<(), Fault<G>> {
        self.variation_entries += 1;
        if self.variation_entries > MAX_VARIATION_ENTRIES {
            return Err(RecordFault::VariationsTooLarge);
        }
        Ok(())
    }

    /// Begins a variation. It replaces the last move and its throw, or the last ruling.
    pub(super) fn open_variation(&mut self, parenthesis: Span<'text>) -> Result<(), Error<G>> {
        if self.parents.len() == MAX_VARIATION_DEPTH {
            return Err(parenthesis.error(RecordFault::VariationsTooDeep));
        }
        if self.is_in_variation() && self.is_at_start() {
            return Err(parenthesis.error(RecordFault::MisplacedVariation));
        }
        self.attach_pending_comment();

        let start = self.current.before_last_move;
        let mut variation = OpenLine::new(start, self.current.numbering);
        variation.only_repeats_parent = true;
        let parent = core::mem::replace(&mut self.current, variation);
        self.parents.push((parent, Fork { ply: start.ply, parenthesis }));
        Ok(())
    }

    /// Ends the current variation, and goes back to its parent line.
    pub(super) fn close_variation(&mut self, parenthesis: Span<'text>) -> Result<(), Error<G>> {
        let Some((parent, fork)) = self.parents.pop() else {
            return Err(parenthesis.error(RecordFault::UnmatchedParenthesis));
        };
        if self.is_at_start() {
            return Err(fork.parenthesis.error(RecordFault::MisplacedVariation));
        }
        if self.current.only_repeats_parent {
            // Such a variation adds no entry, but it takes memory until its parent is whole.
            self.count_variation_entry().map_err(|fault| fork.parenthesis.error(fault))?;
        }
        self.attach_pending_comment();

        let variation = core::mem::replace(&mut self.current, parent);
        self.current.variations.push((fork, variation.finish()?));
        Ok(())
    }

    /// Returns the main line with its variations, which must all have been closed.
    pub(super) fn finish(self) -> Result<Line<G::Action>, Error<G>> {
        match self.parents.last() {
            Some((_, fork)) => Err(fork.parenthesis.error(RecordFault::UnmatchedParenthesis)),
            None => self.current.finish(),
        }
    }
}
