//! The choices before a game. They become a rules text, which the libraries read and check.

use std::collections::BTreeMap;

use game_session::dames_chinoises::{self, Board, Colour, Seats};
use game_session::{AnyPosition, Language, Level, Localize, Player, Seat, Session, puluc};

/// A list to choose from: its name, its label, and each value with its label. The first is the
/// default.
pub(crate) struct Field {
    pub(crate) name: String,
    pub(crate) label: String,
    pub(crate) values: Vec<(String, String)>,
}

type Row = (&'static str, [&'static str; 2], &'static [(&'static str, &'static str, &'static str)]);

const YES_OR_NO: &[(&str, &str, &str)] = &[("no", "No", "Non"), ("yes", "Yes", "Oui")];

/// An empty label is the value itself, and an empty value leaves the rule at its default.
#[rustfmt::skip]
const DAMES: &[Row] = &[
    ("players", ["Players", "Joueurs"], &[
        ("2", "", ""), ("3", "", ""), ("4", "", ""), ("5", "", ""), ("6", "", ""), ("1", "1, alone", "1, en solitaire"),
        ("AB/DE", "2 teams of 2, side by side", "2 équipes de 2, côte à côte"),
        ("AD/BE", "2 teams of 2, face to face", "2 équipes de 2, face à face"),
        ("ACE/BDF", "2 teams of 3", "2 équipes de 3"), ("AD/BE/CF", "3 teams of 2", "3 équipes de 2"),
    ]),
    ("board", ["Board", "Plateau"], &[
        ("star", "Big star", "Grande étoile"), ("star-73", "Middle star", "Étoile moyenne"), ("star-37", "Little star", "Petite étoile"),
        ("diamond-9", "Big diamond", "Grand losange"), ("diamond-7", "Middle diamond", "Losange moyen"), ("diamond-5", "Little diamond", "Petit losange"),
    ]),
    ("pegs", ["Pegs", "Pions"], &[("", "A full corner", "Une pointe pleine"), ("3", "", ""), ("6", "", ""), ("10", "", ""), ("15", "", "")]),
    ("jumps", ["Jumps", "Sauts"], &[("classic", "Short", "Courts"), ("symmetry", "Long (symmetry)", "Longs (symétrie)"), ("unlimited", "Any length", "Sans limite")]),
    ("ending", ["The game ends", "La partie finit"], &[
        ("first-home", "With the first home", "Au premier arrivé"), ("all-home", "When all are home", "Quand tous sont arrivés"),
        ("goal-filled", "With a full goal", "Quand un but est plein"),
    ]),
    ("goal-lock", ["Pegs stay in their goal", "On ne sort pas du but"], YES_OR_NO),
    ("no-resting", ["No resting in other corners", "Pas d'arrêt chez les autres"], YES_OR_NO),
];

#[rustfmt::skip]
const PULUC: &[Row] = &[
    ("pieces", ["Pieces", "Pions"], &[("5", "", ""), ("1", "", ""), ("2", "", ""), ("3", "", ""), ("4", "", ""), ("6", "", ""), ("7", "", ""), ("8", "", ""), ("9", "", ""), ("10", "", "")]),
    ("track", ["Squares", "Cases"], &[("9", "", ""), ("5", "", ""), ("7", "", ""), ("11", "", ""), ("14", "", ""), ("20", "", ""), ("25", "", "")]),
    ("stacks", ["Piles run", "Les piles vont"], &[("onward", "Onward", "En avant"), ("homeward", "Back home", "Vers leur camp")]),
    ("throws", ["Throws in a turn", "Lancers par tour"], &[("1", "", ""), ("2", "", "")]),
    ("dice", ["Scores for 0 to 4 dots", "Scores de 0 à 4 points"], &[("5,1,2,3,4", "", ""), ("1,2,3,4,5", "", ""), ("5,3,2,3,4", "", "")]),
];

const PERSON: &str = "person";

/// The values that differ from the defaults, by the name of their field.
#[derive(Debug, Default)]
pub(crate) struct Setup(pub(crate) BTreeMap<String, String>);

