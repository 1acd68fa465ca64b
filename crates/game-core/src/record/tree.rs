//! Builds the main line and its variations from entries, comments and parentheses.

use alloc::{string::String, vec::Vec};

use super::error::{Error, Fault, RecordFault, Span};
use super::numbering::{Counts, Numbering};
use crate::history::{Line, Stage};
use crate::{Entry, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Notation, PlayError};

/// A place in a line, with all that is needed to go on from it.
#[derive(Clone, Copy)]
struct Cursor<G> {
    place: usize,
    stage: Stage<G>,
    counts: Counts,
}

/// Where a variation leaves its line.
#[derive(Clone, Copy)]
struct Fork<'text> {
    place: usize,
    parenthesis: Span<'text>,
}

/// A line whose end has not been read.
struct OpenLine<'text, G: Notation> {
    line: Line<G::Action>,
    end: Cursor<G>,
    /// The place before the last ruling, or the last move and its throw.
    before_last: Cursor<G>,
    numbering: Numbering,
    /// Whether the last entry is a throw.
    has_thrown: bool,
    has_result: bool,
    /// Whether this is a variation that has only repeated the line that it leaves.
    is_repeating: bool,
    /// They are merged when the line is whole, since they may run along its later moves.
    variations: Vec<(Fork<'text>, Line<G::Action>)>,
}

impl<G: Notation> OpenLine<'_, G> {
    fn new(start: Cursor<G>, numbering: Numbering, is_variation: bool) -> Self {
        let start = Cursor { place: 0, ..start };
        Self {
            line: Line::default(),
            end: start,
            before_last: start,
            numbering,
            has_thrown: false,
            has_result: false,
            is_repeating: is_variation,
            variations: Vec::new(),
        }
    }

    fn finish(mut self) -> Result<Line<G::Action>, Error<G>> {
        for (fork, variation) in self.variations {
            self.line.merge(fork.place, variation);
            if self.line.depth() > MAX_VARIATION_DEPTH {
                return Err(fork.parenthesis.error(RecordFault::VariationsTooDeep));
            }
        }
        Ok(self.line)
    }
}

pub(super) struct Tree<'text, G: Notation> {
    current: OpenLine<'text, G>,
    /// The lines around the current one, from the main line inwards, and where each was left.
    outer: Vec<(OpenLine<'text, G>, Fork<'text>)>,
    /// The comments before a variation's first move, which that move will have.
    introduction: String,
    variation_entries: usize,
    move_limit: u32,
}

impl<'text, G: Notation> Tree<'text, G> {
    pub(super) fn new(start: G, move_limit: u32) -> Self {
        let is_mid_game = !start.under_rules(start.rules()).is_ok_and(|usual| usual == start);
        let start = Cursor { place: 0, stage: Stage::new(start), counts: Counts::new(&start) };
        Self {
            current: OpenLine::new(start, Numbering::Unknown { is_mid_game }, false),
            outer: Vec::new(),
            introduction: String::new(),
            variation_entries: 0,
            move_limit,
        }
    }

    pub(super) fn stage(&self) -> &Stage<G> {
        &self.current.end.stage
    }

    /// The move limit, which applies to the main line alone.
    pub(super) fn limit(&self) -> u32 {
        if self.is_in_variation() { u32::MAX } else { self.move_limit }
    }

    pub(super) fn is_in_variation(&self) -> bool {
        !self.outer.is_empty()
    }

    /// Whether the current line has no entry yet.
    pub(super) fn is_at_start(&self) -> bool {
        self.current.end.place == 0
    }

    pub(super) fn has_thrown(&self) -> bool {
        self.current.has_thrown
    }

    pub(super) fn has_result(&self) -> bool {
        self.current.has_result
    }

    pub(super) fn take_result(&mut self, result: &str) {
        self.current.has_result = true;
        self.comment(result);
    }

