//! A line of play with its routes, comments and variations. It knows no rules.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::entry::Entry;
use crate::text;

/// What is attached to a place in a line.
#[derive(Clone, Debug)]
struct Notes<A> {
    /// The route of the move that led here.
    route: Option<Box<str>>,
    /// The comment on the entry that led here.
    comment: String,
    /// The other ways to go on from here.
    variations: Vec<Line<A>>,
}

/// Entries that follow each other, with the variations that leave them.
///
/// Lines form a tree in which no two ways on from a place begin with the same entry, so playing a
/// line a second time takes no more memory. A variation is never empty, has no notes at its place
/// 0, and has no variation at its end.
#[derive(Clone, Debug)]
pub(crate) struct Line<A> {
    entries: Vec<Entry<A>>,
    /// The notes by place. The list may stop short of the end of the line.
    notes: Vec<Option<Box<Notes<A>>>>,
    /// An upper bound on how deeply the variations nest.
    depth: usize,
    /// The number of entries in the variations, at any depth.
    variation_entries: usize,
}

impl<A> Default for Line<A> {
    fn default() -> Self {
        Self { entries: Vec::new(), notes: Vec::new(), depth: 0, variation_entries: 0 }
    }
}

impl<A> Line<A> {
    pub(crate) fn entries(&self) -> &[Entry<A>] {
        &self.entries
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    pub(crate) fn variation_entries(&self) -> usize {
        self.variation_entries
    }

    /// Whether the line may have any route, comment or variation.
    pub(crate) fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    pub(crate) fn route(&self, place: usize) -> Option<&str> {
        self.notes_at(place)?.route.as_deref()
    }

    pub(crate) fn comment(&self, place: usize) -> Option<&str> {
        let comment = self.notes_at(place)?.comment.as_str();
        if comment.is_empty() { None } else { Some(comment) }
    }

    pub(crate) fn variations(&self, place: usize) -> &[Self] {
        self.notes_at(place).map_or(&[], |notes| &notes.variations)
    }

    fn notes_at(&self, place: usize) -> Option<&Notes<A>> {
        self.notes.get(place)?.as_deref()
    }

    fn notes_mut(&mut self, place: usize) -> &mut Notes<A> {
        if self.notes.len() <= place {
            self.notes.resize_with(place + 1, || None);
        }
        self.notes[place].get_or_insert_with(|| {
            Box::new(Notes { route: None, comment: String::new(), variations: Vec::new() })
        })
    }

    fn all_variations_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.notes.iter_mut().flatten().flat_map(|notes| &mut notes.variations)
    }

    pub(crate) fn push(&mut self, entry: Entry<A>) {
        self.entries.push(entry);
    }

    pub(crate) fn set_route(&mut self, place: usize, route: Option<String>) {
        if route.is_some() || self.route(place).is_some() {
            self.notes_mut(place).route = route.map(String::into_boxed_str);
        }
    }

    /// Adds the lines of a text to a comment, without blank lines or the blanks around the others.
    pub(crate) fn add_comment(&mut self, place: usize, comment: &str) {
        for line in text::lines(comment).map(text::trim).filter(|line| !line.is_empty()) {
            let kept = &mut self.notes_mut(place).comment;
            if !kept.is_empty() {
                kept.push('\n');
            }
            // A reader takes a zero byte as the sign of a file that is not text.
            kept.extend(
                line.chars().map(|letter| if letter == '\0' { '\u{fffd}' } else { letter }),
            );
        }
    }

    pub(crate) fn remove_comment(&mut self, place: usize) {
        if self.comment(place).is_some() {
            self.notes_mut(place).comment = String::new();
        }
    }

    pub(crate) fn remove_all_comments(&mut self) {
        for notes in self.notes.iter_mut().flatten() {
            notes.comment = String::new();
        }
        self.all_variations_mut().for_each(Self::remove_all_comments);
    }

    pub(crate) fn remove_all_variations(&mut self) {
        for notes in self.notes.iter_mut().flatten() {
            notes.variations = Vec::new();
        }
        self.recount();
    }

    fn recount(&mut self) {
        let mut depth = 0;
        let mut entries = 0;
        for variation in self.all_variations_mut() {
            depth = depth.max(variation.depth + 1);
            entries += variation.len() + variation.variation_entries;
        }
        self.depth = depth;
        self.variation_entries = entries;
    }

    /// Cuts off the entries after a place, with their notes. The notes of that place stay.
    pub(crate) fn split_off(&mut self, place: usize) -> Self {
        let mut rest = Self { entries: self.entries.split_off(place), ..Self::default() };
        if self.notes.len() > place + 1 {
            rest.notes = [None].into_iter().chain(self.notes.drain(place + 1..)).collect();
            rest.recount();
            self.variation_entries -= rest.variation_entries;
        }
        rest
    }

