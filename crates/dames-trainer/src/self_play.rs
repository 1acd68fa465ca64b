//! Plays games, and turns them into samples by temporal differences.

use std::sync::atomic::AtomicBool;

use dames_chinoises::{Colour, Ending, Move, Position, Rules, Seats};
use dames_engine::tuning::{Children, Duel, Evaluation, HOME, MOVE, Network, Task, Tempo, is_race};
use game_core::{Game, random};
use game_search::{Budget, Limits, Table};
use rand::{Rng, RngExt, seq::IteratorRandom};

use crate::learner::Sample;

/// The share of a later surprise that is passed back to each earlier move.
const LAMBDA: f32 = 0.7;

const MOST_MOVES: usize = 70;

/// After so many moves in all, a duel is taken more and more for a race. A stand-off or a blocked
/// goal then saves nobody from losing.
const LONG_DUEL: usize = 56;

/// A colour that has come no nearer for so many moves must advance. A young network would
/// otherwise shuffle for ever, and never see what getting home is worth.
const PATIENCE: u32 = 3;

/// How much a colour in a crowd minds its rivals' way, in hundredths of its own. Colours that
/// never did would learn to share ladders, and count on help that no real rival gives.
const SPITES: [i32; 4] = [50, 100, 100, 150];

/// A lead in a duel counts for at most so many moves.
const LARGEST_LEAD: f32 = 10.0;

pub(crate) struct SelfPlay<'race> {
    task: Task,
    rules: Rules,
    depth: u32,
    /// Whether races are also learnt backwards, and a position from the last of those to start
    /// from.
    pub(crate) goes_both_ways: bool,
    next_start: Option<Position>,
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

/// The moves that a colour is charged once its goal is full. A stranger there lets it stop, so that
/// no game is spoilt. Its pegs outside cost more than bringing them, or facing colours would learn
/// to stay at home for each other.
fn charge_when_done(position: &Position, colour: Colour) -> Option<f32> {
    let (goal, tip) =
        (position.rules().goal(colour), position.rules().board().tip(colour.opposite()));
    let outside = (position.pegs(colour) - goal).iter().map(|peg| peg.distance(tip) as f32 / 2.5);
    (goal.is_subset(position.occupied()) && !goal.is_disjoint(position.pegs(colour)))
        .then(|| outside.sum())
}

