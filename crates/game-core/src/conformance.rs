//! Checks that a game keeps the promises of this crate's traits. Call them from the game's tests.
//!
//! Each function plays one random game of at most `max_actions` actions from `start`, examines
//! every position on the way, and returns the first [`Violation`].
//!
//! ```
//! use game_core::{conformance, random};
//!
//! let start = puluc::Position::default();
//! let mut rng = random::seeded(&start, 1);
//! assert_eq!(conformance::check_rules(start, 20, &mut rng), Ok(()));
//! assert_eq!(conformance::check_notation(start, 20, &mut rng), Ok(()));
//! ```

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use rand::Rng;

use crate::perft::{count_lines, perft};
use crate::{CompactEncoding, Encoding, Game, History, Notation, Record, Ruling, StableHash};
use crate::{Turn, random};

/// The number of actions from earlier positions that are tried as illegal ones.
const RECENT_ACTIONS: usize = 200;

/// The most *tickets* that are tried. A ticket is a number that [`Game::outcome_at`] maps to an
/// outcome of chance, and each outcome has as many as its weight.
const MAX_TICKETS: u32 = 1000;

/// A promise that a game broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it does not hold that {term}, in {position}")]
#[non_exhaustive]
pub struct Violation {
    /// The promise that should hold, in words.
    pub term: &'static str,
    /// The position in which it does not hold, as `Debug` prints it.
    pub position: String,
}

impl Violation {
    fn new(term: &'static str, position: &impl Game) -> Self {
        Self { term, position: format!("{position:?}") }
    }
}

/// The result of examining one position. The error is the promise that was broken.
type Verdict = Result<(), &'static str>;

fn require(holds: bool, term: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(term) }
}

/// Plays a random game, examines each of its positions, and returns the actions that were played.
fn examine_random_game<G: Game>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
    mut examine: impl FnMut(&G) -> Verdict,
) -> Result<Vec<G::Action>, Violation> {
    let mut position = start;
    let mut played = Vec::new();
    loop {
        examine(&position).map_err(|term| Violation::new(term, &position))?;
        match random::action(&position, rng) {
            Some(action) if played.len() < max_actions => {
                position.apply_unchecked(action);
                played.push(action);
            }
            _ => return Ok(played),
        }
    }
}

/// Checks an implementation of [`Game`].
///
/// # Errors
///
/// Returns a [`Violation`] for the first promise that is broken.
pub fn check_rules<G: Game>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    // The actions of the last few positions are likely candidates for illegal ones.
    let mut recent: Vec<G::Action> = Vec::new();
    examine_random_game(start, max_actions, rng, |position| {
        let actions: Vec<G::Action> = position.actions().collect();
        require(position.players().eq(start.players()), "the seats stay the same")?;
        examine_turn(position, &actions)?;
        examine_legal_actions(position, &actions)?;
        for &action in &recent {
            if !actions.contains(&action) {
                examine_illegal_action(position, action)?;
            }
        }

        // The newest actions go in front, and the oldest are dropped.
        recent.splice(..0, actions);
        recent.truncate(RECENT_ACTIONS);
        examine_perft(position)
    })?;
    Ok(())
}

/// Checks that the turn agrees with the actions, the players and the reason for ending.
fn examine_turn<G: Game>(position: &G, actions: &[G::Action]) -> Verdict {
    let is_over = matches!(position.turn(), Turn::Over(_));
    require(actions.is_empty() == is_over, "there are actions until the game is over")?;
    require(position.reason().is_some() == is_over, "a game has a reason once it is over")?;
    match position.turn() {
        Turn::Player(mover) => {
            require(position.players().any(|player| player == mover), "the mover is seated")
        }
        Turn::Chance => examine_chance(position, actions),
        Turn::Over(ranking) => require(
            ranking.iter().count() == position.players().count()
                && position.players().all(|player| ranking.rank(player).is_some()),
            "the ranking holds the seated players and no others",
        ),
    }
}

/// Checks that every outcome of chance has a weight of at least 1, and that `outcome_at` follows
/// the weights. For example, with the weights 2 and 3, the tickets 0 and 1 must give the first
/// outcome, and the tickets 2 to 4 the second.
fn examine_chance<G: Game>(position: &G, outcomes: &[G::Action]) -> Verdict {
    for &outcome in outcomes {
        require(position.weight(outcome) > 0, "every outcome of chance has a weight")?;
    }

    let mut tickets = 0..MAX_TICKETS;
    for &outcome in outcomes {
        for ticket in tickets.by_ref().take(position.weight(outcome) as usize) {
            let holder = position.outcome_at(|_| ticket);
            require(holder == Some(outcome), "outcomes hold tickets by their weights")?;
        }
    }
    Ok(())
}

/// Checks that `count_actions`, `pick_action`, `apply` and `after` all agree with the list that
/// `actions` gives.
fn examine_legal_actions<G: Game>(position: &G, actions: &[G::Action]) -> Verdict {
    require(position.count_actions() == actions.len(), "the count is the length of the list")?;
    require(position.pick_action(|count| count).is_none(), "nothing is picked past the end")?;
    for (index, &action) in actions.iter().enumerate() {
        require(!actions[..index].contains(&action), "no action is listed twice")?;
        require(position.pick_action(|_| index) == Some(action), "picking follows the list")?;
        let mut checked = *position;
        require(checked.apply(action).is_ok(), "a listed action is accepted")?;
        require(checked == position.after(action), "checked and unchecked play agree")?;
    }
    Ok(())
}

/// Checks that an action which is not in the list is refused, and leaves the position unchanged.
fn examine_illegal_action<G: Game>(position: &G, action: G::Action) -> Verdict {
    let mut copy = *position;
    require(copy.apply(action).is_err(), "an unlisted action is refused")?;
    require(copy == *position, "a refusal changes nothing")
}

