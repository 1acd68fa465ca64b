//! Judges all the moves of a position at once. That orders them well enough to search very few.

use dames_chinoises::{Colour, Ending, Hole, Move, MoveList, Position, Seats};
use game_core::Game;

use crate::network::{Change, Evaluation, MOVE, Sums, Tempo};
use crate::view::{View, away};

/// The score of a move that gets home. No estimate comes near it.
pub const HOME: i32 = 200 * MOVE;

/// More moves than any position has.
const MOST_MOVES: usize = 1024;

/// How a mover minds the others.
#[derive(Clone, Copy, Debug)]
pub struct Rivalry {
    /// Those whom it would hold up.
    pub rivals: Seats,
    /// What a move more for each of them is worth, in hundredths of a move less for itself.
    pub spite: i32,
    /// Moves that are worse than its best by this much are dropped unseen.
    pub margin: i32,
}

/// The moves of one position that are worth a look, with their scores. It is used again and again.
#[derive(Clone, Debug)]
pub struct Children {
    /// Those that are kept come first.
    list: MoveList,
    len: usize,
    changes: [Change; MOST_MOVES],
    scores: [i32; MOST_MOVES],
    /// Room to sum what the rivals need.
    delays: [i32; MOST_MOVES],
}

impl Default for Children {
    fn default() -> Self {
        Self { list: MoveList::new(), len: 0, changes: [[0; 2]; _], scores: [0; _], delays: [0; _] }
    }
}

/// What a move by the colour with this view, or by another, does to its inputs. A pass does
/// nothing.
#[inline(always)]
pub(crate) fn change(view: &View, is_own: bool, played: Move) -> Change {
    let plane = if is_own { 0 } else { Hole::COUNT as u8 };
    played.ends().map_or([0; 2], |(from, to)| [plane + view.index(from), plane + view.index(to)])
}

/// Whether one move could bring a colour home or fill its goal.
#[inline]
pub(crate) fn is_nearly_home(position: &Position, colour: Colour) -> bool {
    let (goal, outside) = (position.rules().goal(colour), away(position, colour).len());
    let may_fill = position.rules().ending() == Ending::GoalFilled;
    outside <= 1 || (may_fill && (goal - position.occupied()).len() <= 1)
}

/// The index of the first of the highest scores. Each score is packed with its index, counted
/// backwards, so that one vectorised maximum finds both.
#[inline]
pub(crate) fn index_of_best(scores: impl Iterator<Item = i32>) -> usize {
    const LAST: i32 = MOST_MOVES as i32 - 1;
    let keys = scores.zip(0..).map(|(score, index)| score * (LAST + 1) + (LAST - index));
    (LAST - (keys.max().unwrap_or(LAST) & LAST)) as usize
}

