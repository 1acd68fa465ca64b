//! How a record keeps the clocks.
//!
//! The tag `time-control` holds the time control, and a tag such as `time-left-a` holds the seconds
//! that one player has left. If a record already has the most tags that it may hold, a new one is
//! left out with no error. The record then loses that part of the clocks, but none of its moves.

use alloc::string::{String, ToString};
use core::time::Duration;

use game_core::{Player, Record};

use super::player_tag;
use crate::host::Host;
use crate::state::{Clocks, Seconds, TimeControl};

const CONTROL_TAG: &str = "time-control";

fn time_left_tag<G: Host>(player: Player) -> String {
    player_tag::<G>("time-left", player)
}

/// Returns the clocks that a record's tags describe, paused, or `None` if it has no time control.
pub(crate) fn read<G: Host>(record: &Record<G>) -> Option<Clocks> {
    let control = record.tag(CONTROL_TAG)?.parse().ok()?;
    let mut clocks = Clocks::new(control, record.history());
    for player in record.history().start().players() {
        if let Some(left) = record.tag(&time_left_tag::<G>(player)).and_then(Seconds::read) {
            clocks.left[player.index()] = left;
        }
    }
    Some(clocks)
}

pub(crate) fn write_time_control<G: Host>(record: &mut Record<G>, control: TimeControl) {
    let _ = record.set_tag(CONTROL_TAG, &control.to_string());
}

pub(crate) fn write_time_left<G: Host>(record: &mut Record<G>, player: Player, left: Duration) {
    let _ = record.set_tag(&time_left_tag::<G>(player), &Seconds(left).to_string());
}
