use alloc::{boxed::Box, string::String, vec::Vec};

use game_core::{History, Language, Notation, Player, Record, RecordFault, Ruling};
use game_search::{Candidate, Limits, SearchError};

use crate::any::either;
use crate::{AnyMove, AnyPosition, Event, Refusal, Review, Seat, host::Host, table::Table, words};

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Next {
    /// A call of [`advance`](Session::advance): for the dice, the computer or a forced move.
    Automatic,
    /// This player's move, through [`play`](Session::play).
    Move(Player),
    /// The score of this player's real dice, through [`play`](Session::play).
    Throw(Player),
    /// Nothing. It can still be undone and looked through.
    Over,
}

#[derive(Debug)]
enum AnyTable {
    Dames(Box<Table<dames_chinoises::Position>>),
    Puluc(Box<Table<puluc::Position>>),
}

/// A game at a table (*partie*): its record, its seats, its dice and its engine.
///
/// The seed sets the dice and the computer's choices. The n-th throw stays the same whatever is
/// undone, and when the game is opened again with that seed. A refusal changes nothing.
#[derive(Debug)]
pub struct Session(AnyTable);

impl Session {
    /// A new game. A person has the first seat and its team, and the computer has the others at the
    /// level `easy`.
    pub fn new(start: impl Into<AnyPosition>, seed: u64) -> Self {
        Self(match start.into() {
            AnyPosition::Dames(start) => {
                AnyTable::Dames(Box::new(Table::new(History::new(start).into(), seed)))
            }
            AnyPosition::Puluc(start) => {
                AnyTable::Puluc(Box::new(Table::new(History::new(start).into(), seed)))
            }
        })
    }

    /// Opens a record of either game, with its seats, at its end.
    ///
    /// # Errors
    ///
    /// The first fault, in the game that the record comes nearer to.
    pub fn open(bytes: &[u8], seed: u64) -> Result<Self, Refusal> {
        let as_dames = match Self::open_from(
            bytes,
            dames_chinoises::Position::initial(Default::default()),
            seed,
        ) {
            Err(Refusal::DamesRecord(error)) => error,
            opened => return opened,
        };
        let is_puluc = matches!(as_dames.fault(), RecordFault::OtherGame(_));
        Self::open_from(bytes, puluc::Position::start(Default::default()), seed).map_err(
            |refusal| match &refusal {
                Refusal::PulucRecord(error)
                    if is_puluc
                        || (error.line(), error.move_number())
                            > (as_dames.line(), as_dames.move_number()) =>
                {
                    refusal
                }
                _ => as_dames.into(),
            },
        )
    }

    /// Opens a record of the game of `start`, which is where it begins unless its header says
    /// otherwise.
    ///
    /// # Errors
    ///
    /// The first fault, with its line and its text.
    pub fn open_from(
        bytes: &[u8],
        start: impl Into<AnyPosition>,
        seed: u64,
    ) -> Result<Self, Refusal> {
        Ok(Self(match start.into() {
            AnyPosition::Dames(start) => {
                AnyTable::Dames(Box::new(Table::new(Record::read(bytes, start)?, seed)))
            }
            AnyPosition::Puluc(start) => {
                AnyTable::Puluc(Box::new(Table::new(Record::read(bytes, start)?, seed)))
            }
        }))
    }

    /// Takes over the engine of an earlier session of the same game, with any solution that it has
    /// worked out.
    #[must_use]
    pub fn with_engine_of(mut self, earlier: Self) -> Self {
        match (&mut self.0, earlier.0) {
            (AnyTable::Dames(table), AnyTable::Dames(earlier)) => table.engine = earlier.engine,
            (AnyTable::Puluc(table), AnyTable::Puluc(earlier)) => table.engine = earlier.engine,
            _ => {}
        }
        self
    }

    /// The record, to save.
    ///
    /// # Errors
    ///
    /// It would be too large to open again.
    #[doc(alias = "save")]
    pub fn to_text(&self) -> Result<String, Refusal> {
        fn text<G: Host>(table: &Table<G>) -> Result<String, Refusal> {
            table.record.to_text().map_err(G::bad_record)
        }
        either!(AnyTable, &self.0, table => text(table))
    }

