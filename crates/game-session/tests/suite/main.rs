//! The tests of sessions, in one binary so that they link once.

mod clocks;
mod common;
mod games;
mod jobs;
mod offers;
mod properties;
mod reviews;
mod seats;
mod stored;
mod trust;
