//! Prints the moves of a position peg by peg, and then the chain with the most jumps.

use dames_chinoises::{Jumps, Position, Rules};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = "1/A1/AA1/1AAA/5A7/5AA5/5A5/4D5/4D4/5D4/4D1D4/12/6D6/D2D/D2/1D/1 A";
    let position = Position::parse(text, Rules::default().with_jumps(Jumps::Symmetry))?;
    let moves = position.legal_moves();
    println!("{} moves", moves.len());
    for (peg, destinations) in moves.by_peg() {
        println!("{peg} can go to {destinations:?}");
    }

    let longest = position.routes().max_by_key(|route| route.hops().len());
    let longest = longest.ok_or("the game is over")?;
    println!("\n{}\nThe longest chain is {longest}:", position.diagram().with_route(longest));
    for hop in longest.hops() {
        if let Some(over) = hop.over {
            println!("from {} over {over} to {}", hop.from, hop.to);
        }
    }
    Ok(())
}
