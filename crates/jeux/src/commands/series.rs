//! `match`: one setting takes each seat in turn, against another in all the rest.

use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use game_core::{Player, Turn, random, support::mix};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::arguments::{any_number, number, threads};
use crate::{games::Hosted, input::Start, note, progress::Progress, setting::Setting};

#[derive(clap::Args)]
pub(crate) struct Series<G: Hosted> {
    /// A level, time=MS, nodes=N, depth=N, or a yardstick: random, two-moves or four-ply for
    /// dames, and random or capture for puluc
    #[arg(default_value = "hard")]
    challenger: Setting<G::Yardstick>,
    /// The setting of every other seat
    #[arg(default_value = "medium")]
    opponent: Setting<G::Yardstick>,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = number::<1, 10_000_000, u64>, default_value_t = 100)]
    games: u64,
    /// Begin with so many random moves a player, the same for each rotation of the seats
    #[arg(long, value_name = "N", value_parser = number::<0, 100, u64>, default_value_t = 2)]
    opening: u64,
    /// Stop a game as unfinished after so many moves a player
    #[arg(long, value_name = "N", value_parser = number::<1, 100_000, u64>, default_value_t = 1000)]
    limit: u64,
    /// Play on after the first player is home, until the rules end the game
    #[arg(long)]
    play_on: bool,
    /// Sets the openings, the dice and the players' choices
    #[arg(long, value_name = "S", value_parser = any_number, default_value_t = 0)]
    seed: u64,
    /// Games at once, each on one thread [default: one for each core]
    #[arg(long, value_name = "N", value_parser = threads)]
    threads: Option<usize>,
    #[command(flatten)]
    start: Start,
}

#[derive(Default)]
struct Tally {
    won: u64,
    unfinished: u64,
    /// The moves that the challenger made in the games that it won.
    winning_moves: u64,
    longest_thought: Duration,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            won: self.won + other.won,
            unfinished: self.unfinished + other.unfinished,
            winning_moves: self.winning_moves + other.winning_moves,
            longest_thought: self.longest_thought.max(other.longest_thought),
        }
    }
}

impl<G: Hosted> Series<G> {
    pub(super) fn run(self, options: &G::Options) -> Result<()> {
        let start: G = self.start.read(options)?;
        ensure!(
            start.first_home().is_none() && start.reason().is_none(),
            "this game is already decided"
        );
        let (progress, next_game) = (Progress::new("playing", self.games), AtomicU64::new(0));
        let tallies = super::thread_pool(self.threads)?.broadcast(|_| {
            let mut engines: [G::Engine; 2] = Default::default();
            let games = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
            let played = games
                .take_while(|&game| game < self.games)
                .map(|game| self.play(start, game, &mut engines).inspect(|_| progress.add(1)));
            played
                .into_iter()
                .try_fold(Tally::default(), |sum, game| game.map(|game| sum.plus(game)))
        });
        drop(progress);
        let tally = tallies
            .into_iter()
            .try_fold(Tally::default(), |sum, part| part.map(|part| sum.plus(part)))?;
        self.print(&tally, start.players().count())
    }

    fn play(&self, mut position: G, game: u64, engines: &mut [G::Engine; 2]) -> Result<Tally> {
        let seats: Vec<Player> = position.players().collect();
        let players = seats.len() as u64;
        let own = seats[(game % players) as usize];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(mix(self.seed) ^ (game / players));
        let (mut tally, mut moves, mut own_moves) = (Tally::default(), 0, 0);
        while position.reason().is_none() && (self.play_on || position.first_home().is_none()) {
            if moves == self.limit * players {
                tally.unfinished = 1;
                break;
            }
            let mover = game_search::SearchError::mover_of(&position).ok();
            let action = if position.turn() == Turn::Chance || moves < self.opening * players {
                random::action(&position, &mut rng).expect("the game goes on")
            } else if mover == Some(own) {
                let started = Instant::now();
                let chosen =
                    position.choose(&mut engines[0], self.challenger, rng.next_u64(), 1)?;
                tally.longest_thought = tally.longest_thought.max(started.elapsed());
                chosen
            } else {
                position.choose(&mut engines[1], self.opponent, rng.next_u64(), 1)?
            };
            position.apply(action)?;
            moves += u64::from(mover.is_some());
            own_moves += u64::from(mover == Some(own));
        }
        if position.first_home() == Some(own) {
            (tally.won, tally.winning_moves) = (1, own_moves);
        }
        Ok(tally)
    }

    fn print(&self, tally: &Tally, players: usize) -> Result<()> {
        let Self { challenger, opponent, games, .. } = self;
        let [low, high] = wilson_interval(tally.won, *games).map(|share| 100.0 * share);
        let (share, even) = (100.0 * tally.won as f64 / *games as f64, 100.0 / players as f64);
        let mut out = io::stdout().lock();
        writeln!(out, "{challenger} against {opponent}: won {} of {games} games", tally.won)?;
        writeln!(
            out,
            "score: {share:.1}% (95% confidence: {low:.1}% to {high:.1}%; an even share is {even:.1}%)"
        )?;
        if tally.won > 0 {
            writeln!(
                out,
                "moves in a win: {:.1} on average",
                tally.winning_moves as f64 / tally.won as f64
            )?;
        }
        writeln!(out, "unfinished: {}", tally.unfinished)?;
        note(format_args!("longest move of {challenger}: {:.1?}", tally.longest_thought));
        Ok(())
    }
}

/// Wilson's 95% interval, which holds near 0 and 1, where a plain margin does not.
fn wilson_interval(won: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (won, games) = (won as f64, games as f64);
    let margin = Z * (won * (games - won) / games + Z * Z / 4.0).sqrt();
    [-margin, margin].map(|offset| ((won + Z * Z / 2.0 + offset) / (games + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_interval_matches_a_worked_example() {
        let [low, high] = super::wilson_interval(81, 263);
        assert_eq!(format!("{low:.4} {high:.4}"), "0.2553 0.3662");
    }
}
