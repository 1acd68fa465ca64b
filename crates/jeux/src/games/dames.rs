use anyhow::{Context, Result, ensure};
use dames_chinoises::{Colour, Ending, Jumps, Move, Pegs, Position, Route, Rules, Seats};
use dames_engine::{Engine, SearchError, Yardstick};
use game_core::{Player, text::Excerpt};

use super::{Hosted, Picture};
use crate::{arguments::number, setting::Setting};

#[derive(clap::Args)]
pub(crate) struct Options {
    /// 2 to 6, in the usual seats [default: 2]
    #[arg(long, global = true, value_name = "N", value_parser = number::<2, 6, usize>)]
    players: Option<usize>,
    /// The colours that play, such as BE; one alone is solitaire
    #[arg(long, global = true, value_name = "COLOURS")]
    seats: Option<Seats>,
    /// The colour that starts [default: the first seat]
    #[arg(long, global = true, value_name = "COLOUR")]
    first: Option<Colour>,
    /// classic, symmetry or unlimited
    #[arg(long, global = true, default_value_t)]
    jumps: Jumps,
    /// all-home, first-home or goal-filled
    #[arg(long, global = true, default_value_t)]
    ending: Ending,
    /// A move that starts in the mover's goal ends in it
    #[arg(long, global = true)]
    goal_lock: bool,
    /// A move may not end in a corner other than the mover's own and its goal
    #[arg(long, global = true)]
    no_resting: bool,
    /// 10, or 15 for two players
    #[arg(long, global = true, default_value_t)]
    pegs: Pegs,
}

impl Options {
    fn rules(&self) -> Rules {
        let rules = Rules::default().with_jumps(self.jumps).with_ending(self.ending);
        rules.with_goal_lock(self.goal_lock).with_no_resting(self.no_resting).with_pegs(self.pegs)
    }

    /// Refuses a position that the options contradict.
    fn confirm(&self, position: Position) -> Result<Position> {
        let seats = position.seats();
        ensure!(
            self.players.is_none_or(|count| count == seats.len()),
            "the seats {seats} do not fit --players"
        );
        ensure!(
            self.seats.is_none_or(|given| given == seats),
            "the seats {seats} do not fit --seats"
        );
        ensure!(
            self.first.is_none() || self.first == position.mover(),
            "the mover does not fit --first"
        );
        Ok(position)
    }
}

/// The route as it was typed if it names its hops, and otherwise a shortest one.
pub(crate) fn read_route(position: &Position, text: &str) -> Result<Route> {
    let typed: Route = text.parse()?;
    let shortest = position.route(position.check_route(&typed)?)?;
    Ok(if typed.holes().len() > 2 { typed } else { shortest })
}

impl Hosted for Position {
    type Options = Options;
    type Engine = Engine;
    type Yardstick = Yardstick;

    const COMMAND: &str = "dames";

    fn start(options: &Options) -> Result<Self> {
        let seats = options.seats.map_or(Seats::for_players(options.players.unwrap_or(2)), Ok)?;
        let first = options.first.or(seats.iter().next()).context("--seats names no colour")?;
        options.confirm(Self::start_with(seats, first, options.rules())?)
    }

    fn read(text: &str, options: &Options) -> Result<Self> {
        options.confirm(Self::parse(text, options.rules())?)
    }

    fn name_of(player: Player) -> String {
        Colour::from(player).to_string()
    }

    fn first_home(&self) -> Option<Player> {
        self.winner().map(Player::from)
    }

    fn draw(&self, picture: &Picture) -> Result<String> {
        let mut diagram = self.diagram().with_ansi(true);
        if let Some(text) = &picture.route {
            let route =
                read_route(self, text).with_context(|| format!("route {}", Excerpt::new(text)))?;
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
    ) -> Result<Move, SearchError> {
        match setting {
            Setting::Level(level) => engine.choose(self, level, seed),
            Setting::Search(effort) => Ok(engine.search(self, effort.limits(seed, threads))?.best),
            Setting::Yardstick(yardstick) => yardstick.choose(self, seed),
        }
    }
}