    /// The record, if the game is Chinese checkers.
    pub fn dames(&self) -> Option<&dames_chinoises::Record> {
        if let AnyTable::Dames(table) = &self.0 { Some(&table.record) } else { None }
    }

    /// The record, if the game is Puluc.
    pub fn puluc(&self) -> Option<&puluc::Record> {
        if let AnyTable::Puluc(table) = &self.0 { Some(&table.record) } else { None }
    }

    /// The position before any move.
    pub fn start(&self) -> AnyPosition {
        either!(AnyTable, &self.0, table => table.start())
    }

    /// The position now.
    pub fn position(&self) -> AnyPosition {
        either!(AnyTable, &self.0, table => (*table.history().position()).into())
    }

    /// The player to throw or to move, while the game is in progress.
    pub fn mover(&self) -> Option<Player> {
        either!(AnyTable, &self.0, table => table.history().mover())
    }

    /// The number of moves up to the present place.
    pub fn move_count(&self) -> u32 {
        either!(AnyTable, &self.0, table => table.history().move_count())
    }

    /// The player or the team that is alone in first place, as soon as that is known.
    pub fn winners(&self) -> Vec<Player> {
        either!(AnyTable, &self.0, table => table.winners())
    }

    /// The rank that a player has earned, by finishing or leaving or at the end.
    pub fn rank(&self, player: impl Into<Player>) -> Option<u8> {
        either!(AnyTable, &self.0, table => table.history().rank(player))
    }

    /// Who plays a seat.
    pub fn seat(&self, player: impl Into<Player>) -> Seat {
        either!(AnyTable, &self.0, table => table.seats[player.into().index()])
    }

    /// The players whose seats are a [`Seat::Person`].
    pub fn people(&self) -> Vec<Player> {
        self.start()
            .players()
            .into_iter()
            .filter(|&player| self.seat(player) == Seat::Person)
            .collect()
    }

    /// Says who plays a seat. The record keeps it, in the tag that [`seat_tag`](Self::seat_tag)
    /// names.
    pub fn set_seat(&mut self, player: impl Into<Player>, seat: Seat) {
        either!(AnyTable, &mut self.0, table => table.set_seat(player.into(), seat));
    }

    /// The name of a seat's tag, in any language. Its text is a level, or else stands for a person.
    pub fn seat_tag(&self, player: impl Into<Player>) -> String {
        either!(AnyTable, &self.0, table => table.seat_tag(player.into()))
    }

    /// The text of one of the record's tags.
    pub fn tag(&self, name: &str) -> Option<&str> {
        either!(AnyTable, &self.0, table => table.record.tag(name))
    }

    /// Sets one of the record's tags.
    ///
    /// # Errors
    ///
    /// The tag is outside its limits.
    pub fn set_tag(&mut self, name: &str, text: &str) -> Result<(), Refusal> {
        Ok(either!(AnyTable, &mut self.0, table => table.record.set_tag(name, text))?)
    }

    /// The comment on what led to the present place.
    pub fn comment(&self) -> Option<&str> {
        either!(AnyTable, &self.0, table => table.record.comment(self.place()))
    }

    /// Sets that comment. It goes and comes back with its move.
    pub fn set_comment(&mut self, comment: &str) {
        either!(AnyTable, &mut self.0, table => table.record.set_comment(comment));
    }

    /// Stops the game as unfinished after so many moves in all.
    pub fn set_move_limit(&mut self, moves: u32) {
        either!(AnyTable, &mut self.0, table => *table.record.history_mut() = table.history().clone().with_move_limit(moves));
    }

    /// Says whether the players throw real dice, and enter each score. By default the session
    /// throws.
    pub fn set_real_dice(&mut self, has_real_dice: bool) {
        either!(AnyTable, &mut self.0, table => table.asks_for_throws = has_real_dice);
    }

    /// Says whether a person's only legal move is played for them. By default it is not.
    pub fn set_plays_forced_moves(&mut self, plays: bool) {
        either!(AnyTable, &mut self.0, table => table.plays_forced_moves = plays);
    }

    /// What the game is waiting for.
    pub fn next(&self) -> Next {
        either!(AnyTable, &self.0, table => table.next())
    }

