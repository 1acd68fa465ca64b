//! Tests of skills, `analyse` and `review`.

use serde_json::{Value, json};

use crate::{output, run, run_in, run_in_new_folder};

/// Red can win at once with `3-5`.
const RED_CAN_WIN: &str = "--pieces 2 --position 1/-/-/R/-/B/-/-/-/-/0_R_2";

/// A's second move undoes its first, so a review must find fault with it.
const RETREAT: &str = "d1-e5 n1-m5 e5-d1";

/// Splits a line such as `A:0.4 D:0.6` into its names and its numbers.
fn names_and_chances(line: &str) -> (Vec<&str>, Vec<f64>) {
    let pairs = line.split_whitespace().map(|word| word.split_once(':').unwrap());
    pairs.map(|(name, chance)| (name, chance.parse::<f64>().unwrap())).unzip()
}

#[test]
fn a_skill_is_a_player_in_every_command() {
    let easy = output("dames best --level easy --seed 3", "");
    assert_eq!(output("dames best --skill 5 --seed 3", ""), easy);
    assert_eq!(output("dames best --level skill=5 --seed 3", ""), easy);
    assert_eq!(output(&format!("puluc best --skill 20 {RED_CAN_WIN}"), ""), "3-5\n");

    for game in ["dames --board star-37", "puluc --pieces 2"] {
        let tally = output(&format!("{game} match skill=7 Skill_=_3 --games 2"), "");
        assert!(tally.contains("skill=7"), "{tally}");
        assert!(tally.contains("skill=3"), "{tally}");

        let folder = tempfile::tempdir().unwrap();
        let play = format!("{game} play --humans none --level skill=7 --limit 2 --save g.txt");
        assert_eq!(run_in(folder.path(), &play, "").status, Some(0));
        let record = std::fs::read_to_string(folder.path().join("g.txt")).unwrap();
        assert_eq!(record.matches(": skill=7\n").count(), 2, "{record}");
    }
}

#[test]
fn what_makes_no_sense_is_refused_with_the_reason_in_both_languages() {
    let cases = [
        ("dames best --skill 21", "from 1 to 20", "de 1 à 20"),
        ("dames analyse --skill -3", "from 1 to 20", "de 1 à 20"),
        ("puluc best --level skill=x", "from 1 to 20", "de 1 à 20"),
        ("puluc match skill=0 easy", "from 1 to 20", "de 1 à 20"),
        ("dames play --level skill=1.5", "from 1 to 20", "de 1 à 20"),
        ("dames analyse --skill 3 --nodes 5", "cannot be used with", "ne peut pas aller avec"),
        ("dames analyse --moves ,", "is empty", "est vide"),
        ("dames analyse --moves d1-e5,D1-E5", "twice", "deux fois"),
        ("dames analyse --moves d1-e5,a1-q1", "a1-q1", "a1-q1"),
        ("puluc analyse --moves 0-3", "not thrown", "pas lancés"),
        ("dames review - --side B", "B is not seated", "B n'est pas dans la partie"),
    ];
    for (arguments, english, french) in cases {
        for (language, reason) in [("en", english), ("fr", french)] {
            let refused = run(&format!("{arguments} --lang {language}"), RETREAT);
            assert!(matches!(refused.status, Some(1 | 2)), "{arguments}");
            assert!(refused.out.is_empty(), "{arguments}");
            assert!(refused.err.contains(reason), "{arguments}: {}", refused.err);
        }
    }
}

#[test]
fn chances_are_given_for_every_player_in_any_position() {
    let line = output("dames analyse --chances --players 3 --nodes 200", "");
    let (names, chances) = names_and_chances(&line);
    assert_eq!(names, ["A", "C", "E"]);
    assert!((chances.iter().sum::<f64>() - 1.0).abs() < 0.002, "{line}");

    let line = output("dames analyse --chances --players 4 --teams BE/CF --nodes 200", "");
    let (_, chances) = names_and_chances(&line);
    assert_eq!(chances[..2], chances[2..]);

    let unthrown = output("puluc analyse --chances --certainty --pieces 2 --nodes 1", "");
    assert!(unthrown.starts_with("R:0."), "{unthrown}");
    assert!(unthrown.ends_with(" exact\n"), "{unthrown}");
    let won = output(&format!("puluc analyse --chances {RED_CAN_WIN}"), "");
    assert_eq!(won, "R:1.000 B:0.000\n");
}

