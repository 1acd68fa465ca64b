//! How the colours of a crowd treat each other.

use dames_chinoises::{Colour, Move, Position, Seats};
use dames_engine::tuning::{Evaluation, MOVE, Rivalry, Task, Tempo};
use game_core::{Game, random};
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::SelfPlay;

/// How much a colour in a crowd minds its rivals' way, in hundredths of its own. Colours that
/// never did would learn to share ladders, and count on help that no real rival gives.
const SPITES: [i32; 4] = [50, 100, 100, 150];

/// How far a stranger misjudges a move.
const STRANGERS_ERROR: u32 = MOVE as u32 / 4;

/// The players of one game, by colour.
#[derive(Default)]
pub(super) struct Cast<'weights> {
    pub(super) spites: [i32; 6],
    /// What each stranger judges its own way by. One colour at least is left to learn from.
    pub(super) strangers: [Option<Evaluation<'weights>>; 6],
    /// The spite of the strangers.
    pub(super) malice: i32,
}

impl<'race> SelfPlay<'race> {
    pub(super) fn cast<'weights>(
        &self,
        seats: Seats,
        own: &Evaluation<'weights>,
        rng: &mut impl Rng,
    ) -> Cast<'weights>
    where
        'race: 'weights,
    {
        if self.task != Task::Crowd {
            return Cast::default();
        }
        let spites = Colour::ALL.map(|_| SPITES[rng.random_range(0..SPITES.len())]);
        if !self.has_strangers {
            return Cast { spites, ..Cast::default() };
        }
        let (learner, share) =
            (seats.iter().choose(rng), [0.3, 0.6, 0.8, 1.0][rng.random_range(0..4)]);
        let strangers = Colour::ALL.map(|colour| {
            let plain = Evaluation::untrained(Task::Race, self.rules);
            let kinds = [self.race.clone(), Some(own.clone()), Some(plain)];
            let is_stranger = Some(colour) != learner && rng.random_bool(share);
            kinds.into_iter().choose(rng).filter(|_| is_stranger)?
        });
        Cast { spites, strangers, malice: rng.random_range(0..=100 * seats.len() as i32) }
    }

    /// A stranger judges its own way by one evaluation, and the others' by the one in training.
    pub(super) fn strangers_move(
        &mut self,
        [own, others]: [&Evaluation; 2],
        position: &Position,
        mover: Colour,
        spite: i32,
        rng: &mut impl Rng,
    ) -> Move {
        let rivals = position.playing().iter().filter(|&other| other != mover).collect();
        self.children.judge(own, position, mover);
        self.children.weigh_rivals(
            others,
            position,
            mover,
            Rivalry { rivals, spite, margin: MOVE },
        );
        let misjudged = |child: &(Move, i32)| child.1 + random::below(STRANGERS_ERROR, rng) as i32;
        self.children.iter().max_by_key(misjudged).map_or(Move::PASS, |child| child.0)
    }

    /// The move that the mover likes best once it minds the rivals who are still on their way, with
    /// its own score.
    pub(super) fn best_against(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        (mover, rivals): (Colour, Seats),
        spite: i32,
    ) -> (Move, i32) {
        let selfish = self.children.best();
        self.children.weigh_rivals(
            evaluation,
            position,
            mover,
            Rivalry { rivals, spite, margin: MOVE },
        );
        match self.children.best().0 {
            best if best == selfish.0 => selfish,
            best => (best, -evaluation.estimate(&position.after(best), mover, Tempo::Waiting)),
        }
    }
}
