//! Tests of `match`: its score, its records, and programs that misbehave.

use std::fs;

use crate::{names, output, run_in};

/// Returns the two ends of the interval on the line that starts with this label.
fn interval(tally: &str, label: &str) -> [f64; 2] {
    let line = tally.lines().find(|line| line.starts_with(label)).unwrap();
    let (_, rest) = line.split_once("confidence: ").unwrap();
    let ends = rest.split([';', ')']).next().unwrap();
    let (low, high) = ends.split_once(" to ").unwrap();
    [low, high].map(|end| end.trim_end_matches('%').parse().unwrap())
}

#[test]
fn repeated_games_count_once_and_the_tally_says_so() {
    let arguments = "puluc match capture capture --dice 1,1,1,1,1 --pieces 1 --opening 0";
    let tally = |games: u32| output(&format!("{arguments} --games {games}"), "");
    let often = tally(200);
    assert!(often.contains("won 100 of 200 games"), "{often}");
    assert!(often.contains("repeated: 198 ("), "{often}");
    assert_eq!(interval(&often, "elo"), interval(&tally(2), "elo"));
    assert!(!tally(2).contains("repeated"));

    let sweep = output("dames match depth=2 depth=1 --opening 0 --games 6", "");
    assert!(sweep.contains("repeated: 4 ("), "{sweep}");
    assert!(interval(&sweep, "elo")[0] < 0.0, "{sweep}");
}

/// With one piece every move is forced, so the dice decide, and each round is won once.
#[test]
fn the_interval_comes_from_the_rounds() {
    let tally = output("puluc match random random --pieces 1 --games 200", "");
    let [low, high] = interval(&tally, "score");
    // Independent games would give 43% to 57%.
    assert!(47.0 < low && low < 50.0 && 50.0 < high && high < 53.0, "{tally}");
}

#[test]
fn every_game_is_written_as_a_record_and_none_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("new/games");
    let arguments = "puluc match capture random --games 10 --threads 2 --records new/games";
    let tally = run_in(folder.path(), arguments, "").out;
    let first_names = names(&games);
    assert_eq!(first_names.len(), 10);
    assert_eq!(first_names[0].as_str(), "game-01.txt");

    let mut won = 0;
    for name in &first_names {
        let record: puluc::Record = fs::read_to_string(games.join(name)).unwrap().parse().unwrap();
        let winner = record.history().position().winner().unwrap();
        assert_eq!(record.tag("winner").unwrap().parse(), Ok(winner));
        assert_eq!(record.tag("challenger"), Some("capture"));
        won += usize::from(record.tag("winner") == record.tag("challenger-seat"));
    }
    assert!(tally.contains(&format!("won {won} of 10 games")), "{tally}");

    fs::write(games.join("game-03.txt"), "mine").unwrap();
    assert_eq!(run_in(folder.path(), arguments, "").out, tally);
    assert_eq!(names(&games).len(), 20);
    assert_eq!(fs::read_to_string(games.join("game-03.txt")).unwrap(), "mine");

    let refused = run_in(&games, "puluc match --records game-03.txt", "");
    assert_eq!(refused.status, Some(1));
    assert_eq!(refused.out, "");
    assert!(refused.err.contains("cannot create the folder game-03.txt"), "{}", refused.err);
}

#[cfg(unix)]
mod programs {
    use std::path::Path;
    use std::process::{Child, Command};
    use std::sync::mpsc;
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    use signal_hook::consts::{SIGINT, SIGTERM};

    use crate::signals::{end_by, heed_signals};
    use crate::{Finished, finish, in_folder, names};

    /// Starts a match in which `program=sh bot` runs this script. `$JEUX` is this command.
    fn start(folder: &Path, script: &str, arguments: &str) -> Child {
        fs::write(folder.join("bot"), script).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_jeux"));
        command.args(arguments.split(' ').map(|word| word.replace("BOT", "program=sh bot")));
        command.env("JEUX", env!("CARGO_BIN_EXE_jeux"));
        in_folder(folder, command).spawn().unwrap()
    }

    /// Waits for a match to end, and checks that it has left no process behind.
    ///
    /// Every program and every child of one inherits the standard error of the match. So that pipe
    /// closes only once none of them is left, and those of these tests would sleep for ten minutes.
    #[track_caller]
    fn finish_leaving_nothing(child: Child) -> Finished {
        let (sender, finished) = mpsc::channel();
        thread::spawn(move || sender.send(finish(child)));
        finished.recv_timeout(Duration::from_secs(120)).expect("a process was left behind")
    }

    fn play(script: &str, arguments: &str) -> Finished {
        let folder = tempfile::tempdir().unwrap();
        finish_leaving_nothing(start(folder.path(), script, arguments))
    }

