//! Chinese checkers on the command line: its options, its positions and its pictures.

use std::{str::FromStr, sync::Once};

use anyhow::{Context, Result, ensure};
use dames_chinoises::{
    Board, Colour, Ending, Jumps, ParseError, Pegs, Position, Route, Rules, Seats, Teams,
};
use dames_engine::{Engine, Limits, Yardstick};
use game_core::{Record, text::Excerpt};
use game_session::Session;

use super::{Hosted, PictureOptions, turn_texts};
use crate::arguments::numbers::number_in;
use crate::output::language::{LocalizeErr, parse_localized, say};
use crate::output::terminal::note;

/// The nodes that a review searches in each position by default.
const REVIEW_NODES: u64 = 20_000;

#[derive(clap::Args)]
pub(crate) struct Options {
    /// 2 to 6, in the usual seats [default: 2]
    #[arg(long, global = true, value_name = "N", value_parser = number_in::<2, 6, usize>)]
    players: Option<usize>,
    /// The colours that play, such as BE, who take turns clockwise; one alone is solitaire
    #[arg(long, global = true, value_name = "COLOURS")]
    #[arg(value_parser = parse_localized::<TypedSeats>)]
    seats: Option<TypedSeats>,
    /// The colour that starts [default: the first seat]
    #[arg(long, global = true, value_name = "COLOUR", value_parser = parse_localized::<Colour>)]
    first: Option<Colour>,
    /// classic, symmetry or unlimited
    #[arg(long, global = true, default_value_t, value_parser = parse_localized::<Jumps>)]
    jumps: Jumps,
    /// all-home, first-home or goal-filled
    #[arg(long, global = true, default_value_t, value_parser = parse_localized::<Ending>)]
    ending: Ending,
    /// A move that starts in the mover's goal ends in it
    #[arg(long, global = true)]
    goal_lock: bool,
    /// A move may not end in a corner other than the mover's own and its goal
    #[arg(long, global = true)]
    no_resting: bool,
    /// star, star-73, star-37, diamond-9, diamond-7 or diamond-5
    #[arg(long, global = true, default_value_t, value_parser = parse_localized::<Board>)]
    board: Board,
    /// 3, 6, 10 or 15 [default: as many as fill a corner]
    #[arg(long, global = true, value_parser = parse_localized::<Pegs>)]
    pegs: Option<Pegs>,
    /// Colours that win together, such as AD/BE/CF. It also sets the seats
    #[arg(long, global = true, value_parser = parse_localized::<Teams>)]
    teams: Option<Teams>,
}

#[derive(clap::Args)]
pub(crate) struct ListOptions {
    /// Give each move with its hops, as in b1-d1-f4
    #[arg(long)]
    routes: bool,
}

/// The value of `--seats`, with the order in which its colours were typed.
#[derive(Clone)]
struct TypedSeats {
    seats: Seats,
    order: Vec<Colour>,
}

impl FromStr for TypedSeats {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let order = text.chars().filter_map(|letter| letter.to_string().parse().ok()).collect();
        Ok(Self { seats: text.parse()?, order })
    }
}

impl TypedSeats {
    /// Prints a note, once in a run, if the colours were typed in an order that the game will not
    /// follow. Letters in alphabetical order are not taken to ask for any order.
    fn note_order(&self, first: Option<Colour>) {
        static NOTED: Once = Once::new();
        let Some(first) = first.or(self.order.first().copied()) else { return };
        let mut turns: Vec<Colour> = self.seats.iter().collect();
        let start = turns.iter().position(|&colour| colour == first).unwrap_or(0);
        turns.rotate_left(start);
        if self.order.is_sorted() || self.order == turns {
            return;
        }
        let turns: String = turns.iter().map(Colour::to_string).collect();
        NOTED.call_once(|| {
            note(say!(
                "note: turns go clockwise, in the order {turns}; --first chooses who starts",
                "note : on joue dans le sens des aiguilles d'une montre, dans l'ordre {turns} ; \
                 --first choisit qui commence"
            ));
        });
    }
}

