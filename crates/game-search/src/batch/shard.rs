//! The part of a batch that one thread steps.

use alloc::{vec, vec::Vec};

use game_core::{CompactEncoding, Player, Turn};

use super::starts::{Generator, Starts, throw_dice};

/// A shard fits the second cache, and is long enough for the processor to fetch ahead in it.
pub(super) const SHARD: usize = 1024;

/// How an episode ended in the last step. Its game has been reset since.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Episode<G> {
    /// The game's place in the batch.
    pub game: usize,
    /// Its last position, from which a truncated episode can be valued.
    pub last: G,
    /// The return of each seat, or `None` if it was truncated at the move limit, which is no
    /// result. The last position's [`returns_so_far`](game_core::Encoding::returns_so_far) then pay
    /// those who had finished.
    pub returns: Option<[f32; 6]>,
}

/// When an episode ends before the rules end its game.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cutoff {
    pub(super) move_limit: u32,
    pub(super) once_decided: bool,
}

/// The games that one thread steps in a row.
#[derive(Clone, Debug)]
pub(super) struct Shard<G> {
    slots: Vec<Slot<G>>,
    /// The legal actions of its games, one list after another and then room for one more.
    actions: Vec<u16>,
    /// Where each of those lists starts, and where the last one ends.
    offsets: Vec<u32>,
    episodes: Vec<Episode<G>>,
    dice: Generator,
}

#[derive(Clone, Debug)]
struct Slot<G> {
    position: G,
    moves: u32,
}

impl<G: CompactEncoding> Shard<G> {
    /// A shard of so many games, which has to be [restarted](Self::restart) before it is used.
    pub(super) fn new(filler: G, games: usize, dice: Generator) -> Self {
        Self {
            slots: vec![Slot { position: filler, moves: 0 }; games],
            actions: Vec::new(),
            offsets: vec![0; games + 1],
            episodes: Vec::new(),
            dice,
        }
    }

    pub(super) fn len(&self) -> usize {
        self.slots.len()
    }

    pub(super) fn position(&self, index: usize) -> Option<&G> {
        Some(&self.slots.get(index)?.position)
    }

    pub(super) fn positions(&self) -> impl Iterator<Item = &G> {
        self.slots.iter().map(|slot| &slot.position)
    }

    pub(super) fn movers(&self) -> impl Iterator<Item = Player> {
        self.positions().filter_map(G::turn_owner)
    }

    pub(super) fn episodes(&self) -> &[Episode<G>] {
        &self.episodes
    }

    #[inline]
    pub(super) fn actions_of(&self, index: usize) -> &[u16] {
        match self.offsets.get(index..index + 2) {
            Some(&[start, end]) => &self.actions[start as usize..end as usize],
            _ => &[],
        }
    }

    /// It looks first at a fixed number of places, since a search that stops at the action or at
    /// the end of the list mispredicts once for every game.
    pub(super) fn first_illegal(&self, actions: &[u16]) -> Option<usize> {
        self.offsets.array_windows().zip(actions).position(|(&[start, end], &action)| {
            let (legal, len) = (&self.actions[start as usize..], end - start);
            let is_hit = |(&other, at): (&u16, i16)| (other == action) & (at < len as i16);
            let window = legal[..G::ACTION_ROOM.min(64)].iter().zip(0..);
            !window.fold(false, |found, place| found | is_hit(place))
                && !legal[..len as usize].contains(&action)
        })
    }

    /// Begins a new episode in every game.
    pub(super) fn restart(&mut self, starts: &Starts<G>, observations: &mut [u8]) {
        for slot in &mut self.slots {
            *slot = Slot { position: starts.draw(&mut self.dice), moves: 0 };
        }
        self.observe(observations);
    }

    /// Begins a new episode in one game, from the position that `start` gives at a player's move.
    pub(super) fn restart_one(
        &mut self,
        index: usize,
        start: impl FnOnce(&mut Generator) -> G,
        observation: &mut [u8],
    ) {
        let position = start(&mut self.dice);
        self.slots[index] = Slot { position, moves: 0 };
        position.write_compact(observation).expect("the length is the position's own");

        let mut room = vec![0; G::ACTION_ROOM];
        let legal = position.compact_actions(&mut room).expect("the length is the game's own");
        let old = self.offsets[index]..self.offsets[index + 1];
        self.actions.splice(old.start as usize..old.end as usize, legal.iter().copied());
        for offset in &mut self.offsets[index + 1..] {
            *offset = *offset - old.len() as u32 + legal.len() as u32;
        }
        let end = self.offsets[self.slots.len()] as usize;
        if self.actions.len() < end + G::ACTION_ROOM {
            self.actions.resize(end + G::ACTION_ROOM, 0);
        }
    }

    fn observe(&mut self, mut observations: &mut [u8]) {
        for Slot { position, .. } in &self.slots {
            let observation;
            (observation, observations) = observations.split_at_mut(position.compact_len());
            position.write_compact(observation).expect("the length is the position's own");
        }
        let mut end = 0;
        for (Slot { position, .. }, next_offset) in self.slots.iter().zip(&mut self.offsets[1..]) {
            if self.actions.len() < end + G::ACTION_ROOM {
                self.actions.resize(end + 2 * G::ACTION_ROOM, 0);
            }
            let room = &mut self.actions[end..][..G::ACTION_ROOM];
            end += position.compact_actions(room).expect("the length is the game's own").len();
            *next_offset = end as u32;
        }
    }

    /// Plays a legal action in each game. `first_game` is the number of its first in the batch.
    pub(super) fn step(
        &mut self,
        starts: &Starts<G>,
        cutoff: Cutoff,
        first_game: usize,
        actions: &[u16],
        observations: &mut [u8],
    ) {
        self.episodes.clear();
        // Each loop reads no position that has only just been written, which would stall.
        for (Slot { position, .. }, &action) in self.slots.iter_mut().zip(actions) {
            let action = position.compact_action_at(action);
            position.apply_unchecked(action.expect("the action was among the legal ones"));
        }
        // A copy stays in registers.
        let mut dice = self.dice.clone();
        for (index, slot) in self.slots.iter_mut().enumerate() {
            slot.moves += 1;
            let returns = match throw_dice(&mut slot.position, &mut dice) {
                Turn::Over(_) => Some(slot.position.returns()),
                _ if cutoff.once_decided && slot.position.is_decided() => {
                    Some(slot.position.returns_so_far())
                }
                _ if slot.moves >= cutoff.move_limit => None,
                _ => continue,
            };
            self.episodes.push(Episode { game: first_game + index, last: slot.position, returns });
            *slot = Slot { position: starts.draw(&mut dice), moves: 0 };
        }
        self.dice = dice;
        self.observe(observations);
    }
}
