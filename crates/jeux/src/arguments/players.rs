//! Reads the names of players, for `--humans`, `--side` and `resign`.

use anyhow::{Context, Result, ensure};
use game_core::{Player, text, text::Excerpt};
use game_session::AnyPosition;

use crate::output::language::{language, say};

/// Reads `all`, `none`, or colours such as `A,C` or `AC`, who must all be seated.
pub(crate) fn read_players(text: &str, start: &AnyPosition) -> Result<Vec<Player>> {
    let keywords =
        [("all", true), ("tous", true), ("none", false), ("aucun", false), ("personne", false)];
    if let Some(means_everyone) = text::read_keyword(text, &keywords) {
        return Ok(if means_everyone { start.players() } else { Vec::new() });
    }

    let mut players = Vec::new();
    for word in text.split(|mark: char| text::is_separator(mark) || mark == '/') {
        if start.read_player(word).is_some() {
            players.push(read_player(word, start)?);
        } else {
            players.extend(read_letters(word, start)?);
        }
    }
    ensure!(
        !players.is_empty(),
        say!("give colours, all or none", "donnez des couleurs, tous ou aucun")
    );
    Ok(players)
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
