//! Lists the moves of a position and gives each a static score, all in one pass.
//!
//! The scores order the moves so well that a search needs to try very few of them.
//!
//! A move's *static score* is the evaluation of the position after it, with no search. The mover's
//! *lead* is the number of moves that its rival needs to get home, less the number that it needs
//! itself. A *retreat* is a move that goes back a row or more and away from the goal, and an
//! *advance* is any other move.

use dames_chinoises::{Colour, Ending, Move, MoveList, Position};
use game_core::Game;

use super::accumulator::{Accumulator, Owner};
use super::evaluator::Evaluation;
use super::network::{MOVE, Tempo};
use super::view::{View, pegs_outside_goal};

/// The score of a move that brings the mover home. No estimate comes near it.
pub const HOME: i32 = 200 * MOVE;

/// The capacity of the buffer, which is more than the legal moves of any position.
const MOST_MOVES: usize = 1024;

/// A move with its score. The higher the score, the better the move is for the mover.
#[derive(Clone, Copy, Debug)]
pub struct ScoredMove {
    /// The move.
    pub played: Move,
    /// Its score, in thousandths of a move.
    pub score: i32,
}

/// A buffer for some moves of one position, and their scores.
///
/// First fill it with one of the `list` methods, and then call one of the `score` methods. It is
/// large, so a search makes one and uses it for every position.
#[derive(Clone, Debug)]
pub struct ScoredMoves {
    legal_moves: MoveList,
    moves: [Move; MOST_MOVES],
    scores: [i32; MOST_MOVES],
    /// How many of the moves and scores are in use.
    len: usize,
}

impl Default for ScoredMoves {
    fn default() -> Self {
        Self { legal_moves: MoveList::new(), moves: [Move::PASS; _], scores: [0; _], len: 0 }
    }
}

impl ScoredMoves {
    /// Returns the listed moves with their scores.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = ScoredMove> + Clone {
        let pairs = self.moves[..self.len].iter().zip(&self.scores);
        pairs.map(|(&played, &score)| ScoredMove { played, score })
    }

    /// Returns the move with the highest score, or the first of several that share it.
    #[inline]
    pub fn best(&self) -> ScoredMove {
        let index = index_of_best(self.scores[..self.len].iter().copied());
        ScoredMove { played: self.moves[index], score: self.scores[index] }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Lists these moves, which must be legal.
    pub fn list(&mut self, moves: &[Move]) -> &mut Self {
        self.moves[..moves.len()].copy_from_slice(moves);
        self.len = moves.len();
        self
    }

    /// Lists the legal moves that pass a test.
    #[inline(always)]
    pub(crate) fn list_matching(
        &mut self,
        position: &Position,
        mut test: impl FnMut(Move) -> bool,
    ) {
        position.list_moves(&mut self.legal_moves);
        // Every move is written, and the count goes up only for those that pass. That leaves no
        // branch to mispredict.
        let mut count = 0;
        for &candidate in &self.legal_moves {
            self.moves[count % MOST_MOVES] = candidate;
            count += usize::from(test(candidate));
        }
        self.len = count;
    }

    /// Lists the legal moves that are no retreat, or all of them if the mover can only retreat.
    #[inline]
    pub fn list_advances(&mut self, position: &Position) -> &mut Self {
        let view = View::of(position, position.side_to_play());
        self.list_matching(position, |candidate| !view.is_retreat(candidate));
        if self.is_empty() {
            self.list_matching(position, |_| true);
        }
        self
    }

    /// Scores each listed move by the estimated length of the mover's way home after it. The score
    /// is minus that length, so that higher is better.
    pub fn score_way_home(&mut self, evaluation: &Evaluation, position: &Position) -> &Self {
        let mover = evaluation.accumulator(position, position.side_to_play());
        let scores = &mut self.scores[..self.len];
        mover.estimate_after_each(Owner::Own, &self.moves[..self.len], Tempo::Waiting, scores);
        for score in scores {
            *score = -*score;
        }
        if is_nearly_home(position, position.side_to_play()) {
            self.score_finishes(position);
        }
        self
    }

    /// Scores each listed move by the mover's lead after it, over the colour that faces it.
    pub fn score_lead(&mut self, evaluation: &Evaluation, position: &Position) -> &Self {
        let mover = position.side_to_play();
        let rival = mover.opposite();
        self.estimate_leads(
            &evaluation.accumulator(position, mover),
            &evaluation.accumulator(position, rival),
        );
        if is_nearly_home(position, mover) || is_nearly_home(position, rival) {
            self.score_finishes(position);
        }
        self
    }

    /// Scores each listed move by the network's estimate of the mover's lead. It does not notice a
    /// move that ends the game: [`score_finishes`](Self::score_finishes) does that.
    #[inline]
    pub(crate) fn estimate_leads(&mut self, mover: &Accumulator, rival: &Accumulator) {
        mover.lead_after_each(rival, &self.moves[..self.len], &mut self.scores[..self.len]);
    }

    /// Gives [`HOME`] to each move that brings the mover home, and minus that to each move that
    /// ends the game in another colour's favour.
    pub(crate) fn score_finishes(&mut self, position: &Position) {
        let mover = position.side_to_play();
        for (&candidate, score) in self.moves[..self.len].iter().zip(&mut self.scores) {
            let after = position.after(candidate);
            if after.place(mover).is_some() {
                *score = HOME;
            } else if after.is_over() {
                *score = -HOME;
            }
        }
    }
}

/// Returns the fewest plies after which this colour could have finished.
#[inline]
pub(crate) fn fewest_moves_to_finish(position: &Position, colour: Colour) -> usize {
    let rules = position.rules();
    let pegs_to_bring = pegs_outside_goal(position, colour).len();
    if rules.ending() != Ending::GoalFilled {
        return pegs_to_bring;
    }
    let holes_to_fill = (rules.goal(colour) - position.occupied()).len();
    pegs_to_bring.min(holes_to_fill)
}

/// Returns whether one move might bring a colour home, or fill its goal where that ends the game.
#[inline]
pub(crate) fn is_nearly_home(position: &Position, colour: Colour) -> bool {
    fewest_moves_to_finish(position, colour) <= 1
}

/// Returns the index of the highest score, or of the first of several that share it.
///
/// Each score is packed with its index into one number, so that a single vectorised maximum finds
/// both. The index is counted backwards, so that the first one wins a tie.
#[inline]
pub(crate) fn index_of_best(scores: impl Iterator<Item = i32>) -> usize {
    const LAST_INDEX: i32 = MOST_MOVES as i32 - 1;
    let packed =
        scores.zip(0..).map(|(score, index)| score * (LAST_INDEX + 1) + (LAST_INDEX - index));
    let best = packed.max().unwrap_or(LAST_INDEX);
    (LAST_INDEX - (best & LAST_INDEX)) as usize
}
