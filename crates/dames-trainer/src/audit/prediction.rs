//! What an audit of chances collects in each position.

use dames_chinoises::Colour;

/// The chance to win that one colour was given in one position.
pub(crate) struct Prediction {
    pub(crate) colour: Colour,
    /// Whether the colour was to move.
    pub(crate) is_mover: bool,
    /// Whether the mover had passed all the other colours.
    pub(crate) is_race: bool,
    pub(crate) chance: f64,
    /// Whether the colour went on to win.
    pub(crate) came_true: bool,
}
