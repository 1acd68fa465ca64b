//! Events and results as sentences.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_core::{Entry, Language, Localize, Outcome, Player, Ruling};

use crate::{Event, host::Host, table::Table};

pub(crate) fn describe<G: Host>(table: &Table<G>, event: &Event, language: Language) -> String {
    let name = |player: Player| table.start().name(player, language);
    let passes = |name: &str| {
        say!(language, "{name} cannot move, and passes.", "{name} ne peut pas bouger, et passe.")
    };
    match *event {
        Event::Thrown { player, score, faces } => {
            let (name, faces) = (
                name(player),
                faces.map(|is_domed| if is_domed { "(*)" } else { "( )" }).join(" "),
            );
            say!(
                language,
                "{name} throws {faces} and scores {score}.",
                "{name} lance {faces} et fait {score}."
            )
        }
        Event::PegMoved { player, route } if route.to_move().is_pass() => passes(name(player)),
        Event::PieceMoved { player, played, .. } if played.is_pass() => passes(name(player)),
        Event::PegMoved { player, route } => {
            let name = name(player);
            say!(language, "{name} plays {route}.", "{name} joue {route}.")
        }
        Event::PieceMoved { player, played, effect } => {
            let (name, effect) = (name(player), effect.localized(language).to_string());
            let effect = if effect.is_empty() { effect } else { format!(" ({effect})") };
            say!(language, "{name} plays {played}{effect}.", "{name} joue {played}{effect}.")
        }
        Event::Home { player, place } => {
            let name = name(player);
            say!(language, "{name} is home in place {place}.", "{name} arrive à la place {place}.")
        }
        Event::Ruled { ruling: Ruling::Draw, .. } => {
            say!(language, "A draw is agreed.", "Les joueurs conviennent d'une nulle.")
        }
        Event::Ruled { mover, ruling } => {
            ruled(name(ruling.leaver().unwrap_or(mover)), ruling, language) + "."
        }
        Event::Over => {
            let result = result(table, language);
            say!(language, "Game over. {result}", "Fin de la partie. {result}")
        }
    }
}

fn ruled(name: &str, ruling: Ruling, language: Language) -> String {
    match ruling {
        Ruling::Resign(_) => say!(language, "{name} chose to resign", "{name} a abandonné"),
        Ruling::TimeOut(_) => {
            say!(language, "{name} ran out of time", "{name} a dépassé son temps")
        }
        Ruling::Leave(_) => say!(language, "{name} left the game", "{name} a quitté la partie"),
        Ruling::Draw => say!(language, "draw agreed", "nulle convenue"),
        _ => say!(language, "{name} lost a turn", "{name} a perdu son tour"),
    }
}

pub(crate) fn result<G: Host>(table: &Table<G>, language: Language) -> String {
    let (history, name) = (table.history(), |player: Player| table.start().name(player, language));
    let moves = match history.move_count() {
        1 => say!(language, "1 move", "1 coup"),
        0 => say!(language, "0 moves", "0 coup"),
        count => say!(language, "{count} moves", "{count} coups"),
    };
    let mut notes: Vec<String> = Vec::new();
    for &entry in &history.entries()[..history.place()] {
        match entry {
            Entry::Ruling(Ruling::Forfeit) | Entry::Action(_) => {}
            Entry::Ruling(ruling) => {
                notes.push(ruled(ruling.leaver().map_or("", name), ruling, language))
            }
        }
    }
    let winners: String = table.winners().into_iter().map(name).collect();
    let Some(ranking) = history.outcome().ranking() else {
        notes.extend((!winners.is_empty()).then(|| {
            say!(language, "{winners} was first home", "{winners} est arrivé en premier")
        }));
        let so_far: String =
            notes.iter().map(|note| say!(language, "; {note}", " ; {note}")).collect();
        return match history.outcome() {
            Outcome::Unfinished => say!(
                language,
                "unfinished: stopped at its limit of {moves}{so_far}",
                "inachevée : arrêtée à sa limite de {moves}{so_far}"
            ),
            _ => say!(
                language,
                "in progress after {moves}{so_far}",
                "en cours après {moves}{so_far}"
            ),
        };
    };
    if let Outcome::Finished { reason, .. } = history.outcome() {
        notes.insert(0, reason.localized(language).to_string());
    }
    let ranks: Vec<String> =
        ranking.iter().map(|(player, rank)| format!("{rank}. {}", name(player))).collect();
    let (ranks, reason) = (ranks.join(", "), notes.join(", "));
    match ranking.iter().count() {
        _ if winners.is_empty() => say!(
            language,
            "a tie ({reason}) after {moves}: {ranks}",
            "égalité ({reason}) après {moves} : {ranks}"
        ),
        1 if history.position().reason().is_none() => say!(
            language,
            "given up ({reason}) after {moves}",
            "interrompue ({reason}) après {moves}"
        ),
        _ => say!(
            language,
            "{winners} wins ({reason}) after {moves}: {ranks}",
            "{winners} gagne ({reason}) après {moves} : {ranks}"
        ),
    }
}