    /// Throws the dice, or plays one move of the computer's or a forced one.
    ///
    /// # Errors
    ///
    /// [`next`](Self::next) is not [`Next::Automatic`].
    pub fn advance(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnyTable, &mut self.0, table => table.advance())
    }

    /// Plays a move, a route or the score of a throw for whoever is to act, and drops any later
    /// moves.
    ///
    /// # Errors
    ///
    /// The text is malformed, what it names is illegal, or the game is over.
    pub fn play(&mut self, text: &str) -> Result<Vec<Event>, Refusal> {
        either!(AnyTable, &mut self.0, table => table.play(text))
    }

    /// Enters a resignation, a time-out, a departure, an agreed draw or a forfeited turn.
    ///
    /// # Errors
    ///
    /// The game is over, or the player is not playing.
    #[doc(alias = "resign", alias = "draw")]
    pub fn rule(&mut self, ruling: Ruling) -> Result<Vec<Event>, Refusal> {
        either!(AnyTable, &mut self.0, table => table.rule(ruling))
    }

    /// Ends a game whose winner is home. Those still playing share the next rank.
    ///
    /// # Errors
    ///
    /// Nobody is home yet, or the game is over.
    pub fn stop(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnyTable, &mut self.0, table => table.stop())
    }

    /// Takes back a person's last choice or the last ruling, and all that followed. Its throw
    /// stands.
    ///
    /// # Errors
    ///
    /// There is none.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        either!(AnyTable, &mut self.0, table => table.undo())
    }

    /// Plays again what [`undo`](Self::undo) took back.
    ///
    /// # Errors
    ///
    /// There is nothing to play again.
    pub fn redo(&mut self) -> Result<Vec<Event>, Refusal> {
        either!(AnyTable, &mut self.0, table => table.redo())
    }

    /// The present place: the number of moves, throws and rulings from the start.
    pub fn place(&self) -> usize {
        either!(AnyTable, &self.0, table => table.history().place())
    }

    /// The place at the end of the game so far.
    pub fn last_place(&self) -> usize {
        either!(AnyTable, &self.0, table => table.history().entries().len())
    }

    /// Goes to a place to look at it. The later moves stay until something else is played.
    pub fn go_to(&mut self, place: usize) {
        either!(AnyTable, &mut self.0, table => table.record.history_mut().go_to(place));
    }

    /// What the entry that led to a place did.
    pub fn events_at(&self, place: usize) -> Vec<Event> {
        either!(AnyTable, &self.0, table => table.events_at(place))
    }

    /// The engine's move here, which is not played. Its limits may report progress and cancel it.
    ///
    /// # Errors
    ///
    /// The dice are not thrown, or the game is over.
    pub fn choose(&mut self, limits: Limits<'_>) -> Result<AnyMove, Refusal> {
        let chosen = either!(AnyTable, &mut self.0, table => table.choose(limits).map(|action| table.history().position().as_move(action)))?;
        Ok(chosen.ok_or(SearchError::NotThrown)?)
    }

    /// The best moves, the best first, each with the mover's chance to finish first.
    ///
    /// # Errors
    ///
    /// The dice are not thrown, or the game is over.
    pub fn hints(
        &mut self,
        lines: usize,
        limits: Limits<'_>,
    ) -> Result<Vec<Candidate<AnyMove>>, Refusal> {
        either!(AnyTable, &mut self.0, table => table.hints(lines, limits))
    }

    /// Judges each move until the winner is known. The limits are for each position, and their
    /// progress is that of the whole.
    ///
    /// # Errors
    ///
    /// The limits cancelled it.
    pub fn review(&mut self, limits: Limits<'_>) -> Result<Review, Refusal> {
        either!(AnyTable, &mut self.0, table => Review::of(table.record.history(), &mut table.engine, limits))
    }

    /// An event as a sentence.
    pub fn describe(&self, event: &Event, language: Language) -> String {
        either!(AnyTable, &self.0, table => words::describe(table, event, language))
    }

    /// Where the game stands, in one line.
    pub fn result(&self, language: Language) -> String {
        either!(AnyTable, &self.0, table => words::result(table, language))
    }
}
