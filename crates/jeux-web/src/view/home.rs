//! The first screen: a tap to play, the options, and the saved games.

use game_session::{Language, dames_chinoises, puluc};
use maud::{Markup, html};

use super::way_back;
use crate::{app::App, shelf};

pub(super) fn screen(app: &App) -> Markup {
    let (language, saved) = (app.language, shelf::all(&app.browser));
    html! {
        main.home.stack tabindex="-1" {
            (way_back(app))
            h1 { (say!(language, "What shall we play?", "À quoi joue-t-on ?")) }
            .cards { (card(app, false)) (card(app, true)) }
            @if !saved.is_empty() { h2 { (say!(language, "Your games", "Tes parties")) } }
            ul.saved.stack { @for entry in &saved { (saved_game(app, entry)) } }
            p { label.file { (say!(language, "Open a file", "Ouvrir un fichier")) input #file.unseen type="file"; } }
        }
    }
}

pub(super) fn title(is_puluc: bool, language: Language) -> String {
    if is_puluc { "Puluc".into() } else { say!(language, "Chinese checkers", "Dames chinoises") }
}

fn cover(is_puluc: bool) -> Option<Markup> {
    if is_puluc {
        let position =
            puluc::Position::parse("3/-/Rb/-/B/-/2 R 2", puluc::Rules::default()).ok()?;
        let board = super::puluc::Board {
            dice: Some(([true, false, true, false], 2)),
            ..super::puluc::Board::new(position, puluc::Colour::Red)
        };
        return Some(board.picture());
    }
    let position = dames_chinoises::Position::start(6, dames_chinoises::Rules::default()).ok()?;
    Some(super::dames::Board::new(position, dames_chinoises::Colour::A).picture())
}

fn card(app: &App, is_puluc: bool) -> Markup {
    let (language, game) = (app.language, if is_puluc { "puluc" } else { "dames" });
    let (fields, refusal) = app.setup.fields(is_puluc, language);
    html! {
        section.card.stack {
            button.cover id={ "start-" (game) } data-act="start" data-value=(game) {
                (cover(is_puluc).unwrap_or_default())
                strong { (title(is_puluc, language)) }
                span.soft {
                    @if is_puluc { (say!(language, "Throw the dice, chase and capture.", "Lance les dés, poursuis et capture.")) }
                    @else { (say!(language, "Hop your pegs across the star.", "Fais sauter tes pions à travers l'étoile.")) }
                }
                span.go { (say!(language, "Play", "Jouer")) }
            }
            details id={ "options-" (game) } {
                summary { (say!(language, "Players and options", "Joueurs et options")) }
                .options.stack {
                    @for field in fields {
                        label {
                            (field.label)
                            select id={ "choose-" (field.name) } name=(field.name) {
                                @for (value, label) in &field.values {
                                    option value=(value) selected[app.setup.0.get(&field.name) == Some(value)] { (label) }
                                }
                            }
                        }
                    }
                    @if let Some(reason) = refusal {
                        p.fault role="alert" { (say!(language, "These choices give no game: {reason}.", "Ces choix ne font pas une partie : {reason}.")) }
                    } @else {
                        button.go data-act="start" data-value=(game) { (say!(language, "Play with these", "Jouer ainsi")) }
                    }
                }
            }
        }
    }
}

fn saved_game(app: &App, (key, _, game): &shelf::Entry) -> Markup {
    let language = app.language;
    html! {
        li {
            button data-act="resume" data-value=(key) {
                @if let Some(game) = game {
                    @let moves = game.moves;
                    (title(game.is_puluc, language))
                    span.soft {
                        @if game.is_over { (say!(language, "finished", "finie")) } @else { (say!(language, "move {moves}", "coup {moves}")) }
                        " · " (app.browser.date(game.time, &language.to_string()))
                    }
                } @else {
                    (say!(language, "A damaged game", "Une partie abîmée"))
                }
            }
            button data-act="rescue" data-value=(key) aria-label=(say!(language, "Download", "Télécharger")) { "↓" }
            button data-act="delete" data-value=(key) aria-label=(say!(language, "Delete", "Effacer")) { "×" }
        }
    }
}
