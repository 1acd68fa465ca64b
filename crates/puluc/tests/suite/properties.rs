//! The rules against the plain reference, and laws that every game keeps.

use crate::common::{any_position, any_rules, plain::Plain, rng, seeded};
use proptest::prelude::*;
use puluc::game_core::{CompactEncoding, Encoding, Game, Player, conformance, random};
use puluc::{Colour, Move, Position, Rules};

/// The position after each possible throw.
fn thrown(position: Position) -> impl Iterator<Item = Position> {
    position.rules().dice().scores().filter_map(move |(score, _)| {
        let mut next = position;
        next.throw(score).ok().map(|()| next)
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn moves_and_their_results_are_those_of_the_plain_reference(position in any_position(any_rules())) {
        let plain = Plain::of(&position);
        prop_assert_eq!((position.is_over(), position.perft(2)), (plain.is_over(), Ok(plain.perft(2))));
        for position in thrown(position) {
            let expected = plain.moves(position.score().unwrap());
            prop_assert!(position.legal_moves().iter().eq(expected.iter().map(|pair| pair.0)));
            for (chosen, expected) in expected {
                let mut next = position;
                next.play(chosen).unwrap();
                prop_assert!(expected.matches(&next), "{chosen} gives {next}");
                prop_assert_eq!(Position::parse(&next.to_string(), next.rules()), Ok(next));
            }
        }
    }

    #[test]
    fn pieces_are_conserved_and_the_effect_accounts_for_them(position in any_position(any_rules())) {
        let (own, enemy) = (position.side_to_play(), position.side_to_play().opposite());
        for before in thrown(position) {
            for chosen in before.legal_moves() {
                let mut after = before;
                let effect = after.play(chosen).unwrap();
                prop_assert_eq!(after.remaining(own), before.remaining(own));
                prop_assert_eq!(after.remaining(enemy) + effect.removed(), before.remaining(enemy));
                prop_assert_eq!(after.waiting(own) + u8::from(effect.entered()), before.waiting(own) + effect.returned());
                let hit = chosen.destination().and_then(|square| before.pile_at(square));
                prop_assert_eq!([effect.captured(), effect.recaptured()], [enemy, own].map(|c| hit.map_or(0, |pile| pile.count(c))));
            }
        }
    }

    #[test]
    fn the_colours_mirror_each_other(position in any_position(any_rules())) {
        prop_assert_eq!(position.mirrored().mirrored(), position);
        prop_assert_eq!(position.mirrored().winner(), position.winner().map(Colour::opposite));
        prop_assert_eq!(position.mirrored().perft(3), position.perft(3));
    }

    #[test]
    fn the_compact_observation_holds_what_the_planes_do(position in any_position(any_rules())) {
        let (mut planes, mut bytes) = (vec![0.0; position.observation_len()], vec![9; position.compact_len()]);
        position.write_observation(&mut planes).unwrap();
        position.write_compact(&mut bytes).unwrap();
        let squares = position.observation_shape()[1];
        let tops = (0..squares).map(|square| planes[square] + 2.0 * planes[squares + square]);
        let expected = tops.chain(planes[2 * squares..4 * squares].iter().copied());
        prop_assert!(bytes[..3 * squares].iter().map(|&byte| f32::from(byte)).eq(expected));
    }

    #[test]
    fn a_pass_never_arises_under_the_default_rules(position in any_position(Just(Rules::default()))) {
        prop_assert!(thrown(position).all(|position| !position.is_legal(Move::PASS) && position.count_moves() > 0));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn random_games_end(rules in any_rules(), seed: u64) {
        let mut position = Position::start(rules.with_dice(Default::default()));
        random::playout(&mut position, 100_000, &mut rng(seed));
        prop_assert!(position.winner().is_some());
        prop_assert_eq!(position.returns(), Player::ALL.map(|player| position.payoff(player)));
    }

    #[test]
    fn the_check_and_the_generator_agree_on_every_pair(position in any_position(any_rules())) {
        for position in thrown(position).chain([position]) {
            let listed: Vec<Move> = position.legal_moves().into_iter().collect();
            let squares = || (0..34).chain([255]);
            for candidate in squares().flat_map(|from| squares().map(move |to| Move::new(from, to))).chain([Move::PASS]) {
                let mut copy = position;
                prop_assert_eq!(copy.play(candidate).is_ok(), listed.contains(&candidate));
                prop_assert!(listed.contains(&candidate) || copy == position);
            }
        }
    }

    #[test]
    fn the_conformance_suite_passes(start in any_position(any_rules()), seed: u64) {
        prop_assert_eq!(conformance::check_rules(start, 100, &mut rng(seed)), Ok(()));
        prop_assert_eq!(conformance::check_notation(start, 101, &mut rng(seed)), Ok(()));
        prop_assert_eq!(conformance::check_encoding(start, 100, &mut rng(seed)), Ok(()));
        prop_assert_eq!(conformance::check_compact_encoding(start, 100, &mut rng(seed)), Ok(()));
    }
}

#[test]
fn rolls_and_lots_come_up_as_often_as_their_weights() {
    let (mut rng, mut counts) = (rng(1), [[0_u32; 6]; 2]);
    let start = Position::start(Rules::default());
    for _ in 0..160_000 {
        let roll = { start }.roll(&mut rng).unwrap();
        assert_eq!(
            roll.faces().iter().filter(|&&is_domed| is_domed).count(),
            usize::from(roll.score() % 5)
        );
        counts[0][usize::from(roll.score())] += 1;
        counts[1]
            [random::action(&start, &mut rng).unwrap().to_string().parse::<usize>().unwrap()] += 1;
    }
    assert_eq!(
        counts.map(|counts| counts.map(|count| (count + 1000) / 2000)),
        [[0, 20, 30, 20, 5, 5]; 2]
    );
    let reds = (0..10_000).filter(|_| Colour::draw(&mut rng) == Colour::Red).count();
    assert!((4800..5200).contains(&reds));
}
