//! Tests variations, both in a history and in its record.

use std::collections::BTreeSet;
use std::fmt::Debug;

use game_core::{
    Entry, Game, History, Language, Localize, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES, Notation,
    Outcome, PlayError, Player, Record, RecordFault, Ruling, StableHash, Variation, VariationError,
};
use proptest::prelude::*;

use crate::common::{Dames, Puluc, START_COUNT, body, dames_starts, puluc_starts, seeded};

/// Four moves that lead back to the start.
const SHUFFLE: &str = "d1-e5 n1-m5 e5-d1 m5-n1 ";

/// Reads a record of dames chinoises.
fn dames(text: &str) -> Record<Dames> {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn moves(text: &str) -> Vec<dames_chinoises::Move> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Returns every path of entries from the start to some ply of the main line or of a variation.
/// It panics if the history holds a path twice.
fn paths<G: Game>(history: &History<G>) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    let mut path = String::new();
    for ply in 0..=history.entries().len() {
        for variation in history.variations(ply) {
            add_paths_of_variation(variation, path.clone(), &mut found);
        }
        if let Some(entry) = history.entries().get(ply) {
            path += &format!("{entry:?}");
            assert!(found.insert(path.clone()), "a line is held twice");
        }
    }
    found
}

/// Adds the paths that go through a variation, given the path that leads to its start.
fn add_paths_of_variation<A: Debug>(
    variation: Variation<'_, A>,
    mut path: String,
    found: &mut BTreeSet<String>,
) {
    let mut ply = variation.place();
    for entry in variation.entries() {
        ply += 1;
        path += &format!("{entry:?}");
        assert!(found.insert(path.clone()), "a line is held twice");
        for nested in variation.variations(ply) {
            add_paths_of_variation(nested, path.clone(), found);
        }
    }
}

fn undo_everything(record: &mut Record<Dames>) {
    while record.history_mut().undo().is_some() {}
}

/// Writes a record and reads it again, and checks that its text is then the same.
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
    let counts = (0..=6).map(|ply| record.history().variations(ply).count());
    assert_eq!(counts.collect::<Vec<_>>(), [0, 0, 1, 0, 0, 2, 1]);
}

#[test]
fn another_move_after_an_undo_keeps_the_old_line_with_its_routes_and_comments() {
    let mut record = dames("d1-e5 {why} n1-m5 b1-d1-f4 n2-m6");
    let original_body = body(&record);
    undo_everything(&mut record);
    assert!(record.to_string().starts_with("format: 1\n"));
    assert!(body(&record).is_empty());

    record.history_mut().play_text("d2-e6").unwrap();
    assert!(record.to_string().starts_with("format: 3\n"));
    assert_eq!(body(&record), "1. d2-e6\n(1. d1-e5 {why} 2. n1-m5 3. b1-d1-f4 4. n2-m6)\n");
    assert_eq!(record, dames("d2-e6"));
    assert!(!record.history().to_string().contains("why"));

    let mut record = reopened(&record);
    record.history_mut().promote_variation(0, 0).unwrap();
    assert_eq!(record.history().place(), 4);
    record.history_mut().remove_variation(0, 0).unwrap();
    assert_eq!(body(&record), original_body);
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
    undo_everything(&mut record);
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

    // A refusal changes nothing, and what was undone can still be redone.
    let history = record.history_mut();
    let illegal = history.add_variation(1, moves("n3-m7 n3-m7")).unwrap_err();
    assert!(matches!(illegal, VariationError::Play(PlayError::Illegal(_))));
    assert_eq!(history.add_variation(3, moves("n2-m6")), Err(VariationError::NoSuchPlace));
    assert_eq!(history.remove_variation(1, 1), Err(VariationError::NoSuchVariation));
    let missing = history.promote_variation(0, 0).unwrap_err();
    assert_eq!(missing.localized(Language::French).to_string(), "cette variante n'existe pas");
    assert_eq!(body(&record), expected);
    assert_eq!(record.history_mut().redo(), moves("b1-d1").pop());

    // The variation is longer than the move limit, so its last move stays a variation.
    record.history_mut().promote_variation(1, 0).unwrap();
    assert_eq!(record.history().outcome(), Outcome::Unfinished);
    assert!(body(&reopened(&record)).ends_with("3. d2-e6\n(3. d2-e6 4. n1-m5 {better})\n"));
}

