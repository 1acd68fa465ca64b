//! Turns what a search or a solution says about moves into the answer of an analysis.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;
use game_search::{Analysis, Candidate, Chances, Report, WIN};

use crate::behaviour::conduct::locked_for_good;
use crate::search::{RatedMove, team_leaders};
use crate::solver::{Solution, Value};

/// The part of an estimate that is shared evenly among the teams, so that none reads as certain.
const RESERVE: f64 = 0.01;

/// Returns the analysis of moves that a search has rated.
pub(super) fn estimated(position: &Position, rated_moves: Vec<RatedMove>) -> Analysis<Move> {
    let depth = rated_moves.first().map_or(0, |best| best.report.depth);
    let nodes = rated_moves.first().map_or(0, |best| best.report.nodes);
    let mover = position.side_to_play();
    let candidates = rated_moves.into_iter().map(|rated| {
        let after = position.after(rated.report.best);
        let chances = Chances::settled(&after).unwrap_or_else(|| open_chances(&after, &rated));
        let mut candidate = Candidate::with_chances(rated.report, mover.into(), chances);
        candidate.skips_other_players = rated.is_race && position.playing().len() > 1;
        candidate
    });
    let mut candidates: Vec<Candidate<Move>> = candidates.collect();
    candidates.sort_by(|first, second| second.chance.total_cmp(&first.chance));
    Analysis::new(candidates, depth, nodes)
}

/// Returns the chances in the position `after` a rated move, where nobody has finished first yet.
///
/// Under the house rule of goal lock, a peg can be sealed into another colour's goal. A team that
/// can then never finish is *shut out*, and gets only its part of the reserve. If every team is
/// shut out, the draw is certain.
fn open_chances(after: &Position, rated: &RatedMove) -> Chances {
    let locked = locked_for_good(after);
    let can_finish = |colour: Colour| {
        !after.rules().teams().of(colour).iter().any(|member| locked.contains(member))
    };
    let team_count = team_leaders(after).count() as f64;
    if !team_leaders(after).any(can_finish) {
        return Chances::exact(after.players().map(|player| (player, 1.0 / team_count)));
    }

    let weight = |colour: Colour| {
        // Adding 1 keeps the total above 0 when the search's favourite is shut out.
        let estimate = f64::from(rated.chances[colour.index()] + 1) / f64::from(WIN);
        if can_finish(colour) { estimate } else { 0.0 }
    };
    let total_weight: f64 = team_leaders(after).map(weight).sum();
    let chance =
        |colour: Colour| (1.0 - RESERVE) * weight(colour) / total_weight + RESERVE / team_count;
    Chances::estimated(after.seats().iter().map(|colour| (colour.into(), chance(colour))))
}

/// Returns the analysis of moves whose values a solution has given. They come with the best first.
pub(super) fn exact(
    solution: &Solution,
    position: &Position,
    values: impl Iterator<Item = (Move, Value)>,
) -> Analysis<Move> {
    let mover = position.side_to_play();
    let candidates = values.map(|(first, value)| {
        let chance =
            |colour: Colour| if colour == mover { value.chance() } else { 1.0 - value.chance() };
        let chances = position.seats().iter().map(|colour| (colour.into(), chance(colour)));
        let mut report = Report::new(first, 0);
        if value != Value::Draw {
            report.line.extend(best_play(solution, position.after(first)));
        }
        Candidate::with_chances(report, mover.into(), Chances::exact(chances))
    });
    Analysis::new(candidates.collect(), 0, 0)
}

/// Returns the best moves of both sides until one wins. The position must not be a draw.
fn best_play(solution: &Solution, mut position: Position) -> Vec<Move> {
    let mut line = Vec::new();
    while position.winner().is_none()
        && let Some(&(next, _)) = solution.move_values(&position).unwrap_or_default().first()
    {
        line.push(next);
        position.play_unchecked(next);
    }
    line
}
