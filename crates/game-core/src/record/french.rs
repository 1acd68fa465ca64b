//! The French wording of the errors of records and tags.

use core::fmt;

use super::error::{RecordError, RecordFault};
use super::format::{MAX_RECORD_MEBIBYTES, RECORD_FORMAT};
use super::tags::{MAX_NAME_BYTES, MAX_TAGS, MAX_TEXT_BYTES, TagError};
use crate::{Localize, MAX_VARIATION_DEPTH, PlayError, VariationError};

impl<P: Localize + core::error::Error> Localize for RecordError<P> {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let (Some(line), Some(text)) = (self.line(), self.text()) {
            write!(f, "ligne {line}, ")?;
            if let Some(number) = self.move_number() {
                write!(f, "coup {number}, ")?;
            }
            write!(f, "{text} : ")?;
        }
        self.fault().fmt_french(f)
    }
}

impl<P: Localize + core::error::Error> Localize for RecordFault<P> {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooLarge => {
                write!(f, "la partie dépasse la limite de {MAX_RECORD_MEBIBYTES} Mio")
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

impl Localize for TagError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadName => write!(
                f,
                "un nom d'étiquette a de 1 à {MAX_NAME_BYTES} lettres, chiffres et tirets"
            ),
            Self::TooLong => {
                write!(f, "le texte d'une étiquette dépasse la limite de {MAX_TEXT_BYTES} octets")
            }
            Self::TooMany => write!(f, "une partie a au plus {MAX_TAGS} étiquettes"),
        }
    }
}
