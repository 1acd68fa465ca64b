//! A session of one known game.

use alloc::{format, string::String, string::ToString, vec, vec::Vec};

use game_core::rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus as Generator};
use game_core::{
    Entry, History, Language, Outcome, PlayError, Player, Record, Ruling, RulingError, Turn,
};
use game_search::{Candidate, Level, Limits, SearchError};

use crate::host::Host;
use crate::{AnyMove, AnyPosition, Event, Next, Refusal, Seat};

const PERSON: &str = "human";

#[derive(Debug)]
pub(crate) struct Table<G: Host> {
    pub(crate) record: Record<G>,
    pub(crate) seats: [Seat; 6],
    pub(crate) engine: G::Engine,
    pub(crate) asks_for_throws: bool,
    pub(crate) plays_forced_moves: bool,
    seed: u64,
    /// Every throw that this game has seen, undone or not, in order.
    throws: Vec<G::Action>,
    /// The place after each throw of the game as it stands.
    throw_places: Vec<usize>,
}

impl<G: Host> Table<G> {
    pub(crate) fn new(record: Record<G>, seed: u64) -> Self {
        let steps = record
            .history()
            .timeline()
            .zip(1..)
            .filter(|((before, _), _)| before.turn() == Turn::Chance);
        let (throws, throw_places) = steps
            .filter_map(|((_, entry), place): (_, usize)| Some((entry.action()?, place)))
            .unzip();
        let (seats, engine) = ([Seat::Person; 6], G::Engine::default());
        let mut table = Self {
            record,
            seats,
            engine,
            asks_for_throws: false,
            plays_forced_moves: false,
            seed,
            throws,
            throw_places,
        };
        let players = table.start().players();
        for &player in &players {
            // Any text that is no level stands for a person, and may be their name.
            table.seats[player.index()] = match table.record.tag(&table.seat_tag(player)) {
                Some(text) => text.parse().map_or(Seat::Person, Seat::Computer),
                None if table.start().team_of(player) == players[0] => Seat::Person,
                None => Seat::Computer(Level::Easy),
            };
        }
        table
    }

    pub(crate) fn history(&self) -> &History<G> {
        self.record.history()
    }

    pub(crate) fn start(&self) -> AnyPosition {
        (*self.history().start()).into()
    }

    /// It is the same in every language.
    pub(crate) fn seat_tag(&self, player: Player) -> String {
        format!("seat-{}", self.start().name(player, Language::English).to_lowercase())
    }

    pub(crate) fn set_seat(&mut self, player: Player, seat: Seat) {
        self.seats[player.index()] = seat;
        let tag = self.seat_tag(player);
        let is_named = self.record.tag(&tag).is_some_and(|text| text.parse::<Level>().is_err());
        let text = match seat {
            _ if !self.start().players().contains(&player) => return,
            Seat::Computer(level) => level.to_string(),
            Seat::Person if !is_named => PERSON.into(),
            _ => return,
        };
        // A record with no room for the tag is still the whole game.
        let _ = self.record.set_tag(&tag, &text);
    }

    /// Whether a person has something to decide here.
    fn is_choice(&self, position: &G) -> bool {
        let is_person = |player: Player| self.seats[player.index()] == Seat::Person;
        match position.turn() {
            Turn::Player(mover) => {
                is_person(mover) && !(self.plays_forced_moves && position.count_actions() == 1)
            }
            Turn::Chance => self.asks_for_throws,
            Turn::Over(_) => false,
        }
    }

    pub(crate) fn next(&self) -> Next {
        let (Some(mover), position) = (self.history().mover(), self.history().position()) else {
            return Next::Over;
        };
        match (position.turn(), self.is_choice(position)) {
            (Turn::Chance, true) => Next::Throw(mover),
            (_, true) => Next::Move(mover),
            (Turn::Player(_), _) if self.seats[mover.index()] == Seat::Program => Next::Move(mover),
            _ => Next::Automatic,
        }
    }

    /// The dice of a throw depend on the seed and on the number of throws before it, and on no
    /// move.
    fn dice(&self, place: usize) -> (usize, Generator) {
        let number = self.throw_places.partition_point(|&after| after <= place);
        (number, self.generator(2 * number))
    }

    fn generator(&self, stream: usize) -> Generator {
        Generator::seed_from_u64(Generator::seed_from_u64(self.seed).next_u64() ^ stream as u64)
    }

    pub(crate) fn advance(&mut self) -> Result<Vec<Event>, Refusal> {
        let (position, mover) =
            (*self.history().position(), self.history().mover().ok_or(SearchError::GameOver)?);
        let action = match self.seats[mover.index()] {
            _ if self.next() != Next::Automatic => None,
            _ if position.turn() == Turn::Chance => {
                let (number, mut dice) = self.dice(self.history().place());
                self.throws.get(number).copied().or_else(|| position.throw_with(&mut dice))
            }
            Seat::Computer(level) => Some(self.choose(Limits::level(level))?),
            _ => position.actions().next(),
        };
        self.play(&action.ok_or(Refusal::PlayersTurn)?.to_string())
    }

