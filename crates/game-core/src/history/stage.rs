use super::entry::{Entry, PlayError};
use crate::{Game, Outcome, Player, Ranking, Ruling, RulingError, Turn};

/// A position with what rulings have added to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stage<G> {
    pub(crate) position: G,
    /// The number of moves since the start.
    pub(crate) moves: u32,
    /// By seat: 1 for the first team to go, 2 for the next, and 0 for the others.
    departure: [u8; 6],
    pub(super) ended_by: Option<Ruling>,
}

impl<G: Game> Stage<G> {
    pub(crate) fn new(position: G) -> Self {
        Self { position, moves: 0, departure: [0; 6], ended_by: None }
    }

    pub(super) fn has_left(&self, player: Player) -> bool {
        self.departure[player.index()] > 0
    }

    /// Those who have neither finished nor left.
    pub(crate) fn playing(&self) -> impl Iterator<Item = Player> {
        let plays = |&seat: &Player| !self.has_left(seat) && self.position.rank_of(seat).is_none();
        self.position.players().filter(plays)
    }

    /// Refuses a move once a ruling or the limit has stopped the game. Whether the rules have
    /// ended it is for the position to say.
    pub(crate) fn check_open<E>(&self, limit: u32) -> Result<(), PlayError<E>> {
        if self.ended_by.is_some() {
            Err(PlayError::Ruling(RulingError::GameOver))
        } else if self.moves >= limit && self.position.reason().is_none() {
            Err(PlayError::LimitReached(self.moves))
        } else {
            Ok(())
        }
    }

    /// Plays an entry, or changes nothing.
    pub(crate) fn play(
        &mut self,
        entry: Entry<G::Action>,
        limit: u32,
    ) -> Result<(), PlayError<G::Error>> {
        if entry.is_part_of_move() {
            self.check_open(limit)?;
        }
        let is_move = entry.is_move_in(&self.position);
        match entry {
            Entry::Action(action) => self.position.apply(action).map_err(PlayError::Illegal)?,
            Entry::Ruling(ruling) => *self = self.after(ruling).map_err(PlayError::Ruling)?,
        }
        self.moves += u32::from(is_move);
        Ok(())
    }

    /// Plays an entry that is known to be playable here.
    pub(crate) fn replay(&mut self, entry: Entry<G::Action>) {
        self.moves += u32::from(entry.is_move_in(&self.position));
        match entry {
            Entry::Action(action) => self.position.apply_unchecked(action),
            Entry::Ruling(ruling) => *self = self.after(ruling).unwrap_or(*self),
        }
    }

    pub(crate) fn after(mut self, ruling: Ruling) -> Result<Self, RulingError> {
        if self.ended_by.is_some() || matches!(self.position.turn(), Turn::Over(_)) {
            return Err(RulingError::GameOver);
        }
        let has_finished = |player: Player| self.position.rank_of(player).is_some();
        match ruling {
            Ruling::Resign(leaver) | Ruling::TimeOut(leaver) | Ruling::Leave(leaver) => {
                return self.without(leaver, ruling);
            }
            Ruling::Stop if !self.position.players().any(has_finished) => {
                return Err(RulingError::Undecided);
            }
            Ruling::Draw | Ruling::Stop => self.ended_by = Some(ruling),
            Ruling::Forfeit => {
                self.position = self.position.after_forfeit().ok_or(RulingError::Unsupported)?
            }
        }
        Ok(self)
    }

    fn without(mut self, leaver: Player, ruling: Ruling) -> Result<Self, RulingError> {
        if !self.playing().any(|player| player == leaver) {
            return Err(RulingError::NotPlaying(leaver));
        }
        let (game, order) = (self.position, self.departure.into_iter().fold(0, u8::max) + 1);
        for partner in game.players().filter(|&seat| game.team_of(seat) == game.team_of(leaver)) {
            self.departure[partner.index()] = order;
        }
        let sides = self.playing().fold(0u8, |sides, seat| sides | 1 << game.team_of(seat).index());
        if sides.count_ones() >= 2 {
            self.position = game.without(leaver).ok_or(RulingError::Unsupported)?;
        } else {
            self.ended_by = Some(ruling);
        }
        Ok(self)
    }

    /// Those who finished, then those still playing as a tie, then the last to leave.
    pub(super) fn ranking(&self) -> Ranking {
        const PLAYING: u8 = 7;
        let stayed = self.position.players();
        let stayed = stayed.map(|seat| (seat, self.position.rank_of(seat).unwrap_or(PLAYING)));
        let gone = Player::ALL.into_iter().filter(|&seat| self.has_left(seat));
        let gone = gone.map(|seat| (seat, u8::MAX - self.departure[seat.index()]));
        Ranking::by_key(stayed.chain(gone).map(|(seat, key)| (seat, key.into())))
    }

    pub(crate) fn outcome(&self, limit: u32) -> Outcome<G::Reason> {
        match (self.ended_by, self.position.reason()) {
            (Some(ruling), _) => Outcome::Ruled { ranking: self.ranking(), ruling },
            (None, Some(reason)) => Outcome::Finished { ranking: self.ranking(), reason },
            (None, None) if self.moves >= limit => Outcome::Unfinished,
            (None, None) => Outcome::InProgress,
        }
    }
}
