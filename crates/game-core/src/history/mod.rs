mod branches;
mod entry;
mod line;
mod navigation;
mod stage;
mod variation;

use alloc::{collections::BTreeMap, string::ToString, vec, vec::Vec};

pub use entry::{Entry, PlayError};
pub(crate) use line::Line;
pub(crate) use stage::Stage;
pub use variation::{MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Variation, VariationError};

use crate::{Game, Notation, Outcome, Player, Ruling, RulingError, StableHash};

/// The most moves that a [`History`] holds, with or without a limit of its own.
pub const MAX_MOVES: u32 = 3_000_000;

/// A position is kept every so many entries, and the others are replayed from it.
const CHECKPOINT_SPACING: usize = 16;

/// What is known about a position that the game has passed through.
#[derive(Clone, Copy, Debug)]
struct Visit {
    /// The latest earlier visit with the same hash.
    same_hash: Option<u32>,
    occurrences: u32,
}

/// A game in play: its start, every action and ruling since, and a way back and forth.
///
/// A *place* is a number of [`entries`](Self::entries) from the start. Playing, undoing and redoing
/// take about the same time however long the game is. Two histories are equal when their starts,
/// limits and entries are; what was undone does not count, and neither do variations.
///
/// # Variations
///
/// Undoing takes an entry out of the game and its record, and keeps it for redoing. Playing from
/// an earlier place loses nothing: the old line, with what was undone, stays among the
/// [`variations`](Self::variations), and keeps its routes and comments.
///
/// Limits never make [`play`](Self::play) fail. A variation that nests [`MAX_VARIATION_DEPTH`]
/// deep is rearranged to follow its deepest branches, which keeps all its moves. An old line that
/// would take the variations past [`MAX_VARIATION_ENTRIES`] is forgotten, so a search that plays
/// and undoes on one history runs in bounded memory.
#[derive(Clone, Debug)]
pub struct History<G: Game> {
    stage: Stage<G>,
    limit: Option<u32>,
    /// The game, then what can be redone, then a variation that goes on from there. No other
    /// variation leaves its very end.
    pub(crate) line: Line<G::Action>,
    /// The number of entries in the game.
    kept: usize,
    /// The place up to which entries can be redone.
    redoable: usize,
    /// Those before the present place.
    actions: Vec<G::Action>,
    /// One for each place up to the present one.
    visits: Vec<Visit>,
    checkpoints: Vec<Stage<G>>,
    latest_visit: BTreeMap<u64, u32>,
}

