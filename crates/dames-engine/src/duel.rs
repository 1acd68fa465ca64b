//! Two players: iterative alpha-beta, which spends its depth on the moves that the network likes.

use alloc::{boxed::Box, collections::VecDeque, vec, vec::Vec};

use dames_chinoises::{Colour, Hole, Move, Position};
use game_core::{Game, mix};
use game_search::{Budget, MAX_DEPTH, Table, TableEntry};

use crate::children::{Children, HOME, change, is_nearly_home};
use crate::crew::{Claim, Crew};
use crate::network::{Evaluation, Sums, Tempo};
use crate::view::View;

const INFINITY: i32 = HOME + 1;

/// Scores past this are wins, the higher the sooner.
pub(crate) const DECIDED: i32 = HOME - 2 * MAX_DEPTH as i32;

/// A move that looks this much worse than alpha, for each further move of depth, is not searched.
const FUTILITY: i32 = 120;

/// A move is searched one move less deeply for each such gap to the best-looking one.
const GAP_PER_REDUCTION: i32 = 140;

/// Threads share out the moves that are searched at least so deeply.
const SHARED_DEPTH: i32 = 3;

/// A first move, with what the search expects of it.
#[derive(Clone, Debug)]
pub struct Variation {
    /// The first move and those that follow it.
    pub moves: Vec<Move>,
    /// The mover's lead, in thousandths of a move.
    pub score: i32,
}

/// A position, with the colours and their sums in the order of play.
#[derive(Clone)]
struct Node {
    position: Position,
    colours: [Colour; 2],
    sums: [Sums; 2],
}

/// One thread's search.
#[derive(Debug)]
pub struct Duel<'search, 'limits> {
    evaluation: &'search Evaluation<'search>,
    table: &'search Table,
    budget: &'search mut Budget<'limits>,
    crew: &'search Crew,
    children: Box<Children>,
    /// The moves of every position on the current path, with their scores at a glance.
    choices: Vec<(Move, i32)>,
    /// By the number of moves from the root: the best line from there, last move first.
    lines: Vec<Vec<Move>>,
    /// By the number of moves from the root: the last best moves, the newest first. A move that
    /// refutes one sibling nearly always refutes the next.
    killers: [[Move; 2]; MAX_DEPTH as usize + 2],
}

fn pack(chosen: Move) -> u16 {
    chosen.ends().map_or(u16::MAX, |(from, to)| (from.index() << 8 | to.index()) as u16)
}

fn unpack(packed: u16) -> Option<Move> {
    let [from, to] = packed.to_be_bytes().map(|index| Hole::from_index(index.into()));
    Some(Move::new(from?, to?))
}

/// A score as seen from so many moves earlier, when the end is that much further.
fn earlier(score: i32, moves: i32) -> i32 {
    if score.abs() >= DECIDED { score - score.signum() * moves } else { score }
}

impl<'search, 'limits> Duel<'search, 'limits> {
    /// A search that has not begun.
    pub fn new(
        evaluation: &'search Evaluation<'search>,
        table: &'search Table,
        budget: &'search mut Budget<'limits>,
        crew: &'search Crew,
    ) -> Self {
        let (children, lines) = (Box::default(), vec![Vec::new(); MAX_DEPTH as usize + 2]);
        Self {
            evaluation,
            table,
            budget,
            crew,
            children,
            choices: Vec::new(),
            lines,
            killers: [[Move::PASS; 2]; _],
        }
    }

    /// Returns the `wanted` best of some legal moves, the best first, and the depth reached.
    pub fn deepen(
        &mut self,
        (position, colours): (&Position, [Colour; 2]),
        moves: &[Move],
        (wanted, seed): (usize, u64),
    ) -> (Vec<Variation>, u32) {
        let sums = colours.map(|colour| self.evaluation.sums(position, colour));
        let (root, limits) = (Node { position: *position, colours, sums }, self.budget.limits());
        self.children.list_only(position, moves);
        self.score_children(&root);
        let mut glances: Vec<(Move, i32)> = self.children.iter().collect();
        glances.sort_by_key(|&(first, score)| (-score, mix(seed ^ u64::from(pack(first)))));
        let variation =
            |&(first, score): &(Move, i32)| (Variation { moves: vec![first], score }, score);
        let (mut ranked, mut reached) = (glances.iter().map(variation).collect::<Vec<_>>(), 1);
        let is_forced = limits.is_timed() && position.count_moves() == 1;
        let is_open = |ranked: &[(Variation, i32)]| {
            ranked.iter().take(wanted).any(|(variation, _)| variation.score.abs() < DECIDED)
        };
        while reached < limits.max_depth()
            && !is_forced
            && is_open(&ranked)
            && self.search_root(&root, &mut ranked, (wanted, reached as i32 + 1)).is_some()
        {
            reached += 1;
        }
        let mut best: Vec<Variation> =
            ranked.into_iter().take(wanted).map(|entry| entry.0).collect();
        // After an unfinished pass, the first has the deepest score, and no other is known to beat
        // it.
        (1..best.len()).for_each(|at| best[at].score = best[at].score.min(best[at - 1].score));
        (best, reached)
    }

