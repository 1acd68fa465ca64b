//! Describes events and results in sentences, in English or in French.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_core::{Entry, Game, History, Language, Localize, Outcome, Player, Ranking, Ruling, Turn};

use crate::host::Host;
use crate::messages::{Event, Offer, say};

/// Returns a sentence that describes an event of a game.
pub(super) fn describe<G: Host>(game: &History<G>, event: &Event, language: Language) -> String {
    let subject = match *event {
        Event::Ruled { mover, ruling } => Some(ruling.leaver().unwrap_or(mover)),
        _ => event.subject(),
    };
    let name = subject.map_or("", |player| G::player_name(player, language));

    match *event {
        Event::Thrown { score, faces, .. } => describe_throw(name, score, faces, language),
        Event::PegMoved { route, .. } if route.to_move().is_pass() => describe_pass(name, language),
        Event::PegMoved { route, .. } => {
            say!(language, "{name} plays {route}.", "{name} joue {route}.")
        }
        Event::PieceMoved { played, .. } if played.is_pass() => describe_pass(name, language),
        Event::PieceMoved { played, effect, .. } => {
            let effect = effect.localized(language).to_string();
            let effect = if effect.is_empty() { effect } else { format!(" ({effect})") };
            say!(language, "{name} plays {played}{effect}.", "{name} joue {played}{effect}.")
        }
        Event::Played { place: ply, .. } => describe_action(game, name, ply, language),
        Event::Home { place: rank, .. } => {
            say!(language, "{name} is home in place {rank}.", "{name} arrive à la place {rank}.")
        }
        Event::Ruled { ruling, .. } => describe_ruling(name, ruling, language),
        Event::Offered { offer, .. } => describe_offer(game, name, offer, language),
        Event::Accepted { .. } => say!(language, "{name} accepts.", "{name} accepte."),
        Event::Declined { .. } => say!(language, "{name} declines.", "{name} refuse."),
        Event::Withdrawn { .. } => {
            say!(language, "{name} withdraws the offer.", "{name} retire sa proposition.")
        }
        Event::TakenBack { .. } => {
            say!(language, "{name} takes back a move.", "{name} reprend un coup.")
        }
        Event::Over => {
            let result = result(game, language);
            say!(language, "Game over. {result}", "Fin de la partie. {result}")
        }
    }
}

fn describe_throw(name: &str, score: u8, faces: [bool; 4], language: Language) -> String {
    let faces = faces.map(|is_domed| if is_domed { "(*)" } else { "( )" }).join(" ");
    say!(
        language,
        "{name} throws {faces} and scores {score}.",
        "{name} lance {faces} et fait {score}."
    )
}

fn describe_pass(name: &str, language: Language) -> String {
    say!(language, "{name} cannot move, and passes.", "{name} ne peut pas bouger, et passe.")
}

/// Describes the move or the throw that led to a ply, in a game that has no events of its own.
fn describe_action<G: Host>(
    game: &History<G>,
    name: &str,
    ply: usize,
    language: Language,
) -> String {
    let ply_before = ply.saturating_sub(1);
    let Some(Entry::Action(action)) = game.entries().get(ply_before) else {
        return say!(language, "{name} plays.", "{name} joue.");
    };
    if game.position_at(ply_before).is_some_and(|before| before.turn() == Turn::Chance) {
        say!(language, "{name} throws {action}.", "{name} fait {action}.")
    } else {
        say!(language, "{name} plays {action}.", "{name} joue {action}.")
    }
}

fn describe_ruling(name: &str, ruling: Ruling, language: Language) -> String {
    match ruling {
        Ruling::Draw => say!(language, "A draw is agreed.", "Les joueurs conviennent d'une nulle."),
        Ruling::Stop => say!(
            language,
            "The game is stopped, since its winner is known.",
            "La partie est arrêtée, puisque son gagnant est connu."
        ),
        _ => ruling_phrase(name, ruling, language) + ".",
    }
}

fn describe_offer<G: Game>(
    game: &History<G>,
    name: &str,
    offer: Offer,
    language: Language,
) -> String {
    match offer {
        Offer::Draw if went_on_after_win(game) => {
            say!(language, "{name} offers to stop here.", "{name} propose d'en rester là.")
        }
        Offer::Draw => say!(language, "{name} offers a draw.", "{name} propose la nulle."),
        Offer::TakeBack => {
            say!(
                language,
                "{name} asks to take back a move.",
                "{name} demande à reprendre un coup."
            )
        }
    }
}

/// Returns whether the game went on after its winner was known, up to now or until it was stopped.
fn went_on_after_win<G: Game>(game: &History<G>) -> bool {
    match game.outcome() {
        Outcome::InProgress => !winners(game).is_empty(),
        outcome => matches!(outcome, Outcome::Ruled { ruling: Ruling::Stop, .. }),
    }
}

