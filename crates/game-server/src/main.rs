//! A WebSocket game server on `game-session`. `docs/hosting.md` has its protocol and its limits.
//!
//! Each client has a [`connection`]. It asks the [`lobby`] to create or to find a game, and then
//! talks to that game's [`room`]. A room is a task that owns the session, writes each change to the
//! [`store`], and then sends it to every client of the game.

mod connection;
mod lobby;
mod protocol;
mod room;
mod setup;
mod store;
mod thinking;

use std::{net::SocketAddr, path::PathBuf, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{Router, routing::get, serve::ListenerExt};
use clap::Parser;
use tokio::net::TcpListener;

use crate::{lobby::Lobby, store::Store};

/// Hosts games of Chinese checkers and Puluc over WebSocket
#[derive(Parser)]
struct Options {
    /// The address to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:7878")]
    listen: SocketAddr,
    /// The folder that keeps the games
    #[arg(long, value_name = "FOLDER", default_value = "server-games")]
    folder: PathBuf,
    /// The most games that are open at once
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_games: usize,
    /// Close a game, and keep only its record, after so many seconds without a change
    #[arg(long, value_name = "SECONDS", default_value_t = 86_400)]
    close_after: u32,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    let store = Store::open(&options.folder)
        .with_context(|| format!("cannot keep games in {}", options.folder.display()))?;
    let listener = TcpListener::bind(options.listen)
        .await
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let close_after = Duration::from_secs(options.close_after.into());
    let lobby = Arc::new(Lobby::open(store, options.max_games, close_after)?);
    println!("Listening on ws://{}/", listener.local_addr()?);

    // Messages are small, and TCP must not hold one back to send it with the next.
    let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
    let router = Router::new().route("/", get(connection::accept)).with_state(lobby);
    Ok(axum::serve(listener, router).await?)
}
