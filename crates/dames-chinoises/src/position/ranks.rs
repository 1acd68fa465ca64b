//! The finishing order of the colours, and the ranks that follow from it.
//!
//! A colour's *place* is where it came in the finishing order. Its *rank* is its result, which it
//! shares with its partners.

use game_core::Ranking;

use crate::{Colour, Position};

impl Position {
    /// Returns the place in which a colour finished, from 1, or `None` if it has not finished. With
    /// teams this is still the order of the single colours, and [`rank`](Self::rank) is that of the
    /// teams.
    #[inline]
    pub fn place(&self, colour: Colour) -> Option<u8> {
        let place = self.finishing_places[colour.index()];
        if place > 0 { Some(place) } else { None }
    }

    /// Returns the rank that a colour has earned, which is one more than the number of colours
    /// ahead of it. It is `None` until the colour and all its partners are home or the game is
    /// over, and for a colour that has no seat.
    pub fn rank(&self, colour: Colour) -> Option<u8> {
        if !self.seats.contains(colour) {
            return None;
        }
        let own_place = match self.team_place(colour) {
            Some(place) => place,
            // Those who are not home at the end share the last rank.
            None if self.is_over() => u8::MAX,
            None => return None,
        };
        let places = self.seats.iter().filter_map(|other| self.team_place(other));
        let ahead = places.filter(|&place| place < own_place).count();
        Some(1 + ahead as u8)
    }

    /// Returns the colour that finished first, as soon as it has, even if others play on. With
    /// teams it is the first colour of the team that finished first. If rivals share first place,
    /// there is no winner.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Hole, Move, Position, Rules};
    ///
    /// let pegs = [(Hole::M5, Colour::A), (Hole::I5, Colour::D)];
    /// let mut position = Position::from_pegs(pegs, Colour::A, Rules::default())?;
    /// position.play(Move::new(Hole::M5, Hole::N1))?;
    /// assert_eq!(position.winner(), Some(Colour::A));
    /// // Under the default ending, the others play on until they are home too.
    /// assert!(!position.is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Colour> {
        let mut leaders = self.seats.iter().filter(|&colour| self.rank(colour) == Some(1));
        let winner = leaders.next()?;
        let team = self.rules.teams().of(winner);
        let is_one_team = leaders.all(|other| team.contains(other));
        is_one_team.then_some(winner)
    }

    /// Returns the rank of every colour, or `None` until the game is over. Partners share a rank.
    pub fn ranking(&self) -> Option<Ranking> {
        if !self.is_over() {
            return None;
        }
        let ranks = self.seats.iter().filter_map(|colour| {
            let rank = self.rank(colour)?;
            Some((colour.into(), rank.into()))
        });
        Some(Ranking::by_key(ranks))
    }

    /// Returns the place of the last colour of a team to finish, or `None` until all of them have.
    /// A colour with no partner is a team of one.
    pub(super) fn team_place(&self, colour: Colour) -> Option<u8> {
        let mut last = 0;
        for member in self.rules.teams().of(colour) {
            last = last.max(self.place(member)?);
        }
        Some(last)
    }
}
