//! Random sequences of actions, by players and by the host.

use std::time::Duration;

use game_session::{Effort, Event, Level, Player, Refusal, Request, Ruling, Seat, Session};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::*;

#[derive(Clone, Debug)]
enum Step {
    /// The session acts, or else the mover plays the move of this index.
    GoOn(usize),
    PlayAs(Player, usize),
    Ask(Player, Request),
    Tick(u64),
    Pause,
    Undo,
    Redo,
    GoTo(usize),
    KeepUndone,
    /// The variation of this index, among all those of the game, becomes the game.
    Promote(usize),
    Forfeit,
    Stop,
    Seat(Player, Seat),
    Name(Player, &'static str),
    Comment(&'static str),
    MoveLimit(u32),
    RealDice(bool),
    ForcedMoves(bool),
}

fn any_session() -> impl Strategy<Value = Session> {
    let starts: [fn(u64) -> Session; 7] = [
        |_| dames(2, "board=diamond-5"),
        |_| dames(3, "board=star-37"),
        |_| dames(4, "board=star-37 teams=AD/BE"),
        |_| open(A_FINISHES_NEXT),
        |seed| puluc("pieces=2 track=5", seed),
        |seed| puluc("pieces=3 throws=2", seed),
        |seed| puluc("pieces=2", seed).with_dice_key([seed as u8; 32]),
    ];
    let settings = (0..starts.len(), any::<u64>(), any::<bool>(), any::<bool>());
    settings.prop_map(move |(start, seed, has_clocks, has_computers)| {
        let mut session = starts[start](seed);
        if has_clocks {
            session.set_time_control("60+1.5".parse().unwrap());
        }
        if has_computers { session } else { among_people(session) }
    })
}

fn any_step() -> impl Strategy<Value = Step> {
    let player = || prop::sample::select(vec![A, A, BLUE, BLUE, C, D, D, E]);
    let requests = vec![
        DRAW,
        TAKE_BACK,
        TAKE_BACK,
        Request::Accept,
        Request::Accept,
        Request::Decline,
        play("2"),
        play("pass"),
        play("\u{0}?"),
    ];
    let seats = vec![
        Seat::Person,
        Seat::Program,
        Seat::Computer(Level::Beginner),
        Seat::Search(Effort::Nodes(20)),
    ];
    let texts = || prop::sample::select(vec!["", "5", "Ann", "two\nlines", "} (#"]);
    prop_oneof![
        60 => any::<usize>().prop_map(Step::GoOn),
        8 => (player(), any::<usize>()).prop_map(|(player, index)| Step::PlayAs(player, index)),
        30 => (player(), prop::sample::select(requests)).prop_map(|(by, ask)| Step::Ask(by, ask)),
        1 => player().prop_map(|player| Step::Ask(player, Request::Resign)),
        6 => (0..70_000_u64).prop_map(Step::Tick),
        1 => Just(Step::Pause),
        8 => Just(Step::Undo),
        4 => Just(Step::Redo),
        3 => (0..40_usize).prop_map(Step::GoTo),
        1 => Just(Step::KeepUndone),
        3 => any::<usize>().prop_map(Step::Promote),
        1 => Just(Step::Forfeit),
        1 => Just(Step::Stop),
        3 => (player(), prop::sample::select(seats)).prop_map(|(at, seat)| Step::Seat(at, seat)),
        2 => (player(), texts()).prop_map(|(player, name)| Step::Name(player, name)),
        4 => texts().prop_map(Step::Comment),
        1 => (0..40_u32).prop_map(Step::MoveLimit),
        1 => any::<bool>().prop_map(Step::RealDice),
        1 => any::<bool>().prop_map(Step::ForcedMoves),
    ]
}

fn take(session: &mut Session, step: &Step) -> Result<Vec<Event>, Refusal> {
    let moves = session.position().moves();
    let pick = |index: usize| moves.get(index % moves.len().max(1)).copied();
    match *step {
        Step::GoOn(index) => {
            return match (session.job(), session.next(), pick(index)) {
                (Some(job), _, _) => {
                    let answer =
                        job.run(&mut Default::default(), game_session::Limits::nodes(20))?;
                    session.take_answer(answer)
                }
                (_, game_session::Next::Move(mover), Some(chosen)) => {
                    session.play_as(mover, chosen)
                }
                (_, game_session::Next::Throw(_), _) => session.play(&(1 + index % 5).to_string()),
                _ => session.advance(),
            };
        }
        Step::PlayAs(player, index) => {
            return session.play_as(player, pick(index).ok_or(Refusal::PlayersTurn)?);
        }
        Step::Ask(player, ref request) => return session.act_as(player, request),
        Step::Tick(now) => return Ok(session.tick(Duration::from_millis(now))),
        Step::Redo => return session.redo(),
        Step::Forfeit => return session.rule(Ruling::Forfeit),
        Step::Stop => return session.stop(),
        Step::KeepUndone => session.keep_undone(),
        Step::Promote(index) => {
            let at = |place| (0..session.variations(place).len()).map(move |index| (place, index));
            let all: Vec<(usize, usize)> = (0..=session.last_place()).flat_map(at).collect();
            let (place, index) = all.get(index % all.len().max(1)).copied().unwrap_or_default();
            session.promote_variation(place, index)?;
        }
        Step::Pause => session.pause_clock(),
        Step::Undo => session.undo()?,
        Step::GoTo(place) => session.go_to(place),
        Step::Seat(player, seat) => session.set_seat(player, seat),
        Step::Name(player, name) => session.set_name(player, name)?,
        Step::Comment(text) => session.set_comment(text),
        Step::MoveLimit(moves) => session.set_move_limit(moves),
        Step::RealDice(is_on) => session.set_real_dice(is_on),
        Step::ForcedMoves(is_on) => session.set_plays_forced_moves(is_on),
    }
    Ok(Vec::new())
}

/// What can be seen of a session without serde, so that a field which serde forgets shows here.
fn observed(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let comment = session.comment().map(String::from);
    (session.view(), session.to_text(), comment, session.last_place(), session.deadline())
}

fn is_of_an_entry(event: &Event) -> bool {
    !matches!(
        event,
        Event::Offered { .. }
            | Event::Accepted { .. }
            | Event::Declined { .. }
            | Event::Withdrawn { .. }
            | Event::TakenBack { .. }
    )
}

fn config() -> ProptestConfig {
    let mut config = ProptestConfig::default();
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = 48;
    }
    ProptestConfig { rng_seed: RngSeed::Fixed(20), failure_persistence: None, ..config }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_clone_and_a_serde_copy_go_on_as_the_original_does(
        mut original in any_session(),
        steps in prop::collection::vec(any_step(), 0..70),
    ) {
        let mut clone = original.clone();
        let mut copy = original.clone();
        for (number, step) in steps.iter().enumerate() {
            clone = clone.clone();
            copy = if number % 2 == 0 {
                serde_json::from_str(&stored(&copy)).unwrap()
            } else {
                postcard::from_bytes(&postcard::to_allocvec(&copy).unwrap()).unwrap()
            };
            let result = take(&mut original, step);
            for other in [&mut clone, &mut copy] {
                prop_assert_eq!(&take(other, step), &result);
                prop_assert_eq!(observed(other), observed(&original));
            }
        }
        prop_assert_eq!(stored(&copy), stored(&original));
    }

    #[test]
    fn a_refused_action_changes_nothing(
        mut session in any_session(),
        steps in prop::collection::vec(any_step(), 0..70),
    ) {
        for step in &steps {
            let before = session.clone();
            if let Err(refusal) = take(&mut session, step) {
                prop_assert_eq!(stored(&session), stored(&before));
                prop_assert_eq!(observed(&session), observed(&before));
                let view = refusal.view();
                prop_assert!(view.code.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'));
                prop_assert_ne!(view.sentence.en, view.sentence.fr);
            }
        }
    }

    #[test]
    fn a_reopened_game_has_the_events_that_were_sent_live(
        mut session in any_session(),
        move_limit in 5..60_u32,
        steps in prop::collection::vec(any_step(), 0..70),
    ) {
        session.set_move_limit(move_limit);
        let secrets = serde_json::to_value(&session).unwrap();
        // What a client would have on show: the events of each entry, less those taken back.
        let mut live: Vec<Vec<Event>> = Vec::new();
        let rewrites = |step: &Step| matches!(step, Step::Redo | Step::Promote(_) | Step::MoveLimit(_));
        for step in steps.iter().filter(|step| !rewrites(step)) {
            let mut events = take(&mut session, step).unwrap_or_default();
            events.retain(is_of_an_entry);
            if !events.is_empty() {
                live.truncate(session.place() - 1);
                live.push(events);
            }
            live.truncate(session.last_place());
        }

        let dice = &secrets["puluc"]["dice"];
        let text = session.to_text().unwrap();
        let mut from_record = Session::open(text.as_bytes(), dice["seed"].as_u64().unwrap_or(0))?;
        if let Ok(key) = serde_json::from_value(dice["key"].clone()) {
            from_record = from_record.with_dice_key(key);
        }
        for reopened in [from_record, serde_json::from_str(&stored(&session)).unwrap()] {
            let told: Vec<_> = (1..=reopened.last_place()).map(|at| reopened.events_at(at)).collect();
            prop_assert_eq!(&told, &live);
        }
    }
}
