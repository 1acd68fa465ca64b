//! Plays games, and turns them into samples by temporal differences.

mod crowd;
mod duel;
mod race;
mod stranger;
mod way_home;

use dames_chinoises::{Colour, Move, Position, Rules, SetupError};
use dames_engine::tuning::{Children, Evaluation, MOVE, Network, Task};
use game_core::random;
use game_search::Table;
use rand::{Rng, RngExt};

use crate::learner::Sample;

/// The share of a later surprise that is passed back to each earlier move.
const LAMBDA: f32 = 0.7;

const MOST_MOVES: usize = 70;

/// A colour that has come no nearer for so many moves must advance. A young network would
/// otherwise shuffle for ever, and never see what getting home is worth.
const PATIENCE: u32 = 3;

pub(crate) struct SelfPlay<'race> {
    task: Task,
    rules: Rules,
    depth: u32,
    /// Whether races are also learnt backwards, and a position from the last of those to start
    /// from.
    pub(crate) goes_both_ways: bool,
    next_start: Option<Position>,
    /// Whether some colours are strangers, whose choice of moves is not learnt.
    pub(crate) has_strangers: bool,
    race: Option<Evaluation<'race>>,
    children: Children,
    table: Table,
    /// The moves of the colours that have finished, and their number.
    finished: (usize, usize),
}

/// One move of a game, with the scores of the best move and, if known, of the one played.
struct Turn {
    before: Position,
    colour: Colour,
    played: Move,
    best: f32,
    expected: Option<f32>,
}

/// By colour: the least distance that its pegs have had to go, and its moves since then.
struct Idleness([(u32, u32); 6]);

impl Idleness {
    const NONE: Self = Self([(u32::MAX, 0); 6]);

    /// Call it at each turn. Returns the longest advance, if the mover has idled too long.
    fn forced(
        &mut self,
        position: &Position,
        children: &Children,
        rng: &mut impl Rng,
    ) -> Option<(Move, i32)> {
        let mover = position.mover()?;
        let tip = position.rules().board().tip(mover.opposite());
        let distance = position.pegs(mover).iter().map(|peg| peg.distance(tip)).sum();
        let (least, idle) = &mut self.0[mover.index()];
        (*least, *idle) = if distance < *least { (distance, 0) } else { (*least, *idle + 1) };
        let gain =
            |next: Move| next.ends().map(|(from, to)| 99 + from.distance(tip) - to.distance(tip));
        let advance = || {
            children
                .iter()
                .max_by_key(|&(next, score)| (gain(next), score + rng.random_range(0..MOVE)))
        };
        (*idle >= PATIENCE).then(advance)?
    }
}

fn in_moves(score: i32) -> f32 {
    score as f32 / MOVE as f32
}

impl<'race> SelfPlay<'race> {
    pub(crate) fn new(task: Task, rules: Rules, depth: u32, race: Option<&'race Network>) -> Self {
        let (race, table) =
            (race.map(|race| Evaluation::new(Task::Race, race)), Table::new(1 << 18));
        Self {
            task,
            rules,
            depth,
            goes_both_ways: false,
            next_start: None,
            has_strangers: false,
            race,
            children: Children::default(),
            table,
            finished: (0, 0),
        }
    }

    pub(crate) fn take_mean_length(&mut self) -> f64 {
        let (moves, colours) = std::mem::take(&mut self.finished);
        moves as f64 / colours as f64
    }

    pub(crate) fn play(
        &mut self,
        network: &Network,
        rng: &mut impl Rng,
        samples: &mut Vec<Sample>,
    ) {
        let evaluation = Evaluation::new(self.task, network);
        match self.task {
            Task::Duel => self.duel(&evaluation, rng, samples),
            Task::Race | Task::Crowd => self.run_home(&evaluation, rng, samples),
        }
    }

    /// About how many moves a colour takes to cross the board: 28 in the usual game.
    fn usual_length(&self) -> usize {
        let board = self.rules.board();
        let across = board.tip(Colour::A).distance(board.tip(Colour::D)) as usize;
        5 * across / 4 + 4 * self.rules.pegs().count() / 5
    }

    /// The start for so many players, or for three where there is no room for them.
    fn start(&self, players: usize) -> Result<Position, SetupError> {
        Position::start(players, self.rules).or_else(|_| Position::start(3, self.rules))
    }

    /// A search meets bad moves too, so now and then one is played: a good second best, or any.
    fn explore(&self, one_in: u32, rng: &mut impl Rng) -> Option<(Move, i32)> {
        (random::below(one_in, rng) == 0).then_some(())?;
        let spread = [MOVE / 3, MOVE / 3, MOVE, 3 * MOVE][rng.random_range(0..4)];
        self.children.iter().max_by_key(|&(_, score)| score + rng.random_range(0..spread))
    }
}
