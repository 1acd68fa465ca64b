//! Checks that pegs, a mover and rules make a position. Constructors, text and serde all end in
//! [`Setup::validate`].

use hexboard::HoleSet;

use super::hash::peg_key;
use crate::{Colour, Ending, Pegs, Position, Rules, Seats, SetupError};

/// A position that has not been checked yet.
pub(super) struct Setup {
    /// The pegs of each colour. No two colours may share a hole.
    pub(super) pegs: [HoleSet; 6],
    pub(super) mover: Colour,
    /// The place of each colour in the finishing order, or 0 if it has not finished. If this is
    /// `None`, the colours that are home share first place.
    pub(super) finishing_places: Option<[u8; 6]>,
    pub(super) rules: Rules,
}

impl Setup {
    /// Returns the position, or the first reason why the rules do not allow it.
    pub(super) fn validate(self) -> Result<Position, SetupError> {
        let seats = self.seats();
        if seats.is_empty() {
            return Err(SetupError::NoPegs);
        }
        check_seats(seats, self.rules)?;
        self.check_pegs(seats)?;

        let mut position = self.place_pegs(seats);
        self.apply_finishing_order(&mut position)?;
        position.check_no_finish_after_end()?;
        position.check_mover()
    }

    /// Returns the colours that have at least one peg.
    fn seats(&self) -> Seats {
        Colour::ALL.into_iter().filter(|colour| !self.pegs[colour.index()].is_empty()).collect()
    }

    /// Checks that each colour's pegs are on the board, and are no more than its goal holds.
    fn check_pegs(&self, seats: Seats) -> Result<(), SetupError> {
        let board = self.rules.board();
        let limit = self.rules.pegs().count();
        for colour in seats {
            let pegs = self.pegs[colour.index()];
            if let Some(hole) = (pegs - board.holes()).iter().next() {
                return Err(SetupError::OffBoard { board, hole });
            }
            if pegs.len() > limit {
                return Err(SetupError::TooManyPegs { colour, found: pegs.len(), limit });
            }
        }
        Ok(())
    }

    /// Returns a position with these pegs, in which nobody has finished yet.
    fn place_pegs(&self, seats: Seats) -> Position {
        let mut position = Position {
            planes: [HoleSet::EMPTY; 3],
            pegs_hash: 0,
            rules: self.rules,
            turn: self.mover,
            seats,
            playing: seats,
            finishing_places: [0; 6],
        };
        for colour in seats {
            let pegs = self.pegs[colour.index()];
            position.toggle(colour, pegs);
            for hole in pegs.iter_unordered() {
                position.pegs_hash ^= peg_key(colour, hole);
            }
        }
        position
    }

    /// Gives each colour that has finished its place. The finishing order must name exactly the
    /// colours that have finished on the board.
    fn apply_finishing_order(&self, position: &mut Position) -> Result<(), SetupError> {
        for colour in Colour::ALL {
            let has_finished = position.seats.contains(colour) && position.has_finished(colour);
            let place = match self.finishing_places {
                Some(places) => places[colour.index()],
                None if has_finished => 1,
                None => 0,
            };
            if has_finished != (place > 0) {
                return Err(SetupError::FinishingOrder(colour));
            }
            if has_finished {
                position.finish(colour, place);
            }
        }
        Ok(())
    }
}

impl Position {
    /// Checks that, under an ending that stops at the first team home, nobody finished after it.
    fn check_no_finish_after_end(&self) -> Result<(), SetupError> {
        if self.rules.ending() == Ending::AllHome {
            return Ok(());
        }
        let team_places = self.seats.iter().filter_map(|colour| self.team_place(colour));
        let Some(last_place) = team_places.min() else { return Ok(()) };
        if self.finishing_places.iter().any(|&place| place > last_place) {
            return Err(SetupError::SecondFinish);
        }
        Ok(())
    }

    /// Returns the position if its mover has a seat and, unless the game is over, still plays.
    #[inline]
    pub(super) fn check_mover(self) -> Result<Self, SetupError> {
        if !self.seats.contains(self.turn) {
            Err(SetupError::MoverNotSeated(self.turn))
        } else if !self.is_over() && !self.playing.contains(self.turn) {
            Err(SetupError::MoverIsHome(self.turn))
        } else {
            Ok(self)
        }
    }
}

/// Checks that the rules fit together, and that these colours can play under them.
pub(super) fn check_seats(seats: Seats, rules: Rules) -> Result<(), SetupError> {
    check_room(seats, rules)?;
    check_teams(seats, rules)
}

/// Checks that the board has a corner for each colour, and room in it for the pegs.
fn check_room(seats: Seats, rules: Rules) -> Result<(), SetupError> {
    let board = rules.board();
    let pegs = rules.pegs();
    if pegs.rows() > board.usual_pegs().rows() + 1 {
        return Err(SetupError::BoardTooSmall { board, pegs });
    }
    for colour in seats.iter().chain(rules.teams().seats()) {
        if !board.seats().contains(colour) {
            return Err(SetupError::NoCorner { board, colour });
        }
    }

    // With one row more than a corner holds, neighbouring triangles share a hole.
    let mut goals = HoleSet::EMPTY;
    for colour in seats {
        goals |= rules.goal(colour);
    }
    if goals.len() < pegs.count() * seats.len() {
        return Err(match pegs {
            Pegs::Fifteen => SetupError::NoRoomForFifteen(seats),
            _ => SetupError::NoRoom { seats, pegs },
        });
    }
    Ok(())
}

/// Checks that the seats make up whole teams, if the rules have teams. A whole team may be missing,
/// as it is once it has resigned.
fn check_teams(seats: Seats, rules: Rules) -> Result<(), SetupError> {
    let teams = rules.teams();
    if teams.is_empty() {
        return Ok(());
    }
    if rules.ending() == Ending::GoalFilled {
        return Err(SetupError::TeamsWithGoalFilled);
    }
    let whole_teams = teams.iter().filter(|team| team.is_subset(seats));
    if whole_teams.map(Seats::len).sum::<usize>() != seats.len() {
        return Err(SetupError::TeamsAgainstSeats { teams, seats });
    }
    Ok(())
}
