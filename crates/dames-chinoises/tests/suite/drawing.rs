//! Tests the pictures of a position, and what a caller needs in order to draw any board itself.

use dames_chinoises::{Board, Colour, Hole, Pegs, Position, Rules};

use crate::common::{parse_move, puzzle, start};

#[test]
fn the_bounds_touch_the_outermost_holes() {
    for &board in Board::ALL {
        let (width, rows) = match board {
            Board::Star => (12.0, 17.0),
            Board::Star73 => (9.0, 13.0),
            Board::Star37 => (6.0, 9.0),
            Board::Diamond9 => (8.0, 17.0),
            Board::Diamond7 => (6.0, 13.0),
            Board::Diamond5 => (4.0, 9.0),
            _ => panic!("this test has no size for the board {board}"),
        };
        let bounds = board.bounds();
        assert_eq!(bounds.width(), width, "{board}");
        assert_eq!(bounds.left, -width / 2.0, "{board}");
        assert_eq!(bounds.top, -bounds.bottom, "{board}");
        let row_height = 0.75_f32.sqrt();
        assert!((bounds.height() - (rows - 1.0) * row_height).abs() < 1e-4, "{board}");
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

#[test]
fn a_diagram_reads_without_colour_and_keeps_a_title_as_text() {
    let position = puzzle("A: a1, D: b1", "");
    let diagram = position.diagram().with_route(position.route(parse_move("a1-c1")).unwrap());
    let text = diagram.to_string();
    let rows: Vec<Vec<&str>> =
        text.lines().take(3).map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows, [vec!["a", "[A]"], vec!["b", "D", "2"], vec!["c", "[1]", "2", "3"]]);

    let svg = diagram.with_title("</title><script>&\u{1}").svg().to_string();
    assert!(svg.contains("<title>&lt;/title&gt;&lt;script&gt;&amp;\u{fffd}</title>"));
    assert_eq!(svg.matches("<circle").count(), 121);
    assert_eq!(svg.matches("<polyline").count(), 1);
}

/// Returns the value of the first attribute with this name in a piece of SVG.
fn attribute<'svg>(svg: &'svg str, name: &str) -> &'svg str {
    let (_, rest) = svg.split_once(&format!("{name}=\"")).unwrap();
    let (value, _) = rest.split_once('"').unwrap();
    value
}

#[test]
fn a_picture_has_the_holes_of_its_board_and_finds_each_under_its_point() {
    for (&board, colour) in Board::ALL.iter().zip(Colour::ALL.into_iter().cycle()) {
        let diagram = start(2, &format!("board={board}")).diagram().facing(colour);
        let mut found: Vec<Hole> = Vec::new();
        for circle in diagram.svg().to_string().split("<circle").skip(1) {
            let x: f32 = attribute(circle, "cx").parse().unwrap();
            let y: f32 = attribute(circle, "cy").parse().unwrap();
            // The point is off the centre of the hole, as a click would be.
            found.push(diagram.hole_at(x + 9.0, y - 9.0).unwrap());
        }
        assert_eq!(diagram.hole_at(1.0, 1.0), None);

        // The last hole to be drawn is the lowest, where the colour that the board faces starts.
        if board.seats().contains(colour) {
            assert_eq!(found.last(), Some(&board.tip(colour)));
        }
        found.sort();
        assert_eq!(found, Vec::from_iter(board.holes()));
    }
}

/// Returns the points of the triangle that tints the top corner.
fn top_corner_points(rules_text: &str) -> String {
    let svg = start(2, rules_text).diagram().svg().to_string();
    let tint = svg.lines().find(|line| line.contains("opacity=\".2\"")).unwrap();
    attribute(tint, "points").to_owned()
}

#[test]
fn the_shaded_goals_grow_with_the_pegs() {
    // The points are the tip, then the two ends of row d or of row e.
    assert_eq!(top_corner_points("pegs=10"), "280.0,44.4 331.0,132.8 229.0,132.8 ");
    assert_eq!(top_corner_points("pegs=15"), "280.0,44.4 348.0,162.2 212.0,162.2 ");
}
