//! Compares the rules with the plain reference, and tests laws that every game keeps.

use proptest::prelude::*;
use puluc::game_core::{CompactEncoding, Encoding, Game, Player, conformance, random};
use puluc::{Action, Colour, Dice, Move, Position, Rules};

use crate::common::{any_position, any_rules, for_each_case, plain::Plain, rng};

/// Returns the position after each possible throw. A finished game has none.
fn after_each_throw(position: Position) -> Vec<Position> {
    let mut positions = Vec::new();
    for (score, _) in position.rules().dice().scores() {
        let mut thrown = position;
        if thrown.throw(score).is_ok() {
            positions.push(thrown);
        }
    }
    positions
}

#[test]
fn moves_and_their_results_are_those_of_the_plain_reference() {
    for_each_case(2000, any_position(any_rules()), |position| {
        let plain = Plain::of(&position);
        assert_eq!(position.is_over(), plain.is_over());
        assert_eq!(position.perft(2), Ok(plain.perft(2)));

        for thrown in after_each_throw(position) {
            let expected = plain.moves(thrown.score().unwrap());
            assert!(thrown.legal_moves().iter().eq(expected.iter().map(|&(chosen, _)| chosen)));
            for (chosen, expected_next) in expected {
                let mut next = thrown;
                next.play(chosen).unwrap();
                assert!(expected_next.matches(&next), "{chosen} gives {next}");
                assert_eq!(Position::parse(&next.to_string(), next.rules()), Ok(next));
            }
        }
    });
}

#[test]
fn pieces_are_conserved_and_the_effect_accounts_for_them() {
    for_each_case(2000, any_position(any_rules()), |position| {
        for thrown in after_each_throw(position) {
            for chosen in thrown.legal_moves() {
                check_effect(thrown, chosen);
            }
        }
    });
}

/// Checks the effect of a move against the pieces before and after it.
fn check_effect(before: Position, chosen: Move) {
    let mover = before.side_to_play();
    let opponent = mover.opposite();
    let mut after = before;
    let effect = after.play(chosen).unwrap();

    assert_eq!(after.remaining(mover), before.remaining(mover));
    assert_eq!(after.remaining(opponent) + effect.removed(), before.remaining(opponent));
    let entered = u8::from(effect.entered());
    assert_eq!(after.waiting(mover) + entered, before.waiting(mover) + effect.returned());

    let landed_on = chosen.destination().and_then(|square| before.pile_at(square));
    assert_eq!(effect.captured(), landed_on.map_or(0, |pile| pile.count(opponent)));
    assert_eq!(effect.recaptured(), landed_on.map_or(0, |pile| pile.count(mover)));
}

#[test]
fn the_colours_mirror_each_other() {
    for_each_case(2000, any_position(any_rules()), |position| {
        assert_eq!(position.mirrored().mirrored(), position);
        assert_eq!(position.mirrored().winner(), position.winner().map(Colour::opposite));
        assert_eq!(position.mirrored().perft(3), position.perft(3));
    });
}

#[test]
fn the_compact_observation_holds_what_the_planes_do() {
    for_each_case(2000, any_position(any_rules()), |position| {
        let mut values = vec![0.0; position.observation_len()];
        position.write_observation(&mut values).unwrap();
        let mut bytes = vec![9; position.compact_len()];
        position.write_compact(&mut bytes).unwrap();

        let [_, squares] = position.observation_shape();
        for square in 0..squares {
            let plane = |index: usize| values[index * squares + square];
            let row = |index: usize| f32::from(bytes[index * squares + square]);
            assert_eq!(row(0), plane(0) + 2.0 * plane(1));
            assert_eq!(row(1), plane(2));
            assert_eq!(row(2), plane(3));
        }
    });
}

#[test]
fn a_pass_never_arises_under_the_default_rules() {
    for_each_case(2000, any_position(Just(Rules::default())), |position| {
        for thrown in after_each_throw(position) {
            assert!(!thrown.is_legal(Move::PASS));
            assert!(thrown.count_moves() > 0);
        }
    });
}

#[test]
fn random_games_end() {
    for_each_case(200, (any_rules(), any::<u64>()), |(rules, seed)| {
        let mut position = Position::start(rules.with_dice(Dice::default()));
        random::playout(&mut position, 100_000, &mut rng(seed));
        assert!(position.winner().is_some());
        assert_eq!(position.returns(), Player::ALL.map(|player| position.payoff(player)));
    });
}

#[test]
fn the_check_and_the_generator_agree_on_every_pair() {
    // The squares run past the longest board, and past the 32 bits of a set of squares.
    let squares: Vec<u8> = (0..34).chain([255]).collect();
    let mut candidates = vec![Move::PASS];
    for &from in &squares {
        candidates.extend(squares.iter().map(|&to| Move::new(from, to)));
    }

    for_each_case(200, any_position(any_rules()), |before_throw| {
        for position in after_each_throw(before_throw).into_iter().chain([before_throw]) {
            let listed: Vec<Move> = position.legal_moves().into_iter().collect();
            for &candidate in &candidates {
                let is_listed = listed.contains(&candidate);
                let mut copy = position;
                assert_eq!(copy.play(candidate).is_ok(), is_listed);
                if !is_listed {
                    assert_eq!(copy, position);
                }
            }
        }
    });
}

#[test]
fn the_conformance_suite_passes() {
    for_each_case(200, (any_position(any_rules()), any::<u64>()), |(start, seed)| {
        assert_eq!(conformance::check_rules(start, 100, &mut rng(seed)), Ok(()));
        assert_eq!(conformance::check_notation(start, 101, &mut rng(seed)), Ok(()));
        assert_eq!(conformance::check_encoding(start, 100, &mut rng(seed)), Ok(()));
        assert_eq!(conformance::check_compact_encoding(start, 100, &mut rng(seed)), Ok(()));
    });
}

#[test]
fn rolls_and_lots_come_up_as_often_as_their_weights() {
    let mut rng = rng(1);
    let start = Position::default();
    // Each array counts the scores from 0 to 5, for one of the two ways to throw.
    let mut rolled = [0_u32; 6];
    let mut drawn = [0_u32; 6];
    for _ in 0..160_000 {
        let mut position = start;
        let roll = position.roll(&mut rng).unwrap();
        // A score of 5 is the throw with no domed face.
        let domed_faces = roll.faces().into_iter().filter(|&is_domed| is_domed).count();
        assert_eq!(domed_faces, usize::from(roll.score() % 5));
        rolled[usize::from(roll.score())] += 1;

        let Some(Action::Throw(score)) = random::action(&start, &mut rng) else {
            panic!("the first action is a throw");
        };
        drawn[usize::from(score)] += 1;
    }

    // To the nearest 2,000, each count is five times the weight of its score.
    for counts in [rolled, drawn] {
        assert_eq!(counts.map(|count| (count + 1000) / 2000), [0, 20, 30, 20, 5, 5]);
    }
    let reds = (0..10_000).filter(|_| Colour::draw(&mut rng) == Colour::Red).count();
    assert!((4800..5200).contains(&reds));
}
