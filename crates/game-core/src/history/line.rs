//! A line of play with its routes, comments and variations. It knows no rules.
//!
//! An *entry* is a move, a throw of the dice, or a *ruling*: an event that the board does not
//! decide, such as a resignation. A *ply* is a point in a line, given as the number of entries
//! before it. A *route* is the text of a move with the holes on its way, such as `b1-d1-f4`.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::entry::Entry;
use crate::text;

/// What is attached to one ply of a line.
#[derive(Clone, Debug)]
struct Annotations<A> {
    /// The route of the move that led here.
    route: Option<Box<str>>,
    /// The comment on the entry that led here, which is empty if there is none.
    comment: String,
    /// The other ways to go on from here.
    variations: Vec<Line<A>>,
}

/// Entries that follow each other, with the variations that leave them. `A` is the game's action,
/// and plies count from the start of this line.
///
/// Lines form a tree, in which no two branches from a ply begin with the same entry. A line that is
/// played a second time follows the existing branch, and takes no more memory. A line that is
/// stored as a variation is never empty, has no annotations at its ply 0, and has no variation at
/// its end.
#[derive(Clone, Debug)]
pub(crate) struct Line<A> {
    entries: Vec<Entry<A>>,
    /// The annotations of each ply. Most plies have none, so they are boxed, and the list may stop
    /// short of the end of the line.
    annotations: Vec<Option<Box<Annotations<A>>>>,
    /// An upper bound on how deeply the variations nest.
    depth: usize,
    /// The number of entries in the variations, at any depth.
    variation_entries: usize,
}

impl<A> Default for Line<A> {
    fn default() -> Self {
        Self { entries: Vec::new(), annotations: Vec::new(), depth: 0, variation_entries: 0 }
    }
}

