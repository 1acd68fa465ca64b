//! Who plays each seat. It is kept in the record's tags, so that a game resumes as it was.

use anyhow::{Context, Result, ensure};
use game_core::{Player, Record, text};
use game_search::Level;

use super::Playable;
use crate::setting::Setting;

const HUMAN: &str = "human";

/// By player: the computer's setting, or `None` for a person or an empty seat.
pub(super) type Computers<Y> = [Option<Setting<Y>>; 6];

/// The options come first, then the tags. With neither, a person takes the first seat.
pub(super) fn assign<G: Playable>(
    record: &mut Record<G>,
    humans: Option<&str>,
    levels: &[Setting<G::Yardstick>],
) -> Result<Computers<G::Yardstick>> {
    let seated: Vec<Player> = record.history().start().players().collect();
    let humans =
        humans.map(|text| read_humans::<G>(text, &seated)).transpose().context("--humans")?;
    let mut levels = levels.iter().chain(levels.last().into_iter().cycle()).copied();
    let mut computers = [None; 6];
    for &player in &seated {
        let tag = format!("seat-{}", G::name_of(player));
        let saved: Option<Setting<G::Yardstick>> =
            record.tag(&tag).and_then(|text| text.parse().ok());
        let is_human = match &humans {
            Some(humans) => humans.contains(&player),
            None => record.tag(&tag).map_or(player == seated[0], |_| saved.is_none()),
        };
        let setting =
            (!is_human).then(|| levels.next().or(saved).unwrap_or(Setting::Level(Level::Easy)));
        // Any text that is no setting stands for a person, and may be their name.
        if setting.is_some() || saved.is_some() || record.tag(&tag).is_none() {
            record.set_tag(&tag, &setting.map_or(HUMAN.into(), |setting| setting.to_string()))?;
        }
        computers[player.index()] = setting;
    }
    Ok(computers)
}

fn read_humans<G: Playable>(text: &str, seated: &[Player]) -> Result<Vec<Player>> {
    if let Some(everyone) = text::read_keyword(text, &[("all", true), ("none", false)]) {
        return Ok(if everyone { seated.to_vec() } else { Vec::new() });
    }
    let mut humans = Vec::new();
    for word in text.split(text::is_separator) {
        match G::read_player(word) {
            Ok(player) => humans.push(player),
            Err(_) => {
                for letter in word.chars() {
                    humans.push(G::read_player(&letter.to_string())?);
                }
            }
        }
    }
    for &player in &humans {
        ensure!(seated.contains(&player), "{} is not seated", G::name_of(player));
    }
    ensure!(!humans.is_empty(), "give colours, all or none");
    Ok(humans)
}
