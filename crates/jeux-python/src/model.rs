//! Calls a Python model on the leaves of a search, and checks what it returns.

use game_search::{EncodedPositions, TreeError};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use crate::arrays;
use crate::classes::BoundGame;
use crate::encoded::Encoded;
use crate::error::{type_error, value_error};

/// A model's answer, in memory that Python cannot reach while the search reads it.
pub(crate) struct Evaluation {
    /// One for each legal action, leaf after leaf.
    pub(crate) logits: Vec<f32>,
    pub(crate) values: Vec<f32>,
}

pub(crate) fn evaluate<G: BoundGame>(
    model: &Bound<'_, PyAny>,
    leaves: &EncodedPositions<G>,
) -> PyResult<Evaluation> {
    let py = model.py();
    // A model that runs no Python code would never notice Ctrl-C.
    py.check_signals()?;
    let answer = model.call1((Encoded::of(py, leaves)?,))?;
    // An array of two rows is a sequence too, and is no pair.
    let is_pair = answer.is_instance_of::<PyTuple>() || answer.is_instance_of::<PyList>();
    if !is_pair || answer.len()? != 2 {
        return Err(type_error("the model to return a pair (logits, values)", &answer));
    }
    let logits = answer.get_item(0)?;
    let values = answer.get_item(1)?;
    Ok(Evaluation { logits: read_logits(&logits, leaves)?, values: read_values(&values, leaves)? })
}

fn read_logits<G: BoundGame>(
    logits: &Bound<'_, PyAny>,
    leaves: &EncodedPositions<G>,
) -> PyResult<Vec<f32>> {
    let logits = arrays::numbers(logits, "the model's logits")?;
    let count = leaves.len();
    let space = leaves.positions()[0].compact_action_space();
    let width = (0..count).map(|leaf| leaves.actions(leaf).len()).max().unwrap_or(0);
    // The pass is legal only alone, so the width is less than the space and tells the layout.
    let is_dense = logits.shape() == [count, space];
    if !is_dense && logits.shape() != [count, width] {
        return Err(value_error(format!(
            "the model's logits must have the shape [{count}, {width}] of the legal actions, or \
             [{count}, {space}] for all actions, not {:?}",
            logits.shape()
        )));
    }
    let mut legal = Vec::with_capacity(leaves.all_actions().len());
    for (leaf, row) in logits.as_slice()?.chunks(logits.shape()[1]).enumerate() {
        // A NaN shows a broken model even where the search would not read it.
        if row.iter().fold(false, |found, logit| found | logit.is_nan()) {
            return Err(value_error(TreeError::BadLogit { leaf }));
        }
        let actions = leaves.actions(leaf);
        if is_dense {
            legal.extend(actions.iter().map(|&action| row[usize::from(action)]));
        } else {
            legal.extend_from_slice(&row[..actions.len()]);
        }
    }
    Ok(legal)
}

fn read_values<G: BoundGame>(
    values: &Bound<'_, PyAny>,
    leaves: &EncodedPositions<G>,
) -> PyResult<Vec<f32>> {
    let values = arrays::numbers(values, "the model's values")?;
    let count = leaves.len();
    let players = leaves.positions()[0].players().count();
    let shape = values.shape();
    if shape != [count] && shape != [count, 1] && shape != [count, players] {
        return Err(value_error(format!(
            "the model's values must have the shape [{count}] or [{count}, {players}], not {shape:?}"
        )));
    }
    Ok(values.as_slice()?.to_vec())
}
