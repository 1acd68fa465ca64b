//! Records of both games, in any encoding, and the variations that editing them makes.
#![no_main]

use game_core::{Notation, Record, Ruling, StableHash};

/// The number of bytes at the end of the input that also choose edits.
const EDITS: usize = 12;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<dames_chinoises::Position>(bytes);
    check::<puluc::Position>(bytes);
});

fn check<G: Notation + StableHash>(bytes: &[u8]) {
    let Some(mut record) = jeux_fuzz::read_record::<G>(bytes) else { return };
    bytes.iter().rev().take(EDITS).for_each(|&byte| edit(&mut record, byte));
    let text = record.to_string();
    let again: Record<G> = text.parse().unwrap();
    assert_eq!((&again, again.to_string()), (&record, text));
}

/// Makes the edit that a byte stands for. It may be refused, and must not panic.
fn edit<G: Notation + StableHash>(record: &mut Record<G>, byte: u8) {
    let choice = usize::from(byte / 12);
    let pick = |position: &G| position.pick_action(|count| choice % count);
    let history = record.history_mut();
    let place = choice % (history.entries().len() + 1);
    match byte % 12 {
        0 => _ = history.undo_entry(),
        1 => _ = history.redo_entry(),
        2 => history.go_to(place),
        3 => _ = history.promote_variation(place, choice % 2),
        4 => _ = history.remove_variation(place, choice % 2),
        5 => history.keep_undone(),
        6 => _ = history.rule([Ruling::Forfeit, Ruling::Draw, Ruling::Stop][choice % 3]),
        7 => {
            let action = pick(&history.position_at(place).unwrap());
            _ = record.add_variation(place, action, "added");
        }
        8 => record.set_comment(["a", "}\n("][choice % 2]),
        _ => _ = pick(history.position()).map(|action| history.play(action)),
    }
}
