//! A guess at the chance to win, for the rules that are too large to solve and the lower levels.

use game_core::Player;
use game_search::{Evaluator, WIN};
use puluc::{Colour, Position, Rules, Stacks};

/// The worth of a piece that waits on its spiral, where it is safe.
const WAITING: i32 = 100;

/// The worth of a lone piece on the track, which is in some danger.
const RUNNING: i32 = 90;

#[derive(Debug)]
pub(crate) struct Material;

/// The chance, in hundredths, that a pile reaches its spiral before it is captured.
fn safety(square: u8, owner: Colour, rules: Rules) -> i32 {
    let end = if rules.stacks() == Stacks::Homeward { owner } else { owner.opposite() };
    let distance = i32::from(rules.spiral(end).abs_diff(square));
    55 + 70 / (2 + distance)
}

impl Evaluator<Position> for Material {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let mut worth = Colour::ALL.map(|colour| WAITING * i32::from(position.waiting(colour)));
        for (square, pile) in position.piles() {
            let (owner, prisoners) = (pile.owner(), i32::from(pile.prisoners()));
            let safety =
                if prisoners == 0 { RUNNING } else { safety(square, owner, position.rules()) };
            worth[owner.index()] += safety * i32::from(pile.count(owner));
            worth[owner.opposite().index()] += (100 - safety) * prisoners;
        }
        // Strength goes with the square of numbers, since more pieces both hit more and last
        // longer.
        let [own, other] =
            [player.index(), 1 - player.index()].map(|side| i64::from(worth[side]).pow(2));
        (i64::from(WIN) * (own - other) / (own + other)) as i32
    }
}
