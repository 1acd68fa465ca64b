use anyhow::{Context, Result, ensure};
use game_core::{Language, Record, text, text::Excerpt};
use game_session::{AnyPosition, Session};
use puluc::{Colour, Dice, Position, Rules, RulesError, Stacks};
use puluc_engine::{Engine, Level, Limits, Yardstick};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Hosted, Picture};
use crate::speech::{Said, parsed, said, say, say_in};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The colour that starts, R or B [default: R, and in `play` a draw]
    #[arg(long, global = true, value_name = "COLOUR", value_parser = parsed::<Colour>)]
    first: Option<Colour>,
    /// onward, or homeward for piles that run back to their own spiral
    #[arg(long, global = true, default_value_t, value_parser = parsed::<Stacks>)]
    stacks: Stacks,
    /// 5 to 25 squares between the spirals [default: 9]
    #[arg(long, global = true, value_name = "N", value_parser = track)]
    track: Option<u8>,
    /// 1 to 10 a side
    #[arg(long, global = true, value_name = "N", value_parser = pieces, default_value_t = Rules::default().pieces())]
    pieces: u8,
    /// The scores for 0 to 4 domed faces
    #[arg(long, global = true, value_name = "SCORES", default_value_t, value_parser = parsed::<Dice>)]
    dice: Dice,
    /// 1 or 2 in a turn, each with its move
    #[arg(long, global = true, value_name = "N", value_parser = throws, default_value_t = 1)]
    throws: u8,
}

fn track(text: &str) -> Result<u8, String> {
    Rules::default()
        .with_track(text::read_number(text).unwrap_or(0))
        .map(Rules::track)
        .map_err(said)
}

fn pieces(text: &str) -> Result<u8, String> {
    Rules::default()
        .with_pieces(text::read_number(text).unwrap_or(0))
        .map(Rules::pieces)
        .map_err(said)
}

fn throws(text: &str) -> Result<u8, String> {
    Rules::default()
        .with_throws(text::read_number(text).unwrap_or(0))
        .map(Rules::throws)
        .map_err(said)
}

impl Options {
    fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::default().with_stacks(self.stacks).with_dice(self.dice);
        rules
            .with_track(self.track.unwrap_or(rules.track()))?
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
        Ok(Self::start_with(options.first.unwrap_or(Colour::Red), options.rules().said()?))
    }

    fn read(text: &str, options: &Options) -> Result<Self> {
        let position = Self::parse(text, options.rules().said()?).said()?;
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
        Ok(Self::start_with(options.first.unwrap_or(drawn), options.rules().said()?))
    }

    fn draw(&self, picture: &Picture) -> Result<String> {
        ensure!(
            picture.facing.is_none(),
            say!("--facing is for dames", "--facing ne vaut que pour les dames")
        );
        let mut diagram = self.diagram().with_ansi(true);
        if let Some(text) = &picture.route {
            let route = self
                .read_move(text)
                .said()
                .with_context(|| format!("route {}", Excerpt::new(text)))?;
            diagram = diagram.with_route(route);
        }
        let diagram = picture.title.as_ref().map_or(diagram, |title| diagram.with_title(title));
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

/// The pieces that are left, whose turn it is, and the throw.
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
