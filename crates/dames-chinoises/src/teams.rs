use core::{fmt, str::FromStr};

use game_core::text;
use hexboard::Symmetry;

use crate::{Colour, RulesError, Seats};

const BAD_TEAMS: RulesError = RulesError::BadValue {
    name: "teams",
    expected: "two or more teams of equal size, with no colour twice, such as AD/BE/CF",
};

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
    /// By colour: its team, or no colour if it is in none.
    [Seats; 6],
);

impl Teams {
    /// These teams.
    ///
    /// # Errors
    ///
    /// Returns [`RulesError::BadValue`] if there are fewer than two teams, their sizes differ, or a
    /// colour is in two of them.
    pub fn new(teams: impl IntoIterator<Item = Seats>) -> Result<Self, RulesError> {
        let mut all = Self::default();
        let mut size = None;
        for team in teams {
            let is_taken = team.iter().any(|colour| all.seats().contains(colour));
            if team.is_empty() || is_taken || *size.get_or_insert(team.len()) != team.len() {
                return Err(BAD_TEAMS);
            }
            team.iter().for_each(|colour| all.0[colour.index()] = team);
        }
        if all.iter().count() < 2 { Err(BAD_TEAMS) } else { Ok(all) }
    }

    /// Whether everyone plays alone.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// The colours of all the teams.
    pub fn seats(self) -> Seats {
        self.0.into_iter().flat_map(Seats::iter).collect()
    }

    /// A colour with its partners, if it has any.
    #[inline]
    pub const fn of(self, colour: Colour) -> Seats {
        self.0[colour.index()].with(colour)
    }

    /// The teams, by their first colours.
    pub fn iter(self) -> impl Iterator<Item = Seats> {
        let led = self.0.into_iter().zip(Colour::ALL);
        led.filter(|&(team, colour)| team.iter().next() == Some(colour)).map(|(team, _)| team)
    }

    pub(crate) fn transformed(self, symmetry: Symmetry) -> Self {
        let image = |team: Seats| team.iter().map(|colour| colour.transformed(symmetry)).collect();
        Self::new(self.iter().map(image)).unwrap_or_default()
    }
}

impl fmt::Display for Teams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = self.iter().next() else { return f.write_str("none") };
        write!(f, "{first}")?;
        self.iter().skip(1).try_for_each(|team| write!(f, "/{team}"))
    }
}

impl fmt::Debug for Teams {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Teams({self})")
    }
}

impl FromStr for Teams {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if text::read_keyword(text, &["none", "no", "non", "aucune"].map(|word| (word, ())))
            .is_some()
        {
            return Ok(Self::default());
        }
        Self::new(text.split('/').map(|team| team.parse().unwrap_or_default()))
    }
}
