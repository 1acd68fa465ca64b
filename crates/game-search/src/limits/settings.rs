//! The [`Limits`] that a caller sets on a search.

use core::sync::atomic::{AtomicBool, Ordering};
use core::{fmt, ops::ControlFlow, time::Duration};

use super::clock::Clock;
use super::level::Level;
use super::skill::Skill;

/// The most moves that a search looks ahead.
pub const MAX_DEPTH: u32 = 64;

/// How long a search may take, and the clock that measures it.
#[derive(Clone, Copy)]
pub(super) struct TimeLimit<'caller> {
    pub(super) duration: Duration,
    pub(super) clock: &'caller dyn Clock,
}

/// The limits of a search, with its seed and its number of threads.
///
/// A search stops at the first limit that it reaches, and gives a legal move however early that is.
///
/// On one thread, and with no clock or stop flag, the result depends on nothing but the position,
/// the limits and the seed, on every platform.
///
/// ```
/// use std::time::Duration;
/// use game_search::{Limits, SystemClock};
///
/// let reproducible = Limits::nodes(50_000).with_seed(7);
/// let timed = Limits::time(Duration::from_millis(200), &SystemClock).with_threads(4);
/// assert!(timed.is_timed() && !reproducible.is_timed());
/// ```
#[derive(Clone, Copy)]
#[must_use]
pub struct Limits<'caller> {
    pub(super) nodes: u64,
    depth: u32,
    pub(super) time: Option<TimeLimit<'caller>>,
    stop: Option<&'caller AtomicBool>,
    pub(super) threads: usize,
    pub(crate) seed: u64,
    skill: Option<Skill>,
    /// Whether `nodes` comes from the caller. Otherwise it is a skill's default, or is unlimited.
    has_node_limit: bool,
    pub(super) progress: Option<&'caller (dyn Fn(f64) -> ControlFlow<()> + Sync)>,
}

impl<'caller> Limits<'caller> {
    const UNLIMITED: Self = Self {
        nodes: u64::MAX,
        depth: MAX_DEPTH,
        time: None,
        stop: None,
        threads: 1,
        seed: 0,
        skill: None,
        has_node_limit: false,
        progress: None,
    };

