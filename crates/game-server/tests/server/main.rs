//! Tests of the real server, with real clients on loopback.

mod harness;

use std::fs;

use game_session::{Level, Limits, Session, View};
use harness::{Client, Game, Server, code_of};
use serde_json::{Value, json};
use tungstenite::Message;

/// Returns the move that a client with an engine would play.
fn good_move(view: &View) -> String {
    let record = format!(
        "game: {}\nrules: {}\nstart: {}\n{}",
        view.game,
        view.rules,
        view.start,
        view.entries.join("\n")
    );
    let mut session = Session::open(record.as_bytes(), 0).unwrap();
    assert_eq!(session.position().to_string(), view.position);
    session.choose(Limits::level(Level::Hard)).unwrap().to_string()
}

/// A game that is being played, with the entries that the server has acknowledged or shown.
struct TrackedGame {
    game: Game,
    known: Vec<String>,
}

impl TrackedGame {
    fn new(server: &Server, game: Value) -> Self {
        Self { game: server.create(game), known: Vec::new() }
    }

    /// Joins again, checks that nothing is lost, and plays some moves. Returns whether the game is
    /// over. If it is not, one more move is on its way with no reply awaited.
    fn play(&mut self, server: &Server, moves: usize) -> bool {
        let mut spectator = server.join(&self.game, None);
        assert!(spectator.view().entries.starts_with(&self.known));
        let names: Vec<&String> = self.game.tokens.keys().collect();
        let mut players: Vec<Client> =
            names.iter().map(|name| server.join(&self.game, Some(name))).collect();

        for played in 0..=moves {
            let entries = self.known.len();
            let is_ready = |view: &View| view.entries.len() >= entries && view.next != "automatic";
            let view = spectator.wait_for(is_ready).clone();
            assert!(view.entries.starts_with(&self.known));
            self.known = view.entries.clone();
            let Some(mover) = &view.mover else { return true };
            let mover = names.iter().position(|&name| name == mover).unwrap();
            let chosen = good_move(&view);
            if played == moves {
                players[mover].send(json!({ "play": chosen }));
                break;
            }
            if played == 0 {
                assert_eq!(spectator.refusal(json!({ "play": chosen })), "spectator");
                misbehave(&mut players, mover, &view, &chosen);
            }
            let reply = players[mover].ask(json!({ "play": chosen }));
            assert!(reply["done"]["entries"].as_u64().unwrap() as usize > self.known.len());
            self.known.push(chosen);
        }
        false
    }
}

/// Sends moves out of turn, illegal moves and rubbish, and checks that each is refused.
fn misbehave(players: &mut [Client], mover: usize, view: &View, legal: &str) {
    for (index, client) in players.iter_mut().enumerate() {
        if index != mover {
            assert_eq!(client.refusal(json!({ "play": legal })), "not-your-turn");
            let for_another = json!({ "play": legal, "player": view.mover });
            assert_eq!(client.refusal(for_another), "unreadable-message");
        }
    }
    let client = &mut players[mover];
    if view.game == "puluc" {
        assert_eq!(client.refusal(json!({ "play": "5" })), "already-thrown");
        assert_eq!(client.refusal(json!({ "play": "5:0-5" })), "unreadable-move");
        assert_eq!(client.refusal(json!({ "play": "0-9" })), "illegal-move");
    } else {
        assert_eq!(client.refusal(json!({ "play": "a1-a1" })), "illegal-move");
    }
    assert_eq!(client.refusal(json!({ "play": "<b>\u{0}" })), "unreadable-move");
    assert_eq!(client.refusal(json!("accept")), "no-offer");
    assert_eq!(client.refusal(json!({ "resign": "D" })), "unreadable-message");
    for rubbish in [Message::text("{"), Message::text("[".repeat(4000)), Message::binary(vec![255])]
    {
        client.socket.send(rubbish).unwrap();
        assert_eq!(code_of(&client.reply()), "unreadable-message");
    }
}

#[test]
fn both_games_are_played_to_their_ends_through_crashes() {
    let folder = tempfile::tempdir().unwrap();
    let mut server = Server::start(folder.path(), &[]);
    let games = [
        json!({ "game": "dames", "seats": [{ "name": "Ann" }, {}], "time_control": "3600+1" }),
        json!({
            "game": "dames", "rules": "board=star-37", "seats": [{}, { "level": "hard" }, {}]
        }),
        json!({ "game": "puluc", "seats": [{}, {}] }),
        json!({ "game": "puluc", "rules": "throws=2", "seats": [{ "level": "medium" }, {}] }),
    ];
    let mut in_progress: Vec<TrackedGame> =
        games.into_iter().map(|game| TrackedGame::new(&server, game)).collect();

    let mut finished = Vec::new();
    for moves in [1, 2, 3].into_iter().chain(std::iter::repeat(25)) {
        for mut tracked in std::mem::take(&mut in_progress) {
            if tracked.play(&server, moves) {
                finished.push(tracked)
            } else {
                in_progress.push(tracked)
            }
        }
        server = server.crash_and_restart();
        if in_progress.is_empty() {
            break;
        }
    }

    for tracked in finished {
        let spectator = server.join(&tracked.game, None);
        assert_eq!(spectator.view().entries, tracked.known);
        assert!(tracked.known.len() > 10);
        assert_eq!(spectator.view().result.as_ref().unwrap().winners.len(), 1);
    }
}

