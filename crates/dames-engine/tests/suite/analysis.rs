//! Analysis: its order, its one scale, and its lack of memory.

use std::sync::Mutex;

use dames_chinoises::{Colour, Move, Position};
use dames_engine::{Analysis, Analyst, Engine, Level, Limits, Query, SearchError, Skill};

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

#[test]
fn every_player_has_a_chance_and_partners_share_theirs() {
    for (seats, rules, teams) in
        [("AD", "", "AD"), ("ACE", "board=star-73", "ACE"), ("ABDE", "teams=AB/DE", "AD")]
    {
        let position = start(seats, rules);
        let chances = Engine::new().chances(&position, Limits::nodes(300)).unwrap();
        let of = |colour: char| chances.of(colour.to_string().parse::<Colour>().unwrap()).unwrap();
        assert_eq!(chances.iter().count(), seats.len());
        assert!((teams.chars().map(of).sum::<f64>() - 1.0).abs() < 1e-9 && !chances.is_exact());
        assert!(!rules.contains("teams") || (of('A') == of('B') && of('D') == of('E')));
    }
}

#[test]
fn a_query_limits_the_moves_and_reports_as_it_deepens_without_changing_the_answer() {
    for seats in ["A", "AD", "ACE"] {
        let position = start(seats, "");
        let moves: Vec<Move> = position.legal_moves().into_iter().skip(3).take(3).collect();
        let query = Query::new(Limits::nodes(2000)).with_lines(2).among(&moves);
        let updates = Mutex::new(Vec::new());
        let listen = |so_far: &Analysis<Move>| updates.lock().unwrap().push(so_far.clone());
        let answer = Engine::new().analyse_with(&position, query.with_updates(&listen)).unwrap();
        assert_eq!(Engine::new().analyse_with(&position, query).as_ref(), Ok(&answer));
        assert_eq!(answer.candidates.len(), 2);
        let updates = updates.into_inner().unwrap();
        assert!(updates.len() > 2 && updates.last() == Some(&answer), "{seats}");
        assert!(updates.is_sorted_by_key(|update| update.nodes));
        let mut lines = updates.iter().flat_map(|update| &update.candidates);
        assert!(lines.all(|line| moves.contains(&line.first)));
    }
}

#[test]
fn a_query_that_makes_no_sense_is_refused_with_the_reason() {
    let position = start("AD", "");
    let legal = position.legal_moves().into_iter().next().unwrap();
    let twice = [legal; 2];
    let illegal = [legal, "a1-i5".parse().unwrap()];
    let query = Query::new(Limits::nodes(10));
    for (query, reason) in [
        (query.with_lines(0), SearchError::NoLines),
        (query.among(&[]), SearchError::NoMoves),
        (query.among(&twice), SearchError::RepeatedMove),
        (query.among(&illegal), SearchError::NotLegal),
        (Query::new(Limits::nodes(0)), SearchError::NoEffort),
        (Query::new(Limits::depth(0)), SearchError::NoEffort),
    ] {
        assert_eq!(Engine::new().analyse_with(&position, query), Err(reason));
    }
    for text in ["0", "21", "256", "-1", "7.5", "", "easy"] {
        assert!(text.parse::<Skill>().is_err(), "{text}");
    }
}

#[test]
fn a_solution_shows_the_one_move_that_loses() {
    let mut position = start("AD", "board=diamond-5");
    let mut engine = Engine::new();
    let game = "f6-g6 l6-k6 g6-h6 m7-k7 e7-i5 l7-j5 f7-g6 k6-i6 h6-l7 k7-j7 g6-h6 i6-g6 h6-i6 \
                j7-f6 i6-j6 j5-h6";
    let query = Query::new(Limits::nodes(100));
    let mut blunders = Vec::new();
    for (number, played) in (1..).zip(game.split(' ')) {
        let played = [played.parse().unwrap()];
        let best = engine.analyse_with(&position, query).unwrap().candidates.remove(0);
        let chosen = engine.analyse_with(&position, query.among(&played)).unwrap();
        assert!(best.chances.is_exact() && chosen.chances().is_exact());
        if chosen.candidates[0].chance < best.chance {
            blunders.push(number);
        }
        position.play(played[0]).unwrap();
    }
    assert_eq!(blunders, [16]);
    assert!(!engine.analyse_with(&position, query.without_solving()).unwrap().chances().is_exact());
}

#[test]
fn the_same_moves_are_open_however_many_lines_are_asked_for() {
    // The engine itself would leave d1 at once, since D needs the hole.
    let position = parse("D/DD/DDD/ADDD/13/4D7/11/10/3AA4/10/11/12/13/4/3/2/1 A");
    for lines in [1, 3] {
        let best = Engine::new().analyse(&position, lines, Limits::nodes(5000)).unwrap().remove(0);
        assert_ne!(best.first.origin(), "d1".parse().ok());
    }
}

#[test]
fn it_is_certain_only_of_what_is_proved() {
    let chances = |text: &str, rules: &str| {
        let position = Position::parse(text, rules.parse().unwrap()).unwrap();
        let chances = Engine::new().chances(&position, Limits::nodes(2000)).unwrap();
        (chances.of(Colour::D).unwrap(), chances.is_exact())
    };
    let sealed = "A/DD/DDD/DDDD/5D7/12/11/10/9/10/11/12/13/AAAA/AAA/AA/1 D";
    assert_eq!(chances(sealed, "goal-lock=yes"), (0.5, true));
    let one_move = "D/DD/DDD/1DDD/4D8/12/11/10/3AA4/10/11/12/13/4/3/2/1 D";
    assert_eq!(chances(one_move, ""), (1.0, true));
    let far_ahead = "D/DD/DDD/1DDD/13/12/4D6/10/3AA4/10/AA9/12/13/4/3/2/1 D";
    let (chance, is_exact) = chances(far_ahead, "");
    assert!((0.9..0.9951).contains(&chance) && !is_exact, "{chance}");
}

#[test]
fn the_line_of_a_race_says_that_it_does_not_replay() {
    let race = parse("1/2/3/4/13/4DD6/11/10/9/10/11/4AA6/13/4/3/2/1 A");
    for (position, skips) in [(race, true), (start("AD", ""), false), (start("A", ""), false)] {
        let best = Engine::new().analyse(&position, 1, Limits::nodes(300)).unwrap().remove(0);
        let mut end = position;
        let replays = best.line.iter().all(|&next| end.play(next).is_ok());
        assert_eq!((best.skips_other_players, replays), (skips, !skips));
    }
}
