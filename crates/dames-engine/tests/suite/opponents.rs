//! Tests of the engine as an opponent: its levels, its limits and its fair play.
//!
//! No search here has a clock. The command `jeux … match` measures strength against a clock.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, Ending, History, Move, Position};
use dames_engine::{Engine, Level, Limits, SearchError, Skill, Yardstick};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{parse, start};

/// A game that takes more moves than this for each player counts as one that never ends.
const MAX_MOVES_PER_PLAYER: usize = 400;

/// Plays until the game is over, with each colour at the level that `level_of` gives.
#[track_caller]
fn play_out(position: &mut Position, seed: u64, level_of: impl Fn(Colour) -> Level) {
    let mut engine = Engine::new();
    let mut plies = 0;
    while let Some(mover) = position.mover() {
        let max_plies = MAX_MOVES_PER_PLAYER * position.seats().len();
        assert!(plies < max_plies, "seed {seed} does not end: {position:?}");
        let chosen = match level_of(mover) {
            // A short search stands in for Expert, whose whole games would take too long.
            Level::Expert => {
                engine.search(position, Limits::nodes(600).with_seed(seed)).unwrap().best
            }
            level => engine.choose(position, level, seed + plies as u64).unwrap(),
        };
        position.play(chosen).unwrap();
        plies += 1;
    }
}

#[test]
fn self_play_ends_at_every_level_with_any_players_and_house_rules() {
    let house_rules = [
        "",
        "jumps=symmetry goal-lock=yes",
        "jumps=unlimited no-resting=yes",
        "ending=goal-filled",
    ];
    let seatings = ["A", "AD", "ACE", "ABDE", "ABCDE", "ABCDEF"];

    let other_games = [
        ("AD", "pegs=15"),
        ("ACE", "pegs=15"),
        ("ABCDEF", "board=star-37"),
        ("ACE", "board=star-73 jumps=symmetry"),
        ("AD", "board=diamond-7"),
        ("AD", "board=diamond-5 pegs=6"),
        ("ABDE", "teams=AB/DE"),
        ("ABCDEF", "teams=AD/BE/CF board=star-73"),
    ];

    let mut starts = Vec::new();
    for seats in seatings {
        for rules in house_rules {
            starts.push(start(seats, rules));
        }
    }
    for (seats, rules) in other_games {
        starts.push(start(seats, rules));
    }

    for (number, mut position) in starts.into_iter().enumerate() {
        // The levels move round the table from one game to the next.
        let level_of = |colour: Colour| Level::ALL[(colour.index() + number) % Level::ALL.len()];
        play_out(&mut position, number as u64, level_of);

        // Only the rule `ending=goal-filled` lets a game end with a peg outside its goal.
        if position.rules().ending() != Ending::GoalFilled {
            for colour in position.seats().iter() {
                assert!(position.pegs(colour).is_subset(position.rules().goal(colour)));
            }
        }
    }
}

/// Plays one game of two players, and returns whether the stronger level wins it.
///
/// The seeds 0 and 1 share a random opening with the colours swapped, as do 2 and 3, and so on.
fn stronger_level_wins(rules: &str, weaker: Level, stronger: Level, seed: u64) -> bool {
    const OPENING_PLIES: u32 = 4;

    let mut position = start("AD", &format!("{rules} ending=first-home"));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed / 2);
    random::playout(&mut position, OPENING_PLIES, &mut rng);

    let stronger_colour = [Colour::A, Colour::D][seed as usize % 2];
    let level_of = |colour: Colour| if colour == stronger_colour { stronger } else { weaker };
    play_out(&mut position, seed, level_of);
    position.winner() == Some(stronger_colour)
}

#[test]
fn each_level_beats_the_one_below_on_large_and_small_boards() {
    // The opening decides many games on the smallest star, so that board needs more games.
    for (rules, games, wins_needed) in [
        ("", 12, 9),
        ("board=star-73", 20, 15),
        ("board=star-37", 200, 115),
        ("board=diamond-7 jumps=symmetry", 30, 20),
    ] {
        for (weaker, stronger) in [
            (Level::Beginner, Level::Easy),
            (Level::Easy, Level::Medium),
            (Level::Medium, Level::Hard),
        ] {
            let wins = (0..games)
                .filter(|&seed| stronger_level_wins(rules, weaker, stronger, seed))
                .count();
            assert!(wins >= wins_needed, "{stronger:?} against {weaker:?} with {rules}: {wins}");
        }
    }
}

