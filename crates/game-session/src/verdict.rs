//! How the computer judges an offer.

use game_core::{Game, History, Player, Turn};
use game_search::{Analyst, Limits, SearchError};

/// It accepts a draw when its chance to win is under this part of an even share.
const DRAW_BELOW: f64 = 0.6;

/// The same once the position has occurred three times, since the game is then going nowhere.
const REPEATED_DRAW_BELOW: f64 = 1.1;

/// It refuses a take-back that costs it this much of its chance, which is what a blunder gives.
const TAKE_BACK_COST: f64 = 0.2;

/// The most actions that it plays out to reach a turn of its own.
const LOOK_AHEAD: u32 = 24;

/// One computer player, with what it thinks by.
pub(crate) struct Judge<'caller, E> {
    pub(crate) player: Player,
    pub(crate) engine: &'caller mut E,
    pub(crate) limits: Limits<'caller>,
}

impl<E> Judge<'_, E> {
    pub(crate) fn accepts_draw<G: Game>(&mut self, game: &History<G>) -> Result<bool, SearchError>
    where
        E: Analyst<G>,
    {
        let position = game.position();
        let even_share = 1.0 / count_sides(position) as f64;
        let part = if game.occurrences() >= 3 { REPEATED_DRAW_BELOW } else { DRAW_BELOW };
        Ok(self.chance(position, LOOK_AHEAD)? < part * even_share)
    }

    /// Whether it agrees to go back to this place.
    pub(crate) fn accepts_take_back<G: Game>(
        &mut self,
        game: &History<G>,
        place: usize,
    ) -> Result<bool, SearchError>
    where
        E: Analyst<G>,
    {
        // Throws come again as they fell, so the player would choose knowing the dice.
        let mut undone = (place..game.place()).filter_map(|place| game.position_at(place));
        if undone.any(|position| position.turn() == Turn::Chance) {
            return Ok(false);
        }
        let before = game.position_at(place).ok_or(SearchError::NotLegal)?;
        let cost = self.chance(game.position(), LOOK_AHEAD)? - self.chance(&before, LOOK_AHEAD)?;
        Ok(cost < TAKE_BACK_COST)
    }

    /// Its chance to finish first. An engine rates only the mover's moves, so with more than two
    /// sides the others' best moves and likeliest throws are played until its own turn comes.
    fn chance<G: Game>(&mut self, position: &G, look_ahead: u32) -> Result<f64, SearchError>
    where
        E: Analyst<G>,
    {
        if position.players().any(|player| position.rank_of(player).is_some()) {
            return Ok(f64::from(position.rank_of(self.player) == Some(1)));
        }
        let sides = count_sides(position);
        let Some(look_ahead) = look_ahead.checked_sub(1) else { return Ok(1.0 / sides as f64) };
        if position.turn() == Turn::Chance {
            return self.chance_before_throw(position, look_ahead);
        }
        let mover = SearchError::mover_of(position)?;
        let best = self.engine.rank_moves(position, 1, self.limits)?.pop();
        let best = best.ok_or(SearchError::GameOver)?;
        if position.team_of(mover) == position.team_of(self.player) {
            Ok(best.chance)
        } else if sides == 2 {
            Ok(1.0 - best.chance)
        } else {
            self.chance(&position.after(best.first), look_ahead)
        }
    }

    fn chance_before_throw<G: Game>(
        &mut self,
        position: &G,
        look_ahead: u32,
    ) -> Result<f64, SearchError>
    where
        E: Analyst<G>,
    {
        if count_sides(position) > 2 {
            let likeliest = position.actions().max_by_key(|&throw| position.weight(throw));
            let likeliest = likeliest.ok_or(SearchError::GameOver)?;
            return self.chance(&position.after(likeliest), look_ahead);
        }
        average_over_throws(position, |thrown| self.chance(thrown, look_ahead))
    }
}

/// The average of a value over the outcomes of chance, each by its weight.
fn average_over_throws<G: Game>(
    position: &G,
    mut value: impl FnMut(&G) -> Result<f64, SearchError>,
) -> Result<f64, SearchError> {
    let mut sum = 0.0;
    let mut weights = 0.0;
    for throw in position.actions() {
        let weight = f64::from(position.weight(throw));
        sum += weight * value(&position.after(throw))?;
        weights += weight;
    }
    Ok(sum / weights)
}

fn count_sides(position: &impl Game) -> usize {
    position.players().filter(|&player| position.team_of(player) == player).count()
}
