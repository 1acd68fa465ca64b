//! Every way to make a position ends in `Setup::validate`.

use hexboard::{Hole, HoleSet, Symmetry};

use super::hash::peg_key;
use crate::{Colour, Ending, Pegs, Position, Rules, Seats, SetupError};

/// A position that has not been checked.
pub(super) struct Setup {
    pub(super) pegs: [HoleSet; 6],
    pub(super) mover: Colour,
    /// As in a position. Without them, the colours that are home share first place.
    pub(super) places: Option<[u8; 6]>,
    pub(super) rules: Rules,
}

impl Setup {
    pub(super) fn validate(self) -> Result<Position, SetupError> {
        let seats: Seats = Colour::ALL
            .into_iter()
            .filter(|colour| !self.pegs[colour.index()].is_empty())
            .collect();
        self.check_pegs(seats)?;
        let mut position = Position {
            planes: [HoleSet::EMPTY; 3],
            pegs_hash: 0,
            rules: self.rules,
            turn: self.mover,
            seats,
            playing: seats,
            places: [0; 6],
        };
        for colour in seats.iter() {
            position.toggle(colour, self.pegs[colour.index()]);
            for hole in self.pegs[colour.index()].iter_unordered() {
                position.pegs_hash ^= peg_key(colour, hole);
            }
        }
        for colour in Colour::ALL {
            let is_home = seats.contains(colour) && position.has_finished(colour);
            match self.places.map_or(u8::from(is_home), |places| places[colour.index()]) {
                0 if !is_home => {}
                place if place == 0 || !is_home => return Err(SetupError::FinishingOrder(colour)),
                2.. if self.rules.ending() != Ending::AllHome => {
                    return Err(SetupError::SecondFinish);
                }
                place => position.finish(colour, place),
            }
        }
        position.check_mover()
    }

    fn check_pegs(&self, seats: Seats) -> Result<(), SetupError> {
        if seats.is_empty() {
            return Err(SetupError::NoPegs);
        }
        let limit = self.rules.pegs().count();
        for colour in seats.iter() {
            let found = self.pegs[colour.index()].len();
            if found > limit {
                return Err(SetupError::TooManyPegs { colour, found, limit });
            }
        }
        check_room(seats, self.rules)
    }
}

/// With 15 pegs, neighbouring corners share a hole.
fn check_room(seats: Seats, rules: Rules) -> Result<(), SetupError> {
    let goals = seats.iter().fold(HoleSet::EMPTY, |goals, colour| goals | rules.goal(colour));
    if rules.pegs() == Pegs::Fifteen && (seats.len() > 2 || goals.len() < 15 * seats.len()) {
        return Err(SetupError::NoRoomForFifteen(seats));
    }
    Ok(())
}

impl Position {
    /// The start for 2 to 6 players in the [usual seats](Seats::for_players), with `A` to move.
    ///
    /// # Errors
    ///
    /// The number of players is not 2 to 6, or is above 2 with 15 pegs.
    pub fn start(players: usize, rules: Rules) -> Result<Self, SetupError> {
        Self::start_with(Seats::for_players(players)?, Colour::A, rules)
    }

    /// The start with chosen seats and first player. One seat is solitaire.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position, Rules};
    ///
    /// let position = Position::start_with("BE".parse()?, Colour::E, Rules::default())?;
    /// assert_eq!(position.mover(), Some(Colour::E));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Two or four seats do not face each other, `first` is not seated, or 15 pegs do not fit.
    pub fn start_with(seats: Seats, first: Colour, rules: Rules) -> Result<Self, SetupError> {
        let all_face = seats.iter().all(|colour| seats.contains(colour.opposite()));
        if matches!(seats.len(), 2 | 4) && !all_face {
            return Err(SetupError::NotFacing(seats));
        }
        let pegs = Colour::ALL.map(|colour| match seats.contains(colour) {
            true => rules.goal(colour.opposite()),
            false => HoleSet::EMPTY,
        });
        Setup { pegs, mover: first, places: None, rules }.validate()
    }

    /// A puzzle: any colours, each with from one peg up to as many as its goal holds.
    /// Colours that are already home share first place.
    ///
    /// # Errors
    ///
    /// Two pegs share a hole, a colour has too many, or `mover` cannot be to move.
    pub fn from_pegs(
        pegs: impl IntoIterator<Item = (Hole, Colour)>,
        mover: Colour,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let (mut sets, mut taken) = ([HoleSet::EMPTY; 6], HoleSet::EMPTY);
        for (hole, colour) in pegs {
            if !taken.insert(hole) {
                return Err(SetupError::SharedHole(hole));
            }
            sets[colour.index()].insert(hole);
        }
        Setup { pegs: sets, mover, places: None, rules }.validate()
    }

    /// The same board with another colour to move, for analysis.
    ///
    /// # Errors
    ///
    /// The colour is not seated, or is home while others play on.
    #[inline]
    pub fn with_mover(self, mover: Colour) -> Result<Self, SetupError> {
        Self { turn: mover, ..self }.check_mover()
    }

    /// The image of this position under a symmetry of the star. Colours change with their corners.
    ///
    /// Turns still go clockwise, so a reflection reverses the order of three or more players.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let sources = Colour::ALL.map(|colour| colour.transformed(symmetry.inverse()));
        let image = Setup {
            pegs: sources.map(|source| self.pegs(source).transformed(symmetry)),
            mover: self.turn.transformed(symmetry),
            places: Some(sources.map(|source| self.places[source.index()])),
            rules: self.rules,
        };
        image.validate().expect("the rules are the same in every image of the star")
    }

    #[inline]
    fn check_mover(self) -> Result<Self, SetupError> {
        if !self.seats.contains(self.turn) {
            Err(SetupError::MoverNotSeated(self.turn))
        } else if !self.is_over() && !self.playing.contains(self.turn) {
            Err(SetupError::MoverIsHome(self.turn))
        } else {
            Ok(self)
        }
    }
}
