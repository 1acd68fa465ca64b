//! The page as HTML. `maud` escapes every value, so text from a record stays text.

mod dames;
mod game;
mod home;
mod lessons;
mod puluc;
mod review;

use game_session::{AnyPosition, Language, Player};
use maud::{Markup, html};

use crate::app::{App, Screen};

pub(crate) fn page(app: &App) -> Markup {
    let language = app.language;
    let (other, other_name) =
        if language == Language::French { ("en", "English") } else { ("fr", "Français") };
    html! {
        header {
            button #home.brand data-act="home" { img src="icon.svg" alt=""; (say!(language, "Games", "Jeux")) }
            button #lessons data-act="lessons" { (say!(language, "Rules", "Règles")) }
            button #language data-act="language" data-value=(other) lang=(other) { (other_name) }
        }
        @if let Some(notice) = &app.notice {
            .notice role="alert" { p { (notice) } (button("dismiss", "OK")) }
        }
        @match (app.screen, &app.table) {
            (Screen::Game, Some(table)) => (game::screen(table, app.preferences, language)),
            (Screen::Lessons, _) => (lessons::screen(app)),
            _ => (home::screen(app)),
        }
    }
}

fn button(action: &str, label: &str) -> Markup {
    html! { button id=(action) data-act=(action) { (label) } }
}

fn way_back(app: &App) -> Markup {
    html! {
        @if app.table.is_some() {
            p { button #game data-act="game" { (say!(app.language, "← Back to the game", "← Retour à la partie")) } }
        }
    }
}

/// The class that gives a player's colour.
fn colour(player: Player) -> String {
    format!("p{}", player.index())
}

/// A player's colour with its letter, which is what tells it apart.
fn chip(start: &AnyPosition, player: Player, language: Language) -> Markup {
    html! { span.chip.(colour(player)) aria-hidden="true" { (start.name(player, language)[..1]) } }
}

fn percent(chance: f64, language: Language) -> String {
    let number = (100.0 * chance).round();
    say!(language, "{number}%", "{number}\u{a0}%")
}

type Point = (f32, f32);

fn points(points: impl IntoIterator<Item = Point>) -> String {
    points.into_iter().map(|(x, y)| format!("{x:.1},{y:.1} ")).collect()
}

/// The animation of a piece that is drawn at the last of these points, and rises during each hop.
fn travel(way: &[Point]) -> Markup {
    let (&(end_x, end_y), last) =
        (way.last().unwrap_or(&(0.0, 0.0)), 2 * way.len().saturating_sub(1));
    let frame = |half: usize| {
        let (from, to) = (way[half / 2], way[half.div_ceil(2)]);
        let (x, y, size) = (
            (from.0 + to.0) / 2.0 - end_x,
            (from.1 + to.1) / 2.0 - end_y,
            1.0 + 0.35 * (half % 2) as f32,
        );
        format!(
            "{:.1}%{{transform:translate({x:.1}px,{y:.1}px) scale({size})}}",
            100.0 * half as f32 / last as f32
        )
    };
    let (frames, time): (String, _) =
        ((0..=last).map(frame).collect(), last as u32 / 2 * crate::table::HOP_TIME);
    html! { style { ".moving{--time:" (time) "ms}@keyframes travel{" (frames) "}" } }
}
