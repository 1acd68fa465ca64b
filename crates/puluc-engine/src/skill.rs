//! What each skill from 1 to 20 means in Puluc: how often it plays at random, and how far it looks
//! ahead otherwise.

use game_core::random::{below, seeded};
use game_search::{Limits, MAX_DEPTH, Skill};
use puluc::Position;

/// The most nodes that any skill spends on a move. The highest skill spends them all when the rules
/// are too large to solve.
const MAX_NODES: u64 = 500_000;

/// How one skill plays.
#[derive(Clone, Copy)]
struct Style {
    /// How many moves in a hundred it plays at random.
    careless_percent: u32,
    /// The search depth for the moves that it does not play at random.
    depth: u32,
}

/// The style of each skill, from the lowest. The example `dial` measures how far apart they are.
const STYLES: [Style; Skill::MAX.get() as usize] = [
    Style { careless_percent: 100, depth: 1 },
    Style { careless_percent: 96, depth: 1 },
    Style { careless_percent: 91, depth: 1 },
    Style { careless_percent: 86, depth: 1 },
    Style { careless_percent: 81, depth: 1 },
    Style { careless_percent: 76, depth: 1 },
    Style { careless_percent: 71, depth: 1 },
    Style { careless_percent: 66, depth: 1 },
    Style { careless_percent: 60, depth: 1 },
    Style { careless_percent: 54, depth: 1 },
    Style { careless_percent: 48, depth: 1 },
    Style { careless_percent: 42, depth: 1 },
    Style { careless_percent: 36, depth: 1 },
    Style { careless_percent: 30, depth: 1 },
    Style { careless_percent: 24, depth: 2 },
    Style { careless_percent: 18, depth: 2 },
    Style { careless_percent: 13, depth: 2 },
    Style { careless_percent: 9, depth: 3 },
    Style { careless_percent: 3, depth: 3 },
    Style { careless_percent: 0, depth: MAX_DEPTH },
];

fn style_of(skill: Skill) -> Style {
    STYLES[usize::from(skill.get()) - 1]
}

/// Returns whether the skill in these limits, if they have one, plays this move at random.
pub(crate) fn is_careless(position: &Position, limits: Limits<'_>) -> bool {
    let Some(skill) = limits.as_skill() else { return false };
    // The random move is picked with the plain seed. This choice inverts the seed, so that the two
    // are independent.
    let mut rng = seeded(position, !limits.seed());
    below(100, &mut rng) < style_of(skill).careless_percent
}

/// Returns the limits with the nodes and the depth of their skill, if they have one.
pub(crate) fn search_limits(limits: Limits<'_>) -> Limits<'_> {
    match limits.as_skill() {
        Some(skill) => limits.at_most(MAX_NODES, style_of(skill).depth),
        None => limits,
    }
}