    /// Takes the number of the next entry, or returns one that would fit.
    pub(super) fn take_number(&mut self, number: u32) -> Result<(), u32> {
        self.current.numbering.take(number, &self.current.end.counts)
    }

    pub(super) fn comment(&mut self, comment: &str) {
        // A throw that a variation repeats belongs to the line around it.
        if self.current.is_repeating && (self.is_at_start() || self.has_thrown()) {
            self.introduction.extend([comment, "\n"]);
        } else {
            self.current.line.add_comment(self.current.end.place, comment);
        }
    }

    /// Adds an entry to the current line. An action must be one that the position has read.
    pub(super) fn play(
        &mut self,
        entry: Entry<G::Action>,
        route: Option<String>,
    ) -> Result<(), Fault<G>> {
        if entry.is_part_of_move() {
            self.stage().check_open::<G::ParseError>(self.limit())?;
        }
        if let Entry::Ruling(ruling) = entry {
            self.stage().after(ruling).map_err(PlayError::<G::ParseError>::Ruling)?;
        }
        if let Some((outer, fork)) = self.outer.last() {
            let replaced = outer.line.entries().get(fork.place + self.current.end.place);
            self.current.is_repeating &= replaced == Some(&entry);
            if !self.current.is_repeating {
                self.count_variation_entry()?;
            }
        }
        let current = &mut self.current;
        if !(current.has_thrown && entry.is_part_of_move()) {
            current.before_last = current.end;
        }
        current.has_thrown = entry.is_throw_in(&current.end.stage.position);
        current.end.place += 1;
        current.end.stage.replay(entry);
        current.end.counts.count(&current.end.stage, current.has_thrown);
        current.line.push(entry);
        current.line.set_route(current.end.place, route);
        if !current.has_thrown {
            self.place_introduction();
        }
        Ok(())
    }

    fn count_variation_entry(&mut self) -> Result<(), Fault<G>> {
        self.variation_entries += 1;
        if self.variation_entries > MAX_VARIATION_ENTRIES {
            return Err(RecordFault::VariationsTooLarge);
        }
        Ok(())
    }

    fn place_introduction(&mut self) {
        let introduction = core::mem::take(&mut self.introduction);
        self.current.line.add_comment(self.current.end.place, &introduction);
    }

    /// Begins a variation that replaces the last move, with its throw, or the last ruling.
    pub(super) fn open(&mut self, parenthesis: Span<'text>) -> Result<(), Error<G>> {
        if self.outer.len() == MAX_VARIATION_DEPTH {
            return Err(parenthesis.error(RecordFault::VariationsTooDeep));
        }
        if self.is_in_variation() && self.is_at_start() {
            return Err(parenthesis.error(RecordFault::MisplacedVariation));
        }
        self.place_introduction();
        let start = self.current.before_last;
        let variation = OpenLine::new(start, self.current.numbering, true);
        let outer = core::mem::replace(&mut self.current, variation);
        self.outer.push((outer, Fork { place: start.place, parenthesis }));
        Ok(())
    }

    /// Ends the current variation, and goes back to the line that it left.
    pub(super) fn close(&mut self, parenthesis: Span<'text>) -> Result<(), Error<G>> {
        let Some((outer, fork)) = self.outer.pop() else {
            return Err(parenthesis.error(RecordFault::UnmatchedParenthesis));
        };
        if self.is_at_start() {
            return Err(fork.parenthesis.error(RecordFault::MisplacedVariation));
        }
        if self.current.is_repeating {
            // It adds no entry, and yet takes memory until its line is whole.
            self.count_variation_entry().map_err(|fault| fork.parenthesis.error(fault))?;
        }
        self.place_introduction();
        let variation = core::mem::replace(&mut self.current, outer).finish()?;
        self.current.variations.push((fork, variation));
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Line<G::Action>, Error<G>> {
        match self.outer.last() {
            Some((_, fork)) => Err(fork.parenthesis.error(RecordFault::UnmatchedParenthesis)),
            None => self.current.finish(),
        }
    }
}
