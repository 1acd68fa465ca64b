//! Tests of the form in which serde stores a session.

use game_session::{Level, Request, Seat, Session};
use serde_json::{Value, json};

use crate::common::*;

/// Returns a session with something in every field.
fn full_session() -> Session {
    let mut session = among_people(puluc("", 5).with_dice_key([7; 32]));
    session.set_name(RED, "Ann").unwrap();
    session.set_move_limit(500);
    session.set_time_control("60+1".parse().unwrap());
    session.tick(std::time::Duration::from_secs(3));
    for text in ["3", "0-3", "2", "10-8", "1", "0-1", "4"] {
        session.play(text).unwrap();
        session.set_comment(text);
    }
    session.undo().unwrap();
    session.set_seat(BLUE, Seat::Computer(Level::Hard));
    session.set_real_dice(true);
    session.act_as(RED, &TAKE_BACK).unwrap();
    session
}

/// The samples were written by the first release that stored sessions, and must never be edited.
#[test]
fn the_first_version_still_opens() {
    let json = include_str!("../samples/session-1.json");
    let postcard = include_bytes!("../samples/session-1.postcard");
    for mut session in
        [serde_json::from_str(json).unwrap(), postcard::from_bytes(postcard).unwrap()]
    {
        assert_eq!(stored(&session), stored(&full_session()));
        assert_eq!(refusal(&mut session, RED, &Request::Accept), "no-offer");
        session.redo().unwrap();
        assert_eq!(session.comment(), Some("0-1"));
    }
}

#[test]
fn a_damaged_or_later_session_is_refused_with_its_cause() {
    let offer = |by, awaiting| json!({ "offer": "take-back", "by": by, "awaiting": awaiting });
    for (field, value, cause) in [
        ("/version", json!(2), "version 2"),
        ("/record", json!("1. 3:0-4"), "line 1"),
        ("/undone", json!(99), "undone moves"),
        ("/place", json!(6), "place"),
        ("/move_limit", json!(1), "move limit"),
        ("/throw_comments/3/place", json!(99), "comments"),
        ("/dice/seen/0", json!(0), "dice"),
        ("/seats/1", json!({ "yardstick": "four-ply" }), "seats"),
        ("/clocks/control", json!("0"), "time control"),
        ("/offers/target", json!(99), "offers"),
        ("/offers/pending", offer(0, json!([])), "offers"),
        ("/offers/pending", offer(0, json!([0])), "offers"),
        ("/offers/pending", offer(4, json!([1])), "offers"),
    ] {
        let mut damaged: Value = json!(full_session());
        *damaged["puluc"].pointer_mut(field).unwrap() = value;
        let error = serde_json::from_value::<Session>(damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{field}: {error}");
    }
    let bytes = postcard::to_allocvec(&full_session()).unwrap();
    assert!((0..bytes.len()).all(|end| postcard::from_bytes::<Session>(&bytes[..end]).is_err()));
}

#[test]
fn no_field_may_be_missing() {
    let whole: Value = json!(full_session());
    for part in ["", "/dice", "/clocks", "/offers", "/offers/pending", "/throw_comments/0"] {
        let part = format!("/puluc{part}");
        for field in whole.pointer(&part).unwrap().as_object().unwrap().keys() {
            let mut damaged = whole.clone();
            damaged.pointer_mut(&part).unwrap().as_object_mut().unwrap().remove(field);
            let error = serde_json::from_value::<Session>(damaged).unwrap_err().to_string();
            assert_eq!(error, format!("missing field `{field}`"));
        }
    }
}
