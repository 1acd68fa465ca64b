//! The generic code on a tiny game, and the conformance suite on faulty versions of it.

use game_core::{Game, History, Player, Ranking, StableHash, Turn, conformance, perft, random};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    None,
    AcceptsAnything,
    ChangesOnRefusal,
    Miscounts,
    WrongShortcut,
}

/// Two players take 0, 1 or 2 from a number, and whoever reaches 0 wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Countdown {
    left: u8,
    mover: usize,
    fault: Fault,
}

impl Game for Countdown {
    type Action = u8;
    type Error = std::fmt::Error;
    type Reason = &'static str;

    fn players(&self) -> impl Iterator<Item = Player> {
        Player::ALL.into_iter().take(2)
    }

    fn turn(&self) -> Turn {
        match self.left {
            0 => Turn::Over(Ranking::by_key(
                self.players().map(|p| (p, u32::from(p.index() == self.mover))),
            )),
            _ => Turn::Player(Player::ALL[self.mover]),
        }
    }

    fn reason(&self) -> Option<&'static str> {
        (self.left == 0).then_some("zero")
    }

    fn actions(&self) -> impl Iterator<Item = u8> {
        (0..=self.left.min(2)).filter(|_| self.left > 0)
    }

    fn apply(&mut self, taken: u8) -> Result<(), std::fmt::Error> {
        if self.fault != Fault::AcceptsAnything && !self.actions().any(|legal| legal == taken) {
            self.mover ^= usize::from(self.fault == Fault::ChangesOnRefusal);
            return Err(std::fmt::Error);
        }
        (self.left, self.mover) = (self.left.saturating_sub(taken), 1 - self.mover);
        Ok(())
    }

    fn count_actions(&self) -> usize {
        self.actions().count() - usize::from(self.fault == Fault::Miscounts)
    }

    fn perft_shortcut(&self, _: u32) -> Option<u64> {
        (self.fault == Fault::WrongShortcut).then_some(7)
    }
}

/// The worst hash there is, so that a history must compare positions whole.
impl StableHash for Countdown {
    fn stable_hash(&self) -> u64 {
        0
    }
}

const START: Countdown = Countdown { left: 9, mover: 0, fault: Fault::None };

#[test]
fn the_conformance_suite_finds_each_fault() {
    let broken = |fault| {
        let verdict = conformance::check_rules(
            Countdown { fault, ..START },
            100,
            &mut Xoshiro256PlusPlus::seed_from_u64(1),
        );
        verdict.err().map(|violation| violation.term)
    };
    assert_eq!(broken(Fault::None), None);
    assert_eq!(broken(Fault::AcceptsAnything), Some("an unlisted action is refused"));
    assert_eq!(broken(Fault::ChangesOnRefusal), Some("a refusal changes nothing"));
    assert_eq!(broken(Fault::Miscounts), Some("the count is the length of the list"));
    assert_eq!(broken(Fault::WrongShortcut), Some("a perft shortcut gives the plain count"));
}

#[test]
fn perft_does_not_count_lines_that_end_early() {
    assert_eq!(perft(&START, 4), Ok(81));
    assert_eq!(perft(&Countdown { left: 2, ..START }, 2), Ok(3 + 2));
}

#[test]
fn a_playout_stops_at_the_end_or_at_its_limit() {
    let (mut position, mut rng) = (START, Xoshiro256PlusPlus::seed_from_u64(1));
    assert_eq!((random::playout(&mut position, 3, &mut rng), position.mover), (3, 1));
    assert!(random::playout(&mut position, 1000, &mut rng) < 1000 && position.left == 0);
}

#[test]
fn occurrences_are_right_even_when_hashes_collide() {
    let mut history = History::new(START);
    let counts = [0, 0, 0, 0, 1, 0, 0]
        .map(|taken| history.play(taken).map(|()| history.occurrences()).unwrap());
    assert_eq!(counts, [1, 2, 2, 3, 1, 1, 2]);
}

#[test]
fn payoffs_add_up_to_zero_with_ties() {
    let ranking = Ranking::by_key(Player::ALL.into_iter().zip([5, 5, 7, 9]));
    assert_eq!(
        Player::ALL.map(|player| ranking.rank(player)),
        [Some(1), Some(1), Some(3), Some(4), None, None]
    );
    assert_eq!(
        (ranking.winner(), Player::ALL.map(|player| 3.0 * ranking.payoff(player))),
        (None, [2.0, 2.0, -1.0, -3.0, 0.0, 0.0])
    );
}
