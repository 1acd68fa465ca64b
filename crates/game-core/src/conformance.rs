//! Checks that a game keeps the terms of the traits, for its own tests to call.
//!
//! Each function plays one random game of at most `max_actions` from `start`, examines every
//! position on the way, and returns the first [`Violation`].

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use rand::Rng;

use crate::{
    CompactEncoding, Encoding, Game, History, Notation, Record, StableHash, Turn, perft, random,
};

/// A term that a game broke.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("it does not hold that {term}, in {position}")]
#[non_exhaustive]
pub struct Violation {
    /// What should hold.
    pub term: &'static str,
    /// Where it does not, as `Debug` prints it.
    pub position: String,
}

type Verdict = Result<(), &'static str>;

fn require(holds: bool, term: &'static str) -> Verdict {
    if holds { Ok(()) } else { Err(term) }
}

/// Returns the actions played.
fn walk<G: Game>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
    mut examine: impl FnMut(&G) -> Verdict,
) -> Result<Vec<G::Action>, Violation> {
    let (mut position, mut played) = (start, Vec::new());
    loop {
        examine(&position).map_err(|term| Violation { term, position: format!("{position:?}") })?;
        match random::action(&position, rng) {
            Some(action) if played.len() < max_actions => {
                position.apply_unchecked(action);
                played.push(action);
            }
            _ => return Ok(played),
        }
    }
}

/// Checks [`Game`].
///
/// # Errors
///
/// The first term that is broken.
pub fn check_rules<G: Game>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    // The actions of the last few positions are likely candidates for illegal ones.
    let mut recent: Vec<G::Action> = Vec::new();
    walk(start, max_actions, rng, |position| {
        let actions: Vec<G::Action> = position.actions().collect();
        require(position.players().eq(start.players()), "the seats stay the same")?;
        examine_turn(position, &actions)?;
        examine_actions(position, &actions)?;
        for action in recent.iter().filter(|action| !actions.contains(action)) {
            let mut copy = *position;
            require(copy.apply(*action).is_err(), "an unlisted action is refused")?;
            require(copy == *position, "a refusal changes nothing")?;
        }
        recent.splice(..0, actions);
        recent.truncate(200);
        let agrees = |depth| perft(position, depth) == Ok(perft::walk::<G, false>(position, depth));
        require((1..=2).all(agrees), "a perft shortcut gives the plain count")
    })
    .map(drop)
}

fn examine_turn<G: Game>(position: &G, actions: &[G::Action]) -> Verdict {
    let is_over = matches!(position.turn(), Turn::Over(_));
    require(actions.is_empty() == is_over, "there are actions until the game is over")?;
    require(position.reason().is_some() == is_over, "a game has a reason once it is over")?;
    match position.turn() {
        Turn::Player(mover) => {
            require(position.players().any(|player| player == mover), "the mover is seated")
        }
        Turn::Chance => {
            require(
                actions.iter().all(|&outcome| position.weight(outcome) > 0),
                "every outcome of chance has a weight",
            )?;
            let holders = actions
                .iter()
                .flat_map(|&outcome| (0..position.weight(outcome)).map(move |_| outcome));
            let holds = |(outcome, ticket): (G::Action, u32)| {
                position.outcome_at(|_| ticket) == Some(outcome)
            };
            require(holders.zip(0..1000).all(holds), "outcomes hold tickets by their weights")
        }
        Turn::Over(ranking) => require(
            ranking.iter().count() == position.players().count()
                && position.players().all(|player| ranking.rank(player).is_some()),
            "the ranking holds the seated players and no others",
        ),
    }
}

