use alloc::boxed::Box;
use core::fmt;

use super::format::{MAX_RECORD_BYTES, RECORD_FORMAT};
use super::tags::TagError;
use crate::text::{Excerpt, RulesError};
use crate::{
    Localize, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Notation, PlayError, RulingError,
    VariationError,
};

pub(super) type Fault<G> = RecordFault<<G as Notation>::ParseError>;
pub(super) type Error<G> = RecordError<<G as Notation>::ParseError>;

/// What is wrong in a record. `P` is the game's [`ParseError`](crate::Notation::ParseError).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RecordFault<P> {
    /// The record is larger than [`MAX_RECORD_BYTES`].
    #[error("the record is larger than the limit of {} MiB", MAX_RECORD_BYTES >> 20)]
    TooLarge,
    /// The record holds a zero byte.
    #[error("this is not text, or it is UTF-16 without a byte order mark")]
    NotText,
    /// A later release wrote the record.
    #[error("format {0} is newer than format {RECORD_FORMAT}, the last that this release reads")]
    NewerFormat(u32),
    /// The record is of another game than this one.
    #[error("this is not a record of {0}")]
    OtherGame(&'static str),
    /// The format has no such header line, or a remark gives rules, players or a limit.
    #[error(
        "a header line is format, game, rules, start, limit or tag: give rules as rules: \
         NAME=VALUE and players by a start: position; put # before a remark only if it changes \
         nothing"
    )]
    UnknownHeader,
    /// A header line comes twice.
    #[error("this header line is given twice")]
    RepeatedHeader,
    /// A header line comes after a move, as when two records are joined.
    #[error("header lines come before the moves, and a record holds one game")]
    LateHeader,
    /// The format or the limit is no number that it could be.
    #[error("a whole number is needed, from 1 for a format and from 0 for a limit")]
    BadNumber,
    /// The rules are unreadable.
    #[error(transparent)]
    Rules(RulesError),
    /// The start shows other rules than the header does.
    #[error("the start does not fit the rules")]
    StartAgainstRules,
    /// A tag is outside its limits.
    #[error(transparent)]
    Tag(TagError),
    /// The start is unreadable, or an action is unreadable or illegal.
    #[error(transparent)]
    Game(P),
    /// A move comes after the move limit.
    #[error("the game stopped unfinished at its limit of {0} moves")]
    PastLimit(u32),
    /// A ruling is refused, or a move comes after one that ended the game.
    #[error(transparent)]
    Ruling(RulingError),
    /// A ruling that needs a player names none.
    #[error("the player must be named, as in resign {0}")]
    NoPlayer(&'static str),
    /// The text has two readings, and neither is guessed.
    #[error("this could be a move or a remark: mend the move, or put # before the remark")]
    MoveOrRemark,
    /// A move comes after a result such as `1-0`.
    #[error("a move follows the result, and a record holds one game")]
    AfterResult,
    /// A comment in braces runs to the end of the record, or into another opening brace.
    #[error("this comment has no closing brace")]
    OpenComment,
    /// The text is a JSON object.
    #[error("this is JSON, and a record is a list of moves in plain text")]
    Json,
    /// A control character stands outside a comment, as when a terminal's output was saved.
    #[error("this is a control character, such as a terminal's colour code: save plain text")]
    ControlCharacter,
    /// A position stands elsewhere than on the `start:` line.
    #[error(
        "this looks like a position: put start: before it in the header, or # if it is a remark"
    )]
    StrayPosition,
    /// The moves start again, under new tags or from number 1.
    #[error("a second game starts here, and a record holds one game")]
    SecondGame,
    /// A move number does not agree with the moves before it. This is the number that would.
    #[error("number {0} should come here: moves are missing, repeated or wrongly numbered")]
    MoveNumber(u32),
    /// A parenthesis is never closed, or was never opened.
    #[error("this parenthesis has no partner")]
    UnmatchedParenthesis,
    /// A variation is empty, or follows no move.
    #[error("a variation holds moves, and stands in parentheses after the move that it replaces")]
    MisplacedVariation,
    /// Variations nest more deeply than [`MAX_VARIATION_DEPTH`].
    #[error("variations nest at most {MAX_VARIATION_DEPTH} deep")]
    VariationsTooDeep,
    /// The variations hold more than [`MAX_VARIATION_ENTRIES`].
    #[error("the variations of a game hold at most {MAX_VARIATION_ENTRIES} moves and throws")]
    VariationsTooLarge,
    /// A move follows a number that has none, or marks such as `??` or `...` that stand for one.
    #[error("a move is missing here, and the game goes on after it")]
    MissingMove,
    /// A number stands alone on its line, and no move shows that it is a throw.
    #[error(
        "this could be a throw or a row number: put a colon after a throw, or remove the number"
    )]
    LoneNumber,
    /// Words or a question may tell of a ruling. This is a player, for the example.
    #[error(
        "this may tell how the game ended: write that after the last move, as in resign {0}, \
         timeout {0} or draw; put # before it only if it did not happen"
    )]
    UnclearRuling(&'static str),
    /// A name or another label stands before what may be a move.
    #[error(
        "a label stands before a move: remove the label, or put # before the line only if the \
         move was not played"
    )]
    LabelledMove,
    /// Parentheses hold words.
    #[error("parentheses hold a variation: put a remark in braces, as in {{good move}}")]
    RemarkInVariation,
    /// The text is a word processor's RTF.
    #[error("this is rich text (RTF): save it as plain text")]
    RichText,
}

