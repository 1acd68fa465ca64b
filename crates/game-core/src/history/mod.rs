//! A game in play, with undo, rulings, repetitions and variations.
//!
//! This file has the [`History`] type, how it is played on, and what can be asked of it.
//! [`navigation`] adds undo and redo, and [`branches`] the editing of variations.

mod branches;
mod entry;
mod line;
mod navigation;
mod state;
mod variation;

use alloc::{collections::BTreeMap, string::ToString, vec, vec::Vec};

pub use entry::{Entry, PlayError};
pub(crate) use line::Line;
pub(crate) use state::{GameState, NO_MOVE_LIMIT};
pub use variation::{MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Variation, VariationError};

use crate::{Game, Notation, Outcome, Player, Ruling, RulingError, StableHash};

/// The most moves that a [`History`] holds, with or without a move limit of its own.
pub const MAX_MOVES: u32 = 3_000_000;

/// The number of plies between two stored states. The states between them are found by replaying.
const CHECKPOINT_SPACING: usize = 16;

/// What is needed to count repetitions of the position at one ply.
#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The latest earlier ply whose position has the same hash.
    previous_with_same_hash: Option<u32>,
    /// How often the position has occurred, up to and including this ply.
    occurrences: u32,
}

/// A game in play: its start, every action and ruling since, and a way to move back and forth.
///
/// ```
/// use dames_chinoises::Position;
/// use game_core::{History, Outcome};
///
/// let mut game = History::new(Position::default());
/// game.play_text("d1-e5")?;
/// game.play_text("n1-m5")?;
/// game.undo();
/// assert_eq!(game.move_count(), 1);
/// assert_eq!(game.outcome(), Outcome::InProgress);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// Playing, undoing and redoing take about the same time however long the game is. Two histories
/// are equal when their starts, move limits and entries are equal. What was undone does not count,
/// and neither do variations.
///
/// # Plies
///
/// Each move, throw of the dice and ruling is one [`Entry`]. A *ply* is a point in the game, given
/// as the number of entries before it. So ply 0 is the start, and `entries()[ply]` is the entry
/// that was played from a ply. [`place`](Self::place) returns the current ply.
///
/// # Variations
///
/// Undoing takes an entry out of the game and its record, and keeps it for redoing. Playing from
/// an earlier ply loses nothing: the old line, with what was undone, stays among the
/// [`variations`](Self::variations), and keeps its routes and comments.
///
/// The limits on variations never make [`play`](Self::play) fail. A variation that nests
/// [`MAX_VARIATION_DEPTH`] deep is rearranged to follow its deepest branches, which keeps all its
/// moves. An old line that would take the variations past [`MAX_VARIATION_ENTRIES`] is discarded,
/// so a search that plays and undoes on one history runs in bounded memory.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    /// The state at the current ply.
    state: GameState<G>,
    move_limit: Option<u32>,

    /// The entries, with their routes, comments and variations. They form three parts:
    ///
    /// 1. Those up to `game_end` are the game itself.
    /// 2. Those from there to `redo_end` have been undone, and can be redone.
    /// 3. Any others are the *continuation*: a variation that goes on from `redo_end`. It is stored
    ///    here so that playing along it copies nothing.
    ///
    /// No variation leaves the very end of this line, since it would be stored as a continuation.
    pub(crate) main_line: Line<G::Action>,
    game_end: usize,
    redo_end: usize,

    /// The actions before the current ply.
    actions: Vec<G::Action>,
    /// The state at every multiple of [`CHECKPOINT_SPACING`], up to the current ply.
    checkpoints: Vec<GameState<G>>,
    /// One visit for each ply, up to and including the current one.
    visits: Vec<Visit>,
    /// For each hash, the latest of the `visits` whose position has it.
    latest_ply_by_hash: BTreeMap<u64, u32>,
}

impl<G: Game + StableHash> History<G> {
    /// Returns a game that starts from this position, with no move played.
    ///
    /// ```
    /// use game_core::History;
    ///
    /// let game = History::new(puluc::Position::default());
    /// assert_eq!(game.position(), game.start());
    /// assert!(game.entries().is_empty());
    /// ```
    pub fn new(start: G) -> Self {
        Self {
            state: GameState::new(start),
            move_limit: None,
            main_line: Line::default(),
            game_end: 0,
            redo_end: 0,
            actions: Vec::new(),
            checkpoints: vec![GameState::new(start)],
            visits: vec![Visit { previous_with_same_hash: None, occurrences: 1 }],
            latest_ply_by_hash: BTreeMap::from([(start.stable_hash(), 0)]),
        }
    }