impl<A> Line<A> {
    pub(crate) fn entries(&self) -> &[Entry<A>] {
        &self.entries
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Returns an upper bound on how deeply the variations nest.
    pub(crate) fn depth(&self) -> usize {
        self.depth
    }

    /// Returns the number of entries in the variations, at any depth.
    pub(crate) fn variation_entries(&self) -> usize {
        self.variation_entries
    }

    /// Returns the number of entries in the line and its variations together.
    fn total_entries(&self) -> usize {
        self.len() + self.variation_entries
    }

    /// Returns `false` only if the line is sure to have no route, comment or variation.
    pub(crate) fn may_have_annotations(&self) -> bool {
        !self.annotations.is_empty()
    }

    /// Returns the route of the move that led to a ply.
    pub(crate) fn route(&self, ply: usize) -> Option<&str> {
        self.annotations_at(ply)?.route.as_deref()
    }

    /// Returns the comment on the entry that led to a ply.
    pub(crate) fn comment(&self, ply: usize) -> Option<&str> {
        let comment = self.annotations_at(ply)?.comment.as_str();
        if comment.is_empty() { None } else { Some(comment) }
    }

    /// Returns the variations that leave the line at a ply.
    pub(crate) fn variations(&self, ply: usize) -> &[Self] {
        match self.annotations_at(ply) {
            Some(annotations) => &annotations.variations,
            None => &[],
        }
    }

    fn annotations_at(&self, ply: usize) -> Option<&Annotations<A>> {
        self.annotations.get(ply)?.as_deref()
    }

    /// Returns the annotations of a ply, and first makes empty ones if it has none.
    fn annotations_mut(&mut self, ply: usize) -> &mut Annotations<A> {
        if self.annotations.len() <= ply {
            self.annotations.resize_with(ply + 1, || None);
        }
        self.annotations[ply].get_or_insert_with(|| {
            Box::new(Annotations { route: None, comment: String::new(), variations: Vec::new() })
        })
    }

    /// Returns the variations that leave the line at any ply, but not those nested in them.
    fn direct_variations_mut(&mut self) -> impl Iterator<Item = &mut Self> {
        self.annotations.iter_mut().flatten().flat_map(|annotations| &mut annotations.variations)
    }

    pub(crate) fn push(&mut self, entry: Entry<A>) {
        self.entries.push(entry);
    }

    /// Sets or removes the route of the move that led to a ply.
    pub(crate) fn set_route(&mut self, ply: usize, route: Option<String>) {
        // Most moves have no route, and must not be given annotations just to say so.
        if route.is_some() || self.route(ply).is_some() {
            self.annotations_mut(ply).route = route.map(String::into_boxed_str);
        }
    }

    /// Adds the lines of a text to the comment at a ply. Blank lines are dropped, and so are the
    /// blanks around the others.
    pub(crate) fn add_comment(&mut self, ply: usize, new_text: &str) {
        for text_line in text::lines(new_text).map(text::trim) {
            if text_line.is_empty() {
                continue;
            }
            let comment = &mut self.annotations_mut(ply).comment;
            if !comment.is_empty() {
                comment.push('\n');
            }
            comment.extend(text_line.chars().map(replace_zero_byte));
        }
    }

    pub(crate) fn remove_comment(&mut self, ply: usize) {
        if self.comment(ply).is_some() {
            self.annotations_mut(ply).comment = String::new();
        }
    }

    /// Removes the comments of the line and of all its variations.
    pub(crate) fn remove_all_comments(&mut self) {
        for annotations in self.annotations.iter_mut().flatten() {
            annotations.comment = String::new();
            for variation in &mut annotations.variations {
                variation.remove_all_comments();
            }
        }
    }

    pub(crate) fn remove_all_variations(&mut self) {
        for annotations in self.annotations.iter_mut().flatten() {
            annotations.variations = Vec::new();
        }
        self.recount_variations();
    }

    /// Works out `depth` and `variation_entries` again, from those of the direct variations.
    fn recount_variations(&mut self) {
        let mut depth = 0;
        let mut entries = 0;
        for variation in self.direct_variations_mut() {
            depth = depth.max(variation.depth + 1);
            entries += variation.total_entries();
        }
        self.depth = depth;
        self.variation_entries = entries;
    }

    /// Cuts off the entries after a ply, with their annotations, and returns them as a line. The
    /// annotations of that ply itself stay.
    pub(crate) fn split_off(&mut self, ply: usize) -> Self {
        let mut rest = Self { entries: self.entries.split_off(ply), ..Self::default() };
        if self.annotations.len() > ply + 1 {
            let at_ply_zero = [None].into_iter();
            rest.annotations = at_ply_zero.chain(self.annotations.drain(ply + 1..)).collect();
            rest.recount_variations();
            self.variation_entries -= rest.variation_entries;
        }
        rest
    }

    /// Joins another line to the end of this one, which undoes [`split_off`](Self::split_off).
    pub(crate) fn append(&mut self, rest: Self) {
        if rest.may_have_annotations() {
            // Ply 0 of the rest is the last ply of this line, which keeps its own annotations.
            self.annotations.resize_with(self.len() + 1, || None);
            self.annotations.extend(rest.annotations.into_iter().skip(1));
        }
        self.entries.extend(rest.entries);
        self.depth = self.depth.max(rest.depth);
        self.variation_entries += rest.variation_entries;
    }

    /// Removes a variation, which must exist, and returns it.
    pub(crate) fn take_variation(&mut self, ply: usize, index: usize) -> Self {
        let variation = self.annotations_mut(ply).variations.remove(index);
        self.variation_entries -= variation.total_entries();
        variation
    }

    /// Adds a variation after the others at a ply, unless it is empty.
    pub(crate) fn push_variation(&mut self, ply: usize, variation: Self) {
        self.insert_variation(ply, self.variations(ply).len(), variation);
    }

    /// Inserts a variation among the others at a ply, unless it is empty.
    fn insert_variation(&mut self, ply: usize, index: usize, mut variation: Self) {
        if variation.entries.is_empty() {
            return;
        }
        variation.absorb_continuation();
        self.depth = self.depth.max(variation.depth + 1);
        self.variation_entries += variation.total_entries();

        // A game may have very many short variations, so none of them keeps spare capacity.
        variation.entries.shrink_to_fit();
        variation.annotations.shrink_to_fit();
        let variations = &mut self.annotations_mut(ply).variations;
        variations.reserve_exact(1);
        variations.insert(index, variation);
    }

    /// If any variations leave the very end of the line, makes the last of them part of the line.
    pub(crate) fn absorb_continuation(&mut self) {
        let end = self.len();
        let variation_count = self.variations(end).len();
        if variation_count > 0 {
            let continuation = self.take_variation(end, variation_count - 1);
            self.append(continuation);
        }
    }

    /// Makes a variation the rest of the line, and puts the old rest where that variation was.
    pub(crate) fn swap_rest_with_variation(&mut self, ply: usize, index: usize) {
        let variation = self.take_variation(ply, index);
        let old_rest = self.split_off(ply);
        self.append(variation);
        self.insert_variation(ply, index, old_rest);
    }

    /// Rearranges any variation that nests `limit` deep or more, so that it nests less deeply. No
    /// entry is lost, and this line's own entries stay as they are.
    pub(crate) fn keep_depth_below(&mut self, limit: usize) {
        if self.depth < limit {
            return;
        }
        for variation in self.direct_variations_mut() {
            if variation.depth + 1 >= limit {
                variation.follow_deepest_branches();
            }
        }
        self.recount_variations();
    }

    /// Rearranges the line and its variations so that each goes on by the deepest branch at every
    /// fork. A variation then nests no deeper than the branch that was followed instead of it. Each
    /// further level of nesting thus takes at least twice as many lines, so the depth is at most
    /// the binary logarithm of the number of lines.
    fn follow_deepest_branches(&mut self) {
        for variation in self.direct_variations_mut() {
            variation.follow_deepest_branches();
        }

        // Working backwards, this is how deeply the part of the line after `ply` nests.
        let mut depth_of_rest = 0;
        for ply in (0..self.annotations.len()).rev() {
            let depths = self.variations(ply).iter().map(Self::depth).enumerate();
            if let Some((deepest_index, depth)) = depths.max_by_key(|&(_, depth)| depth)
                && depth > depth_of_rest
            {
                self.swap_rest_with_variation(ply, deepest_index);
                depth_of_rest = depth;
            }
            for variation in self.variations(ply) {
                depth_of_rest = depth_of_rest.max(variation.depth + 1);
            }
        }
        self.recount_variations();
    }
}

impl<A: PartialEq> Line<A> {
    /// Returns the index of the variation that leaves a ply with this entry, if there is one.
    pub(crate) fn find_variation(&self, ply: usize, first_entry: &Entry<A>) -> Option<usize> {
        self.variations(ply).iter().position(|variation| variation.entries[0] == *first_entry)
    }

