//! Plays a few likely rounds after a move, and tells how every colour then stands.
//!
//! To be quick, a playout scores a move with the network only the first time that it meets it, and
//! caches its *gain*: how much the move reduced the estimate of the mover's moves to go. Only the
//! colour that moves at the root has its better moves scored afresh at each turn.
//!
//! A colour's *delay* is how much later it is expected home than it was at the root of the search.
//! Gains and delays are in thousandths of a move. A *retreat* is a move that goes back a row or
//! more and away from the goal, and an *advance* is any other move. An *accumulator* holds the sums
//! of the network's hidden layer for one colour, and is updated move by move.

use alloc::{boxed::Box, vec::Vec};
use core::{array, mem};

use dames_chinoises::{Colour, Move, MoveList, Position};
use game_core::mix;

use super::forecast::is_decided;
use super::interests::Delays;
use super::root::{FINISH_BONUS, Root};
use crate::evaluation::{Accumulator, MOVE, Owner, ScoredMove, Tempo, View, index_of_best};
use crate::search::move_table::{MoveTable, slot_of};
use crate::search::teams::ByColour;

/// The gain of a move that has not been scored yet.
const UNKNOWN: i16 = i16::MAX;

/// The gain of a retreat, which is lower than that of any advance.
const RETREAT: i16 = -20_000;

/// The bound on the random noise that is added to the gains of every colour but the root's mover.
/// It models both their mistakes and the network's. With several rivals, a wide spread of replies
/// is a better guess than the single likeliest one.
const LARGEST_ERROR: i32 = 1600;

/// How near to the best a move's cached gain must be for the root's mover to score it afresh.
const RECHECK_MARGIN: i32 = 1800;

/// The state that the playouts of one thread share.
pub(super) struct Playouts<'search> {
    root: &'search Root<'search>,
    /// The colours that are playing at the root. The accumulators are in this order.
    colours: Vec<Colour>,
    root_accumulators: Vec<Accumulator<'search>>,
    /// The accumulators of the position that the playout has reached.
    accumulators: Vec<Accumulator<'search>>,
    /// Room for the accumulators after the next move.
    next_accumulators: Vec<Accumulator<'search>>,
    /// For each colour, how much each move shortened its way home when it was first met.
    gains: [MoveTable; 6],
    legal_moves: Box<MoveList>,
    /// The legal moves with their cached gains.
    choices: Vec<ScoredMove>,
    rechecked: Vec<Move>,
    estimates: Vec<i32>,
    /// The moves of the last playout.
    line: Vec<Move>,
}

impl<'search> Playouts<'search> {
    pub(super) fn new(root: &'search Root<'search>) -> Self {
        let colours: Vec<Colour> = root.position.playing().iter().collect();
        let accumulators: Vec<Accumulator> = colours
            .iter()
            .map(|&colour| root.evaluation.accumulator(root.position, colour))
            .collect();
        Self {
            root,
            colours,
            root_accumulators: accumulators.clone(),
            next_accumulators: accumulators.clone(),
            accumulators,
            gains: array::from_fn(|_| MoveTable::filled_with(UNKNOWN)),
            legal_moves: Box::default(),
            choices: Vec::new(),
            rechecked: Vec::new(),
            estimates: Vec::new(),
            line: Vec::new(),
        }
    }

    /// Returns the moves of the last playout.
    pub(super) fn line(&self) -> &[Move] {
        &self.line
    }

    /// Plays the `first` move and then this number of `rounds`, and returns the delays at the end.
    /// It ends early if a colour finishes.
    ///
    /// With the same seed each move gets the same noise, whatever the first move. Most of the luck
    /// then cancels when two first moves are compared.
    pub(super) fn play(&mut self, first: Move, rounds: usize, mut seed: u64) -> Delays {
        let mut position = *self.root.position;
        let mut moves_made = [0; 6];
        let mut next = first;
        self.line.clear();
        loop {
            let mover = position.side_to_play();
            position.play_unchecked(next);
            self.follow(mover, next, &position);
            moves_made[mover.index()] += 1;
            self.line.push(next);

            let has_one_finished = position.playing() != self.root.position.playing();
            if has_one_finished || self.line.len() > rounds * self.colours.len() {
                return self.delays(&position, mover, moves_made);
            }
            seed = mix(seed);
            next = self.choose(&position, seed);
        }
    }

