//! The set of neighbours of each hole, from a table that is built at compile time.

use crate::{Direction, Hole, HoleSet};

/// The neighbours of each hole, in order of index.
static NEIGHBOURS: [HoleSet; Hole::COUNT] = {
    let mut sets = [HoleSet::EMPTY; Hole::COUNT];
    let mut index = 0;
    while index < Hole::COUNT {
        let mut direction = 0;
        while direction < Direction::ALL.len() {
            if let Some(neighbour) = Hole::ALL[index].neighbour(Direction::ALL[direction]) {
                sets[index] = sets[index].with(neighbour);
            }
            direction += 1;
        }
        index += 1;
    }
    sets
};

impl Hole {
    /// Returns the two to six holes next to this one.
    ///
    /// ```
    /// use hexboard::Hole;
    ///
    /// assert_eq!(Hole::CENTRE.neighbours().len(), 6);
    /// assert_eq!(format!("{:?}", Hole::A1.neighbours()), "{b1, b2}");
    /// ```
    #[inline]
    pub const fn neighbours(self) -> HoleSet {
        NEIGHBOURS[self.index()]
    }
}
