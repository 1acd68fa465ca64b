//! The networks that come with the crate. Each is unpacked when it is first needed.

use alloc::boxed::Box;

use dames_chinoises::{Board, Jumps, Pegs, Position};
use once_cell::race::OnceBox;

use super::{Network, Task};

/// The networks for one star and number of pegs.
struct Set {
    star: Board,
    pegs: Pegs,
    /// By [`Task`], then for classic and for long jumps.
    files: [[&'static [u8]; 2]; 3],
    unpacked: [[OnceBox<Option<Network>>; 2]; 3],
}

macro_rules! both_jumps {
    ($folder:literal, $task:literal) => {
        [
            include_bytes!(concat!("../../weights/", $folder, "/", $task, "-classic.bin")),
            include_bytes!(concat!("../../weights/", $folder, "/", $task, "-symmetry.bin")),
        ]
    };
}

macro_rules! set {
    ($star:ident, $pegs:ident, $folder:literal) => {
        Set {
            star: Board::$star,
            pegs: Pegs::$pegs,
            files: [
                both_jumps!($folder, "race"),
                both_jumps!($folder, "duel"),
                both_jumps!($folder, "crowd"),
            ],
            unpacked: [const { [const { OnceBox::new() }; 2] }; 3],
        }
    };
}

static SETS: [Set; 9] = [
    set!(Star, Ten, "star/10-pegs"),
    set!(Star, Fifteen, "star/15-pegs"),
    set!(Star, Six, "star/6-pegs"),
    set!(Star, Three, "star/3-pegs"),
    set!(Star73, Ten, "star-73/10-pegs"),
    set!(Star73, Six, "star-73/6-pegs"),
    set!(Star73, Three, "star-73/3-pegs"),
    set!(Star37, Six, "star-37/6-pegs"),
    set!(Star37, Three, "star-37/3-pegs"),
];

impl Network {
    /// The network for the game of a position. There is none for a puzzle that lacks some pegs.
    ///
    /// A diamond is a star less its side corners, and uses that star's networks.
    pub(super) fn shipped(task: Task, position: &Position) -> Option<&'static Self> {
        let rules = position.rules();
        if position.occupied().len() != rules.pegs().count() * position.seats().len() {
            return None;
        }
        let corner = rules.board().usual_pegs();
        let set =
            SETS.iter().find(|set| set.star.usual_pegs() == corner && set.pegs == rules.pegs())?;
        let jumps = usize::from(rules.jumps() != Jumps::Classic);
        let unpack = || Box::new(Self::from_bytes(set.files[task as usize][jumps]));
        set.unpacked[task as usize][jumps].get_or_init(unpack).as_ref()
    }
}
