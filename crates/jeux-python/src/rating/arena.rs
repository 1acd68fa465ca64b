//! The function `arena`, which plays a match between engines, tree searches or Python functions.

use game_search::TreeSettings;
use game_search::arena::{self as rust_arena, Arena, PlayedGame, Sprt};
use pyo3::prelude::*;

use super::player::{Player, stop_match};
use super::score::Score;
use crate::game::classes::Position;
use crate::game::python_game::PythonGame;
use crate::game::record::{AnyRecord, Record};
use crate::learning::tree_search::TreeSearch;
use crate::opponents::setting::GameWithEngine;
use crate::support::either::{Either, map_either};
use crate::support::error::{check_positive, value_error};
use crate::support::signals::{Signals, interruptible};

/// The most games whose leaves go to the challenger's model in one call.
const MOST_GAMES_AT_ONCE: u32 = 256;

/// Plays a match between a challenger and an opponent, and returns the challenger's `Score`.
///
/// The challenger takes one seat or team, and the opponent takes all the others. The challenger
/// wins a game by finishing first. The games come in rounds. A round has one random opening and one
/// series of dice, which the challenger plays from each seat or team in turn.
///
/// A player is an `Engine` or its setting, a `TreeSearch`, or a function from a position to a move.
/// A `TreeSearch` is fastest as the challenger, because it then plays many games at once. If a
/// function or a model raises an exception or gives an illegal move, the match ends with that
/// exception.
///
/// Args:
///     challenger: The player to rate.
///     opponent: The player to rate it against.
///     position: The starting position.
///     games: The number of games.
///     seed: Decides the openings, the dice, and an engine's choice between equally good moves.
///     threads: The number of games that are played at once, if both players are engines.
///     opening: The number of random moves with which each player begins a game.
///     move_limit: A game stops unfinished after this many moves by each player.
///     sprt: Two leads in Elo, such as `(0, 20)`. The match stops once a sequential test shows
///         which of them is nearer to the challenger's true lead.
///     records: Whether the score keeps the record of each game.
#[pyfunction]
#[pyo3(signature = (
    challenger, opponent, position, games = 100, seed = 0, threads = 1,
    *, opening = 2, move_limit = 1000, sprt = None, records = false
))]
#[expect(clippy::too_many_arguments, reason = "they are keyword arguments in Python")]
pub(crate) fn arena(
    challenger: &Bound<'_, PyAny>,
    opponent: &Bound<'_, PyAny>,
    position: &Position,
    games: u64,
    seed: u64,
    threads: usize,
    opening: u16,
    move_limit: u32,
    sprt: Option<[f64; 2]>,
    records: bool,
) -> PyResult<Score> {
    check_positive("the number of games", games)?;
    check_positive("the move limit", move_limit)?;
    let py = challenger.py();
    let options = MatchOptions {
        challenger: Player::read(challenger)?,
        opponent: Player::read(opponent)?,
        games,
        seed,
        threads,
        opening,
        move_limit,
        sprt: match sprt {
            Some([low, high]) => Some(Sprt::new(low, high).map_err(value_error)?),
            None => None,
        },
        keeps_records: records,
    };
    let played = interruptible(py, |signals| -> PyResult<_> {
        Ok(map_either!(position.any, start => options.play(start, signals)?))
    })?;
    match played? {
        Either::Dames(played) => played.into_score(py, Either::Dames),
        Either::Puluc(played) => played.into_score(py, Either::Puluc),
    }
}

/// The arguments of [`arena`], in a form that can be used without the interpreter's lock.
struct MatchOptions {
    challenger: Player,
    opponent: Player,
    games: u64,
    seed: u64,
    threads: usize,
    opening: u16,
    move_limit: u32,
    sprt: Option<Sprt>,
    keeps_records: bool,
}

impl MatchOptions {
    /// Returns a Rust arena with these options, on one thread, which stops at any exception.
    fn build_arena<'signals, G: PythonGame>(
        &self,
        start: G,
        signals: &'signals Signals,
    ) -> PyResult<Arena<'signals, G>> {
        let arena = Arena::new(start)
            .map_err(value_error)?
            .with_games(self.games)
            .with_seed(self.seed)
            .with_opening(self.opening.into())
            .with_move_limit(self.move_limit)
            .with_stop(signals.stop_flag());
        Ok(match self.sprt {
            Some(sprt) => arena.with_sprt(sprt),
            None => arena,
        })
    }

    /// Plays the match, in the fastest way that its two players allow.
    fn play<G: GameWithEngine>(&self, start: G, signals: &Signals) -> PyResult<PlayedMatch<G>> {
        let arena = self.build_arena(start, signals)?;
        let on_progress = |_| signals.poll();
        let opponent = self.opponent.contender(signals, &on_progress)?;

        let mut games = Vec::new();
        let on_game_end = |game: &PlayedGame<G>| {
            if self.keeps_records {
                games.push(game.clone());
            }
            signals.poll()
        };

        let score = match (&self.challenger, &self.opponent) {
            (Player::Search(search), _) => {
                let search = search.get();
                let choose_in_each = |positions: &[G]| {
                    let moves = Python::attach(|py| search.best_moves(py, positions));
                    moves.map_err(|exception| stop_match(signals, exception).into())
                };
                arena.run_batched(games_at_once(search), choose_in_each, &opponent, on_game_end)
            }
            (Player::Engine(_), Player::Engine(_)) => {
                let challenger = self.challenger.contender(signals, &on_progress)?;
                let arena = arena.with_threads(self.threads);
                signals.poll_during(|| arena.run(&challenger, &opponent, on_game_end))?
            }
            _ => {
                // Python code stays on the calling thread, because it may rely on state that
                // belongs to that thread.
                let challenger = self.challenger.contender(signals, &on_progress)?;
                arena.run(&challenger, &opponent, on_game_end)
            }
        };
        Ok(PlayedMatch { score: score.map_err(value_error)?, games })
    }
}

/// Returns how many games a tree search plays at once. Their roots and simulations together must
/// stay within the search's limit.
fn games_at_once(search: &TreeSearch) -> usize {
    let games_that_fit = TreeSettings::MAX_SIMULATIONS / (search.simulations + 1);
    games_that_fit.min(MOST_GAMES_AT_ONCE) as usize
}

/// The result of a match, before it is turned into Python objects.
struct PlayedMatch<G: PythonGame> {
    score: rust_arena::Score,
    /// The games in the order in which they ended. It is empty unless records were asked for.
    games: Vec<PlayedGame<G>>,
}

impl<G: PythonGame> PlayedMatch<G> {
    /// Returns the Python score, with a record of each game that it counts.
    fn into_score(
        mut self,
        py: Python<'_>,
        record_to_any: fn(game_core::Record<G>) -> AnyRecord,
    ) -> PyResult<Score> {
        // After a sequential test has stopped the match, other threads may still have finished
        // their games. The score does not count those.
        self.games.sort_by_key(PlayedGame::number);
        self.games.truncate(self.score.games() as usize);

        let mut records = Vec::with_capacity(self.games.len());
        for game in &self.games {
            let mut record = game.record();
            let seat = game.history().start().name_of(game.challenger_seat());
            record.set_tag("challenger-seat", seat).map_err(value_error)?;
            records.push(Py::new(py, Record { any: record_to_any(record) })?);
        }
        Score::new(py, &self.score, records)
    }
}
