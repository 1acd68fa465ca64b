//! The French wording of the errors that every game shares. Those of records are in `record`.

use core::fmt::{Formatter, Result};

use crate::text::{MAX_LINE_BYTES, RulesError};
use crate::{Localize, MAX_PERFT_DEPTH, PerftTooDeep, RulingError};

/// The English and the French for each `expected` of a [`RulesError::BadValue`] that is more than a
/// list of keywords.
const EXPECTED_VALUES: [(&str, &str); 6] = [
    (
        "five scores from 1 to 25, for 0 to 4 domed faces, such as 5,1,2,3,4",
        "cinq scores de 1 à 25, pour 0 à 4 faces bombées, comme 5,1,2,3,4",
    ),
    ("5 to 25 squares", "de 5 à 25 cases"),
    ("1 to 10 a side", "de 1 à 10 par camp"),
    (
        "two or more teams of equal size, with no colour twice, such as AD/BE/CF",
        "au moins deux équipes de même taille, sans couleur répétée, comme AD/BE/CF",
    ),
    ("yes or no", "oui ou non"),
    (
        "1 to 5, or beginner, easy, medium, hard or expert",
        "un nombre de 1 à 5, ou débutant, facile, moyen, difficile ou expert",
    ),
];

impl Localize for RulesError {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match *self {
            Self::Malformed(text) => write!(f, "{text} n'est pas de la forme nom=valeur"),
            Self::UnknownName(text) => write!(f, "aucune règle ne s'appelle {text}"),
            Self::Repeated(name) => write!(f, "la règle {name} est donnée deux fois"),
            Self::BadValue { name, expected } => {
                write!(f, "pour {name}, il faut ")?;
                write_expected_values(f, expected)
            }
            Self::TooLong => write!(f, "les règles dépassent la limite de {MAX_LINE_BYTES} octets"),
        }
    }
}

/// Writes in French the values that a rule takes, given the English for them.
fn write_expected_values(f: &mut Formatter<'_>, expected: &str) -> Result {
    for (english, french) in EXPECTED_VALUES {
        if english == expected {
            return f.write_str(french);
        }
    }
    // Keywords are not translated, so in a list of them only the last "or" changes.
    match expected.rsplit_once(" or ") {
        Some((others, last)) => write!(f, "{others} ou {last}"),
        None => f.write_str(expected),
    }
}

impl Localize for RulingError {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        f.write_str(match self {
            Self::GameOver => "la partie est terminée",
            Self::NotPlaying(_) => "ce joueur n'est pas dans la partie, ou il a déjà son rang",
            Self::Unsupported => "ce jeu ne peut pas continuer sans un joueur ou sans un tour",
            Self::Undecided => "une partie ne peut être arrêtée que si quelqu'un a terminé",
        })
    }
}

impl Localize for PerftTooDeep {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        write!(f, "la profondeur dépasse la limite de {MAX_PERFT_DEPTH}")
    }
}

#[cfg(feature = "history")]
impl<E: Localize + core::error::Error> Localize for crate::PlayError<E> {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::Illegal(cause) => cause.fmt_french(f),
            Self::LimitReached(moves) => {
                write!(f, "la partie s'est arrêtée sans résultat à sa limite de {moves} coups")
            }
            Self::Ruling(cause) => cause.fmt_french(f),
        }
    }
}

#[cfg(feature = "history")]
impl<E: Localize + core::error::Error> Localize for crate::VariationError<E> {
    fn fmt_french(&self, f: &mut Formatter<'_>) -> Result {
        match self {
            Self::NoSuchPlace => f.write_str("la partie n'est pas allée aussi loin"),
            Self::NoSuchVariation => f.write_str("cette variante n'existe pas"),
            Self::Play(cause) => cause.fmt_french(f),
            Self::TooLarge => write!(
                f,
                "les variantes d'une partie contiennent au plus {} coups et lancers",
                crate::MAX_VARIATION_ENTRIES
            ),
        }
    }
}
