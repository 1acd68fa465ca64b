use alloc::vec::Vec;

use dames_chinoises::{Colour, History, Move, Position, Seats};
use game_core::Game;
use game_core::{Player, keyword_option, random};
use game_core::{mix, random::seeded};
use game_search::{ChooseError, Chooser, Evaluator, Limits, SearchError, Searcher, WIN};

use crate::view::View;

/// A simple player whose method never changes, to measure others against.
///
/// Two of them go by one measure: the sum of a colour's distances to the tip of its goal, plus
/// twice that of its last peg. They keep no rules of conduct, so their games may not end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Yardstick {
    /// `random`: any legal move.
    Random,
    /// `two-moves`: the first of the best two moves in a row, as if nobody else moved.
    TwoMoves,
    /// `four-ply`: full-width alpha-beta, four moves deep, on the rivals' measure less its own.
    /// Being home is a win, and the end of the game before that a loss.
    FourPly,
}

keyword_option!(
    Yardstick,
    "yardstick",
    "random, two-moves or four-ply",
    Random = "random",
    TwoMoves = "two-moves",
    FourPly = "four-ply"
);

impl Yardstick {
    /// Its move. The seed decides between those that it likes equally.
    ///
    /// # Errors
    ///
    /// The game is over.
    pub fn choose(self, position: &Position, seed: u64) -> Result<Move, SearchError> {
        let mover = position.mover().ok_or(SearchError::GameOver)?;
        let seed = mix(seed) ^ position.stable_hash();
        let chosen = match self {
            Self::Random => random::action(position, &mut seeded(position, seed)),
            Self::TwoMoves => best_of_two(position, mover, seed),
            Self::FourPly => {
                let team = position.rules().teams().of(mover);
                let rivals =
                    position.playing().iter().filter(|&rival| !team.contains(rival)).collect();
                let (mut searcher, limits) =
                    (Searcher::with_table_bytes(1 << 18), Limits::depth(4));
                Some(searcher.search(position, &Distance { rivals }, limits.with_seed(seed))?.best)
            }
        };
        chosen.ok_or(SearchError::GameOver)
    }
}

impl Chooser<Position> for Yardstick {
    /// The move of [`choose`](Self::choose). Of the limits, only the seed counts.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Move, ChooseError> {
        SearchError::mover_in(game)?;
        Ok(self.choose(game.position(), limits.seed())?)
    }
}

fn measure(position: &Position, colour: Colour) -> i32 {
    let distances =
        position.pegs(colour).iter_unordered().map(|peg| View::of(position, colour).distance(peg));
    let (sum, rear) = distances.fold((0, 0), |(sum, rear), next| (sum + next, next.max(rear)));
    sum + 2 * rear
}

fn children(position: Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().map(move |played| (played, position.after(played)))
}

fn best_of_two(position: &Position, mover: Colour, seed: u64) -> Option<Move> {
    let key = |(_, child): &(Move, Position)| {
        let seconds = child.with_mover(mover).into_iter().flat_map(children);
        // `None`, for a colour that is home after one move, sorts first.
        let after_two = seconds.map(|(_, end)| measure(&end, mover)).min();
        (after_two, measure(child, mover), mix(seed ^ child.stable_hash()))
    };
    children(*position).min_by_key(key).map(|(played, _)| played)
}

struct Distance {
    rivals: Seats,
}

impl Evaluator<Position> for Distance {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let rivals: i32 = self.rivals.iter().map(|rival| measure(position, rival)).sum();
        rivals - self.rivals.len().max(1) as i32 * measure(position, player.into())
    }

    fn settled(&self, position: &Position, player: Player) -> Option<i32> {
        let is_home = position.place(player.into()).is_some();
        (is_home || position.is_over()).then_some(if is_home { WIN } else { -WIN })
    }

    fn candidates(&self, position: &Position, moves: &mut Vec<(Move, i32)>) {
        if let Some(view) = position.mover().map(|mover| View::of(position, mover)) {
            moves.extend(position.legal_moves().into_iter().map(|next| (next, view.gain(next))));
        }
    }
}
