//! Moves, throws and rulings, by the host or by a named player.

use alloc::{vec, vec::Vec};

use game_core::{Entry, Outcome, PlayError, Player, Ruling, RulingError, Turn};
use game_search::SearchError;

use super::GameSession;
use crate::{event::Event, host::Host, refusal::Refusal, request::Request};

impl<G: Host> GameSession<G> {
    /// As [`Session::play_as`](crate::Session::play_as). With real dice, the action may be the
    /// player's throw.
    ///
    /// # Errors
    ///
    /// Those of [`Session::play_as`](crate::Session::play_as), and [`Refusal::ChosenThrow`] for a
    /// throw of the session's own dice.
    pub fn play_as(
        &mut self,
        player: impl Into<Player>,
        action: G::Action,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_turn(player.into())?;
        if self.throws_next() && self.history().position().actions().any(|throw| throw == action) {
            return Err(Refusal::ChosenThrow);
        }
        self.play_action(action)
    }

    /// As [`Session::act_as`](crate::Session::act_as).
    ///
    /// # Errors
    ///
    /// Those of [`Session::act_as`](crate::Session::act_as).
    pub fn act_as(
        &mut self,
        player: impl Into<Player>,
        request: &Request,
    ) -> Result<Vec<Event>, Refusal> {
        let player = player.into();
        self.check_actor(player)?;
        let place = self.history().place();
        let events = match request {
            Request::Play(text) => {
                self.check_turn(player)?;
                if self.throws_next() && self.history().position().read_action(text).is_ok() {
                    return Err(Refusal::ChosenThrow);
                }
                return self.play(text);
            }
            Request::Resign => self.rule(Ruling::Resign(player))?,
            Request::Offer(offer) => self.make_offer(player, *offer)?,
            Request::Accept => self.accept_offer(player)?,
            Request::Decline => self.decline_offer(player)?,
        };
        // These come on anyone's turn, and a host may start a computer's move afresh after each.
        self.refund_thoughts(place);
        Ok(events)
    }

    /// Checks that the game is in progress, and that a caller may act for this player.
    fn check_actor(&self, player: Player) -> Result<(), Refusal> {
        if !self.is_seated(player) {
            Err(Refusal::NotSeated)
        } else if self.history().outcome() != Outcome::InProgress {
            Err(SearchError::GameOver.into())
        } else if self.seat(player).is_computer() {
            Err(Refusal::ComputerSeat)
        } else {
            Ok(())
        }
    }

    fn check_turn(&self, player: Player) -> Result<(), Refusal> {
        self.check_actor(player)?;
        if self.history().mover() == Some(player) { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    /// Whether the session's own dice come next.
    pub(super) fn throws_next(&self) -> bool {
        self.history().position().turn() == Turn::Chance && !self.has_real_dice
    }

    /// As [`Session::play`](crate::Session::play), which checks nobody's right to act.
    ///
    /// # Errors
    ///
    /// Returns the [game's refusal](Host::refusal) if the text is malformed, the action is illegal
    /// or the game is over.
    pub fn play(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        let before = *self.history().position();
        let action = self.record.history_mut().play_text(text).map_err(G::refusal)?;
        Ok(self.note_entry(&before, Entry::Action(action)))
    }

    pub(super) fn play_action(&mut self, action: G::Action) -> Result<Vec<Event>, Refusal> {
        let before = *self.history().position();
        self.record.history_mut().play(action).map_err(refusal::<G>)?;
        Ok(self.note_entry(&before, Entry::Action(action)))
    }

    /// As [`Session::rule`](crate::Session::rule), which checks nobody's right to act.
    ///
    /// # Errors
    ///
    /// Returns the [game's refusal](Host::refusal) if the game is over or the player is not
    /// playing.
    pub fn rule(&mut self, ruling: Ruling) -> Result<Vec<Event>, Refusal> {
        let before = *self.history().position();
        self.record.history_mut().rule(ruling).map_err(refusal::<G>)?;
        Ok(self.note_entry(&before, Entry::Ruling(ruling)))
    }

    /// As [`Session::stop`](crate::Session::stop).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Undecided`] if nobody is home yet, and [`Refusal::Search`] if the game is
    /// over.
    pub fn stop(&mut self) -> Result<Vec<Event>, Refusal> {
        self.history().mover().ok_or(SearchError::GameOver)?;
        if !self.is_decided() {
            return Err(Refusal::Undecided);
        }
        self.rule(Ruling::Stop)
    }

    /// Whether somebody has finished.
    pub(super) fn is_decided(&self) -> bool {
        let position = self.history().position();
        position.players().any(|player| position.rank_of(player).is_some())
    }

    /// Brings the dice, the clocks and the offers up to an entry that was just made.
    fn note_entry(&mut self, before: &G, entry: Entry<G::Action>) -> Vec<Event> {
        let place = self.history().place();
        self.dice.cut_at(place - 1);
        match (entry, before.turn()) {
            (Entry::Action(_), Turn::Player(_)) | (Entry::Ruling(_), _) => self.note_change(),
            (Entry::Action(throw), _) => {
                self.dice.note(before, throw, place);
                if self.offers.outlast_throw_in(self.history()) {
                    self.revision = self.revision.wrapping_add(1);
                } else {
                    self.note_change();
                }
            }
        }
        self.events_at(place)
    }

    /// As [`Session::events_at`](crate::Session::events_at).
    pub fn events_at(&self, place: usize) -> Vec<Event> {
        let mut events = self.events_of_entry(place).unwrap_or_default();
        if !events.is_empty() && self.is_over_at(place) {
            events.push(Event::Over);
        }
        events
    }

    fn events_of_entry(&self, place: usize) -> Option<Vec<Event>> {
        let index = place.checked_sub(1)?;
        let entry = *self.history().entries().get(index)?;
        let before = self.history().position_at(index)?;
        let player = before.turn_owner()?;
        let action = match entry {
            Entry::Action(action) => action,
            Entry::Ruling(ruling) => return Some(vec![Event::Ruled { mover: player, ruling }]),
        };
        let route = self.history().route(place);
        let events = self.dice.roll_at(index, |dice| before.events(player, action, route, dice));
        Some(if events.is_empty() { vec![Event::Played { player, place }] } else { events })
    }

    fn is_over_at(&self, place: usize) -> bool {
        let history = self.history();
        if place == history.place() {
            return history.outcome() != Outcome::InProgress;
        }
        // A game at its move limit can still be resigned or drawn, and nothing else follows an end.
        let may_follow_end =
            |entry: &Entry<G::Action>| matches!(entry, Entry::Ruling(r) if *r != Ruling::Forfeit);
        if !history.entries()[place..].iter().all(may_follow_end) {
            return false;
        }
        let mut there = history.clone();
        there.go_to(place);
        there.outcome() != Outcome::InProgress
    }
}

fn refusal<G: Host>(cause: PlayError<G::Error>) -> Refusal {
    G::refusal(match cause {
        PlayError::Illegal(cause) => PlayError::Illegal(cause.into()),
        PlayError::LimitReached(moves) => PlayError::LimitReached(moves),
        PlayError::Ruling(cause) => PlayError::Ruling(cause),
        _ => PlayError::Ruling(RulingError::Unsupported),
    })
}
