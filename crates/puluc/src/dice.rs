use core::{fmt, str::FromStr};

use game_core::text;

use crate::{Rules, RulesError, bits::Bits};

const BAD_DICE: RulesError = RulesError::BadValue {
    name: "dice",
    expected: "five scores from 1 to 25, for 0 to 4 domed faces, such as 5,1,2,3,4",
};

/// What a throw (*lancer*) of the four two-sided dice (*dés*) scores.
///
/// ```
/// use puluc::Dice;
///
/// let chances: Vec<(u8, u32)> = Dice::default().scores().collect();
/// assert_eq!(chances, [(1, 4), (2, 6), (3, 4), (4, 1), (5, 1)]);
/// assert_eq!("5,3,2,3,4".parse::<Dice>()?.weight(3), 8);
/// # Ok::<(), puluc::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Dice {
    table: [u8; 5],
    /// A bit for each score in the table.
    possible: u32,
    /// The table from its lowest score, and the weight up to the end of each of the first four.
    sorted: [u8; 5],
    ends: [u8; 4],
}

impl Dice {
    /// The ways that the dice can fall, which the weights of the scores add up to.
    pub const TOTAL_WEIGHT: u32 = 16;

    /// In how many of those ways 0 to 4 domed faces show.
    pub const FACE_WEIGHTS: [u32; 5] = [1, 4, 6, 4, 1];

    /// The dice that give these scores for 0 to 4 domed faces.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if a score is not 1 to 25.
    pub fn new(table: [u8; 5]) -> Result<Self, RulesError> {
        let fits = table.iter().all(|score| (1..=Rules::MAX_TRACK).contains(score));
        if fits { Ok(Self::of(table)) } else { Err(BAD_DICE) }
    }

    fn of(table: [u8; 5]) -> Self {
        let mut faces = [0, 1, 2, 3, 4];
        faces.sort_unstable_by_key(|&face| (table[face], face));
        let end =
            |last: usize| faces[..=last].iter().map(|&face| Self::FACE_WEIGHTS[face] as u8).sum();
        let possible = table.iter().fold(0, |bits, score| bits | 1 << score);
        Self {
            table,
            possible,
            sorted: faces.map(|face| table[face]),
            ends: core::array::from_fn(end),
        }
    }

    /// The scores for 0 to 4 domed faces.
    #[inline]
    pub const fn table(self) -> [u8; 5] {
        self.table
    }

    /// Each possible score once, from the lowest, with its [`weight`](Self::weight).
    #[inline]
    pub fn scores(self) -> impl Iterator<Item = (u8, u32)> {
        Bits(self.possible).map(move |score| (score, self.weight(score)))
    }

    /// How many times in 16 a score comes up. It is 0 for an impossible one.
    #[inline]
    pub fn weight(self, score: u8) -> u32 {
        let ways = self.table.into_iter().zip(Self::FACE_WEIGHTS);
        ways.map(|(scored, weight)| if scored == score { weight } else { 0 }).sum()
    }

    /// Throws the dice with the caller's generator.
    #[cfg(feature = "rand")]
    #[inline]
    pub fn roll(self, rng: &mut (impl rand::Rng + ?Sized)) -> Roll {
        let domed = (rng.next_u32() >> 28) as u8;
        Roll { domed, score: self.table[domed.count_ones() as usize] }
    }

    /// The score that holds a ticket, when the 16 tickets go to the scores from the lowest.
    #[inline]
    pub(crate) fn score_at(self, ticket: u32) -> u8 {
        // The four ends are compared at once: a byte keeps its top bit if the ticket is past it.
        const ONES: u32 = 0x0101_0101;
        let past =
            ((ticket.min(Self::TOTAL_WEIGHT) | 0x80) * ONES - u32::from_le_bytes(self.ends)) >> 7;
        let passed = (past & ONES).wrapping_mul(ONES) >> 24;
        let [a, b, c, d, e] = self.sorted;
        (u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]) >> (8 * passed)) as u8
    }

    #[inline]
    pub(crate) const fn possible(self) -> Bits {
        Bits(self.possible)
    }
}

impl Default for Dice {
    /// One to four domed faces score that many, and none scores 5.
    fn default() -> Self {
        Self::of([5, 1, 2, 3, 4])
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [none, one, two, three, four] = self.table;
        write!(f, "{none},{one},{two},{three},{four}")
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self})")
    }
}

impl FromStr for Dice {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut words = text.split(text::is_separator).filter(|word| !word.is_empty());
        let table = [(); 5].map(|()| words.next().and_then(text::read_number).unwrap_or(0));
        if words.next().is_some() { Err(BAD_DICE) } else { Self::new(table) }
    }
}

/// How the dice fell.
#[cfg(feature = "rand")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    domed: u8,
    score: u8,
}

#[cfg(feature = "rand")]
impl Roll {
    /// For each die, whether its domed face shows.
    pub fn faces(self) -> [bool; 4] {
        [0, 1, 2, 3].map(|die| self.domed >> die & 1 == 1)
    }

    /// What they score.
    pub const fn score(self) -> u8 {
        self.score
    }
}
