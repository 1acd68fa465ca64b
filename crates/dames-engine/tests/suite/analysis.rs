//! Tests of analysis: the best moves of a position, their lines, and the players' chances.

use std::sync::Mutex;

use dames_chinoises::{Colour, Move, Position};
use dames_engine::{Analysis, Analyst, Chances, Engine, Level, Limits, Query, SearchError, Skill};

use crate::{parse, start};

/// Returns whether every move of the line is legal, when they are played in turn from the position.
fn can_replay(mut position: Position, line: &[Move]) -> bool {
    line.iter().all(|&next| position.play(next).is_ok())
}

#[test]
fn the_best_opening_moves_are_sorted_with_legal_lines_and_nearly_even_chances() {
    for (seats, rules, even_chance) in [
        ("AD", "", 0.5),
        ("ACE", "", 0.33),
        ("ABCDEF", "jumps=symmetry", 0.17),
        ("ABDE", "teams=AB/DE", 0.5),
    ] {
        let position = start(seats, rules);
        let candidates = Engine::new().analyse(&position, 5, Limits::nodes(3000)).unwrap();

        assert_eq!(candidates.len(), 5);
        for pair in candidates.windows(2) {
            assert!(pair[0].chance >= pair[1].chance);
            assert_ne!(pair[0].first, pair[1].first);
        }

        let best_chance = candidates[0].chance;
        assert!((best_chance - even_chance).abs() < 0.2, "{seats}: {best_chance}");

        for candidate in candidates {
            assert_eq!(candidate.line[0], candidate.first);
            assert!(can_replay(position, &candidate.line));
        }
    }
}

#[test]
fn a_side_that_is_ahead_stays_ahead_when_the_game_becomes_a_race() {
    let mut position = parse("1/2/3/4/13/12/11/10/3DDDD2/3DDDDDD1/11/4AAA5/5AAA5/AA2/A2/A1/1 A");
    let mut engine = Engine::new();
    while position.winner().is_none() {
        let best = engine.analyse(&position, 1, Limits::nodes(2000)).unwrap().remove(0);
        let a_is_to_move = position.mover() == Some(Colour::A);
        let chance_of_a = if a_is_to_move { best.chance } else { 1.0 - best.chance };
        assert!(chance_of_a > 0.9, "{position:?}: {chance_of_a}");
        position.play(best.first).unwrap();
    }
}

#[test]
fn analysis_ignores_earlier_searches_and_refuses_an_illegal_move() {
    let position = start("AD", "jumps=symmetry");
    let mut used_engine = Engine::new();
    used_engine.search(&position, Limits::nodes(5000)).unwrap();

    for limits in [Limits::nodes(2000), Limits::level(Level::Easy)] {
        let from_used_engine = used_engine.analyse(&position, 3, limits);
        let from_new_engine = Engine::new().analyse(&position, 3, limits);
        assert_eq!(from_used_engine, from_new_engine);
    }

    let illegal: Move = "a1-i5".parse().unwrap();
    let answer = used_engine.analyse_move(&position, illegal, Limits::nodes(10));
    assert_eq!(answer, Err(SearchError::NotLegal));
}

#[test]
fn every_player_has_a_chance_and_partners_share_theirs() {
    use Colour::{A, B, C, D, E};
    // A player without a partner counts as a team of one.
    for (seats, rules, one_of_each_team) in [
        ("AD", "", vec![A, D]),
        ("ACE", "board=star-73", vec![A, C, E]),
        ("ABDE", "teams=AB/DE", vec![A, D]),
    ] {
        let position = start(seats, rules);
        let chances = Engine::new().chances(&position, Limits::nodes(300)).unwrap();
        let chance_of = |colour: Colour| chances.of(colour).unwrap();
        assert_eq!(chances.iter().count(), seats.len());
        assert!(!chances.is_exact());

        let total: f64 = one_of_each_team.into_iter().map(chance_of).sum();
        assert!((total - 1.0).abs() < 1e-9);

        if rules.contains("teams") {
            assert_eq!(chance_of(A), chance_of(B));
            assert_eq!(chance_of(D), chance_of(E));
        }
    }
}

#[test]
fn a_query_limits_the_moves_and_reports_as_it_deepens_without_changing_the_answer() {
    for seats in ["A", "AD", "ACE"] {
        let position = start(seats, "");
        let allowed: Vec<Move> = position.legal_moves().into_iter().skip(3).take(3).collect();
        let query = Query::new(Limits::nodes(2000)).with_lines(2).among(&allowed);
        let updates = Mutex::new(Vec::new());
        let record = |update: &Analysis<Move>| updates.lock().unwrap().push(update.clone());

        let answer = Engine::new().analyse_with(&position, query.with_updates(&record)).unwrap();
        let answer_without_updates = Engine::new().analyse_with(&position, query).unwrap();
        assert_eq!(answer_without_updates, answer);
        assert_eq!(answer.candidates.len(), 2);

        let updates = updates.into_inner().unwrap();
        assert!(updates.len() > 2, "{seats}");
        assert_eq!(updates.last(), Some(&answer), "{seats}");
        assert!(updates.is_sorted_by_key(|update| update.nodes));
        for update in &updates {
            for candidate in &update.candidates {
                assert!(allowed.contains(&candidate.first));
            }
        }
    }
}

