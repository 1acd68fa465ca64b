//! Does a server's part in a game: it checks the moves that strangers send, stores the game, and
//! loads it again.

use std::error::Error;

use dames_chinoises::{Colour, History, Position, Record, Rules};

/// Plays what a client sent. A refusal changes nothing, and its message is fit for the player.
fn receive(game: &mut History, sender: Colour, text: &str) -> Result<(), Box<dyn Error>> {
    if game.position().mover().is_some_and(|mover| mover != sender) {
        return Err("it is not your turn".into());
    }
    let chosen = game.position().read_move(text)?;
    Ok(game.play(chosen)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let start = Position::start(2, Rules::default())?;
    let mut record = Record::new(History::new(start).with_move_limit(1000));
    record.set_tag("table", "any text, such as <b>#7</b>")?;

    let messages =
        [(Colour::A, "C1 → E7"), (Colour::A, "d1-e5"), (Colour::D, "n1-k5"), (Colour::D, "n1-m5")];
    for (sender, text) in messages {
        match receive(record.history_mut(), sender, text) {
            Ok(()) => println!("{sender} plays {text}"),
            Err(refusal) => println!("{sender} may not play {text}: {refusal}"),
        }
    }

    // A record is plain text through `to_string`, or goes into any serde format.
    let stored = serde_json::to_string(&record)?;
    let loaded: Record = serde_json::from_str(&stored)?;
    assert_eq!(loaded, record);
    println!("\n{loaded}");
    Ok(())
}
