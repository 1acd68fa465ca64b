//! Play among three to six, and in teams, by Monte Carlo search.
//!
//! So many rivals change the board too much between two turns for an exact line to hold. Each move
//! is instead tried against many likely rounds of replies, and judged by the chance to finish
//! first.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Jumps, Move, Position, Seats};
use game_core::{Player, mix};
use game_search::{Simulator, WIN};

use crate::chance::{self, Doubt};
use crate::children::{Children, HOME, Rivalry};
use crate::network::{Evaluation, MOVE, Task, Tempo};

/// How many of the network's favourite moves are simulated.
const CANDIDATES: usize = 6;

/// Up to so many colours, a rival's best reply is worth foreseeing. With more, replies change each
/// other so much that a wide spread of them is the better guess.
const FEW: usize = 3;

/// How far a rival is taken to misjudge a move, or to know better: among few, and among many.
const RIVALS_ERROR: [u32; 2] = [400, 5 * MOVE as u32];

/// The searching colour's own moves in a simulation, likewise.
const HORIZON: [u32; 2] = [3, 2];

/// Within a simulation, no harm to the rivals makes up for a move that is worse by this much.
const MARGIN: i32 = 3 * MOVE / 2;

/// What one move nearer home adds to a score, so that a colour far ahead or behind still hurries.
const HASTE: i32 = 10;

pub(crate) struct Crowd {
    evaluation: Evaluation<'static>,
    mover: Colour,
    /// The colours that were playing when the search began.
    playing: Seats,
    has_many: bool,
    candidates: Vec<Move>,
    /// The moves that the mover is expected to need at the end of a simulation.
    par: i32,
}

/// A colour that minds the other teams' way as much as its own.
fn rivalry(position: &Position, colour: Colour, margin: i32) -> Rivalry {
    let team = position.rules().teams().of(colour);
    let rivals = position.playing().iter().filter(|&other| !team.contains(other)).collect();
    Rivalry { rivals, spite: 100, margin }
}

impl Crowd {
    /// A search for the `wanted` best of some legal moves.
    pub(crate) fn new(position: &Position, mover: Colour, moves: &[Move], wanted: usize) -> Self {
        let (evaluation, mut children) =
            (Evaluation::shipped(Task::Crowd, position), Children::default());
        children.judge_only(&evaluation, position, mover, moves);
        children.weigh_rivals(&evaluation, position, mover, rivalry(position, mover, 4 * HOME));
        let mut valued: Vec<(Move, i32)> = children.iter().collect();
        valued.sort_by_key(|&(_, score)| -score);
        let candidates = valued.iter().take(CANDIDATES.max(wanted)).map(|entry| entry.0).collect();
        let has_many = position.playing().len() > FEW;
        let simulated = HORIZON[usize::from(has_many)] as i32 * MOVE;
        let par = evaluation.estimate(position, mover, Tempo::ToMove) - simulated;
        Self { evaluation, mover, playing: position.playing(), has_many, candidates, par }
    }

    /// The chance, times [`WIN`], after a move whose simulations have this mean score. Rivals with
    /// long jumps are less foreseeable than they are simulated, above all when they are few. That
    /// makes a close finish look settled, so the plain estimates temper it.
    pub(crate) fn chance(&self, child: &Position, score: i32) -> i32 {
        let simulated = (score + score / 49).clamp(0, WIN);
        let twelfths = match child.rules().jumps() {
            Jumps::Classic => 0,
            _ if self.has_many => 1,
            _ => 3,
        };
        simulated + (self.outlook(child).0 - simulated) * twelfths / 12
    }

    /// The team's chance by the estimates alone, and the moves that the mover still needs.
    fn outlook(&self, position: &Position) -> (i32, i32) {
        let (doubt, mut own) =
            (Doubt::of_crowd(position, self.evaluation.is_trained(), self.has_many), 0);
        let chance = chance::of_team(position, (self.mover, self.playing), doubt, |colour| {
            let tempo = Tempo::after_move(self.playing, self.mover, colour);
            let to_go = self.evaluation.estimate(position, colour, tempo);
            if colour == self.mover {
                own = to_go;
            }
            to_go
        });
        (chance, own)
    }
}

impl Simulator<Position> for Crowd {
    fn candidates(&self, _: &Position) -> Vec<Move> {
        self.candidates.clone()
    }

    fn guess(&self, position: &Position, seed: u64) -> Option<Move> {
        let (mover, mut children) = (position.mover()?, Children::default());
        let is_own = position.rules().teams().of(self.mover).contains(mover);
        children.judge(&self.evaluation, position, mover);
        if is_own || !self.has_many {
            children.weigh_rivals(
                &self.evaluation,
                position,
                mover,
                rivalry(position, mover, MARGIN),
            );
        }
        if is_own {
            return Some(children.best().0);
        }
        // A move has the same error in every simulation with this seed, so they compare fairly.
        let largest = u64::from(RIVALS_ERROR[usize::from(self.has_many)]);
        let error = |candidate: Move| {
            let name = candidate.ends().map_or(0, |(from, to)| from.index() << 8 | to.index());
            (((mix(seed ^ name as u64) >> 32) * largest) >> 32) as i32
        };
        children
            .iter()
            .max_by_key(|&(candidate, score)| score + error(candidate))
            .map(|child| child.0)
    }

    fn evaluate(&self, position: &Position, _: Player) -> i32 {
        let (chance, own) = self.outlook(position);
        // The cap on a score must not hide the haste of a colour that is sure to win.
        chance - chance / 50 + HASTE * (self.par.max(0) - own).clamp(-20 * MOVE, 20 * MOVE)
    }

    fn horizon(&self) -> u32 {
        HORIZON[usize::from(self.has_many)]
    }
}
