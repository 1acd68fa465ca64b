//! Races and games of three to six, from which each colour's moves to go are learnt.

use dames_chinoises::{Colour, Jumps, Position};
use dames_engine::tuning::{Evaluation, HOME, Task, Tempo};
use game_core::{Game, random};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{Idleness, LAMBDA, MOST_MOVES, SelfPlay, Turn, in_moves};
use crate::learner::Sample;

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

impl SelfPlay<'_> {
    /// Plays until every colour that is learnt from has got through.
    pub(super) fn run_home(
        &mut self,
        evaluation: &Evaluation,
        rng: &mut impl Rng,
        samples: &mut Vec<Sample>,
    ) {
        let counts = if self.rules.jumps() == Jumps::Classic {
            [3, 3, 3, 3, 3, 4, 5, 6]
        } else {
            [3, 3, 4, 5, 6, 6, 6, 6]
        };
        let start = match self.task {
            Task::Crowd => self.start(counts[rng.random_range(0..8)]),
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
        let cast = self.cast(position.seats(), evaluation, rng);
        for ply in opening..players * MOST_MOVES {
            let is_learning = |colour: Colour| {
                to_go[colour.index()].is_none() && cast.strangers[colour.index()].is_none()
            };
            let is_open = position.seats().iter().any(is_learning);
            let Some(colour) = position.mover().filter(|_| is_open) else { break };
            if let Some(stranger) = &cast.strangers[colour.index()] {
                let own_choice = stranger.choose(&position, &mut self.children, rng);
                let forced = idleness.forced(&position, &self.children, rng);
                position.play_unchecked(forced.map_or(own_choice, |child| child.0));
                continue;
            }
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
                best = self.best_against(
                    evaluation,
                    &position,
                    (colour, rivals),
                    cast.spites[colour.index()],
                );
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
}
