//! Races and games of three to six, from which each colour's moves to go are learnt.
//!
//! A *race* is a game of one colour alone. A *crowd* is a game of three to six colours. A colour
//! has *got through* once its goal is full and holds at least one of its own pegs. A *stranger* is
//! a player with a different method from the network's: see `stranger.rs`.

use dames_chinoises::{Colour, Move, Position, Seats};
use dames_engine::tuning::{Evaluation, HOME, MOVE, Owner, ScoredMove, ScoredMoves};
use dames_engine::tuning::{Task, Tempo, View};
use game_core::Game;
use rand::{Rng, seq::IteratorRandom};

use super::exploration::{IdleWatch, experiment, misjudged_best, one_of};
use super::settings::{LAMBDA, Lengths, MOST_ROUNDS, Settings, in_moves};
use super::stranger::Stranger;
use crate::sample::Sample;

/// The steps that a peg is assumed to cover in one move. It converts the distance of the pegs that
/// are left outside a full goal into moves.
const STEPS_PER_MOVE: f32 = 2.5;

/// Who plays one colour.
pub(super) enum Player<'game> {
    /// The network in training, whose moves are learnt from.
    Network {
        /// The weight that it gives to delaying its rivals, in percent of the weight of its own
        /// progress.
        weight_of_rivals: i32,
    },
    Stranger(Stranger<'game>),
}

impl Default for Player<'_> {
    fn default() -> Self {
        Self::Network { weight_of_rivals: 0 }
    }
}

/// What one race or one game of a crowd needs.
pub(super) struct WayHome<'game> {
    pub(super) settings: Settings,
    /// The network in training.
    pub(super) evaluation: &'game Evaluation<'game>,
    pub(super) scored: &'game mut ScoredMoves,
    /// The players, by colour.
    pub(super) players: [Player<'game>; 6],
}

/// One move by the network, with the moves that its colour was then expected to need.
pub(super) struct Turn {
    pub(super) before: Position,
    played: Move,
    to_go_after_best_move: f32,
    to_go_after_played_move: f32,
}

/// A game that has been played.
pub(super) struct GameRecord {
    pub(super) turns: Vec<Turn>,
    /// By colour: the moves that it still needed after its last turn, or `None` if it never got
    /// through.
    left_at_the_end: [Option<f32>; 6],
}

impl WayHome<'_> {
    /// Plays until every colour of the network has got through.
    pub(super) fn play(
        self,
        mut position: Position,
        lengths: &mut Lengths,
        rng: &mut impl Rng,
    ) -> GameRecord {
        let experiment_one_in = one_of(&[4, 10, 40], rng);
        // The engine's beam search must judge many lines that are a little worse than the best at
        // every move. Noise on every choice puts such lines among the samples.
        let steady_error =
            if self.settings.goes_both_ways { one_of(&[0, 400, 700, 1100], rng) } else { 0 };
        let mut idle_watches = [IdleWatch::NEW; 6];
        let mut record = GameRecord { turns: Vec::new(), left_at_the_end: [None; 6] };

        let seats = position.seats();
        for ply in 0..seats.len() * MOST_ROUNDS {
            let on_their_way: Seats = seats
                .iter()
                .filter(|colour| record.left_at_the_end[colour.index()].is_none())
                .collect();
            let is_network =
                |colour: Colour| matches!(self.players[colour.index()], Player::Network { .. });
            if position.is_over() || !on_their_way.iter().any(is_network) {
                break;
            }

            let mover = position.side_to_play();
            let idle_watch = &mut idle_watches[mover.index()];
            let weight_of_rivals = match &self.players[mover.index()] {
                Player::Network { weight_of_rivals } => *weight_of_rivals,
                Player::Stranger(stranger) => {
                    let own_choice = stranger.choose(&position, self.scored, rng);
                    let forced = idle_watch.forced_advance(&position, self.scored, rng);
                    position.play_unchecked(forced.map_or(own_choice, |advance| advance.played));
                    continue;
                }
            };

            let scored =
                self.scored.list_advances(&position).score_way_home(self.evaluation, &position);
            let other_choice = match idle_watch.forced_advance(&position, scored, rng) {
                Some(advance) => Some(advance),
                None if steady_error > 0 => misjudged_best(scored, steady_error, rng),
                None => experiment(scored, experiment_one_in, rng),
            };
            let is_rival = |&other: &Colour| other != mover && on_their_way.contains(other);
            let rivals = position.playing().iter().filter(is_rival).collect();
            let best = self.best_against(&position, rivals, weight_of_rivals);
            let turn = Turn::new(position, best, other_choice.unwrap_or(best));
            position.play_unchecked(turn.played);

            if on_their_way.contains(mover) {
                record.turns.push(turn);
                if let Some(left) = moves_left_once_through(&position, mover) {
                    record.left_at_the_end[mover.index()] = Some(left);
                    lengths.add(ply / seats.len() + 1, 1);
                }
            }
        }
        record
    }

    /// Returns the scored move that the mover likes best when delaying these rivals also counts.
    /// Its score is still for the mover's own way home alone.
    fn best_against(
        &self,
        position: &Position,
        rivals: Seats,
        weight_of_rivals: i32,
    ) -> ScoredMove {
        let best_for_itself = self.scored.best();
        if rivals.is_empty() || best_for_itself.score >= HOME {
            return best_for_itself;
        }
        let is_near_best = |choice: &ScoredMove| choice.score > best_for_itself.score - MOVE;
        let choices: Vec<ScoredMove> = self.scored.iter().filter(is_near_best).collect();
        let moves: Vec<Move> = choices.iter().map(|choice| choice.played).collect();

        let mut rivals_to_go = vec![0; moves.len()];
        let mut estimates = vec![0; moves.len()];
        for rival in rivals.iter() {
            let tempo = Tempo::after_move(position.playing(), position.side_to_play(), rival);
            let accumulator = self.evaluation.accumulator(position, rival);
            accumulator.estimate_after_each(Owner::Other, &moves, tempo, &mut estimates);
            for (total, estimate) in rivals_to_go.iter_mut().zip(&estimates) {
                *total += estimate;
            }
        }

        let worth = |&index: &usize| {
            choices[index].score
                + rivals_to_go[index] * weight_of_rivals / (100 * rivals.len() as i32)
        };
        (0..choices.len()).max_by_key(worth).map_or(best_for_itself, |index| choices[index])
    }
}

