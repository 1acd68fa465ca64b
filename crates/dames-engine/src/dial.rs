//! What each point of the dial of skill sees, and how far it looks ahead.

use dames_chinoises::Position;
use game_core::random::{below, seeded};
use game_search::{Limits, MAX_DEPTH, Skill};

use crate::view::is_race;

/// The least that any skill spends on a race, which is enough to place the last pegs.
const LEAST_RACE_NODES: u64 = 200;

/// How a player errs when it looks no further than its own move.
#[derive(Clone, Copy)]
pub(crate) struct Flaws {
    /// The chance in a hundred of losing sight of a jump, at each hole that it covers past the
    /// second.
    pub(crate) oversight: u32,
    /// How far it may misjudge a move that it has seen, in thousandths of a move.
    pub(crate) error: u32,
}

#[derive(Clone, Copy)]
struct Style {
    /// How many moves in a hundred it plays with its flaws.
    careless: u32,
    flaws: Flaws,
    /// What it spends on each of the others.
    nodes: u64,
}

const fn erring(careless: u32, oversight: u32, error: u32, nodes: u64) -> Style {
    Style { careless, flaws: Flaws { oversight, error }, nodes }
}

const fn careful(nodes: u64) -> Style {
    erring(0, 0, 0, nodes)
}

/// By skill. The manual has the measured steps.
const DIAL: [Style; Skill::MAX.get() as usize] = [
    erring(100, 30, 3000, 10),
    erring(100, 24, 2500, 10),
    erring(100, 19, 2100, 10),
    erring(100, 15, 1800, 10),
    erring(92, 13, 1650, 10),
    erring(79, 12, 1600, 10),
    erring(66, 12, 1600, 10),
    erring(55, 12, 1600, 10),
    erring(43, 12, 1600, 12),
    erring(33, 12, 1600, 15),
    erring(23, 12, 1600, 20),
    erring(14, 12, 1600, 30),
    erring(7, 12, 1600, 60),
    erring(3, 12, 1600, 130),
    careful(300),
    careful(1200),
    careful(5000),
    careful(20_000),
    careful(100_000),
    careful(500_000),
];

fn style(skill: Skill) -> Style {
    DIAL[usize::from(skill.get()) - 1]
}

/// The flaws with which a player within these limits makes this move, if it is careless here.
pub(crate) fn flaws(position: &Position, limits: Limits<'_>) -> Option<Flaws> {
    let style = style(limits.as_skill()?);
    // The move itself is drawn from the seed, so this draw takes another.
    let is_careless = below(100, &mut seeded(position, !limits.seed())) < style.careless;
    is_careless.then_some(style.flaws)
}

/// The limits with the nodes of their skill, if they have one.
pub(crate) fn resolve<'caller>(limits: Limits<'caller>, position: &Position) -> Limits<'caller> {
    let Some(skill) = limits.as_skill() else { return limits };
    let least = if is_race(position, position.side_to_play()) { LEAST_RACE_NODES } else { 0 };
    limits.at_most(style(skill).nodes.max(least), MAX_DEPTH)
}
