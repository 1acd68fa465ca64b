//! `review`.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use game_core::Player;
use game_search::Chances;
use game_session::{AnyPosition, FullReview, JudgedMove, Session};
use serde_json::{Value, json};

use crate::games::Hosted;
use crate::input::{Start, read_session};
use crate::play::read_player;
use crate::speech::{Said, harmless, language, note};
use crate::{progress::thinking, report, setting::Thinking};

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
    effort: Thinking,
    #[command(flatten)]
    start: Start,
}

impl Review {
    pub(super) fn run<G: Hosted>(self, options: &G::Options) -> Result<()> {
        let limits = self.effort.limits_or(G::review_limits());
        let (mut session, _) = read_session(&self.file, self.start.read::<G>(options)?, 0)?;
        let players = self.players(&session.start()).context("--side")?;
        let review = thinking(limits, |limits| session.full_review(limits)).said()?;
        let review = review.of_players(&players);

        let mut out = io::stdout();
        if self.json {
            writeln!(out, "{}", review_json(&session, &review))?;
        } else if self.annotate {
            let record = session.annotated(&review, language()).said()?;
            // The record's own comments may hold characters that a terminal would obey.
            let record = if out.is_terminal() { harmless(&record) } else { record };
            out.write_all(record.as_bytes())?;
        } else {
            writeln!(out, "{}", report::review(&session.start(), &review))?;
            if out.is_terminal() {
                note(report::certainty(&review.chances));
            }
        }
        Ok(())
    }

    /// The players whose moves are judged.
    fn players(&self, start: &AnyPosition) -> Result<Vec<Player>> {
        let mut players = start.players();
        if let Some(side) = &self.side {
            let team = start.team_of(read_player(side, start)?);
            players.retain(|&player| start.team_of(player) == team);
        }
        Ok(players)
    }
}

fn review_json(session: &Session, review: &FullReview) -> Value {
    let chances: Value = review.chances.iter().map(|one| chances_json(session, one)).collect();
    let exact: Value = review.chances.iter().map(Chances::is_exact).collect();
    let moves: Value = review.moves.iter().map(|judged| move_json(session, judged)).collect();
    let turning_points: Value = review.turning_points().iter().map(|one| one.number).collect();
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
