//! Tests setting up, refusals, endings and history.

use dames_chinoises::game_core::{Encoding, PlayError};
use dames_chinoises::{
    Colour, Ending, History, Hole, IllegalMove, JumpFault, Outcome, ParseError, Position, Reason,
    Rules, Seats, SetupError,
};

use crate::common::{ENDINGS, boards, hole, parse_move, puzzle, rules, start};

/// Returns the final ranks as text, such as `C1 A2 E3 `.
fn ranks(position: &Position) -> String {
    let ranks = position.ranking().unwrap().iter();
    ranks.map(|(player, rank)| format!("{}{rank} ", Colour::from(player))).collect()
}

#[test]
fn every_seating_aims_at_the_opposite_corner() {
    let mut seatings = 0;
    for bits in 1..64 {
        let seats: Seats =
            Colour::ALL.into_iter().filter(|colour| bits >> colour.index() & 1 == 1).collect();
        let first_seat = seats.iter().next().unwrap();
        if Position::start_with(seats, first_seat, Rules::default()).is_err() {
            continue;
        }
        seatings += 1;
        for first in seats {
            for ending in ENDINGS {
                check_start(seats, first, ending);
            }
        }
    }
    // These are the seatings for one to six players.
    assert_eq!(seatings, 6 + 3 + 20 + 3 + 6 + 1);
}

/// Checks a start, and that the first player wins with its pegs reflected through the centre.
fn check_start(seats: Seats, first: Colour, ending: Ending) {
    let rules = Rules::default().with_ending(ending);
    let position = Position::start_with(seats, first, rules).unwrap();
    assert_eq!(position.mover(), Some(first));
    assert_eq!(position.playing(), seats);
    assert_eq!(position.winner(), None);

    let across = position.pegs(first).iter().map(|peg| (Hole::at(-peg.hex()).unwrap(), first));
    let home = Position::from_pegs(across, first, rules).unwrap();
    assert_eq!(home.winner(), Some(first));
}

#[test]
fn senseless_set_ups_are_refused() {
    let seats = |text: &str| text.parse::<Seats>().unwrap();
    let start =
        |text, first, rules_text| Position::start_with(seats(text), first, rules(rules_text));
    assert_eq!(Position::start(1, Rules::default()), Err(SetupError::PlayerCount(1)));
    assert_eq!(Position::start(7, Rules::default()), Err(SetupError::PlayerCount(7)));
    assert_eq!(start("AB", Colour::A, ""), Err(SetupError::NotFacing(seats("AB"))));
    assert_eq!(start("AD", Colour::B, ""), Err(SetupError::MoverNotSeated(Colour::B)));
    assert_eq!(start("ABD", Colour::A, "pegs=15"), Err(SetupError::NoRoomForFifteen(seats("ABD"))));
    assert_eq!(start("", Colour::A, ""), Err(SetupError::NoPegs));

    let shared = [(hole("i5"), Colour::A), (hole("i5"), Colour::D)];
    assert_eq!(
        Position::from_pegs(shared, Colour::A, Rules::default()),
        Err(SetupError::SharedHole(hole("i5")))
    );
}

#[test]
fn fifteen_pegs_fill_the_row_in_front() {
    assert_eq!(
        start(2, "pegs=15").to_string(),
        "A/AA/AAA/AAAA/4AAAAA4/12/11/10/9/10/11/12/4DDDDD4/DDDD/DDD/DD/D A"
    );
    assert!(puzzle("A: m5", "pegs=15").is_over());
    assert!(!puzzle("A: m4", "pegs=15").is_over());
}

#[test]
fn each_refusal_names_its_cause_and_changes_nothing() {
    let position =
        puzzle("A: e1 i5 n1, D: e6 i6 i8 i9 k7 g3", "jumps=symmetry goal-lock=yes no-resting=yes");
    let jump = |from, to, fault| IllegalMove::Jump { from: hole(from), to: hole(to), fault };
    let cases = [
        ("h1-h2", IllegalMove::NoPeg(hole("h1"))),
        ("i6-h6", IllegalMove::NotYourPeg { hole: hole("i6"), owner: Colour::D }),
        ("i5-i6", IllegalMove::HoleTaken(hole("i6"))),
        ("i5-i5", IllegalMove::NullMove),
        ("pass", IllegalMove::NeedlessPass),
        ("i5-i3", jump("i5", "i3", JumpFault::NothingToJump)),
        ("e1-e8", jump("e1", "e8", JumpFault::UnevenGap(hole("e6")))),
        ("e1-e11", jump("e1", "e11", JumpFault::GapTooLong { gap: 4, limit: 3 })),
        ("i5-a1", IllegalMove::NoRoute { from: hole("i5"), to: hole("a1") }),
        ("n1-m5", IllegalMove::GoalLocked(hole("n1"))),
        ("e1-e2", IllegalMove::NoResting(hole("e2"))),
    ];
    for (text, refusal) in cases {
        let mut copy = position;
        assert_eq!(copy.play(parse_move(text)), Err(refusal), "{text}");
        assert_eq!(copy, position, "{text}");
    }
    let blocked = IllegalMove::BlockedHop {
        hop: 2,
        from: hole("i7"),
        to: hole("i9"),
        fault: JumpFault::LandingTaken,
    };
    assert_eq!(position.read_move("i5-i7-i9"), Err(ParseError::Illegal(blocked)));
    assert_eq!(puzzle("A: q1", "").play(parse_move("q1-p1")), Err(IllegalMove::GameOver));
}

