//! The game and its events, as words and as views.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_core::{Entry, Language, Outcome, Player, Turn};
use game_search::SearchError;

use super::{GameSession, Next};
use crate::view::{EventView, OfferView, ResultView, SeatView, View};
use crate::{event::Event, host::Host, narration, offer::Offer, sentence::Sentence};

/// The name that a record has for a player.
fn spelled<G: Host>(player: Player) -> String {
    G::PLAYERS.get(player.index()).unwrap_or(&"?").to_string()
}

fn spelled_entry<G: Host>(entry: &Entry<G::Action>) -> String {
    match entry {
        Entry::Action(action) => action.to_string(),
        Entry::Ruling(ruling) => match ruling.leaver() {
            Some(leaver) => format!("{} {}", ruling.keyword(), spelled::<G>(leaver)),
            None => ruling.keyword().into(),
        },
    }
}

impl<G: Host> GameSession<G> {
    /// An event as a sentence.
    pub fn describe(&self, event: &Event, language: Language) -> String {
        narration::describe(self.history(), event, language)
    }

    /// Where the game stands, in one line.
    pub fn result(&self, language: Language) -> String {
        narration::result(self.history(), language)
    }

    /// As [`Session::view`](crate::Session::view).
    pub fn view(&self) -> View {
        let history = self.history();
        let mut legal_moves = Vec::new();
        if SearchError::mover_in(history).is_ok() {
            legal_moves.extend(history.position().actions().map(|action| action.to_string()));
            legal_moves.sort_unstable();
        }
        let next = match self.next() {
            Next::Automatic => "automatic",
            Next::Move(_) => "move",
            Next::Throw(_) => "throw",
            Next::Over => "over",
        };
        let offer = self.offer().map(|pending| OfferView {
            offer: pending.offer,
            by: spelled::<G>(pending.by),
            awaiting: pending.awaiting.iter().copied().map(spelled::<G>).collect(),
        });
        View {
            game: G::NAME.into(),
            rules: history.start().rules().to_string(),
            start: history.start().to_string(),
            entries: (1..=history.place()).filter_map(|place| self.entry_text(place)).collect(),
            position: history.position().to_string(),
            move_count: history.move_count(),
            move_limit: history.move_limit(),
            next: next.into(),
            mover: history.mover().map(spelled::<G>),
            legal_moves,
            seats: history.start().players().map(|player| self.view_seat(player)).collect(),
            time_control: self.time_control().map(|control| control.to_string()),
            is_clock_running: self.deadline().is_some(),
            offer,
            result: self.view_result(),
        }
    }

    /// As [`Session::view_player`](crate::Session::view_player).
    pub fn view_player(&self, player: impl Into<Player>) -> &'static str {
        G::PLAYERS.get(player.into().index()).unwrap_or(&"?")
    }

    /// The text of the entry that led to a place.
    fn entry_text(&self, place: usize) -> Option<String> {
        if let Some(route) = self.history().route(place) {
            return Some(route.into());
        }
        Some(spelled_entry::<G>(self.history().entries().get(place.checked_sub(1)?)?))
    }

    /// The entries of each variation that leaves a place, spelled as in the view.
    pub(crate) fn variation_texts(&self, place: usize) -> Vec<Vec<String>> {
        let lines = self.history().variations(place).map(|variation| variation.entries());
        lines.map(|entries| entries.iter().map(spelled_entry::<G>).collect()).collect()
    }

    fn view_seat(&self, player: Player) -> SeatView {
        let left = self.time_left(player);
        SeatView {
            player: spelled::<G>(player),
            team: spelled::<G>(self.history().start().team_of(player)),
            name: self.name(player).map(String::from),
            controller: self.seat(player).to_string(),
            rank: self.history().rank(player),
            milliseconds_left: left.map(|left| left.as_millis().try_into().unwrap_or(u64::MAX)),
        }
    }

    fn view_result(&self) -> Option<ResultView> {
        let code = match self.history().outcome() {
            Outcome::InProgress => return None,
            Outcome::Finished { reason, .. } => reason.to_string().replace(' ', "-"),
            Outcome::Ruled { ruling, .. } => ruling.keyword().into(),
            _ => "move-limit".into(),
        };
        Some(ResultView {
            code,
            winners: self.winners().into_iter().map(spelled::<G>).collect(),
            sentence: Sentence::from_fn(|language| self.result(language)),
        })
    }

    /// As [`Session::view_event`](crate::Session::view_event).
    pub fn view_event(&self, event: &Event) -> EventView {
        let offered = |offer: Offer| match offer {
            Offer::Draw => String::from("draw"),
            Offer::TakeBack => String::from("take-back"),
        };
        let (code, detail) = match *event {
            Event::Thrown { score, .. } => ("thrown", Some(score.to_string())),
            Event::PegMoved { route, .. } => ("moved", Some(route.to_string())),
            Event::PieceMoved { played, .. } => ("moved", Some(played.to_string())),
            Event::Played { place, .. } => {
                let before = self.history().position_at(place.saturating_sub(1));
                let is_throw = before.is_some_and(|before| before.turn() == Turn::Chance);
                (if is_throw { "thrown" } else { "moved" }, self.entry_text(place))
            }
            Event::Home { place, .. } => ("home", Some(place.to_string())),
            Event::Ruled { ruling, .. } => ("ruled", Some(ruling.keyword().into())),
            Event::Offered { offer, .. } => ("offered", Some(offered(offer))),
            Event::Accepted { offer, .. } => ("accepted", Some(offered(offer))),
            Event::Declined { offer, .. } => ("declined", Some(offered(offer))),
            Event::Withdrawn { offer, .. } => ("withdrawn", Some(offered(offer))),
            Event::TakenBack { place, .. } => ("taken-back", Some(place.to_string())),
            Event::Over => ("over", None),
        };
        EventView {
            code: code.into(),
            player: event.subject().map(spelled::<G>),
            detail,
            faces: if let Event::Thrown { faces, .. } = event { Some(faces.into()) } else { None },
            sentence: Sentence::from_fn(|language| self.describe(event, language)),
        }
    }
}
