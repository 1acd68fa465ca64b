//! The dial of skill: how often each skill is careless, and how far it searches otherwise.
//!
//! A *careless* move is chosen with random errors and no search (see `careless.rs`). In a *race*, a
//! colour is alone on the board or has passed all the other colours.

use dames_chinoises::Position;
use game_core::random::{below, seeded};
use game_search::{Limits, MAX_DEPTH, Skill};

use crate::evaluation::is_race;

/// The fewest nodes that any skill spends on a race, which are enough to place the last pegs.
const FEWEST_RACE_NODES: u64 = 200;

/// How a player errs in a careless move.
#[derive(Clone, Copy)]
pub(crate) struct Flaws {
    /// The chance, in percent, of overlooking a move, for each step of its length after the second.
    pub(super) oversight_percent: u32,
    /// The bound on the random error in the score of a move that it has seen, in thousandths of a
    /// move.
    pub(super) largest_error: u32,
}

/// How one skill plays.
#[derive(Clone, Copy)]
struct Style {
    /// The share of its moves that are careless.
    careless_percent: u32,
    flaws: Flaws,
    /// The nodes that it spends on each of its other moves.
    nodes: u64,
}

const fn style(
    careless_percent: u32,
    oversight_percent: u32,
    largest_error: u32,
    nodes: u64,
) -> Style {
    Style { careless_percent, flaws: Flaws { oversight_percent, largest_error }, nodes }
}

const fn never_careless(nodes: u64) -> Style {
    style(0, 0, 0, nodes)
}

/// The style of each skill, from the lowest. The manual gives the measured differences in strength.
const DIAL: [Style; Skill::MAX.get() as usize] = [
    // Careless moves in percent, oversights in percent, largest error, nodes.
    style(100, 30, 3000, 10),
    style(100, 24, 2500, 10),
    style(100, 19, 2100, 10),
    style(100, 15, 1800, 10),
    style(92, 13, 1650, 10),
    style(79, 12, 1600, 10),
    style(66, 12, 1600, 10),
    style(55, 12, 1600, 10),
    style(43, 12, 1600, 12),
    style(33, 12, 1600, 15),
    style(23, 12, 1600, 20),
    style(14, 12, 1600, 30),
    style(7, 12, 1600, 60),
    style(3, 12, 1600, 130),
    never_careless(300),
    never_careless(1200),
    never_careless(5000),
    never_careless(20_000),
    never_careless(100_000),
    never_careless(500_000),
];

fn style_of(skill: Skill) -> Style {
    DIAL[usize::from(skill.get()) - 1]
}

/// Returns the flaws with which the next move is made, or `None` if it is not a careless one. Only
/// limits that name a skill are ever careless.
pub(crate) fn flaws(position: &Position, limits: Limits<'_>) -> Option<Flaws> {
    let style = style_of(limits.as_skill()?);
    // The careless move itself is picked with the plain seed. This choice inverts the seed, so that
    // the two are independent.
    let mut rng = seeded(position, !limits.seed());
    let is_careless = below(100, &mut rng) < style.careless_percent;
    is_careless.then_some(style.flaws)
}

/// Returns the limits with no more nodes than their skill allows, if they name one.
pub(crate) fn with_nodes_of_skill<'caller>(
    limits: Limits<'caller>,
    position: &Position,
) -> Limits<'caller> {
    let Some(skill) = limits.as_skill() else { return limits };
    let fewest_nodes =
        if is_race(position, position.side_to_play()) { FEWEST_RACE_NODES } else { 0 };
    limits.at_most(style_of(skill).nodes.max(fewest_nodes), MAX_DEPTH)
}