    /// Lets a search visit about this many positions, over all threads.
    ///
    /// ```
    /// use game_search::{Limits, Searcher, game_core::Player};
    /// use puluc::{Position, Rules};
    ///
    /// let position = Position::parse("4/R/-/-/-/-/B/-/-/-/4 R 2", Rules::default())?;
    /// let evaluate = |_: &Position, _: Player| 0;
    /// let report = Searcher::new().search(&position, &evaluate, Limits::nodes(500))?;
    /// assert_eq!(report.nodes, 500);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn nodes(nodes: u64) -> Self {
        Self::UNLIMITED.with_nodes(nodes)
    }

    /// Lets a search look this many moves ahead, from 1 to [`MAX_DEPTH`]. Throws of the dice do not
    /// count as moves.
    pub const fn depth(depth: u32) -> Self {
        Self::UNLIMITED.with_depth(depth)
    }

    /// Lets a search think for this long, by the caller's clock.
    pub const fn time(time: Duration, clock: &'caller dyn Clock) -> Self {
        Self::UNLIMITED.with_time(time, clock)
    }

    /// Makes an engine play at this level. These are the limits of the level's
    /// [`skill`](Self::skill).
    pub const fn level(level: Level) -> Self {
        Self::skill(Skill::of_level(level))
    }

    /// Makes an engine play at this skill.
    ///
    /// Each engine sets its own nodes and depth for a skill, within any limit that is added. The
    /// searches of this crate take from 10 nodes at the lowest skill to 100,000 at the highest.
    pub const fn skill(skill: Skill) -> Self {
        Self { skill: Some(skill), nodes: skill.default_nodes(), ..Self::UNLIMITED }
    }

    /// Adds a limit on [`nodes`](Self::nodes).
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, has_node_limit: true, ..self }
    }

    /// Adds a limit on [`depth`](Self::depth).
    pub const fn with_depth(self, depth: u32) -> Self {
        Self { depth, ..self }
    }

    /// Adds a limit on [`time`](Self::time).
    pub const fn with_time(self, time: Duration, clock: &'caller dyn Clock) -> Self {
        Self { time: Some(TimeLimit { duration: time, clock }), ..self }
    }

    /// Makes the search stop soon after any thread sets this flag.
    ///
    /// ```
    /// use std::sync::atomic::{AtomicBool, Ordering};
    ///
    /// use game_search::{Budget, Limits};
    ///
    /// let stop = AtomicBool::new(false);
    /// let mut budget = Budget::start(Limits::nodes(1_000_000).with_stop(&stop));
    /// stop.store(true, Ordering::Relaxed);
    /// assert!(!budget.spend());
    /// ```
    pub const fn with_stop(self, stop: &'caller AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Calls `report` now and then, on the caller's thread, with the share of the work that is
    /// done, from 0 to 1. If it returns [`ControlFlow::Break`], the search stops.
    pub const fn with_progress(
        self,
        report: &'caller (dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> Self {
        Self { progress: Some(report), ..self }
    }

    /// Lets the search use up to this many threads, and at most
    /// [`MAX_THREADS`](crate::MAX_THREADS). The default is one. Afterwards, the extra threads sleep
    /// until another search needs them.
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the seed that chooses between moves that look alike. The default is 0.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Returns the level, if these are the limits of one.
    pub const fn as_level(&self) -> Option<Level> {
        match self.skill {
            Some(skill) => skill.level(),
            None => None,
        }
    }

    /// Returns the skill, if these are the limits of a skill or of a level.
    pub const fn as_skill(&self) -> Option<Skill> {
        self.skill
    }

    /// Sets the nodes and the depth that an engine of your own spends at this skill. A lower limit
    /// that the caller has added still holds.
    pub fn at_most(self, nodes: u64, depth: u32) -> Self {
        let nodes = if self.has_node_limit { self.nodes.min(nodes) } else { nodes };
        Self { nodes, depth: self.depth.min(depth), ..self }
    }

    /// Returns whether these are the limits of the highest skill, with none added on nodes, depth
    /// or time. Only then does an engine solve a game in order to choose a move.
    pub fn is_full_strength(&self) -> bool {
        let is_bounded = self.has_node_limit || self.depth < MAX_DEPTH || self.is_timed();
        self.skill == Some(Skill::MAX) && !is_bounded
    }

    /// Returns whether the limit on nodes, depth or time is 0.
    pub(crate) fn allows_nothing(&self) -> bool {
        self.nodes == 0 || self.depth == 0 || self.time.is_some_and(|time| time.duration.is_zero())
    }

    /// Returns whether the nodes are limited, by the caller or by a skill.
    pub(crate) fn has_finite_nodes(&self) -> bool {
        self.nodes < u64::MAX
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }

    /// Reports that this share of some work of your own is done, from 0 to 1. It returns
    /// [`ControlFlow::Break`] if the stop flag or the progress callback ends the work.
    pub fn check_in(&self, share: f64) -> ControlFlow<()> {
        if self.is_stopped() {
            return ControlFlow::Break(());
        }
        match self.progress {
            Some(report) => report(share),
            None => ControlFlow::Continue(()),
        }
    }

    /// Returns whether there is a limit on time.
    pub const fn is_timed(&self) -> bool {
        self.time.is_some()
    }

    /// Returns the greatest depth that a search may reach.
    pub fn max_depth(&self) -> u32 {
        self.depth.clamp(1, MAX_DEPTH)
    }

    /// Returns the seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("nodes", &self.nodes)
            .field("depth", &self.depth)
            .field("time", &self.time.map(|time| time.duration))
            .field("stop", &self.stop)
            .field("threads", &self.threads)
            .field("seed", &self.seed)
            .field("level", &self.as_level())
            .field("skill", &self.skill)
            .finish_non_exhaustive()
    }
}
