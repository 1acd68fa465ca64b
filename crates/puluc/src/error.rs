//! The errors of setting up, moving and reading, with their English messages. The French ones are
//! in `french.rs`.
//!
//! A new variant goes last in its enum, because binary serde formats store a variant by its index.

use game_core::text::{Excerpt, MAX_LINE_BYTES};
use thiserror::Error;

use crate::{Colour, Dice};

/// Why the rules allow no such position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SetupError {
    /// A pile has no piece of its owner's, or has several of them and no prisoner.
    #[error("a pile is one piece alone, or has its owner's piece on top and a prisoner below")]
    ImpossiblePile,
    /// A pile is put on a spiral or off the board.
    #[error("{0} is not a square of the track")]
    OffTrack(u8),
    /// Two piles are given for one square.
    #[error("two piles stand on square {0}")]
    SharedSquare(u8),
    /// A colour has more pieces than the rules give it.
    #[error("{colour:#} has {found} pieces, and these rules give a side {limit}")]
    TooManyPieces {
        /// The colour.
        colour: Colour,
        /// Its number of pieces, prisoners included.
        found: usize,
        /// The most that it may have.
        limit: u8,
    },
    /// Neither side has a piece.
    #[error("the board has no pieces")]
    NoPieces,
    /// The text gives the mover a second throw, and the rules do not.
    #[error("a + after the side means a second throw, which needs the rule throws=2")]
    NoSecondThrow,
}

/// Why a move or a throw is refused, in words that a player understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is over, so nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The dice cannot give this score.
    #[error("the dice cannot score {score}: their scores are {dice}")]
    ImpossibleThrow {
        /// The score that was claimed.
        score: u8,
        /// The dice of this game.
        dice: Dice,
    },
    /// The dice are thrown again while this score is still to be used.
    #[error("the dice are already thrown, and score {0}")]
    AlreadyThrown(u8),
    /// A move is played before the dice are thrown.
    #[error("the dice are not thrown: a score comes before its move, as in 3:0-3")]
    NotThrown,
    /// The move is a pass, and a piece can move.
    #[error("you may pass only when no piece can move")]
    NeedlessPass,
    /// The origin or the destination is past the last square.
    #[error("the board has no square {0}")]
    NoSquare(u8),
    /// The origin is empty.
    #[error("there is no piece on square {0}")]
    NoPiece(u8),
    /// The other colour is on top at the origin.
    #[error("the piece on square {square} is not yours: it belongs to {owner:#}")]
    NotYourPiece {
        /// The origin.
        square: u8,
        /// The colour on top there.
        owner: Colour,
    },
    /// The score takes the piece somewhere else.
    #[error("a score of {score} takes the piece on square {from} to square {to}")]
    WrongDestination {
        /// The score.
        score: u8,
        /// The origin.
        from: u8,
        /// Where the score leads.
        to: u8,
    },
    /// The mover is already on top at the destination.
    #[error("square {0} is taken by your own piece")]
    SquareTaken(u8),
}

/// Why a text cannot be read as a position, a move, a pile or a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ParseError {
    /// The text is longer than [`MAX_LINE_BYTES`].
    #[error("the text is longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
    /// A colour was expected.
    #[error("{0} is not a colour: colours are R and B")]
    NotAColour(Excerpt),
    /// A square's number was expected.
    #[error("{0} is not the number of a square")]
    NotASquare(Excerpt),
    /// A score was expected.
    #[error("{0} is not a score")]
    NotAScore(Excerpt),
    /// The text does not name two squares.
    #[error("a move is two squares and a dash, such as 0-3, or pass")]
    NotAMove,
    /// The board has too few or too many squares.
    #[error("a position has 7 to 27 squares joined by /, spirals included, not {0}")]
    SquareCount(usize),
    /// A spiral is not a number of pieces.
    #[error("{0} is not a spiral, which is its number of waiting pieces")]
    NotASpiral(Excerpt),
    /// A track square is neither empty nor a pile.
    #[error("{0} is not a pile, which is a capital R or B with any r and b below it")]
    NotAPile(Excerpt),
    /// Nothing follows the board.
    #[error("the colour to move must follow the board, after a space")]
    MissingMover,
    /// The text is well formed, and the rules do not allow the position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The text is well formed, and the move or the throw is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
}
