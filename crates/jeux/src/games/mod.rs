//! What the commands need to know about each game, beyond the traits of `game-core`.

pub(crate) mod dames;
pub(crate) mod puluc;

use std::{fmt, str::FromStr};

use anyhow::Result;
use game_core::support::after;
use game_core::{Game, History, Notation, Outcome, Player, StableHash, Turn, text::RulesError};
use game_search::SearchError;

use crate::setting::Setting;

/// How to draw a position.
#[derive(clap::Args)]
pub(crate) struct Picture {
    /// Print SVG in place of text
    #[arg(long)]
    svg: bool,
    /// Show the route of this legal move
    #[arg(long, value_name = "MOVE")]
    route: Option<String>,
    /// The title of the SVG
    #[arg(long, value_name = "TEXT", requires = "svg")]
    title: Option<String>,
}

pub(crate) trait Hosted: Notation + Game<Action: Ord> + StableHash + 'static {
    type Options: Sync;
    type Engine: Default;
    type Yardstick: Copy + Send + Sync + fmt::Display + FromStr<Err = RulesError> + 'static;

    /// The word that follows `jeux`.
    const COMMAND: &str;

    fn start(options: &Self::Options) -> Result<Self>;

    fn read(text: &str, options: &Self::Options) -> Result<Self>;

    fn name_of(player: Player) -> String;

    /// Known as soon as there is one, even if others play on.
    fn first_home(&self) -> Option<Player>;

    fn draw(&self, picture: &Picture) -> Result<String>;

    fn choose(
        &self,
        engine: &mut Self::Engine,
        setting: Setting<Self::Yardstick>,
        seed: u64,
        threads: usize,
    ) -> Result<Self::Action, SearchError>;
}

/// Every way to play one whole turn, in the order of the notation: its text, and where it leads.
pub(crate) fn turns<G: Hosted>(position: &G) -> Vec<(String, G)> {
    let mut actions: Vec<G::Action> = position.actions().collect();
    actions.sort_unstable();
    let mut found = Vec::new();
    for action in actions {
        let child = after(position, action);
        if position.turn() == Turn::Chance {
            found.extend(
                turns(&child).into_iter().map(|(text, end)| (format!("{action}:{text}"), end)),
            );
        } else {
            found.push((action.to_string(), child));
        }
    }
    found
}

/// Where a game stands, in one line.
pub(crate) fn result_line<G: Hosted>(history: &History<G>) -> String {
    let moves = match history.move_count() {
        1 => "1 move".into(),
        count => format!("{count} moves"),
    };
    let first_home = history.position().first_home().map(G::name_of);
    let so_far = first_home.map(|name| format!("; {name} was first home")).unwrap_or_default();
    match history.outcome() {
        Outcome::Finished { ranking, reason } => {
            let ranks: Vec<String> = ranking
                .iter()
                .map(|(player, rank)| format!("{rank}. {}", G::name_of(player)))
                .collect();
            let verdict =
                ranking.winner().map_or("a tie".into(), |winner| G::name_of(winner) + " wins");
            format!("{verdict} ({reason}) after {moves}: {}", ranks.join(", "))
        }
        Outcome::Unfinished => format!("unfinished: stopped at its limit of {moves}{so_far}"),
        _ => format!("in progress after {moves}{so_far}"),
    }
}
