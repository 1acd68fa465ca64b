//! Matches between two choosers, for any game, with Elo and a sequential test.
//!
//! An [`Arena`] plays a challenger against an opponent that takes all the other seats. The games
//! come in rounds: each round has one random opening and one series of dice, and the challenger
//! plays it from each *side* in turn. A side is a seat, or a team where there are teams. The
//! challenger wins a game by finishing first.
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
//! assert_eq!(score.games(), 40);
//! assert!(share.low < share.value && share.value < share.high);
//! # Ok::<(), game_search::arena::ArenaError>(())
//! ```

mod contender;
mod error;
mod forfeit;
mod game;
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
pub use game::PlayedGame;
use game::{GameInPlay, Request, Terms};
pub use score::Score;
use score::Scorekeeper;
pub use statistics::{Estimate, Sprt, Verdict};

use crate::teams::{teams, winning_teams};
use crate::{Chooser, Limits, MAX_THREADS, threads};

/// Plays a match (*rencontre*) between two choosers. The [module](self) has an example.
///
/// A contender whose chooser fails, or chooses an illegal move, [forfeits](Forfeit) that game, and
/// the match goes on. If the choosers depend only on the game and the seed, the score is the same
/// on any number of threads.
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
    /// Returns a match of 100 games from this start, on one thread.
    ///
    /// # Errors
    ///
    /// Returns [`ArenaError::Decided`] if a player has already finished first.
    pub fn new(start: G) -> Result<Self, ArenaError> {
        if matches!(start.turn(), Turn::Over(_)) || winning_teams(&start).next().is_some() {
            return Err(ArenaError::Decided);
        }
        let terms = Terms { start, opening_moves: 2, move_limit: 1000, plays_on: false, seed: 0 };
        Ok(Self { terms, games: 100, threads: 1, sprt: None, stop: None })
    }

    /// Plays this many games. With a multiple of the number of sides, the challenger plays each
    /// side equally often.
    pub fn with_games(self, games: u64) -> Self {
        Self { games, ..self }
    }

    /// Begins each round with this many random moves for each player. The default is 2.
    pub fn with_opening(mut self, moves: u32) -> Self {
        self.terms.opening_moves = moves;
        self
    }

    /// Stops a game as unfinished after this many moves for each player. The default is 1,000.
    pub fn with_move_limit(mut self, moves: u32) -> Self {
        self.terms.move_limit = moves;
        self
    }

    /// Sets whether a game goes on after the first player has finished, until the rules end the
    /// game.
    pub fn with_play_on(mut self, plays_on: bool) -> Self {
        self.terms.plays_on = plays_on;
        self
    }

    /// Sets the seed that decides the openings, the dice and the choosers' seeds. The default is 0.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.terms.seed = seed;
        self
    }

    /// Plays up to this many games at once, each on a thread, and at most [`MAX_THREADS`]. The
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
    /// `on_game` is given each game as it ends, on the thread that played it. If it returns
    /// [`ControlFlow::Break`], the match ends with the score so far. With several threads, games
    /// end out of order, so it may see a few that come after the verdict of a sequential test and
    /// are not counted.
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
        let reporter = Mutex::new(ScoreReporter { scorekeeper: self.new_scorekeeper()?, on_game });
        let next_game = AtomicU64::new(0);
        let has_ended = AtomicBool::new(false);
        let should_end = || has_ended.load(Ordering::Relaxed) || self.is_stopped();

        let thread_count = self.games.min(self.threads as u64) as usize;
        threads::run_copies(thread_count, || {
            let _guard = EndOnPanic { has_ended: &has_ended };
            let mut challenger = self.seat(challenger);
            let mut opponent = self.seat(opponent);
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
                    // A stop may have spoilt that move or made it fail, so the game is dropped.
                    if should_end() {
                        return;
                    }
                }

                let Ok(mut reporter) = reporter.lock() else { return };
                if has_ended.load(Ordering::Relaxed) || reporter.count(game).is_break() {
                    has_ended.store(true, Ordering::Relaxed);
                }
            }
        });

        let reporter = reporter.into_inner().expect("a panic has already left the scope");
        Ok(reporter.scorekeeper.final_score(self.games))
    }

    /// Does what [`run`](Self::run) does, for a challenger that chooses in many games at once, as a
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
        on_game: impl FnMut(&PlayedGame<G>) -> ControlFlow<()>,
    ) -> Result<Score, ArenaError> {
        let mut reporter = ScoreReporter { scorekeeper: self.new_scorekeeper()?, on_game };
        let mut opponent = self.seat(opponent);
        let mut new_games = (0..self.games).map(|number| GameInPlay::new(&self.terms, number));
        // The games in which the challenger has just moved, with the earliest last.
        let mut answered: Vec<GameInPlay<G>> = Vec::new();
        'batches: while !self.is_stopped() {
            // Gather games in which it is the challenger's turn, and start new ones as others end.
            let mut waiting: Vec<(GameInPlay<G>, Request)> = Vec::new();
            while waiting.len() < games_at_once.max(1)
                && let Some(mut game) = answered.pop().or_else(|| new_games.next())
            {
                let request = self.play_until_challengers_turn(&mut game, &mut opponent);
                if self.is_stopped() {
                    break 'batches;
                }
                if let Some(request) = request {
                    waiting.push((game, request));
                } else if reporter.count(game).is_break() {
                    break 'batches;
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
        Ok(reporter.scorekeeper.final_score(self.games))
    }

    /// Plays the opponent's moves, and returns the challenger's next request. Returns `None` if the
    /// game ends first, or if the match is stopped.
    fn play_until_challengers_turn(
        &self,
        game: &mut GameInPlay<G>,
        opponent: &mut SeatedContender<'_, G>,
    ) -> Option<Request> {
        while !self.is_stopped() {
            let request = game.next_request()?;
            match request.role {
                Role::Challenger => return Some(request),
                Role::Opponent => opponent.answer(game, request),
            }
        }
        None
    }

    fn new_scorekeeper(&self) -> Result<Scorekeeper, ArenaError> {
        let sides = teams(&self.terms.start).count();
        if sides < 2 && self.sprt.is_some() {
            return Err(ArenaError::NoRival);
        }
        Ok(Scorekeeper::new(sides, self.sprt))
    }

    /// Makes a contender's chooser for this thread, and gives its limits the match's stop flag.
    fn seat<'both>(&'both self, contender: &'both Contender<'_, G>) -> SeatedContender<'both, G> {
        let limits: Limits<'both> = contender.limits;
        let limits = self.stop.map_or(limits, |stop| limits.with_stop(stop));
        SeatedContender { chooser: contender.make_chooser(), limits }
    }

    fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::SeqCst))
    }
}