impl<P> From<PlayError<P>> for RecordFault<P> {
    fn from(refusal: PlayError<P>) -> Self {
        match refusal {
            PlayError::Illegal(cause) => Self::Game(cause),
            PlayError::LimitReached(moves) => Self::PastLimit(moves),
            PlayError::Ruling(cause) => Self::Ruling(cause),
        }
    }
}

impl<P: Localize + core::error::Error> Localize for RecordFault<P> {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(f, "la partie dépasse la limite de {} Mio", MAX_RECORD_BYTES >> 20)
            }
            Self::NotText => write!(
                f,
                "ce n'est pas du texte, ou c'est de l'UTF-16 sans marque d'ordre des octets"
            ),
            Self::NewerFormat(format) => write!(
                f,
                "le format {format} est plus récent que le format {RECORD_FORMAT}, le dernier que \
                 lit cette version"
            ),
            Self::OtherGame(name) => write!(f, "ce n'est pas une partie de {name}"),
            Self::UnknownHeader => write!(
                f,
                "une ligne d'en-tête est format, jeu, règles, départ, limite ou tag : donnez les \
                 règles par règles: NOM=VALEUR et les joueurs par une position après départ: ; \
                 mettez # devant une remarque seulement si elle ne change rien"
            ),
            Self::RepeatedHeader => write!(f, "cette ligne d'en-tête est donnée deux fois"),
            Self::LateHeader => {
                write!(f, "l'en-tête précède les coups, et un fichier ne contient qu'une partie")
            }
            Self::BadNumber => write!(
                f,
                "il faut un nombre entier, à partir de 1 pour un format et de 0 pour une limite"
            ),
            Self::Rules(cause) => cause.fmt_french(f),
            Self::StartAgainstRules => write!(f, "le départ ne correspond pas aux règles"),
            Self::Tag(cause) => cause.fmt_french(f),
            Self::Game(cause) => cause.fmt_french(f),
            Self::PastLimit(moves) => PlayError::<P>::LimitReached(*moves).fmt_french(f),
            Self::Ruling(cause) => cause.fmt_french(f),
            Self::NoPlayer(example) => {
                write!(f, "il faut nommer le joueur, comme dans abandon {example}")
            }
            Self::MoveOrRemark => write!(
                f,
                "ce peut être un coup ou une remarque : corrigez le coup, ou mettez # devant la \
                 remarque"
            ),
            Self::AfterResult => {
                write!(f, "un coup suit le résultat, et un fichier ne contient qu'une partie")
            }
            Self::OpenComment => write!(f, "il manque l'accolade qui ferme ce commentaire"),
            Self::Json => {
                write!(f, "c'est du JSON, alors qu'une partie est une liste de coups en texte brut")
            }
            Self::ControlCharacter => write!(
                f,
                "c'est un caractère de contrôle, comme un code de couleur de terminal : \
                 enregistrez du texte brut"
            ),
            Self::StrayPosition => write!(
                f,
                "cela ressemble à une position : mettez départ: devant elle dans l'en-tête, ou # \
                 si c'est une remarque"
            ),
            Self::SecondGame => {
                write!(f, "une deuxième partie commence ici, et un fichier n'en contient qu'une")
            }
            Self::MoveNumber(expected) => write!(
                f,
                "le numéro {expected} devrait venir ici : des coups manquent, sont répétés ou mal \
                 numérotés"
            ),
            Self::UnmatchedParenthesis => {
                write!(f, "il manque la parenthèse qui répond à celle-ci")
            }
            Self::MisplacedVariation => write!(
                f,
                "une variante contient des coups, et se place entre parenthèses après le coup \
                 qu'elle remplace"
            ),
            Self::VariationsTooDeep => {
                write!(f, "les variantes s'imbriquent sur {MAX_VARIATION_DEPTH} niveaux au plus")
            }
            Self::VariationsTooLarge => VariationError::<P>::TooLarge.fmt_french(f),
            Self::MissingMove => write!(f, "il manque un coup ici, et la partie continue ensuite"),
            Self::LoneNumber => write!(
                f,
                "ce peut être un lancer ou un numéro de ligne : mettez deux-points après un \
                 lancer, ou retirez le numéro"
            ),
            Self::UnclearRuling(example) => write!(
                f,
                "cela dit peut-être comment la partie a fini : écrivez-le après le dernier coup, \
                 comme dans abandon {example}, temps-écoulé {example} ou nulle ; mettez # devant \
                 seulement si ce n'est pas arrivé"
            ),
            Self::LabelledMove => write!(
                f,
                "un libellé précède un coup : retirez le libellé, ou mettez # devant la ligne \
                 seulement si le coup n'a pas été joué"
            ),
            Self::RemarkInVariation => write!(
                f,
                "les parenthèses contiennent une variante : mettez une remarque entre accolades, \
                 comme dans {{bon coup}}"
            ),
            Self::RichText => {
                write!(f, "c'est du texte enrichi (RTF) : enregistrez-le en texte brut")
            }
        }
    }
}

