//! Where a game was won and lost.

use alloc::vec::Vec;
use core::fmt;

use game_core::{History, Localize, Player, Turn};
use game_search::{Limits, SearchError};

use crate::{AnyMove, Refusal, host::Host};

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
        match self.before - self.after {
            0.2.. => Grade::Blunder,
            0.1.. => Grade::Mistake,
            0.05.. => Grade::Inaccuracy,
            _ => Grade::Good,
        }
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

    pub(crate) fn of<G: Host>(
        game: &History<G>,
        engine: &mut G::Engine,
        limits: Limits<'_>,
    ) -> Result<Self, Refusal> {
        let (mut moves, mut number, mut unthrown) = (Vec::new(), 0, None);
        for (place, (position, entry)) in game.timeline().enumerate() {
            let report = |_: f64| limits.check_in(place as f64 / game.entries().len() as f64);
            let limits = limits.with_progress(&report);
            if position.players().any(|player| position.rank_of(player).is_some()) {
                break;
            }
            let before_throw = core::mem::replace(
                &mut unthrown,
                Some(position).filter(|_| position.turn() == Turn::Chance),
            );
            number += u32::from(entry == game_core::Entry::Ruling(game_core::Ruling::Forfeit));
            let (Turn::Player(player), Some(action)) = (position.turn(), entry.action()) else {
                continue;
            };
            let best = position.analyse(engine, 1, limits)?.pop().ok_or(SearchError::GameOver)?;
            let after = if best.first == action {
                best.chance
            } else {
                position.chance_after(engine, action, limits)?
            };
            let average = before_throw
                .map(|unthrown| average_chance(&unthrown, engine, limits))
                .transpose()?;
            report(0.0).continue_value().ok_or(Refusal::Cancelled)?;
            number += 1;
            moves.push(ReviewedMove {
                number,
                place,
                player,
                played: position.as_move(action).ok_or(SearchError::NotLegal)?,
                before: best.chance.max(after),
                after,
                better: position.as_move(best.first).filter(|_| best.chance - after >= 0.0005),
                luck: average.map(|average| best.chance - average),
            });
        }
        Ok(Self { moves })
    }
}

/// The chance of the player who is about to throw.
fn average_chance<G: Host>(
    position: &G,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<f64, SearchError> {
    let (mut sum, mut weights) = (0.0, 0.0);
    for throw in position.actions() {
        let (mut thrown, weight) = (*position, f64::from(position.weight(throw)));
        thrown.apply_unchecked(throw);
        sum += weight * thrown.analyse(engine, 1, limits)?.first().map_or(0.0, |best| best.chance);
        weights += weight;
    }
    Ok(sum / weights)
}
