//! Each search against a plain exhaustive one, on random games full of transpositions.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use game_core::{Game, Player, Ranking, StableHash, Turn, mix};
use game_search::{Evaluator, Level, Limits, SearchError, Searcher, Simulator, WIN, monte_carlo};

/// A walk along a line, with everything about each spot drawn from the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Walk {
    seed: u64,
    players: usize,
    has_dice: bool,
    spot: u64,
    /// Part of the position, so that transpositions are always at one depth.
    moves: u64,
    mover: usize,
    is_thrown: bool,
}

impl Walk {
    fn start(seed: u64, players: usize, has_dice: bool) -> Self {
        Self { seed, players, has_dice, spot: 0, moves: 0, mover: 0, is_thrown: true }
    }

    fn draw(&self, topic: u64, bound: u64) -> u64 {
        mix(self.stable_hash() ^ topic) % bound
    }

    fn after(mut self, step: u64) -> Self {
        self.apply(step).unwrap();
        self
    }
}

impl Game for Walk {
    type Action = u64;
    type Error = std::fmt::Error;
    type Reason = &'static str;

    fn players(&self) -> impl Iterator<Item = Player> {
        Player::ALL.into_iter().take(self.players)
    }

    fn turn(&self) -> Turn {
        let luck = |topic: u64| mix(mix(self.seed ^ topic << 32) ^ self.spot);
        if self.moves > 1 && luck(9) % 12 == 0 {
            Turn::Over(Ranking::by_key(
                self.players().map(|p| (p, luck(p.index() as u64) as u32 % 3)),
            ))
        } else if self.is_thrown {
            Turn::Player(Player::ALL[self.mover])
        } else {
            Turn::Chance
        }
    }

    fn reason(&self) -> Option<&'static str> {
        matches!(self.turn(), Turn::Over(_)).then_some("fell off")
    }

    fn actions(&self) -> impl Iterator<Item = u64> {
        0..if self.reason().is_some() { 0 } else { 1 + self.draw(1, 4) }
    }

    fn apply(&mut self, step: u64) -> Result<(), std::fmt::Error> {
        self.actions().find(|&legal| legal == step).ok_or(std::fmt::Error)?;
        if self.is_thrown {
            // With two players, some moves earn another.
            let is_again = self.players == 2 && self.draw(2, 6) == 0;
            self.mover = (self.mover + usize::from(!is_again)) % self.players;
            self.moves += 1;
        }
        (self.spot, self.is_thrown) = (self.spot + step * step, !(self.has_dice && self.is_thrown));
        Ok(())
    }

    fn weight(&self, outcome: u64) -> u32 {
        1 + outcome as u32
    }
}

impl StableHash for Walk {
    fn stable_hash(&self) -> u64 {
        [self.spot, self.moves, self.mover as u64, self.is_thrown.into()]
            .into_iter()
            .fold(self.seed, |hash, word| mix(mix(hash) ^ word))
    }
}

fn guess(position: &Walk, _: Player) -> i32 {
    position.draw(3, 2001) as i32 - 1000
}

/// The score of the first player.
fn exhaustive(position: Walk, depth: u32) -> i32 {
    let below = |child: Walk| exhaustive(child, depth - 1);
    let children =
        |position: Walk| position.actions().map(|step| position.after(step)).collect::<Vec<_>>();
    match position.turn() {
        Turn::Over(ranking) => (ranking.payoff(Player::ALL[0]) * WIN as f32) as i32,
        _ if depth == 0 => guess(&position, Player::ALL[0]),
        Turn::Chance => {
            let weighted = position
                .actions()
                .map(|step| (step as i32 + 1) * exhaustive(position.after(step), depth));
            weighted.sum::<i32>() / position.actions().map(|step| step as i32 + 1).sum::<i32>()
        }
        Turn::Player(_) if position.mover == 0 => {
            children(position).into_iter().map(below).max().unwrap()
        }
        Turn::Player(_) => children(position).into_iter().map(below).min().unwrap(),
    }
}

