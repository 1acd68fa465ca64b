//! The state of a game, and what can be read from it.
//!
//! The submodules set a position up, generate, check and play its moves, rank its colours, hash it,
//! and read and write its text.

mod chess_names;
mod generate;
mod hash;
mod legality;
mod play;
mod ranks;
mod routes;
mod setup;
mod text;
mod validation;

use hexboard::{Hole, HoleSet};

use crate::{Colour, Rules, Seats};

/// The pegs on the board, the colour to move, the finishing order so far, and the rules.
///
/// A position is a small `Copy` value: to look ahead, copy it and play on the copy.
///
/// ```
/// use dames_chinoises::{Colour, IllegalMove, Position, Rules};
///
/// let mut position = Position::start(3, Rules::default())?;
/// position.play("c1-e7".parse()?)?;
/// assert_eq!(position.mover(), Some(Colour::C));
///
/// let refusal = position.play("d1-e5".parse()?).unwrap_err();
/// assert!(matches!(refusal, IllegalMove::NotYourPeg { owner: Colour::A, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    /// The pegs, as three bit planes. Each hole has a *colour number*: 0 if it is empty, and
    /// otherwise the index of its peg's colour plus one. Plane `i` holds the holes whose colour
    /// number has bit `i` set. Three sets are thus enough for six colours, which keeps a position
    /// small.
    planes: [HoleSet; 3],
    /// The Zobrist hash of the pegs, which each move updates.
    pegs_hash: u64,
    rules: Rules,
    /// The colour to move or, once the game is over, the colour that moved last.
    turn: Colour,
    /// The colours that have pegs on the board.
    seats: Seats,
    /// The colours that still take turns. It is empty once the game is over.
    playing: Seats,
    /// For each colour, 1 plus the number of colours that finished before it, or 0 if it has not
    /// finished.
    finishing_places: [u8; 6],
}

/// For each colour and plane, every hole if that colour's pegs are in the plane, and otherwise
/// none.
static PLANE_MASKS: [[HoleSet; 3]; 6] = {
    let mut masks = [[HoleSet::EMPTY; 3]; 6];
    let mut entry = 0;
    while entry < 6 * 3 {
        let colour = entry / 3;
        let plane = entry % 3;
        if (colour + 1) >> plane & 1 == 1 {
            masks[colour][plane] = HoleSet::ALL;
        }
        entry += 1;
    }
    masks
};

impl Position {
    /// Returns the rules of this game.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the colours that have pegs on the board.
    #[inline]
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// Returns the colours that still take turns. There are none once the game is over.
    #[inline]
    pub const fn playing(&self) -> Seats {
        self.playing
    }

    /// Returns the colour to move, or `None` once the game is over.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    ///
    /// let mut position = Position::default();
    /// position.play("d1-e5".parse()?)?;
    /// assert_eq!(position.mover(), Some(Colour::D));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "turn", alias = "current_player")]
    #[inline]
    pub const fn mover(&self) -> Option<Colour> {
        if self.is_over() { None } else { Some(self.turn) }
    }

    /// Returns the colour to move or, once the game is over, the colour that moved last. The text
    /// of a position names this colour.
    #[inline]
    pub const fn side_to_play(&self) -> Colour {
        self.turn
    }

    /// Returns whether the rules have ended the game.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// assert!(!Position::default().is_over());
    ///
    /// // The only peg is already in its goal.
    /// let finished: Position = "1/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/A A".parse()?;
    /// assert!(finished.is_over());
    /// # Ok::<(), dames_chinoises::ParseError>(())
    /// ```
    #[doc(alias = "is_terminal")]
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.playing.is_empty()
    }

    /// Returns the holes that hold a peg.
    #[inline(always)]
    pub fn occupied(&self) -> HoleSet {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// Returns the holes that hold this colour's pegs.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// for colour in position.seats() {
    ///     let at_home = position.pegs(colour) & position.rules().goal(colour);
    ///     assert_eq!(position.pegs(colour).len(), 10);
    ///     assert!(at_home.is_empty());
    /// }
    /// ```
    #[inline(always)]
    pub fn pegs(&self, colour: Colour) -> HoleSet {
        // A hole is this colour's if none of its three bits differs from the colour's.
        let [low, middle, high] = self.planes;
        let masks = &PLANE_MASKS[colour.index()];
        !((low ^ masks[0]) | (middle ^ masks[1]) | (high ^ masks[2]))
    }

    /// Returns the three bit planes, which the encodings read directly.
    #[inline(always)]
    pub(crate) fn planes(&self) -> &[HoleSet; 3] {
        &self.planes
    }

    /// Returns the colour of the peg in a hole, or `None` if the hole is empty.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Hole, Position};
    ///
    /// assert_eq!(Position::default().colour_at(Hole::A1), Some(Colour::A));
    /// assert_eq!(Position::default().colour_at(Hole::CENTRE), None);
    /// ```
    #[doc(alias = "color_at", alias = "piece_on", alias = "color_on")]
    #[inline]
    pub fn colour_at(&self, hole: Hole) -> Option<Colour> {
        let index = self.colour_number(hole).checked_sub(1)?;
        Colour::ALL.get(index).copied()
    }

    /// Returns 0 for an empty hole, and otherwise the index of its peg's colour plus one.
    #[inline(always)]
    fn colour_number(&self, hole: Hole) -> usize {
        let bit = |plane: usize| usize::from(self.planes[plane].contains(hole)) << plane;
        bit(0) | bit(1) | bit(2)
    }

    /// Puts a peg of this colour in each of `holes` that is empty, and removes its pegs from the
    /// others. None of the holes may hold another colour's peg.
    #[inline(always)]
    fn toggle(&mut self, colour: Colour, holes: HoleSet) {
        for (plane, mask) in self.planes.iter_mut().zip(&PLANE_MASKS[colour.index()]) {
            *plane ^= holes & *mask;
        }
    }
}
