use core::fmt::{self, Debug, Display};
use core::{error::Error, str::FromStr};

use crate::Game;
use crate::text::{RulesError, read_options};

/// A game whose rules, positions and actions have a text form, which gives it records.
///
/// Each text is one line without `#`. An action's text also has no space, comma, semicolon or
/// colon, and a dash only between two words.
pub trait Notation: Game<Action: Display> + Display {
    /// The game's name in the header of a record.
    const NAME: &'static str;

    /// The choices made before the game, or [`NoRules`].
    type Rules: Copy + Debug + Default + Eq + Display + FromStr<Err = RulesError>;

    /// Why a text gives no position, or no legal action.
    type ParseError: Error + Send + Sync + 'static;

    /// The usual start under these rules.
    fn initial(rules: Self::Rules) -> Self;

    /// The rules of this position.
    fn rules(&self) -> Self::Rules;

    /// Reads what `Display` writes.
    ///
    /// # Errors
    ///
    /// The text is malformed, or the rules do not allow the position.
    fn read_position(text: &str, rules: Self::Rules) -> Result<Self, Self::ParseError>;

    /// Reads an action that is legal here.
    ///
    /// # Errors
    ///
    /// The text is malformed, or the action is illegal.
    fn read_action(&self, text: &str) -> Result<Self::Action, Self::ParseError>;

    /// The outcome of chance that the mover has yet to use, which a record that starts here may
    /// repeat before its first move.
    fn pending_chance(&self) -> Option<Self::Action> {
        None
    }
}

/// The [`Rules`](Notation::Rules) of a game that has no options. Its text is empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NoRules;

impl Display for NoRules {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        Ok(())
    }
}

impl FromStr for NoRules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        read_options(text, []).map(|[]| Self)
    }
}