/// Why a record was refused, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct RecordError<P>(Box<Details<P>>);

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Details<P> {
    fault: RecordFault<P>,
    place: Option<(usize, Excerpt)>,
    move_number: Option<u32>,
}

/// A part of a record, with the line on which it begins.
#[derive(Clone, Copy)]
pub(super) struct Span<'text> {
    pub(super) line: usize,
    pub(super) text: &'text str,
}

impl Span<'_> {
    /// Other text on the same line.
    pub(super) fn part(self, text: &str) -> Span<'_> {
        Span { line: self.line, text }
    }

    pub(super) fn error<P>(self, fault: RecordFault<P>) -> RecordError<P> {
        let place = Some((self.line, Excerpt::new(self.text)));
        RecordError(Box::new(Details { fault, place, move_number: None }))
    }
}

impl<P> RecordError<P> {
    pub(super) fn of_whole(fault: RecordFault<P>) -> Self {
        Self(Box::new(Details { fault, place: None, move_number: None }))
    }

    pub(super) fn in_move(mut self, number: u32) -> Self {
        self.0.move_number = Some(number);
        self
    }

    pub(super) fn with_fault(mut self, fault: RecordFault<P>) -> Self {
        self.0.fault = fault;
        self
    }

    /// What is wrong.
    pub fn fault(&self) -> &RecordFault<P> {
        &self.0.fault
    }

    /// The line, counted from 1, unless the fault is in the record as a whole.
    pub fn line(&self) -> Option<usize> {
        self.0.place.map(|(line, _)| line)
    }

    /// The move, counted from 1, if the fault is in a move or its throw.
    pub fn move_number(&self) -> Option<u32> {
        self.0.move_number
    }

    /// The offending text, cut short if long.
    pub fn text(&self) -> Option<Excerpt> {
        self.0.place.map(|(_, text)| text)
    }
}

impl<P: fmt::Display> fmt::Display for RecordError<P>
where
    RecordFault<P>: fmt::Display,
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, text)) = self.0.place {
            write!(f, "line {line}, ")?;
            if let Some(number) = self.0.move_number {
                write!(f, "move {number}, ")?;
            }
            write!(f, "{text}: ")?;
        }
        self.0.fault.fmt(f)
    }
}

impl<P: core::error::Error> core::error::Error for RecordError<P> {}

impl<P: Localize + core::error::Error> Localize for RecordError<P> {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, text)) = self.0.place {
            write!(f, "ligne {line}, ")?;
            if let Some(number) = self.0.move_number {
                write!(f, "coup {number}, ")?;
            }
            write!(f, "{text} : ")?;
        }
        self.0.fault.fmt_french(f)
    }
}
