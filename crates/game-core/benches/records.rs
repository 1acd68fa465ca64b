//! The time and memory that reading and writing a record take, for records of every shape.
//!
//! Each record is handled by a process of its own, so that the peak of its memory can be read.
//! The figures need Linux. Arguments that do not begin with `-` choose shapes by name.

use std::{env, fs, process::Command, thread};

use dames_chinoises::{Position, Record};
use game_core::{MAX_MOVES, MAX_RECORD_BYTES, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES};

/// Ten times the 3 KB of a long game with a few comments.
const SMALL_BYTES: usize = 30_000;

/// Four moves that lead back to the start.
const SHUFFLE: [&str; 4] = ["d1-e5", "n1-m5", "e5-d1", "m5-n1"];

/// A kind of record, which is one piece of text many times over.
struct Shape {
    name: &'static str,
    piece: String,
    /// The most pieces that the limits on moves and variations allow.
    most_pieces: usize,
}

fn shapes() -> Vec<Shape> {
    let shape = |name, piece: &str, most_pieces| Shape { name, piece: piece.into(), most_pieces };
    let shuffles = MAX_MOVES as usize / SHUFFLE.len();
    let after_each = |text: &str| SHUFFLE.map(|chosen| format!("{chosen}{text}")).concat();
    vec![
        shape("moves", &after_each("\n"), shuffles),
        shape("one-line", &after_each(" "), shuffles),
        shape("commented-moves", &after_each(" {a good move}\n"), shuffles),
        shape("comments", "# é\n", usize::MAX),
        shape("braces", "{a}", usize::MAX),
        shape("tags", "[A \"b\"]", usize::MAX),
        shape("titles", "Evening at the village club\n", usize::MAX),
        shape("variations", "d1-e5 (d2-e6) n1-m5 (n2-m6) e5-d1 m5-n1\n", MAX_VARIATION_ENTRIES / 2),
        shape("deep-variations", &deepest(), MAX_VARIATION_ENTRIES / (2 * MAX_VARIATION_DEPTH)),
    ]
}

/// A shuffle whose first move has variations that nest as deeply as they may.
fn deepest() -> String {
    let mut text = String::from("d1-e5 (d4-e9 n2-m6");
    let cycle = ["n1-m5 d2-e6", "e9-d4 n2-m6", "m5-n1 d2-e6", "d4-e9 n2-m6"];
    for pair in cycle.into_iter().cycle().take(MAX_VARIATION_DEPTH - 1) {
        text += &format!(" ({pair}");
    }
    text + &")".repeat(MAX_VARIATION_DEPTH) + " n1-m5 e5-d1 m5-n1\n"
}

fn peak_mebibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

/// The processor time that this process has used, which other programs do not disturb.
fn processor_seconds() -> f64 {
    // The kernel brings the figure up to date when it schedules.
    thread::yield_now();
    let statistics = fs::read_to_string("/proc/self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split_whitespace().next().and_then(|word| word.parse().ok());
    nanoseconds.unwrap_or(f64::NAN) / 1e9
}

fn measure(shape: &Shape, pieces: usize) {
    let text = format!("format: 3\n{}", shape.piece.repeat(pieces));
    let began = processor_seconds();
    let record = Record::read(text.as_bytes(), Position::default()).expect("the record is good");
    let reading = processor_seconds() - began;
    let began = processor_seconds();
    std::hint::black_box(record.to_string());
    let writing = processor_seconds() - began;
    println!(
        "{:<16} {:>9} {:>9.4} {:>8.0} {:>9.4} {:>9.1}",
        shape.name,
        text.len(),
        reading,
        reading * 1e9 / text.len() as f64,
        writing,
        peak_mebibytes().unwrap_or(f64::NAN),
    );
}

fn main() {
    let names: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut shapes = shapes();
    shapes.retain(|shape| names.is_empty() || names.iter().any(|name| name == shape.name));
    if let Ok(pieces) = env::var("RECORD_PIECES") {
        return measure(&shapes[0], pieces.parse().expect("a number of pieces"));
    }
    println!("shape                bytes    read s  ns/byte   write s  peak MiB");
    for shape in shapes {
        let most = shape.most_pieces.min((MAX_RECORD_BYTES - 16) / shape.piece.len());
        for pieces in [SMALL_BYTES / shape.piece.len(), most / 10, most] {
            let mut child = Command::new(env::current_exe().expect("this program has a path"));
            let status = child.arg(shape.name).env("RECORD_PIECES", pieces.to_string()).status();
            assert!(status.is_ok_and(|status| status.success()), "{} failed", shape.name);
        }
    }
}
