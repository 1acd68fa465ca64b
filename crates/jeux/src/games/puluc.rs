//! Puluc on the command line: its options, its positions and its pictures.

use anyhow::{Context, Result, ensure};
use game_core::{Language, Record, text, text::Excerpt};
use game_session::{AnyPosition, Session};
use puluc::{Colour, Dice, Position, Rules, RulesError, Stacks};
use puluc_engine::{Engine, Level, Limits, Yardstick};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Hosted, PictureOptions};
use crate::output::language::{LocalizeErr, localized, parse_localized, say, say_in};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The colour that starts, R or B [default: R, and in `play` a draw]
    #[arg(long, global = true, value_name = "COLOUR", value_parser = parse_localized::<Colour>)]
    first: Option<Colour>,
    /// onward, or homeward for piles that run back to their own spiral
    #[arg(long, global = true, default_value_t, value_parser = parse_localized::<Stacks>)]
    stacks: Stacks,
    /// 5 to 25 squares between the spirals [default: 9]
    #[arg(long, global = true, value_name = "N", value_parser = read_track)]
    track: Option<u8>,
    /// 1 to 10 a side
    #[arg(long, global = true, value_name = "N", value_parser = read_pieces)]
    #[arg(default_value_t = Rules::default().pieces())]
    pieces: u8,
    /// The scores for 0 to 4 domed faces
    #[arg(long, global = true, value_name = "SCORES", default_value_t)]
    #[arg(value_parser = parse_localized::<Dice>)]
    dice: Dice,
    /// 1 or 2 in a turn, each with its move
    #[arg(long, global = true, value_name = "N", value_parser = read_throws, default_value_t = 1)]
    throws: u8,
}

fn read_track(text: &str) -> Result<u8, String> {
    read_rule(text, Rules::with_track)
}

fn read_pieces(text: &str) -> Result<u8, String> {
    read_rule(text, Rules::with_pieces)
}

fn read_throws(text: &str) -> Result<u8, String> {
    read_rule(text, Rules::with_throws)
}

/// Reads a number that `set_rule` accepts. A text that is not a number counts as 0, which no rule
/// allows, so that its refusal names the rule's range too.
fn read_rule(
    text: &str,
    set_rule: fn(Rules, u8) -> Result<Rules, RulesError>,
) -> Result<u8, String> {
    let number = text::read_number(text).unwrap_or(0);
    set_rule(Rules::default(), number).map_err(localized)?;
    Ok(number)
}

impl Options {
    fn rules(&self) -> Result<Rules, RulesError> {
        Rules::default()
            .with_stacks(self.stacks)
            .with_dice(self.dice)
            .with_track(self.track.unwrap_or(Rules::default().track()))?
            .with_pieces(self.pieces)?
            .with_throws(self.throws)
    }
}

#[derive(clap::Args)]
pub(crate) struct ListOptions {}

impl Hosted for Position {
    type Options = Options;
    type ListOptions = ListOptions;
    type Engine = Engine;
    type Yardstick = Yardstick;

    const COMMAND: &str = "puluc";

    fn start(options: &Options) -> Result<Self> {
        Ok(Self::start_with(options.first.unwrap_or(Colour::Red), options.rules().localize_err()?))
    }

    fn read(text: &str, options: &Options) -> Result<Self> {
        let position = Self::parse(text, options.rules().localize_err()?).localize_err()?;
        let track = position.rules().track();
        ensure!(
            options.track.is_none_or(|given| given == track),
            say!(
                "its track of {track} does not fit --track",
                "sa piste de {track} cases ne correspond pas à --track"
            )
        );
        ensure!(
            options.first.is_none() || options.first == position.mover(),
            say!(
                "the mover does not fit --first",
                "la couleur qui joue ne correspond pas à --first"
            )
        );
        Ok(position)
    }

    fn fresh_start(options: &Options, seed: u64) -> Result<Self> {
        let drawn = Colour::draw(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Ok(Self::start_with(options.first.unwrap_or(drawn), options.rules().localize_err()?))
    }

    fn draw(&self, picture: &PictureOptions) -> Result<String> {
        ensure!(
            picture.facing.is_none(),
            say!("--facing is for dames", "--facing ne vaut que pour les dames")
        );
        let mut diagram = self.diagram().with_ansi(true);
        if let Some(text) = &picture.route {
            let route = self
                .read_move(text)
                .localize_err()
                .with_context(|| format!("route {}", Excerpt::new(text)))?;
            diagram = diagram.with_route(route);
        }
        if let Some(title) = &picture.title {
            diagram = diagram.with_title(title);
        }
        Ok(if picture.svg {
            diagram.svg().to_string()
        } else {
            format!("{diagram}{}\n{self}", status(self, Language::English))
        })
    }

    fn record_of(session: &Session) -> Option<&Record<Self>> {
        session.puluc()
    }

    fn review_limits() -> Limits<'static> {
        Limits::level(Level::Expert)
    }
}

/// Says how many pieces each side has left, whose turn it is, and what was thrown.
pub(crate) fn status(position: &Position, language: Language) -> String {
    let [red, blue] = Colour::ALL.map(|colour| position.remaining(colour));
    let pieces = say_in!(
        language,
        "Pieces in the game: Red {red}, Blue {blue}",
        "Pions en jeu : Rouge {red}, Bleu {blue}"
    );
    let Some(mover) = position.mover() else { return pieces };
    let name = AnyPosition::Puluc(*position).name(mover.into(), language);
    let turn = match position.score() {
        None => say_in!(language, "{name} is to throw.", "C'est à {name} de lancer."),
        Some(score) if position.throws_again() => say_in!(
            language,
            "{name} has thrown {score}, and will throw again.",
            "{name} a fait {score}, et relancera."
        ),
        Some(score) => say_in!(language, "{name} has thrown {score}.", "{name} a fait {score}."),
    };
    format!("{pieces}\n{turn}")
}
