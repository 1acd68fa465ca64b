//! The server as a real process on loopback, and its clients.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use game_session::View;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket};

/// A running server, which is killed when it is dropped.
pub(crate) struct Server {
    process: Child,
    address: String,
    folder: PathBuf,
}

/// What the server gave for a new game.
pub(crate) struct Game {
    pub(crate) id: String,
    pub(crate) tokens: BTreeMap<String, String>,
}

/// Returns the command that starts a server on a free port, with its games in a folder.
pub(crate) fn command(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_game-server"));
    command.args(["--listen", "127.0.0.1:0", "--folder"]).arg(folder);
    command
}

impl Server {
    /// Starts a server, and waits until it says where it listens.
    pub(crate) fn start(folder: &Path, options: &[&str]) -> Self {
        let mut process = command(folder).args(options).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let address = line.trim().strip_prefix("Listening on ws://").unwrap().trim_end_matches('/');
        Self { process, address: address.into(), folder: folder.into() }
    }

    /// Kills the server with no warning, and starts another on its folder.
    pub(crate) fn crash_and_restart(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::start(&folder, &[])
    }

    pub(crate) fn connect(&self) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_nodelay(true).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{}/", self.address), stream).unwrap();
        Client { socket, view: None, events: Vec::new() }
    }

    pub(crate) fn create(&self, game: Value) -> Game {
        let reply = self.connect().ask(json!({ "create": game }));
        let id = reply["created"]["id"].as_str().unwrap_or_else(|| panic!("{reply}")).into();
        Game { id, tokens: serde_json::from_value(reply["created"]["tokens"].clone()).unwrap() }
    }

    /// Joins as a player, or else as a spectator.
    pub(crate) fn join(&self, game: &Game, player: Option<&str>) -> Client {
        let mut client = self.connect();
        let token = player.map(|player| &game.tokens[player]);
        let reply = client.ask(json!({ "join": { "id": game.id, "token": token } }));
        assert_eq!(reply["joined"]["player"], json!(player), "{reply}");
        client.view = Some(serde_json::from_value(reply["joined"]["view"].clone()).unwrap());
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

/// One connection, which keeps up with the game's changes as it reads its replies.
pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    view: Option<View>,
    /// The code of each event that the client has been told.
    pub(crate) events: Vec<String>,
}

impl Client {
    pub(crate) fn view(&self) -> &View {
        self.view.as_ref().unwrap()
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    /// Sends a message, and returns its reply.
    pub(crate) fn ask(&mut self, message: Value) -> Value {
        self.send(message);
        self.reply()
    }

    /// Sends a message, and returns the code of its refusal.
    pub(crate) fn refusal(&mut self, message: Value) -> String {
        code_of(&self.ask(message))
    }

    /// Reads messages until one is a reply, and returns that one.
    pub(crate) fn reply(&mut self) -> Value {
        loop {
            if let Some(reply) = self.read() {
                return reply;
            }
        }
    }

    /// Follows the game until its view passes a test.
    pub(crate) fn wait_for(&mut self, test: impl Fn(&View) -> bool) -> &View {
        while !test(self.view()) {
            assert_eq!(self.read(), None);
        }
        self.view()
    }

    /// Reads one message, and returns it if it is a reply. A change updates the view instead.
    fn read(&mut self) -> Option<Value> {
        let Message::Text(text) = self.socket.read().unwrap() else { return None };
        let message: Value = serde_json::from_str(&text).unwrap();
        let Some(change) = message.get("changed") else { return Some(message) };
        self.view = Some(serde_json::from_value(change["view"].clone()).unwrap());
        for event in change["events"].as_array().unwrap() {
            self.events.push(event["code"].as_str().unwrap().into());
        }
        None
    }
}

/// Returns the code of a refusal, which must also have a sentence in each language.
pub(crate) fn code_of(reply: &Value) -> String {
    let refused = &reply["refused"];
    assert_ne!(refused["sentence"]["en"], refused["sentence"]["fr"], "{reply}");
    refused["code"].as_str().unwrap().into()
}
