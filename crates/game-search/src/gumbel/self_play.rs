//! Plays the tree search against itself.

use alloc::vec::Vec;

use game_core::rand::{Rng, SeedableRng};
use game_core::{CompactEncoding, Turn};

use super::error::TreeError;
use super::evaluations::{Evaluations, Logits, check_same_layout};
use super::samples::{PlayedMove, Samples};
use super::settings::TreeSettings;
use super::tree::Tree;
use crate::batch::starts::{SeededRng, Starts, throw_dice};
use crate::{EncodedPositions, SearchError};

/// A start is drawn again, up to this many times, if its first throw ends the game.
const MAX_DRAWS: usize = 100_000;

/// Games that a [`TreeSearch`](crate::TreeSearch) plays against itself side by side, which give
/// [`Samples`] to train its model on.
///
/// It is driven as the search is, by [`leaves`](Self::leaves) and [`submit`](Self::submit), and
/// never finishes. A game ends once it [is decided](game_core::Encoding::is_decided), or at the
/// move limit, and a new one takes its place. A forced move is evaluated but not searched.
///
/// ```
/// use game_search::{Logits, SelfPlay, TreeSettings};
/// use puluc::Position;
///
/// let start = Position::start("pieces=2".parse()?);
/// let mut play = SelfPlay::new(&[start], 16, TreeSettings::new(8), 1)?;
/// while play.sample_count() < 100 {
///     let leaves = play.leaves();
///     let logits = vec![0.0; leaves.all_actions().len()];
///     let values = vec![0.0; leaves.len()];
///     play.submit(Logits::Legal(&logits), &values)?;
/// }
/// let samples = play.take_samples();
/// assert_eq!(samples.policies.len(), samples.positions.all_actions().len());
/// assert_eq!(samples.returns.len(), 2 * samples.positions.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct SelfPlay<G: CompactEncoding> {
    starts: Starts<G>,
    discount: f32,
    move_limit: u32,
    with_symmetries: bool,
    games: Vec<GameInPlay<G>>,
    leaves: EncodedPositions<G>,
    /// The next leaves are gathered here while the answers for `leaves` are read.
    next_leaves: EncodedPositions<G>,
    samples: Samples<G>,
}

/// One game: its moves so far, and the search for its next move.
#[derive(Clone, Debug)]
struct GameInPlay<G: CompactEncoding> {
    moves: Vec<PlayedMove<G>>,
    tree: Tree<G>,
}

impl<G: CompactEncoding> GameInPlay<G> {
    /// Begins a new game, and the search for its first move.
    fn restart(&mut self, starts: &Starts<G>, leaves: &mut EncodedPositions<G>) {
        self.moves.clear();
        let mut draws = (0..MAX_DRAWS).map(|_| starts.draw(&mut self.tree.rng));
        let start = draws.find(|start| !start.is_decided());
        self.search(start.expect("the dice should leave a move to make from some start"), leaves);
    }

    /// Begins the search of a position, which becomes one of the `leaves`.
    fn search(&mut self, position: G, leaves: &mut EncodedPositions<G>) {
        let Turn::Player(mover) = position.turn() else {
            unreachable!("the dice are thrown, and the game is not decided");
        };
        self.tree.start(position, mover, leaves);
        self.tree.skip_if_forced();
    }

    /// Plays the move that the search has chosen, and returns the position after any throw.
    fn play(&mut self) -> G {
        let position = *self.tree.root();
        let decision = self.tree.decision();
        let mut next = position.after(decision.action);
        throw_dice(&mut next, &mut self.tree.rng);
        self.moves.push(PlayedMove { position, decision });
        next
    }
}

