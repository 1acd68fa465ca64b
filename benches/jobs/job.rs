//! The work that is timed. `games` reports each job through criterion, and `ratios` compares them.

// The benchmarks use only part of what the tests share.
#[allow(dead_code)]
#[path = "../crates/dames-chinoises/tests/suite/common/boards.rs"]
pub(crate) mod boards;

use std::{collections::HashSet, hint::black_box, rc::Rc};

use dames_chinoises::{MoveList, Position, Rules};
use game_core::{CompactEncoding, Encoding, Turn, random};
use game_search::Batch;

use crate::baseline::{self, dames::List};
use boards::rng;

const PLAYOUT_MOVES: u32 = 50;
const EPISODE_MOVES: u32 = 400;

/// One pass over many inputs: the branch predictor would learn the answers of a few.
pub(crate) struct Job {
    pub(crate) items: usize,
    /// It returns a sum, which must be the same for jobs that do the same work.
    pub(crate) run: Box<dyn FnMut() -> u64>,
}

/// A task by its name, done by the library and then by the baseline.
pub(crate) type Pair = (&'static str, [Job; 2]);

/// So many for a real run. `cargo test --benches` only checks that the code runs, and gets few.
pub(crate) fn scaled(count: usize) -> usize {
    if std::env::args().any(|argument| argument == "--bench") { count } else { count.div_ceil(100) }
}

pub(crate) fn each<T: 'static>(
    inputs: impl Into<Rc<[T]>>,
    mut work: impl FnMut(&T) -> u64 + 'static,
) -> Job {
    let inputs: Rc<[T]> = inputs.into();
    Job {
        items: inputs.len(),
        run: Box::new(move || inputs.iter().map(|input| work(black_box(input))).sum()),
    }
}

/// Distinct positions after 10 to 34 rounds. Where six can play, half have six players.
pub(crate) fn mid_game(rules: Rules) -> Vec<Position> {
    let most = rules.board().seats().len();
    let mut seen = HashSet::new();
    let cases = (10..35).flat_map(|rounds| [(2, rounds), (most, rounds)]).cycle().zip(0..);
    let played =
        cases.map(|((players, rounds), seed)| boards::played(players, rules, rounds, seed));
    played.filter(|&position| seen.insert(position)).take(scaled(4096)).collect()
}

pub(crate) fn dames(positions: &[Position]) -> [Pair; 4] {
    let plain: Vec<baseline::dames::Board> =
        positions.iter().map(baseline::dames::Board::of).collect();
    let roots = positions.len().div_ceil(64);
    let mut list = MoveList::new();
    let mut lists = [List::EMPTY, List::EMPTY];
    let plain_list = || {
        let mut list = List::EMPTY;
        each(&plain[..], move |board| {
            board.list(&mut list);
            black_box(&list).len as u64
        })
    };
    let own_list = each(positions, move |position| {
        position.list_moves(&mut list);
        black_box(&list).len() as u64
    });
    let mut own_rng = rng(1);
    let mut plain_rng = rng(1);
    let mut list = List::EMPTY;
    let own_playout = each(&positions[..roots], move |&(mut position)| {
        random::playout(black_box(&mut position), PLAYOUT_MOVES, &mut own_rng).into()
    });
    let plain_playout = each(&plain[..roots], move |&(mut board)| {
        let mut step = |_: &u32| {
            board.list(&mut list);
            (list.len > 0)
                .then(|| {
                    board = board
                        .after(list.moves[random::below(list.len as u32, &mut plain_rng) as usize])
                })
                .is_some()
        };
        (0..PLAYOUT_MOVES).take_while(&mut step).count() as u64
    });
    let own_perft = each(&positions[..roots], |position| position.perft(2).unwrap_or(0));
    [
        // The baseline counts by listing.
        ("count", [each(positions, |position| position.count_moves() as u64), plain_list()]),
        ("list", [own_list, plain_list()]),
        ("perft", [own_perft, each(&plain[..roots], move |board| board.perft(&mut lists))]),
        ("playout", [own_playout, plain_playout]),
    ]
}

/// The loops that callers write, and the ways to ask for routes.
pub(crate) fn dames_loops(positions: &[Position]) -> [Pair; 3] {
    let plain: Vec<baseline::dames::Board> =
        positions.iter().map(baseline::dames::Board::of).collect();
    let mut list = List::EMPTY;
    let plain_loop = each(&plain[..], move |board| {
        board.list(&mut list);
        for &chosen in &list.moves[..list.len] {
            black_box(chosen);
        }
        list.len as u64
    });
    let own_loop = each(positions, |position| {
        let mut moves = 0;
        for chosen in position.legal_moves() {
            black_box(chosen);
            moves += 1;
        }
        moves
    });

    let plain_routes = || {
        each(&plain[..], |board| {
            let mut holes = 0;
            board.routes(|route| holes += black_box(route).len() as u64);
            holes
        })
    };
    let all_at_once = each(positions, |position| {
        position.routes().map(|route| black_box(route.holes()).len() as u64).sum()
    });
    let one_by_one = each(positions, |position| {
        let mut holes = 0;
        for chosen in position.legal_moves() {
            let route = position.route(chosen).expect("the move is legal");
            holes += black_box(route.holes()).len() as u64;
        }
        holes
    });
    [
        ("loop", [own_loop, plain_loop]),
        ("routes", [all_at_once, plain_routes()]),
        ("route by route", [one_by_one, plain_routes()]),
    ]
}

