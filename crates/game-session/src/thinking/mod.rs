//! The computer's thinking: moves, replies to offers, hints and reviews.
//!
//! A [`Task`] says what to think about. A [`Job`] is a task with its own copy of the game, so that
//! it can run anywhere. It returns an [`Answer`], which the session accepts only if the game has
//! not changed meanwhile.

mod answer;
mod job;
mod own_engine;
mod task;
mod verdict;

pub use answer::Answer;
pub(crate) use answer::{Finding, Ticket};
pub use job::{Engines, GameJob, Job};
pub(crate) use own_engine::OwnEngine;
pub(crate) use task::{Task, find_hints};
pub(crate) use verdict::Question;
