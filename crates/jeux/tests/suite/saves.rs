//! Tests of saves, with real processes and files, on every system.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use tempfile::TempDir;

use crate::{all_games, finish, moves, names, run_in, spawn, type_until};

/// A game in progress, and how to go on with it.
struct Sample {
    /// The arguments that resume the game from `g.txt`.
    resume: &'static str,
    record: &'static str,
    /// What a person types to make the second move.
    typed: &'static str,
    moves_after: [&'static str; 2],
}

const SAMPLES: [Sample; 2] = [
    Sample {
        resume: "dames play --humans all --resume g.txt",
        record: "1. d1-e5\n",
        typed: "n1-m5\n",
        moves_after: ["d1-e5", "n1-m5"],
    },
    Sample {
        resume: "puluc play --humans all --real-dice --resume g.txt",
        record: "1. 3:0-3\n",
        typed: "2\n10-8\n",
        moves_after: ["3:0-3", "2:10-8"],
    },
];

fn folder_with_game(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("g.txt"), bytes).unwrap();
    folder
}

/// Plays on, and checks that the game moves to one new file and leaves the old one as it was.
#[track_caller]
fn assert_new_name(folder: &Path, sample: &Sample, cause: &str) {
    let played = run_in(folder, sample.resume, sample.typed);
    assert_eq!(played.status, Some(0), "{}", played.err);
    assert!(played.err.contains(cause), "{}", played.err);
    assert!(played.err.contains("--resume g-1.txt"), "{}", played.err);
    assert_eq!(names(folder), ["g-1.txt", "g.txt"]);
    assert_eq!(moves(&folder.join("g-1.txt")), sample.moves_after);
}

#[test]
fn every_save_after_the_first_replaces_the_same_file() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "dames play --humans all", "d1-e5\nn1-m5\nd4-e9\n");
    assert_eq!(all_games(folder.path()), [["d1-e5", "n1-m5", "d4-e9"]]);
}

#[test]
fn the_original_bytes_are_kept_where_the_encoding_was_guessed() {
    let comments: [&[u8]; 4] = [
        b"# d\xc3\xa9but \x96 No\xc3\xabl\n",
        b"# \xc8\xe2\xe0\xed\n",
        b"\xef\xbb\xbf# d\xe9but\n",
        b"# d\xe9but\n",
    ];
    for sample in &SAMPLES {
        for comment in comments {
            let original = [comment, sample.record.as_bytes()].concat();
            let folder = folder_with_game(&original);
            fs::write(folder.path().join("g-original-1.txt"), "mine").unwrap();
            let said = run_in(folder.path(), sample.resume, sample.typed).err;
            assert!(said.contains("kept in g-original-2.txt"), "{said}");
            assert_eq!(names(folder.path()), ["g-original-1.txt", "g-original-2.txt", "g.txt"]);
            assert_eq!(fs::read(folder.path().join("g-original-1.txt")).unwrap(), b"mine");
            assert_eq!(fs::read(folder.path().join("g-original-2.txt")).unwrap(), original);
            assert_eq!(moves(&folder.path().join("g.txt")), sample.moves_after);
        }
    }
}

#[test]
fn unicode_needs_no_copy_unless_it_is_damaged() {
    let sample = &SAMPLES[0];
    let text = format!("\u{feff}{}# Иван\n", sample.record);
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let with_half_a_letter = [&utf_16[..], b"#\0\0\xd8\n\0"].concat();
    for (bytes, files) in [(text.into_bytes(), 1), (utf_16, 1), (with_half_a_letter, 2)] {
        let folder = folder_with_game(bytes);
        run_in(folder.path(), sample.resume, sample.typed);
        assert_eq!(names(folder.path()).len(), files);
        let saved = fs::read_to_string(folder.path().join("g.txt")).unwrap();
        assert!(saved.contains("Иван"), "{saved}");
        assert!(saved.contains("n1-m5"), "{saved}");
    }
}

#[test]
fn a_read_only_file_is_left_alone() {
    for sample in &SAMPLES {
        let folder = folder_with_game(sample.record);
        let path = folder.path().join("g.txt");
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert_new_name(folder.path(), sample, "g.txt is read-only");
        assert_eq!(fs::read_to_string(path).unwrap(), sample.record);
    }
}

#[test]
fn a_file_that_another_program_has_locked_is_left_alone() {
    for sample in &SAMPLES {
        let folder = folder_with_game(sample.record);
        let path = folder.path().join("g.txt");
        let locked = File::open(&path).unwrap();
        // Windows lets nobody read a file that is locked for one program alone.
        if cfg!(windows) {
            locked.lock_shared().unwrap();
        } else {
            locked.lock().unwrap();
        }
        assert_new_name(folder.path(), sample, "g.txt is in use");
        assert_eq!(fs::read_to_string(path).unwrap(), sample.record);
    }
}

#[test]
#[cfg(windows)]
fn a_file_that_another_program_holds_open_is_left_alone() {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    const FILE_SHARE_WRITE: u32 = 2;
    for shared in [FILE_SHARE_READ, FILE_SHARE_READ | FILE_SHARE_WRITE] {
        let folder = folder_with_game(SAMPLES[0].record);
        let path = folder.path().join("g.txt");
        let _held = File::options().read(true).share_mode(shared).open(path).unwrap();
        assert_new_name(folder.path(), &SAMPLES[0], "g.txt is in use");
    }
}

