//! Opens a record as a [`Session`], and works out which game it is of if it does not say.

use game_core::{Notation, Record, RecordError, RecordFault};

use super::Session;
use crate::any::{AnyPosition, either};
use crate::generic_session::GameSession;
use crate::messages::Refusal;

impl Session {
    /// Opens a record of either game, and goes to its last move. It restores all that
    /// [`to_text`](Self::to_text) saves, such as the seats and the clocks.
    ///
    /// ```
    /// use game_session::Session;
    ///
    /// let session = Session::open(b"3:0-3 2:10-8", 7)?;
    /// assert!(session.puluc().is_some());
    /// assert_eq!(session.move_count(), 2);
    /// # Ok::<(), game_session::Refusal>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the first fault, as a [`Refusal::DamesRecord`] or a [`Refusal::PulucRecord`]. If the
    /// record does not name its game, both are tried, and the fault is from the one that read
    /// further.
    pub fn open(bytes: &[u8], seed: u64) -> Result<Self, Refusal> {
        let dames_start = dames_chinoises::Position::initial(Default::default());
        let as_dames = match Self::open_from(bytes, dames_start, seed) {
            Ok(session) if session.last_place() > 0 => return Ok(session),
            empty_or_refused => empty_or_refused,
        };
        let as_puluc = Self::open_from(bytes, puluc::Position::default(), seed);

        // One game's reader may skip a rule or a move of the other game as if it were a title, and
        // so find an empty game. The other reader's fault is then the true result.
        match (as_dames, as_puluc) {
            (Ok(_), Err(Refusal::PulucRecord(error))) if is_misplaced_content(&error) => {
                Err(error.into())
            }
            (Ok(empty), _) => Ok(empty),
            (Err(Refusal::DamesRecord(error)), Ok(session))
                if session.last_place() == 0 && is_misplaced_content(&error) =>
            {
                Err(error.into())
            }
            (Err(Refusal::DamesRecord(as_dames)), Err(Refusal::PulucRecord(as_puluc))) => {
                Err(likelier_fault(as_dames, as_puluc))
            }
            (Err(_), as_puluc) => as_puluc,
        }
    }

    /// Opens a record of the same game as `start`. The game begins at `start`, unless the record's
    /// header says otherwise.
    ///
    /// # Errors
    ///
    /// Returns the first fault with its line and its text, as a [`Refusal::DamesRecord`] or a
    /// [`Refusal::PulucRecord`].
    pub fn open_from(
        bytes: &[u8],
        start: impl Into<AnyPosition>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        either!(AnyPosition, start.into(), start => {
            Ok(GameSession::from_record(Record::read(bytes, start)?, seed).into())
        })
    }
}

/// Returns whether a reader refused a line of free text because it looks like a rule, a move or a
/// ruling of that reader's game.
fn is_misplaced_content<P>(error: &RecordError<P>) -> bool {
    matches!(
        error.fault(),
        RecordFault::UnknownHeader | RecordFault::MoveOrRemark | RecordFault::UnclearRuling(_)
    )
}

/// Returns the fault of the game that a record is more likely of, when both readers have failed.
fn likelier_fault(
    as_dames: RecordError<dames_chinoises::ParseError>,
    as_puluc: RecordError<puluc::ParseError>,
) -> Refusal {
    let names_other_game = matches!(as_dames.fault(), RecordFault::OtherGame(_));
    if names_other_game || Progress::of(&as_puluc) > Progress::of(&as_dames) {
        as_puluc.into()
    } else {
        as_dames.into()
    }
}

/// How far a reader got before its fault. The fields are compared in this order.
#[derive(PartialEq, PartialOrd)]
struct Progress {
    /// A reader that stopped at the game's name, the rules, the start or the first move was
    /// probably reading the other game, wherever in the file that was.
    seems_own_game: bool,
    line: Option<usize>,
    move_number: Option<u32>,
}

impl Progress {
    fn of<P>(error: &RecordError<P>) -> Self {
        let move_number = error.move_number();
        let seems_own_game = match error.fault() {
            RecordFault::OtherGame(_) | RecordFault::Rules(_) => false,
            RecordFault::Game(_) => !matches!(move_number, None | Some(1)),
            _ => move_number != Some(1),
        };
        Self { seems_own_game, line: error.line(), move_number }
    }
}
