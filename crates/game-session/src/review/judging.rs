//! Reviews a game, by giving each position one value and going backwards from the end.
//!
//! The move that was played is worth the value of the position that follows it. A position is worth
//! whichever is better for the mover: that move, or the best of the others. So what happened later
//! in the game corrects the searches of earlier positions, and a player's chance falls only where
//! it had a better move.
//!
//! An *entry* is a move, a throw or a ruling such as a resignation. A *ply* is a point in the game,
//! counted in entries from the start.

use alloc::{vec, vec::Vec};

use game_core::{Entry, Game, History, Player, Ruling, Turn};
use game_search::{Analyst, Chances, Limits, Query, SearchError};

use super::full::{FullReview, JudgedMove};
use crate::messages::Refusal;

/// A smaller loss than this rounds to zero at three decimals, so no better move is named for it.
const NOTICEABLE_LOSS: f64 = 0.0005;

/// The chance that is left to a mover who seems lost, as long as that is not proved.
const UNPROVED_LOSS: f64 = 0.001;

/// What the review finds about one position. `M` is the game's move.
#[derive(Clone, Copy)]
struct Value<M> {
    chances: Chances,
    /// A move that is noticeably better than the one that was played there.
    better: Option<M>,
}

impl<M> Value<M> {
    fn without_better_move(chances: Chances) -> Self {
        Self { chances, better: None }
    }
}

