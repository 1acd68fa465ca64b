//! Teams of colours that win and lose together.

use core::{fmt, str::FromStr};

use game_core::text;
use hexboard::Symmetry;

use crate::{Colour, RulesError, Seats};

const BAD_TEAMS: RulesError = RulesError::BadValue {
    name: "teams",
    expected: "two or more teams of equal size, with no colour twice, such as AD/BE/CF",
};

/// The words that stand for no teams.
const NO_TEAMS: &[(&str, ())] = &[("none", ()), ("no", ()), ("non", ()), ("aucune", ())];

/// Colours that win and lose together (*équipes*), written as `AD/BE/CF`. The default is `none`.
///
/// Each colour keeps its own turn and goal, so one person may also play a whole team.
///
/// ```
/// use dames_chinoises::{Colour, Position, Rules, Teams};
///
/// let teams: Teams = "AB/DE".parse()?;
/// let start = Position::start_with(teams.seats(), Colour::A, Rules::default().with_teams(teams))?;
/// assert_eq!(start.rules().teams().of(Colour::E).to_string(), "DE");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[doc(alias = "équipes", alias = "partners")]
pub struct Teams(
    /// The team of each colour, which is empty for a colour that is in none.
    [Seats; 6],
);

impl Teams {
    /// Makes teams from the set of colours in each.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if there are fewer than two teams, their sizes differ, or a
    /// colour is in two of them.
    pub fn new(teams: impl IntoIterator<Item = Seats>) -> Result<Self, RulesError> {
        let mut all = Self::default();
        let mut first_size = None;
        for team in teams {
            let size = *first_size.get_or_insert(team.len());
            let repeats_colour = team.iter().any(|colour| all.seats().contains(colour));
            if team.is_empty() || team.len() != size || repeats_colour {
                return Err(BAD_TEAMS);
            }
            for colour in team {
                all.0[colour.index()] = team;
            }
        }
        if all.iter().count() < 2 {
            return Err(BAD_TEAMS);
        }
        Ok(all)
    }

    /// Returns whether there are no teams, so that everyone plays alone.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Returns the colours of all the teams.
    pub fn seats(self) -> Seats {
        self.0.into_iter().flat_map(Seats::iter).collect()
    }

    /// Returns a colour together with its partners, if it has any.
    #[inline]
    pub const fn of(self, colour: Colour) -> Seats {
        self.0[colour.index()].with(colour)
    }

    /// Returns each team once, in the order of their first colours.
    pub fn iter(self) -> impl Iterator<Item = Seats> {
        Colour::ALL.into_iter().filter_map(move |colour| {
            let team = self.0[colour.index()];
            let is_first_of_team = team.iter().next() == Some(colour);
            is_first_of_team.then_some(team)
        })
    }

    /// Returns the teams with each colour replaced by its image under a symmetry.
    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        let image = |team: Seats| team.iter().map(|colour| colour.transformed(symmetry)).collect();
        // `new` refuses only the empty list of teams, whose image is the default.
        Self::new(self.iter().map(image)).unwrap_or_default()
    }
}

impl fmt::Display for Teams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.iter().next() else { return f.write_str("none") };
        write!(f, "{first}")?;
        for team in self.iter().skip(1) {
            write!(f, "/{team}")?;
        }
        Ok(())
    }
}

impl fmt::Debug for Teams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Teams({self})")
    }
}

impl FromStr for Teams {
    type Err = RulesError;

    /// Reads teams such as `AD/BE/CF`, or `none`.
    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text::read_keyword(text, NO_TEAMS).is_some() {
            return Ok(Self::default());
        }
        // A team that cannot be read counts as empty, which `new` refuses.
        Self::new(text.split('/').map(|team| team.parse().unwrap_or_default()))
    }
}