    /// Undoes [`split_off`](Self::split_off).
    pub(crate) fn append(&mut self, rest: Self) {
        if rest.has_notes() {
            self.notes.resize_with(self.len() + 1, || None);
            self.notes.extend(rest.notes.into_iter().skip(1));
        }
        self.entries.extend(rest.entries);
        self.depth = self.depth.max(rest.depth);
        self.variation_entries += rest.variation_entries;
    }

    /// Removes a variation, which must exist.
    pub(crate) fn take_variation(&mut self, place: usize, index: usize) -> Self {
        let variation = self.notes_mut(place).variations.remove(index);
        self.variation_entries -= variation.len() + variation.variation_entries;
        variation
    }

    /// Inserts a variation, unless it is empty.
    pub(crate) fn insert_variation(&mut self, place: usize, index: usize, mut variation: Self) {
        if variation.entries.is_empty() {
            return;
        }
        variation.absorb_continuation();
        variation.entries.shrink_to_fit();
        variation.notes.shrink_to_fit();
        self.depth = self.depth.max(variation.depth + 1);
        self.variation_entries += variation.len() + variation.variation_entries;
        let variations = &mut self.notes_mut(place).variations;
        variations.reserve_exact(1);
        variations.insert(index, variation);
    }

    /// Lets the line run on into the last variation at its end, if there is one.
    pub(crate) fn absorb_continuation(&mut self) {
        if let Some(last) = self.variations(self.len()).len().checked_sub(1) {
            let continuation = self.take_variation(self.len(), last);
            self.append(continuation);
        }
    }

    /// Makes a variation the rest of the line, and puts the old rest where the variation was.
    pub(crate) fn swap(&mut self, place: usize, index: usize) {
        let variation = self.take_variation(place, index);
        let old_rest = self.split_off(place);
        self.append(variation);
        self.insert_variation(place, index, old_rest);
    }

    /// Makes every variation nest less deeply than `limit`, and loses no entry.
    pub(crate) fn nest_below(&mut self, limit: usize) {
        if self.depth >= limit {
            let too_deep = self.all_variations_mut().filter(|line| line.depth + 1 >= limit);
            too_deep.for_each(Self::flatten);
            self.recount();
        }
    }

    /// Follows the deepest branch at every fork. Each further level of nesting then takes twice as
    /// many lines, so the depth is at most the binary logarithm of their number.
    fn flatten(&mut self) {
        self.all_variations_mut().for_each(Self::flatten);
        let mut depth_of_rest = 0;
        for place in (0..self.notes.len()).rev() {
            let depths = self.variations(place).iter().map(Self::depth).enumerate();
            if let Some((index, depth)) = depths.max_by_key(|&(_, depth)| depth)
                && depth > depth_of_rest
            {
                self.swap(place, index);
                depth_of_rest = depth;
            }
            for variation in self.variations(place) {
                depth_of_rest = depth_of_rest.max(variation.depth + 1);
            }
        }
        self.recount();
    }
}

impl<A: PartialEq> Line<A> {
    /// The index of the variation that leaves a place with this entry.
    pub(crate) fn find_variation(&self, place: usize, first: &Entry<A>) -> Option<usize> {
        self.variations(place).iter().position(|variation| variation.entries[0] == *first)
    }

    /// The number of entries from a place that another line repeats.
    pub(crate) fn shared_with(&self, place: usize, other: &Self) -> usize {
        let pairs = self.entries[place..].iter().zip(&other.entries);
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// Adds a line that starts at a place. It becomes a variation where it first leaves the lines
    /// that are known, and until then only its comments and its own variations are new.
    pub(crate) fn merge(&mut self, place: usize, mut line: Self) {
        let shared = self.shared_with(place, &line);
        self.branch(place + shared, line.split_off(shared));
        for (notes, place) in line.notes.into_iter().zip(place..) {
            let Some(notes) = notes else { continue };
            if !self.comment(place).is_some_and(|known| ends_with_lines(known, &notes.comment)) {
                self.add_comment(place, &notes.comment);
            }
            notes.variations.into_iter().for_each(|variation| self.merge(place, variation));
        }
    }

    fn branch(&mut self, place: usize, line: Self) {
        let Some(first) = line.entries.first() else { return };
        match self.find_variation(place, first) {
            Some(index) => {
                let mut known = self.take_variation(place, index);
                known.merge(0, line);
                self.insert_variation(place, index, known);
            }
            None => self.insert_variation(place, self.variations(place).len(), line),
        }
    }
}

fn ends_with_lines(text: &str, lines: &str) -> bool {
    text.strip_suffix(lines).is_some_and(|before| before.is_empty() || before.ends_with('\n'))
}
