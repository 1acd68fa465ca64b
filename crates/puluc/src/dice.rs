//! The four two-sided dice: what they score, and how often.
//!
//! Each die has a flat face and a *domed* one. A *score* is the number of squares that a throw lets
//! a piece move. Its *weight* is the number of the 16 ways for the dice to fall that give it.

use core::{fmt, str::FromStr};

use game_core::text;

use crate::{RulesError, bit_set::BitSet};

/// The highest score, which is the length of the longest track.
const MAX_SCORE: u8 = 25;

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
    /// The scores for 0 to 4 domed faces. The other fields follow from this one.
    table: [u8; 5],
    /// A bit for each score in the table.
    possible: u32,
    /// The entries of the table, from the lowest score.
    sorted: [u8; 5],
    /// For each of the first four sorted entries, its weight plus the weights of those before it.
    running_weights: [u8; 4],
}

impl Dice {
    /// The number of ways that the dice can fall. The weights of the scores add up to it.
    pub const TOTAL_WEIGHT: u32 = 16;

    /// The number of those ways that show 0, 1, 2, 3 and 4 domed faces.
    pub const FACE_WEIGHTS: [u32; 5] = [1, 4, 6, 4, 1];

    /// Returns the dice that give these scores for 0 to 4 domed faces.
    ///
    /// ```
    /// use puluc::Dice;
    ///
    /// let dice = Dice::new([1, 2, 3, 4, 5])?;
    /// assert_eq!(dice.weight(3), 6);
    /// # Ok::<(), puluc::RulesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if a score is not 1 to 25.
    pub fn new(table: [u8; 5]) -> Result<Self, RulesError> {
        let fits = table.iter().all(|score| (1..=MAX_SCORE).contains(score));
        if fits { Ok(Self::from_valid_table(table)) } else { Err(BAD_DICE) }
    }

    fn from_valid_table(table: [u8; 5]) -> Self {
        let mut possible = 0;
        for score in table {
            possible |= 1 << score;
        }

        // Sort the numbers of domed faces by what they score.
        let mut face_counts = [0, 1, 2, 3, 4];
        face_counts.sort_unstable_by_key(|&faces| (table[faces], faces));
        let sorted = face_counts.map(|faces| table[faces]);

        let mut running_weights = [0; 4];
        let mut total = 0;
        for (running, faces) in running_weights.iter_mut().zip(face_counts) {
            total += Self::FACE_WEIGHTS[faces] as u8;
            *running = total;
        }
        Self { table, possible, sorted, running_weights }
    }

    /// Returns the scores for 0 to 4 domed faces.
    #[inline]
    pub const fn table(self) -> [u8; 5] {
        self.table
    }

    /// Returns each possible score once, from the lowest, with its [`weight`](Self::weight).
    #[inline]
    pub fn scores(self) -> impl Iterator<Item = (u8, u32)> {
        BitSet(self.possible).map(move |score| (score, self.weight(score)))
    }

    /// Returns how many times in 16 a score comes up. It is 0 for a score that the dice cannot
    /// give.
    #[inline]
    pub fn weight(self, score: u8) -> u32 {
        let ways = self.table.into_iter().zip(Self::FACE_WEIGHTS);
        ways.map(|(scored, weight)| if scored == score { weight } else { 0 }).sum()
    }

    /// Throws the dice with the caller's generator.
    #[cfg(feature = "rand")]
    #[inline]
    pub fn roll(self, rng: &mut (impl rand::Rng + ?Sized)) -> Roll {
        // Each of the top four bits is one die.
        let domed = (rng.next_u32() >> 28) as u8;
        Roll { domed, score: self.table[domed.count_ones() as usize] }
    }

    /// Returns the score that a number from 0 to 15 stands for. The numbers are dealt to the scores
    /// from the lowest, and each score gets as many as its weight.
    #[inline]
    pub(crate) fn score_at(self, draw: u32) -> u8 {
        /// A 1 in every byte. Multiplying a byte by it repeats that byte across the word.
        const ONES: u32 = 0x0101_0101;

        // `draw` is a random number, so a branch on it would be mispredicted. It is compared with
        // the four running weights at once instead, one in each byte. A byte keeps its top bit if
        // `draw` is at least that byte's running weight.
        let draws = (draw.min(Self::TOTAL_WEIGHT) | 0x80) * ONES;
        let is_reached = (draws - u32::from_le_bytes(self.running_weights)) >> 7;
        // The multiplication adds those bits up in the top byte, to give the index of the score.
        let index = (is_reached & ONES).wrapping_mul(ONES) >> 24;
        let [a, b, c, d, e] = self.sorted;
        (u64::from_le_bytes([a, b, c, d, e, 0, 0, 0]) >> (8 * index)) as u8
    }

    /// Returns the scores that the dice can give.
    #[inline]
    pub(crate) const fn possible(self) -> BitSet {
        BitSet(self.possible)
    }
}

impl Default for Dice {
    /// Returns the usual dice: one to four domed faces score that many, and none scores 5.
    fn default() -> Self {
        Self::from_valid_table([5, 1, 2, 3, 4])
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

    /// Reads five scores, such as `5,1,2,3,4`.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let mut words = text.split(text::is_separator).filter(|word| !word.is_empty());
        let mut table = [0; 5];
        for score in &mut table {
            *score = words.next().and_then(text::read_number).ok_or(BAD_DICE)?;
        }
        if words.next().is_some() {
            return Err(BAD_DICE);
        }
        Self::new(table)
    }
}

/// How the dice fell in one throw, for an interface to show.
#[cfg(feature = "rand")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    /// A bit for each die whose domed face shows.
    domed: u8,
    score: u8,
}

#[cfg(feature = "rand")]
impl Roll {
    /// Returns, for each die, whether its domed face shows.
    pub fn faces(self) -> [bool; 4] {
        [0, 1, 2, 3].map(|die| self.domed >> die & 1 == 1)
    }

    /// Returns what the dice score.
    pub const fn score(self) -> u8 {
        self.score
    }
}
