//! Picks the search that suits a position, and gives every colour's chance after each move that it
//! keeps.

use alloc::{vec, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;
use game_search::{Budget, Limits, Report, Table, WIN};

use crate::chance::{ByColour, Spread, wait_for_turn};
use crate::children::Children;
use crate::claims::Claims;
use crate::crowd::{Crowd, Prospect};
use crate::duel::{DECIDED, Duel, Goal, Progress};
use crate::network::{Evaluation, MOVE, Task, Tempo};
use crate::race::{Plan, Race};
use crate::view::is_race;

/// The share of a race's budget that goes on a rival's way home, which affects only the score.
const RIVALS_SHARE: f64 = 0.1;

/// What a search found about one move.
pub(crate) struct Judged {
    pub(crate) report: Report<Move>,
    /// Each colour's chance that its team is the next to finish, times [`WIN`].
    pub(crate) chances: ByColour,
    /// Whether the line holds the mover's moves alone.
    pub(crate) is_race: bool,
}

/// What is asked about one position.
pub(crate) struct Search<'search> {
    pub(crate) position: &'search Position,
    pub(crate) mover: Colour,
    /// The legal moves to choose from. There is at least one.
    pub(crate) moves: &'search [Move],
    /// How many of the best to keep.
    pub(crate) wanted: usize,
    pub(crate) limits: Limits<'search>,
    /// It is given the best moves so far, each time that the search has deepened.
    pub(crate) on_update: Option<&'search (dyn Fn(Vec<Judged>) + Sync)>,
}

fn report(line: Vec<Move>, score: i32, nodes: u64) -> Report<Move> {
    Report::of_line(line, score, nodes).expect("a line has its first move")
}

impl<'search> Search<'search> {
    /// A search for the best of some legal moves.
    pub(crate) fn for_best(
        position: &'search Position,
        moves: &'search [Move],
        limits: Limits<'search>,
    ) -> Self {
        Self { position, mover: position.side_to_play(), moves, wanted: 1, limits, on_update: None }
    }

    /// The best moves, the best first. A race begins from a `known` way home, and leaves its own.
    pub(crate) fn run(&self, table: &Table, known: &mut Option<Plan>) -> Vec<Judged> {
        if is_race(self.position, self.mover) {
            self.race(known)
        } else if let Some(rival) = self.sole_rival().filter(|&rival| self.suits_duel(rival)) {
            self.duel(rival, table)
        } else {
            self.crowd()
        }
    }

    fn update(&self, so_far: impl FnOnce() -> Vec<Judged>) {
        if let Some(on_update) = self.on_update {
            on_update(so_far());
        }
    }

    fn sole_rival(&self) -> Option<Colour> {
        let playing = self.position.playing();
        if playing.len() != 2 {
            return None;
        }
        let team = self.position.rules().teams().of(self.mover);
        playing.iter().find(|&colour| !team.contains(colour))
    }

    /// The network for duels knows only two who face each other on an otherwise empty board.
    fn suits_duel(&self, rival: Colour) -> bool {
        (self.position.seats().len() == 2 && rival == self.mover.opposite())
            || !Evaluation::shipped(Task::Duel, self.position).is_trained()
    }

    fn duel(&self, rival: Colour, table: &Table) -> Vec<Judged> {
        let budget = Budget::start(self.limits);
        let claims = Claims::default();
        let evaluation = Evaluation::shipped(Task::Duel, self.position);
        let spread = Spread::of_duel(self.position, evaluation.is_trained());
        let goal = Goal { moves: self.moves, wanted: self.wanted, seed: self.limits.seed() };
        let mut results = budget.share(|thread, budget| {
            let mut duel = Duel::new(&evaluation, table, budget, &claims);
            let found = duel.deepen(self.position, rival, goal, |so_far| {
                if thread == 0 {
                    self.update(|| self.judge_duel(rival, spread, so_far));
                }
            });
            if thread == 0 {
                claims.stop_helpers();
            }
            found
        });
        let nodes = results.iter().map(|found| found.nodes).sum();
        self.judge_duel(rival, spread, &Progress { nodes, ..results.swap_remove(0) })
    }

    fn judge_duel(&self, rival: Colour, spread: Spread, found: &Progress) -> Vec<Judged> {
        let race = Evaluation::shipped(Task::Race, self.position);
        let to_go = |colour: Colour| race.estimate(self.position, colour, Tempo::Waiting);
        let soonest = to_go(self.mover).min(to_go(rival));
        let judged = found.variations.iter().map(|variation| {
            let lead = variation.score;
            let score = if lead.abs() < DECIDED { lead } else { lead.signum() * WIN };
            let mut report = report(variation.moves.clone(), score, found.nodes);
            report.depth = found.depth;
            let mut arrivals = [0; 6];
            arrivals[self.mover.index()] = soonest + (-lead).max(0);
            arrivals[rival.index()] = soonest + lead.max(0);
            Judged { report, chances: spread.chances(self.position, arrivals), is_race: false }
        });
        judged.collect()
    }

