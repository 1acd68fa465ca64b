//! What the commands need to know about each game, beyond the traits of `game-core`.

pub(crate) mod dames;
pub(crate) mod puluc;

use std::{fmt, str::FromStr};

use anyhow::Result;
use game_core::{Game, Localize, Notation, Record, StableHash, Turn, text::RulesError};
use game_search::{Analyst, Chooser, Limits};
use game_session::{AnyPosition, Session};

/// The options that say how to draw a position.
#[derive(clap::Args)]
pub(crate) struct PictureOptions {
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

/// A game that has its own subcommand of `jeux`. It is implemented on the game's position.
pub(crate) trait Hosted:
    Notation<ParseError: Localize> + Game<Action: Ord> + StableHash + Into<AnyPosition> + 'static
{
    /// The options that set the game's rules and its start.
    type Options: Sync;
    /// The options of `moves` that this game alone has.
    type ListOptions: clap::Args + Sync;
    type Engine: Analyst<Self> + Default;
    /// The game's simple players, which `match` measures others against.
    type Yardstick: Chooser<Self>
        + Copy
        + Send
        + Sync
        + fmt::Display
        + FromStr<Err = RulesError>
        + 'static;

    /// The word that follows `jeux`.
    const COMMAND: &str;

    /// Returns the starting position that the options describe.
    fn start(options: &Self::Options) -> Result<Self>;

    /// Reads a position under the options' rules, and refuses one that they contradict.
    fn read(text: &str, options: &Self::Options) -> Result<Self>;

    /// Returns the start of a new game in `play`. A game may use the seed to draw who begins.
    fn fresh_start(options: &Self::Options, _seed: u64) -> Result<Self> {
        Self::start(options)
    }

    /// Returns the text of each way to play the turn, in the order of the notation.
    fn list(&self, _options: &Self::ListOptions) -> Vec<String> {
        turn_texts(self)
    }

    /// Returns the board as text or as SVG.
    fn draw(&self, picture: &PictureOptions) -> Result<String>;

    /// Returns the record of a session, if the session is of this game.
    fn record_of(session: &Session) -> Option<&Record<Self>>;

    /// Returns what a review spends on each position by default.
    fn review_limits() -> Limits<'static>;
}

/// One way to play a whole turn, which is a move together with any throw before it.
pub(crate) struct WholeTurn<G> {
    /// The turn as a record writes it, such as `d1-e5` or `3:0-3`.
    pub(crate) text: String,
    pub(crate) after: G,
}

/// Returns every way to play one whole turn, in the order of the notation.
pub(crate) fn whole_turns<G: Hosted>(position: &G) -> Vec<WholeTurn<G>> {
    let mut actions: Vec<G::Action> = position.actions().collect();
    actions.sort_unstable();
    let mut turns = Vec::new();
    for action in actions {
        let after = position.after(action);
        if position.turn() == Turn::Chance {
            for rest in whole_turns(&after) {
                turns
                    .push(WholeTurn { text: format!("{action}:{}", rest.text), after: rest.after });
            }
        } else {
            turns.push(WholeTurn { text: action.to_string(), after });
        }
    }
    turns
}

fn turn_texts<G: Hosted>(position: &G) -> Vec<String> {
    whole_turns(position).into_iter().map(|turn| turn.text).collect()
}

pub(crate) fn is_over(position: &impl Game) -> bool {
    matches!(position.turn(), Turn::Over(_))
}
