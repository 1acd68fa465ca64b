//! Calls the user's Python model on the leaves of a tree search, and checks what it returns.

use game_search::{EncodedPositions, TreeError};
use numpy::prelude::*;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyTuple};

use super::encoded::Encoded;
use crate::game::python_game::PythonGame;
use crate::support::arrays;
use crate::support::error::{type_error, value_error};

/// A copy of what a model returned, which Python cannot change while the search reads it.
pub(super) struct Evaluation {
    /// A logit for each legal action, leaf after leaf.
    pub(super) logits: Vec<f32>,
    /// The values of each leaf in turn: either the mover's alone, or one for each player.
    pub(super) values: Vec<f32>,
}

/// Calls the model with one or more leaves, and returns its answer.
pub(super) fn evaluate<G: PythonGame>(
    model: &Bound<'_, PyAny>,
    leaves: &EncodedPositions<G>,
) -> PyResult<Evaluation> {
    let py = model.py();
    // A model that runs no Python code would never notice Ctrl-C by itself.
    py.check_signals()?;
    let answer = model.call1((Encoded::copy_of(py, leaves)?,))?;

    // Other sequences are refused, or a single array of two rows would pass for the pair.
    let is_tuple_or_list = answer.is_instance_of::<PyTuple>() || answer.is_instance_of::<PyList>();
    if !is_tuple_or_list || answer.len()? != 2 {
        return Err(type_error("the model to return a pair (logits, values)", &answer));
    }
    let logits = answer.get_item(0)?;
    let values = answer.get_item(1)?;
    Ok(Evaluation { logits: read_logits(&logits, leaves)?, values: read_values(&values, leaves)? })
}

/// Returns the logits of the legal actions, leaf after leaf.
///
/// The model gives a row for each leaf. A row has either a logit for every action index, or one for
/// each column of `legal_actions`.
fn read_logits<G: PythonGame>(
    object: &Bound<'_, PyAny>,
    leaves: &EncodedPositions<G>,
) -> PyResult<Vec<f32>> {
    let logits = arrays::read_reals(object, "the model's logits")?;
    let shape = logits.shape();
    let leaf_count = leaves.len();
    let action_space = leaves.positions()[0].compact_action_space();
    let legal_width = (0..leaf_count).map(|leaf| leaves.actions(leaf).len()).max().unwrap_or(0);

    // The two shapes always differ. All actions are never legal at once, since the pass is legal
    // only when nothing else is.
    let has_every_action = shape == [leaf_count, action_space];
    if !has_every_action && shape != [leaf_count, legal_width] {
        return Err(value_error(format!(
            "the model's logits must have the shape [{leaf_count}, {legal_width}] of the legal \
             actions, or [{leaf_count}, {action_space}] for all actions, not {shape:?}"
        )));
    }

    let mut legal_logits = Vec::with_capacity(leaves.all_actions().len());
    for (leaf, row) in logits.as_slice()?.chunks(shape[1]).enumerate() {
        // A NaN shows that the model is broken, even at an action that the search would not read.
        if has_nan(row) {
            return Err(value_error(TreeError::BadLogit { leaf }));
        }
        let actions = leaves.actions(leaf);
        if has_every_action {
            legal_logits.extend(actions.iter().map(|&action| row[usize::from(action)]));
        } else {
            legal_logits.extend_from_slice(&row[..actions.len()]);
        }
    }
    Ok(legal_logits)
}

/// Returns whether any number is NaN. Unlike `any`, this loop never stops early, which lets the
/// compiler vectorise it over a row of thousands of logits.
fn has_nan(numbers: &[f32]) -> bool {
    let mut found = false;
    for number in numbers {
        found |= number.is_nan();
    }
    found
}

/// Returns the values of the leaves, after checking that there is one for each leaf, or one for
/// each leaf and player.
fn read_values<G: PythonGame>(
    object: &Bound<'_, PyAny>,
    leaves: &EncodedPositions<G>,
) -> PyResult<Vec<f32>> {
    let values = arrays::read_reals(object, "the model's values")?;
    let shape = values.shape();
    let leaf_count = leaves.len();
    let players = leaves.positions()[0].players().count();
    if shape != [leaf_count] && shape != [leaf_count, 1] && shape != [leaf_count, players] {
        return Err(value_error(format!(
            "the model's values must have the shape [{leaf_count}] or [{leaf_count}, {players}], \
             not {shape:?}"
        )));
    }
    Ok(values.as_slice()?.to_vec())
}
