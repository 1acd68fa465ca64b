//! Good records that are damaged line by line, or bracket by bracket.

use game_core::{History, Notation, Record, Ruling, StableHash};
use proptest::prelude::*;

use crate::common::{body, dames_starts, puluc_starts, seeded};

/// A game with two tags, comments, a variation, and perhaps a ruling at the end.
fn game<G: Notation + StableHash>(start: G, choices: &[usize]) -> Record<G> {
    let mut record = Record::new(History::new(start));
    record.set_tag("event", "club night").unwrap();
    record.set_tag("site", "Pau").unwrap();
    for &choice in choices {
        let history = record.history_mut();
        if choice % 7 == 0 && history.place() > 2 {
            history.undo();
        }
        if let Some(action) = history.position().pick_action(|count| choice % count) {
            history.play(action).unwrap();
        }
        if choice % 5 == 0 {
            record.set_comment("well played");
        }
    }
    if choices.len().is_multiple_of(3) {
        _ = record.history_mut().rule(Ruling::Draw);
    }
    record
}

/// The record as it is written, or as a chess player might type it.
fn lines_of<G: Notation>(record: &Record<G>, is_typed: bool) -> Vec<String> {
    let retype = |line: &str| match (line.strip_prefix("# "), line.strip_prefix("tag ")) {
        (Some(comment), _) if is_typed => format!("{{{comment}}}"),
        (_, Some("event: club night")) if is_typed => "[Event \"club night\"]".to_owned(),
        (_, Some(tag)) if is_typed => tag.to_owned(),
        _ => line.to_owned(),
    };
    record.to_string().lines().filter(|line| !line.is_empty()).map(retype).collect()
}

#[derive(Clone, Copy, Debug)]
enum Damage {
    DropLines(usize),
    DoubleLines(usize),
    JoinLines(&'static str),
    DropBracket,
    DoubleBracket,
    /// Appends the record again, from this line on.
    RepeatRest,
}

fn damages() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (1..5_usize).prop_map(Damage::DropLines),
        (1..5_usize).prop_map(Damage::DoubleLines),
        prop::sample::select(&[" ", "\t", ""][..]).prop_map(Damage::JoinLines),
        Just(Damage::DropBracket),
        Just(Damage::DoubleBracket),
        Just(Damage::RepeatRest),
    ]
}

fn damaged(mut lines: Vec<String>, damage: Damage, at: usize) -> String {
    let line = at % lines.len();
    let range = |count: usize| line..lines.len().min(line + count);
    match damage {
        Damage::DropLines(count) => _ = lines.drain(range(count)),
        Damage::DoubleLines(count) => _ = lines.splice(line..line, lines[range(count)].to_vec()),
        Damage::JoinLines(gap) => _ = lines.splice(range(2), [lines[range(2)].join(gap)]),
        Damage::RepeatRest => lines.extend_from_within(line..),
        Damage::DropBracket | Damage::DoubleBracket => {
            let text = lines.join("\n");
            let brackets: Vec<_> = text.match_indices(['{', '}', '(', ')', '[', ']']).collect();
            let Some(&(at, bracket)) = brackets.get(at % brackets.len().max(1)) else {
                return text;
            };
            let copies = if matches!(damage, Damage::DropBracket) { 0 } else { 2 };
            return [&text[..at], &bracket.repeat(copies), &text[at + 1..]].concat();
        }
    }
    lines.join("\n")
}

/// The numbers, moves and draws of the main line, found by a plain scan that knows no game.
/// A `#` or a `tag` takes the rest of its line. A brace takes only the one comment that these
/// games have, so that a brace which swallows moves is caught.
fn main_words(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| !line.starts_with("tag "));
    let uncommented: Vec<&str> = lines.map(|line| line.split('#').next().unwrap()).collect();
    let mut depth = 0;
    let mut main = String::new();
    for character in uncommented.join("\n").chars() {
        depth += i32::from(character == '(');
        main.push(if depth == 0 && !"{}[]".contains(character) { character } else { ' ' });
        depth -= i32::from(character == ')');
    }
    let is_move = |word: &&str| {
        let has_digit = word.contains(|digit: char| digit.is_ascii_digit());
        let is_header = word.contains(['=', '/']);
        *word == "draw" || has_digit && !is_header && word.contains(['.', ':', '-'])
    };
    main.split_whitespace().filter(is_move).map(str::to_owned).collect()
}

fn check<G: Notation + StableHash>(good: &Record<G>, is_typed: bool, damage: Damage, at: usize) {
    let start = *good.history().start();
    let lines = lines_of(good, is_typed);
    let whole = Record::read(lines.join("\n").as_bytes(), start).unwrap();
    assert_eq!(whole.to_string(), good.to_string());

    let text = damaged(lines, damage, at);
    let read = match Record::read(text.as_bytes(), start) {
        Ok(read) => read,
        Err(error) => {
            let line = text.lines().nth(error.line().unwrap() - 1).unwrap();
            assert!(line.contains(error.text().unwrap().as_str()), "{text}\n{error}");
            return;
        }
    };
    assert_eq!(read.history().start(), &start, "{text}");
    if read.history() == good.history() {
        return;
    }
    // Another game is right only if the text gives exactly its moves, under their own numbers.
    let mut said = main_words(&text);
    let mut written = main_words(&body(&read));
    if said.first() != written.first() && start.pending_chance().is_some() {
        // A game that starts in mid-play may start at any number, and may repeat its throw.
        said.retain(|word| !word.ends_with(['.', ':']));
        written.retain(|word| !word.ends_with(['.', ':']));
    }
    assert_eq!(said, written, "{text}");
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_record_is_the_same_game_or_is_refused_or_is_what_it_says(
        start in 0..3_usize,
        choices in prop::collection::vec(0..1000_usize, 2..24),
        is_typed: bool,
        damage in damages(),
        at in 0..1000_usize,
    ) {
        check(&game(dames_starts()[start], &choices), is_typed, damage, at);
        check(&game(puluc_starts()[start], &choices), is_typed, damage, at);
    }

    #[test]
    fn whatever_a_comment_or_a_tag_holds_stays_text(
        text in r#"(?s)(.|[\n\r\x00\x1b\u{85}#{}()\[\]":]|d2-e6|limit: 1|resign A| 2\. ){0,12}"#,
    ) {
        let mut record = game(dames_starts()[0], &[1, 2]);
        record.set_tag("rules", &text).unwrap();
        record.set_comment(&text);
        record.add_variation(0, ["d4-e9".parse().unwrap()], &text).unwrap();
        record.history_mut().go_to(0);
        record.set_comment(&text);
        let read: Record<_> = record.to_string().parse().unwrap();
        prop_assert_eq!(&read, &record);
        prop_assert_eq!([read.comment(0), read.comment(2)], [record.comment(0); 2]);
        let variation = read.history().variations(0).next().unwrap();
        prop_assert_eq!(variation.comment(1), record.comment(0));
    }
}
