//! The introduction, the prompts and the help of a game.

use game_core::{Language, Player};
use game_session::{AnyPosition, Seat, Session};

use super::clock;
use crate::output::language::{language, localized, say};

/// Says who plays, under which rules and clock, and how to get help.
pub(super) fn introduction(session: &Session) -> String {
    let start = session.start();
    let rules = match start {
        AnyPosition::Dames(position) => position.rules().to_string(),
        AnyPosition::Puluc(position) => position.rules().to_string(),
    };
    let mut lines = vec![
        listed(start.players().into_iter().map(|player| describe_seat(session, player))),
        say!("Rules: {rules}", "Règles : {rules}"),
    ];
    lines.extend(session.time_control().map(clock::describe_time_control));
    lines.push(say!(
        "Type help for how to play, and quit to save and leave.",
        "Tapez aide pour savoir jouer, et quitter pour sauver et partir."
    ));
    lines.join("\n")
}

/// Returns a text such as `A: human (Alice)` or `D: computer (easy)`.
fn describe_seat(session: &Session, player: Player) -> String {
    let colour = session.start().name(player, language());
    let seat = session.seat(player);
    let setting = localized(seat);
    let role = match (seat, session.name(player)) {
        (Seat::Person, None) => say!("human", "humain"),
        (Seat::Person, Some(name)) => say!("human ({name})", "humain ({name})"),
        (_, None) => say!("computer ({setting})", "ordinateur ({setting})"),
        (_, Some(name)) => {
            say!("computer ({setting}) for {name}", "ordinateur ({setting}) pour {name}")
        }
    };
    say!("{colour}: {role}", "{colour} : {role}")
}

/// Asks for a move, for the score of real dice, or what to do with a game that is over.
pub(super) fn prompt(session: &Session) -> String {
    let Some(mover) = session.mover() else {
        return say!("undo, show N, review or quit> ", "annuler, voir N, analyse ou quitter> ");
    };
    let position = session.position();
    let name = position.name(mover, language());
    let AnyPosition::Puluc(puluc) = position else {
        let example = listed(position.moves().first());
        return say!(
            "{name} to move (such as {example})> ",
            "{name}, à vous (par exemple {example})> "
        );
    };
    if let Some(score) = puluc.score() {
        let moves = listed(position.moves());
        return say!(
            "{name} to move by {score} ({moves})> ",
            "{name}, avancez de {score} ({moves})> "
        );
    }
    let scores = listed(puluc.rules().dice().scores().map(|(score, _)| score));
    say!(
        "Throw the dice for {name}, and type the score ({scores})> ",
        "Lancez les dés pour {name}, et tapez le score ({scores})> "
    )
}

/// Explains the game in brief, how to type a move, and the commands. No line is wider than 79
/// columns.
pub(super) fn help(position: &AnyPosition) -> String {
    let is_french = language() == Language::French;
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

/// Joins items with commas.
pub(super) fn listed(items: impl IntoIterator<Item: ToString>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(", ")
}
