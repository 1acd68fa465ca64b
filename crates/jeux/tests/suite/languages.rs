//! Tests that each run speaks one language, and the right one.

use crate::{Finished, command, finish};

/// Runs `jeux` with these variables as its only settings of language.
fn run_with(variables: &[(&str, &str)], arguments: &str) -> Finished {
    let folder = tempfile::tempdir().unwrap();
    let mut command = command(folder.path(), arguments);
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(name);
    }
    finish(command.envs(variables.iter().copied()).spawn().unwrap())
}

#[test]
fn play_speaks_the_first_of_the_users_languages_that_it_knows() {
    let cases = [("br:fr", "Tapez aide"), ("oc:fr_CA:en", "Tapez aide"), ("br:en:fr", "Type help")];
    for (languages, welcome) in cases {
        for game in ["dames play", "puluc play --humans all"] {
            let played = run_with(&[("LANGUAGE", languages)], game);
            assert!(played.out.contains(welcome), "{languages}: {}", played.out);
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_locale_comes_after_the_list_of_languages_and_c_is_english() {
    let breton = run_with(&[("LANGUAGE", "br"), ("LANG", "fr_FR.UTF-8")], "dames play");
    assert!(breton.out.contains("Tapez aide"));
    let plain = run_with(&[("LC_ALL", "C.UTF-8"), ("LANG", "fr_FR.UTF-8")], "dames play");
    assert!(plain.out.contains("Type help"));
}

#[test]
fn a_refusal_is_in_french_alone() {
    let cases = [
        (
            "dames play --players 7",
            2,
            "la valeur « 7 » ne convient pas à « --players <N> » : il faut",
        ),
        ("dames --players 7 play", 2, "il faut un nombre entier de 2 à 6"),
        ("puluc play --track 3", 2, "ne convient pas à « --track <N> »"),
        ("puluc play --humains R", 2, "Vouliez-vous dire « --humans » ?"),
        ("dames play --limit 1 --limit 2", 2, "« --limit <N> » ne se donne qu'une fois"),
        ("dames play --goal-lock=1", 2, "est de trop"),
        ("dames play --seed", 2, "il manque la valeur de « --seed <S> »"),
        ("dames review", 2, "il manque « <FILE> »"),
        ("dames review g.txt --time 1 --nodes 1", 2, "ne peut pas aller avec"),
        ("dames play --resume g.txt", 1, "ouvrir g.txt : ce fichier ou ce dossier n'existe pas"),
        ("puluc review g.txt", 1, "ouvrir g.txt : ce fichier ou ce dossier n'existe pas"),
        ("puluc play --save no/g.txt", 1, "son dossier n'existe pas"),
    ];
    for (arguments, status, cause) in cases {
        let by_locale = run_with(&[("LANGUAGE", "br:fr")], arguments);
        let by_option = run_with(&[("LANGUAGE", "en")], &format!("--lang fr {arguments}"));
        for refused in [by_locale, by_option] {
            let said = refused.err;
            assert_eq!(refused.status, Some(status), "{arguments}");
            assert!(said.starts_with("erreur : "), "{arguments}: {said}");
            assert!(said.contains(cause), "{arguments}: {said}");
            let english = ["error", "invalid", "Usage", " the ", " for ", "For more", "No such"];
            assert!(!english.iter().any(|word| said.contains(word)), "{arguments}: {said}");
        }
    }
}

#[test]
fn commands_for_programs_ignore_the_locale() {
    let refused = run_with(&[("LANGUAGE", "fr")], "dames replay play");
    assert!(refused.err.starts_with("error: cannot open play"), "{}", refused.err);
}
