//! What happened in a game, entry by entry.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use game_session::{Event, Player, Ruling, Session};
use serde::Serialize;

use crate::paths::{self, Path};

/// One move, throw or ruling.
#[derive(Debug, Serialize)]
pub(crate) struct Entry {
    /// The ply that it led to.
    ply: usize,
    player: usize,
    /// The players whose last peg it brought home.
    finishers: Vec<usize>,
    comment: Option<String>,
    #[serde(flatten)]
    kind: EntryKind,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum EntryKind {
    Throw {
        score: u8,
        /// Whether each die shows its dot.
        faces: [bool; 4],
    },
    /// A move in Chinese checkers. A step has no jumps.
    Peg {
        path: Path,
        jumps: usize,
    },
    /// A move in Puluc, with the numbers of pieces that it affected.
    Piece {
        path: Path,
        captured: u8,
        freed: u8,
        returned: u8,
        removed: u8,
    },
    Pass,
    Resign,
    Draw,
    Stop,
}

impl Entry {
    /// Returns the entry that led to a ply.
    pub(crate) fn at(session: &Session, ply: usize) -> Option<Self> {
        let events = session.events_at(ply);
        let (player, kind) = actor_and_kind(*events.first()?)?;

        let mut finishers = Vec::new();
        for event in events {
            if let Event::Home { player, .. } = event {
                finishers.push(player.index());
            }
        }
        let comment = match session.dames() {
            Some(record) => record.comment(ply),
            None => session.puluc()?.comment(ply),
        };
        let comment = comment.map(String::from);
        Some(Self { ply, player: player.index(), finishers, comment, kind })
    }
}

/// Returns who did what, from the first event of an entry.
fn actor_and_kind(event: Event) -> Option<(Player, EntryKind)> {
    Some(match event {
        Event::Thrown { player, score, faces } => (player, EntryKind::Throw { score, faces }),
        Event::PegMoved { player, route } if route.holes().is_empty() => (player, EntryKind::Pass),
        Event::PegMoved { player, route } => {
            let jumps = if route.is_jump() { route.hops().len() } else { 0 };
            (player, EntryKind::Peg { path: paths::of_holes(route.holes()), jumps })
        }
        Event::PieceMoved { player, played, .. } if played.is_pass() => (player, EntryKind::Pass),
        Event::PieceMoved { player, played, effect } => {
            let kind = EntryKind::Piece {
                path: paths::of_puluc_move(played),
                captured: effect.captured(),
                freed: effect.recaptured(),
                returned: effect.returned(),
                removed: effect.removed(),
            };
            (player, kind)
        }
        Event::Ruled { mover, ruling: Ruling::Forfeit } => (mover, EntryKind::Pass),
        Event::Ruled { mover, ruling: Ruling::Draw } => (mover, EntryKind::Draw),
        Event::Ruled { mover, ruling } => match ruling.leaver() {
            Some(leaver) => (leaver, EntryKind::Resign),
            None => (mover, EntryKind::Stop),
        },
        _ => return None,
    })
}
