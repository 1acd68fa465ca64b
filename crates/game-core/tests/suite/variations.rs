//! Variations, in a history and in its record.

use std::collections::BTreeSet;

use game_core::{
    Entry, Game, History, Language, Localize, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Notation,
    Outcome, PlayError, Player, Record, RecordFault, Ruling, StableHash, Variation, VariationError,
};
use proptest::prelude::*;

use crate::common::{Dames, Puluc, body, dames_starts, puluc_starts, seeded};

const SHUFFLE: &str = "d1-e5 n1-m5 e5-d1 m5-n1 ";

fn dames(text: &str) -> Record<Dames> {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn moves(text: &str) -> Vec<dames_chinoises::Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Every sequence of entries that a record shows, from the start to each of its places.
fn paths<G: Game>(history: &History<G>) -> BTreeSet<String> {
    fn follow<A: std::fmt::Debug>(
        variation: Variation<'_, A>,
        mut path: String,
        found: &mut BTreeSet<String>,
    ) {
        for (entry, place) in variation.entries().iter().zip(variation.place() + 1..) {
            path += &format!("{entry:?}");
            assert!(found.insert(path.clone()), "a line is held twice");
            variation.variations(place).for_each(|nested| follow(nested, path.clone(), found));
        }
    }
    let mut found = BTreeSet::new();
    let mut path = String::new();
    for place in 0..=history.entries().len() {
        history.variations(place).for_each(|line| follow(line, path.clone(), &mut found));
        if let Some(entry) = history.entries().get(place) {
            path += &format!("{entry:?}");
            assert!(found.insert(path.clone()), "a line is held twice");
        }
    }
    found
}

fn reopened<G: Notation + StableHash>(record: &Record<G>) -> Record<G> {
    let text = record.to_string();
    let again: Record<G> = text.parse().unwrap_or_else(|error| panic!("{text}\n{error}"));
    assert_eq!(again.to_string(), text);
    again
}

#[test]
fn the_samples_of_format_3_open_whole() {
    let text = include_str!("../../../dames-chinoises/tests/samples/format-3.txt");
    let record = dames(text);
    assert_eq!(record.to_string(), text);
    assert_eq!(record.history().actions(), moves("d1-e5 n1-m5 b1-f4"));
    let variation = record.history().variations(1).next().unwrap();
    assert_eq!(variation.comment(2), Some("also good"));
    assert_eq!(variation.variations(2).next().unwrap().route(3), Some("b1-d1-f4"));

    let text = include_str!("../../../puluc/tests/samples/format-3.txt");
    let record: Record<Puluc> = text.parse().unwrap();
    assert_eq!(record.to_string(), text);
    let counts = (0..=6).map(|place| record.history().variations(place).count());
    assert_eq!(counts.collect::<Vec<_>>(), [0, 0, 1, 0, 0, 2, 1]);
}

#[test]
fn another_move_after_an_undo_keeps_the_old_line_with_its_notes() {
    let mut record = dames("d1-e5 {why} n1-m5 b1-d1-f4 n2-m6");
    let whole = body(&record);
    while record.history_mut().undo().is_some() {}
    assert!(record.to_string().starts_with("format: 1\n") && body(&record).is_empty());
    record.history_mut().play_text("d2-e6").unwrap();
    assert!(record.to_string().starts_with("format: 3\n"));
    assert_eq!(body(&record), "1. d2-e6\n(1. d1-e5 {why} 2. n1-m5 3. b1-d1-f4 4. n2-m6)\n");
    assert_eq!(record, dames("d2-e6"));
    assert!(!record.history().to_string().contains("why"));

    let mut record = reopened(&record);
    record.history_mut().promote_variation(0, 0).unwrap();
    assert_eq!(record.history().place(), 4);
    record.history_mut().remove_variation(0, 0).unwrap();
    assert_eq!(body(&record), whole);
    assert!(record.to_string().starts_with("format: 1\n"));
}

#[test]
fn the_same_move_after_an_undo_keeps_the_rest_until_play_has_passed_it() {
    let mut record = dames("d1-e5 n1-m5");
    record.history_mut().go_to(0);
    record.history_mut().play_text("d1-e5").unwrap();
    assert_eq!(record.history_mut().redo(), None);
    assert_eq!(body(&record), "1. d1-e5\n(1. d1-e5 2. n1-m5)\n");
    let mut record = reopened(&record);
    record.history_mut().play_text("n1-m5").unwrap();
    assert_eq!(record.to_string(), dames("d1-e5 n1-m5").to_string());
}

#[test]
fn a_line_that_is_only_undone_is_written_on_request() {
    let mut record = dames("d1-e5 n1-m5");
    while record.history_mut().undo().is_some() {}
    record.history_mut().keep_undone();
    assert_eq!(body(&reopened(&record)), "(1. d1-e5 2. n1-m5)\n");
}

#[test]
fn a_line_is_added_once_and_leaves_the_game_alone() {
    let mut record = dames("limit: 3\nd1-e5 n1-m5 b1-d1");
    record.history_mut().undo();
    for _ in 0..2 {
        record.add_variation(0, moves("d1-e5 n2-m6 d2-e6 n1-m5"), "better").unwrap();
        record.add_variation(0, moves("d1-e5"), "the same").unwrap();
    }
    let expected = "1. d1-e5\n2. n1-m5\n(2. n2-m6 3. d2-e6 4. n1-m5 {better})\n";
    assert_eq!(body(&reopened(&record)), expected);

    let history = record.history_mut();
    let illegal = history.add_variation(1, moves("n3-m7 n3-m7")).unwrap_err();
    assert!(matches!(illegal, VariationError::Play(PlayError::Illegal(_))));
    assert_eq!(history.add_variation(3, moves("n2-m6")), Err(VariationError::NoSuchPlace));
    assert_eq!(history.remove_variation(1, 1), Err(VariationError::NoSuchVariation));
    let missing = history.promote_variation(0, 0).unwrap_err();
    assert_eq!(missing.localized(Language::French).to_string(), "cette variante n'existe pas");
    assert_eq!(body(&record), expected);
    assert_eq!(record.history_mut().redo(), moves("b1-d1").pop());

    record.history_mut().promote_variation(1, 0).unwrap();
    assert_eq!(record.history().outcome(), Outcome::Unfinished);
    assert!(body(&reopened(&record)).ends_with("3. d2-e6\n(3. d2-e6 4. n1-m5 {better})\n"));
}

#[test]
fn a_comment_in_a_variation_stays_on_its_throw_or_its_move() {
    let text = "3:0-3 ({first} 1: {throw} 0-1 {move}) (3: {shared} forfeit)";
    let record = reopened(&text.parse::<Record<Puluc>>().unwrap());
    let [other_throw, same_throw] =
        [0, 1].map(|place| record.history().variations(place).next().unwrap());
    assert_eq!(other_throw.comment(1), Some("throw"));
    assert_eq!(other_throw.comment(2), Some("first\nmove"));
    assert_eq!((same_throw.comment(2), record.comment(1)), (Some("shared"), None));
}

#[test]
fn untidy_variations_read_as_the_clean_ones() {
    let clean = "1. d1-e5\n2. n1-m5\n(2. n2-m6 {x} 3. d2-e6)\n(2. n3-m7)\n3. b1-d1\n";
    for text in [
        "1. d1-e5 2. n1-m5 (2. n2-m6 {x} 3. d2-e6) (2. n3-m7) 3. b1-d1",
        "1. d1-e5 n1-m5 (1... n2-m6 {x} 2. d2-e6) (1... n3-m7) 2. b1-d1",
        "d1-e5 n1-m5(n2-m6{x}(n3-m7)d2-e6)b1-d1",
        "1) d1-e5\n2) n1-m5 (\n  # x\n  n2 - m6, d2 → e6\n)\n( n3-m7 ) 3) b1-d1",
        "d1-e5 (d1-e5 n2-m6 {x}) n1-m5 (n2-m6 d2-e6) (n1-m5) (n3-m7) b1-d1",
    ] {
        assert_eq!(body(&dames(text)), clean, "{text}");
    }
}

/// Variations that each leave the one before it at its second move.
fn nested(depth: usize) -> String {
    let pairs = ["d1-e5 n2-m6 (", "n1-m5 d2-e6 (", "e5-d1 n2-m6 (", "m5-n1 d2-e6 ("];
    let opening: String = pairs.into_iter().cycle().take(depth).collect();
    opening + &pairs[depth % 4][..5] + &")".repeat(depth)
}

#[test]
fn a_record_past_a_limit_of_variations_is_refused() {
    let mut deepest = reopened(&dames(&nested(MAX_VARIATION_DEPTH)));
    let fault = |text: String| *text.parse::<Record<Dames>>().unwrap_err().fault();
    assert_eq!(fault(nested(MAX_VARIATION_DEPTH + 1)), RecordFault::VariationsTooDeep);

    let before = paths(deepest.history());
    deepest.history_mut().go_to(0);
    deepest.history_mut().play_text("d1-e5").unwrap();
    assert_eq!(paths(reopened(&deepest).history()), before);

    let longest = SHUFFLE.repeat(MAX_VARIATION_ENTRIES / 4);
    assert_eq!(fault(format!("d2-e6 ({longest} d1-e5)")), RecordFault::VariationsTooLarge);
    let history = &mut dames(&format!("d2-e6 ({longest})")).into_history();
    assert_eq!(history.add_variation(0, moves("d3-e7")), Err(VariationError::TooLarge));
}

#[test]
fn playing_past_the_depth_limit_loses_no_move() {
    let mut record = dames(&SHUFFLE.repeat(MAX_VARIATION_DEPTH));
    for place in (0..4 * MAX_VARIATION_DEPTH).rev() {
        let before = paths(record.history());
        record.history_mut().go_to(place);
        record.history_mut().play_text(["d2-e6", "n2-m6"][place % 2]).unwrap();
        let after = paths(reopened(&record).history());
        assert!(after.is_superset(&before) && after.len() == before.len() + 1);
    }
}

#[test]
fn a_search_by_playing_and_undoing_stops_adding_lines() {
    fn count(history: &mut History<Puluc>, depth: u32) -> usize {
        if depth == 0 {
            return 1;
        }
        let position = *history.position();
        let below = position.actions().map(|action| {
            history.play(action).unwrap();
            let leaves = count(history, depth - 1);
            history.undo();
            leaves
        });
        below.sum()
    }
    let mut record = Record::new(History::new(puluc_starts()[0]));
    assert!(count(record.history_mut(), 12) > MAX_VARIATION_ENTRIES);
    record.history_mut().keep_undone();
    // Each entry is written with one dash or one colon, and a variation may repeat a throw.
    let written = body(&reopened(&record)).matches(['-', ':']).count();
    assert!((MAX_VARIATION_ENTRIES / 2..2 * MAX_VARIATION_ENTRIES).contains(&written));
}

/// Does one of the things that can be done to a game. Tells whether it may take lines away.
fn act<G: Notation + StableHash>(record: &mut Record<G>, kind: u8, choice: usize) -> bool {
    let pick = |position: &G| position.pick_action(|count| choice % count.min(3));
    let history = record.history_mut();
    let place = choice % (history.entries().len() + 1);
    match kind {
        0 => return history.undo_entry().is_some(),
        1 => _ = history.redo_entry(),
        2 | 3 => history.go_to(place),
        4 => _ = history.promote_variation(place, choice % 2),
        5 => return history.remove_variation(place, choice % 2).is_ok(),
        6 => history.keep_undone(),
        7 => {
            let player = Player::ALL[choice % 5];
            _ = history.rule([Ruling::Forfeit, Ruling::Resign(player), Ruling::Draw][choice % 3]);
        }
        8 => {
            let mut position = history.position_at(place).unwrap();
            let line = std::iter::from_fn(|| {
                pick(&position).inspect(|&action| position.apply_unchecked(action))
            });
            _ = record.add_variation(place, line.take(3), "added");
        }
        9 => record.set_comment(["a", "b}\n(c", "\"d\": {"][choice % 3]),
        _ => _ = pick(history.position()).map(|action| history.play(action)),
    }
    false
}

fn check_actions<G: Notation + StableHash>(start: G, actions: &[(u8, usize)]) {
    let mut record = Record::new(History::new(start).with_move_limit(8));
    for &(kind, choice) in actions {
        let before = paths(record.history());
        let may_lose = act(&mut record, kind, choice);
        let history = record.history();
        let after = paths(history);
        assert!(may_lose || after.is_superset(&before), "{record}");

        let again = reopened(&record);
        assert_eq!((&again, paths(again.history())), (&record, after));
        let mut plain = History::new(start);
        for &entry in &history.entries()[..history.place()] {
            match entry {
                Entry::Action(action) => plain.play(action).unwrap(),
                Entry::Ruling(ruling) => plain.rule(ruling).unwrap(),
            }
        }
        assert_eq!(plain.position(), history.position());
        assert_eq!(plain.actions(), history.actions());
        assert_eq!(plain.move_count(), history.move_count());
        assert_eq!(plain.occurrences(), history.occurrences());
    }
    record.history_mut().clear_variations();
    assert_eq!(paths(record.history()).len(), record.history().entries().len());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn only_undoing_and_removing_take_a_line_out_of_the_record(
        start in 0..3_usize,
        actions in prop::collection::vec((0..18_u8, 0..1000_usize), 0..50),
    ) {
        check_actions(dames_starts()[start], &actions);
        check_actions(puluc_starts()[start], &actions);
    }
}