    pub(crate) fn choose(&mut self, limits: Limits<'_>) -> Result<G::Action, Refusal> {
        self.history().mover().ok_or(SearchError::GameOver)?;
        let seed = self.generator(2 * self.history().place() + 1).next_u64() ^ limits.seed();
        Ok(G::choose(&mut self.engine, self.record.history(), limits.with_seed(seed))?)
    }

    pub(crate) fn play(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        let is_throw = self.history().position().turn() == Turn::Chance;
        let action = self.record.history_mut().play_text(text).map_err(G::refusal)?;
        let number = self.forget_later_throws();
        if is_throw {
            self.throws.splice(number..self.throws.len().min(number + 1), [action]);
            self.throw_places.push(self.history().place());
        }
        Ok(self.news())
    }

    pub(crate) fn rule(&mut self, ruling: Ruling) -> Result<Vec<Event>, Refusal> {
        self.record.history_mut().rule(ruling).map_err(|refusal| {
            G::refusal(match refusal {
                PlayError::LimitReached(moves) => PlayError::LimitReached(moves),
                PlayError::Ruling(cause) => PlayError::Ruling(cause),
                _ => PlayError::Ruling(RulingError::Unsupported),
            })
        })?;
        self.forget_later_throws();
        Ok(self.news())
    }

    /// Returns the number of throws before the entry that was just made.
    fn forget_later_throws(&mut self) -> usize {
        let (number, _) = self.dice(self.history().place() - 1);
        self.throw_places.truncate(number);
        number
    }

    fn news(&self) -> Vec<Event> {
        let mut events = self.events_at(self.history().place());
        events.extend((self.history().outcome() != Outcome::InProgress).then_some(Event::Over));
        events
    }

    pub(crate) fn events_at(&self, place: usize) -> Vec<Event> {
        let step = |index: usize| {
            Some((self.history().position_at(index)?, *self.history().entries().get(index)?))
        };
        let Some((before, entry)) = place.checked_sub(1).and_then(step) else { return Vec::new() };
        let Some(mover) = before.turn_owner() else { return Vec::new() };
        match entry {
            Entry::Action(action) => before.events(
                mover,
                action,
                self.history().route(place),
                &mut self.dice(place - 1).1,
            ),
            Entry::Ruling(ruling) => vec![Event::Ruled { mover, ruling }],
        }
    }

    pub(crate) fn undo(&mut self) -> Result<(), Refusal> {
        let history = self.history();
        let was_chosen = |&index: &usize| {
            history.entries()[index].action().is_none()
                || history.position_at(index).is_some_and(|before| self.is_choice(&before))
        };
        let place = (0..history.place()).rev().find(was_chosen).ok_or(Refusal::NothingToUndo)?;
        while self.history().place() > place {
            self.record.history_mut().undo_entry();
        }
        Ok(())
    }

    pub(crate) fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        self.record.history_mut().redo_entry().ok_or(Refusal::NothingToRedo)?;
        let mut events = self.news();
        while !self.is_choice(self.history().position())
            && self.record.history_mut().redo_entry().is_some()
        {
            events.extend(self.news());
        }
        Ok(events)
    }

    pub(crate) fn winners(&self) -> Vec<Player> {
        let (game, mut first) = (self.history().start(), self.start().players());
        first.retain(|&player| self.history().rank(player) == Some(1));
        if first.iter().all(|&player| game.team_of(player) == game.team_of(first[0])) {
            first
        } else {
            Vec::new()
        }
    }

    pub(crate) fn stop(&mut self) -> Result<Vec<Event>, Refusal> {
        let (game, mover) =
            (*self.history().position(), self.history().mover().ok_or(SearchError::GameOver)?);
        if !game.players().any(|player| game.rank_of(player).is_some()) {
            return Err(Refusal::Undecided);
        }
        let is_alone = game.players().all(|other| {
            game.rank_of(other).is_some() || game.team_of(other) == game.team_of(mover)
        });
        self.rule(if is_alone { Ruling::Leave(mover) } else { Ruling::Draw })
    }

    pub(crate) fn hints(
        &mut self,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<AnyMove>>, Refusal> {
        self.history().mover().ok_or(SearchError::GameOver)?;
        let position = *self.history().position();
        let as_move =
            |action: G::Action| position.as_move(action).expect("a line ends before any throw");
        Ok(position
            .analyse(&mut self.engine, lines, limits)?
            .into_iter()
            .map(|line| line.map(as_move))
            .collect())
    }
}
