//! Enters moves, throws and rulings, either on the app's own authority or for a named player, whose
//! right to act is checked.
//!
//! A *ruling* is an event that the board does not decide, such as a resignation.

use alloc::vec::Vec;

use game_core::{Entry, Outcome, PlayError, Player, Ruling, RulingError, Turn};
use game_search::SearchError;

use super::GameSession;
use crate::host::Host;
use crate::messages::{Event, Refusal, Request};

impl<G: Host> GameSession<G> {
    /// Plays an action for a player, if that player may make it now. With real dice, the action may
    /// be the player's throw. See [`Session::play_as`](crate::Session::play_as).
    ///
    /// # Errors
    ///
    /// - [`Refusal::NotSeated`], [`Refusal::ComputerSeat`] or [`Refusal::NotYourTurn`] if the
    ///   player may not move.
    /// - [`Refusal::Search`] if the game is over.
    /// - [`Refusal::ChosenThrow`] for a throw, unless the dice are real.
    /// - The [game's refusal](Host::refusal) if the action is illegal.
    pub fn play_as(
        &mut self,
        player: impl Into<Player>,
        action: G::Action,
    ) -> Result<Vec<Event>, Refusal> {
        self.check_turn(player.into())?;
        let position = self.history().position();
        if self.is_about_to_throw() && position.actions().any(|throw| throw == action) {
            return Err(Refusal::ChosenThrow);
        }
        self.play_action(action)
    }

    /// Carries out a player's request, if that player may make it: a move as text, a resignation,
    /// an offer or a reply to one. See [`Session::act_as`](crate::Session::act_as).
    ///
    /// # Errors
    ///
    /// - The errors of [`play_as`](Self::play_as), for a move.
    /// - [`Refusal::OfferPending`], [`Refusal::AlreadyOffered`], [`Refusal::NothingToUndo`] or
    ///   [`Refusal::LookingBack`] if the offer cannot be made now, and [`Refusal::Ruling`] if its
    ///   player has finished or left.
    /// - [`Refusal::NoOffer`] if no offer awaits this player's reply.
    pub fn act_as(
        &mut self,
        player: impl Into<Player>,
        request: &Request,
    ) -> Result<Vec<Event>, Refusal> {
        let player = player.into();
        self.check_actor(player)?;
        let ply = self.history().place();
        let events = match request {
            Request::Play(text) => return self.play_text_as(player, text),
            Request::Resign => self.rule(Ruling::Resign(player))?,
            Request::Offer(offer) => self.make_offer(player, *offer)?,
            Request::Accept => self.accept_offer(player)?,
            Request::Decline => self.decline_offer(player)?,
        };
        // These requests can come while a computer is thinking, and the app may then restart the
        // search. The computer gets its thinking time back, so that a player cannot run down its
        // clock by sending requests.
        self.refund_computers(ply);
        Ok(events)
    }

    fn play_text_as(&mut self, player: Player, text: &str) -> Result<Vec<Event>, Refusal> {
        self.check_turn(player)?;
        if self.is_about_to_throw() && self.history().position().read_action(text).is_ok() {
            return Err(Refusal::ChosenThrow);
        }
        self.play(text)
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

    /// Checks that a caller may act for this player, and that it is the player's turn.
    fn check_turn(&self, player: Player) -> Result<(), Refusal> {
        self.check_actor(player)?;
        if self.history().mover() == Some(player) { Ok(()) } else { Err(Refusal::NotYourTurn) }
    }

    /// Returns whether a throw is due and the session must make it, because the players do not use
    /// real dice. No player may then supply the score.
    fn is_about_to_throw(&self) -> bool {
        self.history().position().turn() == Turn::Chance && !self.has_real_dice
    }

    /// Reads a move or a throw from text, and plays it for the player whose turn it is. The action
    /// must be legal, but there is no check of who sent it. See
    /// [`Session::play`](crate::Session::play).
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

    /// Plays a legal action for the player whose turn it is, without checking who sent it.
    pub(super) fn play_action(&mut self, action: G::Action) -> Result<Vec<Event>, Refusal> {
        let before = *self.history().position();
        self.record.history_mut().play(action).map_err(play_refusal::<G>)?;
        Ok(self.note_entry(&before, Entry::Action(action)))
    }

    /// Enters a ruling at once, without asking the players to agree. See
    /// [`Session::rule`](crate::Session::rule).
    ///
    /// # Errors
    ///
    /// Returns the [game's refusal](Host::refusal) if the game is over or the player is not
    /// playing.
    pub fn rule(&mut self, ruling: Ruling) -> Result<Vec<Event>, Refusal> {
        let before = *self.history().position();
        self.record.history_mut().rule(ruling).map_err(play_refusal::<G>)?;
        Ok(self.note_entry(&before, Entry::Ruling(ruling)))
    }

    /// Ends the game early, by [`Ruling::Stop`], when a player has finished and the others are only
    /// playing for the lower ranks. See [`Session::stop`](crate::Session::stop).
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Undecided`] if no player has finished yet, and [`Refusal::Search`] if the
    /// game is over.
    pub fn stop(&mut self) -> Result<Vec<Event>, Refusal> {
        if self.mover().is_none() {
            return Err(SearchError::GameOver.into());
        }
        if !self.is_decided() {
            return Err(Refusal::Undecided);
        }
        self.rule(Ruling::Stop)
    }

    /// Returns whether some player has finished, so that the winner is known.
    pub(super) fn is_decided(&self) -> bool {
        let position = self.history().position();
        position.players().any(|player| position.rank_of(player).is_some())
    }

    /// Updates the dice, the clocks and the offers after a move, a throw or a ruling has been added
    /// to the history, and returns its events. `before` is the position in which `entry` was made.
    /// Any engine result that was requested before the entry will be discarded.
    fn note_entry(&mut self, before: &G, entry: Entry<G::Action>) -> Vec<Event> {
        let ply = self.history().place();
        // An entry made at an earlier ply replaces what followed, including any throws.
        self.dice.truncate(ply - 1);
        match entry {
            Entry::Action(throw) if before.turn() == Turn::Chance => {
                self.dice.note_action(before, throw, ply);
                if self.offers.outlast_throw_in(self.history()) {
                    // Only a throw can leave the offers standing, since no player chose it.
                    // Pending engine results are still discarded, as the position has changed.
                    self.make_answers_stale();
                } else {
                    // This throw replaced an earlier entry or ended the game, so the offers lapse.
                    // Pending engine results are discarded too.
                    self.note_change();
                }
            }
            // After a move or a ruling, the offers lapse and pending engine results are discarded.
            Entry::Action(_) | Entry::Ruling(_) => self.note_change(),
        }
        self.events_at(ply)
    }
}

/// Converts the error from playing a `G::Action` value, or from a ruling, into a refusal.
/// [`Host::refusal`] takes the error from playing text, which also covers malformed text, so
/// `cause` is first converted to that type.
fn play_refusal<G: Host>(cause: PlayError<G::Error>) -> Refusal {
    let widened = match cause {
        PlayError::Illegal(cause) => PlayError::Illegal(cause.into()),
        PlayError::LimitReached(moves) => PlayError::LimitReached(moves),
        PlayError::Ruling(cause) => PlayError::Ruling(cause),
        // `PlayError` is non-exhaustive, so this arm is required, but no variant reaches it today.
        _ => PlayError::Ruling(RulingError::Unsupported),
    };
    G::refusal(widened)
}
