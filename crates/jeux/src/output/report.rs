//! Writes hints and reviews as text for people.

use game_core::Player;
use game_search::{Candidate, Chances};
use game_session::{AnyMove, AnyPosition, FullReview, Grade, JudgedMove};

use crate::output::language::{language, localized, say, with_decimal_mark};

/// Lists the best moves, each with its chance.
pub(crate) fn hints(hints: &[Candidate<AnyMove>]) -> String {
    let mut lines = vec![say!(
        "Hint: your chance to finish first, after each move:",
        "Conseil : vos chances de finir en tête, après chaque coup :"
    )];
    lines.extend(hints.iter().map(|hint| format!("  {}  {}", percent(hint.chance), hint.first)));
    lines.push(certainty(hints.iter().map(|hint| &hint.chances)));
    lines.join("\n")
}

/// Says whether some chances are exact. Among estimates, only a proof of the result is exact.
pub(crate) fn certainty<'all>(chances: impl IntoIterator<Item = &'all Chances>) -> String {
    let (exact, estimated): (Vec<&Chances>, Vec<&Chances>) =
        chances.into_iter().partition(|chances| chances.is_exact());
    if estimated.is_empty() {
        say!("These chances are exact.", "Ces chances sont exactes.")
    } else if exact.is_empty() {
        say!("These chances are estimates.", "Ces chances sont des estimations.")
    } else {
        say!(
            "These chances are estimates, except where the result is certain.",
            "Ces chances sont des estimations, sauf là où le résultat est certain."
        )
    }
}

/// Lists each move of a game that began at `start`, then the turning points.
pub(crate) fn review(start: &AnyPosition, review: &FullReview) -> String {
    let mut lines = vec![say!(
        "Each move, with the mover's chance to finish first before and after it:",
        "Chaque coup, avec les chances de son joueur de finir en tête, avant et après :"
    )];
    lines.extend(review.moves.iter().map(|reviewed| move_line(start, reviewed)));
    if review.moves.iter().any(|reviewed| reviewed.luck.is_some()) {
        // A review of one side holds none of the other's moves, so it cannot add them up.
        let has_moves = |player: &Player| review.moves.iter().any(|one| one.player == *player);
        let players = start.players().into_iter().filter(has_moves);
        lines.extend(players.map(|player| luck_line(start, review, player)));
    }
    let turning_points = review.turning_points();
    if turning_points.is_empty() {
        lines.push(say!("Turning points: none.", "Tournants : aucun."));
    } else {
        lines.push(say!("Turning points:", "Tournants :"));
        lines.extend(turning_points.iter().map(|reviewed| move_line(start, reviewed)));
    }
    lines.join("\n")
}

/// Gives one move with its chances, and its luck, better move and grade where it has them.
fn move_line(start: &AnyPosition, reviewed: &JudgedMove) -> String {
    let number = reviewed.number;
    let name = start.name(reviewed.player, language());
    let name_width = if let AnyPosition::Dames(_) = start { "A".len() } else { "Rouge".len() };
    let played = reviewed.played.to_string();
    let before = percent(reviewed.before);
    let after = percent(reviewed.after);
    let mut line = format!("{number:4}. {name:name_width$} {played:7} {before} -> {after}");
    if let Some(luck) = reviewed.luck.map(points) {
        line += &say!("  luck {luck:>5}", "  chance {luck:>5}");
    }
    if let Some(better) = reviewed.better {
        line += &say!("  better: {better}", "  mieux : {better}");
    }
    if reviewed.grade() > Grade::Good {
        line += &format!(" ({})", localized(reviewed.grade()));
    }
    line
}

/// Says what the dice gave a player over the whole game, and what its choices did.
fn luck_line(start: &AnyPosition, review: &FullReview, player: Player) -> String {
    let own_moves = || review.moves.iter().filter(|reviewed| reviewed.player == player);
    let luck = points(own_moves().filter_map(|reviewed| reviewed.luck).sum());
    let skill = points(own_moves().map(|reviewed| reviewed.after - reviewed.before).sum());
    let name = start.name(player, language());
    say!(
        "{name}: {luck} points by luck, and {skill} by its choices.",
        "{name} : {luck} points par la chance, et {skill} par ses choix."
    )
}

/// Writes a chance from 0 to 1 as a percentage.
pub(crate) fn percent(chance: f64) -> String {
    with_decimal_mark(format!("{:5.1}%", 100.0 * chance))
}

/// Writes a change of chance in percentage points, with its sign.
fn points(change: f64) -> String {
    with_decimal_mark(format!("{:+.1}", 100.0 * change))
}
