//! A review: the graph of chances, the turning points and the graded moves.

use game_session::{Grade, Language, Localize, Review, ReviewedMove};
use maud::{Markup, html};

use super::{Point, button, chip, colour, percent, points};
use crate::table::Table;

const SIZE: Point = (340.0, 110.0);

pub(super) fn panel(table: &Table, review: &Review, language: Language) -> Markup {
    let start = table.session.start();
    // A person learns most from their own.
    let mut own = review.clone();
    own.moves.retain(|one| {
        table.session.people().is_empty() || table.session.people().contains(&one.player)
    });
    let turns = own.turning_points();
    let summary = |one: &ReviewedMove| {
        html! {
            (chip(&start, one.player, language)) span.unseen { (start.name(one.player, language)) } " " (one.number) ". " (one.played) " "
            span {
                @if one.grade() > Grade::Good { span.fault { (one.grade().localized(language)) } " " }
                (percent(one.before, language)) " → " (percent(one.after, language))
            }
        }
    };
    html! {
        (graph(table, review, &turns, language))
        h2 { (say!(language, "Turning points", "Les tournants")) }
        @if turns.is_empty() { p { (say!(language, "No move gave much away.", "Aucun coup n'a coûté bien cher.")) } }
        @for one in &turns {
            .card.turn {
                p { (summary(one)) }
                .row {
                    button.go data-act="retry" data-value=(one.place) { (say!(language, "Try again", "Réessayer")) }
                    details id={ "better-" (one.place) } {
                        summary { (say!(language, "A better move", "Un meilleur coup")) }
                        @if let Some(better) = one.better { (better) }
                    }
                }
            }
        }
        h2 { (say!(language, "Every move", "Tous les coups")) }
        ol #moves {
            @for one in &review.moves {
                li {
                    button id={ "move-" (one.place) } data-act="look" data-value=(one.place + 1) aria-current=[(table.session.place() == one.place + 1).then_some("true")] { (summary(one)) }
                    @if let Some(luck) = one.luck.map(|luck| (100.0 * luck).round()).filter(|luck| luck.abs() >= 10.0) {
                        p.soft { (say!(language, "Luck of the throw: {luck:+} points", "Chance au lancer : {luck:+} points")) }
                    }
                }
            }
        }
        (button("close-review", &say!(language, "Close the review", "Fermer l'analyse")))
    }
}

/// The viewer's chance after each move. With more than two sides it is known at the viewer's own
/// moves.
fn graph(table: &Table, review: &Review, turns: &[ReviewedMove], language: Language) -> Markup {
    let (start, viewer) = (table.session.start(), table.viewer());
    let sides =
        start.players().into_iter().filter(|&player| start.team_of(player) == player).count();
    let x = |place: usize| {
        SIZE.0 * place as f32 / review.moves.last().map_or(1, |last| last.place + 1) as f32
    };
    let point = |place: usize, chance: f64, one: &ReviewedMove| {
        let is_own = start.team_of(one.player) == start.team_of(viewer);
        (is_own || sides == 2).then(|| {
            (x(place), 3.0 + (SIZE.1 - 6.0) * if is_own { 1.0 - chance } else { chance } as f32)
        })
    };
    let after = |one: &ReviewedMove| point(one.place + 1, one.after, one);
    let first = review.moves.first().and_then(|one| point(0, one.before, one));
    let line: Vec<Point> = first.into_iter().chain(review.moves.iter().filter_map(after)).collect();
    let floor = [line.last(), line.first()].into_iter().flatten().map(|&(x, _)| (x, SIZE.1));
    let name = start.name(viewer, language);
    let caption = say!(
        language,
        "The chance that {name} wins, move by move",
        "Les chances de victoire de {name}, coup après coup"
    );
    html! {
        figure {
            svg.graph.(colour(viewer)) viewBox={ "0 0 " (SIZE.0) " " (SIZE.1) } role="img" aria-label=(caption) {
                polygon points=(points(line.iter().copied().chain(floor))) {}
                line x2=(SIZE.0) y1=(SIZE.1 / 2.0) y2=(SIZE.1 / 2.0) {}
                line x1=(x(table.session.place())) x2=(x(table.session.place())) y2=(SIZE.1) {}
                polyline points=(points(line.iter().copied())) {}
                @for (x, y) in turns.iter().filter_map(after) { circle cx=(x) cy=(y) r="4" {} }
                text x="4" y="10" { (percent(1.0, language)) }
                text x="4" y=(SIZE.1 - 10.0) { (percent(0.0, language)) }
            }
            figcaption.soft { (caption) }
        }
    }
}
