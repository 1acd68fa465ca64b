//! Matches between two choosers, for any game, with Elo and a sequential test.
//!
//! An [`Arena`] plays a challenger against an opponent that takes every other seat. The games come
//! in rounds: each round has one random opening and one series of dice, and the challenger plays it
//! from each seat, or team, in turn. It wins a game by finishing first.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! use game_search::arena::{Arena, Contender};
//! use game_search::game_core::{Game, History};
//! use game_search::{Limits, SearchError, chooser_fn};
//! use puluc::{Position, Rules};
//!
//! let first_move = chooser_fn(|game: &History<Position>, _limits| {
//!     Ok(game.position().actions().next().ok_or(SearchError::GameOver)?)
//! });
//! let last_move = chooser_fn(|game: &History<Position>, _limits| {
//!     Ok(game.position().actions().last().ok_or(SearchError::GameOver)?)
//! });
//! let challenger = Contender::new(|| first_move, Limits::nodes(1));
//! let opponent = Contender::new(|| last_move, Limits::nodes(1));
//!
//! let arena = Arena::new(Position::start(Rules::default()))?.with_games(40).with_threads(2);
//! let score = arena.run(&challenger, &opponent, |_game| ControlFlow::Continue(()))?;
//! let share = score.win_share();
//! assert!(score.games() == 40 && share.low < share.value && share.value < share.high);
//! # Ok::<(), game_search::arena::ArenaError>(())
//! ```

mod contender;
mod error;
mod forfeit;
mod played;
mod score;
mod statistics;

use alloc::{boxed::Box, vec::Vec};
use core::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use core::{error::Error, ops::ControlFlow};
use std::sync::Mutex;
use std::thread;

use game_core::{Game, StableHash, Turn};

pub use contender::Contender;
pub use error::ArenaError;
pub use forfeit::{Forfeit, Role, TimedOut};
pub use played::PlayedGame;
use played::{GameInPlay, Request, Terms};
use score::Ledger;
pub use score::Score;
pub use statistics::{Estimate, Sprt, Verdict};

use crate::{Chooser, Limits, MAX_THREADS};

/// The terms of a match (*rencontre*). The [module](self) has an example.
///
/// A contender whose chooser fails, or chooses an illegal move, [forfeits](Forfeit) that game, and
/// the match goes on. Where the choosers depend only on the game and the seed, so does the score,
/// whatever the threads.
#[derive(Clone, Copy, Debug)]
#[must_use]
#[doc(alias = "match", alias = "tournament")]
pub struct Arena<'caller, G> {
    terms: Terms<G>,
    games: u64,
    threads: usize,
    sprt: Option<Sprt>,
    stop: Option<&'caller AtomicBool>,
}

impl<'caller, G: Game + StableHash> Arena<'caller, G> {
    /// A match of 100 games from this start, on one thread.
    ///
    /// # Errors
    ///
    /// Returns [`ArenaError::Decided`] if a player has already finished first.
    pub fn new(start: G) -> Result<Self, ArenaError> {
        if matches!(start.turn(), Turn::Over(_)) || played::leaders(&start).next().is_some() {
            return Err(ArenaError::Decided);
        }
        let terms = Terms { start, opening: 2, move_limit: 1000, plays_on: false, seed: 0 };
        Ok(Self { terms, games: 100, threads: 1, sprt: None, stop: None })
    }

    /// Plays so many games. A multiple of the number of sides gives the challenger each equally
    /// often.
    pub fn with_games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Begins each round with so many random moves a player. The default is 2.
    pub fn with_opening(mut self, moves: u32) -> Self {
        self.terms.opening = moves;
        self
    }

    /// Stops a game as unfinished after so many moves a player. The default is 1,000.
    pub fn with_move_limit(mut self, moves: u32) -> Self {
        self.terms.move_limit = moves;
        self
    }

    /// Plays on after the first player has finished, until the rules end the game.
    pub fn with_play_on(mut self, plays_on: bool) -> Self {
        self.terms.plays_on = plays_on;
        self
    }

