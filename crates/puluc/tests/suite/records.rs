//! Tests records, whose code both games share: their header, their text encodings, their errors and
//! their limits.

use puluc::game_core::{MAX_RECORD_BYTES, RECORD_FORMAT, RecordFault, TagError};
use puluc::{Colour, History, Move, Outcome, Position, Record};

use crate::common::for_each_case;

const FORMAT_1: &str = include_str!("../samples/format-1.txt");

fn read(bytes: &[u8]) -> Record {
    Record::read(bytes, Position::default()).unwrap()
}

#[test]
fn the_sample_of_format_1_opens_whole() {
    let record: Record = FORMAT_1.parse().unwrap();
    let end = record.history().position();
    assert_eq!(end.to_string(), "0/-/-/Br/-/-/1 R");
    assert_eq!(end.winner(), Some(Colour::Blue));
    assert_eq!(end.rules().dice().table(), [1, 2, 3, 4, 5]);
    assert_eq!(record.tag("red"), Some("Zoé"));
    assert_eq!(record.to_string(), FORMAT_1);
}

#[test]
fn every_encoding_and_line_ending_gives_the_same_record() {
    let clean = read(FORMAT_1.as_bytes());
    for ending in ["\n", "\r\n", "\r"] {
        let text = FORMAT_1.replace('\n', ending);
        let marked = format!("\u{feff}{text}");
        let windows_1252 = text.chars().map(|character| character as u8).collect();
        let utf_16_le = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let utf_16_be = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [text.into_bytes(), marked.into_bytes(), windows_1252, utf_16_le, utf_16_be] {
            assert_eq!(read(&bytes).to_string(), clean.to_string());
        }
    }
}

#[test]
fn an_untidy_list_of_moves_is_the_clean_one() {
    let clean = read(b"3:0-3 2:10-8 1:3-4");
    for text in [
        "1. 3:0-3\n2. 2:10-8\n3. 1:3-4",
        "1)3 : 0 – 3,2:10→8;\t1:3 -> 4 # fin",
        "1 3:0-3\n2\t2\t10-8\n3 1:3-4!",
        "1\t3:0-3\t2:10-8\n2\t1:3-4 *",
        "\n\n3:0-3 # 5:10-5\n2 10-8\n1:3-4\n\n",
    ] {
        assert_eq!(read(text.as_bytes()), clean, "{text}");
    }
    assert_eq!(read(b"FORMAT : 1\nGame:Puluc\n3:0-3 2:10-8 1:3-4"), clean);
}

#[test]
fn a_newer_format_is_refused_before_any_line_that_it_adds() {
    let newer = RECORD_FORMAT + 1;
    let error = format!("format: {newer}\nboard: round").parse::<Record>().unwrap_err();
    let expected = format!(
        "line 1, \"format: {newer}\": format {newer} is newer than format {RECORD_FORMAT}, \
         the last that this release reads"
    );
    assert_eq!(error.to_string(), expected);
}

#[test]
fn each_fault_is_named_with_its_place() {
    let cases = [
        (
            "game: dames-chinoises",
            "line 1, \"game: dames-chinoises\": this is not a record of puluc",
        ),
        ("limit: 1\nlimit: 2", "line 2, \"limit: 2\": this header line is given twice"),
        (
            "3:0-3\nformat: 1",
            "line 2, \"format: 1\": header lines come before the moves, \
             and a record holds one game",
        ),
        (
            "rules: track=9\nstart: 5/-/-/-/-/-/5 R",
            "line 2, \"5/-/-/-/-/-/5 R\": the start does not fit the rules",
        ),
        (
            "limit: 1\n3:0-3\n2:10-8",
            "line 3, move 2, \"2\": the game stopped unfinished at its limit of 1 moves",
        ),
        (
            "3:0-3 6:10-4",
            "line 1, move 2, \"6\": the dice cannot score 6: their scores are 5,1,2,3,4",
        ),
        (
            "0-3",
            "line 1, move 1, \"0-3\": the dice are not thrown: \
             a score comes before its move, as in 3:0-3",
        ),
        ("3\0:\0", "this is not text, or it is UTF-16 without a byte order mark"),
    ];
    for (text, message) in cases {
        assert_eq!(text.parse::<Record>().unwrap_err().to_string(), message);
    }

    // An error quotes only the start of a long text.
    let long = "é".repeat(100_000).parse::<Record>().unwrap_err();
    assert_eq!(long.line(), Some(1));
    assert_eq!(long.move_number(), Some(1));
    assert_eq!(long.text().unwrap().as_str().len(), 40);
}

#[test]
fn a_record_keeps_a_throw_that_is_not_yet_used_and_its_limit() {
    let record = read(b"limit: 2\n3:0-3 2:");
    assert_eq!(read(record.to_string().as_bytes()).history().position().score(), Some(2));
    assert_eq!(read(b"limit: 1\n3:0-3").history().outcome(), Outcome::Unfinished);
}

#[test]
fn the_text_1_0_is_a_move_after_a_throw_a_result_after_the_end_and_otherwise_refused() {
    let start = "rules: track=5 pieces=1\nstart: 1/B/-/-/-/-/0 B\n";
    assert_eq!(read(format!("{start}1:1-0").as_bytes()).history().move_count(), 1);
    assert_eq!(read(b"rules: track=5 pieces=1\n1:0-1 3:6-3 2:1-3 1-0").comment(6), Some("1-0"));
    assert_eq!("3:0-3 1-0".parse::<Record>().unwrap_err().fault(), &RecordFault::MoveOrRemark);
}

#[test]
fn input_past_a_limit_is_refused() {
    let too_large = vec![b' '; MAX_RECORD_BYTES + 1];
    let error = Record::read(&too_large, Position::default()).unwrap_err();
    assert_eq!(error.fault(), &RecordFault::TooLarge);
    let mut record = read(b"");
    assert_eq!(record.set_tag("a: b", ""), Err(TagError::BadName));
    assert_eq!(record.set_tag("a", &"x".repeat(4097)), Err(TagError::TooLong));
    for number in 0..256 {
        record.set_tag(&number.to_string(), "").unwrap();
    }
    assert_eq!(record.set_tag("256", ""), Err(TagError::TooMany));
}

#[test]
fn no_prefix_of_a_record_is_misread() {
    // A move's number without its dot reads as a score, so only the moves are compared.
    let all_moves = moves_of(&read(FORMAT_1.as_bytes()));
    for len in 0..FORMAT_1.len() {
        if let Ok(cut) = Record::read(&FORMAT_1.as_bytes()[..len], Position::default()) {
            assert!(all_moves.starts_with(&moves_of(&cut)));
        }
    }
}

/// Returns the moves of a record, without its throws.
fn moves_of(record: &Record) -> Vec<Move> {
    record.history().actions().iter().filter_map(|action| action.to_move()).collect()
}

#[test]
fn the_text_of_a_tag_stays_text() {
    // The texts are rich in line ends, comment signs, escapes and moves.
    let pattern = "(?s)(.|[\n\r #\\\\]|\\\\u\\{23\\}|\n3:0-3){0,12}";
    for_each_case(500, pattern, |text| {
        let mut record = Record::new(History::new(Position::default()));
        record.set_tag("name", &text).unwrap();
        assert_eq!(record.to_string().parse(), Ok(record));
    });
}
