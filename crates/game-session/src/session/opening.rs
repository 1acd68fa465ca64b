//! Opening a record, whose game may have to be found out.

use game_core::{Notation, Record, RecordError, RecordFault};

use super::Session;
use crate::any::{AnyPosition, either};
use crate::{game::GameSession, refusal::Refusal};

impl Session {
    /// Opens a record of either game at its end, with what [`to_text`](Self::to_text) keeps.
    ///
    /// # Errors
    ///
    /// Returns the first fault, as a [`Refusal::DamesRecord`] or a [`Refusal::PulucRecord`]. If the
    /// record does not name its game, both are tried, and the fault is from the one that read
    /// further.
    pub fn open(bytes: &[u8], seed: u64) -> Result<Self, Refusal> {
        let dames_start = dames_chinoises::Position::initial(Default::default());
        let open_puluc = || Self::open_from(bytes, puluc::Position::default(), seed);
        match Self::open_from(bytes, dames_start, seed) {
            // What one game's reader takes for a title may state a rule or a move of the other.
            Ok(empty) if empty.last_place() == 0 => match open_puluc() {
                Err(Refusal::PulucRecord(error)) if is_misplaced_content(&error) => {
                    Err(error.into())
                }
                _ => Ok(empty),
            },
            Err(Refusal::DamesRecord(as_dames)) => match open_puluc() {
                Err(Refusal::PulucRecord(as_puluc)) => {
                    let is_puluc = matches!(as_dames.fault(), RecordFault::OtherGame(_))
                        || progress(&as_puluc) > progress(&as_dames);
                    Err(if is_puluc { as_puluc.into() } else { as_dames.into() })
                }
                Ok(empty) if empty.last_place() == 0 && is_misplaced_content(&as_dames) => {
                    Err(as_dames.into())
                }
                opened => opened,
            },
            opened => opened,
        }
    }

    /// Opens a record of the game of `start`, which is where it begins unless its header says
    /// otherwise.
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

/// Whether a reader found one of its own rules or moves in a line that is neither header nor move.
fn is_misplaced_content<P>(error: &RecordError<P>) -> bool {
    matches!(
        error.fault(),
        RecordFault::UnknownHeader | RecordFault::MoveOrRemark | RecordFault::UnclearRuling(_)
    )
}

/// How far a reader got. One that stopped at the name, the rules, the start or the first move was
/// probably reading the other game, wherever in the file that was.
fn progress<P>(error: &RecordError<P>) -> (bool, Option<usize>, Option<u32>) {
    let is_foreign = match error.fault() {
        RecordFault::OtherGame(_) | RecordFault::Rules(_) => true,
        RecordFault::Game(_) => matches!(error.move_number(), None | Some(1)),
        _ => error.move_number() == Some(1),
    };
    (!is_foreign, error.line(), error.move_number())
}
