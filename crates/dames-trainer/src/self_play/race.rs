//! What is particular to races: where they start, and learning them backwards.

use dames_chinoises::{Colour, Move, Position};
use dames_engine::tuning::{Evaluation, Task, Tempo};
use rand::{Rng, RngExt};

use super::{SelfPlay, Turn, in_moves};
use crate::learner::Sample;

/// A's pegs as seen from its goal.
fn reversed(position: &Position) -> Option<Position> {
    let pegs = position.pegs(Colour::A).transformed(Colour::D.viewpoint());
    Position::from_pegs(pegs.iter().map(|peg| (peg, Colour::A)), Colour::A, position.rules()).ok()
}

impl SelfPlay<'_> {
    /// Every move can be taken back, so a crossing read backwards is one too. It ends by taking
    /// down a ladder, which play forwards seldom finds.
    pub(super) fn learn_backwards(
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
    pub(super) fn race_start(
        &self,
        rng: &mut impl Rng,
    ) -> Result<Position, dames_chinoises::SetupError> {
        let mut game = self.start([2, 3, 6][rng.random_range(0..3)])?;
        let rounds = if rng.random() { 0 } else { rng.random_range(0..self.usual_length() + 2) };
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
}
