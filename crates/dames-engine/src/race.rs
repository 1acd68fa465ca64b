//! The shortest way home on a board where nobody else moves: a beam search, run ever wider.

use alloc::{boxed::Box, vec, vec::Vec};

use dames_chinoises::{Colour, Hole, Move, Position, Symmetry};
use game_core::{Game, mix};
use game_search::Budget;

use crate::children::{Children, HOME};
use crate::network::{Evaluation, MOVE, Task};
use crate::view::away;

/// The most positions kept for each move ahead. It bounds memory at about 100 MiB.
const WIDEST: usize = 1 << 17;

/// The beam narrows once less than this share of the way is left.
const NARROWING_PERCENT: i32 = 48;

/// More moves than any way home takes.
const LONGEST: usize = 100;

/// A line of one colour's own moves.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    pub(crate) moves: Vec<Move>,
    /// The estimate of the moves that are needed after these, which is 0 if they get home.
    pub(crate) rest: i32,
}

impl Plan {
    pub(crate) fn gets_home(&self) -> bool {
        self.rest == 0 && !self.moves.is_empty()
    }

    pub(crate) fn begins_with_one_of(&self, moves: &[Move]) -> bool {
        self.moves.first().is_some_and(|first| moves.contains(first))
    }

    /// The moves that it takes, times [`MOVE`].
    pub(crate) fn to_go(&self) -> i32 {
        MOVE * self.moves.len() as i32 + self.rest
    }

    /// What is left of the plan after its first move, if that still leads home from here.
    pub(crate) fn continued(&self, position: &Position, mover: Colour) -> Option<Self> {
        let (moves, mut end) = (self.moves.get(1..)?.to_vec(), *position);
        for &next in &moves {
            end = end.with_mover(mover).ok()?;
            end.play(next).ok()?;
        }
        end.place(mover).map(|_| Self { moves, rest: 0 })
    }
}

/// A move, and the place in the beam of the position that it is played in.
#[derive(Clone, Copy)]
struct Link {
    parent: u32,
    played: Move,
    cost: i32,
}

/// A position, with a hash of the mover's pegs and one of their mirror image.
#[derive(Clone, Copy)]
struct State {
    position: Position,
    keys: [u64; 2],
}

pub(crate) struct Race<'search, 'limits> {
    start: State,
    mover: Colour,
    first_moves: &'search [Move],
    evaluation: Evaluation<'static>,
    children: Box<Children>,
    /// By hole: its key, and that of its mirror image.
    keys: [[u64; 2]; Hole::COUNT],
    budget: &'search mut Budget<'limits>,
    /// The share of the budget at which this search must end.
    until: f64,
    best: Plan,
    /// Whether the present pass has had to leave out a position.
    is_narrowed: bool,
}

impl<'search, 'limits> Race<'search, 'limits> {
    /// A search for a way home that starts with one of these legal moves.
    pub(crate) fn new(
        position: &Position,
        mover: Colour,
        first_moves: &'search [Move],
        budget: &'search mut Budget<'limits>,
    ) -> Self {
        let mirror = mover.viewpoint().then(Symmetry::MIRROR).then(mover.viewpoint().inverse());
        let keys = Hole::ALL
            .map(|hole| [hole, hole.transformed(mirror)].map(|hole| mix(hole.index() as u64)));
        let key = |side: usize| {
            position.pegs(mover).iter().fold(0, |key, peg| key ^ keys[peg.index()][side])
        };
        Self {
            start: State { position: *position, keys: [key(0), key(1)] },
            mover,
            first_moves,
            evaluation: Evaluation::shipped(Task::Race, position),
            children: Box::default(),
            keys,
            budget,
            until: 1.0,
            best: Plan::default(),
            is_narrowed: true,
        }
    }

    /// The shortest plan found before this share of the budget is used, or else `known`, or else a
    /// promising start. `on_pass` is given the plan so far and the nodes spent, before each wider
    /// pass.
    pub(crate) fn search(
        mut self,
        known: Option<Plan>,
        until: f64,
        on_pass: impl Fn(&Plan, u64),
    ) -> Plan {
        (self.best, self.until) = (known.unwrap_or_default(), until);
        let widest = 4_usize.saturating_pow(self.budget.limits().max_depth()).min(WIDEST);
        let mut width = 1;
        loop {
            let before = self.budget.share_used();
            let is_complete = self.pass(width).is_some();
            // Cost goes with width, and a pass that is cut short is wasted.
            let after = self.budget.share_used();
            let affordable = 0.8 * (until - after) / (after - before).max(f64::MIN_POSITIVE);
            let growth = if affordable < 24.0 { affordable } else { 6.0 };
            let next = ((width as f64 * growth) as usize).min(widest);
            if !is_complete || !self.is_narrowed || next <= width {
                return self.best;
            }
            if !self.best.moves.is_empty() {
                on_pass(&self.best, self.budget.nodes());
            }
            width = next;
        }
    }