fn compare(players: usize, has_dice: bool, depth: u32) {
    let mut searchers = [Searcher::with_table_bytes(0), Searcher::with_table_bytes(1 << 16)];
    for seed in 0..300 {
        let (start, searcher) =
            (Walk::start(seed, players, has_dice), &mut searchers[seed as usize % 2]);
        let limits = Limits::depth(depth).with_seed(seed);
        let report = searcher.search(&start, &guess, limits).unwrap();
        assert_eq!(report.score, exhaustive(start, depth), "seed {seed}");
        assert_eq!(report.score, exhaustive(start.after(report.best), depth - 1), "seed {seed}");
        if report.score.abs() < WIN {
            let end = report.line.iter().fold(start, |position, &step| position.after(step));
            assert_eq!(
                report.score,
                exhaustive(end, depth - report.line.len() as u32),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn alpha_beta_is_minimax() {
    (1..=8).for_each(|depth| compare(2, false, depth));
    compare(4, false, 6);
}

#[test]
fn with_dice_it_is_expectimax() {
    (1..=4).for_each(|depth| compare(2, true, depth));
}

/// Everybody plays at random.
struct Aimless;

impl Simulator<Walk> for Aimless {
    fn evaluate(&self, position: &Walk, player: Player) -> i32 {
        guess(position, player)
    }
}

/// The mean score over every way to play at random until the first player has made `moves`.
fn exact_mean(position: Walk, moves: u32) -> f64 {
    if moves == 0 || position.reason().is_some() {
        return guess(&position, Player::ALL[0]).into();
    }
    let weight = |step| if position.is_thrown { 1.0 } else { f64::from(position.weight(step)) };
    let left = moves - u32::from(position.is_thrown && position.mover == 0);
    let sum: f64 =
        position.actions().map(|step| weight(step) * exact_mean(position.after(step), left)).sum();
    sum / position.actions().map(weight).sum::<f64>()
}

#[test]
fn monte_carlo_finds_the_exhaustive_mean_and_its_best_move() {
    for seed in 0..48 {
        let start = Walk::start(seed, 3 + seed as usize % 4, seed % 4 == 0);
        let limits = Limits::nodes(200_000).with_seed(seed).with_threads(1 + seed as usize % 3);
        let report = monte_carlo(&start, &Aimless, limits).unwrap();
        let mean = |step| exact_mean(start.after(step), 1);
        let best = start.actions().map(mean).fold(f64::MIN, f64::max);
        // Scores span 2,000, and the error of so many samples is about 7.
        assert!(best - mean(report.best) < 25.0, "seed {seed}");
        let is_forced = start.count_actions() == 1;
        assert!(is_forced || (f64::from(report.score) - best).abs() < 25.0, "seed {seed}");
        assert!(report.nodes <= 200_000 && report.line[0] == report.best);
        report.line.iter().fold(start, |position, &step| position.after(step));
    }
}

/// A game that never settles, so that only a limit ends a search.
struct Endless;

impl Evaluator<Walk> for Endless {
    fn evaluate(&self, position: &Walk, player: Player) -> i32 {
        guess(position, player)
    }

    fn settled(&self, position: &Walk, player: Player) -> Option<i32> {
        position.reason().map(|_| guess(position, player))
    }
}

#[test]
fn a_node_limit_is_kept_and_repeats_whatever_was_searched_before() {
    let (start, mut searcher) = (Walk::start(1, 2, true), Searcher::new());
    for nodes in [0, 1, 50, 5000] {
        let first = searcher.search(&start, &Endless, Limits::nodes(nodes)).unwrap();
        searcher.search(&start, &guess, Limits::nodes(9000)).unwrap();
        assert_eq!(
            (first.nodes, Ok(first)),
            (nodes, searcher.search(&start, &Endless, Limits::nodes(nodes)))
        );
    }
}

#[test]
fn the_callers_clock_and_flag_stop_a_search() {
    // A forced move would need no time.
    let start = (0..)
        .map(|seed| Walk::start(seed, 2, true))
        .find(|start| start.count_actions() == 4)
        .unwrap();
    let (ticks, stop) = (AtomicU64::new(0), AtomicBool::new(false));
    let clock = || Duration::from_millis(ticks.fetch_add(1, Ordering::Relaxed));
    let report = Searcher::new()
        .search(&start, &Endless, Limits::time(Duration::from_millis(20), &clock))
        .unwrap();
    assert_eq!((ticks.load(Ordering::Relaxed), report.depth > 0), (21, true));

    let stopping = |position: &Walk, player| {
        stop.store(true, Ordering::Relaxed);
        guess(position, player)
    };
    assert_eq!(
        Searcher::new()
            .search(&start, &stopping, Limits::depth(64).with_stop(&stop))
            .unwrap()
            .nodes,
        0
    );
}

#[test]
fn more_threads_give_the_same_score() {
    for seed in 0..40 {
        let start = Walk::start(seed, 2, false);
        let report = Searcher::with_table_bytes(1 << 16).search(
            &start,
            &Endless,
            Limits::depth(9).with_threads(4),
        );
        let alone = Searcher::with_table_bytes(1 << 16).search(&start, &Endless, Limits::depth(9));
        assert_eq!(report.unwrap().score, alone.unwrap().score);
    }
}

#[test]
fn there_is_no_move_before_a_throw() {
    let unthrown = Walk::start(1, 2, true).after(0);
    assert_eq!(
        Searcher::new().search(&unthrown, &guess, Limits::depth(1)),
        Err(SearchError::NotThrown)
    );
}

#[test]
fn levels_read_from_names_and_numbers() {
    assert_eq!([" Hard", "4"].map(str::parse), [Ok(Level::Hard); 2]);
    #[cfg(feature = "serde")]
    assert_eq!(
        serde_json::to_string(Level::ALL).unwrap(),
        r#"["beginner","easy","medium","hard","expert"]"#
    );
}