impl Children {
    /// Each move with its score, the higher the better.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Move, i32)> + Clone {
        self.list[..self.len].iter().copied().zip(self.scores.iter().copied())
    }

    /// The first of the best.
    #[inline]
    pub fn best(&self) -> (Move, i32) {
        let index = index_of_best(self.scores[..self.len].iter().copied());
        (self.list[index], self.scores[index])
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Scores the moves by how few the mover needs after each. The game must not be over.
    pub fn judge(&mut self, evaluation: &Evaluation, position: &Position, mover: Colour) {
        self.list_advances(position, mover);
        self.score(evaluation, position, (mover, &evaluation.sums(position, mover)), None);
    }

    /// Keeps the judged moves that are near the best, and adds to each score what the rivals need
    /// after it.
    pub fn weigh_rivals(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        mover: Colour,
        Rivalry { rivals, spite, margin }: Rivalry,
    ) {
        let (floor, judged) = (self.best().1 - margin, core::mem::take(&mut self.len));
        for at in 0..judged {
            if self.scores[at] > floor {
                self.list.swap(at, self.len);
                self.scores[self.len] = self.scores[at];
                self.len += 1;
            }
        }
        let changes = &mut self.changes[..self.len];
        let delays = &mut self.delays[..self.len];
        delays.fill(0);
        for rival in rivals.iter() {
            let view = View::of(position, rival);
            for (slot, &candidate) in changes.iter_mut().zip(self.list.iter()) {
                *slot = change(view, false, candidate);
            }
            let tempo = Tempo::after_move(position.playing(), mover, rival);
            evaluation.add_outputs(&evaluation.sums(position, rival), tempo, changes, 1, delays);
        }
        let shares = 100 * rivals.len().max(1) as i32;
        for (score, delay) in self.scores.iter_mut().zip(delays) {
            *score += *delay * spite / shares;
        }
    }

    /// The same for some of the legal moves.
    pub(crate) fn judge_only(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        mover: Colour,
        moves: &[Move],
    ) {
        self.list_only(position, moves);
        self.score(evaluation, position, (mover, &evaluation.sums(position, mover)), None);
    }

    /// Scores the moves by the mover's lead over a rival after each.
    pub fn judge_against(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        [mover, rival]: [Colour; 2],
    ) {
        let [own, other] = [mover, rival].map(|colour| evaluation.sums(position, colour));
        self.list_advances(position, mover);
        self.score(evaluation, position, (mover, &own), Some((rival, &other)));
    }

    /// The same for some of the legal moves.
    pub(crate) fn judge_only_against(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        [mover, rival]: [Colour; 2],
        moves: &[Move],
    ) {
        let [own, other] = [mover, rival].map(|colour| evaluation.sums(position, colour));
        self.list_only(position, moves);
        self.score(evaluation, position, (mover, &own), Some((rival, &other)));
    }

    /// Keeps the moves that are no retreat, if there are any.
    #[inline]
    pub(crate) fn list_advances(&mut self, position: &Position, mover: Colour) {
        let view = View::of(position, mover);
        self.list_all(position);
        self.retain(|candidate| {
            candidate.ends().is_none_or(|(from, to)| !view.is_retreat(from, to))
        });
        if self.is_empty() {
            self.list_all(position);
        }
    }

    #[inline]
    pub(crate) fn list_all(&mut self, position: &Position) {
        position.list_moves(&mut self.list);
        self.len = self.list.len();
    }

    /// Keeps the listed moves that pass a test, in their order. It has no branch to mispredict.
    #[inline(always)]
    pub(crate) fn retain(&mut self, mut test: impl FnMut(Move) -> bool) {
        let moves = &mut self.list[..self.len];
        let mut kept = 0;
        for index in 0..moves.len() {
            let candidate = moves[index];
            moves[kept] = candidate;
            kept += usize::from(test(candidate));
        }
        self.len = kept;
    }

    /// Keeps these legal moves.
    pub(crate) fn list_only(&mut self, position: &Position, moves: &[Move]) {
        position.list_moves(&mut self.list);
        self.list[..moves.len()].copy_from_slice(moves);
        self.len = moves.len();
    }

    /// Scores the moves that are listed.
    #[inline]
    pub(crate) fn score(
        &mut self,
        evaluation: &Evaluation,
        position: &Position,
        (mover, own): (Colour, &Sums),
        rival: Option<(Colour, &Sums)>,
    ) {
        let (moves, scores) = (&self.list[..self.len], &mut self.scores[..self.len]);
        scores.fill(0);
        let mut add = |colour: Colour, sums: &Sums, tempo: Tempo, sign: i32| {
            let view = View::of(position, colour);
            for (slot, &candidate) in self.changes.iter_mut().zip(moves) {
                *slot = change(view, colour == mover, candidate);
            }
            evaluation.add_outputs(sums, tempo, &self.changes[..moves.len()], sign, scores);
        };
        add(mover, own, Tempo::Waiting, -1);
        if let Some((rival, sums)) = rival {
            add(rival, sums, Tempo::ToMove, 1);
        }
        if is_nearly_home(position, mover)
            || rival.is_some_and(|(rival, _)| is_nearly_home(position, rival))
        {
            for (score, &candidate) in scores.iter_mut().zip(moves) {
                let child = position.after(candidate);
                if child.place(mover).is_some() {
                    *score = HOME;
                } else if child.is_over() {
                    *score = -HOME;
                }
            }
        }
    }
}
