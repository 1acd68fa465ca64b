//! A piece of thinking: what is asked, how it is done, and its answer.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};
use core::{ops::ControlFlow, time::Duration};

use game_core::{History, Player, random};
use game_search::{Analyst, Candidate, Chooser, Clock, Level, Limits, Query, SearchError};

use crate::any::AnyMove;
use crate::host::Host;
use crate::offer::Offer;
use crate::refusal::Refusal;
use crate::review::{FullReview, review_game};
use crate::seat::{Effort, Seat};
use crate::verdict::Judge;

/// What a seat that thinks by time gets for each millisecond, where there is no clock.
const NODES_PER_MILLISECOND: u64 = 1000;

/// What is spent on each position of a review, or in judging an offer.
const JUDGING_NODES: u64 = 20_000;

/// With this much time for a move, a level or a skill needs no limit on time, which would keep
/// `expert` from solving the game.
const AMPLE_TIME: Duration = Duration::from_secs(5);

/// Names the state of a session that an answer is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Ticket {
    pub(crate) revision: u32,
    pub(crate) place: usize,
    /// A hash of the position there, the start, the rules, the controllers, the move limit and the
    /// time control. It tells apart clones that went different ways, and games set up differently.
    pub(crate) fingerprint: u32,
}

/// An offer, as it is put to one computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) struct Question {
    pub(crate) judge: Player,
    pub(crate) offer: Offer,
    pub(crate) by: Player,
    /// The place that the game would be at if the offer were accepted.
    pub(crate) place: usize,
}

/// It has no `Debug`, since the seed comes from the session's.
#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub(crate) enum Task {
    Move { seat: Seat, seed: u64, time_budget: Option<Duration> },
    Verdict(Question),
    Hints { lines: usize },
    Review,
}

impl Task {
    pub(crate) fn limits(self, clock: Option<&dyn Clock>) -> Limits<'_> {
        let (seat, time_budget) = match self {
            Self::Move { seat, time_budget, .. } => (seat, time_budget),
            Self::Hints { .. } => return Limits::level(Level::Expert),
            Self::Verdict(_) | Self::Review => return Limits::nodes(JUDGING_NODES),
        };
        let limits = match (seat, clock) {
            (Seat::Computer(level), _) => Limits::level(level),
            (Seat::Skill(skill), _) => Limits::skill(skill),
            (Seat::Search(Effort::Nodes(nodes)), _) => Limits::nodes(nodes),
            (Seat::Search(Effort::Depth(depth)), _) => Limits::depth(depth),
            (Seat::Search(Effort::Milliseconds(time)), Some(clock)) => {
                let time = Duration::from_millis(time).min(time_budget.unwrap_or(Duration::MAX));
                return Limits::time(time, clock);
            }
            (Seat::Search(Effort::Milliseconds(time)), None) => {
                Limits::nodes(time.saturating_mul(NODES_PER_MILLISECOND))
            }
            (Seat::Yardstick(_) | Seat::Person | Seat::Program, _) => Limits::depth(1),
        };
        match (time_budget, clock) {
            (Some(time), _) if time >= AMPLE_TIME && limits.as_skill().is_some() => limits,
            (Some(time), Some(clock)) => limits.with_time(time, clock),
            _ => limits,
        }
    }

    /// Does the thinking. A search that its caller stops still gives a move, which is then dropped.
    pub(crate) fn run<G: Host>(
        self,
        game: &History<G>,
        engine: &mut G::Engine,
        limits: Limits<'_>,
    ) -> Result<Finding<G::Action>, Refusal> {
        let is_cancelled = AtomicBool::new(false);
        let report = |share: f64| {
            let flow = limits.check_in(share);
            is_cancelled.fetch_or(flow.is_break(), Relaxed);
            if is_cancelled.load(Relaxed) { ControlFlow::Break(()) } else { flow }
        };
        report(0.0).continue_value().ok_or(Refusal::Cancelled)?;
        let finding = self.think(game, engine, limits.with_progress(&report))?;
        report(1.0).continue_value().ok_or(Refusal::Cancelled)?;
        Ok(finding)
    }

    fn think<G: Host>(
        self,
        game: &History<G>,
        engine: &mut G::Engine,
        limits: Limits<'_>,
    ) -> Result<Finding<G::Action>, Refusal> {
        Ok(match self {
            Self::Move { seat, seed, .. } => {
                Finding::Move(choose(game, seat, engine, limits.with_seed(seed ^ limits.seed()))?)
            }
            Self::Verdict(question) => {
                Finding::Verdict { question, accepts: accepts(game, question, engine, limits)? }
            }
            Self::Hints { lines } => Finding::Hints(hints(game.position(), lines, engine, limits)?),
            Self::Review => Finding::Review(review_game(game, engine, limits)?),
        })
    }
}

/// The best moves, by the same analysis as a review's.
pub(crate) fn hints<G: Host>(
    position: &G,
    lines: usize,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<Vec<Candidate<G::Action>>, SearchError> {
    match engine.analyse_with(position, Query::new(limits).with_lines(lines)) {
        // Hints have an answer for no lines, and for a caller whose time has run out.
        Err(SearchError::NoLines | SearchError::NoEffort) => {
            engine.rank_moves(position, lines, limits)
        }
        analysis => Ok(analysis?.candidates),
    }
}

fn choose<G: Host>(
    game: &History<G>,
    seat: Seat,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<G::Action, Refusal> {
    SearchError::mover_in(game)?;
    let Seat::Yardstick(yardstick) = seat else {
        return engine.choose_move(game, limits).map_err(Refusal::of_chooser);
    };
    if let Some(mut yardstick) = G::yardstick(yardstick) {
        return yardstick.choose_move(game, limits).map_err(Refusal::of_chooser);
    }
    let mut generator = random::seeded(game.position(), limits.seed());
    Ok(random::action(game.position(), &mut generator).ok_or(SearchError::GameOver)?)
}

fn accepts<G: Host>(
    game: &History<G>,
    question: Question,
    engine: &mut G::Engine,
    limits: Limits<'_>,
) -> Result<bool, SearchError> {
    if game.start().team_of(question.judge) == game.start().team_of(question.by) {
        return Ok(true);
    }
    let mut judge = Judge { player: question.judge, engine, limits };
    match question.offer {
        Offer::Draw => judge.accepts_draw(game),
        Offer::TakeBack => judge.accepts_take_back(game, question.place),
    }
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub(crate) enum Finding<M> {
    Move(M),
    Verdict { question: Question, accepts: bool },
    Hints(Vec<Candidate<M>>),
    Review(FullReview<M>),
}

/// What a [`Job`](crate::Job) found, to give back to its session. `M` is the game's move.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[must_use]
pub struct Answer<M = AnyMove> {
    pub(crate) ticket: Ticket,
    pub(crate) finding: Finding<M>,
}

impl<M> Answer<M> {
    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> Answer<N> {
        let finding = match self.finding {
            Finding::Move(chosen) => Finding::Move(convert(chosen)),
            Finding::Verdict { question, accepts } => Finding::Verdict { question, accepts },
            Finding::Hints(hints) => {
                Finding::Hints(hints.into_iter().map(|hint| hint.map(&convert)).collect())
            }
            Finding::Review(review) => Finding::Review(review.map(convert)),
        };
        Answer { ticket: self.ticket, finding }
    }
}
