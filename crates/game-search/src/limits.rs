use core::sync::atomic::{AtomicBool, Ordering};
use core::{fmt, ops::ControlFlow, time::Duration};

use crate::{Clock, Level, Skill};

/// The most moves that a search looks ahead.
pub const MAX_DEPTH: u32 = 64;

/// The most threads that anything here uses.
pub const MAX_THREADS: usize = 256;

/// The number of threads that can run at once. It is 1 without `std`.
pub fn available_threads() -> usize {
    #[cfg(feature = "std")]
    if let Ok(cores) = std::thread::available_parallelism() {
        return cores.get().min(MAX_THREADS);
    }
    1
}

/// When a search stops: at the first limit that it reaches. It always gives a legal move.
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
    pub(crate) nodes: u64,
    pub(crate) depth: u32,
    pub(crate) time: Option<(Duration, &'caller dyn Clock)>,
    pub(crate) stop: Option<&'caller AtomicBool>,
    pub(crate) threads: usize,
    pub(crate) seed: u64,
    skill: Option<Skill>,
    /// Whether the caller set the nodes, and not a skill.
    has_node_limit: bool,
    pub(crate) progress: Option<&'caller (dyn Fn(f64) -> ControlFlow<()> + Sync)>,
}

impl<'caller> Limits<'caller> {
    const NONE: Self = Self {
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

    /// Visit about this many positions, over all threads.
    pub const fn nodes(nodes: u64) -> Self {
        Self::NONE.with_nodes(nodes)
    }

    /// Look this many moves ahead, from 1 to [`MAX_DEPTH`]. Throws of dice do not count.
    pub const fn depth(depth: u32) -> Self {
        Self::NONE.with_depth(depth)
    }

    /// Think this long by the caller's clock.
    pub const fn time(time: Duration, clock: &'caller dyn Clock) -> Self {
        Self::NONE.with_time(time, clock)
    }

    /// Think as a player of this level does. It is the [`skill`](Self::skill) at that point.
    pub const fn level(level: Level) -> Self {
        Self::skill(Skill::of_level(level))
    }

    /// Think as a player of this skill does. Each engine sets its own nodes and depth for that,
    /// within any limit that is added, and a plain search takes up to 100,000 nodes.
    pub const fn skill(skill: Skill) -> Self {
        Self { skill: Some(skill), nodes: skill.plain_nodes(), ..Self::NONE }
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
        Self { time: Some((time, clock)), ..self }
    }

    /// Stops soon after another thread sets this flag.
    pub const fn with_stop(self, stop: &'caller AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Calls `report` now and then, on the caller's thread, with the share of the work that is
    /// done, from 0 to 1. Its `Break` stops the search as [the flag](Self::with_stop) does.
    pub const fn with_progress(
        self,
        report: &'caller (dyn Fn(f64) -> ControlFlow<()> + Sync),
    ) -> Self {
        Self { progress: Some(report), ..self }
    }

    /// Uses up to this many threads, and at most [`MAX_THREADS`]. The default is one. The
    /// extra threads then sleep until the next search of the process needs them.
    pub const fn with_threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Sets the seed that chooses between moves that look alike. The default is 0.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The level, if these are the limits of one.
    pub const fn as_level(&self) -> Option<Level> {
        match self.skill {
            Some(skill) => skill.level(),
            None => None,
        }
    }

    /// The skill, if these are the limits of a skill or of a level.
    pub const fn as_skill(&self) -> Option<Skill> {
        self.skill
    }

    /// For an engine of your own: sets the nodes and the depth that it spends at this skill. A
    /// lower limit that the caller has added still holds.
    pub fn at_most(self, nodes: u64, depth: u32) -> Self {
        let nodes = if self.has_node_limit { self.nodes.min(nodes) } else { nodes };
        Self { nodes, depth: self.depth.min(depth), ..self }
    }

    /// Whether these are the limits of the highest skill, with none added on nodes, depth or time.
    /// Only then does an engine solve a game in order to choose a move.
    pub fn is_full_strength(&self) -> bool {
        let is_bounded = self.has_node_limit || self.depth < MAX_DEPTH || self.is_timed();
        self.skill == Some(Skill::MAX) && !is_bounded
    }

    pub(crate) fn allows_nothing(&self) -> bool {
        self.nodes == 0 || self.depth == 0 || self.time.is_some_and(|(time, _)| time.is_zero())
    }

    /// For work of your own: reports the share that is done, and says whether to stop.
    pub fn check_in(&self, share: f64) -> ControlFlow<()> {
        if self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed)) {
            return ControlFlow::Break(());
        }
        self.progress.map_or(ControlFlow::Continue(()), |report| report(share))
    }

    /// Whether there is a limit on time.
    pub const fn is_timed(&self) -> bool {
        self.time.is_some()
    }

    /// The greatest depth that a search may reach.
    pub fn max_depth(&self) -> u32 {
        self.depth.clamp(1, MAX_DEPTH)
    }

    /// The seed.
    pub const fn seed(&self) -> u64 {
        self.seed
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("nodes", &self.nodes)
            .field("depth", &self.depth)
            .field("time", &self.time.map(|(time, _)| time))
            .field("stop", &self.stop)
            .field("threads", &self.threads)
            .field("seed", &self.seed)
            .field("level", &self.as_level())
            .field("skill", &self.skill)
            .finish_non_exhaustive()
    }
}
