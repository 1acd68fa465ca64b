//! The text form of a game, on which records are built.

use core::fmt::{self, Debug, Display};
use core::{error::Error, str::FromStr};

use crate::text::{RulesError, read_options, same_name};
use crate::{Game, Player};

/// A game whose rules, positions and actions have a text form, so that it can be saved as a record.
///
/// `Display` writes each of these texts, which must be one line without `#`. An action's text must
/// also have no space, comma, semicolon, colon, brace or parenthesis. It may have a dash only
/// between two words.
pub trait Notation: Game<Action: Display> + Display {
    /// The game's name in the header of a record.
    const NAME: &'static str;

    /// Other names that a header may give the game.
    const ALIASES: &'static [&'static str] = &[];

    /// The names of the players in a record, in order of seat.
    const PLAYERS: &'static [&'static str] = &["P1", "P2", "P3", "P4", "P5", "P6"];

    /// The choices made before the game, or [`NoRules`].
    type Rules: Copy + Debug + Default + Eq + Display + FromStr<Err = RulesError>;

    /// Why a text is not a position, or not a legal action.
    type ParseError: Error + Send + Sync + 'static;

    /// Returns the usual start under these rules. This cannot fail, so for rules that may
    /// contradict each other, call [`under_rules`](Self::under_rules), which returns an error.
    fn initial(rules: Self::Rules) -> Self;

    /// Returns the rules of this position.
    fn rules(&self) -> Self::Rules;

    /// Reads a position from the text that `Display` writes.
    ///
    /// ```
    /// use game_core::Notation;
    /// use puluc::Position;
    ///
    /// let start = Position::default();
    /// assert_eq!(Position::read_position(&start.to_string(), start.rules()), Ok(start));
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the game's [`ParseError`](Self::ParseError) if the text is malformed, or if the
    /// rules do not allow the position.
    fn read_position(text: &str, rules: Self::Rules) -> Result<Self, Self::ParseError>;

    /// Reads an action, and checks that it is legal in this position.
    ///
    /// ```
    /// use game_core::Notation;
    ///
    /// let start = dames_chinoises::Position::default();
    /// assert!(start.read_action("d1-e5").is_ok());
    /// assert!(start.read_action("d1-i5").is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// Returns the game's [`ParseError`](Self::ParseError) if the text is malformed, or if the
    /// action is illegal.
    fn read_action(&self, text: &str) -> Result<Self::Action, Self::ParseError>;

    /// Returns the throw that the mover has made and has yet to use, if any. A record that starts
    /// in this position may repeat that throw before its first move.
    fn pending_chance(&self) -> Option<Self::Action> {
        None
    }

    /// Returns the start under other rules, with the seats and the first player of this position.
    ///
    /// # Errors
    ///
    /// Returns the game's [`ParseError`](Self::ParseError) if the rules allow no such start.
    fn under_rules(&self, rules: Self::Rules) -> Result<Self, Self::ParseError> {
        Ok(Self::initial(rules))
    }

    /// Returns the player that a text names, if any.
    fn read_player(text: &str) -> Option<Player> {
        let index = Self::PLAYERS.iter().position(|name| same_name(text, name))?;
        Player::from_index(index)
    }

    /// Returns the route that an action's text gives, in its standard spelling. A route names the
    /// stops on the way as well as both ends, as `b1-d1-f4` does, and a record keeps it. Returns
    /// `None` if the text names only the ends.
    fn route_in(_text: &str) -> Option<impl Display> {
        None::<&str>
    }

    /// Returns the lowest record format that can hold this position's rules and seats.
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
        // With no names to accept, any rule in the text is an error.
        read_options(text, [])?;
        Ok(Self)
    }
}