#[test]
fn an_offer_outlasts_a_crash_and_the_computer_judges_one() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let friends = server.create(json!({ "game": "dames", "seats": [{}, {}] }));
    let mut first = server.join(&friends, Some("A"));
    first.ask(json!({ "play": "d1-e5" }));
    assert_eq!(first.ask(json!({ "offer": "take-back" })), json!({ "done": { "entries": 1 } }));

    let server = server.crash_and_restart();
    let mut second = server.join(&friends, Some("D"));
    assert_eq!(second.view().offer.as_ref().unwrap().awaiting, ["D"]);
    assert_eq!(second.ask(json!("accept")), json!({ "done": { "entries": 0 } }));

    let alone = server.create(json!({ "game": "dames", "seats": [{}, { "level": "easy" }] }));
    let mut player = server.join(&alone, Some("A"));
    player.ask(json!({ "offer": "draw" }));
    player.wait_for(|view| view.offer.is_some());
    player.wait_for(|view| view.offer.is_none());
    assert_eq!(player.events, ["offered", "declined"]);
}

#[test]
fn a_clock_runs_out_with_nobody_acting() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let game = server.create(json!({ "game": "dames", "seats": [{}, {}], "time_control": "0.05" }));
    let mut player = server.join(&game, Some("A"));
    assert!(!player.view().is_clock_running);
    player.ask(json!({ "play": "d1-e5" }));
    let result = player.wait_for(|view| view.result.is_some()).result.clone().unwrap();
    assert_eq!(result.code, "timeout");
    assert_eq!(result.winners, ["A"]);
}

#[test]
fn bad_games_bad_tokens_and_excess_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("damaged.json"), "{").unwrap();
    let server = Server::start(folder.path(), &["--max-games", "1"]);
    assert!(!harness::command(folder.path()).output().unwrap().status.success());

    let mut client = server.connect();
    for game in [
        json!({ "game": "dames", "seats": [{}] }),
        json!({ "game": "dames", "rules": "jumps=far", "seats": [{}, {}] }),
        json!({ "game": "puluc", "seats": [{}, {}, {}] }),
        json!({ "game": "puluc", "seats": [{ "level": "easy" }, { "level": "easy" }] }),
        json!({ "game": "puluc", "rules": "track=12", "seats": [{}, { "level": "expert" }] }),
    ] {
        assert_eq!(client.refusal(json!({ "create": game })), "bad-setup");
    }
    let usual = json!({ "game": "puluc", "seats": [{}, {}] });
    let game = server.create(usual.clone());
    assert_eq!(client.refusal(json!({ "create": usual })), "server-full");
    assert_eq!(client.refusal(json!({ "join": { "id": "damaged" } })), "no-such-game");
    assert_eq!(client.refusal(json!({ "join": { "id": game.id, "token": "R" } })), "bad-token");

    let mut player = server.join(&game, Some("R"));
    player.send(json!({ "play": "x".repeat(5000) }));
    assert!(player.socket.read().is_err());
    assert_eq!(server.join(&game, Some("R")).view(), player.view());
    assert_eq!(fs::read(folder.path().join("damaged.json")).unwrap(), b"{");
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let server = Server::start(folder.path(), &[]);
    let game = server.create(json!({ "game": "dames", "seats": [{}, {}] }));
    let mut player = server.join(&game, Some("A"));

    let obstacle = folder.path().join(format!("{}.json.new", game.id));
    fs::create_dir(&obstacle).unwrap();
    assert_eq!(player.refusal(json!({ "play": "d1-e5" })), "unavailable");
    fs::remove_dir(&obstacle).unwrap();
    assert_eq!(player.ask(json!({ "play": "d2-e6" })), json!({ "done": { "entries": 1 } }));
}

#[test]
fn an_idle_game_is_closed_and_leaves_its_record_and_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let usual = json!({ "game": "dames", "seats": [{ "name": "Ann" }, {}] });
    let game = Server::start(folder.path(), &[]).create(usual.clone());

    let server = Server::start(folder.path(), &["--max-games", "1", "--close-after", "0"]);
    let mut client = server.connect();
    let mut refusals = 0;
    while client.ask(json!({ "create": usual })).get("created").is_none() {
        refusals += 1;
        assert!(refusals < 100_000, "the idle game was never closed");
    }
    let record = fs::read(folder.path().join(format!("{}.txt", game.id))).unwrap();
    assert_eq!(Session::open(&record, 0).unwrap().view().seats[0].name.as_deref(), Some("Ann"));
    assert!(!folder.path().join(format!("{}.json", game.id)).exists());
}
