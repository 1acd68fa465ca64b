//! Tests positions, moves and records as people type and save them.

use dames_chinoises::game_core::RecordFault;
use dames_chinoises::{
    Colour, Hole, IllegalMove, Jumps, Move, ParseError, Position, Record, Route, Rules, Seats,
    SetupError,
};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::common::{any_position, any_rules, for_each_case, parse_move, rules, start};

const START: &str = "A/AA/AAA/AAAA/13/12/11/10/9/10/11/12/13/DDDD/DDD/DD/D A";
const FORMAT_1: &str = include_str!("../samples/format-1.txt");

fn parse(text: &str) -> Result<Position, ParseError> {
    Position::parse(text, Rules::default())
}

#[test]
fn an_untidy_position_is_the_clean_one() {
    let untidy = [
        START.to_lowercase(),
        format!("\u{feff} {START} \r\n"),
        START.replace(' ', "\t \u{a0}"),
        START.replace('/', " / "),
        format!("{START} # début"),
    ];
    for text in untidy {
        assert_eq!(parse(&text), parse(START), "{text:?}");
    }
}

#[test]
fn a_malformed_position_names_its_fault() {
    let cases = [
        (String::new(), "a position has 17 rows joined by /, not 0"),
        (START.replace("A/AA/", "AA/"), "a position has 17 rows joined by /, not 16"),
        (
            START.replace("/9/", "/99999999999999999999999/"),
            "row i has 9 holes, which \"99999999999999999999999\" does not give",
        ),
        (START.replace("/9/", "/8/"), "row i has 9 holes, which \"8\" does not give"),
        (START.replace("/9/", "/8é/"), "\"é\" is not a colour: colours are A to F"),
        (START.replace("/9/", "/8A/"), "A has 11 pegs, and its goal holds 10"),
        (START.replace(" A", ""), "the colour to move must follow the board, after a space"),
        (START.replace(" A", " B"), "B is to move, and is not seated"),
        (format!("{START} D"), "the finishing order and the board disagree on whether D is home"),
        (START.repeat(2000), "the text is longer than the limit of 65536 bytes"),
    ];
    for (text, message) in cases {
        assert_eq!(parse(&text).unwrap_err().to_string(), message);
    }

    let home = "1/2/3/4/13/12/11/10/4D4/10/11/12/13/4/3/2/A A";
    assert_eq!(parse(home), Err(SetupError::MoverIsHome(Colour::A).into()));
}

