//! Offers of a draw or of a take-back, and the replies to them.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::{vec, vec::Vec};

use game_core::{Entry, Player, Ruling, RulingError, Turn};

use super::GameSession;
use crate::host::Host;
use crate::messages::{Event, Offer, PendingOffer, Refusal};
use crate::state::Seat;
use crate::thinking::Question;

impl<G: Host> GameSession<G> {
    /// Returns the offer that awaits replies, if there is one. The offer is hidden while the
    /// session [looks](Self::go_to) at an earlier ply.
    pub fn offer(&self) -> Option<&PendingOffer> {
        if self.is_looking_back() { None } else { self.offers.pending.as_ref() }
    }

    /// Puts an offer to the other players, or carries it out at once if there is nobody to ask.
    pub(super) fn make_offer(&mut self, by: Player, offer: Offer) -> Result<Vec<Event>, Refusal> {
        if self.is_looking_back() {
            return Err(Refusal::LookingBack);
        }
        if let Some(pending) = self.offer() {
            let both_want_a_draw = offer == Offer::Draw && pending.offer == Offer::Draw;
            if both_want_a_draw && pending.awaiting.contains(&by) {
                return self.accept_offer(by);
            }
            return Err(Refusal::OfferPending);
        }

        let ply = self.history().place();
        let target = match offer {
            Offer::Draw => ply,
            Offer::TakeBack => self.ply_before_last_choice(by).ok_or(Refusal::NothingToUndo)?,
        };
        let awaiting = self.players_to_ask(by, target)?;
        if self.offers.was_made(by, offer) {
            return Err(Refusal::AlreadyOffered);
        }

        let mut events = vec![Event::Offered { player: by, offer }];
        if awaiting.is_empty() {
            events.extend(self.carry_out(by, offer, target)?);
        } else {
            self.offers.open(PendingOffer { offer, by, awaiting }, ply, target);
        }
        Ok(events)
    }

    /// Returns the players whose consent an offer needs: all the others who are still playing at
    /// `target`. That is the current ply for a draw, or the ply that a take-back returns to.
    fn players_to_ask(&self, by: Player, target: usize) -> Result<Vec<Player>, Refusal> {
        let position = self.history().position_at(target).ok_or(Refusal::NothingToUndo)?;
        let is_playing = |&player: &Player| position.rank_of(player).is_none();
        let mut playing: Vec<Player> = position.players().filter(is_playing).collect();
        if !playing.contains(&by) {
            return Err(Refusal::Ruling(RulingError::NotPlaying(by)));
        }
        playing.retain(|&player| player != by);
        Ok(playing)
    }

    /// Returns the ply before the last move that a player chose. A forced move that was played for
    /// a person does not count.
    fn ply_before_last_choice(&self, player: Player) -> Option<usize> {
        let history = self.history();
        for ply in (0..history.place()).rev() {
            // A take-back never undoes a ruling, which could bring back a player who has gone.
            if let Entry::Ruling(_) = history.entries()[ply] {
                return None;
            }
            let before = history.position_at(ply)?;
            let was_chosen = self.seat(player) != Seat::Person || self.needs_a_person(&before);
            if before.turn() == Turn::Player(player) && was_chosen {
                return Some(ply);
            }
        }
        None
    }

    /// Notes a player's consent, and carries out the offer if nobody else has to reply.
    pub(super) fn accept_offer(&mut self, player: Player) -> Result<Vec<Event>, Refusal> {
        let mut pending = self.offer().ok_or(Refusal::NoOffer)?.clone();
        if !pending.awaiting.contains(&player) {
            return Err(Refusal::NoOffer);
        }
        pending.awaiting.retain(|&other| other != player);

        let mut events = vec![Event::Accepted { player, offer: pending.offer }];
        if pending.awaiting.is_empty() {
            events.extend(self.carry_out(pending.by, pending.offer, self.offers.target)?);
        } else {
            self.offers.pending = Some(pending);
        }
        Ok(events)
    }

    /// Ends the pending offer, which its author withdraws or another player declines.
    pub(super) fn decline_offer(&mut self, player: Player) -> Result<Vec<Event>, Refusal> {
        let pending = self.offer().ok_or(Refusal::NoOffer)?;
        let offer = pending.offer;
        let event = if pending.by == player {
            Event::Withdrawn { player, offer }
        } else if pending.awaiting.contains(&player) {
            Event::Declined { player, offer }
        } else {
            return Err(Refusal::NoOffer);
        };
        self.offers.pending = None;
        Ok(vec![event])
    }

    /// Does what an offer proposed, now that everybody agrees.
    fn carry_out(
        &mut self,
        by: Player,
        offer: Offer,
        target: usize,
    ) -> Result<Vec<Event>, Refusal> {
        match offer {
            Offer::Draw if self.is_decided() => self.stop(),
            Offer::Draw => self.rule(Ruling::Draw),
            Offer::TakeBack => {
                self.undo_to(target);
                Ok(vec![Event::TakenBack { player: by, place: target }])
            }
        }
    }

    /// Returns the pending offer as a question for the first computer that has yet to reply.
    pub(super) fn question_for_computer(&self) -> Option<Question> {
        let pending = self.offer()?;
        let &judge = pending.awaiting.iter().find(|&&player| self.seat(player).is_computer())?;
        Some(Question { judge, offer: pending.offer, by: pending.by, target: self.offers.target })
    }
}