#[test]
fn every_skill_up_to_16_finishes_and_never_takes_a_move_back() {
    for skill in Skill::all().take(16) {
        let mut game = History::new(start("AD", "board=star-73")).with_move_limit(150);
        let mut last_moves = [Move::PASS; 6];
        // The history has no mover once the game is over or has reached the move limit.
        while game.mover().is_some()
            && let Some(mover) = game.position().mover()
        {
            let chosen = Engine::new().search_game(&game, Limits::skill(skill)).unwrap().best;
            let reverse = chosen.ends().map(|(from, to)| Move::new(to, from));
            assert_ne!(reverse, Some(last_moves[mover.index()]), "skill {skill}: {game}");
            last_moves[mover.index()] = chosen;
            game.play(chosen).unwrap();
        }
        assert!(game.position().is_over(), "skill {skill}: {game}");
    }
}

#[test]
fn a_limit_that_is_added_to_a_level_holds() {
    for rules in ["", "board=diamond-5"] {
        let position = start("AD", rules);
        let search = |limits| Engine::new().search(&position, limits).unwrap();
        let expert = Limits::level(Level::Expert);

        // If the engine had solved the small board instead of searching, it would report 0 nodes.
        let nodes = search(expert.with_nodes(1000)).nodes;
        assert!((1..=1000).contains(&nodes));
        assert_eq!(search(expert.with_depth(2)).depth, 2);

        // A limit above the level's own does not make the level stronger.
        let hard = Limits::level(Level::Hard);
        assert_eq!(search(hard.with_nodes(1_000_000)), search(hard));
    }
}

#[test]
fn the_engine_steps_back_to_free_a_rival_peg_that_is_walled_into_its_goal() {
    let mut position = parse("D/DD/DDD/1DDD/13/12/11/10/9/10/11/12/4A8/AAAA/AAA/AA/D A");
    play_out(&mut position, 1, |_| Level::Hard);
    assert!(position.place(Colour::A).is_some());
    assert!(position.place(Colour::D).is_some());
}

#[test]
fn a_low_level_does_not_undo_the_step_back_that_makes_way_for_its_last_pegs() {
    for text in [
        "D/DD/DDD/DDDD/13/12/11/10/9/10/2A8/3A8/4A8/A3/AAA/AA/A A D",
        "1/2/3/4/CCCC2EEEEEEE/CCC7EE/CC7E1/C9/9/10/11/12/13/AAAA/AAA/AA/A E CA",
    ] {
        for level in [Level::Beginner, Level::Easy, Level::Medium] {
            let mut position = parse(text);
            for _ in 0..40 {
                // Each move gets a new engine, which cannot remember that the game has stalled.
                let Ok(chosen) = Engine::new().choose(&position, level, 35) else { break };
                position.play(chosen).unwrap();
            }
            assert!(position.is_over(), "{level:?} stays at {position}");
        }
    }
}

#[test]
fn two_threads_find_a_move_as_good_as_one_does() {
    for (seats, limits) in [("AD", Limits::depth(8)), ("ACE", Limits::nodes(4000))] {
        let position = start(seats, "");
        let candidates = Engine::new().analyse(&position, 14, limits).unwrap();
        let chosen = Engine::new().search(&position, limits.with_threads(2)).unwrap().best;

        // The analysis on one thread judges the move that two threads chose.
        let judged = candidates.iter().find(|candidate| candidate.first == chosen).unwrap();
        assert!(judged.chance > candidates[0].chance - 0.05, "{seats}");
    }
}

#[test]
fn the_engine_does_not_park_a_peg_to_spoil_a_game() {
    // D needs only d1 to finish. A must leave that hole, although it then loses.
    let position = parse("D/DD/DDD/ADDD/13/4D7/11/10/3AA4/10/11/12/13/4/3/2/1 A");
    let chosen = Engine::new().search(&position, Limits::nodes(5000)).unwrap().best;
    assert_eq!(chosen.origin(), "d1".parse().ok());
}

#[test]
fn solitaire_finds_the_shortest_crossing_and_its_line_is_legal() {
    let mut position = start("A", "");
    let report = Engine::new().search(&position, Limits::nodes(100_000)).unwrap();
    for &next in &report.line {
        position.play(next).unwrap();
    }
    assert!(position.is_over());
    assert_eq!(report.line.len(), 27);
}

