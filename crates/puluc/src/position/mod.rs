//! The state of a game, and what can be read from it.
//!
//! The submodules set a position up, generate, check and play its moves, hash it, and read and
//! write its text.
//!
//! A *spiral* is the square at each end of the track, where a colour's pieces wait to enter. A
//! *score* is the number of squares that a throw lets a piece move. A *pile* is the pieces on one
//! square. The colour on top holds it, and the other colour's pieces in it are *prisoners*.

mod chess_names;
mod destination;
mod generate;
mod hash;
mod legality;
mod observe;
mod perft;
mod play;
mod setup;
mod text;

use game_core::Ranking;

use crate::{Colour, Pile, Rules, bit_set::BitSet};

/// The length of an array that is indexed by square. It is at least the number of squares on the
/// longest board, and a power of two, which spares bounds checks.
const SLOTS: usize = 32;

/// The pieces, the colour to move, the score if the dice are thrown, and the rules.
///
/// A turn is a [`throw`](Self::throw), then a move. A position is a small `Copy` value and holds
/// no random generator: to look ahead, copy it and play on the copy.
///
/// ```
/// use puluc::{Colour, Position, Rules};
///
/// let mut position = Position::start(Rules::default());
/// position.throw(3)?;
/// position.play("0-3".parse()?)?;
/// assert_eq!(position.mover(), Some(Colour::Blue));
/// assert_eq!(position.to_string(), "4/-/-/R/-/-/-/-/-/-/5 B");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The pieces on each square, spirals included. Each byte holds the number of red pieces in its
    /// low four bits, and the number of blue pieces in its high four.
    counts: [u8; SLOTS],
    /// For each colour, a bit for each square where it is on top, and for its spiral if a piece
    /// waits there.
    tops: [u32; 2],
    /// A bit for each square whose pile has prisoners.
    with_prisoners: u32,
    rules: Rules,
    /// The colour to throw or to move.
    turn: Colour,
    /// The score that is to be used, or 0 before the throw.
    score: u8,
    /// Whether the mover throws again after this throw and its move.
    throws_again: bool,
}

/// Returns what one piece of a colour adds to the byte of a square.
#[inline]
const fn one_piece(colour: Colour) -> u8 {
    1 << (4 * colour.index())
}

/// Returns the number of a colour's pieces in the byte of a square.
#[inline]
const fn count_of(colour: Colour, counts: u8) -> u8 {
    counts >> (4 * colour.index()) & 0xf
}

impl Position {
    /// Returns the rules of this game.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the colour to throw or to move, or `None` once the game is over.
    ///
    /// ```
    /// use puluc::{Colour, Position};
    ///
    /// assert_eq!(Position::default().mover(), Some(Colour::Red));
    /// ```
    #[doc(alias = "turn", alias = "current_player")]
    #[inline]
    pub const fn mover(&self) -> Option<Colour> {
        if self.is_over() { None } else { Some(self.turn) }
    }

    /// Returns the colour to throw or to move or, once the game is over, the colour that would be
    /// next. The text of a position names this colour.
    #[inline]
    pub const fn side_to_play(&self) -> Colour {
        self.turn
    }

    /// Returns the score that the mover has to use, or `None` before the throw.
    #[inline]
    pub const fn score(&self) -> Option<u8> {
        if self.score == 0 { None } else { Some(self.score) }
    }

    /// Returns whether the mover has another throw after this one, as it can with two throws a
    /// turn.
    #[inline]
    pub const fn throws_again(&self) -> bool {
        self.throws_again
    }

    /// Returns whether the game is over, which it is once a side has no piece on its spiral and is
    /// on top of no square.
    #[doc(alias = "is_terminal")]
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.tops[0] == 0 || self.tops[1] == 0
    }

    /// Returns the number of pieces on a colour's spiral.
    ///
    /// ```
    /// use puluc::{Colour, Position};
    ///
    /// let position: Position = "3/-/R/-/Br/-/-/-/-/-/4 R".parse()?;
    /// assert_eq!(position.waiting(Colour::Red), 3);
    /// assert_eq!(position.remaining(Colour::Red), 5);
    /// # Ok::<(), puluc::ParseError>(())
    /// ```
    #[inline]
    pub const fn waiting(&self, colour: Colour) -> u8 {
        count_of(colour, self.counts[self.rules.spiral(colour) as usize % SLOTS])
    }

    /// Returns the number of a colour's pieces that are still in the game, prisoners included.
    pub fn remaining(&self, colour: Colour) -> u8 {
        self.counts.iter().map(|&counts| count_of(colour, counts)).sum()
    }

    /// Returns what stands on a square of the track. An empty square, a spiral and a square off the
    /// board all give `None`.
    ///
    /// ```
    /// use puluc::{Colour, Pile, Position};
    ///
    /// let position: Position = "4/-/R/-/-/-/-/-/-/-/5 B".parse()?;
    /// assert_eq!(position.pile_at(2), Some(Pile::lone(Colour::Red)));
    /// assert_eq!(position.pile_at(3), None);
    /// # Ok::<(), puluc::ParseError>(())
    /// ```
    #[inline]
    pub fn pile_at(&self, square: u8) -> Option<Pile> {
        let owner = self.owner_at(square)?;
        if square == self.rules.spiral(owner) {
            return None;
        }
        let counts = self.counts[usize::from(square) % SLOTS];
        Some(Pile { owner, counts: Colour::ALL.map(|colour| count_of(colour, counts)) })
    }

    /// Returns each lone piece or pile on the track with its square, from the lowest square.
    ///
    /// ```
    /// use puluc::{Colour, Position};
    ///
    /// let position: Position = "3/-/R/-/Br/-/-/-/-/-/4 R".parse()?;
    /// let owners = position.piles().map(|(square, pile)| (square, pile.owner()));
    /// assert!(owners.eq([(2, Colour::Red), (4, Colour::Blue)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn piles(&self) -> impl Iterator<Item = (u8, Pile)> {
        self.occupied().filter_map(|square| Some((square, self.pile_at(square)?)))
    }

    /// Returns the colour that has captured all the other's pieces, or `None` while the game goes
    /// on.
    ///
    /// ```
    /// use puluc::{Colour, Move, Position};
    ///
    /// let mut position: Position = "1/-/B/-/-/-/0 R 2".parse()?;
    /// position.play(Move::new(0, 2))?;
    /// assert!(position.is_over());
    /// assert_eq!(position.winner(), Some(Colour::Red));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winner(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| self.tops[colour.opposite().index()] == 0)
    }

    /// Returns the ranks of both colours, or `None` while the game goes on.
    pub fn ranking(&self) -> Option<Ranking> {
        let winner = self.winner()?;
        Some(Ranking::by_key([(winner.into(), 0), (winner.opposite().into(), 1)]))
    }

    /// Returns the colour that is on top of a square, or that has pieces waiting there.
    #[inline]
    fn owner_at(&self, square: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| BitSet(self.tops[colour.index()]).contains(square))
    }

    /// Returns the squares that hold a piece, spirals included.
    #[inline(always)]
    fn occupied(&self) -> BitSet {
        BitSet(self.tops[0] | self.tops[1])
    }
}
