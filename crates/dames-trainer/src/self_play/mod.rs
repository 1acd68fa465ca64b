//! Plays games with the network in training, and turns them into samples by temporal differences.
//!
//! The target for a position is the score of its best move, plus a share of the surprises that the
//! rest of the game brought: TD(λ).
//!
//! A *surprise* is the difference between what a move turned out to be worth and what the network
//! expected. There are three tasks: a *race* has one colour alone, a *duel* has two, and a *crowd*
//! has three to six.

mod crowd;
mod duel;
mod exploration;
mod race;
mod settings;
mod stranger;
mod way_home;

use dames_chinoises::Position;
use dames_engine::tuning::{Evaluation, Network, ScoredMoves, Task};
use game_search::Table;
use rand::Rng;

use crate::sample::Sample;
use duel::DuelGame;
use settings::Lengths;
pub(crate) use settings::Settings;
use way_home::WayHome;

/// A source of games for one task.
pub(crate) struct SelfPlay<'race> {
    settings: Settings,
    /// The finished race network, by which a duel judges the sides once they have passed each
    /// other.
    race: Option<Evaluation<'race>>,
    /// A position from an earlier race played in reverse (see `race.rs`), which the next race
    /// starts from.
    next_race_start: Option<Position>,
    lengths: Lengths,
    scored: Box<ScoredMoves>,
    table: Table,
}

impl<'race> SelfPlay<'race> {
    /// A duel needs the `race` network of its game.
    pub(crate) fn new(settings: Settings, race: Option<&'race Network>) -> Self {
        Self {
            settings,
            race: race.map(|network| Evaluation::new(Task::Race, network)),
            next_race_start: None,
            lengths: Lengths::default(),
            scored: Box::default(),
            table: Table::new(1 << 17),
        }
    }

    /// Returns the mean number of moves that a colour has taken, in the games since the last call.
    pub(crate) fn take_mean_length(&mut self) -> f64 {
        std::mem::take(&mut self.lengths).mean()
    }

    /// Plays one game, and returns its samples.
    pub(crate) fn play(&mut self, network: &Network, rng: &mut impl Rng) -> Vec<Sample> {
        let settings = self.settings;
        let evaluation = &Evaluation::new(settings.task, network);
        let scored = &mut *self.scored;
        match settings.task {
            Task::Duel => {
                let race = self.race.as_ref().expect("a duel has its race network");
                self.table.clear();
                let game = DuelGame { settings, evaluation, race, scored };
                game.play(&self.table, &mut self.lengths, rng)
            }
            Task::Crowd => {
                let start = crowd::start(settings, rng);
                let players = crowd::players(settings, start.seats(), evaluation, rng);
                let game = WayHome { settings, evaluation, scored, players };
                game.play(start, &mut self.lengths, rng).samples(settings.task, rng)
            }
            Task::Race => {
                let start =
                    self.next_race_start.take().unwrap_or_else(|| race::start(settings, rng));
                let game = WayHome { settings, evaluation, scored, players: Default::default() };
                let record = game.play(start, &mut self.lengths, rng);
                let mut samples = record.samples(settings.task, rng);
                if settings.goes_both_ways {
                    let backwards = race::samples_backwards(&record, evaluation, &mut self.scored);
                    self.next_race_start = race::pick_next_start(&backwards, rng);
                    samples.extend(backwards);
                }
                samples
            }
        }
    }
}