/// Returns the player, or the players of the one team, who rank first. There are none if several
/// teams share that rank.
pub(super) fn winners<G: Game>(game: &History<G>) -> Vec<Player> {
    let start = game.start();
    let first: Vec<Player> =
        start.players().filter(|&player| game.rank(player) == Some(1)).collect();
    let is_one_team = first.iter().all(|&player| start.team_of(player) == start.team_of(first[0]));
    if is_one_team { first } else { Vec::new() }
}

/// Returns one line that says how the game ended, or how it stands.
pub(super) fn result<G: Host>(game: &History<G>, language: Language) -> String {
    match game.outcome().ranking() {
        Some(ranking) => final_result(game, ranking, language),
        None => result_so_far(game, language),
    }
}

/// Describes a game in progress or at its move limit: `in progress after 9 moves; E left the game`.
fn result_so_far<G: Host>(game: &History<G>, language: Language) -> String {
    let mut remarks = ruling_phrases(game, language);
    let winners = names_of_winners(game, language);
    if !winners.is_empty() {
        remarks.push(say!(language, "{winners} was first home", "{winners} est arrivé en premier"));
    }
    let remarks: String =
        remarks.iter().map(|remark| say!(language, "; {remark}", " ; {remark}")).collect();

    let moves = move_count_phrase(game, language);
    if game.outcome() == Outcome::Unfinished {
        say!(
            language,
            "unfinished: stopped at its limit of {moves}{remarks}",
            "inachevée : arrêtée à sa limite de {moves}{remarks}"
        )
    } else {
        say!(language, "in progress after {moves}{remarks}", "en cours après {moves}{remarks}")
    }
}

/// Describes a finished game: `D wins (A chose to resign) after 4 moves: 1. D, 2. A`.
fn final_result<G: Host>(game: &History<G>, ranking: Ranking, language: Language) -> String {
    let mut reasons = ruling_phrases(game, language);
    if let Outcome::Finished { reason, .. } = game.outcome() {
        reasons.insert(0, reason.localized(language).to_string());
    }
    let reasons = reasons.join(", ");

    let mut ranks = Vec::new();
    for (player, rank) in ranking.iter() {
        ranks.push(format!("{rank}. {}", G::player_name(player, language)));
    }
    let is_abandoned_solitaire = ranks.len() == 1 && game.position().reason().is_none();
    let ranks = ranks.join(", ");

    let moves = move_count_phrase(game, language);
    let winners = names_of_winners(game, language);
    if winners.is_empty() {
        say!(
            language,
            "a tie ({reasons}) after {moves}: {ranks}",
            "égalité ({reasons}) après {moves} : {ranks}"
        )
    } else if is_abandoned_solitaire {
        say!(
            language,
            "given up ({reasons}) after {moves}",
            "interrompue ({reasons}) après {moves}"
        )
    } else {
        say!(
            language,
            "{winners} wins ({reasons}) after {moves}: {ranks}",
            "{winners} gagne ({reasons}) après {moves} : {ranks}"
        )
    }
}

/// Returns the winners' names run together, such as `AD` for a team.
fn names_of_winners<G: Host>(game: &History<G>, language: Language) -> String {
    winners(game).into_iter().map(|player| G::player_name(player, language)).collect()
}

fn move_count_phrase<G: Game>(game: &History<G>, language: Language) -> String {
    match game.move_count() {
        0 => say!(language, "0 moves", "0 coup"),
        1 => say!(language, "1 move", "1 coup"),
        count => say!(language, "{count} moves", "{count} coups"),
    }
}

/// Returns a phrase for each ruling up to the current ply, except for forfeited turns.
fn ruling_phrases<G: Host>(game: &History<G>, language: Language) -> Vec<String> {
    let mut phrases = Vec::new();
    for &entry in &game.entries()[..game.place()] {
        if let Entry::Ruling(ruling) = entry
            && ruling != Ruling::Forfeit
        {
            let name = ruling.leaver().map_or("", |leaver| G::player_name(leaver, language));
            phrases.push(ruling_phrase(name, ruling, language));
        }
    }
    phrases
}

/// Describes a ruling about the named player, with no full stop.
fn ruling_phrase(name: &str, ruling: Ruling, language: Language) -> String {
    match ruling {
        Ruling::Resign(_) => say!(language, "{name} chose to resign", "{name} a abandonné"),
        Ruling::TimeOut(_) => {
            say!(language, "{name} ran out of time", "{name} a dépassé son temps")
        }
        Ruling::Leave(_) => say!(language, "{name} left the game", "{name} a quitté la partie"),
        Ruling::Draw => say!(language, "draw agreed", "nulle convenue"),
        Ruling::Stop => say!(language, "stopped early", "partie arrêtée"),
        _ => say!(language, "{name} lost a turn", "{name} a perdu son tour"),
    }
}
