//! How a session hosts Chinese checkers.

use alloc::{boxed::Box, vec::Vec};

use dames_chinoises::{Colour, Move, ParseError, Position};
use game_core::{Game, PlayError, Player, RecordError, rand::Rng};
use game_search::Chooser;

use super::Host;
use crate::messages::{Event, Refusal};
use crate::state::Yardstick;

impl Host for Position {
    type Engine = dames_engine::Engine;

    fn refusal(cause: PlayError<ParseError>) -> Refusal {
        cause.into()
    }

    fn bad_record(cause: RecordError<ParseError>) -> Refusal {
        cause.into()
    }

    fn events(
        &self,
        player: Player,
        played: Move,
        route: Option<&str>,
        _dice: &mut dyn Rng,
    ) -> Vec<Event> {
        let mut events = Vec::new();
        let recorded = route.and_then(|text| text.parse().ok());
        if let Some(route) = recorded.or_else(|| self.route(played).ok()) {
            events.push(Event::PegMoved { player, route });
        }

        let after = self.after(played);
        for colour in Colour::ALL {
            if self.place(colour).is_none()
                && let Some(rank) = after.place(colour)
            {
                events.push(Event::Home { player: colour.into(), place: rank });
            }
        }
        events
    }

    fn yardstick(yardstick: Yardstick) -> Option<Box<dyn Chooser<Self>>> {
        Some(Box::new(match yardstick {
            Yardstick::Random => dames_engine::Yardstick::Random,
            Yardstick::TwoMoves => dames_engine::Yardstick::TwoMoves,
            Yardstick::FourPly => dames_engine::Yardstick::FourPly,
            Yardstick::Capture => return None,
        }))
    }
}
