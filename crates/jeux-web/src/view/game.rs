//! The screen of a game: what is happening, the board, and the controls.

use game_session::dames_chinoises::{self, HoleSet};
use game_session::{AnyMove, AnyPosition, Event, Language, Localize, Next, Player, Seat};
use maud::{Markup, html};

use super::{button, chip, colour, dames, percent, puluc, review};
use crate::app::Preferences;
use crate::table::{Held, Table};
use crate::thinker::Task;

pub(super) fn screen(table: &Table, preferences: Preferences, language: Language) -> Markup {
    let session = &table.session;
    let recent: Vec<Event> = (session.place().saturating_sub(1)..=session.place())
        .flat_map(|place| session.events_at(place))
        .collect();
    html! {
        main.game.puluc[session.puluc().is_some()] tabindex="-1" {
            (status(table, preferences, language))
            @match session.position() {
                AnyPosition::Dames(position) => (dames_board(table, position, preferences, language)),
                AnyPosition::Puluc(position) => (puluc_board(table, position, &recent, preferences).playable(language)),
            }
            .side.stack {
                @if table.is_unsaved {
                    p.fault role="alert" { (say!(language, "The browser's storage is full or blocked, so this game is not saved. Download it to keep it.", "La mémoire du navigateur est pleine ou bloquée : cette partie n'est pas sauvée. Téléchargez-la pour la garder.")) }
                }
                @match &table.review {
                    Some(judged) => (review::panel(table, judged, language)),
                    None => (controls(table, preferences, language)),
                }
                @if let Some(comment) = session.comment() { p.soft #comment style="white-space:pre-line;overflow-wrap:anywhere" { (comment) } }
            }
        }
    }
}

fn dames_board(
    table: &Table,
    position: dames_chinoises::Position,
    preferences: Preferences,
    language: Language,
) -> Markup {
    let last = table.session.events_at(table.session.place()).into_iter().find_map(|event| {
        if let Event::PegMoved { route, .. } = event { Some(route) } else { None }
    });
    let advice = table.hint.and_then(|(best, _)| {
        if let AnyMove::Dames(best) = best { position.route(best).ok() } else { None }
    });
    let mut board = dames::Board::new(position, table.viewer().into());
    board.advice = advice.as_ref().map_or(&[], |route| route.holes());
    match &table.held {
        Some(Held::Peg(chain)) => {
            let holes = chain.holes();
            (board.trail, board.held) = (holes, Some((holes[0], holes[holes.len() - 1])));
            board.fresh_hops = usize::from(table.is_fresh && holes.len() > 1);
            let targets = if preferences.goes_hop_by_hop {
                chain.next_hops()
            } else {
                position.destinations(holes[0])
            };
            board.targets = if preferences.shows_guides { targets } else { HoleSet::EMPTY };
        }
        _ => {
            board.trail = last.as_ref().map_or(&[], |route| route.holes());
            board.fresh_hops = if table.is_fresh { board.trail.len().saturating_sub(1) } else { 0 };
            if preferences.shows_guides && table.awaits_move() {
                board.movable = position.legal_moves().by_peg().map(|(peg, _)| peg).collect();
            }
        }
    }
    board.playable(language)
}

fn puluc_board(
    table: &Table,
    position: game_session::puluc::Position,
    recent: &[Event],
    preferences: Preferences,
) -> puluc::Board {
    let mut board =
        puluc::Board::new(position, game_session::puluc::Colour::ALL[table.viewer().index() % 2]);
    for event in recent {
        match *event {
            Event::Thrown { faces, score, .. } => {
                (board.dice, board.last) = (Some((faces, score)), None)
            }
            Event::PieceMoved { played, effect, .. } => board.last = Some((played, effect)),
            _ => {}
        }
    }
    let moves = || position.legal_moves().into_iter();
    board.marked = match (table.held, table.hint) {
        (Some(Held::Square(origin)), _) => moves()
            .find(|next| next.origin() == Some(origin))
            .map(|next| (next, preferences.shows_guides)),
        (_, Some((AnyMove::Puluc(best), _))) => Some((best, true)),
        _ => None,
    };
    board.movable = moves()
        .filter_map(|next| next.origin())
        .filter(|_| preferences.shows_guides && table.awaits_move() && board.marked.is_none())
        .collect();
    board.is_fresh = table.is_fresh;
    board
}

fn headline(table: &Table, language: Language) -> (Option<Player>, String) {
    let (session, start, people) = (&table.session, table.session.start(), table.session.people());
    let is_you = |player: Player| {
        people.contains(&player)
            && people.iter().all(|&other| start.team_of(other) == start.team_of(player))
    };
    let winners = session.winners();
    let names = winners
        .iter()
        .map(|&winner| start.name(winner, language))
        .collect::<Vec<&str>>()
        .join(" + ");
    match (session.mover().map(|mover| (mover, start.name(mover, language))), winners.first()) {
        _ if table.review.is_some() || table.thinking == Some(Task::Review) => {
            (None, say!(language, "Review", "Analyse"))
        }
        (Some((mover, _)), _) if is_you(mover) => {
            (Some(mover), say!(language, "Your turn!", "À toi de jouer !"))
        }
        (Some((mover, name)), _) if people.contains(&mover) => {
            (Some(mover), say!(language, "{name}, your turn!", "{name}, à toi de jouer !"))
        }
        (Some((mover, name)), _) => {
            (Some(mover), say!(language, "{name} is playing…", "{name} joue…"))
        }
        (None, Some(&winner))
            if start.players().len() > 1 && winners.iter().any(|&one| is_you(one)) =>
        {
            (Some(winner), say!(language, "You win! Well done!", "Tu as gagné ! Bravo !"))
        }
        (None, Some(&winner)) if start.players().len() > 1 => {
            (Some(winner), say!(language, "{names} wins!", "{names} gagne !"))
        }
        (None, _) => (None, say!(language, "The game is over", "La partie est finie")),
    }
}

fn status(table: &Table, preferences: Preferences, language: Language) -> Markup {
    let (session, (player, headline)) = (&table.session, headline(table, language));
    let guidance = match (table.hint, table.held) {
        (Some((best, chance)), None) => {
            let chance = percent(chance, language);
            say!(
                language,
                "Try {best}. Your chance to win: {chance}.",
                "Essaie {best}. Tes chances de gagner : {chance}."
            )
        }
        (_, Some(Held::Peg(chain))) if preferences.goes_hop_by_hop && chain.holes().len() > 1 => {
            say!(
                language,
                "Hop again, or tap your peg to stop.",
                "Saute encore, ou touche ton pion pour finir."
            )
        }
        (_, Some(_)) => say!(language, "Now tap where it goes.", "Touche maintenant où il va."),
        _ if table.awaits_throw() => {
            say!(language, "Tap to throw the dice.", "Touche pour lancer les dés.")
        }
        _ if table.awaits_move() => {
            say!(language, "Tap one of your pieces.", "Touche l'un de tes pions.")
        }
        _ if session.next() == Next::Over => session.result(language),
        _ => String::new(),
    };
    let last = session
        .events_at(session.place())
        .into_iter()
        .find(|event| !matches!(event, Event::Thrown { .. }));
    html! {
        .status {
            h1 { @if let Some(player) = player { (chip(&session.start(), player, language)) } (headline) }
            @if let Some(remark) = &table.remark { p #remark.fault { (remark) } } @else { p #guidance { (guidance) } }
            @if table.thinking.is_some() {
                progress aria-label=(say!(language, "Thinking", "Réflexion")) {}
            } @else if let Some(event) = last {
                p #last.soft { (session.describe(&event, language)) }
            }
        }
    }
}

fn controls(table: &Table, preferences: Preferences, language: Language) -> Markup {
    let (session, start) = (&table.session, table.session.start());
    let (is_over, has_person) = (
        session.next() == Next::Over,
        table.session.people().iter().any(|&person| session.rank(person).is_none()),
    );
    let hops = if let Some(Held::Peg(chain)) = &table.held { chain.holes() } else { &[] };
    html! {
        .row.even {
            @if is_over {
                button #again.go data-act="again" { (say!(language, "Play again", "Rejouer")) }
                (button("review", &say!(language, "Review", "Analyser")))
            } @else if let [_, .., tip] = hops {
                button #done.go data-act="tap" data-value=(tip) { (say!(language, "Stop here", "Finir ici")) }
                (button("back", &say!(language, "One hop back", "Reculer d'un saut")))
            } @else if session.puluc().is_some() {
                button #throw.go data-act="tap" disabled[!table.awaits_throw()] { (say!(language, "Throw the dice", "Lancer les dés")) }
            } @else if !session.winners().is_empty() {
                (button("stop", &say!(language, "The winner is home: stop here", "Le gagnant est arrivé : arrêter")))
            }
        }
        .row.even {
            button #undo data-act="undo" disabled[session.move_count() == 0 && !is_over || table.session.people().is_empty()] { (say!(language, "Undo", "Annuler")) }
            button #redo data-act="redo" disabled[table.undone == 0] { (say!(language, "Redo", "Refaire")) }
            button #hint data-act="hint" disabled[!table.awaits_move()] { (say!(language, "Hint", "Conseil")) }
        }
        ul.seats.row {
            @for player in start.players() {
                li.(colour(player)) aria-current=[(session.mover() == Some(player)).then_some("true")] {
                    (chip(&start, player, language))
                    span.unseen { (start.name(player, language)) } " "
                    @match session.seat(player) {
                        Seat::Computer(level) => (level.localized(language)),
                        seat if seat.is_computer() => (say!(language, "computer", "ordinateur")),
                        _ => (session.name(player).map_or(say!(language, "person", "personne"), |name| name.chars().take(24).collect())),
                    }
                    @if start.team_of(player) != player { " + " (start.name(start.team_of(player), language)) }
                    @if let Some(rank) = session.rank(player) { (say!(language, " · no. {rank}", " · nº {rank}")) }
                }
            }
        }
        .row.even {
            button #guides data-act="guides" aria-pressed=(preferences.shows_guides) { (say!(language, "Move guides", "Repères")) }
            @if session.dames().is_some() {
                button #hops data-act="hops" aria-pressed=(preferences.goes_hop_by_hop) { (say!(language, "Hop by hop", "Saut par saut")) }
            }
        }
        .row.even {
            (button("share", &say!(language, "Link", "Lien")))
            (button("download", &say!(language, "Download", "Télécharger")))
            button #resign data-act="resign" disabled[is_over || !has_person] { (say!(language, "Resign", "Abandonner")) }
        }
        @if let Some(link) = &table.link {
            label.soft { (say!(language, "This link holds the whole game:", "Ce lien contient toute la partie :")) input #link readonly value=(link); }
        }
    }
}