/// A's pegs as seen from its goal.
fn reversed(position: &Position) -> Option<Position> {
    let pegs = position.pegs(Colour::A).transformed(Colour::D.viewpoint());
    Position::from_pegs(pegs.iter().map(|peg| (peg, Colour::A)), Colour::A, position.rules()).ok()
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

    /// A search meets bad moves too, so now and then one is played: a good second best, or any.
    fn explore(&self, one_in: u32, rng: &mut impl Rng) -> Option<(Move, i32)> {
        (random::below(one_in, rng) == 0).then_some(())?;
        let spread = [MOVE / 3, MOVE / 3, MOVE, 3 * MOVE][rng.random_range(0..4)];
        self.children.iter().max_by_key(|&(_, score)| score + rng.random_range(0..spread))
    }

    /// Each colour minds its own way. A race may start from a crowd's untidy pegs.
    fn run_home(&mut self, evaluation: &Evaluation, rng: &mut impl Rng, samples: &mut Vec<Sample>) {
        let counts = if self.rules == Rules::default() {
            [3, 3, 3, 3, 3, 4, 5, 6]
        } else {
            [3, 3, 4, 5, 6, 6, 6, 6]
        };
        let start = match self.task {
            Task::Crowd => Position::start(counts[rng.random_range(0..8)], self.rules),
            _ => self.next_start.take().map_or_else(|| self.race_start(rng), Ok),
        };
        let (mut position, mut turns) = (start.expect("the seats are usual"), Vec::new());
        let (players, mut to_go) = (position.seats().len(), [None; 6]);
        let opening = if self.task == Task::Crowd { players * rng.random_range(0..3) } else { 0 };
        random::playout(&mut position, opening as u32, rng);
        let (one_in, mut idleness) = ([4, 10, 40][rng.random_range(0..3)], Idleness::NONE);
        // A beam search is full of lines that are a little worse at every move.
        let haze =
            if self.goes_both_ways { [0, 400, 700, 1100][rng.random_range(0..4)] } else { 0 };
        let spites = Colour::ALL.map(|_| SPITES[rng.random_range(0..SPITES.len())]);
        for ply in opening..players * MOST_MOVES {
            let is_open = position.seats().iter().any(|colour| to_go[colour.index()].is_none());
            let Some(colour) = position.mover().filter(|_| is_open) else { break };
            self.children.judge(evaluation, &position, colour);
            let mut best = self.children.best();
            let forced = idleness.forced(&position, &self.children, rng);
            let hazy = |rng: &mut _| {
                self.children
                    .iter()
                    .max_by_key(|&(_, score)| score + random::below(haze, rng) as i32)
            };
            let other = |rng: &mut _| if haze > 0 { hazy(rng) } else { self.explore(one_in, rng) };
            let chosen = forced.or_else(|| other(&mut *rng));
            if self.task == Task::Crowd && best.1 < HOME {
                let is_rival = |other: &Colour| *other != colour && to_go[other.index()].is_none();
                let rivals = position.playing().iter().filter(is_rival).collect();
                best = self.best_against(evaluation, &position, (colour, rivals), spites[colour.index()]);
            }
            let (played, expected) = chosen.unwrap_or(best);
            let [best, expected] = [best.1, expected].map(|score| in_moves(-score).max(0.0));
            let before = position;
            position.play_unchecked(played);
            if to_go[colour.index()].is_none() {
                turns.push(Turn { before, colour, played, best, expected: Some(expected) });
                if let Some(charge) = charge_when_done(&position, colour) {
                    to_go[colour.index()] = Some(charge);
                    self.finished = (self.finished.0 + ply / players + 1, self.finished.1 + 1);
                }
            }
        }
        if self.goes_both_ways
            && turns
                .first()
                .is_some_and(|first| first.before.pegs(Colour::A) == self.rules.goal(Colour::D))
        {
            self.learn_backwards(evaluation, &turns, rng, samples);
        }
        self.learn_forwards(&turns, to_go, rng, samples);
    }

    /// The move that the mover likes best once it minds the rivals who are still on their way, with
    /// its own score.
    fn best_against(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        (mover, rivals): (Colour, Seats),
        spite: i32,
    ) -> (Move, i32) {
        let selfish = self.children.best();
        self.children.weigh_rivals(evaluation, position, (mover, rivals), spite);
        match self.children.best().0 {
            best if best == selfish.0 => selfish,
            best => (best, -evaluation.estimate(&position.after(best), mover, Tempo::Waiting)),
        }
    }

    /// `to_go` has what each colour that got through was charged after its last turn.
    fn learn_forwards(
        &self,
        turns: &[Turn],
        mut to_go: [Option<f32>; 6],
        rng: &mut impl Rng,
        samples: &mut Vec<Sample>,
    ) {
        let mut moves_again = [false; 6];
        for &Turn { before, colour, played, best, expected } in turns.iter().rev() {
            let Some((later, expected)) = to_go[colour.index()].zip(expected) else { continue };
            let (task, position) = (self.task, before.after(played));
            samples.push(Sample { task, position, colour, tempo: Tempo::Waiting, target: later });
            if task == Task::Crowd
                && let Some(rival) = before.seats().iter().choose(rng)
                && rival != colour
                && let Some(target) = to_go[rival.index()].filter(|_| moves_again[rival.index()])
            {
                let tempo = Tempo::after_move(before.playing(), colour, rival);
                samples.push(Sample { task, position, colour: rival, tempo, target });
            }
            let target = 1.0 + (best + LAMBDA * (later - expected)).clamp(0.0, later);
            (to_go[colour.index()], moves_again[colour.index()]) = (Some(target), true);
        }
    }

    /// Every move can be taken back, so a crossing read backwards is one too. It ends by taking
    /// down a ladder, which play forwards seldom finds.
    fn learn_backwards(
        &mut self,
        evaluation: &Evaluation,
        turns: &[Turn],
        rng: &mut impl Rng,
        samples: &mut Vec<Sample>,
    ) {
        let (mut target, restart) = (0.0_f32, rng.random_range(0..2 * turns.len()));
        for (index, position) in turns
            .iter()
            .filter_map(|turn| reversed(&turn.before))
            .filter(|position| !position.is_over())
            .enumerate()
        {
            self.children.judge(evaluation, &position, Colour::A);
            let by_best = in_moves(-self.children.best().1).max(0.0);
            // The estimate is trusted only in part, since the best of many is too hopeful.
            target = 1.0 + target.min(0.5 * (target + by_best));
            samples.push(Sample {
                task: Task::Race,
                position,
                colour: Colour::A,
                tempo: Tempo::Waiting,
                target,
            });
            if index == restart {
                self.next_start = Some(position);
            }
        }
    }

    /// The start, or one colour's pegs from a hasty game, which lie as they do when a race begins.
    fn race_start(&self, rng: &mut impl Rng) -> Result<Position, dames_chinoises::SetupError> {
        let mut game = Position::start([2, 3, 6][rng.random_range(0..3)], self.rules)?;
        let rounds = if rng.random() { 0 } else { rng.random_range(0..30) };
        for _ in 0..rounds * game.seats().len() {
            let Some(tip) = game.mover().map(|mover| self.rules.board().tip(mover.opposite()))
            else {
                break;
            };
            let gain = |next: &Move| {
                next.ends().map(|(from, to)| 99 + from.distance(tip) - to.distance(tip))
            };
            let moves = game.legal_moves();
            let drawn = (0..16).filter_map(|_| moves.get(rng.random_range(0..moves.len())));
            game.play_unchecked(drawn.max_by_key(gain).unwrap_or(Move::PASS));
        }
        Position::from_pegs(
            game.pegs(Colour::A).iter().map(|peg| (peg, Colour::A)),
            Colour::A,
            self.rules,
        )
    }

    fn duel(&mut self, evaluation: &Evaluation, rng: &mut impl Rng, samples: &mut Vec<Sample>) {
        let rules = self.rules.with_ending(Ending::GoalFilled);
        let (mut position, mut turns) =
            (Position::start(2, rules).expect("two can play"), Vec::new());
        random::playout(&mut position, rng.random_range(0..7), rng);
        let (one_in, mut idleness) = ([3, 6, 20][rng.random_range(0..3)], Idleness::NONE);
        while let Some(colour) = position.mover().filter(|_| turns.len() < 2 * MOST_MOVES) {
            let colours = [colour, colour.opposite()];
            self.children.judge_against(evaluation, &position, colours);
            let (mut best, other) = (self.children.best(), self.explore(one_in, rng));
            let has_passed = colours.iter().all(|&colour| is_race(&position, colour));
            let raced = has_passed.then(|| self.race_lead(&position, colour));
            let forced = idleness.forced(&position, &self.children, rng).filter(|_| best.1 < HOME);
            best = forced.unwrap_or(best);
            let is_searched =
                self.depth > 1 && raced.is_none() && forced.is_none() && best.1 < HOME;
            if is_searched {
                best = self.search(evaluation, &position, colours);
            }
            let (played, score) = other.filter(|other| other.0 != best.0).unwrap_or(best);
            let is_comparable = raced.is_none() && (!is_searched || played == best.0);
            let lead = |score: i32| in_moves(score).clamp(-LARGEST_LEAD, LARGEST_LEAD);
            let (best, expected) =
                (lead(raced.unwrap_or(best.1)), is_comparable.then(|| lead(score)));
            turns.push(Turn { before: position, colour, played, best, expected });
            position.play_unchecked(played);
        }
        self.finished = (self.finished.0 + turns.len(), self.finished.1 + 2);
        let mut reply: Option<f32> = None;
        for (ply, Turn { before, colour, best, expected, .. }) in
            turns.into_iter().enumerate().rev()
        {
            let surprise = reply.zip(expected).map_or(0.0, |(reply, expected)| -reply - expected);
            let mut lead = best + LAMBDA * surprise;
            if ply > LONG_DUEL && best.abs() < LARGEST_LEAD {
                let weight = (0.02 * (ply - LONG_DUEL) as f32).min(0.5);
                lead += weight * (in_moves(self.race_lead(&before, colour)) - lead);
            }
            let lead = *reply.insert(lead.clamp(-LARGEST_LEAD, LARGEST_LEAD));
            samples.push(Sample {
                task: Task::Duel,
                position: before,
                colour,
                tempo: Tempo::ToMove,
                target: -lead,
            });
        }
    }

    /// The mover's lead if neither side were in the other's way. It wins a tie.
    fn race_lead(&self, position: &Position, mover: Colour) -> i32 {
        let race = self.race.as_ref().expect("a duel has its race network");
        let to_go = |colour: Colour| race.estimate(position, colour, Tempo::Waiting);
        to_go(mover.opposite()) - to_go(mover) + MOVE / 2
    }

    fn search(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        colours: [Colour; 2],
    ) -> (Move, i32) {
        let floor = self.children.best().1 - MOVE;
        let moves: Vec<Move> = self.children.iter().filter(|c| c.1 > floor).map(|c| c.0).collect();
        let (mut budget, never) =
            (Budget::start(Limits::depth(self.depth)), AtomicBool::new(false));
        self.table.clear();
        let mut duel = Duel::new(evaluation, &self.table, &mut budget, &never);
        let (best, _) = duel.deepen((position, colours), &moves, (1, 0));
        (best[0].moves[0], best[0].score)
    }
}
