//! Shows the game and its events: as sentences for people, and as views for clients.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_core::{Entry, Language, Outcome, Player, Turn};
use game_search::SearchError;

use super::{GameSession, Next, narration};
use crate::host::{Host, name_in_record};
use crate::messages::{Event, EventView, Offer, OfferView, ResultView, SeatView, Sentence, View};

impl<G: Host> GameSession<G> {
    /// Returns a sentence that describes an event.
    pub fn describe(&self, event: &Event, language: Language) -> String {
        narration::describe(self.history(), event, language)
    }

    /// Returns one line that says how the game ended, or how it stands.
    pub fn result(&self, language: Language) -> String {
        narration::result(self.history(), language)
    }

    /// Returns all that a player or a spectator may know of the game, and no secret. See
    /// [`Session::view`](crate::Session::view).
    pub fn view(&self) -> View {
        let history = self.history();
        View {
            game: G::NAME.into(),
            rules: history.start().rules().to_string(),
            start: history.start().to_string(),
            entries: (1..=history.place()).filter_map(|ply| self.view_entry(ply)).collect(),
            position: history.position().to_string(),
            move_count: history.move_count(),
            move_limit: history.move_limit(),
            next: next_code(self.next()).into(),
            mover: history.mover().map(player_text::<G>),
            legal_moves: self.view_legal_moves(),
            seats: history.start().players().map(|player| self.view_seat(player)).collect(),
            time_control: self.time_control().map(|control| control.to_string()),
            is_clock_running: self.deadline().is_some(),
            offer: self.view_offer(),
            result: self.view_result(),
        }
    }

    /// Returns the code that stands for a player in a view, such as `A` or `R`. See
    /// [`Session::view_player`](crate::Session::view_player).
    pub fn view_player(&self, player: impl Into<Player>) -> &'static str {
        name_in_record::<G>(player.into())
    }

    /// Returns the text of the entry that led to a ply, with its hops if the record has them.
    fn view_entry(&self, ply: usize) -> Option<String> {
        if let Some(route) = self.history().route(ply) {
            return Some(route.into());
        }
        let entry = self.history().entries().get(ply.checked_sub(1)?)?;
        Some(entry_text::<G>(entry))
    }

    /// Returns the texts of the entries of each variation that starts at a ply.
    pub(crate) fn variation_texts(&self, ply: usize) -> Vec<Vec<String>> {
        let variations = self.history().variations(ply);
        variations.map(|line| line.entries().iter().map(entry_text::<G>).collect()).collect()
    }

    /// Returns the sorted texts of the legal moves, if a player is to move.
    fn view_legal_moves(&self) -> Vec<String> {
        if SearchError::mover_in(self.history()).is_err() {
            return Vec::new();
        }
        let actions = self.history().position().actions();
        let mut moves: Vec<String> = actions.map(|action| action.to_string()).collect();
        moves.sort_unstable();
        moves
    }

    fn view_offer(&self) -> Option<OfferView> {
        let pending = self.offer()?;
        Some(OfferView {
            offer: pending.offer,
            by: player_text::<G>(pending.by),
            awaiting: pending.awaiting.iter().copied().map(player_text::<G>).collect(),
        })
    }

    fn view_seat(&self, player: Player) -> SeatView {
        let left = self.time_left(player);
        SeatView {
            player: player_text::<G>(player),
            team: player_text::<G>(self.history().start().team_of(player)),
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
            winners: self.winners().into_iter().map(player_text::<G>).collect(),
            sentence: Sentence::from_fn(|language| self.result(language)),
        })
    }

    /// Returns an event as a client should get it, with players and moves written as in a view. See
    /// [`Session::view_event`](crate::Session::view_event).
    pub fn view_event(&self, event: &Event) -> EventView {
        let (code, detail) = match *event {
            Event::Thrown { score, .. } => ("thrown", Some(score.to_string())),
            Event::PegMoved { route, .. } => ("moved", Some(route.to_string())),
            Event::PieceMoved { played, .. } => ("moved", Some(played.to_string())),
            Event::Played { place: ply, .. } => {
                let before = self.history().position_at(ply.saturating_sub(1));
                let is_throw = before.is_some_and(|before| before.turn() == Turn::Chance);
                let code = if is_throw { "thrown" } else { "moved" };
                (code, self.view_entry(ply))
            }
            Event::Home { place: rank, .. } => ("home", Some(rank.to_string())),
            Event::Ruled { ruling, .. } => ("ruled", Some(ruling.keyword().into())),
            Event::Offered { offer, .. } => ("offered", Some(offer_code(offer).into())),
            Event::Accepted { offer, .. } => ("accepted", Some(offer_code(offer).into())),
            Event::Declined { offer, .. } => ("declined", Some(offer_code(offer).into())),
            Event::Withdrawn { offer, .. } => ("withdrawn", Some(offer_code(offer).into())),
            Event::TakenBack { place: ply, .. } => ("taken-back", Some(ply.to_string())),
            Event::Over => ("over", None),
        };
        EventView {
            code: code.into(),
            player: event.subject().map(player_text::<G>),
            detail,
            faces: if let Event::Thrown { faces, .. } = event { Some(faces.into()) } else { None },
            sentence: Sentence::from_fn(|language| self.describe(event, language)),
        }
    }
}

fn player_text<G: Host>(player: Player) -> String {
    name_in_record::<G>(player).into()
}

/// Returns the text of an entry, such as `d1-e5`, `3` or `resign A`.
fn entry_text<G: Host>(entry: &Entry<G::Action>) -> String {
    match entry {
        Entry::Action(action) => action.to_string(),
        Entry::Ruling(ruling) => match ruling.leaver() {
            Some(leaver) => format!("{} {}", ruling.keyword(), name_in_record::<G>(leaver)),
            None => ruling.keyword().into(),
        },
    }
}

fn next_code(next: Next) -> &'static str {
    match next {
        Next::Automatic => "automatic",
        Next::Move(_) => "move",
        Next::Throw(_) => "throw",
        Next::Over => "over",
    }
}

fn offer_code(offer: Offer) -> &'static str {
    match offer {
        Offer::Draw => "draw",
        Offer::TakeBack => "take-back",
    }
}
