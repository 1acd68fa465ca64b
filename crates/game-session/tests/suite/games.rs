//! Tests that play whole games through the public API.

use game_session::dames_chinoises::Colour;
use game_session::{
    Event, Grade, Language, Level, Limits, Localize, Next, Refusal, Ruling, Seat, Session,
};

use crate::common::{A_FINISHES_NEXT, DRAW, RED, among_people, dames, open, puluc, reopened};

/// Which of its legal moves a person plays.
#[derive(Clone, Copy)]
enum Pick {
    First,
    Last,
}

/// Plays until the game has this many moves or is over, and returns the events of its throws.
fn play_on(session: &mut Session, moves: u32, pick: Pick) -> Vec<Event> {
    let mut events = Vec::new();
    while session.move_count() < moves && session.next() != Next::Over {
        if session.next() == Next::Automatic {
            events.extend(session.advance().unwrap());
            continue;
        }
        let legal = session.position().moves();
        let chosen = match pick {
            Pick::First => legal[0],
            Pick::Last => legal[legal.len() - 1],
        };
        events.extend(session.play(&chosen.to_string()).unwrap());
    }
    events.retain(|event| matches!(event, Event::Thrown { .. }));
    events
}

fn scores(throws: &[Event]) -> Vec<u8> {
    let score = |event: &Event| match event {
        Event::Thrown { score, .. } => *score,
        other => panic!("{other:?} is not a throw"),
    };
    throws.iter().map(score).collect()
}

#[test]
fn the_nth_throw_stays_the_same_after_undoing_and_after_reopening() {
    let mut session = puluc("pieces=10", 5);
    let throws = play_on(&mut session, 18, Pick::First);
    while session.undo().is_ok() {}
    assert_eq!(play_on(&mut session, 18, Pick::Last), throws[1..]);

    let mut resumed = puluc("pieces=10", 5);
    let mut again = Vec::new();
    for moves in [6, 12, 18] {
        again.extend(play_on(&mut resumed, moves, Pick::First));
        resumed = Session::open(resumed.to_text().unwrap().as_bytes(), 5).unwrap();
    }
    assert_eq!(again, throws);

    // Even under another seed, undoing the throws of a record does not give new ones.
    let mut other = Session::open(resumed.to_text().unwrap().as_bytes(), 6).unwrap();
    while other.undo().is_ok() {}
    assert_eq!(scores(&play_on(&mut other, 18, Pick::First)), scores(&throws[1..]));
}

