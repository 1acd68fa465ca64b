//! An opponent in an app: it thinks against a clock, and gives a route to animate.

use std::time::Duration;

use dames_chinoises::{Colour, Position, Rules};
use dames_engine::{Engine, Level, Limits, SystemClock};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut position = Position::start(2, Rules::default())?;
    let mut engine = Engine::new();
    let time_per_move = Limits::time(Duration::from_millis(20), &SystemClock);

    while position.winner().is_none()
        && let Some(mover) = position.mover()
    {
        let chosen = if mover == Colour::A {
            // An app would ask its user here. The Easy level stands in for that user.
            engine.choose(&position, Level::Easy, 1)?
        } else {
            engine.search(&position, time_per_move)?.best
        };
        println!("{mover} plays {}", position.route(chosen)?);
        position.play(chosen)?;
    }

    let winner = position.winner().ok_or("a tie")?;
    println!("\n{}\n{winner} is home first.", position.diagram());
    Ok(())
}
