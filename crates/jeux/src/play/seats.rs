//! Who plays each seat. It is kept in the record's tags, so that a game resumes as it was.

use anyhow::{Context, Result, ensure};
use game_core::{Player, text, text::Excerpt};
use game_search::Level;
use game_session::{AnyPosition, Seat, Session};

use crate::speech::{Said, language, say};
use crate::{games::Hosted, setting::Setting};

/// By player: the computer's setting, or `None` for a person or an empty seat.
pub(super) type Computers<Y> = [Option<Setting<Y>>; 6];

/// The options come first, then the tags. With neither, a person takes the first seat and its team.
pub(super) fn assign<G: Hosted>(
    session: &mut Session,
    humans: Option<&str>,
    levels: &[Setting<G::Yardstick>],
) -> Result<Computers<G::Yardstick>> {
    let (start, seated) = (session.start(), session.start().players());
    let humans = humans.map(|text| read_humans(text, &start)).transpose().context("--humans")?;
    let mut levels = levels.iter().chain(levels.last().into_iter().cycle()).copied();
    let mut computers = [None; 6];
    for &player in &seated {
        let tag = session.seat_tag(player);
        let saved: Option<Setting<G::Yardstick>> =
            session.tag(&tag).and_then(|text| text.parse().ok());
        let is_human = match &humans {
            Some(humans) => humans.contains(&player),
            None => {
                session.tag(&tag).map_or(start.team_of(player) == seated[0], |_| saved.is_none())
            }
        };
        let setting =
            (!is_human).then(|| levels.next().or(saved).unwrap_or(Setting::Level(Level::Easy)));
        // Any text that is no setting stands for a person, and may be their name.
        if setting.is_some() || saved.is_some() {
            session
                .set_tag(&tag, &setting.map_or("human".into(), |setting| setting.to_string()))
                .said()?;
        }
        session.set_seat(player, if is_human { Seat::Person } else { Seat::Program });
        computers[player.index()] = setting;
    }
    Ok(computers)
}

fn read_humans(text: &str, start: &AnyPosition) -> Result<Vec<Player>> {
    let words =
        [("all", true), ("tous", true), ("none", false), ("aucun", false), ("personne", false)];
    if let Some(everyone) = text::read_keyword(text, &words) {
        return Ok(if everyone { start.players() } else { Vec::new() });
    }
    let mut humans = Vec::new();
    for word in text.split(|mark: char| text::is_separator(mark) || mark == '/') {
        let by_letter =
            || word.chars().map(|letter| start.read_player(&letter.to_string())).collect();
        let named: Option<Vec<Player>> =
            start.read_player(word).map(|player| vec![player]).or_else(by_letter);
        let word = Excerpt::new(word);
        humans.extend(named.with_context(|| {
            say!("{word} is not a colour of this game", "{word} n'est pas une couleur de ce jeu")
        })?);
    }
    for &player in &humans {
        let name = start.name(player, language());
        ensure!(
            start.players().contains(&player),
            say!("{name} is not seated", "{name} n'est pas dans la partie")
        );
    }
    ensure!(
        !humans.is_empty(),
        say!("give colours, all or none", "donnez des couleurs, tous ou aucun")
    );
    Ok(humans)
}