impl Turn {
    fn new(before: Position, best: ScoredMove, chosen: ScoredMove) -> Self {
        let to_go = |choice: ScoredMove| in_moves(-choice.score).max(0.0);
        Self {
            before,
            played: chosen.played,
            to_go_after_best_move: to_go(best),
            to_go_after_played_move: to_go(chosen),
        }
    }
}

/// Returns the moves that a colour is charged once its goal is full, or `None` until then.
///
/// A colour counts as through even with another colour's peg in its goal, so that a blocked goal
/// does not waste the game. Its pegs outside are then charged more moves than it would take to
/// bring them in. Otherwise colours that face each other would learn to stay at home for each
/// other.
fn moves_left_once_through(position: &Position, colour: Colour) -> Option<f32> {
    let goal = position.rules().goal(colour);
    let pegs = position.pegs(colour);
    if !goal.is_subset(position.occupied()) || goal.is_disjoint(pegs) {
        return None;
    }
    Some(View::of(position, colour).total_distance(pegs - goal) as f32 / STEPS_PER_MOVE)
}

impl GameRecord {
    /// Returns the samples of the colours that got through. It goes backwards, since each target
    /// depends on the next one of the same colour.
    pub(super) fn samples(&self, task: Task, rng: &mut impl Rng) -> Vec<Sample> {
        let mut samples = Vec::new();
        let mut to_go = self.left_at_the_end;
        let mut moves_again = [false; 6];
        for turn in self.turns.iter().rev() {
            let mover = turn.before.side_to_play();
            let Some(target) = to_go[mover.index()] else { continue };
            let position = turn.before.after(turn.played);
            samples.push(Sample { position, colour: mover, tempo: Tempo::Waiting, target });

            // The same position is also learnt for one other colour, which may be about to move.
            if task == Task::Crowd
                && let Some(other) = position.seats().iter().choose(rng)
                && other != mover
                && moves_again[other.index()]
                && let Some(target) = to_go[other.index()]
            {
                let tempo = Tempo::after_move(turn.before.playing(), mover, other);
                samples.push(Sample { position, colour: other, tempo, target });
            }

            // The best move cannot have left more to do than the move that was played.
            let surprise = target - turn.to_go_after_played_move;
            let after_best_move =
                (turn.to_go_after_best_move + LAMBDA * surprise).clamp(0.0, target);
            to_go[mover.index()] = Some(1.0 + after_best_move);
            moves_again[mover.index()] = true;
        }
        samples
    }
}
