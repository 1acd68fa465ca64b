//! A self-play loop that writes training data to standard output, as CSV: for each decision, the
//! mover's final return, the index of its move, the mask of legal moves, and the observation.
//!
//! Everything but the engine comes from the `Encoding` trait, and so works for dames chinoises too.

use std::io::{BufWriter, Write};

use puluc::game_core::Encoding;
use puluc::{Colour, Move, Position, Rules};
use puluc_engine::{Engine, Level};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

const GAMES: u64 = 10;

/// A move of a game, with the position in which it was chosen.
struct Decision {
    before: Position,
    mover: Colour,
    chosen: Move,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Engine::new();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut out = BufWriter::new(std::io::stdout().lock());
    for seed in 0..GAMES {
        let mut position = Position::start_with(Colour::draw(&mut rng), Rules::default());
        let mut decisions = Vec::new();
        while let Some(mover) = position.mover() {
            position.roll(&mut rng)?;
            let chosen = engine.choose(&position, Level::Hard, seed)?;
            decisions.push(Decision { before: position, mover, chosen });
            position.play(chosen)?;
        }

        let mut observation = vec![0.0; position.observation_len()];
        let mut mask = vec![false; position.action_space()];
        for Decision { before, mover, chosen } in decisions {
            before.write_observation(&mut observation)?;
            before.write_action_mask(&mut mask)?;
            let index = before.action_index(chosen.into()).ok_or("a move has an index")?;
            write!(out, "{},{index}", position.returns()[mover.index()])?;
            for &is_legal in &mask {
                write!(out, ",{}", u8::from(is_legal))?;
            }
            for input in &observation {
                write!(out, ",{input}")?;
            }
            writeln!(out)?;
        }
    }
    Ok(out.flush()?)
}