impl Setup {
    fn rows(is_puluc: bool) -> &'static [Row] {
        if is_puluc { PULUC } else { DAMES }
    }

    fn rule(&self, &(name, _, values): &Row) -> &str {
        self.0.get(name).map_or(values[0].0, String::as_str)
    }

    fn start(&self, is_puluc: bool, language: Language) -> Result<AnyPosition, String> {
        let chosen = Self::rows(is_puluc).iter().map(|row| (row.0, self.rule(row)));
        let rules: String = chosen
            .filter(|&(name, value)| {
                !value.is_empty() && (name != "players" || value.contains('/'))
            })
            .map(|(name, value)| {
                format!("{}={value} ", if name == "players" { "teams" } else { name })
            })
            .collect();
        if is_puluc {
            return Ok(puluc::Position::start(rules.parse().map_err(said(language))?).into());
        }
        let rules: dames_chinoises::Rules = rules.parse().map_err(said(language))?;
        let seats = match self.rule(&DAMES[0]).parse() {
            Ok(1) => [Colour::A].into_iter().collect(),
            Ok(players) => Seats::for_players(players).map_err(said(language))?,
            Err(_) => rules.teams().seats(),
        };
        let board: Board = rules.board();
        let rules = if self.rule(&DAMES[2]).is_empty() {
            rules.with_pegs(board.usual_pegs())
        } else {
            rules
        };
        Ok(dames_chinoises::Position::start_with(seats, Colour::A, rules)
            .map_err(said(language))?
            .into())
    }

    fn seat_field(start: &AnyPosition, player: Player, language: Language) -> Field {
        let person = (PERSON.to_owned(), say!(language, "A person", "Une personne"));
        let levels = Level::ALL.iter().map(|level| {
            let name = level.localized(language);
            (level.to_string(), say!(language, "Computer, {name}", "Ordinateur, {name}"))
        });
        let mut values: Vec<(String, String)> = levels.collect();
        values.insert(if start.team_of(player).index() == 0 { 0 } else { values.len() }, person);
        let name = format!("seat-{}", start.name(player, Language::English));
        Field { name, label: start.name(player, language).into(), values }
    }

    /// The rules, then the seats that they give, or else why they give no game.
    pub(crate) fn fields(
        &self,
        is_puluc: bool,
        language: Language,
    ) -> (Vec<Field>, Option<String>) {
        let pick = |english: &'static str, french: &'static str| {
            if language == Language::French { french } else { english }
        };
        let field = |&(name, [english, french], values): &Row| {
            let labelled = values.iter().map(|&(value, english, french)| {
                (
                    value.into(),
                    if english.is_empty() { value } else { pick(english, french) }.into(),
                )
            });
            Field {
                name: name.into(),
                label: pick(english, french).into(),
                values: labelled.collect(),
            }
        };
        let (mut fields, start): (Vec<Field>, _) =
            (Self::rows(is_puluc).iter().map(field).collect(), self.start(is_puluc, language));
        if let Ok(start) = &start {
            let at = usize::from(!is_puluc);
            fields.splice(
                at..at,
                start.players().into_iter().map(|player| Self::seat_field(start, player, language)),
            );
        }
        (fields, start.err())
    }

    pub(crate) fn session(
        &self,
        is_puluc: bool,
        seed: u64,
        language: Language,
    ) -> Result<Session, String> {
        let start = match self.start(is_puluc, language)? {
            // Lots decide who starts.
            AnyPosition::Puluc(start) => {
                start.with_mover(puluc::Colour::ALL[seed as usize % 2]).into()
            }
            start => start,
        };
        let mut session = Session::new(start, seed);
        for player in start.players() {
            let field = Self::seat_field(&start, player, language);
            let chosen = self.0.get(&field.name).unwrap_or(&field.values[0].0);
            session.set_seat(player, chosen.parse().map_or(Seat::Person, Seat::Computer));
        }
        Ok(session)
    }
}

pub(crate) fn said<E: Localize>(language: Language) -> impl Fn(E) -> String {
    move |refusal| refusal.localized(language).to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_choice_alone_gives_a_game_and_a_senseless_pair_gives_the_reason() {
        for is_puluc in [false, true] {
            for field in Setup::default().fields(is_puluc, Language::French).0 {
                for (value, _) in field.values {
                    let setup = Setup([(field.name.clone(), value)].into());
                    assert!(setup.session(is_puluc, 1, Language::French).is_ok(), "{setup:?}");
                }
            }
        }
        let setup = Setup(
            [("board", "diamond-7"), ("players", "3")]
                .map(|(name, value)| (name.into(), value.into()))
                .into(),
        );
        assert!(
            setup.fields(false, Language::French).1.unwrap().contains("n'accueille que A et D")
        );
    }
}
