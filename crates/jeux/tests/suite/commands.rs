//! Tests of every command but `play`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use crate::{finish, output, run, spawn};

const START: &str = "A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A";
const FINISHED: &str = "1/2/3/4/13/12/11/10/9/10/11/12/13/4/3/2/A A A";

#[test]
fn moves_come_sorted_on_one_line_a_position() {
    let opening =
        "c1-e5 c1-e7 c2-e6 c2-e8 c3-e7 c3-e9 d1-e5 d1-e6 d2-e6 d2-e7 d3-e7 d3-e8 d4-e8 d4-e9";
    assert_eq!(
        output("dames moves --positions -", format!("{FINISHED}\n{START}")),
        format!("\n{opening}\n")
    );
    assert_eq!(output("puluc moves --position 1/R/Brrb/-/R/-/-/-/-/-/3_B_2", ""), "2-0 10-8\n");
    assert_eq!(output("puluc moves --dice 2,2,2,3,3", ""), "2:0-2 3:0-3\n");
}

#[test]
fn routes_come_in_the_order_of_the_moves_with_their_hops() {
    let chain = "1/2/3/4/13/12/11/10/1AD1D4/10/11/12/13/4/3/2/1 A";
    let blocked = "A/DD/D1D/4/13/12/11/10/9/10/11/12/13/4/3/2/1 A";
    assert_eq!(
        output("dames moves --routes --positions -", format!("{chain}\n{FINISHED}\n{blocked}")),
        "i2-h2 i2-h3 i2-i1 i2-i4 i2-i4-i6 i2-j2 i2-j3\n\npass\n"
    );
    assert_eq!(run("puluc moves --routes", "").status, Some(2));
}

#[test]
fn an_order_of_seats_that_play_will_not_follow_gets_a_note() {
    for (options, order) in [("DBFAEC", "ABCDEF"), ("DA", "AD"), ("ECA --first E", "EAC")] {
        let finished = run(&format!("dames moves --seats {options}"), "");
        assert_eq!(finished.status, Some(0), "{options}");
        assert_eq!(finished.err.lines().count(), 1, "{options}");
        assert!(finished.err.contains(&format!("clockwise, in the order {order};")), "{options}");
    }
    for options in ["AD", "e,a,c --first E", "ACE --first E"] {
        assert_eq!(run(&format!("dames moves --seats {options}"), "").err, "", "{options}");
    }
}

#[test]
fn perft_is_the_same_on_any_number_of_threads_and_divided() {
    for threads in [1, 3] {
        assert_eq!(
            output(&format!("dames perft 5 --jumps symmetry --threads {threads}"), ""),
            "4645174\n"
        );
        assert_eq!(output(&format!("puluc perft 7 --threads {threads}"), ""), "1975425\n");
    }
    let divided = output("dames perft 3 --divide", "");
    let counts: Vec<u64> =
        divided.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect();
    let (total, by_first_move) = counts.split_last().unwrap();
    assert_eq!(by_first_move.len(), 14);
    assert_eq!(by_first_move.iter().sum::<u64>(), 4760);
    assert_eq!(*total, 4760);
}

#[test]
fn an_untidy_file_of_positions_is_the_clean_one() {
    let clean = output("dames perft 2 --positions -", format!("{START}\n{START}\n"));
    let untidy = format!("\u{feff}# début\r\n\r\n {} \r{START}", START.to_lowercase());
    let utf_16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [untidy.into_bytes(), utf_16] {
        assert_eq!(output("dames perft 2 --positions -", bytes), clean);
    }
}

#[test]
fn bad_input_names_the_line_the_text_and_the_cause() {
    let long_line = "1".repeat(70_000);
    let cases = [
        ("dames moves --positions -", "\nA/AA A", 1, "line 2, \"A/AA A\": a position has 17 rows"),
        ("dames moves --positions -", &long_line, 1, "is longer than the limit of 65536 bytes"),
        (
            "dames replay -",
            "d1-e5\nd2-e6",
            1,
            "line 2, move 2, \"d2-e6\": the peg on d2 is not yours",
        ),
        ("dames replay missing.txt", "", 1, "cannot open missing.txt"),
        ("dames moves --players 4 --pegs 15", "", 1, "overlap"),
        ("dames moves --board diamond-7 --players 3 --lang fr", "", 1, "n'accueille que A et D"),
        ("dames value", "", 1, "the memory limit is 1024 MiB"),
        ("dames replay \x1b[31m.txt", "", 1, "cannot open \\u{1b}[31m.txt"),
        ("dames match program=missing-program", "", 1, "cannot start missing-program"),
        ("dames moves --jumps \x1b[2J\x1b]0;a\x07", "", 2, "classic, symmetry or unlimited"),
        ("dames perft 33", "", 2, "from 0 to 32"),
        ("dames perft 1 --threads 257", "", 2, "from 1 to 256"),
        ("dames moves --jumps long", "", 2, "classic, symmetry or unlimited"),
        ("puluc best", "", 1, "the dice are not thrown"),
        ("puluc value --track 25 --pieces 10", "", 1, "the memory limit is 1024 MiB"),
    ];
    for (arguments, input, status, cause) in cases {
        let finished = run(arguments, input);
        assert_eq!(finished.status, Some(status), "{arguments}");
        assert_eq!(finished.out, "", "{arguments}");
        assert!(finished.err.contains(cause), "{arguments}: {}", finished.err);
        assert!(!finished.err.contains('\x1b'), "{arguments}: {}", finished.err);
    }
}

