//! The classes `Score` and `Estimate`, which report the result of a match.

use game_search::arena::{self, Verdict};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::game::record::Record;

/// How the challenger did in a match. `str(score)` sums it up in one line.
///
/// Games that share an opening are not independent, so the confidence intervals are computed from
/// whole rounds of such games.
#[pyclass(module = "jeux", frozen, get_all)]
pub(crate) struct Score {
    /// The number of games that were counted.
    games: u64,
    /// The number of games in which the challenger finished first.
    won: u64,
    /// The number of games that stopped at the move limit. They do not count as wins.
    unfinished: u64,
    /// The number of games that repeated an earlier game move for move. They count in the score,
    /// but do not narrow its confidence intervals.
    repeated: u64,
    /// The share of the games that the challenger won, from 0 to 1.
    win_share: Py<Estimate>,
    /// The challenger's lead in Elo over each rival, or `None` in a game that has no rival.
    elo: Option<Py<Estimate>>,
    /// Which of the two leads in `sprt` the sequential test accepted: `"low"` or `"high"`. It is
    /// `None` if there was no test, or if the games ran out first.
    verdict: Option<String>,
    /// The records of the games in their order, if they were asked for. In each, the tag
    /// `challenger-seat` names the challenger's seat.
    records: Vec<Py<Record>>,
}

impl Score {
    pub(super) fn new(
        py: Python<'_>,
        score: &arena::Score,
        records: Vec<Py<Record>>,
    ) -> PyResult<Self> {
        let elo = match score.elo() {
            Some(elo) => Some(Py::new(py, Estimate::from(elo))?),
            None => None,
        };
        Ok(Self {
            games: score.games(),
            won: score.won(),
            unfinished: score.unfinished(),
            repeated: score.repeated(),
            win_share: Py::new(py, Estimate::from(score.win_share()))?,
            elo,
            verdict: score.verdict().map(verdict_name),
            records,
        })
    }
}

fn verdict_name(verdict: Verdict) -> String {
    String::from(if verdict == Verdict::High { "high" } else { "low" })
}

#[pymethods]
impl Score {
    fn __repr__(&self) -> String {
        let share = self.win_share.get();
        let mut text = format!(
            "won {} of {} games, {:.1}% ({:.1} to {:.1})",
            self.won,
            self.games,
            100.0 * share.value,
            100.0 * share.low,
            100.0 * share.high,
        );
        if let Some(elo) = &self.elo {
            let Estimate { value, low, high } = elo.get();
            text += &format!(", {value:+.0} Elo ({low:+.0} to {high:+.0})");
        }
        text + &format!(", {} unfinished, {} repeated", self.unfinished, self.repeated)
    }

    /// Tells pickle to rebuild the score by calling `_restore` with its fields.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let counts = [self.games, self.won, self.unfinished, self.repeated];
        let arguments = (counts, &self.win_share, &self.elo, &self.verdict, &self.records);
        (restore, arguments).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(
        _class: &Bound<'_, PyType>,
        counts: [u64; 4],
        win_share: Py<Estimate>,
        elo: Option<Py<Estimate>>,
        verdict: Option<String>,
        records: Vec<Py<Record>>,
    ) -> Self {
        let [games, won, unfinished, repeated] = counts;
        Self { games, won, unfinished, repeated, win_share, elo, verdict, records }
    }
}

/// A measured figure with its 95% confidence interval.
#[pyclass(module = "jeux", frozen, get_all, eq)]
#[derive(PartialEq)]
pub(crate) struct Estimate {
    /// The figure that was measured.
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

    /// Tells pickle to rebuild the estimate by calling `_restore` with its fields.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let restore = py.get_type::<Self>().getattr("_restore")?;
        let arguments = (self.value, self.low, self.high);
        (restore, arguments).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, value: f64, low: f64, high: f64) -> Self {
        Self { value, low, high }
    }
}
