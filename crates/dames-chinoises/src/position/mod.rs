//! The state of a game. Its submodules set it up, generate and check moves, play them, and write
//! it.

mod chess_names;
mod generate;
mod hash;
mod legality;
mod play;
mod routes;
mod setup;
mod text;

use core::fmt;

use game_core::{Outcome, Ranking};
use hexboard::{Hole, HoleSet};

use crate::{Colour, Diagram, Reason, Rules, Seats};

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
    /// A peg is in plane `i` if bit `i` of its colour's index plus one is set.
    planes: [HoleSet; 3],
    pegs_hash: u64,
    rules: Rules,
    /// Once the game is over, the colour that moved last.
    turn: Colour,
    seats: Seats,
    /// Empty once the game is over.
    playing: Seats,
    /// By colour: 1 plus the number that finished before it, or 0 if it has not finished.
    places: [u8; 6],
}

/// By colour: the whole board for each plane that its pegs are in.
static PLANE_MASKS: [[HoleSet; 3]; 6] = {
    let mut masks = [[HoleSet::EMPTY; 3]; 6];
    let mut pair = 0;
    while pair < 6 * 3 {
        if (pair / 3 + 1) >> (pair % 3) & 1 == 1 {
            masks[pair / 3][pair % 3] = HoleSet::ALL;
        }
        pair += 1;
    }
    masks
};

impl Position {
    /// The rules of this game.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The colours on the board.
    #[inline]
    pub const fn seats(&self) -> Seats {
        self.seats
    }

    /// The colours that still take turns. There are none once the game is over.
    #[inline]
    pub const fn playing(&self) -> Seats {
        self.playing
    }

    /// The colour to move, or `None` once the game is over.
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

    /// Whether the rules have ended the game.
    #[doc(alias = "is_terminal")]
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.playing.is_empty()
    }

    /// The holes that hold a peg.
    #[inline(always)]
    pub fn occupied(&self) -> HoleSet {
        self.planes[0] | self.planes[1] | self.planes[2]
    }

    /// The holes that hold this colour's pegs.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// for colour in position.seats() {
    ///     let at_home = position.pegs(colour) & position.rules().goal(colour);
    ///     assert_eq!((position.pegs(colour).len(), at_home.len()), (10, 0));
    /// }
    /// ```
    #[inline(always)]
    pub fn pegs(&self, colour: Colour) -> HoleSet {
        let [a, b, c] = self.planes;
        let masks = &PLANE_MASKS[colour.index()];
        !((a ^ masks[0]) | (b ^ masks[1]) | (c ^ masks[2]))
    }

    #[inline(always)]
    pub(crate) fn planes(&self) -> &[HoleSet; 3] {
        &self.planes
    }

    /// The colour of the peg in a hole.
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
        Colour::ALL.get(self.colour_bits(hole).checked_sub(1)?).copied()
    }

    /// What the planes hold for a hole: 0 if it is empty, or else its colour's index plus one.
    #[inline(always)]
    fn colour_bits(&self, hole: Hole) -> usize {
        let bit = |plane: usize| usize::from(self.planes[plane].contains(hole)) << plane;
        bit(0) | bit(1) | bit(2)
    }

    /// The place in which a colour finished, from 1, or `None` if it has not finished. With teams
    /// this is still the order of the colours, and [`rank`](Self::rank) is that of the teams.
    #[inline]
    pub fn place(&self, colour: Colour) -> Option<u8> {
        Some(self.places[colour.index()]).filter(|&place| place > 0)
    }

    /// The rank that a colour has earned, once it and all its partners are home or the game is
    /// over. It is one more than the number of colours ahead.
    pub fn rank(&self, colour: Colour) -> Option<u8> {
        if !self.seats.contains(colour) {
            return None;
        }
        let own = match self.team_place(colour) {
            Some(place) => place,
            // Those who are not home at the end share the last rank.
            None if self.is_over() => u8::MAX,
            None => return None,
        };
        let ahead = self.seats.iter().filter_map(|other| self.team_place(other));
        Some(1 + ahead.filter(|&place| place < own).count() as u8)
    }

    /// The colour that finished first, known as soon as it has, even if others play on. With teams
    /// it is the first colour of the team that did.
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
        let mut first = self.seats.iter().filter(|&colour| self.rank(colour) == Some(1));
        let winner = first.next()?;
        first.all(|other| self.rules.teams().of(winner).contains(other)).then_some(winner)
    }

    /// How every colour placed, once the game is over. Partners share a rank.
    pub fn ranking(&self) -> Option<Ranking> {
        let key = |colour: Colour| Some((colour.into(), self.rank(colour)?.into()));
        self.is_over().then(|| Ranking::by_key(self.seats.iter().filter_map(key)))
    }

    /// The place of the last colour of a team, once all are home.
    fn team_place(&self, colour: Colour) -> Option<u8> {
        let mut team = self.rules.teams().of(colour).iter();
        team.try_fold(0, |last, member| Some(self.place(member)?.max(last)))
    }

    /// Whether play goes on or, if not, the ranks and the reason.
    #[doc(alias = "status", alias = "result")]
    pub fn outcome(&self) -> Outcome<Reason> {
        Outcome::of(self)
    }

    /// A picture of the board, as text or SVG.
    ///
    /// ```
    /// use dames_chinoises::Position;
    ///
    /// let position = Position::default();
    /// println!("{}", position.diagram());
    /// assert!(position.diagram().svg().to_string().contains("<svg"));
    /// ```
    pub fn diagram(&self) -> Diagram<'static> {
        Diagram::new(*self)
    }

    /// Adds the colour's pegs to the holes that are empty, and takes them from the others.
    #[inline(always)]
    fn toggle(&mut self, colour: Colour, holes: HoleSet) {
        for (plane, mask) in self.planes.iter_mut().zip(&PLANE_MASKS[colour.index()]) {
            *plane ^= holes & *mask;
        }
    }

    /// The colour that the text names: the mover or, after the end, the last mover.
    #[inline]
    pub const fn side_to_play(&self) -> Colour {
        self.turn
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} | {})", self.rules)
    }
}
