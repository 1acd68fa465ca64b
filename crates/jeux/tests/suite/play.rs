//! Tests of whole games in the terminal.

use std::fs;

use crate::{moves, run_in, run_in_new_folder};

#[test]
fn a_mistake_is_explained_and_the_end_of_input_saves_a_game_that_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let first =
        run_in(folder.path(), "dames play --humans all", "d1-f5\nd1\nD1 e5\nn2-m6\nundo\nn1-m5\n");
    assert!(
        first.out.contains("Sorry, no jump from d1 to f5") || first.out.contains("Sorry, no step"),
        "{}",
        first.out
    );
    assert!(first.out.contains("The peg on d1 can go to e5, e6."));
    assert!(first.err.contains("--resume dames-1.txt"), "{}", first.err);

    run_in(folder.path(), "dames play --resume dames-1.txt", "d4-e9\nquit\n");
    assert_eq!(moves(&folder.path().join("dames-1.txt")), ["d1-e5", "n1-m5", "d4-e9"]);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_save_never_replaces_another_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let refused = run_in(folder.path(), "dames play --save notes.txt", "");
    let asked = run_in(folder.path(), "dames play", "save notes.txt\n");
    assert_eq!(refused.status, Some(1));
    assert!(asked.out.contains("notes.txt exists already"));
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
fn computers_play_a_game_to_its_end_and_it_replays() {
    let folder = tempfile::tempdir().unwrap();
    for (game, rules) in [("dames", "--players 3"), ("puluc", "--pieces 3")] {
        let options = "--humans none --level easy,medium --seed 1";
        let arguments = format!("{game} {rules} play {options} --save {game}");
        let played = run_in(folder.path(), &arguments, "");
        let result = played.out.lines().last().unwrap().strip_prefix("Game over. ").unwrap();
        let replayed = run_in(folder.path(), &format!("{game} replay {game}"), "");
        assert!(result.contains(" wins "));
        assert!(replayed.out.ends_with(&format!("{result}\n")));
    }
}

#[test]
fn a_puluc_hint_gives_each_move_its_chance() {
    let arguments = "puluc play --pieces 2 --position 1/-/-/R/-/B/-/-/-/-/0_R_2";
    let played = run_in_new_folder(arguments, "hint\n3\n");
    assert!(played.out.contains("100.0%  3-5"), "{}", played.out);
    assert!(played.out.contains("Red wins"), "{}", played.out);
}

#[test]
fn a_game_in_french_is_resigned_looked_through_undone_and_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let script = "c1\ne7\nn1-n2\ncoups\nn1-m5\nabandon\nvoir 1\n\
                  annuler\nANNULER\nrefaire\nnulle\nsauver\nquitter\n";
    let played = run_in(
        folder.path(),
        "dames play --humans tous --lang fr --jumps SYMÉTRIE --level facile",
        script,
    );
    let expected = [
        "A joue c1-e7.",
        "Désolé, le trou n2 est occupé.",
        "Fin de la partie. D gagne (A a abandonné) après 2 coups",
        "après le coup 1 sur 2",
        "Fin de la partie. égalité",
        "Partie sauvée dans dames-1.txt.",
    ];
    for words in expected {
        assert!(played.out.contains(words), "{words}: {}", played.out);
    }
    let replayed = run_in(folder.path(), "dames replay dames-1.txt --lang fr", "");
    assert!(replayed.out.ends_with("a tie (draw agreed) after 2 moves: 1. A, 1. D\n"));
}

#[test]
fn the_loser_may_stop_once_the_winner_is_home() {
    let a_wins_next = "1/2/3/4/13/12/11/10/4D4/10/11/12/4A8/4/3/2/1_A";
    let arguments = format!("dames play --humans all --position {a_wins_next}");
    let played = run_in_new_folder(&arguments, "m5-n1\nstop\n");
    assert!(played.out.contains("or type stop"), "{}", played.out);
    assert!(played.out.contains("Game over. A wins"), "{}", played.out);
}

#[test]
fn real_dice_are_typed_and_a_forced_move_need_not_be() {
    let folder = tempfile::tempdir().unwrap();
    let played = run_in(
        folder.path(),
        "puluc play --real-dice --humans all --first R",
        "9\n3\n\n2\n10\n1\n3\n",
    );
    assert_eq!(moves(&folder.path().join("puluc-1.txt")), ["3:0-3", "2:10-8", "1:3-4"]);
    assert!(
        played.err.contains("jeux puluc play --real-dice --resume puluc-1.txt"),
        "{}",
        played.err
    );
}
