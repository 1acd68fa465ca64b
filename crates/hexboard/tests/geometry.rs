//! Tests the grid, the star and sets of holes.

use std::collections::BTreeSet;

use hexboard::{Corner, Direction, Hex, Hole, HoleSet, ParseHoleError, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

/// Picks a cell near the origin.
fn any_hex() -> impl Strategy<Value = Hex> {
    (-40..40, -40..40).prop_map(|(q, r)| Hex::new(q, r))
}

fn any_holes() -> impl Strategy<Value = BTreeSet<Hole>> {
    prop::collection::btree_set(prop::sample::select(&Hole::ALL[..]), 0..90)
}

/// Returns the settings for property tests that try the same cases on every run.
fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn geometry_commutes_with_translation(
        from in any_hex(),
        to in any_hex(),
        q: i32,
        r: i32,
        radius in 0..6u16,
    ) {
        // The shift may be so large that coordinates wrap round.
        let shifted = |cell: Hex| cell + Hex::new(q, r);
        prop_assert_eq!(shifted(from).distance(shifted(to)), from.distance(to));
        prop_assert_eq!(shifted(from).direction_to(shifted(to)), from.direction_to(to));
        prop_assert!(shifted(from).line_to(shifted(to)).eq(from.line_to(to).map(shifted)));
        prop_assert!(shifted(from).ring(radius).eq(from.ring(radius).map(shifted)));
    }

    #[test]
    fn a_line_is_a_shortest_walk(from in any_hex(), to in any_hex()) {
        let line: Vec<Hex> = from.line_to(to).collect();
        prop_assert_eq!(line.first(), Some(&from));
        prop_assert_eq!(line.last(), Some(&to));
        prop_assert_eq!(line.len() as u32, from.distance(to) + 1);
        prop_assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    }

    #[test]
    fn a_ring_holds_every_cell_at_its_radius(centre in any_hex(), radius in 0..9u16) {
        let ring: BTreeSet<Hex> = centre.ring(radius).collect();
        prop_assert_eq!(ring.len(), (6 * usize::from(radius)).max(1));
        prop_assert!(ring.iter().all(|cell| cell.distance(centre) == u32::from(radius)));
    }

    #[test]
    fn symmetries_form_a_group_that_keeps_distances(cell in any_hex(), other in any_hex()) {
        for first in Symmetry::ALL {
            let image = cell.transformed(first);
            prop_assert_eq!(image.distance(other.transformed(first)), cell.distance(other));
            prop_assert_eq!(image.transformed(first.inverse()), cell);
            for second in Symmetry::ALL {
                prop_assert_eq!(image.transformed(second), cell.transformed(first.then(second)));
            }
        }
    }

    #[test]
    fn sets_behave_as_ordered_sets(plain_left in any_holes(), plain_right in any_holes()) {
        let left: HoleSet = plain_left.iter().copied().collect();
        let right: HoleSet = plain_right.iter().copied().collect();

        prop_assert!((left | right).iter().eq(&plain_left | &plain_right));
        prop_assert!((left & right).iter().eq(&plain_left & &plain_right));
        prop_assert!((left ^ right).iter().eq(&plain_left ^ &plain_right));
        let plain_difference = &plain_left - &plain_right;
        prop_assert!((left - right).iter().rev().eq(plain_difference.into_iter().rev()));

        prop_assert_eq!(left.len(), plain_left.len());
        prop_assert_eq!((!left).len(), 121 - plain_left.len());
        prop_assert_eq!(left.is_subset(right), plain_left.is_subset(&plain_right));
        prop_assert_eq!(left.is_disjoint(right), plain_left.is_disjoint(&plain_right));
        for hole in Hole::ALL {
            prop_assert_eq!(left.contains(hole), plain_left.contains(&hole));
        }
    }
}

#[test]
fn holes_round_trip_through_names_indexes_and_cells() {
    for (index, hole) in Hole::ALL.into_iter().enumerate() {
        assert_eq!(hole.index(), index);
        let untidy_name = format!(" {} ", hole.to_string().to_uppercase());
        assert_eq!(untidy_name.parse(), Ok(hole));
        assert_eq!(Hole::at(hole.hex()), Some(hole));
        let around = Direction::ALL.into_iter().filter_map(|direction| hole.neighbour(direction));
        assert_eq!(hole.neighbours(), around.collect());
    }

    assert_eq!(hole("a1").index(), 0);
    assert_eq!(hole("i5"), Hole::CENTRE);
    assert_eq!(hole("q1").index(), 120);
    assert_eq!(Hole::from_index(121), None);
    assert_eq!(Hole::at(Hex::new(i32::MAX, 3)), None);
}

#[test]
fn bad_names_say_what_is_wrong() {
    let error = |text: &str| text.parse::<Hole>().unwrap_err();
    assert_eq!(error("r1"), ParseHoleError::NoSuchRow('r'));
    for text in ["b0", "b3", "b99999999999999999999999"] {
        assert_eq!(error(text), ParseHoleError::OutsideRow { row: 'b', length: 2 });
    }
    for text in ["", "e", "5", "é5", "e+5", "e5x"] {
        assert_eq!(error(text), ParseHoleError::Malformed);
    }
}

#[test]
fn corners_go_clockwise_and_follow_the_symmetries() {
    assert_eq!(Corner::ALL.map(Corner::tip), ["a1", "e13", "m13", "q1", "m1", "e1"].map(hole));
    for corner in Corner::ALL {
        assert_eq!(corner.holes().len(), 10);
        assert_eq!(corner.holes_with_front_row().len(), 15);
        assert_eq!(corner.opposite().tip().hex(), -corner.tip().hex());
        for symmetry in Symmetry::ALL {
            assert_eq!(corner.holes().transformed(symmetry), corner.transformed(symmetry).holes());
        }
    }
}

#[test]
fn drawing_puts_neighbours_one_apart() {
    for cell in Hex::ORIGIN.neighbours() {
        let (x, y) = cell.centre();
        assert!((x.hypot(y) - 1.0).abs() < 1e-6);
    }
    assert_eq!(hole("a1").hex().doubled(), (0, -8));
    assert_eq!(hole("e1").hex().doubled(), (-12, -4));
}

#[cfg(feature = "serde")]
#[test]
fn stored_shapes_are_pinned_and_validated() {
    let set = HoleSet::from(hole("q1")).with(hole("a1"));
    let one_of_each_type =
        (Hex::new(2, -1), hole("d1"), set, Symmetry::MIRROR, Corner::LowerLeft, Direction::West);

    let json = r#"[{"q":2,"r":-1},6,[0,120],6,"lower-left","west"]"#;
    assert_eq!(serde_json::to_string(&one_of_each_type).unwrap(), json);
    assert_eq!(one_of_each_type, serde_json::from_str(json).unwrap());

    let bytes = [4, 1, 6, 2, 0, 120, 6, 4, 3];
    assert_eq!(postcard::to_allocvec(&one_of_each_type).unwrap(), bytes);
    assert_eq!(one_of_each_type, postcard::from_bytes(&bytes).unwrap());

    assert!(serde_json::from_str::<Hole>("121").is_err());
    assert!(postcard::from_bytes::<HoleSet>(&[1, 121]).is_err());
    assert!(serde_json::from_str::<Symmetry>("12").is_err());
}