    fn crowd(&self) -> Vec<Judged> {
        let evaluation = Evaluation::shipped(Task::Crowd, self.position);
        let spread = Spread::of_crowd(self.position, evaluation.is_trained());
        let crowd =
            Crowd { evaluation, position: self.position, moves: self.moves, wanted: self.wanted };
        let (prospects, nodes) = crowd.search(self.limits, |prospects, nodes| {
            self.update(|| self.judge_crowd(spread, prospects, nodes));
        });
        self.judge_crowd(spread, prospects, nodes)
    }

    fn judge_crowd(&self, spread: Spread, prospects: Vec<Prospect>, nodes: u64) -> Vec<Judged> {
        let judged = prospects.into_iter().map(|Prospect { line, arrivals, .. }| {
            let chances = spread.chances(self.position, arrivals);
            let rounds = line.len().div_ceil(self.position.playing().len());
            let mut report = report(line, 2 * chances[self.mover.index()] - WIN, nodes);
            report.depth = rounds as u32;
            Judged { report, chances, is_race: false }
        });
        let mut judged: Vec<Judged> = judged.collect();
        judged.sort_by_key(|one| -one.report.score);
        judged
    }

    fn race(&self, known: &mut Option<Plan>) -> Vec<Judged> {
        let mut budget = Budget::start(self.limits);
        let rivals_way = self.sole_rival().and_then(|rival| {
            let turned = self.position.with_mover(rival).ok()?;
            let moves: Vec<Move> = turned.legal_moves().into_iter().collect();
            let race = Race::new(&turned, rival, &moves, &mut budget);
            Some(race.search(None, RIVALS_SHARE, |_, _| {}).to_go())
        });
        let judge = |plan: &Plan, nodes: u64| self.judge_race(plan, rivals_way, nodes);
        let plans = self.plans(known.take(), &mut budget, |plans, nodes| {
            self.update(|| plans.iter().map(|plan| judge(plan, nodes)).collect());
        });
        *known = plans.first().cloned();
        plans.iter().map(|plan| judge(plan, budget.nodes())).collect()
    }

    /// `rivals_way` is what a sole rival needs, by a search of its own.
    fn judge_race(&self, plan: &Plan, rivals_way: Option<i32>, nodes: u64) -> Judged {
        let crowd = Evaluation::shipped(Task::Crowd, self.position);
        let spread = match rivals_way {
            Some(_) => Spread::RACE,
            None => Spread::of_last_stretch(self.position, crowd.is_trained()),
        };
        let child = self.position.after(plan.moves[0]);
        let mut arrivals = [0; 6];
        for colour in self.position.playing().iter() {
            let to_go = match rivals_way {
                _ if colour == self.mover => plan.to_go(),
                Some(to_go) => to_go,
                None => crowd.estimate(&child, colour, Tempo::Waiting).max(MOVE),
            };
            arrivals[colour.index()] = to_go + wait_for_turn(self.position, colour);
        }
        let chances = spread.chances(self.position, arrivals);
        let score = match rivals_way {
            Some(other) => other - plan.to_go() + MOVE / 2,
            None if self.position.playing().len() == 1 => -plan.to_go(),
            None => 2 * chances[self.mover.index()] - WIN,
        };
        Judged { report: report(plan.moves.clone(), score, nodes), chances, is_race: true }
    }

    /// The best ways home that begin with different moves, the shortest first. `on_pass` is given
    /// those found so far, and the nodes spent.
    fn plans(
        &self,
        mut known: Option<Plan>,
        budget: &mut Budget<'_>,
        on_pass: impl Fn(&[Plan], u64),
    ) -> Vec<Plan> {
        let mut left = self.moves.to_vec();
        let mut plans: Vec<Plan> = vec![];
        let sort = |plans: &mut [Plan]| plans.sort_by_key(|plan| (!plan.gets_home(), plan.to_go()));
        for later in (0..self.wanted.min(left.len())).rev() {
            let used = budget.share_used();
            let until = used + (1.0 - used) / (later + 1) as f64;
            let known = known.take().filter(|plan| plan.begins_with_one_of(&left));
            let race = Race::new(self.position, self.mover, &left, budget);
            let mut plan = race.search(known, until, |plan, nodes| {
                let mut so_far = plans.clone();
                so_far.push(plan.clone());
                sort(&mut so_far);
                on_pass(&so_far, nodes);
            });
            if plan.moves.is_empty() {
                plan = self.best_by_estimate(&left);
            }
            left.retain(|&candidate| candidate != plan.moves[0]);
            plans.push(plan);
        }
        sort(&mut plans);
        plans
    }

    /// The best of some moves by the estimate alone.
    fn best_by_estimate(&self, moves: &[Move]) -> Plan {
        let evaluation = Evaluation::shipped(Task::Race, self.position);
        let mut children = Children::default();
        children.judge_only(&evaluation, self.position, self.mover, moves);
        let (first, score) = children.best();
        Plan { moves: vec![first], rest: (-score).max(MOVE) }
    }

    /// A way home past the other pegs as they stand, if a short search finds one.
    pub(crate) fn way_round(&self, known: Option<Plan>) -> Option<Plan> {
        let mut budget = Budget::start(self.limits.with_nodes(2000));
        let known = known.filter(|plan| plan.begins_with_one_of(self.moves));
        let race = Race::new(self.position, self.mover, self.moves, &mut budget);
        Some(race.search(known, 1.0, |_, _| {})).filter(Plan::gets_home)
    }
}
