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
                place => position.finish(colour, place),
            }
        }
        let last = seats.iter().filter_map(|colour| position.team_place(colour)).min();
        let is_late = |&place: &u8| last.is_some_and(|last| place > last);
        if self.rules.ending() != Ending::AllHome && position.places.iter().any(is_late) {
            return Err(SetupError::SecondFinish);
        }
        position.check_mover()
    }

    fn check_pegs(&self, seats: Seats) -> Result<(), SetupError> {
        if seats.is_empty() {
            return Err(SetupError::NoPegs);
        }
        check_seats(seats, self.rules)?;
        let board = self.rules.board();
        let limit = self.rules.pegs().count();
        for colour in seats.iter() {
            if let Some(hole) = (self.pegs[colour.index()] - board.holes()).iter().next() {
                return Err(SetupError::OffBoard { board, hole });
            }
            let found = self.pegs[colour.index()].len();
            if found > limit {
                return Err(SetupError::TooManyPegs { colour, found, limit });
            }
        }
        Ok(())
    }
}

/// A whole team may be missing, as it is once it has resigned.
fn check_seats(seats: Seats, rules: Rules) -> Result<(), SetupError> {
    let board = rules.board();
    let pegs = rules.pegs();
    let teams = rules.teams();
    if pegs.rows() > board.usual_pegs().rows() + 1 {
        return Err(SetupError::BoardTooSmall { board, pegs });
    }
    let mut colours = seats.iter().chain(teams.seats().iter());
    if let Some(colour) = colours.find(|&colour| !board.seats().contains(colour)) {
        return Err(SetupError::NoCorner { board, colour });
    }
    // With one row more than a corner holds, neighbouring starts share a hole.
    let goals = seats.iter().fold(HoleSet::EMPTY, |goals, colour| goals | rules.goal(colour));
    if goals.len() < pegs.count() * seats.len() {
        return Err(match pegs {
            Pegs::Fifteen => SetupError::NoRoomForFifteen(seats),
            _ => SetupError::NoRoom { seats, pegs },
        });
    }
    let whole_teams = teams.iter().filter(|team| team.iter().all(|colour| seats.contains(colour)));
    if teams.is_empty() {
        Ok(())
    } else if rules.ending() == Ending::GoalFilled {
        Err(SetupError::TeamsWithGoalFilled)
    } else if whole_teams.flat_map(Seats::iter).count() != seats.len() {
        Err(SetupError::TeamsAgainstSeats { teams, seats })
    } else {
        Ok(())
    }
}

impl Default for Position {
    /// The usual start for two, as [`Position::new`] gives it.
    fn default() -> Self {
        Self::new()
    }
}

impl Position {
    /// The usual start: `A` against `D` on the large star, under the default rules, with `A` to
    /// move. For any other, use [`start`](Self::start).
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

    /// The start for 2 to 6 players in the [usual seats](Seats::for_players), or in those of the
    /// teams. The first seat is to move.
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
        let of_teams = rules.teams().seats();
        let seats = if of_teams.len() == players { of_teams } else { usual };
        Self::start_with(seats, seats.iter().next().unwrap_or(Colour::A), rules)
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
    /// Returns [`SetupError::NotFacing`] if two or four seats do not face each other, and
    /// [`SetupError::MoverNotSeated`] if `first` has no seat. Seats that do not fit the rules give
    /// an error such as [`SetupError::NoCorner`], [`SetupError::NoRoom`] or
    /// [`SetupError::TeamsAgainstSeats`].
    pub fn start_with(seats: Seats, first: Colour, rules: Rules) -> Result<Self, SetupError> {
        check_seats(seats, rules)?;
        if !rules.teams().is_empty() && rules.teams().seats() != seats {
            return Err(SetupError::TeamsAgainstSeats { teams: rules.teams(), seats });
        }
        let all_face = seats.iter().all(|colour| seats.contains(colour.opposite()));
        if matches!(seats.len(), 2 | 4) && !all_face {
            return Err(SetupError::NotFacing(seats));
        }
        let pegs = Colour::ALL.map(|colour| match seats.contains(colour) {
            true => rules.start(colour),
            false => HoleSet::EMPTY,
        });
        Setup { pegs, mover: first, places: None, rules }.validate()
    }

    /// A puzzle: any colours, each with from one peg up to as many as its goal holds.
    /// Colours that are already home share first place.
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
        Setup { pegs: sets, mover, places: None, rules }.validate()
    }

    /// The same board with another colour to move, for analysis.
    ///
    /// # Errors
    ///
    /// Returns [`SetupError::MoverNotSeated`] if the colour has no pegs, and
    /// [`SetupError::MoverIsHome`] if it is home while others play on.
    #[inline]
    pub fn with_mover(self, mover: Colour) -> Result<Self, SetupError> {
        Self { turn: mover, ..self }.check_mover()
    }

    /// The image of this position under a symmetry of the star. Colours change with their corners.
    ///
    /// Turns still go clockwise, so a reflection reverses the order of three or more players.
    /// A symmetry that the board [lacks](crate::Board::has_symmetry) changes nothing.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        if !self.rules.board().has_symmetry(symmetry) {
            return *self;
        }
        let sources = Colour::ALL.map(|colour| colour.transformed(symmetry.inverse()));
        let image = Setup {
            pegs: sources.map(|source| self.pegs(source).transformed(symmetry)),
            mover: self.turn.transformed(symmetry),
            places: Some(sources.map(|source| self.places[source.index()])),
            rules: self.rules.with_teams(self.rules.teams().transformed(symmetry)),
        };
        image.validate().expect("the rules are the same in every image of the star")
    }

    /// The game of the others, once a colour and its partners have taken their pegs away.
    pub(crate) fn without_team(&self, leaver: Colour) -> Result<Self, SetupError> {
        let team = self.rules.teams().of(leaver);
        let stays = |colour: &Colour| !team.contains(*colour);
        let kept_places = || self.seats.iter().filter(stays).filter_map(|c| self.place(c));
        let places = Colour::ALL.map(|colour| match self.place(colour) {
            Some(own) if stays(&colour) => {
                1 + kept_places().filter(|&place| place < own).count() as u8
            }
            _ => 0,
        });
        let pegs = Colour::ALL.map(|c| if stays(&c) { self.pegs(c) } else { HoleSet::EMPTY });
        let playing: Seats = self.playing.iter().filter(stays).collect();
        let mover = if stays(&self.turn) { self.turn } else { playing.after(self.turn) };
        Setup { pegs, mover, places: Some(places), rules: self.rules }.validate()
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