/// Checks that `perft`, which may take a game's own shortcut, agrees with a plain count. The
/// `false` given to `count_lines` turns the shortcut off.
fn examine_perft<G: Game>(position: &G) -> Verdict {
    for depth in 1..=2 {
        let plain_count = count_lines::<G, false>(position, depth);
        let agrees = perft(position, depth) == Ok(plain_count);
        require(agrees, "a perft shortcut gives the plain count")?;
    }
    Ok(())
}

/// Checks implementations of [`Notation`] and [`StableHash`], and that the game's record reads
/// back.
///
/// # Errors
///
/// Returns a [`Violation`] for the first promise that is broken.
pub fn check_notation<G: Notation + StableHash>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    let played = examine_random_game(start, max_actions, rng, examine_texts)?;
    let mut history = History::new(start);
    examine_record(&mut history, &played).map_err(|term| Violation::new(term, history.position()))
}

/// Checks that the rules, the position and each action read back from their texts.
fn examine_texts<G: Notation + StableHash>(position: &G) -> Verdict {
    let rules = position.rules();
    require(rules.to_string().parse() == Ok(rules), "the rules read back")?;

    let read = G::read_position(&position.to_string(), rules).ok();
    require(read == Some(*position), "a position reads back")?;
    let hash = read.map(|read| read.stable_hash());
    require(hash == Some(position.stable_hash()), "equal positions hash alike")?;

    for action in position.actions() {
        let read = position.read_action(&action.to_string()).ok();
        require(read == Some(action), "an action reads back")?;
    }
    Ok(())
}

/// Plays the actions and then some rulings on a new game, and checks that its record reads back.
fn examine_record<G: Notation + StableHash>(
    history: &mut History<G>,
    actions: &[G::Action],
) -> Verdict {
    const TERM: &str = "a record reads back";

    for &action in actions {
        require(history.play(action).is_ok(), TERM)?;
    }
    // A game may refuse these rulings, but it must be able to write any that it accepts.
    if let Some(last_player) = history.start().players().last() {
        let _ = history.rule(Ruling::Resign(last_player));
    }
    let _ = history.rule(Ruling::Forfeit);

    let read = history.to_string().parse::<Record<G>>();
    require(read.is_ok_and(|record| record.history() == history), TERM)
}

/// Checks an implementation of [`Encoding`].
///
/// # Errors
///
/// Returns a [`Violation`] for the first promise that is broken.
pub fn check_encoding<G: Encoding>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    let mut mask = vec![true; start.action_space()];
    let mut observation = vec![0.0; start.observation_len()];
    examine_random_game(start, max_actions, rng, |position| {
        // Any number that the game fails to write stays NaN.
        observation.fill(f32::NAN);
        let sizes_fit = position.write_observation(&mut observation).is_ok()
            && position.write_action_mask(&mut mask).is_ok();
        require(sizes_fit, "the sizes stay the same")?;
        let is_written = observation.iter().all(|number| number.is_finite());
        require(is_written, "the whole observation is written")?;

        let moves = legal_moves(position);
        let moves_in_mask = mask.iter().filter(|&&is_legal| is_legal).count();
        require(moves_in_mask == moves.len(), "the mask has each move once")?;
        for action in moves {
            let found = position.action_index(action).and_then(|index| position.action_at(index));
            require(found == Some(action), "an index leads back to its move")?;
        }

        for symmetry in position.symmetries() {
            examine_symmetry(position, symmetry)?;
        }
        Ok(())
    })?;
    Ok(())
}

/// Returns the legal actions if a player is to move, and none if the dice are to be thrown.
fn legal_moves<G: Game>(position: &G) -> Vec<G::Action> {
    if position.turn() == Turn::Chance { Vec::new() } else { position.actions().collect() }
}

/// Checks that playing an action and then applying a symmetry gives the same position as applying
/// the symmetry first.
fn examine_symmetry<G: Encoding>(position: &G, symmetry: G::Symmetry) -> Verdict {
    let image = position.map_position(symmetry);
    require(image.count_actions() == position.count_actions(), "an image has as many actions")?;
    for action in position.actions() {
        let mut played_in_image = image;
        let agrees = played_in_image.apply(position.map_action(action, symmetry)).is_ok()
            && played_in_image == position.after(action).map_position(symmetry);
        require(agrees, "a symmetry maps positions and actions together")?;
    }
    Ok(())
}

/// Checks an implementation of [`CompactEncoding`].
///
/// # Errors
///
/// Returns a [`Violation`] for the first promise that is broken.
pub fn check_compact_encoding<G: CompactEncoding>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    let mut room = vec![0; G::ACTION_ROOM];
    examine_random_game(start, max_actions, rng, |position| {
        // Any byte that the game fails to write differs between these two buffers.
        let mut over_zeros = vec![0; start.compact_len()];
        let mut over_ones = vec![u8::MAX; start.compact_len()];
        let sizes_fit = position.write_compact(&mut over_zeros).is_ok()
            && position.write_compact(&mut over_ones).is_ok();
        require(sizes_fit, "the sizes stay the same")?;
        require(over_zeros == over_ones, "the whole observation is written")?;

        require(position.compact_actions(&mut []).is_err(), "a short buffer is refused")?;
        let indexes = position.compact_actions(&mut room).unwrap_or_default();
        for &index in indexes {
            require(usize::from(index) < start.compact_action_space(), "indexes are in range")?;
        }
        let found = indexes.iter().map(|&index| position.compact_action_at(index));
        let expected = legal_moves(position).into_iter().map(Some);
        require(found.eq(expected), "the indexes are those of the moves")
    })?;
    Ok(())
}
