//! Offers of a draw or of a take-back, and the replies to them.

use alloc::{vec, vec::Vec};

use game_core::{Entry, Game, History, Player, Ruling, RulingError, Turn};

use super::GameSession;
use crate::offer::{Offer, PendingOffer};
use crate::task::Question;
use crate::{event::Event, host::Host, refusal::Refusal, seat::Seat};

/// The offers since the last move or ruling.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(super) struct Offers {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pending: Option<PendingOffer>,
    /// The place at which the pending offer was made.
    made_at: usize,
    /// The place that it is about: the same one, or the one that a take-back returns to.
    target: usize,
    /// Who has made which. Nobody may repeat one, since each can cost a computer's thought.
    made: Vec<(Player, Offer)>,
}

impl Offers {
    /// Whether they outlast the throw that a game has just had. A throw is nobody's choice, so they
    /// do, unless it replaces an earlier entry or ends the game.
    pub(super) fn outlast_throw_in<G: Game>(&self, game: &History<G>) -> bool {
        game.place() > self.made_at && game.mover().is_some()
    }

    /// Whether they could have been made in a game, which stands at its end.
    #[cfg(feature = "serde")]
    pub(super) fn fit<G: Game>(&self, game: &History<G>) -> bool {
        let is_seated = |player: Player| game.start().players().any(|seated| seated == player);
        let is_repeat = |index: usize| self.made[..index].contains(&self.made[index]);
        let may_be_pending = |pending: &PendingOffer| {
            let may_reply = |&player: &Player| player != pending.by && is_seated(player);
            game.mover().is_some()
                && self.made.contains(&(pending.by, pending.offer))
                && (1..Player::ALL.len()).contains(&pending.awaiting.len())
                && pending.awaiting.iter().all(may_reply)
        };
        self.target <= self.made_at
            && self.made_at <= game.place()
            && self.made.iter().all(|&(player, _)| is_seated(player))
            && !(0..self.made.len()).any(is_repeat)
            && self.pending.as_ref().is_none_or(may_be_pending)
    }
}

impl<G: Host> GameSession<G> {
    /// The offer that awaits replies, if there is one. It is out of sight while the session
    /// [looks](Self::go_to) at an earlier place.
    pub fn offer(&self) -> Option<&PendingOffer> {
        if self.is_looking_back() { None } else { self.offers.pending.as_ref() }
    }

    pub(super) fn make_offer(&mut self, by: Player, offer: Offer) -> Result<Vec<Event>, Refusal> {
        if self.is_looking_back() {
            return Err(Refusal::LookingBack);
        }
        if let Some(pending) = self.offer() {
            let agrees = offer == Offer::Draw && pending.offer == offer;
            if agrees && pending.awaiting.contains(&by) {
                return self.accept_offer(by);
            }
            return Err(Refusal::OfferPending);
        }
        let target = match offer {
            Offer::Draw => self.history().place(),
            Offer::TakeBack => self.last_choice_of(by).ok_or(Refusal::NothingToUndo)?,
        };
        let awaiting = self.players_to_ask(by, target)?;
        if self.offers.made.contains(&(by, offer)) {
            return Err(Refusal::AlreadyOffered);
        }
        let mut events = vec![Event::Offered { player: by, offer }];
        if awaiting.is_empty() {
            events.extend(self.carry_out(by, offer, target)?);
        } else {
            self.offers.made_at = self.history().place();
            self.offers.target = target;
            self.offers.made.push((by, offer));
            self.offers.pending = Some(PendingOffer { offer, by, awaiting });
        }
        Ok(events)
    }

    /// Those whose consent an offer needs: everybody else who would be playing at its place.
    fn players_to_ask(&self, by: Player, place: usize) -> Result<Vec<Player>, Refusal> {
        let position = self.history().position_at(place).ok_or(Refusal::NothingToUndo)?;
        let plays = |player: &Player| position.rank_of(*player).is_none();
        let mut playing: Vec<Player> = position.players().filter(plays).collect();
        if !playing.contains(&by) {
            return Err(Refusal::Ruling(RulingError::NotPlaying(by)));
        }
        playing.retain(|&player| player != by);
        Ok(playing)
    }

    /// The place before a player's last move that did not play itself.
    fn last_choice_of(&self, by: Player) -> Option<usize> {
        let history = self.history();
        for (index, entry) in history.entries()[..history.place()].iter().enumerate().rev() {
            // No take-back brings back a player who has gone.
            let (Entry::Action(_), Some(before)) = (entry, history.position_at(index)) else {
                break;
            };
            let was_chosen = self.seat(by) != Seat::Person || self.is_choice(&before);
            if before.turn() == Turn::Player(by) && was_chosen {
                return Some(index);
            }
        }
        None
    }

    pub(super) fn accept_offer(&mut self, player: Player) -> Result<Vec<Event>, Refusal> {
        let pending = self.offer().filter(|pending| pending.awaiting.contains(&player));
        let mut pending = pending.ok_or(Refusal::NoOffer)?.clone();
        let mut events = vec![Event::Accepted { player, offer: pending.offer }];
        pending.awaiting.retain(|&other| other != player);
        if pending.awaiting.is_empty() {
            events.extend(self.carry_out(pending.by, pending.offer, self.offers.target)?);
        } else {
            self.offers.pending = Some(pending);
        }
        Ok(events)
    }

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

    fn carry_out(&mut self, by: Player, offer: Offer, place: usize) -> Result<Vec<Event>, Refusal> {
        match offer {
            Offer::Draw if self.is_decided() => self.stop(),
            Offer::Draw => self.rule(Ruling::Draw),
            Offer::TakeBack => {
                self.undo_to(place);
                Ok(vec![Event::TakenBack { player: by, place }])
            }
        }
    }

    /// The pending offer, as it is put to the first computer that has yet to reply.
    pub(super) fn question(&self) -> Option<Question> {
        let &PendingOffer { offer, by, ref awaiting } = self.offer()?;
        let judge = awaiting.iter().copied().find(|&player| self.seat(player).is_computer())?;
        Some(Question { judge, offer, by, place: self.offers.target })
    }
}
