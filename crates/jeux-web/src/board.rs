//! What there is to draw.

use game_session::dames_chinoises::{self, Hole, HoleSet};
use game_session::game_core::Game;
use game_session::{AnyPosition, Player, puluc};
use serde::Serialize;

/// The parts of a board that stay the same for a whole game, and its rules.
#[derive(Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub(crate) enum Layout {
    Dames {
        holes: Vec<DrawnHole>,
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
        dice: [u8; 5],
    },
}

#[derive(Debug, Serialize)]
pub(crate) struct DrawnHole {
    spot: String,
    x: f32,
    y: f32,
}

#[derive(Debug, Serialize)]
pub(crate) struct Goal {
    player: usize,
    spots: Vec<String>,
}

fn names(holes: HoleSet) -> Vec<String> {
    holes.iter().map(|hole| hole.to_string()).collect()
}

impl Layout {
    /// The corner of `facing` is at the bottom.
    pub(crate) fn of(start: AnyPosition, facing: usize) -> Self {
        match start {
            AnyPosition::Dames(start) => {
                let rules = start.rules();
                let turn = dames_chinoises::Colour::ALL[facing % 6].facing();
                let drawn = |hole: Hole| {
                    let (x, y) = hole.transformed(turn).hex().centre();
                    DrawnHole { spot: hole.to_string(), x, y }
                };
                let goal = |colour: dames_chinoises::Colour| Goal {
                    player: colour.index(),
                    spots: names(rules.goal(colour)),
                };
                Self::Dames {
                    holes: rules.board().holes().iter().map(drawn).collect(),
                    goals: start.seats().iter().map(goal).collect(),
                    jumps: rules.jumps().to_string(),
                    ending: rules.ending().to_string(),
                    goal_lock: rules.goal_lock(),
                    no_resting: rules.no_resting(),
                }
            }
            AnyPosition::Puluc(start) => {
                let rules = start.rules();
                Self::Puluc {
                    track: rules.track(),
                    pieces: rules.pieces(),
                    stacks: rules.stacks().to_string(),
                    throws: rules.throws(),
                    dice: rules.dice().table(),
                }
            }
        }
    }
}

/// The pieces of a position.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Board {
    piles: Vec<Pile>,
    /// For each seat, its pegs in its goal, or its pieces that are still in the game.
    tallies: Vec<Tally>,
    mover: Option<usize>,
    score: Option<u8>,
    throws_again: bool,
}

/// What stands on a spot: a peg, a pile, or the pieces that wait on a spiral.
#[derive(Debug, Serialize)]
struct Pile {
    spot: String,
    owner: usize,
    own: u8,
    prisoners: u8,
    /// Whether it runs towards the higher squares. Only a pile on the track has a direction.
    rises: Option<bool>,
}

#[derive(Debug, Serialize)]
struct Tally {
    player: usize,
    count: usize,
    total: usize,
}

impl Board {
    pub(crate) fn of(position: AnyPosition) -> Self {
        match position {
            AnyPosition::Dames(position) => Self::of_dames(&position),
            AnyPosition::Puluc(position) => Self::of_puluc(&position),
        }
    }

    fn of_dames(position: &dames_chinoises::Position) -> Self {
        let mut piles = Vec::new();
        let mut tallies = Vec::new();
        for colour in position.seats() {
            let pegs = position.pegs(colour);
            let owner = colour.index();
            for spot in names(pegs) {
                piles.push(Pile { spot, owner, own: 1, prisoners: 0, rises: None });
            }
            let count = (pegs & position.rules().goal(colour)).iter().count();
            tallies.push(Tally { player: owner, count, total: pegs.iter().count() });
        }
        let mover = position.turn_owner().map(Player::index);
        Self { piles, tallies, mover, score: None, throws_again: false }
    }

    fn of_puluc(position: &puluc::Position) -> Self {
        let mut piles = Vec::new();
        let mut tallies = Vec::new();
        for colour in puluc::Colour::ALL {
            let owner = colour.index();
            let own = position.waiting(colour);
            if own > 0 {
                let spot = position.rules().spiral(colour).to_string();
                piles.push(Pile { spot, owner, own, prisoners: 0, rises: None });
            }
            let count = position.remaining(colour).into();
            tallies.push(Tally { player: owner, count, total: position.rules().pieces().into() });
        }
        for (square, pile) in position.piles() {
            piles.push(Pile {
                spot: square.to_string(),
                owner: pile.owner().index(),
                own: pile.count(pile.owner()),
                prisoners: pile.prisoners(),
                rises: next_landing(position, square, pile.owner()).map(|to| to > square),
            });
        }
        Self {
            piles,
            tallies,
            mover: position.turn_owner().map(Player::index),
            score: position.score(),
            throws_again: position.throws_again(),
        }
    }
}

/// Where some throw would take a pile, if its owner were to play.
fn next_landing(position: &puluc::Position, square: u8, owner: puluc::Colour) -> Option<u8> {
    let mut supposed = position.with_mover(owner);
    supposed.throw(position.rules().dice().table()[0]).ok()?;
    crate::moving::landing(&supposed, square).ok()
}
