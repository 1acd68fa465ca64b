//! The networks that come with the crate. Each is unpacked when it is first needed.

use alloc::boxed::Box;

use dames_chinoises::{Board, Jumps, Pegs, Position, Rules};
use once_cell::race::OnceBox;

use super::network::{Network, Task};

/// The networks for one star, number of pegs and kind of jump.
struct Set {
    star: Board,
    pegs: Pegs,
    jumps: Jumps,
    /// The contents of the weight files, by [`Task`].
    files: [&'static [u8]; 3],
    /// The networks that have been read from those files so far.
    unpacked: [OnceBox<Network>; 3],
}

/// The contents of one weight file.
macro_rules! weights {
    ($folder:literal, $task:literal, $jumps:literal) => {
        include_bytes!(concat!("../../weights/", $folder, "/", $task, "-", $jumps, ".bin"))
    };
}

/// The [`Set`] whose files are in this folder, and have names that end in this jump rule.
macro_rules! set {
    ($star:ident, $pegs:ident, $jumps:ident, $folder:literal, $name:literal) => {
        Set {
            star: Board::$star,
            pegs: Pegs::$pegs,
            jumps: Jumps::$jumps,
            files: [
                weights!($folder, "race", $name),
                weights!($folder, "duel", $name),
                weights!($folder, "crowd", $name),
            ],
            unpacked: [const { OnceBox::new() }; 3],
        }
    };
}

/// A game takes the first set that suits it. Only the two larger stars with their usual pegs have a
/// set for long jumps. Other games with long jumps use the set for classic jumps, which keeps a web
/// page with all the weights small.
static SETS: [Set; 11] = [
    set!(Star, Ten, Symmetry, "star/10-pegs", "symmetry"),
    set!(Star73, Six, Symmetry, "star-73/6-pegs", "symmetry"),
    set!(Star, Fifteen, Classic, "star/15-pegs", "classic"),
    set!(Star, Ten, Classic, "star/10-pegs", "classic"),
    set!(Star, Six, Classic, "star/6-pegs", "classic"),
    set!(Star, Three, Classic, "star/3-pegs", "classic"),
    set!(Star73, Ten, Classic, "star-73/10-pegs", "classic"),
    set!(Star73, Six, Classic, "star-73/6-pegs", "classic"),
    set!(Star73, Three, Classic, "star-73/3-pegs", "classic"),
    set!(Star37, Six, Classic, "star-37/6-pegs", "classic"),
    set!(Star37, Three, Classic, "star-37/3-pegs", "classic"),
];

impl Set {
    /// Returns whether the set can judge a game with these rules.
    fn suits(&self, rules: Rules) -> bool {
        // A diamond is a star less its side corners, and has the same usual pegs as that star.
        let is_same_star = self.star.usual_pegs() == rules.board().usual_pegs();
        let suits_jumps = self.jumps == Jumps::Classic || rules.jumps() != Jumps::Classic;
        is_same_star && self.pegs == rules.pegs() && suits_jumps
    }
}

/// Returns the network for the game of a position, or `None` for a puzzle that lacks some pegs.
pub(super) fn shipped_network(task: Task, position: &Position) -> Option<&'static Network> {
    let rules = position.rules();
    if position.occupied().len() != rules.pegs().count() * position.seats().len() {
        return None;
    }
    let set = SETS.iter().find(|set| set.suits(rules))?;
    let unpack = || {
        let network = Network::from_bytes(set.files[task as usize]);
        Box::new(network.expect("a shipped file has this release's layout"))
    };
    Some(set.unpacked[task as usize].get_or_init(unpack))
}