impl<G: CompactEncoding> SelfPlay<G> {
    /// Starts `games` games side by side, each from one of these starts, with a limit of 1,000
    /// moves.
    ///
    /// # Errors
    ///
    /// Returns [`TreeError::BadSetting`] if there is no start or no game, or a setting is out of
    /// range, and [`TreeError::TooLarge`] if there are too many games. Returns
    /// [`TreeError::NoMove`] for a start that is already decided, and [`TreeError::OtherEncoding`]
    /// if the starts' boards or numbers of players differ.
    ///
    /// # Panics
    ///
    /// Panics if the dice always end the game before its first move.
    pub fn new(
        starts: &[G],
        games: usize,
        settings: TreeSettings,
        seed: u64,
    ) -> Result<Self, TreeError> {
        settings.check()?;
        settings.check_size(games)?;
        if games == 0 {
            return Err(TreeError::BadSetting { name: "games", expected: "at least 1" });
        }
        if let Some(root) = starts.iter().position(G::is_decided) {
            return Err(TreeError::NoMove { root, cause: SearchError::GameOver });
        }
        check_same_layout(starts)?;
        let Ok(starts) = Starts::new(starts) else {
            return Err(TreeError::BadSetting { name: "starts", expected: "at least 1 position" });
        };

        let mut seeds = SeededRng::seed_from_u64(seed);
        let new_game = |_| GameInPlay {
            moves: Vec::new(),
            tree: Tree::new(settings, SeededRng::seed_from_u64(seeds.next_u64())),
        };
        let mut play = Self {
            starts,
            discount: settings.discount,
            move_limit: 1000,
            with_symmetries: false,
            games: (0..games).map(new_game).collect(),
            leaves: EncodedPositions::default(),
            next_leaves: EncodedPositions::default(),
            samples: Samples::default(),
        };
        play.restart_all();
        Ok(play)
    }

    /// Begins each game with up to this many random moves, as
    /// [`Batch::with_opening`](crate::Batch::with_opening) does, and starts every game again. These
    /// moves give no samples.
    #[must_use]
    pub fn with_opening(mut self, moves: u16) -> Self {
        if self.starts.max_opening_moves != moves {
            self.starts.max_opening_moves = moves;
            self.restart_all();
        }
        self
    }

    /// Truncates a game after this many searched moves, and at least one.
    #[must_use]
    pub fn with_move_limit(self, move_limit: u32) -> Self {
        Self { move_limit, ..self }
    }

    /// Sets whether each sample is followed by its images under the
    /// [symmetries that differ](game_core::Encoding::distinct_symmetries).
    #[must_use]
    pub fn with_symmetries(self, with_images: bool) -> Self {
        Self { with_symmetries: with_images, ..self }
    }

    fn restart_all(&mut self) {
        self.leaves.clear();
        for game in &mut self.games {
            game.restart(&self.starts, &mut self.leaves);
        }
    }

    /// Returns the positions that wait for the model: one from each game, or one for each outcome
    /// of a throw.
    pub fn leaves(&self) -> &EncodedPositions<G> {
        &self.leaves
    }

    /// Takes the model's policy and values for the [`leaves`](Self::leaves), and plays on.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`TreeSearch::submit`](crate::TreeSearch::submit), which also gives
    /// the layouts. Nothing changes.
    pub fn submit(&mut self, logits: Logits<'_>, values: &[f32]) -> Result<(), TreeError> {
        let evaluations = Evaluations::check(&self.leaves, logits, values)?;
        self.next_leaves.clear();
        let mut next_leaf = 0;
        for game in &mut self.games {
            game.tree.resume(&evaluations, &mut next_leaf, &mut self.next_leaves);
            if game.tree.is_waiting() {
                continue;
            }

            // The search has finished, so the game moves on.
            let next = game.play();
            if next.is_decided() || game.moves.len() >= self.move_limit as usize {
                self.samples.add_game(&game.moves, &next, self.discount, self.with_symmetries);
                game.restart(&self.starts, &mut self.next_leaves);
            } else {
                game.search(next, &mut self.next_leaves);
            }
        }
        core::mem::swap(&mut self.leaves, &mut self.next_leaves);
        Ok(())
    }

    /// Returns the number of samples that are ready to be taken.
    pub fn sample_count(&self) -> usize {
        self.samples.positions.len()
    }

    /// Takes the samples of the games that have ended since the last call. The other games go on.
    pub fn take_samples(&mut self) -> Samples<G> {
        core::mem::take(&mut self.samples)
    }
}
