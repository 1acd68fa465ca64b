//! A third game on `game-core`, which gets perft, records and search from the traits alone.
//!
//! Two players take one to three matches in turn, and whoever takes the last one wins.

use std::fmt;

use game_search::game_core::{
    Game, History, NoRules, Notation, Player, Ranking, Record, StableHash, Turn, perft, text,
};
use game_search::{Limits, Searcher};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Nim {
    matches: u8,
    mover: usize,
}

#[derive(Debug, thiserror::Error)]
enum NimError {
    #[error("take one to three of the matches that are left")]
    BadTake,
    #[error("a position is a number of matches, then 0 or 1 for the mover")]
    BadPosition,
}

impl Game for Nim {
    type Action = u8;
    type Error = NimError;
    type Reason = &'static str;

    fn players(&self) -> impl Iterator<Item = Player> {
        Player::ALL.into_iter().take(2)
    }

    fn turn(&self) -> Turn {
        let (mover, other) = (Player::ALL[self.mover], Player::ALL[1 - self.mover]);
        match self.matches {
            0 => Turn::Over(Ranking::by_key([(other, 1), (mover, 2)])),
            _ => Turn::Player(mover),
        }
    }

    fn reason(&self) -> Option<&'static str> {
        (self.matches == 0).then_some("last match")
    }

    fn actions(&self) -> impl Iterator<Item = u8> {
        1..=self.matches.min(3)
    }

    fn apply(&mut self, taken: u8) -> Result<(), NimError> {
        self.actions().find(|&legal| legal == taken).ok_or(NimError::BadTake)?;
        *self = Self { matches: self.matches - taken, mover: 1 - self.mover };
        Ok(())
    }
}

impl StableHash for Nim {
    fn stable_hash(&self) -> u64 {
        2 * u64::from(self.matches) + self.mover as u64
    }
}

impl fmt::Display for Nim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.matches, self.mover)
    }
}

impl Notation for Nim {
    const NAME: &'static str = "nim";
    type Rules = NoRules;
    type ParseError = NimError;

    fn initial(_: NoRules) -> Self {
        Self { matches: 21, mover: 0 }
    }

    fn rules(&self) -> NoRules {
        NoRules
    }

    fn read_position(text: &str, _: NoRules) -> Result<Self, NimError> {
        let (matches, mover) = text::first_word(text);
        match (text::read_number(matches), text::read_number(mover)) {
            (Some(matches), Some(mover @ 0..=1)) => Ok(Self { matches, mover }),
            _ => Err(NimError::BadPosition),
        }
    }

    fn read_action(&self, text: &str) -> Result<u8, NimError> {
        self.actions()
            .find(|&legal| Some(legal) == text::read_number(text))
            .ok_or(NimError::BadTake)
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Nim::initial(NoRules);
    println!("There are {} ways to play ten moves.\n", perft(&start, 10)?);

    // The search sees to the end of so small a game, and needs no evaluation.
    let (mut game, mut searcher) = (History::new(start), Searcher::new());
    while let Ok(report) = searcher.search(game.position(), &|_: &Nim, _| 0, Limits::depth(21)) {
        game.play(report.best)?;
    }
    assert_eq!(game.outcome().ranking().and_then(Ranking::winner), Some(Player::ALL[0]));

    let saved = game.to_string();
    assert_eq!(saved.parse::<Record<Nim>>()?.history(), &game);
    print!("{saved}");
    Ok(())
}