    /// Brings the accumulators up to date with a move, which has led to the position `after`.
    fn follow(&mut self, mover: Colour, played: Move, after: &Position) {
        let before =
            if self.line.is_empty() { &self.root_accumulators } else { &self.accumulators };
        for (index, &colour) in self.colours.iter().enumerate() {
            let owner = if colour == mover { Owner::Own } else { Owner::Other };
            self.next_accumulators[index].follow(&before[index], owner, played, after);
        }
        mem::swap(&mut self.accumulators, &mut self.next_accumulators);
    }

    fn delays(&self, end: &Position, last_mover: Colour, moves_made: ByColour) -> Delays {
        let mut delays = [0; 6];
        for (&colour, accumulator) in self.colours.iter().zip(&self.accumulators) {
            let tempo = Tempo::after_move(self.root.position.playing(), last_mover, colour);
            let to_go = match end.place(colour) {
                None => accumulator.estimate(tempo).max(MOVE),
                Some(_) if is_decided(end, last_mover) => -FINISH_BONUS,
                Some(_) => 0,
            };
            delays[colour.index()] = self.root.delay(colour, moves_made[colour.index()], to_go);
        }
        delays
    }

    /// Returns a move that the colour to move is likely to make.
    fn choose(&mut self, position: &Position, seed: u64) -> Move {
        let mover = position.side_to_play();
        let index = self.colours.iter().take_while(|&&colour| colour != mover).count();
        let best_gain = self.list_choices(position, index);
        if mover == self.root.position.side_to_play() {
            return self.best_when_rechecked(index, best_gain - RECHECK_MARGIN);
        }

        let error = |played: Move| {
            let random = mix(seed ^ slot_of(played) as u64) >> 32;
            ((random * LARGEST_ERROR as u64) >> 32) as i32
        };
        let contenders =
            self.choices.iter().filter(|choice| choice.score >= best_gain - LARGEST_ERROR);
        let chosen = contenders.max_by_key(|choice| choice.score + error(choice.played));
        chosen.map_or(Move::PASS, |choice| choice.played)
    }

    /// Fills `choices` for the colour to move, which has this `index`. Returns the best gain.
    fn list_choices(&mut self, position: &Position, index: usize) -> i32 {
        let mover = position.side_to_play();
        let view = View::of(position, mover);
        let accumulator = &self.accumulators[index];
        let gains = &mut self.gains[mover.index()];
        position.list_moves(&mut self.legal_moves);

        self.choices.clear();
        self.choices.extend(self.legal_moves.iter().map(|&played| {
            if gains[played] == UNKNOWN {
                gains[played] =
                    if view.is_retreat(played) { RETREAT } else { gain_of(accumulator, played) };
            }
            ScoredMove { played, score: gains[played].into() }
        }));
        self.choices.iter().map(|choice| choice.score).max().unwrap_or(0)
    }

    /// Scores the choices that gained at least `least_gain` with the network, and returns the best.
    fn best_when_rechecked(&mut self, index: usize, least_gain: i32) -> Move {
        let contenders = self.choices.iter().filter(|choice| choice.score >= least_gain);
        self.rechecked.clear();
        self.rechecked.extend(contenders.map(|choice| choice.played));
        self.estimates.resize(self.rechecked.len(), 0);
        let accumulator = &self.accumulators[index];
        accumulator.estimate_after_each(
            Owner::Own,
            &self.rechecked,
            Tempo::Waiting,
            &mut self.estimates,
        );
        self.rechecked[index_of_best(self.estimates.iter().map(|estimate| -estimate))]
    }
}

/// Returns how much one of a colour's own moves shortens its way home.
fn gain_of(accumulator: &Accumulator, played: Move) -> i16 {
    let mut estimates = [0; 2];
    accumulator.estimate_after_each(
        Owner::Own,
        &[Move::PASS, played],
        Tempo::Waiting,
        &mut estimates,
    );
    let [before, after] = estimates;
    (before - after).clamp(i32::from(RETREAT) + 1, i32::from(UNKNOWN) - 1) as i16
}
