//! Tests of seats, offers, rulings and variations, as they show in the terminal.

use std::fs;
use std::path::Path;

use crate::{moves, run_in};

/// A is one step from home, and D is far from it.
const A_WINS_NEXT_MOVE: &str = "1/2/3/4/13/12/11/10/4D4/10/11/12/4A8/4/3/2/1";

/// Plays with the typed input, checks that each expected text is printed, and returns the output.
#[track_caller]
fn assert_says(folder: &Path, arguments: &str, typed: &str, expected: &[&str]) -> String {
    let played = run_in(folder, arguments, typed);
    assert_eq!(played.status, Some(0), "{}", played.err);
    for words in expected {
        assert!(played.out.contains(words), "{arguments}: no {words:?} in\n{}", played.out);
    }
    played.out
}

/// Returns the result of the saved game `g.txt`, as `replay` prints it.
fn result(folder: &Path, game: &str) -> String {
    let replayed = run_in(folder, &format!("{game} replay g.txt"), "");
    assert_eq!(replayed.status, Some(0), "{}", replayed.err);
    replayed.out.lines().last().unwrap().into()
}

#[test]
fn a_computer_of_any_setting_resumes_as_it_was() {
    let cases = [
        ("dames", "time=200", "A: human, D: computer (time=200)"),
        ("dames", "two-moves", "A: human, D: computer (two-moves)"),
        ("dames", "5", "A: human, D: computer (expert)"),
        ("puluc --first R", "nodes=1", "Red: human, Blue: computer (nodes=1)"),
        ("puluc --first R", "capture", "Red: human, Blue: computer (capture)"),
    ];
    for (game, level, seats) in cases {
        let folder = tempfile::tempdir().unwrap();
        let play = format!("{game} play");
        assert_says(folder.path(), &format!("{play} --level {level} --save g.txt"), "", &[seats]);
        assert_says(folder.path(), &format!("{play} --resume g.txt"), "", &[seats]);
    }
}

#[test]
fn a_person_keeps_their_name_while_a_computer_stands_in() {
    let cases = [
        ("dames", "tag seat-a: Alice\ntag seat-d: depth=1\n", "A", "D", "A"),
        ("puluc", "tag seat-red: Alice\ntag seat-blue: depth=1\n", "R", "B", "Rouge"),
    ];
    for (game, tags, alice, rival, french) in cases {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("g.txt"), tags).unwrap();
        let resume = format!("{game} play --resume g.txt");
        let says = |options: &str, expected: &str| {
            assert_says(folder.path(), &format!("{resume} {options}"), "save\n", &[expected])
        };
        says("--seed 1", ": human (Alice), ");
        says(&format!("--humans {rival}"), ": computer (easy) for Alice, ");
        says("--lang fr", &format!("{french} : ordinateur (facile) pour Alice, "));
        says(&format!("--humans {alice}"), ": human (Alice), ");
        says("--seed 1", ": human (Alice), ");
    }
}

#[test]
fn nobody_resigns_for_a_computer() {
    let cases = [
        ("dames", "", "resign D\n", "Sorry, "),
        ("dames", " --lang fr", "abandon d\n", "Désolé, "),
        ("dames", "", "resign C\n", "Sorry, C is not seated"),
        ("dames", "", "resign Z\n", "Sorry, \"Z\" is not a colour"),
        ("puluc", " --first R", "resign blue\n", "Sorry, "),
        ("puluc", " --first B --real-dice --lang fr", "abandon Bleu\n", "Désolé, "),
        ("puluc", " --real-dice --humans none", "resign\ndraw\n", "only computers are playing"),
    ];
    for (game, options, typed, refusal) in cases {
        let folder = tempfile::tempdir().unwrap();
        assert_says(
            folder.path(),
            &format!("{game} play --save g.txt{options}"),
            typed,
            &[refusal],
        );
        assert_eq!(result(folder.path(), game), "in progress after 0 moves");
    }
}

#[test]
fn resigning_at_a_computers_real_dice_resigns_for_the_person() {
    let folder = tempfile::tempdir().unwrap();
    let play = "puluc play --first B --real-dice";
    assert_says(folder.path(), play, "resign\n", &["Red chose to resign", "Blue wins"]);
}

#[test]
fn a_computer_declines_a_draw_when_it_is_winning_and_accepts_when_it_is_losing() {
    let dames = format!("dames play --position {A_WINS_NEXT_MOVE}");
    let puluc = "puluc play --pieces 3 --humans R --position";
    let cases = [
        (format!("{dames}_D --humans D"), false),
        (format!("{dames}_D --humans D --level two-moves"), false),
        (format!("{dames}_A --humans A"), true),
        (format!("{puluc} 1/-/-/-/-/-/-/-/-/-/3_R_1"), false),
        (format!("{puluc} 3/-/-/-/-/-/-/-/-/-/1_R_1"), true),
    ];
    for (play, is_accepted) in cases {
        let (game, _) = play.split_once(' ').unwrap();
        for (language, typed, declined, accepted) in [
            ("en", "draw\n", "declines", "Game over. a tie"),
            ("fr", "nulle\n", "refuse", "égalité"),
        ] {
            let expected = if is_accepted { accepted } else { declined };
            let folder = tempfile::tempdir().unwrap();
            let arguments = format!("{play} --save g.txt --lang {language}");
            assert_says(folder.path(), &arguments, typed, &[expected]);
            let result = result(folder.path(), game);
            assert_eq!(result.starts_with("a tie"), is_accepted, "{play}: {result}");
        }
    }
}

