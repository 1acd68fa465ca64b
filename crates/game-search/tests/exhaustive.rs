//! Compares each search with a plain exhaustive one, on random games full of transpositions.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use game_core::{Game, Player, Ranking, StableHash, Turn, mix};
use game_search::{Evaluator, Level, Limits, SearchError, Searcher, Simulator, WIN, monte_carlo};

/// A made-up game in which the players push a token along a line. The seed decides the legal steps
/// and the score of each position, and the spots on which the game ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Walk {
    seed: u64,
    players: usize,
    has_dice: bool,
    /// Where the token is.
    spot: u64,
    /// The number of moves so far. It is part of the position, so that transpositions are always at
    /// the same depth.
    moves: u64,
    mover: usize,
    is_thrown: bool,
}

/// What a random number is drawn for.
enum Purpose {
    ActionCount = 1,
    ExtraMove = 2,
    Score = 3,
}

impl Walk {
    fn start(seed: u64, players: usize, has_dice: bool) -> Self {
        Self { seed, players, has_dice, spot: 0, moves: 0, mover: 0, is_thrown: true }
    }

    /// Returns a number below `bound` that looks random, and depends only on the position and the
    /// purpose.
    fn draw(&self, purpose: Purpose, bound: u64) -> u64 {
        mix(self.stable_hash() ^ purpose as u64) % bound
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
        let draw_for_spot = |salt: u64| mix(mix(self.seed ^ (salt << 32)) ^ self.spot);
        let is_final_spot = draw_for_spot(9) % 12 == 0;
        if self.moves > 1 && is_final_spot {
            let result = |player: Player| (player, draw_for_spot(player.index() as u64) as u32 % 3);
            Turn::Over(Ranking::by_key(self.players().map(result)))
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
        let count =
            if self.reason().is_some() { 0 } else { 1 + self.draw(Purpose::ActionCount, 4) };
        0..count
    }

    fn apply(&mut self, step: u64) -> Result<(), std::fmt::Error> {
        if !self.actions().any(|legal| legal == step) {
            return Err(std::fmt::Error);
        }
        if self.is_thrown {
            // With two players, some moves earn another.
            let moves_again = self.players == 2 && self.draw(Purpose::ExtraMove, 6) == 0;
            self.mover = (self.mover + usize::from(!moves_again)) % self.players;
            self.moves += 1;
        }
        self.spot += step * step;
        // With dice, moves and throws alternate.
        self.is_thrown = !(self.has_dice && self.is_thrown);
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

fn static_score(position: &Walk, _: Player) -> i32 {
    position.draw(Purpose::Score, 2001) as i32 - 1000
}

/// Plays a line, and panics if any of its steps is illegal.
fn play_line(mut position: Walk, line: &[u64]) -> Walk {
    for &step in line {
        position = position.after(step);
    }
    position
}

/// Returns the first player's score by plain minimax, with a weighted mean at each throw.
fn exhaustive(position: Walk, depth: u32) -> i32 {
    let first_player = Player::ALL[0];
    match position.turn() {
        Turn::Over(ranking) => (ranking.payoff(first_player) * WIN as f32) as i32,
        _ if depth == 0 => static_score(&position, first_player),
        Turn::Chance => {
            let mut weighted_sum = 0;
            let mut total_weight = 0;
            for throw in position.actions() {
                let weight = position.weight(throw) as i32;
                weighted_sum += weight * exhaustive(position.after(throw), depth);
                total_weight += weight;
            }
            weighted_sum / total_weight
        }
        Turn::Player(mover) => {
            let scores = position.actions().map(|step| exhaustive(position.after(step), depth - 1));
            if mover == first_player { scores.max().unwrap() } else { scores.min().unwrap() }
        }
    }
}

/// Checks the score, the best move and the line of a search, in 300 different games.
fn assert_search_is_exhaustive(players: usize, has_dice: bool, depth: u32) {
    let mut searchers = [Searcher::with_table_bytes(0), Searcher::with_table_bytes(1 << 16)];
    for seed in 0..300 {
        let start = Walk::start(seed, players, has_dice);
        let searcher = &mut searchers[seed as usize % 2];
        let limits = Limits::depth(depth).with_seed(seed);
        let report = searcher.search(&start, &static_score, limits).unwrap();
        assert_eq!(report.score, exhaustive(start, depth), "seed {seed}");
        assert_eq!(report.score, exhaustive(start.after(report.best), depth - 1), "seed {seed}");
        if report.score.abs() < WIN {
            let end = play_line(start, &report.line);
            let depth_left = depth - report.line.len() as u32;
            assert_eq!(report.score, exhaustive(end, depth_left), "seed {seed}");
        }
    }
}

#[test]
fn alpha_beta_is_minimax() {
    for depth in 1..=8 {
        assert_search_is_exhaustive(2, false, depth);
    }
    assert_search_is_exhaustive(4, false, 6);
}

#[test]
fn with_dice_it_is_expectimax() {
    for depth in 1..=4 {
        assert_search_is_exhaustive(2, true, depth);
    }
}

#[test]
fn a_local_search_is_exhaustive_with_an_evaluation_that_keeps_state() {
    let mut searcher = Searcher::with_table_bytes(1 << 16);
    let mut evaluations = 0;
    for seed in 0..50 {
        let start = Walk::start(seed, 2, seed % 2 == 0);
        let count_and_evaluate = |position: &Walk, player| {
            evaluations += 1;
            static_score(position, player)
        };
        let report = searcher.search_local(&start, count_and_evaluate, Limits::depth(4)).unwrap();
        assert_eq!(report.score, exhaustive(start, 4), "seed {seed}");
    }
    assert!(evaluations > 0);
}

/// A simulator in which everybody plays at random.
struct RandomPlay;

impl Simulator<Walk> for RandomPlay {
    fn evaluate(&self, position: &Walk, player: Player) -> i32 {
        static_score(position, player)
    }
}

/// Returns the mean score over every way to play at random until the first player has made this
/// many more moves.
fn exact_mean(position: Walk, moves: u32) -> f64 {
    if moves == 0 || position.reason().is_some() {
        return static_score(&position, Player::ALL[0]).into();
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
        let report = monte_carlo(&start, &RandomPlay, limits).unwrap();
        let mean = |step| exact_mean(start.after(step), 1);
        let best = start.actions().map(mean).fold(f64::MIN, f64::max);
        // Scores span 2,000, and the error of so many samples is about 7.
        assert!(best - mean(report.best) < 25.0, "seed {seed}");
        let is_forced = start.count_actions() == 1;
        assert!(is_forced || (f64::from(report.score) - best).abs() < 25.0, "seed {seed}");
        assert!(report.nodes <= 200_000);
        assert_eq!(report.line[0], report.best);
        play_line(start, &report.line);
    }
}

/// An evaluator that never gives a win or a loss, so that only a limit ends a search.
struct NeverProved;

impl Evaluator<Walk> for NeverProved {
    fn evaluate(&self, position: &Walk, player: Player) -> i32 {
        static_score(position, player)
    }

    fn settled(&self, position: &Walk, player: Player) -> Option<i32> {
        position.reason().map(|_| static_score(position, player))
    }
}

#[test]
fn a_node_limit_is_kept_and_repeats_whatever_was_searched_before() {
    let start = Walk::start(1, 2, true);
    let mut searcher = Searcher::new();
    for nodes in [0, 1, 50, 5000] {
        let first = searcher.search(&start, &NeverProved, Limits::nodes(nodes)).unwrap();
        searcher.search(&start, &static_score, Limits::nodes(9000)).unwrap();
        assert_eq!(first.nodes, nodes);
        assert_eq!(searcher.search(&start, &NeverProved, Limits::nodes(nodes)), Ok(first));
    }
}

#[test]
fn the_callers_clock_and_flag_stop_a_search() {
    // A forced move would need no time.
    let start = (0..)
        .map(|seed| Walk::start(seed, 2, true))
        .find(|start| start.count_actions() == 4)
        .unwrap();

    // This clock gains a millisecond each time that it is read.
    let ticks = AtomicU64::new(0);
    let clock = || Duration::from_millis(ticks.fetch_add(1, Ordering::Relaxed));
    let limits = Limits::time(Duration::from_millis(20), &clock);
    let report = Searcher::new().search(&start, &NeverProved, limits).unwrap();
    assert_eq!(ticks.load(Ordering::Relaxed), 21);
    assert!(report.depth > 0);

    let stop = AtomicBool::new(false);
    let evaluate_and_stop = |position: &Walk, player| {
        stop.store(true, Ordering::Relaxed);
        static_score(position, player)
    };
    let limits = Limits::depth(64).with_stop(&stop);
    let report = Searcher::new().search(&start, &evaluate_and_stop, limits).unwrap();
    assert_eq!(report.nodes, 0);
}

#[test]
fn more_threads_give_the_same_score() {
    for seed in 0..40 {
        let start = Walk::start(seed, 2, false);
        let score_on = |threads: usize| {
            let limits = Limits::depth(9).with_threads(threads);
            Searcher::with_table_bytes(1 << 16).search(&start, &NeverProved, limits).unwrap().score
        };
        assert_eq!(score_on(4), score_on(1));
    }
}

#[test]
fn there_is_no_move_before_a_throw() {
    let unthrown = Walk::start(1, 2, true).after(0);
    assert_eq!(
        Searcher::new().search(&unthrown, &static_score, Limits::depth(1)),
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
