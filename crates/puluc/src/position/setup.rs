//! Every way to make a position ends in `from_pieces`.

use super::{SLOTS, unit};
use crate::{Colour, Pile, Position, Rules, SetupError};

impl Default for Position {
    /// The usual start, as [`Position::new`] gives it.
    fn default() -> Self {
        Self::new()
    }
}

impl Position {
    /// The usual start, under the default rules, with Red to throw.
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

    /// The start, with Red to throw.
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

    /// The start with a chosen first player, such as the one that `Colour::draw` gives.
    pub fn start_with(first: Colour, rules: Rules) -> Self {
        Self::from_pieces([rules.pieces(); 2], [], first, rules).expect("the start is a position")
    }

    /// Any position before the throw: the pieces that wait on Red's and Blue's spirals, and the
    /// piles by square. Pieces that are not given have left the game.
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
        let mut track: [Option<Pile>; SLOTS] = [None; SLOTS];
        for (square, pile) in piles {
            if !(1..=rules.track()).contains(&square) {
                return Err(SetupError::OffTrack(square));
            }
            if track[usize::from(square)].replace(pile).is_some() {
                return Err(SetupError::SharedSquare(square));
            }
        }
        let mut position = Self {
            counts: [0; SLOTS],
            tops: [0; 2],
            laden: 0,
            rules,
            turn: mover,
            score: 0,
            again: rules.throws() == 2,
        };
        for (colour, waiting) in Colour::ALL.into_iter().zip(waiting) {
            let on_track = track.iter().flatten().map(|pile| usize::from(pile.count(colour)));
            let found = usize::from(waiting) + on_track.sum::<usize>();
            let limit = rules.pieces();
            if found > limit.into() {
                return Err(SetupError::TooManyPieces { colour, found, limit });
            }
            if waiting > 0 {
                position.put(colour, rules.spiral(colour), waiting * unit(colour));
            }
        }
        for (square, pile) in (0..).zip(track).filter_map(|(square, pile)| Some((square, pile?))) {
            let [red, blue] = Colour::ALL.map(|colour| pile.count(colour) * unit(colour));
            position.put(pile.owner(), square, red + blue);
            position.laden |= u32::from(pile.prisoners() > 0) << square;
        }
        if position.tops == [0; 2] { Err(SetupError::NoPieces) } else { Ok(position) }
    }

    /// The same board with a colour at the start of its turn, for analysis.
    #[must_use]
    pub const fn with_mover(self, mover: Colour) -> Self {
        Self { turn: mover, score: 0, again: self.rules.throws() == 2, ..self }
    }

    /// The same position, but at the mover's last throw of the turn.
    #[must_use]
    pub const fn at_last_throw(self) -> Self {
        Self { again: false, ..self }
    }

    /// The same game from the other end, with the colours swapped.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let piles = self.piles().map(|(square, Pile { owner, counts: [red, blue] })| {
            (self.rules.mirrored(square), Pile { owner: owner.opposite(), counts: [blue, red] })
        });
        let waiting = Colour::ALL.map(|colour| self.waiting(colour.opposite()));
        let image = Self::from_pieces(waiting, piles, self.turn.opposite(), self.rules);
        Self {
            score: self.score,
            again: self.again,
            ..image.expect("the rules are the same for both colours")
        }
    }
}
