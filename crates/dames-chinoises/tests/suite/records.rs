//! Tests records as people write them.

use dames_chinoises::Record;
use dames_chinoises::game_core::{Language, Localize, MAX_RECORD_BYTES, RecordFault};

use crate::common::start;

fn read(bytes: &[u8]) -> Record {
    Record::read(bytes, start(2, "")).unwrap()
}

#[test]
fn each_untidy_form_gives_the_moves_of_the_clean_one() {
    let clean = read(b"d1-e5 n1-m5 c3-e7").into_history();
    for text in [
        "1. d1-e5\n1. ... n1-m5\n2. c3-e7",
        "1 d1-e5\n2 n1-m5\n3: c3-e7",
        "Move\tA\tD\n1\td1-e5\tn1-m5\n2\tc3-e7",
        "1,d1-e5,n1-m5\r\n2,c3-e7,",
        "[Event \"club #3\"] [Site \"Paris\"]\n\n\
         1. d1-e5! {a good\nstart; d2-e6 too} n1-m5?! $2 2. c3-e7 1-0",
        "d1-e5 n1-m5 c3-e7 *",
        "d1-e5 n1-m5 c3-e7\n½–½\nResult: 1/2-1/2",
        "Noël au club, 2026-12-25\n=====\nDate: 25-12-26\nRound 3: Zoé - Jean-Luc\n\n\
         - d1-e5\n* n1-m5\n• c3-e7.",
        "[\"d1-e5\", 'n1-m5', « c3-e7 »]",
        "6-14 111->102 5:16",
        "d1-e5 n1-m5 c3:e7",
        "JEU : Dames\nRègles : sauts=classique\nD1–E5\u{2028}N1→M5 c3xe7",
    ] {
        let read = text.parse::<Record>().unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(read.history(), &clean, "{text}");
        let written = read.to_string();
        assert_eq!(written.parse::<Record>().unwrap().to_string(), written);
    }
}

#[test]
fn what_may_be_a_mistyped_move_or_header_is_never_skipped() {
    for line in [
        "dl-e5",
        "d1e5",
        "d1 e5",
        "d1-",
        "z1-e5",
        "d1_e5",
        "pas",
        "resing A",
        "resign",
        "First d1-e5",
        "Moves: d1-e5",
        "6 14",
        "1-0",
        "rule: jumps=symmetry",
        "jumps: symmetry",
        "jumps=symmetry",
        "players: 3",
        "{ unclosed",
        "(d2-e6)",
    ] {
        let error = format!("{line}\nd1-e5").parse::<Record>().expect_err(line);
        assert_eq!(error.line(), Some(1), "{line}: {error}");
    }

    for text in ["Shopping list\nmilk and bread", "6-14 111-102 1-0"] {
        let error = text.parse::<Record>().unwrap_err();
        assert_eq!(error.fault(), &RecordFault::MoveOrRemark, "{text}");
        assert!(error.localized(Language::French).to_string().contains("mettez #"));
    }
    assert_eq!("d1-e5 1-0 n1-m5".parse::<Record>().unwrap_err().fault(), &RecordFault::AfterResult);
}

#[test]
fn what_people_wrote_around_the_moves_is_kept_whole() {
    let record = read("Final #2\ntag event: Round #3\n[Site \"a]b\"]\nd1-e5?! {why}".as_bytes());
    assert_eq!(record.tag("event"), Some("Round #3"));
    assert_eq!(record.tag("site"), Some("a]b"));
    assert_eq!(record.comment(0), Some("Final #2"));
    assert_eq!(record.comment(1), Some("?!\nwhy"));

    // These bytes are Windows-1252.
    assert_eq!(read(b"# \xab\xa0caf\xe9\xa0\xbb\nd1-e5").comment(0), Some("«\u{a0}café\u{a0}»"));
}

#[test]
fn a_rules_line_keeps_the_callers_seats() {
    let record = Record::read(b"rules: jumps=symmetry\nd1-e5 j10-j9", start(3, "")).unwrap();
    assert_eq!(record.history().start(), &start(3, "jumps=symmetry"));
}

#[test]
fn a_long_record_goes_through_cbor_and_messagepack() {
    let record = read("d1-e5 n1-m5 e5-d1 m5-n1\n".repeat(200).as_bytes());

    let mut cbor = Vec::new();
    ciborium::into_writer(&record, &mut cbor).unwrap();
    assert_eq!(ciborium::from_reader::<Record, _>(&cbor[..]).unwrap(), record);

    let messagepack = rmp_serde::to_vec(&record).unwrap();
    assert_eq!(rmp_serde::from_read::<_, Record>(&messagepack[..]).unwrap(), record);
}

#[test]
fn what_is_written_can_be_read_or_else_writing_is_refused() {
    // Comment lines of 1,000 bytes bring the record just under the limit.
    let line = format!("#{}\n", "a".repeat(998));
    let mut record: Record = line.repeat(MAX_RECORD_BYTES / 1000 - 1).parse().unwrap();
    assert_eq!(record.to_text().unwrap().parse::<Record>().unwrap().comment(0), record.comment(0));

    // Three more of them take it over.
    record.history_mut().play_text("d1-e5").unwrap();
    record.set_comment(&line.repeat(3));
    assert_eq!(record.to_text().unwrap_err().fault(), &RecordFault::TooLarge);
    assert!(serde_json::to_string(&record).is_err());
}