    /// Sets the openings, the dice and the choosers' seeds. The default is 0.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.terms.seed = seed;
        self
    }

    /// Plays up to so many games at once, each on a thread, and at most [`MAX_THREADS`]. The
    /// caller's thread is one of them.
    pub fn with_threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MAX_THREADS), ..self }
    }

    /// Ends the match as soon as this test has a verdict.
    pub fn with_sprt(self, sprt: Sprt) -> Self {
        Self { sprt: Some(sprt), ..self }
    }

    /// Ends the match with the score so far, soon after anybody sets this flag. The games in play
    /// are dropped. The choosers get the flag [in their limits](Limits::with_stop).
    pub fn with_stop(self, stop: &'caller AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Plays the match, and returns the challenger's score.
    ///
    /// `on_game` is given each game as it ends, on the thread that played it. Its `Break` ends the
    /// match with the score so far. With several threads, games end out of order, so it may see a
    /// few that come after the verdict of a sequential test and are not counted.
    ///
    /// # Errors
    ///
    /// Returns [`ArenaError::NoRival`] for a sequential test in a game of one side.
    pub fn run(
        &self,
        challenger: &Contender<'_, G>,
        opponent: &Contender<'_, G>,
        on_game: impl FnMut(&PlayedGame<G>) -> ControlFlow<()> + Send,
    ) -> Result<Score, ArenaError> {
        let scorer = Mutex::new((self.open_ledger()?, on_game));
        let next_game = AtomicU64::new(0);
        let has_ended = AtomicBool::new(false);
        let play_games = || {
            let _guard = EndOnPanic(&has_ended);
            let mut challenger = self.seat(challenger);
            let mut opponent = self.seat(opponent);
            let should_end = || has_ended.load(Ordering::Relaxed) || self.is_stopped();
            loop {
                let number = next_game.fetch_add(1, Ordering::Relaxed);
                if number >= self.games || should_end() {
                    return;
                }
                let mut game = GameInPlay::new(&self.terms, number);
                while let Some(request) = game.next_request() {
                    match request.role {
                        Role::Challenger => challenger.answer(&mut game, request),
                        Role::Opponent => opponent.answer(&mut game, request),
                    }
                    // A move or a failure that comes after a stop may be an effect of it.
                    if should_end() {
                        return;
                    }
                }
                let Ok(mut scorer) = scorer.lock() else { return };
                let (ledger, on_game) = &mut *scorer;
                if has_ended.load(Ordering::Relaxed) || enter(game, ledger, on_game).is_break() {
                    has_ended.store(true, Ordering::Relaxed);
                }
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.games.min(self.threads as u64) {
                // The others play the games of a thread that the system refuses.
                let _ = thread::Builder::new().spawn_scoped(scope, play_games);
            }
            play_games();
        });
        let (ledger, _) = scorer.into_inner().expect("a panic has already left the scope");
        Ok(ledger.close(self.games))
    }

    /// As [`run`](Self::run), for a challenger that chooses in many games at once, as a
    /// [`TreeSearch`](crate::TreeSearch) on a neural network does.
    ///
    /// Up to `games_at_once` games, and at least one, are played side by side on the caller's
    /// thread. The challenger is given its position in each, and returns a move for each.
    ///
    /// # Errors
    ///
    /// Returns [`ArenaError::Aborted`] with any error of the challenger, [`ArenaError::MoveCount`]
    /// if it gives too many moves or too few, and the error of [`run`](Self::run).
    pub fn run_batched(
        &self,
        games_at_once: usize,
        mut challenger: impl FnMut(&[G]) -> Result<Vec<G::Action>, Box<dyn Error + Send + Sync>>,
        opponent: &Contender<'_, G>,
        mut on_game: impl FnMut(&PlayedGame<G>) -> ControlFlow<()>,
    ) -> Result<Score, ArenaError> {
        let mut ledger = self.open_ledger()?;
        let mut opponent = self.seat(opponent);
        let mut new_games = (0..self.games).map(|number| GameInPlay::new(&self.terms, number));
        let mut answered: Vec<GameInPlay<G>> = Vec::new();
        'rounds_of_moves: while !self.is_stopped() {
            let mut waiting: Vec<(GameInPlay<G>, Request)> = Vec::new();
            while waiting.len() < games_at_once.max(1)
                && let Some(mut game) = answered.pop().or_else(|| new_games.next())
            {
                let request = loop {
                    match game.next_request() {
                        _ if self.is_stopped() => break 'rounds_of_moves,
                        Some(request) if request.role == Role::Opponent => {
                            opponent.answer(&mut game, request);
                        }
                        request => break request,
                    }
                };
                if let Some(request) = request {
                    waiting.push((game, request));
                } else if enter(game, &mut ledger, &mut on_game).is_break() {
                    break 'rounds_of_moves;
                }
            }
            if waiting.is_empty() {
                break;
            }

            let positions: Vec<G> =
                waiting.iter().map(|(game, _)| *game.history().position()).collect();
            let moves = challenger(&positions).map_err(ArenaError::Aborted)?;
            if moves.len() != positions.len() {
                return Err(ArenaError::MoveCount {
                    positions: positions.len(),
                    found: moves.len(),
                });
            }
            for ((mut game, request), action) in waiting.into_iter().zip(moves).rev() {
                game.answer(request, Ok(action));
                answered.push(game);
            }
        }
        Ok(ledger.close(self.games))
    }

    fn open_ledger(&self) -> Result<Ledger, ArenaError> {
        let sides = played::sides(&self.terms.start).count();
        if sides < 2 && self.sprt.is_some() {
            return Err(ArenaError::NoRival);
        }
        Ok(Ledger::new(sides, self.sprt))
    }

    fn seat<'both>(&'both self, contender: &'both Contender<'_, G>) -> Seated<'both, G> {
        let limits: Limits<'both> = contender.limits;
        let limits = self.stop.map_or(limits, |stop| limits.with_stop(stop));
        Seated { chooser: contender.make(), limits }
    }

    fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::SeqCst))
    }
}

/// Counts a game that has ended, and says whether the match ends with it.
fn enter<G: Game + StableHash>(
    game: GameInPlay<G>,
    ledger: &mut Ledger,
    on_game: &mut impl FnMut(&PlayedGame<G>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let game = game.finish();
    ledger.enter(&game);
    on_game(&game)?;
    if ledger.has_verdict() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}

/// A contender, ready to play on one thread.
struct Seated<'caller, G> {
    chooser: Box<dyn Chooser<G> + 'caller>,
    limits: Limits<'caller>,
}

impl<G: Game + StableHash> Seated<'_, G> {
    fn answer(&mut self, game: &mut GameInPlay<G>, request: Request) {
        let answer = self.chooser.choose_move(game.history(), self.limits.with_seed(request.seed));
        game.answer(request, answer);
    }
}

/// Sets a flag if its thread panics, so that the other threads do not play out a match that can
/// have no score.
struct EndOnPanic<'flag>(&'flag AtomicBool);

impl Drop for EndOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.store(true, Ordering::Relaxed);
        }
    }
}
