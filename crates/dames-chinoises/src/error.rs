//! The errors of setting up, moving and reading, with their English messages. The French ones are
//! in `french.rs`.
//!
//! A new variant goes last in its enum, because binary serde formats store a variant by its index.

use game_core::text::{Excerpt, MAX_LINE_BYTES};
use hexboard::{Hole, ParseHoleError};
use thiserror::Error;

use crate::{Board, Colour, Pegs, Route, Seats, Teams};

/// Why the rules allow no such start or position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum SetupError {
    /// There are no usual seats for this number of players.
    #[error("2 to 6 can play, not {0}; for solitaire, choose one seat")]
    PlayerCount(usize),
    /// No colour is seated.
    #[error("the board has no pegs")]
    NoPegs,
    /// Two or four play, and one of them faces nobody.
    #[error("with two or four players each faces another, which the seats {0} do not")]
    NotFacing(Seats),
    /// With 15 pegs, two of the starts would overlap.
    #[error("with 15 pegs neighbouring starts overlap, as those of the seats {0} would")]
    NoRoomForFifteen(Seats),
    /// A colour has more pegs than its goal holds.
    #[error("{colour} has {found} pegs, and its goal holds {limit}")]
    TooManyPegs {
        /// The colour.
        colour: Colour,
        /// Its number of pegs.
        found: usize,
        /// The most that it may have.
        limit: usize,
    },
    /// Two pegs are given for one hole.
    #[error("two pegs stand on {0}")]
    SharedHole(Hole),
    /// The colour to move has no pegs.
    #[error("{0} is to move, and is not seated")]
    MoverNotSeated(Colour),
    /// The colour to move is home while others play on.
    #[error("{0} is to move, and is already home")]
    MoverIsHome(Colour),
    /// The finishing order does not name exactly the colours that are home.
    #[error("the finishing order and the board disagree on whether {0} is home")]
    FinishingOrder(Colour),
    /// The finishing order goes on after the finish that ended the game.
    #[error("under this ending nobody finishes second")]
    SecondFinish,
    /// On a smaller star with one more row of pegs, two of the starts would overlap.
    #[error(
        "with {pegs} pegs on this board neighbouring starts overlap, \
         as those of the seats {seats} would"
    )]
    NoRoom {
        /// The colours.
        seats: Seats,
        /// The pegs of each.
        pegs: Pegs,
    },
    /// The pegs are more than one row past the board's usual number.
    #[error("the board {board} is too small for {pegs} pegs")]
    BoardTooSmall {
        /// The board.
        board: Board,
        /// The pegs of each colour.
        pegs: Pegs,
    },
    /// A diamond has no corner for this colour.
    #[error("the board {board} seats A and D alone, and not {colour}")]
    NoCorner {
        /// The board.
        board: Board,
        /// The colour.
        colour: Colour,
    },
    /// A peg stands outside the board.
    #[error("the board {board} has no hole {hole}")]
    OffBoard {
        /// The board.
        board: Board,
        /// Where the peg stands.
        hole: Hole,
    },
    /// A seat is in no team, or a team lacks some of its colours.
    #[error("the seats {seats} do not make up the teams {teams}")]
    TeamsAgainstSeats {
        /// The teams of the rules.
        teams: Teams,
        /// The colours.
        seats: Seats,
    },
    /// Teams are combined with the ending goal-filled. That ending would let a partner's peg fill a
    /// goal just as a rival's does.
    #[error("teams cannot play with the ending goal-filled")]
    TeamsWithGoalFilled,
}

/// Why one straight jump is impossible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum JumpFault {
    /// The holes are not on one line of the board.
    #[error("the holes are not in a straight line")]
    NotInLine,
    /// The landing hole is taken.
    #[error("the landing hole is taken")]
    LandingTaken,
    /// No peg stands between the holes.
    #[error("there is nothing to jump over")]
    NothingToJump,
    /// More than one peg stands between the holes.
    #[error("a second peg is in the way, on {0}")]
    Blocked(Hole),
    /// The peg between the holes is not midway.
    #[error("the gap is uneven: the peg on {0} is not midway")]
    UnevenGap(Hole),
    /// The jump rule does not allow this many empty holes before the peg.
    #[error("the gap is too long: {gap} before the peg, where these rules allow {limit}")]
    GapTooLong {
        /// The number of empty holes before the peg.
        gap: usize,
        /// The most that the rules allow.
        limit: usize,
    },
}

