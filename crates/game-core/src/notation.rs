use core::fmt::{self, Debug, Display};
use core::{error::Error, str::FromStr};

use crate::text::{RulesError, read_options, same_name};
use crate::{Game, Player};

/// A game whose rules, positions and actions have a text form, which gives it records.
///
/// Each text is one line without `#`. An action's text also has no space, comma, semicolon,
/// colon, brace or parenthesis, and a dash only between two words.
pub trait Notation: Game<Action: Display> + Display {
    /// The game's name in the header of a record.
    const NAME: &'static str;

    /// Other names that a header may give it.
    const ALIASES: &'static [&'static str] = &[];

    /// What a record calls the players, by index.
    const PLAYERS: &'static [&'static str] = &["P1", "P2", "P3", "P4", "P5", "P6"];

    /// The choices made before the game, or [`NoRules`].
    type Rules: Copy + Debug + Default + Eq + Display + FromStr<Err = RulesError>;

    /// Why a text gives no position, or no legal action.
    type ParseError: Error + Send + Sync + 'static;

    /// The usual start under these rules. Where rules can contradict each other, use
    /// [`under_rules`](Self::under_rules), which says so.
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

    /// The start under other rules, with the seats and the first player of this position.
    ///
    /// # Errors
    ///
    /// The rules allow no such start.
    fn under_rules(&self, rules: Self::Rules) -> Result<Self, Self::ParseError> {
        Ok(Self::initial(rules))
    }

    /// The player that a text names.
    fn read_player(text: &str) -> Option<Player> {
        Player::from_index(Self::PLAYERS.iter().position(|name| same_name(text, name))?)
    }

    /// The clean form of an action's text, if it names the places on the way as well as the ends.
    /// A record keeps it.
    fn route_in(_text: &str) -> Option<impl Display> {
        None::<&str>
    }

    /// The lowest record format whose readers know these rules and seats.
    fn record_format(&self) -> u32 {
        1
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
