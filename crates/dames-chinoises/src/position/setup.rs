//! The ways to make a position: a start, a puzzle, or a position derived from another. The usual
//! seats of a start are chosen here too.

use hexboard::{Hole, HoleSet, Symmetry};

use super::validation::{Setup, check_seats};
use crate::{Colour, Position, Rules, Seats, SetupError};

impl Seats {
    /// Returns the usual seats for 2 to 6 players: `AD`, `ACE`, `ABDE`, `ABCDE` or `ABCDEF`.
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::PlayerCount`] if the number of players is not 2 to 6.
    pub const fn for_players(players: usize) -> Result<Self, SetupError> {
        match players {
            2 => Ok(Self::TWO),
            3 => Ok(Self::THREE),
            4 => Ok(Self::FOUR),
            5 => Ok(Self::FIVE),
            6 => Ok(Self::ALL),
            _ => Err(SetupError::PlayerCount(players)),
        }
    }
}

impl Default for Position {
    /// Returns the usual start for two, as [`Position::new`] does.
    fn default() -> Self {
        Self::new()
    }
}

impl Position {
    /// Returns the usual start: `A` against `D` on the large star, under the default rules, with
    /// `A` to move. For any other start, use [`start`](Self::start).
    ///
    /// ```
    /// use dames_chinoises::{Colour, Position};
    ///
    /// let position = Position::new();
    /// assert_eq!(position.mover(), Some(Colour::A));
    /// assert_eq!(position.legal_moves().len(), 14);
    /// ```
    #[doc(alias = "startpos", alias = "initial")]
    pub fn new() -> Self {
        Self::start(2, Rules::default()).expect("two can play under the default rules")
    }

    /// Returns the start for 2 to 6 players. They take the seats of the teams if the rules have
    /// teams, and otherwise the [usual seats](Seats::for_players). The first seat is to move.
    ///
    /// ```
    /// use dames_chinoises::{Board, Position, Rules};
    ///
    /// let position = Position::start(3, Rules::default().with_board(Board::Star73))?;
    /// assert_eq!(position.seats().to_string(), "ACE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::PlayerCount`] if the number of players is not 2 to 6, and otherwise
    /// the errors of [`start_with`](Self::start_with).
    pub fn start(players: usize, rules: Rules) -> Result<Self, SetupError> {
        let usual = Seats::for_players(players)?;
        let team_seats = rules.teams().seats();
        let seats = if team_seats.len() == players { team_seats } else { usual };
        Self::start_with(seats, seats.iter().next().unwrap_or(Colour::A), rules)
    }

    /// Returns the start with chosen seats and a chosen first player. A single seat makes a
    /// solitaire.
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
    /// Returns [`SetupError::NotFacing`] if two or four seats do not face each other, and
    /// [`SetupError::MoverNotSeated`] if `first` has no seat, or [`SetupError::NoPegs`] if nobody
    /// has one. Seats and rules that do not fit together give [`SetupError::BoardTooSmall`],
    /// [`SetupError::NoCorner`], [`SetupError::NoRoom`], [`SetupError::NoRoomForFifteen`],
    /// [`SetupError::TeamsWithGoalFilled`] or [`SetupError::TeamsAgainstSeats`].
    pub fn start_with(seats: Seats, first: Colour, rules: Rules) -> Result<Self, SetupError> {
        check_seats(seats, rules)?;
        if !rules.teams().is_empty() && rules.teams().seats() != seats {
            return Err(SetupError::TeamsAgainstSeats { teams: rules.teams(), seats });
        }
        let all_face = seats.iter().all(|colour| seats.contains(colour.opposite()));
        if matches!(seats.len(), 2 | 4) && !all_face {
            return Err(SetupError::NotFacing(seats));
        }

        let mut pegs = [HoleSet::EMPTY; 6];
        for colour in seats {
            pegs[colour.index()] = rules.start(colour);
        }
        Setup { pegs, mover: first, finishing_places: None, rules }.validate()
    }

    /// Returns a position with pegs in any holes, such as a puzzle. Any colours may play, each with
    /// from one peg up to as many as its goal holds. Colours that are already home share first
    /// place.
    ///
    /// ```
    /// use dames_chinoises::{Colour, Hole, Move, Position, Rules};
    ///
    /// let pegs = [(Hole::I2, Colour::A), (Hole::I3, Colour::D)];
    /// let position = Position::from_pegs(pegs, Colour::A, Rules::default())?;
    /// assert!(position.is_legal(Move::new(Hole::I2, Hole::I4)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::SharedHole`] if two pegs share a hole, [`SetupError::OffBoard`] if one
    /// is off the board, and [`SetupError::TooManyPegs`] if a colour has too many. The mover is
    /// checked as in [`with_mover`](Self::with_mover).
    pub fn from_pegs(
        pegs: impl IntoIterator<Item = (Hole, Colour)>,
        mover: Colour,
        rules: Rules,
    ) -> Result<Self, SetupError> {
        let mut sets = [HoleSet::EMPTY; 6];
        let mut taken = HoleSet::EMPTY;
        for (hole, colour) in pegs {
            if !taken.insert(hole) {
                return Err(SetupError::SharedHole(hole));
            }
            sets[colour.index()].insert(hole);
        }
        Setup { pegs: sets, mover, finishing_places: None, rules }.validate()
    }

    /// Returns the same board with another colour to move, for analysis.
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::MoverNotSeated`] if the colour has no pegs, and
    /// [`SetupError::MoverIsHome`] if it is home while others play on.
    #[inline]
    pub fn with_mover(self, mover: Colour) -> Result<Self, SetupError> {
        Self { turn: mover, ..self }.check_mover()
    }

    /// Returns the image of this position under a symmetry of the star. Colours change with their
    /// corners.
    ///
    /// Turns still go clockwise, so a reflection reverses the order of three or more players.
    /// A symmetry that the board [lacks](crate::Board::has_symmetry) changes nothing.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        if !self.rules.board().has_symmetry(symmetry) {
            return *self;
        }
        // Each colour of the image takes the pegs of the colour that the symmetry maps on to it.
        let sources = Colour::ALL.map(|colour| colour.transformed(symmetry.inverse()));
        let image = Setup {
            pegs: sources.map(|source| self.pegs(source).transformed(symmetry)),
            mover: self.turn.transformed(symmetry),
            finishing_places: Some(sources.map(|source| self.finishing_places[source.index()])),
            rules: self.rules.with_teams(self.rules.teams().transformed(symmetry)),
        };
        image.validate().expect("the rules are the same in every image of the star")
    }

    /// Returns the game of the others, once a colour and its partners have taken their pegs away.
    pub(crate) fn without_team(&self, leaver: Colour) -> Result<Self, SetupError> {
        let team = self.rules.teams().of(leaver);
        let mut staying = self.seats;
        let mut playing = self.playing;
        for colour in team {
            staying = staying.without(colour);
            playing = playing.without(colour);
        }

        let mut pegs = [HoleSet::EMPTY; 6];
        let mut places = [0; 6];
        for colour in staying {
            pegs[colour.index()] = self.pegs(colour);
            if let Some(own_place) = self.place(colour) {
                // Those who leave give up their places, and the others move up.
                let kept_places = staying.iter().filter_map(|other| self.place(other));
                let ahead = kept_places.filter(|&place| place < own_place).count();
                places[colour.index()] = 1 + ahead as u8;
            }
        }

        let mover = if team.contains(self.turn) { playing.after(self.turn) } else { self.turn };
        Setup { pegs, mover, finishing_places: Some(places), rules: self.rules }.validate()
    }
}
