use alloc::{boxed::Box, vec, vec::Vec};

use game_core::{Language, PlayError, Player, RecordError, rand::Rng};
use game_search::Chooser;
use puluc::{Action, Colour, ParseError, Position, Rules};

use crate::host::{Host, may_reach_an_end};
use crate::{event::Event, refusal::Refusal, seat::Yardstick};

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
                vec![Event::PieceMoved { player, played, effect: after.play_unchecked(played) }]
            }
            // A throw that came from these dice is the first that they give.
            Action::Throw(score) if self.rules().dice().weight(score) > 0 => loop {
                let roll = self.rules().dice().roll(dice);
                if roll.score() == score {
                    break vec![Event::Thrown { player, score, faces: roll.faces() }];
                }
            },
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

    /// It also knows the starts whose dice never bring the two sides to the same square.
    fn can_end(&self) -> bool {
        let rules = self.rules();
        let is_start = *self == Self::start_with(self.side_to_play(), rules);
        if is_start && !sides_can_meet(rules) { false } else { may_reach_an_end(self) }
    }
}

/// Whether some square is a sum of scores away from each spiral.
fn sides_can_meet(rules: Rules) -> bool {
    let span = usize::from(rules.spiral(Colour::Blue));
    let mut is_sum = vec![false; span];
    is_sum[0] = true;
    for distance in 1..span {
        let mut before = rules.dice().scores().map(|(score, _)| distance.checked_sub(score.into()));
        is_sum[distance] = before.any(|before| before.is_some_and(|before| is_sum[before]));
    }
    (1..span).any(|square| is_sum[square] && is_sum[span - square])
}
