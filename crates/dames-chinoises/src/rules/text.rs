//! Parses and prints the rules, such as `jumps=symmetry goal-lock=yes`, and finds the record format
//! that can hold them.

use core::{fmt, str::FromStr};

use game_core::text;

use crate::{Board, Pegs, Rules, RulesError, Seats};

/// The name of each rule, followed by its French name.
const NAMES: [&str; 7] = [
    "jumps|sauts",
    "ending|fin",
    "goal-lock|but-verrouillé",
    "no-resting|sans-repos",
    "pegs|pions",
    "board|plateau",
    "teams|équipes",
];

/// The words that turn a rule on or off.
const SWITCH_WORDS: &[(&str, bool)] = &[
    ("yes", true),
    ("on", true),
    ("true", true),
    ("oui", true),
    ("vrai", true),
    ("no", false),
    ("off", false),
    ("false", false),
    ("non", false),
    ("faux", false),
];

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Every field is named, so that a new rule does not compile until it is written here.
        let Self { jumps, ending, goal_lock, no_resting, pegs, pegs_chosen: _, board, teams } =
            *self;
        write!(f, "jumps={jumps} ending={ending}")?;
        write!(f, " goal-lock={} no-resting={}", yes_or_no(goal_lock), yes_or_no(no_resting))?;
        write!(f, " pegs={pegs}")?;

        // Format 1 knows only the rules above, so the others are written only when they are in use.
        if board != Board::Star {
            write!(f, " board={board}")?;
        }
        if !teams.is_empty() {
            write!(f, " teams={teams}")?;
        }
        Ok(())
    }
}

impl FromStr for Rules {
    type Err = RulesError;

    /// Reads what `Display` writes. A rule that is left out keeps its default.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        let [jumps, ending, goal_lock, no_resting, pegs, board, teams] =
            text::read_options(text, NAMES)?;

        let mut rules = Self::default();
        if let Some(value) = jumps {
            rules = rules.with_jumps(value.parse()?);
        }
        if let Some(value) = ending {
            rules = rules.with_ending(value.parse()?);
        }
        if let Some(value) = goal_lock {
            rules = rules.with_goal_lock(read_switch("goal-lock", value)?);
        }
        if let Some(value) = no_resting {
            rules = rules.with_no_resting(read_switch("no-resting", value)?);
        }
        if let Some(value) = board {
            rules = rules.with_board(value.parse()?);
        }
        if let Some(value) = teams {
            rules = rules.with_teams(value.parse()?);
        }
        if let Some(value) = pegs {
            rules = rules.with_pegs(value.parse()?);
        }
        Ok(rules)
    }
}

impl Rules {
    /// Returns the lowest record format whose readers know these rules, with these seats.
    pub(crate) fn record_format(self, seats: Seats) -> u32 {
        // Every field is named, so that a new rule does not compile until it has a format.
        let Self {
            jumps: _,
            ending: _,
            goal_lock: _,
            no_resting: _,
            pegs,
            pegs_chosen: _,
            board,
            teams,
        } = self;
        let board_format = match board {
            Board::Star => 1,
            Board::Star73 | Board::Star37 | Board::Diamond9 | Board::Diamond7 | Board::Diamond5 => {
                2
            }
        };
        let pegs_format = match pegs {
            Pegs::Ten => 1,
            Pegs::Fifteen if seats.len() <= 2 => 1,
            Pegs::Fifteen | Pegs::Three | Pegs::Six => 2,
        };
        let teams_format = if teams.is_empty() { 1 } else { 2 };
        board_format.max(pegs_format).max(teams_format)
    }
}

fn yes_or_no(is_on: bool) -> &'static str {
    if is_on { "yes" } else { "no" }
}

/// Reads the value of the rule `name`, which is on or off.
fn read_switch(name: &'static str, value: &str) -> Result<bool, RulesError> {
    let is_on = text::read_keyword(value, SWITCH_WORDS);
    is_on.ok_or(RulesError::BadValue { name, expected: "yes or no" })
}
