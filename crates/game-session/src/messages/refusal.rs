//! The reasons for which a session refuses to do something, with their codes and their French.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::string::String;
use core::fmt;

use game_core::{Localize, PlayError, RecordError, RulingError, TagError};
use game_search::{ChooseError, SearchError};

use super::sentence::Sentence;
use super::view::RefusalView;

/// The reason why a [`Session`](crate::Session) refused a call and changed nothing. Send a client
/// its [`view`](Self::view).
///
/// The refusal of a move holds the game's own error:
///
/// ```
/// use game_session::dames_chinoises::{IllegalMove, ParseError, Position};
/// use game_session::{Refusal, Session, game_core::PlayError};
///
/// let mut session = Session::new(Position::default(), 7);
/// let refusal = session.play("c1-d1").unwrap_err();
/// assert_eq!(refusal.view().code, "illegal-move");
/// assert!(matches!(
///     refusal,
///     Refusal::Dames(PlayError::Illegal(ParseError::Illegal(IllegalMove::HoleTaken(_))))
/// ));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Refusal {
    /// A move or a ruling of Chinese checkers is unreadable or illegal.
    #[error(transparent)]
    Dames(#[from] PlayError<dames_chinoises::ParseError>),
    /// A move, a throw or a ruling of Puluc is unreadable or illegal.
    #[error(transparent)]
    Puluc(#[from] PlayError<puluc::ParseError>),
    /// A record of Chinese checkers cannot be read or written.
    #[error(transparent)]
    DamesRecord(#[from] RecordError<dames_chinoises::ParseError>),
    /// A record of Puluc cannot be read or written.
    #[error(transparent)]
    PulucRecord(#[from] RecordError<puluc::ParseError>),
    /// There is no move to choose or to judge, because the game is over or the dice are not thrown,
    /// or the limits allow no search.
    #[error(transparent)]
    Search(#[from] SearchError),
    /// A tag is outside its limits.
    #[error(transparent)]
    Tag(#[from] TagError),
    /// The session was asked to advance by itself, but a player has to choose.
    #[error("it is a player's turn to choose")]
    PlayersTurn,
    /// There is no choice of a player's to take back.
    #[error("there is no move of yours to take back")]
    NothingToUndo,
    /// Nothing was undone, so nothing can be redone.
    #[error("there is no move to play again")]
    NothingToRedo,
    /// The game cannot be stopped, because its winner is not known yet.
    #[error("nobody has won yet, so resign or agree a draw to end the game")]
    Undecided,
    /// The caller's limits stopped a review or a job.
    #[error("the thinking was cancelled")]
    Cancelled,
    /// The player has no seat in this game.
    #[error("that player is not in this game")]
    NotSeated,
    /// The computer plays that seat, so nobody else may act for it.
    #[error("the computer plays that seat")]
    ComputerSeat,
    /// Another player is to act.
    #[error("it is not your turn")]
    NotYourTurn,
    /// A player gave the score of a throw, although the session throws the dice.
    #[error("the dice are thrown for you, so you cannot give their score")]
    ChosenThrow,
    /// The move is of the other game.
    #[error("that move is of another game")]
    OtherGame,
    /// Another offer still awaits replies.
    #[error("an offer is already waiting for a reply")]
    OfferPending,
    /// The player has made this offer since the last move, ruling or take-back.
    #[error("you have already made that offer, so wait for the next move")]
    AlreadyOffered,
    /// No offer awaits this player's reply.
    #[error("no offer is waiting for your reply")]
    NoOffer,
    /// An offer was made while the session shows an earlier ply.
    #[error("go to the end of the game to make an offer")]
    LookingBack,
    /// The answer is for an earlier state of the game, or comes from another kind of job.
    #[error("that answer is not the one that the game is waiting for")]
    StaleAnswer,
    /// The text does not name a [`Seat`](crate::Seat) that this game can have.
    #[error(
        "a seat is human, program, a level, skill=N from 1 to 20, time=MS, nodes=N, depth=N or a \
         yardstick of this game"
    )]
    BadSeat,
    /// The text is not a [`TimeControl`](crate::TimeControl).
    #[error(
        "a time control is the seconds for the game, up to a year, then + and those gained with \
         each move, as in 300+5"
    )]
    BadTimeControl,
    /// No variation with that index starts at that ply.
    #[error("there is no such variation")]
    NoVariation,
    /// The variations have no room for the line that a promotion would replace.
    #[error("the game has too many variations to keep another")]
    TooManyVariations,
    /// The player has finished or left, or a game of your own does not allow the ruling.
    #[error(transparent)]
    Ruling(RulingError),
    /// A game of your own, hosted through [`Host`](crate::Host), refuses an action or cannot read
    /// it.
    #[error("{0}")]
    Illegal(Sentence),
    /// A record of a game of your own is too large to write.
    #[error("{0}")]
    Record(Sentence),
    /// The engine of a game of your own failed, with this message.
    #[error("the computer could not choose: {0}")]
    ComputerFailed(String),
}

impl Refusal {
    /// Returns a short code for programs, such as `not-your-turn` or `illegal-move`. The codes are
    /// the same in every game and every release.
    ///
    /// ```
    /// use game_session::{Session, dames_chinoises};
    ///
    /// let mut session = Session::new(dames_chinoises::Position::start(2, Default::default())?, 7);
    /// assert_eq!(session.play("a1-q1").unwrap_err().code(), "illegal-move");
    /// assert_eq!(session.play("hello").unwrap_err().code(), "unreadable-move");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn code(&self) -> &'static str {
        match self {
            Self::Dames(cause) => play_code(cause, dames_code),
            Self::Puluc(cause) => play_code(cause, puluc_code),
            Self::Ruling(cause) => ruling_code(cause),
            Self::DamesRecord(_) | Self::PulucRecord(_) | Self::Record(_) => "bad-record",
            Self::Search(SearchError::GameOver) => GAME_OVER,
            Self::Search(SearchError::NotThrown) => NOT_THROWN,
            Self::Search(_) | Self::Illegal(_) => ILLEGAL_MOVE,
            Self::Tag(_) => "bad-tag",
            Self::PlayersTurn => "players-turn",
            Self::NothingToUndo => "nothing-to-undo",
            Self::NothingToRedo => "nothing-to-redo",
            Self::Undecided => "undecided",
            Self::Cancelled => "cancelled",
            Self::NotSeated => "not-seated",
            Self::ComputerSeat => "computer-seat",
            Self::NotYourTurn => "not-your-turn",
            Self::ChosenThrow => "chosen-throw",
            Self::OtherGame => "other-game",
            Self::OfferPending => "offer-pending",
            Self::AlreadyOffered => "already-offered",
            Self::NoOffer => "no-offer",
            Self::LookingBack => "looking-back",
            Self::StaleAnswer => "stale-answer",
            Self::BadSeat => "bad-seat",
            Self::BadTimeControl => "bad-time-control",
            Self::NoVariation => "no-variation",
            Self::TooManyVariations => "too-many-variations",
            Self::ComputerFailed(_) => "computer-failed",
        }
    }

    /// Returns the refusal as a client should get it: its code, and its sentence in both languages.
    pub fn view(&self) -> RefusalView {
        RefusalView { code: self.code().into(), sentence: Sentence::of(self) }
    }

    /// Converts the error of an engine that could not choose a move.
    pub(crate) fn from_choose_error(cause: ChooseError) -> Self {
        match cause {
            ChooseError::Search(cause) => cause.into(),
            failure => Self::ComputerFailed(alloc::format!("{failure}")),
        }
    }
}

