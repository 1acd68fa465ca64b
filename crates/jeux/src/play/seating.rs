//! Gives the session the seats that `--humans` and `--level` ask for.

use anyhow::{Context, Result, ensure};
use game_core::{Player, text, text::Excerpt};
use game_search::Level;
use game_session::{AnyPosition, Seat, Session};

use crate::speech::{language, say};

/// A seat stays as the session has it unless an option says otherwise. The computers take the
/// `levels` in turn, and the last level is for all who remain.
pub(super) fn assign(session: &mut Session, humans: Option<&str>, levels: &[Seat]) -> Result<()> {
    let start = session.start();
    let humans = match humans {
        Some(text) => read_humans(text, &start).context("--humans")?,
        None => session.people(),
    };
    let mut levels = levels.iter().chain(levels.last().into_iter().cycle());
    for player in start.players() {
        let present = session.seat(player);
        let seat = if humans.contains(&player) {
            Seat::Person
        } else if let Some(&level) = levels.next() {
            level
        } else if present.is_computer() {
            present
        } else {
            Seat::Computer(Level::Easy)
        };
        // Even an unchanged seat is set, so that the record says who played.
        session.set_seat(player, seat);
    }
    Ok(())
}

fn read_humans(text: &str, start: &AnyPosition) -> Result<Vec<Player>> {
    let words =
        [("all", true), ("tous", true), ("none", false), ("aucun", false), ("personne", false)];
    if let Some(everyone) = text::read_keyword(text, &words) {
        return Ok(if everyone { start.players() } else { Vec::new() });
    }
    let mut humans = Vec::new();
    for word in text.split(|mark: char| text::is_separator(mark) || mark == '/') {
        match start.read_player(word) {
            Some(_) => humans.push(read_player(word, start)?),
            None => humans.extend(read_letters(word, start)?),
        }
    }
    ensure!(
        !humans.is_empty(),
        say!("give colours, all or none", "donnez des couleurs, tous ou aucun")
    );
    Ok(humans)
}

/// Reads colours that are written together, such as `AC`.
fn read_letters(word: &str, start: &AnyPosition) -> Result<Vec<Player>> {
    let letters: Vec<String> = word.chars().map(String::from).collect();
    ensure!(letters.iter().all(|letter| start.read_player(letter).is_some()), not_a_colour(word));
    letters.iter().map(|letter| read_player(letter, start)).collect()
}

/// Reads the name of a colour that is seated.
pub(crate) fn read_player(word: &str, start: &AnyPosition) -> Result<Player> {
    let player = start.read_player(word).with_context(|| not_a_colour(word))?;
    let name = start.name(player, language());
    ensure!(
        start.players().contains(&player),
        say!("{name} is not seated", "{name} n'est pas dans la partie")
    );
    Ok(player)
}

fn not_a_colour(word: &str) -> String {
    let word = Excerpt::new(word);
    say!("{word} is not a colour of this game", "{word} n'est pas une couleur de ce jeu")
}
