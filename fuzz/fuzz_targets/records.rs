//! Fuzzes the reading of records of both games, in any encoding, and the editing of what is read.
#![no_main]

use game_core::{Game, Notation, Record, Ruling, StableHash};
use jeux_fuzz::{check_record_reader, check_record_reads_back};

/// The number of bytes at the end of the input that also choose edits.
const EDIT_COUNT: usize = 12;

/// The number of kinds of edit that a byte chooses from. The last three all play an action.
const EDIT_KINDS: u8 = 12;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    read_and_edit::<dames_chinoises::Position>(bytes);
    read_and_edit::<puluc::Position>(bytes);
});

fn read_and_edit<G: Notation + StableHash>(bytes: &[u8]) {
    let Some(mut record) = check_record_reader::<G>(bytes) else { return };
    for &byte in bytes.iter().rev().take(EDIT_COUNT) {
        try_edit(&mut record, byte);
    }
    check_record_reads_back(&record);
}

/// Tries the edit that a byte stands for. The edit may be refused, but it must not panic.
fn try_edit<G: Notation + StableHash>(record: &mut Record<G>, byte: u8) {
    let kind = byte % EDIT_KINDS;
    // The rest of the byte picks the edit's ply, its action and so on.
    let choice = usize::from(byte / EDIT_KINDS);
    let history = record.history_mut();
    let ply = choice % (history.entries().len() + 1);
    let variation_index = choice % 2;

    match kind {
        0 => _ = history.undo_entry(),
        1 => _ = history.redo_entry(),
        2 => history.go_to(ply),
        3 => _ = history.promote_variation(ply, variation_index),
        4 => _ = history.remove_variation(ply, variation_index),
        5 => history.keep_undone(),
        6 => {
            let rulings = [Ruling::Forfeit, Ruling::Draw, Ruling::Stop];
            _ = history.rule(rulings[choice % rulings.len()]);
        }
        7 => {
            let action = pick_action(&history.position_at(ply).unwrap(), choice);
            _ = record.add_variation(ply, action, "added");
        }
        8 => {
            let comments = ["a", "}\n("];
            record.set_comment(comments[choice % comments.len()]);
        }
        _ => {
            if let Some(action) = pick_action(history.position(), choice) {
                _ = history.play(action);
            }
        }
    }
}

fn pick_action<G: Game>(position: &G, choice: usize) -> Option<G::Action> {
    position.pick_action(|count| choice % count)
}