/// Reviews a whole game. The limits apply to each search, but the progress that they report is that
/// of the whole review.
pub(crate) fn review_game<G: Game>(
    game: &History<G>,
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<FullReview<G::Action>, Refusal> {
    let positions = positions_until_decided(game);
    let values = values_of(&positions, game.entries(), engine, limits)?;
    let last_judged_ply = positions.len() - 1;
    // Once the winner is known, the chances stay as they are.
    let chances_at =
        |ply: usize| with_every_player(game.start(), values[ply.min(last_judged_ply)].chances);

    let mut review = FullReview { moves: Vec::new(), chances: vec![chances_at(0)] };
    for (ply, (position, entry)) in game.timeline().enumerate() {
        // A forfeited turn counts as a move, though there is nothing to judge.
        if let Entry::Ruling(Ruling::Forfeit) = entry {
            review.chances.push(chances_at(ply + 1));
        }
        let Turn::Player(player) = position.turn() else { continue };
        let Entry::Action(played) = entry else { continue };
        let number = review.chances.len() as u32;
        review.chances.push(chances_at(ply + 1));
        if ply >= last_judged_ply {
            continue;
        }

        let before = chance_of(player, values[ply].chances);
        let after = chance_of(player, values[ply + 1].chances);
        let follows_throw = ply > 0
            && positions[ply - 1].turn() == Turn::Chance
            && game.entries()[ply - 1].action().is_some();
        let luck = if follows_throw {
            Some(before - chance_of(player, values[ply - 1].chances))
        } else {
            None
        };
        let better = values[ply].better;
        let judged = JudgedMove { number, place: ply, player, played, before, after, better, luck };
        review.moves.push(judged);
    }
    Ok(review)
}

/// Returns the position at each ply, until the game ends or its winner is known.
fn positions_until_decided<G: Game>(game: &History<G>) -> Vec<G> {
    let end = game.position_at(game.entries().len());
    let mut positions = Vec::new();
    for position in game.timeline().map(|(position, _)| position).chain(end) {
        positions.push(position);
        if Chances::settled(&position).is_some() {
            break;
        }
    }
    positions
}

/// Returns the value of each position, working from the last to the first. `entries[ply]` leads
/// from `positions[ply]` to the next position.
fn values_of<G: Game>(
    positions: &[G],
    entries: &[Entry<G::Action>],
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<Vec<Value<G::Action>>, Refusal> {
    if limits.is_timed() {
        // A search that is limited by time never solves the game, but a whole review can afford to.
        // This untimed call lets the engine solve it first, if it can.
        let report = |_: f64| limits.check_in(0.0);
        engine.chances(&positions[0], Limits::nodes(1).with_progress(&report))?;
    }
    let mut values: Vec<Value<G::Action>> = Vec::with_capacity(positions.len());
    for (ply, position) in positions.iter().enumerate().rev() {
        let share_done = values.len() as f64 / positions.len() as f64;
        let report = |_: f64| limits.check_in(share_done);
        let limits = limits.with_progress(&report);
        let value = match (position.turn(), entries.get(ply), values.last()) {
            (Turn::Player(_), Some(&Entry::Action(played)), Some(next)) => {
                value_of_choice(position, played, next.chances, engine, limits)?
            }
            _ => Value::without_better_move(engine.chances(position, limits)?),
        };
        if report(0.0).is_break() {
            return Err(Refusal::Cancelled);
        }
        values.push(value);
    }
    values.reverse();
    Ok(values)
}

/// Returns the value of a position where a move was played, given the chances after that move.
fn value_of_choice<G: Game>(
    position: &G,
    played: G::Action,
    after_played: Chances,
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<Value<G::Action>, SearchError> {
    let mover = SearchError::mover_of(position)?;
    let others: Vec<G::Action> = position.actions().filter(|&other| other != played).collect();
    if others.is_empty() || is_proved_win(mover, after_played) {
        return Ok(Value::without_better_move(after_played));
    }

    let analysis = engine.analyse_with(position, Query::new(limits).among(&others))?;
    let best_other = analysis.candidates.first().ok_or(SearchError::NoMoves)?;
    let gain = |chances: Chances| chance_of(mover, chances) - chance_of(mover, after_played);

    let mut after_other = best_other.chances;
    if gain(after_other) > 0.0 && !after_other.is_exact() {
        // A search overrates the move that it picks. So that move is valued again as the played
        // one was, by a search from the position after it.
        let checked = engine.chances(&position.after(best_other.first), limits)?;
        if checked.is_exact() || gain(checked) < gain(after_other) {
            after_other = checked;
        }
    }

    let best = if gain(after_other) > 0.0 { after_other } else { after_played };
    let are_both_exact = after_played.is_exact() && best_other.chances.is_exact();
    let is_proved = are_both_exact || is_proved_win(mover, best);
    let chances = if is_proved { best } else { as_estimate(position, mover, best) };
    let better = if gain(after_other) >= NOTICEABLE_LOSS { Some(best_other.first) } else { None };
    Ok(Value { chances, better })
}

fn is_proved_win(player: Player, chances: Chances) -> bool {
    chances.is_exact() && chance_of(player, chances) == 1.0
}

/// Turns the chances after one move into an estimate for the position, where another move might
/// still be better. If that one move is a proved loss, the mover keeps a small chance.
fn as_estimate(position: &impl Game, mover: Player, chances: Chances) -> Chances {
    if !chances.is_exact() || chance_of(mover, chances) > 0.0 {
        return Chances::estimated(chances.iter());
    }
    Chances::estimated(chances.iter().map(|(player, chance)| {
        if position.team_of(player) == position.team_of(mover) {
            (player, UNPROVED_LOSS)
        } else {
            (player, chance * (1.0 - UNPROVED_LOSS))
        }
    }))
}

/// Returns the same chances, with a 0 for each player who has left the game since its start.
fn with_every_player(start: &impl Game, chances: Chances) -> Chances {
    let everyone = start.players().map(|player| (player, chance_of(player, chances)));
    if chances.is_exact() { Chances::exact(everyone) } else { Chances::estimated(everyone) }
}

fn chance_of(player: Player, chances: Chances) -> f64 {
    chances.of(player).unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use dames_chinoises::{Move, Position};
    use game_core::Record;
    use game_search::{Candidate, ChooseError, Chooser, Report};

    use super::*;

    /// An engine that finds every position even, except for `position`, where it gives every move
    /// `chance`.
    struct MistakenOnce {
        position: Position,
        chance: f64,
    }

    impl Chooser<Position> for MistakenOnce {
        fn choose_move(
            &mut self,
            _: &History<Position>,
            _: Limits<'_>,
        ) -> Result<Move, ChooseError> {
            Err(ChooseError::failed("a review chooses no move"))
        }
    }

    impl Analyst<Position> for MistakenOnce {
        fn rank_moves(
            &mut self,
            position: &Position,
            lines: usize,
            _: Limits<'_>,
        ) -> Result<Vec<Candidate<Move>>, SearchError> {
            let chance = if *position == self.position { self.chance } else { 0.5 };
            let candidate = |first: Move| Candidate::new(Report::new(first, 0), chance);
            Ok(position.actions().take(lines).map(candidate).collect())
        }
    }

    #[test]
    fn one_search_that_errs_either_way_makes_no_spike() {
        let game: Record<Position> = "d1-e5 n1-m5 d2-e6 n2-m6".parse().unwrap();
        let game = game.history();
        for chance in [0.1, 0.9] {
            let mut engine = MistakenOnce { position: game.position_at(2).unwrap(), chance };
            let review = review_game(game, &mut engine, Limits::nodes(1)).unwrap();
            assert_eq!(review.moves.len(), 4);
            for judged in review.moves {
                assert_eq!(judged.before, 0.5);
                assert_eq!(judged.after, 0.5);
                assert_eq!(judged.better, None);
            }
        }
    }
}
