//! What the commands need to know about each game, beyond the traits of `game-core`.

pub(crate) mod dames;
pub(crate) mod puluc;

use std::{fmt, str::FromStr};

use anyhow::Result;
use game_core::{Game, Localize, Notation, Record, StableHash, Turn, text::RulesError};
use game_search::{Analyst, Chooser, Limits};
use game_session::{AnyPosition, Session};

/// How to draw a position.
#[derive(clap::Args)]
pub(crate) struct Picture {
    /// Print SVG in place of text
    #[arg(long)]
    svg: bool,
    /// Show the route of this legal move
    #[arg(long, value_name = "MOVE")]
    route: Option<String>,
    /// In dames, turn the board so that this colour is at the bottom
    #[arg(long, value_name = "COLOUR")]
    facing: Option<String>,
    /// The title of the SVG
    #[arg(long, value_name = "TEXT", requires = "svg")]
    title: Option<String>,
}

pub(crate) trait Hosted:
    Notation<ParseError: Localize> + Game<Action: Ord> + StableHash + Into<AnyPosition> + 'static
{
    type Options: Sync;
    /// The options of `moves` that this game alone has.
    type ListOptions: clap::Args + Sync;
    type Engine: Analyst<Self> + Default;
    type Yardstick: Chooser<Self>
        + Copy
        + Send
        + Sync
        + fmt::Display
        + FromStr<Err = RulesError>
        + 'static;

    /// The word that follows `jeux`.
    const COMMAND: &str;

    fn start(options: &Self::Options) -> Result<Self>;

    fn read(text: &str, options: &Self::Options) -> Result<Self>;

    /// The start of a game at the table, whose options name no position.
    fn fresh_start(options: &Self::Options, _seed: u64) -> Result<Self> {
        Self::start(options)
    }

    /// The text of each way to play the turn, in the order of the notation.
    fn list(&self, _options: &Self::ListOptions) -> Vec<String> {
        turn_texts(self)
    }

    fn draw(&self, picture: &Picture) -> Result<String>;

    /// The record of a session, if that is of this game.
    fn record_of(session: &Session) -> Option<&Record<Self>>;

    /// What a review spends on each position unless it is told otherwise.
    fn review_limits() -> Limits<'static>;
}

/// Every way to play one whole turn, in the order of the notation: its text, and where it leads.
pub(crate) fn turns<G: Hosted>(position: &G) -> Vec<(String, G)> {
    let mut actions: Vec<G::Action> = position.actions().collect();
    actions.sort_unstable();
    let mut found = Vec::new();
    for action in actions {
        let child = position.after(action);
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

fn turn_texts<G: Hosted>(position: &G) -> Vec<String> {
    turns(position).into_iter().map(|(text, _)| text).collect()
}
