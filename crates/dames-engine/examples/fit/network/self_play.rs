//! Plays one game, and turns it into samples of "so many moves were still needed here".

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Hole, Move, Position};
use dames_engine::tuning::{MOVE, Network, hasty_move};
use rand::Rng;

/// One move in so many is random, so that bad positions are learnt too.
const RANDOM_ONE_IN: u32 = 100;

/// The share of a target that comes from the rest of the game, as against the next estimate.
const LAMBDA: f32 = 0.7;

const MOST_MOVES: u32 = 70;

/// A colour is stuck once its moves that do not advance outweigh the others by more than this.
const PATIENCE: i32 = 3;

/// The position after a colour's move, and the moves that it went on to need.
pub(super) type Sample = (Position, Colour, f32);

struct Turn {
    after: Position,
    colour: Colour,
    /// The network's estimate after its own choice, and how much of the target it makes up.
    estimate: f32,
    trust: f32,
}

#[derive(Clone, Copy, Default)]
struct Seat {
    is_learning: bool,
    moves: u32,
    idleness: i32,
}

fn gain(colour: Colour, played: Move) -> i32 {
    let distance = |hole: Hole| hole.distance(colour.corner().opposite().tip()) as i32;
    played.ends().map_or(0, |(from, to)| distance(from) - distance(to))
}

/// Colours that do not learn play hastily, so that the network meets rivals unlike itself. With no
/// network all do, and are judged by the result alone.
pub(super) fn play(
    mut position: Position,
    learners: impl Iterator<Item = Colour>,
    network: Option<&Network>,
    rng: &mut impl Rng,
) -> Vec<Sample> {
    let (mut seats, mut turns) = ([Seat::default(); 6], Vec::new());
    learners.for_each(|colour| seats[colour.index()].is_learning = true);
    while position.playing().iter().any(|colour| seats[colour.index()].is_learning)
        && let Some(colour) = position.mover()
    {
        let seat = &mut seats[colour.index()];
        let own = network.filter(|_| seat.is_learning);
        let choice = own.and_then(|network| choose(network, &position, colour, seat.idleness > 0));
        let is_random = seat.moves < 1 || random::below(RANDOM_ONE_IN, rng) == 0;
        let played = match choice {
            _ if is_random => random::action(&position, rng),
            Some((chosen, _)) => Some(chosen),
            None => hasty_move(&position, rng.next_u64()),
        };
        let played = played.expect("the game goes on");
        position.play_unchecked(played);
        if seat.is_learning {
            // What follows a random move says nothing of the position before it.
            let trust = choice.map_or(0.0, |_| if is_random { 1.0 } else { 1.0 - LAMBDA });
            let estimate = choice.map_or(0.0, |(_, to_go)| to_go as f32 / MOVE as f32);
            turns.push(Turn { after: position, colour, estimate, trust });
        }
        seat.moves += 1;
        seat.idleness =
            (seat.idleness + [2, 1, -2][(gain(colour, played).signum() + 1) as usize]).max(0);
        seat.is_learning &= seat.idleness <= PATIENCE && seat.moves < MOST_MOVES;
    }
    samples(&turns)
}

/// The network's best move, or its best advance if one is wanted and there is any.
fn choose(
    network: &Network,
    position: &Position,
    colour: Colour,
    must_advance: bool,
) -> Option<(Move, i32)> {
    let mut best: Option<((bool, i32), Move)> = None;
    network.visit_moves(position, |candidate, to_go| {
        let key = (must_advance && gain(colour, candidate) <= 0, to_go);
        if best.is_none_or(|(least, _)| key < least) {
            best = Some((key, candidate));
        }
    });
    best.map(|((_, to_go), chosen)| (chosen, to_go))
}

fn samples(turns: &[Turn]) -> Vec<Sample> {
    let mut needed: [Option<f32>; 6] = [None; 6];
    let sample = |&Turn { after, colour, estimate, trust }: &Turn| {
        let needed = &mut needed[colour.index()];
        if after.place(colour).is_some() {
            *needed = Some(1.0);
            return None;
        }
        // A colour that got stuck is charged for it, and for each peg outside its goal.
        let outside = (after.pegs(colour) - after.rules().goal(colour)).len();
        let target = needed.unwrap_or(5.0 + 2.0 * outside as f32);
        *needed = Some(1.0 + (1.0 - trust) * target + trust * estimate);
        Some((after, colour, target))
    };
    turns.iter().rev().filter_map(sample).collect()
}
