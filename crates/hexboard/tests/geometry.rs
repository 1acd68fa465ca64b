//! The grid, the star and sets of holes.

use std::collections::BTreeSet;

use hexboard::{Corner, Direction, Hex, Hole, HoleSet, ParseHoleError, Symmetry};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn hole(name: &str) -> Hole {
    name.parse().unwrap()
}

fn any_hex() -> impl Strategy<Value = Hex> {
    (-40..40, -40..40).prop_map(|(q, r)| Hex::new(q, r))
}

fn any_holes() -> impl Strategy<Value = BTreeSet<Hole>> {
    prop::collection::btree_set(prop::sample::select(&Hole::ALL[..]), 0..90)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn geometry_commutes_with_translation(a in any_hex(), b in any_hex(), q: i32, r: i32, radius in 0..6u16) {
        let far = Hex::new(q, r);
        prop_assert_eq!((a + far).distance(b + far), a.distance(b));
        prop_assert_eq!((a + far).direction_to(b + far), a.direction_to(b));
        prop_assert!((a + far).line_to(b + far).eq(a.line_to(b).map(|cell| cell + far)));
        prop_assert!((a + far).ring(radius).eq(a.ring(radius).map(|cell| cell + far)));
    }

    #[test]
    fn a_line_is_a_shortest_walk(a in any_hex(), b in any_hex()) {
        let line: Vec<_> = a.line_to(b).collect();
        prop_assert_eq!((line[0], line[line.len() - 1]), (a, b));
        prop_assert_eq!(line.len() as u32, a.distance(b) + 1);
        prop_assert!(line.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    }

    #[test]
    fn a_ring_holds_every_cell_at_its_radius(centre in any_hex(), radius in 0..9u16) {
        let ring: BTreeSet<_> = centre.ring(radius).collect();
        prop_assert_eq!(ring.len(), (6 * usize::from(radius)).max(1));
        prop_assert!(ring.iter().all(|cell| cell.distance(centre) == u32::from(radius)));
    }

    #[test]
    fn symmetries_form_a_group_that_keeps_distances(a in any_hex(), b in any_hex()) {
        for first in Symmetry::ALL {
            prop_assert_eq!(a.transformed(first).distance(b.transformed(first)), a.distance(b));
            prop_assert_eq!(a.transformed(first).transformed(first.inverse()), a);
            for second in Symmetry::ALL {
                prop_assert_eq!(a.transformed(first).transformed(second), a.transformed(first.then(second)));
            }
        }
    }

    #[test]
    fn sets_behave_as_ordered_sets(a in any_holes(), b in any_holes()) {
        let (x, y): (HoleSet, HoleSet) = (a.iter().copied().collect(), b.iter().copied().collect());
        prop_assert!((x | y).iter().eq(&a | &b));
        prop_assert!((x & y).iter().eq(&a & &b));
        prop_assert!((x ^ y).iter().eq(&a ^ &b));
        prop_assert!((x - y).iter().rev().eq((&a - &b).into_iter().rev()));
        prop_assert_eq!((x.len(), (!x).len()), (a.len(), 121 - a.len()));
        prop_assert_eq!((x.is_subset(y), x.is_disjoint(y)), (a.is_subset(&b), a.is_disjoint(&b)));
        prop_assert!(Hole::ALL.iter().all(|h| x.contains(*h) == a.contains(h)));
    }
}

#[test]
fn holes_round_trip_through_names_indexes_and_cells() {
    for (index, h) in Hole::ALL.into_iter().enumerate() {
        assert_eq!(h.index(), index);
        assert_eq!(hole(&format!(" {} ", h.to_string().to_uppercase())), h);
        assert_eq!(Hole::at(h.hex()), Some(h));
        let around = Direction::ALL.into_iter().filter_map(|direction| h.neighbour(direction));
        assert_eq!(h.neighbours(), around.collect());
    }
    assert_eq!((hole("a1").index(), hole("i5"), hole("q1").index()), (0, Hole::CENTRE, 120));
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
        assert_eq!((corner.holes().len(), corner.holes_with_front_row().len()), (10, 15));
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
    assert_eq!((hole("a1").hex().doubled(), hole("e1").hex().doubled()), ((0, -8), (-12, -4)));
}

#[cfg(feature = "serde")]
#[test]
fn stored_shapes_are_pinned_and_validated() {
    let set = HoleSet::from(hole("q1")).with(hole("a1"));
    let value =
        (Hex::new(2, -1), hole("d1"), set, Symmetry::MIRROR, Corner::LowerLeft, Direction::West);
    let json = r#"[{"q":2,"r":-1},6,[0,120],6,"lower-left","west"]"#;
    let bytes = [4, 1, 6, 2, 0, 120, 6, 4, 3];
    assert_eq!(serde_json::to_string(&value).unwrap(), json);
    assert_eq!(postcard::to_allocvec(&value).unwrap(), bytes);
    assert_eq!(value, serde_json::from_str(json).unwrap());
    assert_eq!(value, postcard::from_bytes(&bytes).unwrap());
    assert!(serde_json::from_str::<Hole>("121").is_err());
    assert!(postcard::from_bytes::<HoleSet>(&[1, 121]).is_err());
    assert!(serde_json::from_str::<Symmetry>("12").is_err());
}
