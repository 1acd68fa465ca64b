//! What is particular to races: where they start, and learning them backwards.
//!
//! A *race* is a game in which colour A, alone on the board, brings its pegs home. A *crossing* is
//! a race that begins with all the pegs in their starting corner. A *ladder* (*échelle*) is a line
//! of spaced pegs along which another peg can jump several times in one move.

use dames_chinoises::{Colour, HoleSet, Move, Position, Rules};
use dames_engine::tuning::{Evaluation, ScoredMoves, Tempo, View};
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::exploration::one_of;
use super::settings::{Settings, in_moves};
use super::way_home::GameRecord;
use crate::sample::Sample;

/// The number of legal moves that are picked at random for each turn of a hasty game. The one that
/// brings its peg the most steps nearer to the goal is played.
const HASTY_CHOICES: usize = 16;

fn alone(pegs: HoleSet, rules: Rules) -> Position {
    let position = Position::from_pegs(pegs.iter().map(|peg| (peg, Colour::A)), Colour::A, rules);
    position.expect("the pegs come from a position with these rules")
}

/// Returns the position that a race starts from. About half of the races start from the opening
/// position. The others take A's pegs from a *hasty game*, which is a few rounds of quick,
/// half-random play against rivals, so that they lie as they do when a real race begins.
pub(super) fn start(settings: Settings, rng: &mut impl Rng) -> Position {
    let mut game = settings.start(one_of(&[2, 3, 6], rng));
    let rounds = if rng.random() { 0 } else { rng.random_range(0..settings.usual_length() + 2) };
    for _ in 0..rounds * game.seats().len() {
        let Some(mover) = game.mover() else { break };
        let view = View::of(&game, mover);
        let moves = game.legal_moves();
        let drawn = (0..HASTY_CHOICES).filter_map(|_| moves.get(rng.random_range(0..moves.len())));
        let chosen = drawn.max_by_key(|&candidate| view.gain(candidate));
        game.play_unchecked(chosen.unwrap_or(Move::PASS));
    }
    alone(game.pegs(Colour::A), settings.rules)
}

/// Returns the samples of a crossing played in reverse, or none if the race in the `record` did not
/// begin in the starting corner.
///
/// Every move is also legal in reverse, so a crossing in reverse, with the board turned half round,
/// is a crossing too. The original opens by building a ladder, so the reversed one ends by taking a
/// ladder down. Ordinary self-play seldom finds such an ending. The record's first position is the
/// reversed crossing's last, so the loop reads the record forwards: each position is one move
/// further from home than the one before.
pub(super) fn samples_backwards(
    record: &GameRecord,
    evaluation: &Evaluation,
    scored: &mut ScoredMoves,
) -> Vec<Sample> {
    let Some(first) = record.turns.first() else { return Vec::new() };
    let rules = first.before.rules();
    if first.before.pegs(Colour::A) != rules.start(Colour::A) {
        return Vec::new();
    }

    let mut samples = Vec::new();
    let mut to_go: f32 = 0.0;
    for turn in &record.turns {
        let position = alone(turn.before.pegs(Colour::A).transformed(Colour::D.viewpoint()), rules);
        if position.is_over() {
            continue;
        }
        let best = scored.list_advances(&position).score_way_home(evaluation, &position).best();
        let after_best_move = in_moves(-best.score).max(0.0);
        // `to_go` is what is left after the recorded move. If the network sees a better move, only
        // half of the saving is counted, because the lowest of many noisy estimates tends to be
        // below the true value.
        to_go = 1.0 + to_go.min((to_go + after_best_move) / 2.0);
        samples.push(Sample { position, colour: Colour::A, tempo: Tempo::Waiting, target: to_go });
    }
    samples
}

/// Returns a random position of a reversed crossing for the next race to start from, or, half of
/// the time, `None`.
pub(super) fn pick_next_start(backwards: &[Sample], rng: &mut impl Rng) -> Option<Position> {
    if rng.random() { backwards.choose(rng).map(|sample| sample.position) } else { None }
}
