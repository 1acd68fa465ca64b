//! The prompts, the help and the replies of a game in a terminal, in English and in French.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::fmt;

use dames_chinoises::{Hole, HoleSet};
use game_core::{Language, Localize, Player};
use game_search::Candidate;

use crate::any::{AnyMove, AnyPosition};
use crate::messages::say;
use crate::review::{Grade, Review, ReviewedMove};

/// Words for a player, other than an [`Event`](crate::Event). No fixed line is wider than 79
/// columns.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[deprecated(note = "these are the words of one terminal program: write your own")]
pub enum Phrase<'text> {
    /// Says how to get help and to leave.
    Welcome,
    /// Gives a seat's name, with the computer's setting unless a person has it.
    Seated(&'text str, Option<&'text str>),
    /// Gives the rules, from their text.
    Rules(&'text str),
    /// Explains the game of this position in brief, how to type a move, and the commands.
    Help(&'text AnyPosition),
    /// Asks this player for a move, or for a score if the dice are not thrown.
    Prompt(&'text AnyPosition, Player),
    /// Asks what to do with a game that is over.
    PromptAfterEnd,
    /// Gives the pieces left in Puluc, whose turn it is, and the throw.
    PulucStatus(&'text puluc::Position),
    /// Says where a peg can go.
    Destinations(Hole, HoleSet),
    /// Says that a square of Puluc has no move.
    NoMoveFrom(u8),
    /// Lists the best moves with their chances.
    Hints(&'text [Candidate<AnyMove>]),
    /// Lists each move of a game that began at this position, then the turning points.
    Review(&'text AnyPosition, &'text Review),
    /// Says that the game may end here, since its winner is home.
    OfferToStop,
    /// Says that the board is shown after the first of these numbers of moves, out of the second.
    Looking(u32, u32),
    /// Says that a move's number is needed, up to this one.
    NeedsNumber(u32),
    /// Gives a refusal, with what to do next.
    Sorry(&'text str),
    /// Says that the game is saved, with the command that goes on with it.
    SavedToResume(&'text str),
    /// Says that the game is saved to this file.
    SavedTo(&'text str),
    /// Says that the first file now holds something else, so the game is saved to the second.
    SavedElsewhere(&'text str, &'text str),
    /// Says that this file is not free.
    FileExists(&'text str),
    /// Says that this file cannot be written, and why.
    CannotSave(&'text str, &'text str),
}

impl Phrase<'_> {
    fn text(self, language: Language) -> String {
        match self {
            Self::Welcome => say!(
                language,
                "Type help for how to play, and quit to save and leave.",
                "Tapez aide pour savoir jouer, et quitter pour sauver et partir."
            ),
            Self::Seated(name, None) => say!(language, "{name}: human", "{name} : humain"),
            Self::Seated(name, Some(setting)) => {
                say!(language, "{name}: computer ({setting})", "{name} : ordinateur ({setting})")
            }
            Self::Rules(rules) => say!(language, "Rules: {rules}", "Règles : {rules}"),
            Self::Help(position) => help(position, language),
            Self::Prompt(position, player) => {
                prompt(position, position.name(player, language), language)
            }
            Self::PromptAfterEnd => say!(
                language,
                "undo, show N, review or quit> ",
                "annuler, voir N, analyse ou quitter> "
            ),
            Self::PulucStatus(position) => puluc_status(position, language),
            Self::Destinations(peg, holes) => destinations(peg, holes, language),
            Self::NoMoveFrom(square) => say!(
                language,
                "you have no move from square {square}",
                "vous n'avez aucun coup depuis la case {square}"
            ),
            Self::Hints(hints) => hints_text(hints, language),
            Self::Review(start, review) => review_text(start, review, language),
            Self::OfferToStop => say!(
                language,
                "The winner is home. Play on for the other places, or type stop.",
                "Le gagnant est arrivé. Jouez pour les autres places, ou tapez arrêter."
            ),
            Self::Looking(shown, all) => say!(
                language,
                "This is the board after move {shown} of {all}. The game is unchanged.",
                "Voici le plateau après le coup {shown} sur {all}. La partie reste intacte."
            ),
            Self::NeedsNumber(last) => say!(
                language,
                "give the number of a move, from 0 to {last}",
                "donnez le numéro d'un coup, de 0 à {last}"
            ),
            Self::Sorry(refusal) => say!(
                language,
                "Sorry, {refusal}. Try again, or type help.",
                "Désolé, {refusal}. Réessayez, ou tapez aide."
            ),
            Self::SavedToResume(command) => say!(
                language,
                "Saved. To go on: {command}",
                "Partie sauvée. Pour reprendre : {command}"
            ),
            Self::SavedTo(file) => say!(language, "Saved to {file}.", "Partie sauvée dans {file}."),
            Self::SavedElsewhere(old, new) => say!(
                language,
                "{old} has been changed by something else, so this game is now saved to {new}.",
                "{old} a été modifié par ailleurs : cette partie est désormais sauvée dans {new}."
            ),
            Self::FileExists(file) => say!(
                language,
                "{file} exists already: choose another name",
                "{file} existe déjà : choisissez un autre nom"
            ),
            Self::CannotSave(file, cause) => say!(
                language,
                "cannot save to {file}: {cause}",
                "impossible de sauver dans {file} : {cause}"
            ),
        }
    }
}

impl fmt::Display for Phrase<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::English))
    }
}

impl Localize for Phrase<'_> {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Language::French))
    }
}

/// Joins items with commas.
fn listed(items: impl Iterator<Item: ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}

/// Gives a number the decimal mark of the language.
fn with_decimal_mark(number: String, language: Language) -> String {
    if language == Language::French { number.replace('.', ",") } else { number }
}

fn percent(chance: f64, language: Language) -> String {
    with_decimal_mark(format!("{:5.1}%", 100.0 * chance), language)
}

/// Writes a change of chance in percentage points, with its sign.
fn points(change: f64, language: Language) -> String {
    with_decimal_mark(format!("{:+.1}", 100.0 * change), language)
}

fn help(position: &AnyPosition, language: Language) -> String {
    let is_french = language == Language::French;
    let game = match position {
        AnyPosition::Dames(_) if is_french => include_str!("help/dames.fr.txt"),
        AnyPosition::Dames(_) => include_str!("help/dames.en.txt"),
        AnyPosition::Puluc(_) if is_french => include_str!("help/puluc.fr.txt"),
        AnyPosition::Puluc(_) => include_str!("help/puluc.en.txt"),
    };
    let commands = if is_french {
        include_str!("help/commands.fr.txt")
    } else {
        include_str!("help/commands.en.txt")
    };
    format!("{game}\n{}", commands.trim_end())
}

fn destinations(peg: Hole, holes: HoleSet, language: Language) -> String {
    if holes.is_empty() {
        return say!(
            language,
            "The peg on {peg} cannot move.",
            "Le pion en {peg} ne peut pas bouger."
        );
    }
    let holes = listed(holes.iter());
    say!(language, "The peg on {peg} can go to {holes}.", "Le pion en {peg} peut aller en {holes}.")
}

fn hints_text(hints: &[Candidate<AnyMove>], language: Language) -> String {
    let mut text = say!(
        language,
        "Hint: your chance to finish first, after each move:",
        "Conseil : vos chances de finir en tête, après chaque coup :"
    );
    for hint in hints {
        text += &format!("\n  {}  {}", percent(hint.chance, language), hint.first);
    }
    text
}

/// Asks the named player for a move, or in Puluc for a score if the dice are not thrown.
fn prompt(position: &AnyPosition, name: &str, language: Language) -> String {
    let AnyPosition::Puluc(puluc) = position else {
        let example = listed(position.moves().into_iter().take(1));
        return say!(
            language,
            "{name} to move (such as {example})> ",
            "{name}, à vous (par exemple {example})> "
        );
    };
    let moves = listed(position.moves().into_iter());
    let scores = listed(puluc.rules().dice().scores().map(|(score, _)| score));
    match puluc.score() {
        Some(score) => say!(
            language,
            "{name} to move by {score} ({moves})> ",
            "{name}, avancez de {score} ({moves})> "
        ),
        None => say!(
            language,
            "Throw the dice for {name}, and type the score ({scores})> ",
            "Lancez les dés pour {name}, et tapez le score ({scores})> "
        ),
    }
}

fn puluc_status(position: &puluc::Position, language: Language) -> String {
    let [red, blue] = puluc::Colour::ALL.map(|colour| position.remaining(colour));
    let pieces = say!(
        language,
        "Pieces in the game: Red {red}, Blue {blue}",
        "Pions en jeu : Rouge {red}, Bleu {blue}"
    );
    let Some(mover) = position.mover() else { return pieces };
    let name = AnyPosition::Puluc(*position).name(mover.into(), language);
    let turn = match position.score() {
        None => say!(language, "{name} is to throw.", "C'est à {name} de lancer."),
        Some(score) if position.throws_again() => say!(
            language,
            "{name} has thrown {score}, and will throw again.",
            "{name} a fait {score}, et relancera."
        ),
        Some(score) => say!(language, "{name} has thrown {score}.", "{name} a fait {score}."),
    };
    format!("{pieces}\n{turn}")
}

/// Lists each move of a game that began at `start`, then each player's luck if the game has dice,
/// then the turning points.
fn review_text(start: &AnyPosition, review: &Review, language: Language) -> String {
    let mut lines = Vec::from([say!(
        language,
        "Each move, with the mover's chance to finish first before and after it:",
        "Chaque coup, avec les chances de son joueur de finir en tête, avant et après :"
    )]);
    lines.extend(review.moves.iter().map(|reviewed| move_line(start, reviewed, language)));

    if review.moves.iter().any(|reviewed| reviewed.luck.is_some()) {
        for player in start.players() {
            lines.push(luck_line(start, review, player, language));
        }
    }

    let turning_points = review.turning_points();
    if turning_points.is_empty() {
        lines.push(say!(language, "Turning points: none.", "Tournants : aucun."));
    } else {
        lines.push(say!(language, "Turning points:", "Tournants :"));
        lines.extend(turning_points.iter().map(|reviewed| move_line(start, reviewed, language)));
    }
    lines.join("\n")
}

/// Gives one move with its chances, and its luck, better move and grade where it has them.
fn move_line(start: &AnyPosition, reviewed: &ReviewedMove, language: Language) -> String {
    let number = reviewed.number;
    let name = start.name(reviewed.player, language);
    let name_width = if let AnyPosition::Dames(_) = start { "A".len() } else { "Rouge".len() };
    let played = reviewed.played.to_string();
    let before = percent(reviewed.before, language);
    let after = percent(reviewed.after, language);

    let mut line = format!("{number:4}. {name:name_width$} {played:7} {before} -> {after}");
    if let Some(luck) = reviewed.luck {
        let luck = points(luck, language);
        line += &say!(language, "  luck {luck:>5}", "  chance {luck:>5}");
    }
    if let Some(better) = reviewed.better {
        line += &say!(language, "  better: {better}", "  mieux : {better}");
    }
    if reviewed.grade() > Grade::Good {
        line += &format!(" ({})", reviewed.grade().localized(language));
    }
    line
}

/// Says what the dice gave a player over the whole game, and what its choices did.
fn luck_line(start: &AnyPosition, review: &Review, player: Player, language: Language) -> String {
    let own_moves = || review.moves.iter().filter(|reviewed| reviewed.player == player);
    let luck = points(own_moves().filter_map(|reviewed| reviewed.luck).sum(), language);
    let skill =
        points(own_moves().map(|reviewed| reviewed.after - reviewed.before).sum(), language);
    let name = start.name(player, language);
    say!(
        language,
        "{name}: {luck} points by luck, and {skill} by its choices.",
        "{name} : {luck} points par la chance, et {skill} par ses choix."
    )
}