#[test]
fn a_move_takes_any_dash_or_arrow() {
    let untidy = ["D1-E5", " d1 - e5 ", "d1–e5", "d1 — e5", "d1->e5", "d1 → e5", "d1=>e5", "d1−e5"];
    for text in untidy {
        assert_eq!(text.parse(), Ok(parse_move("d1-e5")), "{text}");
    }
    assert_eq!(" PASS ".parse(), Ok(Move::PASS));

    let malformed =
        ["", "d1", "d1-", "-e5", "d5-e5", "r1-e5", "d0-e5", "d1-e99999999999999999999", "c1-e7-g7"];
    for text in malformed {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
    assert_eq!(["i5"; 65].join("-").parse::<Route>(), Err(ParseError::RouteTooLong));
}

#[test]
fn option_values_take_any_case_and_spacing() {
    assert_eq!(" Symétrie ".parse(), Ok(Jumps::Symmetry));
    assert_eq!(
        rules("ENDING = First Home; goal_lock=on"),
        rules("ending=first-home goal-lock=yes")
    );
    assert_eq!("d, a".parse::<Seats>().unwrap(), Seats::for_players(2).unwrap());
    let refusal = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    assert_eq!(refusal("pegs=12"), "pegs must be 3, 6, 10 or 15");
    assert_eq!(refusal("pegs=10 pegs=15"), "the rule pegs is given twice");
    assert_eq!(refusal("clock=2"), "there is no rule named \"clock\"");
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let record: Record = FORMAT_1.parse().unwrap();
    let history = record.history();
    assert_eq!(
        history.position().to_string(),
        "1/2/3/4/3C5E3/12/11/10/9/10/11/12/13/A3/3/2/1 E CAE"
    );
    assert_eq!(history.position().rules(), rules("jumps=symmetry goal-lock=yes"));
    assert_eq!(history.move_limit(), Some(40));
    assert_eq!(record.tag("event"), Some("Noël #1"));
    assert_eq!(record.to_string(), FORMAT_1);
}

#[test]
fn a_bare_list_of_moves_takes_its_start_from_the_caller() {
    let start = Position::start(3, Rules::default()).unwrap();
    let clean = Record::read(b"c1-e7 m10-l9 m4-l4", start).unwrap();
    let untidy = "1) C1 → E7,\t2.m10 – L9;\r\n\r\n # voilà\r3. m4-l4".as_bytes();
    assert_eq!(Record::read(untidy, start), Ok(clean));
}

#[test]
fn a_record_error_gives_the_line_the_move_and_the_text() {
    let error = "d1-e5 n1-m5\n\n3. e5-e7".parse::<Record>().unwrap_err();
    assert!(matches!(
        error.fault(),
        RecordFault::Game(ParseError::Illegal(IllegalMove::Jump { .. }))
    ));
    assert_eq!(
        error.to_string(),
        "line 3, move 3, \"e5-e7\": no jump from e5 to e7: there is nothing to jump over"
    );
    let wrong_hop = "c1-e7-g7".parse::<Record>().unwrap_err();
    assert!(matches!(
        wrong_hop.fault(),
        RecordFault::Game(ParseError::Illegal(IllegalMove::BlockedHop { hop: 2, .. }))
    ));
}

#[test]
fn hashes_are_pinned_and_do_not_depend_on_the_route() {
    let after = |moves: &str| *moves.parse::<Record>().unwrap().history().position();
    let one = after("d1-e5 n1-m5 d4-e9");
    let other = after("d4-e9 n1-m5 d1-e5");
    assert_eq!(one.stable_hash(), other.stable_hash());
    assert_ne!(one.stable_hash(), one.with_mover(Colour::A).unwrap().stable_hash());

    assert_eq!(parse(START).unwrap().stable_hash(), 11838850799862591012);
    assert_eq!(one.stable_hash(), 14487183794255228958);
    assert_eq!(after(FORMAT_1).stable_hash(), 6423675969949810538);
}

#[test]
fn no_prefix_of_a_record_is_misread() {
    let whole: Record = FORMAT_1.parse().unwrap();
    for len in 0..FORMAT_1.len() {
        if let Ok(cut) = Record::read(&FORMAT_1.as_bytes()[..len], start(2, "")) {
            assert!(whole.history().actions().starts_with(cut.history().actions()));
        }
    }
}

#[test]
fn a_cut_or_spoilt_position_is_refused_or_reads_back() {
    let noise_pattern = "[é/ =0-9A-Fa-f#\u{0}٣]{1,25}";
    let cases = (any_position(any_rules()), any::<Index>(), noise_pattern);
    for_each_case(200, cases, |(position, insertion, noise)| {
        let text = position.to_string();
        let mut spoilt = text.clone();
        spoilt.insert_str(insertion.index(text.len()), &noise);
        let prefixes = (0..text.len()).map(|len| &text[..len]);
        for damaged in prefixes.chain([spoilt.as_str()]) {
            if let Ok(read) = Position::parse(damaged, position.rules()) {
                assert_eq!(Position::parse(&read.to_string(), read.rules()), Ok(read));
            }
        }
    });
}

#[test]
fn the_default_position_is_the_usual_start() {
    assert_eq!(START.parse(), Ok(Position::default()));
}

#[test]
fn the_names_of_the_chess_crates_follow_a_game_to_its_end() {
    let one_move_from_home = "D/DD/D1D/DDDD/6D6/12/11/10/9/10/11/12/4A8/1AAA/AAA/AA/A A";
    let mut position = Position::parse(one_move_from_home, rules("ending=first-home")).unwrap();
    assert_eq!(position.side_to_move(), Colour::A);
    assert_eq!(position.piece_at(Hole::M5), Some(Colour::A));
    assert_eq!(position.piece_at(Hole::N1), None);
    assert!(!position.is_game_over());

    position.play(Move::new(Hole::M5, Hole::N1)).unwrap();
    assert_eq!(position.piece_at(Hole::N1), Some(Colour::A));
    assert!(position.is_game_over());
}