const GAME_OVER: &str = "game-over";
const NOT_THROWN: &str = "not-thrown";
const ILLEGAL_MOVE: &str = "illegal-move";
const UNREADABLE_MOVE: &str = "unreadable-move";

/// Returns the code of a refused move or ruling. `game_code` gives those of the game's own errors.
fn play_code<E>(cause: &PlayError<E>, game_code: fn(&E) -> &'static str) -> &'static str {
    match cause {
        PlayError::Illegal(cause) => game_code(cause),
        PlayError::Ruling(cause) => ruling_code(cause),
        _ => GAME_OVER,
    }
}

fn ruling_code(cause: &RulingError) -> &'static str {
    match cause {
        RulingError::GameOver => GAME_OVER,
        RulingError::NotPlaying(_) => "not-playing",
        RulingError::Undecided => "undecided",
        _ => "bad-ruling",
    }
}

fn dames_code(cause: &dames_chinoises::ParseError) -> &'static str {
    use dames_chinoises::{IllegalMove, ParseError};
    match cause {
        ParseError::Illegal(IllegalMove::GameOver) => GAME_OVER,
        ParseError::Illegal(_) => ILLEGAL_MOVE,
        _ => UNREADABLE_MOVE,
    }
}

fn puluc_code(cause: &puluc::ParseError) -> &'static str {
    use puluc::{IllegalMove, ParseError};
    match cause {
        ParseError::Illegal(IllegalMove::GameOver) => GAME_OVER,
        ParseError::Illegal(IllegalMove::NotThrown) => NOT_THROWN,
        ParseError::Illegal(IllegalMove::AlreadyThrown(_)) => "already-thrown",
        ParseError::Illegal(IllegalMove::ImpossibleThrow { .. }) => "impossible-throw",
        ParseError::Illegal(_) => ILLEGAL_MOVE,
        _ => UNREADABLE_MOVE,
    }
}

