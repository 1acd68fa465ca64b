//! Perft, which counts the lines of play to a given depth. It tests and times a move generator.

use crate::{Game, Turn};

/// The greatest depth that [`perft`] accepts.
pub const MAX_PERFT_DEPTH: u32 = 32;

/// The error for a depth greater than [`MAX_PERFT_DEPTH`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("perft depth {depth} is past the limit of {MAX_PERFT_DEPTH}")]
#[non_exhaustive]
pub struct PerftTooDeep {
    /// The depth that was asked for.
    pub depth: u32,
}

/// Counts the ways to play `depth` more moves, by walking the whole tree.
///
/// A throw of the dice uses no depth, and each of its outcomes counts once, whatever its weight. A
/// line that ends the game in fewer moves is not counted.
///
/// ```
/// let start = dames_chinoises::Position::default();
/// assert_eq!(game_core::perft(&start, 1), Ok(14));
/// assert_eq!(game_core::perft(&start, 2), Ok(196));
/// ```
///
/// # Errors
///
/// Returns [`PerftTooDeep`] if the depth is greater than [`MAX_PERFT_DEPTH`].
pub fn perft<G: Game>(position: &G, depth: u32) -> Result<u64, PerftTooDeep> {
    if depth > MAX_PERFT_DEPTH {
        return Err(PerftTooDeep { depth });
    }
    Ok(count_lines::<G, true>(position, depth))
}

/// Does the work of [`perft`]. The conformance checks turn `USE_SHORTCUTS` off, to compare a game's
/// [`perft_shortcut`](Game::perft_shortcut) with the plain count.
pub(crate) fn count_lines<G: Game, const USE_SHORTCUTS: bool>(position: &G, depth: u32) -> u64 {
    if depth == 0 {
        return 1;
    }
    if USE_SHORTCUTS && let Some(count) = position.perft_shortcut(depth) {
        return count;
    }

    let depth_left = if position.turn() == Turn::Chance { depth } else { depth - 1 };
    if depth_left == 0 {
        // The last moves need only be counted, and not played.
        return position.count_actions() as u64;
    }
    let lines_after =
        |action: G::Action| count_lines::<G, USE_SHORTCUTS>(&position.after(action), depth_left);
    position.actions().map(lines_after).sum()
}
