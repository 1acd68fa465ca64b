//! One client's WebSocket.

use std::{sync::Arc, time::Duration};

use axum::extract::State;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::de::DeserializeOwned;
use tokio::sync::{Semaphore, broadcast::error::RecvError};
use tokio::time::{sleep, timeout};

use crate::lobby::Lobby;
use crate::protocol::{Denial, Greeting, Reply};
use crate::room::{Admission, Door};

/// A longer message ends its connection.
const MAX_MESSAGE_BYTES: usize = 4096;

/// How long a client may stay silent before it joins, or leave a message unread.
const PATIENCE: Duration = Duration::from_secs(30);

static FREE_CONNECTIONS: Semaphore = Semaphore::const_new(30_000);

/// The client has gone, or is let go.
struct Gone;

pub(crate) async fn accept(State(lobby): State<Arc<Lobby>>, upgrade: WebSocketUpgrade) -> Response {
    let Ok(permit) = FREE_CONNECTIONS.try_acquire() else {
        return StatusCode::SERVICE_UNAVAILABLE.into_response();
    };
    upgrade
        .read_buffer_size(MAX_MESSAGE_BYTES)
        .max_frame_size(MAX_MESSAGE_BYTES)
        .max_message_size(MAX_MESSAGE_BYTES)
        .on_upgrade(|socket| async move {
            let mut client = Client(socket);
            if let Ok((door, admission)) = client.greet(&lobby).await {
                _ = client.attend(&door, admission).await;
            }
            drop(permit);
        })
}

struct Client(WebSocket);

impl Client {
    /// Creates the games that it asks for, until it joins one.
    async fn greet(&mut self, lobby: &Lobby) -> Result<(Door, Admission), Gone> {
        loop {
            let greeting = timeout(PATIENCE, self.receive()).await.map_err(|_| Gone)??;
            let reply = match greeting {
                Ok(Greeting::Create(asked)) => lobby.create(&asked).await,
                Ok(Greeting::Join { id, token }) => match join(lobby, &id, token).await {
                    Ok(joined) => return Ok(joined),
                    Err(denial) => Err(denial),
                },
                Err(denial) => Err(denial),
            };
            self.reply(reply.unwrap_or_else(Reply::from)).await?;
        }
    }

    /// Passes its requests to the game, and the game's changes to it.
    async fn attend(&mut self, door: &Door, admission: Admission) -> Result<(), Gone> {
        let Admission { player, greeting, mut changes } = admission;
        self.reply(greeting).await?;
        loop {
            tokio::select! {
                biased;
                change = changes.recv() => match change {
                    Ok(json) => self.send(Message::Text(json)).await?,
                    Err(RecvError::Lagged(_)) => {}
                    Err(RecvError::Closed) => return self.send(Message::Close(None)).await,
                },
                request = self.receive() => {
                    let done = match (request?, player) {
                        (Ok(request), Some(player)) => door.act(player, request).await,
                        (Ok(_), None) => Err(Denial::Spectator),
                        (Err(denial), _) => Err(denial),
                    };
                    self.reply(done.map_or_else(Reply::from, |entries| Reply::Done { entries })).await?;
                }
                // Only a write finds out that a silent peer is dead.
                () = sleep(PATIENCE) => self.send(Message::Ping(Default::default())).await?,
            }
        }
    }

    async fn receive<T: DeserializeOwned>(&mut self) -> Result<Result<T, Denial>, Gone> {
        loop {
            let read = match self.0.recv().await {
                Some(Ok(Message::Text(text))) => serde_json::from_str(&text),
                Some(Ok(Message::Binary(bytes))) => serde_json::from_slice(&bytes),
                // The library answers these itself, and then ends a closed stream.
                Some(Ok(Message::Ping(_) | Message::Pong(_) | Message::Close(_))) => continue,
                Some(Err(_)) | None => return Err(Gone),
            };
            return Ok(read.map_err(|_| Denial::Unreadable));
        }
    }

    async fn reply(&mut self, reply: Reply) -> Result<(), Gone> {
        self.send(Message::Text(reply.to_json())).await
    }

    async fn send(&mut self, message: Message) -> Result<(), Gone> {
        match timeout(PATIENCE, self.0.send(message)).await {
            Ok(Ok(())) => Ok(()),
            Ok(Err(_)) | Err(_) => Err(Gone),
        }
    }
}

async fn join(lobby: &Lobby, id: &str, token: Option<String>) -> Result<(Door, Admission), Denial> {
    let door = lobby.door(id).await?;
    let admission = door.join(token).await?;
    Ok((door, admission))
}
