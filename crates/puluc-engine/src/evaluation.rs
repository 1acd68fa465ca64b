//! An estimate of the chance to win, for the rules that are too large to solve and the lower skills.
//!
//! It is a logistic model on a few features of a position. The example `fit` finds its weights from
//! solved games.

use game_core::Player;
use game_search::{Evaluator, WIN};
use puluc::{Colour, Position, Stacks};

/// The number of features.
pub const FEATURES: usize = 10;

/// The integer that stands for 1 in a feature, and for a doubling of the odds in a weight.
pub const ONE: i32 = 1 << 10;

const ONWARD_WEIGHTS: [i32; FEATURES] = [2820, 3212, 1281, 17, 1384, 76, 1776, 1733, -735, -36];
const HOMEWARD_WEIGHTS: [i32; FEATURES] =
    [3074, 3403, 2461, -1140, 2139, -296, 1965, 1477, -622, -111];

/// What one side has.
#[derive(Default)]
struct Holdings {
    waiting: i32,
    /// Its pieces that run alone.
    lone: i32,
    /// Its pieces in the piles that it owns, where there are prisoners.
    guards: i32,
    prisoners: i32,
    /// Its prisoners, each by how near it is to being taken out of the game.
    prisoners_near_the_end: i32,
    /// Its piles that the rival's waiting pieces can reach.
    near_rivals_spiral: i32,
    /// How far its lone pieces have come, in lengths of the track.
    advance: i32,
}

fn holdings(position: &Position) -> [Holdings; 2] {
    let rules = position.rules();
    let mut sides = Colour::ALL.map(|colour| Holdings {
        waiting: ONE * i32::from(position.waiting(colour)),
        ..Holdings::default()
    });
    for (square, pile) in position.piles() {
        let owner = pile.owner();
        let side = &mut sides[owner.index()];
        let distance_to = |colour: Colour| i32::from(rules.spiral(colour).abs_diff(square));
        let prisoners = ONE * i32::from(pile.prisoners());
        if prisoners == 0 {
            side.lone += ONE;
            side.advance += ONE * distance_to(owner) / i32::from(rules.track());
        } else {
            let end = if rules.stacks() == Stacks::Homeward { owner } else { owner.opposite() };
            side.guards += ONE * i32::from(pile.count(owner));
            side.prisoners += prisoners;
            side.prisoners_near_the_end += 3 * prisoners / (2 + distance_to(end));
        }
        let is_in_reach = rules.dice().weight(distance_to(owner.opposite()) as u8) > 0;
        if is_in_reach && position.waiting(owner.opposite()) > 0 {
            side.near_rivals_spiral += ONE;
        }
    }
    sides
}

/// How many pieces the side to play can expect to cover with its next throw, its own included.
fn threat(position: &Position) -> i32 {
    let unthrown = position.with_mover(position.side_to_play());
    let mut sum = 0;
    let mut total_weight = 0;
    for (score, weight) in position.rules().dice().scores() {
        let mut thrown = unthrown;
        if thrown.throw(score).is_err() {
            continue;
        }
        let covered = thrown.legal_moves().into_iter().filter_map(|candidate| {
            let pile = thrown.pile_at(candidate.ends()?.1)?;
            Some(pile.count(Colour::Red) + pile.count(Colour::Blue))
        });
        sum += weight * u32::from(covered.max().unwrap_or(0));
        total_weight += weight;
    }
    ONE * sum as i32 / total_weight.max(1) as i32
}

/// The features for the side to play, before its throw. A lead counts for less while many pieces
/// are left, as in a random walk, so each is divided by the root of their number.
pub fn features(position: &Position) -> [i32; FEATURES] {
    let mover = position.side_to_play();
    let sides = holdings(position);
    let own = &sides[mover.index()];
    let other = &sides[mover.opposite().index()];
    let free = |side: &Holdings| side.waiting + side.lone + side.guards;
    let features = [
        own.waiting - other.waiting,
        own.lone - other.lone,
        own.guards - other.guards,
        own.prisoners - other.prisoners,
        own.prisoners_near_the_end - other.prisoners_near_the_end,
        own.near_rivals_spiral - other.near_rivals_spiral,
        threat(position),
        ONE * (free(own) - free(other)) / free(own).min(free(other)).max(ONE),
        own.advance - other.advance,
        ONE,
    ];
    let pieces = free(own) + free(other) + (own.prisoners + other.prisoners) / 2;
    let root = (pieces.max(ONE) * ONE).isqrt();
    features.map(|feature| feature * ONE / root)
}

/// The chance to win less the chance to lose, times [`WIN`], at these doublings of the odds.
fn expected_payoff(doublings: i32) -> i32 {
    let whole = doublings.abs() / ONE;
    let part = i64::from(doublings.abs() % ONE);
    // A parabola joins the whole halvings.
    let even: i64 = 1 << 30;
    let against = (even - part * 704_000 + part * part * 351 / 2) >> whole.min(30);
    doublings.signum() * (i64::from(WIN) * (even - against) / (even + against)) as i32
}

#[derive(Debug)]
pub(crate) struct FittedModel;

impl Evaluator<Position> for FittedModel {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let weights = match position.rules().stacks() {
            Stacks::Homeward => HOMEWARD_WEIGHTS,
            _ => ONWARD_WEIGHTS,
        };
        let terms = features(position).into_iter().zip(weights);
        let doublings = terms.map(|(feature, weight)| feature * weight / ONE).sum();
        let payoff = expected_payoff(doublings);
        if player == position.side_to_play().into() { payoff } else { -payoff }
    }
}
