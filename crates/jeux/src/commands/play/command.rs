//! The words that a person can type in place of a move.

use game_core::text;

/// A command during a game. The files in `help/` say what each does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    Board,
    Clock,
    Draw,
    Help,
    Hint,
    Moves,
    Quit,
    Redo,
    Resign,
    Review,
    Save,
    Show,
    Stop,
    Undo,
}

/// Each command, with all the words that name it in English and in French.
const WORDS: &[(Command, &[&str])] = &[
    (Command::Board, &["board", "plateau"]),
    (Command::Clock, &["clock", "time", "pendule", "temps"]),
    (Command::Draw, &["draw", "nulle", "nul", "égalité"]),
    (Command::Help, &["help", "?", "aide"]),
    (Command::Hint, &["hint", "conseil", "indice"]),
    (Command::Moves, &["moves", "coups"]),
    (Command::Quit, &["quit", "exit", "q", "quitter"]),
    (Command::Redo, &["redo", "refaire", "rejouer", "rétablir"]),
    (Command::Resign, &["resign", "abandon", "abandonner", "abandonne"]),
    (Command::Review, &["review", "analyse", "analyser"]),
    (Command::Save, &["save", "sauver", "sauvegarder", "enregistrer"]),
    (Command::Show, &["show", "goto", "voir", "aller"]),
    (Command::Stop, &["stop", "arrêter"]),
    (Command::Undo, &["undo", "annuler"]),
];

impl Command {
    /// Returns the command that a line starts with, in either language and any case, and the rest
    /// of the line.
    pub(super) fn read(line: &str) -> Option<(Self, &str)> {
        let line = text::trim(line);
        let (word, rest) = line.split_once(text::is_blank).unwrap_or((line, ""));
        let mut keywords = Vec::new();
        for &(command, spellings) in WORDS {
            keywords.extend(spellings.iter().map(|&spelling| (spelling, command)));
        }
        let command = text::read_keyword(word, &keywords)?;
        Some((command, text::trim(rest)))
    }
}