#[test]
fn a_route_may_cross_what_a_move_may_not_end_in() {
    let locked = puzzle("A: n1 i5, D: m6 m7", "goal-lock=yes");
    assert_eq!(locked.read_move("n1-l6-n3"), Ok(parse_move("n1-n3")));
    assert!(!locked.is_legal(parse_move("n1-l6")));

    let no_resting = puzzle("A: e5, D: e4 f3", "no-resting=yes");
    assert_eq!(no_resting.read_move("e5-e3-g3"), Ok(parse_move("e5-g3")));
    assert!(!no_resting.is_legal(parse_move("e5-e3")));
}

#[test]
fn play_goes_on_to_a_full_ranking_and_skips_those_who_are_home() {
    let mut position = puzzle("A: l5, C: e5, E: e9", "");
    let moves_and_next_movers =
        [("l5-m5", "C"), ("e5-e4", "E"), ("e9-e8", "A"), ("m5-n1", "E"), ("e8-e9", "E")];
    for (text, next) in moves_and_next_movers {
        position.play(parse_move(text)).unwrap();
        assert_eq!(position.mover(), Some(next.parse().unwrap()), "{text}");
    }
    assert_eq!(position.winner(), Some(Colour::C));
    assert_eq!(position.ranking(), None);
    assert!(position.to_string().ends_with(" E CA"));

    position.play(parse_move("e9-e10")).unwrap();
    assert_eq!(ranks(&position), "C1 A2 E3 ");
    assert_eq!(position.count_moves(), 0);
    assert!(matches!(position.outcome(), Outcome::Finished { reason: Reason::AllHome, .. }));
    assert_eq!(position.returns(), [0.0, 0.0, 1.0, 0.0, -1.0, 0.0]);
}

#[test]
fn under_first_home_the_others_share_second_place() {
    let mut position = puzzle("A: m5, C: e5, E: e9", "ending=first-home");
    position.play(parse_move("m5-n1")).unwrap();
    assert_eq!(ranks(&position), "A1 C2 E2 ");
}

#[test]
fn a_parked_peg_denies_the_win_except_under_goal_filled() {
    let goal_with_a_rival_parked = "A: m5 i5 n2 n3 n4 o1 o2 o3 p1 p2, D: q1";
    for (ending, winner) in ENDINGS.into_iter().zip([None, None, Some(Colour::A)]) {
        let mut position = puzzle(goal_with_a_rival_parked, &format!("ending={ending}"));
        position.play(parse_move("m5-n1")).unwrap();
        assert_eq!(position.winner(), winner);
    }

    // A rival's move can fill the goal too.
    let mut position = puzzle("D: m5, A: i5 n2 n3 n4 o1 o2 o3 p1 p2 q1", "ending=goal-filled");
    position.play(parse_move("m5-n1")).unwrap();
    assert_eq!(ranks(&position), "A1 D2 ");
    assert!(matches!(position.outcome(), Outcome::Finished { reason: Reason::GoalFilled, .. }));
}

#[test]
fn undo_and_redo_restore_everything_across_passes_and_finishes() {
    let blocked = puzzle("A: a1, D: b1 b2 c1 c3 f5, C: e5", "");
    let mut history = History::new(blocked);
    let mut rng = boards::rng(3);

    // Play a game, and note each position with the number of times that it has occurred.
    let mut seen = vec![(blocked, 1)];
    while seen.len() < 300 {
        let Some(chosen) = boards::forward_move(history.position(), &mut rng) else { break };
        history.play(chosen).unwrap();
        let before = seen.iter().filter(|(earlier, _)| earlier == history.position()).count();
        seen.push((*history.position(), before as u32 + 1));
    }
    assert!(history.actions()[0].is_pass());
    assert!(history.position().winner().is_some());

    let whole = history.clone();
    for expected in seen.iter().rev() {
        assert_eq!((*history.position(), history.occurrences()), *expected);
        history.undo();
    }
    for expected in &seen {
        assert_eq!((*history.position(), history.occurrences()), *expected);
        history.redo();
    }
    assert_eq!(history, whole);
}

#[test]
fn a_move_limit_is_no_result() {
    let mut history = History::new(start(2, "")).with_move_limit(4);
    for text in ["d1-e5", "n1-m5", "e5-d1", "m5-n1"] {
        history.play(parse_move(text)).unwrap();
    }
    assert_eq!(history.outcome(), Outcome::Unfinished);
    assert_eq!(history.outcome().ranking(), None);
    assert_eq!(history.play(parse_move("d1-e5")), Err(PlayError::LimitReached(4)));
    assert_eq!(history.occurrences(), 2);
    history.undo();
    assert_eq!(history.outcome(), Outcome::InProgress);
}

#[test]
fn the_shortest_crossing_is_legal_and_ends_the_solitaire() {
    let mut position =
        Position::start_with("A".parse().unwrap(), Colour::A, Rules::default()).unwrap();
    let crossing = "d2-e6 d4-f5 c3-g5 g5-h5 a1-i5 c1-g5 d1-j5 j5-k5 b2-d2 \
                    d3-l5 b1-j5 e6-m6 m6-n2 c2-o2 d2-e6 e6-m6 h5-p1 f5-n3 \
                    n2-p2 g5-h5 h5-n1 k5-o1 i5-q1 j5-k5 k5-o3 l5-n4 m6-n2";
    for text in crossing.split_whitespace() {
        position.play(parse_move(text)).unwrap();
    }
    assert_eq!(ranks(&position), "A1 ");
}
