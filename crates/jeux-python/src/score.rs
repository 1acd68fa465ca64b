//! The result of a match.

use game_search::arena::{self, Verdict};
use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::record::Record;

/// How the challenger did in a match. `str(score)` says it in a line.
///
/// The intervals come from the rounds, whose games share an opening.
#[pyclass(module = "jeux", frozen, get_all)]
pub(crate) struct Score {
    /// The games that were counted.
    games: u64,
    /// The games in which the challenger finished first.
    won: u64,
    /// The games that stopped at the move limit. They are not wins.
    unfinished: u64,
    /// The games that repeated an earlier one. They add nothing to the confidence in the score.
    repeated: u64,
    /// The share of the games that the challenger won, from 0 to 1.
    win_share: Py<Estimate>,
    /// The challenger's lead in Elo over each rival, or `None` if it has none.
    elo: Option<Py<Estimate>>,
    /// The lead that the sequential test accepted, `"low"` or `"high"`, if it accepted one.
    verdict: Option<String>,
    /// The games in their order, if they were asked for. The tag `challenger-seat` names its seat.
    records: Vec<Py<Record>>,
}

impl Score {
    pub(crate) fn new(
        py: Python<'_>,
        score: &arena::Score,
        records: Vec<Py<Record>>,
    ) -> PyResult<Self> {
        let name = |verdict| if verdict == Verdict::High { "high" } else { "low" };
        Ok(Self {
            games: score.games(),
            won: score.won(),
            unfinished: score.unfinished(),
            repeated: score.repeated(),
            win_share: Py::new(py, Estimate::from(score.win_share()))?,
            elo: score.elo().map(|elo| Py::new(py, Estimate::from(elo))).transpose()?,
            verdict: score.verdict().map(name).map(String::from),
            records,
        })
    }
}

#[pymethods]
impl Score {
    fn __repr__(&self) -> String {
        let share = self.win_share.get();
        let [value, low, high] = [share.value, share.low, share.high].map(|share| 100.0 * share);
        let mut text = format!("won {} of {} games", self.won, self.games);
        text += &format!(", {value:.1}% ({low:.1} to {high:.1})");
        if let Some(elo) = self.elo.as_ref().map(Py::get) {
            text += &format!(", {:+.0} Elo ({:+.0} to {:+.0})", elo.value, elo.low, elo.high);
        }
        text + &format!(", {} unfinished, {} repeated", self.unfinished, self.repeated)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Self { games, won, unfinished, repeated, win_share, elo, verdict, records } = self;
        let fields = ([games, won, unfinished, repeated], win_share, elo, verdict, records);
        (py.get_type::<Self>().getattr("_restore")?, fields).into_pyobject(py)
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

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let fields = (self.value, self.low, self.high);
        (py.get_type::<Self>().getattr("_restore")?, fields).into_pyobject(py)
    }

    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, value: f64, low: f64, high: f64) -> Self {
        Self { value, low, high }
    }
}