/// Adds each game to the score, and reports it to the caller's callback.
struct ScoreReporter<F> {
    scorekeeper: Scorekeeper,
    on_game: F,
}

impl<F> ScoreReporter<F> {
    /// Counts a game that has ended, and returns `Break` if the match ends with it.
    fn count<G: Game + StableHash>(&mut self, game: GameInPlay<G>) -> ControlFlow<()>
    where
        F: FnMut(&PlayedGame<G>) -> ControlFlow<()>,
    {
        let game = game.finish();
        self.scorekeeper.add_game(&game);
        (self.on_game)(&game)?;
        if self.scorekeeper.has_verdict() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }
}

/// A contender, ready to play on one thread.
struct SeatedContender<'caller, G> {
    chooser: Box<dyn Chooser<G> + 'caller>,
    limits: Limits<'caller>,
}

impl<G: Game + StableHash> SeatedContender<'_, G> {
    /// Asks the chooser for its move, and plays it or forfeits the game.
    fn answer(&mut self, game: &mut GameInPlay<G>, request: Request) {
        let answer = self.chooser.choose_move(game.history(), self.limits.with_seed(request.seed));
        game.answer(request, answer);
    }
}

/// Sets a flag if its thread panics, so that the other threads do not play out a match that can
/// have no score.
struct EndOnPanic<'flag> {
    has_ended: &'flag AtomicBool,
}

impl Drop for EndOnPanic<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.has_ended.store(true, Ordering::Relaxed);
        }
    }
}
