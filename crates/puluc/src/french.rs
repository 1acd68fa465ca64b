//! The French messages for every error, and for the reason why a game ends.

use core::fmt::{Formatter, Result};

use game_core::{Localize, text::MAX_LINE_BYTES};

use crate::{Colour, IllegalMove, ParseError, Reason, SetupError};

fn french_name(colour: Colour) -> &'static str {
    ["Rouge", "Bleu"][colour.index()]
}

/// A colour is written `R` or `B`, and with `{:#}` as Rouge or Bleu.
impl Localize for Colour {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        if f.alternate() { f.pad(french_name(*self)) } else { write!(f, "{self}") }
    }
}

impl Localize for Reason {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        f.pad("tous capturés")
    }
}

impl Localize for SetupError {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::ImpossiblePile => write!(
                f,
                "une pile est un pion seul, ou un pion de son maître sur au moins un prisonnier"
            ),
            Self::OffTrack(square) => write!(f, "{square} n'est pas une case de la piste"),
            Self::SharedSquare(square) => write!(f, "deux piles occupent la case {square}"),
            Self::TooManyPieces { colour, found, limit } => write!(
                f,
                "{} a {found} pions, et ces règles en donnent {limit} par camp",
                french_name(colour)
            ),
            Self::NoPieces => write!(f, "le plateau n'a aucun pion"),
            Self::NoSecondThrow => write!(
                f,
                "un + après le camp annonce un second lancer, qui demande la règle throws=2"
            ),
        }
    }
}

impl Localize for IllegalMove {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::GameOver => write!(f, "la partie est terminée"),
            Self::ImpossibleThrow { score, dice } => {
                write!(f, "les dés ne peuvent pas faire {score} : leurs scores sont {dice}")
            }
            Self::AlreadyThrown(score) => write!(f, "les dés sont déjà lancés, et font {score}"),
            Self::NotThrown => write!(
                f,
                "les dés ne sont pas lancés : le score précède son coup, comme dans 3:0-3"
            ),
            Self::NeedlessPass => write!(f, "on ne passe que si aucun pion ne peut bouger"),
            Self::NoSquare(square) => write!(f, "le plateau n'a pas de case {square}"),
            Self::NoPiece(square) => write!(f, "il n'y a pas de pion sur la case {square}"),
            Self::NotYourPiece { square, owner } => write!(
                f,
                "le pion de la case {square} n'est pas à vous : il appartient à {}",
                french_name(owner)
            ),
            Self::WrongDestination { score, from, to } => {
                write!(f, "un score de {score} mène le pion de la case {from} à la case {to}")
            }
            Self::SquareTaken(square) => {
                write!(f, "la case {square} est occupée par l'un de vos pions")
            }
        }
    }
}

impl Localize for ParseError {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::TooLong => write!(f, "le texte dépasse la limite de {MAX_LINE_BYTES} octets"),
            Self::NotAColour(text) => write!(f, "{text} n'est pas une couleur : ce sont R et B"),
            Self::NotASquare(text) => write!(f, "{text} n'est pas un numéro de case"),
            Self::NotAScore(text) => write!(f, "{text} n'est pas un score"),
            Self::NotAMove => {
                write!(f, "un coup s'écrit avec deux cases et un tiret, comme 0-3, ou passe")
            }
            Self::SquareCount(count) => write!(
                f,
                "une position a de 7 à 27 cases séparées par /, spirales comprises, et non {count}"
            ),
            Self::NotASpiral(text) => write!(
                f,
                "{text} n'est pas une spirale, qui s'écrit par son nombre de pions en attente"
            ),
            Self::NotAPile(text) => write!(
                f,
                "{text} n'est pas une pile, qui est un R ou un B majuscule \
                 suivi des r et des b dessous"
            ),
            Self::MissingMover => {
                write!(f, "la couleur qui joue doit suivre le plateau, après une espace")
            }
            Self::Setup(cause) => cause.fmt_french(f),
            Self::Illegal(cause) => cause.fmt_french(f),
        }
    }
}
