//! Events and results as sentences.

use alloc::{format, string::String, string::ToString, vec::Vec};

use game_core::{Entry, Game, History, Language, Localize, Outcome, Player, Ruling, Turn};

use crate::{event::Event, host::Host, offer::Offer};

pub(crate) fn describe<G: Host>(history: &History<G>, event: &Event, language: Language) -> String {
    let name = |player: Player| G::player_name(player, language);
    let passes = |name: &str| {
        say!(language, "{name} cannot move, and passes.", "{name} ne peut pas bouger, et passe.")
    };
    match *event {
        Event::Thrown { player, score, faces } => {
            let name = name(player);
            let faces = faces.map(|is_domed| if is_domed { "(*)" } else { "( )" }).join(" ");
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
            let name = name(player);
            let effect = effect.localized(language).to_string();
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
        Event::Ruled { ruling: Ruling::Stop, .. } => say!(
            language,
            "The game is stopped, since its winner is known.",
            "La partie est arrêtée, puisque son gagnant est connu."
        ),
        Event::Ruled { mover, ruling } => {
            ruled(name(ruling.leaver().unwrap_or(mover)), ruling, language) + "."
        }
        Event::Over => {
            let result = result(history, language);
            say!(language, "Game over. {result}", "Fin de la partie. {result}")
        }
        Event::Played { player, place } => played(history, name(player), place, language),
        Event::Offered { player, offer: Offer::Draw } if is_playing_on(history) => {
            let name = name(player);
            say!(language, "{name} offers to stop here.", "{name} propose d'en rester là.")
        }
        Event::Offered { player, offer: Offer::Draw } => {
            let name = name(player);
            say!(language, "{name} offers a draw.", "{name} propose la nulle.")
        }
        Event::Offered { player, offer: Offer::TakeBack } => {
            let name = name(player);
            say!(
                language,
                "{name} asks to take back a move.",
                "{name} demande à reprendre un coup."
            )
        }
        Event::Accepted { player, .. } => {
            let name = name(player);
            say!(language, "{name} accepts.", "{name} accepte.")
        }
        Event::Declined { player, .. } => {
            let name = name(player);
            say!(language, "{name} declines.", "{name} refuse.")
        }
        Event::Withdrawn { player, .. } => {
            let name = name(player);
            say!(language, "{name} withdraws the offer.", "{name} retire sa proposition.")
        }
        Event::TakenBack { player, .. } => {
            let name = name(player);
            say!(language, "{name} takes back a move.", "{name} reprend un coup.")
        }
    }
}

/// Whether the game went on after its winner was known, up to now or until it was stopped.
fn is_playing_on<G: Game>(history: &History<G>) -> bool {
    match history.outcome() {
        Outcome::InProgress => !winners(history).is_empty(),
        outcome => matches!(outcome, Outcome::Ruled { ruling: Ruling::Stop, .. }),
    }
}

/// The action that led to a place, in a game with no events of its own.
fn played<G: Host>(history: &History<G>, name: &str, place: usize, language: Language) -> String {
    let index = place.saturating_sub(1);
    match (history.position_at(index), history.entries().get(index)) {
        (Some(before), Some(Entry::Action(throw))) if before.turn() == Turn::Chance => {
            say!(language, "{name} throws {throw}.", "{name} fait {throw}.")
        }
        (_, Some(Entry::Action(action))) => {
            say!(language, "{name} plays {action}.", "{name} joue {action}.")
        }
        _ => say!(language, "{name} plays.", "{name} joue."),
    }
}

/// The player or the team that is alone in first place.
pub(crate) fn winners<G: Game>(history: &History<G>) -> Vec<Player> {
    let start = history.start();
    let first: Vec<Player> =
        start.players().filter(|&seat| history.rank(seat) == Some(1)).collect();
    let is_one_team = first.iter().all(|&seat| start.team_of(seat) == start.team_of(first[0]));
    if is_one_team { first } else { Vec::new() }
}

fn ruled(name: &str, ruling: Ruling, language: Language) -> String {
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

pub(crate) fn result<G: Host>(history: &History<G>, language: Language) -> String {
    let name = |player: Player| G::player_name(player, language);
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
    let winners: String = winners(history).into_iter().map(name).collect();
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
    let ranks = ranks.join(", ");
    let reason = notes.join(", ");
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
