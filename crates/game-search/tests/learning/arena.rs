//! Tests the arena with matches of Puluc. The tests of `jeux` cover more players, and teams.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::time::Duration;

use game_search::arena::{
    Arena, ArenaError, Contender, PlayedGame, Role, Score, Sprt, TimedOut, Verdict,
};
use game_search::game_core::{Game, History, Outcome, Record, Ruling};
use game_search::{ChooseError, Limits, chooser_fn};
use puluc::{Action, Move, Position, Rules};

type Answer = Result<Action, ChooseError>;

fn contender<'test>(
    choose: impl Fn(&History<Position>, Limits<'_>) -> Answer + Copy + Sync + 'test,
) -> Contender<'test, Position> {
    Contender::new(move || chooser_fn(choose), Limits::nodes(1))
}

fn any_move(game: &History<Position>, limits: Limits<'_>) -> Answer {
    Ok(game.position().pick_action(|count| limits.seed() as usize % count).unwrap())
}

/// Returns the move that leaves the rival the fewest pieces in the game.
fn greedy_move(position: &Position) -> Action {
    let rival = position.side_to_play().opposite();
    position.actions().min_by_key(|&action| position.after(action).remaining(rival)).unwrap()
}

fn greedy(game: &History<Position>, _: Limits<'_>) -> Answer {
    Ok(greedy_move(game.position()))
}

fn arena<'test>(games: u64) -> Arena<'test, Position> {
    Arena::new(Position::start(Rules::default())).unwrap().with_games(games)
}

fn go_on(_: &PlayedGame<Position>) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// Plays a match, and returns its score and its games in their order.
fn play(
    arena: Arena<'_, Position>,
    challenger: Contender<'_, Position>,
    opponent: Contender<'_, Position>,
) -> (Score, Vec<PlayedGame<Position>>) {
    let mut games = Vec::new();
    let score = arena.run(&challenger, &opponent, |game| {
        games.push(game.clone());
        ControlFlow::Continue(())
    });
    games.sort_by_key(PlayedGame::number);
    (score.unwrap(), games)
}

#[test]
fn a_round_plays_one_opening_and_one_series_of_dice_from_each_seat() {
    let (score, games) = play(arena(20), contender(greedy), contender(any_move));
    // Throws and moves alternate, and the opening is the first eight of them.
    let throws = |game: &PlayedGame<Position>| -> Vec<Action> {
        game.history().actions().iter().copied().step_by(2).collect()
    };
    for [first, second] in games.as_chunks().0 {
        assert_ne!(first.challenger_seat(), second.challenger_seat());
        assert_eq!(first.history().actions()[..8], second.history().actions()[..8]);
        assert!(throws(first).into_iter().zip(throws(second)).all(|(one, other)| one == other));
    }
    assert_ne!(games[0].history().actions()[..8], games[2].history().actions()[..8]);

    let is_won = |game: &&PlayedGame<Position>| {
        game.history().position().winner().map(Into::into) == Some(game.challenger_seat())
    };
    assert_eq!(score.won(), games.iter().filter(is_won).count() as u64);
    assert_eq!(score.games(), 20);
    assert_eq!(score.repeated(), 0);
    assert_eq!(score.unfinished(), 0);
}

#[test]
fn threads_and_batches_give_the_same_score_and_verdict() {
    let arena = arena(5000).with_sprt(Sprt::new(0.0, 100.0).unwrap());
    let alone = arena.run(&contender(greedy), &contender(any_move), go_on).unwrap();
    assert!(alone.verdict() == Some(Verdict::High) && alone.games() < 500, "{alone:?}");
    assert!(!alone.was_stopped());

    let shared = arena.with_threads(3).run(&contender(greedy), &contender(any_move), go_on);
    assert_eq!(format!("{:?}", shared.unwrap()), format!("{alone:?}"));
    let all_greedy = |positions: &[Position]| Ok(positions.iter().map(greedy_move).collect());
    let batched = arena.run_batched(7, all_greedy, &contender(any_move), go_on);
    assert_eq!(format!("{:?}", batched.unwrap()), format!("{alone:?}"));
}

