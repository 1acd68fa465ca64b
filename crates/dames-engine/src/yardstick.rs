//! Simple players whose methods never change, to measure other players against.

use alloc::vec::Vec;

use dames_chinoises::{Colour, History, Move, Position, Seats};
use game_core::Game;
use game_core::{Player, keyword_option, random};
use game_core::{mix, random::seeded};
use game_search::{ChooseError, Chooser, Evaluator, Limits, SearchError, Searcher, WIN};

use crate::evaluation::View;

/// A simple player whose method never changes, to measure others against.
///
/// All but [`Random`](Self::Random) judge a colour by its *distance to go*: the steps from each of
/// its pegs to the tip of its goal, with the last peg counted three times. Unlike the engine, they
/// do nothing to avoid blocking a goal or repeating moves, so their games may not end.
///
/// ```
/// use dames_chinoises::Position;
/// use dames_engine::Yardstick;
///
/// let position = Position::default();
/// assert!(position.is_legal(Yardstick::TwoMoves.choose(&position, 1)?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Yardstick {
    /// `random` plays any legal move.
    Random,
    /// `two-moves` plans its best two moves in a row as if nobody else moved, and plays the first.
    TwoMoves,
    /// `four-ply` searches every line four plies deep by alpha-beta. It scores a position by its
    /// rivals' distance to go less its own. Being home is a win, and any other end is a loss.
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
    /// Returns the player's move. The seed decides between moves that it likes equally.
    ///
    /// # Errors
    ///
    /// Returns [`SearchError::GameOver`] if the game is over.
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
                let mut searcher = Searcher::with_table_bytes(1 << 18);
                let limits = Limits::depth(4).with_seed(seed);
                Some(searcher.search(position, &Distance { rivals }, limits)?.best)
            }
        };
        chosen.ok_or(SearchError::GameOver)
    }
}

impl Chooser<Position> for Yardstick {
    /// Returns the move of [`choose`](Self::choose). Of the limits, only the seed counts.
    fn choose_move(&mut self, game: &History, limits: Limits<'_>) -> Result<Move, ChooseError> {
        SearchError::mover_in(game)?;
        Ok(self.choose(game.position(), limits.seed())?)
    }
}

fn distance_to_go(position: &Position, colour: Colour) -> i32 {
    let view = View::of(position, colour);
    let mut total = 0;
    let mut of_last_peg = 0;
    for peg in position.pegs(colour).iter_unordered() {
        total += view.distance(peg);
        of_last_peg = of_last_peg.max(view.distance(peg));
    }
    total + 2 * of_last_peg
}

/// Returns each legal move with the position after it.
fn children(position: Position) -> impl Iterator<Item = (Move, Position)> {
    position.legal_moves().into_iter().map(move |played| (played, position.after(played)))
}

/// Returns the first of the two moves in a row that leave the mover the least distance to go.
fn best_of_two(position: &Position, mover: Colour, seed: u64) -> Option<Move> {
    let key = |(_, child): &(Move, Position)| {
        let second_moves = child.with_mover(mover).into_iter().flat_map(children);
        // `None`, for a colour that is home after one move, sorts first.
        let after_two = second_moves.map(|(_, end)| distance_to_go(&end, mover)).min();
        (after_two, distance_to_go(child, mover), mix(seed ^ child.stable_hash()))
    };
    children(*position).min_by_key(key).map(|(played, _)| played)
}

/// The evaluation of [`Yardstick::FourPly`].
struct Distance {
    rivals: Seats,
}

impl Evaluator<Position> for Distance {
    fn evaluate(&self, position: &Position, player: Player) -> i32 {
        let rivals: i32 = self.rivals.iter().map(|rival| distance_to_go(position, rival)).sum();
        rivals - self.rivals.len().max(1) as i32 * distance_to_go(position, player.into())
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