    /// The last best moves come first, so whatever an unfinished pass finds is no worse. Each has
    /// its score at a glance beside it.
    fn search_root(
        &mut self,
        root: &Node,
        ranked: &mut [(Variation, i32)],
        (wanted, depth): (usize, i32),
    ) -> Option<()> {
        let top = ranked.iter().map(|entry| entry.1).max()?;
        let planned = ranked.iter().enumerate().map(|(tried, entry)| {
            let (first, glance) = (entry.0.moves[0], entry.1);
            let reduction = (tried >= wanted).then(|| reduction(top - glance, tried) * 2 / 3);
            (first, glance, reduction, false)
        });
        let mut queue: VecDeque<(Move, i32, Option<i32>, bool)> = planned.collect();
        while let Some((first, glance, reduction, was_put_off)) = queue.pop_front() {
            let claim = self.claim(root, first, depth, reduction);
            if claim.is_none() && !was_put_off {
                queue.push_back((first, glance, reduction, true));
                continue;
            }
            let alpha = reduction.map_or(-INFINITY, |_| ranked[wanted - 1].0.score);
            let score =
                self.try_move(root, (first, glance), (depth, 0), (alpha, INFINITY), reduction)?;
            if score > alpha {
                let moves =
                    [first].into_iter().chain(self.lines[1].iter().rev().copied()).collect();
                let at = ranked.iter().position(|entry| entry.0.moves[0] == first)?;
                ranked[at].0 = Variation { moves, score };
                let place =
                    ranked[..at.min(wanted)].partition_point(|entry| entry.0.score >= score);
                ranked[place..=at].rotate_right(1);
            }
        }
        Some(())
    }