fn examine_actions<G: Game>(position: &G, actions: &[G::Action]) -> Verdict {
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

/// Checks [`Notation`] and [`StableHash`], and that the game's record reads back.
///
/// # Errors
///
/// The first term that is broken.
pub fn check_notation<G: Notation + StableHash>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    let played = walk(start, max_actions, rng, |position| {
        let rules = position.rules();
        require(rules.to_string().parse() == Ok(rules), "the rules read back")?;
        let read = G::read_position(&position.to_string(), rules).ok();
        require(read == Some(*position), "a position reads back")?;
        let hash = read.map(|read| read.stable_hash());
        require(hash == Some(position.stable_hash()), "equal positions hash alike")?;
        let reads_back = |action: G::Action| {
            position.read_action(&action.to_string()).is_ok_and(|read| read == action)
        };
        require(position.actions().all(reads_back), "an action reads back")
    })?;
    let mut history = History::new(start);
    let is_accepted = played.into_iter().all(|action| history.play(action).is_ok());
    // A game may refuse these, and must write what it accepts.
    let _ = start.players().last().map(|player| history.rule(crate::Ruling::Resign(player)));
    let _ = history.rule(crate::Ruling::Forfeit);
    let read: Option<Record<G>> = history.to_string().parse().ok();
    require(
        is_accepted && read.is_some_and(|read| *read.history() == history),
        "a record reads back",
    )
    .map_err(|term| Violation { term, position: format!("{:?}", history.position()) })
}

/// Checks [`Encoding`].
///
/// # Errors
///
/// The first term that is broken.
pub fn check_encoding<G: Encoding>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    let mut mask = vec![true; start.action_space()];
    let mut observation = vec![0.0; start.observation_len()];
    walk(start, max_actions, rng, |position| {
        observation.fill(f32::NAN);
        let fits = position.write_observation(&mut observation).is_ok()
            && position.write_action_mask(&mut mask).is_ok();
        require(fits, "the sizes stay the same")?;
        require(observation.iter().all(|x| x.is_finite()), "the whole observation is written")?;
        let moves = if position.turn() == Turn::Chance { 0 } else { position.count_actions() };
        require(mask.iter().filter(|&&set| set).count() == moves, "the mask has each move once")?;
        for action in position.actions().take(moves) {
            let back = position.action_index(action).and_then(|index| position.action_at(index));
            require(back == Some(action), "an index leads back to its move")?;
        }
        position.symmetries().try_for_each(|symmetry| examine_symmetry(position, symmetry))
    })
    .map(drop)
}

/// Checks [`CompactEncoding`].
///
/// # Errors
///
/// The first term that is broken.
pub fn check_compact_encoding<G: CompactEncoding>(
    start: G,
    max_actions: usize,
    rng: &mut (impl Rng + ?Sized),
) -> Result<(), Violation> {
    let mut room = vec![0; G::ACTION_ROOM];
    walk(start, max_actions, rng, |position| {
        let mut observations = [0, u8::MAX].map(|filler| vec![filler; start.compact_len()]);
        require(
            observations.iter_mut().all(|buffer| position.write_compact(buffer).is_ok()),
            "the sizes stay the same",
        )?;
        require(observations[0] == observations[1], "the whole observation is written")?;
        require(position.compact_actions(&mut []).is_err(), "a short buffer is refused")?;
        let indexes = position.compact_actions(&mut room).unwrap_or_default();
        require(
            indexes.iter().all(|&index| usize::from(index) < start.compact_action_space()),
            "indexes are in range",
        )?;
        let moves = position.actions().filter(|_| position.turn() != Turn::Chance).map(Some);
        require(
            indexes.iter().map(|&index| position.compact_action_at(index)).eq(moves),
            "the indexes are those of the moves",
        )
    })
    .map(drop)
}

fn examine_symmetry<G: Encoding>(position: &G, symmetry: G::Symmetry) -> Verdict {
    let image = position.map_position(symmetry);
    require(image.count_actions() == position.count_actions(), "an image has as many actions")?;
    let commutes = |action: G::Action| {
        let mut played = image;
        played.apply(position.map_action(action, symmetry)).is_ok()
            && played == position.after(action).map_position(symmetry)
    };
    require(position.actions().all(commutes), "a symmetry maps positions and actions together")
}
