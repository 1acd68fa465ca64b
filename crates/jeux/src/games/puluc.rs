use anyhow::{Context, Result, ensure};
use game_core::{Player, text, text::Excerpt};
use puluc::{Action, Colour, Dice, Position, Rules, RulesError, Stacks};
use puluc_engine::{Engine, SearchError, Yardstick};

use super::{Hosted, Picture};
use crate::setting::Setting;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// The colour that starts, R or B [default: R, and in `play` a draw]
    #[arg(long, global = true, value_name = "COLOUR")]
    pub(crate) first: Option<Colour>,
    /// onward, or homeward for piles that run back to their own spiral
    #[arg(long, global = true, default_value_t)]
    stacks: Stacks,
    /// 5 to 25 squares between the spirals [default: 9]
    #[arg(long, global = true, value_name = "N", value_parser = track)]
    track: Option<u8>,
    /// 1 to 10 a side
    #[arg(long, global = true, value_name = "N", value_parser = pieces, default_value_t = Rules::default().pieces())]
    pieces: u8,
    /// The scores for 0 to 4 domed faces
    #[arg(long, global = true, value_name = "SCORES", default_value_t)]
    dice: Dice,
}

fn track(text: &str) -> Result<u8, RulesError> {
    Rules::default().with_track(text::read_number(text).unwrap_or(0)).map(Rules::track)
}

fn pieces(text: &str) -> Result<u8, RulesError> {
    Rules::default().with_pieces(text::read_number(text).unwrap_or(0)).map(Rules::pieces)
}

impl Options {
    fn rules(&self) -> Result<Rules, RulesError> {
        let rules = Rules::default().with_stacks(self.stacks).with_dice(self.dice);
        rules.with_track(self.track.unwrap_or(rules.track()))?.with_pieces(self.pieces)
    }
}

impl Hosted for Position {
    type Options = Options;
    type Engine = Engine;
    type Yardstick = Yardstick;

    const COMMAND: &str = "puluc";

    fn start(options: &Options) -> Result<Self> {
        Ok(Self::start_with(options.first.unwrap_or(Colour::Red), options.rules()?))
    }

    fn read(text: &str, options: &Options) -> Result<Self> {
        let position = Self::parse(text, options.rules()?)?;
        let track = position.rules().track();
        ensure!(
            options.track.is_none_or(|given| given == track),
            "its track of {track} does not fit --track"
        );
        ensure!(
            options.first.is_none() || options.first == position.mover(),
            "the mover does not fit --first"
        );
        Ok(position)
    }

    fn name_of(player: Player) -> String {
        format!("{:#}", Colour::ALL[player.index()])
    }

    fn first_home(&self) -> Option<Player> {
        self.winner().map(Player::from)
    }

    fn draw(&self, picture: &Picture) -> Result<String> {
        let mut diagram = self.diagram().with_ansi(true);
        if let Some(text) = &picture.route {
            let route =
                self.read_move(text).with_context(|| format!("route {}", Excerpt::new(text)))?;
            diagram = diagram.with_route(route);
        }
        let diagram = picture.title.as_ref().map_or(diagram, |title| diagram.with_title(title));
        Ok(if picture.svg { diagram.svg().to_string() } else { format!("{diagram}{self}") })
    }

    fn choose(
        &self,
        engine: &mut Engine,
        setting: Setting<Yardstick>,
        seed: u64,
        threads: usize,
    ) -> Result<Action, SearchError> {
        let chosen = match setting {
            Setting::Level(level) => engine.choose(self, level, seed)?,
            Setting::Search(effort) => engine.search(self, effort.limits(seed, threads))?.best,
            Setting::Yardstick(yardstick) => yardstick.choose(self, seed)?,
        };
        Ok(chosen.into())
    }
}