/// Why a move is refused, in words that a player understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum IllegalMove {
    /// The game is over, so nobody is to move.
    #[error("the game is over")]
    GameOver,
    /// The move is a pass, and a peg can move.
    #[error("you may pass only when no peg can move")]
    NeedlessPass,
    /// The origin is empty.
    #[error("there is no peg on {0}")]
    NoPeg(Hole),
    /// The origin holds another colour's peg.
    #[error("the peg on {hole} is not yours: it belongs to {owner}")]
    NotYourPeg {
        /// The origin.
        hole: Hole,
        /// The colour of the peg there.
        owner: Colour,
    },
    /// The move ends where it began.
    #[error("a move may not end where it began")]
    NullMove,
    /// The destination holds a peg.
    #[error("the hole {0} is taken")]
    HoleTaken(Hole),
    /// The holes are in line, and neither one jump nor a chain joins them.
    #[error("no jump from {from} to {to}: {fault}")]
    Jump {
        /// The origin.
        from: Hole,
        /// The destination.
        to: Hole,
        /// What is wrong with the direct jump.
        fault: JumpFault,
    },
    /// The holes are not in line, and no chain joins them.
    #[error("no step or chain of jumps leads from {from} to {to}")]
    NoRoute {
        /// The origin.
        from: Hole,
        /// The destination.
        to: Hole,
    },
    /// One hop of a route is no jump.
    #[error("hop {hop} of the route, {from}-{to}, is blocked: {fault}")]
    BlockedHop {
        /// Which hop, counted from 1.
        hop: usize,
        /// Where it starts.
        from: Hole,
        /// Where it ends.
        to: Hole,
        /// What is wrong with it.
        fault: JumpFault,
    },
    /// Under goal lock, the peg would leave its goal.
    #[error("the goal is locked: the peg on {0} may not leave it")]
    GoalLocked(Hole),
    /// Under no resting, the peg would stop in a corner that is neither its own nor its goal.
    #[error("no resting: {0} is in another player's corner")]
    NoResting(Hole),
    /// The move names a hole outside the board.
    #[error("the board {board} has no hole {hole}")]
    OffBoard {
        /// The board.
        board: Board,
        /// The hole.
        hole: Hole,
    },
    /// A [`Chain`](crate::Chain) is asked to hop again after a step.
    #[error("a step ends the move: only jumps make a chain")]
    HopAfterStep,
    /// A [`Chain`](crate::Chain) is asked to land on a hole that it has visited.
    #[error("this chain has already been on {0}")]
    AlreadyVisited(Hole),
}

/// Why a text cannot be read as a position, a move, a route, a colour or seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum ParseError {
    /// The text is longer than [`MAX_LINE_BYTES`].
    #[error("the text is longer than the limit of {MAX_LINE_BYTES} bytes")]
    TooLong,
    /// A colour was expected.
    #[error("{0} is not a colour: colours are A to F")]
    NotAColour(Excerpt),
    /// A list of colours names one twice.
    #[error("the colour {0} is given twice")]
    RepeatedColour(Colour),
    /// A hole was expected.
    #[error("{text} is not a hole: {cause}")]
    NotAHole {
        /// The text that was found instead.
        text: Excerpt,
        /// What is wrong with it.
        cause: ParseHoleError,
    },
    /// The text names fewer than two holes.
    #[error("a move is two holes and a dash, such as d1-e5, or pass")]
    NotAMove,
    /// The text is a route, and was read as a [`Move`](crate::Move), which would leave its hops
    /// unchecked.
    #[error("a route needs its hops checked: read it with Position::read_move, or as a Route")]
    RouteAsMove,
    /// A route names more than [`Route::MAX_HOLES`] holes.
    #[error("a route names at most {} holes", Route::MAX_HOLES)]
    RouteTooLong,
    /// The board does not have 17 rows.
    #[error("a position has 17 rows joined by /, not {0}")]
    RowCount(usize),
    /// A row has too many or too few holes.
    #[error("row {row} has {expected} holes, which {text} does not give")]
    RowLength {
        /// The row's letter.
        row: char,
        /// The number of holes in that row.
        expected: usize,
        /// The text of the row.
        text: Excerpt,
    },
    /// Nothing follows the board.
    #[error("the colour to move must follow the board, after a space")]
    MissingMover,
    /// What follows the colour to move is no finishing order.
    #[error("{0} is not a finishing order, such as DA, or A=D for a tie")]
    NotAFinishingOrder(Excerpt),
    /// The text is well formed, and the rules do not allow the position.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The text is well formed, and the move is illegal.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// A hole is given by a number that is no index.
    #[error("{0} is not a hole: indexes run from 0 to 120")]
    NotAnIndex(Excerpt),
}

impl ParseError {
    /// Returns the error for a character that names no colour.
    pub(crate) fn not_a_colour(character: char) -> Self {
        Self::NotAColour(Excerpt::new(character.encode_utf8(&mut [0; 4])))
    }
}
