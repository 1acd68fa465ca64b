//! Games of two, from which the mover's lead is learnt.
//!
//! Such a game is a *duel*. The mover's *lead* is the number of moves that its rival needs to get
//! home, less the number that it needs itself. The *race* network estimates the moves that one
//! colour would need if it were alone on the board. A *stranger* is a player with a different
//! method from the network's: see `stranger.rs`.

use dames_chinoises::{Colour, Ending, Move, Position};
use dames_engine::tuning::{Claims, Duel, Evaluation, HOME, MOVE, RootMoves, ScoredMove};
use dames_engine::tuning::{ScoredMoves, Tempo, is_race};
use game_core::random;
use game_search::{Budget, Limits, Table};
use rand::{Rng, RngExt};

use super::exploration::{IdleWatch, experiment, one_of};
use super::settings::{LAMBDA, Lengths, MOST_ROUNDS, Settings, in_moves};
use super::stranger::Stranger;
use crate::sample::Sample;

/// The cap on the size of a lead, in moves.
const LARGEST_LEAD: f32 = 10.0;

/// The chance that a side is played by a stranger, in a run that has strangers.
const SHARE_OF_STRANGERS: f64 = 0.15;

/// What one game of two needs.
pub(super) struct DuelGame<'game> {
    pub(super) settings: Settings,
    /// The network in training.
    pub(super) evaluation: &'game Evaluation<'game>,
    /// The network that judges the sides once they have passed each other.
    pub(super) race: &'game Evaluation<'game>,
    pub(super) scored: &'game mut ScoredMoves,
}

/// How one side plays during one game.
struct Player<'game> {
    stranger: Option<Stranger<'game>>,
    idle_watch: IdleWatch,
    /// The mean number of turns between its experiments with a move that may not be its best.
    experiment_one_in: u32,
}

/// One move of a game. Leads are the mover's, in moves.
struct Turn {
    before: Position,
    played: Move,
    lead_with_best_move: f32,
    /// The lead that the move played was expected to give. It is `None` if that move was not judged
    /// in the same way as the best, so that what follows it says nothing about the best.
    lead_with_played_move: Option<f32>,
}

fn limited_lead(score: i32) -> f32 {
    in_moves(score).clamp(-LARGEST_LEAD, LARGEST_LEAD)
}

impl DuelGame<'_> {
    /// Plays a game from a random opening, and returns a sample for each of its positions.
    pub(super) fn play(
        mut self,
        table: &Table,
        lengths: &mut Lengths,
        rng: &mut impl Rng,
    ) -> Vec<Sample> {
        let rules = self.settings.rules.with_ending(Ending::GoalFilled);
        let mut position = Position::start(2, rules).expect("two can play on any board");
        random::playout(&mut position, rng.random_range(0..7), rng);

        let experiment_one_in = one_of(&[3, 6, 20], rng);
        let mut players = [(); 2].map(|()| {
            let is_stranger = self.settings.has_strangers && rng.random_bool(SHARE_OF_STRANGERS);
            let stranger = is_stranger.then(|| Stranger::new(self.race, rules, rng));
            Player { stranger, idle_watch: IdleWatch::NEW, experiment_one_in }
        });

        let mut budget = Budget::start(Limits::depth(self.settings.depth));
        let claims = Claims::default();
        let mut search = Duel::new(self.evaluation, table, &mut budget, &claims);
        let mut turns = Vec::new();
        while !position.is_over() && turns.len() < 2 * MOST_ROUNDS {
            let turn = self.take_turn(&position, &mut players[turns.len() % 2], &mut search, rng);
            position.play_unchecked(turn.played);
            turns.push(turn);
        }
        lengths.add(turns.len(), 2);
        self.samples(&turns)
    }

    fn take_turn(
        &mut self,
        position: &Position,
        player: &mut Player,
        search: &mut Duel,
        rng: &mut impl Rng,
    ) -> Turn {
        let strangers_move =
            player.stranger.as_ref().map(|stranger| stranger.choose(position, self.scored, rng));
        let scored = self.scored.list_advances(position).score_lead(self.evaluation, position);
        let other_choice = experiment(scored, player.experiment_one_in, rng)
            .or_else(|| scored.iter().find(|choice| Some(choice.played) == strangers_move));

        let mut best = scored.best();
        let can_finish = best.score >= HOME;
        let have_passed = position.seats().iter().all(|colour| is_race(position, colour));
        let mut was_searched = false;
        match player.idle_watch.forced_advance(position, scored, rng) {
            _ if can_finish => {}
            Some(advance) => best = advance,
            None if self.settings.depth > 1 && !have_passed => {
                best = searched_best(search, position, scored);
                was_searched = true;
            }
            None => {}
        }

        let chosen = other_choice.filter(|other| other.played != best.played).unwrap_or(best);
        let is_judged_alike = !have_passed && (!was_searched || chosen.played == best.played);
        let best_score = if have_passed { self.race_lead(position) } else { best.score };
        Turn {
            before: *position,
            played: chosen.played,
            lead_with_best_move: limited_lead(best_score),
            lead_with_played_move: is_judged_alike.then(|| limited_lead(chosen.score)),
        }
    }

    /// Returns the samples of a game. It goes backwards, since each target depends on the next.
    fn samples(&self, turns: &[Turn]) -> Vec<Sample> {
        let usual_plies = 2 * self.settings.usual_length();
        let mut samples = Vec::new();
        let mut rivals_lead_next: Option<f32> = None;
        for (ply, turn) in turns.iter().enumerate().rev() {
            let mut lead = turn.lead_with_best_move;
            if let (Some(rivals_lead), Some(expected)) =
                (rivals_lead_next, turn.lead_with_played_move)
            {
                lead += LAMBDA * (-rivals_lead - expected);
            }
            // Past its usual length, a duel is judged more and more as a race. A stand-off or a
            // blocked goal then saves nobody from losing.
            if ply > usual_plies && turn.lead_with_best_move.abs() < LARGEST_LEAD {
                let weight_of_race = (0.02 * (ply - usual_plies) as f32).min(0.5);
                lead += weight_of_race * (in_moves(self.race_lead(&turn.before)) - lead);
            }
            let lead = lead.clamp(-LARGEST_LEAD, LARGEST_LEAD);
            rivals_lead_next = Some(lead);

            let colour = turn.before.side_to_play();
            samples.push(Sample {
                position: turn.before,
                colour,
                tempo: Tempo::ToMove,
                target: -lead,
            });
        }
        samples
    }

    /// Returns the mover's lead if neither side were in the other's way. The mover wins a tie,
    /// which is worth half a move.
    fn race_lead(&self, position: &Position) -> i32 {
        let mover = position.side_to_play();
        let to_go = |colour: Colour| self.race.estimate(position, colour, Tempo::Waiting);
        to_go(mover.opposite()) - to_go(mover) + MOVE / 2
    }
}

/// Searches the moves whose static score is less than `MOVE` below the best, and returns the best.
fn searched_best(search: &mut Duel, position: &Position, scored: &ScoredMoves) -> ScoredMove {
    let threshold = scored.best().score - MOVE;
    let near_best = scored.iter().filter(|choice| choice.score > threshold);
    let moves: Vec<Move> = near_best.map(|choice| choice.played).collect();
    let root = RootMoves { moves: &moves, wanted: 1, seed: 0 };
    let found = search.deepen(position, position.side_to_play().opposite(), root, |_| {});
    ScoredMove { played: found.variations[0].moves[0], score: found.variations[0].score }
}
