//! Estimates the chance to win, for the lower skills and for rules that are too large to solve.
//!
//! The estimate is a logistic model: a weighted sum of a few features of the position gives the
//! logarithm of the odds, to base 2. The example `fit` finds the weights from solved games. All the
//! arithmetic is in integers, so that every platform gives the same moves.
//!
//! A colour's *spiral* is its end of the track, where its pieces wait. A *pile* belongs to the
//! colour on top, and the rival's pieces in it are *prisoners*. By the rules, piles with prisoners
//! run either *onward*, to the rival's end, or *homeward*.

use game_core::Player;
use game_search::{Evaluator, WIN};
use puluc::{Colour, Position, Stacks};

/// The number of features.
pub const FEATURES: usize = 10;

/// The integer that stands for 1 in a feature, and for a doubling of the odds in a weight.
pub const ONE: i32 = 1 << 10;

/// The weight of each of the [`features`] when piles run onward.
const ONWARD_WEIGHTS: [i32; FEATURES] = [2820, 3212, 1281, 17, 1384, 76, 1776, 1733, -735, -36];

/// The weight of each of the [`features`] when piles run homeward.
const HOMEWARD_WEIGHTS: [i32; FEATURES] =
    [3074, 3403, 2461, -1140, 2139, -296, 1965, 1477, -622, -111];

/// What one colour has, counted in units of [`ONE`].
#[derive(Default)]
struct Holdings {
    /// Its pieces that wait in its spiral.
    waiting: i32,
    /// Its pieces that run alone.
    lone: i32,
    /// Its own pieces in those of its piles that hold prisoners.
    guards: i32,
    /// The rival's pieces that it holds.
    prisoners: i32,
    /// Its prisoners, each weighted by how near it is to being taken out of the game.
    prisoners_near_the_end: i32,
    /// Its piles that the rival's waiting pieces can reach.
    near_rivals_spiral: i32,
    /// How far its lone pieces have come, in lengths of the track.
    advance: i32,
}

impl Holdings {
    /// Returns its pieces that are in the game and are not prisoners.
    fn free_pieces(&self) -> i32 {
        self.waiting + self.lone + self.guards
    }
}

/// Returns the holdings of each colour.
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
            let destination =
                if rules.stacks() == Stacks::Homeward { owner } else { owner.opposite() };
            side.guards += ONE * i32::from(pile.count(owner));
            side.prisoners += prisoners;
            side.prisoners_near_the_end += 3 * prisoners / (2 + distance_to(destination));
        }

        let is_in_reach = rules.dice().weight(distance_to(owner.opposite()) as u8) > 0;
        if is_in_reach && position.waiting(owner.opposite()) > 0 {
            side.near_rivals_spiral += ONE;
        }
    }
    sides
}

/// Returns the mean, over the next throw of the side to play, of the size of the largest pile that
/// it can land on.
fn threat(position: &Position) -> i32 {
    let before_throw = position.with_mover(position.side_to_play());
    let mut weighted_sum = 0;
    let mut total_weight = 0;
    for (score, weight) in position.rules().dice().scores() {
        let mut thrown = before_throw;
        if thrown.throw(score).is_err() {
            continue;
        }
        let mut largest_pile = 0;
        for legal_move in thrown.legal_moves() {
            if let Some((_, to)) = legal_move.ends()
                && let Some(pile) = thrown.pile_at(to)
            {
                largest_pile = largest_pile.max(pile.count(Colour::Red) + pile.count(Colour::Blue));
            }
        }
        weighted_sum += weight * u32::from(largest_pile);
        total_weight += weight;
    }
    ONE * weighted_sum as i32 / total_weight.max(1) as i32
}

/// Returns the features of a position for the side to play, as they are before its throw.
///
/// A lead counts for less while many pieces are left, as it does in a random walk. Each feature is
/// therefore divided by the square root of the number of pieces, with a prisoner counted as half.
pub fn features(position: &Position) -> [i32; FEATURES] {
    let mover = position.side_to_play();
    let sides = holdings(position);
    let own = &sides[mover.index()];
    let rival = &sides[mover.opposite().index()];

    let lead = own.free_pieces() - rival.free_pieces();
    let smaller_force = own.free_pieces().min(rival.free_pieces()).max(ONE);
    let features = [
        own.waiting - rival.waiting,
        own.lone - rival.lone,
        own.guards - rival.guards,
        own.prisoners - rival.prisoners,
        own.prisoners_near_the_end - rival.prisoners_near_the_end,
        own.near_rivals_spiral - rival.near_rivals_spiral,
        threat(position),
        ONE * lead / smaller_force,
        own.advance - rival.advance,
        // The weight of this constant is what it is worth to be the side to play.
        ONE,
    ];

    let pieces = own.free_pieces() + rival.free_pieces() + (own.prisoners + rival.prisoners) / 2;
    let square_root = (pieces.max(ONE) * ONE).isqrt();
    features.map(|feature| feature * ONE / square_root)
}

/// Returns the chance to win less the chance to lose, times [`WIN`], when the odds of winning are 2
/// to the power of `log_odds / ONE`.
fn expected_payoff(log_odds: i32) -> i32 {
    /// The integer that stands for odds of one to one.
    const EVEN: i64 = 1 << 30;

    // The underdog's odds are halved for each whole unit. For the fraction that is left, a parabola
    // that runs from `EVEN` at 0 to half of it at `ONE` approximates the power.
    let whole = log_odds.abs() / ONE;
    let fraction = i64::from(log_odds.abs() % ONE);
    let parabola = EVEN - fraction * 704_000 + fraction * fraction * 351 / 2;
    let underdogs_odds = parabola >> whole.min(30);

    let favourites_payoff = i64::from(WIN) * (EVEN - underdogs_odds) / (EVEN + underdogs_odds);
    log_odds.signum() * favourites_payoff as i32
}

/// The evaluation that the engine's search uses.
#[derive(Debug)]
pub(crate) struct FittedModel;

impl Evaluator<Position> for FittedModel {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let weights = match position.rules().stacks() {
            Stacks::Homeward => HOMEWARD_WEIGHTS,
            _ => ONWARD_WEIGHTS,
        };
        let terms = features(position).into_iter().zip(weights);
        let log_odds = terms.map(|(feature, weight)| feature * weight / ONE).sum();
        let payoff = expected_payoff(log_odds);
        if player == position.side_to_play().into() { payoff } else { -payoff }
    }
}
