use anyhow::{Context, Result};
use dames_chinoises::{Colour, Hole, Move, Position};
use dames_engine::{Engine, Level};
use game_core::{Player, text};

use super::{Playable, Typed};

impl Playable for Position {
    const HELP: &str = "\
Bring all your pegs to the opposite corner. A move is one step to a neighbouring hole, or a
chain of jumps over pegs of any colour. With symmetry, a jump may pass over a distant peg and
land as far behind it.

A hole is its row's letter and its number, counted from the left: the top is a1.
  d1-e5        move a peg; give the ends of a chain, or every hop
  d1           show where that peg can go";

    fn read_player(text: &str) -> Result<Player> {
        Ok(text.parse::<Colour>()?.into())
    }

    fn board(&self, last: Option<(Self, Move)>) -> String {
        let route = last.and_then(|(before, played)| before.route(played).ok());
        let diagram = self.diagram().with_ansi(true);
        route.map_or(diagram, |route| diagram.with_route(route)).to_string()
    }

    fn describe(&self, played: Move) -> String {
        let mut after = *self;
        after.play_unchecked(played);
        let place = self.mover().and_then(|mover| after.place(mover));
        let arrival =
            place.map(|place| format!(", and is home in place {place}")).unwrap_or_default();
        match self.route(played) {
            Ok(route) if !played.is_pass() => format!("plays {route}{arrival}."),
            _ => "cannot move, and passes.".into(),
        }
    }

    fn prompt(&self) -> String {
        let example = self.legal_moves().into_iter().min();
        example.map(|example| format!(" to move (such as {example})")).unwrap_or_default()
    }

    fn interpret(&self, text: &str) -> Result<Typed<Move>> {
        if let Ok(peg) = text.parse::<Hole>() {
            self.colour_at(peg).with_context(|| format!("there is no peg on {peg}"))?;
            let holes = self.destinations(peg);
            let names: Vec<String> = holes.iter().map(|hole| hole.to_string()).collect();
            let diagram = self.diagram().with_ansi(true).with_marks(holes.with(peg));
            return Ok(Typed::Answer(match holes.is_empty() {
                true => format!("The peg on {peg} cannot move."),
                false => format!("\n{diagram}\nThe peg on {peg} can go to {}.", names.join(", ")),
            }));
        }
        // One line holds one move, so holes with only spaces between them are clear too.
        let words: Vec<&str> =
            text.split(text::is_separator).filter(|word| !word.is_empty()).collect();
        let is_spaced = words.iter().all(|word| word.parse::<Hole>().is_ok());
        Ok(Typed::Action(self.read_move(&if is_spaced { words.join("-") } else { text.into() })?))
    }

    fn hint(&self, engine: &mut Engine, seed: u64) -> Result<String> {
        let route = self.route(engine.choose(self, Level::Expert, seed)?)?;
        Ok(format!("\n{}\nHint: {route}", self.diagram().with_ansi(true).with_route(route)))
    }
}
