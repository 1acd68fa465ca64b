//! Tests the observations and the action indexes that models are trained on.

use dames_chinoises::game_core::{CompactEncoding, Encoding};
use dames_chinoises::{Hole, Position, Symmetry};

use crate::common::{any_position, any_rules, for_each_case, parse_move, start};

const ACTION_SPACE: usize = 14_642;

/// Returns the six planes of an observation. The buffer starts with a value that none has.
fn observe(position: &Position) -> Vec<f32> {
    let mut planes = vec![9.0; 6 * Hole::COUNT];
    position.write_observation(&mut planes).unwrap();
    planes
}

/// Returns the plane of the peg that the mover sees in a hole of the turned board.
fn plane_at(position: &Position, hole: Hole) -> Option<usize> {
    let view = position.mover().unwrap().viewpoint();
    let colour = position.colour_at(hole.transformed(view.inverse()))?;
    Some(colour.transformed(view).index())
}

#[test]
fn an_observation_is_the_same_from_every_seat() {
    let mut position = start(3, "");
    position.play(parse_move("d1-e5")).unwrap();
    let planes = observe(&position);
    assert_eq!(planes[..11], [1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0]);

    let peg_counts: Vec<f32> = planes.chunks(Hole::COUNT).map(|plane| plane.iter().sum()).collect();
    assert_eq!(peg_counts, [10.0, 0.0, 10.0, 0.0, 10.0, 0.0]);
    assert_eq!(observe(&position.transformed(Symmetry::rotation(1))), planes);
}

#[test]
fn a_buffer_of_the_wrong_length_is_refused() {
    let position = start(3, "");
    assert!(position.write_observation(&mut [0.0; 5]).is_err());
    assert!(position.write_action_mask(&mut []).is_err());
}

#[test]
fn an_action_index_counts_origins_and_then_destinations() {
    let position = start(2, "");
    assert_eq!(position.action_index(parse_move("d1-e5")), Some(6 * 121 + 14));
    assert_eq!(position.action_at(ACTION_SPACE), None);
}

#[test]
fn both_observations_and_the_mask_show_the_turned_board() {
    for_each_case(150, any_position(any_rules()), |position| {
        for (plane, values) in observe(&position).chunks(Hole::COUNT).enumerate() {
            for (hole, &value) in Hole::ALL.into_iter().zip(values) {
                assert_eq!(value, f32::from(plane_at(&position, hole) == Some(plane)));
            }
        }

        let mut bytes = vec![9; position.compact_len()];
        position.write_compact(&mut bytes).unwrap();
        let holes = position.rules().board().holes().iter();
        let marks = holes.map(|hole| plane_at(&position, hole).map_or(0, |plane| plane as u8 + 1));
        assert_eq!(bytes, Vec::from_iter(marks));

        // Each legal action clears its own entry, and none may be left.
        let mut mask = vec![true; ACTION_SPACE];
        position.write_action_mask(&mut mask).unwrap();
        for index in position.action_indexes() {
            assert!(mask[index]);
            mask[index] = false;
        }
        assert!(!mask.contains(&true));
    });
}
