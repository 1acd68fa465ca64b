//! Analysis: its order, its one scale, and its lack of memory.

use dames_engine::{Engine, Level, Limits, SearchError};

use crate::{parse, start};

#[test]
fn the_best_moves_come_in_order_with_legal_lines_and_near_an_even_share_at_the_start() {
    for (seats, rules, even) in [
        ("AD", "", 0.5),
        ("ACE", "", 0.33),
        ("ABCDEF", "jumps=symmetry", 0.17),
        ("ABDE", "teams=AB/DE", 0.5),
    ] {
        let position = start(seats, rules);
        let best = Engine::new().analyse(&position, 5, Limits::nodes(3000)).unwrap();
        assert!(
            best.len() == 5 && best.is_sorted_by(|a, b| a.chance >= b.chance && a.first != b.first)
        );
        assert!((best[0].chance - even).abs() < 0.2, "{seats}: {}", best[0].chance);
        for candidate in best {
            let mut position = position;
            assert!(
                candidate.line[0] == candidate.first
                    && candidate.line.iter().all(|&next| position.play(next).is_ok())
            );
        }
    }
}

#[test]
fn a_side_that_is_ahead_stays_ahead_when_the_game_becomes_a_race() {
    let (mut position, mut engine) =
        (parse("1/2/3/4/13/12/11/10/3DDDD2/3DDDDDD1/11/4AAA5/5AAA5/AA2/A2/A1/1 A"), Engine::new());
    while position.winner().is_none() {
        let best = engine.analyse(&position, 1, Limits::nodes(2000)).unwrap().remove(0);
        let chance =
            if position.mover() == "A".parse().ok() { best.chance } else { 1.0 - best.chance };
        assert!(chance > 0.9, "{position:?}: {chance}");
        position.play(best.first).unwrap();
    }
}

#[test]
fn it_has_no_memory_and_refuses_an_illegal_move() {
    let (position, mut used) = (start("AD", "jumps=symmetry"), Engine::new());
    used.search(&position, Limits::nodes(5000)).unwrap();
    for limits in [Limits::nodes(2000), Limits::level(Level::Easy)] {
        assert_eq!(used.analyse(&position, 3, limits), Engine::new().analyse(&position, 3, limits));
    }
    assert_eq!(
        used.analyse_move(&position, "a1-i5".parse().unwrap(), Limits::nodes(10)),
        Err(SearchError::NotLegal)
    );
}
