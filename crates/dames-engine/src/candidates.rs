//! Turns what a search or a solution says about moves into the answer of an analysis.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;
use game_search::{Analysis, Candidate, Chances, Report, WIN};

use crate::chance::team_leaders;
use crate::conduct::locked_for_good;
use crate::search::Judged;
use crate::{Solution, Value};

/// The part of an estimate that is shared evenly among the teams, so that none reads as certain.
const RESERVE: f64 = 0.01;

/// The analysis of moves that a search has judged, the best first.
pub(crate) fn estimated(position: &Position, judged: Vec<Judged>) -> Analysis<Move> {
    let depth = judged.first().map_or(0, |best| best.report.depth);
    let nodes = judged.first().map_or(0, |best| best.report.nodes);
    let mover = position.side_to_play();
    let candidates = judged.into_iter().map(|one| {
        let child = position.after(one.report.best);
        let chances = Chances::settled(&child).unwrap_or_else(|| open_chances(&child, &one));
        let mut candidate = Candidate::with_chances(one.report, mover.into(), chances);
        candidate.skips_other_players = one.is_race && position.playing().len() > 1;
        candidate
    });
    let mut candidates: Vec<Candidate<Move>> = candidates.collect();
    candidates.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    Analysis::new(candidates, depth, nodes)
}

/// The chances in a position where nobody has finished first yet.
fn open_chances(child: &Position, judged: &Judged) -> Chances {
    let locked = locked_for_good(child);
    let can_finish =
        |colour: Colour| !child.rules().teams().of(colour).iter().any(|one| locked.contains(one));
    let teams = team_leaders(child).count() as f64;
    if !team_leaders(child).any(can_finish) {
        return Chances::exact(child.players().map(|player| (player, 1.0 / teams)));
    }
    // The smallest step keeps the total above 0 where the favourite turns out to be locked in.
    let weight = |colour: Colour| match can_finish(colour) {
        true => f64::from(judged.chances[colour.index()] + 1) / f64::from(WIN),
        false => 0.0,
    };
    let total: f64 = team_leaders(child).map(weight).sum();
    let chance = |colour: Colour| (1.0 - RESERVE) * weight(colour) / total + RESERVE / teams;
    Chances::estimated(child.seats().iter().map(|colour| (colour.into(), chance(colour))))
}

/// The analysis of moves whose values a solution has given, the best first.
pub(crate) fn exact(
    solution: &Solution,
    position: &Position,
    values: impl Iterator<Item = (Move, Value)>,
) -> Analysis<Move> {
    let mover = position.side_to_play();
    let candidates = values.map(|(first, value)| {
        let chance = |colour| if colour == mover { value.chance() } else { 1.0 - value.chance() };
        let chances = position.seats().iter().map(|colour| (colour.into(), chance(colour)));
        let mut report = Report::new(first, 0);
        if value != Value::Draw {
            report.line.extend(best_play(solution, position.after(first)));
        }
        Candidate::with_chances(report, mover.into(), Chances::exact(chances))
    });
    Analysis::new(candidates.collect(), 0, 0)
}

/// The moves up to the finish, from a position that is no draw.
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
