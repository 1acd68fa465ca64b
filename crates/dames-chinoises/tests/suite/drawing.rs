//! What somebody needs in order to draw any board.

use dames_chinoises::{Board, Pegs, Position, Rules};

#[test]
fn the_bounds_touch_the_outermost_holes() {
    let sizes = [(12.0, 17.0), (9.0, 13.0), (6.0, 9.0), (8.0, 17.0), (6.0, 13.0), (4.0, 9.0)];
    for (board, (width, rows)) in Board::ALL.iter().zip(sizes) {
        let bounds = board.bounds();
        assert_eq!(
            (bounds.width(), bounds.left, bounds.top),
            (width, -width / 2.0, -bounds.bottom)
        );
        assert!((bounds.height() - (rows - 1.0) * 0.75_f32.sqrt()).abs() < 1e-4, "{board}");
    }
}

#[test]
fn each_start_and_goal_is_the_triangle_at_a_tip_of_the_board() {
    for &board in Board::ALL {
        for &pegs in Pegs::ALL {
            let rules = Rules::default().with_board(board).with_pegs(pegs);
            for position in (2..=6).filter_map(|players| Position::start(players, rules).ok()) {
                for colour in position.seats() {
                    let mut holes = Vec::from_iter(board.holes());
                    holes.sort_by_key(|hole| hole.distance(board.tip(colour)));
                    let triangle = holes[..pegs.count()].iter().copied().collect();
                    assert_eq!(rules.start(colour), triangle, "{rules}");
                    assert_eq!(position.pegs(colour), triangle, "{rules}");
                    assert_eq!(rules.goal(colour.opposite()), triangle, "{rules}");
                }
            }
        }
    }
}
