//! How the engine behaves as an opponent, apart from searching: the moves that it will not make,
//! and the mistakes that the lower skills do make.

pub(crate) mod careless;
pub(crate) mod conduct;
pub(crate) mod dial;
pub(crate) mod stall;