    /// Sets a move limit. The game stops as [`Outcome::Unfinished`] after this many moves in all.
    /// If it already has more moves than that, it stops after the last of them.
    ///
    /// ```
    /// use dames_chinoises::{History, Outcome, Position};
    ///
    /// let mut game = History::new(Position::default()).with_move_limit(1);
    /// game.play_text("d1-e5")?;
    /// assert_eq!(game.outcome(), Outcome::Unfinished);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_move_limit(mut self, moves: u32) -> Self {
        let current_ply = self.place();
        self.go_to(self.game_end);
        self.move_limit = Some(moves.max(self.move_count()));
        self.go_to(current_ply);
        self
    }

    /// Plays a move or an outcome of chance. Whatever followed the current ply becomes a variation,
    /// and can no longer be redone.
    ///
    /// ```
    /// use dames_chinoises::{History, Move, Position};
    /// use game_core::PlayError;
    ///
    /// let mut game = History::new(Position::default());
    /// let opening: Move = "d1-e5".parse()?;
    /// game.play(opening)?;
    /// assert!(matches!(game.play(opening), Err(PlayError::Illegal(_))));
    /// assert_eq!(game.actions(), [opening]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`PlayError::Illegal`] if the rules forbid the action, [`PlayError::Ruling`] if a
    /// ruling has ended the game, and [`PlayError::LimitReached`] at the move limit. Nothing
    /// changes.
    pub fn play(&mut self, action: G::Action) -> Result<(), PlayError<G::Error>> {
        self.play_entry(Entry::Action(action))
    }

    /// Makes a [`Ruling`]: a resignation, a time-out, a departure, an agreed draw, a stop or a
    /// forfeited turn.
    ///
    /// ```
    /// use dames_chinoises::{Colour, History, Position};
    /// use game_core::Ruling;
    ///
    /// let mut game = History::new(Position::default());
    /// game.rule(Ruling::Resign(Colour::A.into()))?;
    /// assert_eq!(game.outcome().winner(), Some(Colour::D.into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`PlayError::Ruling`] if the game is over or does not allow the ruling, and
    /// [`PlayError::LimitReached`] for a forfeited turn at the move limit. Nothing changes.
    #[doc(alias = "resign", alias = "draw", alias = "forfeit")]
    pub fn rule(&mut self, ruling: Ruling) -> Result<(), PlayError<G::Error>> {
        self.play_entry(Entry::Ruling(ruling))
    }

    /// Plays an action as a person types it, and returns the action. If the text gives a route, the
    /// record keeps it.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// let played = game.play_text("D1 -> E5")?;
    /// assert_eq!(played.to_string(), "d1-e5");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Returns [`PlayError::Illegal`] if the text is malformed or the rules forbid the action,
    /// [`PlayError::Ruling`] if a ruling has ended the game, and [`PlayError::LimitReached`] at the
    /// move limit. Nothing changes.
    pub fn play_text(&mut self, text: &str) -> Result<G::Action, PlayError<G::ParseError>>
    where
        G: Notation,
    {
        self.state.check_not_stopped(self.effective_move_limit())?;
        let action = self.position().read_action(text).map_err(PlayError::Illegal)?;
        // After those two checks `play` cannot fail. Its error is only mapped to the right type.
        self.play(action).map_err(|_| PlayError::Ruling(RulingError::GameOver))?;

        let route = G::route_in(text).map(|route| route.to_string());
        self.main_line.set_route(self.place(), route);
        Ok(action)
    }

    /// Plays an action or a ruling from the current ply, and makes it the last entry of the game.
    fn play_entry(&mut self, entry: Entry<G::Action>) -> Result<(), PlayError<G::Error>> {
        let ply = self.place();
        self.state.play(entry, self.effective_move_limit())?;

        match self.main_line.entries().get(ply) {
            None => self.main_line.push(entry),
            Some(&old_entry) => {
                // What follows is about to count as a variation, which nests it one level deeper.
                self.main_line.keep_depth_below(MAX_VARIATION_DEPTH);
                if old_entry != entry {
                    self.branch_off(ply, entry);
                }
                self.main_line.set_route(ply + 1, None);
            }
        }

        self.advance_ply(entry);
        self.game_end = ply + 1;
        self.redo_end = ply + 1;
        Ok(())
    }

    /// Replaces the rest of the main line with a new entry, or with the variation that begins with
    /// that entry if there is one. The old rest becomes a variation, if there is room for it.
    fn branch_off(&mut self, ply: usize, entry: Entry<G::Action>) {
        let known_index = self.main_line.find_variation(ply, &entry);
        let known_variation = known_index.map(|index| self.main_line.take_variation(ply, index));
        let keeps_old_rest = self.rest_fits_in_variations(ply, 0);

        let old_rest = self.main_line.split_off(ply);
        match known_variation {
            Some(variation) => self.main_line.append(variation),
            None => self.main_line.push(entry),
        }
        if keeps_old_rest {
            self.main_line.push_variation(ply, old_rest);
        }
    }

    /// Moves the current ply on by one. The entry must just have been played on `self.state`.
    fn advance_ply(&mut self, entry: Entry<G::Action>) {
        let new_ply = self.place() + 1;
        if let Entry::Action(action) = entry {
            self.actions.push(action);
        }
        if new_ply.is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.state);
        }

        let hash = self.state.position.stable_hash();
        let previous_with_same_hash = self.latest_ply_by_hash.insert(hash, new_ply as u32);
        let mut occurrences = self.earlier_occurrences(previous_with_same_hash);
        // A ruling that ends the game leaves the position as it was, and is no repetition of it.
        if self.state.ended_by.is_none() {
            occurrences += 1;
        }
        self.visits.push(Visit { previous_with_same_hash, occurrences });
    }

    /// Returns how often the position in `self.state` has occurred before, given the latest earlier
    /// ply that has its hash.
    fn earlier_occurrences(&self, latest_with_same_hash: Option<u32>) -> u32 {
        let mut candidate = latest_with_same_hash;
        while let Some(ply) = candidate {
            let visit = self.visits[ply as usize];
            // Positions are compared whole, since an attacker could craft two that hash alike.
            if self.state_at(ply as usize).position == self.state.position {
                return visit.occurrences;
            }
            candidate = visit.previous_with_same_hash;
        }
        0
    }

    /// Gives a new game its whole main line, and goes to the end of it. The entries must be known
    /// to be playable.
    pub(crate) fn with_main_line(mut self, line: Line<G::Action>) -> Self {
        self.game_end = line.len();
        self.redo_end = line.len();
        self.main_line = line;
        self.main_line.absorb_continuation();

        for ply in 0..self.game_end {
            let entry = self.main_line.entries()[ply];
            self.state.play_unchecked(entry);
            self.advance_ply(entry);
        }
        self
    }
}