pub(crate) fn puluc() -> [Pair; 4] {
    use baseline::puluc::Board;
    let mut dice = rng(1);
    let thrown = (0..40).cycle().filter_map(|moves| {
        let mut position = puluc::Position::start(puluc::Rules::default());
        random::playout(&mut position, moves, &mut dice);
        position.roll(&mut dice).ok().map(|roll| (position, (Board::of(&position), roll.score())))
    });
    let (thrown, plain): (Vec<puluc::Position>, Vec<(Board, u8)>) =
        thrown.take(scaled(16_384)).unzip();
    let roots: Vec<puluc::Position> = thrown
        .iter()
        .step_by(16)
        .map(|position| position.with_mover(position.side_to_play()))
        .collect();
    let plain_roots: Vec<Board> = roots.iter().map(Board::of).collect();
    let mut list = [puluc::Move::PASS; 10];
    let mut moves = [[0; 2]; 10];
    let plain_list =
        || each(&plain[..], move |(board, score)| board.list(*score, black_box(&mut moves)) as u64);
    let own_list = each(&thrown[..], move |position| {
        black_box(&mut list)
            .iter_mut()
            .zip(position.legal_moves())
            .map(|(slot, next)| *slot = next)
            .count() as u64
    });
    let mut own_rng = rng(2);
    let mut plain_rng = rng(2);
    // Both play the same games, since they list in one order and draw alike.
    let own_playout = each(&roots[..], move |&(mut position)| {
        random::playout(&mut position, u32::MAX, &mut own_rng).into()
    });
    let plain_playout = each(&plain_roots[..], move |&(mut board)| {
        let mut step = |_: &u32| {
            if board.is_over() {
                return false;
            }
            let score = [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 5]
                [random::below(16, &mut plain_rng) as usize];
            let len = board.list(score, &mut moves);
            board = board.after(moves[random::below(len as u32, &mut plain_rng) as usize]);
            true
        };
        (0..).take_while(&mut step).count() as u64
    });
    [
        ("count", [each(&thrown[..], |position| position.count_moves() as u64), plain_list()]),
        ("list", [own_list, plain_list()]),
        (
            "perft",
            [
                each(roots, |position| position.perft(3).unwrap_or(0)),
                each(plain_roots, |board| board.perft(3)),
            ],
        ),
        ("playout", [own_playout, plain_playout]),
    ]
}

/// All that a learner asks of the `Encoding` for one move: an observation, a mask, a checked move
/// by its index, any throw, and the returns. The indexes are drawn beforehand, as a policy's part.
pub(crate) fn single_steps<G: Encoding + 'static>(start: G) -> Job {
    let mut rng = rng(1);
    let mut inputs = Vec::new();
    while inputs.len() < scaled(8000) {
        let mut position = start;
        for _ in 0..EPISODE_MOVES {
            let Some(action) = random::action(&position, &mut rng) else { break };
            inputs.extend(position.action_index(action).map(|index| (position, index)));
            position.apply_unchecked(action);
        }
    }
    let mut observation = vec![0.0; start.observation_len()];
    let mut mask = vec![false; start.action_space()];
    each(inputs, move |&(mut position, index)| {
        position.write_observation(&mut observation).expect("the buffer fits");
        position.write_action_mask(&mut mask).expect("the buffer fits");
        position
            .apply(position.action_at(index).expect("the move is legal"))
            .expect("the move is legal");
        if position.turn() == Turn::Chance {
            position
                .apply_unchecked(random::action(&position, &mut rng).expect("the dice can fall"));
        }
        black_box((position.returns(), &observation, &mask));
        1
    })
}

/// Steps of a batch on one thread, once its games are out of the opening. The actions are drawn
/// beforehand here too, and are far more than the branch predictor can learn.
pub(crate) fn batch_steps<G: CompactEncoding + 'static>(start: G, games: usize) -> Job {
    let mut batch =
        Batch::new(start, games, 1).expect("the game goes on").with_move_limit(EPISODE_MOVES);
    let mut rng = rng(1);
    let mut step_at_random = |batch: &mut Batch<G>| {
        let legal = (0..games).map(|game| batch.actions(game));
        let actions: Vec<u16> = legal
            .map(|legal| legal[random::below(legal.len() as u32, &mut rng) as usize])
            .collect();
        batch.step(&actions).expect("the actions are legal");
        actions
    };
    (0..scaled(100)).for_each(|_| _ = step_at_random(&mut batch));
    let first = batch.clone();
    let script: Vec<Vec<u16>> =
        (0..scaled(1 << 21).div_ceil(games)).map(|_| step_at_random(&mut batch)).collect();
    let mut played = 0;
    let steps = scaled(32_768).div_ceil(games);
    let mut step = move || {
        if played % script.len() == 0 {
            batch = first.clone();
        }
        batch.step(&script[played % script.len()]).expect("the actions are legal");
        played += 1;
        black_box(batch.observations()).len() as u64
    };
    Job { items: steps * games, run: Box::new(move || (0..steps).map(|_| step()).sum()) }
}
