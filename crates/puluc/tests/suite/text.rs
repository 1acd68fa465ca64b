//! Positions and moves as people type them, and pictures.

use crate::common::{any_position, any_rules, position, seeded};
use proptest::prelude::*;
use puluc::{Dice, Move, Position, Rules};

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
    assert_eq!(" 5; 1 2,\t3, 4 ".parse(), Ok(Dice::default()));
    assert!(
        ["5,1,2,3", "5,1,2,3,4,5", "5,1,2,3,x", ""]
            .iter()
            .all(|text| text.parse::<Dice>().is_err())
    );
    assert!(
        ["0-3", "0 — 3", "0->3", "0 → 3"].iter().all(|text| text.parse() == Ok(Move::new(0, 3)))
    );
    assert!(
        ["3", "0-3-5", "0-", "-3", "0-999", "٠-٣"].iter().all(|text| text.parse::<Move>().is_err())
    );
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
    let hashes = [Position::start(Rules::default()), position(CLEAN, "")]
        .map(|position| position.stable_hash());
    assert_eq!(hashes, [8000733612766581988, 17665808349189511894]);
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

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_cut_or_spoilt_position_is_refused_or_reads_back(position in any_position(any_rules()), at: prop::sample::Index, noise in "[é/ 0-9RBrb#\u{0}-]{1,25}") {
        let text = position.to_string();
        let mut spoilt = text.clone();
        spoilt.insert_str(at.index(text.len()), &noise);
        for text in (0..text.len()).map(|len| &text[..len]).chain([spoilt.as_str()]) {
            if let Ok(read) = Position::parse(text, position.rules()) {
                prop_assert_eq!(Position::parse(&read.to_string(), read.rules()), Ok(read));
            }
        }
    }
}

#[test]
fn the_default_position_is_the_usual_start() {
    assert_eq!("5/-/-/-/-/-/-/-/-/-/5 R".parse(), Ok(Position::default()));
    assert_eq!(!Position::default().side_to_play(), puluc::Colour::Blue);
}

#[test]
fn the_names_of_the_chess_crates_follow_a_game_to_its_end() {
    let mut position: Position = "1/-/B/-/-/-/-/-/-/-/0 R 2".parse().unwrap();
    assert_eq!((position.side_to_move(), position.is_game_over()), (puluc::Colour::Red, false));
    assert_eq!(position.outcome().winner(), None);
    position.play("0-2".parse().unwrap()).unwrap();
    assert!(position.is_game_over());
    assert_eq!(position.outcome().winner(), Some(puluc::Colour::Red.into()));
}