    /// A script that plays legal moves, except for one fault in each of four games. Each of its
    /// runs starts a child.
    const UNRELIABLE: &str = r#"
        sleep 600 &
        echo started >> starts
        while read -r position; do
            case $(ls games | wc -l | tr -d ' ') in
                1) kill -KILL $$ ;;
                3) sleep 600 ;;
                4) printf 'banana\033[2J\n' ;;
                6) echo resign ;;
                *) "$JEUX" puluc best --pieces 1 --level 1 --position "$position" ;;
            esac
        done"#;

    #[test]
    fn a_program_that_crashes_hangs_and_answers_nonsense_loses_those_games_alone() {
        let folder = tempfile::tempdir().unwrap();
        let arguments = "puluc match random BOT --pieces 1 --opening 0 --games 8 --threads 1";
        let arguments = format!("{arguments} --move-timeout 2000 --records games");
        let Finished { status, out, err } =
            finish_leaving_nothing(start(folder.path(), UNRELIABLE, &arguments));
        assert_eq!(status, Some(0), "{err}");

        let forfeits: Vec<&str> = out.lines().filter(|line| line.starts_with("forfeit")).collect();
        let expected = [
            "forfeits: 0 by the challenger, 4 by the opponent",
            "forfeit: game 2, opponent program=sh as R: it stopped (signal: 9",
            "forfeit: game 4, opponent program=sh as R: it gave no move within 2000 ms",
            "forfeit: game 5, opponent program=sh as B: it answered ",
            "forfeit: game 7, opponent program=sh as B: it resigned",
        ];
        assert_eq!(forfeits.len(), expected.len(), "{out}");
        for (line, expected) in forfeits.iter().zip(expected) {
            assert!(line.starts_with(expected), "{out}");
        }
        assert!(out.contains("banana"), "{out}");
        assert!(!out.contains('\x1b'), "{out}");

        let games = folder.path().join("games");
        let is_won = |name: &String| {
            let record: puluc::Record =
                fs::read_to_string(games.join(name)).unwrap().parse().unwrap();
            let winner = record.history().outcome().ranking().unwrap().winner().unwrap();
            record.tag("challenger-seat") == Some(["R", "B"][winner.index()])
        };
        let wins: Vec<bool> = names(&games).iter().map(is_won).collect();
        assert!(wins[1]);
        assert!(wins[3]);
        assert!(wins[4]);
        assert!(wins[6]);
        let won = wins.iter().filter(|&&is_won| is_won).count();
        assert!(out.contains(&format!("won {won} of 8 games")), "{out}");
        assert_eq!(fs::read_to_string(folder.path().join("starts")).unwrap().lines().count(), 5);
    }

    #[test]
    fn a_forfeit_decides_a_game_of_several_players_or_of_teams() {
        for (rules, sides) in [("--players 3", 3), ("--teams AD/BE/CF", 3), ("--teams AB/DE", 2)] {
            for (players, won) in [("BOT random", 0), ("random BOT", sides)] {
                let folder = tempfile::tempdir().unwrap();
                let arguments =
                    format!("dames match {players} {rules} --games {sides} --records .");
                let illegal = "while read -r position; do echo a1-q1; done";
                let out = finish_leaving_nothing(start(folder.path(), illegal, &arguments)).out;
                assert!(out.contains(&format!("won {won} of {sides} games")), "{out}");

                let text = fs::read_to_string(folder.path().join("game-1.txt")).unwrap();
                let record: dames_chinoises::Record = text.parse().unwrap();
                let rank =
                    record.history().outcome().ranking().unwrap().rank(dames_chinoises::Colour::A);
                assert_eq!(rank == Some(1), won > 0, "{text}");
            }
        }
    }

    #[test]
    fn a_program_that_never_answers_is_an_error() {
        let cases = [
            ("exit 3", "--games 100", "it stopped (exit status: 3)"),
            ("exit 3", "--games 1", "it stopped (exit status: 3)"),
            ("sleep 600 & exit 1", "--games 100", "it stopped (exit status: 1)"),
            ("exec >&-; sleep 600", "--games 100", "it closed its output"),
            (
                "sleep 600; :",
                "--threads 3 --move-timeout 50",
                "it gave no move within 50 ms (does it flush its output after each move?)",
            ),
        ];
        for (script, options, cause) in cases {
            let finished = play(script, &format!("puluc match BOT random {options}"));
            assert_eq!(finished.status, Some(1), "{script}");
            assert_eq!(finished.out, "", "{script}");
            assert!(
                finished.err.contains(&format!("sh never answered: {cause}")),
                "{}",
                finished.err
            );
        }
    }

    #[test]
    fn a_program_that_is_slow_to_start_loses_only_its_first_game() {
        let script = r#"sleep 1.5; exec "$JEUX" puluc best --level 1 --positions -"#;
        let out =
            play(script, "puluc match BOT random --games 4 --threads 1 --move-timeout 1000").out;
        assert!(out.contains("of 4 games"), "{out}");
        assert!(out.contains("forfeits: 1 by the challenger"), "{out}");
    }

    #[test]
    fn a_signal_gives_the_score_so_far_and_ends_the_programs() {
        heed_signals();
        let script = r#"
            trap '' INT TERM
            sleep 600 &
            while read -r position; do
                if [ -e games/game-003.txt ]; then : > hanging; sleep 600; fi
                "$JEUX" puluc best --pieces 1 --level 1 --position "$position"
            done"#;
        for signal in [SIGINT, SIGTERM] {
            let folder = tempfile::tempdir().unwrap();
            let arguments =
                "puluc match BOT random --pieces 1 --opening 0 --threads 1 --records games";
            let mut child = start(folder.path(), script, arguments);
            let started = Instant::now();
            while !folder.path().join("hanging").exists() && started.elapsed().as_secs() < 60 {
                thread::sleep(Duration::from_millis(5));
            }
            end_by(signal, &mut child);
            let out = finish_leaving_nothing(child).out;
            assert!(out.contains("of 3 games"), "{out}");
            assert!(!out.contains("forfeit"), "{out}");
            assert!(out.ends_with("stopped: 97 games were not played\n"), "{out}");
        }
    }
}
