//! `match`: one setting takes each seat or team in turn, against another in all the rest.

mod contender;
mod statistics;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use game_core::{Player, Turn, random};
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::arguments::{any_number, number, threads};
use crate::speech::{note, say};
use crate::{games::Hosted, input::Start, progress::Bar};
use contender::{Contender, Seated};
use statistics::{Rounds, Sprt, elo, wilson_interval};

#[derive(clap::Args)]
pub(crate) struct Series<G: Hosted> {
    /// A level, time=MS, nodes=N, depth=N, a yardstick (random, two-moves or four-ply for dames,
    /// and random or capture for puluc), or "program=COMMAND" for one that answers as
    /// `best --positions -` does
    #[arg(default_value = "hard")]
    challenger: Contender<G::Yardstick>,
    /// The setting of every other seat
    #[arg(default_value = "medium")]
    opponent: Contender<G::Yardstick>,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = number::<1, 10_000_000, u64>, default_value_t = 100)]
    games: u64,
    /// Stop early once it is clear which of two leads in Elo is the nearer, such as 0,20
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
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

#[derive(Clone, Copy, Default)]
struct Tally {
    games: u64,
    won: u64,
    unfinished: u64,
    /// Those of them in which nobody got home.
    undecided: u64,
    /// The moves that the challenger made in the games that it won.
    winning_moves: u64,
    longest_thought: Duration,
}

impl Tally {
    fn plus(self, other: Self) -> Self {
        Self {
            games: self.games + other.games,
            won: self.won + other.won,
            unfinished: self.unfinished + other.unfinished,
            undecided: self.undecided + other.undecided,
            winning_moves: self.winning_moves + other.winning_moves,
            longest_thought: self.longest_thought.max(other.longest_thought),
        }
    }
}

/// Counts the games in their order, so that the result does not depend on the threads.
#[derive(Default)]
struct Ledger {
    waiting: BTreeMap<u64, Tally>,
    total: Tally,
    round: f64,
    rounds: Rounds,
    verdict: Option<bool>,
}

impl Tally {
    /// An undecided game is shared evenly.
    fn points(&self, sides: u64) -> f64 {
        self.won as f64 + self.undecided as f64 / sides as f64
    }
}

impl Ledger {
    fn enter(&mut self, game: u64, tally: Tally, sides: u64, sprt: Option<Sprt>) {
        self.waiting.insert(game, tally);
        while self.verdict.is_none()
            && let Some(next) = self.waiting.remove(&self.total.games)
        {
            (self.total, self.round) = (self.total.plus(next), self.round + next.points(sides));
            if self.total.games.is_multiple_of(sides) {
                self.rounds.add(std::mem::take(&mut self.round) / sides as f64);
                self.verdict = sprt.and_then(|sprt| sprt.verdict(self.rounds, sides));
            }
        }
    }
}

impl<G: Hosted> Series<G> {
    pub(super) fn run(self, options: &G::Options) -> Result<()> {
        let start: G = self.start.read(options)?;
        ensure!(
            start.first_home().is_none() && start.reason().is_none(),
            say!("this game is already decided", "cette partie est déjà décidée")
        );
        let sides: Vec<Player> =
            start.players().filter(|&player| start.team_of(player) == player).collect();
        ensure!(
            sides.len() > 1 || self.sprt.is_none(),
            say!("--sprt needs two sides", "--sprt demande deux camps")
        );
        let (progress, next_game) =
            (Bar::new(say!("playing", "parties"), self.games), AtomicU64::new(0));
        let ledger: Mutex<Ledger> = Mutex::default();
        let work = || -> Result<()> {
            let mut players = [Seated::new(&self.challenger)?, Seated::new(&self.opponent)?];
            let games = std::iter::repeat_with(|| next_game.fetch_add(1, Ordering::Relaxed));
            for game in games.take_while(|&game| game < self.games) {
                let tally = self.play(start, (game, &sides), &mut players)?;
                progress.add(1);
                let mut ledger = ledger.lock().unwrap_or_else(PoisonError::into_inner);
                ledger.enter(game, tally, sides.len() as u64, self.sprt);
                if ledger.verdict.is_some() {
                    break;
                }
            }
            Ok(())
        };
        let results = super::thread_pool(self.threads)?
            .broadcast(|_| work().inspect_err(|_| next_game.store(self.games, Ordering::Relaxed)));
        drop(progress);
        results.into_iter().collect::<Result<()>>()?;
        self.print(&ledger.into_inner().unwrap_or_else(PoisonError::into_inner), sides.len() as u64)
    }

    fn play(
        &self,
        mut position: G,
        (game, sides): (u64, &[Player]),
        [challenger, opponent]: &mut [Seated<G>; 2],
    ) -> Result<Tally> {
        let (players, round) = (position.players().count() as u64, game / sides.len() as u64);
        let own = sides[(game % sides.len() as u64) as usize];
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(
            Xoshiro256PlusPlus::seed_from_u64(self.seed).next_u64() ^ round,
        );
        let (mut tally, mut moves, mut own_moves) = (Tally { games: 1, ..Tally::default() }, 0, 0);
        while position.reason().is_none() && (self.play_on || position.first_home().is_none()) {
            if moves == self.limit * players {
                tally.unfinished = 1;
                break;
            }
            let mover = game_search::SearchError::mover_of(&position)
                .ok()
                .map(|mover| position.team_of(mover));
            let action = if position.turn() == Turn::Chance || moves < self.opening * players {
                random::action(&position, &mut rng).expect("the game goes on")
            } else if mover == Some(own) {
                let started = Instant::now();
                let chosen = challenger.choose(&position, rng.next_u64())?;
                tally.longest_thought = tally.longest_thought.max(started.elapsed());
                chosen
            } else {
                opponent.choose(&position, rng.next_u64())?
            };
            position.apply(action)?;
            moves += u64::from(mover.is_some());
            own_moves += u64::from(mover == Some(own));
        }
        match position.first_home() {
            Some(winner) if winner == own => (tally.won, tally.winning_moves) = (1, own_moves),
            winner => tally.undecided = winner.is_none().into(),
        }
        Ok(tally)
    }

    fn print(&self, ledger: &Ledger, sides: u64) -> Result<()> {
        let (Self { challenger, opponent, .. }, tally, games) =
            (self, ledger.total, ledger.total.games);
        let [low, high] = wilson_interval(tally.won as f64, games).map(|share| 100.0 * share);
        let (share, even) = (100.0 * tally.won as f64 / games as f64, 100.0 / sides as f64);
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
        if sides > 1 {
            let [low, high] =
                wilson_interval(tally.points(sides), games).map(|share| elo(share, sides));
            let lead = elo(tally.points(sides) / games as f64, sides);
            writeln!(out, "elo: {lead:+.0} (95% confidence: {low:+.0} to {high:+.0})")?;
        }
        match (self.sprt, ledger.verdict) {
            (Some(Sprt(leads)), Some(is_high)) => writeln!(
                out,
                "sprt: accepted {:+} Elo, and not {:+}",
                leads[usize::from(is_high)],
                leads[usize::from(!is_high)]
            )?,
            (Some(_), None) => writeln!(out, "sprt: undecided, so more games are needed")?,
            (None, _) => {}
        }
        note(format_args!("longest move of {challenger}: {:.1?}", tally.longest_thought));
        Ok(())
    }
}
