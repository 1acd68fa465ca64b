//! How careful each point of the dial of skill is, and how far it looks ahead.

use game_core::random::{below, seeded};
use game_search::{Limits, MAX_DEPTH, Skill};
use puluc::Position;

/// What the highest skill spends on a move when the rules have no solution.
const MOST_NODES: u64 = 500_000;

#[derive(Clone, Copy)]
struct Style {
    /// How many moves in a hundred it plays without a look.
    careless: u32,
    /// How many moves ahead it looks for the others.
    depth: u32,
}

const fn style(careless: u32, depth: u32) -> Style {
    Style { careless, depth }
}

/// By skill. The example `dial` measures the steps.
const DIAL: [Style; Skill::MAX.get() as usize] = [
    style(100, 1),
    style(96, 1),
    style(91, 1),
    style(86, 1),
    style(81, 1),
    style(76, 1),
    style(71, 1),
    style(66, 1),
    style(60, 1),
    style(54, 1),
    style(48, 1),
    style(42, 1),
    style(36, 1),
    style(30, 1),
    style(24, 2),
    style(18, 2),
    style(13, 2),
    style(9, 3),
    style(3, 3),
    style(0, MAX_DEPTH),
];

fn style_of(skill: Skill) -> Style {
    DIAL[usize::from(skill.get()) - 1]
}

/// Whether a player within these limits makes this move without a look.
pub(crate) fn is_careless(position: &Position, limits: Limits<'_>) -> bool {
    let Some(skill) = limits.as_skill() else { return false };
    // The move itself is drawn from the seed, so this draw takes another.
    below(100, &mut seeded(position, !limits.seed())) < style_of(skill).careless
}

/// The limits with the nodes and the depth of their skill, if they have one.
pub(crate) fn resolve(limits: Limits<'_>) -> Limits<'_> {
    match limits.as_skill() {
        Some(skill) => limits.at_most(MOST_NODES, style_of(skill).depth),
        None => limits,
    }
}
