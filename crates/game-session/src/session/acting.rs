//! The methods of a [`Session`] that make moves, throws, rulings and offers.
//!
//! A *ruling* is an event that the board does not decide, such as a resignation.

use alloc::vec::Vec;

use game_core::{Player, Ruling};

use super::{AnySession, Session};
use crate::any::{AnyMove, either};
use crate::messages::{Event, PendingOffer, Refusal, Request};

impl Session {
    /// Plays a move for a player, if that player may make it now.
    ///
    /// ```
    /// use game_session::dames_chinoises::{Colour, Position};
    /// use game_session::{AnyMove, Refusal, Seat, Session};
    ///
    /// let mut session = Session::new(Position::start(2, Default::default())?, 7);
    /// session.set_seat(Colour::D, Seat::Person);
    ///
    /// let chosen = AnyMove::Dames("d1-e5".parse()?);
    /// assert_eq!(session.play_as(Colour::D, chosen), Err(Refusal::NotYourTurn));
    /// session.play_as(Colour::A, chosen)?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - [`Refusal::NotSeated`], [`Refusal::ComputerSeat`] or [`Refusal::NotYourTurn`] if the
    ///   player may not move.
    /// - [`Refusal::Search`] if the game is over.
    /// - [`Refusal::OtherGame`] for a move of the other game.
    /// - [`Refusal::Dames`] or [`Refusal::Puluc`] if the move is illegal, or the dice are not
    ///   thrown.
    pub fn play_as(
        &mut self,
        player: impl Into<Player>,
        chosen: AnyMove,
    ) -> Result<Vec<Event>, Refusal> {
        match (&mut self.0, chosen) {
            (AnySession::Dames(session), AnyMove::Dames(chosen)) => session.play_as(player, chosen),
            (AnySession::Puluc(session), AnyMove::Puluc(chosen)) => {
                session.play_as(player, chosen.into())
            }
            _ => Err(Refusal::OtherGame),
        }
    }

    /// Carries out a player's request, if that player may make it: a move as text, a resignation,
    /// an offer or a reply to one. A server needs no other method for what its clients send.
    ///
    /// ```
    /// use game_session::dames_chinoises::{Colour, Position};
    /// use game_session::{Event, Offer, Request, Session};
    ///
    /// let mut session = Session::new(Position::start(2, Default::default())?, 7);
    /// session.act_as(Colour::A, &Request::Offer(Offer::Draw))?;
    ///
    /// // The computer thinks that it can still win.
    /// assert!(matches!(session.advance()?[..], [Event::Declined { .. }]));
    /// session.act_as(Colour::A, &Request::Play("d1-e5".into()))?;
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - The errors of [`play_as`](Self::play_as).
    /// - [`Refusal::ChosenThrow`] for the score of a throw, unless the dice are real.
    /// - [`Refusal::OfferPending`], [`Refusal::AlreadyOffered`], [`Refusal::NothingToUndo`] or
    ///   [`Refusal::LookingBack`] if the offer cannot be made now, and [`Refusal::Ruling`] if its
    ///   player has finished or left.
    /// - [`Refusal::NoOffer`] if no offer awaits this player's reply.
    pub fn act_as(
        &mut self,
        player: impl Into<Player>,
        request: &Request,
    ) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.act_as(player, request))
    }

    /// Returns the offer that awaits replies, if there is one. The offer is hidden while the
    /// session [looks](Self::go_to) at an earlier ply.
    pub fn offer(&self) -> Option<&PendingOffer> {
        either!(AnySession, &self.0, session => session.offer())
    }

    /// Plays a move, a route or the score of a throw for whoever is to act. Any later moves become
    /// a variation.
    ///
    /// This is the host's own call: it moves for any seat, and lets its caller choose the dice. For
    /// what a player sends, use [`play_as`](Self::play_as) or [`act_as`](Self::act_as).
    ///
    /// ```
    /// use game_session::{Session, puluc};
    ///
    /// let mut session = Session::new(puluc::Position::default(), 7);
    /// session.play("3")?;
    /// session.play("0-3")?;
    /// assert_eq!(session.view().entries, ["3", "0-3"]);
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Dames`] or [`Refusal::Puluc`] if the text is malformed, what it names is
    /// illegal, or the game is over.
    pub fn play(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.play(text))
    }

    /// Enters a resignation, a time-out, a departure, an agreed draw or a forfeited turn.
    ///
    /// This is the host's own call, and asks nobody's consent. A player resigns or offers a draw
    /// through [`act_as`](Self::act_as).
    ///
    /// ```
    /// use game_session::dames_chinoises::{Colour, Position};
    /// use game_session::{Ruling, Session};
    ///
    /// let mut session = Session::new(Position::default(), 7);
    /// session.rule(Ruling::Resign(Colour::A.into()))?;
    /// assert_eq!(session.rank(Colour::D), Some(1));
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Dames`] or [`Refusal::Puluc`] if the game is over, or the player is not
    /// playing.
    #[doc(alias = "resign", alias = "draw")]
    pub fn rule(&mut self, ruling: Ruling) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.rule(ruling))
    }

    /// Ends a game whose winner is home, by [`Ruling::Stop`]. Those still playing share the next
    /// rank.
    ///
    /// # Errors
    ///
    /// Returns [`Refusal::Undecided`] if nobody is home yet, and [`Refusal::Search`] if the game is
    /// over.
    pub fn stop(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnySession, &mut self.0, session => session.stop())
    }
}
