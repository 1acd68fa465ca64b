//! Picks the search that suits a position, and gives each move that it keeps a chance to finish
//! first.

use alloc::{vec, vec::Vec};

use dames_chinoises::{Colour, Move, Position};
use game_core::Game;
use game_search::{Budget, Limits, Report, Table, WIN, monte_carlo_ranked};

use crate::chance::{self, Doubt};
use crate::children::Children;
use crate::crew::Crew;
use crate::crowd::Crowd;
use crate::duel::{DECIDED, Duel};
use crate::network::{Evaluation, MOVE, Task, Tempo};
use crate::race::{Plan, Race};
use crate::view::is_race;

/// The share of a race's budget that goes on a rival's way home, which affects only the score.
const RIVALS_SHARE: f64 = 0.1;

/// A report, and the chance that the mover's team is the next to finish, times [`WIN`].
pub(crate) type Judged = (Report<Move>, i32);

/// What is asked about one position.
pub(crate) struct Search<'search> {
    pub(crate) position: &'search Position,
    pub(crate) mover: Colour,
    /// The legal moves to choose from. There is at least one.
    pub(crate) moves: &'search [Move],
    /// How many of the best to keep.
    pub(crate) wanted: usize,
    pub(crate) limits: Limits<'search>,
}

fn report(line: Vec<Move>, score: i32, nodes: u64) -> Report<Move> {
    Report::of_line(line, score, nodes).expect("a line has its first move")
}

impl Search<'_> {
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

    fn sole_rival(&self) -> Option<Colour> {
        let (playing, team) =
            (self.position.playing(), self.position.rules().teams().of(self.mover));
        playing.iter().find(|&colour| !team.contains(colour)).filter(|_| playing.len() == 2)
    }

    /// The network for duels knows only two who face each other on an otherwise empty board.
    fn suits_duel(&self, rival: Colour) -> bool {
        (self.position.seats().len() == 2 && rival == self.mover.opposite())
            || !Evaluation::shipped(Task::Duel, self.position).is_trained()
    }

    fn duel(&self, rival: Colour, table: &Table) -> Vec<Judged> {
        let (budget, crew) = (Budget::start(self.limits), Crew::default());
        let evaluation = Evaluation::shipped(Task::Duel, self.position);
        let mut results = budget.share(|number, budget| {
            let seed = self.limits.seed();
            let mut duel = Duel::new(&evaluation, table, budget, &crew);
            let found =
                duel.deepen((self.position, [self.mover, rival]), self.moves, (self.wanted, seed));
            if number == 0 {
                crew.dismiss();
            }
            (found, budget.nodes())
        });
        let nodes = results.iter().map(|result| result.1).sum();
        let ((variations, depth), _) = results.swap_remove(0);
        let race = Evaluation::shipped(Task::Race, self.position);
        let to_go =
            [self.mover, rival].map(|colour| race.estimate(self.position, colour, Tempo::Waiting));
        let (to_go, doubt) =
            (to_go[0].min(to_go[1]), Doubt::of_duel(self.position, evaluation.is_trained()));
        let judged = variations.into_iter().map(|variation| {
            let lead = variation.score;
            let mut report = report(
                variation.moves,
                if lead.abs() < DECIDED { lead } else { lead.signum() * WIN },
                nodes,
            );
            report.depth = depth;
            (report, doubt.first_of(&[to_go + (-lead).max(0), to_go + lead.max(0)]))
        });
        judged.collect()
    }

    fn crowd(&self) -> Vec<Judged> {
        let crowd = Crowd::new(self.position, self.mover, self.moves, self.wanted);
        let reports = monte_carlo_ranked(self.position, &crowd, self.wanted, self.limits);
        let judged = reports.into_iter().flatten().map(|mut report| {
            let child = self.position.after(report.best);
            let has_won = child.place(self.mover).and(child.rank(self.mover)).is_some();
            let chance = if has_won { WIN } else { crowd.chance(&child, report.score) };
            report.score = 2 * chance - WIN;
            (report, chance)
        });
        let mut judged: Vec<Judged> = judged.collect();
        judged.sort_by_key(|&(_, chance)| -chance);
        judged
    }

    fn race(&self, known: &mut Option<Plan>) -> Vec<Judged> {
        let mut budget = Budget::start(self.limits);
        let rivals_way = self.sole_rival().and_then(|rival| {
            let turned = self.position.with_mover(rival).ok()?;
            let moves: Vec<Move> = turned.legal_moves().into_iter().collect();
            Some(Race::new(&turned, rival, &moves, &mut budget).search(None, RIVALS_SHARE).to_go())
        });
        let plans = self.plans(known.take(), &mut budget);
        *known = plans.first().cloned();
        let crowd = Evaluation::shipped(Task::Crowd, self.position);
        let doubt = if rivals_way.is_some() {
            Doubt::RACE
        } else {
            Doubt::of_last_stretch(self.position, crowd.is_trained())
        };
        let judged = plans.into_iter().map(|plan| {
            let (own, child) = (plan.to_go(), self.position.after(plan.moves[0]));
            let chance =
                chance::of_team(&child, (self.mover, self.position.playing()), doubt, |colour| {
                    let estimate = || crowd.estimate(&child, colour, Tempo::Waiting);
                    if colour == self.mover {
                        own - MOVE
                    } else {
                        rivals_way.unwrap_or_else(estimate)
                    }
                });
            let score = match rivals_way {
                Some(other) => other - own + MOVE / 2,
                None if self.position.playing().len() == 1 => -own,
                None => 2 * chance - WIN,
            };
            (report(plan.moves, score, budget.nodes()), chance)
        });
        judged.collect()
    }

    /// The best ways home that begin with different moves, the shortest first.
    fn plans(&self, mut known: Option<Plan>, budget: &mut Budget<'_>) -> Vec<Plan> {
        let (mut left, mut plans) = (self.moves.to_vec(), vec![]);
        let wanted = self.wanted.min(left.len());
        for later in (0..wanted).rev() {
            let used = budget.share_used();
            let until = used + (1.0 - used) / (later + 1) as f64;
            let known = known
                .take()
                .filter(|plan| plan.moves.first().is_some_and(|first| left.contains(first)));
            let mut plan = Race::new(self.position, self.mover, &left, budget).search(known, until);
            if plan.moves.is_empty() {
                plan = self.glance(&left);
            }
            left.retain(|&candidate| candidate != plan.moves[0]);
            plans.push(plan);
        }
        plans.sort_by_key(|plan| (!plan.gets_home(), plan.to_go()));
        plans
    }

    /// The best of some moves by the estimate alone.
    fn glance(&self, moves: &[Move]) -> Plan {
        let (evaluation, mut children) =
            (Evaluation::shipped(Task::Race, self.position), Children::default());
        children.judge_only(&evaluation, self.position, self.mover, moves);
        let (first, score) = children.best();
        Plan { moves: vec![first], rest: (-score).max(MOVE) }
    }

    /// A way home past the other pegs as they stand, if a short search finds one.
    pub(crate) fn way_round(&self, known: Option<Plan>) -> Option<Plan> {
        let mut budget = Budget::start(self.limits.with_nodes(2000));
        let known =
            known.filter(|plan| plan.moves.first().is_some_and(|first| self.moves.contains(first)));
        Some(Race::new(self.position, self.mover, self.moves, &mut budget).search(known, 1.0))
            .filter(Plan::gets_home)
    }
}
