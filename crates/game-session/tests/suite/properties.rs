//! Tests what must hold after any random sequence of actions, by players and by the host.

use std::time::Duration;

use game_session::{
    AnyMove, Effort, Event, Level, Limits, Next, Player, Refusal, Request, Ruling, Seat, Session,
};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::common::*;

/// One thing that a player or the host does. An index wraps round, so that any number names
/// something.
#[derive(Clone, Debug)]
enum Step {
    /// The session acts, or else the mover plays the move of this index.
    GoOn(usize),
    PlayAs(Player, usize),
    Ask(Player, Request),
    /// The clocks are ticked at this time, in milliseconds.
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

/// Returns a strategy for steps. A player or a request that is listed twice is twice as likely.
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

/// Returns the legal move of an index, if there is any legal move.
fn legal_move(session: &Session, index: usize) -> Option<AnyMove> {
    let moves = session.position().moves();
    if moves.is_empty() { None } else { Some(moves[index % moves.len()]) }
}

/// Does whatever the game is waiting for. The index chooses a person's move or throw.
fn go_on(session: &mut Session, index: usize) -> Result<Vec<Event>, Refusal> {
    if let Some(job) = session.job() {
        let answer = job.run(&mut Default::default(), Limits::nodes(20))?;
        return session.take_answer(answer);
    }
    match (session.next(), legal_move(session, index)) {
        (Next::Move(mover), Some(chosen)) => session.play_as(mover, chosen),
        (Next::Throw(_), _) => session.play(&(1 + index % 5).to_string()),
        _ => session.advance(),
    }
}

/// Promotes the variation of an index, counted among all those of the game.
fn promote(session: &mut Session, index: usize) -> Result<(), Refusal> {
    let mut variations = Vec::new();
    for ply in 0..=session.last_place() {
        for index_at_ply in 0..session.variations(ply).len() {
            variations.push((ply, index_at_ply));
        }
    }
    if variations.is_empty() {
        return session.promote_variation(0, 0);
    }
    let (ply, index_at_ply) = variations[index % variations.len()];
    session.promote_variation(ply, index_at_ply)
}

/// Takes a step, and returns its events.
fn take(session: &mut Session, step: &Step) -> Result<Vec<Event>, Refusal> {
    match *step {
        Step::GoOn(index) => return go_on(session, index),
        Step::PlayAs(player, index) => {
            let chosen = legal_move(session, index).ok_or(Refusal::PlayersTurn)?;
            return session.play_as(player, chosen);
        }
        Step::Ask(player, ref request) => return session.act_as(player, request),
        Step::Tick(now) => return Ok(session.tick(Duration::from_millis(now))),
        Step::Redo => return session.redo(),
        Step::Forfeit => return session.rule(Ruling::Forfeit),
        Step::Stop => return session.stop(),
        Step::KeepUndone => session.keep_undone(),
        Step::Promote(index) => promote(session, index)?,
        Step::Pause => session.pause_clock(),
        Step::Undo => session.undo()?,
        Step::GoTo(ply) => session.go_to(ply),
        Step::Seat(player, seat) => session.set_seat(player, seat),
        Step::Name(player, name) => session.set_name(player, name)?,
        Step::Comment(text) => session.set_comment(text),
        Step::MoveLimit(moves) => session.set_move_limit(moves),
        Step::RealDice(is_on) => session.set_real_dice(is_on),
        Step::ForcedMoves(is_on) => session.set_plays_forced_moves(is_on),
    }
    Ok(Vec::new())
}

/// Returns what can be seen of a session without serde, so that a field which serde forgets shows
/// here.
fn observed(session: &Session) -> impl PartialEq + std::fmt::Debug + use<> {
    let comment = session.comment().map(String::from);
    (session.view(), session.to_text(), comment, session.last_place(), session.deadline())
}

/// Returns whether an event comes from a move, a throw or a ruling, which the record keeps.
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

fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    prop::collection::vec(any_step(), 0..70)
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn a_clone_and_a_serde_copy_go_on_as_the_original_does(
        session in any_session(),
        steps in any_steps(),
    ) {
        check_copies(session, &steps)?;
    }

    #[test]
    fn a_refused_action_changes_nothing(session in any_session(), steps in any_steps()) {
        check_refusals(session, &steps)?;
    }

    #[test]
    fn a_reopened_game_has_the_events_that_were_sent_live(
        session in any_session(),
        move_limit in 5..60_u32,
        steps in any_steps(),
    ) {
        check_events(session, move_limit, &steps)?;
    }
}

/// Takes the steps in a session, in a clone and in a serde copy, and compares them after each.
fn check_copies(mut original: Session, steps: &[Step]) -> Result<(), TestCaseError> {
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
    Ok(())
}

/// Checks that each refused step changes nothing, and has a code and a sentence in each language.
fn check_refusals(mut session: Session, steps: &[Step]) -> Result<(), TestCaseError> {
    for step in steps {
        let before = session.clone();
        if let Err(refusal) = take(&mut session, step) {
            prop_assert_eq!(stored(&session), stored(&before));
            prop_assert_eq!(observed(&session), observed(&before));
            let view = refusal.view();
            prop_assert!(view.code.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'));
            prop_assert_ne!(view.sentence.en, view.sentence.fr);
        }
    }
    Ok(())
}

/// Checks that a game that is opened again, from its record or from serde, tells the same events.
fn check_events(
    mut session: Session,
    move_limit: u32,
    steps: &[Step],
) -> Result<(), TestCaseError> {
    session.set_move_limit(move_limit);
    let secrets = serde_json::to_value(&session).unwrap();

    // This is what a client would show: the events of each entry, less those taken back.
    let mut live: Vec<Vec<Event>> = Vec::new();
    for step in steps {
        // These steps change several entries at once, or where the game ends.
        if matches!(step, Step::Redo | Step::Promote(_) | Step::MoveLimit(_)) {
            continue;
        }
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
        let told: Vec<_> = (1..=reopened.last_place()).map(|ply| reopened.events_at(ply)).collect();
        prop_assert_eq!(&told, &live);
    }
    Ok(())
}