    /// `None` if the move is best left for later, since another thread is at it. All threads search
    /// a first move together, as the others need its score.
    fn claim(
        &self,
        node: &Node,
        played: Move,
        depth: i32,
        reduction: Option<i32>,
    ) -> Option<Claim<'search>> {
        if reduction.is_none_or(|reduction| depth - 1 - reduction < SHARED_DEPTH) {
            return Some(Claim::default());
        }
        self.crew.claim(node.position.stable_hash() ^ u64::from(pack(played)))
    }

    fn score_children(&mut self, Node { position, colours, sums }: &Node) {
        let rival = Some((colours[1], &sums[1]));
        self.children.score(self.evaluation, position, (colours[0], &sums[0]), rival);
    }

    /// What [`score_children`](Self::score_children) gives one move, unless that could end the
    /// game.
    fn glance(&self, Node { position, colours, sums }: &Node, played: Move) -> Option<i32> {
        let mut score = [0];
        for (side, tempo, sign) in [(0, Tempo::Waiting, -1), (1, Tempo::ToMove, 1)] {
            (!is_nearly_home(position, colours[side])).then_some(())?;
            let change = change(View::of(position, colours[side]), side == 0, played);
            self.evaluation.add_outputs(&sums[side], tempo, &[change], sign, &mut score);
        }
        Some(score[0])
    }

    /// The score of a move. With a `reduction`, it is first tested cheaply against alpha.
    fn try_move(
        &mut self,
        node: &Node,
        (played, glance): (Move, i32),
        (depth, ply): (i32, usize),
        (alpha, beta): (i32, i32),
        reduction: Option<i32>,
    ) -> Option<i32> {
        self.lines[ply + 1].clear();
        let reduced = depth - 1 - reduction.unwrap_or(0);
        if reduced <= 0 && glance <= alpha {
            return Some(glance);
        }
        let ([mover, rival], position) = (node.colours, node.position.after(played));
        if position.place(mover).is_some() || position.is_over() {
            return Some(earlier(
                if position.place(mover).is_some() { HOME } else { -HOME },
                ply as i32,
            ));
        }
        let sums = [node.sums[1].clone(), node.sums[0].clone()];
        let mut child = Node { position, colours: [rival, mover], sums };
        self.evaluation
            .apply(&mut child.sums[0], change(View::of(&position, rival), false, played));
        self.evaluation.apply(&mut child.sums[1], change(View::of(&position, mover), true, played));
        if reduction.is_some() {
            let mut score =
                -self.search(&child, (reduced.max(1), ply + 1), (-alpha - 1, -alpha))?;
            if score > alpha && reduced.max(1) < depth - 1 {
                score = -self.search(&child, (depth - 1, ply + 1), (-alpha - 1, -alpha))?;
            }
            if score <= alpha || score >= beta {
                return Some(score);
            }
        }
        Some(-self.search(&child, (depth - 1, ply + 1), (-beta, -alpha))?)
    }

    /// The mover's score, or `None` once the search must stop. The depth is at least 1.
    fn search(
        &mut self,
        node: &Node,
        (depth, ply): (i32, usize),
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        self.lines[ply].clear();
        let hash = node.position.stable_hash();
        let known = self.table.get(hash);
        if let Some(entry) =
            known.filter(|entry| i32::from(entry.depth) >= depth && beta - alpha == 1)
        {
            let score = earlier(entry.score, ply as i32);
            if (entry.is_floor && score >= beta) || (entry.is_ceiling && score <= alpha) {
                return Some(score);
            }
        }
        if !self.budget.spend() || self.crew.is_dismissed() {
            return None;
        }
        let remembered = known.and_then(|entry| unpack(entry.best));
        let mut guesses = remembered
            .into_iter()
            .chain(self.killers[ply])
            .filter(|guess| !guess.is_pass() && node.position.is_legal(*guess));
        let (best, score, bounds) = if depth == 1 {
            if let Some(score) =
                guesses.filter_map(|guess| self.glance(node, guess)).find(|&score| score >= beta)
            {
                return Some(score);
            }
            self.children.list_advances(&node.position, node.colours[0]);
            self.score_children(node);
            let (best, score) = self.children.best();
            self.lines[ply].push(best);
            (best, earlier(score, ply as i32), (true, true))
        } else {
            let is_promising = |&guess: &Move| {
                remembered == Some(guess)
                    || self.glance(node, guess).is_some_and(|score| score >= beta)
            };
            let favourite = guesses.find(is_promising);
            let first = self.choices.len();
            let found = self.choose(node, favourite, (depth, ply), (alpha, beta));
            self.choices.truncate(first);
            found.map(|(best, score)| (best, score, (score > alpha, score < beta)))?
        };
        if bounds.0 && self.killers[ply][0] != best {
            self.killers[ply] = [best, self.killers[ply][0]];
        }
        let (depth, (is_floor, is_ceiling)) = (depth as u8, bounds);
        let stored = earlier(score, -(ply as i32));
        self.table
            .put(hash, TableEntry { score: stored, depth, is_floor, is_ceiling, best: pack(best) });
        Some(score)
    }

    /// The best move and its score. It leaves the choices on the stack.
    fn choose(
        &mut self,
        node: &Node,
        favourite: Option<Move>,
        (depth, ply): (i32, usize),
        (mut alpha, beta): (i32, i32),
    ) -> Option<(Move, i32)> {
        let mut best = (Move::PASS, -INFINITY);
        // The table's move often settles it, before the others have been judged.
        if let Some(chosen) = favourite {
            best = (
                chosen,
                self.try_move(node, (chosen, INFINITY), (depth, ply), (alpha, beta), None)?,
            );
            self.extend_line(ply, chosen);
            if best.1 >= beta {
                return Some(best);
            }
            alpha = alpha.max(best.1);
        }
        self.children.list_advances(&node.position, node.colours[0]);
        self.score_children(node);
        let (first, top) = (self.choices.len(), self.children.best().1);
        self.choices.extend(self.children.iter().filter(|child| Some(child.0) != favourite));
        // Plain distances see no ladder, so they are trusted less.
        let doubt = if self.evaluation.is_trained() { 1 } else { 3 };
        let (mut untried, mut put_off) = (first..self.choices.len(), Vec::new());
        loop {
            let next = untried.next();
            let Some(at) = next.or_else(|| put_off.pop()) else { break };
            let (chosen, glance) =
                if next.is_some() { take_best(&mut self.choices[at..]) } else { self.choices[at] };
            let tried = at - first + usize::from(favourite.is_some());
            if tried > 0 && alpha < DECIDED && glance + doubt * FUTILITY * (depth - 1) <= alpha {
                (best.1, untried) = (best.1.max(glance), 0..0);
                continue;
            }
            let reduction = (tried > 0).then(|| reduction((top - glance) / doubt, tried));
            let claim = self.claim(node, chosen, depth, reduction);
            if claim.is_none() && next.is_some() {
                put_off.insert(0, at);
                continue;
            }
            let score =
                self.try_move(node, (chosen, glance), (depth, ply), (alpha, beta), reduction)?;
            if score > best.1 {
                (best, alpha) = ((chosen, score), alpha.max(score));
                self.extend_line(ply, chosen);
                if score >= beta {
                    break;
                }
            }
        }
        Some(best)
    }

    fn extend_line(&mut self, ply: usize, chosen: Move) {
        self.lines.swap(ply, ply + 1);
        self.lines[ply].push(chosen);
    }
}

/// How much less deeply to try a move that looks so much worse than the best, after so many others.
fn reduction(gap: i32, tried: usize) -> i32 {
    gap.min(HOME) / GAP_PER_REDUCTION + (tried.max(1).ilog2() as i32) / 2
}

/// Swaps it to the front. Few choices are tried before a cut-off, so a full sort would be wasted.
fn take_best(choices: &mut [(Move, i32)]) -> (Move, i32) {
    let keys = choices.iter().zip(0..).map(|(choice, at)| choice.1 << 10 | (1023 - at));
    choices.swap(0, 1023 - keys.max().unwrap_or(1023) as usize % 1024);
    choices[0]
}
