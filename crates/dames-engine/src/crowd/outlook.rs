//! What the network expects of each colour of a crowd, after each move that is worth a look.

use alloc::{boxed::Box, vec::Vec};

use dames_chinoises::{Colour, Move, Position, Seats};
use game_core::Game;

use crate::chance::ByColour;
use crate::children::{Children, HOME, change, is_nearly_home};
use crate::network::{Change, Evaluation, MOVE, Tempo};
use crate::view::View;

/// No harm to the rivals makes up for a move that is worse for the mover by this much.
const MARGIN: i32 = 1500;

/// How many of the mover's favourite moves are also judged for the others.
const MOST_MOVES: usize = 10;

/// What it is worth to be the first team home, beyond the moves that it takes.
const FINISH_BONUS: i32 = 2 * MOVE;

/// What it costs to end the game in a rival's favour, by filling its goal.
const FORFEIT_COST: i32 = 20 * MOVE;

/// By colour: how much later it is expected home than it was at the root of the search.
pub(super) type Delays = [i16; 6];

/// A move, and what is expected after it.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) played: Move,
    pub(super) delays: Delays,
    /// Whether the move decides which team is the next to finish.
    pub(super) is_decisive: bool,
}

/// Judges the positions of one search.
pub(super) struct Forecaster<'search> {
    evaluation: &'search Evaluation<'static>,
    /// The colours that were playing at the root, and the moves that each then needed.
    colours: Seats,
    to_go_at_root: ByColour,
    children: Box<Children>,
    /// The moves that are kept, with the mover's scores.
    kept: Vec<(Move, i32)>,
    changes: Vec<Change>,
    estimates: Vec<i32>,
    outlooks: Vec<Outlook>,
}

impl<'search> Forecaster<'search> {
    pub(super) fn new(
        evaluation: &'search Evaluation<'static>,
        colours: Seats,
        to_go_at_root: ByColour,
    ) -> Self {
        Self {
            evaluation,
            colours,
            to_go_at_root,
            children: Box::default(),
            kept: Vec::new(),
            changes: Vec::new(),
            estimates: Vec::new(),
            outlooks: Vec::new(),
        }
    }

    /// The outlook after each of some legal moves at the root.
    pub(super) fn at_root(&mut self, position: &Position, moves: &[Move]) -> &[Outlook] {
        self.children.judge_only(self.evaluation, position, position.side_to_play(), moves);
        self.kept.clear();
        self.kept.extend(self.children.iter());
        self.judge_kept(position, [0; 6])
    }

    /// The outlook after each of the mover's better moves, where each colour has `made` so many
    /// moves since the root.
    pub(super) fn after(&mut self, position: &Position, made: ByColour) -> &[Outlook] {
        self.children.judge(self.evaluation, position, position.side_to_play());
        let floor = self.children.best().1 - MARGIN;
        self.kept.clear();
        self.kept.extend(self.children.iter().filter(|&(_, score)| score > floor));
        if self.kept.len() > MOST_MOVES {
            self.kept.sort_by_key(|&(_, score)| -score);
            self.kept.truncate(MOST_MOVES);
        }
        self.judge_kept(position, made)
    }

    fn judge_kept(&mut self, position: &Position, made: ByColour) -> &[Outlook] {
        let mover = position.side_to_play();
        let delay = |colour: Colour, to_go: i32| {
            let total = MOVE * made[colour.index()] + to_go - self.to_go_at_root[colour.index()];
            total.clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        self.outlooks.clear();
        // Where a filled goal wins, a move may also end the game for another colour.
        let may_end = position.playing().iter().any(|colour| is_nearly_home(position, colour));
        for &(played, score) in &self.kept {
            let is_decisive = may_end && is_decided(&position.after(played), mover);
            let to_go = match score {
                HOME if is_decisive => -FINISH_BONUS,
                HOME => 0,
                _ if is_decisive => FORFEIT_COST,
                _ => (-score).max(MOVE),
            };
            let mut delays = [0; 6];
            delays[mover.index()] = delay(mover, MOVE + to_go);
            self.outlooks.push(Outlook { played, delays, is_decisive });
        }
        for other in self.colours.iter().filter(|&other| other != mover) {
            self.estimates.clear();
            self.estimates.resize(self.kept.len(), 0);
            let is_playing = position.playing().contains(other);
            if is_playing {
                let view = View::of(position, other);
                self.changes.clear();
                self.changes.extend(self.kept.iter().map(|kept| change(view, false, kept.0)));
                let sums = self.evaluation.sums(position, other);
                let tempo = Tempo::after_move(position.playing(), mover, other);
                self.evaluation.add_outputs(&sums, tempo, &self.changes, 1, &mut self.estimates);
            }
            for (outlook, &estimate) in self.outlooks.iter_mut().zip(&self.estimates) {
                let to_go = if is_playing { estimate.max(MOVE) } else { 0 };
                outlook.delays[other.index()] = delay(other, to_go);
            }
        }
        &self.outlooks
    }
}

fn is_decided(child: &Position, mover: Colour) -> bool {
    child.is_over() || child.rank(mover).is_some()
}
