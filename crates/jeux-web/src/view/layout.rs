//! The parts of a board that stay the same for a whole game.

use game_session::dames_chinoises::{self, Colour};
use game_session::{AnyPosition, puluc};
use serde::Serialize;

/// The shape of a board, and the rules that the rules screen explains.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Layout {
    Dames {
        holes: Vec<HoleCentre>,
        goals: Vec<Goal>,
        jumps: String,
        ending: String,
        goal_lock: bool,
        no_resting: bool,
    },
    Puluc {
        track: u8,
        pieces: u8,
        stacks: String,
        throws: u8,
        /// The score for each number of dots, from none to four.
        dice: [u8; 5],
    },
}

/// Where a hole is drawn. Neighbouring holes are 1 apart.
#[derive(Debug, Serialize)]
pub(crate) struct HoleCentre {
    spot: String,
    x: f32,
    y: f32,
}

/// The holes that a player must fill.
#[derive(Debug, Serialize)]
pub(crate) struct Goal {
    player: usize,
    spots: Vec<String>,
}

impl Layout {
    /// Returns the layout of a game. A star is turned so that `bottom_player` starts at the bottom.
    pub(crate) fn of(start: AnyPosition, bottom_player: usize) -> Self {
        match start {
            AnyPosition::Dames(start) => Self::of_dames(&start, bottom_player),
            AnyPosition::Puluc(start) => Self::of_puluc(start.rules()),
        }
    }

    fn of_dames(start: &dames_chinoises::Position, bottom_player: usize) -> Self {
        let rules = start.rules();
        let rotation = Colour::ALL[bottom_player % Colour::ALL.len()].facing();
        let mut holes = Vec::new();
        for hole in rules.board().holes().iter() {
            let (x, y) = hole.transformed(rotation).hex().centre();
            holes.push(HoleCentre { spot: hole.to_string(), x, y });
        }

        let mut goals = Vec::new();
        for colour in start.seats() {
            let spots = rules.goal(colour).iter().map(|hole| hole.to_string()).collect();
            goals.push(Goal { player: colour.index(), spots });
        }

        Self::Dames {
            holes,
            goals,
            jumps: rules.jumps().to_string(),
            ending: rules.ending().to_string(),
            goal_lock: rules.goal_lock(),
            no_resting: rules.no_resting(),
        }
    }

    fn of_puluc(rules: puluc::Rules) -> Self {
        Self::Puluc {
            track: rules.track(),
            pieces: rules.pieces(),
            stacks: rules.stacks().to_string(),
            throws: rules.throws(),
            dice: rules.dice().table(),
        }
    }
}