impl<G: Game + StableHash> History<G> {
    /// A game that starts from this position.
    pub fn new(start: G) -> Self {
        Self {
            stage: Stage::new(start),
            limit: None,
            line: Line::default(),
            kept: 0,
            redoable: 0,
            actions: Vec::new(),
            visits: vec![Visit { same_hash: None, occurrences: 1 }],
            checkpoints: vec![Stage::new(start)],
            latest_visit: BTreeMap::from([(start.stable_hash(), 0)]),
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

    /// Plays a move or an outcome of chance. What followed this place becomes a variation, and can
    /// no longer be redone.
    ///
    /// # Errors
    ///
    /// Returns [`PlayError::Illegal`] if the rules forbid the action, [`PlayError::Ruling`] if a
    /// ruling has ended the game, and [`PlayError::LimitReached`] at the move limit. Nothing
    /// changes.
    pub fn play(&mut self, action: G::Action) -> Result<(), PlayError<G::Error>> {
        self.enter(Entry::Action(action))
    }

    /// Enters a resignation, a time-out, a departure, an agreed draw, a stop or a forfeited turn.
    ///
    /// # Errors
    ///
    /// Returns [`PlayError::Ruling`] if the game is over or does not allow the ruling, and
    /// [`PlayError::LimitReached`] for a forfeited turn at the move limit. Nothing changes.
    #[doc(alias = "resign", alias = "draw", alias = "forfeit")]
    pub fn rule(&mut self, ruling: Ruling) -> Result<(), PlayError<G::Error>> {
        self.enter(Entry::Ruling(ruling))
    }

    /// Plays an action as a person types it. If the text gives a route, the record keeps it.
    ///
    /// # Errors
    ///
    /// Returns [`PlayError::Illegal`] if the text is malformed, and otherwise the errors of
    /// [`play`](Self::play). Nothing changes.
    pub fn play_text(&mut self, text: &str) -> Result<G::Action, PlayError<G::ParseError>>
    where
        G: Notation,
    {
        self.stage.check_open(self.most_moves())?;
        let action = self.position().read_action(text).map_err(PlayError::Illegal)?;
        // It is legal, and the game is open.
        self.play(action).map_err(|_| PlayError::Ruling(RulingError::GameOver))?;
        self.line.set_route(self.place(), G::route_in(text).map(|route| route.to_string()));
        Ok(action)
    }

    fn enter(&mut self, entry: Entry<G::Action>) -> Result<(), PlayError<G::Error>> {
        let place = self.place();
        self.stage.play(entry, self.most_moves())?;
        match self.line.entries().get(place) {
            None => self.line.push(entry),
            Some(&old) => {
                self.line.nest_below(MAX_VARIATION_DEPTH);
                if old != entry {
                    self.branch_off(place, entry);
                }
                self.line.set_route(place + 1, None);
            }
        }
        self.visit(entry);
        self.kept = place + 1;
        self.redoable = place + 1;
        Ok(())
    }

    /// Replaces what follows a place with an entry, or with the variation that begins with it.
    fn branch_off(&mut self, place: usize, entry: Entry<G::Action>) {
        let known = self.line.find_variation(place, &entry);
        let known = known.map(|index| self.line.take_variation(place, index));
        let keeps_old_line = self.has_room_for_rest(place, 0);
        let old_line = self.line.split_off(place);
        match known {
            Some(variation) => self.line.append(variation),
            None => self.line.push(entry),
        }
        if keeps_old_line {
            self.line.insert_variation(place, self.line.variations(place).len(), old_line);
        }
    }

    /// Notes the place that the stage has just reached by this entry.
    fn visit(&mut self, entry: Entry<G::Action>) {
        self.actions.extend(entry.action());
        let place = self.place() + 1;
        if place.is_multiple_of(CHECKPOINT_SPACING) {
            self.checkpoints.push(self.stage);
        }
        let same_hash = self.latest_visit.insert(self.stage.position.stable_hash(), place as u32);
        // Positions are compared whole, since a stranger could craft two that hash alike.
        let before = core::iter::successors(same_hash, |&at| self.visits[at as usize].same_hash)
            .find(|&at| self.stage_at(at as usize).position == self.stage.position)
            .map_or(0, |at| self.visits[at as usize].occurrences);
        let occurrences = before + u32::from(self.stage.ended_by.is_none());
        self.visits.push(Visit { same_hash, occurrences });
    }

    /// Gives a game that has not begun a line whose entries are known to be playable.
    pub(crate) fn with_line(mut self, line: Line<G::Action>) -> Self {
        self.kept = line.len();
        self.redoable = line.len();
        self.line = line;
        self.line.absorb_continuation();
        for place in 0..self.kept {
            let entry = self.line.entries()[place];
            self.stage.replay(entry);
            self.visit(entry);
        }
        self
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
        &self.line.entries()[..self.kept]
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

    /// The route of the move that led to a place, if [`play_text`](Self::play_text) was given one
    /// with more than one hop.
    pub fn route(&self, place: usize) -> Option<&str> {
        if place <= self.kept { self.line.route(place) } else { None }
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
        self.stage.moves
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
        self.stage.outcome(self.most_moves())
    }

    /// The move limit that is in force, whether or not one was set.
    pub(crate) fn most_moves(&self) -> u32 {
        self.limit.unwrap_or(MAX_MOVES).min(MAX_MOVES)
    }

    /// Whether all that follows a place could be a variation, once so many entries are freed.
    fn has_room_for_rest(&self, place: usize, freed: usize) -> bool {
        let rest = self.line.len() - place;
        self.line.variation_entries() + rest <= MAX_VARIATION_ENTRIES + freed
    }

    fn stage_at(&self, place: usize) -> Stage<G> {
        let checkpoint = (place / CHECKPOINT_SPACING).min(self.checkpoints.len() - 1);
        let mut stage = self.checkpoints[checkpoint];
        let since = &self.line.entries()[checkpoint * CHECKPOINT_SPACING..place];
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
