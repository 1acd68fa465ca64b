//! Writes errors in the language of this run.

use std::io::{self, ErrorKind};

use game_core::Language;

use crate::output::language::{language, say};
use crate::output::terminal::escape_controls;

/// Returns an error with all its causes, on one line that is safe to print.
pub(crate) fn describe_error(error: &anyhow::Error) -> String {
    let mut causes = Vec::new();
    for cause in error.chain() {
        causes.push(match cause.downcast_ref::<io::Error>() {
            Some(error) => describe_io_error(error),
            None => cause.to_string(),
        });
    }
    let separator = say!(": ", " : ");
    escape_controls(&causes.join(&separator)).replace('\n', "\\n")
}

/// Describes an error of the operating system in the language of this run, which may not be the
/// system's.
pub(crate) fn describe_io_error(error: &io::Error) -> String {
    if language() != Language::French {
        return error.to_string();
    }
    let french = match error.kind() {
        ErrorKind::NotFound => "ce fichier ou ce dossier n'existe pas",
        ErrorKind::PermissionDenied => "l'accès est refusé",
        ErrorKind::AlreadyExists => "ce nom est déjà pris",
        ErrorKind::IsADirectory => "c'est un dossier",
        ErrorKind::NotADirectory => "un élément du chemin n'est pas un dossier",
        ErrorKind::InvalidFilename => "ce nom est trop long ou mal formé",
        ErrorKind::ReadOnlyFilesystem => "le disque est en lecture seule",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "il n'y a plus de place sur le disque",
        ErrorKind::FileTooLarge => "le fichier est trop gros",
        ErrorKind::OutOfMemory => "la mémoire manque",
        ErrorKind::BrokenPipe => "le tube est fermé",
        ErrorKind::TimedOut => "le délai est dépassé",
        _ => "le système a refusé l'opération",
    };
    match error.raw_os_error() {
        Some(code) => format!("{french} (erreur {code} du système)"),
        None => french.into(),
    }
}
