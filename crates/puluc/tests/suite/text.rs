//! Tests positions and moves as people type them, and pictures.

use proptest::prelude::*;
use proptest::sample::Index;
use puluc::{Colour, Dice, Move, Position, Rules};

use crate::common::{any_position, any_rules, for_each_case, position};

const CLEAN: &str = "1/R/Brrb/-/R/-/-/-/-/-/3 B 2";

#[test]
fn an_untidy_position_is_the_clean_one() {
    let untidy = [
        CLEAN.replace(" B ", "\tb,  "),
        CLEAN.replace('-', "–"),
        CLEAN.replace('/', " / "),
        CLEAN.replace("Brrb", "Bbrr"),
        format!("\u{feff}{CLEAN} # à Bleu\r\n"),
    ];
    for text in untidy {
        assert_eq!(position(&text, "").to_string(), CLEAN, "{text:?}");
    }
}

#[test]
fn dice_are_five_numbers_with_any_separators() {
    assert_eq!(" 5; 1 2,\t3, 4 ".parse(), Ok(Dice::default()));
    for text in ["5,1,2,3", "5,1,2,3,4,5", "5,1,2,3,x", ""] {
        assert!(text.parse::<Dice>().is_err(), "{text}");
    }
}

#[test]
fn a_move_is_two_squares_with_any_dash_or_arrow() {
    for text in ["0-3", "0 — 3", "0->3", "0 → 3"] {
        assert_eq!(text.parse(), Ok(Move::new(0, 3)), "{text}");
    }
    for text in ["3", "0-3-5", "0-", "-3", "0-999", "٠-٣"] {
        assert!(text.parse::<Move>().is_err(), "{text}");
    }
}

#[test]
fn a_malformed_position_names_its_fault() {
    let cases = [
        (String::new(), "a position has 7 to 27 squares joined by /, spirals included, not 0"),
        (
            CLEAN.replace("/3", &"/-".repeat(300)),
            "a position has 7 to 27 squares joined by /, spirals included, not 310",
        ),
        (
            CLEAN.replace("Brrb", "brrb"),
            "\"brrb\" is not a pile, which is a capital R or B with any r and b below it",
        ),
        (
            CLEAN.replace("Brrb", "BRRB"),
            "\"BRRB\" is not a pile, which is a capital R or B with any r and b below it",
        ),
        (
            CLEAN.replace("Brrb", "Bb"),
            "a pile is one piece alone, or has its owner's piece on top and a prisoner below",
        ),
        (CLEAN.replace("1/", "2/"), "Red has 6 pieces, and these rules give a side 5"),
        (
            CLEAN.replace("1/", "99999999999/"),
            "\"99999999999\" is not a spiral, which is its number of waiting pieces",
        ),
        (CLEAN.replace(" B 2", ""), "the colour to move must follow the board, after a space"),
        (CLEAN.replace(" B ", " é "), "\"é\" is not a colour: colours are R and B"),
        (CLEAN.replace(" 2", " 6"), "the dice cannot score 6: their scores are 5,1,2,3,4"),
        (CLEAN.replace(" 2", " 2 2"), "\"2 2\" is not a score"),
    ];
    for (text, message) in cases {
        assert_eq!(Position::parse(&text, Rules::default()).unwrap_err().to_string(), message);
    }
}

#[test]
fn hashes_are_pinned() {
    assert_eq!(Position::default().stable_hash(), 8000733612766581988);
    assert_eq!(position(CLEAN, "").stable_hash(), 17665808349189511894);
}

#[test]
fn a_diagram_stands_the_pieces_over_their_squares() {
    let diagram = position("1/R/Brb/-/-/-/2 B", "").diagram().with_route(Move::new(4, 2));
    let rows = [
        "         B ",
        "         r               B ",
        " R   R   b               B ",
        "@@@ --- --- --- --- --- @@@",
        " 0   1  [2]  3  [4]  5   6 ",
    ];
    assert_eq!(diagram.to_string().lines().collect::<Vec<_>>(), rows);
    assert!(diagram.with_title("a<b").svg().to_string().contains("<title>a&lt;b</title>"));
}

#[test]
fn a_cut_or_spoilt_position_is_refused_or_reads_back() {
    let noise_pattern = "[é/ 0-9RBrb#\u{0}-]{1,25}";
    let cases = (any_position(any_rules()), any::<Index>(), noise_pattern);
    for_each_case(500, cases, |(position, insertion, noise)| {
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
    assert_eq!("5/-/-/-/-/-/-/-/-/-/5 R".parse(), Ok(Position::default()));
    assert_eq!(!Position::default().side_to_play(), Colour::Blue);
}

#[test]
fn the_names_of_the_chess_crates_follow_a_game_to_its_end() {
    let mut position: Position = "1/-/B/-/-/-/-/-/-/-/0 R 2".parse().unwrap();
    assert_eq!(position.side_to_move(), Colour::Red);
    assert!(!position.is_game_over());
    assert_eq!(position.outcome().winner(), None);
    position.play("0-2".parse().unwrap()).unwrap();
    assert!(position.is_game_over());
    assert_eq!(position.outcome().winner(), Some(Colour::Red.into()));
}
