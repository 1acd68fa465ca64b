//! The latest samples. They are learnt in random order, because those of one game are too alike.

use rand::{Rng, RngExt};

use crate::sample::Sample;

/// A ring of samples, in which each new one replaces the oldest.
pub(crate) struct Pool {
    samples: Vec<Sample>,
    capacity: usize,
    /// How many samples have ever been added.
    added: usize,
}

impl Pool {
    pub(crate) fn new(capacity: usize) -> Self {
        Self { samples: Vec::new(), capacity, added: 0 }
    }

    pub(crate) fn added(&self) -> usize {
        self.added
    }

    pub(crate) fn add(&mut self, sample: Sample) {
        match self.samples.get_mut(self.added % self.capacity) {
            Some(oldest) => *oldest = sample,
            None => self.samples.push(sample),
        }
        self.added += 1;
    }

    /// Returns `count` samples, each picked at random. The pool must not be empty.
    pub(crate) fn draw(&self, count: usize, rng: &mut impl Rng) -> Vec<Sample> {
        (0..count).map(|_| self.samples[rng.random_range(0..self.samples.len())]).collect()
    }
}
