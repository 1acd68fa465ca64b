//! What is particular to races: where they start, and learning them backwards.
//!
//! A race is always played by colour A, alone on the board.

use dames_chinoises::{Colour, HoleSet, Move, Position, Rules};
use dames_engine::tuning::{Evaluation, ScoredMoves, Tempo, View};
use rand::{Rng, RngExt, seq::IndexedRandom};

use super::exploration::one_of;
use super::settings::{Settings, in_moves};
use super::way_home::GameRecord;
use crate::sample::Sample;

/// A hasty player takes the longest advance of so many random moves.
const HASTY_CHOICES: usize = 16;

fn alone(pegs: HoleSet, rules: Rules) -> Position {
    let position = Position::from_pegs(pegs.iter().map(|peg| (peg, Colour::A)), Colour::A, rules);
    position.expect("the pegs come from a position with these rules")
}

/// Returns the position that a race starts from. Half are the start of the game. In the others the
/// pegs come from a hasty game with rivals, so that they lie as they do when a real race begins.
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

/// Returns the samples of a whole crossing read backwards, or none for a race that began later.
///
/// Every move can be taken back, so a crossing read backwards is a crossing too. It ends by taking
/// down a ladder, which play forwards seldom finds.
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
        // The network's best move is only half trusted, since the best of many estimates is too low.
        to_go = 1.0 + to_go.min((to_go + after_best_move) / 2.0);
        samples.push(Sample { position, colour: Colour::A, tempo: Tempo::Waiting, target: to_go });
    }
    samples
}

/// Returns, half of the time, one of the positions that were learnt backwards.
pub(super) fn pick_next_start(backwards: &[Sample], rng: &mut impl Rng) -> Option<Position> {
    if rng.random() { backwards.choose(rng).map(|sample| sample.position) } else { None }
}
