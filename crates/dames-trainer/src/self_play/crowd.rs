//! How the colours of a crowd treat each other.

use dames_chinoises::{Colour, Move, Position, Seats};
use dames_engine::tuning::{Evaluation, MOVE, Rivalry, Task, Tempo};
use game_core::Game;
use rand::{Rng, RngExt, seq::IteratorRandom};

use super::{SelfPlay, stranger::Stranger};

/// How much a colour in a crowd minds its rivals' way, in hundredths of its own. Colours that
/// never did would learn to share ladders, and count on help that no real rival gives.
const SPITES: [i32; 4] = [50, 100, 100, 150];

/// The players of one game, by colour.
#[derive(Default)]
pub(super) struct Cast<'weights> {
    pub(super) spites: [i32; 6],
    /// One colour at least is no stranger, and is learnt from.
    pub(super) strangers: [Option<Stranger<'weights>>; 6],
}

impl SelfPlay<'_> {
    pub(super) fn cast<'weights>(
        &self,
        seats: Seats,
        own: &Evaluation<'weights>,
        rng: &mut impl Rng,
    ) -> Cast<'weights> {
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
            let is_stranger = Some(colour) != learner && rng.random_bool(share);
            is_stranger.then(|| Stranger::new(own, self.rules, colour, rng))
        });
        Cast { spites, strangers }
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
