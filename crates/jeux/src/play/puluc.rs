use anyhow::Result;
use game_core::{Player, text};
use puluc::{Action, Colour, Move, Position};
use puluc_engine::{Engine, Level};

use super::{Generator, Playable, Typed};
use crate::games::{Hosted, puluc::Options};

impl Playable for Position {
    const HELP: &str = "\
Capture all the other side's pieces. Red starts on square 0 and runs right, and Blue runs left.
Move one piece by the score of the dice. Land on an enemy to capture it: the pile then moves as
yours, until it is captured back or leaves the track. Your pieces come home from it, and its
prisoners leave the game. In a pile, the capital letter is the piece on top.

  0-3          move from square 0 to square 3
  0            the same: the score says where it goes";

    fn read_player(text: &str) -> Result<Player> {
        Ok(text.parse::<Colour>()?.into())
    }

    fn fresh_start(options: &Options, rng: &mut Generator) -> Result<Self> {
        let first = options.first.unwrap_or_else(|| Colour::draw(rng));
        Ok(<Self as Hosted>::start(options)?.with_mover(first))
    }

    fn throw_dice(&self, rng: &mut Generator) -> Option<(Action, String)> {
        let mover = self.mover().filter(|_| self.score().is_none())?;
        let roll = self.rules().dice().roll(rng);
        let faces = roll.faces().map(|is_domed| if is_domed { "(*)" } else { "( )" }).join(" ");
        Some((
            Action::Throw(roll.score()),
            format!("{mover:#} throws {faces} and scores {}.", roll.score()),
        ))
    }

    fn board(&self, last: Option<(Self, Action)>) -> String {
        let route = last.and_then(|(_, action)| action.to_move()).unwrap_or(Move::PASS);
        let [red, blue] = Colour::ALL.map(|colour| self.remaining(colour));
        let diagram = self.diagram().with_ansi(true).with_route(route);
        format!("{diagram}Pieces in the game: Red {red}, Blue {blue}\n")
    }

    fn describe(&self, action: Action) -> String {
        match action.to_move().filter(|played| !played.is_pass()) {
            Some(played) => format!("plays {played}{}.", effect_in_words(self, played)),
            None => "cannot move, and passes.".into(),
        }
    }

    fn prompt(&self) -> String {
        let moves: Vec<String> =
            self.legal_moves().into_iter().map(|next| next.to_string()).collect();
        format!(" to move by {} ({})", self.score().unwrap_or(0), moves.join(", "))
    }

    fn interpret(&self, text: &str) -> Result<Typed<Action>> {
        let Some(origin) = text::read_number::<u8>(text) else {
            // As in a record, the score may come first.
            let score = format!("{}:", self.score().unwrap_or(0));
            return Ok(Typed::Action(
                self.read_move(text.strip_prefix(&score).unwrap_or(text))?.into(),
            ));
        };
        let chosen = self.legal_moves().into_iter().find(|next| next.origin() == Some(origin));
        let refusal = || anyhow::anyhow!("you have no move from square {origin}");
        Ok(Typed::Action(chosen.ok_or_else(refusal)?.into()))
    }

    fn hint(&self, engine: &mut Engine, seed: u64) -> Result<String> {
        let Some(solution) = engine.solution(self.rules()) else {
            let best = engine.choose(self, Level::Expert, seed)?;
            return Ok(format!(
                "Hint: {best}. These rules are not solved, so there are no exact chances."
            ));
        };
        let line = |(candidate, chance): (Move, f64)| {
            format!("\n  {:5.1}%  {candidate}{}", 100.0 * chance, effect_in_words(self, candidate))
        };
        let lines: String = solution.move_values(self)?.into_iter().map(line).collect();
        Ok(format!("Your chance to win, if both sides play their best:{lines}"))
    }
}

fn effect_in_words(position: &Position, legal: Move) -> String {
    let words = { *position }.play_unchecked(legal).to_string();
    if words.is_empty() { words } else { format!(" ({words})") }
}
