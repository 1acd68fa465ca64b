//! The score of a match, and the counting of its games.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use game_core::Game;

use super::forfeit::Forfeit;
use super::game::PlayedGame;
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
    /// The challenger's moves in all the games that it won.
    winning_moves: u64,
    /// The results when a win counts as 1, and any other game as 0.
    wins: Results,
    /// The results when a game that nobody won is shared.
    points: Results,
    forfeits: Vec<Forfeit>,
    verdict: Option<Verdict>,
    was_stopped: bool,
}

impl Score {
    /// Returns the number of players, or of teams. An evenly matched challenger wins one game in
    /// that many.
    pub fn sides(&self) -> usize {
        self.sides
    }

    /// Returns the number of games that were counted.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Returns the number of games in which the challenger finished first, or the opponent
    /// forfeited.
    pub fn won(&self) -> u64 {
        self.won
    }

    /// Returns the number of games that stopped at the move limit.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }

    /// Returns the number of games that repeated an earlier one move for move. That happens
    /// between players who make no random choices.
    pub fn repeated(&self) -> u64 {
        self.repeated
    }

    /// Returns the forfeits, in the order of their games.
    pub fn forfeits(&self) -> &[Forfeit] {
        &self.forfeits
    }

    /// Returns the mean number of moves that the challenger made in the games that it won, if it
    /// won any.
    pub fn moves_in_a_win(&self) -> Option<f64> {
        if self.won == 0 { None } else { Some(self.winning_moves as f64 / self.won as f64) }
    }

    /// Returns the share of the games that the challenger won, from 0 to 1. With no games it is an
    /// even share, and its interval is the whole range.
    pub fn win_share(&self) -> Estimate {
        self.wins.estimate(self.distinct_share(), self.sides)
    }

    /// Returns the challenger's lead in Elo over each rival, or `None` in a game of one side. A
    /// game that nobody won is shared evenly. Winning every game gives an infinite lead.
    pub fn elo(&self) -> Option<Estimate> {
        if self.sides < 2 {
            return None;
        }
        Some(self.points.estimate(self.distinct_share(), self.sides).to_elo(self.sides))
    }

    /// Returns the verdict of the sequential test, if there was one and it came to a verdict.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Returns whether the caller stopped the match before its last game or its verdict.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// Returns the share of the games that repeat no earlier game.
    fn distinct_share(&self) -> f64 {
        1.0 - self.repeated as f64 / self.games.max(1) as f64
    }
}

/// What the score needs to know about a game.
struct GameSummary {
    is_won: bool,
    is_unfinished: bool,
    points: f64,
    challenger_moves: u64,
    fingerprint: u64,
    forfeit: Option<Forfeit>,
}

/// Counts the games in their order, so that the score does not depend on the threads.
pub(super) struct Scorekeeper {
    score: Score,
    sprt: Option<Sprt>,
    /// The games that have ended while an earlier one is still in play, by their numbers.
    waiting: BTreeMap<u64, GameSummary>,
    /// The fingerprints of the games counted so far, by which a repeated game is noticed.
    fingerprints: BTreeSet<u64>,
    /// The round of the last game that was counted.
    round: u64,
    /// The number of games of that round that have been counted.
    games_in_round: usize,
}

impl Scorekeeper {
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

    /// Takes a game that has ended, and counts it as soon as all the earlier games have been
    /// counted. The sequential test is applied at the end of each round.
    pub(super) fn add_game<G: Game>(&mut self, game: &PlayedGame<G>) {
        let summary = GameSummary {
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

    /// Adds one game to the score and to its round.
    fn count(&mut self, number: u64, game: GameSummary) {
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

    /// Returns the score of a match that was to have `planned_games` games. If it was stopped,
    /// every game that had ended is counted, even after a gap.
    pub(super) fn final_score(mut self, planned_games: u64) -> Score {
        if !self.has_verdict() {
            for (number, game) in core::mem::take(&mut self.waiting) {
                self.count(number, game);
            }
            self.score.was_stopped = self.score.games < planned_games;
        }
        self.score
    }
}
