//! The opponents, in games limited by nodes. Their strength against a clock is measured by `match`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use dames_chinoises::game_core::random;
use dames_chinoises::{Colour, History, Move, Position};
use dames_engine::{Engine, Level, Limits, SearchError, Skill, Yardstick};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{parse, start};

/// Plays until the end, with each colour at the level that `level_of` gives, and counts the moves.
#[track_caller]
fn play_out(position: &mut Position, seed: u64, level_of: impl Fn(Colour) -> Level) -> usize {
    let (mut engine, mut moves) = (Engine::new(), 0);
    while let Some(mover) = position.mover() {
        assert!(moves < 400 * position.seats().len(), "seed {seed} does not end: {position:?}");
        let chosen = match level_of(mover) {
            Level::Expert => {
                engine.search(position, Limits::nodes(600).with_seed(seed)).unwrap().best
            }
            level => engine.choose(position, level, seed + moves as u64).unwrap(),
        };
        position.play(chosen).unwrap();
        moves += 1;
    }
    moves
}

#[test]
fn self_play_ends_at_every_level_with_any_players_and_house_rules() {
    let rules = [
        "",
        "jumps=symmetry goal-lock=yes",
        "jumps=unlimited no-resting=yes",
        "ending=goal-filled",
    ];
    let seatings = ["A", "AD", "ACE", "ABDE", "ABCDE", "ABCDEF"];
    let starts = seatings.iter().flat_map(|seats| rules.map(|rules| start(seats, rules)));
    let others = [
        ("AD", "pegs=15"),
        ("ACE", "pegs=15"),
        ("ABCDEF", "board=star-37"),
        ("ACE", "board=star-73 jumps=symmetry"),
        ("AD", "board=diamond-7"),
        ("AD", "board=diamond-5 pegs=6"),
        ("ABDE", "teams=AB/DE"),
        ("ABCDEF", "teams=AD/BE/CF board=star-73"),
    ];
    for (mut position, seed) in
        starts.chain(others.map(|(seats, rules)| start(seats, rules))).zip(0..)
    {
        play_out(&mut position, seed, |colour| Level::ALL[(colour.index() + seed as usize) % 5]);
        // Only a filled goal lets a game end with a peg outside it.
        let is_home = |colour| position.pegs(colour).is_subset(position.rules().goal(colour));
        assert!(
            position.seats().iter().all(is_home)
                || position.rules().ending() == dames_chinoises::Ending::GoalFilled
        );
    }
}

#[test]
fn each_level_beats_the_one_below_on_large_and_small_boards() {
    // The opening decides many games on the smallest star, so it takes more to tell.
    for (rules, games, needed) in [
        ("", 12, 9),
        ("board=star-73", 20, 15),
        ("board=star-37", 200, 115),
        ("board=diamond-7 jumps=symmetry", 30, 20),
    ] {
        for pair in Level::ALL[..4].windows(2) {
            let wins = (0..games).filter(|&seed| {
                let mut position = start("AD", &format!("{rules} ending=first-home"));
                let stronger = [Colour::A, Colour::D][seed as usize % 2];
                random::playout(&mut position, 4, &mut Xoshiro256PlusPlus::seed_from_u64(seed / 2));
                play_out(&mut position, seed, |colour| pair[usize::from(colour == stronger)]);
                position.winner() == Some(stronger)
            });
            let wins = wins.count();
            assert!(wins >= needed, "{pair:?} with {rules}: {wins}");
        }
    }
}

#[test]
fn every_skill_below_the_highest_finishes_and_never_takes_a_move_back() {
    for skill in Skill::all().take(16) {
        let mut game = History::new(start("AD", "board=star-73")).with_move_limit(150);
        let mut last_moves = [Move::PASS; 6];
        while let Some(mover) = game.position().mover().filter(|_| game.mover().is_some()) {
            let chosen = Engine::new().search_game(&game, Limits::skill(skill)).unwrap().best;
            let undone = chosen.ends().map(|(from, to)| Move::new(to, from));
            assert_ne!(undone, Some(last_moves[mover.index()]), "skill {skill}: {game}");
            last_moves[mover.index()] = chosen;
            game.play(chosen).unwrap();
        }
        assert!(game.position().is_over(), "skill {skill}: {game}");
    }
}

#[test]
fn a_limit_that_is_added_to_a_level_holds() {
    for rules in ["", "board=diamond-5"] {
        let search = |limits| Engine::new().search(&start("AD", rules), limits).unwrap();
        // A solution would have spent no nodes.
        assert!((1..=1000).contains(&search(Limits::level(Level::Expert).with_nodes(1000)).nodes));
        assert_eq!(search(Limits::level(Level::Expert).with_depth(2)).depth, 2);
        let hard = Limits::level(Level::Hard);
        assert_eq!(search(hard.with_nodes(1_000_000)), search(hard));
    }
}