#[test]
fn the_drafts_of_killed_programs_are_swept_and_nothing_else() {
    let sample = &SAMPLES[0];
    let folder = folder_with_game(sample.record);
    let kept = [".jeux-draft-inUse123.tmp", ".jeux-draft-my notes.txt", ".tmpAbc123"];
    for name in kept.into_iter().chain([".jeux-draft-Abandon1.tmp", ".jeux-draft-Abandon2.tmp"]) {
        fs::write(folder.path().join(name), "1. d1").unwrap();
    }
    let in_use = File::open(folder.path().join(kept[0])).unwrap();
    in_use.lock().unwrap();
    run_in(folder.path(), sample.resume, sample.typed);
    assert_eq!(names(folder.path()), [&kept[..], &["g.txt"]].concat());
}

#[test]
fn killing_a_program_while_it_saves_leaves_whole_games_and_no_pile_of_drafts() {
    let folder = tempfile::tempdir().unwrap();
    for _ in 0..10 {
        let mut child = spawn(folder.path(), "dames play --humans none --level random");
        type_until(&mut child, "", "D plays");
        child.kill().unwrap();
        child.wait().unwrap();
    }
    let (games, drafts): (Vec<String>, Vec<String>) =
        names(folder.path()).into_iter().partition(|name| name.starts_with("dames-"));
    assert_eq!(games.len(), 10, "{games:?} {drafts:?}");
    assert!(drafts.len() <= 1, "{games:?} {drafts:?}");
    for game in games {
        let replayed = run_in(folder.path(), &format!("dames replay {game}"), "");
        assert_eq!(replayed.status, Some(0), "{}", replayed.err);
        assert!(moves(&folder.path().join(game)).len() >= 2);
    }
}

#[test]
fn two_programs_that_resume_one_file_keep_both_games_and_say_where() {
    let folder = folder_with_game("d1-e5");
    let mut children =
        [(); 2].map(|()| spawn(folder.path(), "dames play --humans all --resume g.txt"));
    for child in &mut children {
        type_until(child, "help", "Commands");
    }
    for (child, reply) in children.iter().zip(["n1-m5", "n4-m9"]) {
        writeln!(child.stdin.as_ref().unwrap(), "{reply}").unwrap();
    }
    let said = children.map(|child| finish(child).err).concat();
    assert_eq!(all_games(folder.path()), [["d1-e5", "n1-m5"], ["d1-e5", "n4-m9"]]);
    for words in ["now saved to g-1.txt", "--resume g.txt", "--resume g-1.txt"] {
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn a_file_that_cannot_be_written_is_refused_at_the_start() {
    let folder = folder_with_game("");
    for path in ["missing/g.txt", "g.txt/g.txt"] {
        let refused = run_in(folder.path(), &format!("dames play --save {path}"), "d1-e5\n");
        assert_eq!(refused.status, Some(1));
        assert_eq!(refused.out, "");
        assert!(refused.err.contains("cannot save to"), "{}", refused.err);
    }
}

#[test]
fn the_command_to_resume_can_be_pasted() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["l'été(1).txt", "-a.txt", "~/x $y.txt"] {
        let typed = format!("save {name}\nd1-e5\n");
        let said = run_in(folder.path(), "dames play --humans all", typed).err;
        let pasted = said.trim().strip_prefix("Saved. To go on: jeux").unwrap();
        let shell = shell(&format!("\"{}\" {pasted}", env!("CARGO_BIN_EXE_jeux")));
        let resumed = finish(crate::in_folder(folder.path(), shell).spawn().unwrap());
        assert!(resumed.out.contains("D to move"), "{said} {}", resumed.err);
    }
    assert_eq!(all_games(folder.path()).len(), 3);
}

#[cfg(unix)]
fn shell(line: &str) -> std::process::Command {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", line]);
    shell
}

#[cfg(windows)]
fn shell(line: &str) -> std::process::Command {
    use std::os::windows::process::CommandExt;

    let mut shell = std::process::Command::new("cmd");
    shell.raw_arg(format!("/S /C \"{line}\""));
    shell
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_and_a_private_file_stays_private() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let sample = &SAMPLES[0];
    let folder = tempfile::tempdir().unwrap();
    let real = folder.path().join("real.txt");
    fs::write(&real, [b"# d\xe9but\n", sample.record.as_bytes()].concat()).unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("real.txt", folder.path().join("g.txt")).unwrap();
    run_in(folder.path(), sample.resume, sample.typed);
    assert_eq!(moves(&real), sample.moves_after);
    for name in ["real.txt", "g-original-1.txt"] {
        let mode = folder.path().join(name).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600);
    }
}

#[test]
#[cfg(unix)]
fn a_folder_that_another_program_has_locked_is_still_saved_to() {
    let sample = &SAMPLES[0];
    let folder = folder_with_game(sample.record);
    let locked = File::open(folder.path()).unwrap();
    locked.lock().unwrap();
    run_in(folder.path(), sample.resume, sample.typed);
    assert_eq!(all_games(folder.path()), [sample.moves_after]);
}
