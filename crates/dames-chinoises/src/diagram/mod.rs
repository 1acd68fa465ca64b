//! Pictures of a position, as text or as SVG.

mod picture;
mod svg;
mod text;

pub use picture::Diagram;
