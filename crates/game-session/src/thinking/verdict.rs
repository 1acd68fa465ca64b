//! How the computer decides whether to accept an offer.
//!
//! A *ply* is a point in the game: the number of moves, throws and rulings (such as resignations)
//! before it.

use game_core::{Game, History, Player, Turn};
use game_search::{Analyst, Limits, SearchError};

use crate::host::Host;
use crate::messages::Offer;

/// The computer accepts a draw when its chance to win is under this multiple of an *even share*,
/// which is 1 divided by the number of teams.
const DRAW_THRESHOLD: f64 = 0.6;

/// This threshold applies instead in a repeated position, since the game is then going nowhere.
const REPEATED_DRAW_THRESHOLD: f64 = 1.1;

/// A position counts as repeated once it has occurred this many times.
const REPETITIONS: u32 = 3;

/// The computer declines a take-back that lowers its chance to win by this much or more. A review
/// grades a move as a blunder from the same loss, 20 percentage points.
const MAX_TAKE_BACK_COST: f64 = 0.2;

/// The most moves and throws that the computer plays out to reach a turn of its team.
const LOOK_AHEAD: u32 = 24;

/// An offer, as it is put to one computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Question {
    /// The computer that must reply.
    pub(crate) judge: Player,
    pub(crate) offer: Offer,
    /// The player who made the offer.
    pub(crate) by: Player,
    /// The ply that the game would be at if the offer were accepted.
    #[cfg_attr(feature = "serde", serde(rename = "place"))]
    pub(crate) target: usize,
}

/// Returns whether the computer accepts an offer. It accepts any offer from its own team.
pub(super) fn accepts_offer<G: Host>(
    game: &History<G>,
    question: Question,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<bool, SearchError> {
    if game.start().team_of(question.judge) == game.start().team_of(question.by) {
        return Ok(true);
    }
    let mut judge = Judge { player: question.judge, engine, limits };
    match question.offer {
        Offer::Draw => judge.accepts_draw(game),
        Offer::TakeBack => judge.accepts_take_back(game, question.target),
    }
}

/// The computer that judges an offer, with the engine and the limits that it thinks with.
struct Judge<'caller, G: Host> {
    player: Player,
    engine: &'caller mut G::Engine,
    limits: Limits<'caller>,
}

impl<G: Host> Judge<'_, G> {
    fn accepts_draw(&mut self, game: &History<G>) -> Result<bool, SearchError> {
        let position = game.position();
        let even_share = 1.0 / count_teams(position) as f64;
        let is_repeated = game.occurrences() >= REPETITIONS;
        let threshold = if is_repeated { REPEATED_DRAW_THRESHOLD } else { DRAW_THRESHOLD };
        Ok(self.chance(position, LOOK_AHEAD)? < threshold * even_share)
    }

    /// Returns whether the computer agrees to go back to the ply `target`.
    fn accepts_take_back(&mut self, game: &History<G>, target: usize) -> Result<bool, SearchError> {
        // A throw that is undone gets the same score again, so the player would choose a move
        // knowing the dice.
        let mut undone = (target..game.place()).filter_map(|ply| game.position_at(ply));
        if undone.any(|position| position.turn() == Turn::Chance) {
            return Ok(false);
        }

        let earlier = game.position_at(target).ok_or(SearchError::NotLegal)?;
        let chance_now = self.chance(game.position(), LOOK_AHEAD)?;
        let chance_earlier = self.chance(&earlier, LOOK_AHEAD)?;
        Ok(chance_now - chance_earlier < MAX_TAKE_BACK_COST)
    }

    /// Returns the computer's chance to finish first.
    ///
    /// Once any player has a rank, it is 1 if the computer is first, and otherwise 0.
    ///
    /// An engine is only sure to give the chance of the mover's team. So with more than two teams,
    /// the best moves and the likeliest throws are played until the computer's team is to move. If
    /// that takes `look_ahead` of them or more, the chance is an even share.
    fn chance(&mut self, position: &G, look_ahead: u32) -> Result<f64, SearchError> {
        let is_decided = position.players().any(|player| position.rank_of(player).is_some());
        if is_decided {
            let has_won = position.rank_of(self.player) == Some(1);
            return Ok(if has_won { 1.0 } else { 0.0 });
        }
        let teams = count_teams(position);
        if look_ahead == 0 {
            return Ok(1.0 / teams as f64);
        }
        if position.turn() == Turn::Chance {
            return self.chance_before_throw(position, look_ahead - 1);
        }

        let mover = SearchError::mover_of(position)?;
        let best = self.engine.rank_moves(position, 1, self.limits)?.pop();
        let best = best.ok_or(SearchError::GameOver)?;
        if position.team_of(mover) == position.team_of(self.player) {
            Ok(best.chance)
        } else if teams == 2 {
            Ok(1.0 - best.chance)
        } else {
            self.chance(&position.after(best.first), look_ahead - 1)
        }
    }

    /// Returns the average chance over all throws, or with more than two teams the chance after the
    /// likeliest throw.
    fn chance_before_throw(&mut self, position: &G, look_ahead: u32) -> Result<f64, SearchError> {
        if count_teams(position) > 2 {
            let likeliest = position.actions().max_by_key(|&throw| position.weight(throw));
            let likeliest = likeliest.ok_or(SearchError::GameOver)?;
            return self.chance(&position.after(likeliest), look_ahead);
        }

        let mut weighted_sum = 0.0;
        let mut total_weight = 0.0;
        for throw in position.actions() {
            let weight = f64::from(position.weight(throw));
            weighted_sum += weight * self.chance(&position.after(throw), look_ahead)?;
            total_weight += weight;
        }
        Ok(weighted_sum / total_weight)
    }
}

/// Counts the teams. A player without partners is a team of one.
fn count_teams(position: &impl Game) -> usize {
    position.players().filter(|&player| position.team_of(player) == player).count()
}
