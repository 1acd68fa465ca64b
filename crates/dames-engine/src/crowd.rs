//! Play among three to six, and in teams, by Monte Carlo search.
//!
//! So many rivals change the board too much between two turns for an exact line to hold. Each move
//! is instead tried against many likely rounds of replies, and judged by the chance to finish
//! first.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position, Seats};
use game_core::{Player, mix};
use game_search::{Simulator, WIN};

use crate::chance::{self, Doubt};
use crate::children::Children;
use crate::network::{Evaluation, MOVE, Task, Tempo};

/// How many of the network's favourite moves are simulated.
const CANDIDATES: usize = 12; // tune 4

/// How far a rival is taken to misjudge a move, or to know better.
const RIVALS_ERROR: u64 = 500; // tune 5

/// The searching colour's own moves in a simulation.
const HORIZON: u32 = 2; // tune 6

/// What one move nearer home adds to a score, so that a colour far ahead or behind still hurries.
const HASTE: i32 = 10; // tune 7

const ROOT_SPITE: i32 = 0; // tune 9
const OWN_SPITE: i32 = 0; // tune 10
const SPITE: i32 = 0; // tune 11
pub(crate) struct Crowd {
    evaluation: Evaluation<'static>,
    mover: Colour,
    /// The colours that were playing when the search began.
    playing: Seats,
    candidates: Vec<Move>,
    /// The moves that the mover is expected to need at the end of a simulation.
    par: i32,
}

impl Crowd {
    /// A search for the `wanted` best of some legal moves.
    pub(crate) fn new(position: &Position, mover: Colour, moves: &[Move], wanted: usize) -> Self {
        let (evaluation, mut children) =
            (Evaluation::shipped(Task::Crowd, position), Children::default());
        children.judge_only(&evaluation, position, mover, moves);
        if ROOT_SPITE > 0 && wanted == 1 {
            children.weigh_rivals(&evaluation, position, (mover, position.playing().iter().filter(|&c| c != mover).collect()), ROOT_SPITE);
        }
        let mut valued: Vec<(Move, i32)> = children.iter().collect();
        valued.sort_by_key(|&(_, score)| -score);
        let candidates = valued.iter().take(CANDIDATES.max(wanted)).map(|entry| entry.0).collect();
        let par = evaluation.estimate(position, mover, Tempo::ToMove) - HORIZON as i32 * MOVE;
        Self { evaluation, mover, playing: position.playing(), candidates, par }
    }

    /// The chance, times [`WIN`], that the mean score of some simulations stands for.
    pub(crate) fn chance(score: i32) -> i32 {
        (score + score / 49).clamp(0, WIN)
    }
}

impl Simulator<Position> for Crowd {
    fn candidates(&self, _: &Position) -> Vec<Move> {
        self.candidates.clone()
    }

    fn guess(&self, position: &Position, seed: u64) -> Option<Move> {
        let (mover, mut children) = (position.mover()?, Children::default());
        children.judge(&self.evaluation, position, mover);
        let spite = if mover == self.mover { OWN_SPITE } else { SPITE };
        if spite > 0 {
            children.weigh_rivals(&self.evaluation, position, (mover, position.playing().iter().filter(|&c| c != mover).collect()), spite);
        }
        let (best, top) = children.best();
        if mover == self.mover {
            return Some(best);
        }
        // A move has the same error in every simulation with this seed, so they compare fairly.
        let error = |candidate: Move| {
            let name = candidate.ends().map_or(0, |(from, to)| from.index() << 8 | to.index());
            (mix(seed ^ name as u64) % RIVALS_ERROR) as i32
        };
        let close = children.iter().filter(|&(_, score)| score > top - RIVALS_ERROR as i32);
        close.max_by_key(|&(candidate, score)| score + error(candidate)).map(|child| child.0)
    }

    fn evaluate(&self, position: &Position, _: Player) -> i32 {
        let (doubt, mut own) = (Doubt::of_crowd(position, self.evaluation.is_trained()), 0);
        let chance =
            chance::of_team(position, (self.mover, self.playing), doubt, |colour| {
                let tempo = Tempo::after_move(self.playing, self.mover, colour);
                let to_go = self.evaluation.estimate(position, colour, tempo);
                if colour == self.mover {
                    own = to_go;
                }
                to_go
            });
        // The cap on a score must not hide the haste of a colour that is sure to win.
        chance - chance / 50 + HASTE * (self.par.max(0) - own).clamp(-20 * MOVE, 20 * MOVE)
    }

    fn horizon(&self) -> u32 {
        HORIZON
    }
}