#[test]
fn real_dice_are_asked_for_and_checked_and_a_forced_move_can_play_itself() {
    let mut session = puluc("", 1);
    session.set_real_dice(true);
    session.set_plays_forced_moves(true);
    assert_eq!(session.next(), Next::Throw(RED));
    assert_eq!(session.advance(), Err(Refusal::PlayersTurn));
    let refusal = session.play("6").unwrap_err();
    let french = refusal.localized(Language::French).to_string();
    assert!(french.starts_with("les dés ne peuvent pas faire 6"));
    assert!(serde_json::to_string(&refusal).unwrap().contains(r#""impossible-throw":{"score":6"#));
    session.play("3").unwrap();
    let events = session.advance().unwrap();
    assert_eq!(session.describe(&events[0], Language::French), "Rouge joue 0-3 (entre).");
    let json = serde_json::to_string(&events).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Event>>(&json).unwrap(), events);
}

#[test]
fn a_resignation_is_told_undone_and_redone_and_the_seats_are_saved() {
    let mut session = dames(2, "");
    session.set_seat(Colour::D, Seat::Computer(Level::Hard));
    play_on(&mut session, 4, Pick::First);
    assert_eq!(session.stop(), Err(Refusal::Undecided));
    assert_eq!(session.rule(Ruling::Resign(Colour::A.into())).unwrap().last(), Some(&Event::Over));
    assert_eq!(
        session.result(Language::French),
        "D gagne (A a abandonné) après 4 coups : 1. D, 2. A"
    );
    let text = session.to_text().unwrap();
    // The first undo takes back only the resignation.
    session.undo().unwrap();
    assert_eq!(session.move_count(), 4);
    session.undo().unwrap();
    assert_eq!(session.move_count(), 2);
    while session.redo().is_ok() {}
    assert_eq!(session.to_text().unwrap(), text);
    assert_eq!(
        Session::open(text.as_bytes(), 0).unwrap().seat(Colour::D),
        Seat::Computer(Level::Hard)
    );
}

#[test]
fn a_record_opens_as_its_own_game_and_a_fault_is_blamed_on_that_game() {
    assert!(Session::open(b"3:0-3", 0).unwrap().puluc().is_some());
    assert!(Session::open(b"d1-e5", 0).unwrap().dames().is_some());
    assert!(matches!(Session::open(b"game: puluc\n3:0-4", 0), Err(Refusal::PulucRecord(_))));
    assert!(matches!(Session::open(b"d1-e5\nd2-e6", 0), Err(Refusal::DamesRecord(_))));

    let blame = |record: &str| match Session::open(record.as_bytes(), 0) {
        Err(Refusal::DamesRecord(error)) => format!("dames {:?}", error.line()),
        Err(Refusal::PulucRecord(error)) => format!("puluc {:?}", error.line()),
        other => panic!("{record}: {other:?}"),
    };
    for (record, game) in [
        ("jumps symmetry\nd1-e5", "dames"),
        ("jumps symmetry", "dames"),
        ("Event: club d1-e5 n1-m5", "dames"),
        ("track 12\n3:0-3", "puluc"),
        ("track 12", "puluc"),
        ("3:0-3 {open", "puluc"),
        ("Event: club 3:0-3 2:10-8", "puluc"),
    ] {
        assert!(blame(record).starts_with(game), "{record}");
        assert!(blame(record).contains('1'), "{record}");
    }
}

#[test]
fn a_review_tells_luck_from_skill_and_finds_the_turning_point() {
    // Red could capture the last piece, and enters instead.
    let mut session =
        Session::open(b"rules: pieces=2\nstart: 1/-/-/R/-/B/-/-/-/-/0 R\n2:0-2 2:5-3 1:2-3", 0)
            .unwrap();
    let review = session.review(Limits::level(Level::Expert)).unwrap();
    let first = review.moves[0];
    assert_eq!(first.before, 1.0);
    assert_eq!(first.better.unwrap().to_string(), "3-5");
    assert!(first.grade() > Grade::Good);
    assert!(first.luck.unwrap() > 0.0);
    assert_eq!(review.turning_points(), [first]);
    let cancel = |_| std::ops::ControlFlow::Break(());
    assert_eq!(session.review(Limits::nodes(100).with_progress(&cancel)), Err(Refusal::Cancelled));
}

#[test]
#[allow(deprecated)]
fn the_help_fits_a_terminal_and_names_only_commands_that_are_read() {
    use game_session::{Command, Phrase};

    for start in [puluc("", 0).start(), dames(2, "").start()] {
        for language in [Language::English, Language::French] {
            let help = Phrase::Help(&start).localized(language).to_string();
            assert!(help.lines().all(|line| line.chars().count() < 80));
            let commands = help.rsplit_once(":\n").unwrap().1.lines();
            for line in commands {
                let typed = line.replace(',', " ").to_uppercase();
                assert!(Command::read(&typed).is_some(), "{line}");
            }
        }
    }
}

#[test]
fn the_old_line_stays_as_a_variation_with_its_throws() {
    let mut session = among_people(open("d1-e5 n1-m5 b1-d1 n2-m6"));
    while session.undo().is_ok() {}
    session.play("d2-e6").unwrap();
    assert_eq!(reopened(&session).variations(0), [["d1-e5", "n1-m5", "b1-d1", "n2-m6"]]);
    assert_eq!(session.promote_variation(0, 1), Err(Refusal::NoVariation));
    session.remove_variation(0, 0).unwrap();
    assert!(session.to_text().unwrap().starts_with("format: 1"));

    let mut session = puluc("pieces=10", 5);
    let mut straight = session.clone();
    play_on(&mut session, 12, Pick::First);
    while session.undo().is_ok() {}
    session.keep_undone();
    assert_eq!(session.redo(), Err(Refusal::NothingToRedo));
    session.promote_variation(1, 0).unwrap();
    play_on(&mut session, 18, Pick::First);
    play_on(&mut straight, 18, Pick::First);
    assert_eq!(session.to_text(), straight.to_text());
}

#[test]
fn stopping_after_a_win_is_told_as_what_it_is() {
    let two_players = "start: 1/2/3/4/13/12/11/DD8/9/10/11/12/4A8/1AAA/AAA/AA/A A";
    for record in [A_FINISHES_NEXT, two_players] {
        let mut session = among_people(open(record));
        session.play("m5-n1").unwrap();
        let mut by_offer = session.clone();
        let events = session.stop().unwrap();
        assert!(matches!(events[..], [Event::Ruled { ruling: Ruling::Stop, .. }, Event::Over]));
        assert_eq!(
            session.describe(&events[0], Language::English),
            "The game is stopped, since its winner is known."
        );
        assert!(reopened(&session).result(Language::English).starts_with("A wins (stopped early)"));

        let offered = by_offer.act_as(by_offer.mover().unwrap(), &DRAW).unwrap();
        assert!(by_offer.describe(&offered[0], Language::English).ends_with("to stop here."));
        if let Some(other) = by_offer.offer().map(|offer| offer.awaiting[0]) {
            by_offer.act_as(other, &DRAW).unwrap();
        }
        assert_eq!(by_offer.view(), session.view());
    }
}
