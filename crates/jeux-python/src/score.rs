//! The result of a match.

use game_search::arena::{self, Verdict};
use pyo3::prelude::*;

use crate::record::Record;

/// How the challenger did in a match. `str(score)` says it in a line.
///
/// The intervals come from the rounds, whose games share an opening.
#[pyclass(module = "jeux", frozen)]
pub(crate) struct Score {
    score: arena::Score,
    /// The games in their order, if they were asked for. The tag `challenger` names its seat.
    #[pyo3(get)]
    records: Vec<Py<Record>>,
}

impl Score {
    pub(crate) fn new(score: arena::Score, records: Vec<Py<Record>>) -> Self {
        Self { score, records }
    }
}

#[pymethods]
impl Score {
    /// The games that were counted.
    #[getter]
    fn games(&self) -> u64 {
        self.score.games()
    }

    /// The games in which the challenger finished first.
    #[getter]
    fn won(&self) -> u64 {
        self.score.won()
    }

    /// The games that stopped at the move limit. They are not wins.
    #[getter]
    fn unfinished(&self) -> u64 {
        self.score.unfinished()
    }

    /// The games that repeated an earlier one. They add nothing to the confidence in the score.
    #[getter]
    fn repeated(&self) -> u64 {
        self.score.repeated()
    }

    /// The share of the games that the challenger won, from 0 to 1.
    #[getter]
    fn win_share(&self) -> Estimate {
        self.score.win_share().into()
    }

    /// The challenger's lead in Elo over each rival, or `None` if it has none.
    #[getter]
    fn elo(&self) -> Option<Estimate> {
        self.score.elo().map(Estimate::from)
    }

    /// The lead that the sequential test accepted, `"low"` or `"high"`, if it accepted one.
    #[getter]
    fn verdict(&self) -> Option<&'static str> {
        self.score.verdict().map(|verdict| if verdict == Verdict::High { "high" } else { "low" })
    }

    fn __repr__(&self) -> String {
        let share = self.score.win_share();
        let [value, low, high] = [share.value, share.low, share.high].map(|share| 100.0 * share);
        let mut text = format!("won {} of {} games", self.won(), self.games());
        text += &format!(", {value:.1}% ({low:.1} to {high:.1})");
        if let Some(elo) = self.score.elo() {
            text += &format!(", {:+.0} Elo ({:+.0} to {:+.0})", elo.value, elo.low, elo.high);
        }
        text + &format!(", {} unfinished, {} repeated", self.unfinished(), self.repeated())
    }
}

/// A measured figure with its 95% confidence interval.
#[pyclass(module = "jeux", frozen, get_all, eq)]
#[derive(PartialEq)]
pub(crate) struct Estimate {
    /// The figure.
    value: f64,
    /// The lower end of the interval.
    low: f64,
    /// The upper end of the interval.
    high: f64,
}

impl From<arena::Estimate> for Estimate {
    fn from(estimate: arena::Estimate) -> Self {
        Self { value: estimate.value, low: estimate.low, high: estimate.high }
    }
}

#[pymethods]
impl Estimate {
    fn __repr__(&self) -> String {
        format!("<jeux.Estimate: {:.3}, from {:.3} to {:.3}>", self.value, self.low, self.high)
    }
}
