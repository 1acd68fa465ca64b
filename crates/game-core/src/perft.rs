use crate::{Game, Turn};

/// The greatest depth that [`perft`] accepts.
pub const MAX_PERFT_DEPTH: u32 = 32;

/// A depth past [`MAX_PERFT_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("perft depth {depth} is past the limit of {MAX_PERFT_DEPTH}")]
#[non_exhaustive]
pub struct PerftTooDeep {
    /// The depth that was asked for.
    pub depth: u32,
}

/// Counts the ways to play `depth` more moves, by walking the whole tree.
///
/// Chance uses no depth, and each of its outcomes counts once, whatever its weight. A line that
/// ends the game sooner is not counted.
///
/// # Errors
///
/// Refuses a depth past [`MAX_PERFT_DEPTH`].
pub fn perft<G: Game>(position: &G, depth: u32) -> Result<u64, PerftTooDeep> {
    if depth > MAX_PERFT_DEPTH {
        return Err(PerftTooDeep { depth });
    }
    Ok(walk::<G, true>(position, depth))
}

pub(crate) fn walk<G: Game, const SHORTCUTS: bool>(position: &G, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    if SHORTCUTS && let Some(count) = position.perft_shortcut(depth) {
        return count;
    }
    let remaining = if position.turn() == Turn::Chance { depth } else { depth - 1 };
    if remaining == 0 {
        return position.count_actions() as u64;
    }
    let below = |action: G::Action| walk::<G, SHORTCUTS>(&position.after(action), remaining);
    position.actions().map(below).sum()
}
