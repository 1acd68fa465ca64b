//! The lines that `analyse` shows to a person as its search deepens.

use std::{fmt::Display, sync::Mutex};

use game_search::{Analysis, Candidate};

use crate::output::language::say;
use crate::output::progress::Bar;
use crate::output::report::percent;

/// The most moves that are shown of one line of play.
const MOST_MOVES_SHOWN: usize = 8;

/// Writes lines of play to standard error, and never the same text twice in a row.
pub(super) struct Commentary<'bar> {
    bar: &'bar Bar,
    last_text: Mutex<String>,
}

impl<'bar> Commentary<'bar> {
    pub(super) fn new(bar: &'bar Bar) -> Self {
        Self { bar, last_text: Mutex::default() }
    }

    /// Shows the best line of play so far, unless it was the last to be shown.
    pub(super) fn show_best(&self, so_far: &Analysis<impl Display>) {
        let Some(best) = so_far.candidates.first() else { return };
        let text = describe(best, so_far.depth);
        let mut last_text = self.last_text.lock().expect("only one thread gives updates");
        if *last_text != text {
            self.bar.note(&text);
            *last_text = text;
        }
    }

    /// Shows the other lines of play of the final answer. The last update has already shown the
    /// best.
    pub(super) fn show_others(&self, answer: &Analysis<impl Display>) {
        for candidate in answer.candidates.iter().skip(1) {
            self.bar.note(&describe(candidate, answer.depth));
        }
    }
}

/// Returns a text such as `depth  4   53.1%  estimated  c1-e7 n1-m5`. Dots stand for the others'
/// moves in a race.
fn describe(candidate: &Candidate<impl Display>, depth: u32) -> String {
    let source = if depth == 0 {
        "solution".into()
    } else {
        say!("depth {depth:2}", "profondeur {depth:2}")
    };
    let certainty =
        if candidate.chances.is_exact() { "exact".into() } else { say!("estimated", "estimé") };
    let moves: Vec<String> =
        candidate.line.iter().take(MOST_MOVES_SHOWN).map(ToString::to_string).collect();
    let line = moves.join(if candidate.skips_other_players { " ... " } else { " " });
    format!("{source}  {}  {certainty:9}  {line}", percent(candidate.chance))
}