#[test]
fn a_record_is_analysed_at_its_end() {
    let position = output("dames replay -", RETREAT);
    let position = position.lines().next().unwrap();
    assert_eq!(
        output("dames analyse --nodes 200 --record -", RETREAT),
        output("dames analyse --nodes 200 --positions -", position)
    );
    assert_eq!(output("dames analyse --record -", "d1-e5 resign D"), "\n");
    let chances = "dames analyse --chances --nodes 200 --record -";
    assert_eq!(output(chances, "d1-e5 resign D"), "A:1.000 D:0.000\n");
    assert_eq!(output(chances, "d1-e5 draw"), "A:0.500 D:0.500\n");
    let among_three = output(&format!("{chances} --players 3"), "d1-e5 resign E");
    assert!(among_three.ends_with(" E:0.000\n"), "{among_three}");
}

#[test]
fn analyse_keeps_to_the_chosen_moves_and_says_what_is_exact() {
    let line = output("dames analyse --nodes 200 --moves d1-e5;d1_-_e6,d2-e6_d2-e7", "");
    let (mut moves, _) = names_and_chances(&line);
    moves.sort_unstable();
    assert_eq!(moves, ["d1-e5", "d1-e6", "d2-e6", "d2-e7"]);

    assert!(output("dames analyse --nodes 200 --certainty", "").ends_with(":estimated\n"));
    let won = output(&format!("puluc analyse --lines 1 --nodes 1 --certainty {RED_CAN_WIN}"), "");
    assert_eq!(won, "3-5:1.000:exact\n");
}

#[test]
fn the_lines_deepen_on_standard_error_and_change_no_answer() {
    let quiet = run("dames analyse --nodes 2000", "");
    let verbose = run("dames analyse --nodes 2000 --verbose", "");
    assert_eq!(quiet.err, "");
    assert_eq!(quiet.out, verbose.out);
    let depth = |line: &str| line.split_whitespace().nth(1).unwrap().parse().unwrap();
    let depths: Vec<u32> = verbose.err.lines().map(depth).collect();
    assert!(depths.is_sorted(), "{}", verbose.err);
    assert!(depths.first() < depths.last(), "{}", verbose.err);
}

#[test]
fn a_review_of_one_side_adds_up_the_luck_of_that_side_alone() {
    let totals = |options: &str| -> Vec<String> {
        let printed = output(&format!("puluc review - --pieces 2{options}"), "3:0-3 2:10-8 1:0-1");
        printed.lines().filter(|line| line.contains("by luck")).map(String::from).collect()
    };
    let of_both = totals("");
    assert_eq!(of_both.len(), 2);
    assert_eq!(totals(" --side R"), of_both[..1]);
    assert_eq!(totals(" --side B"), of_both[1..]);
}

#[test]
fn a_review_is_one_json_object_or_a_record_that_replays() {
    let printed = output("dames review - --nodes 300 --json --lang fr --side a", RETREAT);
    let review: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(review["chances"].as_array().unwrap().len(), 4);
    assert_eq!(review["exact"], json!([false, false, false, false]));
    assert_eq!(review["turning_points"].as_array().unwrap().last(), Some(&json!(3)));
    let retreat = &review["moves"][1];
    assert_eq!(retreat["played"], json!("e5-d1"));
    assert_eq!(retreat["player"], json!("A"));
    assert_eq!(retreat["before"], review["chances"][2]["A"]);
    assert_eq!(retreat["after"], review["chances"][3]["A"]);
    assert!(["inaccuracy", "mistake", "blunder"].contains(&retreat["grade"].as_str().unwrap()));

    for (game, record) in [("dames", RETREAT), ("puluc --pieces 2", "3:0-3 2:10-8 1:0-1 2:")] {
        let annotated = output(&format!("{game} review - --nodes 300 --annotate"), record);
        assert_eq!(annotated.matches("# [review: ").count(), 4, "{annotated}");
        let replay = format!("{game} replay -");
        assert_eq!(output(&replay, annotated), output(&replay, record));
    }
}

#[test]
fn a_hint_says_whether_it_is_an_estimate() {
    let hint =
        |rules: &str| run_in_new_folder(&format!("puluc play --humans all {rules}"), "hint\n").out;
    assert!(hint(RED_CAN_WIN).contains("These chances are exact."));
    let unsolved = hint("--track 11 --position 1/-/R/-/-/-/-/-/-/-/-/-/5_R_1");
    assert!(unsolved.contains("These chances are estimates."), "{unsolved}");
}

#[test]
fn a_limit_of_zero_asks_for_the_least_effort() {
    for command in ["dames analyse", "dames review -"] {
        let least = output(&format!("{command} --nodes 1"), "d1-e5");
        assert_eq!(output(&format!("{command} --nodes 0"), "d1-e5"), least);
        assert_eq!(output(&format!("{command} --time 0"), "d1-e5"), least);
    }
}
