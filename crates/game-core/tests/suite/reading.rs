//! Texts that the reader of records must refuse for a given cause, and similar ones that it must
//! still read.

use game_core::{Game, Language, Localize, Notation, Record, RecordFault, RulingError, StableHash};

use crate::common::{Dames, Puluc};

/// Checks that texts are refused with this fault, and that the error has a French wording. Each
/// case is the number of the line that must be blamed, and the text.
fn refuses<G>(fault: RecordFault<G::ParseError>, cases: &[(usize, &str)])
where
    G: Notation<ParseError: PartialEq + Localize> + StableHash,
{
    for &(line, text) in cases {
        let error = text.parse::<Record<G>>().expect_err(text);
        assert_eq!(error.fault(), &fault, "{text}");
        assert_eq!(error.line(), Some(line), "{text}");

        let french = error.localized(Language::French).to_string();
        assert!(french.starts_with(&format!("ligne {line}, ")), "{french}");
        assert!(!french.ends_with(&fault.to_string()), "{french}");
    }
}

/// Checks that each text reads as a game of so many moves.
fn reads<G: Notation + StableHash>(move_count: u32, texts: &[&str]) {
    for text in texts {
        let record: Record<G> = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(record.history().move_count(), move_count, "{text}");
    }
}

#[test]
fn json_and_terminal_output_are_refused_by_name() {
    let json = [
        (1, r#"{"moves": ["d1-e5", "n1-m5"]}"#),
        (1, "{\n  \"game\" : \"puluc\",\n  \"rules\": {}\n}"),
        (2, "[\n{\"from\": 0, \"to\": 3}\n]"),
        (2, "# log\n{'moves': 'd1-e5'}"),
        (1, "{moves: ['3:0-3']}"),
    ];
    refuses::<Dames>(RecordFault::Json, &json);
    refuses::<Puluc>(RecordFault::Json, &json);

    let colours = [(1, "1. \x1b[31md1-e5\x1b[0m"), (2, "\n\x1b[1mClub\x1b[0m"), (1, "Event: \x07")];
    refuses::<Dames>(RecordFault::ControlCharacter, &colours);
    refuses::<Puluc>(RecordFault::ControlCharacter, &colours);

    // Inside a comment, both are only text.
    reads::<Dames>(
        1,
        &[
            "d1-e5 {\"best\": \"d2-e6\"}\n{\"eval\": 0.3}",
            "{\"Well played\", she said}\nd1-e5 # \x1b[0m",
        ],
    );
}

#[test]
fn every_bracket_is_closed() {
    let open = "1. d1-e5 n1-m5 {good\n2. d4-e9 n4-m9 {bad}\n3. d2-e6";
    refuses::<Dames>(RecordFault::OpenComment, &[(1, open), (3, "{a\r\nb}\r\nd1-e5 {c")]);
    refuses::<Puluc>(RecordFault::OpenComment, &[(1, "3:0-3 {a 2:10-8 {b}")]);

    let unmatched = [(2, "d1-e5\n(d2-e6\nn1-m5"), (2, "d1-e5\nn1-m5)")];
    refuses::<Dames>(RecordFault::UnmatchedParenthesis, &unmatched);

    let misplaced = [(1, "(d1-e5, n1-m5)"), (2, "d1-e5\n()"), (1, "d1-e5 ((d2-e6))")];
    refuses::<Dames>(RecordFault::MisplacedVariation, &misplaced);
}

#[test]
fn a_record_holds_one_game() {
    refuses::<Dames>(
        RecordFault::SecondGame,
        &[
            (3, "[Event \"1\"]\n1. d1-e5 n1-m5\n[Event \"2\"]\n1. d4-e9 n4-m9"),
            (2, "1. d1-e5\n[Event \"2\"]\n1. n1-m5"),
            (2, "d1-e5 n1-m5\nWhite: Cy\nd4-e9 n4-m9"),
            (3, "1. d1-e5 n1-m5\n\n1. d4-e9 n4-m9"),
            (3, "1 d1-e5 n1-m5\n# Game 2\n1 d4-e9 n4-m9"),
        ],
    );
    refuses::<Puluc>(RecordFault::SecondGame, &[(2, "3:0-3 2:10-8\nDate: today\n1:0-1")]);
    reads::<Dames>(2, &["d1-e5\nNote: good\nn1-m5", "1. d1-e5\nTime: 10:30\n2. n1-m5\nSite: Pau"]);
}

#[test]
fn numbers_agree_with_the_moves() {
    let gap = "1. 3:0-3\n2. 2:10-8\n5. 1:0-1\n6. 4:10-6";
    let gap_without_dots = gap.replace('.', "");
    refuses::<Puluc>(RecordFault::MoveNumber(3), &[(3, gap), (3, &gap_without_dots)]);
    refuses::<Puluc>(RecordFault::MoveNumber(1), &[(1, "3. 1:0-1\n4. 4:10-6")]);
    refuses::<Dames>(
        RecordFault::MoveNumber(3),
        &[(3, "1. d1-e5 n1-m5\n2. d2-e6 n2-m6\n4. d3-e7"), (2, "1) d1-e5 2) n1-m5\n2) d2-e6")],
    );
    refuses::<Dames>(RecordFault::MoveNumber(2), &[(1, "1. d1-e5 2. n1-m5 (3. n2-m6)")]);
}

#[test]
fn numbers_may_count_turns_or_rounds() {
    reads::<Puluc>(
        4,
        &[
            "1. 3:0-3 2:10-8\n2. 1:0-1 4:10-6\n3.\n4.",
            "1  1. 3:0-3 2:10-8\n2  2. 1:0-1 4:10-6",
            "0,3,0-3\n1,2,10-8\n2,1,0-1\n3,4,10-6",
            "rules: throws=2\n1. 3:0-3 1:0-1\n2. 2:10-8 4:10-6",
            "start: 4/R/-/-/-/-/-/-/-/-/5 B\n7... 2:10-8 8. 3:0-3 4:10-6 9. 2:0-2",
        ],
    );
    let round_of_six = "forfeit ".repeat(6);
    reads::<Dames>(7, &[&format!("rules: teams=AD/BE/CF\n1. {round_of_six}2. d1-e5")]);
}

#[test]
fn a_position_is_used_or_refused() {
    let dames = "A/AA/AAA/1AAA/4A8/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D D";
    let puluc = "4 / R / - / - / - / - / - / - / - / - / 5 B";
    for label in ["", "Starting position: ", "From ", "Event: club ", "Title\t"] {
        refuses::<Dames>(RecordFault::StrayPosition, &[(1, &format!("{label}{dames}\nd2-e6"))]);
        refuses::<Puluc>(RecordFault::StrayPosition, &[(1, &format!("{label}{puluc}\n3:0-3"))]);
    }
}

#[test]
fn a_remark_never_hides_rules_players_or_a_limit() {
    for line in [
        "Players: A, C, E",
        "Joueurs : ACE",
        "Players: Ann (A), Bob (C), Cy (E)",
        "Number of players: 3",
        "A three-player game",
        "rules jumps symmetry",
        "Règle du jeu : symétrie",
        "Played with symmetry jumps",
        "[Mode \"unlimited\"]",
        "With goal lock",
        "Only 6 pegs",
        "Six pegs each",
        "Played on star-73",
        "Event: club jumps=symmetry",
        "Event: club Players: A, C, E",
        "limit 10",
        "Move limit: 10",
        "Maximum de 10 coups",
    ] {
        refuses::<Dames>(RecordFault::UnknownHeader, &[(1, &format!("{line}\nd1-e5"))]);
    }
    for line in [
        "track 12",
        "Piles homeward",
        "dice 1, 2, 3, 4, 5",
        "Partie à 3 pions",
        "Three pieces each",
        "Trois pions chacun",
    ] {
        refuses::<Puluc>(RecordFault::UnknownHeader, &[(1, &format!("{line}\n3:0-3"))]);
    }
}

#[test]
fn a_remark_never_hides_a_move_or_a_ruling() {
    refuses::<Dames>(
        RecordFault::MoveOrRemark,
        &[
            (1, "Event: club  1. d1-e5 n1-m5"),
            (1, "Event: club 1. d1-e9"),
            (1, "Date: 25/12/2026 6-14 111-102"),
            (2, "d1-e5\nSite: Pau n1-m5"),
            (1, "{d1-e5 n1-m5}"),
        ],
    );
    refuses::<Dames>(
        RecordFault::UnclearRuling("A"),
        &[
            (2, "d1-e5\nBob resigned"),
            (2, "d1-e5\nA: resigns after a long think"),
            (2, "d1-e5\nD: gives up"),
            (2, "d1-e5\nNote: Bob resigned at this point"),
            (2, "d1-e5\nRésultat : A abandonne"),
            (1, "Result: D resigns\nd1-e5"),
        ],
    );
    refuses::<Puluc>(
        RecordFault::MoveOrRemark,
        &[(1, "Event: club 3:0-3 2:10-8"), (1, "Round: 2 3 0-3")],
    );
    let resigns = [(2, "3:0-3\nBleu : abandonne après réflexion")];
    refuses::<Puluc>(RecordFault::UnclearRuling(Puluc::PLAYERS[0]), &resigns);
}

#[test]
fn a_move_that_is_left_out_is_never_skipped() {
    for gap in ["2.", "2. ? ?", "2. {illegible}", "?? ??", "...", "…"] {
        let dames = format!("1. d2-e6 o3-m7\n{gap}\n");
        refuses::<Dames>(RecordFault::MissingMove, &[(2, &format!("{dames}3. d1-e5"))]);
        reads::<Dames>(2, &[&dames]);
        let puluc = format!("1. 1:0-1 1:10-9\n{gap}\n3. 3:0-3");
        refuses::<Puluc>(RecordFault::MissingMove, &[(2, &puluc)]);
    }

    let inline = [(1, "1. d2-e6 o3-m7 2. 3. d1-e5"), (1, "d2-e6 o3-m7 ?? ?? d1-e5")];
    refuses::<Dames>(RecordFault::MissingMove, &inline);

    // Here the marks judge a move, and every number gets its move.
    reads::<Dames>(
        2,
        &[
            "d1-e5 ? n1-m5 ??",
            "d1-e5 {hm} ?! $2\n... n1-m5",
            "7 1. d1-e5\n8 2. n1-m5",
            "1.\nd1-e5\n2.\nn1-m5",
        ],
    );
}

#[test]
fn a_last_number_is_a_throw_only_if_something_shows_that_it_is() {
    let lone = [(3, "1,1:0-1\n2,1:10-9\n3,\n"), (3, "1. 1:0-1\n\n1\n"), (2, "1:0-1\n2\ndraw")];
    refuses::<Puluc>(RecordFault::LoneNumber, &lone);

    // A colon, a move number, a move before it on its line, or the style of the record shows it.
    for text in ["1:0-1\n2:", "1. 1:0-1\n2. 2:\n", "1,1,0-1\n2,2,", "1\n0-1 2", "1\n0-1\n2", "2"] {
        let record: Record<Puluc> = text.parse().unwrap();
        assert_eq!(record.history().position().score(), Some(2), "{text}");
    }
}

#[test]
fn an_ending_in_words_is_refused_while_the_game_goes_on() {
    let unclear = RecordFault::UnclearRuling("A");
    for line in [
        "Result: Alice resigned",
        "Result: Bob won by resignation",
        "Result: Alice gave up",
        "Alice resigned after 2 moves",
        "Alice ran out of time",
        "Partie nulle d'un commun accord",
        "[Termination \"resignation\"]",
    ] {
        refuses::<Dames>(
            unclear,
            &[(1, &format!("{line}\nd1-e5")), (2, &format!("d1-e5\n{line}"))],
        );
        reads::<Dames>(1, &[&format!("{line}\nd1-e5 resign A"), &format!("# {line}\nd1-e5")]);
    }

    for line in ["draw?", "nulle ?", "resign A?", "A resigns ?", "Alice resigns"] {
        refuses::<Dames>(unclear, &[(2, &format!("d1-e5\n{line}"))]);
    }

    let in_words: Record<Dames> = "d1-e5\nDraw agreed".parse().unwrap();
    assert_eq!(in_words, "d1-e5 draw".parse().unwrap());
}

#[test]
fn dashes_before_an_opening_move_begin_a_second_game() {
    let two_games = "Partie 1\nd2-e6 o3-m7\n\n-----\n\nd1-e5 n1-m5";
    refuses::<Dames>(RecordFault::SecondGame, &[(4, two_games)]);
    refuses::<Puluc>(RecordFault::SecondGame, &[(2, "3:0-3 2:10-8\n===\n1:0-1")]);
    reads::<Dames>(
        3,
        &[
            "1. d2-e6 o3-m7\n---\n2. d1-e5",
            "d2-e6 o3-m7\n---\ne6-f6",
            "d2-e6\n---\no3-m7\n---\nd1-e5",
        ],
    );
}

#[test]
fn the_advice_in_a_refusal_would_lose_no_move() {
    let labelled = [(1, "Alice: d2-e6"), (1, "Tour 1 : d2-e6, o3-m7"), (1, "[19:02] Alice: d2-e6")];
    refuses::<Dames>(RecordFault::LabelledMove, &labelled);
    refuses::<Puluc>(RecordFault::LabelledMove, &[(1, "Alice: 3:0-3")]);
    refuses::<Dames>(RecordFault::RemarkInVariation, &[(1, "d2-e6 (good move!)")]);
    refuses::<Dames>(RecordFault::RichText, &[(1, "{\\rtf1\\ansi{\\fonttbl} d2-e6}")]);

    // Here `0-1` is a move that lacks its throw, as `0-3` would be, and not a result.
    let missing_throw = *"0-3".parse::<Record<Puluc>>().unwrap_err().fault();
    refuses::<Puluc>(missing_throw, &[(1, "1. 0-1"), (1, "0-1 10-9")]);
}

#[test]
fn a_dash_may_follow_a_move_number() {
    reads::<Dames>(2, &["1- d2-e6\n2 - o3-m7", "6 - 14 111- 102"]);
    reads::<Puluc>(2, &["1- 3:0-3\n2 - 2:10-8", "3 0 - 3 2:10 - 8"]);
}

#[test]
fn titles_and_tags_that_change_nothing_are_kept() {
    for line in [
        "Players: Ann, Bob",
        "Players: Ann/Bob/Cy/Di/Ed/Flo",
        "Player 1: Ann",
        "Red: Zoé",
        "Players: Ann B., Bob C.",
        "Move\tPlayer 1\tPlayer 2",
        "Stop the press",
        "Trois pions et un café",
        "Game 1: Alice v Bob",
        "Event: Never Resign Cup",
        "Saved in /home/ann/games/club/2026/dec/a.txt",
        "{Note: [see below]}",
        "A game for two players",
        "Board games night, board 3",
        "Classic Open 2026",
        "A quick draw championship",
        "Max against Ann, round 2",
        "Time limit: 10 minutes",
        "Time: 1:00-1:30",
        "Time: 9:17",
        "Score: 6-14",
        "Name: R2-D2",
        "Event: Symmetry Cup",
        "Site: https://example.org/a/b/c/d/e/f/g",
        "Result: draw",
        "[Event \"1. d1-e5 3:0-3 fans\"]",
        "tag event: club 1. d1-e5 {",
    ] {
        reads::<Dames>(1, &[&format!("{line}\nd1-e5")]);
        reads::<Puluc>(1, &[&format!("{line}\n3:0-3")]);
    }
    reads::<Dames>(
        1,
        &["Symmetry Cup\nrules: jumps=symmetry\nd1-e5", "d1-e5 resign D\nResult: D resigned"],
    );
}

#[test]
fn a_repeated_field_keeps_its_own_text_alone() {
    let text = r#"[Player "Ann"] [Player "Bob"] [Player "Cy"] 1. d1-e5"#;
    let record: Record<Dames> = text.parse().unwrap();
    assert_eq!(record.tag("player"), Some("Ann"));
    assert_eq!(record.comment(0), Some("[Player \"Bob\"]\n[Player \"Cy\"]"));

    // If each field kept the rest of its line, the record would grow with the square of its size.
    let many_fields = r#"[A "b"]"#.repeat(5000);
    let record: Record<Dames> = many_fields.parse().unwrap();
    assert!(record.to_string().len() < 2 * many_fields.len());
}

#[test]
fn a_game_is_stopped_only_once_somebody_has_finished() {
    refuses::<Dames>(RecordFault::Ruling(RulingError::Undecided), &[(2, "d1-e5\nstop")]);

    // In this game of three, the second seat has finished before the third move.
    let sample = include_str!("../../../dames-chinoises/tests/samples/format-1.txt");
    let (opening, _) = sample.split_once("3. e9-e8").unwrap();
    let record: Record<Dames> = format!("{opening}Arrêt").parse().unwrap();
    let ranking = record.history().outcome().ranking().unwrap();
    let players = record.history().start().players();
    let ranks: Vec<u8> = players.map(|player| ranking.rank(player).unwrap()).collect();
    assert_eq!(ranks, [2, 1, 2]);

    let text = record.to_string();
    assert!(text.starts_with("format: 3\n"));
    assert!(text.ends_with("\nstop\n"));
    assert_eq!(text.parse(), Ok(record));
}
