//! The commands that a person can type in a terminal, in English and in French.

use game_core::text;

/// What a person can type during a game instead of a move. Each variant is named by its English
/// word, and its description starts with the French one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated(note = "these are the words of one terminal program: write your own")]
pub enum Command {
    /// *Conseil*: show the best moves.
    Hint,
    /// *Coups*: list every legal move.
    Moves,
    /// *Annuler*: take back a move.
    Undo,
    /// *Refaire*: play it again.
    Redo,
    /// *Voir*: look at the board after a given move.
    Show,
    /// *Plateau*: draw the board again.
    Board,
    /// *Abandon*: give up the game.
    Resign,
    /// *Nulle*: agree a draw.
    Draw,
    /// *Arrêter*: end a game whose winner is home.
    Stop,
    /// *Analyse*: judge the moves so far.
    Review,
    /// *Sauver*: save the game.
    Save,
    /// *Quitter*: leave.
    Quit,
    /// *Aide*: show how to play.
    Help,
}

/// Each command, with all the words that name it.
const WORDS: [(Command, &[&str]); 13] = [
    (Command::Hint, &["hint", "conseil", "indice"]),
    (Command::Moves, &["moves", "coups"]),
    (Command::Undo, &["undo", "annuler"]),
    (Command::Redo, &["redo", "refaire", "rejouer", "rétablir"]),
    (Command::Show, &["show", "goto", "voir", "aller"]),
    (Command::Board, &["board", "plateau"]),
    (Command::Resign, &["resign", "abandon", "abandonner", "abandonne"]),
    (Command::Draw, &["draw", "nulle", "nul", "égalité"]),
    (Command::Stop, &["stop", "arrêter"]),
    (Command::Review, &["review", "analyse", "analyser"]),
    (Command::Save, &["save", "sauver", "sauvegarder", "enregistrer"]),
    (Command::Quit, &["quit", "exit", "q", "quitter"]),
    (Command::Help, &["help", "?", "aide"]),
];

impl Command {
    /// Returns the command that a line starts with, in either language and any case, and the rest
    /// of the line.
    pub fn read(line: &str) -> Option<(Self, &str)> {
        let line = text::trim(line);
        let (word, rest) = line.split_once(text::is_blank).unwrap_or((line, ""));
        for (command, spellings) in WORDS {
            for &spelling in spellings {
                if text::read_keyword(word, &[(spelling, command)]).is_some() {
                    return Some((command, text::trim(rest)));
                }
            }
        }
        None
    }
}
