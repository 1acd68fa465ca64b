//! The state of a game. Its submodules set it up, generate and check moves, play them, and write
//! it.

mod chess_names;
mod destination;
mod generate;
mod legality;
mod perft;
mod play;
mod setup;
mod text;

use core::fmt;
use core::hash::{Hash, Hasher};

use game_core::{Outcome, Ranking, mix};

use crate::{Colour, Diagram, Pile, Reason, Rules, bits::Bits};

/// At least the squares of the longest board, and a power of two, which spares bounds checks.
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
    /// By square, spirals included: the red pieces in the low four bits, and the blue ones above.
    counts: [u8; SLOTS],
    /// By colour: a bit for each square that it tops, and for its spiral if a piece waits there.
    tops: [u32; 2],
    /// A bit for each pile with prisoners.
    laden: u32,
    rules: Rules,
    turn: Colour,
    /// 0 before the throw.
    score: u8,
    /// Whether the mover throws again after this throw and its move.
    again: bool,
}

/// What one piece of a colour adds to the count of a square.
#[inline]
const fn unit(colour: Colour) -> u8 {
    1 << (4 * colour.index())
}

#[inline]
const fn count_of(colour: Colour, counts: u8) -> u8 {
    counts >> (4 * colour.index()) & 0xf
}

impl Position {
    /// The rules of this game.
    #[inline]
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The colour to throw or to move, or `None` once the game is over.
    #[doc(alias = "turn", alias = "current_player")]
    #[inline]
    pub const fn mover(&self) -> Option<Colour> {
        if self.is_over() { None } else { Some(self.turn) }
    }

    /// The colour that the text names: the mover or, after the end, the one that would be.
    #[inline]
    pub const fn side_to_play(&self) -> Colour {
        self.turn
    }

    /// The score that the mover has to use, or `None` before the throw.
    #[inline]
    pub const fn score(&self) -> Option<u8> {
        if self.score == 0 { None } else { Some(self.score) }
    }

    /// Whether the mover has another throw after this one, as it can with two throws a turn.
    #[inline]
    pub const fn throws_again(&self) -> bool {
        self.again
    }

    /// Whether one side has no piece on its spiral and tops nothing.
    #[doc(alias = "is_terminal")]
    #[inline]
    pub const fn is_over(&self) -> bool {
        self.tops[0] == 0 || self.tops[1] == 0
    }

    /// The number of pieces on a colour's spiral.
    #[inline]
    pub const fn waiting(&self, colour: Colour) -> u8 {
        count_of(colour, self.counts[self.rules.spiral(colour) as usize % SLOTS])
    }

    /// The number of a colour's pieces that are still in the game, prisoners included.
    pub fn remaining(&self, colour: Colour) -> u8 {
        self.counts.iter().map(|&counts| count_of(colour, counts)).sum()
    }

    /// What stands on a square of the track. A spiral, or a square off the board, gives `None`.
    #[inline]
    pub fn pile_at(&self, square: u8) -> Option<Pile> {
        let owner = self.owner_at(square).filter(|&owner| square != self.rules.spiral(owner))?;
        let counts = self.counts[usize::from(square) % SLOTS];
        Some(Pile { owner, counts: Colour::ALL.map(|colour| count_of(colour, counts)) })
    }

    /// Each lone piece or pile on the track with its square, from the lowest.
    ///
    /// ```
    /// use puluc::{Colour, Position};
    ///
    /// let position: Position = "3/-/R/-/Br/-/-/-/-/-/4 R".parse()?;
    /// let owners: Vec<_> = position.piles().map(|(square, pile)| (square, pile.owner())).collect();
    /// assert_eq!(owners, [(2, Colour::Red), (4, Colour::Blue)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn piles(&self) -> impl Iterator<Item = (u8, Pile)> {
        Bits(self.tops[0] | self.tops[1]).filter_map(|at| Some((at, self.pile_at(at)?)))
    }

    /// The colour that has captured all the other's pieces.
    pub fn winner(&self) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| self.tops[colour.opposite().index()] == 0)
    }

    /// How both colours placed, once the game is over.
    pub fn ranking(&self) -> Option<Ranking> {
        let winner = self.winner()?;
        Some(Ranking::by_key([(winner.into(), 0), (winner.opposite().into(), 1)]))
    }

    /// Whether play goes on or, if not, the ranks and the reason.
    #[doc(alias = "status", alias = "result")]
    pub fn outcome(&self) -> Outcome<Reason> {
        Outcome::of(self)
    }

    /// A hash of the pieces, the mover and the score, but not of the rules. It is the same on
    /// every platform and in every release.
    ///
    /// With `mix` the finaliser of SplitMix64, it starts as `mix(tops << 16 | score << 8 |
    /// again << 1 | mover)`, where `tops` has a bit for each square that Red holds. Then it becomes
    /// `mix(hash ^ word)` for four little-endian words with a byte a square: red + 16 × blue.
    #[doc(alias = "zobrist_hash")]
    #[inline]
    pub fn stable_hash(&self) -> u64 {
        let turn = u64::from(self.again) << 1 | u64::from(self.turn as u8);
        let state = u64::from(self.tops[0]) << 16 | u64::from(self.score) << 8 | turn;
        let words = self.counts.as_chunks().0.iter().map(|&bytes| u64::from_le_bytes(bytes));
        words.fold(mix(state), |hash, word| mix(hash ^ word))
    }

    /// A picture of the board, as text or SVG.
    ///
    /// ```
    /// use puluc::Position;
    ///
    /// let position = Position::default();
    /// println!("{}", position.diagram());
    /// assert!(position.diagram().svg().to_string().contains("<svg"));
    /// ```
    pub fn diagram(&self) -> Diagram<'static> {
        Diagram::new(*self)
    }

    /// Each square with pieces, spirals included: whether the side to play tops it, then the
    /// numbers of its pieces and of the other's.
    #[inline]
    pub(crate) fn stacks(&self) -> impl Iterator<Item = (u8, bool, [u8; 2])> {
        Bits(self.tops[0] | self.tops[1]).map(|square| {
            let counts = [self.turn, self.turn.opposite()]
                .map(|colour| count_of(colour, self.counts[usize::from(square) % SLOTS]));
            (square, Bits(self.tops[self.turn.index()]).contains(square), counts)
        })
    }

    /// A byte for each of `N` of the board's squares, up to eight, from the mover's spiral: 1 if the
    /// mover tops it and 2 if the other does, then the numbers of its pieces and of the other's.
    #[inline(always)]
    pub(crate) fn seen_stacks<const N: usize>(&self, squares: usize, first: usize) -> [u64; 3] {
        let own = self.turn;
        let other = self.turn.opposite();
        // Arithmetic on the colour spares a branch, which a batch of games would mispredict.
        let lowest = first.abs_diff(own.index() * (squares - N));
        let turned = |bytes: u64| [bytes, bytes.swap_bytes() >> (64 - 8 * N)][own.index()];
        let mut counts = [0; 8];
        counts[..N].copy_from_slice(&self.counts[lowest..][..N]);
        let counts = turned(u64::from_le_bytes(counts));
        let count = |colour: Colour| counts >> (4 * colour.index()) & 0x0f0f_0f0f_0f0f_0f0f;
        let top = |colour: Colour| Bits(self.tops[colour.index()] >> lowest).low_bytes();
        [turned(top(own) + 2 * top(other)), count(own), count(other)]
    }

    #[inline]
    fn owner_at(&self, square: u8) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| Bits(self.tops[colour.index()]).contains(square))
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.stable_hash());
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self} | {})", self.rules)
    }
}
