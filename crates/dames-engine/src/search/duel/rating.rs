//! Runs the two-player search (the *duel*) on every thread, and turns its leads into scores and
//! chances.
//!
//! The mover's *lead* is the number of moves that its rival needs to get home, less the number that
//! it needs itself.

use alloc::vec::Vec;

use dames_chinoises::{Colour, Position};
use game_search::{Budget, Table, WIN};

use super::alpha_beta::Duel;
use super::claims::Claims;
use super::frame::DECIDED;
use super::root::{Progress, RootMoves};
use crate::evaluation::{Evaluation, Task, Tempo};
use crate::search::chance::Spread;
use crate::search::request::{RatedMove, Request, report};
use crate::search::spreads;

/// Returns the best moves against a sole rival, the best first.
pub(in crate::search) fn rate_moves(
    request: &Request,
    rival: Colour,
    table: &Table,
) -> Vec<RatedMove> {
    let budget = Budget::start(request.limits);
    let position = request.position;
    let evaluation = Evaluation::shipped(Task::Duel, position);
    let spread = spreads::for_duel(position.rules(), evaluation.is_trained());
    let root =
        RootMoves { moves: request.moves, wanted: request.wanted, seed: request.limits.seed() };
    let claims = Claims::default();

    // The first thread gives the answer. The others help it by filling the table.
    let mut results = budget.share(|thread, budget| {
        let is_main = thread == 0;
        let mut duel = Duel::new(&evaluation, table, budget, &claims);
        let found = duel.deepen(position, rival, root, |so_far| {
            if is_main {
                request.update(|| rate(position, rival, spread, so_far));
            }
        });
        if is_main {
            claims.stop_helpers();
        }
        found
    });
    let nodes = results.iter().map(|found| found.nodes).sum();
    rate(position, rival, spread, &Progress { nodes, ..results.swap_remove(0) })
}

fn rate(position: &Position, rival: Colour, spread: Spread, found: &Progress) -> Vec<RatedMove> {
    // The duel's network gives only the difference between the two colours. The chances also depend
    // on how many moves are left, which the network for a colour alone estimates.
    let mover = position.side_to_play();
    let race = Evaluation::shipped(Task::Race, position);
    let to_go = |colour: Colour| race.estimate(position, colour, Tempo::Waiting);
    let leaders_arrival = to_go(mover).min(to_go(rival));

    let rated = found.variations.iter().map(|variation| {
        let lead = variation.score;
        let score = if lead.abs() < DECIDED { lead } else { lead.signum() * WIN };
        let mut report = report(variation.moves.clone(), score, found.nodes);
        report.depth = found.depth;

        let mut arrivals = [0; 6];
        arrivals[mover.index()] = leaders_arrival + (-lead).max(0);
        arrivals[rival.index()] = leaders_arrival + lead.max(0);
        RatedMove { report, chances: spread.chances(position, arrivals), is_race: false }
    });
    rated.collect()
}