#[test]
fn a_game_that_is_over_lists_no_moves() {
    for (play, typed, refusal) in [
        ("dames play", "resign\nmoves\n", "Sorry, the game is over"),
        ("puluc play --first R --lang fr", "abandon\ncoups\n", "Désolé, la partie est"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        assert_says(folder.path(), play, typed, &[refusal]);
    }
}

#[test]
fn stopping_once_a_player_is_home_is_neither_a_draw_nor_a_departure() {
    let three = A_WINS_NEXT_MOVE.replace("4D4", "2C3E2");
    for position in [A_WINS_NEXT_MOVE, &three] {
        for (language, typed, winner) in
            [("en", "stop", "A wins"), ("fr", "arrêter", "A gagne"), ("en", "draw", "A wins")]
        {
            let folder = tempfile::tempdir().unwrap();
            let play = format!(
                "dames play --humans all --position {position}_A --save g.txt --lang {language}"
            );
            let out = assert_says(folder.path(), &play, &format!("m5-n1\n{typed}\n"), &[winner]);
            let said = out + &result(folder.path(), "dames");
            for wrong in ["draw agreed", "left the game", "nulle", "a quitté"] {
                assert!(!said.contains(wrong), "{said}");
            }
        }
    }
}

#[test]
fn moves_that_are_taken_back_stay_in_the_file() {
    let dames = ["d1-e5", "n1-m5", "b1-d1", "n2-m6"];
    let puluc = ["3:0-3", "2:10-8", "1:0-1", "1:10-9"];
    let cases = [
        ("dames", dames, "undo\nundo\nundo\nundo\nd2-e6\nquit\n", &["d2-e6"][..]),
        ("dames", dames, "annuler\nannuler\nannuler\nquitter\n", &["d1-e5"]),
        ("puluc", puluc, "undo\nundo\n3-4\nquit\n", &["3:0-3", "2:10-8", "1:3-4"]),
    ];
    for (game, old_line, typed, main_line) in cases {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("g.txt");
        fs::write(&path, old_line.join(" ")).unwrap();
        assert_says(folder.path(), &format!("{game} play --humans all --resume g.txt"), typed, &[]);
        let saved = fs::read_to_string(&path).unwrap();
        assert!(old_line.iter().all(|played| saved.contains(played)), "{saved}");
        let mut played = moves(&path);
        // A game of Puluc is saved with the throw that awaits its move.
        played.pop_if(|last| last.ends_with(':'));
        assert_eq!(played, main_line, "{saved}");
        let expected = format!("in progress after {} move", main_line.len());
        assert!(result(folder.path(), game).starts_with(&expected));
    }
}

#[test]
fn hints_and_reviews_change_nothing() {
    // Each square is tried in turn, and the empty line plays a forced move.
    let puluc_turn = "0\n1\n2\n3\n4\n5\n\n";
    let cases = [
        ("puluc play --track 5 --pieces 3 --first R --level nodes=1", puluc_turn.repeat(15)),
        ("dames play --board diamond-5 --level nodes=30", "f6-g6\ng6-h6\nf7-g7\ng7-h7\n".into()),
    ];
    for (play, typed) in cases {
        let records = ["", "hint\nreview\n"].map(|questions| {
            let folder = tempfile::tempdir().unwrap();
            let arguments = format!("{play} --seed 1 --save g.txt");
            assert_says(folder.path(), &arguments, &format!("{questions}{typed}"), &[]);
            moves(&folder.path().join("g.txt"))
        });
        assert!(records[0].len() >= 4, "{records:?}");
        assert_eq!(records[0], records[1]);
    }
}

#[test]
fn a_game_that_nobody_can_win_gets_a_warning_and_a_move_limit() {
    let play = "puluc play --track 5 --pieces 1 --dice 25,25,25,25,25";
    for (options, warning) in [
        ("--humans all", "stops at move 200."),
        ("--humans all --lang fr", "s'arrêtera donc au coup 200."),
        ("--humans none --limit 6", "stops at move 6."),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let played = run_in(folder.path(), &format!("{play} {options} --save g.txt"), "");
        assert!(played.err.contains(warning), "{}", played.err);
        let limit = warning.trim_matches(|letter: char| !letter.is_ascii_digit());
        let saved = fs::read_to_string(folder.path().join("g.txt")).unwrap();
        assert!(saved.contains(&format!("limit: {limit}\n")), "{saved}");
    }
    let folder = tempfile::tempdir().unwrap();
    assert!(!run_in(folder.path(), "puluc play --humans all", "").err.contains("warning"));
}
