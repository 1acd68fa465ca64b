use game_core::text;

/// What a person can type at a table in place of a move. Each is named by its English word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[deprecated(note = "these are the words of one terminal program: write your own")]
pub enum Command {
    /// *Conseil*: the best moves.
    Hint,
    /// *Coups*: every legal move.
    Moves,
    /// *Annuler*: take back a move.
    Undo,
    /// *Refaire*: play it again.
    Redo,
    /// *Voir*: look at the board after a given move.
    Show,
    /// *Plateau*: draw the board again.
    Board,
    /// *Abandon*.
    Resign,
    /// *Nulle*: agree a draw.
    Draw,
    /// *Arrêter*: end a game whose winner is home.
    Stop,
    /// *Analyse*: judge the moves so far.
    Review,
    /// *Sauver*.
    Save,
    /// *Quitter*.
    Quit,
    /// *Aide*.
    Help,
}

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
    /// The command that a line starts with, in either language and any case, and the rest of the
    /// line.
    pub fn read(line: &str) -> Option<(Self, &str)> {
        let line = text::trim(line);
        let (word, rest) = line.split_once(text::is_blank).unwrap_or((line, ""));
        let names = |(_, words): &&(Self, &[&str])| {
            words.iter().any(|&known| text::read_keyword(word, &[(known, ())]).is_some())
        };
        WORDS.iter().find(names).map(|&(command, _)| (command, text::trim(rest)))
    }
}