impl Localize for Refusal {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Dames(cause) => return cause.fmt_french(f),
            Self::Puluc(cause) => return cause.fmt_french(f),
            Self::DamesRecord(cause) => return cause.fmt_french(f),
            Self::PulucRecord(cause) => return cause.fmt_french(f),
            Self::Search(cause) => return cause.fmt_french(f),
            Self::Tag(cause) => return cause.fmt_french(f),
            Self::Ruling(cause) => return cause.fmt_french(f),
            Self::Illegal(sentence) | Self::Record(sentence) => &sentence.fr,
            Self::ComputerFailed(cause) => {
                return write!(f, "l'ordinateur n'a pas pu choisir : {cause}");
            }
            Self::PlayersTurn => "c'est à un joueur de choisir",
            Self::NothingToUndo => "vous n'avez aucun coup à reprendre",
            Self::NothingToRedo => "il n'y a aucun coup à rejouer",
            Self::Undecided => {
                "personne n'a encore gagné : pour finir la partie, abandonnez ou convenez d'une \
                 nulle"
            }
            Self::Cancelled => "la réflexion a été annulée",
            Self::NotSeated => "ce joueur n'est pas dans cette partie",
            Self::ComputerSeat => "c'est l'ordinateur qui tient cette place",
            Self::NotYourTurn => "ce n'est pas votre tour",
            Self::ChosenThrow => {
                "les dés sont lancés pour vous : vous ne pouvez pas donner leur score"
            }
            Self::OtherGame => "ce coup est d'un autre jeu",
            Self::OfferPending => "une proposition attend déjà une réponse",
            Self::AlreadyOffered => {
                "vous avez déjà fait cette proposition : attendez le prochain coup"
            }
            Self::NoOffer => "aucune proposition n'attend votre réponse",
            Self::LookingBack => "revenez à la fin de la partie pour faire une proposition",
            Self::StaleAnswer => "cette réponse n'est pas celle que la partie attend",
            Self::BadSeat => {
                "une place est human, program, un niveau, skill=N de 1 à 20, \
                 time=MS, nodes=N, depth=N ou un étalon de ce jeu"
            }
            Self::BadTimeControl => {
                "une cadence donne les secondes de la partie, un an au plus, \
                 puis + et celles gagnées à chaque coup, comme 300+5"
            }
            Self::NoVariation => "cette variante n'existe pas",
            Self::TooManyVariations => "la partie a trop de variantes pour en garder une autre",
        })
    }
}
