mod navigation;
mod stage;

use alloc::{collections::BTreeMap, string::String, string::ToString, vec, vec::Vec};

use crate::{Game, Notation, Outcome, Player, Ruling, RulingError, StableHash, Turn};
use stage::Stage;

/// The most moves that a [`History`] holds, with or without a limit of its own.
pub const MAX_MOVES: u32 = 3_000_000;

/// A position is kept every so many entries, and the others are replayed from it.
const CHECKPOINT_SPACING: usize = 16;

/// Why a [`History`] refused an action. `E` is the game's own [`Error`](Game::Error).
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum PlayError<E> {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(E),
    /// The game has had as many moves as it may.
    #[error("the game stopped unfinished at its limit of {0} moves")]
    LimitReached(u32),
    /// A ruling is refused, or one has ended the game.
    #[error(transparent)]
    Ruling(RulingError),
}

/// One thing that happened in a game. `A` is the game's [`Action`](Game::Action).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Entry<A> {
    /// A move, or an outcome of chance.
    Action(A),
    /// An event that the board does not decide.
    Ruling(Ruling),
}

impl<A> Entry<A> {
    /// The action, unless this is a ruling.
    pub fn action(self) -> Option<A> {
        match self {
            Self::Action(action) => Some(action),
            Self::Ruling(_) => None,
        }
    }

    /// Whether it counts as a move when it is played in this position.
    pub(crate) fn is_move_in(&self, position: &impl Game) -> bool {
        match self {
            Self::Action(_) => position.turn() != Turn::Chance,
            Self::Ruling(ruling) => *ruling == Ruling::Forfeit,
        }
    }
}

/// What is known about a position that the game has passed through.
#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The latest earlier visit with the same hash.
    same_hash: Option<u32>,
    occurrences: u32,
    moves: u32,
}

/// A game in play: its start, every action and ruling since, and a way back and forth.
///
/// A *place* is a number of [`entries`](Self::entries) from the start. Playing, undoing and redoing
/// take about the same time however long the game is. Two histories are equal when their starts,
/// limits and entries are; what was undone does not count.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    stage: Stage<G>,
    limit: Option<u32>,
    /// The game, then what can be redone, then what gets its notes back if it is played again.
    entries: Vec<Entry<G::Action>>,
    kept: usize,
    redoable: usize,
    /// Those before the present place.
    actions: Vec<G::Action>,
    /// One for each place up to the present one.
    visits: Vec<Visit>,
    checkpoints: Vec<Stage<G>>,
    latest_visit: BTreeMap<u64, u32>,
    /// Both are by the place after their entry.
    pub(crate) routes: BTreeMap<usize, String>,
    pub(crate) comments: BTreeMap<usize, String>,
}

impl<G: Game + StableHash> History<G> {
    /// A game that starts from this position.
    pub fn new(start: G) -> Self {
        Self {
            stage: Stage::new(start),
            limit: None,
            entries: Vec::new(),
            kept: 0,
            redoable: 0,
            actions: Vec::new(),
            visits: vec![Visit { same_hash: None, occurrences: 1, moves: 0 }],
            checkpoints: vec![Stage::new(start)],
            latest_visit: BTreeMap::from([(start.stable_hash(), 0)]),
            routes: BTreeMap::new(),
            comments: BTreeMap::new(),
        }
    }

    /// Stops the game as [`Outcome::Unfinished`] after this many moves in all.
    /// A limit below the moves already made stops it where it stands.
    #[must_use]
    pub fn with_move_limit(mut self, moves: u32) -> Self {
        let place = self.place();
        self.go_to(self.kept);
        self.limit = Some(moves.max(self.move_count()));
        self.go_to(place);
        self
    }

    /// Plays a move or an outcome of chance, and forgets what could be redone.
    ///
    /// # Errors
    ///
    /// The action is illegal, a ruling has ended the game, or the move limit is reached.
    /// Nothing changes.
    pub fn play(&mut self, action: G::Action) -> Result<(), PlayError<G::Error>> {
        self.enter(Entry::Action(action))
    }

    /// Enters a resignation, a time-out, a departure, an agreed draw or a forfeited turn.
    ///
    /// # Errors
    ///
    /// The game is over, or the player is not playing. Nothing changes.
    #[doc(alias = "resign", alias = "draw", alias = "forfeit")]
    pub fn rule(&mut self, ruling: Ruling) -> Result<(), PlayError<G::Error>> {
        self.enter(Entry::Ruling(ruling))
    }

    /// Plays an action as a person types it. If the text gives a route, the record keeps it.
    ///
    /// # Errors
    ///
    /// The text is malformed, or [`play`](Self::play) refuses. Nothing changes.
    pub fn play_text(&mut self, text: &str) -> Result<G::Action, PlayError<G::ParseError>>
    where
        G: Notation,
    {
        self.check_open()?;
        let action = self.position().read_action(text).map_err(PlayError::Illegal)?;
        // It is legal, and the game is open.
        self.play(action).map_err(|_| PlayError::Ruling(RulingError::GameOver))?;
        if let Some(route) = G::route_in(text) {
            self.routes.insert(self.place(), route.to_string());
        }
        Ok(action)
    }

    fn enter(&mut self, entry: Entry<G::Action>) -> Result<(), PlayError<G::Error>> {
        let place = self.place();
        if place == self.entries.len() {
            self.entries.push(entry);
            self.advance(entry).inspect_err(|_| self.entries.truncate(place))?;
        } else {
            self.advance(entry)?;
            self.routes.remove(&(place + 1));
            if self.entries[place] != entry {
                self.entries.splice(place.., [entry]);
                self.routes.split_off(&(place + 1));
                self.comments.split_off(&(place + 1));
            }
        }
        (self.kept, self.redoable) = (place + 1, place + 1);
        Ok(())
    }

