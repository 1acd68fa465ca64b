//! The ways to make a position. Starts, text and serde all end in [`Position::from_pieces`], which
//! checks the pieces.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *pile* is the pieces on one square. The colour on top holds it, and the other colour's pieces in
//! it are *prisoners*.

use super::{SLOTS, one_piece};
use crate::{Colour, Pile, Position, Rules, SetupError};

impl Default for Position {
    /// Returns the usual start, as [`Position::new`] does.
    fn default() -> Self {
        Self::new()
    }
}

impl Position {
    /// Returns the usual start, under the default rules, with Red to throw.
    ///
    /// ```
    /// use puluc::Position;
    ///
    /// let mut position = Position::new();
    /// // There is no move until the dice are thrown.
    /// assert!(position.legal_moves().is_empty());
    /// position.throw(3)?;
    /// assert_eq!(position.legal_moves().len(), 1);
    /// # Ok::<(), puluc::IllegalMove>(())
    /// ```
    #[doc(alias = "startpos", alias = "initial")]
    pub fn new() -> Self {
        Self::start(Rules::default())
    }

    /// Returns the start under the given rules, with Red to throw.
    ///
    /// ```
    /// use puluc::{Position, Rules};
    ///
    /// let position = Position::start(Rules::default().with_track(5)?.with_pieces(3)?);
    /// assert_eq!(position.to_string(), "3/-/-/-/-/-/3 R");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn start(rules: Rules) -> Self {
        Self::start_with(Colour::Red, rules)
    }

    /// Returns the start with a chosen first player, such as the one that `Colour::draw` gives.
    ///
    /// ```
    /// use puluc::{Colour, Position, Rules};
    ///
    /// let position = Position::start_with(Colour::Blue, Rules::default());
    /// assert_eq!(position.mover(), Some(Colour::Blue));
    /// ```
    pub fn start_with(first: Colour, rules: Rules) -> Self {
        Self::from_pieces([rules.pieces(); 2], [], first, rules).expect("the start is a position")
    }

    /// Returns any position before the throw. `waiting` gives the pieces on Red's and Blue's
    /// spirals, and `piles` gives each pile with its square. Pieces that are not given have left
    /// the game.
    ///
    /// ```
    /// use puluc::{Colour, Pile, Position, Rules};
    ///
    /// let piles = [(2, Pile::new(Colour::Blue, 1, 2)?), (4, Pile::lone(Colour::Red))];
    /// let position = Position::from_pieces([1, 3], piles, Colour::Blue, Rules::default())?;
    /// assert_eq!(position.to_string(), "1/-/Brr/-/R/-/-/-/-/-/3 B");
    /// # Ok::<(), puluc::SetupError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::OffTrack`] or [`SetupError::SharedSquare`] for a pile that cannot
    /// stand there, [`SetupError::TooManyPieces`] if a colour has too many pieces, and
    /// [`SetupError::NoPieces`] if there are none.
    pub fn from_pieces(
        waiting: [u8; 2],
        piles: impl IntoIterator<Item = (u8, Pile)>,
        mover: Colour,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let track = lay_out_track(piles, rules)?;
        for colour in Colour::ALL {
            check_piece_count(colour, waiting[colour.index()], &track, rules)?;
        }

        let mut position = Self {
            counts: [0; SLOTS],
            tops: [0; 2],
            with_prisoners: 0,
            rules,
            turn: mover,
            score: 0,
            throws_again: rules.throws() == 2,
        };
        for (colour, count) in Colour::ALL.into_iter().zip(waiting) {
            if count > 0 {
                position.put(colour, rules.spiral(colour), count * one_piece(colour));
            }
        }
        for (square, pile) in (0..).zip(track) {
            let Some(pile) = pile else { continue };
            let [red, blue] = Colour::ALL.map(|colour| pile.count(colour) * one_piece(colour));
            position.put(pile.owner(), square, red + blue);
            position.with_prisoners |= u32::from(pile.prisoners() > 0) << square;
        }

        if position.tops == [0; 2] {
            return Err(SetupError::NoPieces);
        }
        Ok(position)
    }

    /// Returns the same board with a colour at the start of its turn, for analysis.
    #[must_use]
    pub const fn with_mover(self, mover: Colour) -> Self {
        Self { turn: mover, score: 0, throws_again: self.rules.throws() == 2, ..self }
    }

    /// Returns the same position, but at the mover's last throw of the turn.
    #[must_use]
    pub const fn at_last_throw(self) -> Self {
        Self { throws_again: false, ..self }
    }

    /// Returns the same game seen from the other end, with the colours swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let piles = self.piles().map(|(square, pile)| {
            let [red, blue] = pile.counts;
            let swapped = Pile { owner: pile.owner.opposite(), counts: [blue, red] };
            (self.rules.mirrored(square), swapped)
        });
        let waiting = Colour::ALL.map(|colour| self.waiting(colour.opposite()));
        let image = Self::from_pieces(waiting, piles, self.turn.opposite(), self.rules)
            .expect("the rules are the same for both colours");
        Self { score: self.score, throws_again: self.throws_again, ..image }
    }
}

/// The pile on each square, if there is one.
type Track = [Option<Pile>; SLOTS];

/// Puts each pile on its square, which must be a free square of the track.
fn lay_out_track(
    piles: impl IntoIterator<Item = (u8, Pile)>,
    rules: Rules,
) -> Result<Track, SetupError> {
    let mut track = [None; SLOTS];
    for (square, pile) in piles {
        if !(1..=rules.track()).contains(&square) {
            return Err(SetupError::OffTrack(square));
        }
        if track[usize::from(square)].is_some() {
            return Err(SetupError::SharedSquare(square));
        }
        track[usize::from(square)] = Some(pile);
    }
    Ok(track)
}

/// Checks that a colour has no more pieces, waiting or on the track, than the rules give it.
fn check_piece_count(
    colour: Colour,
    waiting: u8,
    track: &Track,
    rules: Rules,
) -> Result<(), SetupError> {
    let mut found = usize::from(waiting);
    for pile in track.iter().flatten() {
        found += usize::from(pile.count(colour));
    }
    let limit = rules.pieces();
    if found > limit.into() {
        return Err(SetupError::TooManyPieces { colour, found, limit });
    }
    Ok(())
}
