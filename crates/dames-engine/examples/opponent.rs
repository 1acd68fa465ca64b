//! An opponent in an app: it thinks against a clock, and gives a route to animate.

use std::time::Duration;

use dames_chinoises::{Colour, Position, Rules};
use dames_engine::{Engine, Level, Limits, SystemClock};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut position, mut engine) = (Position::start(2, Rules::default())?, Engine::new());
    while position.winner().is_none()
        && let Some(mover) = position.mover()
    {
        let chosen = if mover == Colour::A {
            // An app would ask its user here.
            engine.choose(&position, Level::Easy, 1)?
        } else {
            engine.search(&position, Limits::time(Duration::from_millis(20), &SystemClock))?.best
        };
        println!("{mover} plays {}", position.route(chosen)?);
        position.play(chosen)?;
    }
    println!("\n{}\n{} is home first.", position.diagram(), position.winner().ok_or("a tie")?);
    Ok(())
}
