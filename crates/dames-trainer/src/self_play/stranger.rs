//! A *stranger*: a rival in self-play that does not play as the network does.
//!
//! A network does not see which jumps are open, so in plain self-play nobody blocks the ladder
//! (*échelle*) that is about to be used. People and searches do block it, and so does a stranger.
//!
//! A ladder is a line of spaced pegs along which another peg can jump several times in one move.
//! Scores are in thousandths of a move. *Plain distances* are the untrained evaluation, which adds
//! up a cost for each peg by its distance from the goal.

use dames_chinoises::{Colour, Move, MoveList, Position, Rules};
use dames_engine::tuning::{Evaluation, MOVE, ScoredMove, ScoredMoves, Task, View};
use game_core::Game;
use rand::{Rng, RngExt};

/// The number of a stranger's best moves for which it checks the jumps that would be open
/// afterwards.
const CANDIDATES: usize = 6;

/// The bound on the random noise that a stranger adds to each score.
const LARGEST_ERROR: i32 = MOVE / 3;

pub(super) struct Stranger<'network> {
    evaluation: Evaluation<'network>,
    /// What each step of its own longest next move adds to a score.
    own_step_bonus: i32,
    /// What each step of a rival's longest next move takes off a score.
    rival_step_penalty: i32,
}

impl<'network> Stranger<'network> {
    /// Returns a stranger with a random bonus and penalty. Most judge their way home by plain
    /// distances, and one in three by the `trained` evaluation.
    pub(super) fn new(trained: &Evaluation<'network>, rules: Rules, rng: &mut impl Rng) -> Self {
        let evaluation = if rng.random_ratio(1, 3) {
            trained.clone()
        } else {
            Evaluation::untrained(Task::Race, rules)
        };
        Self {
            evaluation,
            own_step_bonus: rng.random_range(40..120),
            rival_step_penalty: rng.random_range(20..90),
        }
    }

    /// Returns its move. It leaves all its moves but the retreats in `scored`, with their scores.
    pub(super) fn choose(
        &self,
        position: &Position,
        scored: &mut ScoredMoves,
        rng: &mut impl Rng,
    ) -> Move {
        scored.list_advances(position).score_way_home(&self.evaluation, position);
        let mut candidates: Vec<ScoredMove> = scored.iter().collect();
        for candidate in &mut candidates {
            candidate.score += rng.random_range(0..LARGEST_ERROR);
        }
        candidates.sort_by_key(|candidate| -candidate.score);
        candidates.truncate(CANDIDATES);

        let mover = position.side_to_play();
        let mut list = MoveList::new();
        let best = candidates.into_iter().max_by_key(|candidate| {
            candidate.score
                + self.worth_of_jumps(&position.after(candidate.played), mover, &mut list)
        });
        best.map_or(Move::PASS, |best| best.played)
    }

    /// Returns what the longest next moves of all colours are worth to the stranger's `own` colour.
    fn worth_of_jumps(&self, position: &Position, own: Colour, list: &mut MoveList) -> i32 {
        let worth = |colour: Colour| {
            let per_step =
                if colour == own { self.own_step_bonus } else { -self.rival_step_penalty };
            per_step * longest_gain(position, colour, list)
        };
        position.playing().iter().map(worth).sum()
    }
}

/// Returns the most steps that a colour could gain if it were to move.
fn longest_gain(position: &Position, colour: Colour, list: &mut MoveList) -> i32 {
    let Ok(position) = position.with_mover(colour) else { return 0 };
    position.list_moves(list);
    let view = View::of(&position, colour);
    list.iter().map(|&candidate| view.gain(candidate)).max().unwrap_or(0)
}
