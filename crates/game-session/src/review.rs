//! Where a game was won and lost.

use alloc::vec::Vec;
use core::fmt;

use game_core::{Entry, Game, History, Localize, Player, Ruling, Turn};
use game_search::{Analyst, Limits, SearchError};

use crate::{any::AnyMove, refusal::Refusal, verdict::average_over_throws};

/// A move that is worse than the best by less than this is as good, to a tenth of a point.
const NOTICEABLE_LOSS: f64 = 0.0005;

/// How much of its chance a move gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Grade {
    /// Under 5 points in 100.
    Good,
    /// 5 or more.
    Inaccuracy,
    /// 10 or more.
    Mistake,
    /// 20 or more.
    Blunder,
}

impl Grade {
    fn of_loss(loss: f64) -> Self {
        match loss {
            0.2.. => Self::Blunder,
            0.1.. => Self::Mistake,
            0.05.. => Self::Inaccuracy,
            _ => Self::Good,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["good", "inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

impl Localize for Grade {
    fn fmt_french(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["bon", "imprécision", "erreur", "gaffe"][*self as usize])
    }
}

/// One move of a [`Review`]. Its chances are the mover's, to finish first, from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its number, from 1.
    pub number: u32,
    /// The place before it, to [go to](crate::Session::go_to) and try again.
    pub place: usize,
    /// Who moved.
    pub player: Player,
    /// The move.
    pub played: AnyMove,
    /// The chance with the best move, once any dice were thrown.
    pub before: f64,
    /// The chance after this one. What it lacks is down to skill.
    pub after: f64,
    /// The best move, if this one was worse.
    pub better: Option<AnyMove>,
    /// What the throw added to the chance, against an average one, in a game with dice.
    pub luck: Option<f64>,
}

impl ReviewedMove {
    /// How much it gave away.
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.before - self.after)
    }
}

/// The moves of a game, judged (*analyse de la partie*).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// In the order of play.
    pub moves: Vec<ReviewedMove>,
}

impl Review {
    /// The three moves at most that gave away the most, in the order of play. A good one never
    /// counts.
    pub fn turning_points(&self) -> Vec<ReviewedMove> {
        let mut worst: Vec<ReviewedMove> =
            self.moves.iter().copied().filter(|one| one.grade() > Grade::Good).collect();
        worst.sort_by(|a, b| (a.after - a.before).total_cmp(&(b.after - b.before)));
        worst.truncate(3);
        worst.sort_by_key(|one| one.place);
        worst
    }

    pub(crate) fn new<M>(judged: Vec<JudgedMove<M>>, convert: impl Fn(M) -> AnyMove) -> Self {
        let reviewed = |judged: JudgedMove<M>| {
            let JudgedMove { number, place, player, played, before, after, better, luck } =
                judged.map(&convert);
            ReviewedMove { number, place, player, played, before, after, better, luck }
        };
        Self { moves: judged.into_iter().map(reviewed).collect() }
    }
}

/// A [`ReviewedMove`] of any game, from a [`GameSession`](crate::GameSession). `M` is its move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct JudgedMove<M> {
    /// As [`ReviewedMove::number`].
    pub number: u32,
    /// As [`ReviewedMove::place`].
    pub place: usize,
    /// As [`ReviewedMove::player`].
    pub player: Player,
    /// As [`ReviewedMove::played`].
    pub played: M,
    /// As [`ReviewedMove::before`].
    pub before: f64,
    /// As [`ReviewedMove::after`].
    pub after: f64,
    /// As [`ReviewedMove::better`].
    pub better: Option<M>,
    /// As [`ReviewedMove::luck`].
    pub luck: Option<f64>,
}

impl<M> JudgedMove<M> {
    /// How much it gave away.
    pub fn grade(&self) -> Grade {
        Grade::of_loss(self.before - self.after)
    }

    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> JudgedMove<N> {
        let Self { number, place, player, played, before, after, better, luck } = self;
        let played = convert(played);
        let better = better.map(convert);
        JudgedMove { number, place, player, played, before, after, better, luck }
    }
}

/// Judges each move until the winner is known.
pub(crate) fn judge_moves<G: Game>(
    game: &History<G>,
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<Vec<JudgedMove<G::Action>>, Refusal> {
    let mut moves = Vec::new();
    let mut number = 0;
    let mut previous: Option<G> = None;
    for (place, (position, entry)) in game.timeline().enumerate() {
        if position.players().any(|player| position.rank_of(player).is_some()) {
            break;
        }
        let unthrown = previous.replace(position).filter(|before| before.turn() == Turn::Chance);
        if entry == Entry::Ruling(Ruling::Forfeit) {
            number += 1;
        }
        let (Turn::Player(player), Entry::Action(played)) = (position.turn(), entry) else {
            continue;
        };
        number += 1;

        let report = |_: f64| limits.check_in(place as f64 / game.entries().len() as f64);
        let limits = limits.with_progress(&report);
        let best = engine.rank_moves(&position, 1, limits)?.pop().ok_or(SearchError::GameOver)?;
        let after = if best.first == played {
            best.chance
        } else {
            engine.rate_move(&position, played, limits)?.chance
        };
        let luck = match unthrown {
            Some(unthrown) => Some(best.chance - average_chance(&unthrown, engine, limits)?),
            None => None,
        };
        if report(0.0).is_break() {
            return Err(Refusal::Cancelled);
        }

        let before = best.chance.max(after);
        let better = if best.chance - after >= NOTICEABLE_LOSS { Some(best.first) } else { None };
        moves.push(JudgedMove { number, place, player, played, before, after, better, luck });
    }
    Ok(moves)
}

/// The chance of the player who is about to throw.
fn average_chance<G: Game>(
    position: &G,
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<f64, SearchError> {
    average_over_throws(position, |thrown| {
        Ok(engine.rank_moves(thrown, 1, limits)?.first().map_or(0.0, |best| best.chance))
    })
}