#[test]
fn a_query_that_makes_no_sense_is_refused_with_the_reason() {
    let position = start("AD", "");
    let legal = position.legal_moves().into_iter().next().unwrap();
    let same_move_twice = [legal; 2];
    let with_illegal_move = [legal, "a1-i5".parse().unwrap()];
    let query = Query::new(Limits::nodes(10));
    for (query, reason) in [
        (query.with_lines(0), SearchError::NoLines),
        (query.among(&[]), SearchError::NoMoves),
        (query.among(&same_move_twice), SearchError::RepeatedMove),
        (query.among(&with_illegal_move), SearchError::NotLegal),
        (Query::new(Limits::nodes(0)), SearchError::NoEffort),
        (Query::new(Limits::depth(0)), SearchError::NoEffort),
    ] {
        assert_eq!(Engine::new().analyse_with(&position, query), Err(reason));
    }
}

#[test]
fn a_skill_must_be_a_whole_number_from_1_to_20() {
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

    // A blunder is a move whose exact chance is below that of the best move.
    let mut blunder_plies = Vec::new();
    for (ply, text) in (1..).zip(game.split(' ')) {
        let played: Move = text.parse().unwrap();
        let only_played = [played];
        let best = engine.analyse_with(&position, query).unwrap().candidates.remove(0);
        let review = engine.analyse_with(&position, query.among(&only_played)).unwrap();
        assert!(best.chances.is_exact());
        assert!(review.chances().is_exact());
        if review.candidates[0].chance < best.chance {
            blunder_plies.push(ply);
        }
        position.play(played).unwrap();
    }
    assert_eq!(blunder_plies, [16]);

    let estimate = engine.analyse_with(&position, query.without_solving()).unwrap();
    assert!(!estimate.chances().is_exact());
}

#[test]
fn analysis_may_keep_a_peg_in_a_rivals_goal_however_many_lines_are_asked_for() {
    // As an opponent, the engine would leave d1 at once, since D needs that hole to finish.
    let position = parse("D/DD/DDD/ADDD/13/4D7/11/10/3AA4/10/11/12/13/4/3/2/1 A");
    for lines in [1, 3] {
        let best = Engine::new().analyse(&position, lines, Limits::nodes(5000)).unwrap().remove(0);
        assert_ne!(best.first.origin(), "d1".parse().ok());
    }
}

/// Returns the players' chances in the position that this text describes, after a short search.
fn chances_in(text: &str, rules: &str) -> Chances {
    let position = Position::parse(text, rules.parse().unwrap()).unwrap();
    Engine::new().chances(&position, Limits::nodes(2000)).unwrap()
}

#[test]
fn a_chance_is_exact_only_when_it_is_proved() {
    let sealed_goal = "A/DD/DDD/DDDD/5D7/12/11/10/9/10/11/12/13/AAAA/AAA/AA/1 D";
    let chances = chances_in(sealed_goal, "goal-lock=yes");
    assert_eq!(chances.of(Colour::D), Some(0.5));
    assert!(chances.is_exact());

    let win_in_one_move = "D/DD/DDD/1DDD/4D8/12/11/10/3AA4/10/11/12/13/4/3/2/1 D";
    let chances = chances_in(win_in_one_move, "");
    assert_eq!(chances.of(Colour::D), Some(1.0));
    assert!(chances.is_exact());

    let far_ahead = "D/DD/DDD/1DDD/13/12/4D6/10/3AA4/10/AA9/12/13/4/3/2/1 D";
    let chances = chances_in(far_ahead, "");
    let chance_of_d = chances.of(Colour::D).unwrap();
    assert!((0.9..0.9951).contains(&chance_of_d), "{chance_of_d}");
    assert!(!chances.is_exact(), "{chance_of_d}");
}

#[test]
fn only_the_line_of_a_race_skips_the_other_players_and_cannot_be_replayed() {
    let race = parse("1/2/3/4/13/4DD6/11/10/9/10/11/4AA6/13/4/3/2/1 A");
    for (position, is_race) in [(race, true), (start("AD", ""), false), (start("A", ""), false)] {
        let best = Engine::new().analyse(&position, 1, Limits::nodes(300)).unwrap().remove(0);
        assert_eq!(best.skips_other_players, is_race);
        assert_eq!(can_replay(position, &best.line), !is_race);
    }
}
