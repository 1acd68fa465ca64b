//! The tags in which a record keeps a session's seats and clocks.

pub(crate) mod clocks;
pub(crate) mod seats;

use alloc::{format, string::String};

use game_core::{Language, Player};

use crate::host::Host;

/// Returns the name of a tag about one player, such as `seat-a` or `time-left-red`. The name is the
/// same in every language.
fn player_tag<G: Host>(prefix: &str, player: Player) -> String {
    let name = G::player_name(player, Language::English).to_lowercase();
    format!("{prefix}-{name}")
}
