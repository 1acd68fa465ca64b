//! The offers that have been made since the last move, ruling or take-back.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use alloc::vec::Vec;

use game_core::{Game, History, Player};

use crate::messages::{Offer, PendingOffer};

/// The offer that awaits replies, and those that may not be made again yet.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
pub(crate) struct Offers {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "serde::Deserialize::deserialize"))]
    pub(crate) pending: Option<PendingOffer>,
    /// The ply at which the latest offer was made.
    made_at: usize,
    /// The ply that the latest offer is about: `made_at` for a draw, or the ply that a take-back
    /// returns to.
    pub(crate) target: usize,
    /// Each offer with its author. Nobody may repeat one, since each can make a computer think.
    made: Vec<(Player, Offer)>,
}

impl Offers {
    pub(crate) fn was_made(&self, by: Player, offer: Offer) -> bool {
        self.made.contains(&(by, offer))
    }

    /// Records a new offer, which now awaits replies.
    pub(crate) fn open(&mut self, pending: PendingOffer, made_at: usize, target: usize) {
        self.made.push((pending.by, pending.offer));
        self.pending = Some(pending);
        self.made_at = made_at;
        self.target = target;
    }

    /// Returns whether the offers still stand after the throw that was just made in `game`. No
    /// player chooses a throw, so offers survive it, unless the throw replaced an earlier entry or
    /// ended the game.
    pub(crate) fn outlast_throw_in<G: Game>(&self, game: &History<G>) -> bool {
        game.place() > self.made_at && game.mover().is_some()
    }
}

/// These checks are for offers that were read from storage.
#[cfg(feature = "serde")]
impl Offers {
    /// Returns whether the offers could have been made in a game, which must stand at its last ply.
    pub(crate) fn are_possible_in<G: Game>(&self, game: &History<G>) -> bool {
        if self.target > self.made_at || self.made_at > game.place() {
            return false;
        }
        for (index, &(by, offer)) in self.made.iter().enumerate() {
            let is_repeat = self.made[..index].contains(&(by, offer));
            if is_repeat || !is_seated(game, by) {
                return false;
            }
        }
        self.pending.as_ref().is_none_or(|pending| self.could_be_pending(pending, game))
    }

    fn could_be_pending<G: Game>(&self, pending: &PendingOffer, game: &History<G>) -> bool {
        let may_reply = |&player: &Player| player != pending.by && is_seated(game, player);
        game.mover().is_some()
            && self.was_made(pending.by, pending.offer)
            && (1..Player::ALL.len()).contains(&pending.awaiting.len())
            && pending.awaiting.iter().all(may_reply)
    }
}

#[cfg(feature = "serde")]
fn is_seated<G: Game>(game: &History<G>, player: Player) -> bool {
    game.start().players().any(|seated| seated == player)
}
