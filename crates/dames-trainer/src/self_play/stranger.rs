//! A rival whose ways are not the network's own. A network sees no jumps, so among its like nobody
//! blocks the ladder (*échelle*) that is about to be used. People and searches do.

use dames_chinoises::{Colour, Move, MoveList, Position, Rules};
use dames_engine::tuning::{Children, Evaluation, MOVE, Task, View};
use game_core::{Game, random};
use rand::{Rng, RngExt};

/// How many of its favourite moves it looks past.
const CANDIDATES: usize = 6;

/// How far it misjudges a move.
const ERROR: u32 = MOVE as u32 / 3;

pub(super) struct Stranger<'weights> {
    colour: Colour,
    evaluation: Evaluation<'weights>,
    /// What one step more in its own longest next move adds to a score.
    ambition: i32,
    /// What one step more in a rival's takes off.
    malice: i32,
}

impl<'weights> Stranger<'weights> {
    /// It judges its way by plain distances, or now and then by the network in training.
    pub(super) fn new(
        trained: &Evaluation<'weights>,
        rules: Rules,
        colour: Colour,
        rng: &mut impl Rng,
    ) -> Self {
        let evaluation = match rng.random_range(0..3) {
            0 => trained.clone(),
            _ => Evaluation::untrained(Task::Race, rules),
        };
        let (ambition, malice) = (rng.random_range(40..120), rng.random_range(20..90));
        Self { colour, evaluation, ambition, malice }
    }

    /// Its move. `children` is left with its first judgement of them all.
    pub(super) fn choose(
        &self,
        position: &Position,
        children: &mut Children,
        rng: &mut impl Rng,
    ) -> Move {
        children.judge(&self.evaluation, position, self.colour);
        let misjudged = |(next, score)| (next, score + random::below(ERROR, rng) as i32);
        let mut liked: Vec<(Move, i32)> = children.iter().map(misjudged).collect();
        liked.sort_by_key(|&(_, score)| -score);
        let mut list = MoveList::new();
        let with_outlook = |&(next, score): &(Move, i32)| {
            let child = position.after(next);
            let worth = |colour: Colour| {
                let weight = if colour == self.colour { self.ambition } else { -self.malice };
                weight * longest_move(&child, colour, &mut list)
            };
            score + child.playing().iter().map(worth).sum::<i32>()
        };
        liked
            .into_iter()
            .take(CANDIDATES)
            .max_by_key(with_outlook)
            .map_or(Move::PASS, |best| best.0)
    }
}

/// The most steps that a colour could gain if it were to move.
fn longest_move(position: &Position, colour: Colour, list: &mut MoveList) -> i32 {
    let Ok(turned) = position.with_mover(colour) else { return 0 };
    turned.list_moves(list);
    let view = View::of(position, colour);
    list.iter().map(|&next| view.gain(next)).max().unwrap_or(0)
}