#[test]
fn it_steps_back_to_free_a_stranger_walled_into_its_goal() {
    let mut position = parse("D/DD/DDD/1DDD/13/12/11/10/9/10/11/12/4A8/AAAA/AAA/AA/D A");
    play_out(&mut position, 1, |_| Level::Hard);
    assert!(position.place(Colour::A).is_some() && position.place(Colour::D).is_some());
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
                // A new engine has no memory of a stall.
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
        let alone = Engine::new().analyse(&position, 14, limits).unwrap();
        let best = Engine::new().search(&position, limits.with_threads(2)).unwrap();
        let chance = alone.iter().find(|line| line.first == best.best).unwrap().chance;
        assert!(chance > alone[0].chance - 0.05, "{seats}");
    }
}

#[test]
fn it_does_not_park_a_peg_to_spoil_a_game() {
    // D needs only d1, and A would lose by leaving it.
    let position = parse("D/DD/DDD/ADDD/13/4D7/11/10/3AA4/10/11/12/13/4/3/2/1 A");
    let chosen = Engine::new().search(&position, Limits::nodes(5000)).unwrap().best;
    assert_eq!(chosen.origin(), "d1".parse().ok());
}

#[test]
fn solitaire_finds_the_shortest_crossing_and_its_line_is_legal() {
    let mut position = start("A", "");
    let report = Engine::new().search(&position, Limits::nodes(100_000)).unwrap();
    report.line.iter().for_each(|&next| position.play(next).unwrap());
    assert!(position.is_over() && report.line.len() == 27, "{}", report.line.len());
}

#[test]
fn a_node_limit_and_a_seed_repeat_whatever_came_before() {
    let mut used = Engine::new();
    for position in [start("A", ""), start("AD", "jumps=symmetry"), start("ABCDEF", "")] {
        let limits = Limits::nodes(4000).with_seed(3);
        used.search(&position, Limits::nodes(9000)).unwrap();
        let report = used.search(&position, limits).unwrap();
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
            assert!(position.is_legal(Engine::new().search(&position, limits).unwrap().best));
        }
    }
}

#[test]
fn a_yardstick_takes_the_long_chain_and_nobody_moves_after_the_end() {
    let ladder = parse("A/1D/3/3D/13/8D3/11/10/9/10/11/12/13/4/3/2/1 A");
    assert_eq!(Yardstick::TwoMoves.choose(&ladder, 1).unwrap().to_string(), "a1-g9");
    let finished = parse("1/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/A A");
    assert_eq!(Engine::new().choose(&finished, Level::Easy, 0), Err(SearchError::GameOver));
    assert_eq!(Yardstick::FourPly.choose(&finished, 0), Err(SearchError::GameOver));
}

#[test]
fn expert_looks_deeper_than_hard_and_takes_a_win() {
    let position = parse("1/2/3/D3/13/12/11/10/4D4/10/11/12/4A8/1AAA/AAA/AA/A A");
    assert_eq!(Engine::new().choose(&position, Level::Expert, 0).unwrap().to_string(), "m5-n1");
    let depth = |level| Engine::new().search(&start("AD", ""), Limits::level(level)).unwrap().depth;
    assert!(depth(Level::Expert) >= depth(Level::Hard) + 4);
}

#[test]
fn a_level_reports_progress_and_stops_when_the_flag_is_raised_in_mid_search() {
    for position in [start("A", ""), start("AD", ""), start("ACE", "")] {
        let stop = AtomicBool::new(false);
        let raise = |share: f64| {
            stop.fetch_or(share > 0.01, Ordering::Relaxed);
            ControlFlow::Continue(())
        };
        let report = Engine::new()
            .search(&position, Limits::level(Level::Expert).with_stop(&stop).with_progress(&raise))
            .unwrap();
        assert!(
            stop.load(Ordering::Relaxed) && (1000..20_000).contains(&report.nodes),
            "{}",
            report.nodes
        );
    }
}

#[test]
fn a_game_ends_with_a_new_engine_for_every_move() {
    let looping = parse("1/2/3/4/CCCC5EEEE/CCC6EEE/C8EE/CA7E/1C7/10/11/12/5A7/AA2/AAA/AA/A A E");
    for (position, seed) in
        [looping, start("AD", "board=star-73"), start("ACE", "board=star-37")].into_iter().zip(0..)
    {
        let mut game = History::new(position).with_move_limit(300);
        while game.mover().is_some() {
            game.play(
                Engine::new().search_game(&game, Limits::nodes(500).with_seed(seed)).unwrap().best,
            )
            .unwrap();
        }
        assert!(game.position().is_over(), "{game}");
    }
}

#[test]
fn it_waits_by_its_goal_while_a_rival_parks_there() {
    let (mut position, mut engine) =
        (parse("1/2/3/4/13/12/11/10/4D4/10/11/4A7/5A7/AAA1/AAA/AA/D A"), Engine::new());
    for _ in 0..60 {
        position.play(engine.search(&position, Limits::nodes(1000)).unwrap().best).unwrap();
        position = position.with_mover(Colour::A).unwrap();
        assert!(position.pegs(Colour::A).iter().all(|peg| peg.row_letter() >= 'k'), "{position:?}");
    }
}