#[test]
fn a_node_limit_and_a_seed_give_the_same_report_whatever_was_searched_before() {
    let mut used_engine = Engine::new();
    for position in [start("A", ""), start("AD", "jumps=symmetry"), start("ABCDEF", "")] {
        let limits = Limits::nodes(4000).with_seed(3);
        used_engine.search(&position, Limits::nodes(9000)).unwrap();
        let report = used_engine.search(&position, limits).unwrap();
        assert!(report.nodes <= 4000);
        assert_eq!(Ok(report), Engine::new().search(&position, limits));
    }
}

#[test]
fn a_search_with_nothing_to_spend_still_gives_a_legal_move() {
    let stop = AtomicBool::new(true);
    let blocked = parse("A/DD/D1D/4/13/12/11/10/4C4/10/11/12/13/4/3/2/1 A");
    for position in [start("A", ""), start("AD", ""), start("ACE", ""), blocked] {
        for limits in [Limits::nodes(0), Limits::depth(64).with_stop(&stop).with_threads(2)] {
            let chosen = Engine::new().search(&position, limits).unwrap().best;
            assert!(position.is_legal(chosen));
        }
    }
}

#[test]
fn a_yardstick_takes_the_long_chain_of_jumps() {
    let ladder = parse("A/1D/3/3D/13/8D3/11/10/9/10/11/12/13/4/3/2/1 A");
    assert_eq!(Yardstick::TwoMoves.choose(&ladder, 1).unwrap().to_string(), "a1-g9");
}

#[test]
fn neither_the_engine_nor_a_yardstick_moves_after_the_end() {
    let finished = parse("1/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/A A");
    assert_eq!(Engine::new().choose(&finished, Level::Easy, 0), Err(SearchError::GameOver));
    assert_eq!(Yardstick::FourPly.choose(&finished, 0), Err(SearchError::GameOver));
}

#[test]
fn expert_looks_deeper_than_hard_and_takes_a_win() {
    let position = parse("1/2/3/D3/13/12/11/10/4D4/10/11/12/4A8/1AAA/AAA/AA/A A");
    assert_eq!(Engine::new().choose(&position, Level::Expert, 0).unwrap().to_string(), "m5-n1");

    let depth_at =
        |level| Engine::new().search(&start("AD", ""), Limits::level(level)).unwrap().depth;
    assert!(depth_at(Level::Expert) >= depth_at(Level::Hard) + 4);
}

#[test]
fn a_level_reports_progress_and_stops_when_the_flag_is_raised_in_mid_search() {
    for position in [start("A", ""), start("AD", ""), start("ACE", "")] {
        let stop = AtomicBool::new(false);
        let stop_after_one_percent = |share_done: f64| {
            if share_done > 0.01 {
                stop.store(true, Ordering::Relaxed);
            }
            ControlFlow::Continue(())
        };
        let limits =
            Limits::level(Level::Expert).with_stop(&stop).with_progress(&stop_after_one_percent);

        let report = Engine::new().search(&position, limits).unwrap();
        assert!(stop.load(Ordering::Relaxed));
        assert!((1000..20_000).contains(&report.nodes), "{}", report.nodes);
    }
}

#[test]
fn a_game_ends_with_a_new_engine_for_every_move() {
    let looping = parse("1/2/3/4/CCCC5EEEE/CCC6EEE/C8EE/CA7E/1C7/10/11/12/5A7/AA2/AAA/AA/A A E");
    let positions = [looping, start("AD", "board=star-73"), start("ACE", "board=star-37")];
    for (seed, position) in (0..).zip(positions) {
        let limits = Limits::nodes(500).with_seed(seed);
        let mut game = History::new(position).with_move_limit(300);
        while game.mover().is_some() {
            let chosen = Engine::new().search_game(&game, limits).unwrap().best;
            game.play(chosen).unwrap();
        }
        assert!(game.position().is_over(), "{game}");
    }
}

#[test]
fn the_engine_waits_by_its_goal_while_a_rival_parks_there() {
    let mut position = parse("1/2/3/4/13/12/11/10/4D4/10/11/4A7/5A7/AAA1/AAA/AA/D A");
    let mut engine = Engine::new();
    for _ in 0..60 {
        let chosen = engine.search(&position, Limits::nodes(1000)).unwrap().best;
        position.play(chosen).unwrap();

        // D never gets a turn, so its peg stays in the tip of A's goal.
        position = position.with_mover(Colour::A).unwrap();
        let stays_near_goal = position.pegs(Colour::A).iter().all(|peg| peg.row_letter() >= 'k');
        assert!(stays_near_goal, "{position:?}");
    }
}
