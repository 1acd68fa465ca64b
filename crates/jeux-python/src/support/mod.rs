//! What every class needs: NumPy arrays, exceptions, Ctrl-C, and values of either game.

pub(crate) mod arrays;
pub(crate) mod either;
pub(crate) mod error;
pub(crate) mod signals;
