//! Damages good records, and checks that the reader never takes them for a game that they do not
//! spell out.

use game_core::{History, Notation, Record, Ruling, StableHash};
use proptest::prelude::*;

use crate::common::{START_COUNT, body, dames_starts, puluc_starts, seeded};

const BRACKETS: [char; 6] = ['{', '}', '(', ')', '[', ']'];

/// Returns a record with two tags, in which each of `choices` picks an action. Some choices also
/// make a variation or a comment, and some games end in a draw.
fn sample_record<G: Notation + StableHash>(start: G, choices: &[usize]) -> Record<G> {
    let mut record = Record::new(History::new(start));
    record.set_tag("event", "club night").unwrap();
    record.set_tag("site", "Pau").unwrap();

    for &choice in choices {
        let makes_variation = choice % 7 == 0;
        let has_comment = choice % 5 == 0;

        let history = record.history_mut();
        if makes_variation && history.place() > 2 {
            history.undo();
        }
        if let Some(action) = history.position().pick_action(|count| choice % count) {
            history.play(action).unwrap();
        }
        if has_comment {
            record.set_comment("well played");
        }
    }

    if choices.len().is_multiple_of(3) {
        // This is refused if the game is already over.
        let _ = record.history_mut().rule(Ruling::Draw);
    }
    record
}

/// Returns the lines of a record, either as they are written or as a chess player might type them.
fn lines_of<G: Notation>(record: &Record<G>, is_in_chess_style: bool) -> Vec<String> {
    let text = record.to_string();
    let lines = text.lines().filter(|line| !line.is_empty());
    lines.map(if is_in_chess_style { in_chess_style } else { str::to_owned }).collect()
}

/// Rewrites a comment in braces, and a tag as a field. Other lines stay as they are.
fn in_chess_style(line: &str) -> String {
    if let Some(comment) = line.strip_prefix("# ") {
        format!("{{{comment}}}")
    } else if line == "tag event: club night" {
        "[Event \"club night\"]".to_owned()
    } else {
        line.strip_prefix("tag ").unwrap_or(line).to_owned()
    }
}

/// A slip that a person might make while editing a record.
#[derive(Clone, Copy, Debug)]
enum Damage {
    /// So many lines are deleted.
    DropLines(usize),
    /// So many lines are pasted twice.
    DoubleLines(usize),
    /// Two lines are joined, with this text between them.
    JoinLines(&'static str),
    DropBracket,
    DoubleBracket,
    /// The record from some line on is pasted again at the end.
    RepeatRest,
}

fn any_damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        (1..5_usize).prop_map(Damage::DropLines),
        (1..5_usize).prop_map(Damage::DoubleLines),
        prop::sample::select(&[" ", "\t", ""][..]).prop_map(Damage::JoinLines),
        Just(Damage::DropBracket),
        Just(Damage::DoubleBracket),
        Just(Damage::RepeatRest),
    ]
}

/// Returns the text of the lines after the damage. `target` picks the line or the bracket.
fn damaged_text(mut lines: Vec<String>, damage: Damage, target: usize) -> String {
    let line_count = lines.len();
    let first = target % line_count;
    let from_first = |count: usize| first..line_count.min(first + count);
    match damage {
        Damage::DropLines(count) => {
            lines.drain(from_first(count));
        }
        Damage::DoubleLines(count) => {
            let copies = lines[from_first(count)].to_vec();
            lines.splice(first..first, copies);
        }
        Damage::JoinLines(between) => {
            let joined = lines[from_first(2)].join(between);
            lines.splice(from_first(2), [joined]);
        }
        Damage::RepeatRest => lines.extend_from_within(first..),
        Damage::DropBracket => return with_copies_of_bracket(&lines.join("\n"), target, 0),
        Damage::DoubleBracket => return with_copies_of_bracket(&lines.join("\n"), target, 2),
    }
    lines.join("\n")
}

/// Replaces the bracket that `target` picks with so many copies of it, if the text has a bracket.
fn with_copies_of_bracket(text: &str, target: usize, copies: usize) -> String {
    let brackets: Vec<(usize, &str)> = text.match_indices(BRACKETS).collect();
    if brackets.is_empty() {
        return text.to_owned();
    }
    let (offset, bracket) = brackets[target % brackets.len()];
    [&text[..offset], &bracket.repeat(copies), &text[offset + 1..]].concat()
}

