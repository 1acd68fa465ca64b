//! The command `review`, which judges each move of a saved game.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use game_core::Player;
use game_search::Chances;
use game_session::{AnyPosition, FullReview, JudgedMove, Session};
use serde_json::{Value, json};

use crate::arguments::players::read_player;
use crate::arguments::setting::ThinkingOptions;
use crate::games::Hosted;
use crate::input::{Start, read_session};
use crate::output::language::{LocalizeErr, language};
use crate::output::progress::search_with_bar;
use crate::output::report;
use crate::output::terminal::{escape_controls, note};

const LEVEL_HELP: &str =
    "1 to 5, or a level's name [default: 20,000 nodes for dames, and expert for puluc]";

#[derive(clap::Args)]
#[command(mut_arg("level", |level| level.help(LEVEL_HELP)))]
pub(crate) struct Review {
    /// A record or a bare list of moves; - is standard input
    file: PathBuf,
    /// Judge only the moves of this colour and its partners
    #[arg(long, value_name = "COLOUR")]
    side: Option<String>,
    /// Print one JSON object, with every player's chance in each position
    #[arg(long)]
    json: bool,
    /// Print the record, with grades and chances as comments and better moves as variations
    #[arg(long, conflicts_with = "json")]
    annotate: bool,
    #[command(flatten)]
    thinking: ThinkingOptions,
    #[command(flatten)]
    start: Start,
}

impl Review {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let limits = self.thinking.limits_or(G::review_limits());
        let start: G = self.start.read(options)?;
        let mut session = read_session(&self.file, start)?;
        let players = self.players(&session.start()).context("--side")?;
        let review =
            search_with_bar(limits, |limits| session.full_review(limits)).localize_err()?;
        let review = review.of_players(&players);

        let mut out = io::stdout();
        if self.json {
            writeln!(out, "{}", review_json(&session, &review))?;
        } else if self.annotate {
            let record = session.annotated(&review, language()).localize_err()?;
            // The record's own comments may hold characters that a terminal would obey.
            let record = if out.is_terminal() { escape_controls(&record) } else { record };
            out.write_all(record.as_bytes())?;
        } else {
            writeln!(out, "{}", report::review(&session.start(), &review))?;
            if out.is_terminal() {
                note(report::certainty(&review.chances));
            }
        }
        Ok(())
    }

    /// Returns the players whose moves are judged.
    fn players(&self, start: &AnyPosition) -> Result<Vec<Player>> {
        let mut players = start.players();
        if let Some(side) = &self.side {
            let team = start.team_of(read_player(side, start)?);
            players.retain(|&player| start.team_of(player) == team);
        }
        Ok(players)
    }
}

/// Returns the object that `--json` prints. The README describes its keys.
fn review_json(session: &Session, review: &FullReview) -> Value {
    let chances: Value =
        review.chances.iter().map(|chances| chances_json(session, chances)).collect();
    let exact: Value = review.chances.iter().map(Chances::is_exact).collect();
    let moves: Value = review.moves.iter().map(|judged| move_json(session, judged)).collect();
    let turning_points: Value =
        review.turning_points().iter().map(|judged| judged.number).collect();
    json!({ "chances": chances, "exact": exact, "moves": moves, "turning_points": turning_points })
}

fn chances_json(session: &Session, chances: &Chances) -> Value {
    chances.iter().map(|(player, chance)| (session.view_player(player), chance)).collect()
}

fn move_json(session: &Session, judged: &JudgedMove) -> Value {
    json!({
        "number": judged.number,
        "player": session.view_player(judged.player),
        "played": judged.played.to_string(),
        "before": judged.before,
        "after": judged.after,
        "grade": judged.grade().to_string(),
        "better": judged.better.map(|better| better.to_string()),
        "luck": judged.luck,
    })
}
