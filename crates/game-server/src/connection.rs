//! One client's WebSocket: it creates games or joins one, and then plays or watches.

use std::{sync::Arc, time::Duration};

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use game_session::{Player, Request};
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, broadcast::error::RecvError};
use tokio::time::{sleep, timeout};

use crate::lobby::Lobby;
use crate::protocol::{LobbyRequest, Reply, ServerRefusal};
use crate::room::{Admission, RoomHandle};

/// A longer message ends its connection.
const MAX_MESSAGE_BYTES: usize = 4096;

/// How long a client may stay silent before it joins, or leave a message unread.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(30);

/// Each connection holds one permit, so this limits how many are open at once.
static FREE_CONNECTIONS: Semaphore = Semaphore::const_new(30_000);

/// The client has gone, or the server has given up on it.
struct Disconnected;

/// Upgrades an HTTP request to a WebSocket, and serves the client until it disconnects.
pub(crate) async fn accept(State(lobby): State<Arc<Lobby>>, upgrade: WebSocketUpgrade) -> Response {
    let Ok(permit) = FREE_CONNECTIONS.try_acquire() else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(|socket| async move {
            _ = Client { socket }.serve(&lobby).await;
            drop(permit);
        })
}

struct Client {
    socket: WebSocket,
}

impl Client {
    async fn serve(mut self, lobby: &Lobby) -> Result<(), Disconnected> {
        let (room, admission) = self.serve_in_lobby(lobby).await?;
        self.serve_in_room(&room, admission).await
    }

    /// Creates the games that the client asks for, until it joins one.
    async fn serve_in_lobby(
        &mut self,
        lobby: &Lobby,
    ) -> Result<(RoomHandle, Admission), Disconnected> {
        loop {
            let Ok(received) = timeout(CLIENT_TIMEOUT, self.receive()).await else {
                return Err(Disconnected);
            };
            let reply = match received? {
                Ok(LobbyRequest::Create(asked)) => lobby.create(&asked).await,
                Ok(LobbyRequest::Join { id, token }) => match join(lobby, &id, token).await {
                    Ok(joined) => return Ok(joined),
                    Err(refusal) => Err(refusal),
                },
                Err(refusal) => Err(refusal),
            };
            self.reply(reply.unwrap_or_else(Reply::from)).await?;
        }
    }

    /// Passes the client's requests to the room (the task that runs its game), and the game's
    /// changes to the client.
    async fn serve_in_room(
        &mut self,
        room: &RoomHandle,
        admission: Admission,
    ) -> Result<(), Disconnected> {
        let Admission { player, joined, mut changes } = admission;
        self.reply(joined).await?;
        loop {
            tokio::select! {
                biased;
                change = changes.recv() => match change {
                    Ok(json) => self.send(Message::Text(json)).await?,
                    // Each change has the whole view, so the next change makes up for any that were
                    // missed.
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return self.send(Message::Close(None)).await,
                },
                received = self.receive() => {
                    let reply = reply_to(received?, player, room).await;
                    self.reply(reply).await?;
                }
                // Only a write finds out that a silent peer is dead.
                () = sleep(CLIENT_TIMEOUT) => self.send(Message::Ping(Default::default())).await?,
            }
        }
    }

    /// Waits for a message. The inner error means that it is not the JSON of a `T`, which does not
    /// end the connection.
    async fn receive<T: DeserializeOwned>(
        &mut self,
    ) -> Result<Result<T, ServerRefusal>, Disconnected> {
        loop {
            let read = match self.socket.recv().await {
                Some(Ok(Message::Text(text))) => serde_json::from_str(&text),
                Some(Ok(Message::Binary(bytes))) => serde_json::from_slice(&bytes),
                // The library answers these itself, and then ends a closed stream.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => continue,
                Some(Err(_)) | None => return Err(Disconnected),
            };
            return Ok(read.map_err(|_| ServerRefusal::Unreadable));
        }
    }

    async fn reply(&mut self, reply: Reply) -> Result<(), Disconnected> {
        self.send(Message::Text(reply.to_json())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Disconnected> {
        match timeout(CLIENT_TIMEOUT, self.socket.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Disconnected),
        }
    }
}

async fn join(
    lobby: &Lobby,
    id: &str,
    token: Option<String>,
) -> Result<(RoomHandle, Admission), ServerRefusal> {
    let room = lobby.find(id).await?;
    let admission = room.join(token).await?;
    Ok((room, admission))
}

/// Carries out what a client at a game has sent, and returns the reply. `player` is `None` for a
/// spectator.
async fn reply_to(
    received: Result<Request, ServerRefusal>,
    player: Option<Player>,
    room: &RoomHandle,
) -> Reply {
    let request = match received {
        Ok(request) => request,
        Err(refusal) => return refusal.into(),
    };
    let Some(player) = player else { return ServerRefusal::Spectator.into() };
    match room.act(player, request).await {
        Ok(entries) => Reply::Done { entries },
        Err(refusal) => refusal.into(),
    }
}
