//! What `match` prints. Programs read it, so it is always in English.

use std::fmt;

use game_search::arena::{Estimate, Role, Score, Sprt, Verdict};

use crate::output::terminal::escape_controls;

/// Any further forfeits are only counted.
const MOST_FORFEITS_LISTED: usize = 100;

/// The score of a match, with the names that its text needs. `Display` writes that text.
pub(super) struct Tally<'series> {
    pub(super) score: &'series Score,
    pub(super) challenger: String,
    pub(super) opponent: String,
    pub(super) seat_names: &'static [&'static str],
    pub(super) games_wanted: u64,
    /// The test that could stop the match early, if `--sprt` asked for one.
    pub(super) sprt: Option<Sprt>,
}

impl fmt::Display for Tally<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { score, challenger, opponent, .. } = self;
        let games = score.games();
        writeln!(f, "{challenger} against {opponent}: won {} of {games} games", score.won())?;
        if games > 0 {
            self.write_figures(f)?;
        }
        if let Some(sprt) = self.sprt {
            write_verdict(f, sprt, score.verdict())?;
        }
        if score.repeated() > 0 {
            let repeated = score.repeated();
            let distinct = games - repeated;
            writeln!(
                f,
                "repeated: {repeated} (each distinct game counts once in the confidence: \
                 {distinct} of {games})"
            )?;
        }
        self.write_forfeits(f)?;
        if score.was_stopped() {
            writeln!(f, "stopped: {} games were not played", self.games_wanted - games)?;
        }
        Ok(())
    }
}

impl Tally<'_> {
    /// Writes the share of wins and the Elo, each with its confidence interval, and the games'
    /// lengths.
    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let share = self.score.win_share();
        let [value, low, high] = [share.value, share.low, share.high].map(|share| 100.0 * share);
        let even = 100.0 / self.score.sides() as f64;
        writeln!(
            f,
            "score: {value:.1}% (95% confidence: {low:.1}% to {high:.1}%; \
             an even share is {even:.1}%)"
        )?;
        if let Some(moves) = self.score.moves_in_a_win() {
            writeln!(f, "moves in a win: {moves:.1} on average")?;
        }
        writeln!(f, "unfinished: {}", self.score.unfinished())?;
        if let Some(Estimate { value, low, high, .. }) = self.score.elo() {
            writeln!(f, "elo: {value:+.0} (95% confidence: {low:+.0} to {high:+.0})")?;
        }
        Ok(())
    }

    /// Writes the games that a program lost by a fault, if there were any.
    fn write_forfeits(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let forfeits = self.score.forfeits();
        if forfeits.is_empty() {
            return Ok(());
        }
        let by_challenger =
            forfeits.iter().filter(|forfeit| forfeit.role == Role::Challenger).count();
        let by_opponent = forfeits.len() - by_challenger;
        writeln!(f, "forfeits: {by_challenger} by the challenger, {by_opponent} by the opponent")?;
        for forfeit in forfeits.iter().take(MOST_FORFEITS_LISTED) {
            let name = match forfeit.role {
                Role::Challenger => &self.challenger,
                Role::Opponent => &self.opponent,
            };
            let number = forfeit.game + 1;
            let seat = self.seat_names[forfeit.seat.index()];
            let cause = escape_controls(&forfeit.cause.to_string());
            writeln!(f, "forfeit: game {number}, {} {name} as {seat}: {cause}", forfeit.role)?;
        }
        if forfeits.len() > MOST_FORFEITS_LISTED {
            writeln!(f, "forfeit: and {} more", forfeits.len() - MOST_FORFEITS_LISTED)?;
        }
        Ok(())
    }
}

/// Writes which of the test's two leads in Elo the games support.
fn write_verdict(f: &mut fmt::Formatter<'_>, sprt: Sprt, verdict: Option<Verdict>) -> fmt::Result {
    let [accepted, rejected] = match verdict {
        Some(Verdict::Low) => [sprt.low(), sprt.high()],
        Some(Verdict::High) => [sprt.high(), sprt.low()],
        None => return writeln!(f, "sprt: undecided, so more games are needed"),
    };
    writeln!(f, "sprt: accepted {accepted:+} Elo, and not {rejected:+}")
}
