//! The words that a person can type in place of a move.

use game_core::text;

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
    /// The command that a line starts with, in either language and any case, and the rest of the
    /// line.
    pub(super) fn read(line: &str) -> Option<(Self, &str)> {
        let line = text::trim(line);
        let (word, rest) = line.split_once(text::is_blank).unwrap_or((line, ""));
        let command = WORDS.iter().find_map(|&(command, spellings)| {
            spellings.iter().find_map(|&known| text::read_keyword(word, &[(known, command)]))
        })?;
        Some((command, text::trim(rest)))
    }
}
