//! Gives each position of a game one value, going backwards from its end.
//!
//! The move that was played is worth the value of the position that follows it. A position is worth
//! the better of that and of the mover's best other move. So what the game itself revealed corrects
//! the searches before it, and a chance falls only where the mover had something better.

use alloc::{vec, vec::Vec};

use game_core::{Entry, Game, History, Player, Ruling, Turn};
use game_search::{Analyst, Chances, Limits, Query, SearchError};

use super::full::{FullReview, JudgedMove};
use crate::refusal::Refusal;

/// A move that is worse than the best by less than this is as good, to a tenth of a point.
const NOTICEABLE_LOSS: f64 = 0.0005;

/// The chance that is left to a mover who seems lost, as long as that is not proved.
const UNPROVED_LOSS: f64 = 0.001;

/// What is found about one position.
#[derive(Clone, Copy)]
struct Value<M> {
    chances: Chances,
    /// A move that is noticeably better than the one that was played there.
    better: Option<M>,
}

impl<M> Value<M> {
    fn of(chances: Chances) -> Self {
        Self { chances, better: None }
    }
}

/// Reviews a whole game. The limits are for each search, and their progress is that of the whole.
pub(crate) fn review_game<G: Game>(
    game: &History<G>,
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<FullReview<G::Action>, Refusal> {
    let positions = positions_until_decided(game);
    let values = values_of(&positions, game.entries(), engine, limits)?;
    let last = positions.len() - 1;
    let chances_at = |place: usize| with_leavers(game.start(), values[place.min(last)].chances);

    let mut review = FullReview { moves: Vec::new(), chances: vec![chances_at(0)] };
    for (place, (position, entry)) in game.timeline().enumerate() {
        let (player, played) = match (position.turn(), entry) {
            (Turn::Player(player), Entry::Action(played)) => (player, played),
            (_, Entry::Ruling(Ruling::Forfeit)) => {
                review.chances.push(chances_at(place + 1));
                continue;
            }
            _ => continue,
        };
        let number = review.chances.len() as u32;
        review.chances.push(chances_at(place + 1));
        if place >= last {
            continue;
        }
        let before = chance_of(player, values[place].chances);
        let after = chance_of(player, values[place + 1].chances);
        let follows_throw = place > 0
            && positions[place - 1].turn() == Turn::Chance
            && game.entries()[place - 1].action().is_some();
        let luck = follows_throw.then(|| before - chance_of(player, values[place - 1].chances));
        let better = values[place].better;
        review.moves.push(JudgedMove {
            number,
            place,
            player,
            played,
            before,
            after,
            better,
            luck,
        });
    }
    Ok(review)
}

/// The position at each place, up to the end of the game or the one where first place is taken.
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

/// The value of each position. The entry with the same index leads to the next one.
fn values_of<G: Game>(
    positions: &[G],
    entries: &[Entry<G::Action>],
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<Vec<Value<G::Action>>, Refusal> {
    if limits.is_timed() {
        // A search that is limited by time starts no solve, but a whole review can afford one.
        let report = |_: f64| limits.check_in(0.0);
        engine.chances(&positions[0], Limits::nodes(1).with_progress(&report))?;
    }
    let mut values: Vec<Value<G::Action>> = Vec::with_capacity(positions.len());
    for (place, position) in positions.iter().enumerate().rev() {
        let share_done = values.len() as f64 / positions.len() as f64;
        let report = |_: f64| limits.check_in(share_done);
        let limits = limits.with_progress(&report);
        let value = match (position.turn(), entries.get(place), values.last()) {
            (Turn::Player(_), Some(&Entry::Action(played)), Some(next)) => {
                value_of_choice(position, played, next.chances, engine, limits)?
            }
            _ => Value::of(engine.chances(position, limits)?),
        };
        if report(0.0).is_break() {
            return Err(Refusal::Cancelled);
        }
        values.push(value);
    }
    values.reverse();
    Ok(values)
}

/// The value of a position where a move was played, given the chances that followed it.
fn value_of_choice<G: Game>(
    position: &G,
    played: G::Action,
    after_played: Chances,
    engine: &mut impl Analyst<G>,
    limits: Limits<'_>,
) -> Result<Value<G::Action>, SearchError> {
    let mover = SearchError::mover_of(position)?;
    let others: Vec<G::Action> = position.actions().filter(|&other| other != played).collect();
    let is_proved_win = after_played.is_exact() && chance_of(mover, after_played) == 1.0;
    if others.is_empty() || is_proved_win {
        return Ok(Value::of(after_played));
    }
    let analysis = engine.analyse_with(position, Query::new(limits).among(&others))?;
    let best_other = analysis.candidates.first().ok_or(SearchError::NoMoves)?;
    let gain = |chances: Chances| chance_of(mover, chances) - chance_of(mover, after_played);

    let mut after_other = best_other.chances;
    if gain(after_other) > 0.0 && !after_other.is_exact() {
        // A search flatters the move that it picks. So that move must also hold up as the played
        // one did, in a search from the position after it.
        let checked = engine.chances(&position.after(best_other.first), limits)?;
        if checked.is_exact() || gain(checked) < gain(after_other) {
            after_other = checked;
        }
    }

    let best = if gain(after_other) > 0.0 { after_other } else { after_played };
    let wins = best.is_exact() && chance_of(mover, best) == 1.0;
    let is_proved = wins || (after_played.is_exact() && best_other.chances.is_exact());
    Ok(Value {
        chances: if is_proved { best } else { as_estimate(position, mover, best) },
        better: (gain(after_other) >= NOTICEABLE_LOSS).then_some(best_other.first),
    })
}

/// The chances after one move as those of the position, where another move might still be better.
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

/// The same chances, with 0 for each player who has left the game since its start.
fn with_leavers(start: &impl Game, chances: Chances) -> Chances {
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

    /// It finds every position even, except one in which it gives each move another chance.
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
                assert_eq!((judged.before, judged.after, judged.better), (0.5, 0.5, None));
            }
        }
    }
}
