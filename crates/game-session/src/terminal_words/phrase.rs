//! The prompts, the help and the answers of a table.

use alloc::{format, string::String, string::ToString, vec::Vec};
use core::fmt;

use dames_chinoises::{Hole, HoleSet};
use game_core::{Language, Localize, Player};
use game_search::Candidate;

use crate::{AnyMove, AnyPosition, Grade, Review, ReviewedMove};

/// Words for a player, other than an [`Event`](crate::Event). No fixed line is wider than 79
/// columns.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
#[deprecated(note = "these are the words of one terminal program: write your own")]
pub enum Phrase<'text> {
    /// How to get help and to leave.
    Welcome,
    /// A seat's name, with the computer's setting unless a person has it.
    Seated(&'text str, Option<&'text str>),
    /// The rules, from their text.
    Rules(&'text str),
    /// The game of this position in brief, how to type a move, and the commands.
    Help(&'text AnyPosition),
    /// Asks this player for a move, or for a score if the dice are not thrown.
    Prompt(&'text AnyPosition, Player),
    /// Asks what to do with a game that is over.
    PromptAfterEnd,
    /// The pieces left in Puluc, whose turn it is, and the throw.
    PulucStatus(&'text puluc::Position),
    /// Where a peg can go.
    Destinations(Hole, HoleSet),
    /// That a square of Puluc has no move.
    NoMoveFrom(u8),
    /// The best moves with their chances.
    Hints(&'text [Candidate<AnyMove>]),
    /// Each move of a game that began at this position, then the turning points.
    Review(&'text AnyPosition, &'text Review),
    /// That the game may end here, since its winner is home.
    OfferToStop,
    /// That the board is shown after the first of these numbers of moves, out of the second.
    Looking(u32, u32),
    /// That a move's number is needed, up to this one.
    NeedsNumber(u32),
    /// A refusal, with what to do next.
    Sorry(&'text str),
    /// That the game is saved, with the command that goes on with it.
    SavedToResume(&'text str),
    /// That the game is saved to this file.
    SavedTo(&'text str),
    /// That the first file now holds something else, so the game is saved to the second.
    SavedElsewhere(&'text str, &'text str),
    /// That this file is not free.
    FileExists(&'text str),
    /// That this file cannot be written, and why.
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
            Self::Destinations(peg, holes) if holes.is_empty() => say!(
                language,
                "The peg on {peg} cannot move.",
                "Le pion en {peg} ne peut pas bouger."
            ),
            Self::Destinations(peg, holes) => {
                let holes = listed(holes.iter());
                say!(
                    language,
                    "The peg on {peg} can go to {holes}.",
                    "Le pion en {peg} peut aller en {holes}."
                )
            }
            Self::NoMoveFrom(square) => say!(
                language,
                "you have no move from square {square}",
                "vous n'avez aucun coup depuis la case {square}"
            ),
            Self::Hints(hints) => {
                let line = |hint: &Candidate<AnyMove>| {
                    format!("\n  {}  {}", percent(hint.chance, language), hint.first)
                };
                let lines: String = hints.iter().map(line).collect();
                say!(
                    language,
                    "Hint: your chance to finish first, after each move:{lines}",
                    "Conseil : vos chances de finir en tête, après chaque coup :{lines}"
                )
            }
            Self::Review(start, review) => reviewed(start, review, language),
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

fn listed(items: impl Iterator<Item: ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<String>>().join(", ")
}

fn decimal(number: String, language: Language) -> String {
    if language == Language::French { number.replace('.', ",") } else { number }
}

fn percent(chance: f64, language: Language) -> String {
    decimal(format!("{:5.1}%", 100.0 * chance), language)
}

fn help(position: &AnyPosition, language: Language) -> String {
    let (dames, puluc, commands) = match language {
        Language::French => (
            include_str!("help/dames.fr.txt"),
            include_str!("help/puluc.fr.txt"),
            include_str!("help/commands.fr.txt"),
        ),
        _ => (
            include_str!("help/dames.en.txt"),
            include_str!("help/puluc.en.txt"),
            include_str!("help/commands.en.txt"),
        ),
    };
    format!(
        "{}\n{}",
        if let AnyPosition::Dames(_) = position { dames } else { puluc },
        commands.trim_end()
    )
}

fn prompt(position: &AnyPosition, name: &str, language: Language) -> String {
    let AnyPosition::Puluc(puluc) = position else {
        let example = listed(position.moves().into_iter().take(1));
        return say!(
            language,
            "{name} to move (such as {example})> ",
            "{name}, à vous (par exemple {example})> "
        );
    };
    let (moves, scores) = (
        listed(position.moves().into_iter()),
        listed(puluc.rules().dice().scores().map(|(score, _)| score)),
    );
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
    let Some(name) =
        position.mover().map(|mover| AnyPosition::Puluc(*position).name(mover.into(), language))
    else {
        return pieces;
    };
    match (position.score(), position.throws_again()) {
        (None, _) => {
            say!(language, "{pieces}\n{name} is to throw.", "{pieces}\nC'est à {name} de lancer.")
        }
        (Some(score), false) => say!(
            language,
            "{pieces}\n{name} has thrown {score}.",
            "{pieces}\n{name} a fait {score}."
        ),
        (Some(score), true) => say!(
            language,
            "{pieces}\n{name} has thrown {score}, and will throw again.",
            "{pieces}\n{name} a fait {score}, et relancera."
        ),
    }
}

fn reviewed(start: &AnyPosition, review: &Review, language: Language) -> String {
    let points = |share: f64| decimal(format!("{:+.1}", 100.0 * share), language);
    let line = |one: &ReviewedMove| {
        let (name, played) = (start.name(one.player, language), one.played.to_string());
        let [before, after] = [one.before, one.after].map(|chance| percent(chance, language));
        let luck = one
            .luck
            .map(points)
            .map(|luck| say!(language, "  luck {luck:>5}", "  chance {luck:>5}"));
        let better =
            one.better.map(|better| say!(language, "  better: {better}", "  mieux : {better}"));
        let grade =
            (one.grade() > Grade::Good).then(|| format!(" ({})", one.grade().localized(language)));
        let remarks: String = [luck, better, grade].into_iter().flatten().collect();
        let width = if let AnyPosition::Dames(_) = start { 1 } else { 5 };
        format!("\n{:4}. {name:width$} {played:7} {before} -> {after}{remarks}", one.number)
    };
    let moves: String = review.moves.iter().map(line).collect();
    let mut text = say!(
        language,
        "Each move, with the mover's chance to finish first before and after it:{moves}",
        "Chaque coup, avec les chances de son joueur de finir en tête, avant et après :{moves}"
    );
    for player in
        start.players().into_iter().filter(|_| review.moves.iter().any(|one| one.luck.is_some()))
    {
        let own = || review.moves.iter().filter(|one| one.player == player);
        let (luck, skill) = (
            points(own().filter_map(|one| one.luck).sum()),
            points(own().map(|one| one.after - one.before).sum()),
        );
        let name = start.name(player, language);
        text += &say!(
            language,
            "\n{name}: {luck} points by luck, and {skill} by its choices.",
            "\n{name} : {luck} points par la chance, et {skill} par ses choix."
        );
    }
    let turns: String = review.turning_points().iter().map(line).collect();
    text + &match turns.is_empty() {
        true => say!(language, "\nTurning points: none.", "\nTournants : aucun."),
        false => say!(language, "\nTurning points:{turns}", "\nTournants :{turns}"),
    }
}
