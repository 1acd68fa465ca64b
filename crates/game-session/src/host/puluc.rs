//! How a session hosts Puluc.

use alloc::{boxed::Box, vec, vec::Vec};

use game_core::{Language, PlayError, Player, RecordError, rand::Rng};
use game_search::Chooser;
use puluc::{Action, Colour, ParseError, Position, Rules};

use super::{Host, may_reach_an_end};
use crate::messages::{Event, Refusal};
use crate::state::Yardstick;

impl Host for Position {
    type Engine = puluc_engine::Engine;

    fn player_name(player: Player, language: Language) -> &'static str {
        let names = if language == Language::French { ["Rouge", "Bleu"] } else { ["Red", "Blue"] };
        names.get(player.index()).unwrap_or(&"?")
    }

    fn refusal(cause: PlayError<ParseError>) -> Refusal {
        cause.into()
    }

    fn bad_record(cause: RecordError<ParseError>) -> Refusal {
        cause.into()
    }

    fn events(
        &self,
        player: Player,
        action: Action,
        _route: Option<&str>,
        dice: &mut dyn Rng,
    ) -> Vec<Event> {
        match action {
            Action::Move(played) => {
                let mut after = *self;
                let effect = after.play_unchecked(played);
                vec![Event::PieceMoved { player, played, effect }]
            }
            Action::Throw(score) if self.rules().dice().weight(score) > 0 => {
                let faces = faces_for_score(self.rules(), score, dice);
                vec![Event::Thrown { player, score, faces }]
            }
            _ => Vec::new(),
        }
    }

    fn throw_with(&self, dice: &mut dyn Rng) -> Option<Action> {
        Some(Action::Throw(self.rules().dice().roll(dice).score()))
    }

    fn yardstick(yardstick: Yardstick) -> Option<Box<dyn Chooser<Self>>> {
        Some(Box::new(match yardstick {
            Yardstick::Random => puluc_engine::Yardstick::Random,
            Yardstick::Capture => puluc_engine::Yardstick::Capture,
            Yardstick::TwoMoves | Yardstick::FourPly => return None,
        }))
    }

    /// Besides the default search, this recognises a start whose dice never bring the two sides to
    /// the same square, so that nothing can be captured.
    fn can_end(&self) -> bool {
        let rules = self.rules();
        let is_start = *self == Self::start_with(self.side_to_play(), rules);
        if is_start && !sides_can_meet(rules) { false } else { may_reach_an_end(self) }
    }
}

/// Rolls until the dice make a score, which must be possible, and returns their faces.
///
/// A record keeps only the score. If the throw came from this generator, the first roll makes that
/// score, so the faces are the original ones.
fn faces_for_score(rules: Rules, score: u8, dice: &mut dyn Rng) -> [bool; 4] {
    loop {
        let roll = rules.dice().roll(dice);
        if roll.score() == score {
            return roll.faces();
        }
    }
}

/// Returns whether both sides can reach the same square, each starting from its own spiral at one
/// end of the track.
fn sides_can_meet(rules: Rules) -> bool {
    let between_spirals = usize::from(rules.spiral(Colour::Blue));

    // A piece can cover a distance if that distance is a sum of scores.
    let mut can_cover = vec![false; between_spirals];
    can_cover[0] = true;
    for distance in 1..between_spirals {
        for (score, _) in rules.dice().scores() {
            if let Some(before_throw) = distance.checked_sub(score.into()) {
                can_cover[distance] |= can_cover[before_throw];
            }
        }
    }
    (1..between_spirals).any(|square| can_cover[square] && can_cover[between_spirals - square])
}
