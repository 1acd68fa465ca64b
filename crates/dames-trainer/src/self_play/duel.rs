//! Games of two, from which the mover's lead is learnt.

use dames_chinoises::{Colour, Ending, Move, Position};
use dames_engine::tuning::{Claims, Duel, Evaluation, Goal, HOME, MOVE, Task, Tempo, is_race};
use game_core::random;
use game_search::{Budget, Limits};
use rand::{Rng, RngExt};

use super::stranger::Stranger;
use super::{Idleness, LAMBDA, MOST_MOVES, SelfPlay, Turn, in_moves};
use crate::learner::Sample;

/// A lead in a duel counts for at most so many moves.
const LARGEST_LEAD: f32 = 10.0;

impl SelfPlay<'_> {
    pub(super) fn duel(
        &mut self,
        evaluation: &Evaluation,
        rng: &mut impl Rng,
        samples: &mut Vec<Sample>,
    ) {
        let rules = self.rules.with_ending(Ending::GoalFilled);
        let (mut position, mut turns) =
            (Position::start(2, rules).expect("two can play"), Vec::new());
        random::playout(&mut position, rng.random_range(0..7), rng);
        let (one_in, mut idleness) = ([3, 6, 20][rng.random_range(0..3)], Idleness::NONE);
        let strangers = Colour::ALL.map(|colour| {
            let race = self.race.as_ref().filter(|_| self.has_strangers && rng.random_bool(0.4))?;
            Some(Stranger::new(race, rules, colour, rng))
        });
        while let Some(colour) = position.mover().filter(|_| turns.len() < 2 * MOST_MOVES) {
            let colours = [colour, colour.opposite()];
            let strange = strangers[colour.index()]
                .as_ref()
                .map(|stranger| stranger.choose(&position, &mut self.children, rng));
            self.children.judge_against(evaluation, &position, colours);
            let (mut best, other) = (self.children.best(), self.explore(one_in, rng));
            let other =
                other.or_else(|| self.children.iter().find(|child| Some(child.0) == strange));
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
        // Past its usual length, a duel is taken more and more for a race. A stand-off or a blocked
        // goal then saves nobody from losing.
        let long_duel = 2 * self.usual_length();
        let mut reply: Option<f32> = None;
        for (ply, Turn { before, colour, best, expected, .. }) in
            turns.into_iter().enumerate().rev()
        {
            let surprise = reply.zip(expected).map_or(0.0, |(reply, expected)| -reply - expected);
            let mut lead = best + LAMBDA * surprise;
            if ply > long_duel && best.abs() < LARGEST_LEAD {
                let weight = (0.02 * (ply - long_duel) as f32).min(0.5);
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
        let mut budget = Budget::start(Limits::depth(self.depth));
        let claims = Claims::default();
        self.table.clear();
        let mut duel = Duel::new(evaluation, &self.table, &mut budget, &claims);
        let goal = Goal { moves: &moves, wanted: 1, seed: 0 };
        let best = duel.deepen(position, colours[1], goal, |_| {}).variations;
        (best[0].moves[0], best[0].score)
    }
}