    /// Returns how many entries at the start of `other` repeat those of this line from a ply on.
    pub(crate) fn shared_len(&self, ply: usize, other: &Self) -> usize {
        let pairs = self.entries[ply..].iter().zip(&other.entries);
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }

    /// Adds a line that starts at a ply. It becomes a variation where it first differs from the
    /// lines that are known. Up to there, only its comments and its own variations are added.
    pub(crate) fn merge(&mut self, start: usize, mut line: Self) {
        let shared_len = self.shared_len(start, &line);
        let new_part = line.split_off(shared_len);
        self.merge_as_variation(start + shared_len, new_part);

        for (offset, annotations) in line.annotations.into_iter().enumerate() {
            let Some(annotations) = annotations else { continue };
            let ply = start + offset;
            if !self.comment_ends_with(ply, &annotations.comment) {
                self.add_comment(ply, &annotations.comment);
            }
            for variation in annotations.variations {
                self.merge(ply, variation);
            }
        }
    }

    /// Adds a line whose first entry differs from this line's at a ply. It is merged into the
    /// variation that begins with the same entry, or else becomes a new one.
    fn merge_as_variation(&mut self, ply: usize, line: Self) {
        let Some(first_entry) = line.entries.first() else { return };
        match self.find_variation(ply, first_entry) {
            Some(index) => {
                let mut known = self.take_variation(ply, index);
                known.merge(0, line);
                self.insert_variation(ply, index, known);
            }
            None => self.push_variation(ply, line),
        }
    }

    /// Returns whether the comment at a ply already ends with these whole lines of text.
    fn comment_ends_with(&self, ply: usize, last_lines: &str) -> bool {
        let Some(comment) = self.comment(ply) else { return false };
        let Some(before) = comment.strip_suffix(last_lines) else { return false };
        before.is_empty() || before.ends_with('\n')
    }
}

/// Keeps zero bytes out of comments, because the reader refuses a record with one as not text.
fn replace_zero_byte(character: char) -> char {
    if character == '\0' { char::REPLACEMENT_CHARACTER } else { character }
}