#[test]
fn a_comment_in_a_variation_stays_on_its_throw_or_its_move() {
    let text = "3:0-3 ({first} 1: {throw} 0-1 {move}) (3: {shared} forfeit)";
    let record = reopened(&text.parse::<Record<Puluc>>().unwrap());
    let other_throw = record.history().variations(0).next().unwrap();
    assert_eq!(other_throw.comment(1), Some("throw"));
    assert_eq!(other_throw.comment(2), Some("first\nmove"));

    // A repeated throw belongs to the main line, so its comment goes to the variation's move.
    let same_throw = record.history().variations(1).next().unwrap();
    assert_eq!(same_throw.comment(2), Some("shared"));
    assert_eq!(record.comment(1), None);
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

/// Returns a record whose variations nest so deep. Each leaves its parent at the second move.
fn nested(depth: usize) -> String {
    let first_moves: Vec<&str> = SHUFFLE.split_whitespace().collect();
    let second_moves = ["n2-m6", "d2-e6"];

    let mut text = String::new();
    for level in 0..depth {
        text += &format!("{} {} (", first_moves[level % 4], second_moves[level % 2]);
    }
    text + first_moves[depth % 4] + &")".repeat(depth)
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
    // Each new move makes a variation of the line after it, which holds all the earlier variations.
    for ply in (0..record.history().entries().len()).rev() {
        let before = paths(record.history());
        let new_move = if ply % 2 == 0 { "d2-e6" } else { "n2-m6" };
        record.history_mut().go_to(ply);
        record.history_mut().play_text(new_move).unwrap();

        let after = paths(reopened(&record).history());
        assert!(after.is_superset(&before));
        assert_eq!(after.len(), before.len() + 1);
    }
}

/// Counts the lines of `depth` actions, by playing and undoing every one of them on one history.
fn count_lines(history: &mut History<Puluc>, depth: u32) -> usize {
    if depth == 0 {
        return 1;
    }
    let position = *history.position();
    let mut lines = 0;
    for action in position.actions() {
        history.play(action).unwrap();
        lines += count_lines(history, depth - 1);
        history.undo();
    }
    lines
}

#[test]
fn a_search_by_playing_and_undoing_stops_adding_lines() {
    let mut record = Record::new(History::new(puluc_starts()[0]));
    assert!(count_lines(record.history_mut(), 12) > MAX_VARIATION_ENTRIES);
    record.history_mut().keep_undone();

    // Each entry is written with one dash or one colon, and a variation may repeat a throw.
    let written = body(&reopened(&record)).matches(['-', ':']).count();
    assert!((MAX_VARIATION_ENTRIES / 2..2 * MAX_VARIATION_ENTRIES).contains(&written));
}

/// Something that can be done to a record.
#[derive(Clone, Copy, Debug)]
enum Edit {
    Undo,
    Redo,
    GoTo,
    PromoteVariation,
    RemoveVariation,
    KeepUndone,
    Rule,
    AddVariation,
    Comment,
    Play,
}

/// Picks an edit. Playing is the most likely, so that games grow.
fn any_edit() -> impl Strategy<Value = Edit> {
    (0..18_u8).prop_map(|number| match number {
        0 => Edit::Undo,
        1 => Edit::Redo,
        2 | 3 => Edit::GoTo,
        4 => Edit::PromoteVariation,
        5 => Edit::RemoveVariation,
        6 => Edit::KeepUndone,
        7 => Edit::Rule,
        8 => Edit::AddVariation,
        9 => Edit::Comment,
        _ => Edit::Play,
    })
}

/// Picks one of the first three legal actions, so that the same lines are often played again.
fn pick_action<G: Game>(position: &G, choice: usize) -> Option<G::Action> {
    position.pick_action(|count| choice % count.min(3))
}

/// Returns a line of three actions from a position, or of fewer if the game ends.
fn short_line<G: Game>(mut position: G, choice: usize) -> Vec<G::Action> {
    let mut line = Vec::new();
    while line.len() < 3
        && let Some(action) = pick_action(&position, choice)
    {
        position.apply_unchecked(action);
        line.push(action);
    }
    line
}

/// Tries an edit, which may be refused. `choice` picks its ply, its action and so on. Returns
/// whether the edit was one that may take lines out of the record.
fn try_edit<G: Notation + StableHash>(record: &mut Record<G>, edit: Edit, choice: usize) -> bool {
    let history = record.history_mut();
    let ply = choice % (history.entries().len() + 1);
    let variation_index = choice % 2;
    match edit {
        Edit::Undo => return history.undo_entry().is_some(),
        Edit::RemoveVariation => return history.remove_variation(ply, variation_index).is_ok(),
        Edit::Redo => _ = history.redo_entry(),
        Edit::GoTo => history.go_to(ply),
        Edit::PromoteVariation => _ = history.promote_variation(ply, variation_index),
        Edit::KeepUndone => history.keep_undone(),
        Edit::Rule => {
            let rulings = [Ruling::Forfeit, Ruling::Resign(Player::ALL[choice % 5]), Ruling::Draw];
            _ = history.rule(rulings[choice % rulings.len()]);
        }
        Edit::AddVariation => {
            let line = short_line(history.position_at(ply).unwrap(), choice);
            _ = record.add_variation(ply, line, "added");
        }
        Edit::Comment => {
            let comments = ["a", "b}\n(c", "\"d\": {"];
            record.set_comment(comments[choice % comments.len()]);
        }
        Edit::Play => {
            if let Some(action) = pick_action(history.position(), choice) {
                _ = history.play(action);
            }
        }
    }
    false
}

/// Checks that a history stands where a new one would after playing the same entries.
fn check_against_replay<G: Game + StableHash>(history: &History<G>) {
    let mut replayed = History::new(*history.start());
    for &entry in &history.entries()[..history.place()] {
        match entry {
            Entry::Action(action) => replayed.play(action).unwrap(),
            Entry::Ruling(ruling) => replayed.rule(ruling).unwrap(),
        }
    }
    assert_eq!(replayed.position(), history.position());
    assert_eq!(replayed.actions(), history.actions());
    assert_eq!(replayed.move_count(), history.move_count());
    assert_eq!(replayed.occurrences(), history.occurrences());
}

/// Tries each edit with its choice. Checks that no line is lost without cause, and that the record
/// always reads back whole.
fn check_edits<G: Notation + StableHash>(start: G, edits: &[(Edit, usize)]) {
    let mut record = Record::new(History::new(start).with_move_limit(8));
    for &(edit, choice) in edits {
        let before = paths(record.history());
        let may_lose_lines = try_edit(&mut record, edit, choice);
        let after = paths(record.history());
        assert!(may_lose_lines || after.is_superset(&before), "{record}");

        let again = reopened(&record);
        assert_eq!(again, record);
        assert_eq!(paths(again.history()), after);
        assert_eq!(record.history().start(), &start);
        check_against_replay(record.history());
    }

    record.history_mut().clear_variations();
    assert_eq!(paths(record.history()).len(), record.history().entries().len());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn only_undoing_and_removing_take_a_line_out_of_the_record(
        start in 0..START_COUNT,
        edits in prop::collection::vec((any_edit(), 0..1000_usize), 0..50),
    ) {
        check_edits(dames_starts()[start], &edits);
        check_edits(puluc_starts()[start], &edits);
    }
}