#[test]
fn a_failure_loses_its_game_and_the_record_says_why() {
    let moves_asked = AtomicU32::new(0);
    let unreliable = |game: &History<Position>, limits: Limits<'_>| {
        let asked_before = moves_asked.fetch_add(1, Ordering::Relaxed);
        match asked_before {
            0 => Err(ChooseError::failed("it crashed")),
            1 => Err(ChooseError::failed(TimedOut(Duration::from_millis(5)))),
            2 => Ok(Move::new(9, 1).into()),
            _ => any_move(game, limits),
        }
    };
    let (score, games) = play(arena(6), contender(any_move), contender(unreliable));
    assert_eq!(score.games(), 6);
    assert_eq!(score.forfeits().len(), 3);

    let causes = ["it crashed", "it gave no move within 5 ms", "it chose an illegal move"];
    for ((game, forfeit), cause) in games.iter().zip(score.forfeits()).zip(causes) {
        assert_eq!(forfeit.game, game.number());
        assert_eq!(forfeit.role, Role::Opponent);
        assert_eq!(game.winner(), Some(game.challenger_seat()));
        let text = game.record().to_string();
        assert!(text.contains(&format!("The opponent forfeits: {cause}")), "{text}");

        let outcome = text.parse::<Record<Position>>().unwrap().history().outcome();
        let Outcome::Ruled { ranking, ruling } = outcome else { panic!("{text}") };
        assert_eq!(ranking.winner(), game.winner());
        assert_eq!(ruling == Ruling::TimeOut(forfeit.seat), game.number() == 1);
    }
}

#[test]
fn a_stop_gives_the_score_so_far_and_blames_nobody() {
    let stop = AtomicBool::new(false);
    let moves_asked = AtomicU32::new(0);
    let interrupted = |game: &History<Position>, limits: Limits<'_>| {
        if moves_asked.fetch_add(1, Ordering::Relaxed) < 500 {
            return any_move(game, limits);
        }
        stop.store(true, Ordering::SeqCst);
        assert!(limits.check_in(0.0).is_break());
        Err(ChooseError::failed("interrupted"))
    };
    let endless = arena(u64::MAX).with_threads(2);
    let (score, games) =
        play(endless.with_stop(&stop), contender(interrupted), contender(any_move));
    assert!(score.was_stopped() && score.forfeits().is_empty());
    assert!(score.games() > 2 && score.games() == games.len() as u64);

    let score = endless.run(&contender(any_move), &contender(any_move), |_| ControlFlow::Break(()));
    assert!(score.is_ok_and(|score| score.was_stopped() && score.games() == 1));
}

#[test]
fn repeated_games_add_no_confidence() {
    // Every throw of these dice is a 1, so every round is the same.
    let start = Position::start("dice=1,1,1,1,1".parse().unwrap());
    let score = |games| {
        let arena = Arena::new(start).unwrap().with_opening(0).with_games(games);
        let arena = arena.with_sprt(Sprt::new(0.0, 50.0).unwrap());
        arena.run(&contender(greedy), &contender(greedy), go_on).unwrap()
    };
    let [once, often] = [2, 200].map(score);
    assert_eq!(often.games(), 200);
    assert_eq!(often.repeated(), 198);
    assert_eq!(often.verdict(), None);
    assert!((often.win_share().low - once.win_share().low).abs() < 1e-9);
    assert!((often.win_share().high - once.win_share().high).abs() < 1e-9);
}

#[test]
fn an_unfinished_game_is_no_win_and_is_shared_in_the_elo() {
    let (score, games) = play(arena(4).with_move_limit(3), contender(greedy), contender(greedy));
    assert_eq!(score.won(), 0);
    assert_eq!(score.unfinished(), 4);
    assert_eq!(score.elo().unwrap().value, 0.0);
    assert_eq!(games[0].winner(), None);
    assert_eq!(games[0].history().outcome(), Outcome::Unfinished);
}

#[test]
fn bad_terms_and_bad_batches_are_refused() {
    let over = Position::parse("0/-/-/Rb/-/-/-/-/-/-/0 B", "pieces=1".parse().unwrap()).unwrap();
    assert!(matches!(Arena::new(over), Err(ArenaError::Decided)));
    for [low, high] in [[5.0, 5.0], [f64::NAN, 5.0], [0.0, 1001.0]] {
        assert!(matches!(Sprt::new(low, high), Err(ArenaError::BadLeads)));
    }
    let too_few = arena(4).run_batched(3, |_| Ok(Vec::new()), &contender(any_move), go_on);
    assert!(matches!(too_few, Err(ArenaError::MoveCount { positions: 3, found: 0 })));
    let failed = arena(4).run_batched(3, |_| Err("NaN".into()), &contender(any_move), go_on);
    assert_eq!(failed.unwrap_err().to_string(), "NaN");
}
