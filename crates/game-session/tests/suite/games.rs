//! Whole games through the public API.

use game_session::dames_chinoises::{self, Colour};
use game_session::{
    Event, Grade, Language, Level, Limits, Localize, Next, Refusal, Ruling, Seat, Session, puluc,
};

use crate::common::{A_FINISHES_NEXT, DRAW, among_people, open, reopened};

fn puluc_session(rules: &str, seed: u64) -> Session {
    Session::new(puluc::Position::start(rules.parse().unwrap()), seed)
}

/// Plays the move that `pick` names wherever a person is asked, and gives the throws.
fn play_on(session: &mut Session, moves: u32, pick: fn(usize) -> usize) -> Vec<Event> {
    let mut events = Vec::new();
    while session.move_count() < moves && session.next() != Next::Over {
        let legal = session.position().moves();
        events.extend(
            if session.next() == Next::Automatic {
                session.advance()
            } else {
                session.play(&legal[pick(legal.len())].to_string())
            }
            .unwrap(),
        );
    }
    events.retain(|event| matches!(event, Event::Thrown { .. }));
    events
}

#[test]
fn the_nth_throw_stays_the_same_after_undoing_and_after_reopening() {
    let mut session = puluc_session("pieces=10", 5);
    let throws = play_on(&mut session, 18, |_| 0);
    while session.undo().is_ok() {}
    assert_eq!(play_on(&mut session, 18, |count| count - 1), throws[1..]);

    let (mut resumed, mut again) = (puluc_session("pieces=10", 5), Vec::new());
    for moves in [6, 12, 18] {
        again.extend(play_on(&mut resumed, moves, |_| 0));
        resumed = Session::open(resumed.to_text().unwrap().as_bytes(), 5).unwrap();
    }
    assert_eq!(again, throws);

    // Even under another seed, the throws that a record holds cannot be fished for.
    let mut other = Session::open(resumed.to_text().unwrap().as_bytes(), 6).unwrap();
    while other.undo().is_ok() {}
    let score = |event: &Event| if let Event::Thrown { score, .. } = event { *score } else { 0 };
    assert!(play_on(&mut other, 18, |_| 0).iter().map(score).eq(throws[1..].iter().map(score)));
}

#[test]
fn real_dice_are_asked_for_and_checked_and_a_forced_move_can_play_itself() {
    let mut session = puluc_session("", 1);
    session.set_real_dice(true);
    session.set_plays_forced_moves(true);
    assert_eq!(
        (session.next(), session.advance()),
        (Next::Throw(puluc::Colour::Red.into()), Err(Refusal::PlayersTurn))
    );
    let refusal = session.play("6").unwrap_err();
    assert!(
        refusal
            .localized(Language::French)
            .to_string()
            .starts_with("les dés ne peuvent pas faire 6")
    );
    assert!(serde_json::to_string(&refusal).unwrap().contains(r#""impossible-throw":{"score":6"#));
    session.play("3").unwrap();
    let events = session.advance().unwrap();
    assert_eq!(session.describe(&events[0], Language::French), "Rouge joue 0-3 (entre).");
    assert_eq!(
        serde_json::from_str::<Vec<Event>>(&serde_json::to_string(&events).unwrap()).unwrap(),
        events
    );
}

#[test]
fn a_resignation_is_told_undone_and_redone_and_the_seats_are_saved() {
    let mut session =
        Session::new(dames_chinoises::Position::start(2, Default::default()).unwrap(), 1);
    session.set_seat(Colour::D, Seat::Computer(Level::Hard));
    play_on(&mut session, 4, |_| 0);
    assert_eq!(session.stop(), Err(Refusal::Undecided));
    assert_eq!(session.rule(Ruling::Resign(Colour::A.into())).unwrap().last(), Some(&Event::Over));
    assert_eq!(
        session.result(Language::French),
        "D gagne (A a abandonné) après 4 coups : 1. D, 2. A"
    );
    let text = session.to_text().unwrap();
    assert_eq!(
        [
            session.undo().map(|()| session.move_count()),
            session.undo().map(|()| session.move_count())
        ],
        [Ok(4), Ok(2)]
    );
    while session.redo().is_ok() {}
    assert_eq!(session.to_text().unwrap(), text);
    assert_eq!(
        Session::open(text.as_bytes(), 0).unwrap().seat(Colour::D),
        Seat::Computer(Level::Hard)
    );
}

#[test]
fn a_record_opens_as_its_own_game_and_a_fault_is_blamed_on_that_game() {
    assert!(
        Session::open(b"3:0-3", 0).unwrap().puluc().is_some()
            && Session::open(b"d1-e5", 0).unwrap().dames().is_some()
    );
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
        assert!(blame(record).starts_with(game) && blame(record).contains('1'), "{record}");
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
    assert_eq!((first.before, first.better.unwrap().to_string().as_str()), (1.0, "3-5"));
    assert!(
        first.grade() > Grade::Good
            && first.luck.unwrap() > 0.0
            && review.turning_points() == [first]
    );
    let cancel = |_| std::ops::ControlFlow::Break(());
    assert_eq!(session.review(Limits::nodes(100).with_progress(&cancel)), Err(Refusal::Cancelled));
}

#[test]
#[allow(deprecated)]
fn the_help_fits_a_terminal_and_names_only_commands_that_are_read() {
    use game_session::{Command, Phrase};

    for start in [
        puluc_session("", 0).start(),
        dames_chinoises::Position::start(2, Default::default()).unwrap().into(),
    ] {
        for language in [Language::English, Language::French] {
            let help = Phrase::Help(&start).localized(language).to_string();
            assert!(help.lines().all(|line| line.chars().count() < 80));
            let commands = help.rsplit_once(":\n").unwrap().1.lines();
            assert!(
                commands
                    .map(|line| line.replace(',', " ").to_uppercase())
                    .all(|line| Command::read(&line).is_some())
            );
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

    let mut session = puluc_session("pieces=10", 5);
    let mut straight = session.clone();
    play_on(&mut session, 12, |_| 0);
    while session.undo().is_ok() {}
    session.keep_undone();
    assert_eq!(session.redo(), Err(Refusal::NothingToRedo));
    session.promote_variation(1, 0).unwrap();
    play_on(&mut session, 18, |_| 0);
    play_on(&mut straight, 18, |_| 0);
    assert_eq!(session.to_text(), straight.to_text());
}

#[test]
fn stopping_after_a_win_is_told_as_what_it_is() {
    let two = "start: 1/2/3/4/13/12/11/DD8/9/10/11/12/4A8/1AAA/AAA/AA/A A";
    for record in [A_FINISHES_NEXT, two] {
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
