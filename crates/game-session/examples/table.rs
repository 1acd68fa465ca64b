//! Either game against the computer: `table dames`, `table puluc`, or `table FILE` to resume.

use std::hash::{BuildHasher, RandomState};
use std::{env, error::Error, fs, io, io::Write};

use game_session::{Command, Language, Level, Limits, Localize, Next, Refusal, Ruling, Session};
use game_session::{Event, dames_chinoises, puluc};

const LANGUAGE: Language = Language::English;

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
            Next::Over => break,
            Next::Automatic => session.advance(),
            _ => {
                println!(
                    "{}A move, hint, undo, resign or save FILE?",
                    session.position().diagram()
                );
                let Some(line) = lines.next().transpose()? else { break };
                if let Some((Command::Save, file)) = Command::read(&line) {
                    println!(
                        "{}",
                        save(&session, file)
                            .map_or_else(|error| error.to_string(), |()| "Saved.".into())
                    );
                    continue;
                }
                obey(&mut session, &line)
            }
        };
        match events {
            Ok(events) => {
                events.iter().for_each(|event| println!("{}", session.describe(event, LANGUAGE)))
            }
            Err(refusal) => println!("{}", refusal.localized(LANGUAGE)),
        }
    }
    Ok(())
}

fn obey(session: &mut Session, line: &str) -> Result<Vec<Event>, Refusal> {
    match (Command::read(line), session.mover()) {
        (Some((Command::Resign, _)), Some(mover)) => return session.rule(Ruling::Resign(mover)),
        (Some((Command::Undo, _)), _) => session.undo()?,
        (Some((Command::Hint, _)), _) => {
            for hint in session.hints(3, Limits::level(Level::Expert))? {
                println!("{} wins {:.0}% of the time", hint.first, 100.0 * hint.chance);
            }
        }
        _ => return session.play(line),
    }
    Ok(Vec::new())
}

fn save(session: &Session, file: &str) -> Result<(), Box<dyn Error>> {
    let text = session.to_text()?;
    Ok(fs::File::create_new(file)?.write_all(text.as_bytes())?)
}