impl<G: Game> History<G> {
    /// Returns the position at the current ply. A position knows nothing of a ruling that ended the
    /// game, so ask [`outcome`](Self::outcome) whether play goes on.
    pub fn position(&self) -> &G {
        &self.state.position
    }

    /// Returns the position before any action.
    pub fn start(&self) -> &G {
        &self.checkpoints[0].position
    }

    /// Returns the moves and the outcomes of chance before the current ply.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// Returns each action before the current ply, with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (G, G::Action)> {
        let so_far = self.timeline().take(self.place());
        so_far.filter_map(|(position, entry)| Some((position, entry.action()?)))
    }

    /// Returns every action and ruling of the game, including those after the current ply.
    pub fn entries(&self) -> &[Entry<G::Action>] {
        &self.main_line.entries()[..self.game_end]
    }

    /// Returns each of the [`entries`](Self::entries), with the position in which it was played.
    pub fn timeline(&self) -> impl Iterator<Item = (G, Entry<G::Action>)> {
        self.entries().iter().scan(self.checkpoints[0], |state, &entry| {
            let position_before = state.position;
            state.play_unchecked(entry);
            Some((position_before, entry))
        })
    }

    /// Returns the current [ply](Self#plies). It is the end of the game, unless
    /// [`go_to`](Self::go_to) has moved it.
    #[doc(alias = "ply")]
    pub fn place(&self) -> usize {
        self.visits.len() - 1
    }

    /// Returns the position at a ply, or `None` if the game has not got that far.
    pub fn position_at(&self, ply: usize) -> Option<G> {
        if ply <= self.game_end { Some(self.state_at(ply).position) } else { None }
    }

    /// Returns the route of the move that led to a ply, such as `b1-d1-f4`. There is one only if
    /// the move was given as text with more than one hop, as to [`play_text`](Self::play_text).
    pub fn route(&self, ply: usize) -> Option<&str> {
        if ply <= self.game_end { self.main_line.route(ply) } else { None }
    }

    /// Returns the player whose turn it is, to throw or to move, or `None` once play has stopped.
    pub fn mover(&self) -> Option<Player> {
        match self.outcome() {
            Outcome::InProgress => self.position().turn_owner(),
            _ => None,
        }
    }

    /// Returns the rank that a player has earned by finishing, by leaving, or because the game has
    /// ended. Returns `None` for a player who still plays, and for an empty seat.
    pub fn rank(&self, player: impl Into<Player>) -> Option<u8> {
        let player: Player = player.into();
        let still_plays = self.state.ended_by.is_none() && self.state.is_active(player);
        if still_plays { None } else { self.state.ranking().rank(player) }
    }

    /// Returns the number of moves before the current ply. Passes and forfeited turns count, and
    /// outcomes of chance do not.
    pub fn move_count(&self) -> u32 {
        self.state.move_count
    }

    /// Returns the move limit, if one was set.
    pub fn move_limit(&self) -> Option<u32> {
        self.move_limit
    }

    /// Returns how often the current position has occurred, including this time.
    ///
    /// ```
    /// use dames_chinoises::{History, Position};
    ///
    /// let mut game = History::new(Position::default());
    /// for there_and_back in ["d1-e5", "n1-m5", "e5-d1", "m5-n1"] {
    ///     game.play_text(there_and_back)?;
    /// }
    /// assert_eq!(game.occurrences(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(alias = "repetitions")]
    pub fn occurrences(&self) -> u32 {
        self.visits[self.place()].occurrences
    }

    /// Returns whether the game goes on, has a result, or has stopped at its move limit.
    ///
    /// ```
    /// use game_core::{History, Outcome, Ruling};
    ///
    /// let mut game = History::new(puluc::Position::default());
    /// assert_eq!(game.outcome(), Outcome::InProgress);
    /// game.rule(Ruling::Draw)?;
    /// assert!(matches!(game.outcome(), Outcome::Ruled { ruling: Ruling::Draw, .. }));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn outcome(&self) -> Outcome<G::Reason> {
        self.state.outcome(self.effective_move_limit())
    }

    /// Returns the move limit that is in force, which is [`MAX_MOVES`] if no lower one was set.
    pub(crate) fn effective_move_limit(&self) -> u32 {
        self.move_limit.unwrap_or(MAX_MOVES).min(MAX_MOVES)
    }

    /// Returns whether the main line after a ply could become a variation, if `freed_entries` were
    /// first taken out of the variations.
    fn rest_fits_in_variations(&self, ply: usize, freed_entries: usize) -> bool {
        let rest_len = self.main_line.len() - ply;
        self.main_line.variation_entries() + rest_len <= MAX_VARIATION_ENTRIES + freed_entries
    }

    /// Returns the state at a ply, by replaying from the nearest checkpoint before it.
    fn state_at(&self, ply: usize) -> GameState<G> {
        let checkpoint = (ply / CHECKPOINT_SPACING).min(self.checkpoints.len() - 1);
        let mut state = self.checkpoints[checkpoint];
        for &entry in &self.main_line.entries()[checkpoint * CHECKPOINT_SPACING..ply] {
            state.play_unchecked(entry);
        }
        state
    }
}

impl<G: Game> PartialEq for History<G> {
    fn eq(&self, other: &Self) -> bool {
        self.start() == other.start()
            && self.move_limit == other.move_limit
            && self.entries() == other.entries()
    }
}

impl<G: Game> Eq for History<G> {}
