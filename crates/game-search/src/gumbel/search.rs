//! The tree search of many positions at once.

use alloc::vec::Vec;

use game_core::CompactEncoding;
use game_core::rand::{Rng, SeedableRng};

use super::error::TreeError;
use super::evaluations::{Evaluations, Logits, check_same_layout};
use super::settings::TreeSettings;
use super::tree::{Decision, Tree};
use crate::batch::starts::SeededRng;
use crate::{EncodedPositions, SearchError};

/// A tree search that your model's policy and value drive, for many positions at once.
///
/// It is the Gumbel search of Danihelka and others (2022), which improves a policy with a few
/// simulations. Each player seeks its own *return* (its result, from -1 to 1), so the search serves
/// any number of players and teams. Where a move leads to a throw of dice, every outcome is
/// evaluated and weighed by its probability.
///
/// The search never calls the model. It hands out the [`leaves`](Self::leaves) of all its trees
/// together, and goes on when you [`submit`](Self::submit) their evaluations. [`run`](Self::run) is
/// that whole loop. It uses one thread, and the same seed and evaluations give the same result.
///
/// ```
/// use game_search::{Logits, TreeSearch, TreeSettings};
/// use puluc::{Move, Position, Rules};
///
/// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default())?;
/// let mut search = TreeSearch::new(TreeSettings::new(32).with_noise(0.0), 1)?;
/// search.start(&[position])?;
/// while let Some(leaves) = search.leaves() {
///     // This model knows nothing. Yours reads `leaves.observations()`.
///     let logits = vec![0.0; leaves.all_actions().len()];
///     let values = vec![0.0; leaves.len()];
///     search.submit(Logits::Legal(&logits), &values)?;
/// }
/// let decision = &search.decisions()[0];
/// assert_eq!(decision.action, Move::new(3, 5).into());
/// assert!(decision.value > 0.99);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "MCTS", alias = "AlphaZero", alias = "Gumbel")]
pub struct TreeSearch<G: CompactEncoding> {
    settings: TreeSettings,
    /// This gives each new tree its seed.
    seeds: SeededRng,
    trees: Vec<Tree<G>>,
    leaves: EncodedPositions<G>,
    /// The next leaves are gathered here while the answers for `leaves` are read.
    next_leaves: EncodedPositions<G>,
    decisions: Vec<Decision<G::Action>>,
}

impl<G: CompactEncoding> TreeSearch<G> {
    /// Returns a search that has no positions yet. The seed decides its noise.
    ///
    /// # Errors
    ///
    /// Returns [`TreeError::BadSetting`] or [`TreeError::TooLarge`] if a setting is out of range.
    pub fn new(settings: TreeSettings, seed: u64) -> Result<Self, TreeError> {
        settings.check()?;
        Ok(Self {
            settings,
            seeds: SeededRng::seed_from_u64(seed),
            trees: Vec::new(),
            leaves: EncodedPositions::default(),
            next_leaves: EncodedPositions::default(),
            decisions: Vec::new(),
        })
    }

    /// Begins to search these positions, and drops any earlier search.
    ///
    /// # Errors
    ///
    /// Returns [`TreeError::NoMove`] if a game is over or awaits a throw,
    /// [`TreeError::OtherEncoding`] if their boards or numbers of players differ, and
    /// [`TreeError::TooLarge`] if there are too many of them. Nothing changes.
    pub fn start(&mut self, roots: &[G]) -> Result<(), TreeError> {
        self.settings.check_size(roots.len())?;
        check_same_layout(roots)?;
        let mut movers = Vec::with_capacity(roots.len());
        for (root, position) in roots.iter().enumerate() {
            let mover = SearchError::mover_of(position);
            movers.push(mover.map_err(|cause| TreeError::NoMove { root, cause })?);
        }

        self.decisions.clear();
        self.leaves.clear();
        self.trees.resize_with(roots.len(), || {
            Tree::new(self.settings, SeededRng::seed_from_u64(self.seeds.next_u64()))
        });
        for ((tree, &root), mover) in self.trees.iter_mut().zip(roots).zip(movers) {
            tree.start(root, mover, &mut self.leaves);
        }
        Ok(())
    }

    /// Returns the positions that wait for the model, or `None` once the search has finished.
    ///
    /// A player is to move in each. The first leaves are the roots, in their order. After that each
    /// tree that has not finished gives one leaf, or one for each outcome of a throw.
    pub fn leaves(&self) -> Option<&EncodedPositions<G>> {
        if self.leaves.is_empty() { None } else { Some(&self.leaves) }
    }

    /// Takes the model's policy and values for the [`leaves`](Self::leaves), and searches on.
    ///
    /// A value is an expected [return](game_core::Encoding::returns), and is clamped to between -1
    /// and 1. There are two ways to give them:
    ///
    /// - Give one value for each leaf, which is its mover's. Partners get the same, and the rivals
    ///   who still play share the opposite equally.
    /// - Give one value for each player of each leaf, beginning with the mover and going round the
    ///   seats.
    ///
    /// # Errors
    ///
    /// Returns [`TreeError::LogitCount`] or [`TreeError::ValueCount`] for a wrong length,
    /// [`TreeError::BadLogit`] or [`TreeError::BadValue`] for a NaN or an infinity, and
    /// [`TreeError::NothingAsked`] if no leaves wait. Nothing changes, so the same leaves can be
    /// answered again.
    pub fn submit(&mut self, logits: Logits<'_>, values: &[f32]) -> Result<(), TreeError> {
        let evaluations = Evaluations::check(&self.leaves, logits, values)?;
        self.next_leaves.clear();
        let mut next_leaf = 0;
        for tree in self.trees.iter_mut().filter(|tree| tree.is_waiting()) {
            tree.resume(&evaluations, &mut next_leaf, &mut self.next_leaves);
        }
        core::mem::swap(&mut self.leaves, &mut self.next_leaves);
        if self.leaves.is_empty() {
            self.decisions.extend(self.trees.iter().map(Tree::decision));
        }
        Ok(())
    }

    /// Returns a decision for each root, in their order. There are none until the search has
    /// finished.
    pub fn decisions(&self) -> &[Decision<G::Action>] {
        &self.decisions
    }

    /// Searches these positions to the end. The model returns the [legal moves'
    /// logits](Logits::Legal) and then the [values](Self::submit) of the leaves that it is given.
    ///
    /// ```
    /// use game_search::{EncodedPositions, TreeSearch, TreeSettings};
    /// use puluc::{Move, Position, Rules};
    ///
    /// let model = |leaves: &EncodedPositions<Position>| {
    ///     let logits = vec![0.0; leaves.all_actions().len()];
    ///     let values = vec![0.0; leaves.len()];
    ///     (logits, values)
    /// };
    /// let position = Position::parse("1/-/-/R/-/B/-/-/-/-/0 R 2", Rules::default())?;
    /// let mut search = TreeSearch::new(TreeSettings::new(32).with_noise(0.0), 1)?;
    /// let decisions = search.run(&[position], model)?;
    /// assert_eq!(decisions[0].action, Move::new(3, 5).into());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the errors of [`start`](Self::start) and [`submit`](Self::submit).
    pub fn run(
        &mut self,
        roots: &[G],
        mut model: impl FnMut(&EncodedPositions<G>) -> (Vec<f32>, Vec<f32>),
    ) -> Result<&[Decision<G::Action>], TreeError> {
        self.start(roots)?;
        while let Some(leaves) = self.leaves() {
            let (logits, values) = model(leaves);
            self.submit(Logits::Legal(&logits), &values)?;
        }
        Ok(self.decisions())
    }
}
