//! Measures the time and memory that reading and writing a record take, for records of every shape.
//!
//! Each record is handled by a process of its own, so that the peak of its memory can be read.
//! The figures need Linux. Arguments that do not begin with `-` choose shapes by name.

use std::{env, fs, process::Command, thread};

use dames_chinoises::{Position, Record};
use game_core::{MAX_MOVES, MAX_RECORD_BYTES, MAX_VARIATION_DEPTH, MAX_VARIATION_ENTRIES};

/// The size of the smallest record of each shape. It is ten times that of a long game with a few
/// comments.
const SMALL_BYTES: usize = 30_000;

const HEADER: &str = "format: 3\n";

/// The bytes of the largest record that are set aside for the [`HEADER`].
const HEADER_ROOM: usize = 16;

/// The environment variable that tells a child process how many pieces its record has.
const PIECES_VARIABLE: &str = "RECORD_PIECES";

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
    let shuffle_with =
        |after_move: &str| SHUFFLE.map(|step| format!("{step}{after_move}")).concat();
    // A shallow piece has two moves in its variations. A deep piece has two at each level.
    let most_shallow = MAX_VARIATION_ENTRIES / 2;
    let most_deep = MAX_VARIATION_ENTRIES / (2 * MAX_VARIATION_DEPTH);
    vec![
        shape("moves", &shuffle_with("\n"), shuffles),
        shape("one-line", &shuffle_with(" "), shuffles),
        shape("commented-moves", &shuffle_with(" {a good move}\n"), shuffles),
        shape("comments", "# é\n", usize::MAX),
        shape("braces", "{a}", usize::MAX),
        shape("tags", "[A \"b\"]", usize::MAX),
        shape("titles", "Evening at the village club\n", usize::MAX),
        shape("variations", "d1-e5 (d2-e6) n1-m5 (n2-m6) e5-d1 m5-n1\n", most_shallow),
        shape("deep-variations", &shuffle_with_deep_variations(), most_deep),
    ]
}

/// Returns a shuffle whose first move has variations that nest as deeply as they may.
fn shuffle_with_deep_variations() -> String {
    // Each variation is a pair of moves, and is left open, so the next one nests inside it and
    // replaces its second move. The first moves of the pairs take two pegs out and back, and so
    // stay legal at any depth. Each differs from the move that it replaces, or the reader would
    // merge the two variations.
    let mut text = String::from("d1-e5 (d4-e9 n2-m6");
    let cycle = ["n1-m5 d2-e6", "e9-d4 n2-m6", "m5-n1 d2-e6", "d4-e9 n2-m6"];
    for pair in cycle.into_iter().cycle().take(MAX_VARIATION_DEPTH - 1) {
        text += &format!(" ({pair}");
    }
    text + &")".repeat(MAX_VARIATION_DEPTH) + " n1-m5 e5-d1 m5-n1\n"
}

/// Returns the most memory that this process has held, which Linux calls its "high water mark".
fn peak_mebibytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes / 1024.0)
}

/// Returns the processor time that this process has used, which other programs do not disturb.
fn processor_seconds() -> f64 {
    // The kernel brings the figure up to date when it schedules.
    thread::yield_now();
    let statistics = fs::read_to_string("/proc/self/schedstat").unwrap_or_default();
    let nanoseconds = statistics.split_whitespace().next().and_then(|word| word.parse().ok());
    nanoseconds.unwrap_or(f64::NAN) / 1e9
}

/// Reads and writes a record of so many pieces, and prints its row of the table.
fn measure(shape: &Shape, pieces: usize) {
    let text = format!("{HEADER}{}", shape.piece.repeat(pieces));

    let before_reading = processor_seconds();
    let record = Record::read(text.as_bytes(), Position::default()).expect("the record is good");
    let reading = processor_seconds() - before_reading;

    let before_writing = processor_seconds();
    std::hint::black_box(record.to_string());
    let writing = processor_seconds() - before_writing;

    let name = shape.name;
    let bytes = text.len();
    let ns_per_byte = reading * 1e9 / bytes as f64;
    let peak = peak_mebibytes().unwrap_or(f64::NAN);
    println!("{name:<16} {bytes:>9} {reading:>9.4} {ns_per_byte:>8.0} {writing:>9.4} {peak:>9.1}");
}

/// Runs this program again to [`measure`] one record, and waits for it.
fn measure_in_child_process(shape: &Shape, pieces: usize) {
    let mut child = Command::new(env::current_exe().expect("this program has a path"));
    let status = child.arg(shape.name).env(PIECES_VARIABLE, pieces.to_string()).status();
    assert!(status.is_ok_and(|status| status.success()), "{} failed", shape.name);
}

fn main() {
    let names: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let mut shapes = shapes();
    shapes.retain(|shape| names.is_empty() || names.iter().any(|name| name == shape.name));

    if let Ok(pieces) = env::var(PIECES_VARIABLE) {
        // This is a child process, and its one argument has chosen its shape.
        measure(&shapes[0], pieces.parse().expect("a number of pieces"));
        return;
    }

    println!("shape                bytes    read s  ns/byte   write s  peak MiB");
    for shape in shapes {
        let fewest = SMALL_BYTES / shape.piece.len();
        let most = shape.most_pieces.min((MAX_RECORD_BYTES - HEADER_ROOM) / shape.piece.len());
        for pieces in [fewest, most / 10, most] {
            measure_in_child_process(&shape, pieces);
        }
    }
}
