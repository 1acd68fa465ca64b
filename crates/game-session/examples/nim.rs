//! Nim, as a game of your own. It gets perft, records, search and a whole session from the
//! traits that it implements.
//!
//! Two players take one to three matches in turn, and whoever takes the last one wins.

use std::fmt;

use game_session::game_core::{
    Game, History, NoRules, Notation, Player, Ranking, StableHash, Turn, perft, text,
};
use game_session::game_search::{
    Analyst, Candidate, ChooseError, Chooser, Report, SearchError, Searcher, SystemClock, WIN,
};
use game_session::{
    GameSession, Grade, Host, Language, Level, Limits, Localize, Next, Offer, Refusal, Request,
    Seat,
};

/// A position of Nim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Nim {
    matches: u8,
    /// The index of the player to move, 0 or 1.
    mover: usize,
}

#[derive(Debug, thiserror::Error)]
enum NimError {
    #[error("take one to three of the matches that are left")]
    BadTake,
    #[error("a position is a number of matches, then 0 or 1 for the mover")]
    BadPosition,
}

/// Why the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct LastMatch;

impl fmt::Display for LastMatch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("last match")
    }
}

impl Localize for LastMatch {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("dernière allumette")
    }
}

impl Game for Nim {
    type Action = u8;
    type Error = NimError;
    type Reason = LastMatch;

    fn players(&self) -> impl Iterator<Item = Player> {
        Player::ALL.into_iter().take(2)
    }

    fn turn(&self) -> Turn {
        let mover = Player::ALL[self.mover];
        let other = Player::ALL[1 - self.mover];
        match self.matches {
            0 => Turn::Over(Ranking::by_key([(other, 1), (mover, 2)])),
            _ => Turn::Player(mover),
        }
    }

    fn reason(&self) -> Option<LastMatch> {
        if self.matches == 0 { Some(LastMatch) } else { None }
    }

    fn actions(&self) -> impl Iterator<Item = u8> {
        1..=self.matches.min(3)
    }

    fn apply(&mut self, taken: u8) -> Result<(), NimError> {
        if !self.actions().any(|legal| legal == taken) {
            return Err(NimError::BadTake);
        }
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
        let taken: u8 = text::read_number(text).ok_or(NimError::BadTake)?;
        self.actions().find(|&legal| legal == taken).ok_or(NimError::BadTake)
    }
}

impl Localize for NimError {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BadTake => "prenez une à trois des allumettes qui restent",
            Self::BadPosition => "une position est un nombre d'allumettes, puis 0 ou 1",
        })
    }
}

/// The computer's player. Its search sees to the end of so small a game, and needs no evaluation.
#[derive(Default)]
struct Engine;

impl Analyst<Nim> for Engine {
    fn rank_moves(
        &mut self,
        position: &Nim,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<u8>>, SearchError> {
        let mut searcher = Searcher::with_table_bytes(4096);
        let no_evaluation = |_: &Nim, _| 0;
        let reports = searcher.rank(position, &no_evaluation, limits)?;
        let candidate = |report: Report<u8>| {
            // A score runs from -WIN to WIN, and a chance from 0 to 1.
            let chance = (1.0 + f64::from(report.score) / f64::from(WIN)) / 2.0;
            Candidate::new(report, chance)
        };
        Ok(reports.into_iter().take(lines).map(candidate).collect())
    }
}

impl Chooser<Nim> for Engine {
    fn choose_move(&mut self, game: &History<Nim>, limits: Limits<'_>) -> Result<u8, ChooseError> {
        let best = self.rank_moves(game.position(), 1, limits)?.pop();
        Ok(best.ok_or(SearchError::GameOver)?.first)
    }
}

impl Host for Nim {
    type Engine = Engine;
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let start = Nim::initial(NoRules);
    println!("There are {} ways to play ten moves.\n", perft(&start, 10)?);

    let [person, computer, ..] = Player::ALL;
    let mut session = GameSession::new(start, 7);
    session.set_name(person, "Ann")?;
    session.set_seat(computer, Seat::Computer(Level::Expert));

    // The session checks who acts, and the game checks the move.
    assert_eq!(session.play_as(computer, 1), Err(Refusal::ComputerSeat));
    assert_eq!(session.play_as(person, 4).unwrap_err().code(), "illegal-move");

    // Ann misses the winning move, so the computer declines a draw.
    let mut events = session.play_as(person, 2)?;
    events.extend(session.act_as(person, &Request::Offer(Offer::Draw))?);
    while session.next() != Next::Over {
        let more = if let Next::Move(player) = session.next() {
            session.play_as(player, 1)?
        } else if let Some(job) = session.job() {
            let answer = job.run(&mut Engine, job.limits(&SystemClock))?;
            session.take_answer(answer)?
        } else {
            session.advance()?
        };
        events.extend(more);
        // A server would store the session after each change.
        session = serde_json::from_str(&serde_json::to_string(&session)?)?;
    }
    for event in &events {
        println!("{}", session.describe(event, Language::English));
    }
    assert_eq!(session.winners(), [computer]);

    let review = session.full_review(Limits::depth(21))?.moves;
    assert_eq!(review[0].grade(), Grade::Blunder);
    assert_eq!(review[0].better, Some(1));

    let saved = session.to_text()?;
    assert_eq!(GameSession::<Nim>::from_record(saved.parse()?, 7).view(), session.view());
    print!("\n{saved}");
    Ok(())
}
