//! The French messages for every error, and for every reason why a game ends.

use core::fmt::{Formatter, Result};

use game_core::{Localize, text::MAX_LINE_BYTES};
use hexboard::ParseHoleError;

use crate::{IllegalMove, JumpFault, ParseError, Reason, Route, SetupError};

impl Localize for Reason {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        f.pad(match self {
            Self::AllHome => "tous arrivés",
            Self::FirstHome => "premier arrivé",
            Self::GoalFilled => "but rempli",
        })
    }
}

impl Localize for SetupError {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::PlayerCount(count) => write!(
                f,
                "on joue de 2 à 6, et non à {count} ; en solitaire, choisissez une seule place"
            ),
            Self::NoPegs => write!(f, "le plateau n'a aucun pion"),
            Self::NotFacing(seats) => write!(
                f,
                "à deux ou à quatre chacun fait face à un autre, ce qui n'est pas le cas de {seats}"
            ),
            Self::NoRoomForFifteen(seats) => write!(
                f,
                "avec 15 pions les départs voisins se chevauchent, comme ceux des places {seats}"
            ),
            Self::TooManyPegs { colour, found, limit } => {
                write!(f, "{colour} a {found} pions, et son but n'en contient que {limit}")
            }
            Self::SharedHole(hole) => write!(f, "deux pions occupent le trou {hole}"),
            Self::MoverNotSeated(colour) => {
                write!(f, "c'est à {colour} de jouer, qui n'est pas dans la partie")
            }
            Self::MoverIsHome(colour) => {
                write!(f, "c'est à {colour} de jouer, qui est déjà arrivé")
            }
            Self::FinishingOrder(colour) => {
                write!(f, "l'ordre d'arrivée et le plateau ne s'accordent pas sur {colour}")
            }
            Self::SecondFinish => write!(f, "avec cette fin de partie personne n'arrive deuxième"),
            Self::NoRoom { seats, pegs } => write!(
                f,
                "avec {pegs} pions sur ce plateau les départs voisins se chevauchent, \
                 comme ceux des places {seats}"
            ),
            Self::BoardTooSmall { board, pegs } => {
                write!(f, "le plateau {board} est trop petit pour {pegs} pions")
            }
            Self::NoCorner { board, colour } => {
                write!(f, "le plateau {board} n'accueille que A et D, et non {colour}")
            }
            Self::OffBoard { board, hole } => {
                write!(f, "le plateau {board} n'a pas de trou {hole}")
            }
            Self::TeamsAgainstSeats { teams, seats } => {
                write!(f, "les places {seats} ne forment pas les équipes {teams}")
            }
            Self::TeamsWithGoalFilled => write!(f, "la fin goal-filled ne se joue pas en équipes"),
        }
    }
}

impl Localize for JumpFault {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::NotInLine => write!(f, "les trous ne sont pas alignés"),
            Self::LandingTaken => write!(f, "le trou d'arrivée est occupé"),
            Self::NothingToJump => write!(f, "il n'y a aucun pion à sauter"),
            Self::Blocked(hole) => write!(f, "un second pion barre la route en {hole}"),
            Self::UnevenGap(hole) => {
                write!(f, "l'écart est inégal : le pion en {hole} n'est pas au milieu")
            }
            Self::GapTooLong { gap, limit } => write!(
                f,
                "l'écart est trop long : {gap} avant le pion, et ces règles en permettent {limit}"
            ),
        }
    }
}

impl Localize for IllegalMove {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::GameOver => write!(f, "la partie est terminée"),
            Self::NeedlessPass => write!(f, "on ne passe que si aucun pion ne peut bouger"),
            Self::NoPeg(hole) => write!(f, "il n'y a pas de pion en {hole}"),
            Self::NotYourPeg { hole, owner } => {
                write!(f, "le pion en {hole} n'est pas à vous : il appartient à {owner}")
            }
            Self::NullMove => write!(f, "un coup ne peut pas finir là où il a commencé"),
            Self::HoleTaken(hole) => write!(f, "le trou {hole} est occupé"),
            Self::Jump { from, to, fault } => {
                write!(f, "on ne peut pas sauter de {from} à {to} : ")?;
                fault.fmt_french(f)
            }
            Self::NoRoute { from, to } => {
                write!(f, "aucun pas ni aucune suite de sauts ne mène de {from} à {to}")
            }
            Self::BlockedHop { hop, from, to, fault } => {
                write!(f, "le saut {hop} du trajet, {from}-{to}, est impossible : ")?;
                fault.fmt_french(f)
            }
            Self::GoalLocked(hole) => {
                write!(f, "le but est verrouillé : le pion en {hole} ne peut pas en sortir")
            }
            Self::NoResting(hole) => {
                write!(f, "on ne s'arrête pas en {hole}, dans la maison d'un autre joueur")
            }
            Self::OffBoard { board, hole } => SetupError::OffBoard { board, hole }.fmt_french(f),
            Self::HopAfterStep => {
                write!(f, "un pas termine le coup : seuls les sauts s'enchaînent")
            }
            Self::AlreadyVisited(hole) => {
                write!(f, "cette suite de sauts est déjà passée par {hole}")
            }
        }
    }
}

impl Localize for ParseError {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::TooLong => write!(f, "le texte dépasse la limite de {MAX_LINE_BYTES} octets"),
            Self::NotAColour(text) => {
                write!(f, "{text} n'est pas une couleur : elles vont de A à F")
            }
            Self::RepeatedColour(colour) => write!(f, "la couleur {colour} est donnée deux fois"),
            Self::NotAHole { text, cause } => {
                write!(f, "{text} n'est pas un trou : ")?;
                match cause {
                    ParseHoleError::NoSuchRow(row) => {
                        write!(f, "il n'y a pas de rangée {row}, elles vont de a à q")
                    }
                    ParseHoleError::OutsideRow { row, length } => {
                        write!(f, "ceux de la rangée {row} vont de 1 à {length}")
                    }
                    _ => write!(f, "un trou est une lettre et un nombre, comme e5"),
                }
            }
            Self::NotAMove => {
                write!(f, "un coup s'écrit avec deux trous et un tiret, comme d1-e5, ou passe")
            }
            Self::RouteAsMove => write!(
                f,
                "un trajet se vérifie saut par saut : \
                 lisez-le avec Position::read_move, ou comme Route"
            ),
            Self::RouteTooLong => write!(f, "un trajet compte au plus {} trous", Route::MAX_HOLES),
            Self::RowCount(count) => {
                write!(f, "une position a 17 rangées séparées par /, et non {count}")
            }
            Self::RowLength { row, expected, text } => {
                write!(f, "la rangée {row} a {expected} trous, ce que {text} ne donne pas")
            }
            Self::MissingMover => {
                write!(f, "la couleur qui joue doit suivre le plateau, après une espace")
            }
            Self::NotAFinishingOrder(text) => {
                write!(f, "{text} n'est pas un ordre d'arrivée, comme DA, ou A=D pour une égalité")
            }
            Self::Setup(cause) => cause.fmt_french(f),
            Self::Illegal(cause) => cause.fmt_french(f),
            Self::NotAnIndex(text) => {
                write!(f, "{text} n'est pas un trou : les numéros vont de 0 à 120")
            }
        }
    }
}