impl Options {
    fn rules(&self) -> Rules {
        Rules::default()
            .with_jumps(self.jumps)
            .with_ending(self.ending)
            .with_goal_lock(self.goal_lock)
            .with_no_resting(self.no_resting)
            .with_board(self.board)
            .with_teams(self.teams.unwrap_or_default())
            .with_pegs(self.pegs.unwrap_or(self.board.usual_pegs()))
    }

    /// Returns the seats from `--seats`, or else from `--teams`, or else from `--players`.
    fn seats(&self) -> Result<Seats> {
        if let Some(typed) = &self.seats {
            return Ok(typed.seats);
        }
        if let Some(teams) = self.teams
            && !teams.is_empty()
        {
            return Ok(teams.seats());
        }
        Seats::for_players(self.players.unwrap_or(2)).localize_err()
    }

    /// Refuses a position that the options contradict.
    fn check(&self, position: &Position) -> Result<()> {
        let seats = position.seats();
        ensure!(
            self.players.is_none_or(|count| count == seats.len()),
            say!(
                "the seats {seats} do not fit --players",
                "les places {seats} ne correspondent pas à --players"
            )
        );
        ensure!(
            self.seats.as_ref().is_none_or(|typed| typed.seats == seats),
            say!(
                "the seats {seats} do not fit --seats",
                "les places {seats} ne correspondent pas à --seats"
            )
        );
        ensure!(
            self.first.is_none() || self.first == position.mover(),
            say!(
                "the mover does not fit --first",
                "la couleur qui joue ne correspond pas à --first"
            )
        );
        Ok(())
    }
}

/// Reads a legal move. Returns its route as it was typed if that names the hops, and otherwise a
/// shortest one.
fn read_route(position: &Position, text: &str) -> Result<Route> {
    let typed: Route = text.parse().localize_err()?;
    let chosen = position.check_route(&typed).localize_err()?;
    let shortest = position.route(chosen).localize_err()?;
    Ok(if typed.holes().len() > 2 { typed } else { shortest })
}

impl Hosted for Position {
    type Options = Options;
    type ListOptions = ListOptions;
    type Engine = Engine;
    type Yardstick = Yardstick;

    const COMMAND: &str = "dames";

    fn start(options: &Options) -> Result<Self> {
        let seats = options.seats()?;
        let first = options.first.or(seats.iter().next());
        let first = first
            .with_context(|| say!("--seats names no colour", "--seats ne nomme aucune couleur"))?;
        let start = Self::start_with(seats, first, options.rules()).localize_err()?;
        options.check(&start)?;
        if let Some(typed) = &options.seats {
            typed.note_order(Some(first));
        }
        Ok(start)
    }

    fn read(text: &str, options: &Options) -> Result<Self> {
        let position = Self::parse(text, options.rules()).localize_err()?;
        options.check(&position)?;
        if let Some(typed) = &options.seats {
            // The position names its own mover, so only the order round the board can be wrong.
            typed.note_order(None);
        }
        Ok(position)
    }

    fn list(&self, options: &ListOptions) -> Vec<String> {
        if !options.routes {
            return turn_texts(self);
        }
        let mut routes: Vec<Route> = self.routes().collect();
        routes.sort_unstable_by_key(Route::to_move);
        routes.iter().map(Route::to_string).collect()
    }

    fn draw(&self, picture: &PictureOptions) -> Result<String> {
        let mut diagram = self.diagram().with_ansi(true);
        if let Some(text) = &picture.route {
            let route =
                read_route(self, text).with_context(|| format!("route {}", Excerpt::new(text)))?;
            diagram = diagram.with_route(route);
        }
        if let Some(text) = &picture.facing {
            diagram = diagram.facing(text.parse().localize_err()?);
        }
        if let Some(title) = &picture.title {
            diagram = diagram.with_title(title);
        }
        Ok(if picture.svg { diagram.svg().to_string() } else { format!("{diagram}{self}") })
    }

    fn record_of(session: &Session) -> Option<&Record<Self>> {
        session.dames()
    }

    fn review_limits() -> Limits<'static> {
        Limits::nodes(REVIEW_NODES)
    }
}
