//! How long and how well a search may think.

mod budget;
mod clock;
mod level;
mod settings;
mod skill;

pub use budget::Budget;
pub use clock::Clock;
#[cfg(all(feature = "std", not(all(target_family = "wasm", target_os = "unknown"))))]
pub use clock::SystemClock;
pub use level::Level;
pub use settings::{Limits, MAX_DEPTH};
pub use skill::{Skill, SkillError};