/// Returns the move numbers, moves and draws of the main line, by a plain scan that knows no game.
///
/// A `#` or a `tag` hides the rest of its line. Braces hide nothing, because the comments of these
/// games hold no move. So the test catches a reader that lets a stray brace swallow moves.
fn words_of_main_line(text: &str) -> Vec<String> {
    let lines = text.lines().filter(|line| !line.starts_with("tag "));
    let uncommented: Vec<&str> = lines.map(|line| line.split('#').next().unwrap()).collect();

    let mut variation_depth = 0;
    let mut main_line = String::new();
    for character in uncommented.join("\n").chars() {
        if character == '(' {
            variation_depth += 1;
        }
        let is_kept = variation_depth == 0 && !"{}[]".contains(character);
        main_line.push(if is_kept { character } else { ' ' });
        if character == ')' {
            variation_depth -= 1;
        }
    }
    main_line.split_whitespace().filter(|word| is_word_of_play(word)).map(str::to_owned).collect()
}

/// Returns whether a word is a move number, a throw, a move or a draw.
fn is_word_of_play(word: &str) -> bool {
    let has_digit = word.contains(|character: char| character.is_ascii_digit());
    let is_rule_or_position = word.contains(['=', '/']);
    word == "draw" || (has_digit && !is_rule_or_position && word.contains(['.', ':', '-']))
}

/// Checks that the damaged text is refused with a quote from the right line, or reads as the same
/// game, or reads as just the moves that it spells out.
fn check_damage<G: Notation + StableHash>(
    original: &Record<G>,
    is_in_chess_style: bool,
    damage: Damage,
    target: usize,
) {
    let start = *original.history().start();
    let lines = lines_of(original, is_in_chess_style);
    let undamaged = Record::read(lines.join("\n").as_bytes(), start).unwrap();
    assert_eq!(undamaged.to_string(), original.to_string());

    let text = damaged_text(lines, damage, target);
    let read = match Record::read(text.as_bytes(), start) {
        Ok(read) => read,
        Err(error) => {
            let blamed_line = text.lines().nth(error.line().unwrap() - 1).unwrap();
            assert!(blamed_line.contains(error.text().unwrap().as_str()), "{text}\n{error}");
            return;
        }
    };
    assert_eq!(read.history().start(), &start, "{text}");
    if read.history() == original.history() {
        return;
    }

    // Another game is right only if the text gives exactly its moves, under their own numbers.
    let mut in_text = words_of_main_line(&text);
    let mut in_game = words_of_main_line(&body(&read));
    if in_text.first() != in_game.first() && start.pending_chance().is_some() {
        // A game that starts in mid-play may start at any number, and may repeat its throw.
        in_text.retain(|word| !word.ends_with(['.', ':']));
        in_game.retain(|word| !word.ends_with(['.', ':']));
    }
    assert_eq!(in_text, in_game, "{text}");
}

/// Matches short texts that are rich in what has a meaning in a record.
const TRICKY_TEXT: &str =
    r#"(?s)(.|[\n\r\x00\x1b\u{85}#{}()\[\]":]|d2-e6|limit: 1|resign A| 2\. ){0,12}"#;

/// Checks that a text reads back whole from a tag, and from a comment in each possible place.
fn check_stays_text(text: &str) {
    let mut record = sample_record(dames_starts()[0], &[1, 2]);
    record.set_tag("rules", text).unwrap();
    record.set_comment(text);
    record.add_variation(0, ["d4-e9".parse().unwrap()], text).unwrap();
    record.history_mut().go_to(0);
    record.set_comment(text);
    let comment = record.comment(0);

    let read: Record<_> = record.to_string().parse().unwrap();
    assert_eq!(read, record);
    assert_eq!(read.comment(0), comment);
    assert_eq!(read.comment(2), comment);
    let variation = read.history().variations(0).next().unwrap();
    assert_eq!(variation.comment(1), comment);
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn a_damaged_record_is_the_same_game_or_is_refused_or_is_what_it_says(
        start in 0..START_COUNT,
        choices in prop::collection::vec(0..1000_usize, 2..24),
        is_in_chess_style: bool,
        damage in any_damage(),
        target in 0..1000_usize,
    ) {
        let dames = sample_record(dames_starts()[start], &choices);
        check_damage(&dames, is_in_chess_style, damage, target);
        let puluc = sample_record(puluc_starts()[start], &choices);
        check_damage(&puluc, is_in_chess_style, damage, target);
    }

    #[test]
    fn whatever_a_comment_or_a_tag_holds_stays_text(text in TRICKY_TEXT) {
        check_stays_text(&text);
    }
}
