//! What a session needs from each game, beyond the traits of `game-core`.

use alloc::{vec, vec::Vec};

use dames_chinoises::Colour;
use game_core::rand::Rng;
use game_core::{History, Localize, Notation, PlayError, Player, RecordError, StableHash};
use game_search::{Candidate, Limits, SearchError};

use crate::{AnyMove, AnyPosition, Event, Refusal};

type Judged<G> = Result<Vec<Candidate<<G as game_core::Game>::Action>>, SearchError>;

pub(crate) trait Host: Notation<Reason: Localize> + StableHash + Into<AnyPosition> {
    type Engine: Default + core::fmt::Debug;

    fn refusal(cause: PlayError<Self::ParseError>) -> Refusal;

    fn bad_record(cause: RecordError<Self::ParseError>) -> Refusal;

    /// It is `None` for a throw.
    fn as_move(&self, action: Self::Action) -> Option<AnyMove>;

    /// What a legal action of this player does. `route` is the text that the record has for it.
    fn events(
        &self,
        player: Player,
        action: Self::Action,
        route: Option<&str>,
        dice: &mut impl Rng,
    ) -> Vec<Event>;

    /// It is `None` in a game without dice.
    fn throw_with(&self, _dice: &mut impl Rng) -> Option<Self::Action> {
        None
    }

    fn choose(
        engine: &mut Self::Engine,
        game: &History<Self>,
        limits: Limits<'_>,
    ) -> Result<Self::Action, SearchError>;

    fn analyse(&self, engine: &mut Self::Engine, lines: usize, limits: Limits<'_>) -> Judged<Self>;

    /// The mover's chance after a legal move.
    fn chance_after(
        &self,
        engine: &mut Self::Engine,
        action: Self::Action,
        limits: Limits<'_>,
    ) -> Result<f64, SearchError>;
}

impl Host for dames_chinoises::Position {
    type Engine = dames_engine::Engine;

    fn refusal(cause: PlayError<Self::ParseError>) -> Refusal {
        cause.into()
    }

    fn bad_record(cause: RecordError<Self::ParseError>) -> Refusal {
        cause.into()
    }

    fn as_move(&self, action: Self::Action) -> Option<AnyMove> {
        Some(AnyMove::Dames(action))
    }

    fn events(
        &self,
        player: Player,
        action: Self::Action,
        route: Option<&str>,
        _: &mut impl Rng,
    ) -> Vec<Event> {
        let route = route.and_then(|text| text.parse().ok()).or_else(|| self.route(action).ok());
        let mut after = *self;
        after.play_unchecked(action);
        let arrivals = Colour::ALL.into_iter().filter(|&colour| self.place(colour).is_none());
        let arrivals = arrivals.filter_map(|colour| {
            Some(Event::Home { player: colour.into(), place: after.place(colour)? })
        });
        route.map(|route| Event::PegMoved { player, route }).into_iter().chain(arrivals).collect()
    }

    fn choose(
        engine: &mut Self::Engine,
        game: &History<Self>,
        limits: Limits<'_>,
    ) -> Result<Self::Action, SearchError> {
        Ok(engine.search_game(game, limits)?.best)
    }

    fn analyse(&self, engine: &mut Self::Engine, lines: usize, limits: Limits<'_>) -> Judged<Self> {
        engine.analyse(self, lines, limits)
    }

    fn chance_after(
        &self,
        engine: &mut Self::Engine,
        action: Self::Action,
        limits: Limits<'_>,
    ) -> Result<f64, SearchError> {
        Ok(engine.analyse_move(self, action, limits)?.chance)
    }
}

impl Host for puluc::Position {
    type Engine = puluc_engine::Engine;

    fn refusal(cause: PlayError<Self::ParseError>) -> Refusal {
        cause.into()
    }

    fn bad_record(cause: RecordError<Self::ParseError>) -> Refusal {
        cause.into()
    }

    fn as_move(&self, action: Self::Action) -> Option<AnyMove> {
        action.to_move().map(AnyMove::Puluc)
    }

    fn events(
        &self,
        player: Player,
        action: Self::Action,
        _: Option<&str>,
        dice: &mut impl Rng,
    ) -> Vec<Event> {
        match action {
            puluc::Action::Move(played) => {
                vec![Event::PieceMoved { player, played, effect: { *self }.play_unchecked(played) }]
            }
            // A throw that came from these dice is the first that they give.
            _ => core::iter::repeat_with(|| self.rules().dice().roll(dice))
                .filter(|roll| puluc::Action::Throw(roll.score()) == action)
                .map(|roll| Event::Thrown { player, score: roll.score(), faces: roll.faces() })
                .take(1)
                .collect(),
        }
    }

    fn throw_with(&self, dice: &mut impl Rng) -> Option<Self::Action> {
        Some(puluc::Action::Throw(self.rules().dice().roll(dice).score()))
    }

    fn choose(
        engine: &mut Self::Engine,
        game: &History<Self>,
        limits: Limits<'_>,
    ) -> Result<Self::Action, SearchError> {
        Ok(engine.search(game.position(), limits)?.best.into())
    }

    fn analyse(&self, engine: &mut Self::Engine, lines: usize, limits: Limits<'_>) -> Judged<Self> {
        Ok(engine
            .analyse(self, lines, limits)?
            .into_iter()
            .map(|line| line.map(Into::into))
            .collect())
    }

    fn chance_after(
        &self,
        engine: &mut Self::Engine,
        action: Self::Action,
        limits: Limits<'_>,
    ) -> Result<f64, SearchError> {
        let played =
            self.analyse(engine, usize::MAX, limits)?.into_iter().find(|line| line.first == action);
        played.map(|line| line.chance).ok_or(SearchError::NotLegal)
    }
}