    /// Returns `None` if the budget ran out. The narrowest pass always ends, and so gives a plan.
    fn pass(&mut self, mut width: usize) -> Option<()> {
        let (is_narrowest, mut at_start) = (width == 1, None);
        self.is_narrowed = false;
        let mut seen: Vec<u64> = vec![0; (8 * width).max(1024).next_power_of_two()];
        let (mut beam, mut next_beam) = (vec![self.start], Vec::new());
        let mut trail: Vec<Vec<Link>> = Vec::new();
        while !beam.is_empty() && trail.len() < LONGEST {
            let (mut links, mut bar) = (Vec::with_capacity(2 * width + 64), i32::MAX);
            for (state, parent) in beam.iter().zip(0..) {
                let is_late = parent % 64 == 0 && self.budget.share_used() >= self.until;
                (self.budget.spend() && !is_late || is_narrowest).then_some(())?;
                // Each peg outside the goal needs a move of its own.
                let fewest = trail.len() + away(&state.position, self.mover).len();
                if self.best.gets_home() && fewest >= self.best.moves.len() {
                    continue;
                }
                self.judge(&state.position, trail.is_empty());
                for (played, score) in self.children.iter().filter(|child| -child.1 < bar) {
                    let link = Link { parent, played, cost: -score };
                    if score == HOME {
                        self.best = Plan { moves: line(&trail, link), rest: 0 };
                        return Some(());
                    }
                    let [key, mirrored] = self.keys_after(state, played);
                    let (key, slots) = (key.wrapping_add(mirrored), seen.len());
                    if score > -HOME
                        && core::mem::replace(&mut seen[key as usize & (slots - 1)], key) != key
                    {
                        links.push(link);
                    }
                }
                if links.len() > 2 * width {
                    bar = self.keep_cheapest(&mut links, width);
                }
            }
            self.keep_cheapest(&mut links, width);
            self.note_promise(&trail, &links);
            // The estimate is far better near home, so the last part of the way needs little width.
            let least = links.iter().map(|link| link.cost).min().unwrap_or(0);
            if width > 256 && 100 * least < NARROWING_PERCENT * *at_start.get_or_insert(least) {
                width = (width / 3).max(256);
            }
            next_beam.clear();
            next_beam.extend(
                links.iter().map(|link| self.child(&beam[link.parent as usize], link.played)),
            );
            core::mem::swap(&mut beam, &mut next_beam);
            links.shrink_to_fit();
            trail.push(links);
        }
        Some(())
    }

    fn judge(&mut self, position: &Position, is_first: bool) {
        if is_first {
            self.children.judge_only(&self.evaluation, position, self.mover, self.first_moves);
        } else {
            self.children.judge(&self.evaluation, position, self.mover);
        }
    }

    /// Until there is a way home, keeps the line that gets nearest.
    fn note_promise(&mut self, trail: &[Vec<Link>], links: &[Link]) {
        if let Some(&link) = links.iter().min_by_key(|link| link.cost)
            && (self.best.moves.is_empty() || link.cost.max(MOVE) < self.best.rest)
        {
            self.best = Plan { moves: line(trail, link), rest: link.cost.max(MOVE) };
        }
    }

    #[inline]
    fn keys_after(&self, state: &State, played: Move) -> [u64; 2] {
        let Some((from, to)) = played.ends() else { return state.keys };
        let (from, to) = (self.keys[from.index()], self.keys[to.index()]);
        [0, 1].map(|side| state.keys[side] ^ from[side] ^ to[side])
    }

    fn child(&self, state: &State, played: Move) -> State {
        let position = state.position.after(played);
        State {
            position: position.with_mover(self.mover).unwrap_or(position),
            keys: self.keys_after(state, played),
        }
    }

    /// Returns the cost that a link must now stay below. The order of those that stay is kept, so
    /// that it depends on no sorting method.
    fn keep_cheapest(&mut self, links: &mut Vec<Link>, count: usize) -> i32 {
        if links.len() <= count {
            return i32::MAX;
        }
        self.is_narrowed = true;
        let key = |(link, place): (&Link, i64)| i64::from(link.cost) << 32 | place;
        let mut keys: Vec<i64> = links.iter().zip(0..).map(key).collect();
        let (bar, mut place) = (*keys.select_nth_unstable(count).1, -1);
        links.retain(|link| {
            place += 1;
            key((link, place)) < bar
        });
        (bar >> 32) as i32
    }
}

fn line(trail: &[Vec<Link>], last: Link) -> Vec<Move> {
    let (mut moves, mut link) = (vec![last.played], last);
    for links in trail.iter().rev() {
        link = links[link.parent as usize];
        moves.push(link.played);
    }
    moves.reverse();
    moves
}
