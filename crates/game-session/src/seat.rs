use game_search::Level;

/// Who plays a seat (*place*).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Seat {
    /// A person, whose choices [`undo`](crate::Session::undo) goes back to.
    Person,
    /// The session's own engine, at this level.
    Computer(Level),
    /// A program of the caller's, whose moves are given to [`play`](crate::Session::play).
    /// A record does not keep this.
    Program,
}
