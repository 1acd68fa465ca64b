//! The score of a match, and the ledger that counts its games.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use game_core::Game;

use super::forfeit::Forfeit;
use super::played::PlayedGame;
use super::statistics::{Estimate, Results, Sprt, Verdict};

/// How the challenger did in a match.
///
/// The intervals come from the rounds, whose games share an opening. A game that repeats another
/// move for move is part of the score, but adds nothing to the confidence in it.
#[derive(Clone, Debug)]
pub struct Score {
    sides: usize,
    games: u64,
    won: u64,
    unfinished: u64,
    repeated: u64,
    winning_moves: u64,
    wins: Results,
    points: Results,
    forfeits: Vec<Forfeit>,
    verdict: Option<Verdict>,
    was_stopped: bool,
}

impl Score {
    /// The number of players, or of teams. An even share of the wins is one in so many.
    pub fn sides(&self) -> usize {
        self.sides
    }

    /// The games that were counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games in which the challenger finished first, or the opponent forfeited.
    pub fn won(&self) -> u64 {
        self.won
    }

    /// The games that stopped at the move limit.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// The games that repeated an earlier one, as those of players who use no chance do.
    pub fn repeated(&self) -> u64 {
        self.repeated
    }

    /// The games that were forfeited, in their order.
    pub fn forfeits(&self) -> &[Forfeit] {
        &self.forfeits
    }

    /// The mean number of moves that the challenger made in the games that it won, if it won any.
    pub fn moves_in_a_win(&self) -> Option<f64> {
        (self.won > 0).then(|| self.winning_moves as f64 / self.won as f64)
    }

    /// The share of the games that the challenger won, from 0 to 1. With no games it is an even
    /// share, and its interval is the whole range.
    pub fn win_share(&self) -> Estimate {
        self.wins.estimate(self.distinct_share(), self.sides)
    }

    /// The challenger's lead in Elo over each rival, or `None` in a game of one side. A game that
    /// nobody won is shared evenly. A clean sweep gives an infinite lead.
    pub fn elo(&self) -> Option<Estimate> {
        let points = self.points.estimate(self.distinct_share(), self.sides);
        (self.sides > 1).then(|| points.to_elo(self.sides))
    }

    /// The verdict of the sequential test, if there was one and it came to a verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether the caller stopped the match before its last game or its verdict.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    fn distinct_share(&self) -> f64 {
        1.0 - self.repeated as f64 / self.games.max(1) as f64
    }
}

/// What the score needs of a game.
struct Summary {
    is_won: bool,
    is_unfinished: bool,
    points: f64,
    challenger_moves: u64,
    fingerprint: u64,
    forfeit: Option<Forfeit>,
}

/// Counts the games in their order, so that the score does not depend on the threads.
pub(super) struct Ledger {
    score: Score,
    sprt: Option<Sprt>,
    /// By number: the games that have ended before an earlier one.
    waiting: BTreeMap<u64, Summary>,
    fingerprints: BTreeSet<u64>,
    round: u64,
    games_in_round: usize,
}

impl Ledger {
    pub(super) fn new(sides: usize, sprt: Option<Sprt>) -> Self {
        let score = Score {
            sides,
            games: 0,
            won: 0,
            unfinished: 0,
            repeated: 0,
            winning_moves: 0,
            wins: Results::default(),
            points: Results::default(),
            forfeits: Vec::new(),
            verdict: None,
            was_stopped: false,
        };
        Self {
            score,
            sprt,
            waiting: BTreeMap::new(),
            fingerprints: BTreeSet::new(),
            round: 0,
            games_in_round: 0,
        }
    }

    pub(super) fn has_verdict(&self) -> bool {
        self.score.verdict.is_some()
    }

    pub(super) fn enter<G: Game>(&mut self, game: &PlayedGame<G>) {
        let summary = Summary {
            is_won: game.winner() == Some(game.challenger_seat()),
            is_unfinished: game.is_unfinished,
            points: game.points,
            challenger_moves: game.challenger_moves,
            fingerprint: game.fingerprint,
            forfeit: game.forfeit().cloned(),
        };
        self.waiting.insert(game.number(), summary);
        while !self.has_verdict()
            && let Some(next) = self.waiting.remove(&self.score.games)
        {
            self.count(self.score.games, next);
            let Score { sides, points, .. } = &self.score;
            if let Some(sprt) = self.sprt
                && self.games_in_round == *sides
            {
                self.score.verdict = sprt.verdict(points, self.score.distinct_share(), *sides);
            }
        }
    }

    fn count(&mut self, number: u64, game: Summary) {
        let score = &mut self.score;
        score.games += 1;
        score.unfinished += u64::from(game.is_unfinished);
        score.repeated += u64::from(!self.fingerprints.insert(game.fingerprint));
        score.forfeits.extend(game.forfeit);
        if game.is_won {
            score.won += 1;
            score.winning_moves += game.challenger_moves;
        }

        let round = number / score.sides as u64;
        if round != self.round {
            self.round = round;
            self.games_in_round = 0;
            score.wins.begin_round();
            score.points.begin_round();
        }
        score.wins.add_game(f64::from(game.is_won));
        score.points.add_game(game.points);
        self.games_in_round += 1;
        if self.games_in_round == score.sides {
            score.wins.complete_round(score.sides);
            score.points.complete_round(score.sides);
        }
    }

    /// The score of a match that was to have so many games. If it was stopped, every game that had
    /// ended is counted.
    pub(super) fn close(mut self, games: u64) -> Score {
        if !self.has_verdict() {
            for (number, game) in core::mem::take(&mut self.waiting) {
                self.count(number, game);
            }
            self.score.was_stopped = self.score.games < games;
        }
        self.score
    }
}
