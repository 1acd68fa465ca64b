//! The moves of a position, peg by peg, and the route of the longest.

use dames_chinoises::{Jumps, Position, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = "1/A1/AA1/1AAA/5A7/5AA5/5A5/4D5/4D4/5D4/4D1D4/12/6D6/D2D/D2/1D/1 A";
    let position = Position::parse(text, Rules::default().with_jumps(Jumps::Symmetry))?;
    let moves = position.legal_moves();
    println!("{} moves", moves.len());
    for (peg, destinations) in moves.by_peg() {
        println!("{peg} can go to {destinations:?}");
    }

    let length = |(from, to): (dames_chinoises::Hole, _)| from.distance(to);
    let longest = moves.iter().max_by_key(|candidate| candidate.ends().map(length));
    let route = position.route(longest.ok_or("the game is over")?)?;
    println!("\n{}\nThe longest is {route}.", position.diagram().with_route(route));
    Ok(())
}