#[test]
fn replay_prints_the_last_position_and_the_result() {
    let end = "0/-/-/Rb/-/-/0 B\nRed wins (all captured) after 3 moves: 1. Red, 2. Blue\n";
    assert_eq!(output("puluc replay - --track 5 --pieces 1", "1:0-1 3:6-3 2:1-3"), end);
    let stopped = output("dames replay -", "limit: 1\nd1-e5");
    assert!(stopped.ends_with(" D\nunfinished: stopped at its limit of 1 move\n"), "{stopped}");
}

#[test]
fn value_prints_the_chance_to_win() {
    let value: f64 = output("puluc value --pieces 2", "").trim().parse().unwrap();
    assert!((value - 0.5045901058).abs() < 1e-7);
}

#[test]
fn best_answers_each_line_before_the_next_is_sent() {
    let mut child = spawn(Path::new("."), "dames best --nodes 500 --positions -");
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (position, expected) in
        [("A/DD/D1D/4/13/12/11/10/9/10/11/12/13/4/3/2/1 A", "pass"), (FINISHED, "")]
    {
        writeln!(child.stdin.as_ref().unwrap(), "{position}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert_eq!(answer, expected);
    }
    assert_eq!(finish(child).status, Some(0));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = spawn(Path::new("."), "dames moves --positions -");
    drop(child.stdout.take());
    writeln!(child.stdin.as_ref().unwrap(), "{START}").unwrap();
    let finished = finish(child);
    assert_eq!(finished.status, Some(0));
    assert_eq!(finished.err, "");
}

#[test]
fn a_seeded_match_is_the_same_on_any_number_of_threads() {
    let arguments = "dames match medium random --games 6 --limit 150 --ending goal-filled";
    let alone = output(&format!("{arguments} --threads 1"), "");
    let shared = output(&format!("{arguments} --threads 3"), "");
    assert_eq!(alone, shared);
    assert!(alone.starts_with("medium against random: won "), "{alone}");
    assert!(alone.contains("95% confidence"), "{alone}");
}

#[test]
fn show_has_no_colour_in_a_pipe_and_escapes_a_title() {
    let text = output("dames show --route c1-e7", "");
    assert!(text.contains("[A]"));
    assert!(!text.contains('\x1b'));
    assert!(output("puluc show --svg --title <&>", "").contains("<title>&lt;&amp;&gt;</title>"));
}

#[test]
fn keep_going_answers_every_line_whatever_ends_it() {
    let input = format!("{START}\u{2028}A/AA A\r{}\n\0\n{START}", "é".repeat(40_000));
    let finished = run("dames perft 1 --positions - --keep-going", input);
    let starts: Vec<&str> =
        finished.out.lines().map(|line| line.split(':').next().unwrap()).collect();
    assert_eq!(finished.status, Some(1));
    assert_eq!(starts, ["14", "error", "error", "error", "14"]);
}

#[test]
fn analyse_review_and_best_read_a_position_or_a_record() {
    assert_eq!(
        output("puluc analyse --pieces 2 --lines 1 --position 1/-/-/R/-/B/-/-/-/-/0_R_2", ""),
        "3-5:1.000\n"
    );
    let analysis = output("dames analyse --nodes 500", "");
    assert_eq!(analysis.split(' ').filter(|word| word.contains(":0.")).count(), 3);

    let review = output("dames review - --nodes 500", "d1-e5 n1-m5 e5-d1");
    assert!(review.contains("   3. A e5-d1"), "{review}");
    let (_, turning_points) = review.split_once("Turning points:").unwrap();
    assert!(turning_points.contains("e5-d1"), "{review}");

    assert!(output("dames best --record - --level hard", "d1-e5").starts_with(['n', 'o']));
    assert_eq!(output("dames best --record -", "d1-e5 resign D"), "\n");
    assert!(
        output("dames replay - --players 3", "d1-e5 resign E")
            .ends_with("in progress after 1 move; E chose to resign\n")
    );
}

#[test]
fn dames_value_gives_a_result_a_distance_or_the_census() {
    assert!(output("dames value --board diamond-5 --ending goal-filled", "").starts_with("win "));
    assert_eq!(output("dames value --board diamond-7 --pegs 3 --seats A", ""), "17\n");

    // A places 3 pegs among 25 holes in 2,300 ways, and D 3 among the other 22 in 1,540.
    let counts = output("dames value --census --board diamond-5", "");
    assert_eq!(
        counts.split_whitespace().map(|count| count.parse::<u64>().unwrap()).sum::<u64>(),
        2300 * 1540
    );
}

#[test]
fn a_match_takes_teams_and_an_outside_program_and_stops_early() {
    let teams = output(
        "dames match hard beginner --teams AB/DE --board star-37 --sprt 0,100 --games 500",
        "",
    );
    assert!(teams.contains("an even share is 50.0%"), "{teams}");
    assert!(teams.contains("sprt: accepted +100"), "{teams}");
    assert!(!teams.contains("of 500"), "{teams}");
    let program =
        format!("program='{}' puluc best --nodes 200 --positions -", env!("CARGO_BIN_EXE_jeux"));
    let against_program = std::process::Command::new(env!("CARGO_BIN_EXE_jeux"))
        .args(["puluc", "match", &program, "nodes=200", "--games", "6"])
        .output()
        .unwrap();
    assert!(String::from_utf8(against_program.stdout).unwrap().contains("won 3 of 6 games"));
}