    fn check_open<E>(&self) -> Result<(), PlayError<E>> {
        match self.outcome() {
            Outcome::Unfinished => Err(PlayError::LimitReached(self.move_count())),
            Outcome::Ruled { .. } => Err(PlayError::Ruling(RulingError::GameOver)),
            Outcome::InProgress | Outcome::Finished { .. } => Ok(()),
        }
    }

    fn advance(&mut self, entry: Entry<G::Action>) -> Result<(), PlayError<G::Error>> {
        let is_move = entry.is_move_in(self.position());
        if is_move || entry.action().is_some() {
            self.check_open()?;
        }
        match entry {
            Entry::Action(action) => {
                self.stage.position.apply(action).map_err(PlayError::Illegal)?;
                self.actions.push(action);
            }
            Entry::Ruling(ruling) => {
                self.stage = self.stage.after(ruling).map_err(PlayError::Ruling)?
            }
        }
        let (place, moves) = (self.place() + 1, self.move_count() + u32::from(is_move));
        if place.is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.stage);
        }
        let same_hash = self.latest_visit.insert(self.stage.position.stable_hash(), place as u32);
        // Positions are compared whole, since a stranger could craft two that hash alike.
        let before = core::iter::successors(same_hash, |&at| self.visits[at as usize].same_hash)
            .find(|&at| self.stage_at(at as usize).position == self.stage.position)
            .map_or(0, |at| self.visits[at as usize].occurrences);
        let occurrences = before + u32::from(self.stage.ended_by.is_none());
        self.visits.push(Visit { same_hash, occurrences, moves });
        Ok(())
    }
}

impl<G: Game> History<G> {
    /// The position now. It knows nothing of a ruling that ended the game: see
    /// [`outcome`](Self::outcome).
    pub fn position(&self) -> &G {
        &self.stage.position
    }

    /// The position before any action.
    pub fn start(&self) -> &G {
        &self.checkpoints[0].position
    }

    /// The moves and outcomes of chance played so far.
    pub fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    /// Each action so far, with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (G, G::Action)> {
        let so_far = self.timeline().take(self.place());
        so_far.filter_map(|(before, entry)| Some((before, entry.action()?)))
    }

    /// Every action and ruling of the game, those after the present place included.
    pub fn entries(&self) -> &[Entry<G::Action>] {
        &self.entries[..self.kept]
    }

    /// Each of the [`entries`](Self::entries), with the position in which it was played.
    pub fn timeline(&self) -> impl Iterator<Item = (G, Entry<G::Action>)> {
        self.entries().iter().scan(self.checkpoints[0], |stage, &entry| {
            let before = stage.position;
            stage.replay(entry);
            Some((before, entry))
        })
    }

    /// The present place, which is the end unless [`go_to`](Self::go_to) has moved it.
    pub fn place(&self) -> usize {
        self.visits.len() - 1
    }

    /// The position at a place, if the game has got that far.
    pub fn position_at(&self, place: usize) -> Option<G> {
        (place <= self.kept).then(|| self.stage_at(place).position)
    }

    /// The route of the move that led to a place, if [`play_text`](Self::play_text) was given one.
    pub fn route(&self, place: usize) -> Option<&str> {
        self.routes.get(&place).filter(|_| place <= self.kept).map(String::as_str)
    }

    /// The player whose turn it is, to throw or to move, while the game is in progress.
    pub fn mover(&self) -> Option<Player> {
        self.position().turn_owner().filter(|_| self.outcome() == Outcome::InProgress)
    }

    /// The rank that a player has earned by finishing or by leaving, or at the end.
    pub fn rank(&self, player: impl Into<Player>) -> Option<u8> {
        let player: Player = player.into();
        let plays =
            self.stage.ended_by.is_none() && self.stage.playing().any(|seat| seat == player);
        self.stage.ranking().rank(player).filter(|_| !plays)
    }

    /// The number of moves so far. Passes and forfeited turns count, and outcomes of chance do not.
    pub fn move_count(&self) -> u32 {
        self.visits[self.place()].moves
    }

    /// The move limit, if one was set.
    pub fn move_limit(&self) -> Option<u32> {
        self.limit
    }

    /// How often the present position has occurred, this time included.
    pub fn occurrences(&self) -> u32 {
        self.visits[self.place()].occurrences
    }

    /// Whether the game goes on, has a result, or stopped at its limit.
    pub fn outcome(&self) -> Outcome<G::Reason> {
        let limit = self.limit.unwrap_or(MAX_MOVES).min(MAX_MOVES);
        match self.stage.outcome() {
            Outcome::InProgress if self.move_count() >= limit => Outcome::Unfinished,
            outcome => outcome,
        }
    }

    fn stage_at(&self, place: usize) -> Stage<G> {
        let checkpoint = (place / CHECKPOINT_SPACING).min(self.checkpoints.len() - 1);
        let mut stage = self.checkpoints[checkpoint];
        let since = &self.entries[checkpoint * CHECKPOINT_SPACING..place];
        since.iter().for_each(|&entry| stage.replay(entry));
        stage
    }
}

impl<G: Game> PartialEq for History<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), self.limit, self.entries()) == (other.start(), other.limit, other.entries())
    }
}

impl<G: Game> Eq for History<G> {}
