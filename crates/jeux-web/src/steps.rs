//! What happened in a game, entry by entry.

use game_session::{Event, Player, Ruling, Session};
use serde::Serialize;

use crate::moving;

/// One entry of a game.
#[derive(Debug, Serialize)]
pub(crate) struct Step {
    /// The place that it led to.
    place: usize,
    player: usize,
    /// The colours that it brought home.
    finishers: Vec<usize>,
    comment: Option<String>,
    #[serde(flatten)]
    deed: Deed,
}

#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Deed {
    Throw { score: u8, faces: [bool; 4] },
    Peg { path: Vec<String>, jumps: usize },
    Piece { path: Vec<String>, captured: u8, freed: u8, returned: u8, removed: u8 },
    Pass,
    Resign,
    Draw,
    Stop,
}

impl Step {
    pub(crate) fn at(session: &Session, place: usize) -> Option<Self> {
        let events = session.events_at(place);
        let (player, deed) = deed(*events.first()?)?;
        let mut finishers = Vec::new();
        for event in events {
            if let Event::Home { player, .. } = event {
                finishers.push(player.index());
            }
        }
        let comment = match (session.dames(), session.puluc()) {
            (Some(record), _) => record.comment(place),
            (_, record) => record?.comment(place),
        };
        let comment = comment.map(String::from);
        Some(Self { place, player: player.index(), finishers, comment, deed })
    }
}

fn deed(event: Event) -> Option<(Player, Deed)> {
    Some(match event {
        Event::Thrown { player, score, faces } => (player, Deed::Throw { score, faces }),
        Event::PegMoved { player, route } if route.holes().is_empty() => (player, Deed::Pass),
        Event::PegMoved { player, route } => {
            let jumps = if route.is_jump() { route.hops().len() } else { 0 };
            (player, Deed::Peg { path: moving::spots(route.holes()), jumps })
        }
        Event::PieceMoved { player, played, .. } if played.is_pass() => (player, Deed::Pass),
        Event::PieceMoved { player, played, effect } => {
            let deed = Deed::Piece {
                path: moving::ends(played),
                captured: effect.captured(),
                freed: effect.recaptured(),
                returned: effect.returned(),
                removed: effect.removed(),
            };
            (player, deed)
        }
        Event::Ruled { mover, ruling: Ruling::Forfeit } => (mover, Deed::Pass),
        Event::Ruled { mover, ruling: Ruling::Draw } => (mover, Deed::Draw),
        Event::Ruled { mover, ruling } => match ruling.leaver() {
            Some(leaver) => (leaver, Deed::Resign),
            None => (mover, Deed::Stop),
        },
        _ => return None,
    })
}
