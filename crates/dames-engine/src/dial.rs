//! What each point of the dial of skill sees, and how far it looks ahead.

use dames_chinoises::Position;
use game_search::{Limits, MAX_DEPTH, Skill};

use crate::view::is_race;

/// The least that any skill spends on a race, or on a position where it sees no way forward.
const LEAST_NODES: u64 = 200;

/// How a player errs who looks no further than its own move.
#[derive(Clone, Copy)]
pub(crate) struct Flaws {
    /// The chance in a hundred of losing sight of a jump, at each hole that it covers past the
    /// second.
    pub(crate) oversight: u32,
    /// How far it may misjudge a move that it has seen, in thousandths of a move.
    pub(crate) error: u32,
}

#[derive(Clone, Copy)]
enum Style {
    Casual(Flaws),
    Searching { nodes: u64 },
}

const fn casual(oversight: u32, error: u32) -> Style {
    Style::Casual(Flaws { oversight, error })
}

const fn searching(nodes: u64) -> Style {
    Style::Searching { nodes }
}

/// By skill. The manual has the measured steps.
const DIAL: [Style; Skill::MAX.get() as usize] = [
    casual(30, 3000),
    casual(24, 2500),
    casual(19, 2100),
    casual(15, 1800),
    casual(12, 1500),
    casual(9, 1250),
    casual(7, 1050),
    casual(5, 850),
    casual(3, 700),
    casual(2, 550),
    casual(1, 350),
    casual(0, 100),
    searching(20),
    searching(80),
    searching(300),
    searching(1200),
    searching(5000),
    searching(20_000),
    searching(100_000),
    searching(500_000),
];

fn style(skill: Skill) -> Style {
    DIAL[usize::from(skill.get()) - 1]
}

/// The flaws of a skill that does not search.
pub(crate) fn flaws(skill: Skill) -> Option<Flaws> {
    match style(skill) {
        Style::Casual(flaws) => Some(flaws),
        Style::Searching { .. } => None,
    }
}

/// The limits with the nodes and the depth of their skill, if they have one.
pub(crate) fn resolve<'caller>(limits: Limits<'caller>, position: &Position) -> Limits<'caller> {
    match limits.as_skill().map(style) {
        None => limits,
        Some(Style::Casual(_)) => limits.at_most(LEAST_NODES, 1),
        Some(Style::Searching { nodes }) if is_race(position, position.side_to_play()) => {
            limits.at_most(nodes.max(LEAST_NODES), MAX_DEPTH)
        }
        Some(Style::Searching { nodes }) => limits.at_most(nodes, MAX_DEPTH),
    }
}
