//! Plays either game against the computer: `table dames`, `table puluc`, or `table FILE` to resume.

use std::hash::{BuildHasher, RandomState};
use std::{env, error::Error, fs, io, io::Write};

use game_session::{Event, Language, Level, Limits, Next, Offer, Player, Request, Session};
use game_session::{dames_chinoises, puluc};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = RandomState::new().hash_one(0);
    let mut session = match env::args().nth(1).as_deref() {
        None | Some("dames") => {
            Session::new(dames_chinoises::Position::start(2, Default::default())?, seed)
        }
        Some("puluc") => Session::new(puluc::Position::start(Default::default()), seed),
        Some(file) => Session::open(&fs::read(file)?, seed)?,
    };
    let mut lines = io::stdin().lines();
    loop {
        let events = match session.next() {
            Next::Automatic => session.advance()?,
            Next::Move(player) => {
                let board = session.position().diagram();
                println!("{board}A move, hint, undo, draw, resign or save FILE?");
                let Some(line) = lines.next().transpose()? else { return Ok(()) };
                match obey(&mut session, player, line.trim()) {
                    Ok(events) => events,
                    Err(refusal) => {
                        println!("{refusal}");
                        continue;
                    }
                }
            }
            _ => return Ok(()),
        };
        for event in &events {
            println!("{}", session.describe(event, Language::English));
        }
    }
}

/// Does what the player typed, and returns the events to show.
fn obey(session: &mut Session, player: Player, line: &str) -> Result<Vec<Event>, Box<dyn Error>> {
    match line.split_once(' ').unwrap_or((line, "")) {
        ("hint", _) => {
            for hint in session.hints(3, Limits::level(Level::Expert))? {
                println!("{} wins {:.0}% of the time", hint.first, 100.0 * hint.chance);
            }
        }
        ("undo", _) => session.undo()?,
        ("save", file) => {
            let text = session.to_text()?;
            fs::File::create_new(file.trim())?.write_all(text.as_bytes())?;
            println!("Saved.");
        }
        ("draw", _) => return Ok(session.act_as(player, &Request::Offer(Offer::Draw))?),
        ("resign", _) => return Ok(session.act_as(player, &Request::Resign)?),
        _ => return Ok(session.act_as(player, &Request::Play(line.into()))?),
    }
    Ok(Vec::new())
}
