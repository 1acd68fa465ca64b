//! Tests the generic code on a tiny game, and the conformance checks on faulty versions of it.

use game_core::{Game, History, Player, Ranking, StableHash, Turn, conformance, perft, random};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A bug that is built into the game on purpose, for the conformance checks to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    None,
    AcceptsAnything,
    ChangesOnRefusal,
    Miscounts,
    WrongShortcut,
}

/// Two players in turn take 0, 1 or 2 from a number, and whoever reaches 0 wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Countdown {
    left: u8,
    mover: usize,
    fault: Fault,
}

const START: Countdown = Countdown { left: 9, mover: 0, fault: Fault::None };

impl Game for Countdown {
    type Action = u8;
    type Error = std::fmt::Error;
    type Reason = &'static str;

    fn players(&self) -> impl Iterator<Item = Player> {
        Player::ALL.into_iter().take(2)
    }

    fn turn(&self) -> Turn {
        let mover = Player::ALL[self.mover];
        let last_taker = Player::ALL[1 - self.mover];
        match self.left {
            0 => Turn::Over(Ranking::by_key([(last_taker, 1), (mover, 2)])),
            _ => Turn::Player(mover),
        }
    }

    fn reason(&self) -> Option<&'static str> {
        (self.left == 0).then_some("zero")
    }

    fn actions(&self) -> impl Iterator<Item = u8> {
        match self.left {
            0 => 0..0,
            left => 0..left.min(2) + 1,
        }
    }

    fn apply(&mut self, taken: u8) -> Result<(), std::fmt::Error> {
        let is_legal = self.actions().any(|legal| legal == taken);
        if !is_legal && self.fault != Fault::AcceptsAnything {
            if self.fault == Fault::ChangesOnRefusal {
                self.mover = 1 - self.mover;
            }
            return Err(std::fmt::Error);
        }
        self.left = self.left.saturating_sub(taken);
        self.mover = 1 - self.mover;
        Ok(())
    }

    fn count_actions(&self) -> usize {
        let count = self.actions().count();
        if self.fault == Fault::Miscounts { count - 1 } else { count }
    }

    fn perft_shortcut(&self, _depth: u32) -> Option<u64> {
        let wrong_count = 7;
        (self.fault == Fault::WrongShortcut).then_some(wrong_count)
    }
}

/// Every position has the same hash, so that a history must compare positions whole.
impl StableHash for Countdown {
    fn stable_hash(&self) -> u64 {
        0
    }
}

/// Returns the promise that the conformance checks find broken in a game with this fault.
fn broken_promise(fault: Fault) -> Option<&'static str> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let verdict = conformance::check_rules(Countdown { fault, ..START }, 100, &mut rng);
    verdict.err().map(|violation| violation.term)
}

#[test]
fn the_conformance_suite_finds_each_fault() {
    assert_eq!(broken_promise(Fault::None), None);
    assert_eq!(broken_promise(Fault::AcceptsAnything), Some("an unlisted action is refused"));
    assert_eq!(broken_promise(Fault::ChangesOnRefusal), Some("a refusal changes nothing"));
    assert_eq!(broken_promise(Fault::Miscounts), Some("the count is the length of the list"));
    assert_eq!(
        broken_promise(Fault::WrongShortcut),
        Some("a perft shortcut gives the plain count")
    );
}

#[test]
fn perft_does_not_count_lines_that_end_early() {
    assert_eq!(perft(&START, 4), Ok(3 * 3 * 3 * 3));
    // From 2, there are three replies to taking 0, two to taking 1, and none to taking 2.
    assert_eq!(perft(&Countdown { left: 2, ..START }, 2), Ok(3 + 2));
}

#[test]
fn a_playout_stops_at_the_end_or_at_its_limit() {
    let mut position = START;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    assert_eq!(random::playout(&mut position, 3, &mut rng), 3);
    assert_eq!(position.mover, 1);

    assert!(random::playout(&mut position, 1000, &mut rng) < 1000);
    assert_eq!(position.left, 0);
}

#[test]
fn occurrences_are_right_even_when_hashes_collide() {
    let mut history = History::new(START);
    let mut occurrences = Vec::new();
    for taken in [0, 0, 0, 0, 1, 0, 0] {
        history.play(taken).unwrap();
        occurrences.push(history.occurrences());
    }
    assert_eq!(occurrences, [1, 2, 2, 3, 1, 1, 2]);
}

#[test]
fn payoffs_add_up_to_zero_with_ties() {
    let ranking = Ranking::by_key(Player::ALL.into_iter().zip([5, 5, 7, 9]));
    let ranks = Player::ALL.map(|player| ranking.rank(player));
    assert_eq!(ranks, [Some(1), Some(1), Some(3), Some(4), None, None]);
    assert_eq!(ranking.winner(), None);

    let rivals = 3.0;
    let margins = Player::ALL.map(|player| rivals * ranking.payoff(player));
    assert_eq!(margins, [2.0, 2.0, -1.0, -3.0, 0.0, 0.0]);
}
